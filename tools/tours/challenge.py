"""The Challenge's screens."""

from game.modes.challenge import Stage
from tools.driver import Driver
from tools.staging.challenge import (
    BENT,
    ERNEST,
    casino_in_a_run,
    cleared_run,
    holding,
    play_a_round,
    play_to_a_win,
    resumed,
    roll_to_a_reprieve,
)
from tools.tours.tour import Size, Tour


def challenge_landing(size: Size) -> Tour:
    driver = Driver(size)
    driver.press("e")
    driver.wait(1)
    yield "challenge-foyer", driver
    driver.press("s")
    driver.click("key-4", "key-2")
    yield "challenge-seed", driver
    driver.press("enter")
    driver.wait(1.6)
    driver.hover("keep-2")
    driver.wait(0.3)
    yield "challenge-offer", driver
    driver.press("2")
    driver.wait(2.5)
    yield "challenge-lifts", driver
    driver.press("esc")
    driver.wait(0.5)
    yield "challenge-foyer-with-a-run", driver
    tricks = ("house-zeros", "sticky-fingers", "last-orders")
    driver = resumed(size, casino_in_a_run(BENT[ERNEST], ERNEST, 123_456_700, Stage.DOORS, level=5, trick_ids=tricks))
    yield "challenge-last-lift", driver
    driver.press("1", "+", "+", "7")
    driver.wait(0.5)
    yield "challenge-ernest", driver
    driver = resumed(size, holding(cleared_run()))
    driver.press("t")
    driver.wait(4)
    yield "challenge-toll-paid", driver
    driver.press("enter")
    driver.wait(5)
    yield "challenge-cleared", driver
    driver.press("enter")
    yield "challenge-initials", driver
    driver.press("enter")
    driver.wait(0.3)
    yield "challenge-signed", driver
    driver.press("esc", "esc", "esc")
    driver.wait(1)
    yield "lobby-high-score", driver
    driver = resumed(size, holding(cleared_run()._replace(replay=True)), speed="instant")
    for key in ("t", "enter"):
        driver.press(key)
        driver.wait(1)
    yield "challenge-replay-cleared", driver


def challenge_tables(size: Size) -> Tour:
    driver = resumed(size, casino_in_a_run(BENT["blackjack"], "blackjack", 200_000))
    yield "challenge-blackjack", driver
    play_to_a_win(driver)
    driver.wait(4)
    yield "challenge-blackjack-won", driver
    driver = resumed(size, casino_in_a_run(BENT["french-roulette"], "french-roulette", 90_000))
    yield "challenge-bent-wheel", driver
    driver = resumed(size, casino_in_a_run(("early-bird", "opening-night", "red-carpet"), "french-roulette", 48_000))
    driver.press("a")
    driver.wait(0.5)
    yield "challenge-hinted-bet", driver
    driver = resumed(
        size, casino_in_a_run(("soft-landing", "any-pair"), "video-poker", 8000, rounds_left=1), speed="instant"
    )
    driver.press("+")
    yield "challenge-poker", driver
    play_a_round(driver)
    yield "challenge-room-over", driver
    driver.wait(4)
    yield "challenge-toll-unpaid", driver
    driver.press("enter")
    driver.wait(1)
    yield "challenge-shown-out", driver


def challenge_salon(size: Size) -> Tour:
    for game in ("craps", "baccarat", "slots"):
        driver = resumed(size, casino_in_a_run(BENT[game], game, 150_000))
        yield f"challenge-{game}", driver
        play_to_a_win(driver)
        driver.wait(4)
        yield f"challenge-{game}-won", driver
    driver = resumed(size, casino_in_a_run(("opening-night", "nine-lives"), "craps", 40_000))
    driver.press("a")
    yield "challenge-craps-hint", driver
    driver = resumed(size, casino_in_a_run(("nine-lives",), "craps", 40_000))
    driver.press("1")
    roll_to_a_reprieve(driver)
    driver.wait(0.5)
    yield "challenge-nine-lives", driver
