"""A room of the Challenge: a game's own table, with the run's display in the bar and on the rail above it."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence

from game.core.contract.game import Bet, Event
from game.core.house.events import STAIRS
from game.core.house.flow import Phase
from game.core.values.money import DOLLAR, dollars
from game.core.values.totals import counted
from game.modes.challenge import Fired
from game.modes.challenge.telling import as_paid, rescues
from game.modes.challenge.venues import VENUES
from game.ui.engine.controls import Control
from game.ui.engine.drawing import Layer
from game.ui.engine.easing import ease_out, span
from game.ui.engine.geometry import Anchor, Box, Fixed
from game.ui.engine.timeline import Playback, Timeline
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.room import Room
from game.ui.kit.widgets import Hint, Message
from game.ui.rooms.challenge import sparks
from game.ui.rooms.challenge.display import RunScreen
from game.ui.rooms.challenge.next_round import NextRound
from game.ui.rooms.challenge.usher import Usher
from game.ui.table.screen import TableScreen

PAY_WIDTH = 188
LINGERS = 2.5
"""Seconds for which a room's last result stands, once all is still, before one who cannot pay is shown out."""
FIRES_AFTER, COUNTED_IN = 0.3, 0.6
BRISK = 1.6
"""The pace of the rounds between a room's first and its last."""
ROLLING_ON = 2.4
"""The pace of the dice after a round's first roll."""
OF_A_VISIT = ("first-win", STAIRS)
"""Events that mean nothing up here."""
_ROOM_NAME = theme.Style("serif", 18)


class ChallengeTable(RunScreen, TableScreen):
    aided = tells_of_trophies = False

    def __init__(self, usher: Usher) -> None:
        house = usher.challenge.open_house()
        super().__init__(usher.app, usher.challenge.seat)
        self.casino = house
        self.follow(usher)
        self.rail.game = self.game.id
        self._tips, self._fires_at = 0, 0.0
        self._moment = Playback(Timeline())
        self._still_since = math.inf
        self._dealt_on = self.run.terms
        """The terms of the round whose result is showing."""
        self._rolling_on, self._rescue = False, ""

    def prepare(self) -> None:
        self.challenge.warm()
        self._next = NextRound(self, self.challenge, self._set_stake)
        self.rail.taken, self.rail.at_work = self._next.width, self.run.terms.by
        news = self.message
        super().prepare()
        self.state.with_favours, self.state.hint_is_up = self._with_favours, lambda: bool(self._hint)
        self._celebration.added = lambda: (self._tips - self._tips_to_count, self._tips)
        self.message = news or self._news_at_the_door() or self.message
        if self.casino.notices:  # of a round that could not go on, and was refunded
            self.message = Message(" ".join(self.casino.notices), "refusal")
            self.casino.notices.clear()

    def _news_at_the_door(self) -> Message | None:
        if self.run.moment.round > 1 or not self._flow.between_rounds:
            return None
        if self.run.cut:
            return Message(f"Ernest takes {dollars(self.run.cut)} at his door.")
        sweetener = self.run.sweetener(self.run.game)
        return Message(f"Ernest pays you {dollars(sweetener)} to sit here.", "win") if sweetener else None

    # The turns of a round.

    @property
    def haste(self) -> float:
        if self._rolling_on:
            return ROLLING_ON
        return BRISK if self.run.moment.round > 1 and self.run.rounds_left > 1 else 1

    def _with_favours(self, net: int) -> int:
        return (self._dealt_on if self._flow.phase is Phase.RESULT else self.run.terms).paid_for(net)

    def plan_reveal(self) -> Timeline:
        if self._flow.before is None:
            self.rail.fire(())
        self._rolling_on = self._flow.before is not None and VENUES[self.game.id].rolls_on
        self._dealt_on = self.run.terms
        self._moment.skip()
        self._tips = 0
        self.put_the_hint_away()
        return super().plan_reveal()

    def revealed(self, events: Sequence[Event]) -> None:
        self.catch_up()
        played = self.run.played[-1] if self._flow.phase is Phase.RESULT else None
        self._tips = played.tips if played else 0
        self._rolling_on = False
        events = [event for event in events if event.kind not in OF_A_VISIT]
        super().revealed(as_paid(events, played) if played else events)
        if rescued := rescues(self.run, self._flow.step):
            self._rescue = " ".join(rescued.values())
            self.rail.fire([Fired(name, 0) for name in rescued])
        if played:
            self._rescue = ""
            self._fires_at = FIRES_AFTER + sum(self.state.settling.timeline.tracks.get("suspense", ()))
            self.rail.fire(played.fired, after=self._fires_at, quietly=played.net <= 0)
            self.rail.at_work = () if self.run.room_is_over else self.run.terms.by
            self._mark_the_moment(played.purse - played.net, self._fires_at)
            self._next.look_ahead()
            self._sit_again()

    def _mark_the_moment(self, purse_before: int, after: float) -> None:
        """A bell as the purse reaches the toll, and a clock's ticking before the last round."""
        timeline, after = Timeline(), after + self.rail.firing.timeline.length / 3
        if purse_before < self.toll <= self.run.purse:
            timeline.add("reached", after, 0.9, "lift")
        if self.run.rounds_left == 1 and not self.run.room_is_over:
            for beat in range(3):
                timeline.add(("beat", beat), after + 0.4 * beat, 0.3, "tick")
        self._moment = self.play(timeline)

    def skip(self) -> None:
        if self._flow.phase is Phase.RESULT:
            self.rail.firing.skip()
            self._moment.skip()
        super().skip()

    def _set_stake(self, cents: int) -> None:
        self.challenge.set_stake(cents)
        self.state.start_over()
        self.catch_up()
        self._sit_again()
        self.app.audio.play("chips")

    def set_out(self, bet: Bet) -> None:
        if self.challenge.stakes:
            self._set_stake(sum(bet.values()))
        with self._game_code():
            for part in self._parts:
                part.set_out(bet)
        self.focus = None

    def _sit_again(self) -> None:
        """Where a table takes one amount only, that amount is the seat's."""
        seat = self.challenge.seat
        if seat.limits != self.state.limits:
            self.seat = seat
            self.state.reseat(seat)
            self.table.lay_out()

    # The toll.

    @property
    def _is_over(self) -> bool:
        return self._flow.between_rounds and self.run.room_is_over

    def update(self, tick: float) -> None:
        super().update(tick)
        short = self._is_over and self.run.purse < self.run.here.toll
        if not short or self.state.settling.moving or self.rail.firing.moving:
            self._still_since = self.clock
        elif self.clock > min(self._still_since, self.clock) + LINGERS:
            self.attempt(self._pay)

    def _pay(self) -> None:
        before = self.usher.run
        self.challenge.pay_toll()
        self.usher.lead_on("toll:Toll", before)

    def _pay_control(self) -> Control:
        box = self._bar.anchored("right", PAY_WIDTH, 34)
        if self._is_over:
            label = "Pay the toll" if self.run.purse >= self.run.here.toll else "Face Ernest"
            return Control("pay", box, self._pay, label, "transfer", "primary")
        why_not = self.run.why_not_pay if self._flow.between_rounds else "Finish this round first."
        owed, bonus = self.run.rounds_owed, dollars(self.run.early_bonus)
        label = f"Pay in {counted(owed, 'round')}" if owed else f"Pay early, +{bonus}"
        return Control("pay", box, self._pay, label, "transfer", why_not=why_not, chosen=why_not is None)

    def back(self) -> None:
        self.open_menu()

    # Input.

    def corner_controls(self) -> list[Control]:
        return [self.hint_control()._replace(why_not="" if self._flow.phase is Phase.REVEAL else None)]

    def list_controls(self) -> list[Control]:
        own = [self._pay_control(), *self.rail.controls()]
        if self._is_over:
            return own + self.bar_controls()
        table = [
            each._replace(press=self.ask_for_a_hint, label="Hint", action=None) if each.id == "advice" else each
            for each in super().list_controls()
        ]
        return table + own + (self._next.controls() if self._flow.between_rounds else [])

    def shortcuts(self) -> Mapping[str, Callable[[], object]]:
        return Room.shortcuts(self) if self._is_over else super().shortcuts()

    def other_key(self, key: str) -> None:
        if not self._is_over:
            super().other_key(key)

    # What it shows.

    def help(self) -> Sequence[str]:
        held = (f"{each.title}. {each.text}" for each in self.run.favours)
        return [*held, *TableScreen.help(self), *RunScreen.help(self)]

    def actions_here(self) -> Collection[str]:
        stakes = ("larger-chip", "smaller-chip") if self.challenge.stakes else ()
        return {*super().actions_here(), "transfer", "advice", *stakes} - {"coach"}

    def meanings(self) -> Mapping[str, str]:
        stakes = ("larger-chip", "smaller-chip") if self.challenge.stakes else ()
        own = {"transfer": "pay the toll and move on", "advice": "ask for a hint"}
        return {**super().meanings(), **dict.fromkeys(stakes, "change the stake"), **own}

    def hints(self) -> Sequence[Hint]:
        if self._is_over:
            return Room.hints(self)
        stake = self.challenge.stakes and self._flow.between_rounds
        return [*([Hint("larger-chip smaller-chip", "change the stake")] if stake else []), *super().hints()]

    def in_words(self) -> Sequence[str]:
        short = self.toll - self.run.purse
        toll = f"The toll is {dollars(self.toll)}{'' if short > 0 else ', and you have it'}"
        return [*super().in_words(), toll, *filter(None, self._next.in_words())]

    @property
    def result_line(self) -> str:
        line, net, tips = super().result_line, self._flow.step.net, self._tips
        if tips and net > 0:
            return f"You win {dollars(net + tips)}, with {dollars(tips)} from favours."
        return f"{line} Favours return {dollars(tips)}." if tips else line

    @property
    def shown_message(self) -> Message | None:
        told = not self.message and (self._next.news if self._flow.phase is Phase.BET else self._rescue)
        return Message(told, "win") if told else super().shown_message

    @property
    def _tips_to_count(self) -> int:
        """What favours add is counted in as they fire."""
        waiting = self._tips * (1 - ease_out(span(self.rail.firing.time, self._fires_at, COUNTED_IN)))
        return min(self._tips, math.ceil(waiting / DOLLAR) * DOLLAR)

    @property
    def shown_balance(self) -> int:
        return self.state.shown_balance - self._tips_to_count

    @property
    def hint_box(self) -> Box:
        return self.table.panel_box or super().hint_box

    @property
    def bar_title(self) -> tuple[str, str]:
        return "", ""

    @property
    def balance_box(self) -> Box:
        return super().balance_box.moved(-PAY_WIDTH - theme.GAP, 0)

    def draw_frame(self, canvas: Canvas) -> None:
        super().draw_frame(canvas)
        self._next.draw(canvas)
        self._draw_rounds(canvas)

    def draw_balance(self, canvas: Canvas) -> None:
        super().draw_balance(canvas)
        if any(0 < self._moment.progress(("beat", beat), 0) < 1 for beat in range(3)):
            canvas.halo(self._rounds_box.inset(-4, -1), theme.ROSE)
        with canvas.layer(Layer.TOP):
            sparks.draw_burst(canvas, self.balance_box.at(0.3, 0.6), (150, 70), self._moment.progress("reached", 0), 22)

    @property
    def _rounds_box(self) -> Box:
        left = self.bar_controls()[-1].box.right + theme.MARGIN
        room = Box(left, 3, self.balance_box.x - left - theme.MARGIN, theme.TOP_BAR - 8)
        return room.anchored("centre", min(room.w, 380))

    def _draw_rounds(self, canvas: Canvas) -> None:
        run, (title, lamps) = self.run, self._rounds_box.rows(1, Fixed(12), gap=1)
        last = run.rounds_left == 1
        rounds = "Last round" if last else f"{counted(run.rounds_left, 'round')} left"
        used = canvas.label(rounds, title, theme.STRONG, theme.ROSE if run.rounds_left <= 3 else theme.IVORY, "right")
        room = title.anchored("left", title.w - used.w - theme.GAP)
        names = f"{run.room + 1}. {run.here.title}", f"Room {run.room + 1}"
        if name := next((name for name in names if 0.8 * canvas.measure(name, _ROOM_NAME) <= room.w), None):
            canvas.label(name, room, _ROOM_NAME, theme.GOLD, "left")
        results = [played.net for played in run.played if played.room == run.room]
        for place, lamp in enumerate(lamps.grid(run.here.rounds, 1, 3)):
            _draw_round(canvas, lamp, results[place] if place < len(results) else None)


def _draw_round(canvas: Canvas, lamp: Box, net: int | None) -> None:
    """A round to come is a gold lamp. One that was played is a thin mark: high for a win, and low for a loss."""
    if net is None:
        canvas.tint(lamp.inset(0, 1), theme.BRASS, 1)
    else:
        canvas.tint(lamp.inset(0, 1), theme.SLATE, 1)
        side: Anchor = "top" if net > 0 else "bottom" if net < 0 else "centre"
        canvas.tint(lamp.inset(0, 1).anchored(side, h=3), theme.money_colour(net), 1)
