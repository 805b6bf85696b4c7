"""Writing the save: one row a round, one commit a step, with the balance after it in that row."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from game.core.contract.step import Seat, Step
from game.core.save import backup, files, opening, rows
from game.core.save.history import History
from game.core.save.records import Layout, Record, record_of, refunded, row_of
from game.core.save.schema import Row
from game.core.save.shelf import Shelf, put_entries
from game.core.save.tally import put_rounds
from game.core.values.tables import OPENING_BALANCE


class Ledger:
    """The save at `path`, held against a second copy until `close`. With no path it is a practice save in memory."""

    def __init__(self, path: Path | None = None, tell: Callable[[str], None] | None = None) -> None:
        """`tell` is given a sentence before any long wait."""
        self.path = path
        self._shelved = 0
        self.notices: list[str] = []
        self.parting_notices: list[str] = []
        """What `close` found wrong."""
        with ExitStack() as held, files.explained(path, "open"):
            self._file = path and files.real(path)
            if self._file:
                self._file.parent.mkdir(parents=True, exist_ok=True)
                held.enter_context(closing(files.take_lock(self._file)))
                self.notices = opening.prepare(self._file, tell)
            self.database = held.enter_context(closing(files.connect(self._file)))
            if self._file:
                self.database.execute("PRAGMA journal_mode = DELETE")
                self.database.execute("PRAGMA synchronous = FULL")
                # A folder that takes no journal is better found now than at a bet.
                self.database.executescript("BEGIN IMMEDIATE; DELETE FROM latest; ROLLBACK;")
            else:
                opening.begin(self.database)
            self.visit: int = self.database.execute("SELECT max(id) FROM visits").fetchone()[0]
            if self._file:
                held.callback(self._see_to_backup, self._file)
            self._noted_balance = self.balance()
            self._held = held.pop_all()
        self.history = History(self.database, self._file)

    def _see_to_backup(self, save: Path) -> None:
        try:
            backup.catch_up(self.database, save)
            for file in (save, files.backup_for(save)):
                backup.patrol(file, self.last_id())
        except files.FAULTS as error:
            self.parting_notices.append(backup.failed(save, error))

    def close(self) -> None:
        self._held.close()

    def _back_up(self) -> None:
        if self._file:
            with suppress(*files.FAULTS):  # the step is saved, and a fault that lasts is told on leaving
                backup.catch_up(self.database, self._file)

    def _last(self) -> Row | None:
        with files.explained(self._file, "read"):
            return rows.last(self.database, "rounds")

    def last_id(self) -> int:
        last = self._last()
        return int(last["id"]) if last else 0

    def balance(self) -> int:
        last = self._last()
        return int(last["balance"]) if last and last["visit"] == self.visit else OPENING_BALANCE

    @property
    def noted_balance(self) -> int:
        """As the last commit left it. It reads nothing, so it cannot fail, and may be asked for in every frame."""
        return self._noted_balance

    def open_record(self) -> Record | None:
        """Only the last round can be open."""
        last = self._last()
        return record_of(last) if last and last["state"] == "open" else None

    def carry(self, seat: Seat) -> str:
        with files.explained(self._file, "read"):
            key = {"game": seat.game.id, "variant": seat.variant}
            row = rows.one(self.database, "carries", "WHERE game = :game AND variant = :variant", **key)
        return str(row["carry"]) if row and row["version"] == seat.game.version else "null"

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with files.explained(self._file, "write to"), files.transaction(self.database):
            yield self.database

    def begin_visit(self) -> None:
        with self._transaction() as database:
            opening.add_visit(database, self.visit + 1)
        self.visit, self._noted_balance = self.visit + 1, OPENING_BALANCE
        self._back_up()

    def layouts(self, game_id: str) -> list[Layout]:
        with files.explained(self._file, "read"):
            found = list(rows.select(self.database, "layouts", "WHERE game = :game ORDER BY place", game=game_id))
        return [Layout(row["place"], row["name"], json.loads(row["bet"])) for row in found if row["name"]]

    def keep_layout(self, game_id: str, layout: Layout) -> None:
        """One with no name is deleted. Its row stays, so that mending cannot bring it back from an old backup."""
        with self._transaction() as database:
            rows.put(database, "layouts", [layout._asdict() | {"game": game_id, "bet": json.dumps(layout.bet)}])
        self._back_up()

    def shelf(self, name: str) -> Shelf:
        return Shelf(name, self._entries, self._shelve)

    def _entries(self, rest: str, **values: object) -> list[Row]:
        with files.explained(self._file, "read"):
            return list(rows.select(self.database, "shelves", rest, **values))

    def _shelve(self, entries: list[Row]) -> None:
        with self._transaction() as database:
            put_entries(database, entries)
        self._shelved += 1
        if self._shelved % backup.BACK_UP_EVERY == 0:
            self._back_up()

    def void(self, round_id: int) -> None:
        """Refund what an open round has at stake. Its carry goes too, or cards already seen would be dealt again."""
        with self._transaction() as database:
            row = rows.one(database, "rounds", "WHERE id = :id AND state = 'open'", id=round_id)
            if row is None:
                return
            put_rounds(database, [row := refunded(row)], self.visit)
            database.execute("DELETE FROM carries WHERE game = :game AND variant = :variant", row)
        self._noted_balance = row["balance"]

    def write(self, step: Step, expected: float | None) -> None:
        row = row_of(step, self.visit, expected)
        with self._transaction() as database:
            put_rounds(database, [row], self.visit)
            if step.finished and step.view.carry != step.carried:
                rows.put(database, "carries", [row | {"carry": step.view.carry}])
        self._noted_balance = step.balance
        if step.finished and step.id % backup.BACK_UP_EVERY == 0:
            self._back_up()
