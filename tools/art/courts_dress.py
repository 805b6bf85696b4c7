"""The courts' colours and clothes. The origin is the card's centre, where the two halves of a figure meet."""

from dataclasses import dataclass

from tools.art.canvas import Canvas, alpha
from tools.art.courts_faces import FEATURE, SHADE, SKIN, WHITE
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
    inlaid(canvas, whole("M0 -56L30 -56L60 -39Q98 -40 102 0"), livery.cloth)
    canvas.stroke(both("M62 -38Q68 -22 64 0M72 -37Q80 -22 77 0M83 -33Q91 -20 90 0"), BRASS, 2.2)
    canvas.fill(whole("M34 -56L26 0"), livery.accent)
    canvas.stroke("".join(line((-34, y - 16), (0, y), (34, y - 16)) for y in (-32, -23, -14, -5)), BRASS, 2.4)
    inlaid(canvas, both("M22 -64L47 -59L58 -38L51 -34L54 -20L48 -17L48 0L22 0Q34 -30 22 -64Z"), IVORY, GILT)
    tails = ((42, -49), (37, -35), (46, -26), (37, -14))
    canvas.fill(
        both("".join(f"M{x} {y - 4}L{x + 2.6} {y + 5}L{x} {y + 3.4}L{x - 2.6} {y + 5}Z" for x, y in tails)), INK
    )


def gown(canvas: Canvas, livery: Livery) -> None:
    """A queen's bare shoulders, pearls and wrap."""
    canvas.fill(whole("M0 -50L11 -52Q20 -44 42 -40Q58 -37 60 -16L60 0"), SKIN)
    canvas.fill("M44 -39.6Q58 -37 60 -16L60 0L52 0Q58 -26 44 -39.6Z", SHADE)
    inlaid(canvas, whole("M0 -10Q16 -28 37 -23L46 0"), livery.accent)
    canvas.stroke(both("M6 0L16 -19M14 0L27 -22M24 0L37 -21"), BRASS, 1.3)
    inlaid(canvas, both("M50 -38Q88 -40 100 0L32 0Q48 -14 50 -38Z"), livery.cloth)
    canvas.stroke(both("M60 -37.5Q60 -16 46 0M70 -35Q72 -16 60 0M80 -30Q83 -14 74 0M90 -20Q91 -9 88 0"), BRASS, 1.5)
    pearls(canvas, 14, -47, 9, 8)
    pearls(canvas, 23, -43, 18, 13)


def doublet(canvas: Canvas, livery: Livery) -> None:
    """A jack's harlequin jacket, slashed sleeves and pointed collar."""
    inlaid(canvas, both("M44 -40C72 -42 94 -32 94 0L44 0Z"), livery.cloth)
    canvas.fill(both("M58 -39Q70 -24 64 0L57 0Q62 -24 58 -39ZM72 -35Q85 -22 81 0L74 0Q78 -22 72 -35Z"), BRASS)
    inlaid(canvas, whole("M0 -50L16 -52L52 -42L48 0"), livery.accent)
    lozenges = "".join(diamond(x, y, 9, 10) for x in (-36, -18, 0, 18, 36) for y in (-30, -10))
    canvas.fill(lozenges, alpha(IVORY, 0.92))
    canvas.stroke(both("M52 -42L48 0"), BRASS, 4)
    inlaid(canvas, both("M0 -43L15 -57L34 -47L19 -28Z"), WHITE, INK, 1.1)
    gilded(canvas, diamond(0, -40, 5, 7))


def hand(canvas: Canvas, livery: Livery, *, lady: bool) -> None:
    """Closed round an upright stem at the origin, on a forearm that rises from the belt."""
    with canvas.placed(0, 0, 0.86 if lady else 1):
        inlaid(canvas, "M-22 4L-8 13L-16 38L-46 38Z", livery.cloth)
        back = "M-19 8Q-18 -3 -11 -9Q-6 -15 1 -15Q4 -13 0 -10.5L6 -10Q10 -8.5 7.5 -5.5Q10 -3 7 -1Q9 2 5.5 3.4"
        inlaid(canvas, back + "Q6.5 7.5 2 7.5Q-6 7 -10 14Z", SKIN, FEATURE, 0.8)
        canvas.stroke("M0 -10.5L-6 -8M7.5 -5.5L-3 -5M7 -1L-3 -0.8M5.5 3.4L-2 3.2", FEATURE, 0.7, rounded=True)
        gilded(canvas, "M-22 3L-6 13L-9 19L-26 9Z")
