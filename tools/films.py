"""Every animation, each set going by playing. Contact sheets and the README's moving picture are made of them."""

from collections.abc import Callable
from typing import NamedTuple

from tools.driver import Driver
from tools.staging import reels
from tools.staging.baccarat import BOTH_DRAW, dealing, until_held
from tools.staging.luck import fixed_dice, landing_on, stacked_deck, stacked_shoe
from tools.tours.tour import Size


class Film(NamedTuple):
    begin: Callable[[Size], Driver]
    seconds: float


def _at_table(size: Size, game: str, table: str = "1") -> Driver:
    driver = Driver(size, game=game, seed=2)
    driver.press(table)
    driver.wait(20)  # past the introduction
    return driver


def _simplified(size: Size, number: int) -> Driver:
    driver = _at_table(size, "simplified-roulette")
    with landing_on(number):
        driver.press("7", "enter")
    return driver


def _french(size: Size) -> Driver:
    driver = _at_table(size, "french-roulette")
    driver.click("spot-17", "spot-red", "spot-dozen2", "spot-8/11", "spot-25/26/28/29", "spot-odd", "spot-32")
    with landing_on(17):
        driver.click("deal")
    driver.hover((0, 0))
    return driver


def _blackjack(size: Size, *keys: str) -> Driver:
    driver = _at_table(size, "blackjack")
    with stacked_shoe("6s Kd 5h 4c Qh 2d Jc"):
        driver.press("3", "enter", *keys)
    return driver


def _royal(size: Size) -> Driver:
    driver = _at_table(size, "video-poker")
    with stacked_deck("As Ks Qs Js 4s Ts 2d 3d 4d 5d"):
        driver.press("enter", "space", *"1234", "enter")
    return driver


def _slots(size: Size, variant: str, *spins: tuple[int, ...]) -> Driver:
    driver = Driver(size, game="slots", variant=variant)
    driver.press("1")
    driver.wait(20)
    with reels.stacked_reels(*spins):
        driver.press("w")
    return driver


def _craps(size: Size) -> Driver:
    driver = _at_table(size, "craps")
    with fixed_dice("24 44"):
        driver.press("a", "1", "w", "space", "d", "2", "3")
        driver.click("spot-place:8", "spot-hard:8", "roll")
    driver.hover((0, 0))
    return driver


def _baccarat(size: Size, *, squeezed: bool) -> Driver:
    driver = _at_table(size, "baccarat")
    with dealing(BOTH_DRAW):
        driver.press(*"2235", *["q"] * squeezed, "enter")
    if squeezed:
        until_held(driver)
        driver.press("q", "q")
        driver.wait(0.3)
        driver.press("q")
    return driver


FILMS = {
    "lobby": Film(Driver, 24),
    "spin-won": Film(lambda size: _simplified(size, 7), 11),
    "spin-lost": Film(lambda size: _simplified(size, 3), 9),
    "french-spin": Film(_french, 12),
    "blackjack-deal": Film(_blackjack, 5),
    "blackjack-double": Film(lambda size: _blackjack(size, "space", "d"), 7),
    "slots-classic": Film(lambda size: _slots(size, "classic", reels.ONE_CHERRY), 3),
    "slots-free-spins": Film(lambda size: _slots(size, "express", reels.TICKETS, reels.ENGINES), 5.6),
    "craps-roll": Film(_craps, 5.6),
    "baccarat-deal": Film(lambda size: _baccarat(size, squeezed=False), 12),
    "baccarat-squeeze": Film(lambda size: _baccarat(size, squeezed=True), 1.4),
    "poker-royal": Film(_royal, 5.5),
}
