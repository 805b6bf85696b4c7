"""`simulate`: the odds lab."""

import secrets
import time
from argparse import Namespace

from game.cli.arguments import read_count, read_jobs
from game.cli.printing import print_report
from game.cli.progress import gather
from game.cli.simulate_bet import seat_and_bet
from game.cli.simulate_reports import blinds_report, return_report
from game.core.contract.catalog import find_variant
from game.core.contract.game import AnyGame
from game.core.contract.opponents import has_opponents
from game.core.house import lab
from game.core.values.errors import Refusal
from game.core.values.money import dollars
from game.core.values.tables import OPENING_BALANCE
from game.core.values.typed import find_name, listed, quoted
from game.installed import installed_catalog


def _find_bot(game: AnyGame, text: str | None) -> str | None:
    """The game's first for None, if it has any."""
    if text is None:
        return next(iter(game.simulation_bots), None)
    if not game.simulation_bots:
        raise Refusal(f"{game.title} has no bots. Leave out --bot.")
    bot = find_name(text, game.simulation_bots)
    if bot is None:
        raise Refusal(f"There is no bot {quoted(text)}. Choose {listed(game.simulation_bots)}.")
    return bot


def _gather(game: AnyGame, experiment: lab.Experiment, jobs: int) -> lab.Sums:
    sums = lab.Sums()

    def take(part: lab.Sums) -> int:
        sums.add(part)
        return experiment.done_in(sums)

    noun = "visits" if experiment.by_visit else "rounds"
    gather(lab.run(game, experiment, jobs, installed_catalog), take, experiment.size, noun)
    return sums


def run(arguments: Namespace) -> None:
    game = installed_catalog().find(arguments.game_id)
    variant = find_variant(game, arguments.variant)
    seed = secrets.randbelow(10**9) if arguments.seed is None else arguments.seed
    jobs = read_jobs(arguments.jobs)
    bot = _find_bot(game, arguments.bot)
    if arguments.system is not None:
        from game.cli.simulate_systems import system_report  # numpy is slow to load

        print_report(system_report(game, variant, seed, arguments), as_json=arguments.json)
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
    seat, bet = seat_and_bet(game, variant, arguments)
    if by_visit and sum(bet.values()) > OPENING_BALANCE:
        raise Refusal(f"A visit begins with {dollars(OPENING_BALANCE)}, which does not cover that bet.")
    experiment = lab.Experiment(game.id, variant, bet, seed, size, by_visit, seat.table, bot)
    began = time.perf_counter()
    sums = _gather(game, experiment, jobs)
    seconds, blinds = time.perf_counter() - began, game.table_blinds(seat.limits)
    if blinds:
        report = blinds_report(seat, experiment, sums, seconds, big_blind=blinds[1])
    else:
        report = return_report(seat, experiment, sums, seconds)
    print_report(report, as_json=arguments.json)
