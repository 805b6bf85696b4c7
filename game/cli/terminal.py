"""Terminal play, from the lobby to table select."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial

from game.cli.dialogue import Asides, Dialogue, Leave, leave, say
from game.cli.remarks import HELP, Remarks
from game.cli.terminal_table import TerminalTable
from game.core.contract.bets import terms_text
from game.core.contract.catalog import edge_text, has_switches, match_variant, rules_of, variant_text
from game.core.contract.game import AnyGame
from game.core.contract.step import Seat
from game.core.house import doors, sentences
from game.core.house.doors import salon_games
from game.core.house.launch import Entry, Launch, Lesson
from game.core.house.rules_card import card_lines
from game.core.house.trophies import cabinet_lines, trophy_line
from game.core.values.errors import Refusal, SetAside
from game.core.values.tables import TABLES
from game.core.values.totals import counted
from game.core.values.typed import find_choice, find_name, listed, whole_number

BACK = ("b", "back", "lobby", "back to the lobby")
UPSTAIRS = ("g", "salon", "grand salon", "the grand salon", "up", "upstairs")
SCHOOL = ("s", "school", "the school", "drill", "drills")
CHALLENGE = ("e", "challenge", "the challenge", "ernest's challenge", "ernests challenge")
ALWAYS = "At any question, type help, balance, cashier or leave."


def _by_name(games: Iterable[AnyGame]) -> dict[str, AnyGame]:
    return {name: game for game in games for name in (game.id, game.title)}


class Terminal:
    def __init__(self, launch: Launch, lines: Iterator[str]) -> None:
        self._launch = launch
        self._casino = launch.casino
        self._dialogue = Dialogue(lines, self._trophy_news)
        self._remarks = Remarks(launch)

    def run(self) -> None:
        say(*self._casino.notices, self._casino.greeting)
        self._remarks.greet()
        with suppress(Leave):
            if lesson := self._launch.lesson:  # first, or an answer meant for it could play an open round
                self._school(lesson)
            if step := self._casino.open_step:
                say(f"Your open round of {step.seat.game.title} resumes.")
                self._visit(step.seat.game, step.seat)
            if game := self._launch.game:
                self._visit(game)
            if entry := self._launch.challenge:
                self._challenge(entry)
            while True:
                self._visit(self._lobby())

    def _trophy_news(self) -> list[str]:
        untold, self._casino.trophies.untold = self._casino.trophies.untold, []
        return [trophy_line(trophy) for trophy in untold]

    def _asides(self, *help_lines: str) -> Asides:
        return {
            "help": lambda: [*help_lines, HELP, ALWAYS],
            "balance": lambda: [sentences.balance_line(self._casino.balance) + "."],
            "cashier": self._cashier,
            "trophies": lambda: cabinet_lines(self._casino.trophies.won()),
            **self._remarks.asides,
            **dict.fromkeys(("leave", "quit", "exit"), leave),
        }

    def _cashier(self) -> list[str]:
        totals = self._casino.totals()
        return [f"{counted(totals.rounds, 'round')} this visit.", totals.explanation()]

    def _lobby(self) -> AnyGame:
        listing = [f"{number}. {door.title}" for number, door in doors.DOORS.items()]
        listing += [f"{doors.EXIT}. Exit", "G. The Grand Salon", "E. Ernest's Challenge"]
        question = "\n".join([f"{sentences.NAME}, the lobby:", *listing, "Your choice?"])
        asides = self._asides(sentences.LOBBY_CHOICES, "Type new to begin a new visit, or trophies to see yours.")
        while True:
            if game := self._dialogue.ask(question, self._lobby_answer, asides):
                return game

    def _lobby_answer(self, answer: str) -> AnyGame | None:
        if answer in UPSTAIRS:
            return self._salon()
        if answer in CHALLENGE:
            self._challenge()
            return None
        if answer in SCHOOL[1:]:
            self._school()
            return None
        if answer in ("new", "new visit"):
            self._casino.new_visit()
            say(sentences.new_visit_line())
            return None
        number = doors.read_door(answer)
        if number is None:
            if game := find_choice(answer, _by_name(self._casino.catalog.games)):
                return game
            raise Refusal(sentences.LOBBY_CHOICES)
        if number == doors.EXIT:
            raise Leave
        door = doors.DOORS[number]
        if door.notice is None:
            return self._casino.catalog.find(door.game)
        say(door.notice)
        if upstairs := door.upstairs(self._casino.catalog):
            say(f"{sentences.upstairs_line(*(game.title for game in upstairs))} Type g to go up.")
        return None

    def _challenge(self, entry: Entry | None = None) -> None:
        from game.cli.terminal_challenge import TerminalChallenge

        TerminalChallenge(self._launch, self._dialogue, self._asides, self._remarks).run(entry)

    def _school(self, lesson: Lesson | None = None) -> None:
        from game.cli.terminal_school import TerminalSchool

        try:
            TerminalSchool(self._launch, self._dialogue, self._asides).run(lesson)
        except SetAside as fault:
            say(str(fault))

    def _salon(self) -> AnyGame | None:
        games = dict(enumerate(salon_games(self._casino.catalog), 1))
        valid = f"Choose a game from 1 to {len(games)}, S for the school, or B to go back to the lobby."

        def school() -> list[str]:
            self._school()
            return []

        def read(answer: str) -> AnyGame | None:
            if answer in BACK:
                return None
            game = games.get(doors.read_number(answer, "game") or 0) or find_choice(answer, _by_name(games.values()))
            if game is None:
                raise Refusal(valid)
            return game

        tiles = [
            f"{number}. {game.title}. {edge_text(game, self._launch.last_variant(game))}."
            for number, game in games.items()
        ]
        question = "\n".join(["The Grand Salon:", *tiles, "S. The School", "B. Back to the lobby", "Your choice?"])
        return self._dialogue.ask(question, read, {**self._asides(valid), **dict.fromkeys(SCHOOL, school)})

    def _visit(self, game: AnyGame, resumed: Seat | None = None) -> None:
        """Go between a game's table select and its tables, until the gambler goes back."""
        seat, variant = resumed, self._launch.last_variant(game)
        try:
            while seat := seat or self._table_select(game, variant):
                TerminalTable(self._launch, seat, self._dialogue, self._asides, self._remarks).run()
                if self._launch.game not in (None, game):
                    return
                variant = seat.variant
                seat = None
        except SetAside as fault:
            if game is self._launch.game:
                raise
            say(str(fault))

    def _rules_card(self, game: AnyGame, variant: str) -> list[str]:
        with self._casino.blaming(game):
            return card_lines(game, variant)

    def _table_select(self, game: AnyGame, variant: str) -> Seat | None:
        standalone = self._launch.game is not None

        def read(answer: str) -> Seat | str | None:
            if answer in BACK and not standalone:
                return None
            if whole_number(answer) not in (*TABLES, doors.EXIT):
                if other := find_name(answer, game.variants):
                    return other
                with self._casino.blaming(game, may_refuse=True):
                    if doors.read_number(answer, "table") is None and (other := match_variant(game, answer)):
                        return other
            table = doors.read_table(answer)
            if table == doors.EXIT:
                raise Leave
            return self._casino.sit(game, variant, table)

        while True:
            lines = [f"{game.title}, table select. {edge_text(game, variant)}."]
            if others := [other for other in game.variants if other != variant]:
                lines.append(f"The variant is {variant_text(game, variant)}. To change it, type {listed(others)}.")
            if has_switches(game):
                lines.append("Type rules to see every rule that you can set, and what it does to the house edge.")
            for table, amount in TABLES.items():
                lines.append(f"{table}. Table {table}, {terms_text(game, game.limits(amount))}")
            lines += [
                f"{doors.EXIT}. Leave the casino",
                *(() if standalone else ["B. Back to the lobby"]),
                "Your choice?",
            ]
            asides = self._asides(*rules_of(game, variant), sentences.TABLE_CHOICES)
            if has_switches(game):
                asides = {**asides, "rules": partial(self._rules_card, game, variant)}
            choice = self._dialogue.ask("\n".join(lines), read, asides)
            if not isinstance(choice, str):
                return choice
            variant = choice
            self._launch.remember_variant(game, variant)
