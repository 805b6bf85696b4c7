"""Craps as it is typed, saved, killed and reported."""

import re

import pytest

from game.core.house.casino import Casino
from game.core.save.ledger import Ledger
from game.games.craps.spots import SPOTS
from game.installed import installed_catalog
from tests.support import command, in_terminal, posix_only, rounds_of, seat_at, started
from tools.staging.luck import fixed_dice


def play(casino, dice, *answers):
    with fixed_dice(dice):
        return in_terminal(casino, ["1", *answers], "craps")[1:]


def test_one_question_stands_before_during_and_after_a_round(casino):
    replies = play(casino, "33 24", "pass 10", "roll", "odds", "roll", "nonsense")
    assert len({reply.splitlines()[-1] for reply in replies[:6]}) == 1
    assert "You win $70. You have $570." in replies[4]
    assert rounds_of(casino)[0].shown == {"dice": [[3, 3], [2, 4]]}


def test_a_first_visit_is_walked_through_one_hand(casino):
    replies = play(casino, "33 11 24 33", "pass 10", "roll", "table", "roll", "roll", "pass 10", "roll")
    steps = ["".join(re.findall(r"Lesson, (\d) of 4", reply)) for reply in replies[:8]]
    assert steps == ["1", "2", "3", "", "3", "4", "", ""]
    assert 'Type "pass 10".' in replies[0]


def test_totals_that_would_do_the_same_share_a_line(casino):
    told = play(casino, "33", "pass 10, hard 8 1", "roll", "next")[3]
    assert told.splitlines()[1:5] == [
        "2, 3, 4, 5, 9, 10, 11 or 12: nothing.",
        "6: +$10.",
        "7: -$11.",
        "8: -$1, or +$9 the hard way.",
    ]


@pytest.mark.parametrize(
    ("line", "chips"),
    [
        ("come 10, place:6 12", {"come": 10, "place:6": 12}),
        ("place 6 12", {"place:6": 12}),
        ("Place the Six $12 and $5 on yo, please", {"place:6": 12, "eleven": 5}),
        ("don’t come 15; hard eight 1", {"dont-come": 15, "hard:8": 1}),
        ("bet 10 on the field", {"field": 10}),
        ("12 5", {"twelve": 5}),
        ("odds 20", {"pass-odds": 20}),
        ("take odds 20, any 7 min", {"pass-odds": 20, "any-seven": 1}),
        ("full odds", {"pass-odds": 30}),
        ("field all", {"field": 490}),
    ],
)
def test_bets_as_people_type_them(casino, line, chips):
    play(casino, "22", "pass 10", "roll", line)
    assert casino.open_step.round.chips == {"pass": 1000} | {spot: 100 * each for spot, each in chips.items()}


@pytest.mark.parametrize("line", ["down place:6", "down place 6", "take down place six", "take place 6 off", "down"])
def test_taking_down(casino, line):
    play(casino, "22", "pass 10, place:6 12", "roll", line)
    assert (casino.open_step.round.chips, casino.balance) == ({"pass": 1000}, 49_000)


@pytest.mark.parametrize("before", [["pass 10"], ["pass 10", "roll"]], ids=["before a round", "during one"])
@pytest.mark.parametrize(
    "line",
    [
        "field 10, place:7 10",
        "field 10, hard:4 0.50",
        "field 400, buy:4 100",
        "field 10, lay:4 5",
        "down pass, two",
        "",
    ],
)
def test_a_line_that_is_refused_changes_nothing(casino, before, line):
    replies = play(casino, "22", *before, "table", line, "table")
    assert replies[len(before) + 1] == replies[len(before) + 3] and "On the table" not in replies[len(before) + 2]
    assert casino.balance == 50_000 - 1000 * (len(before) - 1)


def test_a_bet_after_a_take_down_is_not_taken_down(casino):
    replies = play(casino, "22", "place:6 12, place:8 24, roll", "down place:6, place:8 12")
    assert "could be a new bet" in replies[2] and casino.open_step.round.on_table == 3600


def test_full_odds_go_as_far_as_the_balance(casino):
    play(casino, "22 33", "pass 200", "roll", "come 200", "roll", "odds")
    assert (casino.open_step.round.chips["pass-odds"], casino.balance) == (10_000, 0)


def test_limits_are_for_each_spot_and_a_dollar_alone_makes_a_round(casino):
    play(casino, "66", "twelve 1, roll", "rebet")
    assert [record.net for record in rounds_of(casino)] == [3000, 3000]


def test_winnings_reach_the_balance_at_each_roll_and_the_books_add_up(casino):
    replies = play(casino, "22 33", "place:6 12", "roll", "roll", "down place:6")
    assert "You have $502" in replies[3]
    (record,) = rounds_of(casino)
    assert (record.staked, record.payout, record.balance) == (1200, 2600, 51_400)
    assert record.expected == pytest.approx(-1200 / 66 * 11 / 36)


@posix_only
def test_a_kill_between_rolls_loses_neither_chips_nor_winnings(tmp_path):
    save = tmp_path / "save.db"
    with started("--text", "--game", "craps", "--seed", "8", "--save", save) as running:

        def say(line):
            running.stdin.write(f"{line}\nbalance\n")
            running.stdin.flush()
            return "".join(iter(lambda: (heard := running.stdout.readline()).startswith("Your balance") or heard, True))

        say("1")
        say("lay:4 40, lay:10 40")
        while "stays up" not in (heard := say("roll")):
            assert "You lose" not in heard
        table = next(line for line in say("hard:6 3").splitlines() if line.startswith("On the table"))
        running.kill()
    ledger = Ledger(save)
    casino = Casino(ledger, installed_catalog())
    hand = casino.open_step.round
    assert table in casino.open_step.view.story and hand.chips["hard:6"] == 300
    assert hand.paid >= 1900 and casino.balance == 50_000 - 8300 + hand.paid
    ledger.close()


def test_a_very_long_round_is_no_breach_and_resumes(casino):
    with fixed_dice("12"):
        step = casino.deal(seat_at(casino, "craps"), {"lay:4": 1000})
        hand = step.round._replace(faces=step.round.faces * 20_001)
        casino.open_step = step._replace(round=hand, moves=("roll",) * 20_000)
        assert len(casino.move("roll").view.shown["dice"]) == 12
        again = Casino(casino._ledger, casino.catalog)
        assert len(again.move("down").view.shown["dice"]) == 20_002
    assert again.balance == 50_000


def test_odds_lists_every_spot():
    spots = {each["spot"]: each["return"] for each in command("odds", "craps", "--json").json()["spots"]}
    assert list(spots) == list(SPOTS) and spots["pass"] == 488 / 495


@pytest.mark.parametrize("bet", ["pass 10", "place:4 10", "hard:6 1"])
def test_simulate_agrees_with_the_exact_return(bet):
    found = command("simulate", "craps", "--rounds", 3000, "--bet", bet, "--seed", 1, "--jobs", 1, "--json").json()
    assert abs(found["return"] - found["exact_return"]) < 3 * found["standard_error"]
