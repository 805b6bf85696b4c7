"""The school's screens."""

from collections.abc import Iterator

from game.core.house.casino import Casino
from game.core.save.ledger import Ledger
from game.installed import installed_catalog
from tools.driver import Driver
from tools.staging.school import answer, slip_at, study
from tools.tours.tour import Size, Tour


def _drills(driver: Driver) -> Iterator[str]:
    for number, kind in enumerate(("strategy", "counting", "true-count", "deviations", "poker", "mistakes"), 1):
        driver.press(str(number))
        yield f"{kind}-lesson"
        driver.press("enter")
        driver.wait(1)
        yield kind
        if kind == "counting":
            driver.wait(5)
            driver.press("-", "2")
            yield "counting-typed"
            driver.press("backspace", "backspace")
        answer(driver, right=False)
        driver.wait(0.5)
        yield f"{kind}-slip"
        if kind == "true-count":
            driver.press("enter")
            yield "true-count-divide"
        elif kind in ("strategy", "poker"):
            driver.press("b")
            yield f"{kind}-chart"
            driver.press("esc")
        driver.press("esc", "esc")


def _other_deals(driver: Driver) -> Iterator[str]:
    driver.press("2")
    driver.click("deal-rounds", "practise")
    driver.wait(1)
    yield "counting-rounds"
    driver.press("esc")
    driver.click("deal-deck", "practise")
    driver.click("turn", "turn", "turn")
    driver.hover((0, 0))
    yield "counting-deck"
    driver.press("esc", "esc")


def _rushes(driver: Driver) -> Iterator[str]:
    for key, kind in (("1", "rush"), ("5", "poker-rush")):
        driver.press(key, "r")
        driver.wait(0.3)
        yield f"{kind}-ready"
        driver.wait(1.6)
        for _ in range(12):
            driver.wait(0.8)
            answer(driver)
        yield kind
        driver.wait(52)
        yield f"{kind}-over"
        driver.press("esc", "esc")


def school(size: Size) -> Tour:
    driver = Driver(size, casino=Casino(Ledger(), installed_catalog(), 1))
    driver.press("g", "s")
    yield "school-new", driver
    driver.press("g")
    yield "school-progress-empty", driver
    driver.press("esc", "6")
    yield "school-no-mistakes", driver
    driver.press("esc", "esc")
    study(driver.casino, "strategy", 180)
    slip_at(driver.casino, "blackjack", 3)
    slip_at(driver.casino, "video-poker", 1)
    driver.casino.trophies.untold.clear()
    driver.press("s")
    driver.wait(8)
    yield "school", driver
    driver.press("g")
    yield "school-progress", driver
    driver.press("esc")
    for part in (_drills, _other_deals, _rushes):
        yield from ((f"school-{name}", driver) for name in part(driver))
