"""Simulate every blackjack preset, and hold the result against its exact edge."""

from collections.abc import Iterator
from contextlib import closing

from game.core.house import lab
from game.games.blackjack import GAME
from game.games.blackjack.rule_set import rules_for
from game.installed import installed_catalog

STAKE = 1000
ERRORS_ALLOWED = 4
CHART_COST = {1: 0.0025, 2: 0.0012}
LARGE_SHOE_CHART_COST = 0.0005
"""The most that play by totals, through to the cut card, may lose beside best play off a fresh shoe, by decks."""


def disagreements(rounds: int, seed: int, jobs: int) -> Iterator[str]:
    for variant in GAME.variants:
        tally, experiment = lab.Sums(), lab.Experiment(GAME.id, variant, {"bet": STAKE}, seed, rounds)
        with closing(lab.run(GAME, experiment, jobs, installed_catalog)) as parts:
            for part in parts:
                tally.add(part)
        exact, found, error = GAME.spot_return(variant, "bet"), tally.mean_return(STAKE), tally.standard_error(STAKE)
        line = f"{variant}: exact {exact:.5f}, simulated {found:.5f} with a standard error of {error:.5f}"
        print(line, flush=True)
        luck = ERRORS_ALLOWED * (error or 0)
        if not -luck <= exact - found <= luck + CHART_COST.get(rules_for(variant).decks, LARGE_SHOE_CHART_COST):
            yield line
