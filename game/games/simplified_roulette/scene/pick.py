"""The one number: typing or clicking it, and the chip that marks it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.api import Bet, Canvas, Control, Hint, Layer, NumberEntry, Part, Phase, TableState, Timeline, span
from game.games.simplified_roulette.scene.cloth import Cloth

FALL, FALLING = 44, 0.45
"""The height from which the chip drops, and the share of the drop before it bounces."""
FAINT = 0.42


class Pick(Part):
    actions = ("take-back",)

    def __init__(self, state: TableState, cloth: Callable[[], Cloth]) -> None:
        super().__init__(state)
        self.number: str | None = None
        self.entry = NumberEntry()
        self._cloth = cloth
        self._dropping = state.play(Timeline())

    def hints(self) -> Sequence[Hint]:
        return [Hint("0-10", "pick a number")]

    def in_words(self) -> Sequence[str]:
        return [f"Your number is {self.number}"] if self.number else []

    def controls(self) -> list[Control]:
        return [
            Control(
                f"number-{number}", self._cloth().box(number), partial(self._choose, number), f"pick {number}",
                look="bare", group="picks", outline=self._cloth().outline(number),
            )
            for number in self.state.game.spots
        ]  # fmt: skip

    def shortcuts(self) -> Mapping[str, Callable[[], object]]:
        return {"take-back": self._take_back}

    def type(self, key: str) -> None:
        if not self.entry.takes(key, self.state.clock):
            self.entry.clear()
        slow_ten_or_eleven = self.entry.text == "1" and key in "01"
        self._answer(self.entry.type(key, self.state.clock, continues=slow_ten_or_eleven))

    def set_out(self, bet: Bet) -> None:
        self._choose(next(iter(bet)))

    def _take_back(self) -> None:
        self.state.start_over()
        self.entry.clear()
        self.number = None

    def _choose(self, number: str) -> None:
        self.entry.clear()
        self._answer(number)

    def _answer(self, text: str) -> None:
        self.state.start_over()
        # A bad answer takes the chip off, so that the Enter after it cannot spin on an earlier pick.
        self.number = self.state.focus = None
        (self.number,) = self.state.game.read_spot(text)
        self.state.sound("chip")
        self._drop()

    def started_over(self) -> None:
        if not self.state.round.payout:
            self._drop()

    def _drop(self) -> None:
        timeline = Timeline()
        timeline.then("drop", 0.26)
        self._dropping = self.state.play(timeline)

    def draw(self, canvas: Canvas) -> None:
        if self.state.phase is Phase.REVEAL:
            return
        with canvas.layer(Layer.BEHIND):
            for number in self.state.game.spots:
                if f"number-{number}" in (self.state.hover, self.state.focus):
                    self._cloth().point_out(canvas, number, focused=self.state.focus == f"number-{number}")

    def draw_motion(self, canvas: Canvas) -> None:
        if self.number is None:
            return
        cloth, stake = self._cloth(), self.state.limits.minimum
        x, y = cloth.spot(self.number)
        if self.state.phase is not Phase.RESULT:
            drop = self._dropping.progress("drop")
            falling, bouncing = span(drop, 0, FALLING), span(drop, FALLING, 1 - FALLING)
            height = FALL * (1 - falling**2 + 0.5 * bouncing * (1 - bouncing))
            canvas.chips(stake, (x, y - height), cloth.chip_radius, 0.4 + 2 * falling)
        elif not self.state.round.payout:  # the pick is kept for the next spin, and a faint chip says so
            canvas.chips(stake, (x, y), cloth.chip_radius, FAINT * self.state.settling.progress("count"))
