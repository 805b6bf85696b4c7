"""A table is a list of parts, each of which is told what happens and may add controls and draw."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from game.core.contract.game import AnyGame, Bet, Event
from game.core.house.events import win_size
from game.core.house.sentences import ROUND_OPEN
from game.ui.engine.controls import Control
from game.ui.engine.drawing import Layer
from game.ui.engine.geometry import Box, Point
from game.ui.engine.timeline import Timeline
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Hint, Message
from game.ui.table.state import TableState

PAUSE, SLIDE, COUNT = 0.55, 0.7, 0.5
"""Seconds after a result: it stands, the chips slide, the balance counts."""
MESSAGE = 40
MESSAGE_WIDTH = 640


class Part:
    """Every method is optional."""

    actions: Sequence[str] = ()
    """The named actions that it uses, for the help to list."""
    to_be_placed: Sequence[str] = ()
    """The names of its boxes, which the table's `lay_out` must set."""

    def __init__(self, state: TableState) -> None:
        self.state = state

    def controls(self) -> list[Control]:
        """Listed afresh whenever anything changes. During a reveal they do not work, and buttons are hidden."""
        return []

    def held_controls(self) -> list[Control]:
        """Those that work while the reveal waits at a hold. One of them should `release` it."""
        return []

    def shortcuts(self) -> Mapping[str, Callable[[], object]]:
        """Actions that work without a control."""
        return {}

    def hints(self) -> Sequence[Hint]:
        return ()

    def help(self) -> Sequence[str]:
        """Paragraphs for F1. Leave the keys out: the help lists them."""
        return ()

    def in_words(self) -> Sequence[str]:
        """What it shows as a picture and the round's story does not tell. With speech on, a line is said when new."""
        return ()

    def scroll(self, notches: int) -> None:
        """The mouse wheel; up is positive."""

    def pointer_moved(self, point: Point) -> None:
        """For what answers the pointer without being a control."""

    def interrupt(self) -> bool:
        """Asked at every key and click. Return True if that stopped something, and it then does nothing else."""
        return False

    def update(self, tick: float) -> None:
        """Sixty times a second."""

    def set_out(self, bet: Bet) -> None:
        """Between rounds, put the bet that a hint names in place of whatever is laid. It is not played."""

    def reveal_began(self) -> None:
        """A step has been saved. This comes before `Table.plan_reveal`."""

    def revealed(self, events: Sequence[Event]) -> None:
        """The gambler has now seen it. After a result, this comes before `Table.plan_settling`."""

    def started_over(self) -> None:
        """The result has been cleared away for the next bet."""

    def draw(self, canvas: Canvas) -> None:
        """What changes only with input, a change of phase or the end of an animation."""

    def draw_pieces(self, canvas: Canvas) -> None:
        """What moves only while something is being played, such as cards. At rest it is drawn once, which is cheap."""

    def draw_motion(self, canvas: Canvas) -> None:
        """What moves, over that. It is drawn on every frame of an animation, and ten times a second at rest."""


P = TypeVar("P", bound=Part)


class Table(Part):
    """A game's own table. It is drawn after the parts that it adds."""

    music = "tables"
    meanings: Mapping[str, str] = {}
    """What an action does at this table, for the help, in place of all that it can mean in the house."""
    message_layer = Layer.CONTROLS
    """Lower it, and the message is part of the scene: it stays behind when the view closes in on a wheel."""
    panel_box: Box | None = None
    """A panel under the left of the bar, where the Challenge's hint would half cover it. The hint takes its place."""
    one_key_plays = False
    """Whether Enter skips, deals and moves by turns, so that a double tap must count once."""
    settles_every_step = False
    """Whether `plan_settling` follows each reveal, and not only a result: for a round that pays on the way."""

    def __init__(self, state: TableState) -> None:
        super().__init__(state)
        self.parts: list[Part] = []
        self.button_row = self.message_box = state.stage
        self.win_at: Point = state.stage.centre

    def add(self, part: P) -> P:
        self.parts.append(part)
        return part

    @classmethod
    def paint_ahead(cls, canvas: Canvas) -> None:
        """Warm the caches, on another thread, while the gambler is at table select and again on sitting down."""

    @classmethod
    def paint_ahead_for(cls, game: AnyGame, canvas: Canvas) -> None:
        """The same, for a table that serves several games."""
        cls.paint_ahead(canvas)

    def lay_out(self) -> None:
        """Place things on `state.stage`, at first and after each resize. Call this one first.

        It sets `button_row`; `message_box`, for results and refusals; and `win_at`, where a win's figure rises.
        """
        above_hints = self.state.stage.inset(theme.MARGIN, theme.KEY_BAR + theme.GAP)
        self.button_row = above_hints.anchored("bottom", h=theme.BUTTON)
        over_buttons = self.button_row.anchored("bottom", MESSAGE_WIDTH, MESSAGE)
        self.message_box = over_buttons.moved(0, -theme.BUTTON - theme.GAP)
        self.win_at = self.message_box.cx, self.message_box.y - MESSAGE

    def paint_backdrop(self, canvas: Canvas) -> None:
        """All that never changes at this table, over the whole of `canvas.window`. It is painted once."""

    def plan_reveal(self) -> Timeline:
        """The animation from `state.before` to `state.round`. It becomes `state.reveal`."""
        return Timeline()

    def plan_settling(self) -> Timeline:
        """What follows a result. It becomes `state.settling`, and the balance counts along its track `count`."""
        timeline = Timeline()
        timeline.then("chips", SLIDE, "chips", gap=PAUSE)
        timeline.then("count", COUNT)
        return timeline

    def winnings(self) -> int:
        """The cents to celebrate once the latest step has been shown, if above 0."""
        step = self.state.flow.step
        return step.net if step.finished else 0

    def win_size(self) -> int:
        """How large a celebration the result gets, from 1 to 4. It is asked only when there are winnings."""
        return win_size(self.at_risk(), self.at_risk() + self.winnings())

    def at_risk(self) -> int:
        """The stake that the winnings are measured against."""
        return self.state.flow.step.view.staked

    def result(self, line: str) -> Message:
        """The message for a result. `line` is the house's, such as "You win $10."."""
        return Message(line, "win" if self.state.round.payout > self.state.round.staked else "plain")

    def prompt(self) -> Message | None:
        """What the message box says when there is no refusal. Returning None after a round shows its result."""
        return None

    @property
    def why_stay(self) -> str:
        """What is said to one who would change tables while a decision is open."""
        return ROUND_OPEN

    def takes_key(self, key: str) -> bool:
        """Whether a key is part of something being typed, and so goes to `other_key` whatever it is bound to."""
        return False

    def other_key(self, key: str) -> None:
        """A key that nothing here has a use for, such as `7` or `q`."""

    def pointed_at(self, control: Control | None) -> None:
        """The pointer or the focus has come to a control, or left the last one."""
