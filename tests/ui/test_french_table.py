import math
from functools import partial
from itertools import combinations, pairwise, product
from statistics import fmean
from unittest import mock

import pytest

from game.core.house.flow import Phase
from game.games.french_roulette import WHEEL
from game.ui.engine.controls import control_at
from tests.support import rounds_of
from tools.driver import Driver, click_events
from tools.staging.casinos import FORTUNE, casino_with

CALLS, SPOTS = WHEEL.call_bets, WHEEL.spots
PRINTED = {"dozen1": "1st 12", "dozen2": "2nd 12", "dozen3": "3rd 12", "low": "1 to 18", "high": "19 to 36"}


def seated(size=(1280, 720), **options):
    driver = Driver(size, game="french-roulette", **options)
    driver.press("1")
    return driver


def printed(driver, group):
    """What is written on the layout or on the racetrack, and where. Felt lettering has a place and no size."""
    driver.draw()
    felt = [ink for ink in driver.app.canvas.ink if ink.box.w == 0]
    between = next(ink.box.y for ink in felt if ink.text == "Tiers") + 56
    return [(ink.text, ink.box.centre) for ink in felt if (ink.box.y < between) == (group == "racetrack")]


def middle(points):
    return tuple(map(fmean, zip(*points, strict=True)))


def place_by_the_print(name, words):
    """Where a gambler who reads the felt would put a chip. A numeral is printed a little below its cell's middle."""
    numerals = {int(text): at for text, at in words if text.isdecimal()}
    numbers = SPOTS[name].numbers
    if name.startswith("column"):
        return min((at for text, at in words if text == "2:1"), key=lambda at: abs(at[1] - numerals[numbers[0]][1]))
    if name == "0" or not name[0].isdecimal():
        (place,) = (at for text, at in words if text == PRINTED.get(name, name.capitalize()))
        return place
    around = [number for number in numbers if number]
    whole_street = len(around) in (3, 6)
    around = around[::3] if whole_street else around
    (x, y), first = middle(numerals[number] for number in around), 3 * ((around[0] - 1) // 3) + 1
    lean, down = (near - far for near, far in zip(numerals[first], numerals[first + 1], strict=True))
    rows = 0.33 if whole_street else -0.17
    return x + lean * rows - (numerals[5][0] - numerals[2][0]) / 2 * (0 in numbers), y + down * rows


@pytest.mark.parametrize("size", [(800, 600), (1280, 720), (3440, 1440)], ids=str)
def test_each_of_the_157_spots_takes_a_click_where_the_printed_numbers_say(size):
    driver = seated(size)
    words = printed(driver, "layout")
    for name in SPOTS:
        place = place_by_the_print(name, words)
        driver.send(click_events(driver.position(place)))
        assert driver.table.wager.bet == {name: 1000}
        chips = driver.table.cloth.chip_places[name]
        assert math.dist(chips, place) < (7 if "/" in name else 32 if name.isdecimal() else 72)
        driver.send(click_events(driver.position(chips), button=3))  # the spot under a chip is its own
        assert driver.table.wager.bet == {}


@pytest.mark.parametrize("size", [(800, 600), (1320, 720)], ids=str)
def test_no_point_of_the_numbers_is_dead_and_each_bets_on_the_number_that_it_is_in(size):
    driver = seated(size)
    cloth, controls = driver.table.cloth, driver.scene.controls
    for number in range(1, 37):
        cell = cloth.layout.cells[str(number)]
        for shares in product((0.01, 0.18, 0.2, 0.5, 0.8, 0.82, 0.99), repeat=2):
            spot = control_at(controls, cloth.camera.to_stage(cell.at(*shares))).id.removeprefix("spot-")
            assert number in SPOTS[spot].numbers
            assert spot == str(number) or not all(0.2 <= share <= 0.8 for share in shares)


@pytest.mark.parametrize("size", [(800, 600), (1280, 720)], ids=str)
def test_the_racetrack_puts_chips_on_their_true_spots(size):
    driver = seated(size)
    track = dict(printed(driver, "racetrack"))
    names = {"voisins": "Voisins du zéro", "tiers": "Tiers", "orphelins": "Orphelins", "jeu-zero": "Jeu zéro"}
    for call, chips in CALLS.items():
        driver.send(click_events(driver.position(track[names.get(call) or call.partition(":")[2]])))
        assert driver.table.wager.bet == {spot: 1000 * count for spot, count in chips.items()}
        driver.press("x")


@pytest.mark.parametrize("size", [(800, 600), (1320, 720)], ids=str)
def test_every_inside_spot_is_a_number_and_at_most_two_arrows_away(size):
    driver, reached = seated(size), set()
    for number in range(37):
        for arrows in ("", "left", "right", "up", "down", "down left", "down right", "up left", "up right"):
            driver.press("tab", *str(number), *arrows.split())
            reached.add(driver.scene.focus.removeprefix("spot-"))
    assert reached >= {name for name in SPOTS if name[0].isdecimal()}


def test_a_number_that_is_not_on_the_wheel_is_named_and_enter_then_bets_nothing():
    driver = seated()
    driver.press("3", "7")
    assert driver.shows('"37" is not on the wheel')
    driver.press("enter")
    assert (driver.table.wager.bet, rounds_of(driver.casino)) == ({}, [])


def test_enter_bets_on_the_spot_that_is_named():
    driver = seated()
    driver.press("1")
    driver.wait(3)
    driver.press("7", "enter")
    driver.hover("spot-red")
    assert driver.shows("Red pays")
    driver.press("enter")
    assert driver.table.wager.bet == {"17": 1000, "red": 1000}


def test_pointing_names_the_bet_and_the_outlook_follows_the_chips():
    driver = seated()
    driver.click("spot-red", "spot-17")
    driver.hover("spot-17/20")
    assert driver.shows("Split 17/20 pays 17 to 1. Chance 2 in 37 (5.4%).")
    assert {"$20", "2.7%", "+$340", "-$20", "-$0.41"} <= set(driver.texts())


def test_undo_clear_double_rebet_and_again(wheel):
    driver = seated(speed="instant")
    wager = driver.table.wager
    driver.click("spot-red")
    driver.scene.scroll(-1)
    driver.click("spot-1")
    for key, bet in [
        ("e", {"red": 2000, "1": 1000}),
        ("x", {}),
        ("u", {"red": 2000, "1": 1000}),
        ("u", {"red": 1000, "1": 500}),
    ]:
        driver.press(key)
        assert wager.bet == bet
    driver.press("w", "w", "enter")
    assert (driver.phase, wager.bet) == (Phase.BET, {"red": 1000, "1": 500})
    driver.press("t")
    assert [record.bet for record in rounds_of(driver.casino)] == [{"red": 1000, "1": 500}] * 2
    assert driver.casino.balance == 48_000  # the chips left lying were never charged


@pytest.mark.parametrize(
    ("balance", "reason"), [(25_000, "more than your balance of $250"), (10**7, "maximum of $1,000")]
)
def test_a_chip_too_many_is_refused_as_it_is_placed(balance, reason):
    driver = seated(casino=casino_with(balance))
    driver.click("chip-10000", *["spot-odd"] * 11)
    assert driver.shows(reason)
    assert driver.table.wager.total == min(20_000 if balance < 10**5 else 10**5, balance)


def test_the_lines_do_not_shift_between_their_first_frame_and_the_next():
    driver = seated((800, 600), speed="instant")
    driver.click("chip-100", "spot-voisins", "spot-tiers", "deal")
    assert driver.texts() == driver.texts()


def test_every_bet_gets_its_line(wheel):
    driver = seated(speed="instant")
    driver.click("chip-100", "spot-voisins", "spot-tiers", "spot-even", "deal")
    lines = lines_shown(driver)
    while driver.scene.control("lines-on").why_not is None:
        driver.click("lines-on")
        lines += lines_shown(driver)
    assert len(lines) == len(set(lines)) == 14
    assert {"Trio 0/2/3, $2: wins $22", "Even, $1: returns $0.50", "Split 5/8, $1: loses"} <= set(lines)


def lines_shown(driver):
    return [f"{bet}: {fate}" for fate, bet in pairwise(driver.texts()) if ", $" in bet]


@pytest.mark.parametrize("size", [(800, 600), (1280, 720)], ids=str)
def test_the_longest_prompts_lines_and_figures_are_not_cut_short(wheel, size):
    driver = Driver(size, game="french-roulette", casino=casino_with(FORTUNE), speed="instant")
    driver.press("3")
    wheel.next = [0, 32, 32, 32]
    for spot in ("black", "31/32/33/34/35/36", "31/32/34/35", "32"):
        enough_to_page = dict.fromkeys(map(str, range(1, 12)), 1)
        driver.scene.attempt(partial(driver.table.wager.add, {spot: 9989, **enough_to_page}, 100))
        driver.hover(f"spot-{spot}")
        assert (driver.shows("with $9,989 pays"), cut_short(driver)) == (True, [])
        driver.press("w")
        assert (", $9,989: " in lines_shown(driver)[0], cut_short(driver)) == (True, [])
    driver = Driver(size, game="french-roulette", casino=casino_with(1000), speed="instant")
    driver.press("1")
    driver.click("spot-red", "deal")
    assert (driver.shows("la partage"), driver.scene.state.flow.out_of_money, cut_short(driver)) == (True, True, [])


def cut_short(driver):
    return [ink.text for ink in driver.app.canvas.ink if ink.cut]


def test_the_slate_shows_only_while_there_are_chips_and_the_felt_gives_the_rule_for_zero():
    driver = seated()
    assert ("Staked" in driver.texts(), driver.shows("LA PARTAGE")) == (False, True)
    driver.click("spot-red")
    assert "Staked" in driver.texts()
    driver.press("x")
    assert "Staked" not in driver.texts()
    assert not seated(variant="european").shows("PARTAGE")


def stacks_drawn(driver):
    """The sums that lie solid on the felt, by where."""
    canvas, paid_at = type(driver.app.canvas), driver.table.cloth.paid_at
    with mock.patch.object(canvas, "snug_chips") as snug, mock.patch.object(canvas, "chips") as tall:
        driver.draw()
    drawn = [*snug.call_args_list, *(call for call in tall.call_args_list if math.dist(call.args[1], paid_at) < 1)]
    return {call.args[1]: call.args[0] for call in drawn if min(call.args[3:], default=1) >= 1}


def test_a_chip_falls_onto_its_stack():
    driver = seated()
    place = driver.table.cloth.chip_places["17"]
    driver.click("spot-17", "spot-17")
    driver.wait(0.06)
    stacks = stacks_drawn(driver)
    assert stacks.pop(place) == 1000
    (((x, y), cents),) = stacks.items()
    assert (x, cents, y < place[1] - 10) == (place[0], 1000, True)
    driver.hover("deal")
    driver.wait(0.3)
    assert stacks_drawn(driver) == {place: 2000}


def test_la_partage_cuts_a_stack_in_two_and_one_half_stays(wheel):
    driver = seated()
    driver.click("spot-red", "spot-17")
    driver.press("w", "space")
    driver.wait(0.6)
    assert sorted(stacks_drawn(driver).values()) == [500, 500, 1000]
    driver.wait(3)
    assert stacks_drawn(driver) == {driver.table.cloth.chip_places["red"]: 500}
    assert driver.shows("Staked $20 Back $5")


@pytest.mark.parametrize("number", [0, 1, 17, 36])
def test_what_is_left_on_the_felt_is_what_was_paid_and_no_stack_hides_another(wheel, number):
    driver = seated((800, 600), speed="instant", casino=casino_with(FORTUNE))
    driver.scene.attempt(lambda: driver.table.wager.add(dict.fromkeys(SPOTS, 1), 200))
    wheel.next = [number]
    driver.press("w")
    stacks = stacks_drawn(driver)
    assert sum(stacks.values()) == driver.scene.state.round.payout
    assert min(math.dist(*pair) for pair in combinations(stacks, 2)) > driver.table.cloth.chip_radius


def test_a_pointer_left_on_a_spot_does_not_hide_the_result_and_a_moved_one_names_its_spot(wheel):
    driver = seated(speed="instant")
    driver.click("spot-17")
    assert driver.shows("Straight 17 with $10 pays 35 to 1.")
    driver.press("w")
    assert driver.shows("0 Green. You lose $10.")
    driver.hover("spot-odd")
    assert driver.shows("Odd pays 1 to 1.")
