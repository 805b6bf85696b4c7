"""The stack's way to the window: painting a new scene out of sight, then keeping the window up to date."""

from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from typing import Protocol

import pygame

from game.ui.engine import heap
from game.ui.engine.compositor import Compositor
from game.ui.engine.drawing import Drawing
from game.ui.engine.geometry import Point
from game.ui.engine.scene import Scene
from game.ui.engine.shutters import Shutters


class Display(Protocol):
    """The real window, or a plain surface for tests and screenshots."""

    def surface(self) -> pygame.Surface: ...

    def to_pixels(self, position: Point) -> Point: ...

    def present(self) -> None: ...

    def set_fullscreen(self, on: bool) -> None: ...

    def take_text(self, on: bool) -> None: ...

    def copy_text(self, text: str) -> None: ...


class Stagehand:
    """While it is `busy`, its thread has the scenes to itself, and the main thread only moves the shutters."""

    def __init__(self, display: Display, drawing: Drawing, seam: Callable[[int], pygame.Surface]) -> None:
        self._display = display
        self._seam = lru_cache(maxsize=1)(seam)
        self.compositor = Compositor(drawing)
        self.shutters = Shutters()
        self._worker: ThreadPoolExecutor | None = None
        self._job: Future[None] | None = None
        self._errands: deque[Callable[[], object]] = deque()
        self.owes_a_frame = False
        """Whether the last one had a stand-in for a sprite that is still being painted."""

    def start_thread(self, *, shut: bool = False) -> None:
        """Until this is called all work is done at once, which suits the tests. `shut` begins behind the shutters."""
        self._worker = ThreadPoolExecutor(1, "painter")
        if shut:
            self.shutters.slam()
            self.shutters.draw(self._display.surface(), self._paint_seam())
            self._display.present()

    def _paint_seam(self) -> pygame.Surface:
        return self._seam(self.compositor.drawing.size[1])

    def stop(self) -> None:
        if self._worker:
            self._worker.shutdown(cancel_futures=True)

    @property
    def busy(self) -> bool:
        return self._job is not None

    def ahead(self, paint: Callable[[], object]) -> None:
        """Fill the caches for something that may come next. A fault is dropped: it recurs if the thing does come."""
        if self._worker:
            self._errands.append(paint)

    def start_errands(self) -> None:
        """After the frame that asked for them, which is the longest, and would have to share the interpreter."""
        while self._worker and self._errands:
            self._worker.submit(self._errands.popleft())

    def _catch_up(self, paint: Callable[[], object]) -> None:
        self.owes_a_frame = True
        self.ahead(paint)

    def set_up(
        self, prepare: Callable[[], None], scenes: Sequence[Scene], *, moved: bool = False, shuttered: bool = False
    ) -> None:
        """Run `prepare`, then draw the scenes once. `moved` says that this is another room."""
        if self._worker is None:
            prepare()
            return
        if shuttered:
            self.shutters.close()

        def work() -> None:
            if moved:
                heap.sweep()
            prepare()
            self.compositor.record(scenes)
            self._paint_seam()  # after a resize it is needed at a new size

        self.start_errands()
        self._job = self._worker.submit(work)

    def collect(self) -> None:
        """Take the scenes back if the thread has done with them. Raises whatever it met."""
        if self._job and self._job.done():
            job, self._job = self._job, None
            job.result()

    def draw(self, scenes: Sequence[Scene], elapsed: float) -> None:
        screen, compositor, shutters = self._display.surface(), self.compositor, self.shutters
        if screen.get_size() != compositor.drawing.size:
            shutters.remove()
            if not self.busy:
                compositor.record(scenes)
                compositor.repaint_scaled(screen)
                self._display.present()
            return
        touched = False
        if shutters.showing:
            shutters.advance(elapsed, may_open=not self.busy)
        if not self.busy and not shutters.hide_the_old:
            self.owes_a_frame = False
            compositor.record(scenes, self._catch_up if self._worker else None)
            for area in shutters.uncovered(screen):
                compositor.damage(area)
            touched |= compositor.repaint(screen, shutters.gap(screen))
        if shutters.showing and (touched or shutters.have_moved(screen)):
            shutters.draw(screen, self._paint_seam())
            touched = True
        if touched:
            self._display.present()
