"""The house in one room of a run: a Casino whose money is the purse, with a ledger of its own."""

import weakref
from collections.abc import Callable, Sequence

from game.core.contract.catalog import Catalog
from game.core.contract.step import Seat, Step
from game.core.house.casino import Casino
from game.core.house.house import House
from game.core.save.ledger import Ledger
from game.core.save.records import refunded, row_of
from game.core.save.schema import Row
from game.core.save.tally import put_rounds
from game.core.values.errors import Denied
from game.core.values.money import dollars
from game.modes.challenge.run import Played, Run, Stage
from game.modes.challenge.tables import BentGame, fired_at, seat_in, told

Keep = Callable[[Run, Sequence[Row]], None]
"""Saves a run, with this room's rounds."""


class RoomLedger(Ledger):
    """It lives in memory. Each step goes into the run's own save first, and never into the wallet's rounds."""

    def __init__(self, table: BentGame, run: Callable[[], Run], rounds: Sequence[Row], keep: Keep) -> None:
        self._table, self._run, self._keep = table, run, keep
        super().__init__()
        weakref.finalize(self, self.database.close)  # a table may go on reading it while its room is left
        self._rounds = {row["id"]: row for row in rounds}
        with self._transaction() as database:
            put_rounds(database, rounds, self.visit)

    def balance(self) -> int:
        return self._run().purse

    @property
    def noted_balance(self) -> int:
        return self.balance()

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
        """The round counts as played, with no bet: only what it had already won or lost stands."""
        run, row = self._run(), self._rounds[round_id]
        played = Played(run.room, run.game, {}, row["staked"] - row["on_table"], row["payout"], row["outcome"])
        row = refunded(row)
        self._save(run.settle(played, row["balance"], "null"), row)
        super().void(round_id)

    def _save(self, run: Run, row: Row) -> None:
        rounds = {**self._rounds, row["id"]: row}
        self._keep(run, list(rounds.values()))
        self._rounds = rounds


def room_casino(table: BentGame, run: Callable[[], Run], rounds: Sequence[Row], keep: Keep) -> Casino:
    """A round that was left open and cannot go on is refunded."""
    place = run().seed, run().room

    def admit(seat: Seat, purse: int) -> None:
        now = run()
        if now.stage is not Stage.TABLE or (now.seed, now.room) != place or now.room_is_over:
            raise Denied("No more rounds can be played in this room.")
        if purse < seat.limits.minimum:
            raise Denied(f"That stake is {dollars(seat.limits.minimum)}, and you have {dollars(purse)}.")

    house = House(
        seed_of=lambda _: run().round_seed,
        admit=admit,
        reseat=lambda _: seat_in(table, run()),
        least_balance=0,  # an empty purse ends the room, and never the visit
        gives_trophies=False,  # no sight is rare at a bent table
    )
    return Casino(RoomLedger(table, run, rounds, keep), Catalog.holding(table.game), house=house)
