"""Looking ahead over the route: how fast each table would grow a purse, and so what purse the rest of a run needs."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.core.contract.catalog import Catalog
from game.core.values.chance import Chance
from game.modes.challenge.favour import Favour, Moment, terms_at
from game.modes.challenge.odds import Odds, Option, prospects
from game.modes.challenge.rooms import EARLY_BONUS, LAST
from game.modes.challenge.run import Run
from game.modes.challenge.tables import BentGame, table_of

Floats: TypeAlias = NDArray[np.float64]
Outlook: TypeAlias = tuple[tuple[tuple[float, float], float], ...]
"""A multiplier and a refund, each pair with its weight."""

WINS_IN_A_ROOM = 5
_FUTURE_FAVOUR = 0.3
"""The share by which a favour not yet offered is taken to quicken a room's growth."""
_GRACE = 3.2
"""And what it is taken to multiply the purse by, even where there was no growth."""
_USUALLY_SPARE = 2
"""Rounds."""
_PARTS = 3
_SHARES = np.array([0, 0.02, 0.05, 0.1, 0.2, 0.35, 0.6, 1])
_IMAGINED_ROOMS = 8


@lru_cache(maxsize=4096)
def as_arrays(odds: Odds) -> tuple[Floats, Floats, Floats]:
    """The wins, the losses and their chances."""
    nets, chances = np.array(odds.ends).T
    return np.maximum(nets, 0), np.minimum(nets, 0), chances


def boosts_of(run: Run) -> tuple[Favour, ...]:
    return tuple(sorted((favour for favour in run.favours if favour.kind == "boost"), key=lambda favour: favour.id))


@lru_cache(maxsize=256)
def _moments(rounds: int, tenths_won: int) -> tuple[Counter[Moment], ...]:
    """For each round, the moments that imagined rooms reach."""
    chance, found = Chance("challenge:moments"), tuple(Counter[Moment]() for _ in range(rounds))
    for _ in range(_IMAGINED_ROOMS):
        moment = Moment(1, rounds)
        for seen in found:
            seen[moment._replace(lost_here=min(moment.lost_here, 2), wins=0)] += 1
            moment = moment.after(1 if chance.below(10) < tenths_won else -1)
    return found


@lru_cache(maxsize=8192)
def outlooks(boosts: tuple[Favour, ...], rounds: int, tenths_won: int, wins: int) -> tuple[Outlook, ...]:
    """For each round of a room, the terms that it is likely to have."""
    by_round = []
    for moments in _moments(rounds, tenths_won):
        weights = Counter[tuple[float, float]]()
        for moment, count in moments.items():
            terms = terms_at(boosts, moment._replace(wins=wins))
            weights[terms.times, terms.refund] += count
        by_round.append(tuple((terms, count / _IMAGINED_ROOMS) for terms, count in weights.items()))
    return tuple(by_round)


def tenths_won(option: Option) -> int:
    """Coarse, so that many options share their outlooks."""
    won = option.odds.to_win
    return 1 if won < 0.18 else 3 if won < 0.38 else 5


def wins_by(run: Run, room: int) -> int:
    """In the middle of that room. Coarse, and 0 where no favour counts them."""
    now = Moment(1, 2)
    counts = any(each.times and each.times(now) != each.times(now._replace(wins=1)) for each in run.favours)
    return WINS_IN_A_ROOM * (run.moment.wins // WINS_IN_A_ROOM + room - run.room + 1) if counts else 0


@lru_cache(maxsize=16384)
def growth_in_a_round(odds: Odds, times: float, refund: float, most: float) -> float:
    """Of the purse's logarithm, at the best stake up to this share of it."""
    wins, losses, chances = as_arrays(odds)
    after = 1 + most * _SHARES[:, None] * (wins * times + losses * (1 - refund))
    return float((np.log(np.maximum(after, 0.02)) @ chances).max())


@lru_cache(maxsize=16384)
def _growth(table: BentGame, boosts: tuple[Favour, ...], rounds: int, wins: int, most: float) -> float:
    def of(option: Option) -> float:
        return sum(
            weight * growth_in_a_round(option.odds, *terms, most)
            for outlook in outlooks(boosts, rounds, tenths_won(option), wins)
            for terms, weight in outlook
        )

    return sum(each.share * max(map(of, each.options)) for each in prospects(table).values() if each.share)


def _entry_for(catalog: Catalog, run: Run, number: int, target: float, share_played: float = 1) -> float:
    """The purse that the room's better table would grow to `target`."""
    room, boosts, wins = run.rooms[number], boosts_of(run), wins_by(run, number)
    tables = [table_of(catalog, run, game_id) for game_id in room.games]
    # How much of the purse the maximum lets one stake depends on the purse, so the room is taken in parts.
    for _ in range(_PARTS):
        most = min(0.9, 1.5 ** round(math.log(room.maximum / target, 1.5)))
        rate = max(_growth(table, boosts, room.rounds, wins, most) for table in tables)
        target /= math.exp(share_played * rate * (1 + _FUTURE_FAVOUR * (number - run.room)) / _PARTS)
    return target


def purse_needed(catalog: Catalog, run: Run, rooms: Sequence[int]) -> float:
    """On entering the first of these rooms, for a fair chance of clearing them all."""
    needed, early = 0.0, math.prod(favour.early_bonus for favour in run.favours)
    for number in reversed(rooms):
        room = run.rooms[number]
        onward = needed / (1 + run.interest)
        ways = []
        for played in (room.rounds, room.least_rounds) if early > 1 else (room.rounds,):
            bonus = room.toll * EARLY_BONUS * early * max(room.rounds - played, _USUALLY_SPARE)
            ways.append(_entry_for(catalog, run, number, room.toll + max(0, onward - bonus), played / room.rounds))
        needed = min(ways) / _GRACE ** (number > run.room)
        if number == LAST:
            needed /= 1 - sum(trick.cut for trick in run.tricks)
    return needed
