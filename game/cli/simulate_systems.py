"""`simulate --system`: a betting system, tried over many visits to a wheel."""

import time
from argparse import Namespace

from game.cli.arguments import read_count
from game.cli.progress import early_stop, gather
from game.cli.simulate_bet import seat_and_bet
from game.cli.simulate_reports import visit_figures
from game.core.contract import bets
from game.core.contract.catalog import reporting_faults, variant_text
from game.core.contract.game import AnyGame
from game.core.contract.reports import Report
from game.core.house import lab
from game.core.house.wheels import system_lab, systems
from game.core.values.errors import Refusal
from game.core.values.money import dollars, percent, signed
from game.core.values.tables import OPENING_BALANCE
from game.core.values.totals import counted


def system_report(game: AnyGame, variant: str, seed: int, arguments: Namespace) -> Report:
    system = systems.find_system(arguments.system)
    if arguments.rounds is not None:
        raise Refusal("A system is played in visits, so it takes --visits and --spins in place of --rounds.")
    visits, spins = system_lab.VISITS, system_lab.SPINS
    if arguments.visits is not None:
        visits = read_count("--visits", arguments.visits, lab.MOST_VISITS)
    if arguments.spins is not None:
        spins = read_count("--spins", arguments.spins, system_lab.MOST_SPINS)
    seat, bet = seat_and_bet(game, variant, arguments)
    with reporting_faults(game):
        trial = system_lab.Trial.at(seat, bet, spins, seed)
    found, began = system_lab.Findings(), time.perf_counter()

    def take(played: system_lab.Visits) -> int:
        nonlocal found
        found = found.plus(trial, played)
        return found.visits

    gather(system_lab.batches(trial, system, visits), take, visits, "visits")
    seconds, done, edge = time.perf_counter() - began, found.visits, float(trial.payouts.edge)
    sums = lab.Sums(found.rounds, visit_lengths=found.lengths, ever_ahead=found.ever_ahead)
    visit_data, _ = visit_figures(sums, done - found.broke)
    data = {
        "game": game.id, "variant": variant, "strategy": system.rule, "bet": bet, "seed": seed, "rounds": found.rounds,
        "return": 1 - found.loss, "standard_error": found.standard_error, "exact_return": 1 - edge,
        "rounds_per_second": found.rounds / seconds, "interrupted": done < visits, **visit_data,
        "system": system.id, "table": seat.table, "spins": spins, "ended_ahead": found.ahead / done,
        "broke": found.broke / done, "staked_cents": found.staked, "net_cents": found.net,
        "loss_per_dollar": found.loss, "exact_loss_per_dollar": edge,
    }  # fmt: skip
    rows = [
        (system.title, system.rule),
        ("One unit", f"{bets.bet_text(bet)}, at table {seat.table}: {bets.limits_text(seat.limits)}"),
        ("Visits", f"{done:,}, each from {dollars(OPENING_BALANCE)} for up to {counted(spins, 'spin')}"),
        ("Ended ahead", f"{found.ahead:,} ({percent(found.ahead / done)})"),
        ("Broke", f"{found.broke:,} ({percent(found.broke / done)})"),
        ("Mean visit", f"{dollars(found.staked / done)} staked, for {signed(found.net / done)}"),
        ("Loss per dollar staked", found.loss_text + (" (two standard errors)" if done > 1 else "")),
        ("Exact", system_lab.cents_text(edge)),
        ("Seed", str(seed)),
    ]
    notes = [*trial.lesson([found]), system_lab.TERMS, *early_stop(done, visits)]
    return Report(data, f"{game.title}: {variant_text(game, variant)}", ("", ""), rows, notes)
