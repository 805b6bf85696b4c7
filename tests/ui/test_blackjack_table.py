"""Blackjack, played through the window's own events."""

import threading
from itertools import count
from unittest import mock

import pygame
import pytest

from game.core.house.flow import Phase
from game.games.blackjack import GAME as BLACKJACK
from game.games.blackjack import shoe
from game.games.blackjack.rule_set import rules_for
from game.games.blackjack.scene.layout import Layout
from game.games.blackjack.scene.lettering import strengths
from game.games.blackjack.scene.script import Place, Spread, spread_of
from game.games.blackjack.scene.table import LATE_STAND
from game.ui.engine.app import TICK
from game.ui.engine.geometry import Box
from tests.blackjack.shoes import greedy_steps, low_ending
from tests.support import rounds_of
from tests.ui.test_blackjack_script import overlap
from tools.driver import Driver, key_events
from tools.staging.casinos import casino_with
from tools.staging.luck import stacked_shoe


def dealt(cards, speed="instant", **options):
    driver = Driver((800, 600), game="blackjack", speed=speed, **options)
    driver.press("1")
    with stacked_shoe(cards):
        driver.press("enter")
    return driver


def test_the_first_chip_on_a_fresh_table_is_the_whole_bet():
    driver = Driver(game="blackjack", speed="instant")
    driver.press("1")
    driver.click("chip-2500")
    assert driver.table.wager.total == 2500
    driver.click("chip-500")
    driver.wait(0.1)
    assert {"$30", "Your bet"} <= set(driver.texts())


def test_only_the_moves_of_the_moment_show_and_no_place_ever_serves_two_buttons():
    driver, places = dealt("8 A 8 5 3 T 2 T T T"), {}
    for key in "npdhs5":
        moves = driver.scene.state.round.moves
        assert [c.id for c in driver.scene.controls if c.id.startswith("move-")] == [f"move-{move}" for move in moves]
        driver.press(key)
        places |= {(control.id, control.box): None for control in driver.scene.controls}
    assert driver.phase is Phase.BET
    assert len({name for name, _ in places}) == len(places)
    assert [(a, b) for a, here in places for b, there in places if a != b and overlap(here, there)] == []


@pytest.mark.parametrize(
    ("key", "reason"),
    [("p", "only two cards of equal value"), ("i", "only against an ace"), ("d", "takes $10 more, and you have $5")],
)
def test_a_move_that_cannot_be_made_says_why(key, reason):
    driver = dealt("6 6 5 T", casino=casino_with(1500))
    driver.press(key)
    assert driver.shows(reason)
    assert (driver.casino.balance, driver.casino.open_step.moves) == (500, ())


@pytest.mark.parametrize(("up", "holes", "answer"), [("Ks", ("Ah", "5h"), ""), ("As", ("Kh", "5h"), "i")])
def test_until_the_peek_is_over_the_picture_is_the_same_whatever_the_hole_card(up, holes, answer):
    def film(hole):
        driver = dealt(f"9c {up} 7d {hole}", speed="normal", chatter=False)
        driver.press(*(["space", answer] if answer else []))
        if not driver.casino.open_step:
            driver.wait(TICK)  # which the driver gives the coach while a hand is open
        frames = {}
        for _ in range(20):
            picture = pygame.image.tobytes(driver.draw(), "RGBA")
            act = driver.table.dealing.moment.act
            if driver.phase is not Phase.REVEAL or (act != "peek" and "peek" in frames.values()):
                break
            frames[hash(picture)] = act
            driver.wait(0.23)
        return frames

    first, second = map(film, holes)
    assert list(first.values()).count("peek") > 2
    assert first == second


def test_the_balance_the_verdict_and_the_count_wait_for_the_reveal():
    driver = dealt("T 6 T 9 K", speed="normal")
    driver.press("space", "k", "s")
    for _ in range(6):
        assert {"$490", "Your hand", "Running -1, true -0.2"} <= set(driver.texts())
        driver.wait(0.3)
    driver.wait(3)
    assert {"$510", "Win $10", "Bust 25", "Running -2, true -0.4"} <= set(driver.texts())


def test_a_skip_lands_on_the_same_picture_as_waiting():
    skipped, waited = (dealt("8 6 8 T 3 9 T", speed="normal") for _ in range(2))
    for key in "pds":
        skipped.press("space", key)
        waited.wait(4)
        waited.press(key)
    skipped.press("space")
    skipped.click((400, 150))
    waited.wait(8)
    for driver in (skipped, waited):
        moment = driver.table.dealing.moment
        assert (moment.will_be, moment.progress) == (spread_of(driver.scene.state.round), 1)


@pytest.mark.parametrize(("balance", "cell"), [(50_000, (("pairs", 8), 8)), (1500, (("hard", 16), 8))])
def test_the_chart_lights_the_cell_of_a_move_that_can_be_paid(balance, cell):
    assert dealt("8 T 8 9", casino=casino_with(balance)).table.aids.lit_cell == cell


def test_a_late_second_stand_leaves_the_result_to_be_read():
    driver = Driver((800, 600), game="blackjack")
    with stacked_shoe("Ks 9d Qh 8c"):
        driver.press("1", "enter", "space", "s", "space", "s")
    assert driver.phase is Phase.RESULT
    driver.wait(LATE_STAND + 0.1)
    driver.press("s")
    assert driver.phase is Phase.BET


def test_only_the_lettering_that_cards_lie_on_fades():
    def faded(hands):
        places = tuple(Place((2 * hand, 2 * hand + 1), 1000) for hand in range(hands))
        printed = strengths(rules_for("s17"), Layout(Box(0, 0, 960, 720)), Spread(8, 0, places))
        return {words.text for words, strength in printed.items() if strength < 1}

    assert faded(0) == set()
    assert faded(1) == {"Split to 4 hands"}
    assert {"Double after split", "Late surrender"} <= faded(4)


def test_the_count_is_remembered_at_the_next_table():
    driver = dealt("5 4 6 K 7")
    assert not driver.shows("Running")
    driver.press("k")
    assert driver.shows("Running +3")
    driver.press("s", "t", "2")
    assert driver.shows("Table 2")
    assert driver.shows("Hi-Lo")


def test_a_card_lifts_under_the_pointer_and_lies_down_again():
    driver = dealt("5 4 6 K 7")
    lie = Layout(driver.scene.stage).lies(spread_of(driver.scene.state.round))[2]
    above = driver.position((lie.at[0], lie.box.y - 5))
    felt = driver.draw().get_at(above)
    driver.hover(lie.at)
    assert min(driver.draw().get_at(above)) > 200
    driver.hover((5, 400))
    assert driver.draw().get_at(above) == felt


@pytest.mark.parametrize("mode", ["off", "request", "review"])
def test_the_coach_speaks_as_its_mode_allows_and_the_cost_is_always_saved(mode):
    driver = dealt("T 6 T 9 5", coach=mode)
    assert not driver.shows("+$7.03")
    driver.press("a")
    assert driver.shows("+$7.03") == driver.shows("≈ +$4.49") == (mode != "off")
    driver.press("h")
    assert driver.shows("Choosing to hit cost you $15.55") == (mode == "review")
    assert rounds_of(driver.casino)[0].cost == pytest.approx(1000 * (0.702826041341 + 0.852262844999))


def test_a_move_made_before_the_coach_is_ready_waits_without_holding_a_frame(monkeypatch):
    ready, advise = threading.Event(), type(BLACKJACK).advise
    monkeypatch.setattr(type(BLACKJACK), "advise", lambda *given: ready.wait(60) and advise(*given))
    driver = Driver(game="blackjack", speed="instant")
    with stacked_shoe("5 6 4 9 2 2"):
        driver.app.frame(0, [event for key in ("1", "enter", "h", "h", "s") for event in key_events(key)])
    assert driver.casino.open_step.moves == ()
    ready.set()
    driver.send(())
    assert (driver.casino.open_step.moves, len(driver.casino.open_step.decisions)) == (("hit",), 1)


def late_in_one_deck(number, **options):
    """A table whose shoe has only its low cards left, with a pair dealt from them."""
    driver = Driver((800, 600), game="blackjack", variant="1d-h17", **options)
    with mock.patch.object(shoe, "shoe_in_use", return_value=tuple(low_ending(number))):
        driver.press("1", "k", "enter")
    return driver


def test_a_shoe_that_runs_out_is_refilled_from_the_tray_and_the_next_round_has_a_new_one():
    def last_steps(number):
        return list(greedy_steps(BLACKJACK.deal("1d-h17", {"bet": 1000}, None, low_ending(number)), 19))

    number = next(number for number in count() if last_steps(number)[-1][1].ran_out)
    driver = late_in_one_deck(number, speed="instant")
    for before, after in last_steps(number)[1:]:
        driver.click(next(f"move-{move}" for move in before.moves if before.after(move) == after))
    spread = driver.table.dealing.moment.will_be
    assert (spread.discarded, spread.reshuffled, driver.shows("shuffle next")) == (0, 25, True)
    assert rounds_of(driver.casino)[0].shown == after.shown
    driver.press("w")
    assert (driver.scene.state.round.start, driver.table.dealing.moment.will_be.reshuffled) == (0, 0)
