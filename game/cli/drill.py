"""`drill`: the school, at one of its drills, or a worksheet of questions with their answers."""

import csv
import json
import secrets
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence

from game.cli import play
from game.cli.arguments import read_count, save_to_read
from game.cli.streams import complain
from game.core.contract.catalog import Catalog, find_variant, reporting_faults
from game.core.contract.drills import Question
from game.core.contract.game import AnyGame
from game.core.house.launch import Launch, Lesson
from game.core.house.mistakes import Missed, costliest_by_game, missed_among
from game.core.save.reading import read_rounds
from game.core.values.chance import Chance
from game.core.values.errors import Failure, Refusal
from game.core.values.typed import find_choice, listed, quoted
from game.installed import installed_catalog
from game.modes.school.courses import Course, find_kind, game_courses, mistakes_course
from game.modes.school.mistakes import MOST_POSITIONS, NONE_YET, Mistakes
from game.modes.school.worksheet import MOST_QUESTIONS, line_of, worksheet

DIALS = ("count", "hands", "deal", "length", "speed")


def _system(catalog: Catalog, text: str) -> str:
    systems = {name: system.title for game in catalog.games for name, system in game.counts.items()}
    if found := find_choice(text, {word: name for name, title in systems.items() for word in (name, title)}):
        return found
    raise Refusal(f"There is no counting system {quoted(text)}. Choose {listed(systems)}.")


def _lesson(catalog: Catalog, arguments: Namespace) -> tuple[Lesson, Course | None]:
    """Everything is checked before the save is opened. The mistakes' course is in the save, and so is None here."""
    offered = game_courses(catalog)
    kind = find_kind(arguments.kind, offered)
    course = next((course for course in offered if course.kind == kind), None)
    dials = {name: text for name in DIALS if (text := getattr(arguments, name)) is not None}
    if "count" in dials:
        dials["count"] = _system(catalog, dials["count"])
        if course is None or "count" not in course.drill.dials:  # harmless, so a script may give it to every drill
            del dials["count"]
    if course is None:
        if dials:
            raise Refusal(f"The {kind} drill has no {next(iter(dials))} to set.")
        return Lesson(kind, {}, arguments.rush), None
    for name, text in dials.items():
        course = course.turned(name, text)
    course = course._replace(variant=find_variant(course.game, arguments.variant))
    return Lesson(kind, {name: course.chosen[name] for name in dials}, arguments.rush), course


def _own_mistakes(catalog: Catalog, arguments: Namespace, count: int, chance: Chance) -> list[Question]:
    """Each game's in turn. The save is only read."""
    notices: list[str] = []
    costliest = costliest_by_game(read_rounds(save_to_read(arguments), notices), MOST_POSITIONS)
    for notice in notices:
        complain(notice)

    def missed_at(game: AnyGame) -> list[Missed]:
        with reporting_faults(game):
            return missed_among(game, costliest.get(game.id, ()), MOST_POSITIONS)

    drill = Mistakes(catalog, missed_at)
    first = mistakes_course(drill)
    if not first.facts:
        raise Failure(NONE_YET)
    sheets = [worksheet(first.turned("game", game), count, chance) for game in drill.games]
    return [question for row in zip(*sheets, strict=True) for question in row][:count]


def _print(questions: Sequence[Question], arguments: Namespace) -> None:
    lines = [line_of(question) for question in questions]
    if arguments.json:
        print("[\n" + ",\n".join(f"  {json.dumps(line)}" for line in lines) + "\n]")
    elif arguments.csv:
        table = csv.DictWriter(sys.stdout, lines[0], lineterminator="\n")
        table.writeheader()
        for line in lines:
            table.writerow({name: " ".join(cell) if isinstance(cell, list) else cell for name, cell in line.items()})
    else:
        print(*(f"{number}. {line['question']}" for number, line in enumerate(lines, 1)), "", "Answers", sep="\n")
        print(*(f"{number}. {question.answer}" for number, question in enumerate(questions, 1)), sep="\n")


def run(arguments: Namespace, play_in_window: Callable[[Launch], None], last_words: list[str]) -> None:
    catalog = installed_catalog()
    lesson, course = _lesson(catalog, arguments)
    if arguments.questions is None:
        if arguments.json or arguments.csv:
            raise Refusal(f"--{'json' if arguments.json else 'csv'} is for a worksheet. Add --questions N.")
        if course and arguments.variant is not None:
            arguments.variant = course.variant
        play.run(arguments, play_in_window, last_words, lesson=lesson)
        return
    count = read_count("--questions", arguments.questions, MOST_QUESTIONS)
    if arguments.rush:
        raise Refusal("--rush is for playing, and does not go with --questions.")
    chance = Chance(secrets.token_hex(16) if arguments.seed is None else arguments.seed)
    _print(worksheet(course, count, chance) if course else _own_mistakes(catalog, arguments, count, chance), arguments)
