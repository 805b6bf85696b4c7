"""Path data for plain shapes. Paths join by concatenation; angles are degrees clockwise from the right."""

import math
from typing import TypeAlias

from tools.art.canvas import number

Point: TypeAlias = tuple[float, float]


def pairs(*points: Point) -> str:
    return " ".join(f"{number(x)} {number(y)}" for x, y in points)


def line(*points: Point) -> str:
    return f"M{pairs(points[0])}L{pairs(*points[1:])}"


def polygon(*points: Point) -> str:
    return line(*points) + "Z"


def symmetric(axis: float, *half: Point) -> str:
    """A polygon from its right half, given as (distance from the axis, y)."""
    return polygon(*[(axis + x, y) for x, y in half], *[(axis - x, y) for x, y in reversed(half)])


def curve(start: Point, control: Point, end: Point) -> str:
    return f"M{pairs(start)}Q{pairs(control, end)}"


def along(start: Point, control: Point, end: Point, share: float) -> Point:
    """The point `share` of the way along `curve`."""
    a, b, c = (1 - share) ** 2, 2 * share * (1 - share), share**2
    return a * start[0] + b * control[0] + c * end[0], a * start[1] + b * control[1] + c * end[1]


def rect(x: float, y: float, width: float, height: float) -> str:
    return f"M{pairs((x, y))}h{number(width)}v{number(height)}h{number(-width)}Z"


def rounded_rect(x: float, y: float, width: float, height: float, radius: float) -> str:
    right, bottom = x + width, y + height
    return (
        f"M{pairs((x + radius, y))}H{number(right - radius)}Q{pairs((right, y), (right, y + radius))}"
        f"V{number(bottom - radius)}Q{pairs((right, bottom), (right - radius, bottom))}"
        f"H{number(x + radius)}Q{pairs((x, bottom), (x, bottom - radius))}"
        f"V{number(y + radius)}Q{pairs((x, y), (x + radius, y))}Z"
    )


def stepped(x: float, y: float, width: float, height: float, step: float) -> str:
    """A rectangle whose top corners climb in two steps."""
    half = width / 2
    corner = [(half - 2 * step, y), (half - 2 * step, y + step), (half - step, y + step), (half - step, y + 2 * step)]
    return symmetric(x + half, *corner, (half, y + 2 * step), (half, y + height))


def arch(x: float, top: float, radius: float, bottom: float) -> str:
    spring = top + radius
    return (
        f"M{pairs((x - radius, bottom))}V{number(spring)}"
        f"A{pairs((radius, radius))} 0 0 1 {pairs((x + radius, spring))}V{number(bottom)}Z"
    )


def ellipse(x: float, y: float, rx: float, ry: float = 0) -> str:
    half_turn = f"A{pairs((rx, ry or rx))} 0 0 1 "
    left, right = pairs((round(x, 1) - round(rx, 1), y)), pairs((round(x, 1) + round(rx, 1), y))
    return f"M{left}{half_turn}{right}{half_turn}{left}Z"


def polar(x: float, y: float, radius: float, angle: float, squash: float = 1) -> Point:
    return x + radius * math.cos(math.radians(angle)), y + radius * squash * math.sin(math.radians(angle))


def arc(x: float, y: float, radius: float, start: float, end: float, squash: float = 1) -> str:
    first, last = polar(x, y, radius, start, squash), polar(x, y, radius, end, squash)
    return f"M{pairs(first)}A{pairs((radius, radius * squash))} 0 {int(end - start > 180)} 1 {pairs(last)}"


def wedge(x: float, y: float, inner: float, outer: float, start: float, end: float) -> str:
    corners = ((inner, start), (outer, start), (outer, end), (inner, end))
    return polygon(*(polar(x, y, radius, angle) for radius, angle in corners))


def spokes(x: float, y: float, inner: float, outer: float, count: int) -> str:
    """The ribs of an upright half-circle fan."""
    angles = (180 + 180 * (index + 1) / (count + 1) for index in range(count))
    return "".join(line(polar(x, y, inner, angle), polar(x, y, outer, angle)) for angle in angles)


def drum(x: float, y: float, rx: float, ry: float, height: float) -> str:
    """The visible side of a cylinder whose top is the given ellipse."""
    radii = pairs((rx, ry))
    return (
        f"M{pairs((x - rx, y))}A{radii} 0 0 0 {pairs((x + rx, y))}v{number(height)}"
        f"A{radii} 0 0 1 {pairs((x - rx, y + height))}Z"
    )


def diamond(x: float, y: float, rx: float, ry: float) -> str:
    return polygon((x, y - ry), (x + rx, y), (x, y + ry), (x - rx, y))
