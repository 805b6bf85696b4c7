"""A full wheel as a value: its pockets, spots and call bets, and what they pay."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from game.core.contract.game import Bet
from game.core.contract.wheel import DOUBLE_ZERO, ZEROS, Spin, Spot, pocket_name, pocket_number
from game.core.values.money import dollars

NUMBERS = range(1, 37)
RED = frozenset((1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36))
EVEN_CHANCE = "Even chance"
NEIGHBOURS = "neighbours:"
_ON_THE_FELT = {
    "dozen1": "1st 12", "dozen2": "2nd 12", "dozen3": "3rd 12", "low": "1 to 18", "high": "19 to 36",
    "column1": "2:1", "column2": "2:1", "column3": "2:1",
}  # fmt: skip


def colour_of(number: int) -> str:
    return "green" if number in ZEROS else "red" if number in RED else "black"


def in_order(numbers: Iterable[int]) -> tuple[int, ...]:
    """As the layout has them: 0, 00, 1, 2 and so on."""
    return tuple(sorted(numbers, key=lambda number: 0.5 if number == DOUBLE_ZERO else number))


def felt_name(name: str) -> str:
    """What the layout has printed on a number or an outside bet."""
    return _ON_THE_FELT.get(name, name.capitalize())


class Outlook(NamedTuple):
    """Net results in cents, exact for the chips as they lie."""

    staked: int
    ahead: Fraction
    best: int
    worst: int
    expected: Fraction


@dataclass(frozen=True)
class FullWheel:
    """The numbers 1 to 36, with one zero or two. `dataclasses.replace` gives the same wheel under other rules."""

    clockwise: str
    """The pockets, with spaces between: "0 28 9 ...". Each is equally likely, and a number may have several."""
    zero_spots: str
    """The spots of several numbers that take in a zero, with spaces between: "0/1 0/1/2 ..."."""
    calls: Mapping[str, str] = field(default_factory=dict)
    """Each call bet, to the spot of each of its chips. A wheel with calls also takes a number and its neighbours."""
    call_names: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """A call's title, and then anything else that it may be typed as."""
    partage: bool = False
    """Whether half of a stake on an even chance comes back on a zero."""
    straight_pays: Mapping[str, int] = field(default_factory=dict)
    """Numbers that pay other than 35 to 1."""
    zero_pays: int = 0
    """If not 0: on a zero, every chip that would lose wins so much to 1."""
    bent_lines: Sequence[str] = ()
    """How it has been bent, in words short enough for the felt."""

    @cached_property
    def order(self) -> tuple[int, ...]:
        """The number of each pocket, clockwise."""
        return tuple(map(pocket_number, self.clockwise.split()))

    @cached_property
    def numbers(self) -> tuple[int, ...]:
        """The same, from the zeros up."""
        return in_order(self.order)

    @cached_property
    def zeros(self) -> tuple[int, ...]:
        return tuple(zero for zero in ZEROS if zero in self.order)

    @cached_property
    def spots(self) -> Mapping[str, Spot]:
        inside = (("/".join(map(pocket_name, in_order(covered))), kind, covered) for kind, covered in self._inside())
        named = ((name, kind, in_order(covered)) for name, kind, covered in (*inside, *_outside()))
        return {
            name: Spot(kind, covered, self.straight_pays.get(name, len(NUMBERS) // len(covered) - 1))
            for name, kind, covered in named
        }

    def _inside(self) -> Iterator[tuple[str, Iterable[int]]]:
        written = [[pocket_number(pocket) for pocket in name.split("/")] for name in self.zero_spots.split()]

        def with_a_zero(kind: str, size: int) -> Iterator[tuple[str, Iterable[int]]]:
            return ((kind, covered) for covered in written if len(covered) == size)

        streets = NUMBERS[::3]
        yield from (("Straight", [number]) for number in (*self.zeros, *NUMBERS))
        yield from with_a_zero("Split", 2)
        yield from (("Split", [number, number + 1]) for number in range(1, 36) if number % 3)
        yield from (("Split", [number, number + 3]) for number in range(1, 34))
        yield from (("Street", range(first, first + 3)) for first in streets)
        yield from with_a_zero("Trio", 3)
        yield from (("Corner", [low, low + 1, low + 3, low + 4]) for low in range(1, 33) if low % 3)
        yield from with_a_zero("First four", 4)
        yield from with_a_zero("Top line", 5)
        yield from (("Six line", range(first, first + 6)) for first in streets[:-1])

    @cached_property
    def call_bets(self) -> Mapping[str, Mapping[str, int]]:
        """The calls and the neighbours, each with its chips on each spot."""
        bets = {name: chips.split() for name, chips in self.calls.items()}
        pockets = list(dict.fromkeys(self.clockwise.split()))
        for place, pocket in enumerate(pockets if self.calls else ()):
            bets[NEIGHBOURS + pocket] = [pockets[(place + step) % len(pockets)] for step in range(-2, 3)]
        return {name: dict(Counter(chips)) for name, chips in bets.items()}

    def chips_of(self, name: str) -> Mapping[str, int]:
        """Where one unit on a spot or a call puts its chips."""
        return self.call_bets.get(name) or {name: 1}

    def covered_by(self, name: str) -> frozenset[int]:
        return frozenset(number for spot in self.chips_of(name) for number in self.spots[spot].numbers)

    def title_of(self, name: str) -> str:
        if name in self.calls:
            return self.call_names.get(name, [name.capitalize()])[0]
        if name in self.call_bets:
            return f"{name.removeprefix(NEIGHBOURS)} and neighbours"
        kind = self.spots[name].kind
        if kind in ("Dozen", "Column"):
            return f"{kind} {name[-1]}"
        return name.capitalize() if kind == EVEN_CHANCE else f"{kind} {name}"

    def is_halved(self, spot: str, number: int) -> bool:
        return self.partage and not self.zero_pays and number in ZEROS and self.spots[spot].kind == EVEN_CHANCE

    def spot_payout(self, spot: str, stake: int, number: int) -> int:
        """Stake included. Stakes are whole dollars, so half of one is whole cents."""
        place = self.spots[spot]
        if number in place.numbers:
            return stake * (place.pays + 1)
        if self.zero_pays and number in ZEROS:
            return stake * (self.zero_pays + 1)
        return stake // 2 if self.is_halved(spot, number) else 0

    def payout(self, bet: Bet, number: int) -> int:
        paid = 0
        for spot, stake in bet.items():  # quicker than sum(), and `simulate` spends its time here
            paid += self.spot_payout(spot, stake, number)
        return paid

    def _paid_by_pocket(self, bet: Bet) -> list[int]:
        paid = dict.fromkeys((*ZEROS, *NUMBERS), 0)
        for spot, stake in bet.items():
            for number in {*self.zeros, *self.spots[spot].numbers}:  # no other can bring anything back
                paid[number] += self.spot_payout(spot, stake, number)
        return [paid[number] for number in self.order]

    @cached_property
    def returns(self) -> Mapping[str, Fraction]:
        """Each spot's exact return."""
        stake = 2  # the least that la partage can halve
        paid = {spot: sum(self._paid_by_pocket({spot: stake})) for spot in self.spots}
        return {spot: Fraction(cents, stake * len(self.order)) for spot, cents in paid.items()}

    def outlook(self, bet: Bet, with_favours: Callable[[int], int] = int) -> Outlook:
        staked = sum(bet.values())
        nets = [with_favours(paid - staked) for paid in self._paid_by_pocket(bet)]
        ahead = Fraction(sum(net > 0 for net in nets), len(nets))
        return Outlook(staked, ahead, max(nets), min(nets), Fraction(sum(nets), len(nets)))

    def bet_and_fate(self, spin: Spin, spot: str) -> tuple[str, str]:
        """Such as "Red, $10" and "wins $10"."""
        stake = spin.bet[spot]
        paid = self.spot_payout(spot, stake, spin.number)
        if self.is_halved(spot, spin.number):
            fate = f"returns {dollars(paid)}"
        else:
            fate = f"wins {dollars(paid - stake)}" if paid else "loses"
        return f"{self.title_of(spot)}, {dollars(stake)}", fate

    def bet_line(self, spin: Spin, spot: str) -> str:
        bet, fate = self.bet_and_fate(spin, spot)
        return f"{bet}: la partage {fate}." if self.is_halved(spot, spin.number) else f"{bet}: {fate}."


def _outside() -> Iterator[tuple[str, str, Iterable[int]]]:
    yield from ((f"dozen{third + 1}", "Dozen", NUMBERS[12 * third : 12 * third + 12]) for third in range(3))
    yield from ((f"column{third + 1}", "Column", NUMBERS[third::3]) for third in range(3))
    halves: dict[str, Iterable[int]] = {
        "low": NUMBERS[:18], "high": NUMBERS[18:], "odd": NUMBERS[::2], "even": NUMBERS[1::2],
        "black": set(NUMBERS) - RED, "red": RED,
    }  # fmt: skip
    yield from ((name, EVEN_CHANCE, covered) for name, covered in halves.items())
