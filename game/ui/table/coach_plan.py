"""Where the parts of the coach's card go: down a tall room, or along a low one."""

from typing import NamedTuple

from game.ui.engine.geometry import Box, Fixed
from game.ui.kit import theme
from game.ui.kit.widgets import NOWHERE

ROW = 26
PADDING = 12
LOW_ROOM = 120
"""A room lower than this holds a strip, and is then at least 700 wide."""
_REASON, _LEAST_ROWS = 190, 3
_STRIP_HEADING, _STRIP_ROWS = 150, 256


class CardPlan(NamedTuple):
    card: Box
    title: Box
    caption: Box
    """What the figures are."""
    rows: list[Box]
    paper: Box
    """For words."""
    foot: Box

    def moved(self, across: float) -> "CardPlan":
        card, title, caption, paper, foot, *rows = (
            box.moved(across, 0) for box in (self.card, self.title, self.caption, self.paper, self.foot, *self.rows)
        )
        return CardPlan(card, title, caption, rows, paper, foot)


def paper_width(room: Box) -> float:
    return room.w - 2 * PADDING


def most_rows(room: Box, *, with_words: bool) -> int:
    """However long the words are, so that rows stay put while the words change."""
    if room.h < LOW_ROOM:
        return int((room.h - theme.GAP) / ROW)
    fitting = int((room.h - 2 * PADDING) / ROW) - 2
    return max(1, min(fitting, max(_LEAST_ROWS, fitting - _REASON // ROW)) if with_words else fitting)


def plan_card(room: Box, rows: int, words_height: float, *, has_foot: bool) -> CardPlan:
    return _strip(room, rows, bool(words_height)) if room.h < LOW_ROOM else _tall(room, rows, words_height, has_foot)


def _tall(room: Box, rows: int, words_height: float, has_foot: bool) -> CardPlan:
    """Under a title come the rows, then the words, then the foot; under rows the foot comes first, as it turns them."""
    fixed = 2 * PADDING + ROW * (1 + rows + has_foot)
    card = room.anchored("top", h=min(room.h, fixed + words_height))
    inner = card.inset(PADDING)
    title, *lines = (inner.band(place * ROW, ROW - 2) for place in range(1 + rows))
    paper = inner.band(ROW * (1 + rows + (has_foot and rows > 0)), card.h - fixed)
    foot = inner.band(ROW * (1 + rows), ROW - 2) if rows else inner.anchored("bottom", h=ROW - 2)
    return CardPlan(card, title, title, lines, paper if paper.h >= ROW else NOWHERE, foot)


def _strip(room: Box, rows: int, has_words: bool) -> CardPlan:
    widths = (Fixed(_STRIP_HEADING), *([Fixed(_STRIP_ROWS)] if rows else []), 1)
    heading, *middle, paper = room.inset(PADDING, theme.GAP).columns(*widths)
    title, caption, foot = heading.rows(1, 0.8, 1, gap=0)
    lines = [box.band(place * ROW, ROW - 2) for box in middle for place in range(rows)]
    return CardPlan(room, title, caption, lines, paper if has_words else NOWHERE, foot)
