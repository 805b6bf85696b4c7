"""The lobby's staircase, drawn about the room's middle at x = 0."""

from tools.art.canvas import Canvas, alpha
from tools.art.fixtures import chandelier, drape, globe, portal
from tools.art.materials import (
    BRASS,
    BRASS_DARK,
    BRASS_DIM,
    BRASS_LIT,
    ONYX,
    SHADOW,
    WALNUT_DARK,
    brass_rod,
    glow,
    shadow,
)
from tools.art.paths import along, arc, arch, curve, diamond, line, pairs, rect, spokes, symmetric

LANDING, FOOT = 486, 660
STEPS = 14
CARPET_SHARE = 0.66


def _level(step: float) -> tuple[float, float]:
    """Half the width and the y of a step counted from the top. The flight flares as it comes nearer."""
    share = step / STEPS
    return 60 + 34 * share + 42 * share**3, LANDING + (FOOT - LANDING) * (0.66 * share + 0.34 * share**2)


def _upper_floor(canvas: Canvas) -> None:
    hall = canvas.radial(0, 440, 175, 190, "#F4CC80", "#BA742E", "#5C2C16", "#24120C")
    canvas.fill(rect(-132, 338, 264, 150), hall)
    canvas.fill(arch(0, 366, 54, LANDING), canvas.radial(0, 470, 80, 120, "#FFF4CC", "#E2A04A", "#6E3014"))
    tracery = arch(0, 366, 54, LANDING) + arch(0, 359, 61, LANDING) + spokes(0, LANDING, 18, 54, 7)
    canvas.stroke(tracery + arc(0, LANDING, 18, 180, 360) + arc(0, LANDING, 54, 180, 360), "#A8682690", 1.3)
    for x in (-76, 76):
        canvas.fill(rect(x - 7, 340, 14, LANDING - 340), canvas.across(x - 7, x + 7, "#FBD48A", "#C07C34", "#6E3816"))
    chandelier(canvas, 0, 378, 0.52, 70)
    canvas.fill(rect(-132, LANDING, 264, 154), canvas.down(LANDING, 640, "#5A2F18", WALNUT_DARK, "#120A08"))
    for facing in (-1, 1):
        with canvas.placed(0, 0, facing):
            canvas.stroke(rect(88, 498, 34, 90) + line((60, LANDING), (130, LANDING)), BRASS_DIM, 1.2)
        with canvas.placed(-128 * facing, 342, facing):
            drape(canvas, 56, 96, 146)


def _steps(canvas: Canvas, share: float, tread: tuple[str, str], riser: tuple[str, str]) -> None:
    """The middle `share` of every step. Each pair of colours runs from the landing to the foot."""
    treads = risers = shade = ""
    for step in range(STEPS):
        (back, top), (half, bottom) = _level(step), _level(step + 1)
        nose = top + (bottom - top) * (0.2 + 0.018 * step)
        reach = half * share
        treads += symmetric(0, (back * share, top), (reach, nose))
        risers += symmetric(0, (back * share, top), (reach, nose), (reach, bottom + 0.6))
        shade += rect(-reach, nose, 2 * reach, (bottom - nose) * 0.3)
    canvas.fill(risers, canvas.down(LANDING, FOOT, *riser))
    canvas.fill(treads, canvas.down(LANDING, FOOT, *tread))
    canvas.fill(shade, alpha(SHADOW, 0.24))


def _flight(canvas: Canvas) -> None:
    shadow(canvas, 6, FOOT, 160, 12, 0.8)
    _steps(canvas, 1, ("#F4DCA4", "#A08864"), ("#A87840", "#44342A"))
    _steps(canvas, CARPET_SHARE, ("#F0703E", "#A82228"), ("#A82822", "#5C0E18"))
    rods = ""
    for step in range(1, STEPS + 1):
        half, y = _level(step)
        reach = half * CARPET_SHARE
        rods += rect(-reach - 3, y - 1.2, 2 * reach + 6, 0.9)
        rise = (y - _level(step - 1)[1]) * 0.6
        rods += "".join(rect(side * (reach - 5) - 1, y - rise, 2, rise) for side in (-1, 1))
    canvas.fill(rods, alpha(BRASS, 0.75))
    glow(canvas, 0, LANDING, 90, 44, 0.55, "#FFE6A4")


def _balustrade(canvas: Canvas) -> None:
    """The right-hand one."""
    rail = ((60, 456.0), (84, 540.0), (122, 590.0))
    string = ((60, 486.0), (86, 596.0), (122, 646.0))
    bars = gems = ""
    for index in range(11):
        top, bottom = along(*rail, index / 11), along(*string, index / 11)
        bars += line(top, (top[0], bottom[1]))
        gems += diamond(top[0], (top[1] + bottom[1]) / 2, 1.8, 4.5)
    canvas.fill(curve(*string) + f"L128 646Q{pairs((102, 590), (66, LANDING))}Z", "#1A0F0B")
    canvas.stroke(bars, "#1E120A", 1.6)
    canvas.fill(gems, BRASS)
    canvas.stroke(curve(*string), BRASS_DIM, 2)
    canvas.stroke(curve(*rail), BRASS_DARK, 5, rounded=True)
    with canvas.placed(-0.4, -1):
        canvas.stroke(curve(*rail), BRASS_LIT, 2, rounded=True)


def staircase(canvas: Canvas) -> None:
    _upper_floor(canvas)
    with canvas.placed(-140, 330):
        portal(canvas, 280, 310)
    _flight(canvas)
    for facing in (-1, 1):
        with canvas.placed(0, 0, facing):
            _balustrade(canvas)
        x = 126 * facing
        canvas.fill(rect(x - 11, 586, 22, 72), canvas.across(x - 11, x + 11, "#4C464C", ONYX, SHADOW))
        trim = rect(x - 14, 582, 28, 5) + rect(x - 9, 577, 18, 4) + rect(x - 14, 653, 28, 7) + diamond(x, 618, 4, 20)
        canvas.fill(trim, brass_rod(canvas, x - 14, x + 14))
        globe(canvas, x, 558, 11)
