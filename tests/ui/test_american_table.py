import math
from itertools import combinations, product

import pytest

from game.games.american_roulette import WHEEL
from game.ui.engine.controls import control_at, neighbour
from tests.support import rounds_of
from tests.ui.test_french_table import PRINTED, cut_short, lines_shown, middle, stacks_drawn
from tools.driver import Driver, click_events
from tools.staging.casinos import FORTUNE, casino_with

SIZES = [(800, 600), (1320, 720)]
DOUBLE_ZERO = 1
"""The draw that gives it."""


def seated(size=(1280, 720), table="1", **options):
    driver = Driver(size, game="american-roulette", **options)
    driver.press(table)
    return driver


def places_by_the_print(driver):
    """Where a gambler who reads the felt would put each chip, worked out in the table's plane from its numerals."""
    driver.draw()
    camera = driver.table.cloth.camera
    words = [(ink.text, camera.to_table(ink.box.centre)) for ink in driver.app.canvas.ink if ink.box.w == 0]
    at = dict(words)
    wide, deep = at["5"][0] - at["2"][0], at["1"][1] - at["2"][1]
    cells = {text: (x, y - 0.17 * deep) for text, (x, y) in words if text.isdecimal()}  # numerals are printed low
    line, level = cells["2"][0] - wide / 2, cells["2"][1]
    down_the_line = {"00/3": -1, "00/2/3": -0.5, "00/2": -0.25, "0/00/2": 0, "0/2": 0.25, "0/1/2": 0.5, "0/1": 1}
    places = {name: (line, level + rows * deep) for name, rows in {**down_the_line, "0/00/1/2/3": 1.5}.items()}
    for name in WHEEL.spots.keys() - places.keys():
        if name.startswith("column"):
            places[name] = at["2:1"][0], cells[name[-1]][1]
        elif not name[0].isdecimal():
            places[name] = at[PRINTED.get(name, name.capitalize())]
        else:
            x, y = middle(cells[pocket] for pocket in name.split("/"))
            places[name] = x, (level + 1.5 * deep if name.count("/") in (2, 5) else y)
    assert cells["00"][1] < level < cells["0"][1] < cells["1"][1]
    return {name: camera.to_stage(place) for name, place in places.items()}


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_each_of_the_161_spots_takes_a_click_where_the_printed_numbers_say(size):
    driver = seated(size)
    places = places_by_the_print(driver)
    assert len(places) == 161
    for name, place in places.items():
        driver.send(click_events(driver.position(place)))
        assert driver.table.wager.bet == {name: 1000}
        chips = driver.table.cloth.chip_places[name]
        assert math.dist(chips, place) < (8 if "/" in name else 32 if name.isdecimal() else 72), name
        driver.send(click_events(driver.position(chips), button=3))  # the spot under a chip is its own
        assert driver.table.wager.bet == {}


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_no_point_by_the_zeros_is_dead_and_each_bets_on_the_number_that_it_is_in(size):
    driver = seated(size)
    cloth, controls = driver.table.cloth, driver.scene.controls
    for pocket in ("0", "00", "1", "2", "3"):
        across = (0.26, 0.4, 0.6, 0.78, 0.85, 0.99) if int(pocket) == 0 else (0.01, 0.18, 0.2, 0.5)
        for shares in product(across, (step / 41 + 0.004 for step in range(41))):
            point = cloth.camera.to_stage(cloth.layout.cells[pocket].at(*shares))
            assert pocket in control_at(controls, point).id.removeprefix("spot-").split("/"), shares


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_arrows_reach_every_spot_and_walk_the_line_by_the_zeros_in_order(size):
    driver = seated(size)
    controls, reached = driver.scene.controls, [driver.scene.control("spot-0")]
    for control in reached:
        beside = (neighbour(controls, control, way) for way in ((0, 1), (0, -1), (1, 0), (-1, 0)))
        reached += [other for other in beside if other.id not in {known.id for known in reached}]
    assert {control.id for control in reached} >= {f"spot-{name}" for name in WHEEL.spots}
    driver.press("3", "left")
    walked = []
    for _ in range(8):
        walked.append(driver.scene.focus.removeprefix("spot-"))
        driver.press("down")
    assert walked == ["00/3", "00/2/3", "00/2", "0/00/2", "0/2", "0/1/2", "0/1", "0/00/1/2/3"]


def test_0_then_0_is_the_double_zero_and_a_third_is_refused():
    driver = seated()
    driver.press("0", "0", "enter", "0", "enter", "0", "0", "down", "enter")
    assert driver.table.wager.bet == {"00": 1000, "0": 1000, "0/00": 1000}
    driver.press("0", "0", "0")
    assert driver.shows('"000" is not on the wheel')


def test_the_double_zero_is_shown_marked_and_paid_as_itself(wheel):
    driver, wheel.next = seated(speed="instant"), [DOUBLE_ZERO]
    driver.click("spot-00", "spot-0", "spot-red", "deal")
    assert driver.shows("00 Green. You win $330.")
    assert lines_shown(driver) == ["Straight 00, $10: wins $350", "Straight 0, $10: loses", "Red, $10: loses"]
    assert (driver.table.wheel.recent, rounds_of(driver.casino)[-1].pocket) == (["00"], "00")
    assert stacks_drawn(driver)[driver.table.cloth.chip_places["00"]] == 1000


def test_the_felt_prints_its_own_rules_and_no_racetrack():
    driver = seated()
    assert driver.shows("DOUBLE ZERO") and driver.shows("Top line 6 to 1")
    assert not any(map(driver.shows, ("PARTAGE", "Tiers")))
    driver.hover("spot-red")
    assert driver.shows("Chance 18 in 38 (47.4%).") and not driver.shows("Half back")


@pytest.mark.parametrize("draw", range(5))
def test_no_winning_stack_by_the_zeros_hides_another(wheel, draw):
    driver = seated((800, 600), speed="instant", casino=casino_with(FORTUNE))
    driver.scene.attempt(lambda: driver.table.wager.add(dict.fromkeys(WHEEL.spots, 1), 200))
    wheel.next = [draw]
    driver.press("w")
    stacks = stacks_drawn(driver)
    assert sum(stacks.values()) == driver.scene.state.round.payout
    assert min(math.dist(*pair) for pair in combinations(stacks, 2)) > driver.table.cloth.chip_radius


def test_the_top_lines_words_are_not_cut_short(wheel):
    driver = seated((800, 600), "3", casino=casino_with(FORTUNE), speed="instant")
    driver.scene.attempt(lambda: driver.table.wager.add({"0/00/1/2/3": 9999}, 100))
    driver.hover("spot-0/00/1/2/3")
    assert (driver.shows("with $9,999 pays 6 to 1"), cut_short(driver)) == (True, [])
    driver.press("w")
    assert (lines_shown(driver), cut_short(driver)) == (["Top line 0-3, $9,999: wins $59,994"], [])
