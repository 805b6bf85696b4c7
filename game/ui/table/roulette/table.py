"""A full wheel's table: its parts, its spots as controls, and what it says of the one that is pointed at."""

import math
from collections.abc import Mapping, Sequence

from game.core.contract.game import AnyGame
from game.core.contract.roulette.full_wheel import NUMBERS, FullWheel, colour_of
from game.core.contract.roulette.game import Roulette
from game.core.contract.roulette.names import pockets_text
from game.core.contract.wheel import pocket_name
from game.core.house.flow import Phase
from game.core.values.errors import Refusal
from game.core.values.money import dollars, percent
from game.core.values.typed import listed
from game.ui.engine.controls import Control
from game.ui.engine.drawing import Layer
from game.ui.engine.geometry import Point
from game.ui.engine.timeline import Timeline
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.wheel.inlay import Pockets
from game.ui.kit.widgets import Hint, Message
from game.ui.table.clearing import Stake
from game.ui.table.number_entry import NumberEntry
from game.ui.table.part import Table
from game.ui.table.roulette.cloth import Cloth
from game.ui.table.roulette.slate import Slate
from game.ui.table.roulette.stacks import Settlement, Stacks
from game.ui.table.state import TableState
from game.ui.table.wager import Wager
from game.ui.table.wheel_part import WheelPart
from game.ui.table.wheel_tools.part import WheelTools

SPOT = "spot-"
TWO_LINES = 54
"""A message box as high as this is a narrow one, so a short result breaks between its sentences."""
PAID_RADIUS = 19
COMMON_STACKS = (100, 400, 500, 1000, 2000, 2500, 5000, 9900, 10_000, 35_000, 50_000, 87_500)


def _wheels_of(game: AnyGame) -> Mapping[str, FullWheel]:
    if not isinstance(game, Roulette):
        raise TypeError("RouletteTable needs a game that is a Roulette")
    return game.wheels


def _colours(wheel: FullWheel) -> Pockets:
    return tuple((pocket_name(number), theme.POCKET_COLOURS[colour_of(number)]) for number in wheel.order)


class RouletteTable(Table):
    """The `full_table` of any Roulette."""

    message_layer = Layer.SCENE

    def __init__(self, state: TableState) -> None:
        super().__init__(state)
        self._rules = _wheels_of(state.game)[state.variant]
        self.wager = self.add(Wager(state, "Spin"))
        self._stacks = self.add(Stacks(state, self.wager, lambda: self.cloth))
        self.wheel = self.add(WheelPart(state, _colours(self._rules), self))
        self._slate = self.add(Slate(state, self.wager, self.wheel, self._rules))
        self.croupier = self.add(self.wheel.croupier)
        self.tools = self.add(WheelTools(state, self.wager))
        self._entry = NumberEntry()
        self._total_when_typed = 0
        self._settlement: Settlement | None = None
        self._result_seen = False

    @classmethod
    def paint_ahead_for(cls, game: AnyGame, canvas: Canvas) -> None:
        wheel = next(iter(_wheels_of(game).values()))
        WheelPart.paint_ahead(canvas, _colours(wheel))
        cloth = Cloth(canvas.stage, wheel)
        cloth.light(canvas, wheel.order)
        for cents in COMMON_STACKS:
            canvas.snug_chips(cents, cloth.bank, cloth.chip_radius)

    def lay_out(self) -> None:
        super().lay_out()
        self.cloth = cloth = Cloth(self.state.stage, self._rules)
        self.wheel.place(cloth.wheel_centre, cloth.wheel_radius, cloth.board)
        self.bank, self.dolly_home, self.dolly_radius = cloth.bank, cloth.dolly_home, cloth.chip_radius * 0.8
        self.croupier.foot, self.croupier.height = cloth.croupier_foot, cloth.croupier_height
        self.croupier.caption_box, self.win_at = cloth.caption_box, cloth.win_at
        self.message_box, self.panel_box = cloth.message_box, cloth.caption_box
        self.tools.place(self.button_row, cloth.board)
        self._slate.place(cloth.slate)
        self._settlement = None
        places, chips_of = cloth.layout.places, self._rules.chips_of
        self._spots = [
            self.wager.spot_control(name, box, chips_of(name), places[name].group)._replace(outline=outline)
            for name, (box, outline) in cloth.targets.items()
        ]

    def help(self) -> Sequence[str]:
        more = ""
        if self._rules.calls:
            more += " A number on the racetrack bets on it and its neighbours."
        if len(self._rules.zeros) == 2:
            more += " The top line is the near corner of 0 and 1. For 00, type 0 twice."
        return (
            f"Chips go on a number, a line or a corner.{more}",
            "By keyboard, type a number to go to it, and use the arrows for the lines and corners around it.",
        )

    def hints(self) -> Sequence[Hint]:
        numbers = f"0-{NUMBERS[-1]}" if len(self._rules.zeros) == 1 else f"00, 0-{NUMBERS[-1]}"
        return [Hint(numbers, "go to a number"), Hint("next", "other bets"), Hint("take-back", "take off")]

    def controls(self) -> list[Control]:
        return self._spots

    def other_key(self, key: str) -> None:
        if key.isdecimal():
            if self.wager.total != self._total_when_typed:  # a chip has been laid since, so that number is done with
                self._entry.clear()
            before, self._result_seen, self._total_when_typed = self._entry.text, True, self.wager.total
            going_on = self.state.focus == SPOT + before and before not in self.wager.bet
            continues = going_on and before + key in self.state.game.pockets
            typed = self._entry.type(key, self.state.clock, continues=continues)
            # After a number that is not on the wheel, the focus rests where Enter bets nothing.
            self.state.focus = f"chip-{self.wager.chip}"
            self.state.focus = SPOT + next(iter(self.state.game.read_spot(typed)))
        elif len(key) == 1:
            raise Refusal(f"Type a number from {pockets_text(self._rules)}, or click a spot.")

    def pointed_at(self, control: Control | None) -> None:
        self._entry.clear()
        self._result_seen = self.state.phase is Phase.RESULT and self.state.settling.progress("count") == 1
        if control and control.id.startswith(SPOT) and (self.state.focus or "").startswith(SPOT):
            self.state.focus = control.id  # or Enter would bet on one spot while another is named

    @property
    def _pointed(self) -> str | None:
        """The spot or call under the focus or the pointer. A pointer that was left lying does not hide a result."""
        if self.state.phase is Phase.REVEAL or (self.state.phase is Phase.RESULT and not self._result_seen):
            return None
        names = (name for name in (self.state.focus, self.state.hover) if name and name.startswith(SPOT))
        return next(names, "").removeprefix(SPOT) or None

    def prompt(self) -> Message | None:
        if (name := self._pointed) is None:
            return None if self.wager.on_the_felt else Message("Point at a spot to see its odds.")
        rules, pockets = self._rules, len(self._rules.order)
        covered, title = sum(map(rules.order.count, rules.covered_by(name))), rules.title_of(name)
        chance = f"Chance {covered} in {pockets} ({percent(covered / pockets)})."
        if chips := rules.call_bets.get(name):
            pays = listed(map(str, sorted({rules.spots[spot].pays for spot in chips})))
            return Message(f"{title}: {sum(chips.values())} chips, paying {pays} to 1. {chance}")
        lying = f" with {dollars(self.wager.bet[name])}" if name in self.wager.bet else ""
        partage = " Half back on zero." if rules.is_halved(name, 0) else ""
        if rules.zero_pays and not rules.covered_by(name) >= {*rules.zeros}:
            partage = f" Zero pays {rules.zero_pays} to 1."
        return Message(f"{title}{lying} pays {rules.spots[name].pays} to 1.\n{chance}{partage}")

    def result(self, line: str) -> Message:
        number, pocket = self.state.round.number, self.state.round.outcome
        halved = any(self._rules.is_halved(spot, number) for spot in self.state.last_bet)
        between = "\n" if self.message_box.h >= TWO_LINES and ". " not in line else " "
        message = super().result(f"{colour_of(number).capitalize()}{': la partage' if halved else ''}.{between}{line}")
        return message._replace(badge=(pocket, self.wheel.colour_of(pocket)))

    def plan_reveal(self) -> Timeline:
        self._entry.clear()
        self._settlement, self._result_seen = None, False
        return self.wheel.plan_spin(self.state.round.outcome, self.state.round.twin)

    def plan_settling(self) -> Timeline:
        return self.wheel.plan_settling()

    def stakes(self) -> Sequence[Stake]:
        self._settlement = self._settlement or Settlement(self.cloth, self.state.round, self._stacks.radius)
        return list(self._settlement.stakes(self.wheel.marked))

    def dolly_spot(self, pocket: str) -> Point:
        """On top of any chips there."""
        x, y = self.cloth.chip_places[pocket]
        return x, y - (self.cloth.chip_radius * 0.5 if pocket in self.state.round.bet else 0)

    def draw_chips(self, canvas: Canvas, cents: int, at: Point, opacity: float) -> None:
        if math.dist(at, self.cloth.paid_at) < 1:
            canvas.chips(cents, at, PAID_RADIUS, columns=1)
        else:
            canvas.snug_chips(cents, at, self._stacks.radius, opacity)

    def paint_backdrop(self, canvas: Canvas) -> None:
        self.cloth.paint(canvas, theme.FELTS[self.state.table])
        self.wheel.paint(canvas)

    def draw(self, canvas: Canvas) -> None:
        if name := self._pointed:
            with canvas.layer(Layer.BEHIND):
                self.cloth.light(canvas, sorted(self._rules.covered_by(name)))
                self.cloth.point_out(canvas, name)
            self._stacks.point_out(canvas, self._rules.chips_of(name))

    def draw_motion(self, canvas: Canvas) -> None:
        if self.wheel.marked:
            with canvas.layer(Layer.BEHIND):
                self.cloth.glow(canvas, self.state.round.number, self.wheel.marked)
