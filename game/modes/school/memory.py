"""How well one fact is known, and when it is next due. FSRS does the reckoning."""

from datetime import UTC, datetime, timedelta
from enum import IntEnum
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from fsrs import Scheduler

QUICK, SLOW = 2.5, 10.0
"""Seconds to answer. One right answer may be a guess, but a second, quick one shows that there is little to teach."""
STEPS = (timedelta(seconds=20), timedelta(minutes=1))
"""While a fact is being learnt. After these FSRS spaces it by days."""


class Level(IntEnum):
    UNSEEN = 0
    MISSED = 1
    LEARNING = 2
    KNOWN = 3


class Memory(NamedTuple):
    level: Level = Level.UNSEEN
    due: float = 0.0
    """Seconds since 1970."""
    cost: float = 0.0
    """Cents that its latest miss cost."""
    card: Any = None
    """FSRS's own record."""


@cache
def scheduler() -> "Scheduler":
    from fsrs import Scheduler

    return Scheduler(learning_steps=STEPS, relearning_steps=STEPS, maximum_interval=365, enable_fuzzing=False)


def reviewed(memory: Memory, *, right: bool, seconds: float, cost: float, now: float) -> Memory:
    from fsrs import Card, Rating, State

    when = datetime.fromtimestamp(now, UTC)
    if not right:
        rating = Rating.Again
    elif seconds <= QUICK and memory.level is Level.LEARNING and not memory.cost:
        rating = Rating.Easy
    else:
        rating = Rating.Hard if seconds > SLOW and memory.level is Level.KNOWN else Rating.Good
    card = Card.from_dict(memory.card) if memory.card else Card(card_id=0, due=when)
    card, _ = scheduler().review_card(card, rating, when)
    level = Level.MISSED if not right else Level.KNOWN if card.state is State.Review else Level.LEARNING
    return Memory(level, card.due.timestamp(), memory.cost if right else round(cost, 2), card.to_dict())
