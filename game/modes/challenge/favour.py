"""What a favour is, and the terms that the favours in hand set for one round."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.core.values.shown import Shown


class Moment(NamedTuple):
    """Where a run stands as a round begins."""

    round: int
    """In this room, from 1."""
    rounds: int
    streak: int = 0
    """Rounds just won in a row in this room or, below 0, lost. A push changes nothing."""
    lost_here: int = 0
    wins: int = 0
    """In the whole run."""

    def after(self, net: float) -> "Moment":
        streak = max(self.streak, 0) + 1 if net > 0 else min(self.streak, 0) - 1 if net < 0 else self.streak
        return Moment(self.round + 1, self.rounds, streak, self.lost_here + (net < 0), self.wins + (net > 0))


class Tell(NamedTuple):
    """Something true of the next round, told before the stake."""

    read: Callable[[Shown], str]
    """From the round as it will be dealt."""
    every: int = 1
    """It is told in every so many rounds."""


class Rescue(NamedTuple):
    """What a favour does in the middle of a round, which would else have ended."""

    seen_in: Callable[[Shown], bool]
    """From the open round, just after a step."""
    words: str


class Example(NamedTuple):
    """A moment at which a favour works, for stating its worth."""

    words: str
    moment: Callable[[Moment], Moment]
    """From an ordinary one."""


@dataclass(frozen=True, eq=False)
class Favour:
    """Give the fields that it needs, and its worth, its offers and the bots' use of it follow."""

    id: str
    title: str
    line: str
    games: tuple[str, ...] = ()
    """With none, it works at every table."""
    catch: str = ""
    rarity: int = 1
    """From 1, common, to 3. A rarer one is stronger, and is offered less often."""

    bends: tuple[str, ...] = ()
    """As the game reads them. They may change what is paid, and nothing else, unless `fires` is given."""
    fires: Callable[[Shown], bool] | None = None
    """For a bend of the shoe or the wheel: whether it had a hand in a round that was won."""
    rescue: Rescue | None = None
    backs: tuple[str, ...] = ()
    """The spots that it makes worth backing, with equal chips."""
    tell: Tell | None = None

    times: Callable[[Moment], float] | None = None
    """What a round's net win is multiplied by."""
    refund: Callable[[Moment], float] | None = None
    """The share of a round's net loss that comes back."""
    example: Example | None = None

    rounds: int = 0
    tolls: float = 1
    maximum: float = 1
    interest: float = 0
    early_bonus: float = 1
    offered: range = range(6)
    """The rooms before which it may be offered, from 0."""

    @property
    def text(self) -> str:
        return f"{self.line} The catch: {self.catch[0].lower()}{self.catch[1:]}" if self.catch else self.line

    @property
    def kind(self) -> str:
        if self.bends:
            return "draw" if self.fires else "pay"
        return "knowledge" if self.tell else "boost" if self.times or self.refund else "run"


class Fired(NamedTuple):
    favour_id: str
    cents: int
    """What it paid or saved; 0 if it only bent the draw or gave a true word."""


class Terms(NamedTuple):
    """What Ernest adds to the table's own pay in one round. Multipliers multiply each other."""

    multipliers: Mapping[str, float] = {}
    refunds: Mapping[str, float] = {}

    @property
    def times(self) -> float:
        return math.prod(self.multipliers.values())

    @property
    def refund(self) -> float:
        return 1 - math.prod(1 - share for share in self.refunds.values())

    @property
    def by(self) -> tuple[str, ...]:
        return (*self.multipliers, *self.refunds)

    def tips(self, net: int) -> Iterator[Fired]:
        """Each favour in turn works on what those before it left, and rounds down to a cent."""
        shares = {name: times - 1 for name, times in self.multipliers.items()} if net > 0 else self.refunds
        for name, share in shares.items():
            cents = abs(net) * round(share * 1000) // 1000
            if cents:
                yield Fired(name, cents)
            net += cents

    def paid_for(self, net: int) -> int:
        """A table's net result, with the tips."""
        return net + sum(tip.cents for tip in self.tips(net))


def terms_at(favours: Sequence[Favour], moment: Moment) -> Terms:
    multipliers = {each.id: times for each in favours if each.times and (times := each.times(moment)) != 1}
    refunds = {each.id: share for each in favours if each.refund and (share := each.refund(moment))}
    return Terms(multipliers, refunds)
