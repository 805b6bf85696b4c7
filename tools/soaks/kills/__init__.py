"""Kill the real process at random moments, and audit the save against what it had shown."""

import random
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

from tools.soaks.kills import migration, terminal, window
from tools.xserver import virtual_screen

KILLS_A_SAVE = 40
MIGRATING, IN_THE_WINDOW = 0.1, 0.15
"""Shares of the kills. One of the window takes as long as ten in the terminal."""


def run(folder: Path, kills: int, seed: int, deadline: float) -> Counter[str]:
    chance, tally = random.Random(seed), Counter[str]()
    began = time.monotonic()
    warm_up = [sys.executable, "-m", "game", "--text", "--save", str(folder / "timing.db")]
    subprocess.run(warm_up, input=b"", capture_output=True, check=True)
    start_up = time.monotonic() - began
    with virtual_screen((800, 600)) as screen:
        while tally["kills"] < kills and time.monotonic() < deadline:
            kind = chance.random()
            if kind < MIGRATING:
                tally.update(migration.kill(folder / "migrating", chance))
            elif kind < MIGRATING + IN_THE_WINDOW:
                tally.update(window.kill(folder / f"home-{tally['of_the_window'] // KILLS_A_SAVE}", screen, chance))
            else:
                tally.update(terminal.kill(folder / f"{tally['kills'] // KILLS_A_SAVE}.db", chance, start_up))
    return tally
