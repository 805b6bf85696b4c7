"""Moves as people type them."""

import re

from game.api import Ambiguous, Refusal, dollars, plain_amount, quoted, read_dollars
from game.games.holdem.betting import CALL, CHECK, FOLD, Betting
from game.games.holdem.hand import ALL_IN, Hand

_WORDS = {
    **dict.fromkeys(("f", "fold", "folds", "muck", "pass", "give up"), FOLD),
    **dict.fromkeys(("k", "x", "s", "ch", "check", "checks", "knock", "stand"), CHECK),
    **dict.fromkeys(("c", "i", "call", "calls", "limp", "see", "check/call", "check or call"), CALL),
    **dict.fromkeys(("a", "all", "all-in", "allin", "all in", "shove", "jam", "push", "max", "everything"), ALL_IN),
}
_SHARES = {
    **dict.fromkeys(("min", "minimum"), 0.0),
    **dict.fromkeys(("third", "1/3"), 1 / 3),
    **dict.fromkeys(("half", "1/2"), 1 / 2),
    **dict.fromkeys(("two thirds", "2/3"), 2 / 3),
    **dict.fromkeys(("three quarters", "3/4"), 3 / 4),
    **dict.fromkeys(("", "full"), 1.0),
}
_RAISING = re.compile(r"(?P<verb>bets?|(?:re-? ?)?raises?|make it|[brd](?![a-z]))? ?(?P<how>to |by )?(?P<size>.*)")
_OF_THE_POT = re.compile(r"(?:an? )?(.*?)[ -]?(?:of )?(?:the )?pot|(?:an? )?(.+)")
_WITH_A_PRICE = re.compile(r"(call|all[ -]?in) (?:for )?(\$? ?[\d.,]+)(?: \(all in\))?")


def read_move(hand: Hand, answer: str) -> str:
    """From a tidy answer. Whatever is not understood is handed back, for `after` to refuse."""
    betting = hand.betting
    answer = re.sub(r"^(?:go|going|i'm|im|i am|move) | or more$", "", answer.rstrip(".!"))
    if answer == "min raise" or answer.replace("-", "") == "minraise":
        answer = "raise min"
    if priced := _WITH_A_PRICE.fullmatch(answer):
        answer, price = (CALL, betting.owed) if priced[1] == CALL else (ALL_IN, betting.all_in_total)
        if read_dollars(priced[2]) != price:
            raise Refusal(f"To {'call' if answer == CALL else 'go all in'} is {dollars(price)}. Type {answer} alone.")
    raising = _RAISING.fullmatch(answer)
    assert raising  # every part of it is optional
    size = raising["size"]
    if word := _WORDS.get(answer) or (ALL_IN if _WORDS.get(size) == ALL_IN else None):
        return _plain_move(betting, word)
    share = _share_of_the_pot(size)
    if not (raising["verb"] or share is not None or re.match(r"\$? ?\.?\d", size)):
        if not answer:
            raise Refusal("It is your turn. Type your move, or hint for the coach's.")
        return answer
    allowed = betting.raise_range
    if allowed is None:
        raise Refusal(betting.why_no_raise)
    least = f"{betting.raise_word} {plain_amount(allowed[0])}"
    if share is not None:
        return hand.move(betting.raise_word, betting.raise_of(share))
    if not size:
        raise Refusal(f'Say how much, such as "{least}" or "{betting.raise_word} pot".')
    if not raising["verb"]:
        raise Ambiguous(f'{quoted(answer)} needs a word before it, as in "{least}".')
    return hand.move(betting.raise_word, _total(betting, size, by=raising["how"] == "by "))


def _plain_move(betting: Betting, word: str) -> str:
    """All in is a call for one who cannot put in more, or whom nobody could match."""
    if word == ALL_IN and (betting.owed == betting.stacks[betting.actor] or not betting.can_be_called):
        word = CALL
    return CHECK if word == CALL and not betting.owed else word


def _share_of_the_pot(size: str) -> float | None:
    named = _OF_THE_POT.fullmatch(size)
    return _SHARES.get(named[2] or named[1]) if named else None


def _total(betting: Betting, size: str, *, by: bool) -> int:
    if blinds := re.fullmatch(r"(\d{1,6}(?:\.\d\d?)?) ?(x|bb|big blinds?)", size):
        unit = max(*betting.bets, betting.blinds[1]) if blinds[2] == "x" else betting.blinds[1]
        cents = max(1, round(float(blinds[1]) * unit))
    else:
        cents = read_dollars(size)
    return cents + (max(betting.bets) if by else 0)
