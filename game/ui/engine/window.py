"""The real window, and the loop that feeds the app from it."""

import gc
import sys
import time
from collections.abc import Iterator

import pygame

from game.core.values.errors import NoWindow
from game.ui.engine import desktop, heap
from game.ui.engine.app import App
from game.ui.engine.geometry import Point

FRAME_SECONDS = 0.016
"""A little under a sixtieth, since a sleep always runs over."""
DOZING_SECONDS = 1 / 30
AWAY_SECONDS = 1 / 8


def _sleep_until(moment: float) -> None:
    time.sleep(max(0.0, moment - time.perf_counter()))


class RealWindow:
    def __init__(self, title: str, place: pygame.Rect, fullscreen: bool) -> None:
        """`place` is that of its inside, in points."""
        try:
            self.window = pygame.Window(
                title, place.size, place.topleft, resizable=True, allow_high_dpi=True, fullscreen_desktop=fullscreen
            )
        except pygame.error as error:
            raise NoWindow(f"Cannot open a window ({error}). Play in the terminal with --text.") from None
        self.take_text(False)
        self.presented_at = 0.0

    def surface(self) -> pygame.Surface:
        return self.window.get_surface()

    def to_pixels(self, position: Point) -> Point:
        """On a HiDPI screen the mouse is in points and the surface in pixels."""
        (width, height), (points_wide, points_high) = self.surface().get_size(), self.window.size
        return position[0] * width / points_wide, position[1] * height / points_high

    def present(self) -> None:
        """On the beat, so that a frame which took longer to draw is not also shown later."""
        _sleep_until(self.presented_at + FRAME_SECONDS)
        self.presented_at = time.perf_counter()
        self.window.flip()

    def take_text(self, on: bool) -> None:
        """Only while something is being typed, or an input method would swallow the keys."""
        if on:
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()

    def copy_text(self, text: str) -> None:
        pygame.scrap.put_text(text)

    def set_fullscreen(self, on: bool) -> None:
        if on:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()


def start_display() -> None:
    """Modules start singly, because `pygame.init` can stall on joysticks."""
    desktop.connect()
    heap.return_large_blocks()
    gc.set_threshold(2000, 10, 1000)  # a full collection takes a frame's time, so it is left to `heap.sweep`
    pygame.font.init()
    pygame.key.set_repeat(350, 60)
    sys.setswitchinterval(0.001)  # so that neither the coach's thread nor the painter's can hold up a frame


def frames(app: App, display: RealWindow) -> Iterator[None]:
    """Run the app, pausing after each frame."""
    last = time.perf_counter()
    while app.running:
        began = time.perf_counter()
        app.frame(began - last, pygame.event.get())
        last = began
        if display.presented_at < began:
            _sleep_until(
                began + (FRAME_SECONDS if not app.dozing else DOZING_SECONDS if app.has_focus else AWAY_SECONDS)
            )
        yield
