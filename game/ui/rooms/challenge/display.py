"""A screen of a run: the bar with the purse, the toll and the hints, and under it the rail of favours."""

import math
from collections.abc import Sequence

from game.core.contract.game import Bet
from game.core.values.money import DOLLAR, dollars
from game.modes.challenge import Run, Stage
from game.ui.engine.controls import Control
from game.ui.engine.drawing import Layer
from game.ui.engine.geometry import Box, Fixed
from game.ui.kit import theme
from game.ui.kit.canvas import FOR_JETONS, LINE_HEIGHT, Canvas
from game.ui.kit.room import Room
from game.ui.kit.widgets import NOWHERE
from game.ui.rooms.challenge.rail import NOTE, Rail
from game.ui.rooms.challenge.usher import Usher

HOW_IT_GOES = (
    "Ernest stakes you a purse of jetons, which are not money and never touch your wallet. There are six rooms. Each "
    "has a choice of two tables, a fixed number of rounds and a toll. Pay early for a bonus. If you cannot pay, you "
    "are shown out. Your score is your purse plus the tolls that you have paid.",
    "Before each room you keep one of three favours, which bend the rules for the rest of the run. Each shows what it "
    "is worth to you, and they stack. Point at one on the rail to read it again. The edge on the rail counts "
    "them all, while the pays printed on a table leave out those that work in every room.",
    "The coach gives three hints a run: on a favour, a table, a stake or a move. The run is saved at every step.",
)
PURSE_WIDTH, METER_WIDTH = 132, 184
_HINT = theme.Style("sans", 17)


class RunScreen(Room):
    dressing = FOR_JETONS
    why_no_new_visit = "Your wallet stays outside the Challenge. Go to the lobby first."
    usher: Usher
    run: Run
    """As far as the player has been shown it."""

    def follow(self, usher: Usher) -> None:
        self.usher, self.challenge = usher, usher.challenge
        self.rail = Rail(self)
        self._hint: Sequence[str] = ()
        self.catch_up()

    def catch_up(self) -> None:
        self.run = self.usher.run
        self.rail.favours, self._hint = self.run.favours, ()

    def help(self) -> Sequence[str]:
        tricks = (f"Ernest's trick, {trick.title}. {trick.line}" for trick in self.run.tricks)
        return (*HOW_IT_GOES, *tricks)

    @property
    def between_rounds(self) -> bool:
        """A run may be left at any moment, even with a hand open."""
        return True

    # Hints.

    def hint_control(self, box: Box = NOWHERE) -> Control:
        label = f"Hint ({self.usher.run.hints_left})"
        return Control("hint", box, self.ask_for_a_hint, label, "advice", chosen=bool(self._hint))

    def ask_for_a_hint(self) -> None:
        if self._hint:
            self.put_the_hint_away()
        else:
            lines, bet = self.challenge.hint()
            if bet:
                self.set_out(bet)
            self._hint = lines
        self.app.audio.play("slide")

    def set_out(self, bet: Bet) -> None:
        """Make ready the bet that a hint names."""

    def put_the_hint_away(self) -> None:
        self._hint = ()

    @property
    def hint_box(self) -> Box:
        """The least that it takes. It grows downwards to hold its words."""
        return Box(theme.GAP, self.rail.box.bottom + theme.TIGHT, 432, 0)

    def _draw_hint(self, canvas: Canvas) -> None:
        lines = canvas.wrap(self._hint, _HINT, self.hint_box.w - 32)
        height = round(len(lines) * _HINT.size * LINE_HEIGHT) + 50
        note = self.hint_box._replace(h=max(height, self.hint_box.h))
        canvas.plate(note, NOTE)
        heading, words = note.inset(15, 10).rows(Fixed(26), 1, gap=0)
        canvas.label("Coach", heading, theme.Style("serif", 19), theme.GOLD, "left")
        canvas.paragraph("\n".join(self._hint), words, _HINT, align="left")

    # The bar.

    @property
    def shown_balance(self) -> int:
        return self.run.purse

    @property
    def bar_title(self) -> tuple[str, str]:
        run = self.run
        kind = f"the run of {run.daily}" if run.daily else f"seed {run.seed}"
        return "Ernest's Challenge", f"Level {run.level}, {kind}{', not ranked' if run.replay else ''}"

    @property
    def balance_box(self) -> Box:
        return self._bar.anchored("right", PURSE_WIDTH + METER_WIDTH + theme.GAP)

    @property
    def toll(self) -> int:
        """The one that is next due; 0 for none."""
        return 0 if self.run.stage is Stage.OVER else self.run.here.toll

    def draw_frame(self, canvas: Canvas) -> None:
        super().draw_frame(canvas)
        self.rail.draw(canvas)

    def draw_balance(self, canvas: Canvas) -> None:
        """The purse, beside a meter that fills as far as the toll."""
        meter, purse = self.balance_box.columns(Fixed(METER_WIDTH), 1)
        held, toll = self.shown_balance, self.toll
        canvas.label(dollars(held), purse.inset(theme.GAP, 0), theme.FIGURE, theme.GOLD, "right")
        if toll:
            words, tube = meter.band(5, 32).rows(1, Fixed(9), gap=2)
            colour = theme.MINT if held >= toll else theme.ORCHID
            used = canvas.label(f"Toll {dollars(toll)}", words.anchored("left", 90), theme.LABEL, align="left")
            state = "in hand" if held >= toll else f"{dollars(math.ceil((toll - held) / DOLLAR) * DOLLAR)} short"
            canvas.label(state, words.anchored("right", words.w - used.w - 4), theme.SMALL, colour, "right")
            canvas.tint(tube, theme.darker(theme.BRASS, 0.35), 1)
            canvas.tint(tube.inset(1), theme.PLUM, 1)
            canvas.tint(tube.inset(1).anchored("left", (tube.w - 2) * min(1, held / toll)), colour, 1)
        self.rail.draw_motion(canvas, purse.at(0.6, 0.5))
        if self._hint:
            with canvas.layer(Layer.TOP):
                self._draw_hint(canvas)
