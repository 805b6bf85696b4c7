"""The page of keys, and the screens that a gamepad changes."""

from tools.driver import Driver
from tools.tours.tour import Size, Tour


def keys_and_pad(size: Size) -> Tour:
    driver = Driver(size, game="french-roulette", seed=5)
    driver.press("1", "f10")
    driver.click("keys")
    yield "keys", driver
    driver.click("page-on", "page-on", "bind-wager")
    driver.press("v")
    yield "keys-clash", driver
    driver.press("f1", ";")
    yield "keys-changed", driver
    driver.press("esc", "esc")
    driver.pad("ls", "a")
    yield "pad-number", driver
    driver.pad("start", "rb", "a")
    driver.wait(0.4)
    yield "pad-roulette", driver
    driver.pad("view")
    yield "pad-help", driver
    driver.pad("b")
    driver.click("tools", "save")
    driver.pad("right", "a", "down", "a")
    yield "pad-naming", driver
