"""The expected spots are found here from the shape of the cloth, not from the game's own table."""

from collections import Counter
from fractions import Fraction

import pytest

from game.core.contract.roulette.full_wheel import colour_of
from game.core.values.errors import Refusal
from game.games.french_roulette import GAME
from tests.support import command, in_terminal, seat_at

SPOTS, WHEEL = GAME.wheel.spots, GAME.wheel.order
ORDER = "0 32 15 19 4 21 2 25 17 34 6 27 13 36 11 30 8 23 10 5 24 16 33 1 20 14 31 9 22 18 29 7 28 12 35 3 26"
RED = {1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36}
PAYS = {1: 35, 2: 17, 3: 11, 4: 8, 6: 5, 12: 2, 18: 1}
NUMBERS = set(range(1, 37))


def _expected_spots():
    blocks = [
        {3 * (street + along) + column + across + 1 for along in range(long) for across in range(wide)}
        for long in (1, 2)
        for wide in (1, 2, 3)
        for street in range(13 - long)
        for column in range(4 - wide)
    ]
    blocks += [{0}, {0, 1}, {0, 2}, {0, 3}, {0, 1, 2}, {0, 2, 3}, {0, 1, 2, 3}]
    spots = {"/".join(map(str, sorted(block))): block for block in blocks}
    spots |= {f"dozen{k}": {n for n in NUMBERS if (n + 11) // 12 == k} for k in (1, 2, 3)}
    spots |= {f"column{k}": {n for n in NUMBERS if n % 3 == k % 3} for k in (1, 2, 3)}
    odd, low = {n for n in NUMBERS if n % 2}, set(range(1, 19))
    return spots | {
        "red": RED,
        "black": NUMBERS - RED,
        "odd": odd,
        "even": NUMBERS - odd,
        "low": low,
        "high": NUMBERS - low,
    }


EXPECTED = _expected_spots()


class Pocket(int):
    def below(self, limit):
        assert limit == 37
        return int(self)


def test_the_wheel_and_its_colours():
    assert " ".join(map(str, WHEEL)) == ORDER
    assert [colour_of(number) for number in WHEEL] == ["green", *["red", "black"] * 18]


def test_there_are_157_spots():
    assert {name: set(spot.numbers) for name, spot in SPOTS.items()} == EXPECTED
    assert Counter(map(len, EXPECTED.values())) == {1: 37, 2: 60, 3: 14, 4: 23, 6: 11, 12: 6, 18: 6}


@pytest.mark.parametrize("variant", ["french", "european"])
def test_every_spot_against_every_pocket(variant):
    for spot, numbers in EXPECTED.items():
        halved = variant == "french" and len(numbers) == 18
        paid = [GAME.deal(variant, {spot: 300}, Pocket(pocket), None).payout for pocket in range(37)]
        win = 300 * (PAYS[len(numbers)] + 1)
        assert paid == [win if pocket in numbers else 150 * (halved and pocket == 0) for pocket in range(37)], spot
        exact = Fraction(73, 74) if halved else Fraction(36, 37)
        assert Fraction(sum(paid), 37 * 300) == GAME.spot_return(variant, spot) == exact


@pytest.mark.parametrize(
    ("call", "chips"),
    [
        ("voisins", "0/2/3 0/2/3 25/26/28/29 25/26/28/29 4/7 12/15 18/21 19/22 32/35"),
        ("tiers", "5/8 10/11 13/16 23/24 27/30 33/36"),
        ("orphelins", "1 6/9 14/17 17/20 31/34"),
        ("jeu-zero", "0/3 12/15 32/35 26"),
        *((f"neighbours:{n}", " ".join((ORDER.split() * 3)[at + 35 : at + 40])) for at, n in enumerate(ORDER.split())),
    ],
)
def test_each_call_chip_by_chip(casino, call, chips):
    assert casino.read_bet(seat_at(casino, GAME.id), f"{call} 3") == {
        spot: 300 * count for spot, count in Counter(chips.split()).items()
    }


@pytest.mark.parametrize(
    ("typed", "bet"),
    [
        ("red 10, 17/20 5", {"red": 1000, "17/20": 500}),
        ("  RED   $10.00 ,20 / 17 5\r", {"red": 1000, "17/20": 500}),
        ("red 10,17 5;07 1,", {"red": 1000, "17": 500, "7": 100}),
        ("red 1,000", {"red": 100_000}),
        ("red 1,000,black 5", {"red": 100_000, "black": 500}),
        ("red 5, rouge 5", {"red": 1000}),
        ("Dozen 2 $ 10", {"dozen2": 1000}),
        ("$10 on 1-18", {"low": 1000}),
        ("black 10 dollars", {"black": 1000}),
        ("Jeu Zéro 1", {"0/3": 100, "12/15": 100, "26": 100, "32/35": 100}),
        ("neighbors: 0 1", dict.fromkeys(("3", "26", "0", "32", "15"), 100)),
    ],
)
def test_bets_as_people_type_them(casino, typed, bet):
    assert casino.read_bet(seat_at(casino, GAME.id), typed) == bet


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ("3/4 10", '"3/4" is not a spot'),
        ("17/17 10", '"17/17" is not a spot'),
        ("37 10", '"37" is not on the wheel'),
        ("neighbours:37 2", '"37" is not on the wheel'),
        ("-1 10", '"-1" is not a spot'),
        ("1 7 10", '"1 7" is not a spot'),
        ("green 10", '"green" is not a spot'),
        ("red -10", '"-10" is negative'),
        ("red 20, black -$5", "is negative"),
        ("red 0", "stakes nothing"),
        ("red 10.50", "whole dollars"),
        ("red 1.000", '"1.000" is not an amount'),
        ("red ten", '"ten" is not an amount'),
        ("red", "needs both a spot and an amount"),
        ("", "Name a spot"),
        ("red 4, odd 5", "$9 is under this table's minimum of $10"),
        ("red 501", "$501 is more than your balance of $500"),
        ("red 1001", "over this table's maximum of $1,000"),
        ("red " + "9" * 50, "too large"),
    ],
)
def test_a_bad_bet_is_named_and_costs_nothing(casino, typed, named):
    seat = seat_at(casino, GAME.id)
    with pytest.raises(Refusal) as refusal:
        casino.deal(seat, casino.read_bet(seat, typed))
    assert named in str(refusal.value)
    assert (casino.balance, casino._ledger.last_id()) == (50_000, 0)


@pytest.mark.parametrize("variant", ["french", "european"])
def test_the_outlook_is_exact(variant):
    bet = {"red": 1100, "0/2/3": 200, "17": 100, "dozen2": 700}
    nets = [GAME.deal(variant, bet, Pocket(pocket), None).payout - 2100 for pocket in range(37)]
    ahead = Fraction(sum(net > 0 for net in nets), 37)
    assert GAME.wheels[variant].outlook(bet) == (2100, ahead, max(nets), min(nets), Fraction(sum(nets), 37))


def test_la_partage_is_named_only_where_it_applies(casino, wheel):
    french, european = (in_terminal(casino, [variant, "1", "red 11"], GAME.id)[-1] for variant in GAME.variants)
    assert "Red, $11: la partage returns $5.50." in french
    assert "Red, $11: loses." in european
    assert casino.balance == 50_000 - 550 - 1100


def test_odds():
    french, european = (command("odds", GAME.id, "--variant", variant, "--json").json() for variant in GAME.variants)
    assert (french["return"], european["return"]) == (73 / 74, 36 / 37)
    assert {spot["spot"]: (set(spot["numbers"]), spot["pays"]) for spot in french["spots"]} == {
        name: (numbers, PAYS[len(numbers)]) for name, numbers in EXPECTED.items()
    }


def test_a_stake_of_nothing_is_refused_beside_a_good_one(casino):
    with pytest.raises(Refusal, match="above \\$0"):
        casino.deal(seat_at(casino, "french-roulette"), {"red": 1000, "17": 0})
