"""The coach: a card that slides in when it has something to say, and otherwise takes no room."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from game.core.contract.game import Advice, Event
from game.core.house.coach import Counsel
from game.core.house.flow import Phase
from game.core.house.settings import COACH_MODES
from game.core.values.errors import Refusal
from game.core.values.money import dollars, signed
from game.core.values.typed import capitalised
from game.ui.engine.controls import Control
from game.ui.engine.drawing import Align, Layer
from game.ui.engine.easing import ease_out
from game.ui.engine.geometry import Box
from game.ui.engine.timeline import Playback, Timeline
from game.ui.kit import plates, theme
from game.ui.kit.canvas import LINE_HEIGHT, Canvas
from game.ui.kit.paging import Pages
from game.ui.kit.widgets import NOWHERE, Hint
from game.ui.table.coach_plan import CardPlan, most_rows, paper_width, plan_card
from game.ui.table.count_question import CountQuestion
from game.ui.table.move_names import draw_move_name, shortened
from game.ui.table.part import Part
from game.ui.table.state import TableState

SLIDE_IN = 0.22
_WORDS, _MANY_WORDS = theme.Style("sans", 17), theme.Style("sans", 16)
_MANY_LETTERS, _PAPER_MARGIN = 120, 12
_REVIEW, _PAPER = theme.EBONY, plates.Finish(theme.IVORY, theme.IVORY, theme.BRASS)
"""A review is written on paper, where suits have their true colours."""
_MODES = {
    "off": "The coach is off.",
    "request": "The coach will speak when you ask.",
    "review": "The coach will also tell you when another move was better.",
}


class _Note(NamedTuple):
    words: str
    colour: theme.Colour
    reason: str = ""


class CoachCard(Part):
    actions = ("advice", "coach")
    to_be_placed = ("room", "button")

    def __init__(self, state: TableState, take: Callable[[str], None] | None = None) -> None:
        """With `take`, a row of advice can be pressed to take that move."""
        super().__init__(state)
        self.room = NOWHERE
        """The most that the card may cover: at least 200 by 170. It hangs from the top. A room of 700 by 90
        will also do, for a strip."""
        self.reason_room = NOWHERE
        """Where the reasons go, on a slip of their own, if the card's room is too small for them."""
        self.button = NOWHERE
        """Where the button that asks for advice goes."""
        self.fit_button: Callable[[Control], Control] = lambda control: control
        """For a table that gives that button a look of its own."""
        self.marked: str | None = None
        """A move to mark in the advice, such as the hold now chosen."""
        self._rival: str | None = None
        self._take, self._settings = take, state.screen.settings
        self._asked = False
        self._note: _Note | None = None
        self._counselled: tuple[Advice, str, Counsel] | None = None
        self._reasons: dict[str | None, str] = {}
        self._page = Pages(1, "advice")
        self._slide = Playback(Timeline())

    @property
    def advice(self) -> Advice | None:
        """What the card is showing, if it is showing advice."""
        return self.state.advice.collect() if self._asked and self.state.advice.announced else None

    @property
    def rival(self) -> str | None:
        """A move that the gambler is weighing, for the reason to speak of."""
        return self._rival

    @rival.setter
    def rival(self, move: str | None) -> None:
        self._rival = move
        if self._asked:
            self.state.screen.app.redraw_slowly()

    @property
    def showing(self) -> bool:
        return self._asked or self._note is not None

    @property
    def covers(self) -> Box:
        """Where the card comes to rest; nowhere while it is away."""
        return self._plan().card if self.showing else NOWHERE

    @property
    def reason_covers(self) -> Box:
        """Where the slip comes to rest; nowhere while there is none."""
        room = self.reason_room
        why = self._why() if room != NOWHERE else ""
        return room.anchored("top", h=min(room.h, self._height(why, room.w) + theme.GAP)) if why else NOWHERE

    def _show(self, *, asked: bool = False, note: _Note | None = None) -> None:
        was_showing, self._asked, self._note, self._page.page = self.showing, asked, note, 0
        if self.showing and not was_showing:
            timeline = Timeline()
            timeline.then("in", SLIDE_IN, "slide")
            self._slide = self.state.play(timeline)

    def _ask(self) -> None:
        if self._settings.coach == "off":
            raise Refusal(f"The coach is off. {self.state.screen.app.keymap.label('coach') or 'The menu'} turns it on.")
        if self.state.phase is not Phase.DECIDE:
            raise Refusal("There is no move to advise on yet.")
        self._show(asked=not self._asked)
        self.state.screen.app.redraw_slowly()

    def _next_mode(self) -> None:
        modes = list(COACH_MODES)
        self._settings.coach = modes[(modes.index(self._settings.coach) + 1) % len(modes)]
        self._show(note=_Note(_MODES[self._settings.coach], theme.IVORY))

    def reveal_began(self) -> None:
        self._counselled = None
        self._show()

    def revealed(self, events: Sequence[Event]) -> None:
        mistakes = [decision for decision in self.state.flow.step.decisions if decision.mistake]
        if self._settings.coach == "review" and mistakes:
            self._show(note=_Note(mistakes[-1].review, _REVIEW, mistakes[-1].reason))
            self.state.screen.app.redraw_slowly()

    def started_over(self) -> None:
        """The count is asked for only now, once the gambler has done with looking at the cards."""
        self._show()
        checks, app = self.state.count_checks, self.state.screen.app
        if not self.state.autoplaying and (check := checks.due(self.state.flow.step)):
            app.push(CountQuestion(app, checks, check))

    def controls(self) -> list[Control]:
        if self.state.phase is not Phase.DECIDE or self._settings.coach == "off":
            return []
        controls = [self.fit_button(Control("advice", self.button, self._ask, "Advice", "advice", chosen=self._asked))]
        if self.advice:
            plan = self._plan()
            if take := self._take:
                controls += [
                    Control(
                        f"advice-{move}", row, partial(take, move), "take this move", look="area", group="advice-rows"
                    )
                    for move, row in self._rows(plan)
                ]
            controls += self._page.controls(plan.foot, self._page_count)
        return controls

    def shortcuts(self) -> Mapping[str, Callable[[], object]]:
        return {"advice": self._ask, "coach": self._next_mode} if self.state.aided else {}

    def hints(self) -> Sequence[Hint]:
        return [Hint("coach", f"coach: {COACH_MODES[self._settings.coach].lower()}")] if self.state.aided else []

    def help(self) -> Sequence[str]:
        if not self.state.aided:
            return ()
        return (
            "Ask the coach for advice to see what each move is worth on average, and why the lit one is right. Set to "
            "review, it also tells you after a mistake what was better and what it cost. The menu sets what "
            "it grades by.",
        )

    # What it says, and where.

    def _counsel(self) -> Counsel | None:
        advice, yardstick = self.advice, self._settings.yardstick
        if advice and (self._counselled is None or self._counselled[:2] != (advice, yardstick)):
            self._counselled = advice, yardstick, Counsel.on(self.state.flow.step, advice, yardstick)
            self._reasons.clear()
        return self._counselled[2] if advice and self._counselled else None

    def _why(self) -> str:
        """The reason for the advice, or for the review."""
        if counsel := self._counsel():
            if self.rival not in self._reasons:
                why = counsel.reason(self.rival)
                lead = counsel.says() if counsel.ruling and not self._take else ""
                self._reasons[self.rival] = f"{lead} {why}".strip()
            return self._reasons[self.rival]
        return self._note.reason if self._note else ""

    def _words(self) -> _Note:
        """What goes on the card itself, besides any rows."""
        why = self._why() if self.reason_room == NOWHERE else ""
        if self.advice:
            return _Note(why, _REVIEW)
        if self._note:
            return _Note(f"{self._note.words}\n{why}".strip(), self._note.colour)
        waiting = "There is no advice on this move." if self.state.advice.announced else "Counting the cards…"
        return _Note(waiting, theme.MIST)

    def _ranked(self) -> list[str]:
        """The yardstick's move, the others by their worth, and last any that cannot be paid for."""
        counsel = self._counsel()
        return (
            [*counsel.ranked, *(move for move in counsel.advice.values if move not in counsel.ranked)]
            if counsel
            else []
        )

    @property
    def _most_rows(self) -> int:
        return most_rows(self.room, with_words=bool(self._words().words))

    @property
    def _page_count(self) -> int:
        return -(-len(self._ranked()) // self._most_rows)

    def _record(self) -> str:
        totals = self.state.flow.totals
        right = f"Right {totals.best_decisions:,} of {totals.decisions:,}"
        return f"{right}; cost {dollars(-totals.mistakes)}" if totals.decisions else ""

    def _height(self, words: str, width: float) -> float:
        style = self.state.screen.app.canvas.reading(_style_for(words))
        lines = self.state.screen.app.canvas.wrap(words.split("\n"), style, width - 2 * _PAPER_MARGIN)
        return round(len(lines) * style.size * LINE_HEIGHT) + theme.MARGIN if words else 0

    def _plan(self) -> CardPlan:
        rows, height = (
            min(len(self._ranked()), self._most_rows),
            self._height(self._words().words, paper_width(self.room)),
        )
        return plan_card(self.room, rows, height, has_foot=self._page_count > 1 or bool(self._record()))

    def _rows(self, plan: CardPlan) -> list[tuple[str, Box]]:
        first = min(self._page.page, self._page_count - 1) * self._most_rows
        return list(zip(self._ranked()[first:], plan.rows, strict=False))

    def _sliding(self, canvas: Canvas, box: Box) -> float:
        """How far across something is from its place, on its way in from the nearer side."""
        window = canvas.window
        away = window.right - box.x if box.cx >= window.cx else -box.right
        return away * (1 - ease_out(self._slide.progress("in")))

    def draw_motion(self, canvas: Canvas) -> None:
        if not self.showing:
            return
        with canvas.layer(Layer.FRONT):
            if (slip := self.reason_covers) != NOWHERE:
                _write(canvas, _Note(self._why(), _REVIEW), slip.moved(self._sliding(canvas, slip), 0))
            plan = self._plan()
            plan = plan.moved(self._sliding(canvas, plan.card))
            canvas.plate(plan.card, plates.SHEET)
            canvas.label("Coach", plan.title.inset(theme.TIGHT, 0), theme.Style("serif", 19), theme.GOLD, "left")
            if counsel := self._counsel():
                side: Align = "right" if plan.caption == plan.title else "left"
                canvas.label("Average result", plan.caption.inset(theme.TIGHT, 0), theme.SMALL, theme.MIST, side)
                self._draw_values(canvas, self._rows(plan), counsel)
            if plan.paper.h:
                _write(canvas, self._words(), plan.paper)
            if foot := self._page.caption(self._page_count) or self._record():
                canvas.label(foot, plan.foot, theme.SMALL, theme.MIST)

    def _draw_values(self, canvas: Canvas, rows: Sequence[tuple[str, Box]], counsel: Counsel) -> None:
        advice = counsel.advice
        figures = {move: ("≈ " if move in advice.approximate else "") + signed(advice.values[move]) for move, _ in rows}
        room = rows[0][1].w - 18 - max(canvas.measure(figure, theme.LABEL) for figure in figures.values())
        names = shortened(canvas, [capitalised(counsel.name(move)) for move, _ in rows], room)
        for (move, row), name in zip(rows, names, strict=True):
            affordable = move in counsel.ranked
            is_right = affordable and counsel.follows(move)
            if is_right:
                canvas.plate(row, plates.CHOSEN)
            if move == self.marked:
                canvas.halo(row, theme.MINT)
            colour = theme.GOLD if is_right else theme.IVORY if affordable else theme.MIST
            used = canvas.label(figures[move], row.inset(6, 0), theme.LABEL, colour, "right")
            draw_move_name(canvas, name, row.inset(6, 0).anchored("left", row.w - used.w - 18), colour)


def _style_for(words: str) -> theme.Style:
    return _WORDS if len(words) < _MANY_LETTERS else _MANY_WORDS


def _write(canvas: Canvas, note: _Note, box: Box) -> None:
    if note.colour == _REVIEW:
        canvas.plate(box, _PAPER)
    canvas.paragraph(note.words, box.inset(_PAPER_MARGIN, theme.TIGHT), _style_for(note.words), note.colour, "left")
