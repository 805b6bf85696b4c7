"""The lamp that comes up over a piece of furniture, and the lights that stir by themselves."""

import math
from collections.abc import Sequence

import pygame

from game.ui.engine.drawing import Layer
from game.ui.engine.easing import ease_out, span
from game.ui.engine.geometry import Box, Point
from game.ui.engine.heap import kept_in_room
from game.ui.engine.svg import radial, stops, svg_sprite
from game.ui.kit.canvas import Canvas

FADE = 0.2
CHASE_RATE = 2.5
"""Steps a second."""
_WARM = (255, 214, 150)
_GLINT = (0.0, 0.45, 0.8, 1.0, 0.8, 0.55, 0.3)
"""A glint's size in each tenth of a second."""
_GLINT_EVERY = 9


class Dimmer:
    """One lamp comes up while the last one goes down."""

    def __init__(self) -> None:
        self.lit: str | None = None
        self._last: str | None = None
        self._switched = -math.inf

    def switch(self, name: str | None, time: float) -> None:
        self._last, self.lit, self._switched = self.lit, name, time

    def moving(self, time: float) -> bool:
        return time < self._switched + FADE

    def level(self, name: str, time: float) -> float:
        risen = ease_out(span(time, self._switched, FADE))
        return risen if name == self.lit else 1 - risen if name == self._last else 0.0


@kept_in_room(1)
def _beam() -> pygame.Surface:
    """How much light falls where: a cone from above, and its pool. It is soft, so it is drawn small."""
    cone = stops((0, _WARM, 0), (0.45, _WARM, 0.085), (0.8, _WARM, 0.07), (1, _WARM, 0))
    body = (
        f'<linearGradient id="cone" gradientUnits="userSpaceOnUse" x2="0" y2="120">{cone}</linearGradient>'
        + radial("pool", 0, 0, 60, (0, _WARM, 0.3), (0.6, _WARM, 0.42), (0.8, _WARM, 0.3), (1, _WARM, 0))
        + '<rect x="-2" y="-2" width="124" height="154"/>'
        + "".join(
            f'<path d="M{60 - half / 5} 0h{half * 0.4}L{60 + half} 120h{-2 * half}Z" fill="url(#cone)"/>'
            for half in range(40, 58, 3)
        )
        + '<circle r="60" transform="translate(60 112) scale(1 0.62)" fill="url(#pool)"/>'
    )
    return svg_sprite(body, 120, 150, 1.5)


def _stretched_beam(size: tuple[int, int]) -> pygame.Surface:
    mask = pygame.Surface(size, 0, 32)
    mask.blit(pygame.transform.smoothscale(_beam(), size), (0, 0))
    return mask


def _rounded_up(width: float) -> int:
    """So that furniture of nearly one size shares its light, which is large."""
    return 40 * math.ceil(width / 40)


def beam_over(canvas: Canvas, piece: Box) -> tuple[pygame.Surface, Point]:
    side = _rounded_up(piece.w) * canvas.scale
    return canvas.sprite(_stretched_beam, (round(side * 1.1), round(side * 1.3))), piece.at(0.5, 0.42)


def _pool(scale: float, width: float) -> pygame.Surface:
    light = radial(
        "g", 0, 0, 50, (0, _WARM, 0.42), (0.6, (255, 180, 96), 0.24), (0.85, (255, 170, 90), 0.06), (1, _WARM, 0)
    )
    small = svg_sprite(f'{light}<circle r="50" transform="translate(50 20) scale(1 .4)" fill="url(#g)"/>', 100, 40, 2)
    return pygame.transform.smoothscale(small, (round(width * scale), round(width * scale * 0.4)))


def draw_pool(canvas: Canvas, piece: Box) -> None:
    """The light that furniture always stands in."""
    with canvas.layer(Layer.BEHIND):
        canvas.place(canvas.sprite(_pool, canvas.scale, _rounded_up(piece.w) * 1.2), piece.at(0.5, 0.84))


def _star(scale: float, radius: float) -> pygame.Surface:
    white = (255, 252, 236)
    body = (
        radial("g", 0, 0, 6, (0, white, 0.9), (0.4, _WARM, 0.35), (1, _WARM, 0))
        + f'<g transform="translate({radius} {radius}) scale({radius / 10})"><circle r="6" fill="url(#g)"/>'
        + '<path d="M0-10Q.4-.4 10 0Q.4.4 0 10Q-.4.4-10 0Q-.4-.4 0-10Z" fill="#fff"/></g>'
    )
    return svg_sprite(body, 2 * radius, 2 * radius, scale)


def draw_glints(canvas: Canvas, places: Sequence[Point], radius: float, time: float) -> None:
    """One at a time, hopping about. Their number must not be a multiple of 7."""
    turn, step = divmod(int(time * 10), _GLINT_EVERY)
    if step < len(_GLINT) and _GLINT[step]:
        canvas.place(canvas.sprite(_star, canvas.scale, radius * _GLINT[step]), places[turn * 7 % len(places)])


def _bulb(scale: float, radius: float) -> pygame.Surface:
    light = radial("g", radius, radius, radius, (0.26, (255, 255, 246), 1), (0.4, _WARM, 0.55), (1, _WARM, 0))
    disc = f'<circle cx="{radius}" cy="{radius}" r="{radius}" fill="url(#g)"/>'
    return svg_sprite(light + disc, 2 * radius, 2 * radius, scale)


def draw_chase(canvas: Canvas, lamps: Sequence[Point], radius: float, time: float) -> None:
    bulb = canvas.sprite(_bulb, canvas.scale, round(radius))
    for lamp in lamps[int(time * CHASE_RATE) % 3 :: 3]:
        canvas.place(bulb, lamp)
