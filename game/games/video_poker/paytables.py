"""The machines. Each is only data: a new pay table needs an entry here and nothing else."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from game.games.video_poker.ranking import DEUCE, Kind, kind_of

COINS = 5
"""A hand is always played for five coins, which together are the table's amount."""
SHORT_ROYAL = 250


class Row(NamedTuple):
    name: str
    pay: int
    """Per coin, stake included."""
    kinds: tuple[Kind, ...]

    def pay_for(self, coins: int) -> int:
        """As on a real machine, a royal flush has its bonus only with every coin in."""
        return coins * (min(self.pay, SHORT_ROYAL) if Kind.ROYAL in self.kinds and coins < COINS else self.pay)


class PayTable:
    def __init__(self, title: str, rows: Iterable[Row], best_return: float = math.nan, *, wild: bool = False) -> None:
        self.title = title
        self.rows = tuple(rows)
        self._best_return = best_return
        self.wild = wild
        places = {kind: place for place, row in enumerate(self.rows) for kind in row.kinds}
        self._places = tuple(places.get(kind) for kind in Kind)
        self.pays = tuple(0 if place is None else self.rows[place].pay for place in self._places)
        """The pay per coin of each `Kind`."""

    @property
    def best_return(self) -> float:
        """Written down so that showing it costs nothing; the tests hold it to what `best_play.solve` finds."""
        return self._best_return

    def is_wild(self, card: str) -> bool:
        return self.wild and card[0] == DEUCE

    def row_of(self, cards: Iterable[str]) -> int | None:
        """The place in `rows` of what five cards make; None if they pay nothing."""
        return self._places[kind_of(cards, self.wild)]

    def pay_of(self, cards: Iterable[str]) -> int:
        return self.pays[kind_of(cards, self.wild)]

    def hand_name(self, cards: Iterable[str]) -> str:
        """The name of any five cards, whether or not they pay."""
        kind = kind_of(cards, self.wild)
        place = self._places[kind]
        if place is not None:
            return self.rows[place].name
        return "Low pair" if kind is Kind.PAIR and not self.wild else kind.name.replace("_", " ").capitalize()


def _quads(pay: int) -> list[Row]:
    return [Row("Four of a kind", pay, (Kind.QUADS, Kind.LOW_QUADS, Kind.FOUR_ACES))]


def _bonus_quads(aces: int, low: int, others: int) -> list[Row]:
    return [
        Row("Four aces", aces, (Kind.FOUR_ACES,)),
        Row("Four 2s, 3s or 4s", low, (Kind.LOW_QUADS,)),
        Row("Four 5s to kings", others, (Kind.QUADS,)),
    ]


def _jacks_or_better(quads: list[Row], *, full_house: int, flush: int, straight: int, two_pair: int) -> list[Row]:
    return [
        Row("Royal flush", 800, (Kind.ROYAL,)),
        Row("Straight flush", 50, (Kind.STRAIGHT_FLUSH,)),
        *quads,
        Row("Full house", full_house, (Kind.FULL_HOUSE,)),
        Row("Flush", flush, (Kind.FLUSH,)),
        Row("Straight", straight, (Kind.STRAIGHT,)),
        Row("Three of a kind", 3, (Kind.TRIPS,)),
        Row("Two pair", two_pair, (Kind.TWO_PAIR,)),
        Row("Jacks or better", 1, (Kind.HIGH_PAIR,)),
    ]


PAY_TABLES = {
    "jacks-9-6": PayTable(
        "Jacks or Better 9/6",
        _jacks_or_better(_quads(25), full_house=9, flush=6, straight=4, two_pair=2),
        best_return=0.995439043695,
    ),
    "jacks-8-5": PayTable(
        "Jacks or Better 8/5",
        _jacks_or_better(_quads(25), full_house=8, flush=5, straight=4, two_pair=2),
        best_return=0.972984337506,
    ),
    "bonus-8-5": PayTable(
        "Bonus 8/5",
        _jacks_or_better(_bonus_quads(80, 40, 25), full_house=8, flush=5, straight=4, two_pair=2),
        best_return=0.991659731872,
    ),
    "double-bonus-10-7": PayTable(
        "Double Bonus 10/7",
        _jacks_or_better(_bonus_quads(160, 80, 50), full_house=10, flush=7, straight=5, two_pair=1),
        best_return=1.001725223551,
    ),
    "deuces-wild": PayTable(
        "Deuces Wild",
        [
            Row("Natural royal flush", 800, (Kind.ROYAL,)),
            Row("Four deuces", 200, (Kind.FOUR_DEUCES,)),
            Row("Wild royal flush", 25, (Kind.WILD_ROYAL,)),
            Row("Five of a kind", 15, (Kind.FIVE_OF_A_KIND,)),
            Row("Straight flush", 9, (Kind.STRAIGHT_FLUSH,)),
            *_quads(5),
            Row("Full house", 3, (Kind.FULL_HOUSE,)),
            Row("Flush", 2, (Kind.FLUSH,)),
            Row("Straight", 2, (Kind.STRAIGHT,)),
            Row("Three of a kind", 1, (Kind.TRIPS,)),
        ],
        best_return=1.007619612039,
        wild=True,
    ),
}
