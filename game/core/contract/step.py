"""A seat at a table, and one saved step of a round played there."""

from typing import Any, NamedTuple

from game.core.contract.game import AnyGame, Bet, Limits
from game.core.contract.teaching import EXACT
from game.core.contract.vetting import View
from game.core.values.tables import TABLES


class Seat(NamedTuple):
    game: AnyGame
    variant: str
    table: int
    own_limits: Limits | None = None
    """In place of the table's, as in a room of the Challenge."""

    @property
    def limits(self) -> Limits:
        return self.own_limits or self.game.limits(TABLES[self.table])

    @property
    def needs(self) -> int:
        """The least balance that it admits: its minimum bet, but never so little as to be out of money."""
        return max(self.limits.minimum, min(TABLES.values()))


class Decision(NamedTuple):
    move: str
    best: str
    """By the yardstick; the move itself, if that meets it."""
    cost: float
    """Expected cents given up against exact play; 0 for the best move and for any that ties with it."""
    review: str
    position: str
    """What the gambler could see when deciding."""
    beyond: float = 0.0
    """The part of `cost` that the yardstick gives up too: what only a computer could have gained."""
    yardstick: str = EXACT
    reason: str = ""
    """Why `best` was better, after a mistake."""
    correction: str = ""
    """The review's sentence that names `best`, after a mistake. Release 1.0.0 saved none."""

    @property
    def mistake(self) -> float:
        """Expected cents given up against the yardstick."""
        return self.cost - self.beyond

    @property
    def better(self) -> str:
        """What to have played, in a sentence."""
        return self.correction or f"The best play was to {self.best}."

    @property
    def lesson(self) -> str:
        return f"{self.review} {self.reason}".strip()


class Step(NamedTuple):
    id: int
    seat: Seat
    bet: Bet
    seed: str
    carried: str
    """JSON: what the previous round left to this one."""
    moves: tuple[str, ...]
    decisions: tuple[Decision, ...]
    round: Any
    view: View
    balance: int
    """Once this step is paid for and, if it is the last, paid out."""

    @property
    def finished(self) -> bool:
        return not self.view.prices

    @property
    def net(self) -> int:
        return self.view.payout - self.view.staked

    @property
    def affordable(self) -> list[str]:
        return [move for move, price in self.view.prices.items() if price <= self.balance]
