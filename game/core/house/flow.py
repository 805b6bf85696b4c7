"""One table, from bet to result, for the window and the terminal alike.

Each step is saved before it is shown. So until `end_reveal`, all that could give the result away is held back: the
balance, the totals, the events and being out of money.
"""

from contextlib import suppress
from enum import Enum, auto

from game.core.contract import vetting
from game.core.contract.game import Advice, Bet, Event
from game.core.contract.opponents import Foresight
from game.core.contract.step import Seat, Step
from game.core.contract.teaching import CHART
from game.core.house import sentences
from game.core.house.casino import Casino
from game.core.house.events import RECENT, events_of
from game.core.house.stack import Stack
from game.core.house.trophies import Trophy
from game.core.save.history import Scope
from game.core.values.errors import OutOfMoney, Refusal, SaveError


class Phase(Enum):
    BET = auto()
    REVEAL = auto()
    DECIDE = auto()
    RESULT = auto()


class TableFlow:
    """What it turns down raises Refusal. The kinds Denied and OutOfMoney also mean that the gambler must get up."""

    def __init__(self, casino: Casino, seat: Seat) -> None:
        self._casino = casino
        self.seat = seat
        self.before: Step | None = None
        """The step that the latest one followed; None at the deal."""
        self.after: Step | None = casino.open_step
        self._found_open = self.after
        self.phase = Phase.DECIDE if self.after else Phase.BET
        self._noted: tuple[list[Event], list[Trophy]] | None = None
        self.totals = casino.totals(seat.game.id)
        """Of this game, this visit, as far as it has been shown."""
        earlier = (record.bet for record in casino.latest_rounds(seat.game, 1) if record.table == seat.table)
        self.last_bet: Bet = self.after.bet if self.after else next(earlier, {})

    @property
    def step(self) -> Step:
        """The latest step, in any phase that has one."""
        if self.after is None:
            raise RuntimeError("nothing has been dealt at this table")
        return self.after

    @property
    def between_rounds(self) -> bool:
        return self.phase in (Phase.BET, Phase.RESULT)

    @property
    def balance(self) -> int:
        """As far as the gambler may know it."""
        return self.step.balance - self.just_paid if self.phase is Phase.REVEAL else self._casino.balance

    @property
    def just_paid(self) -> int:
        """What the latest step handed back. Nothing, for a round found open on sitting down."""
        if self.after is self._found_open:
            return 0
        return self.step.view.payout - (self.before.view.payout if self.before else 0)

    @property
    def out_of_money(self) -> bool:
        return self.between_rounds and self._casino.out_of_money

    @property
    def result_line(self) -> str:
        return sentences.result_line(self.step.view.staked, self.step.view.payout)

    def news(self, *, reviewed: bool) -> list[str]:
        """The latest step in words: the coach's review of a mistake, and the story less what was told before."""
        made = self.step.decisions[len(self.before.decisions) :] if self.before and reviewed else ()
        return [*(f"Coach: {each.lesson}" for each in made if each.mistake), *self._untold_story()]

    def _untold_story(self) -> tuple[str, ...]:
        if self.before is None:
            return self.step.view.story
        with self._casino.blaming(self.seat.game):
            return vetting.sentences(self.seat.game.news_between(self.before.round, self.step.round), "news_between()")

    @property
    def stack(self) -> Stack:
        """Between the rounds of a game that is bought into."""
        return self._casino.stack_at(self.seat)

    def stand_up(self) -> None:
        """Check that the gambler may go back to table select."""
        if not self.between_rounds:
            raise Refusal(sentences.ROUND_OPEN)
        if self.out_of_money:
            raise OutOfMoney(sentences.OUT_OF_MONEY)

    def start_over(self) -> None:
        """Back to betting. The balance is checked against the table before every round."""
        self.stand_up()
        self._casino.admit(self.seat)
        self.phase = Phase.BET

    def bet_to_repeat(self) -> Bet:
        """In a game that is bought into, the stack as it now stands."""
        if self.seat.game.buys_in:
            return self.stack.usual
        if not self.last_bet:
            raise Refusal(sentences.NO_EARLIER_BET)
        return self.last_bet

    def deal(self, bet: Bet, foreseen: Foresight | None = None) -> Step:
        """After a result it starts over first. A bet that is refused leaves the result standing."""
        self.stand_up()
        step = self._casino.deal(self.seat, bet, foreseen)
        self.before, self.after, self.phase, self.last_bet = None, step, Phase.REVEAL, step.bet
        self._begin_reveal()
        return step

    def why_not(self, move: str) -> str | None:
        """Why the move cannot be made now; None if it can."""
        return self._casino.why_not(move) if self.phase is Phase.DECIDE else sentences.DEAL_FIRST

    def move(
        self, move: str, advice: Advice | None = None, yardstick: str = CHART, foreseen: Foresight | None = None
    ) -> Step:
        """Pass `advice` if it is already at hand."""
        if reason := self.why_not(move):
            raise Refusal(reason)
        step = self._casino.move(move, advice, yardstick, foreseen)
        self.before, self.after, self.phase = self.after, step, Phase.REVEAL
        self._begin_reveal()
        return step

    def _begin_reveal(self) -> None:
        """A trophy is saved with its step, so that leaving during the reveal cannot lose it."""
        self._noted = None
        with suppress(SaveError):  # the step is saved and must be shown, so this is tried again after it
            self._noted = self._take_note()

    def _take_note(self) -> tuple[list[Event], list[Trophy]]:
        scope = Scope(self._casino.visit, self.seat.game.id)
        recent = self._casino.history.page(scope, 0, RECENT) if self.step.finished else []
        with self._casino.blaming(self.seat.game):
            events = events_of(self.before, self.step, recent)
        finished = recent[0] if recent else None
        return events, self._casino.trophies.award([event.kind for event in events], finished)

    def end_reveal(self) -> list[Event]:
        """The gambler has now seen the latest step. Returns what happened in it."""
        self.phase = Phase.RESULT if self.step.finished else Phase.DECIDE
        if self.step.finished:
            self.totals = self._casino.totals(self.seat.game.id)
        (events, won), self._noted = self._noted or self._take_note(), None
        self._casino.trophies.untold += won
        return events
