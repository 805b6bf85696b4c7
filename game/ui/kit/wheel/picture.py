"""The whole wheel at one size, in pixels: the still bowl, and the pieces that go over it in any pose."""

import math
from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.ui.engine import showpiece
from game.ui.engine.heap import kept_in_room
from game.ui.engine.svg import radial, svg_sprite
from game.ui.kit.camera import FORESHORTENING, RISE
from game.ui.kit.wheel.ball import Ball
from game.ui.kit.wheel.bowl import paint_bowl
from game.ui.kit.wheel.flight import Pose, at_rest
from game.ui.kit.wheel.inlay import Pockets
from game.ui.kit.wheel.rotor import Rotor
from game.ui.kit.wheel.shape import OUTLINE
from game.ui.kit.wheel.turret import ARM_HEIGHT, STEM, Turret

_BLACK = (0, 0, 0)


class Piece(NamedTuple):
    sprite: pygame.Surface
    corner: tuple[int, int]
    """From the corner of the bowl's picture."""


def _size(radius: float) -> tuple[int, int]:
    return 2 * round(OUTLINE.w * radius / 2), round(OUTLINE.h * radius)


class Picture:
    def __init__(self, pockets: Pockets, bowl: pygame.Surface) -> None:
        self.bowl = bowl
        self.scale = bowl.width / OUTLINE.w
        self.origin = bowl.width / 2, -OUTLINE.y / OUTLINE.h * bowl.height
        """Where the spindle meets the felt."""
        self._rotor, self._turret = Rotor(pockets, bowl), Turret(self.scale)
        self._turned = pygame.Surface(self._rotor.area.size, 0, 32)
        self._painted: Hashable = None
        stem, above_arms = self._turret.stem, (-ARM_HEIGHT * RISE - STEM.y - 0.05) * self.scale
        self.finial = Piece(stem.subsurface(0, 0, stem.width, above_arms), self._turret.stem_corner(self.origin))
        """The top of the turret, which goes over the ball."""
        ball = Ball(self.scale, self.origin)
        self.ball = lru_cache(1)(lambda pose: Piece(*ball.paint(pose)))
        """While it lies still it is the same surface, and so is not drawn again."""

    def rotor(self, pose: Pose, marked: float = 0, below: float = math.inf) -> Piece:
        """Opaque, and always the same surface. Only so many pixels `below` the spindle are painted."""
        left, top = self._rotor.area.topleft
        height = math.ceil(min(self._turned.height, self.origin[1] - top + below))
        if (wanted := (pose.rotor, marked, height)) != self._painted:
            self._painted = wanted
            self._rotor.paint(self._turned, pose.rotor, (pose.ball, marked), height)
            self._turret.paint(self._turned, (self.origin[0] - left, self.origin[1] - top), pose.rotor)
        return Piece(self._turned, (left, top))

    def whole(self, pose: Pose) -> pygame.Surface:
        whole = self.bowl.copy()
        whole.blits([self.rotor(pose), self.ball(pose), self.finial])
        return whole


class Views:
    """The wheel painted large, for the close view, and the same shrunk for the table."""

    def __init__(self, pockets: Pockets, radius: int) -> None:
        self.close = Picture(pockets, paint_bowl(_size(radius)))
        self._pockets = pockets
        self._wide: Picture | None = None

    def wide(self, radius: int) -> Picture:
        if self._wide is None or self._wide.bowl.size != _size(radius):
            self._wide = Picture(self._pockets, pygame.transform.smoothscale(self.close.bowl, _size(radius)))
        return self._wide


def views(pockets: Pockets, close_radius: int) -> Views:
    return showpiece.kept(Views, pockets, close_radius)


def paint_shadow(radius: float) -> pygame.Surface:
    """What the wheel casts on the felt. Its middle goes under the spindle."""
    body = ""
    for name, x, y, reach, dark in (("cast", 10, 6, 116, 0.6), ("contact", 1, 1.5, 105, 0.8)):
        fading = (0.8, _BLACK, dark), (0.9, _BLACK, dark * 0.42), (0.96, _BLACK, dark * 0.1), (1, _BLACK, 0)
        body += radial(name, 130 + x, 130 + y, reach, *fading)
        body += f'<circle cx="{130 + x}" cy="{130 + y}" r="{reach}" fill="url(#{name})"/>'
    return pygame.transform.smoothscale(svg_sprite(body, 260, 260, 1), (2.6 * radius, 2.6 * radius * FORESHORTENING))


@kept_in_room(2)
def _small(pockets: Pockets, radius: int) -> Picture:
    return Picture(pockets, paint_bowl(_size(radius)))


def still(pockets: Pockets, label: str | None, width: int) -> pygame.Surface:
    """A small wheel, `width` pixels wide, with the ball in the pocket of that label, or on the track."""
    place = None if label is None else list(dict(pockets)).index(label)
    radius = width / OUTLINE.w
    large = _small(pockets, max(100, round(1.5 * radius))).whole(at_rest(place, len(pockets)))
    return pygame.transform.smoothscale(large, _size(radius))
