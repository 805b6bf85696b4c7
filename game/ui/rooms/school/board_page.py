"""A page of the school: the blackboard seen from close by, with the teacher beside it if there is room."""

import pygame

from game.modes.school.courses import Course
from game.modes.school.progress import Progress
from game.ui.engine.geometry import Box
from game.ui.kit import surfaces, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.furniture import defocus
from game.ui.kit.house_app import HouseApp
from game.ui.kit.keys import SCHOOL
from game.ui.kit.people import Acting, Hand, Person
from game.ui.kit.people.acting import BEATS
from game.ui.kit.room import Room
from game.ui.rooms.school import chalk

TEACHER = "vera"
_LEAST_BOARD, _BESIDE = 928, 250
_LECTERN = (264, 180)
_LECTERN_EDGE = 0.2
"""How far down its picture she stands."""


def rules_title(course: Course) -> str:
    return course.game.variants.get(course.variant, "Your own rules") if course.has_rules else course.game.title


def behind_lectern(lectern: Box) -> tuple[float, float]:
    return lectern.at(0.5, _LECTERN_EDGE + 0.01)


class BoardPage(Room):
    place = SCHOOL
    music = "parlour"

    def __init__(self, app: HouseApp, progress: Progress) -> None:
        super().__init__(app)
        self.progress, self._teacher = progress, Person(TEACHER)

    @property
    def idle_rate(self) -> int:  # type: ignore[override]
        return BEATS if self._lectern else 0

    @property
    def _lectern(self) -> Box | None:
        roomy = self.stage.w >= _LEAST_BOARD + _BESIDE + theme.WIDE
        return Box(self.stage.right - _LECTERN[0], self.stage.y + 500, *_LECTERN) if roomy else None

    @property
    def _board(self) -> Box:
        board = self.stage.inset(theme.MARGIN, 0).band(theme.TOP_BAR + 10, 570)
        return board._replace(w=board.w - _BESIDE) if self._lectern else board

    @property
    def face(self) -> Box:
        """Where to write."""
        return self._board.inset(chalk.FRAME + 22, chalk.FRAME + 14)

    @property
    def button_row(self) -> Box:
        return self._board.band(self._board.h + 22, theme.BUTTON)

    def _paint(self, canvas: Canvas) -> None:
        window = canvas.window
        zoom = max(1.25, window.w / surfaces.ROOM[0], window.h / surfaces.ROOM[1] * 1.1)
        view = Box.around((surfaces.ROOM[0] / 2, 410), window.w / zoom, window.h / zoom)
        small = surfaces.part_of_room("schoolroom", view, (round(window.w / 2), round(window.h / 2)))
        pygame.transform.smoothscale(small.convert(canvas.surface), canvas.size, canvas.surface)
        defocus(canvas)
        canvas.tint(window, theme.MIDNIGHT, 0.3)
        chalk.paint_blackboard(canvas, self._board)
        if lectern := self._lectern:
            canvas.art("furniture/lectern", lectern)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("school board", lambda: self._paint(canvas))

    def draw_heading(self, canvas: Canvas, text: str, width: float) -> Box:
        used = canvas.label(text, self.face.band(0, 40)._replace(w=width), theme.Style("serif", 32), theme.GOLD, "left")
        chalk.underline(canvas, used)
        return used

    def draw_motion(self, canvas: Canvas) -> None:
        if lectern := self._lectern:
            time, board = 0.0 if self.settings.reduced_motion else self.now, (lectern.x - 10, lectern.y - 110)
            pointing = time % 14 < 5
            acting = Acting(time, board if pointing else None, left_hand=Hand("point", board))
            self._teacher.draw(canvas, behind_lectern(lectern), 230, acting)
