"""The landing between the rooms, where Ernest stands by the great window."""

from collections.abc import Sequence
from functools import cached_property

from game.core.values.money import dollars
from game.modes.challenge import Stage
from game.ui.engine.controls import Control
from game.ui.engine.drawing import Layer
from game.ui.engine.geometry import Box, Fixed
from game.ui.kit import theme
from game.ui.kit.canvas import FOR_JETONS, Canvas
from game.ui.kit.keys import CHALLENGE
from game.ui.kit.room import Room
from game.ui.kit.widgets import NOWHERE, draw_message
from game.ui.rooms import host
from game.ui.rooms.challenge import path
from game.ui.rooms.challenge.display import RunScreen
from game.ui.rooms.challenge.usher import Usher

MAIN_WIDTH, HIS_WIDTH, HIS_HEIGHT = 752, 280, 300


class Landing(Room):
    title = "Ernest's Challenge"
    place = CHALLENGE
    dressing, scenery = FOR_JETONS, "landing"
    music = "salon"

    def __init__(self, usher: Usher) -> None:
        super().__init__(usher.app)
        self.usher, self.challenge = usher, usher.challenge
        self.host = host.Host(self, lambda: self._his_place)
        self._greeted = False

    @property
    def main(self) -> Box:
        """All of the stage but Ernest's side of it. It is in the middle if there is room."""
        stage = self.stage
        left = min(max(stage.cx - MAIN_WIDTH / 2, stage.x + HIS_WIDTH), stage.right - MAIN_WIDTH - theme.GAP)
        return Box(left, stage.y + theme.TOP_BAR + theme.GAP, MAIN_WIDTH, stage.h - theme.TOP_BAR - theme.GAP - 28)

    @property
    def _his_side(self) -> Box:
        return self.main._replace(x=self.stage.x, w=self.main.x - self.stage.x).inset(theme.GAP, 0)

    @property
    def _his_place(self) -> Box:
        return self._his_side.anchored("bottom", 100, HIS_HEIGHT).moved(-10, 0)

    def greet(self) -> None:
        """What he says and does when the player comes."""

    def entered(self) -> None:
        if not self._greeted:
            self._greeted = True
            self.greet()

    def update(self, tick: float) -> None:
        super().update(tick)
        self.host.update()
        self.idle_rate = self.host.rate

    def draw(self, canvas: Canvas) -> None:
        canvas.room("landing")
        if self.message:
            with canvas.layer(Layer.FRONT):
                draw_message(canvas, self.message, self._his_side.band(theme.GAP, 110))

    def draw_motion(self, canvas: Canvas) -> None:
        pointed = self.control(self.hover or self.focus)
        over_his_head = self._his_side.anchored("bottom", h=190).moved(0, -HIS_HEIGHT - 30)
        self.host.draw(canvas, over_his_head, pointed.box.centre if pointed else None)


class Interval(RunScreen, Landing):
    """The landing in the course of a run, with the path through the rooms along its top."""

    def __init__(self, usher: Usher) -> None:
        super().__init__(usher)
        self.follow(usher)

    @property
    def below_the_path(self) -> Box:
        return self.main.rows(Fixed(path.HEIGHT), 1)[1]

    @property
    def hint_box(self) -> Box:
        return super().hint_box._replace(w=min(super().hint_box.w, self.main.x - 2 * theme.GAP))

    @property
    def reached(self) -> int:
        return self.run.rooms_cleared

    @cached_property
    def _best_score(self) -> int:
        """Read from the save once, and not at every drawing."""
        return max((each.score for each in self.challenge.scores()), default=0)

    @property
    def bar_title(self) -> tuple[str, str]:
        """Once a toll has been paid, the score takes the place of the name."""
        (name, terms), run = super().bar_title, self.usher.run
        if not run.tolls or run.stage is Stage.OVER:
            return name, terms
        best = self._best_score
        rival = "" if run.replay or not best else f"; best {dollars(best)}" if best >= run.score else ", a new best"
        return f"Score {dollars(run.score)}{rival}", terms

    def corner_controls(self) -> list[Control]:
        return [Control("back", NOWHERE, self.back, "Foyer", "back")]

    def back(self) -> None:
        self.usher.to_the_foyer()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        with canvas.unspoken():
            path.draw_path(canvas, self.main.band(0, path.HEIGHT), self.run, self.casino.catalog, self.reached)

    def standing(self) -> Sequence[str]:
        return [*super().standing(), *path.path_in_words(self.run, self.casino.catalog, self.reached)]

    def introduction(self, written: Sequence[str]) -> Sequence[str]:
        """The way ahead is told once unasked, before the first favour."""
        return super().introduction(written) if self.run.kept else [*self.bar_title, *self.standing(), *written]
