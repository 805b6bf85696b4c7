"""Captions: an ivory card with the speaker's name on a tab, and a tail that points at them."""

import math
import re
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import pygame

from game.ui.engine.easing import ease_out, span
from game.ui.engine.geometry import Box, Point
from game.ui.engine.heap import kept_in_room
from game.ui.engine.svg import svg_sprite
from game.ui.kit import theme
from game.ui.kit.canvas import LEAST_TYPE, Canvas

Portrait: TypeAlias = Callable[[float], pygame.Surface]
"""Paints the speaker's face, given a radius in pixels."""

TAIL = 22
PORTRAIT = 30
_TYPE = theme.Style("italic", 20)
_NAME = theme.Style("bold", 13)
_LEADING = 1.16
_ACROSS, _ABOVE, _BELOW = 17, 13, 10
_TAB = 18
_CORNER = 9
_INK = (38, 24, 20)


class _Run(NamedTuple):
    text: str
    style: theme.Style
    colour: theme.Colour


def draw_speech(
    canvas: Canvas,
    text: str,
    box: Box,
    speaker: Point,
    progress: float = 1.0,
    name: str = "",
    *,
    call: str = "",
    portrait: Portrait | None = None,
) -> Box:
    """A caption no larger than its words need, in the part of `box` nearest to `speaker`. Returns where it is.

    It fades in as `progress` goes from 0 to 1. A `call` comes first, in a type of its own. With a `portrait` it has
    that on its edge, and no tail. Only the tail leaves the box.
    """
    room = box.band(_TAB / 2, box.h - _TAB / 2) if name else box
    indent = 2 * PORTRAIT - _ACROSS + theme.GAP if portrait else 0
    lines = _set(canvas, call, text, room._replace(w=room.w - indent))
    tab = canvas.measure(name.upper(), _NAME) + 26 if name else 0
    widest = max(tab + 20, *(_width(canvas, line) for line in lines))
    w, step = min(room.w, widest + 2 * _ACROSS + 2 + indent), lines[0][0].style.size * _LEADING
    needed = len(lines) * step + _ABOVE + _BELOW
    h = max(needed, 2 * PORTRAIT) if portrait else needed
    x = max(room.x, min(speaker[0] - w / 2, room.right - w))
    whole = Box(x, max(room.y, min(speaker[1] - h / 2, room.bottom - h)), w, h)
    card, words = whole.anchored("right", w - indent / 2), whole.anchored("right", w - indent, needed)
    shown = ease_out(span(progress, 0, 1))
    if shown > 0:
        toward = None if portrait else (round(speaker[0] - card.x), round(speaker[1] - card.y))
        tail_is_there = toward and speaker[1] < card.y and speaker[0] < card.cx
        label = Box(round(w - 16 - tab if tail_is_there else 16 + indent / 2), -_TAB / 2, round(tab), _TAB)
        canvas.place(_card(canvas.scale, round(card.w), round(h), toward, label), card.centre, shown)
        if portrait:
            canvas.place(portrait(PORTRAIT * canvas.scale), (whole.x + PORTRAIT, whole.cy), shown)
        if name:
            canvas.text(name.upper(), (card.x + label.cx, card.y), _NAME, theme.GOLD, opacity=shown)
        for place, line in enumerate(lines):
            _write(canvas, line, words.inset(_ACROSS, 0).band(_ABOVE + place * step, step), shown)
    return whole


def _width(canvas: Canvas, line: list[_Run]) -> float:
    return sum(canvas.measure(run.text, run.style) for run in line) + theme.GAP * (len(line) - 1)


def _write(canvas: Canvas, line: list[_Run], box: Box, opacity: float) -> None:
    x = max(box.x, box.cx - _width(canvas, line) / 2)
    for text, style, colour in line:
        canvas.text(text, (x, box.cy), style, colour, align="left", width=box.right - x + 2, opacity=opacity)
        x += canvas.measure(text, style) + theme.GAP


def _set(canvas: Canvas, call: str, text: str, room: Box) -> list[list[_Run]]:
    """The call has a line to itself, unless that would make the type too small."""

    def called(size: float) -> _Run:
        return _Run(call, theme.Style("serif", size), theme.CLARET)

    style, lines = _fitted(canvas, text, room, spare_lines=1 if call else 0)
    if not call or not text:
        return [[called(style.size)]] if call else [[_Run(line, style, _INK)] for line in lines]
    if style.size > LEAST_TYPE:
        return [[called(style.size)], *([_Run(line, style, _INK)] for line in lines)]
    style, (first, *rest) = _fitted(canvas, f"{call} {text}", room._replace(w=room.w - theme.MARGIN))
    opening = [called(style.size), _Run(first.removeprefix(call).strip(), style, _INK)]
    return [[run for run in opening if run.text], *([_Run(line, style, _INK)] for line in rest)]


def _fitted(canvas: Canvas, text: str, room: Box, spare_lines: int = 0) -> tuple[theme.Style, list[str]]:
    """The largest type that fits, in two sentences or else in lines of about equal length."""
    style, width = canvas.reading(_TYPE), room.w - 2 * _ACROSS - 2
    while True:
        lines = canvas.wrap([text], style, width)
        most = max(1, int((room.h - _ABOVE - _BELOW) / (style.size * _LEADING)) - spare_lines)
        if len(lines) <= most:
            break
        if style.size <= LEAST_TYPE:
            return style, [*lines[: most - 1], " ".join(lines[most - 1 :])]
        style = style._replace(size=style.size - 1)
    sentences = re.split(r"(?<=[.!?]) ", text)
    if len(sentences) == len(canvas.wrap(sentences, style, width)) == len(lines) == 2:
        return style, sentences
    even = canvas.measure(text, style) / max(1, len(lines))
    for narrower in (even * 1.08, even * 1.2, even * 1.35):
        if narrower < width and len(evened := canvas.wrap([text], style, narrower)) == len(lines) > 1:
            return style, evened
    return style, lines or [""]


def _outline(w: float, h: float, toward: Point | None, inset: float = 0) -> str:
    """Clockwise from the top left, with the tail on the side that faces `toward`."""
    left, top, right, bottom, cut = inset, inset, w - inset, h - inset, _CORNER - inset * 0.58
    sides = [
        [(left + cut, top), (right - cut, top)],
        [(right, top + cut), (right, bottom - cut)],
        [(right - cut, bottom), (left + cut, bottom)],
        [(left, bottom - cut), (left, top + cut)],
    ]
    if toward is not None:
        beyond = [-toward[1], toward[0] - w, toward[1] - h, -toward[0]]
        if max(beyond) > 0:
            side = sides[beyond.index(max(beyond))]
            side[1:1] = _tail(side[0], side[1], toward)
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for side in sides for x, y in side) + "Z"


def _tail(start: Point, end: Point, toward: Point) -> list[Point]:
    length = math.dist(start, end)
    x, y = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    half = min(8, length / 2)
    along = max(half, min((toward[0] - start[0]) * x + (toward[1] - start[1]) * y, length - half))
    root = start[0] + x * along, start[1] + y * along
    share = min(1, TAIL / math.dist(root, toward))
    tip = root[0] + (toward[0] - root[0]) * share, root[1] + (toward[1] - root[1]) * share
    return [(root[0] - x * half, root[1] - y * half), tip, (root[0] + x * half, root[1] + y * half)]


@kept_in_room(3)  # each is seen once, so none is worth a place in the canvas's cache
def _card(scale: float, w: int, h: int, toward: Point | None, tab: Box) -> pygame.Surface:
    shape = _outline(w, h, toward)
    body = (
        f'<path d="{shape}" transform="translate(2 4)" fill-opacity=".38"/>'
        f'<path d="{shape}" fill="#FAF4E4" stroke="#B98F42" stroke-width="2" stroke-linejoin="round"/>'
        f'<path d="{_outline(w, h, None, inset=4)}" fill="none" stroke="#D6B262" stroke-width=".8"/>'
    )
    if tab.w:
        label = f"M{tab.x} 0L{tab.x + 7} {tab.y}H{tab.right - 7}L{tab.right} 0l-7 {tab.bottom}H{tab.x + 7}Z"
        body += f'<path d="{label}" fill="#681420" stroke="#D6B262" stroke-width="1.4"/>'
    return svg_sprite(body, w, h, scale, TAIL + 6)
