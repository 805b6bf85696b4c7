"""The hold'em table."""

from tools.driver import Driver
from tools.staging.holdem import staged, until_shown
from tools.tours.tour import Size, Tour


def holdem(size: Size) -> Tour:
    driver = Driver(size, game="holdem", speed="instant")
    yield "holdem-table-select", driver
    driver.press("1")
    driver.wait(0.1)
    yield "holdem-buy-in", driver
    with staged("fold, call, raise 3.50, call, fold, call, check, bet 9, call, fold"):
        driver.press("w", "i", "a", "pageup")
        yield "holdem-advice", driver
        driver.press("a", "i", "s", "s")
        driver.wait(0.1)
        yield "holdem-showdown", driver
        driver.press("v", *["pagedown"] * 3)
        yield "holdem-replay", driver
        driver.press("v", "b")
        yield "holdem-players", driver
    driver = Driver(size, game="holdem")
    driver.press("1")
    with staged("all-in, all-in, call, call, call", stacks=(6150, 4325, 1075, 2250, 9000), board="Qh 7h 2c Jh Th"):
        driver.press("w", "enter", *["pageup"] * 3, "d")
        while len(driver.table.dealing.moment.known.board) < 3:
            driver.wait(0.1)
        driver.wait(0.2)
        yield "holdem-all-in", driver
        until_shown(driver)
        driver.wait(3)
        yield "holdem-win", driver
    driver = Driver(size, game="holdem", variant="2-seats", speed="instant")
    driver.press("3")
    with staged(button=1):
        driver.press("w", "s", *"12.5")
        yield "holdem-heads-up", driver
