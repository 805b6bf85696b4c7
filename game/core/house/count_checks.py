"""Asking the gambler for the count now and then, in the window and the terminal alike."""

from game.core.contract.drills import number_text
from game.core.contract.step import Step
from game.core.contract.teaching import COUNT, CountCheck
from game.core.contract.vetting import require, sentence
from game.core.house.settings import Settings
from game.core.values.cards import DECK


class CountChecks:
    """With a score that is not saved."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.asked = self.right = 0
        self._last_round = 0

    @property
    def wanted(self) -> bool:
        return self._settings.count_checks

    @wanted.setter
    def wanted(self, wanted: bool) -> None:
        self._settings.count_checks = wanted

    def due(self, step: Step) -> CountCheck | None:
        """At most once after a round."""
        game = step.seat.game
        if not (self.wanted and step.finished and COUNT in game.yardsticks) or step.id == self._last_round:
            return None
        self._last_round, check = step.id, game.count_check(step.round)
        if check is None:
            return None
        require(isinstance(check, CountCheck) and type(check.answer) is int, "count_check() must give a CountCheck")
        cards = tuple(check.cards)
        require(all(card in DECK and type(tag) is int for card, tag in cards), "its cards must be (card, count) pairs")
        question, working = sentence(check.question, "a question"), sentence(check.working, "its working")
        return CountCheck(question, check.answer, working, cards)

    def mark(self, check: CountCheck, answer: int) -> str:
        self.asked += 1
        self.right += answer == check.answer
        verdict = "Right." if answer == check.answer else f"Not {number_text(answer)}."
        return f"{verdict} {check.working} Your score is {self.right} of {self.asked}."
