"""A full screen inside the casino, under one slim bar that holds the menu, help and the balance."""

from collections.abc import Callable, Mapping, Sequence

from game.core.house.trophies import Trophy
from game.core.values.money import dollars
from game.ui.engine.controls import Control
from game.ui.engine.drawing import Layer
from game.ui.engine.easing import ease_out
from game.ui.engine.geometry import Box, Fixed
from game.ui.engine.timeline import Playback, Timeline
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.screen import Screen
from game.ui.kit.trophy import draw_announcement
from game.ui.kit.widgets import NOWHERE, Hint, button_width, draw_bar

BALANCE_WIDTH = 200
BAR_BUTTON = 30
TROPHY_STAYS, TROPHY_SLIDES = 6.0, 0.3


class Room(Screen):
    ambience: str | None = "room"
    aided = True
    """Whether a table here may offer its charts, counts and autoplay."""
    why_no_new_visit: str | None = None
    tells_of_trophies = True
    """False where the bar has no room to spare. The news then waits for the next room."""
    _trophy: tuple[Trophy, float, Playback] | None = None
    """The one being announced, with when that began."""

    def update(self, tick: float) -> None:
        super().update(tick)
        untold = self.app.casino.trophies.untold
        if self._trophy and self.clock > self._trophy[1] + TROPHY_STAYS:
            self._trophy = None
            self.changed()
        if untold and self.tells_of_trophies and not self._trophy:
            arrival = Timeline()
            arrival.add("slide", 0, TROPHY_SLIDES)
            arrival.cue(0, "trophy", essential=True)
            self._trophy = untold.pop(0), self.clock, self.play(arrival)
            self.app.narrator.tell(f"A trophy: {self._trophy[0].title}", self._trophy[0].line)
            self.changed()

    @property
    def shown_balance(self) -> int:
        return self.casino.balance

    @property
    def between_rounds(self) -> bool:
        return self.casino.open_step is None

    @property
    def bar_title(self) -> tuple[str, str]:
        """A name and a line beside it, for the middle of the bar."""
        return "", ""

    def introduction(self, written: Sequence[str]) -> Sequence[str]:
        return super().introduction([*self.bar_title, *written])

    def standing(self) -> Sequence[str]:
        return [f"You have {dollars(self.shown_balance)}"]

    def choices(self) -> Sequence[Control]:
        on_bar = {control.id for control in self.bar_controls()}
        return [control for control in self.controls if control.id not in on_bar]

    def hints(self) -> Sequence[Hint]:
        return [Hint("mute", "sound on" if self.app.audio.muted else "mute")]

    def corner_controls(self) -> list[Control]:
        """More buttons for the bar, which gives them their boxes."""
        return [Control("back", NOWHERE, self.back, "Back", "back")]

    def cashier_control(self, why_not: str | None = None) -> Control:
        return Control("cashier", NOWHERE, self.open_cashier, "Cashier", "cashier", why_not=why_not)

    def bar_controls(self) -> list[Control]:
        controls = [
            Control("menu", NOWHERE, self.open_menu, "Menu", "menu"),
            Control("help", NOWHERE, self.open_help, "Help", "help"),
            *self.corner_controls(),
        ]
        widths = (Fixed(button_width(self.app.canvas, each.label, self._key_on_bar(each))) for each in controls)
        boxes = self._bar.anchored("left", h=BAR_BUTTON).columns(*widths, gap=theme.TIGHT)
        return [control._replace(box=box, group="bar") for control, box in zip(controls, boxes, strict=True)]

    def _key_on_bar(self, control: Control) -> str:
        return self.app.keymap.label(control.action) if control.action else ""

    def shortcuts(self) -> Mapping[str, Callable[[], object]]:
        return {**super().shortcuts(), "menu": self.open_menu}

    def open_menu(self) -> None:
        self.app.push(self.app.ways.menu(self.app))

    def open_cashier(self) -> None:
        self.app.push(self.app.ways.cashier(self.app))

    def leave(self) -> None:
        self.app.replace_all([self.app.ways.farewell(self.app)])

    @property
    def _bar(self) -> Box:
        return self.app.canvas.window.anchored("top", h=theme.TOP_BAR).inset(theme.GAP, 0).moved(0, -1)

    @property
    def balance_box(self) -> Box:
        return self._bar.anchored("right", BALANCE_WIDTH).inset(theme.GAP, 0)

    def _bar_middle(self, canvas: Canvas) -> Box:
        left, right = self.bar_controls()[-1].box.right + theme.GAP, self.balance_box.x - theme.GAP
        half = min(canvas.window.cx - left, right - canvas.window.cx)
        return Box(canvas.window.cx - half, 0, 2 * half, 0) if half > 150 else Box(left, 0, right - left, 0)

    def draw_frame(self, canvas: Canvas) -> None:
        draw_bar(canvas)
        middle = self._bar_middle(canvas)
        name, terms = self.bar_title
        upper, lower = middle.band(3, theme.TOP_BAR - 7).rows(4, 3, gap=0)
        if name and not self._trophy:
            canvas.label(name, upper, theme.Style("serif", 19), theme.GOLD)
            canvas.label(terms, lower, theme.Style("sans", 14), theme.MIST)

    def record_motion(self) -> None:
        super().record_motion()
        canvas = self.app.canvas
        with canvas.layer(Layer.CONTROLS):
            if self._trophy:
                trophy, _, arrival = self._trophy
                middle, lift = self._bar_middle(canvas), theme.TOP_BAR * (1 - ease_out(arrival.progress("slide")))
                plate = middle.band(1, theme.TOP_BAR - 3).anchored("centre", min(middle.w, 300))
                draw_announcement(canvas, trophy, plate.moved(0, -lift))
            self.draw_balance(canvas)

    def draw_balance(self, canvas: Canvas) -> None:
        box = self.balance_box
        amount = box.anchored("right", box.w - 56)
        used = canvas.label(dollars(self.shown_balance), amount, theme.FIGURE, theme.GOLD, "right")
        canvas.text(
            "Balance", (min(used.x, box.right - 72) - theme.GAP, box.cy), theme.SMALL, theme.MIST, align="right"
        )
