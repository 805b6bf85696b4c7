"""An arm: where its joints must be to reach a point, and a sleeve cut to fit them. All in the figure's units."""

import math
from itertools import pairwise
from typing import NamedTuple, TypeAlias

import pygame

from game.ui.engine.easing import between, mix, span
from game.ui.engine.geometry import Box, Point
from game.ui.engine.heap import kept_in_room
from game.ui.kit.people.acting import Pose
from game.ui.kit.people.cast import CAST, Sleeve
from game.ui.kit.people.sheet import Frame, layers, moved

Curve: TypeAlias = tuple[Point, ...]
"""The four points of a cubic."""

UPPER_ARM, FOREARM, HAND = 62, 56, 27
"""The hand is measured to where its fingers hold things."""
LONGEST = 130
"""Less than the three together, so that the elbow is always bent."""
_NEAREST = 104
"""A hand that seems nearer than this to its shoulder is in front of it."""


class Arm(NamedTuple):
    outward: int
    """-1 for the arm on the left of the picture, 1 for the other."""
    pose: Pose
    shoulder: Point
    elbow: Point
    wrist: Point
    fingers: Point
    over_cloth: bool = False


def reaching(outward: int, pose: Pose, shoulder: Point, target: Point, hand_size: float, splay: float) -> Arm:
    """Solved in depth and then flattened, so that the elbow hangs down and out, and never flips over.

    `splay` is how much it is carried out, against 0.85 down.
    """
    flat = math.dist(shoulder, target)
    fingers = between(shoulder, target, LONGEST / flat) if flat > LONGEST else target
    line = (fingers[0] - shoulder[0], fingers[1] - shoulder[1], math.sqrt(max(0, _NEAREST**2 - flat**2)))
    length, lower = math.hypot(*line), FOREARM + HAND
    along = (UPPER_ARM**2 - lower**2 + length**2) / (2 * length)
    aside = math.sqrt(UPPER_ARM**2 - along**2)
    # An elbow that points away from us looks straight, so a long reach turns it to the side.
    hang = (splay * outward, 0.85, mix(-0.62, -0.2, span(flat, 88, 24)))
    overlap = sum(a * b for a, b in zip(hang, line, strict=True)) / length**2
    bend = [a - overlap * b for a, b in zip(hang, line, strict=True)]
    x, y = (shoulder[axis] + line[axis] * along / length + bend[axis] * aside / math.hypot(*bend) for axis in (0, 1))
    wrist = between(fingers, (x, y), min(0.8, HAND * hand_size / math.dist(fingers, (x, y))))
    return Arm(outward, pose, shoulder, (x, y), wrist, fingers)


def frame_of(arm: Arm, zoom: float) -> Frame:
    xs, ys = zip(arm.shoulder, arm.elbow, between(arm.wrist, arm.fingers, 1.1), strict=True)
    return Frame.holding(Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-28), zoom)


def paint_arm(name: str, arm: Arm, frame: Frame) -> pygame.Surface:
    character, sheet = CAST[name], layers(name)
    hand = _along(sheet[f"hand-{arm.pose}"], arm.wrist, arm.elbow, arm.wrist, arm.outward, character.hand_size)
    cuff = _along(sheet["cuff"], arm.wrist, arm.elbow, arm.wrist, arm.outward)
    band = _along(sheet["armband"], between(arm.shoulder, arm.elbow, 0.55), arm.shoulder, arm.elbow, arm.outward)
    upper, lower = _sleeve(arm, character.sleeve)
    return frame.paint(name, _shadow(arm) + upper + band + hand + lower + cuff)


paint_working_arm = kept_in_room(24)(paint_arm)
"""Not kept in the canvas's cache, out of which a moving arm would crowd everything else."""


def _along(layer: str, at: Point, start: Point, end: Point, outward: int, size: float = 1) -> str:
    """Layers are drawn hanging down, for the arm on the left of the picture."""
    angle = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])) - 90
    return moved(layer, *at, f"rotate({angle:.1f}) scale({-outward * size} {size})")


def _shadow(arm: Arm) -> str:
    """On the cloth, under a hand that is over it."""
    x, y = between(arm.wrist, arm.fingers, 0.7)
    if not arm.over_cloth or y < -20:
        return ""
    blot = "".join(f'<ellipse rx="{9 + grow}" ry="{13 + grow}" fill-opacity=".11"/>' for grow in (0, 2.5, 5))
    return _along(blot, (x + 3, y + 3), arm.elbow, arm.wrist, arm.outward)


def _sleeve(arm: Arm, sleeve: Sleeve) -> tuple[str, str]:
    """Above the elbow and below it. The armhole stays where the tailor put it, whatever the arm does."""
    top, middle, end = sleeve.radii
    (x, y), out = arm.shoulder, arm.outward
    upper, lower = _sideways(arm.shoulder, arm.elbow, out), _sideways(arm.elbow, arm.wrist, out)
    over = (
        (x - out * top * 0.3, y - top),
        _beside(arm.shoulder, (upper[0] * 0.7 + out * 0.1, upper[1] * 0.4 - 0.75), top),
        _beside(between(arm.shoulder, arm.elbow, 0.12), upper, top * 0.95),
        _beside(arm.elbow, upper, middle),
    )
    pit = x - out * top * 0.32, y + top * 1.5
    crook = _beside(arm.elbow, upper, -middle)
    under = (pit, between(pit, crook, 0.3), between(pit, crook, 0.7), crook)
    outer, inner = (
        tuple(
            _beside(between(arm.wrist, arm.elbow, share), lower, way * radius)
            for share, radius in ((0, end), (0.35, end * 1.08), (0.7, middle * 1.1), (1, middle))
        )
        for way in (1, -1)
    )
    line = f'stroke="{sleeve.line}" stroke-linecap="round" fill="none" stroke-width='
    joint = f'<circle cx="{arm.elbow[0]:.1f}" cy="{arm.elbow[1]:.1f}" r="{middle}"'
    seam = f"M{_pairs(over[0])}Q{_pairs((x - out * top * 0.1, y), pit)}"
    # Where the arm folds, the forearm's edge shows against the upper arm.
    fold = _curve(_shortened(outer)) + _curve(_shortened(inner))
    return (
        f'{joint} {line}"1.6"/><path d="{_curve(over)}{_curve(under)}{_curve(outer)}{_curve(inner)}" {line}"1.6"/>'
        f'{joint} fill="{sleeve.lit}"/>{_cloth(over, under, upper, sleeve)}<path d="{seam}" {line}".7"/>',
        f'<path d="{fold}" {line}"1.6"/>{_cloth(outer, inner, lower, sleeve)}'
        f'<path d="M{_pairs(outer[3], inner[3])}" stroke="{sleeve.lit}" stroke-width="1"/>',
    )


def _cloth(outer: Curve, inner: Curve, sideways: Point, sleeve: Sleeve) -> str:
    """The cloth between two edges, with a stroke of shade down whichever is turned from the lamp."""
    away = 0.6 * sideways[0] + 0.8 * sideways[1]
    cloth = f'<path d="{_between(outer, inner)}" fill="{sleeve.lit}"/>'
    for edge, other, depth in ((outer, inner, 0.12 + 0.42 * away), (inner, outer, 0.12 - 0.42 * away)):
        if depth > 0:
            shore = tuple(
                between(a, b, depth * wide) for a, b, wide in zip(edge, other, (0.8, 1.2, 1.3, 0.1), strict=True)
            )
            cloth += f'<path d="{_between(edge, shore)}" fill="{sleeve.shade}"/>'
    return cloth


def _shortened(curve: Curve) -> Curve:
    """Its first four fifths."""
    starts = []
    while curve:
        starts.append(curve[0])
        curve = tuple(between(a, b, 0.8) for a, b in pairwise(curve))
    return tuple(starts)


def _sideways(start: Point, end: Point, outward: int) -> Point:
    """One unit square to a limb: away from the body, when the limb hangs."""
    length = max(1, math.dist(start, end))
    return outward * (end[1] - start[1]) / length, outward * (start[0] - end[0]) / length


def _beside(point: Point, direction: Point, distance: float) -> Point:
    return point[0] + direction[0] * distance, point[1] + direction[1] * distance


def _pairs(*points: Point) -> str:
    return " ".join(f"{x:.1f} {y:.1f}" for x, y in points)


def _curve(curve: Curve) -> str:
    return f"M{_pairs(curve[0])}C{_pairs(*curve[1:])}"


def _between(first: Curve, second: Curve) -> str:
    return f"{_curve(first)}L{_pairs(second[3])}C{_pairs(*second[2::-1])}Z"
