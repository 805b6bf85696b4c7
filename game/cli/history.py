"""`history`: the finished rounds. Every form streams, so none grows in memory with the save."""

import io
import sys
from argparse import Namespace
from collections.abc import Iterable
from contextlib import closing
from itertools import chain, islice

from game.cli.arguments import save_to_read
from game.cli.streams import complain
from game.core.contract.bets import bet_text
from game.core.save.export import write_csv, write_json
from game.core.save.reading import read_rounds
from game.core.save.records import Record
from game.core.values.money import dollars, signed
from game.core.values.totals import Totals, counted

_ROW = "{:>7}  {:>5}  {:<19}  {:>5}  {:>9}  {:>10}  {:>11}  {}"


def _print_table(records: Iterable[Record]) -> None:
    totals = Totals()
    print(_ROW.format("Round", "Visit", "Game", "Table", "Staked", "Net", "Balance", "Outcome (bet)"))
    for record in records:
        money = (dollars(record.staked), signed(record.net), dollars(record.balance))
        outcome = f"{record.outcome} ({bet_text(record.bet)})"
        print(_ROW.format(record.id, record.visit, record.game, record.table, *money, outcome))
        totals = totals.plus(record.totals)
    print(f"{counted(totals.rounds, 'round')}. {totals.explanation()}")


def run(arguments: Namespace) -> None:
    notices: list[str] = []
    with closing(read_rounds(save_to_read(arguments), notices)) as rounds:
        first = list(islice(rounds, 1))  # so that a file which is no save fails before anything is printed
        records = chain(first, rounds)
        if arguments.json:
            write_json(records, sys.stdout)
        elif arguments.csv:
            if isinstance(sys.stdout, io.TextIOWrapper):
                sys.stdout.reconfigure(encoding="utf-8", newline="")
            write_csv(records, sys.stdout)
        elif arguments.phh:
            from game.cli.hand_histories import hand_histories  # the other forms need no game

            for section in hand_histories(records, notices):
                print(section)
        elif first:
            _print_table(records)
        elif not notices:
            print("No rounds have been played yet.")
    for notice in notices:
        complain(notice)
