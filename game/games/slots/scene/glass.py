"""What is behind the glass: the exact figures, every strip laid flat, each prize's chance, and the lines."""

from fractions import Fraction

from game.api import Box, Canvas, Fixed, dollars, hexed, percent, plates, theme
from game.games.slots.machine import ROWS, Machine, Stops
from game.games.slots.odds import Odds, odds_of
from game.games.slots.scene.symbols import picture_of
from game.games.slots.words import FROM_THE_LEFT, one_in

SIZE = (940.0, 648.0)
_PAPER = {"classic": (250, 244, 228), "express": (30, 40, 100)}
_NOTE = theme.Style("sans", 15)
_HEAD = 20


def body_at(stage: Box) -> Box:
    """Near enough to where the sheet will put it, for painting ahead."""
    return stage.anchored("centre", SIZE[0] - 64, SIZE[1] - 152)


def draw_glass(machine: Machine, stake: int, stops: Stops, canvas: Canvas, box: Box) -> None:
    odds = odds_of(machine)
    figures, strips, lower = box.rows(Fixed(50), Fixed(_HEAD + 165), 1, gap=theme.GAP)
    _draw_figures(canvas, figures, odds)
    _draw_strips(canvas, strips, machine, stops)
    if machine.lines[1:]:
        lower, lines = lower.columns(1, Fixed(220), gap=theme.MARGIN)
        _draw_lines(canvas, lines, machine)
        _draw_prize_table(canvas, lower, machine, odds, stake)
    else:
        _draw_prize_list(canvas, lower, machine, odds, stake)


def _draw_figures(canvas: Canvas, box: Box, odds: Odds) -> None:
    total = float(odds.total_return)
    figures = {
        "Exact return": percent(total, 4),
        "House edge" if total <= 1 else "Your edge": percent(abs(1 - total), 4),
        "Hit rate: any prize, however small": percent(float(odds.hit_rate), 3),
    }
    if odds.free_chance:
        figures[f"Free spins: {percent(float(odds.free_return), 2)} of stakes"] = one_in(odds.free_chance)
    for (name, figure), cell in zip(figures.items(), box.columns(*(len(name) + 12 for name in figures)), strict=True):
        canvas.plate(cell, plates.WELL)
        upper, lower = cell.inset(theme.GAP, theme.TIGHT).rows(2, 3, gap=0)
        canvas.label(name, upper, _NOTE, theme.MIST)
        canvas.label(figure, lower, theme.HEADING, theme.GOLD)


def _draw_strips(canvas: Canvas, box: Box, machine: Machine, stops: Stops) -> None:
    heading, rest = box.rows(Fixed(_HEAD), 1, gap=0)
    words = "The strips. Every stop is equally likely on every spin. The framed ones are in the middle row now."
    canvas.label(words, heading, _NOTE, theme.MIST, "left")
    longest = max(map(len, machine.reels))
    for reel, (strip, row) in enumerate(zip(machine.reels, rest.grid(1, len(machine.reels), 2), strict=True)):
        number, band = row.columns(Fixed(18), 1, gap=0)
        canvas.label(str(reel + 1), number, theme.LABEL, theme.GOLD, "left")
        canvas.tint(band, _PAPER[machine.id], 1)
        cells = band.grid(longest, 1, 0)
        side = round(min(cells[0].w, cells[0].h) - 1)
        for symbol, cell in zip(strip, cells, strict=False):
            canvas.art(picture_of(symbol), Box.around(cell.centre, side, side))
        canvas.halo(cells[stops[reel]].inset(0, 1), (232, 72, 56))


def _draw_prize_list(canvas: Canvas, box: Box, machine: Machine, odds: Odds, stake: int) -> None:
    heading, rest = box.rows(Fixed(_HEAD), 1, gap=0)
    canvas.label(
        f"Each prize at {dollars(stake)} a spin, and its chance. {FROM_THE_LEFT}", heading, _NOTE, theme.MIST, "left"
    )
    halves = rest.columns(1, 1, gap=theme.WIDE)
    rows = [row for half in halves for row in half.grid(1, -(-len(machine.prizes) // 2), 0)]
    for prize, row in zip(machine.ranked, rows, strict=False):
        canvas.rule(row, opacity=0.25)
        icons, name, pay, likelihood = row.columns(Fixed(102), 1, Fixed(76), Fixed(76))
        for place, cell in enumerate(icons.grid(len(machine.reels), 1, 0)[: prize.run]):
            canvas.art(picture_of(prize.symbols[place % len(prize.symbols)]), Box.around(cell.centre, 32, 32))
        canvas.label(prize.name.capitalize(), name, theme.BODY, align="left")
        canvas.label(dollars(machine.cents(prize.pay, stake)), pay, theme.STRONG, theme.GOLD, "right")
        canvas.label(one_in(odds.prizes[prize]), likelihood, _NOTE, align="right")


def _draw_prize_table(canvas: Canvas, box: Box, machine: Machine, odds: Odds, stake: int) -> None:
    """A row for each symbol, and a column for each length of run."""
    table: dict[str, dict[int, tuple[str, Fraction]]] = {}
    for prize, chance in odds.prizes.items():
        table.setdefault(prize.symbols[0], {})[prize.run] = dollars(machine.cents(prize.pay, stake)), chance
    runs = sorted({prize.run for prize in machine.prizes}, reverse=True)
    if free := machine.free_spins:
        table[free.symbol] = {n: (f"{machine.award_for(n)} free", chance) for n, chance in odds.scatters.items()}
    heading, rest = box.rows(Fixed(_HEAD), 1, gap=0)
    widths = Fixed(112), *[1] * len(runs)
    corner, *heads = heading.columns(*widths)
    canvas.label(f"At {dollars(stake)} a spin", corner, theme.LABEL, theme.MIST, "left")
    for run, head in zip(runs, heads, strict=True):
        canvas.label(
            f"{run} from the left, on a given line" if run == runs[0] else f"{run} from the left",
            head,
            theme.LABEL,
            theme.MIST,
        )
    for (symbol, entries), row in zip(table.items(), rest.grid(1, len(table), 0), strict=True):
        canvas.rule(row, opacity=0.25)
        first, *cells = row.columns(*widths)
        icon, name = first.columns(Fixed(round(row.h)), 1)
        canvas.art(picture_of(symbol), icon)
        canvas.label(
            "In any rows" if free and symbol == free.symbol else symbol.capitalize(), name, _NOTE, align="left"
        )
        for run, cell in zip(runs, cells, strict=True):
            if run in entries:
                pay, likelihood = cell.columns(4, 5)
                canvas.label(entries[run][0], pay, theme.STRONG, theme.GOLD, "right")
                canvas.label(one_in(entries[run][1]), likelihood, _NOTE, align="left")


def _draw_lines(canvas: Canvas, box: Box, machine: Machine) -> None:
    heading, rest = box.rows(Fixed(_HEAD), 1, gap=0)
    canvas.label(f"The {len(machine.lines)} lines", heading, theme.LABEL, theme.MIST)
    cells = rest.grid(3, -(-len(machine.lines) // 3), theme.TIGHT)
    for number, (line, cell) in enumerate(zip(machine.lines, cells, strict=False), 1):
        label, grid = cell.columns(Fixed(18), 1, gap=theme.TIGHT)
        canvas.label(str(number), label, _NOTE, theme.MIST, "right")
        w, h = grid.w / len(line), (grid.h - 4) / ROWS
        squares = (
            f'<rect x="{reel * w}" y="{2 + row * h}" width="{w - 1}" height="{h - 1}" '
            f'fill="{hexed(theme.GOLD if row == on_line else (58, 70, 100))}"/>'
            for reel, on_line in enumerate(line)
            for row in range(ROWS)
        )
        canvas.svg("".join(squares), grid)
