"""Runs set up for a test."""

from game.core.house.casino import Casino
from game.core.save.ledger import Ledger
from game.installed import installed_catalog
from game.modes.challenge import Challenge, Run, Stage, saving
from game.modes.challenge.venues import ERNEST, VENUES

CATALOG = installed_catalog()
"""Shared, so that a bent table's odds are worked out once."""


def house():
    return Casino(Ledger(), CATALOG)


def seated(game, *favours, seed=1, **fields):
    """At this game, in the room for which these are enough favours. The rest are ones that change no round."""
    room = 5 if game == ERNEST.game else max(0, len(favours) - 1)
    idle = ("nest-egg", "early-bird", "overtime", "friend-at-the-door", "high-roller", "field-day")
    kept = (*favours, *idle)[: room + 1]
    run = Run.begin(seed)._replace(route=((game,),) * 6, trick_ids=(), room=room, kept=kept, offer_ids=())
    return run._replace(stage=Stage.DOORS).enter(game)._replace(**fields)


def holding(casino, run):
    casino.shelf(saving.SHELF).put("run", saving.as_saved(run, ()))
    return Challenge(casino)


def least_bet(run):
    return {VENUES[run.game].bets[0]: run.here.minimum}


def play_round(challenge, bet=None):
    room = challenge.open_house()
    step = room.deal(challenge.seat, bet or least_bet(challenge.run))
    while not step.finished:
        step = room.move(step.seat.game.choose(step.round, step.affordable))
    return step
