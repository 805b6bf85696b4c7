"""The blackjack table, and its rules card."""

from tools.driver import Driver
from tools.staging.casinos import FORTUNE, casino_with
from tools.staging.luck import stacked_shoe
from tools.tours.tour import Size, Tour


def blackjack(size: Size) -> Tour:
    driver = Driver(size, game="blackjack", coach="review")
    driver.press("1")
    yield "blackjack-bet", driver
    with stacked_shoe("8s 6d 8h Kc 3c Qd 8d As 4h 5s 8c 3h 2h 7s Td 6h"):
        driver.press("enter", "space", "a", "k")
    driver.wait(0.4)
    yield "blackjack-advice", driver
    driver.press("b")
    yield "blackjack-chart", driver
    driver.press("esc", "p", "space", "d", "space", "p", "space", "h", "space", "h", "space")
    driver.wait(0.4)
    yield "blackjack-split", driver
    driver.press("s", "space", "p", "space", "h", "space", "h", "space", "s", "space", "s", "space")
    driver.wait(2)
    yield "blackjack-result", driver
    driver = Driver(size, casino=casino_with(FORTUNE), game="blackjack", variant="h17")
    with stacked_shoe("Ks Ah 9d Qc"):
        driver.press("3", "6", "5", "2", "1", "enter", "space", "a")
    driver.wait(0.4)
    yield "blackjack-insurance", driver
    driver.press("i", "space")
    driver.wait(2)
    yield "blackjack-insured", driver
    driver = Driver(size, game="blackjack", variant="h17")
    driver.press("1", "b")
    yield "blackjack-longest-legend", driver
    driver = Driver(size, game="blackjack", variant="1d-h17-das-ls-rsa")
    driver.press("1", "b")
    yield "blackjack-longest-chart", driver
    driver.press("esc", "t", "r")
    yield "blackjack-rules-card", driver
    driver.click("rule-8d", "rule-3-unsaid", "rule-2-unsaid", "rule-d10", "rule-6to5")
    driver.wait(1)
    yield "blackjack-rules-card-changed", driver
    driver.press("esc")
    yield "blackjack-own-rules", driver
    with stacked_shoe("As 6d Ah Kc Ad"):
        driver.press("1", "enter", "space", "p", "space")
    yield "blackjack-resplit-aces", driver
    driver = Driver(size, casino=casino_with(FORTUNE), game="blackjack", speed="instant")
    with stacked_shoe("2 2 2 2 2 2" + " 2 3 A A 3 A A A" * 4):
        driver.press("3", "6", "6", "enter", "k", "p", "p", "p", *"hhhhhhhs" * 3, *"hhhhhha")
    yield "blackjack-long-hands", driver
