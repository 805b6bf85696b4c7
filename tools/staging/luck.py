"""Making the cards, the ball and the dice fall as a test or a picture needs."""

from collections.abc import Iterator
from contextlib import contextmanager
from unittest import mock

from game.core.values.chance import Chance
from game.games.blackjack import shoe
from game.games.craps import hand
from game.games.craps.terms import Roll, Terms


@contextmanager
def stacked_shoe(cards: str) -> Iterator[None]:
    with mock.patch.object(shoe, "new_seed", return_value=shoe.stacked(cards)):
        yield


@contextmanager
def stacked_deck(cards: str) -> Iterator[None]:
    with mock.patch.object(Chance, "sample", return_value=cards.split()):
        yield


@contextmanager
def landing_on(number: int) -> Iterator[None]:
    with mock.patch("game.core.house.casino.Chance") as chance:
        chance.return_value.below.return_value = number
        yield


@contextmanager
def fixed_dice(rolls: str) -> Iterator[None]:
    """Each round's rolls, such as "33 45 16", and round again from the first when they run out."""
    throws = [(int(faces[0]), int(faces[1])) for faces in rolls.split()]

    def throw(terms: Terms, seed: int, number: int) -> Roll:
        return throws[number % len(throws)]

    with mock.patch.object(hand, "throw", throw):
        yield
