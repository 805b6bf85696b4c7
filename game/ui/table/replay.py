"""A finished round, gone through a moment at a time. It opens from a table and from the cashier."""

import pkgutil
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from game.core.contract.game import AnyGame
from game.core.save.history import Scope
from game.core.save.records import Record
from game.core.values.errors import Refusal
from game.ui.engine.controls import Control
from game.ui.engine.geometry import Box, Fixed
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import Dialog
from game.ui.kit.house_app import HouseApp
from game.ui.kit.keys import TABLES
from game.ui.kit.widgets import Hint

CAPTION = 46


class Slide(NamedTuple):
    """One moment of a replay. `draw` is given a box of 880 by 472."""

    caption: str
    draw: Callable[[Canvas, Box], None]


class ReplaySheet(Dialog):
    place = TABLES
    size = (944.0, 670.0)

    def __init__(self, app: HouseApp, game: AnyGame, record: Record, place: int | None = None) -> None:
        """`place` counts back from the game's latest round. With it, the others can be turned to."""
        super().__init__(app)
        self._game, self._record, self._place = game, record, place
        self.slides: Sequence[Slide] = ()
        self.number = 0
        self.title = f"Round {record.id:,}, face up"

    def prepare(self) -> None:
        history, scope, place = self.casino.history, Scope(game=self._game.id), self._place
        self._earlier = [] if place is None else history.page(scope, place + 1, 1)
        self._later = history.page(scope, place - 1, 1) if place else []
        try:
            round = self.casino.replay(self._record)
        except Refusal as refusal:
            self.slides = [Slide(str(refusal), lambda canvas, box: None)]
            return
        with self.casino.blaming(self._game):
            self.slides = list(pkgutil.resolve_name(self._game.replay or "")(round))

    def _step(self, by: int) -> None:
        self.number = min(max(0, self.number + by), len(self.slides) - 1)

    def _step_on(self) -> None:
        """From the end, to the beginning."""
        self.number = (self.number + 1) % len(self.slides)

    def _turn_to(self, records: Sequence[Record], by: int) -> None:
        self.app.pop()
        self.app.push(ReplaySheet(self.app, self._game, records[0], (self._place or 0) + by))

    def list_controls(self) -> list[Control]:
        cells = self.footer.columns(Fixed(132), Fixed(132), 1, Fixed(90), Fixed(160), Fixed(90), 1, Fixed(128))
        earlier, later, _, back, on, end, _, close = cells
        at_the_end, noun = self.number == len(self.slides) - 1, self._game.round_noun
        onward, no_way_back = "Again" if at_the_end else "Next", None if self.number else ""
        controls = [
            Control("on", on, self._step_on, onward, look="primary", repeatable=not at_the_end),
            Control("back", back, partial(self._step, -1), "Back", why_not=no_way_back, repeatable=True),
            Control("end", end, partial(self._step, len(self.slides)), "End", why_not="" if at_the_end else None),
            Control("close", close, self.back, "Close", "back"),
        ]  # fmt: skip
        ways = (("earlier", earlier, self._earlier, 1), ("later", later, self._later, -1))
        return controls + [
            Control(name, box, partial(self._turn_to, records, by), f"{name.capitalize()} {noun}")
            for name, box, records, by in ways
            if records
        ]

    def shortcuts(self) -> Mapping[str, Callable[[], object]]:
        steps = {"page-back": partial(self._step, -1), "page-on": partial(self._step, 1)}
        return {**super().shortcuts(), "replay": self.back, **steps}

    def hints(self) -> Sequence[Hint]:
        return [Hint("page-back page-on", "step back and on")]

    def scroll(self, notches: int) -> None:
        self._step(-notches)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        picture, caption = self.body.rows(1, Fixed(CAPTION), gap=0)
        slide = self.slides[self.number]
        with self.casino.blaming(self._game), canvas.confined(picture):
            slide.draw(canvas, picture)
        canvas.paragraph(slide.caption, caption.moved(0, 6), theme.PRINT)
        corner = self.body.right, self.body.y - 34
        canvas.text(f"{self.number + 1} of {len(self.slides)}", corner, theme.SMALL, theme.MIST, align="right")
