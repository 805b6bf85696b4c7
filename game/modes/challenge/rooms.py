"""The six rooms, the five levels and Ernest's tricks; and the route and the offers that a seed gives."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.core.values.chance import Chance
from game.core.values.money import DOLLAR
from game.modes.challenge.favour import Favour
from game.modes.challenge.favours import FAVOURS
from game.modes.challenge.venues import ERNEST, ON_THE_WAY, family

PURSE = 400 * DOLLAR
HINTS = 3
CHIP = 5 * DOLLAR
"""Tolls, bonuses and limits are multiples of this."""
EARLY_BONUS = 0.025
"""Of the toll, for each round left unplayed."""
SWEETENER = 0.4
"""Of the toll, for choosing the table that has fewer of the favours in hand."""
FAMILIES_IN_A_RUN = 3
_WEIGHTS = {1: 3, 2: 2, 3: 1}
"""By rarity."""


class Room(NamedTuple):
    title: str
    toll: int
    minimum: int
    maximum: int
    rounds: int
    least_rounds: int = 5
    """To be played before the toll is taken."""
    games: tuple[str, ...] = ()


def _room(title: str, rounds: int, toll: int, minimum: int, maximum: int) -> Room:
    return Room(title, toll * DOLLAR, minimum * DOLLAR, maximum * DOLLAR, rounds)


ROOMS = (
    _room("The Cloakroom", 15, 100, 10, 100),
    _room("The Conservatory", 16, 250, 10, 200),
    _room("The Library", 18, 750, 25, 400),
    _room("The Ballroom", 20, 3000, 50, 1000),
    _room("The Observatory", 20, 20_000, 100, 3000),
    _room("Ernest's Study", 15, 150_000, 500, 10_000),
)
LAST = len(ROOMS) - 1


class Level(NamedTuple):
    title: str
    line: str
    """What it adds to the level before."""
    tolls: float = 1
    mean_tables: bool = False
    rounds: int = 0
    tricks: int = 1


LEVELS = (
    Level("Guest", "Six rooms, six favours and one trick."),
    Level("Regular", "Tolls are a quarter higher.", 1.25),
    Level("Sharp", "The tables are meaner, and Ernest has two tricks.", 1.25, True, tricks=2),
    Level("Shark", "Every room has three rounds fewer.", 1.25, True, -3, 2),
    Level("Ernest's Equal", "Tolls are three quarters higher, and Ernest has three tricks.", 1.75, True, -3, 3),
)


class Trick(NamedTuple):
    id: str
    title: str
    line: str
    bends: tuple[str, ...] = ()
    rounds: int = 0
    cut: float = 0
    """His share of the purse, at the door."""
    plays_out: bool = False


_TRICKS = (
    Trick("short-change", "Short Change", "His neighbours pay only 1 to 1.", bends=("beside:1",)),
    Trick("last-orders", "Last Orders", "He allows six fewer spins.", rounds=-6),
    Trick("sticky-fingers", "Sticky Fingers", "He takes a quarter of your purse at his door.", cut=0.25),
    Trick("house-zeros", "House Zeros", "His wheel has three zeros, and they pay nobody.", bends=("zeros:2",)),
    Trick("no-way-out", "No Way Out", "You play every spin, and his least stake is tripled.", plays_out=True),
)
TRICKS = {trick.id: trick for trick in _TRICKS}


def in_chips(cents: float) -> int:
    return round(cents / CHIP) * CHIP


def room_under(number: int, level: Level, favours: Sequence[Favour], tricks: Sequence[Trick]) -> Room:
    room = ROOMS[number]
    tricks = tricks if number == LAST else ()
    rounds = room.rounds + level.rounds + sum(each.rounds for each in favours) + sum(each.rounds for each in tricks)
    plays_out = any(trick.plays_out for trick in tricks)
    return room._replace(
        toll=in_chips(room.toll * level.tolls * math.prod(favour.tolls for favour in favours)),
        minimum=room.minimum * (3 if plays_out else 1),
        maximum=in_chips(room.maximum * math.prod(favour.maximum for favour in favours)),
        rounds=rounds,
        least_rounds=rounds if plays_out else room.least_rounds,
    )


def draw_route(seed: int) -> tuple[tuple[str, ...], ...]:
    """Each room leaves out one of the run's families, and they take turns at that."""
    chance = Chance(f"challenge:{seed}:route")
    families = chance.sample(dict.fromkeys(venue.family for venue in ON_THE_WAY), FAMILIES_IN_A_RUN)
    absent = [*chance.shuffled(families), *chance.shuffled(families)][:LAST]
    doors = (tuple(chance.choice(family(name)) for name in families if name != out) for out in absent)
    return (*doors, (ERNEST.game,))


def draw_tricks(seed: int, level: Level) -> tuple[str, ...]:
    return tuple(Chance(f"challenge:{seed}:tricks").sample(TRICKS, level.tricks))


def draw_offer(seed: int, route: Sequence[Sequence[str]], kept: Sequence[str]) -> tuple[str, ...]:
    """One favour for a table of the next room, one that works everywhere, and one of any kind.

    A favour for a game that is already bent is twice as likely, so that combinations come together.
    """
    room = len(kept)
    chance = Chance(f"challenge:{seed}:offer:{room}")
    ahead = {game for doors in route[room:] for game in doors}
    bent = {game for name in kept for game in FAVOURS[name].games}
    pool = [
        favour
        for favour in FAVOURS.values()
        if favour.id not in kept and room in favour.offered and (not favour.games or ahead.intersection(favour.games))
        for _ in range(_WEIGHTS[favour.rarity] * (2 if bent.intersection(favour.games) else 1))
    ]
    for_next_room = [favour for favour in pool if set(route[room]).intersection(favour.games)]
    offer: list[str] = []
    for wanted in (for_next_room or pool, [favour for favour in pool if not favour.games], pool):
        offer.append(chance.choice([favour.id for favour in wanted if favour.id not in offer]))
    return tuple(chance.shuffled(offer))
