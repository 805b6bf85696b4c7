"""The basic-strategy chart, with the present hand's cell lit and, for one who counts, the indices in their cells."""

from collections.abc import Mapping, Sequence

from game.api import Box, Canvas, Fixed, Index, Layer, listed, theme
from game.games.blackjack.book import chart_of
from game.games.blackjack.chart import COLUMNS, UP_CARDS, Band, Cell, legend_of, printed, rank_of
from game.games.blackjack.counting import plus_or_minus
from game.games.blackjack.deviations import deciding_row
from game.games.blackjack.rule_set import RuleSet
from game.games.blackjack.rule_words import summary

CHART_SIZE = 928, 640
_COLOURS = {"H": theme.SLATE, "S": theme.CLARET, "D": theme.EMERALD, "P": theme.SAPPHIRE, "R": (92, 62, 20)}
_CODES = {"stand": "S", "double": "D", "split": "P", "surrender": "R"}
_ROW, _TALLEST_ROW = 27, 32
_TITLES = {"hard": "Hard totals", "soft": "Soft totals", "pairs": "Pairs"}
_HOW_TO_READ = "Your hand is down the side, and the dealer's card along the top."
_SURRENDER_KEY = "Charts write surrender as R, but its usual key is F, for forfeit."


def draw_chart(rules: RuleSet, lit: Cell | None, indices: Sequence[Index], canvas: Canvas, body: Box) -> None:
    chart = chart_of(rules)
    on_two_cards = {index[:2]: index for index in indices if len(index.hands[0]) == 2}
    heading, grids, foot = body.inset(-10, -6).rows(Fixed(24), 1, Fixed(22), gap=theme.TIGHT)
    sections = printed(chart)
    step = _ROW if indices else min(_TALLEST_ROW, (grids.h - 22) // (1 + len(sections["hard"])))
    canvas.label(f"{summary(rules)}.", heading, theme.SMALL, theme.MIST)
    for (section, bands), box in zip(sections.items(), grids.grid(3, 1, 14), strict=True):
        canvas.label(_TITLES[section], box.band(0, 22).inset(20, 0).moved(20, 0), theme.Style("serif", 18), theme.GOLD)
        for line, (name, rows, codes) in enumerate([Band("", (), COLUMNS), *bands]):
            label, *cells = box.band(22 + line * step, step - 1).columns(1.75, *[1] * len(COLUMNS), gap=1)
            lit_column = lit.column if lit and lit.row in rows else None
            canvas.label(name, label, theme.LABEL, theme.IVORY if lit_column is None else theme.GOLD)
            for column, (code, cell) in enumerate(zip(codes, cells, strict=True)):
                if name:
                    index = on_two_cards.get((deciding_row(rows[0].id), rank_of(UP_CARDS[column])))
                    _draw_cell(canvas, cell, code, lit=column == lit_column, index=index)
                else:
                    canvas.label(code, cell, theme.LABEL, theme.GOLD)
    shorter = 22 + step * (1 + max(len(sections["soft"]), len(sections["pairs"])))
    spare = grids.anchored("bottom-right", grids.w * 2 / 3 - 8, grids.h - shorter - theme.GAP)
    legend, words = spare.rows(Fixed(2 * _ROW), 1, gap=theme.TIGHT)
    _draw_legend(canvas, legend_of(chart), legend)
    if indices:
        canvas.paragraph(_index_note(indices), words, theme.SMALL, theme.GOLD, "left")
    note = f"{_HOW_TO_READ} {_SURRENDER_KEY}" if rules.late_surrender else _HOW_TO_READ
    canvas.label(note, foot, theme.SMALL, theme.MIST)


def _index_note(indices: Sequence[Index]) -> str:
    """With those that have no cell."""
    note = (
        "A number is a true count. From there up, make the play of its colour; below it, hit, or stand on two tens. "
        f"Insure from {plus_or_minus(indices[0].index)} up."
    )
    later = [
        f"{index.hand.removeprefix('hard')} against {index.dealer.replace('T', '10')} from {plus_or_minus(index.index)}"
        for index in indices
        if len(index.hands[0]) > 2
    ]
    return f"{note} If you cannot surrender, stand on {listed(later, 'and')}." if later else note


def _draw_legend(canvas: Canvas, meanings: Mapping[str, str], box: Box) -> None:
    """The surrenders have a line of their own. Each entry is as wide as its words."""
    style = canvas.reading(theme.SMALL, 17)
    for surrenders, row in zip((False, True), box.grid(1, 2, theme.TIGHT), strict=True):
        left = row.x
        for code in (code for code in meanings if code.startswith("R") == surrenders):
            _draw_cell(canvas, cell := row._replace(x=left, w=_ROW), code)
            left = canvas.text(meanings[code], (cell.right + 6, row.cy), style, align="left").right + theme.MARGIN


def _draw_cell(canvas: Canvas, box: Box, code: str, *, lit: bool = False, index: Index | None = None) -> None:
    """An index keeps its colour when lit, as that is what names its play."""
    if index:
        canvas.tint(box, theme.GOLD, 1)
        canvas.tint(box.inset(1.5), _COLOURS[_CODES[index.at_or_above]], 1)
        canvas.label(plus_or_minus(index.index), box, theme.LABEL, theme.GOLD)
    else:
        canvas.tint(box, theme.GOLD if lit else theme.lighter(_COLOURS[code[0]], 0.06), 1)
        canvas.label(code, box, theme.LABEL, theme.MIDNIGHT if lit else theme.IVORY)
    if lit:
        with canvas.layer(Layer.TOP):
            canvas.halo(box.inset(-2))
