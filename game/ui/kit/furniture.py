"""A gaming table, and the dim room that it stands in."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from game.ui.engine.geometry import Box, Point
from game.ui.engine.heap import kept_in_room
from game.ui.kit import joinery, surfaces, theme
from game.ui.kit.camera import Camera, arc, bounds
from game.ui.kit.canvas import Canvas
from game.ui.kit.marks import Mark, Words, ink_of, printed
from game.ui.kit.theme import Colour

HALL, HALL_WALL_FOOT = (2000, 1800), 640
HALL_DETAIL = 0.5
"""Pixels to a unit. The hall is out of focus, so few are needed."""
WEAVE_TILE = 192
OVAL_POWER = 2.8


class Furniture(NamedTuple):
    """A table. `outline` is the edge of its felt, as `half_moon`, `oblong` or `oval` gives it; `marks` go on it.

    Outside the felt lie 20 of the table's units of walnut, and on the players' sides 50 more of padded rail.
    """

    camera: Camera
    outline: tuple[Point, ...]
    felt: Colour = theme.EMERALD
    marks: tuple[Mark, ...] = ()
    wall: float = 0
    """For dice: the felt lies this far down in a tub, whose wall is lined with pyramids of rubber."""

    @property
    def far_edge(self) -> float:
        """The height on the stage at which the table hides someone who stands behind it."""
        beyond = joinery.FRAME + self.wall * joinery.LEAN
        return self.camera.to_stage((0, self.outline[0][1] - beyond), joinery.FRAME_HEIGHT + self.wall)[1]

    def edge_at(self, across: float) -> float:
        """The same for an `oval`, at a place across the stage."""
        return float(np.interp(across, *_skyline(self.camera, self.outline).T))

    def paint(self, canvas: Canvas) -> None:
        """Fill the window with the room and the table. This is slow, so it belongs in a backdrop."""
        target, scale = canvas.surface, canvas.scale
        felt = tuple(self.camera.to_stage(point) for point in self.outline)
        paint_hall(canvas, min(self.far_edge - 34, canvas.stage.y + 200), self._shadow())
        pygame.draw.polygon(target, _under_lamp(self.felt), [(x * scale, y * scale) for x, y in felt])
        self._print(canvas, [mark for mark in self.marks if not isinstance(mark, Words)])
        joinery.paint_edge(target, scale, self.camera, self.outline, self.wall, self.felt)
        _weave(target, canvas.pixels(bounds(felt).inset(-90, 0)._replace(h=canvas.window.h)), scale)
        _light(canvas, bounds(felt))
        # Lettering comes last, so that it reads as well at the edge of the lamplight as under it.
        self._print(canvas, [mark for mark in self.marks if isinstance(mark, Words)])

    def _print(self, canvas: Canvas, marks: list[Mark]) -> None:
        for sprite, middle in printed(canvas.scale, self.camera, marks):
            canvas.place(sprite, middle)
        canvas.ink += [ink_of(self.camera, mark) for mark in marks if isinstance(mark, Words)]

    def _shadow(self) -> tuple[Point, ...]:
        middle = bounds(self.outline).cx
        spread = ((x + (120 if x > middle else -70), y + 30 + (y - self.outline[0][1]) / 4) for x, y in self.outline)
        return tuple(self.camera.to_stage(point, -70) for point in spread)


def half_moon(felt: Box) -> tuple[Point, ...]:
    """The outline of a card table that fills a box of the table's plane: straight for the dealer, round for you."""
    shoulder = felt.h * 0.14
    bow = arc((felt.cx, felt.y + shoulder), felt.w / 2, felt.h - shoulder, 0, 180)
    return (felt.right, felt.y), *bow, (felt.x, felt.y)


def oblong(felt: Box, corner: float = 110) -> tuple[Point, ...]:
    """The outline of a long table, with its two near corners rounded."""
    right = arc((felt.right - corner, felt.bottom - corner), corner, corner, 0, 90)
    left = arc((felt.x + corner, felt.bottom - corner), corner, corner, 90, 180)
    return (felt.right, felt.y), *right, *left, (felt.x, felt.y)


def oval(felt: Box) -> tuple[Point, ...]:
    """The outline of a table with seats all round: an ellipse, somewhat squared. It starts in the far middle."""
    circle = arc((0, 0), 1, 1, -90, 270)[:-1]
    radii = ((abs(x) ** OVAL_POWER + abs(y) ** OVAL_POWER) ** (-1 / OVAL_POWER) for x, y in circle)
    points = [felt.at(0.5 + x * radius / 2, 0.5 + y * radius / 2) for (x, y), radius in zip(circle, radii, strict=True)]
    return *points, points[0]


_skyline = lru_cache(maxsize=2)(joinery.skyline)


def paint_hall(canvas: Canvas, wall_foot: float, shadow: tuple[Point, ...] = ()) -> None:
    """Fill the window with the room, whose far wall meets the carpet at `wall_foot`. `shadow` is a polygon on it."""
    window = canvas.window
    zoom = max(1, window.w / HALL[0], wall_foot / HALL_WALL_FOOT, (window.h - wall_foot) / (HALL[1] - HALL_WALL_FOOT))
    view = Box((HALL[0] - window.w / zoom) / 2, HALL_WALL_FOOT - wall_foot / zoom, window.w / zoom, window.h / zoom)
    small = _hall(view).copy()
    if shadow:
        shade = pygame.Surface((small.width // 4, small.height // 4))
        shade.fill("white")
        pygame.draw.polygon(
            shade, (84, 78, 88), [(x * shade.width / window.w, y * shade.height / window.h) for x, y in shadow]
        )
        soft = pygame.transform.smoothscale(pygame.transform.gaussian_blur(shade, 5), small.size)
        small.blit(soft, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    pygame.transform.smoothscale(small.convert(canvas.surface), canvas.surface.size, canvas.surface)


def defocus(canvas: Canvas) -> None:
    """Put all of a backdrop that is painted so far as far off as the hall is."""
    window, target = canvas.window, canvas.surface
    small = pygame.transform.smoothscale(target, (round(window.w * HALL_DETAIL), round(window.h * HALL_DETAIL)))
    pygame.transform.smoothscale(pygame.transform.box_blur(small, 1), target.size, target)


@kept_in_room(1)
def _hall(view: Box) -> pygame.Surface:
    sharp = surfaces.part_of_room("hall", view, (round(view.w * HALL_DETAIL), round(view.h * HALL_DETAIL)))
    return pygame.transform.box_blur(pygame.transform.box_blur(sharp, 1), 1)


def _under_lamp(colour: Colour) -> Colour:
    """The cloth where the light is strongest. Weave and lamplight can only darken it from there."""
    red, green, blue = (min(255, round(channel * 1.19 + 5)) for channel in colour)
    return red, green, blue


def _weave(target: pygame.Surface, area: pygame.Rect, scale: float) -> None:
    specks = joinery.noise(3, WEAVE_TILE, WEAVE_TILE)
    weft = sum(np.roll(specks[0], step, 0) for step in range(4))
    warp = sum(np.roll(specks[1], step, 1) for step in range(3))
    grey = (242 + 3.3 * weft + 2.8 * warp + 5 * specks[2]).clip(0, 255).astype(np.uint8)
    tile = pygame.surfarray.make_surface(np.dstack([grey] * 3)).convert(target)
    tile = pygame.transform.scale_by(tile, max(1, round(scale / 1.5)))
    for x in range(area.left, area.right, tile.width):
        for y in range(area.top, min(area.bottom, target.height), tile.height):
            target.blit(tile, (x, y), (0, 0, area.right - x, tile.height), pygame.BLEND_RGB_MULT)


def _light(canvas: Canvas, felt: Box) -> None:
    """A warm pool, left of the middle, that cools as it falls away. The far wall keeps its own lamps."""
    window, seen = canvas.window, min(felt.w, canvas.stage.w)
    x, y = np.ogrid[0 : window.w : 96j, 0 : window.h : 64j]
    away = ((x - window.cx + seen * 0.07) / (seen * 0.46)) ** 2 + ((y - felt.y - felt.h * 0.4) / (felt.h * 0.72)) ** 2
    dusk = (1 - np.exp(-(away**1.25))) * ((y - felt.y + 70) / 70).clip(0.25, 1)
    light = pygame.surfarray.make_surface((255 - dusk[..., None] * (136, 140, 126)).astype(np.uint8))
    wide = pygame.transform.smoothscale(light.convert(canvas.surface), (canvas.surface.width, 64))
    for left in range(0, wide.width, 256):
        strip = wide.subsurface(left, 0, min(256, wide.width - left), 64)
        tall = pygame.transform.smoothscale(strip, (strip.width, canvas.surface.height))
        canvas.surface.blit(tall, (left, 0), special_flags=pygame.BLEND_RGB_MULT)
