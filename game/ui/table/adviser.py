"""Working out the coach's advice on another thread, so that no frame waits for it."""

import threading
from concurrent.futures import Future

from game.core.casino import Casino, advice_on
from game.core.catalog import GAME_FAULTS, has_coach
from game.core.contract import Advice, AnyGame
from game.core.play import Play


def _work_out(play: Play, result: "Future[Advice | None]") -> None:
    try:
        result.set_result(advice_on(play))
    except GAME_FAULTS as fault:
        result.set_exception(fault)


class Adviser:
    def __init__(self, casino: Casino, game: AnyGame) -> None:
        self._casino, self._game = casino, game
        self._result: Future[Advice | None] | None = None
        self._announced = True
        self.asked = False
        """Whether the gambler has asked about the present decision."""

    def consider(self, play: Play) -> None:
        self.asked, self._result = False, None
        if not play.finished and has_coach(self._game):
            self._result, self._announced = Future(), False
            threading.Thread(target=_work_out, args=(play, self._result), daemon=True).start()

    @property
    def thinking(self) -> bool:
        return self._result is not None and not self._result.done()

    def just_finished(self) -> bool:
        """True once for each piece of advice."""
        if self._announced or self.thinking:
            return False
        self._announced = True
        return True

    @property
    def advice(self) -> Advice | None:
        if self._result is None or self.thinking:
            return None
        with self._casino.blaming(self._game):
            return self._result.result()
