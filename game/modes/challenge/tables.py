"""A room's table: its game as the favours bend it, its limits, what is told of the next round, and what fired."""

import json
from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from typing import Any, NamedTuple

from game.core.contract.bets import is_fixed
from game.core.contract.catalog import Catalog
from game.core.contract.game import AnyGame, Bet, Limits
from game.core.contract.step import Seat
from game.core.contract.vetting import shown_by
from game.core.values.chance import Chance
from game.core.values.money import DOLLAR
from game.core.values.tables import TABLES
from game.modes.challenge.favour import Favour, Fired, Tell
from game.modes.challenge.favours import FAVOURS
from game.modes.challenge.rooms import LAST, LEVELS, ROOMS, Room, in_chips
from game.modes.challenge.run import Run
from game.modes.challenge.venues import ERNEST, VENUES, Venue

_STAKE_SHARES = (0.1, 0.2, 0.3, 0.5, 0.75, 1)
"""Of the maximum."""


class BentGame(NamedTuple):
    """A game with all that bends it in one room."""

    real: AnyGame
    """The game as the casino has it."""
    real_variant: str
    favours: tuple[Favour, ...]
    """Those for this game, in the order of FAVOURS."""
    trick_bends: tuple[str, ...] = ()

    @property
    def venue(self) -> Venue:
        return VENUES[self.real.id]

    @property
    def game(self) -> AnyGame:
        bends = (*self.venue.bends, *(bend for favour in self.favours for bend in favour.bends), *self.trick_bends)
        return _bent(self.real, self.real_variant, bends)

    @property
    def variant(self) -> str:
        return next(iter(self.game.variants))

    @property
    def tell(self) -> Tell | None:
        return next((favour.tell for favour in self.favours if favour.tell), None)

    @property
    def takes_one_amount(self) -> bool:
        return is_fixed(self.real.limits(TABLES[1]))

    def limits(self, room: Room) -> Limits:
        return Limits(room.minimum, room.maximum, self.real.limits(TABLES[1]).step)

    def stakes_offered(self, room: Room) -> Sequence[int]:
        """None where the stake is made up of chips."""
        if self.venue.stake_buttons:
            return self.limits(room).rungs(self.venue.stake_buttons)
        return stake_ladder(room) if self.takes_one_amount else ()

    def deal(self, run: Run, bet: Bet) -> Any:
        """The run's next round, as the room's house deals it."""
        chance = Chance(run.round_seed)
        return self.game.deal_at(self.limits(run.here), self.variant, dict(bet), chance, json.loads(run.carry))


@lru_cache(maxsize=256)
def _bent(game: AnyGame, variant: str, bends: tuple[str, ...]) -> AnyGame:
    return game.bent_by(variant, bends)


def table_of(catalog: Catalog, run: Run, game_id: str, room: int = LAST) -> BentGame:
    """With the favours that the run has, or had in an earlier room."""
    venue, kept = VENUES[game_id], run.kept[: room + 1]
    variant = (LEVELS[run.level - 1].mean_tables and venue.mean_variant) or venue.variant
    favours = tuple(favour for favour in FAVOURS.values() if favour.id in kept and game_id in favour.games)
    tricks = tuple(bend for trick in run.tricks for bend in trick.bends) if venue is ERNEST else ()
    return BentGame(catalog.get(game_id) or catalog.find(game_id), variant, favours, tricks)


def seat_in(table: BentGame, run: Run) -> Seat:
    """Its limits are the room's. Its table's number only chooses the felt."""
    limits = Limits(run.stake, run.stake) if table.takes_one_amount else table.limits(run.here)
    return Seat(table.game, table.variant, 1 + run.room * len(TABLES) // len(ROOMS), limits)


def stake_ladder(room: Room) -> tuple[int, ...]:
    return tuple(
        sorted({room.minimum, *(max(room.minimum, in_chips(room.maximum * share)) for share in _STAKE_SHARES)})
    )


def told(table: BentGame, run: Run) -> str:
    """Of the next round. It is dealt here from its own seed, so the word is true and the cards are unchanged."""
    tell = table.tell
    if tell is None or run.moment.round % tell.every:
        return ""
    return tell.read(shown_by(table.deal(run, {table.venue.bets[0]: run.here.minimum})))


def fired_at(table: BentGame, run: Run, bet: Bet, moves: Sequence[str], round: Any) -> Iterator[Fired]:
    """In a finished round. What a bent pay added is found by playing the same cards again without it."""
    if round.payout > round.staked:
        for favour in table.favours:
            if (favour.fires and favour.fires(shown_by(round))) or (favour.tell and told(table, run)):
                yield Fired(favour.id, 0)

    def payout_without(absent: Sequence[Favour]) -> int:
        plainer = table._replace(favours=tuple(favour for favour in table.favours if favour not in absent))
        dealt = plainer.deal(run, bet)
        return int(reduce(lambda so_far, move: so_far.after(move), moves, dealt).payout)

    paying = [favour for favour in table.favours if favour.kind == "pay"]
    for place, favour in enumerate(paying):
        if (added := payout_without(paying[place + 1 :]) - payout_without(paying[place:])) > 0:
            yield Fired(favour.id, added)


def spread(stake: int, spots: tuple[str, ...]) -> Bet:
    """In whole dollars, as evenly as they go."""
    each, extra = divmod(stake // DOLLAR, len(spots))
    return {spot: DOLLAR * (each + (place < extra)) for place, spot in enumerate(spots) if each or place < extra}
