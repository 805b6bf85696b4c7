"""What a save holds after a kill, read as `history` reads it and checked to the cent."""

import sqlite3
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from game.core.save import logs
from game.core.save.carving import readable
from game.core.save.reading import read_shelf
from game.core.save.records import Record, record_of
from game.core.values.tables import OPENING_BALANCE
from game.modes.challenge import Run, saving
from game.modes.school import progress


class Saved(NamedTuple):
    rounds: list[tuple[Record, str]]
    """Each with its state."""
    run: Run | None = None
    seeds: tuple[int, ...] = ()
    """Of the Challenge's runs."""
    answers: int = 0
    """At the school."""


def saved_in(save: Path) -> Saved:
    if not save.exists():
        return Saved([])
    with logs.whole(save) as found, readable(found.file, sound=True) as source:
        assert found.sound, "the save is damaged"
        rounds = [(record_of(row), row["state"]) for row in source.rounds()]
        _check_totals(source.database, rounds)
        challenge, school = read_shelf(found.file, saving.SHELF), read_shelf(found.file, progress.SHELF)
    run = saving.from_saved(challenge["run"]) if "run" in challenge else None
    batches = (progress.Batch(*row) for key, rows in school.items() if key.startswith("answers:") for row in rows)
    return Saved(rounds, run[0] if run else None, tuple(challenge.get("seeds", ())), sum(b.answers for b in batches))


def _check_totals(database: sqlite3.Connection, rows: list[tuple[Record, str]]) -> None:
    nets = [record.net for record, state in rows if state == "finished"]
    totals = database.execute("SELECT rounds, payout - staked FROM totals WHERE visit = 0 AND game = ''").fetchone()
    assert (totals or (0, 0)) == (len(nets), sum(nets)), "the cashier's totals disagree with the rounds"
    won: Counter[int] = Counter()
    for record, state in rows:
        won[record.visit] += record.net
        assert state != "void" and record.balance == OPENING_BALANCE + won[record.visit] >= 0, f"wrong money: {record}"


def check_kept(before: Saved, after: Saved) -> None:
    """All that an earlier launch left is still there, and an open round was not dealt afresh."""
    settled = [row for row in before.rounds if row[1] == "finished"]
    assert after.rounds[: len(settled)] == settled, "a finished round was changed"
    if len(before.rounds) > len(settled):
        was, now = before.rounds[-1][0], after.rounds[len(settled)][0]
        assert (was.seed, was.bet, was.moves) == (now.seed, now.bet, now.moves[: len(was.moves)]), "dealt afresh"
    assert after.answers >= before.answers, "an answer was lost"
    assert set(after.seeds) >= set(before.seeds), "a run was forgotten"
    if before.run and after.run and before.run.seed == after.run.seed and before.run.replay == after.run.replay:
        assert after.run.played[: len(before.run.played)] == before.run.played, "a round of the run was changed"
