"""The slate under the wheel: what the chips can expect, and after a spin each bet's line. Without chips it is gone."""

import math
import re

from game.core.contract.roulette.full_wheel import FullWheel
from game.core.house.flow import Phase
from game.core.values.money import dollars, percent, signed
from game.ui.engine.controls import Control
from game.ui.engine.geometry import Box, Fixed
from game.ui.kit import plates, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.paging import Pages
from game.ui.table.part import Part
from game.ui.table.state import TableState
from game.ui.table.wager import Wager
from game.ui.table.wheel_part import WheelPart

LINE, ROOMY_LINE, PAGER = 17, 21, 30
TALL = 140
"""A slate as high as this has room for larger type."""


class Slate(Part):
    def __init__(self, state: TableState, wager: Wager, wheel: WheelPart, rules: FullWheel) -> None:
        super().__init__(state)
        self.box = state.stage
        self._wager, self._wheel, self._rules = wager, wheel, rules
        self._pages = Pages(1, "lines")
        self._lines: list[tuple[int, str]] = []

    def place(self, box: Box) -> None:
        self.box = box
        self._pages.size = int((box.h - theme.GAP) // self._line)

    @property
    def _line(self) -> int:
        return ROOMY_LINE if self.box.h >= TALL else LINE

    def reveal_began(self) -> None:
        spin, self._pages.page = self.state.round, 0
        paid = ((self._rules.spot_payout(spot, stake, spin.number), spot) for spot, stake in spin.bet.items())
        self._lines = sorted(paid, key=lambda line: -line[0])

    @property
    def _paged(self) -> bool:
        return self.state.phase is Phase.RESULT and len(self.state.last_bet) > self._pages.size

    @property
    def _pager(self) -> list[Box]:
        """An arrow, the page's number and an arrow, down the right-hand side."""
        return self.box.anchored("right", PAGER, margin=6).rows(1, Fixed(LINE + theme.TIGHT), 1, gap=0)

    def controls(self) -> list[Control]:
        """They are drawn here, so that they stay on the slate when the view closes in."""
        arrows = self._pages.controls(self.box, len(self.state.last_bet)) if self._paged else []
        places = zip(arrows, self._pager[::2], strict=False)
        return [arrow._replace(box=box, look="area", label="turn the page") for arrow, box in places]

    def draw(self, canvas: Canvas) -> None:
        if self._wager.on_the_felt:
            canvas.plate(self.box, plates.SIGN)
            if self.state.phase is not Phase.RESULT:
                self._draw_outlook(canvas)
            if self._paged:
                self._draw_pager(canvas)

    def _draw_pager(self, canvas: Canvas) -> None:
        page = f"{self._pages.page + 1}/{self._pages.count(len(self._lines))}"
        canvas.label(page, self._pager[1].inset(-theme.TIGHT, 0), theme.Style("sans", 14), theme.MIST)
        for arrow, sign in zip(self.controls(), "↑↓", strict=True):
            canvas.plate(arrow.box, plates.DULL if arrow.why_not else plates.ENAMEL)
            canvas.text(sign, arrow.box.centre, theme.STRONG, theme.GOLD, opacity=0.45 if arrow.why_not else 1)

    def _draw_outlook(self, canvas: Canvas) -> None:
        staked, ahead, best, worst, expected = self._rules.outlook(self._wager.on_the_felt, self.state.with_favours)
        chances = [("Staked", dollars(staked), theme.IVORY), ("Come out ahead", percent(float(ahead)), theme.IVORY)]
        nets = {"Best": best, "Worst": worst, "Expected": float(expected)}
        results = [(name, signed(net), theme.money_colour(net)) for name, net in nets.items()]
        upper, lower = self.box.inset(theme.GAP, theme.TIGHT).rows(1, 1, gap=0)
        canvas.rule(lower.inset(theme.GAP, 0))
        for figures, row in ((chances, upper), (results, lower)):
            for (name, figure, colour), cell in zip(figures, row.grid(len(figures), 1), strict=True):
                canvas.text(name, (cell.cx, cell.cy - 11), theme.Style("sans", 14), theme.MIST, width=cell.w)
                canvas.text(figure, (cell.cx, cell.cy + 9), theme.Style("serif", 20), colour, width=cell.w)

    def draw_motion(self, canvas: Canvas) -> None:
        """The lines are written one by one as the dolly is set, the best paid first. Totals fill any room left."""
        if not self._wheel.marked:
            return
        spin, lines = self.state.round, self._pages.shown(self._lines)
        body = self.box.inset(theme.GAP + theme.TIGHT, theme.TIGHT)
        body = body.anchored("left", body.w - (PAGER + 2 if self._paged else 0))
        if len(self._lines) < self._pages.size - 1:
            body, foot = body.rows(1, Fixed(LINE + theme.GAP), gap=0)
            canvas.rule(foot)
            canvas.label(f"Staked {dollars(spin.staked)}", foot.anchored("left", foot.w / 2), theme.LABEL, align="left")
            back = spin.staked + self.state.with_favours(spin.payout - spin.staked)
            canvas.label(f"Back {dollars(back)}", foot.anchored("right", foot.w / 2), theme.LABEL, align="right")
        rows = body.anchored("centre", h=min(body.h, (self._line + theme.GAP) * len(lines))).grid(1, len(lines), 0)
        for (paid, spot), row in zip(lines, rows[: math.ceil(self._wheel.marked * len(rows))], strict=False):
            bet, fate = self._rules.bet_and_fate(spin, spot)
            # Shortened to fit a narrow slate, as in "Corner 17-21". The result's message has named la partage.
            bet = re.sub(r"(?:/\d+){2,}/", "-", bet)
            colour = theme.MINT if paid > spin.bet[spot] else theme.IVORY if paid else theme.MIST
            plain = theme.SMALL._replace(size=17) if self._line == ROOMY_LINE else theme.SMALL
            style = plain._replace(face="bold") if paid > spin.bet[spot] else plain
            used = canvas.label(fate, row.anchored("right", row.w * 0.62), style, colour, "right")
            canvas.label(bet, row.anchored("left", row.w - used.w - theme.GAP), plain, theme.IVORY, "left")
