"""The slot machines."""

from tools.driver import Driver
from tools.staging import reels as at
from tools.staging.casinos import FORTUNE, casino_with
from tools.staging.reels import stacked_reels
from tools.tours.tour import Size, Tour


def slots(size: Size) -> Tour:
    driver = Driver(size, game="slots")
    yield "slots-table-select", driver
    driver.press("1")
    driver.wait(0.4)
    yield "slots-classic", driver
    with stacked_reels(at.SEVENS):
        driver.press("5", "w", "space")
    driver.wait(1.2)
    yield "slots-sevens", driver
    driver.press("b")
    yield "slots-classic-glass", driver
    driver = Driver(size, casino=casino_with(FORTUNE), game="slots", variant="express")
    driver.press("3", "0")
    driver.wait(0.4)
    yield "slots-express", driver
    for name, stops in (("short-pay", at.SHORT_PAY), ("lines", at.MANY_LINES)):
        with stacked_reels(stops):
            driver.press("w", "space")
        driver.wait(1.3)
        yield f"slots-{name}", driver
    driver.press("b")
    yield "slots-express-glass", driver
    with stacked_reels(at.TICKETS, at.ENGINES, at.MANY_LINES, at.EXPRESS_MISS):
        driver.press("b", "w", "space")
    driver.wait(3.4)
    yield "slots-free-spins-won", driver
    driver.press("w", "space")
    driver.wait(0.4)
    yield "slots-free-spin", driver
    for _ in range(7):
        driver.wait(0.4)
        driver.press("w", "space")
    driver.wait(1.5)
    yield "slots-free-spins-paid", driver
    driver.press("c", "2", "enter")
    yield "slots-round", driver
