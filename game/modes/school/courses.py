"""The drills on offer, each with its game's rules and its dials as the pupil has set them."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager
from typing import NamedTuple

from game.core.contract.catalog import Catalog, reporting_faults
from game.core.contract.drills import Chosen, Dial, Drill, Fact
from game.core.contract.game import AnyGame
from game.core.contract.vetting import require
from game.core.house.launch import Launch, Lesson
from game.core.house.mistakes import positions_missed
from game.core.values.errors import Refusal
from game.core.values.typed import find_choice, listed, quoted
from game.modes.school.mistakes import MOST_POSITIONS, Mistakes


class Course(NamedTuple):
    game: AnyGame
    drill: Drill
    variant: str
    chosen: Chosen

    @property
    def kind(self) -> str:
        return self.drill.kind

    @property
    def facts(self) -> Mapping[str, Fact]:
        return self.drill.facts(self.variant, self.chosen)

    @property
    def syllabus(self) -> Mapping[str, Fact]:
        return self.drill.syllabus(self.variant, self.chosen)

    @property
    def lesson(self) -> list[str]:
        return list(self.drill.lesson(self.variant, self.chosen))

    @property
    def crib(self) -> list[str]:
        return list(self.drill.crib(self.variant, self.chosen))

    @property
    def dials(self) -> dict[str, Dial]:
        """Those that give a choice."""
        return {name: dial for name, dial in self.drill.dials.items() if len(dial.options) > 1}

    @property
    def has_rules(self) -> bool:
        return self.drill.has_rules

    @property
    def for_rush(self) -> "Course":
        return self._replace(chosen={**self.chosen, **self.drill.rush})

    def turned(self, name: str, text: str) -> "Course":
        """With one dial set as typed. Raises Refusal."""
        dial = self.drill.dials.get(name)
        if dial is None:
            raise Refusal(f"The {self.kind} drill has no {name} to set.")
        names = {title: option for option, title in dial.options.items()} | {option: option for option in dial.options}
        option = find_choice(text, names)
        if option is None:
            fault = f"The {self.kind} drill has no {dial.title.lower()} {quoted(text)}."
            raise Refusal(" ".join(filter(None, (fault, dial.why_no_other, f"Choose {listed(dial.options)}."))))
        chosen = {**self.chosen, name: option}
        return self._replace(game=self.drill.game_for(chosen) or self.game, chosen=chosen)


def _at_defaults(game: AnyGame, drill: Drill) -> Course:
    chosen = {name: dial.usual or next(iter(dial.options)) for name, dial in drill.dials.items()}
    return Course(game, drill, next(iter(game.variants)), chosen)


def game_courses(
    catalog: Catalog, guarded: Callable[[AnyGame], AbstractContextManager[None]] = reporting_faults
) -> list[Course]:
    """Of two drills of one kind, the first game's counts."""
    found: dict[str, Course] = {}
    for game in catalog.games:
        with guarded(game):
            for drill in game.school_drills():
                course = found.setdefault(drill.kind, _at_defaults(game, drill))
                require(course.facts, f"the drill {drill.kind!r} has no facts")
    return sorted(found.values(), key=lambda course: course.drill.order)


def mistakes_course(drill: Mistakes) -> Course:
    return _at_defaults(next(iter(drill.games.values())), drill)


def courses(launch: Launch) -> list[Course]:
    """As the pupil left them, under the rules that they last played by."""
    casino, kept, found = launch.casino, launch.settings.remembered, []
    offered = game_courses(casino.catalog, casino.blaming)
    mistakes = Mistakes(casino.catalog, lambda game: positions_missed(casino, game, MOST_POSITIONS))
    for course in (*offered, mistakes_course(mistakes)):
        for name, dial in course.dials.items():
            if (option := kept.get(f"drill:{course.kind}:{name}", "")) in dial.options:
                course = course.turned(name, option)
        found.append(course._replace(variant=launch.last_variant(course.game)))
    return found


def course_asked_for(launch: Launch, lesson: Lesson) -> Course:
    course = next(course for course in courses(launch) if course.kind == lesson.kind)
    for name, option in lesson.dials.items():
        course = turn_and_remember(launch, course, name, option)
    return course


def turn_and_remember(launch: Launch, course: Course, name: str, text: str) -> Course:
    course = course.turned(name, text)
    launch.settings.remembered[f"drill:{course.kind}:{name}"] = course.chosen[name]
    launch.settings.store()
    return course


def find_kind(text: str, offered: Iterable[Course]) -> str:
    """Raises Refusal."""
    drills: list[Drill | type[Drill]] = [*(course.drill for course in offered), Mistakes]
    kind = find_choice(text, {name: drill.kind for drill in drills for name in (drill.kind, drill.title)})
    if kind is None:
        raise Refusal(f"There is no drill {quoted(text)}. Choose {listed(dict.fromkeys(d.kind for d in drills))}.")
    return kind
