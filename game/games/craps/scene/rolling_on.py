"""Under alley rules nothing is left to decide once the dice are thrown, so they roll on until the round is over."""

from functools import partial

from game.api import Part, Phase, TableState
from game.games.craps.hand import ROLL, Hand

BREATH, UNANIMATED_PAUSE, REPRIEVE_PAUSE = 0.15, 0.6, 1.6
"""Seconds for which a roll stands: as a rule, if its throw was not seen, and if the point has survived a seven."""


class RollingOn(Part):
    def __init__(self, state: TableState) -> None:
        super().__init__(state)
        self._running, self._rested = False, 0.0
        """A round that is found open waits for a press."""

    def reveal_began(self) -> None:
        self._running, self._rested = self.state.round.terms.alley, 0.0

    @property
    def _pause(self) -> float:
        hand: Hand = self.state.round
        if sum(hand.roll) == 7:
            return REPRIEVE_PAUSE
        return UNANIMATED_PAUSE if self.state.reveal.skipped else BREATH

    def update(self, tick: float) -> None:
        if self._running and self.state.phase is Phase.DECIDE:
            self._rested += tick
            if self._rested >= self._pause and self.state.settling.done:
                self._running = False  # if the roll is refused, it is not tried again and again
                self.state.attempt(partial(self.state.lay, ROLL))
