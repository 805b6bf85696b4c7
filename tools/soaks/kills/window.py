"""Kill the window at a random moment, and hold every profile's save against what it had shown."""

import json
import os
import random
import subprocess
import sys
import threading
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tools.soaks.kills.audit import Saved, check_kept, saved_in
from tools.soaks.kills.terminal import ERRANDS

LONGEST_LIFE = 1.5
"""Seconds from its first frame."""


def _play_until_killed(home: Path, screen: Mapping[str, str], chance: random.Random) -> list[dict[str, Any]]:
    errand = chance.choice([*ERRANDS, "", "", ""]).split()  # in the lobby it changes profiles
    command = [sys.executable, "-m", "tools.soaks.kills.doomed", *errand, "--size", "800x600"]
    own = {"XDG_DATA_HOME": str(home), "SDL_AUDIODRIVER": "dummy", "DOOMED_SEED": str(chance.random())}
    environment = {**os.environ, **screen, **own, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as game:
        assert game.stdout
        first, killer = game.stdout.readline(), threading.Timer(chance.uniform(0, LONGEST_LIFE), game.kill)
        killer.start()
        lines = [first, *game.stdout]
        killer.cancel()
    assert game.returncode in (0, -9), f"{errand} failed: {lines}"
    assert not any("Traceback" in line or "refunded" in line for line in lines), lines
    return [json.loads(line) for line in lines if line.startswith("{") and line.endswith("}\n")]


def _check_shown(shown: Mapping[str, Any], saved: Saved) -> None:
    if "round" in shown:
        number, moves, balance = shown["round"]
        record = next(record for record, _ in saved.rounds if record.id == number)
        assert list(record.moves[: len(moves)]) == moves, "a shown move is not in the save"
        assert len(record.moves) > len(moves) or record.balance == balance, "a shown balance is not in the save"
    if "run" in shown:
        seed, kept, purses = shown["run"]
        assert saved.run and seed in saved.seeds, "a shown run is not in the save"
        if saved.run.seed == seed and not saved.run.replay:
            assert list(saved.run.kept[: len(kept)]) == kept, "a shown favour is not in the save"
            assert [each.purse for each in saved.run.played[: len(purses)]] == purses, "a shown purse is not saved"
    assert shown.get("answers", 0) <= saved.answers, "a shown answer is not in the save"


def _saves_in(home: Path) -> dict[str, Saved]:
    return {str(save): saved_in(save) for save in home.rglob("*.db")}


def kill(home: Path, screen: Mapping[str, str], chance: random.Random) -> Counter[str]:
    before = _saves_in(home)
    frames = _play_until_killed(home, screen, chance)
    after = _saves_in(home)
    for save, saved in before.items():
        check_kept(saved, after[save])
    for shown in frames:
        _check_shown(shown, after[shown["save"]])
    changes = max(0, len({shown["save"] for shown in frames}) - 1)
    return Counter(kills=1, of_the_window=1, steps_seen_in_it=sum(len(each) > 1 for each in frames), profiles=changes)
