"""The craps table in the window, played through real key and mouse events."""

import math
from dataclasses import replace
from fractions import Fraction
from itertools import combinations

import pygame
import pytest

from game.api import Box, Phase
from game.core.house.casino import Casino
from game.core.house.settings_file import SettingsFile
from game.core.save.ledger import Ledger
from game.games.craps import Craps
from game.games.craps.scene import throw
from game.games.craps.scene.layout import FAR, layout_for
from game.games.craps.spots import SPOTS
from game.games.craps.terms import HOUSE
from tests.support import catalog_with
from tools.driver import Driver
from tools.staging.luck import fixed_dice


def seated(**options):
    driver = Driver((800, 600), game="craps", **options)
    driver.press("1")
    return driver


def roll(driver):
    driver.press("w", "space")
    driver.wait(5)


def chips(driver):
    return {spot: cents // 100 for spot, cents in driver.scene.state.on_the_table.chips.items()}


def lit(driver):
    spots = (control for control in driver.scene.controls if control.id.startswith("spot-"))
    return {control.id.removeprefix("spot-") for control in spots if control.why_not is None}


def test_just_the_spots_that_can_be_bet_are_lit():
    driver = seated()
    always = {spot for spot in SPOTS if "pass" not in spot and "come" not in spot}
    assert lit(driver) == always | {"pass", "dont-pass"}
    with fixed_dice("22 45"):
        driver.press("1")
        roll(driver)
        assert lit(driver) == always | {"come", "dont-come", "pass-odds"}
        driver.press("2")
        roll(driver)
        assert lit(driver) == always | {"come", "dont-come", "pass-odds", "come-odds:9"}
        driver.press("d")
    assert chips(driver) == {"pass": 10, "come:9": 10, "pass-odds": 30, "come-odds:9": 40}
    assert lit(driver) == always | {"come", "dont-come"}
    driver.press("d")
    assert driver.shows("You have full odds already.")


def test_pointing_gives_the_pay_the_edge_and_what_decides():
    driver = seated()
    driver.hover("spot-place:6")
    assert driver.shows("House edge 1.52%") and driver.shows("Pays 7 to 6. Multiples of $6 pay whole dollars.")
    assert driver.shows("Wins if the 6 comes before a 7.")
    driver.hover("spot-come")
    assert driver.shows("House edge 1.41%") and driver.shows("There is no point yet")


def test_the_spot_under_the_pointer_is_the_one_printed_there():
    driver = seated()
    layout = driver.table.layout
    driver.click(layout.camera.to_stage(layout.numbers[8].centre), layout.camera.to_stage((20 - layout.half, 40)))
    assert chips(driver) == {"place:8": 10, "pass": 10}


def test_a_chip_is_made_up_to_the_minimum_and_can_be_taken_off_or_undone():
    driver = seated()
    driver.press("-", "-")
    with fixed_dice("22"):
        driver.click("spot-pass", "spot-place:6", "spot-place:6", "spot-hard:8")
        assert chips(driver) == {"pass": 10, "place:6": 11, "hard:8": 1}
        roll(driver)
        driver.click("spot-place:6", "spot-place:6", "spot-pass", button=pygame.BUTTON_RIGHT)
        assert chips(driver) == {"pass": 10, "hard:8": 1} and driver.shows("stays until the dice decide it")
        driver.press("u", "u")
    assert chips(driver) == {"pass": 10, "place:6": 11, "hard:8": 1}
    assert driver.scene.shown_balance == driver.casino.balance == 47_800


def test_nothing_gives_a_roll_away_before_the_dice_stop():
    seen = []
    for second in ("33", "34"):
        driver = seated(chatter=False)
        with fixed_dice(f"24 {second}"):
            driver.press("1")
            roll(driver)
            driver.press("d", "w")
        seen.append([])
        while not driver.scene.state.reveal.progress("look"):
            seen[-1].append(driver.texts())
            driver.wait(0.2)
    assert seen[0] == seen[1] and "$440" in seen[0][-1]


@pytest.mark.parametrize(("dice", "plaque", "size"), [("33", "+$60", 2), ("55", "+$10", 1), ("23", None, 0)])
def test_a_roll_in_mid_round_is_celebrated_in_proportion_if_it_wins_on_the_whole(dice, plaque, size):
    driver = seated()
    with fixed_dice(f"22 {dice}"):
        driver.press("1")
        roll(driver)
        driver.click("spot-field", *(["spot-hard:6", "spot-two", "spot-three"] if dice == "33" else []))
        driver.press("w", "space")
    sounds = [cue.sound for cue in driver.scene.state.settling.timeline.cues if cue.sound.startswith("win")]
    assert driver.phase is Phase.DECIDE and sounds == [f"win-{size}"] * bool(size)
    driver.wait(0.5)
    assert not plaque or plaque in driver.texts()
    driver.wait(5)
    assert driver.scene.shown_balance == driver.casino.balance


def test_the_lesson_walks_through_one_hand_once_though_the_game_is_killed(tmp_path):
    driver = seated(preferences=SettingsFile(tmp_path / "settings.json"))
    with fixed_dice("24 11 33"):
        for step, key in ((1, "1"), (2, "w"), (3, "w"), (3, "w"), (4, "r")):
            assert driver.shows(f"Lesson, {step} of 4")
            driver.press(key)
            driver.wait(6)
    preferences = SettingsFile(tmp_path / "settings.json")
    assert not driver.shows("Lesson, ") and not seated(preferences=preferences).shows("Lesson, ")
    driver.press("a")
    assert driver.shows("Lesson, 2 of 4")


def test_an_open_round_is_found_as_it_was_left():
    driver = seated()
    with fixed_dice("22 33"):
        driver.click("spot-pass", "spot-place:6")
        roll(driver)
        driver.press("w")
        again = Driver((800, 600), casino=Casino(driver.casino._ledger, driver.casino.catalog), game="craps")
    assert chips(again) == {"pass": 10, "place:6": 10} and again.shows("$491.66") and again.shows("ON")


@pytest.mark.parametrize("width", [960, 1320])
def test_dice_strike_the_wall_and_rest_apart_clear_of_every_chip(width):
    layout = layout_for(Box(0, 0, width, 720))
    for manner in range(200):
        dice = throw.flights(layout, (3, 4), str(manner))
        for die in dice:
            assert die.pose(die.delay + throw.TO_THE_WALL + 1e-9).at[1] == pytest.approx(FAR + throw.SIDE / 2)
            assert die.pose(math.inf) == (die.rest, 0, die.askew, 0)
            assert all(math.dist(die.rest, cell.chips) > 44 for cell in layout.cells.values())
        assert all(math.dist(one.rest, other.rest) > throw.SIDE * 1.4 for one, other in combinations(dice, 2))


def test_the_felt_prints_bent_terms():
    field = {**HOUSE.one_roll["field"], 12: Fraction(5), 5: Fraction(1)}
    game = Craps(replace(HOUSE, one_roll={**HOUSE.one_roll, "field": field}, hard={**HOUSE.hard, 4: Fraction(8)}))
    game.id = "bent-craps"
    driver = Driver((800, 600), casino=Casino(Ledger(), catalog_with(game)), game="bent-craps")
    driver.press("1")
    assert {"5 to 1", "8 to 1"} <= set(driver.texts()) and "3 to 1" not in driver.texts()


@pytest.mark.parametrize(("key", "number"), [("4", 4), ("5", 5), ("6", 6), ("8", 8), ("9", 9), ("0", 10)])
def test_a_numbers_key_places_it_and_such_a_bet_is_named_as_what_keeps_one_at_the_table(key, number):
    driver = Driver(game="craps", speed="instant")
    with fixed_dice("11"):
        driver.press("1", key, "w", "t")
    assert list(driver.scene.state.on_the_table.chips) == [f"place:{number}"]
    assert driver.scene.message.text == "Take your bets down first."


def test_a_pointer_left_on_a_spot_does_not_hide_what_the_roll_did():
    driver = seated()
    with fixed_dice("45 45"):
        driver.click("spot-pass")
        roll(driver)
        assert not driver.shows("closed")
        driver.click("spot-pass-odds")
        roll(driver)
    assert driver.shows("You win $25") and driver.shows("the pass line wins $10, and your odds $15")
