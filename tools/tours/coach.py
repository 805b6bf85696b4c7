"""The coach's reasons, charts and questions."""

from unittest import mock

from game.core.values.chance import Chance
from game.games.blackjack import counting, shoe
from tools.driver import Driver
from tools.tours.tour import Size, Tour

DEAL = "9h Jh Qh Kc 8d 7s 3d 4c Kd 5d"


def coaching(size: Size) -> Tour:
    driver = Driver(size, game="blackjack", coach="review", yardstick="count", speed="instant")
    with mock.patch.object(shoe, "new_seed", return_value=shoe.stacked("Ts 4d 2h Kc 9c 3d 5h")):
        driver.press("1", "k", "k", "enter", "a")
    yield "coach-exception", driver
    driver.press("b")
    yield "coach-indices", driver
    driver.press("esc", "d")
    yield "coach-review", driver
    with mock.patch.object(counting, "CHECK_ONE_ROUND_IN", 1):
        driver.press("w", "-", "2")
    yield "coach-count-check", driver
    driver.press("enter")
    yield "coach-count-marked", driver
    for variant in ("jacks-9-6", "double-bonus-10-7", "deuces-wild"):
        driver = Driver(size, game="video-poker", variant=variant, speed="instant")
        with mock.patch.object(Chance, "sample", return_value=DEAL.split()):
            driver.press("1", "enter", "3", "4", "a")
        yield f"coach-{variant}", driver
        driver.press("b")
        yield f"coach-list-{variant}", driver
