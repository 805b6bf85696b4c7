"""The courts' colours and clothes. The origin is the card's centre, where the two halves of a figure meet."""

from dataclasses import dataclass

from tools.art.canvas import Canvas, alpha
from tools.art.courts_faces import SHADE, SKIN, WHITE
from tools.art.deck_stock import GILT, INK, both, whole
from tools.art.materials import BRASS, BRASS_LIT, IVORY
from tools.art.paths import along, diamond, ellipse, line


@dataclass(frozen=True)
class Livery:
    ground: str
    glow: str
    cloth: str
    accent: str


def gold(canvas: Canvas) -> str:
    return canvas.across(-60, 70, BRASS, BRASS_LIT, "#E6C470", BRASS, GILT)


def inlaid(canvas: Canvas, path: str, paint: str, edge: str = BRASS, width: float = 1.3) -> None:
    """A shape set in a wire, like enamel, which parts it from whatever is behind."""
    canvas.fill(path, paint)
    canvas.stroke(path, edge, width, rounded=True)


def gilded(canvas: Canvas, path: str) -> None:
    inlaid(canvas, path, gold(canvas), "#5C3E14", 0.9)


def pearls(canvas: Canvas, half_span: float, top: float, sag: float, count: int, radius: float = 2.3) -> None:
    string = ((-half_span, top), (0, top + 2 * sag), (half_span, top))
    beads = "".join(ellipse(*along(*string, bead / (count - 1)), radius) for bead in range(count))
    inlaid(canvas, beads, WHITE, "#8A6C48", 0.6)


def robe(canvas: Canvas, livery: Livery) -> None:
    """A king's square shoulders, ermine and chain."""
    inlaid(canvas, whole("M0 -56L30 -58L84 -46Q102 -40 104 0"), livery.cloth)
    canvas.stroke(both("M70 -48Q78 -30 78 0M80 -46Q88 -30 87 0M89 -42Q96 -26 96 0"), BRASS, 2.2)
    canvas.fill(whole("M34 -56L26 0"), livery.accent)
    canvas.stroke("".join(line((-34, y - 16), (0, y), (34, y - 16)) for y in (-32, -23, -14, -5)), BRASS, 2.4)
    inlaid(canvas, both("M22 -62L66 -53L62 -32L54 -30L48 0L22 0Q34 -30 22 -62Z"), IVORY, GILT)
    tails = ((38, -50), (55, -45), (45, -34), (37, -17))
    canvas.fill(
        both("".join(f"M{x} {y - 4}L{x + 2.6} {y + 5}L{x} {y + 3.4}L{x - 2.6} {y + 5}Z" for x, y in tails)), INK
    )


def gown(canvas: Canvas, livery: Livery) -> None:
    """A queen's bare shoulders, pearls and wrap."""
    canvas.fill(whole("M0 -50L11 -52Q20 -44 42 -40Q58 -37 60 -16L60 0"), SKIN)
    canvas.fill("M44 -39.6Q58 -37 60 -16L60 0L52 0Q58 -26 44 -39.6Z", SHADE)
    inlaid(canvas, whole("M0 -10Q16 -28 37 -23L46 0"), livery.accent)
    canvas.stroke(both("M6 0L16 -19M14 0L27 -22M24 0L37 -21"), BRASS, 1.3)
    inlaid(canvas, both("M50 -40Q92 -44 102 0L32 0Q48 -14 50 -40Z"), livery.cloth)
    canvas.stroke(both("M60 -40Q60 -16 46 0M70 -38Q72 -16 60 0M80 -34Q84 -16 74 0M90 -25Q92 -10 88 0"), BRASS, 1.5)
    pearls(canvas, 14, -47, 9, 8)
    pearls(canvas, 23, -43, 18, 13)


def doublet(canvas: Canvas, livery: Livery) -> None:
    """A jack's harlequin jacket, slashed sleeves and pointed collar."""
    inlaid(canvas, both("M44 -42C72 -52 94 -36 94 0L44 0Z"), livery.cloth)
    canvas.fill(both("M58 -43Q70 -24 64 0L57 0Q62 -24 58 -43ZM72 -41Q86 -24 81 0L74 0Q78 -24 72 -41Z"), BRASS)
    inlaid(canvas, whole("M0 -50L16 -52L52 -42L48 0"), livery.accent)
    lozenges = "".join(diamond(x, y, 9, 10) for x in (-36, -18, 0, 18, 36) for y in (-30, -10))
    canvas.fill(lozenges, alpha(IVORY, 0.92))
    canvas.stroke(both("M52 -42L48 0"), BRASS, 4)
    inlaid(canvas, both("M0 -43L15 -57L34 -47L19 -28Z"), WHITE, INK, 1.1)
    gilded(canvas, diamond(0, -40, 5, 7))


def hand(canvas: Canvas, livery: Livery) -> None:
    """Closed round an upright stem at the origin."""
    gilded(canvas, "M-9 7L-22 -3L-32 16L-16 24Z")
    canvas.stroke("M-25 3L-12 14", livery.accent, 2.4)
    back = "M-19 0Q-15 -11 -6 -12L5 -12Q9 -11 8.5 -7Q10 -4 8.5 -2Q10 1 8 3Q9 8 4 8L-10 8Z"
    inlaid(canvas, back, SKIN, "#8A4E36", 0.8)
    canvas.stroke("M8 -7L-2 -7M8 -2L-2 -2M7.5 3L-1 3", "#8A4E36", 0.7)
