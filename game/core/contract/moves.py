"""Asking for a move and reading the answer, the same way for every game."""

from collections.abc import Mapping
from typing import Any

from game.core.contract.game import AnyGame, overrides, priced_moves, question_among
from game.core.contract.step import Step
from game.core.contract.vetting import sentence
from game.core.values.cards import in_words
from game.core.values.errors import Ambiguous, Refusal
from game.core.values.typed import find_name, tidy, without_courtesies


def playable_round(step: Step) -> Any:
    """The open round, for the game to speak of: where it can, without the moves that cannot be paid for."""
    return step.seat.game.with_only(step.round, step.affordable)


def move_question(step: Step) -> str:
    game = step.seat.game
    if overrides(game, "move_question"):
        return sentence(game.move_question(playable_round(step)), "move_question()")
    return question_among({move: step.view.prices[move] for move in step.affordable})


def read_move(game: AnyGame, round: Any, prices: Mapping[str, int], text: str) -> str:
    """The move that an answer means, with or without its please and thank you. It need not be legal."""
    answer = tidy(text)
    reading = _reading(game, round, prices, answer)
    bare = without_courtesies(answer)
    if reading not in prices and bare != answer:
        plainer = _reading(game, round, prices, bare)
        if plainer in prices or plainer != bare:  # else the game merely echoes what it does not know
            reading = plainer
    if isinstance(reading, Refusal):
        raise reading
    return reading


def _reading(game: AnyGame, round: Any, prices: Mapping[str, int], answer: str) -> str | Refusal:
    """The game's own reading comes first, and then any name that a move is printed under."""
    reading: str | Refusal
    try:
        reading = sentence(game.read_move(round, answer), "read_move()")
    except Refusal as refusal:
        reading = refusal
    if reading in prices or isinstance(reading, Ambiguous):
        return reading
    names = _printed_names(game, round, prices)
    return names[name] if (name := find_name(answer, names)) else reading


def _printed_names(game: AnyGame, round: Any, prices: Mapping[str, int]) -> dict[str, str]:
    """A name that two moves share names neither."""
    spoken = [in_words(sentence(game.move_name(round, move), "move_name()")) for move in prices]
    named = {name: move for name, move in zip(spoken, prices, strict=True) if spoken.count(name) == 1}
    return named | dict(zip(priced_moves(prices), prices, strict=True))
