"""The positions that the gambler got wrong at the tables, dealt again from the save."""

import heapq
from collections.abc import Iterable
from typing import Any, NamedTuple

from game.core.contract.game import AnyGame
from game.core.contract.step import Decision
from game.core.house.casino import Casino, plays_as_saved, positions, seat_of
from game.core.save.history import Scope
from game.core.save.records import Record


class Missed(NamedTuple):
    round_id: int
    place: int
    """How many moves of the round came before it."""
    variant: str
    round: Any
    """As it stood before the move."""
    moves: tuple[str, ...]
    """Those that the gambler could pay for."""
    decision: Decision


def positions_missed(casino: Casino, game: AnyGame, most: int) -> list[Missed]:
    """From any visit."""
    records = casino.history.costliest(Scope(game=game.id), most)
    with casino.blaming(game):
        return missed_among(game, records, most)


def costliest_by_game(records: Iterable[Record], most: int) -> dict[str, list[Record]]:
    """For a history that is read as a stream, and so has no index."""
    kept: dict[str, list[Record]] = {}
    for record in records:
        if record.mistake > 0:
            contenders = [record, *kept.get(record.game, ())]
            kept[record.game] = heapq.nlargest(most, contenders, key=lambda each: each.mistake)
    return kept


def missed_among(game: AnyGame, records: Iterable[Record], most: int) -> list[Missed]:
    """The costliest first. A round that would no longer play as it did is left out."""
    found = [missed for record in records if plays_as_saved(game, record) for missed in _missed_in(game, record)]
    return sorted(found, key=lambda missed: -missed.decision.mistake)[:most]


def _missed_in(game: AnyGame, record: Record) -> list[Missed]:
    rounds = positions(seat_of(game, record), record)
    purse, decisions, found = record.balance - record.net, list(record.decisions), []
    for place, move in enumerate(record.moves):
        round = next(rounds)
        if move not in round.moves:
            return []
        moves = tuple(each for each in round.moves if round.after(each).staked <= purse)
        # A move that left no choice was not judged.
        if decisions and len(moves) > 1 and decisions[0].move == move and (decision := decisions.pop(0)).mistake:
            found.append(Missed(record.id, place, record.variant, round, moves, decision))
    end = next(rounds)
    return found if not end.moves and end.payout - end.staked == record.net else []
