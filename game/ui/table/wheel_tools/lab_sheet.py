"""The systems lab: five systems on the gambler's own chips, a thousand visits each."""

import secrets
from collections.abc import Sequence
from functools import partial

from game.core.contract.bets import limits_text
from game.core.contract.catalog import known_returns
from game.core.contract.game import Bet
from game.core.house.wheels.layouts import in_brief
from game.core.house.wheels.system_lab import SPINS, TERMS, VISITS, Findings, Trial, cents_text, compare
from game.core.house.wheels.systems import SYSTEMS
from game.core.values.errors import Refusal
from game.core.values.money import dollars, signed
from game.core.values.tables import OPENING_BALANCE
from game.ui.engine.controls import Control
from game.ui.engine.easing import ease_out
from game.ui.engine.geometry import Box, Fixed
from game.ui.engine.svg import hexed
from game.ui.engine.timeline import Playback, Timeline
from game.ui.kit import plates, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Hint
from game.ui.table.wheel_tools.desk import Desk, Tools
from game.ui.table.wheel_tools.lab_chart import LabChart

LENGTHS = (50, SPINS, 500)
UNFOLDING = 0.5
ROW, FIGURES = 24, theme.Style("sans", 17)
_COLUMNS = {
    "System": 1.25, "Ended ahead": 1, "Broke": 0.65, "Staked a visit": 1.1, "Result a visit": 1.1,
    "Loss per $1 staked": 1.45, "Exactly": 1.3,
}  # fmt: skip
_COLOURS = (theme.IVORY, theme.MINT, theme.ROSE, theme.IVORY, theme.IVORY, theme.IVORY)


class LabSheet(Desk):
    """Its visits are played when it is first drawn, and after any change that drawing is on the painter's thread."""

    tab = "systems"

    def __init__(self, tools: Tools) -> None:
        super().__init__(tools)
        self.system = SYSTEMS.get(self.state.recall("system"), SYSTEMS["martingale"])
        self.trial: Trial | None = None
        self._refusal = ""
        self._unfolding = Playback(Timeline())
        self._found: dict[Trial, list[Findings]] = {}
        self._charts: dict[tuple[Trial, str], LabChart] = {}

    def prepare(self) -> None:
        spins = next((spins for spins in LENGTHS if str(spins) == self.state.recall("system-spins")), SPINS)
        try:
            with self.casino.blaming(self.seat.game, may_refuse=True):
                self._bet = self.tools.chips or self._plainest_bet()
                self.trial = Trial.at(self.seat, self._bet, spins, secrets.randbelow(10**9))
        except Refusal as refusal:
            self._refusal = str(refusal)
        self._unfold()

    def _plainest_bet(self) -> Bet:
        game = self.seat.game
        returns = known_returns(game, self.seat.variant)
        return {max(reversed(game.spots), key=lambda spot: returns.get(spot, 0)): self.seat.limits.minimum}

    def _unfold(self) -> None:
        timeline = Timeline()
        timeline.then("unfold", UNFOLDING)
        self._unfolding = self.play(timeline)

    def findings(self, trial: Trial) -> list[Findings]:
        if trial not in self._found:
            self._found = {trial: list(compare(trial).values())}
        return self._found[trial]

    def chart(self, trial: Trial) -> LabChart:
        if (key := (trial, self.system.id)) not in self._charts:
            self._charts = {key: LabChart(trial, self.system)}
        return self._charts[key]

    def _show(self, system: str, trial: Trial) -> None:
        self.system, self.trial = SYSTEMS[system], trial
        self.state.remember("system", system)
        self.state.remember("system-spins", str(trial.spins))
        self._unfold()
        self.app.redraw_slowly()

    def _run_again(self, trial: Trial) -> None:
        self._show(self.system.id, trial._replace(seed=secrets.randbelow(10**9)))

    @property
    def _bands(self) -> list[Box]:
        """The system's name and rule, the chart, the figures, and the lesson."""
        return self.body.rows(Fixed(24), 1, Fixed(ROW * (len(SYSTEMS) + 1) + theme.GAP), Fixed(42), gap=theme.TIGHT)

    @property
    def _lines(self) -> list[Box]:
        return self._bands[2].inset(0, theme.TIGHT).grid(1, len(SYSTEMS) + 1, 0)

    @property
    def _footer(self) -> list[Box]:
        return self.footer.anchored("bottom", h=38).columns(1, *[Fixed(92)] * len(LENGTHS), Fixed(170), gap=6)

    def own_controls(self) -> list[Control]:
        if (trial := self.trial) is None:
            return []
        controls = [
            Control(name, line, partial(self._show, name, trial), "draw this system", str(number), "area", group="all")
            for number, (name, line) in enumerate(zip(SYSTEMS, self._lines[1:], strict=True), 1)
        ]
        _, *boxes, again = self._footer
        for spins, box in zip(LENGTHS, boxes, strict=True):
            show, chosen = partial(self._show, self.system.id, trial._replace(spins=spins)), spins == trial.spins
            controls.append(Control(f"spins-{spins}", box, show, f"{spins} spins", chosen=chosen, group="spins"))
        return [*controls, Control("again", again, partial(self._run_again, trial), "Run again", look="primary")]

    def hints(self) -> Sequence[Hint]:
        return [Hint(f"1-{len(SYSTEMS)}", "draw a system"), Hint("help", "how each is played")] if self.trial else []

    def help(self) -> Sequence[str]:
        return (
            f"Each system plays {VISITS:,} visits from {dollars(OPENING_BALANCE)} on your chips, and all meet the same "
            "numbers. None of it touches your balance.",
            "Each thread is one visit's balance. The bars count how they end; the red band deepens as they go broke.",
            TERMS,
            *(f"{system.title}. {system.rule}" for system in SYSTEMS.values()),
            "The figure after ± is how far luck may well move what is measured: two standard errors. The bar beside "
            "it shows that range, which most times takes in the gold line, the exact figure.",
        )

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if (trial := self.trial) is None:
            canvas.paragraph(f"The lab cannot try these chips.\n{self._refusal}", self.body, theme.PROMPT)
            return
        heading, chart, table, lesson = self._bands
        used = canvas.label(self.system.title, heading, theme.HEADING, theme.GOLD, "left")
        rule = heading.anchored("right", heading.w - used.w - theme.MARGIN)
        canvas.label(self.system.rule, rule, theme.PRINT, align="left")
        self.chart(trial).draw(canvas, chart)
        canvas.plate(table, plates.WELL)
        self._draw_findings(canvas, trial)
        canvas.paragraph("\n".join(trial.lesson(self.findings(trial))), lesson, FIGURES)
        terms = (
            f"One unit: {in_brief(self._bet, 3)}.\n"
            f"{VISITS:,} visits from {dollars(OPENING_BALANCE)}; stakes {limits_text(self.seat.limits)}."
        )
        canvas.paragraph(terms, self._footer[0], theme.SMALL, theme.MIST, "left")

    def _draw_findings(self, canvas: Canvas, trial: Trial) -> None:
        edge, findings = float(trial.payouts.edge), self.findings(trial)
        heading, *lines = self._lines
        *_, gauge = self._cells(heading)
        self._draw_line(canvas, heading, list(_COLUMNS)[:-1], [theme.GOLD] * len(_COLOURS), theme.LABEL)
        canvas.label(f"Exactly {cents_text(edge)}", gauge, theme.LABEL, theme.GOLD)
        widest = max(abs(found.loss - edge) + 2 * (found.standard_error or 0) for found in findings) or 1
        for number, (system, found, line) in enumerate(zip(SYSTEMS.values(), findings, lines, strict=True), 1):
            if system is self.system:
                canvas.plate(line.inset(2, 0), plates.CHOSEN)
            staked, net = (round(cents / VISITS, -2) for cents in (found.staked, found.net))
            counts = f"{found.ahead:,}", f"{found.broke:,}"
            texts = [f"{number}  {system.title}", *counts, dollars(staked), signed(net), found.loss_text]
            self._draw_line(canvas, line, texts, _COLOURS, FIGURES)
            reach = self._cells(line)[-1].inset(theme.GAP, 0)
            _draw_gauge(canvas, reach, (found.loss - edge) / widest, 2 * (found.standard_error or 0) / widest)

    @staticmethod
    def _cells(line: Box) -> list[Box]:
        return line.inset(theme.MARGIN, 0).columns(*_COLUMNS.values())

    def _draw_line(
        self, canvas: Canvas, line: Box, texts: Sequence[str], colours: Sequence[theme.Colour], style: theme.Style
    ) -> None:
        cells = self._cells(line)
        for text, colour, cell in zip(texts, colours, cells, strict=False):
            canvas.label(text, cell, style, colour, "left" if cell is cells[0] else "right")

    def draw_motion(self, canvas: Canvas) -> None:
        if self.trial:
            self.chart(self.trial).draw_visits(canvas, self._bands[1], ease_out(self._unfolding.progress("unfold")))


def _draw_gauge(canvas: Canvas, box: Box, stray: float, luck: float) -> None:
    """What was measured and the reach of luck, as shares of a side, against a gold line for the exact figure."""
    at = box.at(0.5 + stray / 2, 0.5)
    canvas.tint(Box.around(at, box.w * luck, 3), theme.darker(theme.MIST, 0.35), 1)
    canvas.tint(box.anchored("centre", 2), theme.GOLD, 1)
    canvas.svg(f'<circle cx="4" cy="4" r="4" fill="{hexed(theme.IVORY)}"/>', Box.around(at, 8, 8))
