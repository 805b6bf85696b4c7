"""Simulate both slot machines through the odds lab, and hold the results against their exact returns."""

from collections.abc import Iterator
from contextlib import closing

from game.core.house import lab
from game.games.slots import GAME
from game.games.slots.odds import odds_of
from game.installed import installed_catalog

STAKE = 100
ERRORS_ALLOWED = 4


def disagreements(rounds: int, seed: int, jobs: int) -> Iterator[str]:
    for variant, machine in GAME.machines.items():
        tally, experiment = lab.Sums(), lab.Experiment(GAME.id, variant, {"bet": STAKE}, seed, rounds)
        with closing(lab.run(GAME, experiment, jobs, installed_catalog)) as parts:
            for part in parts:
                tally.add(part)
        exact, found = float(odds_of(machine).total_return), tally.mean_return(STAKE)
        error = tally.standard_error(STAKE) or 0
        line = f"{variant}: exact {exact:.5f}, simulated {found:.5f} with a standard error of {error:.5f}"
        print(line, flush=True)
        if abs(exact - found) > ERRORS_ALLOWED * error:
            yield line
