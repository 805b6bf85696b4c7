"""The ground floor's table: the wheel, eleven numbers and one chip."""

from collections.abc import Sequence

from game.api import (
    Canvas,
    Control,
    Layer,
    Message,
    Phase,
    Point,
    Refusal,
    Stake,
    Table,
    TableState,
    Timeline,
    WheelPart,
    dollars,
    is_bent,
    listed,
    theme,
)  # fmt: skip
from game.games.simplified_roulette.pockets import colour_of
from game.games.simplified_roulette.rules import PICK_CHOICES, SimplifiedRoulette
from game.games.simplified_roulette.scene.cloth import Cloth
from game.games.simplified_roulette.scene.pick import Pick
from game.games.simplified_roulette.small_wheel import SmallWheel


def _pockets(wheel: SmallWheel) -> tuple[tuple[str, tuple[int, int, int]], ...]:
    return tuple((str(number), theme.POCKET_COLOURS[colour_of(number)]) for number in wheel.order)


class SimplifiedTable(Table):
    music = "parlour"
    actions = ("wager", "stay")
    meanings = {"wager": "spin; after a round, on the same number", "take-back": "take your number back"}

    def __init__(self, state: TableState) -> None:
        super().__init__(state)
        assert isinstance(state.game, SimplifiedRoulette)
        self._rules = state.game.wheel
        self.pick = self.add(Pick(state, lambda: self.cloth))
        self.wheel = self.add(WheelPart(state, _pockets(self._rules), self))
        self.croupier = self.add(self.wheel.croupier)

    @classmethod
    def paint_ahead(cls, canvas: Canvas) -> None:
        WheelPart.paint_ahead(canvas, _pockets(SimplifiedRoulette.wheel))

    def lay_out(self) -> None:
        super().lay_out()
        self.cloth = cloth = Cloth(self.state.stage, self.state.table, self._rules)
        self.wheel.place(cloth.wheel_centre, cloth.wheel_radius, cloth.board)
        self.bank, self.dolly_home, self.dolly_radius = cloth.bank, cloth.dolly_home, cloth.chip_radius * 0.72
        self.croupier.foot, self.croupier.height = cloth.croupier_foot, cloth.croupier_height
        self.croupier.caption_box, self.win_at = cloth.caption_box, cloth.win_at
        if is_bent(self.state.variant):  # its wins are too wide to fit beside his face
            self.win_at, self.croupier.caption_layer = cloth.board.centre, Layer.CONTROLS
        self.message_box, self._buttons = self.button_row.columns(1.35, 1, gap=theme.MARGIN)

    def help(self) -> Sequence[str]:
        return ("Type or click a number, then spin.",)

    def controls(self) -> list[Control]:
        again, spin = self._buttons.columns(1, 1.15)
        label = f"Spin for {dollars(self.state.limits.minimum)}"
        if self.state.phase is not Phase.RESULT:
            return [Control("spin", spin, self._spin, label, "wager", "primary")]
        words = "Pick again" if is_bent(self.state.variant) else "Start over"
        start_over = Control("again", again, self.state.start_over, words, "stay", "primary")
        return [start_over, Control("spin", spin, self._spin, label, "wager")]

    def takes_key(self, key: str) -> bool:
        """Letters that follow a bad answer are part of it."""
        return self.pick.number is None and self.pick.entry.takes(key, self.state.clock)

    def other_key(self, key: str) -> None:
        if len(key) == 1:
            self.pick.type(key)

    def _spin(self) -> None:
        self.pick.entry.clear()
        if self.pick.number is None:
            raise Refusal(PICK_CHOICES)
        self.state.deal({self.pick.number: self.state.limits.minimum})

    def plan_reveal(self) -> Timeline:
        return self.wheel.plan_spin(str(self.state.round.number), self.state.round.twin)

    def plan_settling(self) -> Timeline:
        return self.wheel.plan_settling()

    def win_size(self) -> int:
        """It pays only even money, but it comes once in eleven spins."""
        return super().win_size() + 1

    def prompt(self) -> Message | None:
        if self.state.phase is Phase.RESULT:
            return None
        if self.pick.number is None:
            return Message("Type or click a number from 0 to 10.")
        beside = f", beside {listed(self._neighbours, 'and')}" if self._neighbours else ""
        return Message(f"You have {dollars(self.state.limits.minimum)} on {self.pick.number}{beside}.")

    @property
    def _neighbours(self) -> list[str]:
        """The other numbers on which the pick wins."""
        winners = self._rules.winners(int(self.pick.number)) if self.pick.number else {}
        return [number for number in (str(self._rules.order[place]) for place in winners) if number != self.pick.number]

    def result(self, line: str) -> Message:
        number = str(self.state.round.number)
        message = super().result(f"The winning number is {number}. {line}")
        return message._replace(badge=(number, self.wheel.colour_of(number)))

    def stakes(self) -> Sequence[Stake]:
        """A winning chip moves over, to make room on its number for the winnings."""
        ((number, stake),), paid = self.state.round.bet.items(), self.state.round.payout
        aside = 1 + 0.3 * max(0, len(dollars(paid)) - len("$100"))  # room for the tags of the Challenge's sums
        at, beside = self.cloth.spot(number, self.wheel.marked if paid else 0), self.cloth.spot(number, -aside)
        return [Stake(at, stake, paid, beside)]

    def dolly_spot(self, pocket: str) -> Point:
        if pocket not in self.state.round.bet:
            return self.cloth.spot(pocket)
        x, y = self.cloth.spot(pocket, 1)
        return x, y - self.cloth.chip_radius / 5  # on top of the chip

    def draw_chips(self, canvas: Canvas, cents: int, at: Point, opacity: float) -> None:
        canvas.chips(cents, at, self.cloth.chip_radius, opacity)

    def paint_backdrop(self, canvas: Canvas) -> None:
        self.cloth.paint(canvas)
        self.wheel.paint(canvas)

    def draw(self, canvas: Canvas) -> None:
        with canvas.layer(Layer.BEHIND):
            for number in self._neighbours if self.state.phase is not Phase.RESULT else ():
                self.cloth.mark_neighbour(canvas, number)

    def draw_motion(self, canvas: Canvas) -> None:
        if self.wheel.marked:
            with canvas.layer(Layer.BEHIND):
                self.cloth.light(canvas, str(self.state.round.number), self.wheel.marked)
