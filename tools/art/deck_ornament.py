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
    """Rows of fans from the card's end to its middle, each overlapping the last."""
    radius = 20
    for row in range(9):
        y = row * radius - 160
        centres = [x for x in range(-100, 101, radius) if (x // radius + row) % 2]
        if row == 0:
            continue
        domes = "".join(arc(x, y, radius, 180, 360) + "Z" for x in centres)
        canvas.stroke(domes.replace("Z", ""), alpha(BRASS, 0.9), 1.3)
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
        reach = (abs(x / rx) ** 1.35 + abs(y / ry) ** 1.35) ** (-1 / 1.35)
        reach -= (reach - inner) * 0.4 * (step % 2)
        sides = [polar(0, 0, inner, step * 7.5 + side) for side in (-1.1, 1.1)]
        rays += polygon(sides[0], (x * reach, y * reach), sides[1])
    canvas.fill(rays, GILT)


def ace() -> Canvas:
    """An empty setting for the one large pip."""
    canvas = stock()
    with canvas.placed(WIDTH / 2, HEIGHT / 2):
        canvas.stroke(ellipse(0, 0, 66), GILT, 1.4)
        _glory(canvas, 70, 96, 132)
    return canvas


def ace_of_spades() -> Canvas:
    canvas = stock()
    with canvas.placed(WIDTH / 2, HEIGHT / 2):
        _glory(canvas, 50, 106, 152)
        with canvas.placed(0, -4, 1.75):
            brass = canvas.linear(-30, -40, 30, 40, BRASS_LIT, BRASS, GILT)
            canvas.stroke(SUIT_SHAPES["s"], IVORY, 7, rounded=True)
            canvas.fill(SUIT_SHAPES["s"], INK)
            inlay = whole("M0 -40C11 -24 38.5 -11 38.5 11C38.5 28 14 32 5 13L0 9")
            canvas.stroke(inlay, brass, 1.1)
            canvas.fill(whole("M0 -31Q8 -13 0 6"), brass)
            petals = "M2 6Q4 -10 14 -17Q15 -3 2 6ZM4 7Q14 -6 26 -5Q19 7 4 7ZM6 10Q20 6 33 11Q20 17 6 10Z"
            canvas.fill(both(petals + "M8 13.5Q19 16 26 22Q14 23 8 13.5Z"), brass)
            canvas.fill(diamond(0, 9, 4.4, 5.6), "#C42430")
            canvas.stroke(diamond(0, 9, 4.4, 5.6) + "M0 18V38", brass, 0.9)
            canvas.fill(fan(0, 46.5, 8, 5), brass)
    return canvas
