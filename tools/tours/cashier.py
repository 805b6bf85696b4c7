"""The cashier's pages."""

from tools.driver import Driver
from tools.staging.casinos import play_some
from tools.tours.tour import Size, Tour


def cashier(size: Size) -> Tour:
    driver = Driver(size, seed=4)
    driver.press("c")
    yield "cashier-empty", driver
    driver.press("esc")
    play_some(driver.casino, 140)
    for name, key in (("summary", "c"), ("mistakes", "3"), ("pockets", "4"), ("history", "2"), ("round", "enter")):
        driver.press(*(["down", "down"] if name == "round" else []), key)
        yield f"cashier-{name}", driver
    driver.press("esc", "esc", "3", "1", "7", "enter")
    driver.wait(9)
    driver.press("c", "2", "enter")
    yield "cashier-wheel", driver
