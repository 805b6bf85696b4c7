"""A drill's one-page lesson, with its settings and the ways in: practice, and the rush."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.core.contract.catalog import has_switches
from game.core.contract.drills import Dial
from game.modes.school import rush
from game.modes.school.courses import Course, turn_and_remember
from game.modes.school.mistakes import NONE_YET
from game.modes.school.practice import weights_of
from game.modes.school.progress import Progress
from game.modes.school.report import standing_in
from game.ui.engine.controls import Control
from game.ui.engine.geometry import Box, Fixed
from game.ui.kit import theme
from game.ui.kit.canvas import LEAST_TYPE, Canvas
from game.ui.kit.cards import lay_card
from game.ui.kit.house_app import HouseApp
from game.ui.kit.lettering import with_minus
from game.ui.rooms.rules_card.scene import RulesCard
from game.ui.rooms.school import chalk
from game.ui.rooms.school.board_page import BoardPage, rules_title
from game.ui.rooms.school.drill import DrillScreen
from game.ui.rooms.school.heat_map import HeatMap, has_chart
from game.ui.rooms.showroom import choices

_SIDE, _OPTION, _LABEL = 300, 32, 24
_LONGEST_ITEM, _ITEMS_ACROSS = 18, 3
_HEADINGS = 110
"""The width of the margin that holds each paragraph's heading."""


class LessonPage(BoardPage):
    def __init__(self, app: HouseApp, progress: Progress, course: Course) -> None:
        super().__init__(app, progress)
        self.course, self.title = course, course.drill.title

    @property
    def bar_title(self) -> tuple[str, str]:
        return "The School", self.course.drill.purpose

    def help(self) -> Sequence[str]:
        return (
            "Practise for as long as you like. Nothing is staked, and each answer is saved as you give it.",
            rush.RULES,
            *(self.course.lesson if self.app.canvas.text_zoom > 1 else ()),  # the board has no room to grow
        )

    def actions_here(self) -> Sequence[str]:
        return "rush", "chart", "variant"

    def entered(self) -> None:
        if self.course.facts:  # so that the drill opens at once
            self.app.stagehand.ahead(partial(weights_of, self.course))

    @property
    def _sides(self) -> list[Box]:
        return self.face.columns(1, Fixed(_SIDE), gap=theme.WIDE)

    def _dial_rows(self) -> Iterator[tuple[str, Dial, Box, list[Box]]]:
        """Each with its title's box and its options'. Long names take three to a row."""
        side, top = self._sides[1], _LABEL + _OPTION + theme.GAP if self.course.has_rules else 0.0
        for name, dial in self.course.dials.items():
            longest = max(map(len, dial.options.values()))
            across = min(len(dial.options), 5 if longest < 8 else 3 if longest < 11 else 2)
            down = -(-len(dial.options) // across)
            area = side.band(top + _LABEL, down * (_OPTION + theme.TIGHT) - theme.TIGHT)
            yield name, dial, side.band(top, _LABEL), area.grid(across, down, theme.TIGHT)
            top += _LABEL + area.h + theme.GAP

    def list_controls(self) -> list[Control]:
        course, why_not = self.course, None if self.course.facts else NONE_YET
        chart, practise, rushing = self.button_row.anchored("centre", 640).columns(1, 1.3, 1.2)
        controls = [
            Control("practise", practise, partial(self._begin, False), "Practise", look="primary", why_not=why_not),
            Control("rush", rushing, partial(self._begin, True), "60-second rush", "rush", why_not=why_not),
        ]
        if has_chart(course):
            controls.append(
                Control("chart", chart, self._open_chart, "The list" if course.crib else "The chart", "chart")
            )
        else:
            controls = [control._replace(box=control.box.moved(-chart.w / 2, 0)) for control in controls]
        if course.has_rules:
            box = self._sides[1].band(_LABEL, _OPTION)
            controls.append(Control("rules", box, self._change_rules, rules_title(course), "variant"))
        for name, dial, _, boxes in self._dial_rows():
            for (option, title), box in zip(dial.options.items(), boxes, strict=False):
                turn, chosen = partial(self._turn, name, option), course.chosen[name] == option
                spoken = f"{dial.title}: {title}"
                controls.append(Control(f"{name}-{option}", box, turn, title, chosen=chosen, group=name, spoken=spoken))
        return controls + self.bar_controls()

    def _turn(self, name: str, option: str) -> None:
        self.course = turn_and_remember(self.app.launch, self.course, name, option)
        self.app.redraw_slowly()

    def _change_rules(self) -> None:
        game, variant = self.course.game, self.course.variant
        if has_switches(game):
            self.app.push(RulesCard(self.app, game, variant, self._choose_variant))
        else:
            self._choose_variant(choices.next_variant(game, variant))
            self.app.redraw_slowly()

    def _choose_variant(self, variant: str) -> None:
        self.course = self.course._replace(variant=variant)
        self.app.launch.remember_variant(self.course.game, variant)
        self.changed()

    def _open_chart(self) -> None:
        self.app.push(HeatMap(self.app, self.progress, self.course))

    def _begin(self, rushing: bool) -> None:
        self.focus = None
        self.app.push(DrillScreen(self.app, self.progress, self.course, rushing=rushing))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        words, side = self._sides
        self.draw_heading(canvas, self.title, words.w)
        _draw_lesson(canvas, words.band(58, words.h - 58), self.course.lesson)
        canvas.tint(Box(side.x - theme.MARGIN, side.y, 1.2, side.h), chalk.CHALK, 0.25)
        top = 0.0
        if self.course.has_rules:
            canvas.label("Your rules", side.band(0, _LABEL), theme.LABEL, chalk.DUST, "left")
            top = _LABEL + _OPTION
        for _, dial, title, boxes in self._dial_rows():
            canvas.label(dial.title, title, theme.LABEL, chalk.DUST, "left")
            top = boxes[-1].bottom - side.y
        self._draw_standing(canvas, side.band(top + theme.MARGIN, side.h - top - theme.MARGIN))

    def _draw_standing(self, canvas: Canvas, room: Box) -> None:
        standing, drill = standing_in(self.course, self.progress), self.course.drill
        picture, known, meter, best = room.rows(1, Fixed(24), Fixed(8), Fixed(28), gap=theme.TIGHT)
        if not standing.facts:
            canvas.paragraph(NONE_YET, room.anchored("bottom", h=110), theme.PRINT, theme.GOLD)
        else:
            canvas.label(standing.summary, known, theme.STRONG, chalk.CHALK)
            chalk.draw_meter(canvas, meter, standing.known / standing.facts)
            records = [f"Best rush {standing.best_rush:,}" if standing.best_rush else "No rush yet"]
            if self.course.chosen.get("deal") and (deck := self.progress.best_deck):
                records.append(f"quickest deck {deck:.1f} s")
            canvas.label(", ".join(records), best, theme.PRINT, theme.GOLD)
        if picture.h > 200:
            middle = picture.at(0.5, 0.4)
            for place, card in enumerate(cards := drill.cards or (None,) * 4):
                aside = place - (len(cards) - 1) / 2
                lay_card(canvas, card, (middle[0] + 44 * aside, middle[1] + 4 * aside**2), 104, angle=-9 * aside)
            canvas.text(drill.motto, (middle[0], middle[1] + 106), theme.Style("italic", 30), chalk.CHALK)


def _lines_of(canvas: Canvas, text: str, style: theme.Style, width: float) -> list[list[str]]:
    """Each line is a list of cells. Short items between semicolons are set as a table."""
    items = text.removesuffix(".").split("; ")
    if items[1:] and max(map(len, items)) < _LONGEST_ITEM:
        return [items[start : start + _ITEMS_ACROSS] for start in range(0, len(items), _ITEMS_ACROSS)]
    return [[line] for line in canvas.wrap([text], style, width)]


def _draw_lesson(canvas: Canvas, box: Box, paragraphs: Sequence[str]) -> None:
    """Headings stand in the margin. The type is as large as lets it all fit."""
    parts = [text.partition(": ")[::2] if ": " in text else ("", text) for text in map(with_minus, paragraphs)]
    margin, words = box.columns(Fixed(_HEADINGS), 1)
    for size in range(round(20 * canvas.text_zoom), LEAST_TYPE - 1, -1):
        style, step = theme.Style("sans", size), size * 1.22
        wrapped = [_lines_of(canvas, text, style, words.w) for _, text in parts]
        spare = box.h - step * sum(map(len, wrapped))
        if spare >= 6 * len(parts):
            break
    top = 0.0
    for (heading, _), lines in zip(parts, wrapped, strict=True):
        canvas.label(heading, margin.band(top, step), theme.Style("italic", min(size, 18)), theme.GOLD, "left")
        for place, cells in enumerate(lines):
            row = words.band(top + place * step, step).grid(_ITEMS_ACROSS if lines[0][1:] else 1, 1)
            for text, cell in zip(cells, row, strict=False):
                canvas.label(text, cell, style, chalk.CHALK, "left")
        top += step * len(lines) + min(theme.MARGIN + theme.TIGHT, spare / len(parts))
