"""Visits played by a betting system: each from $500, within the table's limits, for at most so many spins."""

from collections import Counter
from collections.abc import Generator, Iterable
from dataclasses import dataclass, field
from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.contract import bets
from game.core.contract.game import Bet
from game.core.contract.step import Seat
from game.core.house.wheels.payouts import Payouts, payouts_of
from game.core.house.wheels.systems import SYSTEMS, Counts, System
from game.core.values.chance import Chance
from game.core.values.errors import Refusal
from game.core.values.money import DOLLAR, dollars
from game.core.values.tables import OPENING_BALANCE

VISITS = 1000
"""The usual number, and the most that are played side by side."""
SPINS = 200
MOST_SPINS = 5000
TERMS = (
    "One unit is the whole layout. A spin that returns more than its stake is a win, less a loss, and a push changes "
    "nothing. A stake is cut to the whole units that the table and the purse allow; with less than one, you are broke."
)


class Trial(NamedTuple):
    payouts: Payouts
    most_units: int
    """That the table takes on one spin."""
    spins: int
    seed: int

    @classmethod
    def at(cls, seat: Seat, bet: Bet, spins: int, seed: int) -> "Trial":
        """It runs the game's code, as `payouts_of` does."""
        bets.check_bet(seat.game, seat.limits, bet)
        payouts = payouts_of(seat, bet)
        if payouts.stake > OPENING_BALANCE:
            raise Refusal(f"A visit begins with {dollars(OPENING_BALANCE)}, which does not cover that bet.")
        most_units = seat.limits.maximum // payouts.stake
        if most_units > 1:
            doubled = payouts_of(seat, {spot: 2 * cents for spot, cents in bet.items()})
            if doubled.paid != tuple(2 * paid for paid in payouts.paid):
                raise Refusal("Twice that bet is not paid twice as much, so it cannot be a system's unit.")
        return cls(payouts, most_units, spins, seed)

    def lesson(self, measured: Iterable["Findings"]) -> tuple[str, str]:
        edge = self.payouts.edge
        same = f"The loss per dollar staked is the same for all: exactly {edge}, or {cents_text(float(edge))}."
        if any(found.loss < 0 < edge for found in measured):
            return (
                same,
                "A gain that is measured here comes from a few lucky visits. Over more visits it would not last.",
            )
        return same, "What is measured strays from that by luck alone. A system changes only how much is staked."

    def pockets(self, batch: int, visits: int) -> NDArray[np.int16]:
        """Places in `payouts.paid`, by spin and visit. Every system meets the same ones."""
        luck = np.random.default_rng(Chance(f"systems:{self.seed}:{batch}").below(2**64))
        return luck.integers(len(self.payouts.paid), size=(visits, self.spins), dtype=np.int16).T


def cents_text(share: float) -> str:
    """Of each dollar."""
    return f"{DOLLAR * share:.2f}¢"


class Visits(NamedTuple):
    """In cents, by spin and visit. A visit that is broke stakes nothing."""

    stakes: Counts
    balances: Counts
    """Before the first spin, and after each."""


def play(trial: Trial, kind: type[System], pockets: NDArray[np.int16]) -> Visits:
    spins, visits = pockets.shape
    system, unit = kind(visits, spins), trial.payouts.stake
    nets = np.array(trial.payouts.paid, np.int64) - unit
    units, balances = np.empty((spins, visits), np.int64), np.full((spins + 1, visits), OPENING_BALANCE, np.int64)
    for spin, pocket in enumerate(pockets):
        units[spin] = np.minimum(system.wanted, np.minimum(trial.most_units, balances[spin] // unit))
        net = units[spin] * nets[pocket]
        balances[spin + 1] = balances[spin] + net
        system.follow(units[spin], net > 0, net < 0)
    units *= unit
    return Visits(units, balances)


def batches(trial: Trial, kind: type[System], visits: int) -> Generator[Visits, None, None]:
    for batch, first in enumerate(range(0, visits, VISITS)):
        yield play(trial, kind, trial.pockets(batch, min(VISITS, visits - first)))


@dataclass(frozen=True)
class Findings:
    """Counts of visits, and sums over them."""

    lengths: Counter[int] = field(default_factory=Counter)
    ahead: int = 0
    ever_ahead: int = 0
    broke: int = 0
    staked: int = 0
    net: int = 0
    products: tuple[float, float, float] = (0, 0, 0)
    """Net by net, net by staked, and staked by staked."""

    def plus(self, trial: Trial, played: Visits) -> "Findings":
        last, staked = played.balances[-1], played.stakes.sum(axis=0)
        nets, stakes = (last - OPENING_BALANCE).astype(float), staked.astype(float)
        squares, mixed, stake_squares = self.products
        return Findings(
            self.lengths + Counter(np.count_nonzero(played.stakes, axis=0).tolist()),
            self.ahead + int((last > OPENING_BALANCE).sum()),
            self.ever_ahead + int((played.balances.max(axis=0) > OPENING_BALANCE).sum()),
            self.broke + int((last < trial.payouts.stake).sum()),
            self.staked + int(staked.sum()),
            self.net + int((last - OPENING_BALANCE).sum()),
            (squares + float(nets @ nets), mixed + float(nets @ stakes), stake_squares + float(stakes @ stakes)),
        )

    @property
    def visits(self) -> int:
        return self.lengths.total()

    @property
    def rounds(self) -> int:
        return sum(length * times for length, times in self.lengths.items())

    @property
    def loss(self) -> float:
        """Per unit staked."""
        return -self.net / self.staked

    @property
    def standard_error(self) -> float | None:
        """Of `loss`, as a ratio of two sums over the visits. None for a single visit."""
        if self.visits < 2:
            return None
        squares, mixed, stake_squares = self.products
        scatter = max(0.0, squares + 2 * self.loss * mixed + self.loss**2 * stake_squares)
        return sqrt(scatter * self.visits / (self.visits - 1)) / self.staked

    @property
    def loss_text(self) -> str:
        """With two standard errors, so that the range takes in the exact figure about 19 times in 20."""
        error = self.standard_error
        return cents_text(self.loss) + ("" if error is None else f" ± {2 * DOLLAR * error:.2f}")


def compare(trial: Trial) -> dict[type[System], Findings]:
    """Every system, over the usual number of visits."""
    return {system: Findings().plus(trial, *batches(trial, system, VISITS)) for system in SYSTEMS.values()}
