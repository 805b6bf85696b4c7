"""The schoolroom in the window."""

from typing import NamedTuple

import pytest

from game.api import Advice, Game
from game.core.house.casino import Casino
from game.core.house.launch import Lesson
from game.core.save.ledger import Ledger
from game.modes.school.memory import Level
from game.ui.rooms.entrance import walk_in
from tests.support import catalog_with
from tools.driver import Driver
from tools.staging.school import answer, slip_at

SMALL = (800, 600)


def at_drill(*keys, **settings):
    driver = Driver(SMALL, **settings)
    driver.press("g", "s", *keys)
    return driver


def name_of(driver):
    return type(driver.scene).__name__


@pytest.mark.parametrize("kind", ["strategy", "counting", "true-count", "deviations", "video-poker"])
def test_every_drill_can_be_answered_by_mouse_alone(kind):
    driver = Driver(SMALL)
    driver.click("salon", "school", kind, "practise")
    for _ in range(3):
        question = driver.scene.practice.question
        driver.wait(6 * bool(question.looks))
        if kind == "video-poker":
            driver.click(*(f"card-{place}" for place in question.answer if place.isdigit()), "draw")
        else:
            driver.click(f"number{question.answer}" if question.numbers else question.answer)
    assert (driver.scene.practice.right, driver.scene.practice.answered, driver.casino.balance) == (3, 3, 50_000)


def test_the_next_question_is_up_at_once_and_a_slip_waits_with_its_reason():
    driver = at_drill("1", "enter")
    scene = driver.scene
    upcoming = scene.practice.upcoming
    answer(driver)
    assert scene.state.question is upcoming and scene.control(upcoming.answer)
    fact = scene.practice.fact
    answer(driver, right=False)
    driver.press("enter", "h")  # too soon to be meant
    assert driver.shows(f"The play is to {upcoming.answer}") and driver.shows("on average")
    assert (scene.practice.answered, scene.practice.progress.memory("strategy", fact).level) == (2, Level.MISSED)
    driver.press("b")
    assert driver.shows("Learning 1") and driver.shows("Missed 1")
    driver.press("esc")
    driver.wait(0.5)
    driver.press("enter")
    assert scene.state.asking and scene.state.question is not upcoming


def test_a_double_tap_of_enter_throws_no_poker_hand_away():
    driver = at_drill("5", "enter", "enter")
    assert driver.scene.practice.answered == 0
    driver.wait(0.5)
    driver.press("enter")
    assert driver.scene.practice.answered == 1


def test_an_unclear_number_is_asked_again_and_not_marked():
    driver = at_drill("3", "enter", "1", ".", "3", "enter")
    assert driver.shows("steps of 0.5") and driver.scene.practice.answered == 0
    driver.press("enter", "x")
    assert driver.scene.practice.answered == 0
    driver.press("9", "backspace")
    answer(driver)
    assert driver.scene.practice.right == 1


@pytest.mark.parametrize("settings", [{}, {"reduced_motion": True}, {"speed": "instant"}], ids=str)
def test_cards_to_count_come_at_the_speed_that_is_set_whatever_the_animations_do(settings):
    driver = at_drill("2", **settings)
    driver.click("speed-quick", "practise")
    state, seen = driver.scene.state, []
    while not state.asking:
        driver.wait(0.1)
        seen += [state.looks_gone] * bool(state.look)
    assert [seen.count(look) for look in range(5)] == [pytest.approx(6, abs=1)] * 5


def test_a_deck_is_turned_against_the_clock():
    driver = at_drill("2")
    driver.click("deal-deck", "practise")
    driver.wait(3)  # the clock waits for the first turn
    for _ in range(27):
        driver.press("enter")
        driver.wait(0.5)
    answer(driver)
    assert driver.shows("Right, in 13.5 seconds.") and "quick-count" in driver.casino.trophies.won()


def test_a_rush_lasts_a_minute_goes_on_by_itself_after_a_slip_and_keeps_its_best():
    driver = at_drill("1", "r")
    rush = driver.scene.practice.rush
    driver.wait(1.85)
    for _ in range(6):
        answer(driver)
    answer(driver, right=False)
    driver.wait(1.8)
    assert driver.shows("The play is to")
    driver.wait(0.3)
    assert driver.scene.state.asking
    driver.wait(58.9)
    assert (rush.over, rush.score) == (False, 700)
    driver.wait(2.5)
    assert driver.shows("A new best! 700")
    driver.press("r")
    assert driver.scene.practice.rush.to_beat == 700
    driver.press("esc")
    assert driver.shows("Best rush 700")


def test_the_rules_chosen_in_a_lesson_are_drilled_and_remembered_for_the_table():
    driver = at_drill("5", "v", "enter")
    assert driver.scene.practice.question.variant == "jacks-8-5"
    assert driver.app.launch.last_variant(driver.casino.catalog.find("video-poker")) == "jacks-8-5"


def test_the_command_opens_on_the_lesson_and_esc_walks_back_out():
    driver = Driver(SMALL)
    driver.app.launch = driver.app.launch._replace(lesson=Lesson("counting", {"count": "zen"}, rush=False))
    walk_in(driver.app)
    assert driver.scene.course.chosen["count"] == "zen"
    rooms = [(name_of(driver), driver.press("esc"))[0] for _ in range(3)]
    assert [*rooms, name_of(driver)] == ["LessonPage", "Schoolroom", "Salon", "Lobby"]


class Pick(NamedTuple):
    staked: int
    moves: tuple = ("high", "low")
    payout: int = 0
    outcome: str = "2c"
    shown: dict = {"card": ["2c"]}

    def after(self, move):
        return self._replace(moves=())


class HighOrLow(Game):
    id, title = "high-or-low", "High or Low"

    def deal(self, variant, bet, chance, carry):
        return Pick(bet["bet"])

    def advise(self, round):
        return Advice({"high": 100.0, "low": -100.0}) if round.moves else None


def test_a_plugins_mistakes_are_asked_at_a_plain_table():
    casino = Casino(Ledger(), catalog_with(HighOrLow()), 1)
    slip_at(casino, "high-or-low", 1)
    driver = at_drill("6", "enter", "2", casino=casino)
    assert driver.shows("The play is to high, not to low. That slip costs $2 on a $10 stake.")


def test_a_plugin_whose_drills_fail_is_set_aside_and_the_school_stays_open():
    class Broken(HighOrLow):
        def school_drills(self):
            raise KeyError("drills")

    driver = at_drill(casino=Casino(Ledger(), catalog_with(Broken()), 1))
    assert driver.shows("set aside")
    driver.press("enter", "g", "s")
    assert name_of(driver) == "Schoolroom"


def test_praise_is_not_left_standing_beside_a_slip():
    driver = at_drill("1", "enter")
    teacher = driver.scene.teacher
    answer(driver)
    teacher._speaker.say(None, "Quite right.")
    answer(driver, right=False)
    assert not driver.shows("Quite right.")


def test_a_key_that_is_no_move_is_told_which_are():
    driver = at_drill("1", "enter")
    driver.press("r")
    assert driver.shows("moves. Press H, S, D")


def test_a_drill_says_when_all_of_it_is_known():
    driver = Driver((800, 600))
    slip_at(driver.casino, "video-poker", 1)
    driver.press("g", "s", "6", "enter")
    for told in (False, True):
        driver.wait(0.5)
        answer(driver)
        assert driver.shows("You know every one of these") == told
