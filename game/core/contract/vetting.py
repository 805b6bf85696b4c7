"""Checks that what a game hands over makes sense, before any of it reaches the money, the save or the screen."""

import json
import math
import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from game.core.contract.game import ROUND_EXTRAS, Advice, AnyGame, Bet, Game, Limits, Round, has_bare_table
from game.core.contract.switches import Variant, are_switches, spell
from game.core.contract.teaching import Ruling
from game.core.values.shown import Shown, is_shown, plain
from game.core.values.tables import TABLES

MOST_CENTS = 10**13
MOST_MOVES = 1000
"""In one round. A round that goes on longer is taken never to end, unless the gambler can keep it going with chips."""
MOST_CHOICES = 64
MOST_SPOTS = 500
MOST_VARIANTS = 8
MOST_SWITCHES = 8
MOST_OPTIONS = 5
WHEEL_SIZES = range(6, 61)
LONGEST_NAME = 40
LONGEST_SENTENCE = 2000
LONGEST_SHOWN = 100_000
"""Characters, as JSON."""
SHOWN_A_MOVE = 20
"""What each move adds to that."""

_ID = re.compile(r"[a-z0-9][a-z0-9-]{0,39}")


class Breach(Exception):
    """A game broke the contract."""


def require(holds: object, complaint: str) -> None:
    if not holds:
        raise Breach(complaint)


def sentence(text: object, what: str) -> str:
    require(isinstance(text, str), f"{what} is not text")
    kept = str(text)[:LONGEST_SENTENCE]
    return kept if kept.isprintable() else "".join(letter if letter.isprintable() else " " for letter in kept)


def sentences(lines: object, what: str) -> tuple[str, ...]:
    if isinstance(lines, str) or not isinstance(lines, Sequence):
        raise Breach(f"{what} is not a list of sentences")
    return tuple(sentence(line, what) for line in lines[: MOST_SPOTS + MOST_CHOICES])


def _names(names: Any, what: str, most: int, *, may_repeat: bool = False) -> None:
    require(isinstance(names, list | tuple) and len(names) <= most, f"{what} must be a tuple of at most {most} names")
    for name in names:
        fit = isinstance(name, str) and name.strip() and name.isprintable() and len(name) <= LONGEST_NAME
        require(fit, f"{what} must be text of 1 to {LONGEST_NAME} characters, not {name!r}")
    require(may_repeat or len(set(names)) == len(names), f"{what} must not repeat")


def _cents(amount: object, what: str) -> None:
    require(type(amount) is int and 0 <= amount <= MOST_CENTS, f"{what} must be whole cents, 0 or more, not {amount!r}")


def _vet_wheel(colours: Any, pockets: Sequence[str]) -> None:
    require(isinstance(colours, Mapping), "colours_clockwise must map each pocket to its colour")
    if colours:
        require(set(colours) == set(pockets), "colours_clockwise must have each of the pockets, and no others")
        require(len(colours) in WHEEL_SIZES, f"a wheel has {WHEEL_SIZES[0]} to {WHEEL_SIZES[-1]} pockets")
        require(all(len(pocket) <= 2 for pocket in colours), "a pocket on a wheel has one or two characters")
        fit = all(colour in ("red", "black", "green") for colour in colours.values())
        require(fit, "a pocket is red, black or green")


def _vet_returns(game: AnyGame, variant: str) -> None:
    for spot in game.spots:
        share = game.spot_return(variant, spot)
        require(share is None or 0 <= float(share) < 1000, "spot_return() must be None or a number near 1")


def vet_variant(game: AnyGame, variant: object) -> Variant:
    if not isinstance(variant, Variant):
        raise Breach("read_variant() must return a Variant")
    require(isinstance(variant.id, str) and _ID.fullmatch(variant.id), f"the id {variant.id!r} must be like my-game-2")
    fit = len(variant.parts) == len(game.switches)
    fit = fit and all(part in switch.options for switch, part in zip(game.switches, variant.parts, strict=True))
    require(fit and isinstance(variant.rules, str), "a Variant has an option for each switch, and its rules as text")
    _vet_returns(game, variant.id)
    return variant._replace(summary=sentence(variant.summary, "summary"))


def _vet_switches(game: AnyGame) -> None:
    _names([switch.title for switch in game.switches], "the switches' titles", MOST_SWITCHES)
    for switch in game.switches:
        _names(list(switch.options.values()), "a switch's labels", MOST_OPTIONS)
        sentence(switch.meaning, "a switch's meaning")
    parts = [part for switch in game.switches for part in switch.options if part]
    fit = all(re.fullmatch("[a-z0-9]+", part) for part in parts) and len(set(parts)) == len(parts)
    require(fit, "the parts of an id are lower-case letters and digits, and must not repeat")
    for preset in game.variants:
        variant = vet_variant(game, game.read_variant(preset))
        same = variant.id == preset == game.read_variant(spell(variant.parts)).id
        require(same, f"read_variant() must read {preset} as itself, also from its parts")


def vet_game(game: Any) -> AnyGame:
    if not isinstance(game, Game):
        raise Breach("GAME must be an instance of a subclass of game.api.Game")
    require(isinstance(game.variants, Mapping) and game.variants, "variants must map at least one id to its title")
    for name in (game.id, *game.variants):
        require(isinstance(name, str) and _ID.fullmatch(name), f"the id {name!r} must be like my-game-2")
    _names([game.title], "the title", 1)
    _names(list(game.variants.values()), "the variants' titles", MOST_VARIANTS)
    _names(game.spots, "spots", MOST_SPOTS)
    _names(game.pockets, "pockets", MOST_SPOTS, may_repeat=True)
    _vet_wheel(game.colours_clockwise, game.pockets)
    require(game.spots, "a game needs a spot")
    require(set(game.round_extras) <= set(ROUND_EXTRAS), f"round_extras may hold only {', '.join(ROUND_EXTRAS)}")
    require(type(game.version) is int and 0 <= game.version < 2**31, "version must be a small whole number")
    require(type(game.order) is int, "order must be a whole number")
    require(isinstance(game.rules, str) and isinstance(game.strategy, str), "rules and strategy must be text")
    for hook in (game.scene, game.full_table, game.picture, game.furniture_picture, game.shown_picture, game.replay):
        require(
            hook is None or (isinstance(hook, str) and ":" in hook),
            "scene, full_table, replay and the pictures look like module:name",
        )
    for amount in TABLES.values():
        limits = game.limits(amount)
        require(isinstance(limits, Limits), "limits() must return Limits")
        for cents in limits:
            _cents(cents, "a limit")
        fit = 0 < limits.step <= limits.minimum <= limits.maximum and limits.minimum % limits.step == 0
        require(fit, "limits must rise from a minimum above 0, which must be a multiple of the step")
    if are_switches(game.switches):
        _vet_switches(game)
    for variant in game.variants:
        _vet_returns(game, variant)
    return game


class View(NamedTuple):
    """All that the house needs of a round, as plain checked values."""

    prices: Mapping[str, int]
    """The legal moves, each with its price."""
    staked: int
    payout: int
    """Handed back so far."""
    outcome: str
    shown: Shown
    story: tuple[str, ...]
    carry: str
    """JSON."""
    on_table: int
    """Still at stake."""
    offers: Mapping[str, Limits]
    """The moves that take an amount."""
    uncalled: int
    """The part of both `staked` and `payout` that was never at stake."""


def shown_by(round: Round, moves_made: int = 0) -> Shown:
    """A `shown` of another shape is a name of the game's own, from before the contract had one."""
    shown = getattr(round, "shown", None)
    if not is_shown(shown):
        return {}
    require(len(json.dumps(kept := plain(shown))) <= LONGEST_SHOWN + SHOWN_A_MOVE * moves_made, "shown is too long")
    return kept


def opening_stake(game: AnyGame, round: Round, bet: Bet) -> int:
    """What a round that has just been dealt should have staked."""
    return round.staked if game.buys_in else sum(bet.values())


def _offers(game: AnyGame, round: Any) -> Mapping[str, Limits]:
    if "offers" not in game.round_extras or not round.moves:
        return {}
    offers = dict(round.offers)
    _names(list(offers), "offers", MOST_SPOTS)
    for name, limits in offers.items():
        require(isinstance(limits, Limits), "offers must map names to Limits")
        for cents in limits:
            _cents(cents, f"a limit of {name}")
        require(limits.step > 0 and limits.minimum <= limits.maximum, f"the limits of {name} allow no amount")
    return offers


def _back_and_at_stake(game: AnyGame, round: Any) -> tuple[int, int]:
    if not round.moves:
        return round.payout, 0
    if "paid" not in game.round_extras:
        return 0, round.staked
    _cents(round.paid, "paid")
    _cents(round.on_table, "on_table")
    require(round.on_table <= round.staked, "more is on_table than was staked")
    return round.paid, round.on_table


def _uncalled(game: AnyGame, round: Any) -> int:
    if "uncalled" not in game.round_extras or round.moves:
        return 0
    _cents(round.uncalled, "uncalled")
    require(round.uncalled <= min(round.staked, round.payout), "more is uncalled than was staked and paid")
    return int(round.uncalled)


def vet_step(game: AnyGame, bet: Bet, before: View | None, after: View) -> View:
    """What must hold from one step of a round to the next."""
    require(not before or before.payout <= after.payout, "what was paid has been taken back")
    require(not game.buys_in or after.staked <= sum(bet.values()), "more is staked than was brought to the table")
    return after


def price_of(game: AnyGame, round: Round, view: View, move: str) -> int | None:
    """None for a move that is not among the round's. A round with offers judges it instead, and may raise Refusal."""
    if move in view.prices or "offers" not in game.round_extras:
        return view.prices.get(move)
    price = round.after(move).staked - view.staked
    _cents(price, f"the price of {move}")
    return price


def view_of(game: AnyGame, round: Round, staked: int, moves_made: int) -> View:
    """Read a round that should have `staked` on the table after `moves_made` moves."""
    moves = round.moves
    _names(moves, "moves", MOST_CHOICES)
    _cents(round.staked, "staked")
    _cents(round.payout, "payout")
    require(round.staked == staked, f"staked is {round.staked}, where the gambler put up {staked}")
    endless = moves and moves_made >= MOST_MOVES and not has_bare_table(game)
    require(not endless, f"the round has not ended after {MOST_MOVES:,} moves")
    outcome = sentence(round.outcome, "outcome")
    prices = {move: round.after(move).staked - staked for move in moves}
    require(sentence(round.outcome, "outcome") == outcome, "after() changed the round in place")
    for move, price in prices.items():
        _cents(price, f"the price of {move}")
    require(not moves or 0 in prices.values(), "one move must be free, for a gambler who is all in")
    carry = json.dumps(None if moves else game.carry(round), allow_nan=False)
    story = sentences(game.describe(round), "describe()")
    back, on_table = _back_and_at_stake(game, round)
    shown, offers = shown_by(round, moves_made), _offers(game, round)
    return View(prices, staked, back, outcome, shown, story, carry, on_table, offers, _uncalled(game, round))


def vet_advice(advice: object, moves: Sequence[str]) -> Advice | None:
    if advice is None:
        return None
    if not isinstance(advice, Advice) or set(advice.values) != set(moves):
        raise Breach("advise() must give an Advice with a value for each legal move")
    values = {move: float(advice.values[move]) for move in moves}
    require(all(abs(value) <= MOST_CENTS for value in values.values()), "advice must be finite")
    return Advice(values, frozenset(advice.approximate))


def vet_ruling(ruling: object, moves: Sequence[str]) -> Ruling | None:
    if ruling is None:
        return None
    if not isinstance(ruling, Ruling) or not ruling.moves or not set(ruling.moves) <= set(moves):
        raise Breach("ruling() must give a Ruling with at least one of the moves that it was given, and no other")
    return Ruling(tuple(ruling.moves), sentence(ruling.rule, "a rule"), sentence(ruling.source, "a rule's source"))


def expected_net(game: AnyGame, variant: str, bet: Bet, round: Any = None) -> float | None:
    """In cents, under best play; None if the game does not know its odds."""
    if round is not None and "expected" in game.round_extras:
        expected = round.expected
        require(expected is None or abs(expected) <= MOST_CENTS, "expected must be None or a finite number of cents")
        return None if expected is None else float(expected)
    gains = []
    for spot, cents in bet.items():
        share = game.spot_return(variant, spot)
        if share is None:
            return None
        gains.append(cents * (float(share) - 1))
    return math.fsum(gains)
