"""What `simulate` found: as a return or, for a game with blinds, in big blinds."""

from itertools import accumulate
from typing import Any

from game.cli.progress import early_stop
from game.core.contract import bets
from game.core.contract.catalog import variant_text
from game.core.contract.game import AnyGame
from game.core.contract.reports import Report
from game.core.contract.step import Seat
from game.core.contract.vetting import expected_net
from game.core.house import lab
from game.core.values.money import dollars, percent
from game.core.values.tables import OPENING_BALANCE


def visit_figures(sums: lab.Sums, capped: int) -> tuple[dict[str, Any], list[tuple[str, str]]]:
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


def _findings(game: AnyGame, experiment: lab.Experiment, sums: lab.Sums, seconds: float) -> dict[str, Any]:
    """The data that both reports begin with."""
    stake, expected = sum(experiment.bet.values()), expected_net(game, experiment.variant, experiment.bet)
    return {
        "game": game.id,
        "variant": experiment.variant,
        "strategy": game.simulation_bots[experiment.bot] if experiment.bot else game.strategy,
        "bet": experiment.bet,
        "seed": experiment.seed,
        "rounds": sums.rounds,
        "return": sums.mean_return(stake),
        "standard_error": sums.standard_error(stake),
        "exact_return": None if expected is None else 1 + expected / stake,
        "rounds_per_second": sums.rounds / seconds,
        "interrupted": experiment.done_in(sums) < experiment.size,
    }


def _report(
    game: AnyGame, experiment: lab.Experiment, sums: lab.Sums, data: dict[str, Any], rows: list[tuple[str, str]]
) -> Report:
    title = f"{game.title}: {variant_text(game, experiment.variant)}"
    rows = [("Strategy", data["strategy"]), *rows, ("Seed", str(experiment.seed))]
    return Report(data, title, ("", ""), rows, early_stop(experiment.done_in(sums), experiment.size))


def return_report(seat: Seat, experiment: lab.Experiment, sums: lab.Sums, seconds: float) -> Report:
    data = _findings(seat.game, experiment, sums, seconds)
    mean, error, exact = data["return"], data["standard_error"], data["exact_return"]
    capped = sums.visit_lengths[lab.LONGEST_VISIT]
    visit_data, visit_rows = visit_figures(sums, capped) if experiment.by_visit else ({}, [])
    rows = [
        ("Bet", bets.bet_text(experiment.bet)),
        *visit_rows,
        ("Rounds", f"{sums.rounds:,}, at {sums.rounds / seconds:,.0f} a second"),
        ("Return", f"{mean:.6f}" if error is None else f"{mean:.6f} ± {error:.6f} (standard error)"),
        ("Exact, with best play", "not stated" if exact is None else f"{exact:.6f}"),
    ]
    return _report(seat.game, experiment, sums, data | visit_data, rows)


def blinds_report(seat: Seat, experiment: lab.Experiment, sums: lab.Sums, seconds: float, big_blind: int) -> Report:
    data = _findings(seat.game, experiment, sums, seconds) | {"bot": experiment.bot, "table": seat.table}
    scale = 100 / big_blind
    rows = [
        ("Table", f"{seat.table}, {bets.terms_text(seat.game, seat.limits)}"),
        ("Stack", f"{dollars(sum(experiment.bet.values()))}, at the start of every hand"),
        ("Hands", f"{sums.rounds:,}, at {sums.rounds / seconds:,.0f} a second"),
    ]
    for key, title, net, squares in (
        ("bb_per_100", "Big blinds per 100 hands", sums.net, sums.squares),
        ("adjusted_bb_per_100", "The same, without all-in luck", sums.fair_net, sums.fair_squares),
    ):
        rate, error = scale * net / sums.rounds, lab.error_of_mean(sums.rounds, net, squares)
        data |= {key: rate, f"{key}_standard_error": error and scale * error}
        rows.append((title, f"{rate:+,.1f}" + ("" if error is None else f" ± {scale * error:,.1f} (standard error)")))
    return _report(seat.game, experiment, sums, data, rows)
