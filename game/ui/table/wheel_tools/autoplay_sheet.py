"""Setting up autoplay: how many spins, and how much may be lost."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.core.house.sentences import NO_CHIPS
from game.core.house.wheels.autoplay import MOST_SPINS, Autoplay
from game.core.house.wheels.layouts import in_brief
from game.core.house.wheels.payouts import Payouts, payouts_of
from game.core.values.errors import Refusal
from game.core.values.money import DOLLAR, dollars, signed
from game.ui.engine.controls import Control
from game.ui.engine.geometry import Box, Fixed
from game.ui.kit import plates, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Hint, Message, draw_message
from game.ui.table.wheel_tools.desk import Desk

SPINS, LIMIT = "spins", "limit"
USUAL_SPINS, USUAL_LOSSES = 10, 3
"""The limit that is offered is so many lost spins."""
MANNERS = "Any key or click stops autoplay, and does nothing else.\nIt also stops when the bet cannot be paid."
_TITLES = {SPINS: "Spins", LIMIT: "Loss limit"}
_RUNGS = (1, 2, 3, 5, 10, 15, 20, 25, 50, 75, MOST_SPINS)
_MOST_DIGITS = 7


class AutoplaySheet(Desk):
    tab = "autoplay"

    def prepare(self) -> None:
        self._bet, self._typing = self.tools.chips, ""
        self._payouts: Payouts | None = None
        self._unplayable = NO_CHIPS
        try:
            if self._bet:
                self.casino.check_stakes(self.seat, self._bet)
                with self.casino.blaming(self.seat.game, may_refuse=True):
                    self._payouts = payouts_of(self.seat, self._bet)
        except Refusal as refusal:
            self._unplayable = str(refusal)
        worst = self._payouts.worst_loss if self._payouts else self.seat.limits.minimum
        self._a_loss = max(1, -(-worst // DOLLAR))
        limit = max(self._a_loss, min(USUAL_LOSSES * self._a_loss, self.casino.balance // DOLLAR))
        self.values = {SPINS: USUAL_SPINS, LIMIT: limit}
        """The limit is in dollars."""
        if chosen := re.fullmatch(
            rf"{self._a_loss} (\d{{1,3}}) (\d{{1,{_MOST_DIGITS}}})", self.state.recall("autoplay")
        ):
            self.values = {SPINS: int(chosen[1]), LIMIT: int(chosen[2])}

    def _run(self) -> Autoplay:
        if self._payouts is None:
            raise Refusal(self._unplayable)
        return Autoplay(self._bet, self._payouts, self.values[SPINS], self.values[LIMIT] * DOLLAR)

    def _why_not(self) -> str | None:
        try:
            self._run()
        except Refusal as refusal:
            return str(refusal)
        return None

    def _start(self) -> None:
        """What was chosen is offered again, but only for a bet that can lose as much."""
        self.state.remember("autoplay", f"{self._a_loss} {self.values[SPINS]} {self.values[LIMIT]}")
        self.back()
        self.state.screen.attempt(partial(self.tools.spin, self._run()))

    # The two figures.

    def _step(self, field: str, up: bool) -> None:
        rungs = [rung * (self._a_loss if field == LIMIT else 1) for rung in _RUNGS]
        value, self._typing = self.values[field], ""
        higher, lower = [rung for rung in rungs if rung > value], [rung for rung in rungs if rung < value]
        self.values[field] = min(higher, default=rungs[-1]) if up else max(lower, default=rungs[0])

    @property
    def _field(self) -> str:
        """The one that digits go to."""
        return LIMIT if (self.focus or "").startswith(LIMIT) else SPINS

    def _choose(self, field: str) -> None:
        """Enter on a figure that has just been typed goes on to what is next."""
        following = LIMIT if field == SPINS else "start"
        self.focus, self._typing = following if self.focus == field else field, ""

    def other_key(self, key: str) -> None:
        if key.isdecimal():
            field = self._field
            digits = str(self.values[field]) + key if self._typing == field else key
            self.values[field] = int(digits[:_MOST_DIGITS])
            self.focus, self._typing, self.message = field, field, None

    def _rub_out(self) -> None:
        self.values[self._field] //= 10
        self.focus = self._typing = self._field

    def shortcuts(self) -> Mapping[str, Callable[[], object]]:
        steps = {"larger-chip": partial(self._step, self._field, True)}
        steps["smaller-chip"] = partial(self._step, self._field, False)
        return {**super().shortcuts(), **steps, "take-back": self._rub_out}

    def hints(self) -> Sequence[Hint]:
        return [Hint("0-9", "type a figure"), Hint("larger-chip smaller-chip", "change it"), Hint("next", "the other")]

    # Layout.

    @property
    def _bands(self) -> list[Box]:
        """The bet, the two panels, and what follows from them."""
        return self.body.rows(Fixed(116), Fixed(190), 1, gap=theme.MARGIN)

    @property
    def _panels(self) -> dict[str, list[Box]]:
        """Each with its title, its figure's row and its note."""
        panels = self._bands[1].columns(1, 1, gap=theme.MARGIN)
        return {
            field: [panel, *panel.inset(theme.WIDE, theme.MARGIN).rows(1, Fixed(64), 1.3)]
            for field, panel in zip(_TITLES, panels, strict=True)
        }

    def own_controls(self) -> list[Control]:
        figures, steps = [], []
        for field, (_, _, row, _) in self._panels.items():
            less, figure, more = row.columns(Fixed(row.h), 1, Fixed(row.h))
            label = "go on" if self.focus == field else "choose"
            figures.append(Control(field, figure, partial(self._choose, field), label, look="area", group=field))
            for name, box, sign in (("less", less, "−"), ("more", more, "+")):
                step = partial(self._step, field, name == "more")
                steps.append(Control(f"{field}-{name}", box.inset(theme.GAP), step, sign, repeatable=True, group=field))
        start = Control("start", self.footer.anchored("right", 260), self._start, "Start autoplay", look="primary")
        return [*figures, *steps, start._replace(why_not=self._why_not())]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        bet, _, terms = self._bands
        self._draw_bet(canvas, bet)
        figures = {SPINS: f"{self.values[SPINS]:,}", LIMIT: dollars(self.values[LIMIT] * DOLLAR)}
        notes = {SPINS: f"From 1 to {MOST_SPINS}.", LIMIT: "It stops before any spin that could pass this."}
        for field, (panel, title, row, note) in self._panels.items():
            canvas.plate(panel, plates.WELL)
            canvas.label(_TITLES[field], title, theme.HEADING, theme.GOLD)
            figure = row.inset(row.h + theme.GAP, 0)
            canvas.plate(figure, plates.SIGN)
            canvas.label(figures[field], figure.inset(theme.GAP), theme.TITLE)
            canvas.label(notes[field], note, theme.BODY, theme.MIST)
        if why_not := self._why_not():
            draw_message(canvas, Message(why_not, "refusal"), terms.anchored("centre", h=52))
        elif payouts := self._payouts:
            self._draw_outlook(canvas, terms, payouts)
        canvas.paragraph(MANNERS, self.footer.anchored("left", self.footer.w - 280), theme.SMALL, theme.MIST, "left")

    def _draw_outlook(self, canvas: Canvas, box: Box, payouts: Payouts) -> None:
        staked = payouts.stake * self.values[SPINS]
        worst = min(self.values[LIMIT] * DOLLAR, payouts.worst_loss * self.values[SPINS], self.casino.balance)
        figures = {
            "Staked, if every spin is played": dollars(staked),
            "Its average result": signed(float(-payouts.edge * staked)),
            "The most that you can lose": dollars(worst),
        }
        upper, last = box.rows(1, Fixed(28), gap=0)
        for (name, figure), cell in zip(figures.items(), upper.grid(len(figures), 1), strict=True):
            canvas.text(name, (cell.cx, cell.cy - 20), theme.BODY, theme.MIST, width=cell.w)
            canvas.text(figure, (cell.cx, cell.cy + 14), theme.FIGURE, width=cell.w)
        if self.tools.last_summary:
            canvas.label(f"Last time: {self.tools.last_summary}", last, theme.PRINT, theme.GOLD)

    def _draw_bet(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box, plates.enamelled(theme.FELTS[self.seat.table]))
        if not self._bet:
            canvas.label("Autoplay repeats the chips on the felt.", box, theme.PROMPT)
            return
        words = f"{in_brief(self._bet)}, on every spin"
        width = min(canvas.measure(words, theme.FIGURE), box.w - 160)
        stack, label = box.anchored("centre", width + 104).columns(Fixed(96), 1)
        canvas.snug_chips(sum(self._bet.values()), stack.at(0.4, 0.56), 32)
        canvas.label(words, label.inset(-1, 0), theme.FIGURE, theme.GOLD)
