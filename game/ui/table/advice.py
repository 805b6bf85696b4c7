"""Working out the coach's advice on another thread, so that no frame waits for it."""

from concurrent.futures import Future
from functools import partial

from game.core.contract.catalog import has_coach
from game.core.contract.game import Advice, AnyGame
from game.core.contract.step import Step
from game.core.house.casino import Casino, advice_on
from game.ui.table.errand import in_background


class AdviceThread:
    def __init__(self, casino: Casino, game: AnyGame) -> None:
        self._casino, self._game = casino, game
        self._job: Future[Advice | None] | None = None
        self._announced = True

    def consider(self, step: Step) -> None:
        self._job = None
        if not step.finished and has_coach(self._game):
            self._job, self._announced = in_background(partial(advice_on, step)), False

    @property
    def thinking(self) -> bool:
        return self._job is not None and not self._job.done()

    def just_finished(self) -> bool:
        """True once for each piece of advice."""
        if self._announced or self.thinking:
            return False
        self._announced = True
        return True

    @property
    def announced(self) -> bool:
        """Unlike `thinking`, it cannot change in the middle of a frame, so it is what drawing goes by."""
        return self._announced

    def collect(self) -> Advice | None:
        """None until it is ready. If the coach failed, this sets its game aside."""
        if self._job is None or self.thinking:
            return None
        with self._casino.blaming(self._game):
            return self._job.result()
