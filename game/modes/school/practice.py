"""One sitting at a drill, for the window and the terminal alike."""

import secrets
from functools import partial
from typing import NamedTuple

from game.core.contract.drills import Question, Weight
from game.core.house.casino import Casino
from game.core.house.coach import Counsel
from game.core.values.cards import DECK
from game.core.values.chance import Chance
from game.core.values.errors import Refusal
from game.modes.school.courses import Course
from game.modes.school.marking import Verdict, counsel_on, mark, read_answer
from game.modes.school.memory import Level, Memory, reviewed, scheduler
from game.modes.school.mistakes import NONE_YET
from game.modes.school.progress import Batch, Progress
from game.modes.school.rush import POINTS, Rush, multiplier
from game.modes.school.schedule import APART, next_fact

LONGEST_ANSWER = 60.0
"""Seconds. One that took longer counts as this: the pupil was away."""
PERFECT_RUSH, COUNTERS_DECK = 20, 30.0
"""What their trophies take: answers, and seconds."""
_CHEER_EVERY = 10


class Outcome(NamedTuple):
    verdict: Verdict
    moment: str
    """What the teacher may remark on: a topic of her lines."""
    points: int = 0
    deck_seconds: float | None = None
    """For a deck that was counted right against the clock."""


def weights_of(course: Course) -> dict[str, Weight]:
    """Of every fact. This may take half a second. Raises Refusal if there is nothing to ask."""
    known = course.drill.weights(course.variant, course.chosen)
    if not (facts := course.facts):
        raise Refusal(NONE_YET)
    return {fact: known.get(fact, Weight()) for fact in facts}


def chance_for(casino: Casino) -> Chance:
    """With a seed, the same answers are followed by the same questions."""
    return Chance(secrets.token_hex(16) if casino.seed is None else f"{casino.seed}:school")


def is_timed(question: Question) -> bool:
    return bool(question.looks) and not question.pace


class Practice:
    def __init__(self, course: Course, progress: Progress, chance: Chance, *, rush: bool = False) -> None:
        self.course = course.for_rush if rush else course
        self.progress, self._chance = progress, chance
        self.rush = Rush(progress.best_rush(course.kind)) if rush else None
        self.answered = self.right = self.streak = self.longest_streak = 0
        self.facts, self._weights = self.course.facts, weights_of(self.course)
        self._asked: list[str] = []
        self._undealt: dict[str, Weight] = {}
        """A rush goes through every fact before it asks one again."""
        self._queue: list[tuple[str, Question]] = []
        """The present question and the next, which is drawn early so that its cards can be painted ahead."""
        self._slipped = False
        """At an earlier step of the present question."""
        self._thought: tuple[Question | None, Counsel | None] = None, None
        scheduler()
        self._fill()

    @property
    def fact(self) -> str:
        return self._queue[0][0]

    @property
    def question(self) -> Question:
        question = self._queue[0][1]
        return question.first or question

    @property
    def upcoming(self) -> Question:
        return self._queue[1][1]

    @property
    def all_known(self) -> bool:
        return all(self.progress.memory(self.course.kind, fact).level is Level.KNOWN for fact in self.facts)

    def _family(self, fact: str) -> object:
        square = self.facts[fact].square
        return (square.section, square.code[0]) if square else fact

    def _fill(self) -> None:
        _, drill, variant, chosen = self.course
        # A rush takes no account of what is known, or its scores could not be compared.
        memory_of = (lambda _: Memory()) if self.rush else partial(self.progress.memory, drill.kind)
        while len(self._queue) < 2:
            self._undealt = self._undealt or dict(self._weights)
            fact = next_fact(self._undealt, memory_of, self._asked, self.progress.clock(), self._chance, self._family)
            if self.rush:
                del self._undealt[fact]
            self._asked = [*self._asked[-APART:], fact]
            self._queue.append((fact, drill.ask(variant, chosen, fact, self._chance)))

    def think_ahead(self) -> None:
        """Have the coach weigh the present question, so that a slip is explained at once. Any thread may call it."""
        if (question := self.question).round is not None:
            self._thought = question, counsel_on(self.course.game, question)

    def read(self, text: str) -> str:
        return read_answer(self.course.game, self.question, text)

    def answer(self, given: str, seconds: float) -> Outcome:
        """Mark what `read` returned, and save it. The question stays until `go_on`."""
        question, kind, fact = self.question, self.course.kind, self.fact
        about, counsel = self._thought
        verdict = mark(self.course.game, question, given, counsel if about is question else None)
        before = self.progress.memory(kind, fact)
        last_step, memory = question is self._queue[0][1], before
        if not verdict.right or (last_step and not self._slipped):
            thought = seconds / len(question.looks) if is_timed(question) else seconds
            memory = reviewed(
                before, right=verdict.right, seconds=thought, cost=verdict.cost, now=self.progress.clock()
            )
        chance = self._weights[fact].chance
        noted = Batch("", 1, verdict.right, min(seconds, LONGEST_ANSWER), chance, chance * verdict.cost)
        self.progress.note(kind, fact, memory, noted)
        self.answered += 1
        if not verdict.right:
            ended, self.streak, self._slipped = self.streak, 0, True
            return Outcome(verdict, "streak-ended" if ended >= _CHEER_EVERY else "wrong")
        outcome = Outcome(verdict, "mended" if before.level is Level.MISSED and memory != before else "right")
        if self.rush:
            outcome = outcome._replace(points=POINTS * multiplier(self.streak))
            self.rush.score += outcome.points
            self.progress.note_score(kind, self.rush.score)
        self.right, self.streak = self.right + 1, self.streak + 1
        self.longest_streak = max(self.longest_streak, self.streak)
        self._note_whole_chart()
        if is_timed(question) and sum(len(look.cards) for look in question.looks) == len(DECK):
            if seconds <= COUNTERS_DECK:
                self.progress.note_feat("school.quick-deck")
            quickest = self.progress.note_deck(seconds)
            return outcome._replace(deck_seconds=seconds, moment="deck-best" if quickest else outcome.moment)
        return outcome if self.streak % _CHEER_EVERY else outcome._replace(moment="streak")

    def _note_whole_chart(self) -> None:
        if self.facts[self.fact].square:
            chart = self.course.syllabus
            if self.progress.levels(self.course.kind, chart)[Level.KNOWN] == len(chart):
                self.progress.note_feat("school.whole-chart")

    def go_on(self) -> None:
        fact, question = self._queue[0]
        if question.first:
            self._queue[0] = fact, question._replace(first=None)
            return
        del self._queue[0]
        self._slipped = False
        self._fill()

    def end_rush(self) -> str:
        """Once its time is up. Returns what the teacher may remark on."""
        assert self.rush is not None
        if perfect := PERFECT_RUSH <= self.right == self.answered:
            self.progress.note_feat("school.perfect-rush")
        return "rush-best" if self.rush.score > self.rush.to_beat else "rush-perfect" if perfect else "rush-over"
