"""Where the school asks its questions. A game subclasses `DrillTable` to have them asked at its own table."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import cast

from game.core.contract.drills import Look, Question
from game.core.contract.game import AnyGame
from game.core.values.cards import DECK
from game.core.values.typed import capitalised
from game.ui.engine.controls import Control
from game.ui.engine.geometry import Box
from game.ui.engine.timeline import Playback, Timeline
from game.ui.kit import theme
from game.ui.kit.camera import Camera
from game.ui.kit.canvas import Canvas
from game.ui.kit.cards import lay_card
from game.ui.kit.furniture import Furniture, half_moon
from game.ui.kit.screen import Screen
from game.ui.table.button_deck import ButtonDeck, DeckButton
from game.ui.table.state import TableState
from game.ui.table.surroundings import Surroundings

SETTLES = 0.4


class DrillState(Surroundings):
    """What a drill's table may read and do. The school changes it, and the table draws it."""

    def __init__(self, screen: Screen, game: AnyGame, question: Question, answer: Callable[[str], None]) -> None:
        self.screen, self.game, self.question, self.answer = screen, game, question, answer
        self.showing = False
        """Whether the question is on the table. It is not before a rush, nor after one."""
        self.asking = False
        """Whether an answer is awaited."""
        self.mistaken = False
        """Whether a wrong answer is being explained."""
        self.look: Look | None = None
        self.looks_gone = 0
        self.streak = 0
        self.since = 0.0
        """When the question, the reason or the result came."""
        self.arrival = Playback(Timeline())
        """Its track `in` brings on the latest cards. Show them face up from its first frame."""
        self.find_covers: Callable[[], list[Box]] = list

    @property
    def covers(self) -> list[Box]:
        """What the school has laid over the table. Draw no words under these."""
        return self.find_covers()

    @property
    def settled(self) -> bool:
        """Whether things have stood long enough for a press to be meant for them."""
        return self.screen.clock - self.since >= SETTLES

    def is_covered(self, cell: Box) -> bool:
        return any(box.inset(-theme.GAP).contains(cell.centre) for box in self.covers)

    def button_deck(self, buttons: Callable[[], list[DeckButton]]) -> ButtonDeck:
        """For a cabinet. It asks no more of a table's state than its `Surroundings`."""
        return ButtonDeck(cast(TableState, self), buttons)

    def move_control(self, move: str, box: Box, action: str | None) -> Control:
        label = capitalised(self.game.move_name(self.question.round, move))
        return Control(move, box, partial(self.answer, move), label, action)


class DrillTable:
    """By itself, a plain card table that shows a round's cards and offers its moves by number."""

    actions: Sequence[str] = ()
    """Those of its controls, for the help."""

    def __init__(self, state: DrillState) -> None:
        self.state = state

    def lay_out(self) -> None:
        """Say where the school may put its own things."""
        stage = self.state.stage
        self.furniture = Furniture(Camera((stage.cx, stage.y + 420)), half_moon(Box(-590, -278, 1180, 524)))
        self.teacher_foot = stage.cx, self.furniture.far_edge
        self.teacher_height = self.furniture.far_edge - stage.y - 56
        """At 0 she is out of sight, and speaks from her portrait."""
        self.caption_box = Box(stage.cx + 92, stage.y + 56, 360, 112)
        left = max(stage.x + theme.MARGIN, stage.cx - 540)
        self.slate_box: Box | None = Box(left, stage.y + 52, min(330, stage.cx - 150 - left), 136)
        self.score_box = stage.band(644, 48).anchored("centre", 760)
        self.answer_row = stage.band(596, 42).anchored("centre", 940)
        self.prompt_box = stage.band(546, 42).anchored("centre", 620)
        self.reason_box = stage.band(524, 114).anchored("centre", 920)
        self.result_box = stage.band(300, 280).anchored("centre", 560)
        self.countdown_box = Box.around((stage.cx, stage.y + 440), 120, 120)
        self.cheer_at = stage.cx + 300, stage.y + 490

    def paint_backdrop(self, canvas: Canvas) -> None:
        self.furniture.paint(canvas)

    def began(self) -> None:
        """A question has come."""

    def looked(self) -> None:
        """One of its looks has come."""

    def paint_ahead(self, question: Question, canvas: Canvas) -> None:
        """Draw its cards, on the painter's thread, so that they are ready when it comes."""

    def controls(self) -> list[Control]:
        """While a move is asked for. The school has its own for a number."""
        moves = self.state.question.moves
        boxes = self.answer_row.anchored("centre", min(self.answer_row.w, 170 * len(moves))).grid(len(moves), 1)
        keys = [str(number) if number < 10 else None for number in range(1, len(moves) + 1)]
        return list(map(self.state.move_control, moves, boxes, keys))

    def draw(self, canvas: Canvas) -> None:
        state = self.state
        if not state.showing:
            return
        shown = getattr(state.question.round, "shown", {})
        groups = {name: cards for name, cards in shown.items() if cards and all(card in DECK for card in cards)}
        felt = state.stage.band(270, 150).anchored("centre", 860)
        for (name, cards), box in zip(
            groups.items(), felt.columns(*(len(c) + 1 for c in groups.values())), strict=True
        ):
            step = min(80, box.w / (len(cards) + 0.5))
            for place, card in enumerate(cards):
                lay_card(canvas, card, (box.cx + step * (place - (len(cards) - 1) / 2), box.y + 56), 76)
            canvas.label(name.capitalize(), box.anchored("bottom", h=30), theme.PRINT, theme.GOLD)
        canvas.paragraph(state.question.text, state.stage.band(424, 96).anchored("centre", 700))

    def draw_motion(self, canvas: Canvas) -> None:
        """As a table's."""
