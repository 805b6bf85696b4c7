"""A small roulette wheel, for the lobby's open door and the window icon."""

from tools.art.canvas import Canvas
from tools.art.materials import BRASS, BRASS_DARK, BRASS_LIT, ONYX, WALNUT, WALNUT_DARK, WALNUT_LIT, brass_sheet
from tools.art.paths import ellipse, line, polar, wedge


def wheel(canvas: Canvas, pockets: int) -> None:
    """Seen from above, with radius 31 about the origin. An odd count of pockets lets red and black alternate."""
    canvas.fill(ellipse(0, 0, 31), brass_sheet(canvas, -24, -24, 52, 52))
    canvas.fill(ellipse(0, 0, 29), canvas.linear(-20, -20, 20, 20, "#A9642E", WALNUT_LIT, WALNUT_DARK))
    canvas.fill(ellipse(0, 0, 24.6), ONYX)
    span = 360 / pockets

    def pocket(index: int) -> str:
        return wedge(0, 0, 12, 24.8, span * (index - 0.5) - 90, span * (index + 0.5) - 90)

    canvas.fill("".join(pocket(index) for index in range(1, pockets, 2)), "#D3222E")
    canvas.fill(pocket(0), "#17A065")
    canvas.stroke(ellipse(0, 0, 24.8) + ellipse(0, 0, 13.5), BRASS, 1.3)
    canvas.fill(ellipse(0, 0, 13), canvas.radial(-4, -5, 19, 19, "#B87438", WALNUT_LIT, WALNUT))
    ends = [polar(0, 0, 9, angle) for angle in (30, 210, 120, 300)]
    canvas.stroke(line(*ends[:2]) + line(*ends[2:]), BRASS_LIT, 2, rounded=True)
    canvas.fill(ellipse(0, 0, 4), canvas.radial(-1, -1, 6, 6, BRASS_LIT, BRASS, BRASS_DARK))
    canvas.fill(ellipse(*polar(0, 0, 19.4, span * round(pockets / 7) - 90), 1 + span / 11), "#FFFFFF")


def icon() -> Canvas:
    canvas = Canvas(64, 64)
    with canvas.placed(32, 32):
        wheel(canvas, 13)
    return canvas
