"""Whoever works the table: they explain it once, call each result, and now and then remark on one."""

from collections.abc import Callable, Sequence

from game.core.contract.game import Event
from game.core.house.chatter import Remark
from game.core.house.events import call_in
from game.core.house.flow import Phase
from game.core.house.lines import croupier_of, topics_of
from game.ui.engine.drawing import Layer
from game.ui.engine.geometry import Point
from game.ui.kit.canvas import Canvas
from game.ui.kit.people import Acting, Person
from game.ui.kit.speaker import Speaker
from game.ui.kit.widgets import NOWHERE
from game.ui.table.part import Part
from game.ui.table.state import TableState


class Croupier(Part):
    to_be_placed = ("caption_box",)

    def __init__(self, state: TableState, acting: Callable[[], Acting] = Acting) -> None:
        """`acting` says, on each frame, where they look and what their hands do. Face and breath are seen to here."""
        super().__init__(state)
        self.foot: Point = 0, 0
        """The middle of their waist, on the table's far edge."""
        self.height = 0.0
        """At 0 they are out of sight, and only their caption shows, with their portrait, as near `foot` as it can."""
        self.caption_box = NOWHERE
        """The most that a caption may cover: at least 300 by 90."""
        self.captioned = True
        """Clear it while a caption would be in the way."""
        self.step: Callable[[], float] = lambda: 0.0
        """Says how far to the right of `foot` they have stepped."""
        self.arms_layer = Layer.SCENE
        """Raise it to have their hands pass over the cards."""
        self.caption_layer = Layer.FRONT
        """Raise it to have a win's coins fall behind the caption."""
        self.person = Person(croupier_of(state.game))
        self._acting, self._chatter = acting, state.screen.app.chatter
        self._speaker = Speaker(state.screen, self.person)
        self._greeted = False
        topics_of(self.person.name)  # read now, on the painter's thread, and not at the first result

    @property
    def speaking(self) -> bool:
        """Whether their caption is showing."""
        return self.captioned and self._speaker.caption is not None

    def call(self, words: str) -> None:
        """Announce something, such as "No more bets."."""
        self._speaker.say(None, words)

    def _greeting(self) -> Remark | None:
        kind = "hand-resumed" if self.state.phase is Phase.DECIDE else "sit-down"
        return self._chatter.introduce(self.state.game) or (
            self._chatter.remark(self.person.name, kind) if self.height else None
        )

    def update(self, tick: float) -> None:
        if not self._greeted:
            self._greeted = True
            self._speaker.say(self._greeting())
            if self.height:
                self.state.screen.app.paint_ahead(lambda canvas: self.person.warm(canvas, self.height))
        self._speaker.update()

    def reveal_began(self) -> None:
        self._greeted = True
        self._speaker.fall_silent()

    def revealed(self, events: Sequence[Event]) -> None:
        self._speaker.fall_silent()
        self._speaker.say(self._chatter.answer(self.person.name, events), call_in(events))

    def draw_motion(self, canvas: Canvas) -> None:
        mouth = self.foot
        if self.height:
            foot = self.foot[0] + self.step(), self.foot[1]
            acting, mouth = self._speaker.acting(self._acting()), self.person.mouth_at(foot, self.height)
            with canvas.layer(Layer.BEHIND):
                self.person.draw_body(canvas, foot, self.height, acting)
            with canvas.layer(self.arms_layer):
                self.person.draw_arms(canvas, foot, self.height, acting)
        if self.captioned and not self.state.hint_is_up():
            self._speaker.draw_caption(
                canvas, self.caption_box, mouth, in_sight=self.height > 0, layer=self.caption_layer
            )
