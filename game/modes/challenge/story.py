"""What a run came to, for its last screen."""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from game.core.contract.catalog import Catalog
from game.core.contract.vetting import expected_net
from game.core.values.cards import with_signs
from game.core.values.money import dollars, signed
from game.core.values.totals import Totals, counted
from game.core.values.typed import listed
from game.modes.challenge.favours import FAVOURS
from game.modes.challenge.odds import odds_of
from game.modes.challenge.rooms import LEVELS, PURSE, ROOMS
from game.modes.challenge.run import Played, Run
from game.modes.challenge.tables import table_of


class PursePoint(NamedTuple):
    room: int
    purse: int
    is_toll: bool = False


class Story(NamedTuple):
    headline: str
    chart: tuple[PursePoint, ...]
    """The purse at the start, and after each round and each toll."""
    best_moment: str
    totals: Totals
    """Of the rounds, with what the favours added. Tolls, bonuses and interest are no part of it."""
    at_real_tables: int
    """The average net result of the same bets under the casino's own rules."""
    earned: dict[str, int]
    """What each favour paid or saved, the most first."""
    lines: tuple[str, ...]
    """All but the headline and the chart, in sentences."""
    share: str


def headline(run: Run) -> str:
    if run.cleared:
        return f"You beat Ernest. With your tolls handed back, you carry out {dollars(run.score)}."
    if not run.purse and not run.game:
        return f"You gave up in room {run.room + 1}. Your score is {dollars(run.score)}."
    short = dollars(run.here.toll - run.purse)
    room = run.here.title.replace("The", "the")
    return f"You are shown out of {room}, {short} short of its toll. Your score is {dollars(run.score)}."


def score_sum(run: Run) -> str:
    return f"{dollars(run.score - run.purse)} tolls paid + {dollars(run.purse)} purse"


def share_line(run: Run) -> str:
    name = f"daily {run.daily}" if run.daily else f"seed {run.seed}"
    level = f", level {run.level} ({LEVELS[run.level - 1].title})" if run.level > 1 else ""
    again = ", replayed" if run.replay else ""
    rooms = "cleared" if run.cleared else f"{run.rooms_cleared} of {len(ROOMS)} rooms"
    favours = f" with {listed([favour.title for favour in run.favours], 'and')}" if run.kept else ""
    return f"Ernest's Challenge, {name}{level}{again}: {rooms}, {dollars(run.score)}{favours}."


def real_tables_line(net: int) -> str:
    return f"At real tables, the same bets would have cost you {dollars(-net)} on average."


def chart(run: Run) -> Iterator[PursePoint]:
    yield PursePoint(0, PURSE)
    for room in range(run.room + 1):
        yield from (PursePoint(room, played.purse) for played in run.played if played.room == room)
        yield from (PursePoint(room, toll.purse, True) for toll in run.tolls[room : room + 1])


def _expected(catalog: Catalog, run: Run, played: Played) -> float:
    _, odds = odds_of(table_of(catalog, run, played.game, played.room), played.bet)[played.told]
    return sum(played.bet.values()) * odds.edge(played.times, played.refund)


def _at_a_real_table(catalog: Catalog, run: Run, played: Played) -> float:
    table = table_of(catalog, run, played.game)
    return expected_net(table.real, table.real_variant, played.bet) or 0


def _best_moment(catalog: Catalog, run: Run) -> str:
    best = max(run.played, key=lambda played: played.net, default=None)
    if best is None or best.net <= 0:
        return "No round was won."
    helpers = list(dict.fromkeys(FAVOURS[fired.favour_id].title for fired in best.fired))
    what = f"the ball fell on {best.outcome}" if best.outcome.isdigit() else with_signs(best.outcome)
    thanks = f", with {listed(helpers, 'and')}" if helpers else ""
    return (
        f"Your best moment: {signed(best.net)} from {dollars(best.staked)} at {catalog.title_of(best.game)} "
        f"in room {best.room + 1} ({what}){thanks}."
    )


def story_of(catalog: Catalog, run: Run) -> Story:
    rounds = run.played
    totals = Totals(
        len(rounds),
        sum(played.staked for played in rounds),
        sum(played.payout + played.tips for played in rounds),
        math.fsum(_expected(catalog, run, played) for played in rounds if played.bet),
        cost=math.fsum(played.cost for played in rounds),
    )
    real = round(math.fsum(_at_a_real_table(catalog, run, played) for played in rounds))
    earned = Counter[str]()
    for fired in chain(*(played.fired for played in rounds), *(toll.fired for toll in run.tolls)):
        earned[fired.favour_id] += fired.cents
    best = _best_moment(catalog, run)
    lines = [
        best,
        f"In {counted(totals.rounds, 'round')} you staked {dollars(totals.staked)}, and came out {signed(totals.net)}: "
        f"edge {signed(totals.edge)}, luck {signed(totals.luck)}, mistakes {signed(totals.mistakes)}.",
        real_tables_line(real),
    ]
    if paid := [f"{FAVOURS[name].title} {dollars(cents)}" for name, cents in earned.most_common() if cents]:
        lines.append(f"Your favours paid: {listed(paid, 'and')}.")
    told = tuple(lines) if rounds else ()
    return Story(
        headline(run), tuple(chart(run)), best, totals, real, dict(earned.most_common()), told, share_line(run)
    )
