"""The five spots: laying chips on them, lighting those that won, and settling each."""

from collections.abc import Sequence

from game.api import (
    Bet,
    Camera,
    Canvas,
    Control,
    Hint,
    Line,
    Part,
    Patch,
    Phase,
    TableState,
    Timeline,
    Wager,
    between,
    dollars,
    ease,
    ease_out,
    lay,
    span,
    theme,
)
from game.games.baccarat.scene.layout import CHIP, SPANS, Layout, outline_of
from game.games.baccarat.words import spot_name

DROP, DROPPING = 26, 0.14
TAG = theme.Style("bold", 18)


def light(canvas: Canvas, camera: Camera, spot: str, opacity: float = 1.0) -> None:
    outline = outline_of(spot)
    lay(canvas, camera, [Patch(outline, theme.GOLD, 0.1), Line(outline, theme.GOLD, 4.5, closed=True)], opacity)


class Spots(Part):
    def __init__(self, state: TableState, wager: Wager) -> None:
        super().__init__(state)
        self._wager, wager.on_laid = wager, self._drop
        self._dropping = state.play(Timeline())

    def _drop(self, added: Bet) -> None:
        timeline = Timeline()
        for spot in added:
            timeline.add(spot, 0, DROPPING)
        self._dropping = self.state.play(timeline)

    def controls(self) -> list[Control]:
        layout = Layout(self.state.stage)
        return [
            self._wager.spot_control(spot, layout.spot(spot), {spot: 1}, key=str(key))._replace(
                look="bare",
                label=f"add a chip to {spot_name(spot)}",
                outline=[layout.camera.to_stage(point) for point in outline_of(spot, 0)],
            )
            for key, spot in enumerate(SPANS, 1)
        ]

    def hints(self) -> Sequence[Hint]:
        return [Hint(f"1-{len(SPANS)}", "lay a chip")]

    def draw_pieces(self, canvas: Canvas) -> None:
        state, camera = self.state, Layout(self.state.stage).camera
        for spot in SPANS:
            if state.phase is Phase.RESULT and state.round.coup.wins(spot):
                light(canvas, camera, spot, ease_out(state.settling.progress("light")))
            if state.phase is not Phase.REVEAL and f"spot-{spot}" in (state.hover, state.focus):
                lay(canvas, camera, Line(outline_of(spot, 1), theme.IVORY, 3, closed=True))
        for spot, stake in self._wager.on_the_felt.items():
            self._draw_chips(canvas, spot, stake)

    def _draw_chips(self, canvas: Canvas, spot: str, stake: int) -> None:
        state, layout = self.state, Layout(self.state.stage)
        (x, y), net = layout.stake(spot), state.round.paid_on(spot) - stake if state.phase is Phase.RESULT else 0
        if net < 0:
            gone = ease(state.settling.progress("sweep"))
            canvas.snug_chips(stake, between((x, y), layout.bank, gone), CHIP, 1 - span(gone, 0.85, 0.15))
        elif net > 0:
            come = ease(state.settling.progress("pay"))
            beside = max(CHIP + 4, canvas.measure(dollars(stake) + dollars(net), TAG) / 4 + 7)
            canvas.snug_chips(stake, (x - beside * come, y), CHIP)
            canvas.snug_chips(net, between(layout.bank, (x + beside, y), come), CHIP, span(come, 0, 0.15))
        else:
            canvas.snug_chips(stake, (x, y - DROP * (1 - self._dropping.progress(spot) ** 2)), CHIP)
