"""The coach's hints. Each follows the best bot's plan, or at a move what the exact values say."""

from typing import NamedTuple

from game.core.contract.bets import bet_text
from game.core.contract.catalog import Catalog
from game.core.contract.game import Bet
from game.core.contract.step import Step
from game.core.contract.teaching import EXACT
from game.core.house.casino import advice_on
from game.core.house.coach import Counsel
from game.core.values.chance import Chance
from game.core.values.errors import Refusal
from game.core.values.money import dollars
from game.modes.challenge.bots.players import Best
from game.modes.challenge.bots.staking import RoomPlan
from game.modes.challenge.favours import FAVOURS
from game.modes.challenge.run import Run, Stage
from game.modes.challenge.tables import table_of
from game.modes.challenge.worth import best_option, edge_of, spots_text

CLEARLY_BETTER = 1.1
"""How many times likelier to clear the run a bet must be, to be named in place of the one whose edge is quoted."""


class Tip(NamedTuple):
    lines: list[str]
    bet: Bet | None = None
    """The one that it names."""


def on_a_move(run: Run, step: Step) -> Tip:
    advice = advice_on(step)
    if advice is None:
        raise Refusal("The coach has nothing to say about this move.")
    counsel = Counsel.on(step, advice, EXACT)
    reason = counsel.reason()
    caveat = "Those figures are before favours." if reason and run.terms.by else ""
    return Tip([line for line in (counsel.says(), f"{reason} {caveat}".strip()) if line])


def between_rounds(catalog: Catalog, run: Run, told: str) -> Tip:
    coach = Best(catalog, Chance("coach"))
    if run.stage is Stage.OFFER:
        return Tip([f"Keep {FAVOURS[coach.favour(run)].title}. It makes the tolls ahead the easiest to reach."])
    if run.stage is Stage.DOORS:
        return Tip([f"Play {catalog.title_of(coach.door(run))}. It gives you the better chance of clearing the run."])
    return _on_a_stake(catalog, run, told)


def _on_a_stake(catalog: Catalog, run: Run, told: str) -> Tip:
    table, plan = table_of(catalog, run, run.game), RoomPlan(catalog, run)
    ladder = table.stakes_offered(run.here)
    quoted = best_option(table, run.terms, told)
    usual, best = plan.choose(run, told, [quoted], ladder), plan.choose(run, told, ladder=ladder)
    departs = best.value > CLEARLY_BETTER * usual.value
    bet, odds, _ = best if departs else usual
    if bet is None or odds is None:
        return Tip([f"Pay the toll now. The bonus of {dollars(run.early_bonus)} is worth more than playing on."])
    stake = bet_text(bet) if len(bet) <= 3 else f"{dollars(sum(bet.values()))}, spread over {', '.join(bet)}"
    why = f" That is likelier to see you past the tolls than a bet{spots_text(table, quoted, told)}." if departs else ""
    return Tip([f"Stake {stake}. Your edge in this round is {edge_of(odds, run.terms, told)}.{why}"], bet)
