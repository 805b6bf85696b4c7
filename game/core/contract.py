"""What a game is. Rules never see the balance, the save or the clock."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, Generic, NamedTuple, Protocol, TypeAlias, TypeVar

from game.core.chance import Chance
from game.core.errors import Refusal
from game.core.money import DOLLAR, dollars
from game.core.typed import find_name, listed, quoted, tidy

Bet: TypeAlias = Mapping[str, int]
"""Spot to cents."""


class Round(Protocol):
    """One moment of one round: an immutable value, such as a NamedTuple or a frozen dataclass."""

    @property
    def moves(self) -> Sequence[str]:
        """The legal moves. None: the round is finished."""

    @property
    def staked(self) -> int:
        """Cents put up so far. A move's price is the rise in this."""

    @property
    def payout(self) -> int:
        """Cents handed back, stake included; 0 until the round is finished."""

    @property
    def outcome(self) -> str:
        """What the gambler can see, in a few words. It never gives hidden cards away."""

    def after(self, move: str) -> "Round":
        """The round once a legal move is made. Raises Refusal for any other."""


class Result(NamedTuple):
    """A finished round. A game without moves returns one from `deal`."""

    staked: int
    payout: int
    outcome: str

    @property
    def moves(self) -> tuple[str, ...]:
        return ()

    def after(self, move: str) -> "Result":
        raise Refusal("This round is finished.")


class Limits(NamedTuple):
    """In cents: the least and the most that a bet may total, and the unit of each stake."""

    minimum: int
    maximum: int
    step: int = DOLLAR


class Advice(NamedTuple):
    """Each legal move's expected net result (payout less stakes) in cents, given best play afterwards."""

    values: Mapping[str, float]
    approximate: frozenset[str] = frozenset()


R = TypeVar("R", bound=Round)


class Game(ABC, Generic[R]):
    """Subclass this, give `id`, `title` and `deal`, and override whatever else the game needs."""

    id: str
    """Permanent, because saves hold it: lower-case letters, digits and hyphens."""
    title: str
    rules: str = ""
    """For `help` and F1. A line break starts a paragraph."""
    version: int = 1
    """Raise it when a seed would play differently: a round left open under another version is refunded."""
    variants: Mapping[str, str] = {"standard": "Standard"}
    """Id to title. The first is the default."""
    spots: Sequence[str] = ("bet",)
    pockets: Sequence[str] = ()
    """Every outcome, if they are all equally likely. The cashier then counts how often each came up."""
    order: int = 100
    """Games are listed by this, then by title."""
    strategy: str = "the coach's best move, or without a coach the first legal move"
    """What `choose` does, in words."""
    scene: str | None = None
    """`module:Class`, imported only on sitting down. Without it the game gets the general table."""
    picture: str | None = None
    """`module:function`, called with a Painter and a Box to draw the game's tile."""

    @abstractmethod
    def deal(self, variant: str, bet: Bet, chance: Chance, carry: Any) -> R:
        """Start a round from a checked bet. Draw all its luck now: `chance` is dead afterwards."""

    def limits(self, table_amount: int) -> Limits:
        """The limits at the $10, $50 or $100 table."""
        return Limits(table_amount, 100 * table_amount)

    def carry(self, round: R) -> Any:
        """JSON data that a finished round leaves to the next `deal` of this variant, such as a shoe."""
        return None

    def describe(self, round: R) -> Sequence[str]:
        """Plain sentences on what the gambler can see, for the terminal and the history."""
        return (round.outcome,)

    def spot_return(self, variant: str, spot: str) -> float | Fraction | None:
        """The exact return per unit of initial bet under best play (1 breaks even), if known. It must be quick."""
        return None

    def advise(self, round: R) -> Advice | None:
        """The coach, from what the gambler has seen alone. The window calls it on another thread."""
        return None

    def choose(self, round: R, moves: Sequence[str]) -> str:
        """Which of these affordable moves `simulate` plays."""
        advice = self.advise(round)
        return max(moves, key=advice.values.__getitem__) if advice else moves[0]

    def read_spot(self, text: str) -> Mapping[str, int]:
        """The spots that a typed name means, each with its number of chips."""
        spot = find_name(text, self.spots)
        if spot is None:
            raise Refusal(f"{quoted(text)} is not a spot here. Choose {listed(self.spots)}.")
        return {spot: 1}

    def read_move(self, round: R, text: str) -> str:
        """The move that a typed answer means. It need not be legal: `why_not` then explains."""
        start = tidy(text)
        begun = [move for move in round.moves if start and tidy(move).startswith(start)]
        exact = find_name(text, round.moves)
        if exact is None and len(begun) > 1:
            raise Refusal(f"{quoted(text)} could be {listed(begun)}. Type more of it.")
        return exact or (begun[0] if begun else start)

    def why_not(self, round: R, move: str) -> str:
        """Why a move that is not in `round.moves` cannot be made."""
        return f"{quoted(move)} is not a move here. Choose {listed(round.moves)}."

    def move_question(self, round: R) -> str:
        """How the terminal asks for a move."""
        prices = {move: round.after(move).staked - round.staked for move in round.moves}
        return (
            f"Your move: {listed(f'{move} for {dollars(price)}' if price else move for move, price in prices.items())}?"
        )

    def move_name(self, round: R, move: str) -> str:
        """The move as the coach says it, to follow "the best play was to"."""
        return move


AnyGame: TypeAlias = Game[Any]
