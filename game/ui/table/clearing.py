"""What the croupier does after a spin: set the dolly, rake in what has lost, and push out what has won."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple, Protocol

from game.core.house.flow import Phase
from game.ui.engine.easing import between, ease, span
from game.ui.engine.geometry import Point
from game.ui.engine.timeline import Playback, Timeline
from game.ui.kit.canvas import Canvas
from game.ui.kit.people import Acting, Hand
from game.ui.kit.wheel.dolly import draw_dolly
from game.ui.table.raking import REACHING, paid_share, paying, sweeping, swept_share
from game.ui.table.state import TableState

_DOLLY_LIFT = 46


class Stake(NamedTuple):
    """Chips `at` a point, which bring back `paid`. Winnings come to lie `beside` them."""

    at: Point
    staked: int
    paid: int
    beside: Point


class WheelLayout(Protocol):
    """What a `WheelPart` asks of its table. Points are on the stage."""

    bank: Point
    """Where the house's chips come from and go to."""
    dolly_home: Point
    dolly_radius: float

    def stakes(self) -> Sequence[Stake]:
        """Those of the round just ended, from the far side to the near. In the phase RESULT the part draws them."""

    def dolly_spot(self, pocket: str) -> Point: ...

    def draw_chips(self, canvas: Canvas, cents: int, at: Point, opacity: float) -> None: ...


class Clearing:
    def __init__(self, state: TableState, layout: WheelLayout) -> None:
        self._state, self._layout = state, layout
        self._pocket = ""
        self._going_home = Playback(Timeline())
        self._last_spot: Point = 0, 0

    def plan(self, timeline: Timeline, pocket: str) -> None:
        self._pocket, stakes = pocket, self._layout.stakes()
        timeline.then("dolly", 0.45, gap=-0.15)
        timeline.cue(timeline.length, "dolly")
        if any(stake.paid < stake.staked for stake in stakes):
            timeline.cue(timeline.then("sweep", 1.0) + REACHING, "sweep")
        if any(stake.paid > stake.staked for stake in stakes):
            timeline.cue(timeline.then("pay", 0.95, "slide") + 0.55, "chips")

    def take_dolly_back(self) -> None:
        self._last_spot = self._layout.dolly_spot(self._pocket)
        timeline = Timeline()
        timeline.add("home", 0, 0.25)
        self._going_home = self._state.play(timeline)

    @property
    def _swept(self) -> float:
        return swept_share(self._state.settling.progress("sweep"))

    @property
    def _paid(self) -> float:
        return paid_share(self._state.settling.progress("pay"))

    def _way_in(self, start: Point) -> Point:
        """Where swept chips have got to. They go round the dolly, not through it."""
        layout, swept = self._layout, self._swept
        origin = complex(*start)
        way = complex(*layout.bank) - origin
        dolly = (complex(*layout.dolly_spot(self._pocket)) - origin) / (way or 1)
        room = 3 * layout.dolly_radius / abs(way or 1)
        aside = 0.0
        if 0.05 < dolly.real < 0.95 and abs(dolly.imag) < room:
            nearness = min(swept / dolly.real, (1 - swept) / (1 - dolly.real))
            aside = (dolly.imag - math.copysign(room, dolly.imag)) * math.sin(math.pi / 2 * nearness)
        at = origin + way * complex(swept, aside)
        return at.real, at.imag

    def acting(self, foot: Point) -> Acting:
        """For a croupier who stands at `foot`."""
        dolly, sweep, pay = map(self._state.settling.progress, ("dolly", "sweep", "pay"))
        layout, blade = self._layout, self._layout.dolly_radius * 1.45
        if dolly < 1:
            spot = layout.dolly_spot(self._pocket)
            return Acting(look=spot, right_hand=Hand("point", spot, math.sin(math.pi * dolly))) if dolly else Acting()
        if 0 < sweep < 1:
            lost = [stake.at for stake in layout.stakes() if stake.paid < stake.staked]
            chips = self._way_in((fmean(x for x, _ in lost), max(y for _, y in lost)))
            return sweeping(foot, chips, blade, sweep)
        if 0 < pay < 1:
            won = [stake.beside for stake in layout.stakes() if stake.paid > stake.staked]
            chips = between(layout.bank, (fmean(x for x, _ in won), min(y for _, y in won)), self._paid)
            return paying(foot, chips, blade, pay)
        return Acting()

    def draw(self, canvas: Canvas) -> None:
        layout = self._layout
        if self._state.phase is Phase.RESULT:
            self._draw_chips(canvas)
            out, spot = self._state.settling.progress("dolly"), layout.dolly_spot(self._pocket)
        else:
            out, spot = 1 - self._going_home.progress("home"), self._last_spot
        at = between(layout.dolly_home, spot, ease(out))
        draw_dolly(canvas, at, layout.dolly_radius, 4 * _DOLLY_LIFT * out * (1 - out))

    def _draw_chips(self, canvas: Canvas) -> None:
        layout, swept, paid, stakes = self._layout, self._swept, self._paid, self._layout.stakes()
        for stake in stakes:
            if kept := min(stake.paid, stake.staked) if swept else stake.staked:
                layout.draw_chips(canvas, kept, stake.at, 1)
        for stake in stakes:
            if stake.paid < stake.staked and 0 < swept < 1:
                at = self._way_in(stake.at)
                layout.draw_chips(canvas, stake.staked - stake.paid, at, span(1 - swept, 0, 0.1))
            elif stake.paid > stake.staked and paid:
                at = between(layout.bank, stake.beside, paid)
                layout.draw_chips(canvas, stake.paid - stake.staked, at, span(paid, 0, 0.08))
