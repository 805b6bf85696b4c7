"""The buttons on a cabinet's deck: lit from within, and standing proud of their sockets until they are pressed."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import NamedTuple

from game.ui.engine.controls import Control
from game.ui.engine.geometry import Box
from game.ui.engine.svg import hexed, linear, radial
from game.ui.engine.timeline import Playback, Timeline
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.table.part import Part
from game.ui.table.state import TableState

TRAVEL = 5
DIP = 0.14
"""Seconds that a button stays down."""
GLOW = 16
_WORD = theme.Style("serif", 18)
_KEY = theme.Style("bold", 13)


class Lamp(NamedTuple):
    middle: theme.Colour
    rim: theme.Colour
    ink: theme.Colour
    spill: float


OFF = Lamp((84, 76, 70), (44, 38, 38), (186, 176, 160), 0)
WHITE = Lamp((255, 255, 250), (206, 200, 184), (40, 30, 28), 0.3)
RED = Lamp((206, 40, 40), (132, 14, 24), theme.IVORY, 0.7)
GOLD = Lamp((255, 240, 160), (240, 160, 28), (56, 28, 6), 0.9)
"""Only for the button that Enter will press."""


class DeckButton(NamedTuple):
    name: str
    """The id of its control. It is dark whenever there is none."""
    box: Box
    word: str
    latched: bool = False
    domed: bool = True


class ButtonDeck(Part):
    def __init__(self, state: TableState, buttons: Callable[[], list[DeckButton]]) -> None:
        super().__init__(state)
        self._buttons = buttons
        self._dips: dict[str, Playback] = {}

    def fitted(self, control: Control) -> Control:
        """The control as a button that springs back."""
        return control._replace(press=partial(self._press, control), own_look=True)

    def _press(self, control: Control) -> None:
        self._dips[control.id] = self.state.play(Timeline(DIP))
        self.state.sound("button")
        control.press()

    def _springing(self, button: DeckButton) -> bool:
        return button.name in self._dips and not self._dips[button.name].done

    def is_down(self, button: DeckButton) -> bool:
        return button.latched or self.state.pressed == button.name or self._springing(button)

    def lamp_of(self, button: DeckButton) -> Lamp:
        focused = self.state.focused
        if focused and focused.id == button.name and focused.look == "primary":
            return GOLD
        if button.latched:
            return RED
        control = self.state.screen.control(button.name)
        return WHITE if self._springing(button) or (control and not control.why_not) else OFF

    def _ring_of(self, button: DeckButton) -> theme.Colour | None:
        focused = self.state.focused
        if focused and focused.id == button.name and focused.look != "primary":
            return theme.IVORY
        return theme.GOLD if self.state.hover == button.name and self.lamp_of(button) is not OFF else None

    def draw(self, canvas: Canvas) -> None:
        for button in self._buttons():
            box, lamp, down = button.box, self.lamp_of(button), self.is_down(button)
            _draw_body(canvas, button, lamp, down, self._ring_of(button))
            key, y = self.state.key_on(button.name), box.cy - (1 if down else TRAVEL)
            canvas.text(button.word, (box.cx, y - (6 if key else 0)), _WORD, lamp.ink, width=box.w - min(20, box.w / 5))
            if key:
                canvas.text(key, (box.cx, y + 11), _KEY, lamp.ink)

    @staticmethod
    def warm(canvas: Canvas, buttons: Iterable[DeckButton]) -> None:
        """Paint ahead the looks that a round needs all at once."""
        for button in buttons:
            for lamp, down in ((OFF, False), (WHITE, False), (GOLD, False) if button.domed else (RED, True)):
                _draw_body(canvas, button, lamp, down, None)


def _draw_body(canvas: Canvas, button: DeckButton, lamp: Lamp, down: bool, ring: theme.Colour | None) -> None:
    box = button.box
    lean = 0 if button.domed else round((box.cx - canvas.stage.cx) / 22)
    canvas.svg(_shapes(box.w, box.h, lean, button.domed, lamp, down, ring), box.inset(-GLOW))


@cache
def _shapes(w: float, h: float, lean: int, domed: bool, lamp: Lamp, down: bool, ring: theme.Colour | None) -> str:
    def shape(grow: float, drop: float, paint: str) -> str:
        across, deep = w / 2 - 2 + grow, h / 2 - 3 + grow * 0.8
        corners = f'rx="{across}" ry="{deep}"' if domed else f'rx="{7 + grow}"'
        place = f'x="{-across}" y="{-deep}" width="{2 * across}" height="{2 * deep}"'
        return f'<rect transform="translate(0 {drop}) skewX({lean})" {place} {corners} {paint}/>'

    top = -1 if down else -TRAVEL
    light = hexed(theme.blend(lamp.middle, lamp.rim, 0.6))
    spill = (shape(grow, 1, f'fill="{light}" fill-opacity="{0.09 * lamp.spill}"') for grow in (14, 12, 10, 8, 6))
    side = (shape(0, drop, f'fill="{hexed(theme.darker(lamp.rim, 0.4))}"') for drop in range(1, top, -2))
    return (
        radial("cap", -w * 0.08, -h * 0.1, w * 0.6, (0, lamp.middle, 1), (0.35, lamp.middle, 1), (1, lamp.rim, 1))
        + linear("socket", (w * 0.3, h * 0.6), theme.lighter(theme.BRASS, 0.6), theme.BRASS, (96, 68, 26))
        + f'<g transform="translate({GLOW + w / 2} {GLOW + h / 2})">{"".join(spill)}'
        + shape(5, 4, 'fill-opacity="0.55"')
        + shape(4.5, 1.5, 'fill="url(#socket)"')
        + shape(1.5, 1.2, 'fill="#0a0806"')
        + (shape(7.5, 0, f'fill="none" stroke="{hexed(ring)}" stroke-width="3.2"') if ring else "")
        + "".join(side)
        + shape(0, top, 'fill="url(#cap)"')
        + shape(-2, top, f'fill="none" stroke="#fff" stroke-opacity="{0.12 + 0.3 * lamp.spill}"')
        + "</g>"
    )
