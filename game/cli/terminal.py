"""Terminal play, from the lobby to table select."""

from collections.abc import Iterator
from contextlib import suppress

from game.cli.dialogue import Asides, Dialogue, Leave, leave, say
from game.cli.terminal_table import TerminalTable
from game.core import house
from game.core.bets import limits_text
from game.core.catalog import edge_text, rules_of
from game.core.contract import AnyGame
from game.core.errors import Refusal, SetAside
from game.core.luck import counted
from game.core.play import Seat
from game.core.save.history import Scope
from game.core.sitting import Sitting
from game.core.typed import find_name, listed, whole_number

BACK = ("b", "back")
ALWAYS = "At any question, type help, balance, cashier or leave."


class Terminal:
    def __init__(self, sitting: Sitting, lines: Iterator[str]) -> None:
        self._sitting = sitting
        self._casino = sitting.casino
        self._dialogue = Dialogue(lines)

    def run(self) -> None:
        say(*self._casino.notices, self._casino.greeting)
        with suppress(Leave):
            if play := self._casino.open_play:
                say(f"Your open round of {play.seat.game.title} resumes.")
                self._visit(play.seat.game, play.seat)
            if game := self._sitting.game:
                self._visit(game)
            while True:
                self._visit(self._lobby())

    def _asides(self, *help_lines: str) -> Asides:
        return {
            "help": lambda: [*help_lines, ALWAYS],
            "balance": lambda: [house.balance_line(self._casino.balance) + "."],
            "cashier": self._cashier,
            **dict.fromkeys(("leave", "quit", "exit"), leave),
        }

    def _cashier(self) -> list[str]:
        totals = self._casino.ledger.history.totals(Scope(self._casino.ledger.visit))
        return [f"{counted(totals.rounds, 'round')} this visit.", totals.explanation()]

    def _lobby(self) -> AnyGame:
        doors = [f"{number}. {door.title}" for number, door in house.DOORS.items()]
        question = "\n".join(
            [f"{house.NAME}, the lobby:", *doors, f"{house.EXIT}. Exit", "G. The Grand Salon", "Your choice?"]
        )
        asides = self._asides(house.LOBBY_CHOICES, "Type new to begin a new visit.")
        while True:
            if game := self._dialogue.ask(question, self._lobby_answer, asides):
                return game

    def _lobby_answer(self, answer: str) -> AnyGame | None:
        if answer in ("g", "salon", "grand salon"):
            return self._salon()
        if answer == "new":
            self._casino.new_visit()
            say(house.new_visit_line())
            return None
        number = house.read_choice(answer, house.LOBBY_CHOICES)
        if number == house.EXIT:
            raise Leave
        door = house.DOORS[number]
        if door.notice is None:
            return self._casino.catalog.find(door.game)
        say(door.notice)
        if upstairs := self._casino.catalog.get(door.game):
            say(f"{house.upstairs_line(upstairs.title)} Type g to go up.")
        return None

    def _salon(self) -> AnyGame | None:
        games = dict(enumerate(self._casino.catalog.salon, 1))
        names = {name: game for game in games.values() for name in (game.id, game.title)}
        valid = f"Choose a game from 1 to {len(games)}, or B to go back to the lobby."

        def read(answer: str) -> AnyGame | None:
            if answer in BACK:
                return None
            game = games.get(whole_number(answer) or 0) or names.get(find_name(answer, names) or "")
            if game is None:
                raise Refusal(valid)
            return game

        tiles = [
            f"{number}. {game.title}. {edge_text(game, self._sitting.first_variant(game))}."
            for number, game in games.items()
        ]
        question = "\n".join(["The Grand Salon:", *tiles, "B. Back to the lobby", "Your choice?"])
        return self._dialogue.ask(question, read, self._asides(valid))

    def _visit(self, game: AnyGame, resumed: Seat | None = None) -> None:
        """Go between a game's table select and its tables, until the gambler goes back."""
        seat, variant = resumed, self._sitting.first_variant(game)
        try:
            while seat := seat or self._table_select(game, variant):
                TerminalTable(self._sitting, seat, self._dialogue, self._asides).run()
                if self._sitting.game not in (None, game):
                    return
                variant = seat.variant
                seat = None
        except SetAside as fault:
            if game is self._sitting.game:
                raise
            say(str(fault))

    def _table_select(self, game: AnyGame, variant: str) -> Seat | None:
        standalone = self._sitting.game is not None

        def read(answer: str) -> Seat | str | None:
            if answer in BACK and not standalone:
                return None
            if whole_number(answer) not in (*house.TABLES, house.EXIT) and (other := find_name(answer, game.variants)):
                return other
            table = house.read_choice(answer, house.TABLE_CHOICES)
            if table == house.EXIT:
                raise Leave
            return self._casino.sit(game, variant, table)

        while True:
            lines = [f"{game.title}, table select. {edge_text(game, variant)}."]
            if others := [other for other in game.variants if other != variant]:
                lines.append(f"The variant is {game.variants[variant]}. To change it, type {listed(others)}.")
            for table, amount in house.TABLES.items():
                lines.append(f"{table}. Table {table}, {limits_text(game.limits(amount))}")
            lines += [
                f"{house.EXIT}. Leave the casino",
                *(() if standalone else ["B. Back to the lobby"]),
                "Your choice?",
            ]
            choice = self._dialogue.ask("\n".join(lines), read, self._asides(*rules_of(game), house.TABLE_CHOICES))
            if not isinstance(choice, str):
                return choice
            variant = choice
