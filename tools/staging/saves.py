"""Saves that release 1.0.0 wrote."""

import random
import shutil
from pathlib import Path

from game.core.save import files

RELEASED = Path(__file__).parents[2] / "tests" / "saves"


def copy_of_an_old_save(save: Path, chance: random.Random) -> None:
    """One that was closed, or one that was killed and has its log beside it."""
    old = chance.choice(sorted(RELEASED.glob("release-1.0.0*.db")))
    save.parent.mkdir(parents=True, exist_ok=True)
    for ending in ("", "-wal"):
        if files.beside(old, ending).exists():
            shutil.copyfile(files.beside(old, ending), files.beside(save, ending))
