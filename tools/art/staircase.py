"""The lobby's staircase, drawn about the room's middle at x = 0."""

from tools.art.canvas import Canvas, alpha, mix
from tools.art.fixtures import chandelier, drape, globe
from tools.art.materials import (
    BRASS,
    BRASS_DARK,
    BRASS_DIM,
    BRASS_LIT,
    ONYX,
    SHADOW,
    WALNUT,
    WALNUT_DARK,
    brass_rod,
    brass_sheet,
    glow,
    shadow,
)
from tools.art.paths import along, arc, arch, curve, diamond, line, pairs, rect, spokes, stepped, symmetric

LANDING, FOOT = 486, 660
STEPS = 14
CARPET_SHARE = 0.66


def _level(step: float) -> tuple[float, float]:
    """Half the width and the y of a step counted from the top. The flight flares as it comes nearer."""
    share = step / STEPS
    return 60 + 34 * share + 42 * share**3, LANDING + (FOOT - LANDING) * (0.66 * share + 0.34 * share**2)


def _upper_floor(canvas: Canvas) -> None:
    hall = canvas.radial(0, 440, 175, 190, "#F4CC80", "#BA742E", "#5C2C16", "#24120C")
    canvas.fill(stepped(-132, 338, 264, 150, 11), hall)
    canvas.fill(arch(0, 366, 54, LANDING), canvas.radial(0, 470, 80, 120, "#FFF8DC", "#F2C26C", "#A85A22"))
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


def _portal(canvas: Canvas) -> None:
    def outline(inset: float) -> str:
        return stepped(inset - 140, 330 + inset, 280 - 2 * inset, 310 - inset, 11)

    canvas.fill(
        rect(-140, 330, 280, 310) + outline(14), canvas.across(-140, 140, "#8C562C", WALNUT, "#341C10"), holes=True
    )
    trim = (
        rect(-140, 330, 280, 310) + rect(-138, 332, 276, 308) + outline(6.5) + outline(7.3) + outline(11) + outline(15)
    )
    canvas.fill(trim, brass_sheet(canvas, -140, 330, 280, 310), holes=True)


def _flight(canvas: Canvas) -> None:
    shadow(canvas, 6, FOOT, 160, 12, 0.8)
    rods = ""
    for step in range(STEPS):
        (back, top), (half, bottom) = _level(step), _level(step + 1)
        nose = top + (bottom - top) * (0.2 + 0.018 * step)
        dusk = step / STEPS
        finishes = (
            (1, mix("#FFEBB8", "#B79E78", dusk), mix("#B98848", "#4E3C2C", dusk)),
            (CARPET_SHARE, mix("#FF8A50", "#BC2A2C", dusk), mix("#B82E26", "#640F1A", dusk)),
        )
        for share, tread, riser in finishes:
            edge = (nose - top) / (bottom - top)
            stops = ((0, mix(tread, riser, 0.45)), (edge, tread), (edge + 0.07, mix(riser, SHADOW, 0.35)), (1, riser))
            outline = symmetric(0, (back * share, top), (half * share, nose), (half * share, bottom + 0.6))
            canvas.fill(outline, canvas.down(top, bottom, *stops))
        reach = half * CARPET_SHARE
        rods += rect(-reach - 3, bottom - 1.2, 2 * reach + 6, 1.1)
        rods += "".join(rect(side * (reach - 5) - 1, nose, 2, bottom - nose) for side in (-1, 1))
    canvas.fill(rods, alpha(BRASS, 0.85))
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
    _portal(canvas)
    _flight(canvas)
    for facing in (-1, 1):
        with canvas.placed(0, 0, facing):
            _balustrade(canvas)
        x = 126 * facing
        canvas.fill(rect(x - 11, 586, 22, 72), canvas.across(x - 11, x + 11, "#4C464C", ONYX, SHADOW))
        trim = rect(x - 14, 582, 28, 5) + rect(x - 9, 577, 18, 4) + rect(x - 14, 653, 28, 7) + diamond(x, 618, 4, 20)
        canvas.fill(trim, brass_rod(canvas, x - 14, x + 14))
        globe(canvas, x, 558, 11)
