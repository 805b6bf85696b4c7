"""Staking in one room, worked out backwards from its toll over a grid of purses."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.core.contract.catalog import Catalog
from game.core.contract.game import Bet
from game.modes.challenge.bots import planning
from game.modes.challenge.bots.planning import Floats, as_arrays
from game.modes.challenge.odds import Odds, Option, prospects
from game.modes.challenge.rooms import CHIP, LAST
from game.modes.challenge.run import Run
from game.modes.challenge.tables import spread, table_of

_PURSES = np.array([0, *np.geomspace(0.04, 0.999, 14), *(1 + np.geomspace(0.01, 60, 29) - 0.01)])
"""In tolls."""
_COARSE = np.array([0, 0.08, 0.2, 0.5, 1])
_FINE = np.array([0, 0.04, 0.08, 0.12, 0.16, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.8, 1])
"""Stakes, as shares of the way from the least to the most that can be staked."""
_STEEPNESS = 0.8
_FOR_SCORE = 0.02
"""What a larger score counts for, beside clearing the run."""


class Choice(NamedTuple):
    bet: Bet | None
    """None: pay the toll."""
    odds: Odds | None = None
    value: float = 0.0
    """As `RoomPlan.value`."""


class RoomPlan:
    """For a run that has just entered a room, or is anywhere in it."""

    def __init__(self, catalog: Catalog, run: Run) -> None:
        self._run, self._room = run, run.here
        self._prospects = prospects(table_of(catalog, run, run.game))
        self._purses = _PURSES * self._room.toll
        self._onward = planning.purse_needed(catalog, run, range(run.room + 1, LAST + 1))
        self._grid_stakes = self._stakes(self._purses, _COARSE)
        self._grid_ends: dict[tuple[str, float, float], list[tuple[Floats, Floats]]] = {}
        self._paying = self._on_paying()
        self._values: list[Floats] = [self._paying[0]]
        """By the rounds left."""
        likeliest = max(self._prospects.values(), key=lambda prospect: prospect.share)
        best = max(likeliest.options, key=lambda option: planning.growth_in_a_round(option.odds, 1.2, 0, 0.5))
        wins = planning.wins_by(run, run.room)
        for outlook in reversed(
            planning.outlooks(planning.boosts_of(run), self._room.rounds, planning.tenths_won(best), wins)
        ):
            self._values.append(self._a_round_earlier(outlook))

    def _on_paying(self) -> Floats:
        """By the rounds left, and the purse."""
        run, purses, toll = self._run, self._purses, self._room.toll
        bonuses = np.arange(self._room.rounds + 1)[:, None] * run.bonus_for(1)
        left = np.maximum(purses - toll + bonuses, 0) * (1 + run.interest)
        if run.room == LAST:
            worth = 1 + _FOR_SCORE * np.log1p(left / toll)
        else:
            worth = left**_STEEPNESS / (left**_STEEPNESS + self._onward**_STEEPNESS)
        return np.where(purses >= toll, worth, 0)

    def _stakes(self, purses: Floats, shares: Floats) -> Floats:
        least = self._room.minimum
        stakes: Floats = least + (purses.clip(least, self._room.maximum) - least)[:, None] * shares
        return stakes

    def _ends_on_the_grid(self, told: str, times: float, refund: float) -> list[tuple[Floats, Floats]]:
        """For each option. Most of a room's rounds have the same."""
        key = told, times, refund
        if key not in self._grid_ends:
            options = self._prospects[told].options
            self._grid_ends[key] = [_ends(self._purses, self._grid_stakes, odds, times, refund) for _, odds in options]
        return self._grid_ends[key]

    def _a_round_earlier(self, outlook: planning.Outlook) -> Floats:
        purses, later, rounds_left = self._purses, self._values[-1], len(self._values)
        playing = np.zeros(len(purses))
        for told, prospect in self._prospects.items():
            for terms, weight in outlook if prospect.share else ():
                each = [
                    np.interp(ends, purses, later) @ chances for ends, chances in self._ends_on_the_grid(told, *terms)
                ]
                playing += prospect.share * weight * np.concatenate(each, axis=1).max(axis=1)
        playing[purses < self._room.minimum] = 0
        if self._room.rounds - rounds_left < self._room.least_rounds:
            return playing
        best: Floats = np.maximum(playing, self._paying[rounds_left])
        return best

    def value(self, run: Run) -> float:
        """Something like the chance of clearing the run from here."""
        return float(np.interp(run.purse, self._purses, self._values[run.rounds_left]))

    def choose(self, run: Run, told: str, options: Sequence[Option] = (), ladder: Sequence[int] = ()) -> Choice:
        """Among all bets and stakes, unless some are given."""
        purse, terms = np.array([float(run.purse)]), run.terms
        covered = [float(cents) for cents in ladder if cents <= run.purse]
        stakes = np.array([covered]) if covered else self._stakes(purse, _FINE) // CHIP * CHIP
        later, best, choice = self._values[run.rounds_left - 1], -1.0, Choice(None)
        if not run.why_not_pay:
            # Read off the grid, as playing is. The true figure is a little higher, and would always win a close call.
            best = float(np.interp(run.purse, self._purses, self._paying[run.rounds_left]))
        for spots, odds in options or self._prospects[told].options:
            ends, chances = _ends(purse, stakes, odds, terms.times, terms.refund)
            (values,) = np.interp(ends, self._purses, later) @ chances
            if values.max() > best:
                best, choice = values.max(), Choice(spread(int(stakes[0, values.argmax()]), spots), odds)
        return choice._replace(value=float(best))


def _ends(purses: Floats, stakes: Floats, odds: Odds, times: float, refund: float) -> tuple[Floats, Floats]:
    """For each purse and each of its stakes, the purses that a round may leave; and their chances."""
    wins, losses, chances = as_arrays(odds)
    return purses[:, None, None] + stakes[:, :, None] * (wins * times + losses * (1 - refund)), chances
