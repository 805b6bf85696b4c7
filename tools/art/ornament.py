"""Flat deco motifs: suits, fans and wallpaper."""

from tools.art.canvas import Canvas
from tools.art.paths import arc, ellipse, polar, spokes, wedge

# Each suit is about 20 units square, centred on the origin.
SPADE = "M0-11C3-6 10-3 10 3C10 8 3 9 1 4Q1 9 4 11H-4Q-1 9-1 4C-3 9-10 8-10 3C-10-3-3-6 0-11Z"
HEART = "M0 10C-3 5-10 1-10-4C-10-11-2-11 0-5C2-11 10-11 10-4C10 1 3 5 0 10Z"
DIAMOND = "M0-11Q3-5 8 0Q3 5 0 11Q-3 5-8 0Q-3-5 0-11Z"
CLUB = ellipse(0, -5.5, 5) + ellipse(-5.5, 2.5, 5) + ellipse(5.5, 2.5, 5) + "M-1-2H1Q1 9 4 11H-4Q-1 9-1-2Z"


def suit(canvas: Canvas, shape: str, x: float, y: float, scale: float, paint: str) -> None:
    with canvas.placed(x, y, scale):
        canvas.fill(shape, paint)


def fan(x: float, y: float, radius: float, blades: int = 7) -> str:
    """An upright half-sun of long and short blades."""
    span = 180 / blades
    starts = [180 + span * index for index in range(blades)]
    rays = "".join(
        wedge(x, y, radius * 0.3, radius * (0.82 if index % 2 else 1), start + span * 0.14, start + span * 0.86)
        for index, start in enumerate(starts)
    )
    return rays + arc(x, y, radius * 0.22, 180, 360) + "Z"


def scallops(left: float, top: float, columns: int, rows: int, radius: float) -> str:
    """Fish-scale wallpaper, to be stroked."""
    path = ""
    for row in range(rows):
        for column in range(columns - row % 2):
            x, y = left + radius * (2 * column + 1 + row % 2), top + radius * (row + 1)
            path += arc(x, y, radius, 180, 360) + spokes(x, y + radius * 0.35, radius * 0.35, radius * 0.4 + 9, 1)
            for angle in (-115, -65):
                (x1, y1), (x2, y2) = (polar(x, y + radius * 0.6, radius * reach, angle) for reach in (0.6, 1.25))
                path += f"M{x1:.1f} {y1:.1f}L{x2:.1f} {y2:.1f}"
    return path
