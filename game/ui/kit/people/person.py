"""A person on the stage. What is drawn depends on nothing but the arguments."""

import math
from typing import NamedTuple, get_args

import pygame

from game.ui.engine.easing import between, span
from game.ui.engine.geometry import Box, Point
from game.ui.engine.heap import kept_in_room
from game.ui.kit.canvas import Canvas
from game.ui.kit.people.acting import Acting, Face, Hand, Mood, breath, face_of
from game.ui.kit.people.arm import Arm, frame_of, paint_arm, paint_working_arm, reaching
from game.ui.kit.people.cast import CAST, EYE_LEVEL, LEGS, NECK, STATURE
from game.ui.kit.people.head import HEAD, paint_head, paint_portrait
from game.ui.kit.people.rake import TOOLS, draw_tool
from game.ui.kit.people.sheet import Frame, layers, moved

_TABLE_EDGE = -28
"""A table hides the waist, which leaves more of the height for the face."""
_TORSO = Box(-84, -142, 168, 198)
_SHADED = 16
"""How far up the body the table's shade reaches."""
_LOWER_HALF = Box(-84, -4, 168, LEGS + 44)
_SHOULDER_LEVEL = 100
_HIPS = 44
"""Below the waist: what someone at a table bends from."""
_MOST_LEAN, _MOST_STOOP = 13, 16
"""Degrees to the side, and how far the shoulders drop."""
_RISES = (0, 0.6, 1.2, 1.8)
"""The steps by which a breath lifts the shoulders."""
_ON_THE_TABLE, _AT_THE_LAPELS = (16, -8), (33, -56)
"""Where the fingers rest."""
_RAKE_GRIP = 92


class _Bearing(NamedTuple):
    """How the upper body is carried, in the figure's own units."""

    lean: int = 0
    """Degrees, clockwise about `pivot`."""
    rise: float = 0
    pivot: float = 0

    def carry(self, point: Point) -> Point:
        """Where a point of the upright body has gone."""
        x, y = point[0], point[1] * (1 + self.rise / _SHOULDER_LEVEL) - self.pivot
        cos, sin = math.cos(math.radians(self.lean)), math.sin(math.radians(self.lean))
        return x * cos - y * sin, x * sin + y * cos + self.pivot

    @property
    def transform(self) -> str:
        """The same, in SVG."""
        return f"rotate({self.lean} 0 {self.pivot}) scale(1 {1 + self.rise / _SHOULDER_LEVEL})"

    @property
    def reaching(self) -> bool:
        return self.lean != 0 or self.rise < 0


class _Stance(NamedTuple):
    waist: Point
    size: float
    bearing: _Bearing

    def to_stage(self, point: Point) -> Point:
        return self.waist[0] + point[0] * self.size, self.waist[1] + point[1] * self.size

    def from_stage(self, point: Point) -> Point:
        return (point[0] - self.waist[0]) / self.size, (point[1] - self.waist[1]) / self.size


class Person:
    """One of `CAST`, behind a table: `foot` is the middle of the body, on the table's far edge.

    Draw them after the table, on which their hands lie. Ernest can also be `standing`, at full length: `foot` is then
    on the floor. Either way `height` runs from there to the top of the head.
    """

    def __init__(self, name: str, *, standing: bool = False) -> None:
        self.slope = 0.0
        """How far the table's edge falls for each unit to the right, where they sit at a curve of it."""
        if name not in CAST:
            raise ValueError(f"nobody is called {name!r}: the cast is {', '.join(CAST)}")
        if standing and "legs" not in layers(name):
            raise ValueError(f"{CAST[name].title} is drawn only from the waist up")
        self.name, self._character, self._standing = name, CAST[name], standing
        self.title = self._character.title

    def draw(self, canvas: Canvas, foot: Point, height: float, acting: Acting) -> None:
        self.draw_body(canvas, foot, height, acting)
        self.draw_arms(canvas, foot, height, acting)

    def draw_body(self, canvas: Canvas, foot: Point, height: float, acting: Acting) -> None:
        """All but the arms, for a table that has things to put between the two."""
        stance = self._stance(foot, height, acting)
        zoom = stance.size * canvas.scale
        if self._standing:
            frame = Frame.holding(_LOWER_HALF, zoom)
            frame.place(canvas, canvas.sprite(_paint_legs, self.name, frame), stance.waist)
        frame, torso = self._torso(canvas, stance)
        frame.place(canvas, torso, stance.waist if self._standing else foot)
        toward = None
        if acting.look is not None:
            x, y = stance.from_stage(acting.look)
            toward = x, y - EYE_LEVEL
        frame, face = Frame.holding(HEAD, zoom), face_of(acting, toward, self._character.tempo)
        x, y = stance.bearing.carry((0, EYE_LEVEL + NECK))
        eyes = stance.to_stage((x + stance.bearing.lean / 4, y - NECK))
        frame.place(canvas, canvas.sprite_soon((self.name, frame), paint_head, self.name, face, frame), eyes)

    def draw_arms(self, canvas: Canvas, foot: Point, height: float, acting: Acting) -> None:
        stance = self._stance(foot, height, acting)
        # A working arm passes in front of an idle one.
        for outward, hand in sorted(((-1, acting.left_hand), (1, acting.right_hand)), key=lambda it: _busy(it[1])):
            arm = self._arm(stance, outward, hand)
            if hand.pose in TOOLS:
                draw_tool(
                    canvas, hand.pose, stance.to_stage(arm.fingers), self._tip(stance, outward, hand), stance.size
                )
            frame = frame_of(arm, stance.size * canvas.scale)
            if hand.at is None and not stance.bearing.reaching:
                sprite = canvas.sprite(paint_arm, self.name, arm, frame)
            else:
                sprite = paint_working_arm(self.name, arm, frame)
            frame.place(canvas, sprite, stance.waist)

    def mouth_at(self, foot: Point, height: float) -> Point:
        """What a caption points to."""
        return self._stance(foot, height, Acting()).to_stage((0, EYE_LEVEL + 22))

    def head_box(self, foot: Point, height: float) -> Box:
        """What a caption must keep clear of."""
        stance = self._stance(foot, height, Acting())
        return Box.around(stance.to_stage((0, EYE_LEVEL - 2)), 80 * stance.size, 88 * stance.size)

    def portrait(self, acting: Acting, radius: float) -> pygame.Surface:
        """Their face in a medallion, for when they speak from out of sight. `radius` is in pixels."""
        return paint_portrait(self.name, face_of(acting, (0, 0), self._character.tempo), radius)

    def warm(self, canvas: Canvas, height: float) -> None:
        """Paint ahead all of resting, and talking in each mood. Any other face takes a millisecond or two when new."""
        size = self._stance((0, 0), height, Acting()).size
        zoom = size * canvas.scale
        faces = [Face(turn=turn, shut=shut) for turn in (-1, 0, 1) for shut in (False, True)]
        faces += [Face(mood, mouth=mouth) for mood in get_args(Mood) for mouth in range(3)]
        for face in (*faces, Face(shut=True, mouth=1), Face(shut=True, mouth=2)):
            canvas.sprite(paint_head, self.name, face, Frame.holding(HEAD, zoom))
        for rise in _RISES:
            self._torso(canvas, stance := _Stance((0, 0), size, _Bearing(rise=rise)))
            for outward in (-1, 1):
                arm = self._arm(stance, outward, Hand())
                canvas.sprite(paint_arm, self.name, arm, frame_of(arm, zoom))

    def _torso(self, canvas: Canvas, stance: _Stance) -> tuple[Frame, pygame.Surface]:
        """Behind a table, the frame is about the table's edge and ends exactly there."""
        box = _TORSO if self._standing else Box(_TORSO.x, _TORSO.y - _TABLE_EDGE, _TORSO.w, _TABLE_EDGE - _TORSO.y)
        box = box._replace(h=box.h + abs(self.slope) * box.w / 2)
        frame = Frame.holding(box.moved(2 * stance.bearing.lean, 0), stance.size * canvas.scale)
        if stance.bearing.reaching:
            return frame, _paint_working_torso(self.name, stance.bearing, frame, self._standing, self.slope)
        return frame, canvas.sprite(_paint_torso, self.name, stance.bearing, frame, self._standing, self.slope)

    def _stance(self, foot: Point, height: float, acting: Acting) -> _Stance:
        base = LEGS if self._standing else _TABLE_EDGE
        size = height / (STATURE + base)
        upright = _Stance((foot[0], foot[1] - base * size), size, _Bearing())
        aims = [self._aim(upright, -1, acting.left_hand), self._aim(upright, 1, acting.right_hand)]
        pull = math.tanh(sum(x for x, _ in aims) / 190)
        rise = _RISES[round((len(_RISES) - 1) * breath(acting.time, self._character.tempo))]
        if self._standing:
            return upright._replace(bearing=_Bearing(round(2 * pull), rise))
        lean, stoop = round(_MOST_LEAN * pull), 2 * round(_MOST_STOOP / 2 * span(max(y for _, y in aims), 0, 90))
        return upright._replace(bearing=_Bearing(lean, -stoop, _HIPS) if lean or stoop else _Bearing(rise=rise))

    def _aim(self, stance: _Stance, outward: int, hand: Hand) -> Point:
        x, y = _AT_THE_LAPELS if self._standing else _ON_THE_TABLE
        rest = outward * x, y
        return rest if hand.at is None else between(rest, stance.from_stage(hand.at), hand.reach)

    def _tip(self, stance: _Stance, outward: int, hand: Hand) -> Point:
        return stance.to_stage(self._aim(stance, outward, hand))

    def _arm(self, stance: _Stance, outward: int, hand: Hand) -> Arm:
        x, y = self._character.shoulder
        shoulder = stance.bearing.carry((outward * x, y))
        aim = self._aim(stance, outward, hand)
        if hand.pose in TOOLS:
            far = max(1, math.dist(shoulder, aim))
            aim = between(shoulder, aim, min(0.8, (_RAKE_GRIP + far / 24) / far))
        pose = "hold" if self._standing and hand.pose == "rest" else "rake" if hand.pose in TOOLS else hand.pose
        target = round(aim[0]), round(aim[1])
        arm = reaching(outward, pose, shoulder, target, self._character.hand_size, 0.7 if self._standing else 0.52)
        return arm._replace(over_cloth=not self._standing)


def _busy(hand: Hand) -> float:
    return 0 if hand.at is None else hand.reach


def _paint_legs(name: str, frame: Frame) -> pygame.Surface:
    return frame.paint(name, layers(name)["legs"])


def _paint_torso(name: str, bearing: _Bearing, frame: Frame, standing: bool, slope: float) -> pygame.Surface:
    torso = frame.paint(name, moved(layers(name)["torso"], 0, 0 if standing else -_TABLE_EDGE, bearing.transform))
    rows = 0 if standing else round(_SHADED * frame.zoom)
    if slope:
        return _cut_aslant(torso, frame, rows, slope)
    for row in range(rows):
        light = round(255 * (1 - 0.5 * (1 - row / rows) ** 2))
        torso.fill((light, light, light), (0, frame.height - 1 - row, frame.width, 1), pygame.BLEND_RGB_MULT)
    return torso


def _cut_aslant(torso: pygame.Surface, frame: Frame, shaded: int, slope: float) -> pygame.Surface:
    shade = pygame.Surface((1, shaded + frame.height), pygame.SRCALPHA)
    for row in range(shaded):
        light = round(255 * (1 - 0.5 * (row / shaded) ** 2))
        shade.set_at((0, row), (light, light, light, 255))
    for x in range(frame.width):
        torso.blit(shade, (x, round(slope * (x + frame.left)) - frame.top - shaded), None, pygame.BLEND_RGBA_MULT)
    return torso


_paint_working_torso = kept_in_room(12)(_paint_torso)
"""Kept out of the canvas's cache, as a working arm is."""
