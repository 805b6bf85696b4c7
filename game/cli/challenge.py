"""`challenge`: play Ernest's Challenge, list its favours, or have a bot play it many times."""

import json
import secrets
from argparse import Namespace
from collections.abc import Callable

from game.cli import play
from game.cli.arguments import read_count, read_jobs
from game.cli.printing import print_report
from game.cli.progress import gather
from game.core.contract.catalog import Catalog
from game.core.contract.reports import Report
from game.core.house.launch import Entry, Launch
from game.core.values.errors import Refusal
from game.core.values.typed import find_choice, listed, quoted
from game.installed import installed_catalog
from game.modes.challenge import FAVOURS, LEVELS
from game.modes.challenge.challenge import check_entry
from game.modes.challenge.worth import worth_at_the_start

MOST_RUNS = 100_000
_FOR_PLAYING = ("text", "daily", "save", "size", "fullscreen", "mute", "speak")
_GOES_WITH = {
    "favours": ("json",),
    "runs": ("bot", "seed", "level", "jobs", "json"),
    "playing": (*_FOR_PLAYING, "seed", "level"),
}


def _errand(arguments: Namespace) -> str:
    errand = "favours" if arguments.favours else "playing" if arguments.runs is None else "runs"
    for name in ("variant", *(name for names in _GOES_WITH.values() for name in names)):
        value = getattr(arguments, name)
        if name not in _GOES_WITH[errand] and value is not None and value is not False:
            owners = [each if each == "playing" else f"--{each}" for each, names in _GOES_WITH.items() if name in names]
            raise Refusal(f"--{name} is for {listed(owners)}." if owners else "The Challenge chooses its own variants.")
    if arguments.daily and arguments.seed is not None:
        raise Refusal("--daily and --seed each choose a run. Give one of them.")
    return errand


def _list_favours(catalog: Catalog, *, as_json: bool) -> None:
    worths = {favour: worth_at_the_start(catalog, favour) for favour in FAVOURS.values()}
    if as_json:
        fields = ("id", "title", "line", "catch", "kind", "rarity", "games")
        data = [{name: getattr(favour, name) for name in fields} | {"worth": text} for favour, text in worths.items()]
        print(json.dumps(data, indent=2))
        return
    rows = [(favour.title, favour.text, text) for favour, text in worths.items()]
    note = "Each worth is your edge, with no other favour in hand. Favours stack, and multipliers multiply each other."
    print_report(Report({}, "Ernest's favours", ("Favour", "Does", "Worth"), rows, (note,)), as_json=False)


def _measure(catalog: Catalog, arguments: Namespace, level: int) -> None:
    from game.modes.challenge.bots import measuring
    from game.modes.challenge.bots.players import BOTS

    runs = read_count("--runs", arguments.runs, MOST_RUNS)
    bot = "best" if arguments.bot is None else find_choice(arguments.bot, {name: name for name in BOTS})
    if bot is None:
        raise Refusal(f"There is no bot {quoted(arguments.bot)}. Choose {listed(BOTS)}.")
    first = secrets.randbelow(10**6) if arguments.seed is None else arguments.seed
    seeds = range(first * MOST_RUNS, first * MOST_RUNS + runs)
    played: list[measuring.BotRun] = []

    def take(batch: list[measuring.BotRun]) -> int:
        played.extend(batch)
        return len(played)

    jobs = read_jobs(arguments.jobs)
    gather(measuring.batches(catalog, bot, level, seeds, jobs, installed_catalog), take, runs, "runs")
    report = measuring.report(catalog, bot, level, played)
    print_report(report._replace(data={**report.data, "seed": first}), as_json=arguments.json)


def run(arguments: Namespace, play_in_window: Callable[[Launch], None], last_words: list[str]) -> None:
    errand = _errand(arguments)
    level = 1 if arguments.level is None else read_count("--level", arguments.level, len(LEVELS))
    if errand == "favours":
        _list_favours(installed_catalog(), as_json=arguments.json)
    elif errand == "runs":
        _measure(installed_catalog(), arguments, level)
    else:
        entry = Entry(arguments.seed, arguments.daily, level)
        check_entry(entry)
        arguments.seed = None  # it is the run's alone, and so makes no practice visit of the wallet's
        play.run(arguments, play_in_window, last_words, challenge=entry)
