"""Whole runs by a bot, and what they add up to."""

import json
from collections import Counter
from collections.abc import Callable, Generator, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from game.core.contract.bets import check_bet
from game.core.contract.catalog import Catalog
from game.core.contract.game import Bet
from game.core.contract.reports import Report
from game.core.house import workers
from game.core.values.chance import Chance
from game.core.values.errors import Refusal
from game.core.values.money import dollars, percent
from game.core.values.totals import counted
from game.modes.challenge.bots.players import BOTS, Random
from game.modes.challenge.favours import FAVOURS
from game.modes.challenge.rooms import ROOMS
from game.modes.challenge.run import Played, Run, Stage
from game.modes.challenge.tables import BentGame, table_of, told
from game.modes.challenge.venues import ON_THE_WAY


class BotRun(NamedTuple):
    rooms: int
    score: int
    decisions: int
    offered: tuple[str, ...]
    taken: tuple[str, ...]
    doors: tuple[str, ...]
    entered: tuple[str, ...]

    @property
    def cleared(self) -> bool:
        return self.rooms == len(ROOMS)


def steps(catalog: Catalog, run: Run, bot: Random) -> Iterator[tuple[Run, object]]:
    """Each decision, with the run that it leads to. The rules and the seeds are those of a run in the window."""
    while run.stage is not Stage.OVER:
        if run.stage is Stage.OFFER:
            yield (run := run.keep(favour := bot.favour(run))), favour
        elif run.stage is Stage.DOORS:
            yield (run := run.enter(bot.door(run))), run.game
            table = table_of(catalog, run, run.game)
        elif run.room_is_over or (bet := bot.bet(run, told(table, run))) is None:
            yield (run := run.pay_toll()), None
        else:
            run, moves = _play_round(table, run, bet, bot)
            yield from ((run, decision) for decision in (bet, *moves))


def _play_round(table: BentGame, run: Run, bet: Bet, bot: Random) -> tuple[Run, list[str]]:
    game, moves = table.game, []
    check_bet(game, table.limits(run.here), bet)
    if sum(bet.values()) > run.purse:
        raise Refusal("A bot staked more than its purse.")
    round = table.deal(run, bet)
    while round.moves:
        affordable = [move for move in round.moves if round.after(move).staked <= run.purse]
        move = bot.move(game, round, affordable)
        if len(affordable) > 1:  # a roll that must be made is no decision
            moves.append(move)
        round = round.after(move)
    played = Played(run.room, game.id, bet, round.staked, round.payout, round.outcome)
    return run.settle(played, run.purse - round.staked + round.payout, json.dumps(game.carry(round))), moves


def trial(catalog: Catalog, bot: str, level: int, seed: int) -> BotRun:
    run = Run.begin(seed, level)
    offered, entered, decisions = [*run.offer_ids], [], 0
    for run, decision in steps(catalog, Run.begin(seed, level), BOTS[bot](catalog, Chance(f"bot:{seed}"))):
        decisions += 1
        offered += run.offer_ids
        if decision == run.game:
            entered.append(run.game)
    doors = tuple(game for games in run.route[: len(entered)] for game in games)
    return BotRun(run.rooms_cleared, run.score, decisions, tuple(offered), run.kept, doors, tuple(entered))


def _play_batch(bot: str, level: int, catalog: Catalog, seeds: range) -> list[BotRun]:
    return [trial(catalog, bot, level, seed) for seed in seeds]


def batches(
    catalog: Catalog, bot: str, level: int, seeds: range, jobs: int, find_catalog: Callable[[], Catalog]
) -> Generator[list[BotRun], None, None]:
    """In the order of their seeds, however many processes play them. Closing the generator stops those."""
    return workers.map_in_order(partial(_play_batch, bot, level), seeds, jobs, catalog, find_catalog)


def report(catalog: Catalog, bot: str, level: int, runs: Sequence[BotRun]) -> Report:
    cleared = [each for each in runs if each.cleared]

    def tally(field: str) -> Counter[str]:
        return Counter(name for each in runs for name in getattr(each, field))

    offered, taken, doors, entered = map(tally, ("offered", "taken", "doors", "entered"))
    decisions = sum(each.decisions for each in cleared or runs) / len(cleared or runs)
    paid = [sum(each.rooms > number for each in runs) / len(runs) for number in range(len(ROOMS))]
    data: dict[str, Any] = {
        "bot": bot,
        "level": level,
        "runs": len(runs),
        "cleared": len(cleared) / len(runs),
        "mean_decisions": decisions,
        "median_score": sorted(each.score for each in runs)[len(runs) // 2] / 100,
        "tolls_paid": paid,
        "favours": [{"id": name, "offered": offered[name], "taken": taken[name]} for name in FAVOURS],
        "games": [{"id": each.game, "offered": doors[each.game], "taken": entered[each.game]} for each in ON_THE_WAY],
    }
    titles = {name: favour.title for name, favour in FAVOURS.items()}
    rows = [
        (titles.get(each["id"]) or catalog.title_of(each["id"]), f"{each['offered']:,}", f"{each['taken']:,}")
        for each in (*data["favours"], *data["games"])
    ]
    notes = (
        f"It cleared {percent(data['cleared'])}.",
        f"A{' cleared' if cleared else ''} run took {decisions:.0f} decisions on average.",
        f"It paid the six tolls in {', '.join(percent(share, 0) for share in paid)} of its runs.",
        f"Its median score was {dollars(100 * data['median_score'])}.",
    )
    title = f"Ernest's Challenge, level {level}: {counted(len(runs), 'run')} by the {bot} bot"
    return Report(data, title, ("Favour or table", "Offered", "Taken"), rows, notes)
