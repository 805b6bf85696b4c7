"""The fixed facts of the house, and the words that window and terminal share."""

from typing import NamedTuple

from game.core.errors import Refusal
from game.core.money import DOLLAR, dollars
from game.core.typed import whole_number

NAME = "Ernest's Casino"
OPENING_BALANCE = 500 * DOLLAR
TABLES = {1: 10 * DOLLAR, 2: 50 * DOLLAR, 3: 100 * DOLLAR}
EXIT = 4


class Door(NamedTuple):
    title: str
    game: str
    """The game behind the door, or, if the door is closed, its counterpart upstairs."""
    notice: str | None = None
    """What a closed door says."""


DOORS = {
    1: Door("Magnificent Blackjack", "blackjack", "Magnificent Blackjack is not available"),
    2: Door("Fantastic Poker", "video-poker", "Fantastic Poker is for age 18 and below only"),
    3: Door("Simplified Roulette", "simplified-roulette"),
}
GROUND_FLOOR_GAMES = frozenset(door.game for door in DOORS.values() if door.notice is None)

LOBBY_CHOICES = "Choose 1, 2, 3 or 4, or G for the Grand Salon."
TABLE_CHOICES = "Choose table 1, 2 or 3, or 4 to leave."
NEXT_CHOICES = "Choose S to start over, T to transfer table or L to leave."
ROUND_OPEN = "Finish this round first."
NO_EARLIER_BET = "There is no earlier bet to repeat."
OUT_OF_MONEY = "You are out of money, and must leave the casino."


def read_choice(text: str, valid: str) -> int:
    """A lobby or table number, 1 to 4. `valid` is the message for anything else."""
    number = whole_number(text)
    if number is None or not 1 <= number <= EXIT:
        raise Refusal(valid)
    return number


def balance_line(balance: int) -> str:
    return f"Your balance is {dollars(balance)}"


def upstairs_line(title: str) -> str:
    return f"{title} is open upstairs, in the Grand Salon."


def new_visit_question(balance: int) -> str:
    return f"Give up your {dollars(balance)} and begin a new visit with {dollars(OPENING_BALANCE)}?"


def new_visit_line() -> str:
    return f"A new visit begins with {dollars(OPENING_BALANCE)}."


def result_line(staked: int, payout: int) -> str:
    if payout == staked:
        return "You break even."
    return f"You {'win' if payout > staked else 'lose'} {dollars(abs(payout - staked))}."
