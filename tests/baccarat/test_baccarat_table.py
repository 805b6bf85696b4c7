"""The table in the window, played through real key and mouse events."""

from fractions import Fraction

import pygame
import pytest

from game.api import Phase
from game.core.contract.catalog import Catalog
from game.core.house.casino import Casino
from game.core.save.ledger import Ledger
from game.games.baccarat import Baccarat
from game.games.baccarat.rules import Rules
from game.games.baccarat.scene.layout import HELD_CARD, Layout
from game.games.baccarat.scene.script import backed
from game.games.baccarat.words import TRUTH
from tests.support import house_sources, rounds_of
from tools.driver import Driver
from tools.staging.baccarat import BOTH_DRAW, dealing, play_hands, until_held


def seated(**settings):
    driver = Driver((800, 600), game="baccarat", chatter=False, **settings)
    driver.press("1")
    driver.wait(0.5)
    return driver


def dealt(cards, *keys, **settings):
    driver = seated(**settings)
    with dealing(cards):
        driver.press(*keys, "w")
    return driver


def pixels(driver):
    return pygame.image.tobytes(driver.draw(), "RGB")


def mouse(driver, kind, point):
    driver.send([pygame.event.Event(kind, pos=driver.position(point), button=pygame.BUTTON_LEFT)])


def drag(driver, start, by, *, let_go=True):
    driver.wait(0.5)
    driver.hover(start)
    mouse(driver, pygame.MOUSEBUTTONDOWN, start)
    for step in range(1, 7):
        at = start[0] + by[0] * step / 6, start[1] + by[1] * step / 6
        driver.hover(at)
        driver.wait(0.04)
    if let_go:
        mouse(driver, pygame.MOUSEBUTTONUP, at)


def test_chips_go_on_by_key_and_by_mouse_and_each_spot_is_settled():
    driver = seated(speed="instant")
    driver.press("2", "2", "3")
    driver.click("spot-banker", "spot-player-pair", "spot-player-pair")
    driver.click("spot-player-pair", button=pygame.BUTTON_RIGHT)
    with dealing("4s 3c 4h Ad"):
        driver.press("enter")
    assert rounds_of(driver.casino)[0].bet == {"player": 2000, "tie": 1000, "banker": 1000, "player-pair": 1000}
    assert driver.casino.balance == 61_000
    for text in ("Player wins, 8 over 4. You win $110.", "Player has a natural 8", "from 411 unseen cards", TRUTH):
        assert driver.shows(text)


def test_nothing_on_the_screen_tells_of_a_card_until_it_is_turned():
    one, other = (dealt(cards, "q", "2", reduced_motion=True) for cards in (BOTH_DRAW, "4h 9c 9s Kd"))
    for _ in range(4):
        assert pixels(one) == pixels(other)
        for driver in (one, other):
            driver.press("q")
    assert pixels(one) != pixels(other)  # the second card shows a pip


def test_the_board_and_the_balance_wait_for_the_cards():
    driver = seated()
    with dealing("9s 2c Kh 3d 2s 9c 3h Kd"):
        driver.press("2", "w", "enter")
    driver.wait(3)
    driver.press("w")
    while driver.phase is Phase.REVEAL:
        assert (len(driver.table.board.seen.coups), driver.scene.shown_balance) == (1, 50_000)
        driver.wait(0.1)
    assert len(driver.table.board.seen.coups) == 2


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_each_card_of_the_side_backed_waits_for_three_presses(speed):
    driver = dealt(BOTH_DRAW, "q", "4", speed=speed)
    for _ in range(3):
        until_held(driver)
        driver.wait(3)
        assert driver.phase is Phase.REVEAL and driver.scene.state.reveal.held and not driver.scene.in_motion
        driver.press("q", "q", "q")
    until_held(driver)
    assert driver.shows("Player wins, 9 over 8. You lose $10.")
    driver.press("q")  # one press too many
    assert driver.table.squeeze.wanted


@pytest.mark.parametrize("corner", [(1, 1), (-1, 1), (1, -1), (-1, -1)])
def test_a_corner_springs_back_from_a_short_drag_and_a_long_one_turns_just_that_card(corner):
    driver = dealt(BOTH_DRAW, "q", "2")
    until_held(driver)
    reveal, held = driver.scene.state.reveal, Layout(driver.scene.stage).held
    start, at_rest = held.at(0.5 + corner[0] * 0.45, 0.5 + corner[1] * 0.45), pixels(driver)
    drag(driver, start, (-corner[0] * 60, -corner[1] * 70), let_go=False)
    assert pixels(driver) != at_rest
    mouse(driver, pygame.MOUSEBUTTONUP, held.centre)
    driver.wait(1)
    assert reveal.held and not reveal.progress(("turn", "player", 0))
    drag(driver, start, (-corner[0] * HELD_CARD, -corner[1] * HELD_CARD * 1.3), let_go=False)
    for _ in range(14):
        driver.draw()
        driver.wait(0.03)
    until_held(driver)
    driver.hover(start)
    driver.hover(held.centre)
    mouse(driver, pygame.MOUSEBUTTONUP, held.centre)
    assert reveal.held and [reveal.progress(("turn", "player", place)) for place in (0, 1)] == [1, 0]


def test_clicks_squeeze_too_and_a_miss_skips_nothing():
    driver = dealt(BOTH_DRAW, "q", "2")
    until_held(driver)
    driver.click("held-card", (100, 500), "held-card")
    assert driver.scene.state.reveal.held
    driver.click("held-card")
    assert not driver.scene.state.reveal.held and driver.phase is Phase.REVEAL


def test_the_gambler_squeezes_the_sides_that_they_have_chips_on():
    assert backed({"banker": 1, "tie": 1}) == {"banker"}
    assert backed({"tie": 1}) == backed({"banker": 1, "player-pair": 1}) == {"player", "banker"}


def test_the_roads_are_there_on_sitting_down_again():
    driver = Driver((800, 600), game="baccarat")
    play_hands(driver.casino, 7)
    driver.press("1", "g")
    assert driver.shows("Hands 7") and driver.shows("Cockroach pig")


def test_the_felt_and_the_odds_follow_the_rules_that_pay():
    bent = Baccarat(Rules(banker_pays=Fraction(1), tie_pays=Fraction(12), decks=6, without="K"))
    others = [source for source in house_sources() if source[0] != "baccarat"]
    driver = seated(casino=Casino(Ledger(), Catalog([*others, ("baccarat", lambda: bent)]), 1))
    driver.hover("spot-tie")
    texts = driver.texts()
    assert "pays 19 to 20" not in texts and {"pays 12 to 1", "Six decks"} <= set(texts)
    assert driver.shows(f"your edge {float(bent.spot_return('standard', 'tie') - 1):.2%}")
