"""The Grand Salon upstairs."""

from tools.art.canvas import Canvas, alpha
from tools.art.fixtures import chandelier, drape, palm, pilaster, velvet
from tools.art.floors import Floor, reflection
from tools.art.materials import (
    BRASS,
    BRASS_DARK,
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
from tools.art.ornament import fan, scallops
from tools.art.paths import arc, arch, ellipse, line, polar, polygon, rect, spokes, stepped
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
            drape(canvas, 44, 236, 386)
    hem = f"M{x - 99} 98" + "q33 20 66 0" * 3
    canvas.fill(hem + f"V84H{x - 99}Z", velvet(canvas, x - 99, x + 99, 11))
    canvas.stroke(hem, BRASS, 5, dash="1.2 1")


def _wall(canvas: Canvas) -> None:
    wall = canvas.radial(MIDDLE, 400, 860, 440, "#30304C", "#191E38", "#0D1120")
    canvas.fill(rect(0, 84, ROOM_WIDTH, 338), wall)
    canvas.fill(arch(MIDDLE, 212, 206, 420), canvas.radial(MIDDLE, 420, 206, 206, "#4A2C22", "#241A28", "#12142A"))
    canvas.fill(fan(MIDDLE, 418, 196, 21), canvas.radial(MIDDLE, 418, 196, 196, "#94702F", "#5E4422", "#33261E"))
    canvas.stroke(arc(MIDDLE, 418, 206, 180, 360), canvas.across(654, 1066, BRASS_DIM, BRASS_DARK), 4)
    canvas.stroke(arc(MIDDLE, 418, 214, 180, 360), BRASS_DARK, 1.2)
    for x in (564, 1156):
        canvas.fill(stepped(x - 54, 232, 108, 172, 8), "#10132A")
        canvas.fill(scallops(x - 54, 250, 3, 8, 18), "#E0A04038")
        canvas.stroke(stepped(x - 54, 232, 108, 172, 8), canvas.down(232, 404, BRASS_DIM, BRASS_DARK), 2)
    canvas.fill(rect(0, 420, ROOM_WIDTH, 52), canvas.down(420, 470, "#2E1B14", "#130C0C"))
    canvas.stroke("".join(rect(x, 433, 76, 24) for x in range(478, 1200, 86)), alpha(BRASS, 0.25), 1)
    moulding(canvas, 0, 419, ROOM_WIDTH, 3)


def _floor(canvas: Canvas) -> None:
    canvas.fill(FLOOR.area, canvas.radial(MIDDLE, 540, 900, 340, "#463A3C", "#282434", "#0E121E"))
    canvas.fill("".join(FLOOR.lozenge(*spot, 70) for spot in FLOOR.grid(140)), "#05070E70")
    canvas.fill(ellipse(MIDDLE, 630, 400, 118), "#131828")
    points = [polar(MIDDLE, 626, 150 if index % 2 else 350, index * 11.25, 0.29) for index in range(32)]
    canvas.fill(polygon(*points), "#F09C3018")
    canvas.fill("".join(polygon((MIDDLE, 618), *points[index : index + 2]) for index in range(0, 32, 2)), "#F09C3018")
    canvas.stroke(ellipse(MIDDLE, 630, 400, 118) + ellipse(MIDDLE, 628, 378, 110), "#E0A84860", 1.6)
    fade(canvas, rect(0, 470, ROOM_WIDTH, 26), 470, 496, SHADOW, 0.6)
    for x in WINDOWS:
        for column in (-62, -20, 22):
            reflection(canvas, x + column, 484, 40, 150, "#5C8CD0", 0.22)
    for x in (524, 1196):
        glow(canvas, x, 540, 60, 80, 0.16)


def salon() -> Canvas:
    canvas = Canvas(ROOM_WIDTH, ROOM_HEIGHT)
    _wall(canvas)
    _floor(canvas)
    for x in WINDOWS:
        _window(canvas, x)
    for x in (220, 462, 1258, 1500):
        pilaster(canvas, x, 88, 476, 34)
    canvas.fill(rect(0, 0, ROOM_WIDTH, 86), "#10142A")
    canvas.fill("".join(fan(x, 79, 20, 5) for x in range(20, ROOM_WIDTH, 48)), BRASS_DIM)
    moulding(canvas, 0, 52, ROOM_WIDTH, 4)
    moulding(canvas, 0, 84, ROOM_WIDTH, 4)
    for x in (524, 1196):
        chandelier(canvas, x, 132, 0.74, 170)
    for x in (244, 1476):
        palm(canvas, x, 540, 0.9)
    fade_to_midnight(canvas)
    return canvas
