"""A court card: a double-ended figure in a window that steps round the two indexes."""

from tools.art.canvas import Canvas, alpha
from tools.art.courts_dress import Livery, doublet, gold, gown, hand, inlaid, robe
from tools.art.courts_emblems import EMBLEMS
from tools.art.courts_heads import HEADS
from tools.art.deck_stock import GILT, HEIGHT, INK, WIDTH, paper
from tools.art.materials import BRASS, IVORY
from tools.art.paths import diamond, ellipse, polar, polygon, rect

# The ground is the suit's colour, so that a court says red or black as plainly as a number card does.
LIVERIES = {
    "s": Livery(ground="#12151F", glow="#39415A", cloth="#A51923", accent="#2C5C9C"),
    "h": Livery(ground="#7E111C", glow="#CC3034", cloth="#171B2C", accent="#B81C28"),
    "d": Livery(ground="#8C1A18", glow="#D8482C", cloth="#173E6C", accent="#17746C"),
    "c": Livery(ground="#14181A", glow="#3C484A", cloth="#12684A", accent="#A51923"),
}
FOUR_COLOUR_LIVERIES = {
    "d": Livery(ground="#0F3478", glow="#3274D0", cloth="#121A34", accent="#C8642A"),
    "c": Livery(ground="#084428", glow="#1E9258", cloth="#141E1E", accent="#A51923"),
}
DRESS = {"K": robe, "Q": gown, "J": doublet}
EYE_LEVEL = -97


def _window() -> str:
    half = [(-112, -43), (-64, -43), (-56, -51), (-56, -162), (104, -162), (112, -154)]
    return polygon(*[(WIDTH / 2 + turn * x, HEIGHT / 2 + turn * y) for turn in (1, -1) for x, y in half])


def _sunburst(canvas: Canvas, livery: Livery) -> None:
    canvas.fill(rect(-114, -164, 228, 165), canvas.radial(0, EYE_LEVEL, 135, 135, livery.glow, livery.ground))
    rays = ""
    for angle in range(-180, 180, 12):
        tips = []
        for side in (-1.6, 1.6):
            x, y = polar(0, 0, 1, angle + side)
            reach = min((114 if x > 0 else 70) / abs(x), (67 if y < 0 else 90) / abs(y))
            tips.append((x * reach, EYE_LEVEL + y * reach))
        rays += polygon((0, EYE_LEVEL), *tips)
    canvas.fill(rays, alpha(BRASS, 0.2))


def bust(card: str, four_colour: bool) -> Canvas:
    """The upper half of a court, which the game also turns to make the lower."""
    rank, suit = card[0], card[1]
    livery = (FOUR_COLOUR_LIVERIES if four_colour else LIVERIES)[suit]
    canvas = Canvas(WIDTH, HEIGHT // 2)
    with canvas.placed(WIDTH / 2, HEIGHT / 2):
        _sunburst(canvas, livery)
        if rank == "K":  # his beard lies over his clothes; the others' collars and pearls lie over the neck
            DRESS[rank](canvas, livery)
        with canvas.placed(0, EYE_LEVEL):
            HEADS[card](canvas, livery)
        if rank != "K":
            DRESS[rank](canvas, livery)
        with canvas.placed(84, -31):
            EMBLEMS[card](canvas, livery)
            hand(canvas, livery, lady=rank == "Q")
    return canvas


def frame() -> Canvas:
    """The stock round the two busts and the belt between them, with a blank boss for the suit."""
    canvas = Canvas(WIDTH, HEIGHT)
    with canvas.placed(WIDTH / 2, HEIGHT / 2):
        inlaid(canvas, rect(-114, -4, 228, 8), INK, BRASS, 1.6)
        canvas.fill("".join(diamond(x, 0, 4, 2.4) for x in range(-102, 103, 12)), BRASS)
        inlaid(canvas, ellipse(0, 0, 15), IVORY, gold(canvas), 3)
    paper(canvas, _window())
    canvas.stroke(_window(), GILT, 2.4)
    return canvas
