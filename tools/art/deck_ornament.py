"""The card back and the aces."""

from tools.art.canvas import Canvas, alpha
from tools.art.deck_stock import GILT, HEIGHT, INK, SUIT_SHAPES, WIDTH, both, each_end, paper, stock, whole
from tools.art.materials import BRASS, BRASS_LIT, IVORY
from tools.art.ornament import fan
from tools.art.paths import arc, diamond, ellipse, line, polar, polygon, rect, rounded_rect, symmetric

WINE = "#560C16"


def _stepped_frame(inset: float) -> str:
    x, y = WIDTH / 2 - inset, HEIGHT / 2 - inset
    corner = [(x - 16, y), (x - 16, y - 8), (x - 8, y - 8), (x - 8, y - 16), (x, y - 16)]
    return symmetric(0, *[(across, -down) for across, down in corner], *reversed(corner))


def _scales(canvas: Canvas) -> None:
    """Rows of fans from the card's end to its middle."""
    radius = 20
    for row in range(1, 9):
        y = row * radius - 160
        centres = [x for x in range(-100, 101, radius) if (x // radius + row) % 2]
        domes = "".join(arc(x, y, radius, 180, 360) for x in centres)
        canvas.stroke(domes, alpha(BRASS, 0.9), 1.3)
        ribs = "".join(
            line(polar(x, y + 18, 14, angle), polar(x, y + 18, reach, angle))
            for x in centres
            for angle, reach in ((-108, 29), (-90, 33), (-72, 29))
        )
        canvas.stroke(ribs, alpha(BRASS, 0.6), 1)


def back() -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT)
    ground = canvas.radial(105, 140, 190, 240, "#B01E28", "#8E1520", "#5E0D17")
    canvas.fill(rect(8, 8, WIDTH - 16, HEIGHT - 16), ground)
    for _ in each_end(canvas):
        _scales(canvas)
    with canvas.placed(WIDTH / 2, HEIGHT / 2):
        brass = canvas.linear(-110, -160, 110, 160, BRASS_LIT, BRASS, "#F0D48C", "#B48C3C", BRASS)
        canvas.fill(rect(-117, -167, 234, 334) + _stepped_frame(26), WINE, holes=True)
        canvas.stroke(_stepped_frame(26), brass, 2.4)
        canvas.stroke(rounded_rect(-106, -156, 212, 312, 3), brass, 1)
        canvas.fill(diamond(0, 0, 82, 118), WINE)
        canvas.stroke(diamond(0, 0, 76, 109), brass, 3)
        rays = ""
        for step in range(32):
            x, y = polar(0, 0, 1, step * 11.25)
            reach = 1 / (abs(x) / 66 + abs(y) / 95)
            sides = [polar(0, 0, 30, step * 11.25 + side) for side in (-4.5, 4.5)]
            rays += polygon(sides[0], (x * reach, y * reach), sides[1])
        canvas.fill(rays, brass)
        canvas.fill(ellipse(0, 0, 33), WINE)
        canvas.stroke(ellipse(0, 0, 29), brass, 2.6)
        canvas.fill(whole("M0 -24Q4 -4 24 0Q4 4 0 24"), brass)
        canvas.fill("".join(diamond(x, y, 3, 3) for x in (-13, 13) for y in (-13, 13)), IVORY)
        canvas.fill(diamond(0, 0, 4.5, 4.5), WINE)
    paper(canvas, rounded_rect(12, 12, WIDTH - 24, HEIGHT - 24, 8))
    return canvas


def _glory(canvas: Canvas, inner: float, rx: float, ry: float) -> None:
    """Gilt rays that fill a lozenge."""
    rays = ""
    for step in range(48):
        x, y = polar(0, 0, 1, step * 7.5)
        reach = (abs(x / rx) ** 1.1 + abs(y / ry) ** 1.1) ** (-1 / 1.1)
        reach -= min(reach - inner, 55) * 0.4 * (step % 2)
        reach = max(reach, inner + 4)
        sides = [polar(0, 0, inner, step * 7.5 + side) for side in (-100 / inner, 100 / inner)]
        rays += polygon(sides[0], (x * reach, y * reach), sides[1])
    canvas.fill(rays, GILT)


def ace() -> Canvas:
    """An empty setting for the one large pip."""
    canvas = stock()
    with canvas.placed(WIDTH / 2, HEIGHT / 2):
        canvas.stroke(ellipse(0, 0, 66), GILT, 1.4)
        _glory(canvas, 70, 104, 140)
    return canvas


def _skyscraper(canvas: Canvas, brass: str) -> None:
    """A tower against the rising sun, inlaid in a spade."""
    canvas.stroke(whole("M0 -40C11 -24 38.5 -11 38.5 11C38.5 28 16 32 7.5 17"), brass, 1.2)
    reaches = ((0, 34), (12, 33), (24, 31), (36, 29.5), (48, 30), (60, 32))
    rays = "".join(line(polar(0, 12, 17, -angle), polar(0, 12, reach, -angle)) for angle, reach in reaches)
    canvas.stroke(both(rays), brass, 1)
    canvas.fill(arc(0, 14, 17, 180, 360) + "Z", "#B81C28")
    steps = [
        (0, -33),
        (1.2, -21),
        (3, -18),
        (3, -11),
        (5.6, -11),
        (5.6, -2),
        (8.4, -2),
        (8.4, 7),
        (11.4, 7),
        (11.4, 15),
    ]
    canvas.stroke(symmetric(0, *steps[1:]), INK, 2)
    canvas.fill(symmetric(0, *steps), brass)
    canvas.stroke("M0 -16V15" + both("M3 -8L3 15M5.8 1L5.8 15M8.6 9.4L8.6 15"), INK, 0.8)
    canvas.stroke("M-34 15.4H34M0 20V36" + both("M13 18.6L32 18.6M16 21.8L29 21.8"), brass, 1)
    canvas.fill(fan(0, 46.5, 8, 5), brass)


def ace_of_spades() -> Canvas:
    canvas = stock()
    with canvas.placed(WIDTH / 2, HEIGHT / 2):
        _glory(canvas, 30, 112, 150)
        with canvas.placed(0, -4, 1.7):
            brass = canvas.linear(-30, -40, 30, 40, BRASS_LIT, BRASS, GILT)
            canvas.stroke(SUIT_SHAPES["s"], GILT, 6, rounded=True)
            canvas.stroke(SUIT_SHAPES["s"], IVORY, 4.2, rounded=True)
            canvas.fill(SUIT_SHAPES["s"], INK)
            _skyscraper(canvas, brass)
    return canvas
