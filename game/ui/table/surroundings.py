"""What any table may ask of the screen that it is on, whether it is played at or drilled at."""

from collections.abc import Callable

from game.ui.engine.controls import Control
from game.ui.engine.geometry import Box
from game.ui.engine.timeline import Playback, Timeline
from game.ui.kit.canvas import Canvas
from game.ui.kit.screen import Screen


class Surroundings:
    screen: Screen

    @property
    def text_zoom(self) -> float:
        """1, or more if the gambler has chosen larger text."""
        return self.screen.app.canvas.text_zoom

    @property
    def stage(self) -> Box:
        return self.screen.stage

    @property
    def clock(self) -> float:
        """Seconds at this table."""
        return self.screen.clock

    @property
    def now(self) -> float:
        """Seconds, for what stirs by itself. It stays at 0 under reduced motion."""
        return 0.0 if self.screen.settings.reduced_motion else self.screen.now

    @property
    def hover(self) -> str | None:
        """The id of the control under the pointer."""
        return self.screen.hover

    @property
    def pressed(self) -> str | None:
        """The id of the control that the mouse is holding down."""
        return self.screen.pressed

    @property
    def focused(self) -> Control | None:
        """The control that Enter presses."""
        return self.screen.focused

    def key_on(self, name: str) -> str | None:
        """The key to print on a button that has its own look; None while there is no control of that id."""
        control = self.screen.control(name)
        return self.screen.key_on(control) if control else None

    def play(self, timeline: Timeline) -> Playback:
        """Start an animation of your own, at the gambler's speed."""
        return self.screen.play(timeline)

    def paint_ahead(self, paint: Callable[[Canvas], object], *, keep: bool = False) -> None:
        """Draw something out of sight on another thread, so that it is in the caches when it comes.

        With `keep` it stays there, however much is drawn meanwhile, until something else is kept.
        """
        self.screen.app.paint_ahead(paint, keep=keep)

    def sound(self, name: str, loudness: float = 1.0) -> None:
        self.screen.app.audio.play(name, loudness)
