"""How the pupil stands in each drill, and what to practise next."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.core.contract.drills import Fact, Square
from game.core.values.money import dollars, percent
from game.core.values.totals import counted
from game.modes.school.courses import Course
from game.modes.school.memory import Level
from game.modes.school.progress import Batch, Progress, total_of

LEARNT = 0.8
"""The share of a drill to know before the next one is advised."""
LATELY = 3
"""Batches."""


class Standing(NamedTuple):
    course: Course
    facts: int
    known: int
    learning: int
    missed: list[str]
    """Their names, the costliest slip first. Like `due`, it is of what the dials now allow."""
    due: int
    batches: list[Batch]
    best_rush: int

    @property
    def lately(self) -> Batch:
        return total_of(self.batches[-LATELY:])

    @property
    def summary(self) -> str:
        return f"{self.known} of {self.facts} known" if self.facts else "None yet"


def standing_in(course: Course, progress: Progress) -> Standing:
    facts, now = course.facts, progress.clock()
    memories = {fact: progress.memory(course.kind, fact) for fact in facts}
    missed = [fact for fact, memory in memories.items() if memory.level is Level.MISSED]
    levels = progress.levels(course.kind, course.syllabus)
    return Standing(
        course,
        levels.total(),
        levels[Level.KNOWN],
        levels[Level.LEARNING],
        [facts[fact].name for fact in sorted(missed, key=lambda fact: -memories[fact].cost)],
        sum(memory.level > Level.MISSED and memory.due <= now for memory in memories.values()),
        progress.batches(course.kind),
        progress.best_rush(course.kind),
    )


def what_next(standings: Sequence[Standing]) -> tuple[Standing, str]:
    """A drill, and why: table mistakes first, since they cost money; then misses, reviews and new ground."""
    for each in standings:
        if each.course.drill.from_the_tables and (wrong := each.facts - each.known - each.learning):
            return each, f"You have {counted(wrong, 'hand')} from the tables to put right."
    if (each := max(standings, key=lambda each: len(each.missed))).missed:
        more = f", and {len(each.missed) - 1} more" if len(each.missed) > 1 else ""
        return each, f"Still to put right: {each.missed[0]}{more}."
    if (each := max(standings, key=lambda each: each.due)).due:
        return each, f"{counted(each.due, 'answer')} to refresh before you forget."
    for each in standings:
        if each.known < LEARNT * each.facts:
            left = f"{each.facts - each.known} of {each.facts} still to learn."
            return each, left if each.batches else each.course.drill.purpose
    return standings[0], "Nothing is due. A rush will keep you quick."


def chart_sections(facts: Mapping[str, Fact]) -> dict[str, dict[str, list[tuple[str, Square]]]]:
    """By section and row: each square, with its fact's id."""
    sections: dict[str, dict[str, list[tuple[str, Square]]]] = {}
    for fact, (_, square) in facts.items():
        if square:
            sections.setdefault(square.section, {}).setdefault(square.row, []).append((fact, square))
    return sections


def figures(batch: Batch) -> str:
    cost = batch.cost_per_hundred
    price = "" if cost is None else f", {dollars(round(cost))} lost per hundred hands"
    return f"{percent(batch.accuracy, 0)} right, {batch.speed:.1f} s an answer{price}"


def progress_lines(standings: Sequence[Standing], progress: Progress) -> list[str]:
    lines = []
    for each in standings:
        rush = f" Best rush {each.best_rush:,}." if each.best_rush else ""
        lines.append(f"{each.course.drill.title}: {each.summary.lower()}.{rush}")
        days = dict.fromkeys(batch.day for batch in each.batches)
        for day in list(days)[-5:]:
            total = total_of([batch for batch in each.batches if batch.day == day])
            lines.append(f"  {day}: {counted(total.answers, 'answer')}, {figures(total)}.")
    if progress.best_deck is not None:
        lines.append(f"Your quickest deck took {progress.best_deck:.1f} s.")
    advised, why = what_next(standings)
    return [*lines, f"Practise next: {advised.course.drill.title}. {why}"]
