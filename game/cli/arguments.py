"""The flags and subcommands."""

import argparse
import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

from game import __version__
from game.core.house.settings import read_size
from game.core.save import profiles
from game.core.save.files import default_save, explained
from game.core.values.errors import Failure, Refusal
from game.core.values.typed import quoted, tidy, whole_number

_NOUGHTS = {"k": 3, "thousand": 3, "m": 6, "million": 6}


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(allow_abbrev=False, **options)  # or a new flag could break a script that shortens an old one

    def error(self, message: str) -> NoReturn:
        raise Refusal(f"{self.prog}: {' '.join(message.split())[:300]}. See --help.")


def _seed(text: str) -> int:
    try:
        return int(tidy(text))
    except ValueError:
        raise Refusal(f"--seed takes a whole number, not {quoted(text)}.") from None


def _path(text: str) -> Path:
    if not text.strip():
        raise Refusal("--save takes the name of a file.")
    try:
        return Path(text).expanduser().resolve()
    except (OSError, RuntimeError) as error:
        raise Refusal(f"--save cannot use {quoted(text)}: {error}.") from None


def save_to_read(arguments: argparse.Namespace) -> Path:
    """One that was named must be there."""
    with explained(arguments.save, "read", playing=False):
        if arguments.save and not arguments.save.exists():
            raise Failure(f"There is no save at {arguments.save}.")
    return arguments.save or default_save()


def read_count(flag: str, text: str, most: int) -> int:
    """
    >>> [read_count("--rounds", text, 10**7) for text in ("1,000", "1 000", "1e6", "2.5m", "10k")]
    [1000, 1000, 1000000, 2500000, 10000]
    """
    answer = re.sub(r"_|(?<=\d) (?=\d{3}\b)", ",", tidy(text))
    number: int | Fraction | None = whole_number(answer)
    if scaled := re.fullmatch(r"(\d{1,12}(?:\.\d{1,2})?) ?(?:e\+?(\d{1,2})|(k|thousand|m|million))", answer):
        number = Fraction(scaled[1]) * 10 ** int(scaled[2] or _NOUGHTS[scaled[3]])
    if number is None or number % 1 or not 1 <= number <= most:
        raise Refusal(f"{flag} takes a whole number from 1 to {most:,}, not {quoted(text)}.")
    return int(number)


def read_jobs(text: str | None) -> int:
    from game.core.house import workers  # late, so that a launch loads no process pool

    return workers.usual_jobs() if text is None else read_count("--jobs", text, workers.MOST_JOBS)


class Option(NamedTuple):
    help: str
    metavar: str | None = None
    """None for a switch."""
    read: Callable[[str], object] = str
    repeats: bool = False


class Command(NamedTuple):
    """It is run by the module of its name."""

    purpose: str
    options: tuple[str, ...]
    """Names from OPTIONS. `a|b` allows only one of the two."""
    required: tuple[str, ...] = ()
    of_game: bool = False
    of_drill: bool = False
    helps: Mapping[str, str] = {}
    """For the options that mean something else here."""


OPTIONS = {
    "game": Option("play this game alone, from its table select", "ID"),
    "variant": Option("one of the game's variants, or rules such as 2d-h17-das", "ID"),
    "text": Option("play in the terminal"),
    "save": Option("the save (default: in your data folder)", "FILE", _path),
    "profile": Option("the save of that name in your data folder", "NAME", profiles.read_name),
    "seed": Option("repeatable draws; play with a seed and no --save is not saved", "N", _seed),
    "size": Option("the window's size, such as 1280x720", "WxH", read_size),
    "fullscreen": Option("start in fullscreen"),
    "mute": Option("start without sound"),
    "speak": Option("have the window speak, through your screen reader or speech service"),
    "json": Option("print JSON"),
    "csv": Option("print CSV for a spreadsheet"),
    "phh": Option("print the hold'em hands as one Poker Hand History document"),
    "versus": Option("hold'em: an opponent's cards, or random; once for each opponent", "CARDS", repeats=True),
    "board": Option("hold'em: the three to five cards on the table", "CARDS"),
    "bot": Option(
        "who plays. Hold'em: coach, always-call, always-raise, all-in or nit. "
        "The Challenge: best, careless, random or reckless",
        "NAME",
    ),
    "hand": Option('such as "T 6", "soft 17" or "As Ks Qs Js 4s"', "CARDS"),
    "dealer": Option("blackjack: the dealer's up card", "CARD"),
    "seen": Option("blackjack: other cards gone from the shoe", "CARDS"),
    "rounds": Option("rounds to play, with no limit on funds", "N"),
    "visits": Option("visits to play, each from $500 until the bet cannot be paid", "N"),
    "bet": Option('such as "red 10" (default: the minimum, on the best spot)', "BET"),
    "table": Option("1, 2 or 3 (default: the first that takes the bet)", "N"),
    "system": Option("a roulette's betting system: flat, martingale, dalembert, fibonacci or labouchere", "NAME"),
    "spins": Option("with --system: the most spins in a visit (default: 200, in each of 1,000 visits)", "N"),
    "questions": Option("print a worksheet of this many, up to 10,000, with its answers", "N"),
    "rush": Option("begin with a sixty-second rush"),
    "count": Option("the counting system: hi-lo, ko, hi-opt-1, omega-2 or zen", "SYSTEM"),
    "hands": Option("strategy: all, hard, soft, pairs or long", "WHICH"),
    "deal": Option("counting: singly, pairs, rounds or deck", "HOW"),
    "length": Option("counting: 1, 3, 5, 10 or 20 cards, pairs or rounds to a question", "N"),
    "speed": Option("counting: slow, steady, quick or fast", "SPEED"),
    "daily": Option("play today's run, which is the same for everyone"),
    "level": Option("1 to 5; clearing one opens the next", "N"),
    "favours": Option("list the favours, with what each is worth"),
    "runs": Option("have a bot play this many runs, without touching the save", "N"),
    "jobs": Option("processes to use (default: one a core)", "N"),
}
BEFORE_ANY_COMMAND = ("variant", "save", "profile", "seed")
_OF_THE_WINDOW = ("size", "fullscreen", "mute", "speak")
PLAY = Command(
    "A free, offline, play-money casino. With no command, play.",
    ("game", "text", *BEFORE_ANY_COMMAND, *_OF_THE_WINDOW),
)
_HOW_TO_PLAY = ("text", "variant", "save", "seed", *_OF_THE_WINDOW)
COMMANDS = {
    "history": Command("list the finished rounds", ("save", "json|csv|phh")),
    "games": Command("list the games and their variants", ("json",)),
    "odds": Command("show a game's exact odds", ("variant", "json"), of_game=True),
    "advise": Command(
        "show the value of every move for a hand",
        ("dealer", "seen", "versus", "board", "variant", "json"),
        ("hand",),
        of_game=True,
    ),
    "chart": Command("show the basic-strategy chart", ("variant", "json"), of_game=True),
    "drill": Command(
        "practise at the school, or print a worksheet",
        (*_HOW_TO_PLAY, "rush", "count", "hands", "deal", "length", "speed", "questions", "json|csv"),
        of_drill=True,
    ),
    "challenge": Command(
        "play Ernest's Challenge",
        ("daily", "seed", "level", "text", "save", *_OF_THE_WINDOW, "favours|runs", "bot", "jobs", "json"),
        helps={"seed": "play the run with this seed, saved like any other; with --runs, repeat the same runs"},
    ),
    "scores": Command("list the Challenge's high scores", ("save", "json")),
    "simulate": Command(
        "play many rounds or visits, without touching the save",
        ("rounds|visits", "system", "spins", "bot", "bet", "table", "variant", "seed", "jobs", "json"),
        of_game=True,
    ),
}


def _declare(parser: argparse.ArgumentParser, command: Command) -> None:
    if command.of_game:
        parser.add_argument("game_id", metavar="GAME", help="a game's id: see the games command")
    if command.of_drill:
        kinds = "strategy, counting, true-count, deviations, video-poker or mistakes"
        parser.add_argument("kind", metavar="KIND", help=kinds)
    beside_save = ("profile",) if "save" in command.options and command is not PLAY else ()
    for entry in (*command.required, *command.options, *beside_save):
        names, required = entry.split("|"), entry in command.required
        group = parser.add_mutually_exclusive_group() if len(names) > 1 else parser
        for name in names:
            text, metavar, read, repeats = OPTIONS[name]
            how: dict[str, Any] = {"metavar": metavar, "type": read} if metavar else {"action": "store_true"}
            if repeats:
                how["action"] = "append"
            if command is not PLAY and name in PLAY.options:  # or one given before the command would be reset by it
                how["default"] = argparse.SUPPRESS
            group.add_argument(f"--{name}", help=command.helps.get(name, text), required=required, **how)


def parse(argv: list[str]) -> argparse.Namespace:
    parser = _Parser(prog="ernests-casino", description=PLAY.purpose)
    parser.add_argument("--version", action="version", version=f"ernests-casino {__version__}")
    _declare(parser, PLAY)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, command in COMMANDS.items():
        _declare(commands.add_parser(name, help=command.purpose, description=command.purpose), command)
    arguments = parser.parse_args(argv)
    if arguments.profile:
        if arguments.save:
            parser.error("--profile and --save each name a save. Give one of them")
        arguments.save = profiles.save_of(arguments.profile)
    if arguments.command:
        for name in PLAY.options:
            if name not in (*BEFORE_ANY_COMMAND, *COMMANDS[arguments.command].options) and getattr(arguments, name):
                parser.error(f"--{name} is for playing, and does not go with {arguments.command}")
    return arguments
