"""Was it luck, or was it me? A net result, split into parts that add up to the cent."""

from collections.abc import Sequence
from operator import add
from typing import NamedTuple

from game.core.values.money import dollars


class Totals(NamedTuple):
    rounds: int = 0
    staked: int = 0
    payout: int = 0
    expected: float = 0.0
    """The net result that best play would bring on average."""
    unrated: int = 0
    """Rounds of games that do not state their odds. All of their result counts as luck."""
    cost: float = 0.0
    """What the moves gave up against exact play."""
    decisions: int = 0
    best_decisions: int = 0
    """Those that met the coach's yardstick."""
    biggest_win: int = 0
    peak: int = 0
    beyond: float = 0.0
    """The part of `cost` that the yardstick gives up too."""
    contested: int = 0
    """Rounds played against opponents, which have no house edge and no exact mistakes."""
    contested_play: float = 0.0
    """Their part of `expected`: their result, with each all-in counted at its odds."""
    contested_luck: float = 0.0

    @classmethod
    def of_round(
        cls, *, staked: int, payout: int, balance: int, expected: float | None, cost: float, beyond: float,
        mistakes: Sequence[float], contested: bool,
    ) -> "Totals":  # fmt: skip
        """`balance` is after the round, and `mistakes` has a figure for each of its decisions."""
        net, fair = payout - staked, expected or 0.0
        contested = contested and expected is not None
        return cls(
            rounds=1,
            staked=staked,
            payout=payout,
            expected=fair,
            unrated=int(expected is None),
            cost=cost,
            decisions=len(mistakes),
            best_decisions=mistakes.count(0),
            biggest_win=max(net, 0),
            peak=max(balance, balance - net),
            beyond=beyond,
            contested=int(contested),
            contested_play=fair if contested else 0.0,
            contested_luck=net - fair if contested else 0.0,
        )

    def plus(self, other: "Totals") -> "Totals":
        """Each field is summed, but for the two highs."""
        sums = Totals._make(map(add, self, other))
        return sums._replace(biggest_win=max(self.biggest_win, other.biggest_win), peak=max(self.peak, other.peak))

    @property
    def net(self) -> int:
        return self.payout - self.staked

    @property
    def edge(self) -> int:
        return round(self.expected - self.contested_play)

    @property
    def mistakes(self) -> int:
        return -round(self.cost - self.beyond)

    @property
    def computer_only(self) -> int:
        return -round(self.cost) - self.mistakes

    @property
    def all_in_luck(self) -> int:
        return round(self.contested_luck)

    @property
    def against_others(self) -> int:
        return round(self.contested_play + self.contested_luck) - self.all_in_luck

    @property
    def luck(self) -> int:
        return self.net - self.edge - self.mistakes - self.computer_only - self.against_others - self.all_in_luck

    def parts(self) -> list[tuple[str, int]]:
        """The net result, split."""
        against_the_house = [
            ("House edge", self.edge),
            ("Mistakes", self.mistakes),
            *([("Computer only", self.computer_only)] if self.computer_only else []),
            ("Luck, unrated" if self.unrated else "Luck", self.luck),
        ]
        all_ins = [("All-in luck", self.all_in_luck)] if self.all_in_luck else []
        against_others = [("Other players", self.against_others), *all_ins]
        if not self.contested:
            return against_the_house
        return against_others if self.contested == self.rounds else against_the_house + against_others

    @property
    def standing(self) -> str:
        return f"You are {'up' if self.net > 0 else 'down'} {dollars(abs(self.net))}" if self.net else "You are even"

    @property
    def causes(self) -> str:
        """Of the standing, to follow it after a colon."""
        edge = (
            f"the odds gave you {dollars(self.edge)}" if self.edge > 0 else f"the house edge took {dollars(-self.edge)}"
        )
        mistakes = f"mistakes cost {dollars(-self.mistakes) if self.mistakes else 'nothing'}"
        luck = f"luck {_gave(self.luck)}"
        beyond = -self.computer_only
        unseen = f"only a computer could have gained {dollars(beyond)} more, " if beyond else ""
        others = f"other players {_gave(self.against_others)}"
        all_ins = f"all-in luck {_gave(self.all_in_luck)}"
        if not self.contested:
            return f"{edge}, {mistakes}, {unseen}and {luck}."
        if self.contested == self.rounds:
            return f"{others}, and {all_ins}." if self.all_in_luck else f"{others}."
        return f"{edge}, {mistakes}, {unseen}{others}, {f'{all_ins}, ' if self.all_in_luck else ''}and {luck}."

    def explanation(self) -> str:
        return f"{self.standing}: {self.causes}"


def _gave(cents: int) -> str:
    return f"{'gave you' if cents >= 0 else 'took'} {dollars(abs(cents))}"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
