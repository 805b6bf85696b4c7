"""The history as CSV and JSON, written as it is read."""

import csv
import json
import re
from collections.abc import Generator, Iterable
from itertools import chain
from pathlib import Path
from typing import TextIO

from game.core.contract.bets import bet_text
from game.core.contract.game import Game
from game.core.save.records import Record

CSV_HEADER = (
    "round", "time_utc", "visit", "game", "variant", "table", "bet", "moves", "outcome",
    "staked", "payout", "net", "balance", "expected_net", "mistake_cost",
)  # fmt: skip

_PLAIN_INTEGER = re.compile(r"0|[1-9]\d{0,8}", re.ASCII)
_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
# A spreadsheet would take these for a formula, a number, a date, a time or a truth value.
_MISREAD = re.compile(rf"\s*[=+\-@'#]|[\W\d]*(e|[ap]m?|{_MONTH}|true|false)?[\W\d]*$", re.IGNORECASE)


def as_text(cell: str) -> str:
    """Guard a cell with the apostrophe that spreadsheets read as "text follows"."""
    return f"'{cell}" if cell and not _PLAIN_INTEGER.fullmatch(cell) and _MISREAD.match(cell) else cell


def _amount(cents: int) -> str:
    return f"{'-' if cents < 0 else ''}{abs(cents) // 100}.{abs(cents) % 100:02}"


def _bet_cell(record: Record) -> str:
    """In words even where there is one spot, so that the whole column is text."""
    return f"{bet_text(record.bet)} bet" if tuple(record.bet) == Game.spots else bet_text(record.bet)


def _csv_row(record: Record) -> tuple[object, ...]:
    texts = (_bet_cell(record), ", ".join(record.moves), record.outcome)
    return (
        record.id, record.played_at.replace("T", " ").removesuffix("Z"), record.visit,
        as_text(record.game), as_text(record.variant), record.table, *map(as_text, texts),
        *map(_amount, (record.staked, record.payout, record.net, record.balance)),
        "" if record.expected is None else f"{record.expected / 100:.4f}", f"{record.cost / 100:.4f}",
    )  # fmt: skip


def write_csv(records: Iterable[Record], out: TextIO) -> None:
    """`out` must not translate line ends."""
    csv.writer(out).writerows(chain([CSV_HEADER], map(_csv_row, records)))


def export_file(records: Iterable[Record], path: Path) -> Generator[int, None, None]:
    """Write a CSV file, yielding the count after each round. If it is stopped, no file is left."""
    draft = path.with_name(path.name + ".part")
    try:
        with draft.open("w", encoding="utf-8-sig", newline="") as out:  # without the mark, Excel guesses the encoding
            writer = csv.writer(out)
            writer.writerow(CSV_HEADER)
            for written, record in enumerate(records, 1):
                writer.writerow(_csv_row(record))
                yield written
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_json(records: Iterable[Record], out: TextIO) -> None:
    out.write("[")
    for place, record in enumerate(records):
        fields = {
            "round": record.id,
            "played_at": record.played_at,
            "visit": record.visit,
            "game": record.game,
            "variant": record.variant,
            "table": record.table,
            "bet": record.bet,
            "moves": record.moves,
            "outcome": record.outcome,
            "shown": record.shown,
            "staked_cents": record.staked,
            "payout_cents": record.payout,
            "balance_cents": record.balance,
            "expected_net_cents": record.expected,
            "mistake_cost_cents": record.cost,
            "yardstick_cost_cents": record.mistake,
            "computer_only_cents": record.beyond,
            "yardsticks": list(dict.fromkeys(decision.yardstick for decision in record.decisions)),
        }
        out.write(("," if place else "") + "\n" + json.dumps(fields))
    out.write("\n]\n")
