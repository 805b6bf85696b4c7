"""Which fact to ask next: what was missed, then what is due, then what is new. In each, what costs most comes first."""

from collections.abc import Callable, Mapping, Sequence

from game.core.contract.drills import Weight
from game.core.values.chance import Chance
from game.modes.school.memory import Level, Memory

APART = 3
"""Other questions between two on one fact, so that it is recalled and not merely echoed."""
SHORTLIST = 12
"""The next is drawn from this many of the costliest, or the order could be learnt in place of the answers."""
_FINE = 1 << 30


def worth(weight: Weight, memory: Memory) -> float:
    """Once a fact has been missed, the cost is that of the pupil's own slip."""
    return (memory.cost if weight.chance and memory.cost else weight.cost) * (weight.chance or 1)


def draw(worths: Mapping[str, float], chance: Chance) -> str:
    left = sum(worths.values()) * chance.below(_FINE) / _FINE
    for fact, share in worths.items():
        if (left := left - share) < 0:
            return fact
    return next(iter(worths))


def next_fact(
    weights: Mapping[str, Weight],
    memory_of: Callable[[str], Memory],
    asked: Sequence[str],
    now: float,
    chance: Chance,
    family_of: Callable[[str], object],
) -> str:
    """A family's facts are alike, such as the hard hands that stand, and the costliest are of only a few families."""
    rest = min(APART, len(weights) - 1)
    resting = asked[-rest:] if rest else ()
    memories = {fact: memory_of(fact) for fact in weights if fact not in resting}
    worths = {fact: worth(weights[fact], memory) for fact, memory in memories.items()}
    if missed := [fact for fact, memory in memories.items() if memory.level is Level.MISSED]:
        return max(missed, key=worths.__getitem__)
    due = [fact for fact, memory in memories.items() if memory.level and memory.due <= now]
    if waiting := due or [fact for fact, memory in memories.items() if not memory.level]:
        lately = [family_of(fact) for fact in resting]
        if not due and chance.below(3):  # not always, or the last answers would rule themselves out
            waiting = [fact for fact in waiting if family_of(fact) not in lately] or waiting
        shortlist = sorted(chance.shuffled(waiting), key=worths.__getitem__, reverse=True)[:SHORTLIST]
        return draw({fact: worths[fact] for fact in shortlist}, chance)
    # Nothing is owed, so any may come: the sooner it falls due, the likelier.
    return draw({fact: worths[fact] ** 0.5 / (memory.due - now) ** 0.5 for fact, memory in memories.items()}, chance)
