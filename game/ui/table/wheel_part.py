"""A roulette wheel as a part of a table: the spin, the close view, the last numbers, and the croupier who works it."""

import math
import random
from collections.abc import Sequence

from game.core.contract.game import Event
from game.core.contract.wheel import NO_MORE_BETS
from game.core.house.flow import Phase
from game.ui.engine.easing import ease, mix, span
from game.ui.engine.geometry import Box, Point
from game.ui.engine.timeline import Timeline
from game.ui.kit.canvas import Canvas
from game.ui.kit.people import Acting, Hand
from game.ui.kit.theme import Colour
from game.ui.kit.wheel import board
from game.ui.kit.wheel.flight import COAST, LIFT, Flight, Pose, at_rest
from game.ui.kit.wheel.inlay import Pockets
from game.ui.kit.wheel.view import Wheel, paint_ahead
from game.ui.kit.widgets import NOWHERE
from game.ui.table.clearing import Clearing, WheelLayout
from game.ui.table.croupier import Croupier
from game.ui.table.part import COUNT, Part
from game.ui.table.state import TableState

RECENT = 12
CLOSING_IN, HELD, OPENING_OUT = 0.55, 0.75, 0.55
_CALL_AT = 1.0
_BULB_BEATS = 9
_POSES = 30
"""A second, of the arm that throws. Each takes a millisecond or two to paint."""


class WheelPart(Part):
    """Add it to a table, and then its `croupier`. `pockets` gives each one's name and colour, clockwise."""

    paint_ahead = staticmethod(paint_ahead)

    def __init__(self, state: TableState, pockets: Pockets, layout: WheelLayout) -> None:
        super().__init__(state)
        self.croupier = Croupier(state, self._acting)
        self.croupier.step = self._step
        self.wheel = Wheel(pockets, (0, 0), 1)
        self._colours, self._board = dict(pockets), NOWHERE
        self.recent = [pocket for pocket in state.latest_pockets(RECENT) if pocket in self._colours]
        """The last numbers, newest first."""
        self._clearing = Clearing(state, layout)
        self._flight: Flight | None = None
        self._pocket = ""
        self._called = False
        self._lens: object = None

    def place(self, centre: Point, radius: float, last_numbers: Box) -> None:
        """`centre` is where the spindle meets the felt. The sign, about 270 by 112, stands on the table's far edge."""
        self.wheel, self._board = self.wheel._replace(centre=centre, radius=radius), last_numbers

    def paint(self, canvas: Canvas) -> None:
        """What never moves, for the backdrop."""
        board.paint_board(canvas, self._board)
        self.wheel.paint(canvas)

    def colour_of(self, pocket: str) -> Colour:
        return self._colours[pocket]

    @property
    def pose(self) -> Pose:
        return self._flight.pose(self.state.reveal.time) if self._flight else at_rest(None, len(self.wheel.pockets))

    @property
    def closeness(self) -> float:
        """From 0, with the whole table in view, to 1, with only the wheel."""
        if self.state.phase is Phase.REVEAL:
            return self.state.reveal.progress("close in", 0)
        return 1 - self.state.settling.progress("open out")

    @property
    def marked(self) -> float:
        """From 0 to 1, as the dolly comes to the winning number."""
        return self.state.settling.progress("dolly") if self.state.phase is Phase.RESULT else 0.0

    def plan_spin(self, pocket: str, twin: int = 0) -> Timeline:
        """For `Table.plan_reveal`. The flight starts from wherever the last has got to.

        Where the wheel has the pocket more than once, `twin` says which, counting clockwise from 0.
        """
        place = [place for place, (name, _) in enumerate(self.wheel.pockets) if name == pocket][twin]
        self._flight = flight = Flight(self.pose, place, len(self.wheel.pockets), random.Random())
        self._pocket, self._called = pocket, False
        self.state.paint_ahead(self._hold_lens)
        timeline = Timeline(flight.length, linger=COAST)
        timeline.add("close in", flight.strike, CLOSING_IN)
        timeline.cue(LIFT, "launch")
        for hop, knock in enumerate(flight.knocks):
            if knock.sound:
                timeline.cue(knock.time, knock.sound, 0.9**hop, essential=knock.sound == "settle")
        return timeline

    def _hold_lens(self, canvas: Canvas) -> None:
        self._lens = canvas.lens()

    def plan_settling(self) -> Timeline:
        """For `Table.plan_settling`: the view opens out, the dolly is set, losers are swept and winners paid."""
        timeline = Timeline()
        timeline.add("light", 0, 0.2)
        if not self.state.reveal.skipped:
            timeline.add("open out", HELD, OPENING_OUT)
            timeline.add("suspense", 0, HELD + OPENING_OUT / 2)
            if self.state.flow.step.net > 0:
                timeline.cue(0, "coin")
        timeline.then("board", 0.3, gap=-0.2)
        self._clearing.plan(timeline, self._pocket)
        timeline.then("count", COUNT, gap=-0.3)
        return timeline

    def revealed(self, events: Sequence[Event]) -> None:
        self.recent = [self._pocket, *self.recent][:RECENT]
        self.state.screen.app.audio.roll(0)

    def started_over(self) -> None:
        self._clearing.take_dolly_back()

    def update(self, tick: float) -> None:
        self.croupier.captioned = self.closeness == 0
        if self.state.phase is not Phase.REVEAL:
            self._lens = None
        if self._flight and self.state.phase is Phase.REVEAL:
            self.state.screen.app.audio.roll(self._flight.roll_speed(self.state.reveal.time))
            if not self._called and self.state.reveal.time > _CALL_AT:
                self._called = True
                self.croupier.call(NO_MORE_BETS)

    @property
    def _throwing(self) -> tuple[float, float]:
        """The time, and how far the croupier has reached for the ball."""
        if self.state.phase is not Phase.REVEAL:
            return 0, 0
        time = math.floor(min(self.state.reveal.time, _CALL_AT) * _POSES) / _POSES
        return time, ease(span(time, 0, 0.8 * LIFT)) - ease(span(time, LIFT + 0.1, _CALL_AT - LIFT - 0.1))

    def _step(self) -> float:
        """They lean in to the wheel, if it is out of reach."""
        (x, _), height = self.wheel.ball_point(at_rest(None, 1)), self.croupier.height
        return -min(max(0, self.croupier.foot[0] - x - 0.65 * height), 0.5 * height) * self._throwing[1]

    def _acting(self) -> Acting:
        if self.state.phase is Phase.RESULT:
            return self._clearing.acting(self.croupier.foot)
        if self.state.phase is not Phase.REVEAL or self._flight is None or self.closeness == 1:
            return Acting()
        time, reach = self._throwing
        rim = self.wheel.ball_point(self._flight.pose(min(max(time, LIFT), LIFT + 0.07)))
        hand = Hand("hold" if time < LIFT else "open", rim, reach) if reach else Hand()
        return Acting(look=self.wheel.ball_point(self.pose), left_hand=hand)

    def _draw_numbers(self, canvas: Canvas) -> None:
        numbers = [(pocket, self._colours[pocket]) for pocket in self.recent]
        board.draw_numbers(canvas, self._board, numbers, self.state.settling.progress("board"))

    def draw(self, canvas: Canvas) -> None:
        if not self.state.settling.moving:
            self._draw_numbers(canvas)

    def draw_motion(self, canvas: Canvas) -> None:
        settling, closeness = self.state.settling, self.closeness
        if settling.moving:
            self._draw_numbers(canvas)
        if 0 < settling.progress("win") < 1:
            board.draw_bulbs(canvas, self._board, int(settling.time * _BULB_BEATS))
        lit = settling.progress("light") * mix(0.55, 1, closeness) if self.state.phase is Phase.RESULT else 0
        self.wheel.draw(canvas, self.pose, lit, closeness)
        self._clearing.draw(canvas)
