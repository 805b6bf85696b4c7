"""F1: on the left what the screen below has to say, and on the right its keys, straight from the table of keys."""

from collections.abc import Iterator
from typing import NamedTuple

from game.ui.engine.actions import EVERYWHERE
from game.ui.engine.geometry import Box
from game.ui.kit import plates, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.cards import lay_card
from game.ui.kit.dialog import Reading
from game.ui.kit.house_app import HouseApp
from game.ui.kit.keycap import draw_keycap, keycap_width
from game.ui.kit.keys import key_list
from game.ui.kit.screen import Screen
from game.ui.rooms.showroom.furnishing import draw_furniture

KEY_ROW, KEY_LINE, MOST_LEADING = 23, 16, 16
CAPS = 108
"""The width of the column of keycaps. Longer runs of them push their meaning along."""
LEAST_FIGURE, MOST_FIGURE = 130, 330


class KeyRow(NamedTuple):
    keys: list[str]
    """None make it a heading."""
    lines: list[str]
    step: float = KEY_LINE
    """From one line to the next."""

    @property
    def height(self) -> float:
        return KEY_ROW - KEY_LINE + self.step * len(self.lines)


def _caps_width(canvas: Canvas, keys: list[str]) -> float:
    return max(CAPS, sum(keycap_width(canvas, key) + theme.TIGHT for key in keys) + theme.TIGHT)


class Help(Reading):
    """The sheet is one size on every page. The shorter side stays on its last page while the other turns."""

    size = (928.0, 648.0)
    most_lines = 20

    def __init__(self, app: HouseApp) -> None:
        screen = app.scene
        assert isinstance(screen, Screen)
        super().__init__(app, screen.title, screen.help())
        self._game = screen.subject
        self._screen = screen
        self._key_pages: list[list[KeyRow]] = []

    @property
    def sheet(self) -> Box:
        return self.widened(self.stage.anchored("top", *self.size).moved(0, theme.TOP_BAR + theme.TIGHT))

    @property
    def _sides(self) -> list[Box]:
        return self.body.columns(404, 436, gap=theme.MARGIN + theme.GAP)

    @property
    def text_width(self) -> float:
        return self._sides[0].w

    @property
    def _key_room(self) -> Box:
        return self._sides[1].inset(theme.MARGIN, 6)

    @property
    def _sections(self) -> dict[str, list[tuple[str, str]]]:
        keymap, screen = self.app.keymap, self._screen
        here = screen.actions_here()
        names = {action.name for action in keymap.places[screen.place]} if here is None else set(here)
        names -= {name for name in screen.shortcuts() if not screen.label_of(name)}  # its button is another's here
        own = [] if screen.place == EVERYWHERE else list(key_list(screen.place, names, keymap, screen.meanings()))
        keys = "Buttons" if keymap.pad_labels else "Keys"
        return {f"{keys} here": own, f"{keys} everywhere": list(key_list(EVERYWHERE, None, keymap))}

    def labels_changed(self) -> None:
        self.resized()

    def _key_rows(self, heading: str) -> Iterator[KeyRow]:
        canvas = self.app.canvas
        step = round(KEY_LINE * canvas.text_zoom)
        yield KeyRow([], [heading], step)
        for keys, meaning in self._sections[heading]:
            room = self._key_room.w - _caps_width(canvas, keys.split())
            yield KeyRow(keys.split(), canvas.wrap([meaning], canvas.reading(theme.SMALL), room), step)

    def prepare(self) -> None:
        """A section starts a new page unless all of it fits on this one, and its heading is on each of its pages."""
        super().prepare()
        pages: list[list[KeyRow]] = [[]]

        def fits(*rows: KeyRow) -> bool:
            return sum(row.height for row in (*pages[-1], *rows)) <= self._key_room.h

        for heading, *rows in (self._key_rows(name) for name, keys in self._sections.items() if keys):
            if pages[-1] and not fits(heading, *rows):
                pages.append([])
            pages[-1].append(heading)
            for row in rows:
                if not fits(row):
                    pages.append([heading])
                pages[-1].append(row)
        self._key_pages = pages

    @property
    def page_count(self) -> int:
        return max(super().page_count, len(self._key_pages))

    def draw_page(self, canvas: Canvas, page: int) -> None:
        rules, keys = self._sides
        of_rules = min(page, super().page_count - 1)
        super().draw_page(canvas, of_rules)
        spare = rules.h - self.line * len(self.texts[of_rules]) - theme.MARGIN
        if spare >= LEAST_FIGURE:
            self._draw_figure(canvas, rules.anchored("bottom", h=spare))
        canvas.plate(keys, plates.WELL)
        rows = self._key_pages[min(page, len(self._key_pages) - 1)]
        leading, top = min(MOST_LEADING, (self._key_room.h - sum(row.height for row in rows)) / len(rows)), 0.0
        for row in rows:
            _draw_key_row(canvas, row, self._key_room.band(top + leading / 2, KEY_ROW - KEY_LINE + row.step))
            top += row.height + leading

    def _draw_figure(self, canvas: Canvas, room: Box) -> None:
        side = min(room.h, MOST_FIGURE)
        box = room.anchored("centre", side, side)
        canvas.glow(box.centre, side * 0.56, opacity=0.45)
        if self._game:
            draw_furniture(canvas, self.casino, self._game, box, None, 1)
            return
        for place, card in enumerate(("Qh", "Ks", "Ad"), -1):
            lay_card(canvas, card, box.at(0.5 + 0.2 * place, 0.42 + 0.04 * abs(place)), side * 0.36, angle=-14 * place)
        for across, down, cents in ((0.2, 0.8, 2000), (0.8, 0.8, 7500), (0.5, 0.85, 30_000)):
            canvas.chips(cents, box.at(across, down), round(side * 0.1), tag=False)


def _draw_key_row(canvas: Canvas, row: KeyRow, box: Box) -> None:
    if not row.keys:
        used = canvas.label(row.lines[0], box, theme.Style("serif", 17), theme.GOLD, "left")
        canvas.rule(box.anchored("right", box.w - used.w - theme.GAP).moved(0, box.h / 2))
        return
    caps = sum(keycap_width(canvas, key) + theme.TIGHT for key in row.keys) + theme.TIGHT
    left = box.x + _caps_width(canvas, row.keys) - caps
    for key in row.keys:
        left = draw_keycap(canvas, key, (left, box.cy)).right + theme.TIGHT
    meaning = box.anchored("right", box.w - _caps_width(canvas, row.keys))
    for place, line in enumerate(row.lines):
        canvas.label(line, meaning.moved(0, place * row.step), canvas.reading(theme.SMALL), align="left")
