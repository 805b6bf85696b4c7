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
_ROW = 27
_TITLES = {"hard": "Hard totals", "soft": "Soft totals", "pairs": "Pairs"}
_HOW_TO_READ = "Your hand is down the side, and the dealer's card along the top."
_SURRENDER_KEY = "Charts write surrender as R, but its usual key is F, for forfeit."


def draw_chart(rules: RuleSet, lit: Cell | None, indices: Sequence[Index], canvas: Canvas, body: Box) -> None:
    chart = chart_of(rules)
    on_two_cards = {index[:2]: index for index in indices if len(index.hands[0]) == 2}
    heading, grids, legend = body.inset(-10, -6).rows(Fixed(24), 1, Fixed(_ROW * 2 + theme.GAP), gap=theme.TIGHT)
    canvas.label(f"{summary(rules)}.", heading, theme.SMALL, theme.MIST)
    for (section, bands), box in zip(printed(chart).items(), grids.grid(3, 1, 14), strict=True):
        canvas.label(_TITLES[section], box.band(0, 22).inset(20, 0).moved(20, 0), theme.Style("serif", 18), theme.GOLD)
        for line, (name, rows, codes) in enumerate([Band("", (), COLUMNS), *bands]):
            label, *cells = box.band(22 + line * _ROW, _ROW - 1).columns(1.75, *[1] * len(COLUMNS), gap=1)
            lit_column = lit.column if lit and lit.row in rows else None
            canvas.label(name, label, theme.LABEL, theme.IVORY if lit_column is None else theme.GOLD)
            for column, (code, cell) in enumerate(zip(codes, cells, strict=True)):
                if name:
                    index = on_two_cards.get((deciding_row(rows[0].id), rank_of(UP_CARDS[column])))
                    _draw_cell(canvas, cell, code, lit=column == lit_column, index=index)
                else:
                    canvas.label(code, cell, theme.LABEL, theme.GOLD)
    if indices:
        words = grids.anchored("bottom-right", grids.w * 2 / 3 - 24, grids.h - 22 - 11 * _ROW - theme.TIGHT)
        canvas.paragraph(_index_note(indices), words, theme.SMALL, theme.GOLD, "left")
    codes_box, note_box = legend.rows(Fixed(_ROW - 1), 1, gap=2)
    _draw_legend(canvas, legend_of(chart), codes_box)
    note = f"{_HOW_TO_READ} {_SURRENDER_KEY}" if rules.late_surrender else _HOW_TO_READ
    canvas.label(note, note_box, theme.SMALL, theme.MIST)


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


def _draw_legend(canvas: Canvas, meanings: Mapping[str, str], row: Box) -> None:
    """In one centred line, each entry as wide as its words, in the largest type that fits."""
    for size in range(int(theme.SMALL.size), 11, -1):
        style = theme.Style("sans", size)
        widths = [_ROW + theme.TIGHT + canvas.measure(meaning, style) for meaning in meanings.values()]
        if sum(widths) + theme.GAP * len(widths) <= row.w:
            break
    gap = min(theme.WIDE, (row.w - sum(widths)) / len(widths))
    boxes = row.anchored("centre", sum(widths) + gap * (len(widths) - 1)).columns(*widths, gap=gap)
    for (code, meaning), box in zip(meanings.items(), boxes, strict=True):
        _draw_cell(canvas, box._replace(w=_ROW), code)
        canvas.text(meaning, (box.right, box.cy), style, align="right")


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
