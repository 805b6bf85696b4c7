"""Simulation, through the rules that the tables use and without any save.

The work is cut into numbered units, each with a seed of its own, and summed in whole numbers. So a seed gives the
same result however the units are shared among processes.
"""

import json
from collections import Counter
from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from functools import partial
from math import floor, sqrt
from typing import NamedTuple

from game.core.contract.catalog import Catalog, reporting_faults
from game.core.contract.game import AnyGame, Bet
from game.core.contract.opponents import has_opponents, played_on
from game.core.contract.vetting import MOST_MOVES, Breach, expected_net, require
from game.core.house import workers
from game.core.values.chance import Chance
from game.core.values.tables import OPENING_BALANCE, TABLES

MOST_ROUNDS = 10**10
MOST_VISITS = 10**7
LONGEST_VISIT = 100_000
"""Rounds. Where the gambler has the edge, a visit might never end."""
ROUNDS_A_UNIT = 2000
_SAME_IN_JSON = frozenset((str, int))


class Experiment(NamedTuple):
    game_id: str
    variant: str
    bet: Bet
    seed: int
    size: int
    """Rounds, or visits."""
    by_visit: bool = False
    table: int = 1
    bot: str | None = None
    """One of the game's `simulation_bots`."""

    @property
    def units(self) -> int:
        return self.size if self.by_visit else -(-self.size // ROUNDS_A_UNIT)

    def done_in(self, sums: "Sums") -> int:
        """How much of its size."""
        return sums.visit_lengths.total() if self.by_visit else sums.rounds


@dataclass
class Sums:
    rounds: int = 0
    net: int = 0
    squares: int = 0
    visit_lengths: Counter[int] = field(default_factory=Counter)
    ever_ahead: int = 0
    fair_net: int = 0
    fair_squares: int = 0
    """Against opponents: the same sums for each round's `expected`, which leaves out the luck of all-ins."""

    def add(self, other: "Sums") -> None:
        # One statement, so that Ctrl-C cannot leave the sums out of step.
        self.rounds, self.net, self.squares, self.fair_net, self.fair_squares = (
            self.rounds + other.rounds, self.net + other.net, self.squares + other.squares,
            self.fair_net + other.fair_net, self.fair_squares + other.fair_squares,
        )  # fmt: skip
        self.visit_lengths.update(other.visit_lengths)
        self.ever_ahead += other.ever_ahead

    def mean_return(self, stake: int) -> float:
        return 1 + self.net / (self.rounds * stake)

    def standard_error(self, stake: int) -> float | None:
        error = error_of_mean(self.rounds, self.net, self.squares)
        return None if error is None else error / stake


def error_of_mean(count: int, total: int, squares: int) -> float | None:
    """None for a single sample, which says nothing of the spread."""
    return sqrt((count * squares - total * total) / (count * count * (count - 1))) if count > 1 else None


def _as_saved(carry: object) -> object:
    """At the table a carry goes through JSON, where a tuple becomes a list. The detour costs half a round's time, so
    it is skipped where it would change nothing."""
    if carry is None:
        return None
    if type(carry) is list and _SAME_IN_JSON.issuperset(map(type, carry)):
        return carry.copy()
    return json.loads(json.dumps(carry, allow_nan=False))


def _play_against_opponents(game: AnyGame, experiment: Experiment, unit: int) -> Sums:
    _, variant, bet, seed, size, _, table, bot = experiment
    chance, carry, limits, sums = Chance(f"lab:{seed}:{unit}"), None, game.limits(TABLES[table]), Sums()
    for _ in range(min(ROUNDS_A_UNIT, size - unit * ROUNDS_A_UNIT)):
        round, made = played_on(game, game.deal_at(limits, variant, dict(bet), chance, carry))[0], 0
        while moves := round.moves:
            move = game.bot_move(bot, round) if bot else game.choose(round, moves)
            round, made = played_on(game, round.after(move))[0], made + 1
            require(made <= MOST_MOVES, f"a round has not ended after {MOST_MOVES:,} moves")
        net, carry = round.payout - round.staked, _as_saved(game.carry(round))
        expected = expected_net(game, variant, bet, round)
        fair = net if expected is None else floor(expected + 0.5)
        sums.add(Sums(1, net, net * net, fair_net=fair, fair_squares=fair * fair))
    return sums


def play_unit(game: AnyGame, experiment: Experiment, unit: int) -> Sums:
    """Play one visit, or one run of rounds with no limit on funds."""
    if has_opponents(game):
        return _play_against_opponents(game, experiment, unit)
    _, variant, bet, seed, size, by_visit, table, _ = experiment
    limits = game.limits(TABLES[table])
    chance, carry, stake = Chance(f"lab:{seed}:{unit}"), None, sum(bet.values())
    most = LONGEST_VISIT if by_visit else min(ROUNDS_A_UNIT, size - unit * ROUNDS_A_UNIT)
    deal, choose, carry_of = game.deal_at, game.choose, game.carry
    rounds = net = squares = 0
    ever_ahead = False
    while rounds < most and not (by_visit and OPENING_BALANCE + net < stake):
        round, made = deal(limits, variant, dict(bet), chance, carry), 0
        while moves := round.moves:
            if by_visit:
                moves = [move for move in moves if round.after(move).staked <= OPENING_BALANCE + net]
            round, made = round.after(choose(round, moves)), made + 1
            if made > MOST_MOVES:
                raise Breach(f"a round has not ended after {MOST_MOVES:,} moves")
        paid, carry = round.payout, _as_saved(carry_of(round))
        result = paid - round.staked
        if paid < 0 or type(result) is not int:
            raise Breach("staked and payout must be whole cents, 0 or more")
        rounds, net, squares = rounds + 1, net + result, squares + result * result
        ever_ahead = ever_ahead or net > 0
    return Sums(rounds, net, squares, Counter([rounds]), ever_ahead) if by_visit else Sums(rounds, net, squares)


def _play_batch(experiment: Experiment, catalog: Catalog, units: range) -> Sums:
    game, sums = catalog.find(experiment.game_id), Sums()
    with reporting_faults(game):
        for unit in units:
            sums.add(play_unit(game, experiment, unit))
    return sums


def run(
    game: AnyGame, experiment: Experiment, jobs: int, find_catalog: Callable[[], Catalog]
) -> Generator[Sums, None, None]:
    """The sums of the units, in order. Closing the generator stops the workers."""
    work = partial(_play_batch, experiment)
    return workers.map_in_order(work, range(experiment.units), jobs, Catalog.holding(game), find_catalog)
