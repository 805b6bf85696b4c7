"""The panelled gaming room behind table select."""

from tools.art.canvas import Canvas, alpha
from tools.art.fixtures import palm, pilaster, sconce
from tools.art.floors import Floor
from tools.art.materials import (
    BRASS,
    BRASS_DARK,
    BRASS_DIM,
    MIDDLE,
    ROOM_HEIGHT,
    ROOM_WIDTH,
    SHADOW,
    WALNUT_DARK,
    fade,
    fade_to_midnight,
    figure,
    moulding,
)
from tools.art.ornament import fan, scallops
from tools.art.paths import arc, diamond, line, polygon, rect, stepped

FLOOR = Floor(wall=470, horizon=90, distance=1500)
BAY = 380
RAIL = 200
DADO = 384


def _marquetry(canvas: Canvas, x: float) -> None:
    """A panel of veneers laid as a rising sun."""
    panel = stepped(x - 140, 222, 280, 150, 10)
    canvas.fill(panel, canvas.radial(x, 372, 210, 190, "#84502A", "#562F18", "#2C170E"))
    rim = [(140, y) for y in (372, 348, 321, 288, 246)] + [(across, 222) for across in (112, 74, 42, 13)]
    rim += [(-across, y) for across, y in reversed(rim)]
    rays = "".join(
        polygon((x, 372), *((x + across, y) for across, y in rim[index : index + 2])) for index in range(1, 17, 2)
    )
    canvas.fill(rays, "#14080450")
    canvas.fill(arc(x, 372, 44, 180, 360) + "Z", WALNUT_DARK)
    canvas.fill(fan(x, 371, 38, 9), canvas.down(333, 371, BRASS_DARK, BRASS_DIM))
    canvas.stroke(stepped(x - 143, 219, 286, 156, 10), alpha(SHADOW, 0.5), 4)
    canvas.stroke(panel, canvas.linear(x - 140, 222, x + 140, 372, BRASS, BRASS_DIM, BRASS_DARK), 1.8)


def _wall(canvas: Canvas) -> None:
    canvas.fill(
        rect(0, 84, ROOM_WIDTH, RAIL - 82), canvas.radial(MIDDLE, RAIL, 860, 220, "#153628", "#102820", "#091414")
    )
    # The pattern dies away behind the title.
    for facing in (-1, 1):
        with canvas.placed(MIDDLE, 0, facing):
            canvas.fill(scallops(186, 88, 18, 6, 18.7), canvas.across(186, 500, alpha(BRASS, 0), alpha(BRASS, 0.22)))
    canvas.fill(rect(0, RAIL, ROOM_WIDTH, 471 - RAIL), canvas.down(RAIL, 470, "#3C2113", "#482815", "#26140D"))
    for bay in range(-2, 3):
        x = MIDDLE + bay * BAY
        figure(canvas, x - 170, 204, 340, 256, 0.22)
        _marquetry(canvas, x)
        lefts = [x - 156 + 106 * panel for panel in range(3)]
        canvas.fill("".join(rect(left, 402, 100, 44) for left in lefts), alpha(SHADOW, 0.25))
        canvas.stroke("".join(line((left, 446), (left + 100, 446), (left + 100, 402)) for left in lefts), "#C0804048")
        canvas.stroke(
            "".join(line((left, 446), (left, 402), (left + 100, 402)) for left in lefts), alpha(SHADOW, 0.6), 2
        )
    moulding(canvas, 0, RAIL, ROOM_WIDTH, 5)
    moulding(canvas, 0, DADO, ROOM_WIDTH, 4)
    canvas.fill(rect(0, 456, ROOM_WIDTH, 15), "#120B0A")
    canvas.fill(rect(0, 0, ROOM_WIDTH, 86), WALNUT_DARK)
    canvas.fill("".join(diamond(x, 70, 9, 8) for x in range(2, ROOM_WIDTH, 26)), BRASS_DIM)
    moulding(canvas, 0, 52, ROOM_WIDTH, 4)
    moulding(canvas, 0, 84, ROOM_WIDTH, 4)


def _carpet(canvas: Canvas) -> None:
    canvas.fill(FLOOR.area, canvas.radial(MIDDLE - 40, 570, 860, 330, "#561620", "#3A0F19", "#160A12"))
    tiles = FLOOR.grid(110)
    canvas.fill("".join(FLOOR.lozenge(*spot, 44) for spot in tiles), alpha(SHADOW, 0.24))
    lattice = "".join(FLOOR.lozenge(*spot, radius) for spot in tiles for radius in (55, 52, 26, 23, 8))
    canvas.fill(lattice, alpha(BRASS, 0.13), holes=True)
    fade(canvas, rect(0, 470, ROOM_WIDTH, 34), 470, 504, SHADOW, 0.7)


def parlour() -> Canvas:
    canvas = Canvas(ROOM_WIDTH, ROOM_HEIGHT)
    _wall(canvas)
    _carpet(canvas)
    for x in (MIDDLE - 570, MIDDLE + 570):
        pilaster(canvas, x, 88, 474, 46)
    for x in (MIDDLE - 190, MIDDLE + 190):
        pilaster(canvas, x, 204, 474, 30)
    for offset in (-570, -190, 190, 570):
        sconce(canvas, MIDDLE + offset, 286, 0.85)
    for x in (236, 1484):
        palm(canvas, x, 524, 0.95)
    fade_to_midnight(canvas)
    return canvas
