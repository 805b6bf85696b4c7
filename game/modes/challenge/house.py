"""The house in one room of a run: a Casino whose money is the purse, with a ledger of its own."""

import weakref
from collections.abc import Callable, Sequence

from game.core.contract.catalog import Catalog
from game.core.contract.step import Seat, Step
from game.core.house.casino import Casino
from game.core.house.trophies import SHELF, Trophies, Trophy
from game.core.save.ledger import Ledger
from game.core.save.records import Record, row_of
from game.core.save.schema import Row
from game.core.save.tally import put_rounds
from game.core.values.errors import Denied
from game.core.values.money import dollars
from game.modes.challenge.run import Played, Run, Stage
from game.modes.challenge.tables import BentGame, RoomSeat, fired_at, told

Keep = Callable[[Run, Sequence[Row]], None]
"""Saves a run, with this room's rounds."""


class RoomLedger(Ledger):
    """It lives in memory. Each step goes into the run's own save first, and never into the wallet's rounds."""

    def __init__(self, table: BentGame, run: Callable[[], Run], rounds: Sequence[Row], keep: Keep) -> None:
        super().__init__()
        self._table, self._run, self._keep = table, run, keep
        weakref.finalize(self, self.database.close)  # a table may go on reading it while its room is left
        self._rounds = {row["id"]: row for row in rounds}
        with self._transaction() as database:
            put_rounds(database, rounds, self.visit)

    def balance(self) -> int:
        return self._run().purse

    def carry(self, seat: Seat) -> str:
        return self._run().carry

    def write(self, step: Step, expected: float | None) -> None:
        run, view = self._run(), step.view
        if step.finished:
            cost = sum(decision.mistake for decision in step.decisions)
            word = told(self._table, run)
            played = Played(run.room, run.game, step.bet, view.staked, view.payout, view.outcome, word, cost)
            bent = list(fired_at(self._table, run, step.bet, step.moves, step.round))
            run = run.settle(played, step.balance, view.carry, bent)
        else:
            run = run._replace(purse=step.balance, fired=())
        self._save(run, row_of(step, self.visit, expected))
        super().write(step, expected)

    def void(self, round_id: int) -> None:
        """The round counts as played, for nothing."""
        super().void(round_id)
        run, row = self._run(), self._last()
        if row:
            self._save(run._replace(purse=row["balance"], moment=run.moment.after(0), carry="null"), row)

    def _save(self, run: Run, row: Row) -> None:
        rounds = {**self._rounds, row["id"]: row}
        self._keep(run, list(rounds.values()))
        self._rounds = rounds


class _NoTrophies(Trophies):
    """A sight is not rare at a bent table."""

    def award(self, kinds: Sequence[str], finished: Record | None = None) -> list[Trophy]:
        return []


class RoomHouse(Casino):
    def __init__(self, table: BentGame, run: Callable[[], Run], rounds: Sequence[Row], keep: Keep) -> None:
        self._table, self._run, self._place = table, run, (run().seed, run().room)
        ledger = RoomLedger(table, run, rounds, keep)
        super().__init__(ledger, Catalog.holding(table.game))
        self.trophies = _NoTrophies(ledger.shelf(SHELF), ledger.history)

    @property
    def seat(self) -> Seat:
        return RoomSeat.at(self._table, self._run())

    def _seat_of(self, record: Record) -> Seat:
        super()._seat_of(record)  # which refuses a round of other rules
        return self.seat

    def _seed_of(self, round_id: int) -> str:
        return self._run().round_seed

    @property
    def balance(self) -> int:
        return self._run().purse

    @property
    def out_of_money(self) -> bool:
        """An empty purse ends the room, and never the visit."""
        return False

    def admit(self, seat: Seat) -> None:
        run = self._run()
        if run.stage is not Stage.TABLE or (run.seed, run.room) != self._place or run.room_is_over:
            raise Denied("No more rounds can be played in this room.")
        if run.purse < seat.limits.minimum:
            raise Denied(f"That stake is {dollars(seat.limits.minimum)}, and you have {dollars(run.purse)}.")
