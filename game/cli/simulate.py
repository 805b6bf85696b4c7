"""`simulate`: the odds lab."""

import os
import secrets
import sys
import time
from argparse import Namespace
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import closing, contextmanager, suppress
from itertools import accumulate
from typing import Any

from game.cli.arguments import read_count
from game.cli.printing import print_report
from game.cli.simulate_bots import find_bot, in_big_blinds
from game.core.contract import bets
from game.core.contract.catalog import find_variant, known_returns, reporting_faults, variant_text
from game.core.contract.game import AnyGame, Bet
from game.core.contract.opponents import has_opponents
from game.core.contract.reports import Report
from game.core.contract.step import Seat
from game.core.contract.vetting import expected_net
from game.core.house import lab
from game.core.values.chance import Chance
from game.core.values.errors import Failure, Refusal
from game.core.values.money import dollars, percent, signed
from game.core.values.tables import OPENING_BALANCE, TABLES
from game.core.values.totals import counted
from game.core.values.typed import as_typed
from game.installed import installed_catalog

REDRAW_SECONDS = 0.1
NOTHING_TO_REPORT = "Stopped before there was anything to report."


def _bets_at(game: AnyGame, variant: str, table: int, text: str | None) -> list[Bet]:
    """The bet as typed, or else the minimum on each spot, best odds first."""
    limits = game.limits(TABLES[table])
    if text is None:
        returns = known_returns(game, variant)
        spots = sorted(game.spots, key=lambda spot: returns.get(spot, 0))[::-1]
        return [{spot: limits.maximum if game.buys_in else limits.minimum} for spot in spots]
    names_its_amount = len(game.spots) > 1 and len(text.split()) > 1
    try:
        return [bets.read_stakes(game, limits, text) if names_its_amount else bets.read_bet(game, limits, text)]
    except Refusal as refusal:
        raise Refusal(as_typed(str(refusal), text)) from None


def _bet(game: AnyGame, variant: str, arguments: Namespace) -> tuple[Seat, Bet]:
    """The first table that would take the bet, and the first bet that it would take."""
    tables = list(TABLES) if arguments.table is None else [read_count("--table", arguments.table, len(TABLES))]
    refusals = []
    with reporting_faults(game):
        for table in tables:
            for bet in _bets_at(game, variant, table, arguments.bet):
                try:
                    bets.check_bet(game, game.limits(TABLES[table]), bet)
                    game.deal_at(game.limits(TABLES[table]), variant, bet, Chance(0), None)
                    return Seat(game, variant, table), bet
                except Refusal as refusal:
                    refusals.append(refusal)
    raise refusals[0]


@contextmanager
def progress(total: int, noun: str) -> Iterator[Callable[[int], None]]:
    """A bar, on a terminal alone."""
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task = bar.add_task(noun.capitalize(), total=total)
        shown = time.monotonic()

        def show(done: int) -> None:
            nonlocal shown
            if time.monotonic() - shown > REDRAW_SECONDS:
                bar.update(task, completed=done, refresh=True)
                shown = time.monotonic()

        yield show


def _gather(game: AnyGame, experiment: lab.Experiment, jobs: int) -> lab.Sums:
    sums = lab.Sums()
    try:
        noun = "visits" if experiment.by_visit else "rounds"
        with (
            progress(experiment.size, noun) as show,
            closing(lab.run(game, experiment, jobs, installed_catalog)) as parts,
        ):
            visits = 0
            for part in parts:
                sums.add(part)
                visits += part.visit_lengths.total()
                show(visits or sums.rounds)
    except KeyboardInterrupt:
        if not sums.rounds:
            raise Failure(NOTHING_TO_REPORT) from None
    except BrokenExecutor:
        raise Failure("A worker process ended unexpectedly. Try again with --jobs 1.") from None
    return sums


def _visit_figures(sums: lab.Sums, capped: int) -> tuple[dict[str, Any], list[tuple[str, str]]]:
    lengths = sorted(sums.visit_lengths.items())
    visits = sums.visit_lengths.total()
    mean = sums.rounds / visits
    error = lab.error_of_mean(visits, sums.rounds, sum(times * length**2 for length, times in lengths))
    so_far = zip(lengths, accumulate(times for _, times in lengths), strict=True)
    median = next(length for (length, _), passed in so_far if 2 * passed >= visits)
    data = {
        "visits": visits,
        "mean_rounds": mean,
        "mean_rounds_standard_error": error,
        "median_rounds": median,
        "ever_ahead": sums.ever_ahead / visits,
        "visits_capped": capped,
    }
    lasts = f"{dollars(OPENING_BALANCE)} lasts"
    at_least = "at least " if capped else ""
    give_or_take = "" if error is None else f" ± {error:,.2f}"
    rows = [
        ("Visits", f"{visits:,}"),
        (f"{lasts}, mean", f"{at_least}{mean:,.2f}{give_or_take} rounds"),
        (f"{lasts}, median", f"{median:,} rounds"),
        ("Ever ahead", f"{percent(sums.ever_ahead / visits)} of visits"),
    ]
    if capped:
        rows.append(("Still playing", f"{capped:,}, each stopped at {lab.LONGEST_VISIT:,} rounds"))
    return data, rows


def _report(game: AnyGame, experiment: lab.Experiment, sums: lab.Sums, seconds: float) -> Report:
    stake = sum(experiment.bet.values())
    strategy = game.simulation_bots[experiment.bot] if experiment.bot else game.strategy
    expected = expected_net(game, experiment.variant, experiment.bet)
    exact = None if expected is None else 1 + expected / stake
    mean, error = sums.mean_return(stake), sums.standard_error(stake)
    done = sums.visit_lengths.total() if experiment.by_visit else sums.rounds
    capped = sums.visit_lengths[lab.LONGEST_VISIT]
    visit_data, visit_rows = _visit_figures(sums, capped) if experiment.by_visit else ({}, [])
    data = {
        "game": game.id,
        "variant": experiment.variant,
        "strategy": strategy,
        "bet": experiment.bet,
        "seed": experiment.seed,
        "rounds": sums.rounds,
        "return": mean,
        "standard_error": error,
        "exact_return": exact,
        "rounds_per_second": sums.rounds / seconds,
        "interrupted": done < experiment.size,
    }
    rows = [
        ("Strategy", strategy),
        ("Bet", bets.bet_text(experiment.bet)),
        *visit_rows,
        ("Rounds", f"{sums.rounds:,}, at {sums.rounds / seconds:,.0f} a second"),
        ("Return", f"{mean:.6f}" if error is None else f"{mean:.6f} ± {error:.6f} (standard error)"),
        ("Exact, with best play", "not stated" if exact is None else f"{exact:.6f}"),
        ("Seed", str(experiment.seed)),
    ]
    notes = _early_stop(done, experiment.size)
    return Report(data | visit_data, f"{game.title}: {variant_text(game, experiment.variant)}", ("", ""), rows, notes)


def _try_system(game: AnyGame, variant: str, seed: int, arguments: Namespace) -> Report:
    from game.core.house.wheels import system_lab, systems  # numpy is slow to load

    system = systems.find_system(arguments.system)
    if arguments.rounds is not None:
        raise Refusal("A system is played in visits, so it takes --visits and --spins in place of --rounds.")
    visits, spins = system_lab.VISITS, system_lab.SPINS
    if arguments.visits is not None:
        visits = read_count("--visits", arguments.visits, lab.MOST_VISITS)
    if arguments.spins is not None:
        spins = read_count("--spins", arguments.spins, system_lab.MOST_SPINS)
    seat, bet = _bet(game, variant, arguments)
    with reporting_faults(game):
        trial = system_lab.Trial.at(seat, bet, spins, seed)
    found, began = system_lab.Findings(), time.perf_counter()
    with suppress(KeyboardInterrupt), progress(visits, "visits") as show:
        for played in system_lab.batches(trial, system, visits):
            found = found.plus(trial, played)
            show(found.visits)
    seconds, done, edge = time.perf_counter() - began, found.visits, float(trial.payouts.edge)
    if not done:
        raise Failure(NOTHING_TO_REPORT)
    sums = lab.Sums(found.rounds, visit_lengths=found.lengths, ever_ahead=found.ever_ahead)
    visit_data, _ = _visit_figures(sums, done - found.broke)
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
        ("Loss per dollar staked", found.loss_text + (" (standard error)" if done > 1 else "")),
        ("Exact", system_lab.cents_text(edge)),
        ("Seed", str(seed)),
    ]
    notes = [*trial.lesson([found]), system_lab.TERMS, *_early_stop(done, visits)]
    return Report(data, f"{game.title}: {variant_text(game, variant)}", ("", ""), rows, notes)


def _early_stop(done: int, asked: int) -> list[str]:
    return [f"Stopped early, after {done:,} of {asked:,}."] if done < asked else []


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def read_jobs(text: str | None) -> int:
    return min(_cores(), lab.MOST_JOBS) if text is None else read_count("--jobs", text, lab.MOST_JOBS)


def run(arguments: Namespace) -> None:
    game = installed_catalog().find(arguments.game_id)
    variant = find_variant(game, arguments.variant)
    seed = secrets.randbelow(10**9) if arguments.seed is None else arguments.seed
    jobs = read_jobs(arguments.jobs)
    bot = find_bot(game, arguments.bot)
    if arguments.system is not None:
        print_report(_try_system(game, variant, seed, arguments), as_json=arguments.json)
        return
    if arguments.spins is not None:
        raise Refusal("--spins goes with --system. Without one, give --rounds or --visits alone.")
    if arguments.rounds is None and arguments.visits is None:
        raise Refusal("simulate needs --rounds, --visits or --system. See --help.")
    by_visit = arguments.visits is not None
    if by_visit and has_opponents(game):
        raise Refusal(f"A good player's visit to {game.title} need never end. Give --rounds.")
    if by_visit:
        size = read_count("--visits", arguments.visits, lab.MOST_VISITS)
    else:
        size = read_count("--rounds", arguments.rounds, lab.MOST_ROUNDS)
    seat, bet = _bet(game, variant, arguments)
    if by_visit and sum(bet.values()) > OPENING_BALANCE:
        raise Refusal(f"A visit begins with {dollars(OPENING_BALANCE)}, which does not cover that bet.")
    experiment = lab.Experiment(game.id, variant, bet, seed, size, by_visit, seat.table, bot)
    began = time.perf_counter()
    sums = _gather(game, experiment, jobs)
    report = _report(game, experiment, sums, time.perf_counter() - began)
    print_report(in_big_blinds(report, seat, experiment, sums), as_json=arguments.json)
