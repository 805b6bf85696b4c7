"""Chosen hands of hold'em."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any
from unittest import mock

from game.core.house.flow import Phase
from game.games.holdem import GAME
from game.games.holdem.betting import Betting
from game.games.holdem.cast import YOU
from game.games.holdem.hand import Hand
from tools.driver import Driver

HOLES = "Ah Kh, Qs Qd, 9c 9d, 7s 6s, Jc Tc, 8d 8s"


BOARD = "Qh 7h 2c 7d 3h"


@contextmanager
def staged(
    moves: str = "", holes: str = HOLES, board: str = BOARD, stacks: Sequence[int] = (), button: int = 0
) -> Iterator[None]:
    """Deal these cards, with the opponents' `stacks` in cents. They make `moves` in turn, and then check or call."""
    real, script = Hand.deal, [move for move in moves.split(", ") if move]

    def deal(*arguments: Any) -> Hand:
        hand = real(*arguments)
        cards = tuple(tuple(hole.split()) for hole in holes.split(","))[: len(hand.players)]
        brought = [hand.starting_stacks[YOU], *(stacks or hand.starting_stacks[1:])]
        betting = Betting.begin(brought, button, hand.betting.blinds)
        return replace(hand, holes=cards, full_board=tuple(board.split()), betting=betting)

    def opponents_move(hand: Hand) -> str | None:
        if hand.betting.turn in (None, YOU):
            return None
        made = sum(action.seat != YOU for action in hand.betting.actions[2:])
        return hand.move(script[made]) if made < len(script) else hand.moves[1]

    with mock.patch.object(Hand, "deal", deal), mock.patch.object(GAME, "opponents_move", opponents_move):
        yield


def until_shown(driver: Driver) -> None:
    while driver.phase is Phase.REVEAL:
        driver.wait(0.1)
    driver.wait(0.4)
