"""The video poker machine."""

from tools.driver import Driver
from tools.staging.casinos import FORTUNE, casino_with
from tools.staging.luck import stacked_deck
from tools.tours.tour import Size, Tour


def video_poker(size: Size) -> Tour:
    driver = Driver(size, game="video-poker", coach="review")
    yield "poker-table-select", driver
    driver.press("1")
    driver.wait(0.4)
    yield "poker-idle", driver
    with stacked_deck("As Ks Qs Js 4s Ts 2d 3d 4d 5d"):
        driver.press("enter", "space", "1", "2", "3", "4", "a")
    driver.wait(0.4)
    yield "poker-advice", driver
    driver.press("enter", "space")
    driver.wait(0.8)
    yield "poker-royal", driver
    for variant in ("deuces-wild", "double-bonus-10-7"):
        driver = Driver(size, casino=casino_with(FORTUNE), game="video-poker", variant=variant, coach="review")
        with stacked_deck("2h Td Tc 9s Qh 7s 3d 4c Kd 5d"):
            driver.press("3", "enter", "space", "5", "a")
        driver.wait(0.4)
        yield f"poker-{variant}", driver
    driver.press("enter", "space")
    driver.wait(0.4)
    yield "poker-review", driver
