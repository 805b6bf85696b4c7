"""All that follows from the rounds: running sums, so that the cashier never reads every round, and the latest state."""

import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator

from game.core.save import rows
from game.core.save.records import balance_if_refunded, decisions_of
from game.core.save.schema import ALL_GAMES, ALL_VISITS, MARK_EVERY, Row
from game.core.values.tables import OPENING_BALANCE
from game.core.values.totals import Totals

IN_SCOPE = "WHERE visit = :visit AND game = :game"


def totals_in(database: sqlite3.Connection, visit: int, game: str) -> Totals:
    row = rows.one(database, "totals", IN_SCOPE, visit=visit, game=game)
    return Totals._make(row[name] for name in Totals._fields) if row else Totals()


def latest(visit: int, last: Row | None) -> Row:
    """A second word on where the save ends, should its last round be lost. An open stake counts as returned."""
    row = {"id": 1, "visit": visit, "round": 0, "open": False, "balance": OPENING_BALANCE}
    if last:
        row |= {"round": last["id"], "open": last["state"] == "open"}
        if last["visit"] == visit:
            row["balance"] = balance_if_refunded(last)
    return row


class Tally:
    """Adds rounds to the sums that a database holds or, with none, sums them from nothing."""

    def __init__(self, database: sqlite3.Connection | None = None) -> None:
        self._database = database
        self._totals: dict[tuple[int, str], Totals] = {}
        self._marks: list[Row] = []
        self._pockets = Counter[tuple[int, str, str]]()

    def counting(self, rounds: Iterable[Row]) -> Iterator[Row]:
        for row in rounds:
            if row["state"] == "finished":
                self._add(row)
            yield row

    def _add(self, row: Row) -> None:
        own = Totals.of_round(
            staked=row["staked"], payout=row["payout"], balance=row["balance"], expected=row["expected"],
            cost=row["cost"], beyond=row["beyond"], mistakes=[decision.mistake for decision in decisions_of(row)],
            contested=row["contested"],
        )  # fmt: skip
        for visit in (row["visit"], ALL_VISITS):
            for game in (row["game"], ALL_GAMES):
                totals = (self._totals.get((visit, game)) or self._stored_totals(visit, game)).plus(own)
                self._totals[visit, game] = totals
                if totals.rounds % MARK_EVERY == 0:
                    mark = {"visit": visit, "game": game, "rounds": totals.rounds, "round": row["id"]}
                    mark |= {"net": totals.net, "expected": totals.expected, "balance": row["balance"]}
                    self._marks.append(mark)
            if row["pocket"] is not None:
                self._pockets[visit, row["game"], row["pocket"]] += 1

    def _stored_totals(self, visit: int, game: str) -> Totals:
        return totals_in(self._database, visit, game) if self._database else Totals()

    def _pocket_rows(self) -> Iterator[Row]:
        for (visit, game, pocket), times in sorted(self._pockets.items()):
            key = {"visit": visit, "game": game, "pocket": pocket}
            stored = self._database and rows.one(self._database, "pockets", f"{IN_SCOPE} AND pocket = :pocket", **key)
            yield key | {"times": times + (stored["times"] if stored else 0)}

    def tables(self) -> dict[str, list[Row]]:
        """The rows that these rounds changed, in the order of their keys."""
        totals = sorted(self._totals.items())
        return {
            "totals": [{"visit": visit, "game": game, **sums._asdict()} for (visit, game), sums in totals],
            "marks": sorted(self._marks, key=lambda mark: (mark["visit"], mark["game"])),
            "pockets": list(self._pocket_rows()),
        }


def put_rounds(database: sqlite3.Connection, rounds: Iterable[Row], visit: int) -> None:
    """The one way that rounds enter a save, so that nothing which follows from them is left behind."""
    tally = Tally(database)
    rows.put(database, "rounds", tally.counting(rounds))
    for table, changed in tally.tables().items():
        rows.put(database, table, changed)
    rows.put(database, "latest", [latest(visit, rows.last(database, "rounds"))])
