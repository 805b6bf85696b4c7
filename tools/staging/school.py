"""Pupils with a past, and their answers."""

from game.core.house.casino import Casino
from game.core.values.chance import Chance
from game.modes.school.courses import game_courses
from game.modes.school.practice import Practice
from game.modes.school.progress import Progress
from tools.driver import Driver

DAY = 24 * 60 * 60


def wrong_answer(practice: Practice) -> str:
    """For a move, the one that is worth least."""
    question = practice.question
    if question.round is None:
        return practice.read(str(next(number for number in question.numbers if number != float(question.answer))))
    advice = practice.course.game.advise(question.round)
    assert advice is not None
    return min((move for move in question.moves if move != question.answer), key=advice.values.__getitem__)


def study(casino: Casino, kind: str, answers: int) -> None:
    """A pupil who grows surer and quicker over a week."""
    course, chance = next(each for each in game_courses(casino.catalog) if each.kind == kind), Chance(kind)
    progress = Progress(casino)
    began, practice = progress.clock() - 7 * DAY, Practice(course, progress, chance)
    for number in range(answers):
        skill = number / answers
        progress.clock = lambda skill=skill: began + DAY * int(4 * skill) + 600 * skill  # type: ignore[misc]
        right = chance.below(100) < 62 + 33 * skill
        practice.answer(
            practice.question.answer if right else wrong_answer(practice), 4 - 3 * skill + chance.below(9) / 9
        )
        practice.go_on()


def slip_at(casino: Casino, game_id: str, rounds: int) -> None:
    """Make the worst move every time."""
    game = casino.catalog.find(game_id)
    for _ in range(rounds):
        step = casino.deal(casino.sit(game, next(iter(game.variants)), 1), {"bet": 1000})
        while not step.finished and (advice := game.advise(step.round)):
            step = casino.move(min(step.affordable, key=advice.values.__getitem__))


def keys_for(driver: Driver, *, right: bool = True) -> list[str]:
    scene = driver.scene
    question = scene.practice.question
    given = question.answer if right else wrong_answer(scene.practice)
    if question.numbers:
        return [*given, "enter"]
    if control := scene.control(given):
        return [driver.app.keymap.label(control.action).lower()]
    return [*filter(str.isdigit, given), "enter"]


def answer(driver: Driver, *, right: bool = True) -> None:
    driver.press(*keys_for(driver, right=right))
