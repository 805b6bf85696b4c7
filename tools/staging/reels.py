"""Making a slot machine stop where a test or a picture needs it."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, cycle
from types import SimpleNamespace
from typing import Any
from unittest import mock

from game.games.slots import rules
from game.games.slots.machine import Machine, Stops
from game.games.slots.round import SlotRound, play

SEVENS, ONE_CHERRY, FRUIT, CLASSIC_MISS = (0, 0, 0), (3, 5, 3), (1, 1, 1), (2, 7, 5)
TICKETS, CATS, SHORT_PAY, EXPRESS_MISS = (11, 11, 11, 3, 4), (0, 0, 0, 0, 0), (8, 1, 5, 10, 5), (0, 6, 14, 9, 20)
ENGINES, MANY_LINES = (14, 3, 4, 5, 6), (14, 5, 9, 21, 17)


@contextmanager
def stacked_reels(*spins: Stops) -> Iterator[None]:
    """Every round stops at these in turn, and then at the last for ever."""

    def stacked(machine: Machine, stake: int, _: Any) -> SlotRound:
        stops = chain(*spins, cycle(spins[-1]))
        chance: Any = SimpleNamespace(below=lambda limit: next(stops))
        return play(machine, stake, chance)

    with mock.patch.object(rules, "play", stacked):
        yield
