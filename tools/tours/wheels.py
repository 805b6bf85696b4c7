"""The full wheels, and their tools."""

from unittest import mock

from game.core.house.wheels.layouts import LONGEST_NAME, Layouts
from tools.driver import Driver
from tools.staging.casinos import FORTUNE, casino_with
from tools.staging.luck import landing_on
from tools.tours.tour import Size, Tour


def french_roulette(size: Size) -> Tour:
    driver = Driver(size, seed=5)
    driver.press("g")
    yield "salon", driver
    driver.press("1")
    yield "french-table-select", driver
    driver.press("1")
    yield "french-empty", driver
    for _ in range(6):
        driver.click("spot-red", "deal")
        driver.press("space")
    driver.click(
        "spot-red", "spot-17", "spot-dozen2", "chip-500", "spot-8/11", "spot-31/32/33", "chip-100", "spot-tiers"
    )
    driver.hover("spot-25/26/28/29")
    driver.wait(0.4)
    yield "french-bets", driver
    driver.hover("spot-voisins")
    yield "french-call", driver
    with landing_on(17):
        driver.click("deal")
    driver.wait(2)
    yield "french-spin", driver
    driver.wait(driver.scene.state.reveal.timeline.length - 2.2)
    yield "french-landing", driver
    driver.wait(5.5)
    yield "french-result", driver
    with landing_on(0):
        driver.press("w", "space")
    driver.wait(0.75)
    yield "french-partage", driver
    driver = Driver(size, casino=casino_with(FORTUNE), game="french-roulette")
    driver.press("3", "-")
    driver.scene.attempt(lambda: driver.table.wager.add(dict.fromkeys(driver.scene.game.spots, 1)))
    driver.wait(0.4)
    driver.hover("spot-17/20")
    yield "french-every-spot", driver
    with landing_on(20):
        driver.press("w", "space")
    driver.wait(5)
    yield "french-every-spot-paid", driver


def wheel_tools(size: Size) -> Tour:
    casino = casino_with(FORTUNE)
    seat = casino.sit(casino.catalog.find("french-roulette"), "french", 1)
    driver = Driver(size, casino=casino, game=seat.game.id, speed="instant")
    driver.press("1")
    for name, key in (("layouts", "y"), ("numbers", "g"), ("autoplay", "z")):
        driver.press(key)
        yield f"tools-{name}-empty", driver
    for _ in range(100):
        casino.deal(seat, {"red": 1000})
    layouts = Layouts(casino, seat.game)
    layouts.save("Birthdays", {"3": 500, "14": 500, "22": 500, "27": 500})
    layouts.save("W" * LONGEST_NAME, dict.fromkeys(seat.game.spots[::-1], 600))
    layouts.save("James Bond", {"high": 14_000, "13/14/15/16/17/18": 5000, "0": 1000})
    driver.press("esc")
    driver.click("spot-red", "tools", "save")
    yield "tools-naming", driver
    for name, key in (("layouts", "enter"), ("numbers", "g"), ("systems", "j"), ("autoplay", "z")):
        with mock.patch("secrets.randbelow", return_value=1):
            driver.press(key)
        yield f"tools-{name}", driver
    driver.press("enter")
    driver.wait(3)
    yield "tools-autoplaying", driver
    driver.press("x")
    yield "tools-autoplay-stopped", driver


def american_roulette(size: Size) -> Tour:
    driver = Driver(size, seed=5)
    driver.press("g", "4")
    yield "american-table-select", driver
    driver.press("1")
    yield "american-empty", driver
    driver.click("spot-00", "spot-odd", "spot-17", "chip-500", "spot-0/00", "spot-00/2/3", "spot-0/2", "spot-20/23")
    driver.hover("spot-0/00/1/2/3")
    driver.wait(0.4)
    yield "american-bets", driver
    with landing_on(driver.scene.game.pockets.index("00")):
        driver.click("spot-0/00/1/2/3", "deal")
    driver.wait(driver.scene.state.reveal.timeline.length - 0.2)
    yield "american-landing", driver
    driver.wait(5.5)
    yield "american-result", driver
    driver = Driver(size, casino=casino_with(FORTUNE), game="american-roulette")
    driver.press("3", "-")
    driver.scene.attempt(lambda: driver.table.wager.add(dict.fromkeys(driver.scene.game.spots, 1)))
    driver.wait(0.4)
    driver.hover("spot-0/00/2")
    yield "american-every-spot", driver
