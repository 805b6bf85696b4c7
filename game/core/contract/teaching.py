"""What a game teaches: play that a person can follow, as against the exact values that only a computer can find."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

CHART, COUNT, EXACT = "chart", "count", "exact"
YARDSTICKS = {CHART: "Chart", COUNT: "With count", EXACT: "Exact"}
"""What the coach may grade by."""

POSED_BET = 1000
"""Cents: the bet of a position that is set up to be studied."""


class Ruling(NamedTuple):
    """What a yardstick says of one position."""

    moves: tuple[str, ...]
    """Those that follow it. The first is the one to show."""
    rule: str
    """The line of the chart or the list that decides."""
    source: str = "the chart"
    """Whose line that is, to stand before "says"."""


class CountSystem(NamedTuple):
    title: str
    tags: Mapping[str, int]
    """By rank."""

    @property
    def balanced(self) -> bool:
        return not sum(self.tags.values())

    def of(self, cards: Iterable[str]) -> int:
        return sum(self.tags[card[0]] for card in cards)

    def start(self, decks: int) -> int:
        """The count of a fresh shoe. An unbalanced one starts low, so as to end where a single deck would."""
        return 4 * sum(self.tags.values()) * (1 - decks)


class Index(NamedTuple):
    """The true count at which the right play changes."""

    hand: str
    """A row of the chart, such as `hard16` or `pairT`, or `insurance`."""
    dealer: str
    index: int  # type: ignore[assignment]
    at_or_above: str
    below: str
    hands: tuple[str, ...] = ()
    """The ranks of hands that it decides, such as `T6`. They have three cards where two would be surrendered."""

    def play(self, true_count: float) -> str:
        return self.at_or_above if true_count >= self.index else self.below


class CountCheck(NamedTuple):
    """A question on the count, between rounds."""

    question: str
    answer: int
    working: str
    """How the answer comes about."""
    cards: tuple[tuple[str, int], ...] = ()
    """The last round's, each with what it counts, to be shown beside the working."""
