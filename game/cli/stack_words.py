"""Between the hands of a game that is bought into: dealing on, buying in and topping up."""

import re

from game.core.contract.game import Bet
from game.core.house.stack import Stack
from game.core.values.errors import Refusal
from game.core.values.money import dollars
from game.core.values.phrases import Size, is_amount, read_amount
from game.core.values.typed import without_courtesies

HELP = "Between hands, Enter deals. Top up fills your stack, top up 20 adds $20, and top up to 80 makes it $80."
_DEALS = ("", "d", "deal", "next", "next hand", "s", "start", "start over", "sit", "sit down")
_BRINGS = re.compile(
    r"(?:(top[ -]?up|add(?: on)?)|re-?buy|reload|buy[ -]?in|stack|sit(?: down)?) ?(to|by|for|with)? ?(.*)"
)
_ASKS = re.compile(r"(?:my )?stacks? ?\??")


def asks_for_the_stack(answer: str) -> bool:
    return bool(_ASKS.fullmatch(without_courtesies(answer)))


def stack_line(stack: Stack) -> str:
    return "You have no stack at this table yet." if stack.left is None else f"Your stack is {dollars(stack.left)}."


def stack_question(stack: Stack) -> str:
    if stack.goes_on:
        top_up = "top up, " if stack.most > stack.least else ""
        return f"Your stack is {dollars(stack.least)}. Deal (Enter), {top_up}transfer table (T) or leave (L)?"
    again = "" if stack.left is None else f"Your stack of {dollars(stack.left)} is too short, so you buy in again. "
    less = f", or buy in for less, from {dollars(stack.least)}" if stack.most > stack.least else ""
    return f"{again}Press Enter to deal with a stack of {dollars(stack.most)}{less}."


def read_stack(stack: Stack, text: str) -> Bet:
    """From a tidy answer."""
    answer = without_courtesies(text)
    if answer in _DEALS:
        return stack.usual
    if brings := _BRINGS.fullmatch(answer):
        if not brings[3] and (brings[2] or answer == "stack"):  # chips that are brought cannot be taken off again
            raise Refusal('Say how much, as in "top up to 80".')
        amount, adds = brings[3] or Size.MOST.value[0], bool(brings[1]) and brings[2] != "to"
    elif is_amount(answer) and not stack.goes_on:
        amount, adds = answer, False
    elif stack.goes_on:
        top_up = "top up, " if stack.most > stack.least else ""
        raise Refusal(
            f"No hand is being played. Press Enter to deal, or type {top_up}T to transfer table or L to leave."
        )
    else:
        raise Refusal('Press Enter to deal, or type a stack such as "buy in 50", T to transfer table or L to leave.')
    cents = read_amount(amount)
    if isinstance(cents, Size):
        return {stack.spot: stack.least if cents is Size.LEAST else stack.most}
    return {stack.spot: cents + ((stack.left or 0) if adds else 0)}
