"""The chart, or a list of holds, as a heat map of what the pupil knows."""

from collections.abc import Iterator, Sequence

from game.core.contract.drills import Square
from game.core.values.typed import capitalised
from game.modes.school.courses import Course
from game.modes.school.memory import Level
from game.modes.school.progress import Progress
from game.modes.school.report import chart_sections
from game.ui.engine.controls import Control
from game.ui.engine.geometry import Box, Fixed, Point
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.house_app import HouseApp
from game.ui.rooms.school import chalk
from game.ui.rooms.school.board_page import BoardPage, rules_title

_LEVELS = {Level.KNOWN: "Known", Level.LEARNING: "Learning", Level.MISSED: "Missed", Level.UNSEEN: "Not yet asked"}
_CODE, _EDGE = theme.Style("bold", 15), theme.Style("bold", 14)


def has_chart(course: Course) -> bool:
    return bool(course.drill.legend or course.crib)


def draw_thumbnail(canvas: Canvas, box: Box, course: Course, progress: Progress) -> None:
    """The longest section on the left, and the others one above another on the right."""
    first, *others = (list(rows.values()) for rows in chart_sections(course.syllabus).values())
    left, right = box.columns(1, 1, gap=box.w / 24)
    areas = [left, *right.rows(*map(len, others), gap=box.h / 24)]
    for rows, area in zip((first, *others), areas, strict=True):
        squares = [fact for row in rows for fact, _ in row]
        for fact, cell in zip(squares, area.grid(len(rows[0]), len(rows), 1), strict=True):
            canvas.tint(cell, chalk.HEAT[progress.memory(course.kind, fact).level], 1)


def _draw_cell(canvas: Canvas, cell: Box, level: Level) -> None:
    """Each level has a shape as well as a colour: whole, a corner folded, a frame, or nothing."""
    canvas.tint(cell, chalk.HEAT[level], 1)
    if level is Level.LEARNING:
        canvas.svg('<path d="M0 0H8V8Z" fill="#16322b"/>', cell.anchored("top-right", 8, 8))
    elif level is Level.MISSED:
        w, h = round(cell.w) - 2, round(cell.h) - 2
        canvas.svg(
            f'<rect width="{w}" height="{h}" fill="none" stroke="#fff" stroke-width="1.6"/>',
            Box.around(cell.centre, w, h),
        )


class HeatMap(BoardPage):
    def __init__(self, app: HouseApp, progress: Progress, course: Course) -> None:
        super().__init__(app, progress)
        self._course, self._pointed = course, ""
        self.title = "The list of holds" if course.crib else "The chart"

    @property
    def bar_title(self) -> tuple[str, str]:
        return "The School", f"{self._course.drill.title}: {rules_title(self._course)}"

    def help(self) -> Sequence[str]:
        return (
            "Each square or line is one thing to learn, and its colour and shape say how well you know it.",
            "A quick right answer at first sight makes it known. Otherwise it takes two right answers running. "
            "A slip marks it as missed, and it is asked again soon.",
        )

    def actions_here(self) -> Sequence[str]:
        return ("chart",)

    def list_controls(self) -> list[Control]:
        close = Control("close", self.button_row.anchored("centre", 200), self.back, "Close", "chart", "primary")
        return [close, *self.bar_controls()]

    @property
    def _body(self) -> Box:
        return self.face.band(60, self.face.h - 60)

    def _sections(self) -> Iterator[tuple[str, Box, dict[str, list[tuple[str, Square]]]]]:
        sections = chart_sections(self._course.syllabus)
        for (name, rows), area in zip(sections.items(), self._body.grid(len(sections), 1, 14), strict=True):
            yield name, area, rows

    def _rows(self, area: Box, count: int, columns: int) -> list[list[Box]]:
        """The first is the heading's, and each begins with a place for its label."""
        return [area.band(25.5 * row, 24).columns(Fixed(42), *[1] * columns, gap=1.5) for row in range(count + 1)]

    def pointer_moved(self, point: Point) -> None:
        pointed = ""
        for _, area, rows in () if self._course.crib else self._sections():
            boxes = self._rows(area, len(rows), len(next(iter(rows.values()))))
            for squares, cells in zip(rows.values(), boxes[1:], strict=True):
                pointed = next(
                    (f for (f, _), cell in zip(squares, cells[1:], strict=True) if cell.contains(point)), pointed
                )
        if pointed != self._pointed:
            self._pointed = pointed
            self.changed()

    def _level(self, fact: str) -> Level:
        return self.progress.memory(self._course.kind, fact).level

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.draw_heading(canvas, self.title, 250)
        counts = self.progress.levels(self._course.kind, self._course.syllabus)
        keys = self.face.band(6, 26).anchored("right", 590).columns(1, 1.1, 1, 1.4)
        for (level, name), box in zip(_LEVELS.items(), keys, strict=True):
            _draw_cell(canvas, box.anchored("left", 22, 22), level)
            canvas.label(f"{name} {counts[level]}", box.anchored("right", box.w - 29), theme.SMALL, chalk.CHALK, "left")
        if self._course.crib:
            self._draw_list(canvas)
        else:
            self._draw_chart(canvas)

    def _draw_list(self, canvas: Canvas) -> None:
        crib = self._course.crib
        down = -(-len(crib) // 2)
        lines, note = self._body.rows(1, Fixed(44), gap=0)
        canvas.paragraph(self._course.drill.crib_note(self._course.variant), note, theme.SMALL, chalk.DUST, "left")
        step = min(36, lines.h / down)
        for place, (line, fact) in enumerate(zip(crib, self._course.syllabus, strict=True)):
            row = lines.columns(1, 1, gap=theme.MARGIN)[place // down].band(step * (place % down), step - 2)
            number, words = row.columns(Fixed(32), 1)
            _draw_cell(canvas, number, self._level(fact))
            canvas.label(str(place + 1), number, _CODE, chalk.ON_HEAT[self._level(fact)])
            canvas.label(line, words, theme.BODY, chalk.CHALK, "left")

    def _draw_chart(self, canvas: Canvas) -> None:
        used = set()
        for name, area, rows in self._sections():
            columns = [square.column for _, square in next(iter(rows.values()))]
            heading, *boxes = self._rows(area, len(rows), len(columns))
            for text, box in zip((name, *columns), heading, strict=True):
                canvas.label(text, box, _EDGE, theme.GOLD if text == name else chalk.CHALK)
            for (row, squares), (label, *cells) in zip(rows.items(), boxes, strict=True):
                canvas.label(row, label, _EDGE, chalk.CHALK)
                for (fact, square), cell in zip(squares, cells, strict=True):
                    _draw_cell(canvas, cell, self._level(fact))
                    canvas.label(square.code, cell, _CODE, chalk.ON_HEAT[self._level(fact)])
                    used.add(square.code)
                    if fact == self._pointed:
                        canvas.halo(cell)
        legend = {code: words for code, words in self._course.drill.legend.items() if code in used}
        under = self._body.band(296, 112).anchored("right", self._body.w * 2 / 3 - 50)
        for (code, words), box in zip(legend.items(), under.grid(2, 4, 2), strict=False):
            canvas.label(code, box.anchored("left", 30), theme.STRONG, theme.GOLD, "left")
            canvas.label(words, box.anchored("right", box.w - 34), theme.BODY, chalk.CHALK, "left")
        canvas.label(self._caption(), self._body.anchored("bottom", h=30), theme.PRINT, chalk.CHALK)

    def _caption(self) -> str:
        if not self._pointed:
            return "Your hand is down the side, and the dealer's card is along the top."
        name, square = self._course.syllabus[self._pointed]
        assert square is not None
        return f"{capitalised(name)}: {self._course.drill.legend[square.code]}. {_LEVELS[self._level(self._pointed)]}."
