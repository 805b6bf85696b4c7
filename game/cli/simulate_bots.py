"""`simulate` for a game with opponents: who plays the gambler's seat, and the result in big blinds."""

from game.core.contract.bets import terms_text
from game.core.contract.game import AnyGame
from game.core.contract.reports import Report
from game.core.contract.step import Seat
from game.core.house import lab
from game.core.values.errors import Refusal
from game.core.values.money import dollars
from game.core.values.typed import find_name, listed, quoted


def find_bot(game: AnyGame, text: str | None) -> str | None:
    """The game's first for None, if it has any."""
    if text is None:
        return next(iter(game.simulation_bots), None)
    if not game.simulation_bots:
        raise Refusal(f"{game.title} has no bots. Leave out --bot.")
    bot = find_name(text, game.simulation_bots)
    if bot is None:
        raise Refusal(f"There is no bot {quoted(text)}. Choose {listed(game.simulation_bots)}.")
    return bot


def in_big_blinds(report: Report, seat: Seat, experiment: lab.Experiment, sums: lab.Sums) -> Report:
    """The report as it is, for a game without blinds."""
    blinds = seat.game.table_blinds(seat.limits)
    if blinds is None:
        return report
    data, scale = {**report.data, "bot": experiment.bot, "table": seat.table}, 100 / blinds[1]
    rows = [
        ("Strategy", data["strategy"]),
        ("Table", f"{seat.table}, {terms_text(seat.game, seat.limits)}"),
        ("Stack", f"{dollars(sum(experiment.bet.values()))}, at the start of every hand"),
        ("Hands", f"{sums.rounds:,}, at {data['rounds_per_second']:,.0f} a second"),
    ]
    for key, title, net, squares in (
        ("bb_per_100", "Big blinds per 100 hands", sums.net, sums.squares),
        ("adjusted_bb_per_100", "The same, without all-in luck", sums.fair_net, sums.fair_squares),
    ):
        rate, error = scale * net / sums.rounds, lab.error_of_mean(sums.rounds, net, squares)
        data |= {key: rate, f"{key}_standard_error": error and scale * error}
        rows.append((title, f"{rate:+,.1f}" + ("" if error is None else f" ± {scale * error:,.1f} (standard error)")))
    return report._replace(data=data, rows=[*rows, ("Seed", str(experiment.seed))])
