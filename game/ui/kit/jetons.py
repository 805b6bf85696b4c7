"""The Challenge's chips, which are no money and must not look it: eight-sided, in jewel colours, with a dark face."""

import math

import pygame

from game.ui.engine.heap import kept_in_room
from game.ui.engine.svg import hexed, svg_sprite
from game.ui.kit import theme
from game.ui.kit.camera import FORESHORTENING
from game.ui.kit.theme import Colour, darker, lighter

SIGN = "◎"
"""It stands wherever money has its dollar sign, and is set as a small jeton."""
JEWELS: tuple[Colour, ...] = (
    (236, 226, 244), (240, 96, 150), (44, 196, 186), (150, 92, 226), (250, 172, 64), (120, 200, 250), (176, 220, 96),
)  # fmt: skip


def _corners(radius: float) -> list[tuple[float, float]]:
    turns = (math.radians(22.5 + 45 * corner) for corner in range(-1, 7))
    return [(radius * math.cos(turn), radius * FORESHORTENING * math.sin(turn)) for turn in turns]


def _shape(points: list[tuple[float, float]], paint: str) -> str:
    return f'<path d="M{" ".join(f"{x:.1f} {y:.1f}" for x, y in points)}Z" {paint}/>'


def jeton(colour: Colour, thickness: float) -> str:
    """SVG about the middle of its foot, at 100 to the radius."""
    outer, inner, brass = _corners(104), _corners(76), hexed(theme.BRASS)
    sides = facets = ""
    for (x0, y0), (x1, y1), shade in zip(outer[1:4], outer[2:5], (0.62, 0.42, 0.2), strict=True):
        side = [(x0, y0), (x1, y1), (x1, y1 - thickness), (x0, y0 - thickness)]
        sides += _shape(
            side, f'fill="{hexed(darker(colour, shade))}" stroke="#000" stroke-opacity=".5" stroke-width="3"'
        )
    for place, light in enumerate((-0.2, -0.3, -0.12, 0.08, 0.3, 0.5, 0.3, 0)):
        tone = lighter(colour, light) if light > 0 else darker(colour, -light)
        after = (place + 1) % len(outer)
        facets += _shape([outer[place], outer[after], inner[after], inner[place]], f'fill="{hexed(tone)}"')
    face = _shape(inner, f'fill="{hexed(darker(theme.PLUM, 0.2))}" stroke="{brass}" stroke-width="5"')
    rim = _shape(_corners(102), f'fill="none" stroke="{hexed(theme.GOLD)}" stroke-width="4"')
    return f'{sides}<g transform="translate(0 {-thickness})">{facets}{face}{rim}</g>'


@kept_in_room(32)
def sign(pixels: int, colour: Colour) -> pygame.Surface:
    """An eight-sided ring about a stud, in a square."""
    ring = f'<path d="M30 8H62L84 30V62L62 84H30L8 62V30Z" fill="none" stroke="{hexed(colour)}" stroke-width="12"/>'
    stud = f'<path d="M46 27L65 46L46 65L27 46Z" fill="{hexed(colour)}"/>'
    return svg_sprite(f'<g transform="translate(2 9) scale(.9)">{ring}{stud}</g>', 100, 100, pixels / 100)
