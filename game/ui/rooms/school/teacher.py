"""Miss Vera at a drill's table."""

from game.ui.kit.canvas import Canvas
from game.ui.kit.people import Acting, Hand, Person
from game.ui.kit.screen import Screen
from game.ui.kit.speaker import Speaker
from game.ui.rooms.school.board_page import TEACHER
from game.ui.table.drill_table import DrillTable


class Teacher:
    def __init__(self, screen: Screen, table: DrillTable) -> None:
        self._app, self._table = screen.app, table
        self._speaker = Speaker(screen, Person(TEACHER))
        self.update, self.fall_silent = self._speaker.update, self._speaker.fall_silent

    def warm(self) -> None:
        if height := self._table.teacher_height:
            self._app.paint_ahead(lambda canvas: self._speaker.person.warm(canvas, height))

    def remark(self, moment: str, **facts: str) -> None:
        self._speaker.say(self._app.chatter.remark(TEACHER, moment, **facts))

    @property
    def speaking(self) -> bool:
        """Her caption gives way to a reason that needs its place."""
        table = self._table
        crowded = table.state.mistaken and table.reason_box.contains(table.caption_box.centre)
        return self._speaker.caption is not None and not crowded

    def _acting(self, pleased: bool) -> Acting:
        table, (x, y) = self._table, self._table.teacher_foot
        if table.state.mistaken:
            return Acting(mood="sorry", right_hand=Hand("open", (x + 96, y - 30)))
        if pleased:
            return Acting(mood="pleased")
        return Acting(look=None if table.state.asking else table.countdown_box.centre)

    def draw(self, canvas: Canvas, *, pleased: bool) -> None:
        table, person = self._table, self._speaker.person
        foot, height, mouth = table.teacher_foot, table.teacher_height, table.caption_box.centre
        if height:
            person.draw(canvas, foot, height, self._speaker.acting(self._acting(pleased)))
            mouth = person.mouth_at(foot, height)
        if self.speaking:
            self._speaker.draw_caption(canvas, table.caption_box, mouth, in_sight=height > 0)
