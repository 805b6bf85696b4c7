"""The three tables of table select, and the rope that closes one."""

import random
from dataclasses import dataclass

from tools.art.canvas import Canvas, alpha, mix
from tools.art.fixtures import stanchion, velvet_rope
from tools.art.materials import (
    BRASS,
    BRASS_DIM,
    EMERALD,
    IVORY,
    SAPPHIRE,
    SHADOW,
    VELVET,
    WALNUT,
    WALNUT_DARK,
    WALNUT_LIT,
    brass_rod,
    brass_sheet,
    fade,
    figure,
    shadow,
)
from tools.art.ornament import fan
from tools.art.paths import arc, diamond, drum, ellipse, line, polar, rect, symmetric

WIDTH, HEIGHT = 360, 300
X, Y = 180, 105
SQUASH = 0.42


@dataclass(frozen=True)
class Finish:
    felt: str
    felt_lit: str
    leather: str
    # From 1 to 3: how much brass the table wears.
    rank: int


FINISHES = (
    Finish(EMERALD, "#22885E", "#5A2E1A", 1),
    Finish(SAPPHIRE, "#2C6CB0", "#161C30", 2),
    Finish(VELVET, "#B02A32", "#2E0C0E", 3),
)


def _stool(canvas: Canvas, x: float, y: float, finish: Finish) -> None:
    with canvas.placed(x, y):
        shadow(canvas, 4, 58, 33, 10)
        canvas.fill(ellipse(0, 56, 19, 6.5), brass_sheet(canvas, -19, 48, 40, 16))
        canvas.stroke(ellipse(0, 38, 15, 5), BRASS_DIM, 1.8)
        canvas.fill(symmetric(0, (3, 12), (3, 50), (7, 56), (0, 58)), brass_rod(canvas, -4, 4))
        canvas.stroke(arc(0, 38, 15, 0, 180, 1 / 3), BRASS, 1.8)
        canvas.fill(drum(0, 8, 26, 11, 4), brass_rod(canvas, -26, 26))
        side = canvas.across(-27, 27, finish.felt, finish.felt, mix(finish.felt, SHADOW, 0.7))
        canvas.fill(drum(0, 0, 27, 11.5, 9), side)
        canvas.fill(
            ellipse(0, 0, 27, 11.8), canvas.radial(-8, -4, 36, 17, mix(finish.felt_lit, IVORY, 0.15), finish.felt)
        )
        canvas.stroke(ellipse(0, 0, 26.5, 11.4), alpha(BRASS if finish.rank > 1 else SHADOW, 0.6), 0.8)
        if finish.rank > 2:
            tufts = "".join(line((0, 0), polar(0, 0, 20, angle, SQUASH)) for angle in range(15, 360, 45))
            canvas.stroke(tufts, alpha(SHADOW, 0.3), 0.9)
            canvas.fill(ellipse(0, 0, 2.6, 1.4), BRASS)


def _pedestal(canvas: Canvas, finish: Finish) -> None:
    shadow(canvas, 184, 254, 172, 44, 0.7)
    metal = brass_rod(canvas, 62, 310)
    canvas.fill(drum(X, 238, 116, 30, 9), metal if finish.rank > 1 else WALNUT_DARK)
    canvas.fill(ellipse(X, 238, 116, 30.4), canvas.across(64, 296, WALNUT_LIT, WALNUT, WALNUT_DARK))
    wood = canvas.across(74, 286, (0, WALNUT), (0.2, "#8A5228"), (0.55, WALNUT), (1, "#1A0D08"))
    canvas.fill(drum(X, 140, 106, 25, 96), wood)
    figure(canvas, 78, 170, 204, 84, 0.26)
    canvas.stroke(arc(X, 234, 106, 0, 180, 25 / 106), metal, 1 + finish.rank)
    reeds = "".join(
        rect(X + side * (99 - 6 * reed) - 1, 170, 2, 70 + 3 * reed) for side in (-1, 1) for reed in range(finish.rank)
    )
    canvas.fill(reeds, metal)
    fade(canvas, rect(74, 170, 212, 50), 184, 220, SHADOW, 0.7)


def _top(canvas: Canvas, finish: Finish) -> None:
    apron = canvas.across(10, 350, (0, WALNUT), (0.18, "#96592B"), (0.55, WALNUT), (1, WALNUT_DARK))
    canvas.fill(drum(X, Y + 4, 169, 69, 13), apron)
    metal = brass_rod(canvas, 0, 380)
    canvas.stroke(arc(X, Y + 16, 168.5, 0, 180, 69 / 168.5), metal, 2)
    if finish.rank > 1:
        studs = [polar(X, Y + 11, 169, angle, 69.5 / 169) for angle in range(18, 163, 4)]
        canvas.fill("".join(diamond(x, y, finish.rank * 0.7, 1.8) for x, y in studs), BRASS)
    leather = finish.leather
    canvas.fill(ellipse(X, Y + 2, 174, 75), mix(leather, SHADOW, 0.55))
    canvas.fill(ellipse(X, Y - 1, 173, 73), canvas.linear(90, 20, 240, 190, mix(leather, "#F0A060", 0.2), leather))
    sheen = canvas.linear(40, 50, 320, 170, alpha(IVORY, 0.2), alpha(IVORY, 0.1), alpha(IVORY, 0.02))
    for width in (6, 2):
        canvas.stroke(ellipse(X, Y - 2, 166, 67.5), sheen, width)
    seams = "".join(line(polar(X, Y, 158, a, 0.39), polar(X, Y, 173, a, 0.435)) for a in range(15, 360, 30))
    canvas.stroke(seams, alpha(SHADOW, 0.4), 0.9)
    canvas.fill(ellipse(X, Y - 1, 158, 62.5), brass_sheet(canvas, 22, 40, 316, 130))
    dusk = mix(finish.felt, SHADOW, 0.55)
    canvas.fill(ellipse(X, Y - 1, 157 - finish.rank * 0.7, 61.6 - finish.rank * 0.5), dusk)
    cloth = canvas.radial(160, 98, 190, 84, finish.felt_lit, (0.6, finish.felt), (1, dusk))
    canvas.fill(ellipse(X + 1, Y + 1, 153, 58), cloth)
    chance = random.Random(finish.rank)
    for fleck in (alpha(IVORY, 0.06), alpha(SHADOW, 0.1)):
        spots = [polar(X, Y, 150 * chance.random() ** 0.5, chance.uniform(0, 360), 0.38) for _ in range(500)]
        canvas.fill("".join(rect(x, y, 1.3, 0.6) for x, y in spots), fleck)
    canvas.stroke(ellipse(X, Y + 1, 132, 48), alpha(BRASS, 0.6), 1)
    if finish.rank > 1:
        canvas.stroke(ellipse(X, Y + 1, 127, 45.5), alpha(BRASS, 0.4), 0.6)
        gems = [polar(X, Y + 1, 142, angle, 0.372) for angle in range(0, 360, 30 if finish.rank == 2 else 10)]
        canvas.fill("".join(diamond(x, y, 3, 1.6) for x, y in gems), alpha(BRASS, 0.75))
    if finish.rank > 2:
        for x, turn in ((55, 90), (305, -90)):
            with canvas.placed(x, Y + 1, 1, 0.55, turn):
                canvas.fill(fan(0, 0, 24), alpha(BRASS, 0.55))


def table(finish: Finish) -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT)
    _pedestal(canvas, finish)
    _top(canvas, finish)
    for x in (42, 318):
        _stool(canvas, x, 212, finish)
    return canvas


def rope() -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT)
    # It hangs low enough to pass under the plaque.
    velvet_rope(canvas, (24, 196), (336, 196), 74, 11)
    for x in (21, 339):
        stanchion(canvas, x, 288, 86, 1.25)
    return canvas
