"""The panelled gaming room behind table select."""

from tools.art.canvas import Canvas, alpha
from tools.art.fixtures import palm, pilaster, sconce
from tools.art.floors import Floor
from tools.art.materials import (
    BRASS,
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
from tools.art.paths import diamond, line, rect, stepped

FLOOR = Floor(wall=470, horizon=90, distance=1500)
BAY = 380
DADO = 384


def _wall(canvas: Canvas) -> None:
    wood = canvas.radial(MIDDLE - 90, 290, 900, 380, "#56301A", "#3C2113", "#170D0B")
    canvas.fill(rect(0, 0, ROOM_WIDTH, 471), wood)
    for bay in range(-2, 3):
        x = MIDDLE + bay * BAY
        figure(canvas, x - 170, 70, 340, 390, 0.17)
        silk = stepped(x - 128, 212, 256, 156, 10)
        canvas.fill(silk, canvas.down(212, 368, "#0B1F1B", "#143529"))
        canvas.stroke(scallops(x - 120, 226, 6, 6, 20), alpha(BRASS, 0.15), 0.9)
        canvas.stroke(silk, BRASS_DIM, 2)
        canvas.stroke(stepped(x - 135, 205, 270, 170, 10), alpha(SHADOW, 0.45), 2)
        lefts = [x - 156 + 106 * panel for panel in range(3)]
        canvas.fill("".join(rect(left, 402, 100, 44) for left in lefts), alpha(SHADOW, 0.25))
        canvas.stroke("".join(line((left, 446), (left + 100, 446), (left + 100, 402)) for left in lefts), "#C0804048")
        canvas.stroke(
            "".join(line((left, 446), (left, 402), (left + 100, 402)) for left in lefts), alpha(SHADOW, 0.6), 2
        )
        if bay:
            canvas.fill(fan(x, 198, 34), alpha(BRASS, 0.22 if abs(bay) > 1 else 0.1))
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
        sconce(canvas, MIDDLE + offset, 268, 0.85)
    for x in (212, 1508):
        palm(canvas, x, 540, 1.1)
    fade_to_midnight(canvas)
    return canvas
