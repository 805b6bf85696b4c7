"""The number keys, for a gamepad. The screen below gets the number as though it had been typed there."""

from collections.abc import Callable, Mapping
from functools import partial

from game.core.values.errors import Refusal
from game.ui.engine.controls import Control
from game.ui.engine.geometry import Box, Fixed
from game.ui.kit import plates, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import Dialog
from game.ui.kit.house_app import HouseApp
from game.ui.kit.keys import SCHOOL, TABLES

LONGEST = 6


class NumberPad(Dialog):
    title = "Type a number"
    place = TABLES
    size = (420.0, 460.0)

    def __init__(self, app: HouseApp) -> None:
        super().__init__(app)
        self._signed = app.scene.place == SCHOOL  # at a table, the minus key changes the chip
        self.typed, self.focus = "", "key-5"

    def other_key(self, key: str) -> None:
        if key == "-" and self._signed:
            self.typed = self.typed[1:] if self.typed.startswith("-") else "-" + self.typed
        elif key.isdecimal() and len(self.typed) < LONGEST:
            self.typed += key

    def _rub_out(self) -> None:
        self.typed = self.typed[:-1]

    def _done(self) -> None:
        if not self.typed.strip("-"):
            raise Refusal("Choose its digits first.")
        below = self.app.pop()
        for key in self.typed:
            if self.app.is_staying(below):  # an earlier digit may have had the gambler sent from the table
                below.attempt(partial(below.on_key, key))

    def shortcuts(self) -> Mapping[str, Callable[[], object]]:
        return {**super().shortcuts(), "done": self._done}

    @property
    def _parts(self) -> list[Box]:
        return self.body.rows(Fixed(56), 1, gap=theme.MARGIN)

    def list_controls(self) -> list[Control]:
        cancel, done = self.footer.columns(1, 1)
        *cells, last = self._parts[1].grid(3, 4)
        keys = [
            Control(
                f"key-{key}", cell, partial(self.other_key, key), key.replace("-", "−"), repeatable=True, group="keys"
            )
            for key, cell in zip("123456789-0", cells, strict=True)
            if key != "-" or self._signed
        ]
        return [
            Control("done", done, self._done, "Done", "done", "primary"),
            *keys,
            Control("rub-out", last, self._rub_out, "Rub out", "take-back", repeatable=True, group="keys"),
            Control("close", cancel, self.back, "Cancel", "back"),
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        field = self._parts[0]
        canvas.plate(field, plates.WELL._replace(edge=theme.BRASS))
        if self.message:
            canvas.label(self.message.text, field.inset(theme.GAP), theme.BODY, theme.ROSE)
        else:
            canvas.label(self.typed.replace("-", "−"), field, theme.FIGURE)
