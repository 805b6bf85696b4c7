"""The coach at the tables, in the window and the terminal, and what the save keeps of it."""

from unittest import mock

import pytest

from game.core.house.flow import Phase
from game.core.house.mistakes import positions_missed
from game.core.save.history import EVERYTHING
from game.games.blackjack import counting
from tests.support import command, in_terminal, rounds_of
from tools.driver import Driver
from tools.staging.casinos import casino_with
from tools.staging.luck import stacked_deck, stacked_shoe

EXCEPTION = "Ts 4d 2h Kc 9c 3d 5h"
"""Ten and two against a four: the chart stands, and a computer hits."""


@pytest.fixture
def always_asked():
    with mock.patch.object(counting, "CHECK_ONE_ROUND_IN", 1):
        yield


def dealt(*keys, **settings):
    driver = Driver(game="blackjack", speed="instant", **settings)
    with stacked_shoe(EXCEPTION):
        driver.press("1", *keys, "enter")
    return driver


@pytest.mark.parametrize(("yardstick", "first"), [("chart", "Stand"), ("count", "Stand"), ("exact", "Hit")])
def test_the_advice_and_the_grade_follow_the_yardstick(yardstick, first):
    driver = dealt(yardstick=yardstick, coach="review")
    driver.press("a")
    texts = driver.texts()
    assert next(text for text in texts[texts.index("Average result") :] if text in ("Hit", "Stand")) == first
    assert driver.shows("The dealer busts from a four 39% of the time")
    driver.press("s")
    assert driver.shows("cost you $0.01") == driver.shows("The dealer busts from") == (yardstick == "exact")
    totals = driver.casino.totals()
    assert (totals.mistakes, totals.computer_only) == ((-1, 0) if yardstick == "exact" else (0, -1))
    driver.press("c")
    assert driver.shows("Computer only -$0.01") == driver.shows("Computer only") == (yardstick != "exact")


def test_the_chart_has_the_indices_for_one_who_is_graded_by_them():
    for yardstick in ("chart", "count"):
        driver = dealt(yardstick=yardstick)
        driver.press("b")
        assert ("+5" in driver.texts()) == driver.shows("Insure from +3 up") == (yardstick == "count")


@pytest.mark.usefixtures("always_asked")
@pytest.mark.parametrize(
    ("keys", "verdict"), [("+1", "Right."), ("1", "Right."), ("-1", "Not −1."), ("10", "Not +10.")]
)
def test_a_hidden_count_is_asked_for_before_the_next_round(keys, verdict):
    driver = dealt("k", "k")
    driver.press("d")
    assert not driver.shows("Running")
    driver.press("w", "enter", "x")
    assert driver.shows("whole number")
    assert driver.app.launch.settings.values.count_checks
    driver.press(*keys, "enter")
    assert driver.shows(f"{verdict} The running count is +1")
    assert driver.shows("−1 +1 +1 −1 0 +1")  # under the last round's cards
    driver.press("enter")
    assert driver.shows(f"{int(verdict == 'Right.')} of 1 right")


@pytest.mark.usefixtures("always_asked")
@pytest.mark.parametrize("presses", [0, 1, 3])
def test_otherwise_the_count_is_never_asked_for(presses):
    driver = dealt(*"k" * presses)
    driver.press("d")
    driver.wait(2)
    driver.press("s")
    assert (driver.phase, driver.shows("Running +1")) == (Phase.BET, presses == 1)


@pytest.mark.usefixtures("always_asked")
def test_the_terminal_sets_the_yardstick_and_asks_for_the_count(casino):
    typed = ["1", "count ask", "coach count", "", "hint", "deviations", "d", "1.5", "plus one", "mistakes"]
    with stacked_shoe(EXCEPTION):
        replies = in_terminal(casino, typed, "blackjack")
    assert replies[5].startswith("The count says to stand. The rule is to stand from a true count of 0 up")
    assert "Hard 16 against a ten, if you cannot surrender: stand from a true count of 0 up" in replies[6]
    assert "running count" in replies[7].splitlines()[-1]
    assert ("whole number" in replies[8], replies[9].startswith("Right. The running count is +1")) == (True, True)
    assert "Choosing to double cost you $2.10 on average. The rule is" in replies[10]


def test_the_history_keeps_the_exact_cost_and_gives_its_two_parts(tmp_path):
    with stacked_shoe(EXCEPTION):
        command("--game", "blackjack", "--text", "--save", tmp_path / "save.db", typed="1\n\nd\n")
    (entry,) = command("history", "--json", "--save", tmp_path / "save.db").json()
    parts = entry["yardstick_cost_cents"], entry["computer_only_cents"]
    assert (tuple(map(round, parts)), entry["yardsticks"]) == ((210, 1), ["chart"])
    assert entry["mistake_cost_cents"] == pytest.approx(sum(parts))


def test_the_positions_missed_are_dealt_again_with_the_moves_that_could_be_paid_for():
    casino = casino_with(1000)
    game = casino.catalog.find("blackjack")
    with stacked_shoe("5 A 6 7 2 6"):
        casino.deal(casino.sit(game, "s17", 1), {"bet": 1000})
    for move in ("decline", "hit", "stand"):
        casino.move(move)
    assert positions_missed(casino, game, 9) == [], "unstacked, the round plays differently"
    with stacked_shoe("5 A 6 7 2 6"):
        (missed,) = positions_missed(casino, game, 9)
    assert (missed.place, missed.moves, missed.decision.best) == (2, ("hit", "stand"), "hit")
    assert (missed.round.outcome, missed.round_id) == (missed.decision.position, rounds_of(casino)[-1].id)
    assert casino.history.totals(EVERYTHING).decisions == 2


@pytest.mark.parametrize("size", [(800, 600), (1024, 640), (1280, 720)], ids=str)
def test_the_poker_coach_covers_no_pay_and_speaks_of_the_hold_being_weighed(size):
    driver = Driver(size, game="video-poker", speed="instant")
    with stacked_deck("7s 7h 2h 9h Kh 3d 4c Kd 5d 6d"):
        driver.press("1", "enter", "5", "a")
    card, glass = driver.table.coach.covers, driver.table.plan.glass
    assert card.bottom <= glass.y or card.x >= glass.right
    assert all(map(driver.shows, ("2 COINS", "3 COINS", "4 COINS", "holding the lone king")))
    driver.press("b")
    assert driver.shows("What to hold: Jacks or Better 9/6")
    assert driver.shows("This list returns 99.530%")


@pytest.mark.parametrize("glances", range(12))
def test_advice_that_comes_in_the_middle_of_a_frame_waits_for_the_next(glances):
    driver = dealt()
    driver.press("a")
    advice = driver.scene.state.advice
    looks = iter([False] * glances)
    advice._job, advice._announced = mock.Mock(done=lambda: next(looks, True), result=advice._job.result), False
    assert driver.shows("Counting the cards")
    driver.wait(2)
    assert driver.shows("Average result")
