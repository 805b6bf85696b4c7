"""What each court holds. The origin is in the hand, and there is room for 120 above it and 22 to each side."""

from collections.abc import Callable

from tools.art.canvas import Canvas
from tools.art.courts_dress import Livery, gilded, inlaid
from tools.art.courts_faces import WHITE
from tools.art.deck_stock import GILT, both, suit, whole
from tools.art.materials import BRASS, IVORY
from tools.art.paths import arc, diamond, ellipse, rect

STEEL, STEEL_SHADE, LEAF = "#EEF1F2", "#A3AEB8", "#5C9C6C"


def _staff(canvas: Canvas, length: float) -> None:
    gilded(canvas, rect(-2.4, -length, 4.8, length + 16))


def _stem(canvas: Canvas, length: float) -> None:
    canvas.stroke(f"M0 16V{-length}", BRASS, 2.4)
    inlaid(canvas, "M0 -22Q17 -28 18 -48Q2 -42 0 -22ZM0 -38Q-17 -44 -18 -64Q-2 -58 0 -38Z", LEAF)


def _sword(canvas: Canvas, livery: Livery) -> None:
    canvas.fill(whole("M0 -124L7 -108L6 -18"), STEEL)
    canvas.fill("M0 -124L7 -108L6 -18L0 -18Z", STEEL_SHADE)
    _staff(canvas, 16)
    gilded(canvas, whole("M0 -30L7 -22L14 -22L19 -28L19 -15L0 -13") + ellipse(0, 15, 5))
    canvas.fill(diamond(0, -20, 3, 4), livery.accent)


def _sceptre(canvas: Canvas, livery: Livery) -> None:
    _staff(canvas, 80)
    gilded(canvas, whole("M0 -124L5 -110L17 -112L20 -96L9 -78L4 -68L7 -62L2 -54"))
    suit(canvas, "h", 0, -96, 23, livery.ground)


def _axe(canvas: Canvas, livery: Livery) -> None:
    inlaid(canvas, both("M2 -98Q10 -99 14 -110Q28 -90 14 -70Q10 -81 2 -82Z"), STEEL, STEEL_SHADE)
    canvas.stroke(both("M13 -101Q19 -90 13 -79"), STEEL_SHADE, 1.4)
    _staff(canvas, 108)
    gilded(canvas, diamond(0, -114, 5, 10))
    inlaid(canvas, diamond(0, -90, 6, 9), livery.accent, BRASS, 2)


def _mace(canvas: Canvas, livery: Livery) -> None:
    _staff(canvas, 80)
    gilded(canvas, whole("M11 -80L11 -72L7 -72L7 -65L4 -65L4 -56") + diamond(0, -116, 4, 8))
    gilded(canvas, ellipse(0, -94, 17))
    suit(canvas, "c", 0, -95, 22, livery.ground)


def _lily(canvas: Canvas, livery: Livery) -> None:
    _stem(canvas, 76)
    inlaid(canvas, whole("M0 -120Q17 -100 0 -74"), WHITE, GILT, 1)
    inlaid(canvas, both("M0 -70C0 -98 14 -110 21 -94C10 -96 12 -78 0 -70Z"), IVORY, GILT, 1)
    gilded(canvas, diamond(0, -72, 5, 7))


def _rose(canvas: Canvas, livery: Livery) -> None:
    _stem(canvas, 80)
    inlaid(canvas, ellipse(0, -94, 18), "#F7D2C4")
    petals = "M-17 -98Q-4 -114 12 -106M5 -108Q20 -96 10 -80M13 -90Q0 -74 -15 -85M-6 -83Q-16 -94 -9 -105"
    canvas.stroke(petals + "M-10 -98Q2 -106 10 -98M6 -100Q6 -88 -8 -88" + arc(-1, -95, 3.4, 0, 290), livery.ground, 1.3)


def _mirror(canvas: Canvas, livery: Livery) -> None:
    _staff(canvas, 60)
    gilded(canvas, whole("M0 -122L6 -112L13 -110L20 -96L20 -78L12 -64L5 -58L2 -44"))
    inlaid(canvas, ellipse(0, -87, 14, 20), "#BCD6E0", livery.ground)
    canvas.stroke("M-8 -86L4 -100M-6 -77L8 -94", WHITE, 2)


def _fan(canvas: Canvas, livery: Livery) -> None:
    _staff(canvas, 56)
    for angle in (-18, 18, -9, 9, 0):
        with canvas.placed(0, -48, turn=angle):
            inlaid(canvas, whole(f"M0 {abs(angle) - 70}C13 {abs(angle) - 66} 6 -24 1 0"), IVORY, GILT, 1)
            canvas.fill(ellipse(0, abs(angle) - 58, 2.6, 4.4), livery.accent)
    gilded(canvas, diamond(0, -50, 6, 9))


def _pike(canvas: Canvas, livery: Livery) -> None:
    _staff(canvas, 90)
    inlaid(canvas, whole("M0 -78L6 -72L9 -54"), livery.cloth)
    canvas.fill(whole("M0 -125C4 -110 14 -102 14 -94Q12 -84 3 -88L6 -79"), STEEL)
    canvas.fill("M0 -125C4 -110 14 -102 14 -94Q12 -84 3 -88L6 -79L0 -79Z", STEEL_SHADE)


def _arrow(canvas: Canvas, livery: Livery) -> None:
    inlaid(canvas, both("M2 -48L12 -38L12 -16L2 -26Z"), IVORY, GILT, 1)
    canvas.stroke(both("M2 -41L12 -31M2 -34L12 -24"), livery.accent, 2)
    _staff(canvas, 100)
    gilded(canvas, whole("M0 -124C4 -112 15 -106 15 -97C15 -86 2 -86 0 -96"))


def _trumpet(canvas: Canvas, livery: Livery) -> None:
    inlaid(canvas, "M0 -84L22 -84L22 -40L11 -48L0 -40Z", livery.cloth)
    suit(canvas, "d", 12, -67, 18, IVORY)
    gilded(canvas, whole("M16 -116Q3 -106 2.4 -76L2.4 14L5 18"))
    inlaid(canvas, ellipse(0, -116, 16, 4), "#7A5620")


def _key(canvas: Canvas, livery: Livery) -> None:
    gilded(canvas, "M0 -48L16 -48L16 -42L10 -42L10 -36L16 -36L16 -29L0 -29Z")
    _staff(canvas, 86)
    bow = ellipse(0, -108, 8) + ellipse(-9, -93, 8) + ellipse(9, -93, 8)
    inlaid(canvas, bow, livery.accent, BRASS, 4)
    gilded(canvas, rect(-6, -78, 12, 4) + rect(-5, -71, 10, 3))


EMBLEMS: dict[str, Callable[[Canvas, Livery], None]] = {
    "Ks": _sword,
    "Kh": _sceptre,
    "Kd": _axe,
    "Kc": _mace,
    "Qs": _lily,
    "Qh": _rose,
    "Qd": _mirror,
    "Qc": _fan,
    "Js": _pike,
    "Jh": _arrow,
    "Jd": _trumpet,
    "Jc": _key,
}
