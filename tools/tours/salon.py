"""The Salon with more games in it, and the table that a plugin gets."""

from game.core.house.casino import Casino
from game.core.save.ledger import Ledger
from tools.driver import Driver
from tools.staging.casinos import FIRST_COPY, FORTUNE, casino_with, catalog_of
from tools.tours.tour import Size, Tour


def showrooms(size: Size) -> Tour:
    driver = Driver(size, casino=casino_with(6000, catalog_of(FIRST_COPY)))
    driver.press("g", "tab")
    driver.wait(1)
    yield "salon-four", driver
    driver.press("3", "v", "3")
    yield "poker-table-select-denied", driver
    variants = {f"rules-{number}": f"Dealer hits soft 17, rule {number}" for number in range(1, 9)}
    driver = Driver(size, casino=casino_with(FORTUNE, catalog_of(9, variants=variants)))
    driver.press("g")
    driver.wait(1)
    yield "salon-nine", driver
    driver.press("9")
    yield "general-table-select", driver


def plugins(size: Size) -> Tour:
    catalog = catalog_of(30, ("example", object))  # the last one is no game
    driver = Driver(size, casino=Casino(Ledger(), catalog, seed=1))
    yield "notice", driver
    driver.press("g")
    yield "salon-paged", driver
    driver.press(str(FIRST_COPY), "1", "2", "3", "3", "6")
    yield "general-bets", driver
    driver.press("enter")
    driver.wait(3)
    yield "general-result", driver
