"""The lobby, Ernest's wheel and the street."""

from unittest import mock

from game.core.values.chance import Chance
from tools.driver import Driver
from tools.staging.casinos import FORTUNE, casino_with
from tools.tours.tour import Size, Tour


def ground_floor(size: Size) -> Tour:
    driver = Driver(size, seed=2)
    driver.wait(5.6)
    yield "lobby", driver
    for name, keys in (
        ("lobby-closed-door", ["2"]),
        ("menu", ["esc"]),
        ("new-visit", ["n"]),
        ("table-select", ["n", "3"]),
    ):
        driver.press(*keys)
        yield name, driver
    driver.press("1")
    yield "table", driver
    driver.press("f1")
    yield "help", driver
    driver.press("esc", "1", "1")
    yield "table-refusal", driver
    for pick in "35827":
        driver.press("backspace", pick, "enter", "space")
    driver.press("backspace", "1", "0", "enter")
    driver.wait(2.2)
    yield "table-spin", driver
    driver.wait(driver.scene.state.reveal.timeline.length - 2.2 + 0.4)
    yield "table-landing", driver
    driver.wait(4)
    yield "table-result", driver
    with mock.patch.object(Chance, "below", return_value=7):
        driver.press("7", "enter")
    driver.wait(driver.scene.state.reveal.timeline.length + 2.35)
    yield "table-win", driver
    driver.press("l")
    driver.wait(1)
    yield "farewell", driver
    driver = Driver(size, casino=casino_with(1500), game="simplified-roulette")
    driver.press("3")
    yield "table-select-denied", driver
    driver.press("1", "0", "enter", "space")
    yield "table-last-dollar", driver
    driver.press("enter")
    driver.wait(1)
    yield "out-of-money", driver


def lobby_and_street(size: Size) -> Tour:
    driver = Driver(size, casino=casino_with(FORTUNE))
    driver.wait(1.5)
    yield "lobby-welcome-back", driver
    driver.wait(20)
    yield "lobby-left-alone", driver
    driver.press("1")
    driver.wait(2)
    yield "lobby-joke", driver
    driver.press("4")
    driver.wait(1)
    yield "farewell-ahead", driver
