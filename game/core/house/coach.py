"""Judging a move by a yardstick. One that follows it, or is worth at least as much, is never a mistake."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from game.core.contract.game import Advice, AnyGame
from game.core.contract.step import Decision, Step
from game.core.contract.teaching import CHART, EXACT
from game.core.contract.vetting import sentence, vet_advice, vet_ruling
from game.core.values.errors import Refusal
from game.core.values.money import dollars
from game.core.values.typed import capitalised

TIE = 1e-7
"""Cents. Two moves this close differ only by floating-point rounding."""


class Grade(NamedTuple):
    right: str
    meets: bool
    cost: float
    """Expected cents given up against exact play."""
    beyond: float
    """The part of that which only a computer could have gained."""
    reason: str
    printed_mistake: int = 0
    """The mistake in whole cents, as the difference of the two figures that are printed for the moves."""

    @property
    def mistake(self) -> float:
        return self.cost - self.beyond


def best_move(advice: Advice, affordable: Collection[str]) -> str:
    return max(affordable, key=advice.values.__getitem__)


def yardstick_at(game: AnyGame, chosen: str) -> str:
    """A game with no count is graded by its chart, and one with no chart by exact values."""
    return next((each for each in (chosen, CHART) if each in game.yardsticks and chosen != EXACT), EXACT)


def cost_text(cost: float) -> str:
    return dollars(round(cost)) if round(cost) else "less than a cent"


class Counsel:
    """One position as the coach sees it. Advice and grades both come from here, so they cannot disagree."""

    def __init__(self, game: AnyGame, round: Any, moves: Sequence[str], advice: Advice, yardstick: str) -> None:
        """`moves` are those that the gambler can pay for: no other is ever held against them."""
        self._game, self._round, self.advice = game, round, advice
        moves = [move for move in moves if move in advice.values]
        yardstick = yardstick_at(game, yardstick)
        self.ruling = None if yardstick == EXACT else vet_ruling(game.ruling(round, moves, yardstick), moves)
        self.yardstick = yardstick if self.ruling else EXACT
        self.best = best_move(advice, moves)
        self.right = self.ruling.moves[0] if self.ruling else self.best
        others = (move for move in moves if move != self.right)
        self.ranked = [self.right, *sorted(others, key=advice.values.__getitem__, reverse=True)]

    @classmethod
    def on(cls, step: Step, advice: Advice, yardstick: str) -> "Counsel":
        return cls(step.seat.game, step.round, step.affordable, advice, yardstick)

    def _gap(self, better: str, worse: str) -> float:
        gap = self.advice.values[better] - self.advice.values[worse]
        return gap if gap > TIE else 0.0

    def _printed_gap(self, better: str, worse: str) -> int:
        return max(0, round(self.advice.values[better]) - round(self.advice.values[worse]))

    def name(self, move: str) -> str:
        return sentence(self._game.move_name(self._round, move), "move_name()")

    def follows(self, move: str) -> bool:
        """Whether it is what the yardstick plays."""
        return move in self.ruling.moves if self.ruling else not self._gap(self.best, move)

    def meets(self, move: str) -> bool:
        return self.follows(move) or not self._gap(self.right, move)

    def reason(self, move: str | None = None) -> str:
        """Why to make the right move and not this one; by default, not the best of the others."""
        if move is None or self.follows(move):
            move = next((other for other in self.ranked if not self.follows(other)), None)
        if move is None:
            return ""
        why = sentence(self._game.why_better(self._round, self.advice, self.right, move, self.ruling), "why_better()")
        if self.ruling and self._gap(move, self.right):
            gain = cost_text(self._printed_gap(move, self.right))
            return f"{why} These very cards are an exception to {self.ruling.source}, worth {gain}.".strip()
        return why

    def says(self, tense: str = "is") -> str:
        lead = f"{capitalised(self.ruling.source)} says" if self.ruling else f"The best play {tense}"
        return f"{lead} to {self.name(self.right)}."

    def _beyond(self, move: str) -> float:
        return self._gap(self.best, move if self.meets(move) else self.right)

    def grade(self, move: str) -> Grade:
        cost, printed = self._gap(self.best, move), self._printed_gap(self.right, move)
        return Grade(self.right, self.meets(move), cost, self._beyond(move), self.reason(move), printed)

    def judge(self, move: str, position: str) -> Decision:
        cost, beyond, name = self._gap(self.best, move), self._beyond(move), self.name(move)
        if self.meets(move):
            review = f"You made {'a sound' if cost else 'the best'} play: {name}."
            return Decision(move, move, cost, review, position, beyond, self.yardstick)
        rough = not self.advice.approximate.isdisjoint((move, self.right)) and cost - beyond > 0.5
        price = f"{'about ' if rough else ''}{cost_text(self._printed_gap(self.right, move))}"
        correction = self.says("was")
        review = f"{correction} Choosing to {name} cost you {price} on average."
        return Decision(move, self.right, cost, review, position, beyond, self.yardstick, self.reason(move), correction)


def grade(game: AnyGame, round: Any, move: str, yardstick: str, moves: Sequence[str] | None = None) -> Grade:
    """For a position away from the tables. Every move is affordable unless `moves` says otherwise."""
    advice = vet_advice(game.advise(round), round.moves)
    if advice is None:
        raise Refusal("There is no move to advise on.")
    if move not in round.moves:
        raise Refusal(game.why_not(round, move))
    return Counsel(game, round, moves or round.moves, advice, yardstick).grade(move)
