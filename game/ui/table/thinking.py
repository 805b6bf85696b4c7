"""Letting the opponents think on another thread, so that no frame waits for them."""

from collections.abc import Callable

from game.core.contract.opponents import Foresight
from game.ui.table.errand import in_background


class Thinking:
    def __init__(self, work: Callable[[], Foresight], take_step: Callable[[Foresight | None], object]) -> None:
        self._job, self._take_step = in_background(work), take_step

    @property
    def done(self) -> bool:
        return self._job.done()

    def take_step(self) -> None:
        """For the main thread. A fault in the thinking recurs in the step, where it can be dealt with."""
        self._take_step(None if self._job.exception() else self._job.result())
