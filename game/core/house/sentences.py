"""The words that window and terminal share."""

from game.core.values.money import dollars
from game.core.values.tables import OPENING_BALANCE

NAME = "Ernest's Casino"
LOBBY_CHOICES = "Choose 1, 2, 3 or 4, or G for the Grand Salon."
TABLE_CHOICES = "Choose table 1, 2 or 3, or 4 to leave."
NEXT_CHOICES = "Choose S to start over, T to transfer table or L to leave."
ROUND_OPEN = "Finish this round first."
DEAL_FIRST = "Deal first."
NO_CHIPS = "Put some chips on the table first."
NOTHING_TO_UNDO = "There is nothing to undo."
NO_EARLIER_BET = "There is no earlier bet to repeat."
OUT_OF_MONEY = "You are out of money, and must leave the casino."


def balance_line(balance: int) -> str:
    return f"Your balance is {dollars(balance)}"


def kept_line(staked: int, title: str, noun: str = "hand") -> str:
    return f"Your {dollars(staked)} {noun} of {title} is kept, and goes on when you come back."


def upstairs_line(title: str, *others: str) -> str:
    also = "".join(f" So is {other}." for other in others)
    return f"{title} is open upstairs, in the Grand Salon.{also}"


def new_visit_question(balance: int) -> str:
    return f"Give up your {dollars(balance)} and begin a new visit with {dollars(OPENING_BALANCE)}?"


def new_visit_line() -> str:
    return f"A new visit begins with {dollars(OPENING_BALANCE)}."


def result_line(staked: int, payout: int) -> str:
    if payout == staked:
        return "You break even."
    return f"You {'win' if payout > staked else 'lose'} {dollars(abs(payout - staked))}."
