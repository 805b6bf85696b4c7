"""A drill under way, at its game's own table. The game draws the question; the school keeps the time and the score."""

import math
import pkgutil
from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from functools import partial

from game.core.contract.drills import Question
from game.core.values.cards import card_name
from game.core.values.errors import Refusal
from game.core.values.typed import listed
from game.modes.school import rush
from game.modes.school.courses import Course
from game.modes.school.practice import Outcome, Practice, chance_for, is_timed
from game.modes.school.progress import Progress
from game.ui.engine.controls import Control
from game.ui.engine.drawing import Layer
from game.ui.engine.geometry import Box
from game.ui.engine.timeline import Playback, Timeline
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.house_app import HouseApp
from game.ui.kit.keys import SCHOOL
from game.ui.kit.people.acting import BEATS
from game.ui.kit.room import Room
from game.ui.kit.widgets import NOWHERE, Hint, Message, draw_message
from game.ui.rooms.school import scoreboard
from game.ui.rooms.school.board_page import rules_title
from game.ui.rooms.school.heat_map import HeatMap, has_chart
from game.ui.rooms.school.numbers import NumberLine
from game.ui.rooms.school.teacher import Teacher
from game.ui.table.drill_table import DrillState, DrillTable

ARRIVES, CHEER, COUNTS_UP, SHOWER = 0.16, 0.7, 0.9, 3.2
COUNTDOWN_BEAT, BREATH = 0.6, 0.7
SLIP_STANDS = 2.0
"""Seconds for which a rush shows the right answer."""


class Stage(Enum):
    READY = auto()
    WATCH = auto()
    ASK = auto()
    EXPLAIN = auto()
    OVER = auto()


class DrillScreen(Room):
    place = SCHOOL
    music = "tables"
    idle_rate = BEATS

    def __init__(self, app: HouseApp, progress: Progress, course: Course, *, rushing: bool) -> None:
        super().__init__(app)
        self._progress, self._course, self._rushing = progress, course, rushing
        self.title = course.drill.title
        self._numbers = NumberLine(self._answer)
        self._marks: list[bool] = []
        self._outcome: Outcome | None = None
        self._cheer = self._ending = Playback(Timeline())
        self._asked_at = self._look_ends = 0.0
        self._stage, self._greeted = Stage.READY, False

    def prepare(self) -> None:
        game = self._course.game
        with self.casino.blaming(game):
            self.practice = Practice(self._course, self._progress, chance_for(self.casino), rush=self._rushing)
            self.state = DrillState(self, game, self.practice.question, self._answer)
            self.table: DrillTable = (pkgutil.resolve_name(game.drill_table) if game.drill_table else DrillTable)(
                self.state
            )
            self.table.lay_out()
            self.table.paint_ahead(self.practice.question, self.app.canvas.twin())
        self.teacher = Teacher(self, self.table)
        self.state.find_covers = self._covers
        if not self._rushing:
            self._begin()

    def entered(self) -> None:
        if not self._greeted:
            self._greeted = True
            self.teacher.warm()
            if self._rushing:
                self.teacher.remark("rush")

    def resized(self) -> None:
        self.table.lay_out()
        super().resized()

    @property
    def bar_title(self) -> tuple[str, str]:
        return f"{self.title}{' Rush' if self._rushing else ''}", rules_title(self._course)

    def help(self) -> Sequence[str]:
        return [*self._course.lesson, *([rush.RULES] if self._rushing else [])]

    def actions_here(self) -> Sequence[str]:
        return [*self.table.actions, "chart", "rush"]

    def hints(self) -> Sequence[Hint]:
        numbers = self.state.question.numbers
        if self._numbers.typed:
            return [Hint("take-back", "rub out"), *super().hints()]
        if not (self._stage is Stage.ASK and numbers):
            return super().hints()
        sign = ", with − if it is below 0" if min(numbers) < 0 else ""
        return [Hint("0-9", f"type the answer{sign}"), *super().hints()]

    def shortcuts(self) -> Mapping[str, Callable[[], object]]:
        lesson = {} if self._rushing else {"chart": self.open_help}  # where there is no chart, it has what to learn
        return {**super().shortcuts(), **lesson, "take-back": partial(self._numbers.type, "backspace")}

    # The order of things.

    def _enter(self, stage: Stage) -> None:
        state = self.state
        self._stage, state.since, self.focus = stage, self.clock, None
        state.showing, state.asking = stage not in (Stage.READY, Stage.OVER), stage is Stage.ASK
        state.mistaken = stage is Stage.EXPLAIN and not self._marks[-1]
        self.changed()

    def _arrive(self) -> None:
        timeline = Timeline()
        timeline.add("in", 0, ARRIVES)
        timeline.cue(0, "card", essential=True)
        self.state.arrival = self.play(timeline)

    def _begin(self) -> None:
        """Show the practice's present question."""
        state, question = self.state, self.practice.question
        state.question, state.looks_gone, self._numbers.typed = question, 0, ""
        self._asked_at, self._look_ends = self.clock, self.clock + BREATH
        if question.looks[1:] or is_timed(question):
            state.look = None
            self._enter(Stage.WATCH)
        else:
            state.look = question.looks[0] if question.looks else None
            self._enter(Stage.ASK)
            self._arrive()
        if self._stage is Stage.ASK:
            self.app.narrator.tell(question.text)
        self.table.began()
        self.app.paint_ahead(partial(self.table.paint_ahead, self.practice.upcoming))
        self.app.stagehand.ahead(self.practice.think_ahead)

    def _next_look(self) -> None:
        state, question = self.state, self.state.question
        if state.look:
            state.looks_gone += 1
        if state.looks_gone < len(question.looks):
            if not state.look:
                self._asked_at = self.clock
            state.look = question.looks[state.looks_gone]
            self._look_ends = self.clock + question.pace * len(state.look.cards)
            self._arrive()
            self.table.looked()
            self.app.narrator.tell(", ".join(map(card_name, state.look.cards)))
            self.changed()
        else:
            state.look, self._asked_at = None, self._asked_at if is_timed(question) else self.clock
            self._enter(Stage.ASK)

    def _answer(self, text: str) -> None:
        practice = self.practice
        with self.casino.blaming(self._course.game, may_refuse=True):
            given = text if text in practice.question.moves else practice.read(text)
            self._outcome = outcome = practice.answer(given, self.clock - self._asked_at)
        if self._marks[-1:] != [outcome.verdict.right]:  # her word on the last answer would now be wrong
            self.teacher.fall_silent()
        self._marks.append(outcome.verdict.right)
        self.state.streak = practice.streak
        self.app.narrator.tell("Right" if outcome.verdict.right else "Not right")
        if not (self._rushing and outcome.moment == "right"):
            self.teacher.remark(outcome.moment, count=str(practice.streak))
        if outcome.verdict.right:
            cheer, milestone = Timeline(), not practice.streak % rush.COMBO_STEP
            cheer.add("cheer", 0, CHEER)
            cheer.cue(0, f"win-{min(3, rush.multiplier(practice.streak) - 1)}" if milestone else "blip", essential=True)
            self._cheer = self.play(cheer)
        else:
            self._cheer.skip()
            self.app.audio.play("knock")
        if outcome.verdict.right and outcome.deck_seconds is None:
            self._go_on()
            # The news takes the prompt's place, and a question that asks for a number needs its prompt.
            if not (self._rushing or practice.question.numbers) and practice.all_known:
                self.message = Message("You know every one of these. Go on if you like, or go back.", "win")
        else:
            self._enter(Stage.EXPLAIN)

    def _go_on(self) -> None:
        with self.casino.blaming(self._course.game):
            self.practice.go_on()
        self._begin()

    def _once_settled(self, action: Callable[[], None]) -> None:
        if self.state.settled:
            action()

    def _end_rush(self) -> None:
        moment, ending = self.practice.end_rush(), Timeline()
        self.teacher.remark(moment)
        ending.add("count", 0, COUNTS_UP)
        ending.cue(0, "win-3" if moment == "rush-best" else "toll", essential=True)
        if moment == "rush-best":
            ending.add("shower", 0.1, SHOWER)
        self._cheer.skip()
        self._ending, self.message, self.state.look = self.play(ending), None, None
        self._enter(Stage.OVER)

    def _again(self) -> None:
        self.app.pop()
        self.app.push(DrillScreen(self.app, self._progress, self._course, rushing=True))

    def update(self, tick: float) -> None:
        beat = self._beat
        super().update(tick)
        self.teacher.update()
        contest, stage = self.practice.rush, self._stage
        if stage is Stage.READY and self._beat < 1:
            self._begin()
        elif stage is Stage.WATCH and not is_timed(self.state.question) and self.clock >= self._look_ends:
            self._next_look()
        elif stage is Stage.EXPLAIN and self._goes_on_unasked and self.clock >= self.state.since + SLIP_STANDS:
            self.attempt(self._go_on)
        if contest and stage in (Stage.WATCH, Stage.ASK) and self.app.has_focus:
            contest.spend(tick)
            if contest.over:
                self._end_rush()
        if beat != self._beat:
            self.app.audio.play("tick")
            self.changed()

    @property
    def _goes_on_unasked(self) -> bool:
        """A screen reader takes longer to say the answer than it would stand."""
        return self._rushing and self.app.has_focus and not self.app.narrator.on

    @property
    def _beat(self) -> int:
        """The number that is being counted down: before a rush, and all through it."""
        if self._stage is Stage.READY:
            return 3 - int((self.clock - self.state.since) / COUNTDOWN_BEAT)
        return min(scoreboard.HURRY + 1, math.ceil(self.practice.rush.left)) if self.practice.rush else 0

    # Input.

    def corner_controls(self) -> list[Control]:
        charted = has_chart(self._course) and not self._rushing
        chart = Control("chart", NOWHERE, self._open_chart, "List" if self._course.crib else "Chart", "chart")
        return [*super().corner_controls(), *([chart] if charted else [])]

    def _open_chart(self) -> None:
        self.app.push(HeatMap(self.app, self._progress, self._course))

    def list_controls(self) -> list[Control]:
        table, question, controls = self.table, self.state.question, []
        if self._stage is Stage.ASK and question.numbers:
            controls = self._numbers.controls(question, table.answer_row, table.prompt_box)
        elif self._stage is Stage.ASK:
            controls = table.controls()
        elif self._stage is Stage.WATCH and is_timed(question):
            box, label = table.prompt_box.anchored("centre", 240), "Turn" if self.state.look else "Start the clock"
            controls = [Control("turn", box, self._next_look, label, look="primary", repeatable=True)]
        elif self._stage is Stage.EXPLAIN:
            go_on = partial(self._once_settled, self._go_on)
            controls = [Control("next", scoreboard.next_button(table.reason_box), go_on, "Next", look="primary")]
        elif self._stage is Stage.OVER:
            again, done = scoreboard.result_buttons(table.result_box)
            controls = [
                Control("again", again, partial(self._once_settled, self._again), "Rush again", "rush"),
                Control("done", done, partial(self._once_settled, self.back), "Done", look="primary"),
            ]
        return controls + self.bar_controls()

    def other_key(self, key: str) -> None:
        question = self.state.question
        if self._stage is not Stage.ASK or not (len(key) == 1 or key == "backspace"):
            return
        if question.numbers and self._numbers.type(key):
            self.focus = self.message = None
        elif question.numbers:
            raise Refusal("Type a number and press Enter, or choose one.")
        elif key != "backspace":
            keys = (self.key_on(control) for control in self.table.controls() if control.why_not is None)
            raise Refusal(f"That is not one of this hand's moves. Press {listed(filter(None, keys))}.")

    # Drawing.

    def _prompt(self, question: Question) -> Message | None:
        if self._stage is Stage.ASK and not self._numbers.typed:
            return self.message or (Message(question.prompt) if question.prompt else None)
        return None

    def _covers(self) -> list[Box]:
        table = self.table
        sheets = {Stage.EXPLAIN: table.reason_box, Stage.OVER: table.result_box, Stage.READY: table.countdown_box}
        caption = table.caption_box if self.teacher.speaking else None
        cheer = None if self._cheer.done else Box.around(table.cheer_at, 130, 150)
        return [box for box in (sheets.get(self._stage), caption, cheer) if box]

    def draw(self, canvas: Canvas) -> None:
        table, state, stage = self.table, self.state, self._stage
        with self.casino.blaming(state.game):
            canvas.backdrop(
                ("drill", state.game.id, state.question.round is None), partial(table.paint_backdrop, canvas)
            )
            table.draw(canvas)
        with canvas.layer(Layer.FRONT):
            if table.slate_box and not self._rushing:
                scoreboard.draw_slate(canvas, table.slate_box, self.practice, self._marks)
            if message := self._prompt(state.question):
                box = table.prompt_box
                taken = any(box.contains(control.box.centre) for control in self.controls if control.look == "button")
                draw_message(canvas, message, box.moved(0, -box.h - theme.TIGHT) if taken else box)
            if stage is Stage.EXPLAIN and self._outcome:
                scoreboard.draw_reason(canvas, table.reason_box, self._outcome, self._progress.best_deck)
            elif stage is Stage.READY:
                canvas.glow(table.countdown_box.centre, 110)
                canvas.medallion(table.countdown_box.centre, 60, str(max(1, self._beat)))

    def draw_motion(self, canvas: Canvas) -> None:
        table = self.table
        self.teacher.draw(canvas, pleased=self._stage is Stage.OVER or not self._cheer.done)
        with self.casino.blaming(self.state.game):
            table.draw_motion(canvas)
        with canvas.layer(Layer.FRONT):
            cheered = self._cheer.progress("cheer")
            scoreboard.draw_score(canvas, table.score_box, self.practice, min(1, 2.5 * cheered))
            if table.slate_box and self.practice.rush:
                scoreboard.draw_stopwatch(canvas, table.slate_box, self.practice.rush)
            if self._outcome and cheered < 1:
                scoreboard.draw_cheer(canvas, table.cheer_at, self._outcome, self.practice.streak, cheered)
            if is_timed(self.state.question) and (self.state.look or self._stage is Stage.ASK):
                canvas.text(f"{self.clock - self._asked_at:.1f} s", table.cheer_at, theme.TITLE, theme.GOLD)
            if self._stage is Stage.OVER:
                scoreboard.draw_star_shower(canvas, self._ending.progress("shower"))
                scoreboard.draw_result(canvas, table.result_box, self.practice, self._ending.progress("count"))
