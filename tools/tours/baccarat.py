"""The baccarat table."""

from tools.driver import Driver
from tools.staging.baccarat import BOTH_DRAW, dealing, play_hands, until_held
from tools.staging.casinos import FORTUNE, casino_with
from tools.tours.tour import Size, Tour


def baccarat(size: Size) -> Tour:
    driver = Driver(size, game="baccarat")
    yield "baccarat-table-select", driver
    driver.press("1")
    driver.wait(0.1)
    yield "baccarat-new-shoe", driver
    driver.press("2", "2", "3", "q")
    with dealing(BOTH_DRAW):
        driver.press("enter")
    driver.wait(2.6)
    yield "baccarat-burn", driver
    until_held(driver)
    driver.press("q", "q")
    driver.wait(0.3)
    yield "baccarat-squeeze", driver
    driver.press("enter")
    driver.wait(2.4)
    yield "baccarat-win", driver
    rich = casino_with(FORTUNE)
    driver = Driver(size, casino=rich, game="baccarat", speed="instant")
    with dealing(BOTH_DRAW):
        play_hands(rich, 62)
    driver.press("3", *"+++++", *"1122223444455")
    driver.hover("spot-banker")
    yield "baccarat-bets", driver
    driver.hover((0, 0))
    driver.press("w")
    yield "baccarat-result", driver
    driver.press("g")
    yield "baccarat-roads", driver
    driver.press("g")
    while driver.table.board.seen.to_cut >= 0:
        driver.press("w")
    yield "baccarat-cut-card", driver
