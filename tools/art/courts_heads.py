"""Twelve heads. Kings have a crown and a beard, queens a headdress and earrings, jacks a cap and a feather."""

from collections.abc import Callable

from tools.art.canvas import Canvas, mix
from tools.art.courts_dress import Livery, gilded, inlaid
from tools.art.courts_faces import SHADE, SKIN, WHITE, full_face, profile
from tools.art.deck_stock import GILT, both, whole
from tools.art.materials import BRASS, IVORY
from tools.art.paths import arc, diamond, ellipse, line

RAVEN, SILVER, AUBURN, BLONDE, CHESTNUT = "#1C1822", "#E4E2DC", "#B8521E", "#EBC566", "#6E3C1E"


def _hair(canvas: Canvas, colour: str, shape: str, strands: str = "") -> None:
    dark = colour in (RAVEN, CHESTNUT)
    line_colour = mix(colour, BRASS, 0.6) if dark else mix(colour, "#301808", 0.45)
    inlaid(canvas, shape, colour, line_colour, 1)
    if strands:
        canvas.stroke(strands, line_colour, 1, rounded=True)


def _circlet(canvas: Canvas, livery: Livery) -> None:
    gilded(canvas, whole("M0 -30Q15 -30 28 -27L27 -16Q15 -19 0 -19"))
    canvas.fill("".join(diamond(x, -24.4 + abs(x) / 11, 4, 3.6) for x in (-20, -10, 0, 10, 20)), livery.accent)


def _moustache(canvas: Canvas, colour: str, tip: float) -> None:
    _hair(canvas, colour, whole(f"M0 18Q7 15 12 20Q17 {tip + 2} 24 {tip - 4}Q20 {tip + 7} 10 25Q4 23 0 21.5"))


def _earring(canvas: Canvas, livery: Livery, x: float, y: float) -> None:
    canvas.stroke(line((x, y), (x, y + 10)), GILT, 1.2)
    gilded(canvas, diamond(x, y + 15, 4.4, 8.4))
    canvas.fill(diamond(x, y + 15, 1.8, 3.8), livery.accent)


def _feather(canvas: Canvas, x: float, y: float, turn: float, scale: float) -> None:
    with canvas.placed(x, y, scale, turn=turn):
        inlaid(canvas, "M0 0C4 -24 32 -32 56 -14C46 -17 44 -14 42 -9C28 -16 14 -10 0 0Z", IVORY, GILT, 0.9)
        barbs = "M11 -12L13 -19M19 -16L23 -23M28 -18L34 -23M20 -16L26 -13M29 -18L36 -13"
        canvas.stroke("M0 0C12 -18 32 -23 54 -15" + barbs, GILT, 0.8)


def _king_of_spades(canvas: Canvas, livery: Livery) -> None:
    _hair(canvas, SILVER, whole("M26 -22Q36 0 37 34L20 38"), both("M28 -10Q32 10 32 34"))
    full_face(canvas, brows="#77747A")
    beard = whole("M0 29Q8 29 10 21Q20 19 24 4Q28 34 14 54L0 72")
    _hair(canvas, SILVER, beard, both("M5 34L4 60M11 32L9 54M17 28Q18 38 14 47M22 22L21 34"))
    _moustache(canvas, WHITE, 28)
    gilded(canvas, whole("M0 -58L8 -38L17 -54L21 -36L35 -50L27 -24"))
    canvas.stroke("M0 -50V-30" + both("M16 -46L14 -30M30 -42L23 -28"), GILT, 1.2)
    _circlet(canvas, livery)


def _king_of_hearts(canvas: Canvas, livery: Livery) -> None:
    _hair(canvas, SILVER, whole("M26 -22Q38 -6 33 6Q43 14 36 22Q42 36 22 38"), both("M28 -6Q32 2 28 10Q36 16 30 24"))
    full_face(canvas, brows="#8A8078")
    beard = whole("M0 29Q8 29 10 21Q20 19 24 4Q30 26 24 36Q26 48 14 50Q10 60 0 59")
    _hair(canvas, SILVER, beard, both("M4 35Q9 44 4 53M12 33Q18 39 13 45M20 28Q23 32 20 38"))
    _moustache(canvas, WHITE, 20)
    inlaid(canvas, whole("M0 -46C20 -58 44 -48 26 -24"), livery.cloth, BRASS, 3.4)
    canvas.stroke(both("M6 -47Q22 -48 14 -28") + "M0 -48V-28", BRASS, 3)
    gilded(canvas, ellipse(0, -52, 5))
    _circlet(canvas, livery)


def _king_of_clubs(canvas: Canvas, livery: Livery) -> None:
    _hair(canvas, AUBURN, whole("M26 -22L39 28L20 32"), both("M26 -4L31 -4M25 4L33 4M25 12L35 12M25 20L37 20"))
    full_face(canvas, brows=CHESTNUT)
    waves = "".join(f"M-18 {y}" + "q3 4 6 0" * 6 for y in (35, 42, 49, 56))
    _hair(canvas, AUBURN, whole("M0 29Q8 29 10 21Q20 19 24 4L24 26L19 36L19 62"), waves)
    _moustache(canvas, CHESTNUT, 25)
    gilded(canvas, whole("M6 -57L6 -49L13 -49L13 -40L22 -40L23 -51L32 -51L27 -24"))
    canvas.fill(whole("M2 -51L2 -44L8 -44L8 -33"), livery.accent)
    _circlet(canvas, livery)


def _king_of_diamonds(canvas: Canvas, livery: Livery) -> None:
    profile(canvas)
    gilded(canvas, "M-24 36Q0 46 24 38L22 54L0 68L-22 54Z")
    locks = "M4 -22Q-2 -6 0 8L-8 14Q-6 36 -18 42Q-42 42 -35 20Q-34 -4 -27 -22Z"
    _hair(canvas, RAVEN, locks, "M-6 -14Q-14 10 -14 32M-14 -14Q-22 10 -22 36M-22 -14Q-29 10 -29 32")
    beard = "M0 2Q4 18 15 20Q16 29 24 28Q32 42 30 62Q4 56 -7 28L-7 6Z"
    _hair(canvas, RAVEN, beard, "M-2 20Q4 44 22 54M6 26Q12 42 26 50M16 33Q20 40 26 43")
    _hair(canvas, RAVEN, "M25 17Q30 20 27 23Q20 22 16 27Q9 28 7 21Q13 24 17 19Z")
    gilded(canvas, whole("M0 -50Q3 -34 10 -36Q15 -38 17 -48Q19 -34 25 -36Q30 -38 33 -45L27 -24"))
    gilded(canvas, "".join(diamond(x, -52 + abs(x) / 7, 4.4, 6) for x in (-33, -17, 0, 17, 33)))
    _circlet(canvas, livery)


def _queen_of_hearts(canvas: Canvas, livery: Livery) -> None:
    for angle in range(-180, 1, 20):
        with canvas.placed(0, -8, turn=angle + 90):
            inlaid(canvas, whole("M0 -49Q11 -44 4 -22"), IVORY, GILT, 1)
            canvas.fill(diamond(0, -36, 1.8, 9), livery.accent)
    _hair(canvas, RAVEN, whole("M0 -39C24 -39 35 -20 32 0Q38 20 20 27"))
    full_face(canvas, lady=True)
    waves = both("M0 -36C20 -38 31 -22 30 0Q32 14 19 19Q26 10 22 0Q24 -12 13 -16Q3 -18 0 -27Z")
    canvas.fill(waves, RAVEN)
    canvas.stroke(both("M5 -27Q8 -21 16 -20Q27 -16 26 -2Q29 6 27 11"), "#7C6A58", 1)
    gilded(canvas, whole("M0 -47L7 -36L15 -40L18 -31L27 -29L26 -23Q14 -31 0 -29"))
    canvas.fill(diamond(0, -36, 3.2, 5), livery.accent)
    for x in (-23, 23):
        _earring(canvas, livery, x, 20)


def _queen_of_diamonds(canvas: Canvas, livery: Livery) -> None:
    for angle in range(-90, 91, 15):
        with canvas.placed(0, -10, turn=angle):
            inlaid(canvas, diamond(0, -34, 5, 10 if angle % 30 else 15), IVORY if angle % 30 else BRASS, GILT, 0.8)
    hair = whole("M0 -38C24 -38 34 -20 31 -4Q39 6 33 14Q40 28 26 32L14 28")
    _hair(canvas, BLONDE, hair, both("M27 -2Q33 6 28 14Q34 24 25 27"))
    full_face(canvas, lady=True, brows=CHESTNUT)
    fringe = "M-27 4C-36 -44 34 -52 27 4Q21 -2 22 -10Q12 -10 8 -17Q-4 -14 -10 -22Q-22 -14 -22 -4Z"
    _hair(canvas, BLONDE, fringe, "M-10 -22Q-8 -30 -4 -35M-4 -27Q6 -24 12 -27M-15 -28Q-25 -18 -26 -8")
    inlaid(canvas, whole("M0 -27Q16 -27 28 -21L29 -15Q16 -21 0 -21"), livery.accent)
    inlaid(canvas, diamond(0, -25, 7, 10), WHITE, GILT, 1.8)
    for x in (-22, 22):
        _earring(canvas, livery, x, 19)


def _queen_of_spades(canvas: Canvas, livery: Livery) -> None:
    for angle in range(-100, 41, 20):
        with canvas.placed(-3, -8, turn=angle):
            gilded(canvas, whole("M0 -51L7.5 -41L4 -20"))
            canvas.fill(diamond(0, -39, 2.4, 5), livery.cloth)
    profile(canvas, lady=True)
    bob = "M22 -16C24 -42 -32 -50 -34 -8Q-38 22 -20 26Q-2 30 9 17Q-1 18 -1 4L1 -14Z"
    _hair(canvas, SILVER, bob, "M-6 -14Q-10 12 -2 21M-14 -12Q-18 12 -11 22M-22 -10Q-27 10 -20 21")
    inlaid(canvas, "M22 -20Q-8 -22 -34 -4L-34 -12Q-10 -30 19 -27Z", livery.cloth)
    gilded(canvas, ellipse(-10, -17, 7))
    canvas.fill(ellipse(-10, -17, 3.4), livery.accent)
    _earring(canvas, livery, -6, 26)


def _queen_of_clubs(canvas: Canvas, livery: Livery) -> None:
    for angle in range(-90, 31, 24):
        with canvas.placed(-2, -9, turn=angle):
            inlaid(canvas, whole("M0 -49C14 -48 9 -32 3 -20"), livery.accent, BRASS, 1.6)
            canvas.fill(diamond(0, -39, 2.6, 7), IVORY)
    _hair(canvas, AUBURN, ellipse(-28, 17, 15), arc(-28, 17, 10, 20, 290) + arc(-28, 17, 5, 20, 290))
    profile(canvas, lady=True, brows=CHESTNUT)
    waves = "M21 -19C20 -44 -34 -48 -32 -4Q-30 20 -12 21Q2 20 -1 8Q-4 0 2 -6Q2 -16 12 -15Q17 -15 21 -19Z"
    _hair(canvas, AUBURN, waves, "M10 -20Q-3 -21 -4 -9Q-10 -2 -7 10M-10 -14Q-17 -4 -14 14M-18 -10Q-24 0 -21 11")
    gilded(canvas, "M19 -26L24 -44L12 -36L8 -47L0 -34L-8 -40L-12 -27L-21 -29L-22 -18L-32 -10L-31 -4Q-10 -24 19 -26Z")
    _earring(canvas, livery, -5, 19)


def _ear(canvas: Canvas) -> None:
    canvas.fill(ellipse(-6, 7, 4.4, 7.4), SKIN)
    canvas.stroke("M-4 3Q-10 2 -6 11", SHADE, 1.4, rounded=True)


def _jack_of_spades(canvas: Canvas, livery: Livery) -> None:
    profile(canvas)
    _hair(canvas, CHESTNUT, "M16 -22Q2 -14 2 -4L2 10L-3 9L-10 14L-16 28Q-34 12 -29 -20Z", "M-12 -10Q-20 4 -17 18")
    _ear(canvas)
    canvas.fill("M24.5 17L25.5 19.6Q19 22 13 19Q19 19.6 24.5 17Z", CHESTNUT)
    inlaid(canvas, "M36 -18Q14 -30 0 -46Q-18 -50 -30 -34L-34 -6Z", livery.cloth)
    _feather(canvas, -4, -22, -20, -0.84)
    inlaid(canvas, "M38 -18Q0 -12 -36 -3L-37 -24Q0 -26 38 -18Z", livery.accent)
    gilded(canvas, ellipse(-8, -18, 4.6))


def _jack_of_hearts(canvas: Canvas, livery: Livery) -> None:
    profile(canvas, brows=CHESTNUT)
    pageboy = "M23 -22L21 -13Q8 -16 2 -10Q0 10 2 24Q-14 36 -32 26Q-36 0 -28 -24Z"
    _hair(canvas, BLONDE, pageboy, "M-5 -10Q-8 10 -5 24M-13 -10Q-16 10 -13 26M-21 -10Q-26 10 -22 25")
    _feather(canvas, 10, -34, -8, -1)
    inlaid(canvas, "M24 -24C44 -40 4 -48 -20 -40C-48 -32 -48 -14 -30 -14Z", livery.cloth)
    gilded(canvas, "M24 -26L24 -19Q-4 -20 -31 -9L-32 -16Q-4 -27 24 -26Z")
    inlaid(canvas, ellipse(8, -26, 5), livery.accent, BRASS, 2)


def _jack_of_diamonds(canvas: Canvas, livery: Livery) -> None:
    canvas.fill(ellipse(-25, 4, 4, 7.4) + ellipse(25, 4, 4, 7.4), SHADE)
    full_face(canvas)
    _hair(canvas, RAVEN, "M-23 6C-40 -46 40 -46 23 6L21 -12Q4 -12 -8 -22Q-14 -14 -21 -12Z")
    canvas.fill(both("M1 18.6Q6 18 11 21.4Q5 21.4 1 20.4Z"), RAVEN)
    _feather(canvas, 10, -36, -2, 0.84)
    with canvas.placed(-2, -26, turn=-11):
        inlaid(canvas, whole("M0 -25Q14 -25 24 -21L26 4Q14 0 0 0"), livery.cloth)
        canvas.stroke("M-25 0Q0 -7 25 0M-24 -17Q0 -24 24 -17", BRASS, 3)
        gilded(canvas, diamond(0, -12, 5, 6))


def _jack_of_clubs(canvas: Canvas, livery: Livery) -> None:
    _hair(canvas, BLONDE, whole("M24 -24Q36 -4 33 18Q28 28 14 25"), both("M27 -8Q31 8 27 21"))
    full_face(canvas, brows=CHESTNUT)
    _hair(canvas, BLONDE, "M-24 2L-27 -24L27 -24L24 2Q22 -12 14 -17Q0 -10 -12 -15Q-22 -12 -24 2Z")
    _feather(canvas, 10, -30, -12, 0.94)
    inlaid(canvas, "M-27 -18C-58 -20 -40 -46 -4 -47C24 -48 38 -38 27 -24Z", livery.cloth)
    canvas.stroke("M-18 -24Q-34 -28 -30 -39M-6 -26Q-16 -36 -10 -46M6 -26Q6 -38 12 -45", BRASS, 1.2)
    gilded(canvas, "M-28 -15L-28 -22Q0 -31 28 -27L28 -20Q0 -24 -28 -15Z")
    inlaid(canvas, ellipse(17, -27, 5), livery.accent, BRASS, 2)


HEADS: dict[str, Callable[[Canvas, Livery], None]] = {
    "Ks": _king_of_spades,
    "Kh": _king_of_hearts,
    "Kd": _king_of_diamonds,
    "Kc": _king_of_clubs,
    "Qs": _queen_of_spades,
    "Qh": _queen_of_hearts,
    "Qd": _queen_of_diamonds,
    "Qc": _queen_of_clubs,
    "Js": _jack_of_spades,
    "Jh": _jack_of_hearts,
    "Jd": _jack_of_diamonds,
    "Jc": _jack_of_clubs,
}
