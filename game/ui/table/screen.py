"""The one table screen. It has the bar, the keys and the message, and passes all else on to a game's parts."""

import math
import pkgutil
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import AbstractContextManager
from functools import partial

from game.core.contract.bets import terms_text
from game.core.contract.catalog import rules_of
from game.core.contract.game import AnyGame, Event
from game.core.contract.step import Seat
from game.core.contract.vetting import require
from game.core.contract.vetting import sentences as sentences_of
from game.core.house import sentences
from game.core.house.flow import Phase
from game.core.values.money import dollars
from game.ui.engine.controls import Control
from game.ui.engine.geometry import Point
from game.ui.engine.input import DOUBLE_TAP
from game.ui.engine.timeline import Playback, Timeline
from game.ui.kit.canvas import Canvas
from game.ui.kit.house_app import HouseApp
from game.ui.kit.keys import TABLES
from game.ui.kit.room import Room
from game.ui.kit.widgets import Hint, Message, draw_control, draw_message
from game.ui.table.celebration import Celebration
from game.ui.table.part import Part, Table
from game.ui.table.state import TableState
from game.ui.table.vetting import vet_controls, vet_hints, vet_places, vet_timeline

LATE_SKIP = 0.25
"""Seconds after a reveal ends in which Enter or Space was surely meant to skip it."""
_ALWAYS_LIVE = ("menu", "help", "leave", "back")
GENERAL_TABLE = "game.ui.table.general:GeneralTable"
"""By name, as it loads numpy, which the rooms before a table do without."""


def table_class(game: AnyGame) -> type[Table]:
    """Importing it may take a while, and may fail."""
    found: type[Table] = pkgutil.resolve_name(game.full_table or GENERAL_TABLE)
    require(isinstance(found, type) and issubclass(found, Table), "full_table must name a subclass of Table")
    return found


def _paint_shut(controls: Sequence[Control], canvas: Canvas) -> None:
    """The first frame of a round shuts some of the bar's buttons, and has enough else to paint."""
    for control in controls:
        draw_control(canvas, control._replace(why_not=""), "", hover=False, pressed=False, focused=False, refused=False)


class TableScreen(Room):
    """How one gets up from it depends on whose money is played for, so a subclass says."""

    place = TABLES
    idle_rate = 10
    press_is_costly = True
    telling = keeps_showpiece = True

    def __init__(self, app: HouseApp, seat: Seat) -> None:
        super().__init__(app)
        self.seat, self.game, self.title = seat, seat.game, seat.game.title
        self._tapped_at = -math.inf
        self._at_rest = False

    def prepare(self) -> None:
        self.state = TableState(self, self.seat, self)
        self._flow = self.state.flow
        with self.casino.blaming(self.game):
            self.table = table_class(self.game)(self.state)
            self._celebration = Celebration(self.state, self.table)
            self._parts: list[Part] = [*self.table.parts, self.table, self._celebration]
            self.music = self.table.music
            self.table.lay_out()
            vet_places(self._parts)

    def _game_code(self) -> AbstractContextManager[None]:
        return self.casino.blaming(self.game, may_refuse=True)

    def _as_game_code(self, action: Callable[[], object]) -> Callable[[], object]:
        """A fault in it sets the game aside. One in the house's own actions, such as the menu, must not."""
        return partial(self.state.run_game_code, action)

    def _guarded(self, control: Control) -> Control:
        take_back = control.take_back and self._as_game_code(control.take_back)
        return control._replace(press=self._as_game_code(control.press), take_back=take_back)

    def entered(self) -> None:
        """Back from the cashier or the menu, the last round has been cleared up."""
        self.state.settling.skip()
        self.app.paint_ahead(partial(self.table.paint_ahead_for, self.game))
        self.app.paint_ahead(partial(_paint_shut, self.bar_controls()))

    def resized(self) -> None:
        with self._game_code():
            self.table.lay_out()
        super().resized()

    # The turns of a round.

    def plan_reveal(self) -> Timeline:
        # The buttons come back after the reveal, whose many sprites would by then have pushed them out of the cache.
        self.app.stagehand.compositor.hold_still(first=self._flow.before is None)
        self.telling = True
        if (pointed := self.control(self.hover)) and pointed.look == "bare":
            self.hover = None  # what is said of a spot that the pointer was left on must not hide the result
        with self._game_code():
            for part in self._parts:
                part.reveal_began()
            return vet_timeline(self.table.plan_reveal(), "plan_reveal")

    def revealed(self, events: Sequence[Event]) -> None:
        self.app.narrator.tell(*self._flow.news(reviewed=self.settings.coach == "review"), *self._outlook())
        with self._game_code():
            for part in self._parts:
                part.revealed(events)
            if self._flow.phase is Phase.RESULT or self.table.settles_every_step:
                settling = vet_timeline(self.table.plan_settling(), "plan_settling")
                self.state.settling = self.play(self._celebration.joined_to(settling))

    def started_over(self) -> None:
        with self._game_code():
            for part in self._parts:
                part.started_over()

    def skip(self) -> None:
        if self._flow.phase is Phase.REVEAL:
            self.state.reveal.skip()
            self.state.end_reveal()
        else:
            self.state.settling.skip()

    @property
    def in_motion(self) -> bool:
        return super().in_motion or self.state.thinking is not None

    def play(self, timeline: Timeline) -> Playback:
        if self._at_rest:
            self._at_rest = False
            self.changed()
        return super().play(timeline)

    def update(self, tick: float) -> None:
        super().update(tick)
        if self._flow.phase is Phase.REVEAL and self.state.reveal.done:
            self.attempt(self.state.end_reveal)
        if self.state.advice.just_finished():
            self.attempt(self.state.make_waiting_move)
        if self.state.thinking and self.state.thinking.done:
            self.attempt(self.state.end_thinking)
        with self._game_code():
            for part in self._parts:
                part.update(tick)
        if not (self._at_rest or self._playing):
            self._at_rest = True
            self.changed()

    @property
    def between_rounds(self) -> bool:
        return self._flow.between_rounds

    # Input.

    def list_controls(self) -> list[Control]:
        with self._game_code():
            controls = vet_controls(each for part in (self.table, *self.table.parts) for each in part.controls())
        if self.state.autoplaying:
            controls = []
        elif self._flow.phase is Phase.REVEAL:
            controls = [each._replace(why_not="") for each in controls if each.look not in ("button", "primary")]
            controls = self._held_controls() or controls
        controls.sort(key=lambda each: each.look != "primary")  # so that Tab leads from it to the table's own
        return [*map(self._guarded, controls), *self.bar_controls()]

    def _held_controls(self) -> list[Control]:
        with self._game_code():
            return vet_controls(each for part in self._parts if self.state.reveal.held for each in part.held_controls())

    def interrupt(self) -> bool:
        self.telling = self._flow.phase is Phase.REVEAL
        with self._game_code():
            return any(part.interrupt() for part in self._parts)

    def shortcuts(self) -> Mapping[str, Callable[[], object]]:
        with self._game_code():
            own = {name: self._as_game_code(do) for part in self._parts for name, do in part.shortcuts().items()}
        return {**own, **super().shortcuts()}

    def activate(self, control: Control) -> None:
        if self._flow.phase is not Phase.REVEAL or control.why_not is None:
            super().activate(control)
        elif control.look != "button":
            self.skip()

    def take_back(self, control: Control) -> None:
        if self._flow.phase is not Phase.REVEAL:
            super().take_back(control)

    def on_key(self, key: str) -> None:
        with self._game_code():
            if self._flow.phase is not Phase.REVEAL and self.table.takes_key(key):
                self.table.other_key(key)
                return
        super().on_key(key)

    def act(self, action: str) -> bool:
        revealing = self._flow.phase is Phase.REVEAL
        if action != "press":
            self._tapped_at = -math.inf
            live = (*_ALWAYS_LIVE, "read", *(control.action for control in self._held_controls()))
            return (revealing and action not in live) or super().act(action)
        too_late = not self.state.reveal.skipped and self.state.since_reveal < LATE_SKIP
        doubled = self.table.one_key_plays and self.clock - self._tapped_at < DOUBLE_TAP
        if not revealing and (too_late or doubled):
            return True
        self._tapped_at = self.clock
        if revealing:
            self.skip()
        return revealing or super().act(action)

    def other_key(self, key: str) -> None:
        if self._flow.phase is not Phase.REVEAL:
            with self._game_code():
                self.table.other_key(key)

    def scroll(self, notches: int) -> None:
        with self._game_code():
            for part in self._parts:
                part.scroll(notches)

    def pointer_moved(self, point: Point) -> None:
        with self._game_code():
            for part in self._parts:
                part.pointer_moved(point)

    def click_elsewhere(self) -> None:
        if not self.state.reveal.held:
            self.skip()

    def hover_changed(self, control: Control | None) -> None:
        super().hover_changed(control)
        self.attempt(partial(self._point_out, control))

    def move_focus(self, control: Control) -> None:
        super().move_focus(control)
        self._point_out(control)

    def _point_out(self, control: Control | None) -> None:
        if control and control.look == "bare":
            self.message = None  # make way for what the table says of it
        with self._game_code():
            self.table.pointed_at(control)

    # What it shows.

    @property
    def subject(self) -> AnyGame:
        return self.game

    def help(self) -> Sequence[str]:
        return [
            *rules_of(self.game, self.state.variant),
            *(text for part in (self.table, *self.table.parts) for text in part.help()),
        ]

    def actions_here(self) -> Collection[str]:
        return {action for part in self._parts for action in part.actions}

    def meanings(self) -> Mapping[str, str]:
        chips = dict.fromkeys(("larger-chip", "smaller-chip"), "change the chip")
        return {**chips, "stay": "start over", "advice": "ask the coach", **self.table.meanings}

    def hints(self) -> Sequence[Hint]:
        if self.state.autoplaying:
            return ()
        if self._flow.phase is Phase.REVEAL:
            held = [Hint(control.action, control.label) for control in self._held_controls() if control.action]
            return [*held, Hint("press", "skip" if held else "or a click: skip")]
        with self._game_code():
            return [
                *vet_hints(hint for part in (self.table, *self.table.parts) for hint in part.hints()),
                *super().hints(),
            ]

    @property
    def bar_title(self) -> tuple[str, str]:
        return self.title, f"Table {self.seat.table}: {terms_text(self.seat.game, self.seat.limits)}"

    @property
    def shown_balance(self) -> int:
        return self.state.shown_balance

    def _outlook(self) -> list[str]:
        if self._flow.phase is Phase.RESULT:
            return [self.result_line, f"You have {dollars(self._flow.balance)}"]
        return []

    def introduction(self, written: Sequence[str]) -> Sequence[str]:
        """The words on a table are mostly its furniture."""
        message = self.shown_message
        return [
            *super().introduction(()),
            *self.standing(),
            *([message.text] if message and not self._outlook() else []),
        ]

    def in_words(self) -> Sequence[str]:
        with self._game_code():
            return [line for part in self._parts for line in sentences_of(part.in_words(), "in_words()")]

    def standing(self) -> Sequence[str]:
        story = self._flow.step.view.story if self._flow.phase in (Phase.DECIDE, Phase.RESULT) else ()
        return [*story, *(self._outlook() or super().standing())]

    @property
    def result_line(self) -> str:
        return self._flow.result_line

    @property
    def shown_message(self) -> Message | None:
        """A notice; else why the control pointed at is disabled; else the table's prompt; else the result."""
        pointed = filter(None, map(self.control, (self.hover, self.focus)))
        message = self.message or next((Message(each.why_not) for each in pointed if each.why_not), None)
        if self._flow.out_of_money:
            return self.table.result(f"{self.result_line} {sentences.OUT_OF_MONEY}")
        message = message or self.table.prompt()
        return message or (self.table.result(self.result_line) if self._flow.phase is Phase.RESULT else None)

    def draw(self, canvas: Canvas) -> None:
        with self.casino.blaming(self.game):
            canvas.backdrop(
                (self.game.id, self.seat.variant, self.seat.table), partial(self.table.paint_backdrop, canvas)
            )
            for part in self._parts:
                part.draw(canvas)
            for part in self._parts if self._at_rest else ():
                part.draw_pieces(canvas)

    def draw_frame(self, canvas: Canvas) -> None:
        super().draw_frame(canvas)
        with self.casino.blaming(self.game), canvas.layer(self.table.message_layer):
            if message := self.shown_message:
                draw_message(canvas, message, self.table.message_box)

    def draw_motion(self, canvas: Canvas) -> None:
        with self.casino.blaming(self.game):
            for part in self._parts:
                if not self._at_rest:
                    part.draw_pieces(canvas)
                part.draw_motion(canvas)
