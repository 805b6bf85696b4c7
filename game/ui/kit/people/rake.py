"""The croupier's rake and the stickman's stick, which are as long as they need to be. In stage units."""

import math

import pygame

from game.ui.engine.geometry import Box, Point
from game.ui.engine.heap import kept_in_room
from game.ui.engine.svg import svg_sprite
from game.ui.kit.canvas import Canvas

TOOLS = ("rake", "stick")
_PIECE = 60
"""A long thin rake is laid in pieces, since one sprite of it would be a large picture of nearly nothing."""


def draw_tool(canvas: Canvas, tool: str, grip: Point, tip: Point, size: float) -> None:
    """`size` is the stage's units to one of the figure's."""
    length = math.dist(grip, tip) + 22 * size
    angle = round(math.degrees(math.atan2(tip[1] - grip[1], tip[0] - grip[0])), 1)
    x, y = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    pieces = math.ceil(length / _PIECE)
    for piece in range(pieces):
        start, end = length * piece / pieces, length * (piece + 1) / pieces + 1
        ends = [(tip[0] - x * far, tip[1] - y * far) for far in (start, end)]
        _lay(canvas, _shaft(ends[0], ends[1], size), ends, 8 * size)
    _lay(canvas, (_blade if tool == "rake" else _hook)(tip, angle, size), [tip], 44 * size)


def _shaft(start: Point, end: Point, size: float) -> str:
    path = f'<path d="M{start[0]:.1f} {start[1]:.1f}L{end[0]:.1f} {end[1]:.1f}"'
    return (
        f'{path} stroke="#2B160C" stroke-width="{5.6 * size:.1f}"/>'
        f'{path} stroke="#D9A85C" stroke-width="{3.2 * size:.1f}" transform="translate(-.3 -.4)"/>'
    )


def _blade(at: Point, angle: float, size: float) -> str:
    """It stands on the cloth square to the shaft, and so is foreshortened as the table is."""
    x, y = -34 * math.sin(math.radians(angle)), 25 * math.cos(math.radians(angle))
    face = f"M{-x:.1f} {6 - y:.1f}L{x:.1f} {6 + y:.1f}v-12L{-x:.1f} {-6 - y:.1f}Z"
    joined = 'stroke-linejoin="round"'
    return (
        f'<g transform="translate({at[0]:.1f} {at[1]:.1f}) scale({size:.2f})">'
        f'<path d="{face}" transform="translate(3 3)" stroke="#000" stroke-width="4" {joined} opacity=".22"/>'
        f'<path d="{face}" fill="#B98F42" stroke="#523814" stroke-width="2.4" {joined}/>'
        f'<path d="M{-x:.1f} {-5 - y:.1f}L{x:.1f} {y - 5:.1f}" stroke="#FFF0BC" stroke-width="2"/></g>'
    )


def _hook(at: Point, angle: float, size: float) -> str:
    bend = '<path d="M-2 0Q16 0 17 14Q17 24 12 32" fill="none" stroke-linecap="round"'
    return (
        f'<g transform="translate({at[0]:.1f} {at[1]:.1f}) rotate({angle}) scale({size:.2f})">'
        f'{bend} stroke="#2B160C" stroke-width="5.6"/>{bend} stroke="#D9A85C" stroke-width="3.2"/></g>'
    )


def _lay(canvas: Canvas, body: str, points: list[Point], margin: float) -> None:
    xs, ys = zip(*points, strict=True)
    area = canvas.pixels(Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-margin))
    box = Box(*(side / canvas.scale for side in area))
    canvas.place(_painted(body, box, canvas.scale), box.centre)


@kept_in_room(32)
def _painted(body: str, box: Box, scale: float) -> pygame.Surface:
    return svg_sprite(f'<g transform="translate({-box.x} {-box.y})">{body}</g>', box.w, box.h, scale)
