from collections import Counter
from itertools import product

import pytest

from game.core.values.chance import Chance
from game.core.values.errors import Refusal
from game.games.simplified_roulette import GAME
from tests.support import command, seat_at
from tools.staging.casinos import casino_with


@pytest.mark.parametrize(("table", "bet"), [(1, 1000), (2, 5000), (3, 10000)])
def test_all_121_pairs_of_pick_and_pocket(wheel, table, bet):
    casino = casino_with(10**7)
    for pick, pocket in product(range(11), repeat=2):
        wheel.next, before = [pocket], casino.balance
        play = casino.deal(seat_at(casino, GAME.id, table), {str(pick): bet})
        assert (play.view.outcome, casino.balance - before) == (str(pocket), bet if pick == pocket else -bet)


@pytest.mark.parametrize(("table", "bet"), [(1, 1000), (2, 5000), (3, 10000)])
def test_admission_on_both_sides_of_the_threshold(casino, table, bet):
    casino._ledger._noted_balance = bet
    assert seat_at(casino, GAME.id, table).limits[:2] == (bet, bet)
    casino._ledger._noted_balance = bet - 1
    with pytest.raises(Refusal, match=rf"needs \${bet // 100},"):
        seat_at(casino, GAME.id, table)


@pytest.mark.parametrize(
    "bet", [{}, {"7": 999}, {"7": 2000}, {"7": 500, "8": 500}, {"11": 1000}, {"7": 1000.0}, {7: 1000}]
)
def test_only_the_tables_exact_bet_on_one_number_is_taken(casino, bet):
    with pytest.raises(Refusal):
        casino.deal(seat_at(casino, GAME.id), bet)
    assert (casino.balance, casino._ledger.last_id()) == (50_000, 0)


def test_the_wheel_is_uniform_over_fresh_seeds():
    each = 5000
    counts = Counter(GAME.deal("standard", {"0": 1000}, Chance(seed), None).number for seed in range(11 * each))
    assert sorted(counts) == list(range(11))
    assert sum((count - each) ** 2 / each for count in counts.values()) < 29.59  # chi-squared, 10 degrees, p = 0.001


@pytest.mark.parametrize("typed", ["7", " 7 ", "07", "7.0", "+7", "7\r", "７", "\ufeff7"])
def test_untidy_picks(casino, typed):
    assert casino.read_bet(seat_at(casino, GAME.id), typed) == {"7": 1000}


@pytest.mark.parametrize("typed", ["1_0", "7 8", "7,8", "1e1", "0x7", "½", ".", "$7"])
def test_unclear_picks(casino, typed):
    with pytest.raises(Refusal, match="0 to 10"):
        casino.read_bet(seat_at(casino, GAME.id), typed)


def test_odds():
    odds = command("odds", GAME.id, "--json").json()
    assert odds["return"] == 2 / 11
    assert odds["spots"] == [{"spot": str(n), "numbers": [n], "pays": 1, "return": 2 / 11} for n in range(11)]


def test_the_picks_are_0_to_10_and_no_more():
    assert [GAME.read_spot(str(pick)) for pick in range(11)] == [{str(pick): 1} for pick in range(11)]
    with pytest.raises(Refusal):
        GAME.read_spot("11")


def test_no_plain_spin_speaks_of_a_neighbour(wheel):
    for pick, pocket in product(range(11), repeat=2):
        wheel.next = [pocket]
        spin = GAME.deal("standard", {str(pick): 1000}, wheel, None)
        assert GAME.describe(spin) == (f"You picked {pick}. The winning number is {pocket}.",)
