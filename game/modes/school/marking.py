"""Reading an answer as people give it, and saying whether it is right and why."""

import re
from typing import NamedTuple

from game.core.contract.drills import Question, number_text
from game.core.contract.game import AnyGame, prices_in
from game.core.contract.moves import read_move
from game.core.contract.vetting import require, vet_advice
from game.core.house.coach import Counsel, cost_text
from game.core.values.errors import Refusal
from game.core.values.money import dollars
from game.core.values.spoken import number_name
from game.core.values.typed import quoted, tidy, without_courtesies

_WORDS = {number_name(number): str(number) for number in range(100)} | {"nought": "0", "nil": "0"}
_FRACTIONS = {
    ".5": "½|1/2|(?:a |one )?half(?: a)?",
    ".25": "¼|1/4|(?:a |one )?quarter",
    ".75": "¾|3/4|three.quarters",
}
_NUMBER = re.compile(r"(\+|-|plus|minus|negative|positive)? ?(\d{1,4}(?:[.,]\d{0,2})?|[.,]\d{1,2})")


class Verdict(NamedTuple):
    given: str
    right: bool
    correction: str = ""
    """What was answered and what should have been."""
    reason: str = ""
    cost: float = 0.0
    """Expected cents given up."""


def read_number(text: str) -> float:
    """
    >>> [read_number(text) for text in ("+3", "−2", "minus two", "2½", "1 and a half decks", "0,75", "half")]
    [3.0, -2.0, -2.0, 2.5, 1.5, 0.75, 0.5]
    """
    answer = re.sub(r" ?decks?( left)?$", "", without_courtesies(tidy(text)))
    for decimal, spellings in _FRACTIONS.items():
        answer = re.sub(rf"(?: and | |(?<!\d)|(?=[½¼¾]))(?:{spellings})$", decimal, answer)
    found = _NUMBER.fullmatch(re.sub(r"[a-z]+(-[a-z]+)?", lambda word: _WORDS.get(word[0], word[0]), answer))
    if not found:
        raise Refusal(f"{quoted(text)} is not a number. Give one such as +3, 0 or -2.")
    size = float(found[2].replace(",", "."))
    return -size if found[1] in ("-", "minus", "negative") else size


def has_fractions(question: Question) -> bool:
    return any(number % 1 for number in question.numbers)


def number_label(question: Question, number: float) -> str:
    """A count has a sign, and an amount has none."""
    return f"{number:g}" if has_fractions(question) else number_text(number)


def read_answer(game: AnyGame, question: Question, text: str) -> str:
    """Raises Refusal for one that is unclear or impossible, which is then asked again and not marked."""
    if not text.strip():
        raise Refusal("Type your answer.")
    if question.round is not None:
        return _read_move(game, question, text)
    number = read_number(text)
    if number % 1 and not has_fractions(question):
        raise Refusal(f"{quoted(text)} has a fraction. Give a whole number.")
    if has_fractions(question) and number not in question.numbers:
        step, most = question.numbers[0], question.numbers[-1]
        raise Refusal(f"Answer in steps of {step:g}, up to {most:g}.")
    return number_label(question, number)


def _read_move(game: AnyGame, question: Question, text: str) -> str:
    move = read_move(game, question.round, prices_in(question.round), text)
    if move not in question.round.moves:
        raise Refusal(game.why_not(question.round, move))
    if move not in question.moves:
        raise Refusal(f"You could not pay to {move} on this hand.")
    return move


def counsel_on(game: AnyGame, question: Question) -> Counsel:
    advice = vet_advice(game.advise(question.round), question.round.moves)
    require(advice, "advise() has nothing to say of a position that is drilled")
    assert advice is not None
    return Counsel(game, question.round, question.moves, advice, question.yardstick)


def mark(game: AnyGame, question: Question, given: str, counsel: Counsel | None = None) -> Verdict:
    """`given` is an answer as `read_answer` returns it. Pass `counsel` if it is already at hand."""
    if given == question.answer:
        return Verdict(given, True)
    if question.round is None:
        return Verdict(given, False, f"It is {question.answer}, not {given}.", question.reason)
    graded = (counsel or counsel_on(game, question)).grade(given)
    if graded.meets and not question.strict:
        return Verdict(given, True)
    right, chosen = (game.move_name(question.round, move) for move in (question.answer, given))
    correction = f"The play is to {right}, not to {chosen}."
    if graded.mistake > 0:
        cost, stake = cost_text(graded.printed_mistake), dollars(question.round.staked)
        correction += f" That slip costs {cost} on a {stake} stake."
    return Verdict(given, False, correction, graded.reason, graded.mistake)
