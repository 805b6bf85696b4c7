"""The owner's rules, line by line, each in the terminal and in the window."""

from typing import NamedTuple

import pytest

from game.core.house import sentences
from game.core.values.tables import OPENING_BALANCE
from game.ui.rooms.street import FAREWELL_SECONDS
from tests.support import command, in_terminal, rounds_of
from tools.driver import Driver
from tools.staging.casinos import casino_with

TABLE_BETS = [("1", 1000), ("2", 5000), ("3", 10000)]


class Pick(str):
    """An answer to "pick a number", which in the window is typed and then entered."""


class Seen(NamedTuple):
    text: str
    """What the last answer brought."""
    asking: str | None


def _terminal(casino, answers):
    replies = in_terminal(casino, answers)
    questions = {"the lobby:": "lobby", "table select.": "table", "Pick a number from": "pick", "Start over (": "next"}
    return Seen(replies[-1], next((name for words, name in questions.items() if words in replies[-1]), None))


def _window(casino, answers):
    driver = Driver((800, 600), casino=casino, speed="instant")
    for answer in answers:
        driver.wait(2)
        driver.press(*answer.lower()[:40], *["enter"] * (isinstance(answer, Pick) or not answer))
    text = " ".join(driver.texts())
    driver.wait(FAREWELL_SECONDS + 0.1)
    if not driver.app.running or casino.out_of_money:
        return Seen(text, None)
    phase = driver.phase if hasattr(driver.scene, "state") else None
    asking = {"Lobby": "lobby", "TableSelect": "table"}.get(type(driver.scene).__name__)
    return Seen(text, asking or {"BET": "pick", "RESULT": "next"}[phase.name])


@pytest.fixture(params=[_terminal, _window], ids=["terminal", "window"])
def visit(request):
    return lambda casino, *answers: request.param(casino, answers)


def test_the_lobby_has_its_title_and_four_choices(visit, casino):
    seen = visit(casino)
    assert seen.asking == "lobby"
    for words in ("Ernest's Casino", "Magnificent Blackjack", "Fantastic Poker", "Simplified Roulette", "Exit"):
        assert words in seen.text


@pytest.mark.parametrize(
    ("door", "notice"),
    [("1", "Magnificent Blackjack is not available"), ("2", "Fantastic Poker is for age 18 and below only")],
)
def test_a_closed_door_gives_its_notice_and_the_way_upstairs_and_the_lobby_asks_again(visit, casino, door, notice):
    seen = visit(casino, door)
    assert notice in seen.text
    assert "is open upstairs" in seen.text
    assert seen.asking == "lobby"


def test_door_three_opens_table_select_even_straight_after_a_notice(visit, casino):
    assert visit(casino, "1", "3").asking == "table"


def test_door_four_ends_the_program(visit, casino):
    assert visit(casino, "4").asking is None


@pytest.mark.parametrize("answer", ["5", "0", "x", "", "²"])
def test_any_other_lobby_answer_is_told_what_is_valid(visit, casino, answer):
    seen = visit(casino, answer)
    assert "Choose 1, 2, 3 or 4" in seen.text
    assert seen.asking == "lobby"


@pytest.mark.parametrize(("table", "bet"), TABLE_BETS)
def test_a_table_admits_exactly_its_bet(visit, table, bet):
    assert visit(casino_with(bet), "3", table).asking == "pick"


@pytest.mark.parametrize(("table", "bet"), TABLE_BETS[1:])
def test_a_table_denies_a_cent_less_and_names_the_amount(visit, table, bet):
    seen = visit(casino_with(bet - 1), "3", table)
    assert f"Denied: table {table} needs ${bet // 100}" in seen.text
    assert seen.asking == "table"


def test_four_at_table_select_ends_the_program(visit, casino):
    assert visit(casino, "3", "4").asking is None


@pytest.mark.parametrize("answer", ["5", "0", "x", ""])
def test_any_other_table_answer_is_told_what_is_valid(visit, casino, answer):
    seen = visit(casino, "3", answer)
    assert "Choose table 1, 2 or 3, or 4 to leave" in seen.text
    assert seen.asking == "table"


def test_a_gambler_begins_with_500_dollars(visit, casino):
    assert "$500" in visit(casino).text
    assert casino.balance == 50_000


@pytest.mark.parametrize(
    "answer", ["abc", "", "-1", "11", "²", "1.5", "7x", "1/2", "1x0", "9" * 5000], ids=lambda answer: answer[:5]
)
def test_a_bad_pick_is_asked_for_again_and_draws_and_costs_nothing(visit, casino, wheel, answer):
    seen = visit(casino, "3", "1", Pick(answer))
    assert "one whole number from 0 to 10" in seen.text or "too long" in seen.text
    assert (seen.asking, casino.balance, wheel.draws) == ("pick", 50_000, 0)


def test_a_bad_pick_does_not_fall_back_on_the_last_one(visit, casino, wheel):
    assert visit(casino, "3", "1", Pick("7"), "s", Pick("11")).asking == "pick"
    assert wheel.draws == 1


def test_no_number_is_drawn_for_a_denied_table(visit, wheel):
    casino = casino_with(4000)
    wheel.draws = 0
    visit(casino, "3", "2", Pick("7"))
    assert wheel.draws == 0


@pytest.mark.parametrize(("table", "bet"), TABLE_BETS)
@pytest.mark.parametrize("pick", ["0", "10"])
def test_a_win_raises_the_balance_by_the_bet(visit, casino, wheel, table, bet, pick):
    wheel.next = [int(pick)]
    seen = visit(casino, "3", table, Pick(pick))
    assert f"The winning number is {pick}." in seen.text
    assert f"You win ${bet // 100}." in seen.text
    assert (casino.balance, wheel.draws) == (50_000 + bet, 1)


@pytest.mark.parametrize(("table", "bet"), TABLE_BETS)
def test_a_loss_lowers_the_balance_by_the_bet(visit, casino, wheel, table, bet):
    wheel.next = [4]
    assert f"You lose ${bet // 100}." in visit(casino, "3", table, Pick("5")).text
    assert casino.balance == 50_000 - bet


@pytest.mark.parametrize(("answer", "then"), [("s", "pick"), ("", "pick"), ("t", "table"), ("l", None)])
def test_after_a_round_the_gambler_may_start_over_transfer_or_leave(visit, casino, wheel, answer, then):
    assert visit(casino, "3", "1", Pick("5"), answer).asking == then
    assert (casino.balance, len(rounds_of(casino))) == (49_000, 1)


def test_the_balance_is_checked_before_every_round(visit, wheel):
    seen = visit(casino_with(15_000), "3", "3", Pick("5"), "s")
    assert "Denied: table 3 needs $100, and you have $50." in seen.text
    assert seen.asking == "table"


def test_a_gambler_who_is_out_of_money_must_leave(visit, wheel):
    seen = visit(casino_with(1999), "3", "1", Pick("5"))
    assert "out of money" in seen.text
    assert seen.asking is None


def test_a_gambler_with_ten_dollars_is_not_out_of_money(visit, wheel):
    assert visit(casino_with(2000), "3", "1", Pick("5")).asking == "next"


def test_the_table_tells_its_true_odds(casino):
    driver = Driver(casino=casino)
    driver.press("3", "1")
    assert {"1 to 1", "9.1%", "9/11 (81.8%)"} <= set(driver.texts())
    assert "9.1% to win, house edge 9/11 (81.8%)" in in_terminal(casino, ["3", "1", "help"])[-1]


def test_one_key_enters_from_the_street_on_a_new_visit(wheel):
    driver = Driver(casino=casino_with(1000), speed="instant")
    driver.press("3", "1", "5", "enter")
    driver.wait(4)
    assert driver.shows("out of money")
    driver.press("enter")
    assert (type(driver.scene).__name__, driver.casino.balance) == ("Lobby", OPENING_BALANCE)
    assert [record.visit for record in rounds_of(driver.casino)] == [1, 1]


@pytest.mark.parametrize(
    ("typed", "balance"),
    [("4\n", 500), ("3\n4\n", 500), ("", 500), ("3\n1\n", 500), ("3\n1\n5\nl\n", 490), ("3\n3\n" + "5\n\n" * 5, 0)],
)
def test_every_way_out_prints_the_balance_last(wheel, typed, balance):
    ran = command("--text", "--seed", 1, typed=typed)
    assert (ran.status, ran.out.splitlines()[-1]) == (0, f"Your balance is ${balance}")


def test_the_balance_has_cents_only_when_there_are_some():
    assert sentences.balance_line(125_000) == "Your balance is $1,250"
    assert sentences.balance_line(125_050) == "Your balance is $1,250.50"
