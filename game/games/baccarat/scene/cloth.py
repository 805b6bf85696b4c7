"""What is printed on the felt. Each pay is written from the rules that pay it."""

import math
from collections.abc import Iterator
from functools import lru_cache

from game.api import Box, Line, Mark, Patch, Point, Words, arc, oblong, theme
from game.games.baccarat.rules import BANKER, PAIRS, PLAYER, TIE, Rules
from game.games.baccarat.scene.layout import FELT, INNER, OUTER, SPANS, middle_of, on_ring, outline_of, outward
from game.games.baccarat.words import pays_text, spot_name

CORNER = 290
DYES = {PLAYER: (14, 44, 112), BANKER: (118, 16, 28), TIE: (8, 66, 40)}
CARD_BOX = (99, -72, 188, 146)
"""Banker's middle, width and depth."""


def outline() -> tuple[Point, ...]:
    return oblong(FELT, CORNER)


def _written(text: str, along: float, radius: float, size: float, colour: theme.Colour, width: float) -> Words:
    at, angle = on_ring(along, radius), math.degrees(along / INNER)
    return Words(text, at, size, colour, angle=angle, bend=radius, width=width)


def _fan(centre: Point, radius: float, rays: int, opacity: float) -> Iterator[Mark]:
    step = 180 / (2 * rays - 1)
    for ray in range(rays):
        turn = 180 + 2 * step * ray
        root = arc(centre, radius * 0.14, radius * 0.14, turn + step, turn)
        yield Patch((*arc(centre, radius, radius, turn, turn + step), *root), theme.GOLD, opacity)


def _spot(spot: str) -> Iterator[Mark]:
    yield Patch(outline_of(spot), theme.darker(DYES[PAIRS.get(spot, spot)], 0.28 if spot in PAIRS else 0), 0.94)
    yield from _fan(on_ring(middle_of(spot), INNER + 76), 56, 9, 0.13)
    yield Line(outline_of(spot), theme.BRASS, 2.2, closed=True)
    yield Line(outline_of(spot, 8), theme.BRASS, 0.8, 0.55, closed=True)


def _lettering(rules: Rules, key: int, spot: str) -> Iterator[Words]:
    along, room = middle_of(spot), SPANS[spot][1] - SPANS[spot][0] - 20
    name = _written(spot_name(spot).upper(), along, OUTER - 46, 18 if spot in PAIRS else 28, theme.IVORY, room)
    yield name._replace(spacing=0 if spot in PAIRS else 0.08)
    pays = _written(f"pays {pays_text(rules.pays(spot))}", along, OUTER - 22, 19, theme.GOLD, room)
    yield pays._replace(face="italic")
    yield _written(str(key), SPANS[spot][0] + 22, INNER + 24, 18, theme.GOLD, room)._replace(face="bold")


def _card_box(side: str) -> Iterator[Mark]:
    across, down, width, depth = CARD_BOX
    box = Box.around((outward(side) * across, down), width, depth)
    cut = 12
    points = (
        (box.x + cut, box.y), (box.right - cut, box.y), (box.right, box.y + cut), (box.right, box.bottom - cut),
        (box.right - cut, box.bottom), (box.x + cut, box.bottom), (box.x, box.bottom - cut), (box.x, box.y + cut),
    )  # fmt: skip
    yield Patch(points, theme.darker(DYES[side], 0.25), 0.88)
    yield Line(points, theme.BRASS, 1.4, 0.8, closed=True)


def box_name(side: str) -> Words:
    """It is no part of the backdrop, as it fades when the cards come."""
    return Words(f"{side.upper()}’S CARDS", (outward(side) * CARD_BOX[0], CARD_BOX[1]), 18, theme.GOLD, spacing=0.02)


@lru_cache(maxsize=2)
def printing(rules: Rules) -> tuple[Mark, ...]:
    shapes = [
        *_fan((0, 60), 430, 21, 0.035),
        *(mark for side in (PLAYER, BANKER) for mark in _card_box(side)),
        *(mark for spot in SPANS for mark in _spot(spot)),
        Line(oblong(FELT.inset(20), CORNER - 20), theme.BRASS, 1.6, 0.55),
        Line(oblong(FELT.inset(26), CORNER - 26), theme.BRASS, 0.9, 0.4),
    ]
    shapes.sort(key=lambda mark: isinstance(mark, Line))  # those of a kind are painted together
    return (*shapes, *(words for key, spot in enumerate(SPANS, 1) for words in _lettering(rules, key, spot)))
