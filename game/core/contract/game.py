"""What a game is. Rules never see the balance, the save or the clock."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from copy import copy
from fractions import Fraction
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeAlias, TypeVar

from game.core.contract.bends import bent_id
from game.core.contract.drills import Drill
from game.core.contract.reports import Report
from game.core.contract.switches import Switch, Variant
from game.core.contract.teaching import CountCheck, CountSystem, Index, Ruling
from game.core.values.chance import Chance
from game.core.values.errors import Ambiguous, Refusal
from game.core.values.money import DOLLAR, dollars
from game.core.values.shown import Shown
from game.core.values.typed import find_name, listed, quoted, tidy

Bet: TypeAlias = Mapping[str, int]
"""Spot to cents."""

FINISHED = "This round is finished."
ROUND_EXTRAS = ("offers", "paid", "expected", "uncalled")


class Round(Protocol):
    """One moment of one round: an immutable value, such as a NamedTuple or a frozen dataclass.

    It may also have `shown`, a `Shown` of all that the gambler can see. The casino then draws it in the history, and
    holds a resumed round against it. And it has whichever of these its game names in `round_extras`:

    - `offers`, the name of each move that takes an amount, to its `Limits`. Such a move is text like "raise 18.50".
      Any move is then put to `after`, which alone judges it, and whose Refusal the gambler is shown.
    - `paid`, the cents handed back so far. It never falls, and the final `payout` includes it. With it goes `on_table`,
      the cents still at stake, which are refunded if the round cannot go on.
    - `expected`, the expected net result in cents of all that has been staked so far, or None if it is not known.
    - `uncalled`, once it is finished: the cents of `staked` that nobody matched, which `payout` hands back. The history
      counts them as neither.
    """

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
        raise Refusal(FINISHED)

    def showing(self, shown: Shown) -> "ShownResult":
        """The same, with `shown`. It is no fourth field, since plugins may unpack a Result."""
        return ShownResult(*self, shown)


class ShownResult(NamedTuple):
    staked: int
    payout: int
    outcome: str
    shown: Shown

    @property
    def moves(self) -> tuple[str, ...]:
        return ()

    def after(self, move: str) -> "ShownResult":
        raise Refusal(FINISHED)


class Event(NamedTuple):
    """Something that happened in a step, for the croupier to answer."""

    kind: str
    facts: Mapping[str, str] = {}
    """Words to fill into a line, such as `{"number": "17"}`."""
    call: str = ""
    """What the croupier announces, such as "Seventeen, black." At most one event of a step has it."""


_ROUND_MULTIPLES = (1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 40, 50, 60, 80, 100)


class Limits(NamedTuple):
    """In cents: the least and the most that a bet may total, and the unit of each stake."""

    minimum: int
    maximum: int
    step: int = DOLLAR

    def rungs(self, count: int) -> list[int]:
        """Up to so many round multiples of the minimum, from it to the maximum, and closer at the bottom.

        >>> Limits(1, 10).rungs(10), Limits(100, 9000).rungs(6)
        ([1, 2, 3, 4, 5, 6, 7, 8, 9, 10], [100, 400, 800, 2000, 5000, 9000])
        """
        most = self.maximum // self.minimum
        tidy = range(1, most) if most <= count else [times for times in _ROUND_MULTIPLES if times < most]
        multiples = [*tidy, most]
        rise = (len(multiples) - 1) / (count - 1)
        return sorted({self.minimum * multiples[round(rise * place)] for place in range(count)})


class Advice(NamedTuple):
    """Each legal move's expected net result (payout less stakes) in cents, given best play afterwards."""

    values: Mapping[str, float]
    approximate: frozenset[str] = frozenset()


class Stakes(NamedTuple):
    """A typed line of bets, such as "come 10, field max", that a game leaves to the house to read."""

    text: str


R = TypeVar("R", bound=Round)


class Game(ABC, Generic[R]):
    """Subclass this, give `id`, `title` and `deal`, and override whatever else the game needs."""

    id: str
    """Permanent, because saves hold it: lower-case letters, digits and hyphens."""
    title: str
    rules: str = ""
    """For `help` and F1. A line break starts a paragraph."""
    round_noun: str = "hand"
    """What the house calls a round that is left open, as in "Your $10 hand … is kept"."""
    version: int = 1
    """Raise it when a seed would play differently: a round left open under another version is refunded."""
    variants: Mapping[str, str] = {"standard": "Standard"}
    """Id to title. The first is the default."""
    switches: Sequence[Switch] = ()
    """Rules that the gambler may set. With them `read_variant` says what variants there are, and `variants` lists only
    the presets."""
    spots: Sequence[str] = ("bet",)
    round_extras: Sequence[str] = ()
    """Which of "offers", "paid", "expected" and "uncalled" its rounds have. See Round."""
    buys_in: bool = False
    """The bet is a stack brought to the table. A round stakes any part of it, and the rest stays in the balance."""
    least_buy_in: float = 0
    """With `buys_in`: the share of the maximum that one must sit down with, or else the whole balance."""
    opening_move: str = "deal"
    """In a game with a `bare_table`, the move that begins a round with the chips laid there."""
    edge_in_words: str = "House edge not stated"
    """For the signs, if `spot_return` gives none."""
    simulation_bots: Mapping[str, str] = {}
    """For `simulate --bot`: each one's name, and what `bot_move` does for it in words. The first is the default."""
    pockets: Sequence[str] = ()
    """Every outcome, if they are all equally likely; one that a wheel has twice is listed twice. The cashier then
    counts how often each came up."""
    colours_clockwise: Mapping[str, str] = {}
    """If the pockets are on a wheel: each, clockwise, to "red", "black" or "green". The cashier then draws them so."""
    order: int = 100
    """Games are listed by this, then by title."""
    strategy: str = "the coach's best move, or without a coach the first legal move"
    """What `choose` does, in words."""
    scene: str | None = None
    """`module:Class`, a TableScene: how a round looks on the general table. It is imported only on sitting down."""
    full_table: str | None = None
    """`module:Class`, a Table: the game's own table, in place of the general one."""
    picture: str | None = None
    """`module:function`, called with a Painter and a Box to draw the picture that stands on the general table."""
    furniture_picture: str | None = None
    """`module:function`, called with a Canvas, a square Box and a table's number to draw the game's own furniture at
    table select. In the Salon the number is None. It may return Fittings, and must be quick."""
    drill_table: str | None = None
    """`module:Class`, a DrillTable: where the school asks about this game, in place of a plain card table."""
    shown_picture: str | None = None
    """`module:function`, called with a Canvas, a Box, a variant and a round's `shown` to draw it for the cashier."""
    replay: str | None = None
    """`module:function`, called on any thread with a finished round. It returns that round's moments, each a Slide."""
    aids: Mapping[str, str] = {}
    """Words that the terminal takes at any question of the table, each with what it shows."""
    first_visit_aid: str = ""
    """One of `aids`, which the terminal shows unasked on the first sitting, whenever its lines change."""
    count_aid: str = ""
    """The one of `aids` that tells the count. The school adds it to a mistake that the chart alone did not grade."""
    yardsticks: Sequence[str] = ()
    """Which of `chart` and `count` its `ruling` answers for. With none, the coach grades by exact values."""
    counts: Mapping[str, CountSystem] = {}
    """Ways of counting its cards, by id."""
    croupier: str = "mabel"
    """Who works the table: `mabel`, whose remarks suit any game, or `ernest` or `odile`, who talk of a wheel."""
    table_introduction: str = ""
    """How the game is played, in 130 characters or so. The croupier says it once, on the first sitting."""

    @abstractmethod
    def deal(self, variant: str, bet: Bet, chance: Chance, carry: Any) -> R:
        """Start a round from a checked bet. Draw all its luck now: `chance` is dead afterwards."""

    def deal_at(self, limits: Limits, variant: str, bet: Bet, chance: Chance, carry: Any) -> R:
        """What the house calls. Override it if a round must know its table's limits."""
        return self.deal(variant, bet, chance, carry)

    def opponents_move(self, round: R) -> str | None:
        """The next move of a player other than the gambler; None on the gambler's turn, and when the round is over.

        The house makes it and saves it among the round's moves, so that it is never asked for again: opponents may be
        improved without raising `version`. On their turn, `round.moves` are theirs.
        """
        return None

    def bare_table(self, variant: str, limits: Limits) -> R | None:
        """For a game whose chips are laid and taken down at any time: a round before its first chip and its luck.

        It has `chips`, a Bet, and takes the moves that lay and lift them. The limits are then the game's to apply.
        """
        return None

    def read_variant(self, text: str) -> Variant:
        """For a game with `switches`: the variant that a preset's id names, or that parts joined by hyphens spell.

        Raises Refusal, naming the part at fault; `read_switches` does that. It must be quick.
        """
        raise Refusal(f"Choose {listed(self.variants)}.")

    def limits(self, table_amount: int) -> Limits:
        """The limits at the $10, $50 or $100 table. It admits whoever has the minimum, and is not out of money."""
        return Limits(table_amount, 100 * table_amount)

    def bent_by(self, variant: str, bends: Sequence[str]) -> Self:
        """A copy for the Challenge. Its one variant has the bends in its id, where `read_bends` finds them.

        A game that can be bent reads them wherever it reads its rules, and extends this to reword `rules`.
        """
        game = copy(self)
        game.variants, game.switches = {bent_id(variant, bends): self.variants.get(variant, self.title)}, ()
        return game

    def payout_chances(self, variant: str, spot: str) -> Mapping[float, float] | None:
        """Under best play, each payout per unit of initial bet with its exact chance, if known."""
        return None

    def carry(self, round: R) -> Any:
        """JSON data that a finished round leaves to the next `deal` of this variant, such as a shoe."""
        return None

    def describe(self, round: R) -> Sequence[str]:
        """Plain sentences on what the gambler can see, for the terminal and the history."""
        return (round.outcome,)

    def news_between(self, before: R, after: R) -> Sequence[str]:
        """What to tell after a move: `describe`, less what need not be heard again."""
        repeated = () if after.moves else self.describe(before)[:1]
        return [line for line in self.describe(after) if line not in repeated]

    def spot_return(self, variant: str, spot: str) -> float | Fraction | None:
        """The exact return per unit of initial bet under best play (1 breaks even), if known. It must be quick."""
        return None

    def advise(self, round: R) -> Advice | None:
        """The coach, from what the gambler has seen alone. The window calls it on another thread."""
        return None

    def ruling(self, round: R, moves: Sequence[str], yardstick: str) -> Ruling | None:
        """Which of these affordable moves the `chart` plays, or the chart and the `count`. It must be quick.

        With None, the exact values of `advise` are the yardstick.
        """
        return None

    def why_better(self, round: R, advice: Advice, right: str, other: str, ruling: Ruling | None) -> str:
        """Why to make the right move and not the other, in a sentence built from the numbers. It must be quick."""
        return ""

    def indices(self, variant: str) -> Sequence[Index]:
        """Where the count overrules this variant's chart."""
        return ()

    def count_check(self, round: R) -> CountCheck | None:
        """For a game with the `count` yardstick: now and then, a question to ask after this finished round."""
        return None

    def pose(
        self,
        variant: str,
        hand: Sequence[str],
        dealer: str | None = None,
        true_count: int | None = None,
        insurance: bool = False,
    ) -> R:
        """An open round of POSED_BET with these cards showing, to be studied. Raises Refusal for impossible ones."""
        raise Refusal(f"{self.title} has no positions to study.")

    def choose(self, round: R, moves: Sequence[str]) -> str:
        """Which of these affordable moves `simulate` plays."""
        advice = self.advise(round)
        return max(moves, key=advice.values.__getitem__) if advice else moves[0]

    def bot_move(self, bot: str, round: R) -> str:
        """What one of `simulation_bots` plays."""
        return self.choose(round, round.moves)

    def table_blinds(self, limits: Limits) -> tuple[int, int] | None:
        """The small and the big blind. The signs then show them, and `simulate` counts in big blinds."""
        return None

    def coach_estimate(self, round: R) -> Sequence[str]:
        """The coach's sentences, where no move has an exact value. No move is graded by them."""
        return ()

    def retell_face_up(self, round: R) -> Sequence[str]:
        """A finished round again, with all that was hidden. The terminal then takes `replay`."""
        return ()

    def hand_history(self, round: R) -> Mapping[str, Any]:
        """A finished round's fields in the PHH format, for `history --phh`: text, numbers, truths and lists of them."""
        return {}

    def terminal_bet_question(self, limits: Limits) -> str | None:
        """How the terminal asks for a bet. None leaves it to the house."""
        return None

    def read_terminal_bet(self, text: str, limits: Limits) -> Bet | None:
        """The bet that an answer in the game's own words means. None leaves it to the house; it may raise Refusal."""
        return None

    def read_spot(self, text: str) -> Mapping[str, int]:
        """The spots that a typed name means, each with its number of chips. Raises Refusal for anything else.

        The house finds the amounts, by trying the parts of a line on this.
        """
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
            raise Ambiguous(f"{quoted(text)} could be {listed(begun)}. Type more of it.")
        return exact or (begun[0] if begun else start)

    def read_at_the_felt(self, round: R, text: str) -> str | Stakes:
        """In a game with a `bare_table`: the move that a typed answer means, or the bets in it."""
        return self.read_move(round, text)

    def why_not(self, round: R, move: str) -> str:
        """Why a move that is not in `round.moves` cannot be made."""
        return f"{quoted(move)} is not a move here."

    def move_question(self, round: R) -> str:
        """How the terminal asks for a move."""
        return question_among(prices_in(round))

    def with_only(self, round: R, moves: Sequence[str]) -> R:
        """The round with only these of its moves: those that the gambler can pay for.

        It is never played on. `move_question` and `aid` are given it, so that they offer nothing else.
        """
        return round

    def move_name(self, round: R, move: str) -> str:
        """The move as the coach says it, to follow "the best play was to"."""
        return move

    def events_between(self, before: R | None, after: R) -> Sequence[Event]:
        """What the gambler saw happen in one step, the most notable first. `before` is None at the deal."""
        return ()

    def aid(self, word: str, variant: str, round: R | None, carry: Any) -> Sequence[str]:
        """Lines for one of `aids`. `round` is the open round; between rounds it is None, and `carry` is current."""
        return ()

    def school_drills(self) -> Sequence[Drill]:
        """What it offers the school. It must be quick."""
        return ()

    def odds_report(self, variant: str) -> Report | None:
        """What `odds` prints, computed afresh; its data holds at least `return`. None lists `spot_return`."""
        return None

    def advice_report(self, variant: str, hand: str, dealer: str | None, seen: str | None) -> Report | None:
        """What `advise` prints for cards as typed. Raises Refusal for impossible or missing ones."""
        return None

    def equity_report(self, hand: str, versus: Sequence[str], board: str | None) -> Report | None:
        """The same, for a game in which hands are set against each other by `--versus` and `--board`."""
        return None

    def chart_report(self, variant: str) -> Report | None:
        """What `chart` prints: how to play this variant."""
        return None


def prices_in(round: Round) -> dict[str, int]:
    return {move: round.after(move).staked - round.staked for move in round.moves}


def priced_moves(prices: Mapping[str, int]) -> list[str]:
    return [f"{move} for {dollars(price)}" if price else move for move, price in prices.items()]


def question_among(prices: Mapping[str, int]) -> str:
    return f"Your move: {listed(priced_moves(prices))}?"


def overrides(game: Game[Any], method: str) -> bool:
    return getattr(type(game), method) is not getattr(Game, method)


def has_bare_table(game: Game[Any]) -> bool:
    return overrides(game, "bare_table")


AnyGame: TypeAlias = Game[Any]
