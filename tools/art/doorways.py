"""The lobby's four doorways, each drawn with its top left corner at the origin."""

import random

from tools.art.canvas import Canvas, alpha
from tools.art.fixtures import drape, globe, portal, stanchion, velvet, velvet_rope
from tools.art.materials import (
    BRASS,
    BRASS_DARK,
    BRASS_DIM,
    BRASS_LIT,
    IVORY,
    LAMPLIGHT,
    ONYX,
    OXBLOOD,
    SHADOW,
    WALNUT,
    WALNUT_DARK,
    WALNUT_LIT,
    brass_rod,
    brass_sheet,
    fade,
    figure,
    glow,
    shadow,
)
from tools.art.ornament import CLUB, DIAMOND, HEART, SPADE, fan, suit
from tools.art.paths import arc, arch, drum, ellipse, line, polygon, rect, rounded_rect, spokes, stepped, symmetric
from tools.art.wheel import wheel

WIDTH, HEIGHT = 190, 295
CENTRE = WIDTH / 2


def _frame(canvas: Canvas) -> None:
    portal(canvas, WIDTH, HEIGHT)
    for left in (0, WIDTH - 17):
        canvas.fill(rect(left, HEIGHT - 24, 17, 24), brass_rod(canvas, left - 2, left + 20))
    keystone = symmetric(CENTRE, (17, 0), (15, 9), (10, 9), (8, 18), (4, 18), (0, 27))
    canvas.fill(keystone, brass_rod(canvas, CENTRE - 17, CENTRE + 19))


def _plank(canvas: Canvas, x: float, y: float, length: float, turn: float, *, striped: bool = False) -> None:
    half = length / 2
    with canvas.placed(x, y, turn=turn):
        canvas.fill(rect(3 - half, -3, length, 16), alpha(SHADOW, 0.45))
        tones = ("#F3CF6A", "#D9A636", "#A87820") if striped else ("#D2A468", "#A67440", "#744A26")
        canvas.fill(rect(-half, -8, length, 16), canvas.down(-8, 8, (0, tones[0]), (0.15, tones[1]), (1, tones[2])))
        if striped:
            starts = range(int(4 - half), int(half - 20), 24)
            canvas.fill("".join(f"M{start} 8l10-16h12l-10 16Z" for start in starts), "#1B1718")
            return
        grain = f"M{-half} -3q{half} 3 {length * 0.8} -1M{half} 3q{-half} -3 {-length * 0.9} 2M-20 1q9-4 22 0q-9 3-22 0"
        canvas.stroke(grain, alpha(WALNUT, 0.55), 0.7)
        canvas.fill("".join(ellipse(end, row, 1.2) for end in (7 - half, half - 7) for row in (-3, 4)), WALNUT_DARK)


def blackjack(canvas: Canvas) -> None:
    """Closed for works."""
    canvas.fill(rect(12, 12, 166, 283), canvas.radial(105, 110, 130, 190, "#3D4A4E", "#1A232C", "#090C12"))
    canvas.stroke(spokes(108, 178, 30, 72, 9) + arc(108, 130, 62, 180, 360), alpha(BRASS, 0.3), 1.2)
    for x, turn, shape, ink in ((96, -13, HEART, "#8E1E26"), (126, 12, SPADE, "#16171E")):
        with canvas.placed(x, 134, turn=turn):
            canvas.fill(rounded_rect(-30, -38, 58, 82, 5), alpha(SHADOW, 0.4))
            canvas.fill(rounded_rect(-27, -40, 54, 78, 5), canvas.down(-40, 40, "#DDD3B8", "#8E8A7C"))
            canvas.stroke(rounded_rect(-23, -36, 46, 70, 3), BRASS_DIM, 0.8)
            suit(canvas, shape, 0, 0, 1.4, ink)
            suit(canvas, shape, -16, -28, 0.42, ink)
    fade(canvas, rect(12, 262, 166, 33), 295, 240, "#6A6258", 0.5)
    _frame(canvas)
    _plank(canvas, 95, 196, 180, -9)
    _plank(canvas, 95, 232, 182, 5, striped=True)
    canvas.stroke("M16 50V298M180 50V298M12 172H184", alpha(SHADOW, 0.4), 6)
    braces = "M10 172H180M12 274H178M176 72L148 172M176 176L120 274"
    canvas.stroke(braces, "#4A525C", 4)
    with canvas.placed(-0.5, -1):
        canvas.stroke(braces, "#AEB6BC", 1.1)
    for x in (11, 176):
        clamps = "".join(rect(x - 5, y - 5, 10, 10) for y in (72, 172, 274))
        steel = canvas.across(x - 4, x + 4, "#6C757E", "#D5DADA", "#626B76", "#262B33")
        canvas.fill(rect(x - 3, 22, 6, 282) + clamps + rect(x - 9, 302, 18, 3), steel)
    with canvas.placed(0, 62, 1, 0.6):
        _plank(canvas, 95, 0, 190, 0)
    _dust_sheet(canvas)
    _paint_pot(canvas, 146, 306, OXBLOOD)
    _paint_pot(canvas, 140, 57, BRASS)


def _dust_sheet(canvas: Canvas) -> None:
    sheet = "M16 57Q48 52 86 57C80 110 52 140 50 200Q49 260 64 301Q50 308 38 302Q24 309 13 302Q22 180 16 57Z"
    with canvas.placed(5, 3):
        canvas.fill(sheet, alpha(SHADOW, 0.4))
    canvas.fill(sheet, canvas.linear(10, 60, 90, 280, "#EDE2C8", "#BFB39A", "#8A8070"))
    folds = "M30 60Q34 170 22 303L28 305Q39 170 30 60ZM52 59Q40 170 38 302L44 304Q42 170 52 59Z"
    folds += "M74 59Q44 140 45 210Q50 140 74 59Z"
    canvas.fill(folds, "#3C342C70")
    canvas.fill("M40 59Q40 170 31 304Q45 170 40 59ZM63 58Q42 150 49 290Q45 150 63 58Z", alpha(IVORY, 0.7))


def _paint_pot(canvas: Canvas, x: float, y: float, colour: str) -> None:
    shadow(canvas, x + 4, y + 1, 18, 4)
    canvas.fill(drum(x, y - 18, 10, 3, 17), canvas.across(x - 10, x + 10, "#7C848A", "#DADDD8", "#69717A", "#30353D"))
    canvas.fill(ellipse(x, y - 18, 10, 3) + f"M{x + 3} {y - 17}v9q-2 3-3 0v-4q-2 2-4 0v-5Z", colour)
    canvas.stroke(line((x + 2, y - 18), (x + 9, y - 32)), "#C8985C", 2.4, rounded=True)


def poker(canvas: Canvas) -> None:
    """Shut and roped off."""
    canvas.fill(rect(CENTRE - 3, 12, 6, HEIGHT - 12), SHADOW)
    for left, shapes in ((14, (SPADE, DIAMOND)), (96, (HEART, CLUB))):
        canvas.fill(rect(left, 14, 80, 281), canvas.linear(left, 40, left + 110, 250, "#633720", "#3E2213", "#24130B"))
        figure(canvas, left, 14, 77, 281)
        x = CENTRE + (left - 55) * 0.7
        for y, shape in zip((108, 166), shapes, strict=True):
            panel = symmetric(x, (12, y - 25), (20, y - 17), (20, y + 17), (12, y + 25))
            canvas.fill(panel, canvas.down(y - 25, y + 25, "#0A0A0E", "#25202A"))
            canvas.stroke(panel, BRASS_DIM, 1.4)
            suit(canvas, shape, x, y, 1.2, canvas.linear(-8, -10, 8, 10, BRASS_LIT, BRASS, BRASS_DIM))
        canvas.fill(fan(x, 268, 22, 5) + rect(left, 276, 80, 17), canvas.down(240, 295, BRASS_DIM, BRASS_DARK))
    canvas.fill(ellipse(CENTRE, 208, 12), brass_sheet(canvas, 83, 196, 26, 26))
    canvas.stroke(ellipse(CENTRE, 208, 7.5) + line((CENTRE, 196), (CENTRE, 220)), WALNUT_DARK, 1.5)
    for x, facing in ((15, 1), (175, -1)):
        with canvas.placed(x, 16, facing):
            drape(canvas, 44, 160, 279)
    hem = "M14 56" + "q27 26 54 0" * 3
    fade(canvas, rect(16, 56, 158, 36), 60, 92, SHADOW, 0.7)
    canvas.fill(hem + "V14H14Z", velvet(canvas, 14, 176, 9))
    canvas.stroke(hem, BRASS, 5, dash="1.2 1")
    canvas.stroke(hem, BRASS_DIM, 1.6)
    _frame(canvas)
    velvet_rope(canvas, (22, 228), (168, 228), 30, 7)
    for x in (18, 172):
        stanchion(canvas, x, 312, 92)


def roulette(canvas: Canvas) -> None:
    """Open, lit and waiting."""
    canvas.fill(
        rect(12, 12, 166, 172), canvas.radial(CENTRE, 105, 125, 165, "#FFE9A8", "#F0AC4A", "#B45F24", "#5C2812")
    )
    panels = arch(CENTRE, 44, 36, 176) + arch(CENTRE, 38, 42, 176) + rect(22, 56, 22, 120) + rect(146, 56, 22, 120)
    canvas.stroke(panels + spokes(CENTRE, 80, 10, 36, 7), "#8A451A60", 1.2)
    canvas.fill(rect(12, 182, 166, 46), canvas.down(182, 226, "#8A4A20", WALNUT))
    canvas.fill(rect(12, 226, 166, 69), canvas.radial(CENTRE, 295, 120, 80, "#E8703A", "#B22A24", "#5A1018"))
    cone = symmetric(CENTRE, (26, 88), (78, 196))
    canvas.fill(cone, canvas.down(88, 196, "#FFFBE6C0", "#FFF0C020"))
    glow(canvas, CENTRE, 90, 62, 46, 0.9, "#FFFBE6")
    canvas.stroke(line((CENTRE, 14), (CENTRE, 64)), BRASS_DARK, 2)
    canvas.fill(ellipse(CENTRE, 88, 29, 5.5), "#FFFFF6")
    canvas.fill(
        "M65 88C67 58 123 58 125 88Q95 81 65 88Z", canvas.across(65, 125, "#136B48", "#4FC088", "#11603F", "#08301F")
    )
    canvas.stroke("M65 88Q95 81 125 88M89 65H101", BRASS, 2.6, rounded=True)
    shadow(canvas, 99, 275, 72, 14, 0.7)
    pedestal = symmetric(CENTRE, (26, 225), (15, 246), (15, 262), (34, 272), (34, 277))
    canvas.fill(pedestal, canvas.across(61, 129, WALNUT, WALNUT_LIT, WALNUT_DARK, SHADOW))
    canvas.fill(rect(79, 258, 32, 3) + rect(60, 275, 70, 3), brass_rod(canvas, 60, 130))
    canvas.fill(drum(CENTRE, 196, 75, 35, 13), canvas.across(20, 170, WALNUT, "#925428", WALNUT, WALNUT_DARK))
    canvas.stroke(arc(CENTRE, 207, 75, 0, 180, 35 / 75), BRASS, 1.5)
    canvas.fill(ellipse(CENTRE, 196, 75, 35), canvas.down(160, 232, "#B57436", "#582C14"))
    canvas.fill(ellipse(CENTRE, 195, 70, 31), canvas.radial(CENTRE, 200, 76, 38, "#48C184", "#23935F", "#0F5A41"))
    shadow(canvas, 99, 196, 56, 24, 0.6)
    canvas.fill(drum(CENTRE, 180, 49.6, 26, 9), canvas.across(45, 145, WALNUT, "#A9642E", WALNUT, WALNUT_DARK))
    with canvas.placed(CENTRE, 180, 1.6, 0.84):
        wheel(canvas, 25)
    canvas.fill(symmetric(CENTRE, (0, 160), (3, 164), (1.3, 168), (2, 176), (5, 180)), brass_rod(canvas, 91, 100))
    for x, y, height, colour in (
        (41, 204, 9, OXBLOOD),
        (54, 212, 5, "#2A62B0"),
        (146, 206, 9, ONYX),
        (132, 215, 4, OXBLOOD),
    ):
        canvas.fill(drum(x, y - height, 6, 2.6, height) + ellipse(x, y - height, 6, 2.6), colour)
        rims = "".join(arc(x, y - level, 6, 10, 170, 0.43) for level in range(1, height, 3))
        canvas.stroke(rims + ellipse(x, y - height, 4.6, 1.9), IVORY, 1, dash="2 2")
    for x, facing in ((15, 1), (175, -1)):
        with canvas.placed(x, 16, facing):
            drape(canvas, 32, 128, 279, OXBLOOD)
    _frame(canvas)
    canvas.stroke(stepped(15.5, 15.5, WIDTH - 31, HEIGHT - 16, 9), alpha(LAMPLIGHT, 0.25), 7)


def way_out(canvas: Canvas) -> None:
    """Glazed doors on the night street."""
    chance = random.Random(4)
    canvas.fill(rect(12, 12, 166, 216), canvas.down(12, 225, "#0C1838", "#1D3C74", "#4C7CB0"))
    canvas.fill("".join(ellipse(chance.uniform(22, 168), chance.uniform(24, 130), 0.7) for _ in range(22)), "#DCE8FF")
    glow(canvas, 134, 108, 40, 40, 0.5, "#C8DCFF")
    canvas.fill(ellipse(134, 108, 10), "#F2F2E2")
    for colour, low, high in (("#24426E", 122, 160), ("#101E3A", 150, 190)):
        blocks = windows = ""
        for x in range(14, 172, 23):
            top = chance.randint(low, high)
            blocks += stepped(x, top, 23, 228 - top, 3)
            panes = [(x + column, y) for column in (5, 10, 15) for y in range(top + 10, 218, 8)]
            windows += "".join(rect(*pane, 2.4, 3.6) for pane in panes if chance.random() < 0.25)
        canvas.fill(blocks, colour)
        canvas.fill(windows, alpha(LAMPLIGHT, 0.8))
    canvas.fill(rect(12, 226, 166, 69), canvas.down(226, 295, "#35588A", "#121E38"))
    glow(canvas, 54, 252, 14, 26, 0.5)
    canvas.fill(symmetric(54, (1.2, 140), (1.6, 222), (4, 240)), "#070B14")
    globe(canvas, 54, 134, 6)
    canvas.fill(
        polygon((24, 170), (90, 88), (90, 112), (24, 194)) + polygon((100, 200), (166, 118), (166, 130), (100, 212)),
        "#DCE8FF16",
    )
    leaves = rect(14, 74, 162, 221) + rect(24, 84, 65, 176) + rect(101, 84, 65, 176)
    canvas.fill(leaves, canvas.linear(14, 74, 176, 200, "#5C341C", WALNUT_DARK), holes=True)
    metal = brass_sheet(canvas, 14, 14, 162, 281)
    glazing = (
        rect(24, 84, 65, 176) + rect(101, 84, 65, 176) + "M24 232L89 260M166 232L101 260M24 102L46 84M166 102L144 84"
    )
    canvas.stroke(glazing + spokes(CENTRE, 74, 16, 52, 7) + arc(CENTRE, 74, 52, 180, 360) + "M14 74H176", metal, 1.6)
    canvas.fill(arc(CENTRE, 74, 16, 180, 360) + "Z" + rect(24, 270, 65, 18) + rect(101, 270, 65, 18), metal)
    canvas.stroke(line((CENTRE, 76), (CENTRE, 295)), SHADOW, 1.4)
    for x in (84, 106):
        canvas.fill(rounded_rect(x - 2.5, 168, 5, 54, 2.5), brass_rod(canvas, x - 2.5, x + 3))
    _frame(canvas)
