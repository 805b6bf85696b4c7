"""The dealing shoe and the discard tray, seen from above."""

import random

from tools.art.canvas import Canvas, alpha
from tools.art.materials import BRASS, BRASS_DARK, BRASS_LIT, IVORY, SHADOW, WALNUT, WALNUT_DARK, brass_sheet
from tools.art.ornament import fan
from tools.art.paths import diamond, ellipse, line, rect, rounded_rect


def _soft_shadow(canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
    """Thin layers stand in for the blur that NanoSVG lacks."""
    for step in range(9):
        inset = step * 0.9
        layer = rounded_rect(x + inset, y + inset, width - 2 * inset, height - 2 * inset, 14 - inset)
        canvas.fill(layer, alpha(SHADOW, 0.02 + 0.015 * step))


def _grain(canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
    chance = random.Random(f"{x} {y}")
    slivers = ""
    for _ in range(int(max(width, height) / 11)):
        start, end = chance.uniform(0, 0.4), chance.uniform(0.6, 1)
        level, sway = chance.uniform(0.1, 0.9), chance.uniform(-1.5, 1.5)
        if width > height:
            run = width * (end - start)
            slivers += f"M{x + width * start:.1f} {y + height * level:.1f}q{run / 2:.1f} {sway:.1f} {run:.1f} 0"
        else:
            run = height * (end - start)
            slivers += f"M{x + width * level:.1f} {y + height * start:.1f}q{sway:.1f} {run / 2:.1f} 0 {run:.1f}"
    canvas.stroke(slivers, alpha(WALNUT_DARK, 0.4), 0.45)


def _screws(canvas: Canvas, *places: tuple[float, float]) -> None:
    for x, y in places:
        canvas.fill(ellipse(x, y, 1.8), canvas.radial(x - 0.6, y - 0.6, 2.6, 2.6, BRASS_LIT, BRASS, BRASS_DARK))
        canvas.stroke(line((x - 1, y + 0.8), (x + 1, y - 0.8)), BRASS_DARK, 0.4)


def _next_card(canvas: Canvas) -> None:
    canvas.fill(rounded_rect(12, 27.5, 54, 77, 4), alpha(SHADOW, 0.5))
    canvas.fill(rounded_rect(12, 27, 54, 76, 4), IVORY)
    canvas.fill(rounded_rect(15, 30, 50, 70, 2), canvas.across(15, 60, "#B01E28", "#6E0F1A"))
    canvas.stroke(rect(18, 33, 46, 64), BRASS, 0.7)
    scales = "".join(f"M{18 + 3 * (row % 2)} {38 + 3.2 * row:.1f}" + "a3 3 0 0 1 6 0" * 7 for row in range(19))
    canvas.stroke(scales, alpha(BRASS, 0.7), 0.35)
    canvas.fill(diamond(39, 65, 17, 25), "#560C16")
    canvas.stroke(diamond(39, 65, 15.5, 23) + ellipse(39, 65, 6.5), BRASS, 0.8)
    canvas.fill("M39 59Q40 64 45 65Q40 66 39 71Q38 66 33 65Q38 64 39 59Z", BRASS)


def shoe() -> Canvas:
    canvas = Canvas(150, 130)
    _soft_shadow(canvas, 3, 13, 147, 114)
    body = "M14 18L58 12H139Q145 12 145 18V112Q145 118 139 118H58L14 112Q4 110 4 102V28Q4 20 14 18Z"
    canvas.fill(body, canvas.linear(20, 0, 110, 130, "#96602F", "#66391C", WALNUT, "#341C10"))
    _grain(canvas, 20, 16, 122, 8)
    _grain(canvas, 20, 106, 122, 9)
    canvas.stroke(body, canvas.linear(50, 0, 90, 130, "#D9A566", "#6A3E1E", WALNUT_DARK), 1.2)
    canvas.fill(rect(4.6, 25, 64, 80), canvas.across(4, 60, "#3A2213", "#120A06"))
    canvas.fill(rect(3.4, 25, 4.4, 80), brass_sheet(canvas, 0, 25, 10, 80))
    _next_card(canvas)
    plate = "M28 22H68V108H28V98C28 88 54 90 54 65C54 40 28 42 28 32Z"
    for spread in (6, 4, 2):
        canvas.stroke(plate, alpha(SHADOW, 0.14), spread, rounded=True)
    canvas.fill(plate, brass_sheet(canvas, 28, 22, 44, 92))
    canvas.stroke(plate, canvas.down(22, 108, BRASS_LIT, BRASS, BRASS_DARK), 0.8)
    canvas.stroke("M32 31C33 39 57.5 38 57.5 65C57.5 92 33 91 32 99M64.5 32V98", alpha(BRASS_DARK, 0.7), 0.5)
    canvas.fill(fan(54, 37, 9, 5), alpha(BRASS_DARK, 0.75))
    with canvas.placed(54, 93, turn=180):
        canvas.fill(fan(0, 0, 9, 5), alpha(BRASS_DARK, 0.75))
    canvas.fill(rect(68, 23, 72, 84), brass_sheet(canvas, 68, 23, 72, 84))
    canvas.fill(rect(69.5, 24.5, 69, 81), canvas.linear(70, 25, 120, 105, "#060404", "#1C110B"))
    canvas.stroke("M62 17.5H134M62 112.5H134", alpha(BRASS, 0.85), 0.7)
    _screws(canvas, (33, 26), (33, 104), (64, 26), (64, 104), (139.5, 17.5), (139.5, 112.5))
    return canvas


def tray() -> Canvas:
    canvas = Canvas(100, 130)
    _soft_shadow(canvas, 6, 8, 94, 121)
    body = rounded_rect(6, 8, 88, 114, 8)
    canvas.fill(body, canvas.linear(0, 0, 90, 130, "#96602F", "#66391C", WALNUT, "#341C10"))
    for strip in ((12, 9, 76, 6), (12, 115, 76, 6), (7, 14, 6, 102), (87, 14, 6, 102)):
        _grain(canvas, *strip)
    canvas.stroke(body, canvas.linear(10, 10, 90, 120, "#D9A566", "#6A3E1E", WALNUT_DARK), 1.2)
    well = rounded_rect(14, 16, 72, 98, 5)
    canvas.fill(well, canvas.linear(14, 16, 86, 114, "#072419", "#0D4532"))
    canvas.fill(well, canvas.across(14, 25, alpha(SHADOW, 0.6), alpha(SHADOW, 0)))
    canvas.fill(well, canvas.down(16, 28, alpha(SHADOW, 0.6), alpha(SHADOW, 0)))
    canvas.stroke(diamond(50, 65, 21, 31), alpha(BRASS, 0.4), 0.7)
    canvas.fill("M50 48Q52 63 62 65Q52 67 50 82Q48 67 38 65Q48 63 50 48Z", alpha(BRASS, 0.4))
    canvas.stroke(well, brass_sheet(canvas, 14, 16, 72, 98), 1.8)
    _screws(canvas, (11.5, 13.5), (88.5, 13.5), (11.5, 116.5), (88.5, 116.5))
    return canvas
