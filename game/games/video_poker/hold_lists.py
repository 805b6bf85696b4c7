"""For each machine, a ranked list of holds that a person can learn: keep the first that the deal offers.

A line looks only at the cards held, never at those thrown away.
"""

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

from game.games.video_poker.ranking import Kind
from game.games.video_poker.shapes import Shape

Test: TypeAlias = Callable[[Shape], bool]


class Line(NamedTuple):
    name: str
    fits: Test
    deuces: int | None = None
    """With deuces wild, how many of them a deal has for this line to apply."""

    @property
    def text(self) -> str:
        return self.name if self.deuces is None else f"{self.section}: {self.name[0].lower()}{self.name[1:]}"

    @property
    def section(self) -> str:
        sections = ("No deuce", "One deuce", "Two deuces", "Three deuces", "Four deuces")
        return "" if self.deuces is None else sections[self.deuces]


@cache
def _examples() -> dict[str, str]:
    examples: dict[str, str] = json.loads(Path(__file__).with_name("hold_examples.json").read_text(encoding="utf-8"))
    return examples


def example_of(line: Line) -> list[str]:
    """Cards that it holds."""
    return _examples()[line.text].split()


def _made(*kinds: Kind) -> Test:
    return lambda held: held.kind in kinds


def _matched(*sets: int, of: str = "23456789TJQKA") -> Test:
    return lambda held: held.sets == sets and held.ranks[0] in of


def _either(*tests: Test) -> Test:
    return lambda held: any(test(held) for test in tests)


def _royal(size: int) -> Test:
    return lambda held: held.size == size and held.to_a_royal


def _straight_flush(size: int, gaps: int = 4, less_highs: bool = False) -> Test:
    """With at most so many gaps; with `less_highs`, each high card makes up for one."""
    return lambda held: held.size == size and held.to_a_straight_flush and held.gaps - less_highs * held.highs <= gaps


def _flush(size: int, highs: int = 0) -> Test:
    return lambda held: held.size == size and held.suited and held.highs >= highs


def _inside(highs: int = 0) -> Test:
    return lambda held: held.size == 4 and held.straights == 1 and held.highs >= highs


def _suited(*ranks: str) -> Test:
    return lambda held: held.suited and held.ranks in ranks


def _ranks(*ranks: str) -> Test:
    return lambda held: held.ranks in ranks


_FOURS = _either(_matched(4), _matched(4, 1))
_BEST = Line("A royal flush, straight flush or four of a kind", _either(_made(Kind.ROYAL, Kind.STRAIGHT_FLUSH), _FOURS))
_FOUR_ROYAL = Line("Four to a royal", _royal(4))
_MADE = Line("A full house, flush or straight", _made(Kind.FULL_HOUSE, Kind.FLUSH, Kind.STRAIGHT))
_TRIPS = Line("Three of a kind", _matched(3))
_FOUR_STRAIGHT_FLUSH = Line("Four to a straight flush", _straight_flush(4))
_TWO_PAIR = Line("Two pair", _matched(2, 2))
_HIGH_PAIR = Line("A high pair", _matched(2, of="JQKA"))
_THREE_ROYAL = Line("Three to a royal", _royal(3))
_FOUR_FLUSH = Line("Four to a flush", _flush(4))
_LOW_PAIR = Line("A low pair", _matched(2))
_OPEN = Line("Four to an open straight", lambda held: held.size == 4 and held.straights == 2)
_STRONG = Line("Three to a straight flush, no more gaps than high cards", _straight_flush(3, 0, less_highs=True))
_FAIR = Line("Three to a straight flush, one more gap than high cards", _straight_flush(3, 1, less_highs=True))
_WEAK = Line("Any three to a straight flush", _straight_flush(3))
_SUITED_HIGH = Line("Two suited high cards", _flush(2, highs=2))
_ONE_HIGH = Line("One high card", _ranks(*"JQKA"))
_NOTHING = Line("Nothing, so draw five", _ranks(""))
_ALONE = _ranks("")

_JACKS = (
    _BEST,
    _FOUR_ROYAL,
    _MADE,
    _TRIPS,
    _FOUR_STRAIGHT_FLUSH,
    _TWO_PAIR,
    _HIGH_PAIR,
    _THREE_ROYAL,
    _FOUR_FLUSH,
    _LOW_PAIR,
    _OPEN,
    _STRONG,
    _SUITED_HIGH,
    Line("Four to an inside straight, three or four high cards", _inside(3)),
    _FAIR,
    Line("Suited 10-J", _suited("TJ")),
    Line("Two high cards", lambda held: held.size == held.highs == 2),
    Line("Suited 10-Q or 10-K", _suited("TQ", "TK")),
    _ONE_HIGH,
    _WEAK,
    _NOTHING,
)

_DOUBLE_BONUS = (
    _BEST,
    _FOUR_ROYAL,
    Line("Three aces, even from a full house", _matched(3, of="A")),
    _MADE,
    _TRIPS,
    _FOUR_STRAIGHT_FLUSH,
    _TWO_PAIR,
    _HIGH_PAIR,
    _FOUR_FLUSH,
    _THREE_ROYAL,
    _OPEN,
    _LOW_PAIR,
    _STRONG,
    Line("Four to an inside straight, three or four high cards", _inside(3)),
    Line("Three to a flush, two high cards", _flush(3, highs=2)),
    _SUITED_HIGH,
    _FAIR,
    Line("Four to an inside straight, with a high card", _inside(1)),
    Line("J-Q-K or 10-J-Q", _ranks("JQK", "TJQ")),
    _WEAK,
    Line("Suited 10-J", _suited("TJ")),
    Line("Three to a flush, one high card", _flush(3, highs=1)),
    Line("Two high cards", lambda held: held.size == held.highs == 2),
    Line("Suited 10-Q", _suited("TQ")),
    _ONE_HIGH,
    Line("Any four to an inside straight", _inside()),
    Line("Any three to a flush", _flush(3)),
    _NOTHING,
)


def _with_deuces(deuces: int, *lines: Line) -> tuple[Line, ...]:
    return tuple(line._replace(deuces=deuces) for line in lines)


def _in_a_row(size: int, lowest: str) -> Test:
    """To a straight flush, with no gap, from this rank up."""
    tied = _straight_flush(size, gaps=0)
    return lambda held: tied(held) and held.ranks[0] >= lowest


_WILD_TOP = Line(
    "A wild royal, five of a kind or straight flush", _made(Kind.WILD_ROYAL, Kind.FIVE_OF_A_KIND, Kind.STRAIGHT_FLUSH)
)
_DEUCES = (
    *_with_deuces(4, Line("Keep them", lambda held: True)),
    *_with_deuces(3, Line("A wild royal", _made(Kind.WILD_ROYAL)), Line("The deuces alone", _ALONE)),
    *_with_deuces(
        2,
        _WILD_TOP,
        Line("Four of a kind", _matched(2)),
        _FOUR_ROYAL,
        Line("Two suited cards in a row, 6-7 or higher", _in_a_row(4, "6")),
        Line("The deuces alone", _ALONE),
    ),
    *_with_deuces(
        1,
        _WILD_TOP,
        Line("Four of a kind", _matched(3)),
        _FOUR_ROYAL,
        Line("Three suited cards in a row, 5-6-7 or higher", _in_a_row(4, "5")),
        _MADE,
        Line("Three of a kind", _matched(2)),
        _FOUR_STRAIGHT_FLUSH,
        _THREE_ROYAL,
        Line("Two suited cards in a row, 6-7 or higher", _in_a_row(3, "6")),
        Line("The deuce alone", _ALONE),
    ),
    *_with_deuces(
        0,
        Line("A royal flush", _made(Kind.ROYAL)),
        _FOUR_ROYAL,
        Line("A straight flush or four of a kind", _either(_made(Kind.STRAIGHT_FLUSH), _matched(4))),
        _MADE,
        _TRIPS,
        _FOUR_STRAIGHT_FLUSH,
        _THREE_ROYAL,
        Line("One pair, even from two", _matched(2)),
        _FOUR_FLUSH,
        _OPEN,
        Line("Three to a straight flush, with no ace", lambda held: _WEAK.fits(held) and "A" not in held.ranks),
        Line("Four to an inside straight, but not A-3-4-5", lambda held: _inside()(held) and held.ranks != "345A"),
        Line("Suited 10-J, 10-Q or J-Q", _suited("TJ", "TQ", "JQ")),
        _NOTHING,
    ),
)


class HoldList(NamedTuple):
    lines: tuple[Line, ...]
    list_return: float
    """Written down so that showing it costs nothing; the tests hold it to what `best_play.solve` finds."""


HOLD_LISTS = {
    "jacks-9-6": HoldList(_JACKS, 0.995295502920),
    "jacks-8-5": HoldList(_JACKS, 0.972792367871),
    "bonus-8-5": HoldList(_JACKS, 0.991469119540),
    "double-bonus-10-7": HoldList(_DOUBLE_BONUS, 1.001175036611),
    "deuces-wild": HoldList(_DEUCES, 1.007387701449),
}
