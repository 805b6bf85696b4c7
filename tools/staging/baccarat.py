"""Chosen hands of baccarat."""

from collections.abc import Iterator
from contextlib import contextmanager
from unittest import mock

from game.api import stacked
from game.core.house.casino import Casino
from tools.driver import Driver

BOTH_DRAW = "4h 3c Ks Ad 5d 4s"
"""Player draws to 9, and Banker to 8."""


@contextmanager
def dealing(cards: str) -> Iterator[None]:
    """A new shoe deals these after its burn: Player, Banker, Player, Banker, and then any third cards."""
    with mock.patch("game.games.baccarat.round.new_seed", return_value=stacked(f"3d 2 2 2 {cards}")):
        yield


def play_hands(casino: Casino, hands: int) -> None:
    seat = casino.sit(casino.catalog.find("baccarat"), "standard", 1)
    for _ in range(hands):
        casino.deal(seat, {"player": 500, "banker": 500})


def until_held(driver: Driver) -> None:
    while not (driver.scene.state.reveal.held or driver.scene.state.reveal.done):
        driver.wait(0.1)
    driver.wait(0.3)
