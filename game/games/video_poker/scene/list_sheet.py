"""The ranked list of holds, as a sheet, with the line for the present hand lit."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from game.api import CARD_RATIO, Box, Canvas, Control, Fixed, Part, Phase, plates, theme
from game.games.video_poker.following import line_for
from game.games.video_poker.hold_lists import HOLD_LISTS, Line, example_of
from game.games.video_poker.paytables import PAY_TABLES
from game.games.video_poker.reports import list_notes
from game.games.video_poker.scene.plan import Plan

SIZE = 928, 656
_TALLEST_ROW, _TWO_LINES, _SECTION = 42, 35, 88
_INDEX_AXIS, _INDEX_DEPTH = 0.138, 0.5
"""Where a card has its rank and suit, in shares of its width."""


class HoldListSheet(Part):
    actions = ("chart",)

    @property
    def lit_line(self) -> int | None:
        state = self.state
        return line_for(state.variant, state.round.dealt) if state.phase is Phase.DECIDE else None

    def _open(self) -> None:
        variant = self.state.variant
        draw = partial(_draw_list, variant, self.lit_line)
        self.state.show_sheet(f"What to hold: {PAY_TABLES[variant].title}", SIZE, draw, "chart")

    def controls(self) -> list[Control]:
        listed = self.state.variant in HOLD_LISTS
        return [Control("chart", Plan(self.state.stage).chart, self._open, "List", "chart")] if listed else []

    def help(self) -> tuple[str, ...]:
        return ("The list ranks the holds for this machine, and lights the line for your hand.",)


def _draw_card(canvas: Canvas, card: str, box: Box) -> None:
    """As much of its corner as there is room for."""
    canvas.tint(box, theme.IVORY, 1)
    with canvas.confined(box):
        width = box.h / _INDEX_DEPTH
        canvas.card(card, (box.cx + width * (0.5 - _INDEX_AXIS), box.y + width * (CARD_RATIO / 2 - 0.015)), width)


def _draw_list(variant: str, lit: int | None, canvas: Canvas, body: Box) -> None:
    lines, (how, terms, returns) = list(enumerate(HOLD_LISTS[variant].lines)), list_notes(variant)
    heading, grid, notes = body.inset(-6, -6).rows(Fixed(24), 1, Fixed(40), gap=theme.TIGHT)
    canvas.label(f"{how} {returns}", heading, theme.SMALL, theme.GOLD)
    canvas.paragraph(terms, notes, theme.SMALL, theme.MIST)
    # With deuces wild, the hands that have none take the second column.
    half = next((place for place, line in lines if line.deuces == 0), (len(lines) + 1) // 2)
    step = min(_TALLEST_ROW, grid.h / max(half, len(lines) - half))
    for column, box in zip((lines[:half], lines[half:]), grid.grid(2, 1, theme.MARGIN), strict=True):
        top = 0.0
        for section, entries in groupby(column, key=lambda entry: entry[1].section):
            if section:
                canvas.rule(box.band(top, 1))
                canvas.label(
                    section,
                    box.band(top, step).anchored("left", _SECTION - theme.GAP),
                    theme.Style("serif", 16),
                    theme.GOLD,
                    "left",
                )
            for place, line in entries:
                row = box.band(top, step).anchored("right", box.w - (_SECTION if section else 0))
                _draw_line(canvas, row.inset(0, 1), place, line, example_of(line), lit=place == lit)
                top += step


def _draw_line(canvas: Canvas, row: Box, place: int, line: Line, example: Sequence[str], *, lit: bool) -> None:
    if lit:
        canvas.plate(row, plates.CHOSEN)
    elif place % 2 == 0:
        canvas.tint(row, theme.IVORY, 0.06)
    width = (row.h - 4) * 0.53
    number, words, cards = row.inset(theme.GAP, 0).columns(Fixed(20), 1, Fixed(len(example) * (width + 1)), gap=8)
    for card, cell in zip(example, cards.grid(max(1, len(example)), 1, 1), strict=False):
        _draw_card(canvas, card, cell.inset(0, 2))
    style = theme.Style("bold" if lit else "sans", 15 if row.h < 26 else 16)
    canvas.label(str(place + 1), number, theme.LABEL, theme.GOLD, "right")
    wraps = row.h >= _TWO_LINES and canvas.measure(line.name, style) > words.w
    (canvas.paragraph if wraps else canvas.label)(line.name, words, style, theme.GOLD if lit else theme.IVORY, "left")
