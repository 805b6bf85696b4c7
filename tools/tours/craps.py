"""The craps table."""

from tools.driver import Driver
from tools.staging.casinos import FORTUNE, casino_with
from tools.staging.luck import fixed_dice
from tools.tours.tour import Size, Tour

_CROWD = "place:5 place:8 buy:4 lay:10 hard:8 hard:4 field any-craps twelve come dont-come"


def _roll(driver: Driver, seconds: float = 4) -> None:
    driver.press("w", "space")
    driver.wait(seconds)


def _bet(driver: Driver, spots: str) -> None:
    driver.click(*(f"spot-{spot}" for spot in spots.split()))
    driver.hover((0, 0))


def craps(size: Size) -> Tour:
    driver = Driver(size, game="craps")
    yield "craps-table-select", driver
    with fixed_dice("24 45 55 44 33 34"):
        driver.press("1")
        yield "craps-lesson", driver
        driver.press("1")
        _roll(driver)
        yield "craps-point", driver
        driver.press("a", "d", "2")
        _roll(driver)
        _bet(driver, "dont-come")
        _roll(driver)
        _bet(driver, f"come-odds:9 {_CROWD}")
        driver.hover("spot-buy:6")
        yield "craps-bets", driver
        driver.hover((0, 0))
        _roll(driver, 1.5)
        yield "craps-paid", driver
        driver.press("b")
        yield "craps-every-bet", driver
        driver.press("esc")
        _roll(driver)
        _roll(driver)
        driver.press("x")
        yield "craps-result", driver
        driver.press("c", "2", "enter")
        yield "craps-in-the-cashier", driver
    driver = Driver(size, casino=casino_with(FORTUNE), game="craps")
    with fixed_dice("24 45 55 44"):
        driver.press("3", "a", *"+++")
        for spots in ("pass dont-pass", "come dont-come", "come dont-come"):
            _bet(driver, " ".join([spots] * 4))
            _roll(driver)
        driver.press("d")
        _bet(driver, " ".join([_CROWD] * 3))
        driver.hover("spot-dont-come-odds:10")
        yield "craps-high-stakes", driver
