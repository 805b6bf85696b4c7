"""What holds at every table."""

import pygame
import pytest

from game.core.house.casino import Casino
from game.core.house.flow import Phase
from game.core.house.settings import SETTINGS
from game.ui.kit.dialog import Reading
from tests.support import HOUSE_GAMES, rounds_of
from tests.ui.test_keys import ready
from tools.driver import Driver
from tools.staging.luck import landing_on, stacked_deck, stacked_shoe


def name(driver):
    return type(driver.scene).__name__


@pytest.mark.parametrize("way", [["l"], ["esc", "l"]], ids=["key", "menu"])
@pytest.mark.parametrize("game", ["blackjack", "video-poker"])
def test_leaving_in_the_middle_of_a_hand_asks_first_and_says_that_it_is_kept(game, way):
    driver = ready(game)
    with stacked_shoe("T 6 6 T"):
        driver.press("w", *way)
    assert driver.shows("Your $10 hand of")
    driver.press("enter")
    assert driver.phase is Phase.DECIDE
    driver.press(*way, "y")
    assert (name(driver), driver.casino.open_step.view.staked) == ("Farewell", 1000)


@pytest.mark.parametrize("game", HOUSE_GAMES)
def test_leaving_between_rounds_does_not_ask(game):
    driver = ready(game)
    driver.press("l")
    assert name(driver) == "Farewell"


@pytest.mark.parametrize("game", HOUSE_GAMES)
def test_the_cashier_opens_from_any_table_but_never_gives_a_result_away(game):
    driver = ready(game)
    driver.press("c")
    assert name(driver) == "Cashier"
    driver.app.settings.speed = "normal"
    driver.press("esc", "w", "c")
    driver.click("cashier")
    assert driver.phase is Phase.REVEAL
    driver.press("space", "c")
    assert name(driver) == "Cashier"


def test_what_is_on_the_felt_is_what_spins():
    driver = ready("french-roulette")
    driver.press("w", "e", "w", "w")
    assert [record.bet for record in rounds_of(driver.casino)] == [{"7": 1000}, {"7": 2000}, {"7": 2000}]


@pytest.mark.parametrize(("chips", "bet"), [([], 1000), ([2500], 2500), ([2500, 500], 3000)])
def test_the_first_chip_takes_the_place_of_the_bet_that_a_fresh_table_suggests(chips, bet):
    driver = ready("blackjack")
    driver.click(*(f"chip-{chip}" for chip in chips))
    with stacked_shoe("T 6 6 T"):
        driver.press("w")
    assert driver.casino.open_step.bet == {"bet": bet}


def test_a_stand_too_many_leaves_the_same_bet_ready_to_deal():
    driver = ready("blackjack")
    driver.click("chip-2500")
    with stacked_shoe("T 6 9 T 5"):
        driver.press("w", "s")
    driver.wait(1)
    driver.press("s")
    assert (driver.phase, driver.table.wager.bet) == (Phase.BET, {"bet": 2500})
    driver.click("chip-5000")
    assert driver.table.wager.bet == {"bet": 5000}


def relaunched(driver, game):
    again = Driver((800, 600), casino=Casino(driver.casino._ledger, driver.casino.catalog), game=game)
    again.app.remembered.update(driver.app.remembered)
    again.press("1")
    return again


def test_the_chip_the_last_bet_and_the_count_are_remembered():
    driver = ready("french-roulette")
    driver.press("+", "w")
    again = relaunched(driver, "french-roulette")
    again.press("r")
    assert (again.table.wager.chip, again.table.wager.bet) == (2500, {"7": 1000})
    driver = ready("blackjack")
    driver.press("k")
    assert relaunched(driver, "blackjack").scene.control("count").chosen


@pytest.mark.parametrize("game", HOUSE_GAMES)
def test_a_page_of_help_ends_where_a_paragraph_does(game):
    driver = ready(game)
    paragraphs = list(driver.scene.help()) * 2
    with driver.app.turn():
        driver.app.push(Reading(driver.app, "Help", paragraphs * 3))
    assert driver.scene.page_count > 1
    for _ in range(driver.scene.page_count):
        body = driver.scene.body
        driver.draw()
        page = " ".join(ink.text for ink in driver.app.canvas.ink if body.contains(ink.box.centre)).strip()
        assert page.startswith(tuple(paragraphs))
        assert page.endswith(tuple(paragraphs))
        driver.press("pagedown")


def test_the_coach_writes_suits_in_the_decks_colours():
    def blues(four_colour):
        driver = Driver(game="video-poker", speed="instant", four_colour_deck=four_colour)
        with stacked_deck("Ad Kd Qd Jd 4d Ts 2d 3d 4s 5d"):
            driver.press("1", "enter", "a")
        surface, canvas = driver.draw(), driver.app.canvas
        row = canvas.pixels(next(ink.box for ink in canvas.ink if ink.text == "A♦"))
        pixels = pygame.surfarray.array3d(surface.subsurface(row)).astype(int)
        return int((pixels[..., 2] - pixels[..., 0] > 90).sum())

    assert blues(True) > 20 > blues(False) * 20


def test_every_setting_with_a_title_has_its_row_in_the_menu_and_every_choice_works():
    for setting_name, setting in SETTINGS.items():
        driver = Driver((800, 600))
        driver.press("esc")
        assert not setting.title or setting.title in driver.texts()
        for value in reversed(list(setting.choices if setting.title else ())):
            driver.click(f"{setting_name}-{value}")
            assert getattr(driver.app.settings, setting_name) == value
            driver.wait(0.3)


def test_a_fault_in_the_houses_own_action_is_not_blamed_on_the_game(monkeypatch):
    driver = Driver(game="blackjack", speed="instant")
    with stacked_shoe("Ts 9d 6h 8c"):
        driver.press("1", "enter")
    monkeypatch.setattr("game.ui.rooms.menu.Menu.__init__", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        driver.press("f10")
    assert driver.casino.open_step and not driver.casino.catalog.complaints


@pytest.mark.parametrize("key", ["w", "r", "enter"])
def test_a_bet_that_cannot_be_paid_again_leaves_the_result_standing(key):
    driver = Driver(game="french-roulette", speed="instant")
    driver.press("1")
    driver.scene.attempt(lambda: driver.table.wager.lay({"red": 30_000}))
    with landing_on(2):
        driver.press("w")
    driver.wait(1)
    driver.press(key)
    assert (driver.phase, driver.scene.message.tone) == (Phase.RESULT, "refusal")


@pytest.mark.parametrize("game", ["french-roulette", "american-roulette"])
def test_the_first_tab_at_a_wheel_goes_to_the_felt(game):
    driver = Driver((800, 600), game=game)
    driver.press("1", "tab")
    assert driver.scene.focus.startswith("spot-")
