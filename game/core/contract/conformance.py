"""One check of the whole contract, for any game."""

import copy
import json
from collections.abc import Iterator
from itertools import islice
from typing import Any

from game.core.contract.bets import check_bet
from game.core.contract.catalog import fault_text
from game.core.contract.game import AnyGame, Bet, Limits
from game.core.contract.opponents import played_on
from game.core.contract.vetting import (
    View,
    opening_stake,
    price_of,
    require,
    sentence,
    vet_advice,
    vet_game,
    vet_step,
    view_of,
)
from game.core.values.chance import Chance, seal
from game.core.values.errors import Refusal
from game.core.values.money import plain_amount
from game.core.values.tables import TABLES

TRIES_A_ROUND = 20
MOVES_WITH_AMOUNTS = 12
ADVISED_ROUNDS = 5
"""A coach can be slow, so it is tried only on the first few rounds of each variant that have a decision."""


def check_game(game: AnyGame, rounds: int = 200) -> None:
    """Play `rounds` seeded rounds of each variant. Raises AssertionError at the first breach of the contract."""
    where = "before play"
    try:
        vet_game(game)
        for variant in game.variants:
            carry, advised = "null", 0
            for number in _playable(game, variant, rounds):
                where = f"variant {variant}, round {number}"
                views = _check_round(game, variant, number, carry, advised=advised < ADVISED_ROUNDS)
                carry, advised = views[-1].carry, advised + (len(views) > 1)
    except Exception as fault:
        raise AssertionError(f"{getattr(game, 'id', game)}, {where}: {fault_text(fault)}") from fault


def playthrough(game: AnyGame, rounds: int = 20) -> str:
    """A record of seeded play. Keep it in your tests: if it changes, so would saved rounds, so raise `version`."""
    lines = [f"{game.id} version {game.version}"]
    for variant in game.variants:
        carry = "null"
        for number in _playable(game, variant, rounds):
            lines.append(f"{variant} {number}: bet {json.dumps(_bet(game, number))}")
            for move, _, view in _steps(game, variant, number, carry, at_random=True):
                lines.append(f"  {move or 'deal'} -> {view.outcome} (staked {view.staked}, payout {view.payout})")
                carry = view.carry
    return "\n".join(lines) + "\n"


def _table(game: AnyGame, number: int) -> tuple[Limits, Chance]:
    """With the chance that goes on to choose the bet."""
    chance = Chance(f"bet:{number}")
    return game.limits(chance.choice(list(TABLES.values()))), chance


def _bet(game: AnyGame, number: int) -> Bet:
    limits, chance = _table(game, number)
    bet = {chance.choice(game.spots): limits.minimum}
    for _ in range(min(chance.below(4), (limits.maximum - limits.minimum) // limits.step)):
        spot = chance.choice(game.spots)
        bet[spot] = bet.get(spot, 0) + limits.step
    check_bet(game, limits, bet)
    return bet


def _playable(game: AnyGame, variant: str, rounds: int) -> list[int]:
    """The numbers of the first seeded bets that `deal` does not turn down."""
    tried = (number for number in range(TRIES_A_ROUND * rounds) if not _turns_down(game, variant, number))
    numbers = list(islice(tried, rounds))
    require(numbers, "deal() refuses every bet")
    return numbers


def _turns_down(game: AnyGame, variant: str, number: int) -> bool:
    try:
        game.deal_at(_table(game, number)[0], variant, _bet(game, number), Chance(f"deal:{number}"), None)
    except Refusal:
        return True
    return False


def _steps(
    game: AnyGame, variant: str, number: int, carry: str, *, at_random: bool = False
) -> Iterator[tuple[str | None, Any, View]]:
    """Each step of one round with seeded moves: the move that led to it, the round and its view.

    With `at_random` the opponents' moves are seeded too, as their way of playing is no part of a saved round.
    """
    bet, chance, player = _bet(game, number), Chance(f"deal:{number}"), Chance(f"moves:{number}")
    round = game.deal_at(_table(game, number)[0], variant, bet, chance, json.loads(carry))
    seal(chance)
    require(bet == _bet(game, number), "deal() changed the bet in place")
    move, made, staked, earlier = None, 0, opening_stake(game, round, bet), None
    while True:
        while at_random and game.opponents_move(round) is not None:
            round = round.after(player.choice(round.moves))
        round, _ = played_on(game, round)
        before = copy.deepcopy(round)
        comparable = before == round
        view = earlier = vet_step(game, bet, earlier, view_of(game, round, staked, made))
        unchanged = view == view_of(game, before, staked, made) == view_of(game, round, staked, made)
        require(unchanged and (not comparable or before == round), "after() changed the round in place")
        yield move, round, view
        if not view.prices:
            return
        move = _some_move(view, player, made)
        round, made, staked = round.after(move), made + 1, staked + (price_of(game, round, view, move) or 0)


def _some_move(view: View, player: Chance, made: int) -> str:
    """Amounts are tried only early on, or a round that ends when its chips are gone might never end."""
    if not view.offers or made >= MOVES_WITH_AMOUNTS or player.below(3):
        return player.choice(list(view.prices))
    name = player.choice(list(view.offers))
    least, most, step = view.offers[name]
    cents = player.choice([least, most, min(most, least + step * player.below(10))])
    return f"{name} {plain_amount(cents)}"


def _check_round(game: AnyGame, variant: str, number: int, carry: str, *, advised: bool) -> list[View]:
    steps = list(_steps(game, variant, number, carry))
    replayed = [view for _, _, view in _steps(game, variant, number, carry)]
    require(replayed == [view for _, _, view in steps], "the same seed, bet and moves gave a different round")
    ever_legal = {"no such move", *(move for view in replayed for move in view.prices)}
    for _, round, view in steps:
        for move in sorted(ever_legal - set(view.prices)):
            require(_refuses(round, move), f"after({move!r}) must raise Refusal when the move is not in moves")
        if view.prices:
            _check_words(game, round, list(view.prices), advised=advised)
    return replayed


def _refuses(round: Any, move: str) -> bool:
    try:
        round.after(move)
    except Refusal:
        return True
    except (LookupError, ValueError):
        pass
    return False


def _check_words(game: AnyGame, round: Any, moves: list[str], *, advised: bool) -> None:
    sentence(game.move_question(round), "move_question()")
    sentence(game.why_not(round, "no such move"), "why_not()")
    for move in moves:
        require(game.read_move(round, move) == move, f"read_move() does not read {move!r} as itself")
        sentence(game.move_name(round, move), "move_name()")
    if advised:
        vet_advice(game.advise(round), moves)
        chosen = game.choose(round, moves)
        legal = chosen in moves or ("offers" in game.round_extras and not _refuses(round, chosen))
        require(legal, "choose() must return one of the moves that it is given")
