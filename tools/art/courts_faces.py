"""The courts' faces, full and in profile. The origin is level with the eyes; the chin is 37 below it."""

from tools.art.canvas import Canvas
from tools.art.deck_stock import INK, both, whole
from tools.art.paths import ellipse

SKIN = "#FBE6C8"
SHADE = "#E4B890"
FEATURE = "#8A4E36"
ROUGE = "#C0182A"
PALE_LIP = "#BC6A58"
EYE_SHADOW = "#B98C94"
WHITE = "#FFFDF6"


def _blush(canvas: Canvas, x: float, y: float) -> None:
    canvas.fill(ellipse(x, y, 8), canvas.radial(x, y, 8, 8, "#EA7C7080", "#EA7C7000"))


def full_face(canvas: Canvas, *, lady: bool = False, brows: str = INK) -> None:
    neck = "M9 20C9 42 9 50 18 56L0 66" if lady else "M13 20L14 56L0 66"
    canvas.fill(whole(neck), SKIN)
    canvas.fill("M-9 28L9 28L9.6 48Q-2 45 -9 34Z" if lady else "M-13 26L13 26L13.8 50Q-3 48 -13 35Z", SHADE)
    jaw = "C24 8 22 17 15 26C10 32 5 36 0 36" if lady else "C24 8 24 17 19 25C13 32 8 37 0 37"
    canvas.fill(whole("M0 -34C14 -34 24 -24 24 -6" + jaw), SKIN)
    canvas.fill("M16 -28Q24 -20 24 -6" + jaw + "C12 28 22 12 16 -28Z", SHADE)
    canvas.fill("M7 -8Q2 -5 2.4 3L4.6 14L0 16.5L6 15.5Q4.5 6 5 1Z", SHADE)
    canvas.stroke("M-4 14.6Q0 17.6 4 14.6", FEATURE, 1, rounded=True)
    if lady:
        _blush(canvas, -14, 13)
        _blush(canvas, 14, 13)
        canvas.fill(both("M5 0.5Q8 -6.5 14 -6Q19 -5 20.5 -2L12 1Z"), EYE_SHADOW)
        canvas.stroke(both("M4.5 -7.5Q13 -14 21 -7"), brows, 1.1, rounded=True)
    else:
        canvas.fill(both("M4 -7.5Q13 -13 22 -6.5Q13 -9 4.5 -4.8Z"), brows)
    canvas.fill(both("M5.5 1Q11 -4 18.5 -0.6Q12 5 5.5 1Z"), WHITE)
    canvas.fill(ellipse(-11.2, 0, 2.7) + ellipse(12.2, 0, 2.7), "#2A2430")
    lash = "M5 1.4Q9 -4.4 17 -2.2L22 -3Q19 0.8 16 -0.4Q10 -2.2 5 1.4Z"
    canvas.fill(both(lash if lady else "M5 1.4Q10 -6 20 0Q11 -3 5 1.4Z"), INK)
    canvas.stroke(both("M7 2.2Q12 4.4 17.5 0.8"), FEATURE, 0.6)
    if lady:
        canvas.fill(whole("M0 21.4Q2.4 19 4 21Q5.5 23 7.6 23.4Q4.6 28.4 0 28.2"), ROUGE)
    else:
        canvas.fill(whole("M0 22.4Q3 21 8 23.4Q4.6 27.4 0 27.2"), PALE_LIP)
    canvas.stroke("M-7 23.4Q0 25 7 23.4", "#6E1A1C", 0.8, rounded=True)


def profile(canvas: Canvas, *, lady: bool = False, brows: str = INK) -> None:
    """Looking to the right."""
    nose = "C23 -3 23 -2 24 1L29.5 12" if lady else "L22.6 -3L31.5 12"
    mouth = "Q30 15 24.5 16L24.4 18.5L26 21.4L23.4 23.6L25 26Q22.4 28 22.6 30C24 36 20 38.5 15 38"
    neck = "Q10 37 7 37C5 46 6 52 16 57L0 66L-19 56C-10 48 -10 34 -15 20"
    if not lady:
        neck = "L11 38L13 56L0 66L-16 56L-17 20"
    canvas.fill(f"M14 -32C21 -26 23 -16 23 -7{nose}{mouth}{neck}C-32 5 -30 -36 0 -36Z", SKIN)
    canvas.fill("M-7 18Q-2 33 12 37.6L7 37.6L6.2 45Q-6 37 -7 18Z", SHADE)
    canvas.stroke("M25 13.4Q21.5 12 21.6 15", FEATURE, 0.9, rounded=True)
    if lady:
        _blush(canvas, 9, 13)
        canvas.fill("M5 -2Q12 -8 19 -4L19 0Z", EYE_SHADOW)
        canvas.stroke("M4 -7Q13 -13.5 21 -8.5", brows, 1.1, rounded=True)
    else:
        canvas.fill("M5 -6.5Q13 -12 22.6 -8.6L22 -5.6Q13 -8.6 5 -6.5Z", brows)
    canvas.fill("M8 0Q13 -3 18.6 -1.6L17.6 3Q12 3 8 0Z", WHITE)
    canvas.fill(ellipse(16, 0.3, 2, 2.7), "#2A2430")
    canvas.fill("M4.5 -0.6Q12 -4.4 18 -2.8L21 -3.4Q20 -0.6 17 -1.2Q11 -1.6 8 0.6Z", INK)
    canvas.stroke("M9 0.8Q13 3.4 17.6 3.2", FEATURE, 0.6)
    lips = "M24.6 19.4L26.2 21.4L23.8 23.6L25.3 26Q23 29.4 17 23.2Q21 22 24.6 19.4Z"
    canvas.fill(lips if lady else "M25 20.6L26 21.4L23.6 23.6L25 26Q22 27 17 23.4Z", ROUGE if lady else PALE_LIP)
    canvas.stroke("M16.6 23L23.6 23.7", "#6E1A1C", 0.8, rounded=True)
