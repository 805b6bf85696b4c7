"""Outside, where Ernest says good night: the farewell, and being shown out with no money left."""

from collections.abc import Sequence

from game.core.house import sentences
from game.core.values.money import dollars
from game.core.values.tables import OPENING_BALANCE
from game.core.values.totals import counted
from game.ui.engine.actions import DIRECTIONS
from game.ui.engine.controls import Control
from game.ui.engine.drawing import Ink
from game.ui.engine.geometry import Box, Fixed
from game.ui.kit import plates, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.house_app import HouseApp
from game.ui.kit.keys import MENU
from game.ui.kit.screen import Screen
from game.ui.kit.widgets import Hint, Message
from game.ui.rooms import host
from game.ui.rooms.entrance import first_rooms
from game.ui.rooms.lobby_life import CHASE_RATE, on_stage

FAREWELL_SECONDS = 2.9
"""It lasts longer only to let Ernest finish a sentence that he is saying aloud."""

THANKS = "Thank you for coming."
_SUMMARY = theme.Style("sans", 16)
_HEADLINE, _LINE, _PADDING = 34, 22, 10

# Places in the street's picture.
ERNEST = Box(830, 454, 60, 150)
SIGN = Box(636, 196, 448, 48)
BESIDE_HIM = Box(372, 420, 440, 116)
CAR = Box(288, 564, 480, 176)
ROAD = Box(CAR.right + 30, 0, 680, 0)
"""The most that the panel may span."""
KERB = 650
CANOPY = [(x, 378) for x in range(636, 1085, 16)]


def begin_new_visit(app: HouseApp) -> None:
    app.casino.new_visit()
    room = app.enter_again()
    assert isinstance(room, Screen)
    room.message = Message(sentences.new_visit_line())


class _Outside(Screen):
    ambience = "street"
    button_row = 0
    """The height kept for buttons, at the foot of the panel."""

    def __init__(self, app: HouseApp) -> None:
        super().__init__(app)
        self.host = host.Host(self, ERNEST)
        self._seen_out = False
        totals = self.casino.totals()
        self._summary = THANKS
        if totals.rounds:
            played = f"{counted(totals.rounds, 'round')} this visit, {dollars(totals.staked)} staked"
            standing = f"{totals.standing}:\n{totals.causes}"
            self._summary = f"{played}, a peak of {dollars(totals.peak)}. {standing}"
        if step := self.casino.open_step:
            self._summary = sentences.kept_line(step.view.on_table, step.seat.game.title, step.seat.game.round_noun)

    def see_out(self, kind: str, *gestures: tuple[host.Gesture, float]) -> None:
        if not self._seen_out:
            self._seen_out = True
            self.host.remark(kind)
            self.host.perform(*gestures)

    def update(self, tick: float) -> None:
        super().update(tick)
        self.host.update()
        self.idle_rate = self.host.rate

    @property
    def headline(self) -> str:
        return sentences.balance_line(self.casino.balance)

    @property
    def panel(self) -> Box:
        """No larger than what it holds, and clear of the car."""
        canvas = self.app.canvas
        road = canvas.in_room(*ROAD)
        road = road._replace(w=min(road.w, self.stage.right - theme.MARGIN - road.x))
        lines = canvas.wrap(self._summary.split("\n"), _SUMMARY, road.w - 2 * theme.MARGIN)
        widest = max(canvas.measure(self.headline, theme.FIGURE), *(canvas.measure(line, _SUMMARY) for line in lines))
        width = road.w if self.button_row else min(road.w, widest + 2 * theme.WIDE)
        height = _HEADLINE + len(lines) * _LINE + self.button_row + 2 * _PADDING
        kerb = canvas.in_room(0, KERB, 0, 0).y
        return Box(
            road.cx - width / 2, min(kerb + theme.MARGIN, self.stage.bottom - theme.WIDE - height), width, height
        )

    def draw(self, canvas: Canvas) -> None:
        canvas.room("street", indoors=False)
        canvas.ink.append(Ink(sentences.NAME, canvas.in_room(*SIGN), False))  # the picture has it
        canvas.plate(self.panel)
        above, below, _ = self.panel.inset(theme.MARGIN, _PADDING).rows(
            Fixed(_HEADLINE), 1, Fixed(self.button_row), gap=0
        )
        canvas.label(self.headline, above, theme.FIGURE, theme.GOLD)
        canvas.paragraph(self._summary, below, _SUMMARY)

    def draw_motion(self, canvas: Canvas) -> None:
        if not self.settings.reduced_motion:
            for bulb in CANOPY[int(self.clock * CHASE_RATE) % 3 :: 3]:
                unlit = canvas.sprite(plates.bulb, canvas.scale * canvas.room_zoom, False)
                canvas.place(unlit, on_stage(canvas, bulb))
        self.host.draw(canvas, canvas.in_room(*BESIDE_HIM))


class Farewell(_Outside):
    def entered(self) -> None:
        step = self.casino.open_step  # a stake in a hand that is kept is not yet lost
        gain = self.casino.balance + (step.view.on_table if step else 0) - OPENING_BALANCE
        self.see_out(f"farewell-{'ahead' if gain > 0 else 'behind' if gain else 'even'}", (host.WAVE, 8))

    def update(self, tick: float) -> None:
        super().update(tick)
        if self.clock >= max(FAREWELL_SECONDS, self.host.heard_until + 0.3):
            self.click_elsewhere()

    def hints(self) -> Sequence[Hint]:
        return [] if self.focus else [Hint("press", "close now")]

    def list_controls(self) -> list[Control]:
        """For one who meant only to leave a table."""
        box = self.app.canvas.window.inset(theme.MARGIN, theme.GAP).anchored("top-left", 190, theme.BUTTON)
        return [] if self.casino.out_of_money else [Control("go-back", box, self._go_back, "Go back in", "back")]

    def _go_back(self) -> None:
        if self.casino.open_step:
            self.app.replace_all(first_rooms(self.app))
        else:
            self.app.enter_again()

    def on_key(self, key: str) -> None:
        self._answer(self.app.keymap.action_for(key, self.place))

    def on_button(self, button: str) -> None:
        self._answer(self.app.keymap.buttons[button][0])

    def _answer(self, action: str | None) -> None:
        """Whatever is not about the way back closes the window."""
        ways = ("back", "next", *DIRECTIONS, *(["press"] if self.focus else []))
        if action and action in ways and self.controls:
            self.act(action)
        else:
            self.click_elsewhere()

    def click_elsewhere(self) -> None:
        self.app.running = False


class ShownOut(_Outside):
    title = "Out of money"
    place = MENU
    button_row = theme.BUTTON + theme.TIGHT

    def help(self) -> Sequence[str]:
        return ("You have less than the smallest bet, so this visit is over. You can begin a new one, or leave.",)

    def entered(self) -> None:
        self.see_out("shown-out", (host.HAND_ON_HEART, 4))

    @property
    def headline(self) -> str:
        left = f": {dollars(self.casino.balance)} is under the smallest bet" if self.casino.balance else ""
        return f"You are out of money{left}."

    def list_controls(self) -> list[Control]:
        enter, leave = self.panel.inset(theme.MARGIN, _PADDING).anchored("bottom", h=theme.BUTTON).columns(2, 1)
        again = f"New visit with {dollars(OPENING_BALANCE)}"
        return [
            Control("enter", enter, lambda: begin_new_visit(self.app), again, look="primary"),
            Control("leave", leave, self.back, "Leave", "leave"),
        ]

    def back(self) -> None:
        self.app.running = False
