"""Lists of rounds, any of which opens to show its bets, cards, moves and payout."""

from collections.abc import Sequence
from functools import partial

from game.core.house.coach import cost_text
from game.core.save.history import Scope
from game.core.save.records import Record
from game.core.values.cards import with_signs
from game.core.values.money import dollars, signed
from game.ui.engine.controls import Control
from game.ui.engine.drawing import Align
from game.ui.engine.geometry import Box, Fixed, Point
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.house_app import HouseApp
from game.ui.kit.widgets import Hint
from game.ui.rooms.cashier import ledger
from game.ui.rooms.cashier.page import Page
from game.ui.rooms.cashier.round_sheet import RoundSheet

ROWS = 13
ROW = 33
SCROLL_BAR = 32


def _alignment(column: int) -> Align:
    return "right" if column > 2 else "left"


_NONE_GRADED = "No move here was graded. The coach grades only where it knows the best play exactly."


class _RoundList(Page):
    gutter: float = 0
    records: Sequence[Record]
    columns: Sequence[tuple[str, float]]
    """Heading and share of the width. Those after the third hold figures."""

    def cells(self, record: Record) -> Sequence[str]:
        raise NotImplementedError

    def _row(self, box: Box, place: int) -> Box:
        """The headings are at place -1."""
        return box.columns(1, Fixed(self.gutter))[0].band((place + 1) * ROW, ROW - 2)

    def controls(self, box: Box) -> list[Control]:
        return [
            Control(
                f"row-{place}",
                self._row(box, place),
                partial(self._open, record),
                "open this round",
                look="bare",
                group="rows",
            )
            for place, record in enumerate(self.records)
        ]

    def _open(self, record: Record) -> None:
        self.app.push(RoundSheet(self.app, record))

    def _cells(self, row: Box) -> list[Box]:
        return row.inset(theme.GAP, 0).columns(*(share for _, share in self.columns))

    def draw_cell(self, canvas: Canvas, record: Record, column: int, text: str, cell: Box) -> None:
        """Words are cut short, since the round opens in full. A figure never is."""
        words = ledger.cut_to(canvas, text, theme.SMALL, cell.w) if 0 < column <= 2 else text
        canvas.label(words, cell, theme.SMALL, ledger.INK, _alignment(column))

    def draw(self, canvas: Canvas, box: Box) -> None:
        head = self._row(box, -1)
        for column, ((heading, _), cell) in enumerate(zip(self.columns, self._cells(head), strict=True)):
            canvas.label(heading, cell, theme.Style("serif", 16), ledger.HEADING, _alignment(column))
        for drop in (-3, 0):
            canvas.rule(head.moved(0, head.h + drop), ledger.LOSS, 0.7)
        for place in range(ROWS):
            canvas.rule(self._row(box, place + 1).moved(0, -1), ledger.RULE, 0.55)
        for place, record in enumerate(self.records):
            row = self._row(box, place)
            self.draw_marks(canvas, f"row-{place}", row, wash=True)
            for column, (text, cell) in enumerate(zip(self.cells(record), self._cells(row), strict=True)):
                self.draw_cell(canvas, record, column, text, cell)


class Rounds(_RoundList):
    title = "History"
    gutter = SCROLL_BAR
    hints = (Hint("up down page-back page-on", "scroll"),)
    columns = (("Round", 0.75), ("Game", 1.6), ("Outcome", 3.8), ("Staked", 0.85), ("Net", 1), ("Balance", 1.1))

    def __init__(self, app: HouseApp, scope: Scope) -> None:
        super().__init__(app, scope)
        self._most = max(0, self.totals.rounds - ROWS)
        self._pointer = 0.0
        self._scroll_to(0)

    def _scroll_to(self, skip: int) -> None:
        self.skip = min(max(0, skip), self._most)
        self.records = self.history.page(self.scope, self.skip, ROWS)

    def cells(self, record: Record) -> Sequence[str]:
        money = dollars(record.staked), signed(record.net), dollars(record.balance)
        return (f"{record.id:,}", self.catalog.title_of(record.game), with_signs(record.outcome), *money)

    def draw_cell(self, canvas: Canvas, record: Record, column: int, text: str, cell: Box) -> None:
        game, heading = self.catalog.get(record.game), self.columns[column][0]
        if heading == "Outcome" and game and (colour := game.colours_clockwise.get(record.pocket)):
            tile, name = cell.inset(0, theme.TIGHT).columns(Fixed(30), 1)
            ledger.draw_pocket(canvas, tile, record.pocket, theme.POCKET_COLOURS[colour])
            canvas.label(colour, name, theme.SMALL, ledger.INK, "left")
        elif heading == "Net":
            canvas.label(text, cell, theme.LABEL, ledger.money_ink(record.net), "right")
        else:
            super().draw_cell(canvas, record, column, text, cell)

    def _scroll_bar(self, box: Box) -> list[Box]:
        """An arrow, the track and an arrow."""
        bar = box.anchored("right", SCROLL_BAR).band(ROW, ROWS * ROW)
        return bar.rows(Fixed(SCROLL_BAR), 1, Fixed(SCROLL_BAR))

    def _track(self, box: Box) -> Box:
        return self._scroll_bar(box)[1]

    def controls(self, box: Box) -> list[Control]:
        newer, track, older = self._scroll_bar(box)
        scrolling = [
            Control("newer", newer, lambda: self._scroll_to(self.skip - ROWS), "↑", repeatable=True),
            Control("track", track, self._jump, look="bare", spoken="Scroll bar"),
            Control("older", older, lambda: self._scroll_to(self.skip + ROWS), "↓", repeatable=True),
        ]
        return super().controls(box) + (scrolling if self._most else [])

    def _jump(self) -> None:
        self._scroll_to(round(self._pointer * self._most))

    def pointer_moved(self, point: Point, box: Box) -> bool:
        track = self._track(box).inset(0, 16)
        self._pointer = (point[1] - track.y) / track.h
        if dragging := self.app.scene.pressed == "track":
            self._jump()
        return dragging

    def scroll(self, notches: int) -> None:
        self._scroll_to(self.skip - 3 * notches)

    def act(self, action: str, focus: str | None) -> bool:
        steps = {"page-back": -ROWS, "page-on": ROWS, "first": -self._most, "last": self._most}
        steps |= {"up": -1} if focus == "row-0" and self.skip else {"down": 1} if focus == f"row-{ROWS - 1}" else {}
        if action in steps:
            self._scroll_to(self.skip + steps[action])
        return action in steps

    def draw(self, canvas: Canvas, box: Box) -> None:
        super().draw(canvas, box)
        if self._most:
            self.draw_marks(canvas, "track", self._track(box))
            track = self._track(box).inset(10, 0)
            canvas.tint(track, ledger.RULE, 0.4)
            canvas.tint(track.band((track.h - 32) * self.skip / self._most, 32), ledger.HEADING, 1)


class Mistakes(_RoundList):
    title = "Mistakes"
    hints = (Hint("up down", "move"),)
    columns = (("Round", 0.8), ("The costliest mistakes", 3.6), ("What was better", 4.6), ("Cost", 1))

    def __init__(self, app: HouseApp, scope: Scope) -> None:
        super().__init__(app, scope)
        self.records = self.history.costliest(scope, ROWS)

    def cells(self, record: Record) -> Sequence[str]:
        worst = max(record.decisions, key=lambda decision: decision.mistake)
        chosen = f" You chose to {worst.move}." if worst.move.isalpha() else ""  # a move of positions would say nothing
        return f"{record.id:,}", with_signs(worst.position), worst.better + chosen, cost_text(record.mistake)

    def draw(self, canvas: Canvas, box: Box) -> None:
        if self.records:
            super().draw(canvas, box)
        else:
            graded = self.totals.decisions
            canvas.paragraph(
                "No mistakes. Every move met the yardstick." if graded else _NONE_GRADED,
                box,
                theme.HEADING,
                ledger.FADED,
            )
