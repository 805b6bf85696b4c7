"""The Grand Salon upstairs."""

from tools.art.canvas import Canvas, alpha
from tools.art.fixtures import chandelier, drape, palm, pilaster, velvet
from tools.art.floors import Floor, reflection
from tools.art.materials import (
    BRASS,
    BRASS_DIM,
    MIDDLE,
    ROOM_HEIGHT,
    ROOM_WIDTH,
    SHADOW,
    fade,
    fade_to_midnight,
    glow,
    moulding,
)
from tools.art.ornament import fan
from tools.art.paths import arc, arch, diamond, ellipse, line, polar, polygon, rect, spokes
from tools.art.skyline import moon, stars, towers

FLOOR = Floor(wall=470, horizon=90, distance=1500)
WINDOWS = (100, 340, 1380, 1620)
SILL = 428


def _window(canvas: Canvas, x: int) -> None:
    pane = arch(x, 122, 66, SILL)
    canvas.fill(arch(x, 112, 76, SILL + 8), "#0A0C16")
    canvas.fill(pane, canvas.down(122, SILL, "#0C1838", "#1B3A72", "#4A76A8"))
    stars(canvas, x - 48, 146, 96, 170, 26)
    if x == WINDOWS[1]:
        moon(canvas, x + 14, 226, 13)
    towers(canvas, x - 66, x + 66, SILL, (66, 120), 24, "#22406C")
    towers(canvas, x - 66, x + 66, SILL, (30, 76), 32, "#0F1C38")
    bars = "".join(line((x + offset, 188), (x + offset, SILL)) for offset in (-22, 22))
    bars += "".join(line((x - 66, y), (x + 66, y)) for y in (188, 268, 348))
    canvas.stroke(bars + spokes(x, 188, 22, 66, 5) + arc(x, 188, 22, 180, 360), BRASS_DIM, 1.5)
    canvas.stroke(pane, BRASS, 3)
    moulding(canvas, x - 78, SILL, 156, 6)
    for facing in (1, -1):
        with canvas.placed(x - 98 * facing, 88, facing):
            drape(canvas, 74, 236, 386)
    hem = f"M{x - 99} 106" + "q33 26 66 0" * 3
    canvas.fill(hem + f"V84H{x - 99}Z", velvet(canvas, x - 99, x + 99, 11))
    canvas.stroke(hem, BRASS, 5, dash="1.2 1")


def _wall(canvas: Canvas) -> None:
    canvas.fill(rect(0, 0, ROOM_WIDTH, 471), canvas.radial(MIDDLE, 360, 860, 420, "#22304E", "#17203A", "#0D1120"))
    canvas.fill(fan(MIDDLE, 418, 206, 21), canvas.down(212, 418, alpha(BRASS, 0.05), alpha(BRASS, 0.2)))
    canvas.stroke(arc(MIDDLE, 418, 214, 180, 360) + arc(MIDDLE, 418, 220, 180, 360), alpha(BRASS, 0.3), 1.2)
    for x in (562, 1158):
        panel = arch(x, 222, 46, 408) + arch(x, 229, 39, 401) + diamond(x, 322, 12, 38) + diamond(x, 322, 5, 20)
        canvas.stroke(panel, alpha(BRASS, 0.3), 1.2)
    canvas.fill(rect(0, 420, ROOM_WIDTH, 51), canvas.down(420, 470, "#2E1B14", "#130C0C"))
    canvas.stroke("".join(rect(x, 433, 76, 24) for x in range(478, 1200, 86)), alpha(BRASS, 0.25), 1)
    moulding(canvas, 0, 419, ROOM_WIDTH, 3)


def _floor(canvas: Canvas) -> None:
    canvas.fill(FLOOR.area, canvas.radial(MIDDLE, 540, 900, 340, "#2C3248", "#1C2134", "#0E121E"))
    canvas.fill("".join(FLOOR.lozenge(*spot, 70) for spot in FLOOR.grid(140)), "#05070E70")
    canvas.fill(ellipse(MIDDLE, 630, 400, 118), "#131828")
    points = [polar(MIDDLE, 626, 150 if index % 2 else 350, index * 11.25, 0.29) for index in range(32)]
    canvas.fill(polygon(*points), alpha(BRASS, 0.07))
    canvas.fill(
        "".join(polygon((MIDDLE, 618), *points[index : index + 2]) for index in range(0, 32, 2)), alpha(BRASS, 0.07)
    )
    canvas.stroke(ellipse(MIDDLE, 630, 400, 118) + ellipse(MIDDLE, 628, 378, 110), alpha(BRASS, 0.28), 1.4)
    fade(canvas, rect(0, 470, ROOM_WIDTH, 26), 470, 496, SHADOW, 0.6)
    for x in WINDOWS:
        for column in (-62, -20, 22):
            reflection(canvas, x + column, 484, 40, 150, "#5C8CD0", 0.22)
    for x in (480, 1240):
        glow(canvas, x, 600, 44, 110, 0.14)


def salon() -> Canvas:
    canvas = Canvas(ROOM_WIDTH, ROOM_HEIGHT)
    _wall(canvas)
    _floor(canvas)
    for x in WINDOWS:
        _window(canvas, x)
    for x in (220, 462, 1258, 1500):
        pilaster(canvas, x, 88, 476, 34)
    canvas.fill(rect(0, 0, ROOM_WIDTH, 86), "#10142A")
    canvas.fill("".join(fan(x, 81, 20, 5) for x in range(20, ROOM_WIDTH, 48)), BRASS_DIM)
    moulding(canvas, 0, 52, ROOM_WIDTH, 4)
    moulding(canvas, 0, 84, ROOM_WIDTH, 4)
    for x in (490, 1230):
        chandelier(canvas, x, 128, 0.78, 170)
    for x in (222, 1498):
        palm(canvas, x, 560, 1.05)
    fade_to_midnight(canvas)
    return canvas
