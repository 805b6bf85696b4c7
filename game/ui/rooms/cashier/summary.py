"""The balance over time, and the result split into edge, mistakes and luck."""

import math

from game.core.save.history import Mark, Scope
from game.core.save.schema import ALL_GAMES, ALL_VISITS
from game.core.values.money import DOLLAR, dollars, percent, signed
from game.core.values.tables import OPENING_BALANCE
from game.core.values.totals import counted
from game.ui.engine.controls import Control
from game.ui.engine.geometry import Box, Fixed, Point
from game.ui.engine.svg import hexed
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.house_app import HouseApp
from game.ui.rooms.cashier import ledger
from game.ui.rooms.cashier.page import Plot

_AXIS = 72


def _ticks(low: float, high: float) -> range:
    """Round amounts that take in both ends."""
    rough = max(DOLLAR, (high - low) / 4)
    power = 10 ** int(math.log10(rough))
    step = next(power * times for times in (1, 2, 5, 10) if power * times >= rough)
    first = math.floor(low / step) * step
    return range(first, max(first + step, math.ceil(high / step) * step) + 1, step)


def _shade(canvas: Canvas, plot: Box, line: list[Point], even: float) -> None:
    """Between the line and the level `even`: green where the gambler was ahead, and red where behind."""
    level = even - plot.y
    path = " ".join(f"{x - plot.x:.1f} {y - plot.y:.1f}" for x, y in line)
    shape = f'<path d="M0 {level} {path} {plot.w} {level}Z"'
    for side, ink in ((plot.band(0, level), ledger.GAIN), (plot.band(level, plot.h - level), ledger.LOSS)):
        with canvas.confined(side):
            canvas.svg(f'{shape} fill="{hexed(ink)}" opacity="0.2"/>', plot)


class Summary(Plot):
    title = "Summary"

    def __init__(self, app: HouseApp, scope: Scope) -> None:
        super().__init__(app, scope)
        # One game, or many visits, has no balance of its own, so its chart is of the running result.
        self._is_balance = scope.visit != ALL_VISITS and scope.game == ALL_GAMES
        self._base = OPENING_BALANCE if self._is_balance else 0
        self.points = [Mark(0, 0, 0, 0, OPENING_BALANCE), *self.history.points(scope)]
        self.size = len(self.points)
        self.cursor = self.size - 1

    def _bands(self, box: Box) -> list[Box]:
        """The sentence, the chart and the figures."""
        more_rows = max(0, len(self.totals.parts()) - 4)
        return box.rows(Fixed(60 if more_rows else 40), 1, Fixed(132 + 25 * more_rows))

    def _frame(self, box: Box) -> Box:
        return self._bands(box)[1]

    def _chart_parts(self, box: Box) -> list[Box]:
        """The reading, the plot and the legend."""
        _, right, _ = self._frame(box).inset(0, theme.TIGHT).columns(Fixed(_AXIS), 1, Fixed(theme.GAP))
        return right.rows(Fixed(28), 1, Fixed(22))

    def controls(self, box: Box) -> list[Control]:
        return [Control("plot", self._frame(box), lambda: None, look="bare", spoken="Chart")]

    def pointer_moved(self, point: Point, box: Box) -> bool:
        plot = self._chart_parts(box)[1]
        rounds = (point[0] - plot.x) / plot.w * self.totals.rounds
        nearest = min(range(self.size), key=lambda place: abs(self.points[place].rounds - rounds))
        return self._frame(box).contains(point) and self.read(nearest)

    def draw(self, canvas: Canvas, box: Box) -> None:
        sentence, frame, foot = self._bands(box)
        canvas.paragraph(self.totals.explanation(), sentence, theme.PROMPT, ledger.HEADING)
        self.draw_marks(canvas, "plot", frame)
        reading, plot, legend = self._chart_parts(box)
        self._draw_chart(canvas, plot)
        self._draw_reading(canvas, reading)
        self._draw_legend(canvas, legend)
        for drop in (0, 3):
            canvas.rule(foot.moved(0, drop), ledger.LOSS, 0.7)
        split, figures = foot.anchored("bottom", h=foot.h - theme.GAP).columns(1, 1.1, gap=theme.WIDE)
        self._draw_split(canvas, split)
        self._draw_figures(canvas, figures)

    def _draw_figures(self, canvas: Canvas, box: Box) -> None:
        totals = self.totals
        best = percent(totals.best_decisions / totals.decisions) if totals.decisions else "–"
        named = (
            ("Rounds", f"{totals.rounds:,}"),
            ("Staked", dollars(totals.staked)),
            ("Biggest win", dollars(totals.biggest_win)),
            ("Peak balance", dollars(totals.peak)),
            ("Moves graded", f"{totals.decisions:,}"),
            ("Played right", best),
        )
        for (name, value), cell in zip(named, box.grid(3, 2), strict=True):
            canvas.tint(cell, ledger.RULE, 0.16)
            upper, lower = cell.inset(theme.GAP, theme.TIGHT).rows(2, 3, gap=0)
            canvas.label(name, upper, theme.SMALL, ledger.FADED)
            canvas.label(value, lower, theme.HEADING, ledger.INK)

    def _draw_chart(self, canvas: Canvas, plot: Box) -> None:
        points = self.points
        values = [self._base + value for point in points for value in (point.net, point.expected)]
        ticks = _ticks(min(values), max(values))

        def place(rounds: int, cents: float) -> Point:
            height = (self._base + cents - ticks[0]) / (ticks[-1] - ticks[0])
            return plot.at(rounds / self.totals.rounds, 1 - height)

        for tick in ticks:
            y = place(0, tick - self._base)[1]
            canvas.rule(plot._replace(y=y), ledger.RULE, 1 if tick == self._base else 0.45)
            canvas.text(dollars(tick), (plot.x - theme.GAP, y), theme.SMALL, ledger.FADED, align="right", width=_AXIS)
        line = [place(point.rounds, point.net) for point in points]
        _shade(canvas, plot, line, place(0, 0)[1])
        canvas.dashed([place(point.rounds, point.expected) for point in points], ledger.EXPECTED)
        canvas.polyline(line, ledger.INK)
        x, y = place(points[self.cursor].rounds, points[self.cursor].net)
        canvas.tint(Box.around((x, plot.cy), 1.2, plot.h), ledger.LOSS, 0.6)
        canvas.medallion((x, y), 6, "")

    def _draw_reading(self, canvas: Canvas, box: Box) -> None:
        mark = self.points[self.cursor]
        parts = [
            f"After {counted(mark.rounds, 'round')}",
            f"result {signed(mark.net)}",
            f"expected {signed(mark.expected)}",
        ]
        if mark.rounds or self._is_balance:
            parts.append(f"balance {dollars(mark.balance)}")
        canvas.label("   ·   ".join(parts), box, theme.STRONG, ledger.INK)

    def _draw_legend(self, canvas: Canvas, box: Box) -> None:
        solid, actual, dashes, expected = box.anchored("centre", 420).columns(Fixed(30), 3, Fixed(30), 5)
        canvas.polyline([solid.at(0, 0.5), solid.at(1, 0.5)], ledger.INK)
        canvas.label("Balance" if self._is_balance else "Running result", actual, theme.SMALL, ledger.INK, "left")
        canvas.dashed([dashes.at(0, 0.5), dashes.at(1, 0.5)], ledger.EXPECTED)
        meaning = "Expected with best play"
        if contested := self.totals.contested:
            meaning = "Without all-in luck" if contested == self.totals.rounds else "Expected, plus other players"
        canvas.label(meaning, expected, theme.SMALL, ledger.INK, "left")
        canvas.label(counted(self.totals.rounds, "round"), box, theme.SMALL, ledger.FADED, "right")

    def _draw_split(self, canvas: Canvas, box: Box) -> None:
        totals = self.totals
        parts = (*totals.parts(), ("Net result", totals.net))
        largest, rows = max(1, *(abs(cents) for _, cents in parts)), box.grid(1, len(parts), 0)
        for (name, cents), row in zip(parts, rows, strict=True):
            title, bar, amount = row.columns(1.3, 1.4, 1.05)
            colour = ledger.money_ink(cents)
            canvas.label(name, title, theme.STRONG if row is rows[-1] else theme.BODY, ledger.INK, "left")
            canvas.label(signed(cents), amount, theme.STRONG, colour, "right")
            losses, gains = bar.columns(1, 1, gap=0)
            length = gains.w * abs(cents) / largest
            canvas.tint(
                losses.anchored("right", length, 14) if cents < 0 else gains.anchored("left", length, 14), colour, 1
            )
            canvas.tint(bar.anchored("centre", 1.2), ledger.FADED, 1)
        canvas.rule(rows[-1], ledger.INK, 0.8)
