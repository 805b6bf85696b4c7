"""Someone who plays at the table: they breathe, look, move their hands, and have lines of their own."""

from collections.abc import Callable

from game.core.house.lines import topics_of
from game.ui.engine.drawing import Layer
from game.ui.engine.geometry import Point
from game.ui.kit.canvas import Canvas
from game.ui.kit.people import Acting, Person
from game.ui.kit.speaker import Speaker
from game.ui.kit.widgets import NOWHERE
from game.ui.table.part import Part
from game.ui.table.state import TableState


def draw_portrait(canvas: Canvas, name: str, at: Point, radius: float) -> None:
    """The face of one of the cast, in a medallion."""
    canvas.place(Person(name).portrait(Acting(), radius * canvas.scale), at)


class Guest(Part):
    to_be_placed = ("caption_box",)

    def __init__(self, state: TableState, name: str, acting: Callable[[], Acting] = Acting) -> None:
        """`name` is that of their files in `assets/people` and `assets/lines`."""
        super().__init__(state)
        self._person, self._acting = Person(name), acting
        self._speaker = Speaker(state.screen, self._person)
        self._foot: Point = 0, 0
        self._height = 0.0
        self._warmed = False
        self.caption_box = NOWHERE
        topics_of(name)  # read now, on the painter's thread

    def seat(self, foot: Point, height: float, slope: float = 0) -> None:
        """`foot` is the middle of their waist on the table's edge, which falls by `slope` for each unit rightwards."""
        self._foot, self._height, self._person.slope, self._warmed = foot, height, round(slope, 2), False

    @property
    def speaking(self) -> bool:
        return self._speaker.caption is not None

    def remark(self, kind: str) -> bool:
        """Say a line of that kind, as often as their lines say to. Returns whether they did."""
        remark = self.state.screen.app.chatter.remark(self._person.name, kind)
        self._speaker.say(remark)
        return remark is not None

    def fall_silent(self) -> None:
        self._speaker.fall_silent()

    def update(self, tick: float) -> None:
        if not self._warmed:
            self._warmed = True
            self.state.paint_ahead(lambda canvas: self._person.warm(canvas, self._height))
        self._speaker.update()

    def draw_motion(self, canvas: Canvas) -> None:
        acting = self._speaker.acting(self._acting())
        with canvas.layer(Layer.BEHIND):
            self._person.draw(canvas, self._foot, self._height, acting)
        self._speaker.draw_caption(canvas, self.caption_box, self._person.mouth_at(self._foot, self._height))
