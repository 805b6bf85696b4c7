"""How a bet at a bent table can end, and how likely each end is: counted where that can be done, else simulated."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from game.core.contract.game import AnyGame, Bet
from game.core.contract.vetting import shown_by
from game.core.values.chance import Chance
from game.core.values.money import DOLLAR
from game.modes.challenge.favour import Tell
from game.modes.challenge.tables import BentGame

SAMPLE = 4_000
_MIXED_SAMPLE = 1_500
"""For a bet on several spots. Only the story asks for those, and it may ask for dozens."""
_UNIT = 10 * DOLLAR
_Ends: TypeAlias = Mapping[tuple[str, float], float]
"""What was told and the net result per unit staked, to their weight."""


class Odds(NamedTuple):
    ends: tuple[tuple[float, float], ...]
    """Each net result per unit of the bet, with its chance."""
    exact: bool
    """If not, the ends are simulated. With nothing told, their mean is still the exact one."""

    def edge(self, times: float = 1, refund: float = 0) -> float:
        """The gambler's."""
        return sum(chance * net * (times if net > 0 else 1 - refund) for net, chance in self.ends)

    @property
    def to_win(self) -> float:
        return sum(chance for net, chance in self.ends if net > 0)


class Option(NamedTuple):
    spots: tuple[str, ...]
    """Backed with equal chips."""
    odds: Odds


class Prospect(NamedTuple):
    """One thing that may be told before a round, or nothing."""

    share: float
    """Of all rounds."""
    options: tuple[Option, ...]


@lru_cache(maxsize=512)
def prospects(table: BentGame) -> Mapping[str, Prospect]:
    """By what is told. With a tell in every round, the empty word has a share of 0."""
    backed = [favour.backs for favour in table.favours if favour.backs]
    all_backed = tuple(dict.fromkeys(spot for spots in backed for spot in spots))
    bets = dict.fromkeys([*((spot,) for spot in table.venue.bets), *backed, *([all_backed] if backed else [])])
    shares: dict[str, float] = {}
    options = defaultdict[str, dict[Odds, Option]](dict)
    for spots in bets:
        for word, (share, odds) in odds_of(table, dict.fromkeys(spots, _UNIT)).items():
            shares[word] = share
            options[word].setdefault(odds, Option(spots, odds))
    return {word: Prospect(share, tuple(options[word].values())) for word, share in shares.items()}


def odds_on(table: BentGame, spots: tuple[str, ...]) -> Odds:
    """With equal chips, and nothing told."""
    return odds_of(table, dict.fromkeys(spots, _UNIT))[""][1]


def odds_of(table: BentGame, bet: Bet) -> dict[str, tuple[float, Odds]]:
    """By what is told: its share of the rounds, and the odds then."""
    game, tell, total = table.game, table.tell, sum(bet.values())
    if game.pockets:
        ends = untold = _by_pocket(table, bet)
        exact = told_exact = True
    else:
        shares = tuple((spot, cents / total) for spot, cents in bet.items())
        counted = game.payout_chances(table.variant, shares[0][0]) if len(bet) == 1 else None
        exact, told_exact = counted is not None, False
        ends = _simulated(game, shares, tell) if tell or not exact else {}
        untold = {("", payout - 1): chance for payout, chance in counted.items()} if counted else ends
    found = {"": (1 - 1 / tell.every if tell else 1, _odds(untold, exact))}
    for word in sorted({word for word, _ in ends}) if tell else ():
        own = {end: weight for end, weight in ends.items() if end[0] == word}
        found[word] = sum(own.values()) / sum(ends.values()) / (tell.every if tell else 1), _odds(own, told_exact)
    return found


def _odds(ends: _Ends, exact: bool) -> Odds:
    chances, total = defaultdict[float, float](float), sum(ends.values())
    for (_, net), weight in ends.items():
        chances[net] += weight
    return Odds(tuple(sorted((net, weight / total) for net, weight in chances.items())), exact)


class _Placed(Chance):
    """Puts a wheel's ball into one pocket."""

    def __init__(self, place: int) -> None:
        self._place = place

    def below(self, limit: int) -> int:
        return self._place


def _by_pocket(table: BentGame, bet: Bet) -> _Ends:
    game, variant, tell = table.game, table.variant, table.tell
    spins = (game.deal(variant, bet, _Placed(place), None) for place in range(len(game.pockets)))
    return Counter((tell.read(shown_by(spin)) if tell else "", spin.payout / spin.staked - 1) for spin in spins)


@lru_cache(maxsize=256)
def _simulated(game: AnyGame, shares: tuple[tuple[str, float], ...], tell: Tell | None) -> _Ends:
    """Wins and losses are then reweighted, so that the mean is the game's own exact figure."""
    (variant,) = game.variants
    total = max(10 * _UNIT, _UNIT / min(share for _, share in shares))  # so that no share is under its spot's minimum
    bet = {spot: round(share * total) for spot, share in shares}
    ends = Counter(_rounds(game, variant, bet, tell))
    edge = sum(share * float(game.spot_return(variant, spot) or 0) for spot, share in shares) - 1
    excess = sum(times * (net - edge) for (_, net), times in ends.items())
    lean = -excess / sum(times * (net - edge) * _sign(net) for (_, net), times in ends.items())
    return {end: times * (1 + lean * _sign(end[1])) for end, times in ends.items()}


def _sign(net: float) -> int:
    return (net > 0) - (net < 0)


def _rounds(game: AnyGame, variant: str, bet: Bet, tell: Tell | None) -> Iterator[tuple[str, float]]:
    chance, carry, total = Chance("challenge:odds"), None, sum(bet.values())
    for _ in range(SAMPLE if len(bet) == 1 else _MIXED_SAMPLE):
        round = game.deal(variant, bet, chance, carry)
        word = tell.read(round.shown) if tell else ""
        while round.moves:
            round = round.after(game.choose(round, round.moves))
        carry = game.carry(round)
        yield word, (round.payout - round.staked) / total
