"""Layouts, the long board, autoplay and the systems lab, at a real table."""

import numpy as np
import pygame
import pytest

from game.core.house.flow import Phase
from game.core.house.wheels.layouts import Layouts
from game.core.values.errors import SaveError
from game.ui.kit.keys import KEYMAP
from game.ui.table.screen import TableScreen
from game.ui.table.wheel_tools.fan import GROUND, paint_fan
from tests.support import rounds_of
from tools.driver import Driver, click_events, key_events
from tools.staging.casinos import casino_with

BLACK, RED = 2, 1


def seated(*spots, table="1", speed="instant", **options):
    driver = Driver((800, 600), game="french-roulette", speed=speed, **options)
    driver.press(table)
    driver.click(*(f"spot-{spot}" for spot in spots))
    return driver


def type_in(driver, text):
    assert driver.display.taking_text
    for letter in text:
        down = pygame.event.Event(pygame.KEYDOWN, key=ord(letter.lower()), mod=0, scancode=0, unicode=letter)
        driver.send(
            [down, pygame.event.Event(pygame.TEXTINPUT, text=letter), pygame.event.Event(pygame.KEYUP, key=down.key)]
        )


def saved(driver):
    return {
        layout.name: layout.bet
        for layout in Layouts(driver.casino, driver.casino.catalog.find("french-roulette")).saved
    }


def spins(driver):
    return len(rounds_of(driver.casino))


def test_the_mouse_alone_saves_lays_and_deletes_a_layout():
    driver, bet = seated("red", "17"), {"red": 1000, "17": 1000}
    driver.click("tools", "save", "keep", "close", "clear", "spot-0", "tools", "lay-1")
    assert saved(driver) == {"Layout 1": bet} and driver.table.wager.bet == bet and spins(driver) == 0
    driver.click("undo")
    assert driver.table.wager.bet == {"0": 1000}
    driver.click("tools", "delete-1", "close")
    assert saved(driver)
    driver.click("delete-1", "yes")
    assert not saved(driver) and driver.scene.title == "Layouts"


def test_a_typed_name_is_only_text_whatever_its_keys_are_bound_to():
    driver = seated("red")
    driver.press("y", "enter")
    type_in(driver, " Mum's Zéro wlq 7x")
    driver.press("backspace", "enter")
    assert list(saved(driver)) == ["Mum's Zéro wlq 7"] and not driver.app.audio.muted and spins(driver) == 0
    assert not driver.display.taking_text
    driver.click("rename-1")
    type_in(driver, "x" * 30)
    assert driver.shows("at most 24")
    driver.press("enter")
    driver.click("save")
    type_in(driver, "X" * 24)
    driver.press("enter")
    assert driver.shows("already have") and list(saved(driver)) == ["x" * 24]


def test_one_key_lays_a_layout_after_a_restart_or_says_why_not(tmp_path):
    driver = seated("red", "17", save=tmp_path / "a.db")
    driver.press("y", "enter", "enter", "esc", "x")
    driver.click("spot-odd", "deal")
    driver.casino._ledger.close()
    driver = seated(save=tmp_path / "a.db")
    driver.press("r")
    assert driver.table.wager.bet == {"odd": 1000}, "the last bet"
    driver.press("f2")
    assert driver.table.wager.bet == {"red": 1000, "17": 1000} and spins(driver) == 1
    driver.press("f3")
    assert driver.shows("no layout yet") and driver.table.wager.total == 2000
    driver.press("t", "2", "f2")
    assert driver.shows("minimum of $50") and not driver.table.wager.bet
    driver.press("y", "f2")
    assert driver.shows("minimum of $50") and driver.scene.title == "Layouts"
    driver.casino._ledger.close()


def test_the_board_keeps_a_hundred_and_cannot_be_opened_during_a_spin(wheel):
    driver = seated("red", speed="normal", casino=casino_with(10**6))
    wheel.next = [*range(37)] * 3 + [17]
    for _ in range(111):
        driver.casino.deal(driver.scene.seat, {"red": 1000})
    driver.press("w", "g", "y", "z", "j", "f2")
    assert isinstance(driver.scene, TableScreen) and driver.phase is Phase.REVEAL
    driver.click("board")
    assert driver.phase is Phase.RESULT, "a click skips"
    driver.click("board")
    assert driver.scene.board.numbers == ["17", *map(str, [*range(36, -1, -1)] * 3)][:100]
    assert driver.shows("Hot 17 4 times") and driver.shows("6.7 times on average")


def test_the_double_zero_board_counts_its_zeros_apart(wheel):
    driver = Driver((800, 600), game="american-roulette", speed="instant")
    driver.press("1")
    wheel.next = [*range(38)]
    for _ in range(38):
        driver.casino.deal(driver.scene.seat, {"red": 1000})
    driver.press("g")
    assert dict(driver.scene.board.ranked) == dict.fromkeys(["00", *map(str, range(37))], 1)
    assert driver.shows("Green 2") and driver.shows("1 in 38")


def autoplaying(wheel, *keys, speed="instant", **options):
    driver = seated("red", speed=speed, **options)
    wheel.next = [BLACK] * 200
    driver.press("z", *keys, "enter")
    return driver


def test_autoplay_offers_little_and_stops_before_a_spin_that_could_pass_the_limit(wheel):
    driver = autoplaying(wheel)
    assert driver.shows("spin 1 of 10") and driver.shows("Loss limit $30")
    wheel.next = [0]  # la partage: $25 down after three, and a fourth could make it $35
    wheel.next += [BLACK] * 9
    driver.wait(20)
    assert driver.casino.balance == 47_500 and driver.shows("after 3 of 10 spins. You lost $25.")


def test_the_figures_are_typed_or_stepped_and_are_remembered_for_a_like_bet(wheel):
    driver = autoplaying(wheel, "4", "enter", "7", "5", "9", "backspace", "enter")
    driver.wait(20)
    assert spins(driver) == 4 and driver.shows("ended after 4 spins")
    driver.press("z")
    assert driver.scene.values == {"spins": 4, "limit": 75}
    driver.click("spins-more", "limit-less")
    assert driver.scene.values == {"spins": 5, "limit": 50}
    driver.press("1", "0", "1")
    driver.click("start")
    assert driver.shows("1 to 100 spins") and spins(driver) == 4
    driver.press("esc", "e", "z")
    assert driver.scene.values == {"spins": 10, "limit": 60}


def test_the_strip_gives_no_result_away(wheel):
    driver = autoplaying(wheel, speed="normal")
    assert driver.phase is Phase.REVEAL and driver.shows("So far $0")


KEYS = sorted({key for own in KEYMAP.places.values() for each in own for key in each.keys.split() if "+" not in key})


@pytest.mark.parametrize("speed", ["instant", "normal"])
def test_any_key_or_click_stops_autoplay_and_does_nothing_else(wheel, speed):
    driver = seated("red", speed=speed, casino=casino_with(10**6))
    table = driver.scene
    shift = [
        pygame.event.Event(kind, key=pygame.K_LSHIFT, mod=0, scancode=0, unicode="")
        for kind in (pygame.KEYDOWN, pygame.KEYUP)
    ]
    clicks = [click_events(driver.position(name)) * 2 for name in ("spot-17", "deal", "leave", "menu", "board")]
    right = click_events(driver.position("spot-red"), pygame.BUTTON_RIGHT)
    for events in (*map(key_events, [*KEYS, "7"]), shift, right, *clicks):
        driver.press("z", "enter")
        driver.wait(0.5)
        before = table.state.flow.step.id, driver.phase
        driver.send(events)
        assert driver.scene is table and (table.state.flow.step.id, driver.phase) == before, events
        assert not (driver.app.audio.muted or driver.app.fullscreen or driver.table.wager.bet or table.focus), events
        table.skip()
        driver.wait(1.5)
        assert table.state.flow.step.id == before[0] and "stopped after 1 of 10" in table.message.text, events


def test_the_key_or_double_click_that_starts_it_does_not_stop_it(wheel):
    for held in (True, False):
        driver = seated("red")
        driver.press("z")
        driver.send(key_events("enter")[:1] * 5 if held else click_events(driver.position("start")) * 2)
        driver.wait(1.5)
        assert spins(driver) == 2


def test_autoplay_stops_when_the_bet_cannot_be_paid(wheel):
    casino = casino_with(5500)
    driver = seated("red", "red", casino=casino)
    wheel.next = [BLACK] * 9
    driver.press("z")
    driver.click("limit")
    driver.press("9", "9", "9")
    driver.click("start")
    driver.wait(10)
    assert casino.balance == 1500 and driver.shows("cannot be paid")


@pytest.mark.parametrize("failing", ["game.core.save.ledger.Ledger.write", "game.core.house.casino.Casino.totals"])
def test_autoplay_does_not_go_on_under_a_notice_or_after_it(wheel, monkeypatch, failing):
    def fail(*arguments):
        raise SaveError("The disk is full.")

    driver = autoplaying(wheel, speed="fast")
    with monkeypatch.context() as patched:
        patched.setattr(failing, fail)
        driver.wait(20)
        assert driver.scene.title == "A word from the house"
    driver.press("enter")
    driver.wait(20)
    assert spins(driver) == 1 and not driver.scene.state.autoplaying


def test_autoplay_does_not_resume_after_a_restart(wheel, tmp_path):
    autoplaying(wheel, save=tmp_path / "a.db").casino._ledger.close()
    driver = seated(save=tmp_path / "a.db")
    driver.wait(10)
    assert spins(driver) == 1
    driver.casino._ledger.close()


def test_the_lab_says_what_it_draws_and_touches_no_money():
    driver = seated("dozen1")
    driver.press("j", "4")
    lab = driver.scene
    ends = lab.chart(lab.trial).balances[-1]
    assert len(ends) == 1000 and driver.shows(f"Fibonacci {(ends > 50_000).sum()} {(ends < 1000).sum()} ")
    assert driver.shows("exactly 1/37") and driver.shows("$10 on dozen1")
    driver.click("spins-50")
    driver.press("esc", "j")
    assert (driver.scene.trial.spins, driver.scene.system.id, spins(driver)) == (50, "fibonacci", 0)


def test_the_lab_has_a_bet_for_an_empty_felt_and_explains_chips_that_it_cannot_try():
    driver = seated()
    driver.press("j")
    assert driver.shows("One unit: $10 on red")
    driver.press("esc", "-")
    driver.click("spot-17")
    driver.press("j")
    assert driver.shows("under this table's minimum")


def test_the_fan_draws_each_balance_at_its_height_in_its_colour():
    balances = np.array([[50, 50], [75, 0], [100, 0]])
    kinds = [(np.array([True, False]), (0, 255, 0)), (np.array([False, True]), (255, 0, 0))]
    light = pygame.surfarray.array3d(paint_fan((200, 101), balances, 100, kinds)) - np.array(GROUND)
    for column, green, red in ((50, 62.5, 25), (150, 87.5, 0)):
        assert 100 - light[column, :, 1].argmax() == pytest.approx(green, abs=1)
        assert 100 - light[column, :, 0].argmax() == pytest.approx(red, abs=1)
    assert not light[150, 30:95].any()
