"""What a table's parts know and can do: the flow of the round, and the animations that show it."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Protocol

from game.core.contract.game import Bet, Event, has_bare_table
from game.core.contract.opponents import Foresight, has_opponents
from game.core.contract.step import Seat
from game.core.house.coach import yardstick_at
from game.core.house.felt import Felt
from game.core.house.flow import Phase, TableFlow
from game.core.house.stack import Stack
from game.core.values.errors import Refusal
from game.core.values.money import DOLLAR, dollars
from game.core.values.typed import capitalised
from game.ui.engine.controls import Control
from game.ui.engine.easing import ease_out
from game.ui.engine.geometry import Box
from game.ui.engine.timeline import Playback, Timeline
from game.ui.kit.canvas import Canvas
from game.ui.kit.room import Room
from game.ui.table.advice import AdviceThread
from game.ui.table.replay import ReplaySheet
from game.ui.table.sheet import Sheet
from game.ui.table.surroundings import Surroundings
from game.ui.table.thinking import Thinking

_SHOWN = (Phase.DECIDE, Phase.RESULT)
"""The phases in which the latest step has been seen, and is still on the table."""


class Director(Protocol):
    """Whoever passes each turn of the round on to the parts."""

    def plan_reveal(self) -> Timeline: ...

    def revealed(self, events: Sequence[Event]) -> None: ...

    def started_over(self) -> None: ...


class TableState(Surroundings):
    """`screen`, `flow`, `advice`, `thinking` and `autoplaying` are the house's own. The rest is promised to games."""

    screen: Room

    def __init__(self, screen: Room, seat: Seat, director: Director) -> None:
        self.screen, self._director = screen, director
        self.flow = TableFlow(screen.casino, seat)
        self._felt = Felt(screen.casino, self.flow) if has_bare_table(seat.game) else None
        self.advice = AdviceThread(screen.casino, seat.game)
        self.game, self.variant, self.table = seat.game, seat.variant, seat.table
        self.limits = seat.limits
        """In the Challenge, a table that takes one amount only is given a new one between rounds, and laid out anew."""
        self.count_checks = screen.app.count_checks
        self.aided = screen.aided
        """False in the Challenge, where a table puts away whatever would play it or say how to."""
        self.with_favours: Callable[[int], int] = lambda net: net
        """What a round's net result comes to once the Challenge's favours have multiplied or returned it."""
        self.hint_is_up: Callable[[], bool] = lambda: False
        """While the Challenge's hint shows, captions and the table's `panel_box` make way for it."""
        self.reveal = Playback(Timeline())
        """The animation of the latest step."""
        self.settling = Playback(Timeline())
        """The animation that follows a result. It holds nothing up."""
        self.autoplaying = False
        """While the table plays by itself, its rack, buttons and hints are put away."""
        self.thinking: Thinking | None = None
        """The opponents' answer to a deal or a move, while it is being worked out."""
        self._waiting_move: str | None = None
        self._revealed_at = -math.inf
        if self.flow.after:
            self.advice.consider(self.flow.after)

    # The round. In the phase REVEAL it is already decided, so show no more of it than `reveal` has reached.

    @property
    def phase(self) -> Phase:
        return self.flow.phase

    @property
    def round(self) -> Any:
        """The latest; None until something has been dealt at this table."""
        return self.flow.after.round if self.flow.after else None

    @property
    def before(self) -> Any:
        """The round that the latest one followed; None at the deal."""
        return self.flow.before.round if self.flow.before else None

    @property
    def since_reveal(self) -> float:
        """Seconds since the latest step was shown. A press that comes very soon was meant for what went before."""
        return self.clock - self._revealed_at

    @property
    def last_bet(self) -> Bet:
        """The bet of the latest round, even from an earlier launch."""
        return self.flow.last_bet

    @property
    def affordable(self) -> list[str]:
        return self.flow.step.affordable if self.phase is Phase.DECIDE else []

    @property
    def shown_payout(self) -> int:
        """As much of what the latest step paid as has been counted out."""
        if self.phase not in _SHOWN:
            return 0
        payout, counted = self.flow.just_paid, ease_out(self.settling.progress("count"))
        return payout if counted == 1 else int(payout * counted) // DOLLAR * DOLLAR

    @property
    def shown_balance(self) -> int:
        """What the bar says."""
        owed = self.flow.just_paid if self.phase in _SHOWN else 0
        return self.funds - owed + self.shown_payout

    @property
    def favoured(self) -> bool:
        """Whether favours change what a win pays or a loss costs."""
        return any(self.with_favours(net) != net for net in (DOLLAR, -DOLLAR))

    @property
    def funds(self) -> int:
        """What is left to bet with."""
        return self._felt.funds if self._felt else self.flow.balance

    @property
    def on_the_table(self) -> Any:
        """For a game with a `bare_table`: the open round, or between rounds that table with the chips laid on it."""
        return self._felt.round if self._felt else None

    @property
    def yardstick(self) -> str:
        """What the coach grades by at this game: `chart`, `count` or `exact`."""
        return yardstick_at(self.game, self.screen.settings.yardstick)

    @property
    def coach_is_on(self) -> bool:
        return self.screen.settings.coach != "off"

    def stack(self) -> Stack:
        """In a game that is bought into, what may be brought to the next round."""
        return self.flow.stack

    def carry(self) -> Any:
        """What the next deal will be given."""
        return self.screen.casino.carry(self.flow.seat)

    def latest_pockets(self, count: int) -> list[str]:
        """Newest first."""
        return [record.pocket for record in self.screen.casino.latest_rounds(self.game, count)]

    # Playing. Each raises Refusal, which the screen shows.

    def start_over(self) -> None:
        after_result = self.phase is Phase.RESULT
        self.flow.start_over()
        self.screen.message = None
        if after_result:
            self.settling.skip()
            self._director.started_over()

    def deal(self, bet: Bet) -> None:
        if not has_opponents(self.game):
            self._deal(bet, None)
        elif not self.thinking:
            self.flow.stand_up()
            self.thinking = Thinking(self.screen.casino.deal_ahead(self.flow.seat, bet), partial(self._deal, bet))

    def _deal(self, bet: Bet, foreseen: Foresight | None) -> None:
        self.flow.stand_up()
        self.screen.casino.check_bet(self.flow.seat, bet)  # so that a refusal leaves the last result standing
        self.start_over()
        self.flow.deal(bet, foreseen)
        self._begin_reveal()

    def move(self, move: str) -> None:
        """Its cost is saved with it, so a move may wait a few frames for the coach, and for the opponents."""
        if reason := self.flow.why_not(move):
            raise Refusal(reason)
        if not self.thinking:
            self._waiting_move = self._waiting_move or move
            self.make_waiting_move()

    def attempt(self, action: Callable[[], object]) -> None:
        """Act from `update` as a control does: a refusal is shown, and the table is drawn afresh."""
        self.screen.attempt(partial(self.run_game_code, action))

    def lay(self, move: str) -> None:
        """Any move of a game with a `bare_table`, in a round or between two. Only its opening move has a reveal, and
        one that ends the round."""
        if self._felt is None:
            raise RuntimeError("lay() is for a game with a bare_table")
        after_result, step = self.phase is Phase.RESULT, self._felt.play(move)
        self.screen.message = None
        self.settling.skip()
        if after_result:
            self._director.started_over()
        if step and (step.finished or move == self.game.opening_move):
            self._begin_reveal()
        elif step:
            self.flow.end_reveal()

    @property
    def move_is_waiting(self) -> bool:
        return self._waiting_move is not None or self.thinking is not None

    def move_control(self, move: str, box: Box, action: str | None, label: str | None = None) -> Control:
        """A button for a move, which says why when the move cannot be made."""
        price = self.flow.step.view.prices.get(move) if self.phase is Phase.DECIDE else 0
        label = label or (f"{capitalised(move)} for {dollars(price)}" if price else capitalised(move))
        return Control(f"move-{move}", box, partial(self.move, move), label, action, why_not=self.flow.why_not(move))

    # The screen.

    @property
    def focus(self) -> str | None:
        """The id of the control that Enter presses; None leaves it to the primary."""
        return self.screen.focus

    @focus.setter
    def focus(self, name: str | None) -> None:
        self.screen.focus, self.screen.message = name, None

    def show_sheet(
        self, title: str, size: tuple[float, float], draw: Callable[[Canvas, Box], None], action: str
    ) -> None:
        """Open a sheet over the table. The action that opened it closes it too."""
        self.screen.app.push(Sheet(self.screen.app, self.game, title, size, draw, action))

    def show_replay(self) -> None:
        """Open the latest finished round of a game that has a `replay`."""
        latest = self.screen.casino.latest_rounds(self.game, 1)
        if not latest:
            raise Refusal(f"There is no finished {self.game.round_noun} to replay yet.")
        self.screen.app.push(ReplaySheet(self.screen.app, self.game, latest[0], place=0))

    def recall(self, name: str) -> str:
        """What was last given to `remember` at any table of this game, in any launch; otherwise empty."""
        return self.screen.app.remembered.get(f"{self.game.id}.{name}", "")

    def remember(self, name: str, value: str) -> None:
        self.screen.app.remembered[f"{self.game.id}.{name}"] = value
        self.screen.app.launch.settings.store()

    # For the screen.

    def run_game_code(self, action: Callable[[], object]) -> None:
        with self.screen.casino.blaming(self.game, may_refuse=True):
            action()

    def reseat(self, seat: Seat) -> None:
        self.flow.seat, self.limits = seat, seat.limits

    def make_waiting_move(self) -> None:
        if self._waiting_move and not self.advice.thinking:
            move, self._waiting_move = self._waiting_move, None
            if has_opponents(self.game):
                self.thinking = Thinking(self.screen.casino.move_ahead(move), partial(self._move, move))
            else:
                self._move(move, None)

    def _move(self, move: str, foreseen: Foresight | None) -> None:
        self.flow.move(move, self.advice.collect(), self.screen.settings.yardstick, foreseen)
        self._begin_reveal()

    def end_thinking(self) -> None:
        thinking, self.thinking = self.thinking, None
        if thinking:
            thinking.take_step()

    def _begin_reveal(self) -> None:
        self.screen.message = self.screen.focus = None
        self.advice.consider(self.flow.step)
        self.reveal = self.play(self._director.plan_reveal())
        if self.reveal.done:
            self.end_reveal()

    def end_reveal(self) -> None:
        self._revealed_at = self.clock
        self.screen.pressed = None  # a button held through the reveal was not pressed for what follows
        self._director.revealed(self.flow.end_reveal())
