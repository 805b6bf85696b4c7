"""Flat deco motifs: suits, fans and wallpaper."""

from tools.art.canvas import Canvas
from tools.art.paths import arc, ellipse, pairs, polar, polygon, wedge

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
    """Fish-scale wallpaper that fills its rectangle. Crescents are cheaper to rasterise than stroked arcs."""
    path = ""
    for row in range(rows):
        y = top + radius * (row + 1)
        for column in range(columns + row % 2):
            x = left + radius * (2 * column + 1 - row % 2)
            sides = [side for side in (-1, 1) if left < x + side < left + 2 * radius * columns]
            for side in sides:
                foot, crown, reach = (x + side * radius, y), y - radius, x + side * radius * 0.92
                path += f"M{pairs(foot)}Q{pairs((reach, crown + radius * 0.08), (x, crown))}v1.8"
                path += f"Q{pairs((reach - side, crown + radius * 0.08 + 1), foot)}Z"
                path += polygon(
                    (x, y + radius * 0.5), *(polar(x, y + radius * 0.5, radius * 1.05, side * a - 90) for a in (20, 25))
                )
                path += polygon((x, y + radius * 0.5), (x, y - radius * 0.68), (x + side, y - radius * 0.6))
    return path
