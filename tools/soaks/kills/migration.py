"""Kill the real process while it brings a save of release 1.0.0 up to date."""

import random
import shutil
import subprocess
import sys
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

from game.core.save import files
from game.core.save.ledger import Ledger
from tools.soaks.kills.audit import saved_in
from tools.staging.saves import copy_of_an_old_save


def kill(folder: Path, chance: random.Random) -> Counter[str]:
    """Launch on a save of format 1, and kill soon after the first, second or third file begins to be written."""
    folder.mkdir()
    save = folder / "save.db"
    copy_of_an_old_save(save, chance)
    before = saved_in(save)
    draft = files.beside(save, chance.choice((".new", ".format-1.new", ".backup.new")))
    command = [sys.executable, "-m", "game", "--text", "--save", str(save)]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL) as game:
        while not draft.exists() and game.poll() is None:
            time.sleep(0.0002)
        time.sleep(chance.uniform(0, 0.004))
        game.kill()
    unfinished = not files.backup_for(save).exists()
    with closing(Ledger(save)) as ledger:
        assert not ledger.notices, ledger.notices
    for file in (save, files.backup_for(save), files.beside(save, ".format-1")):
        assert saved_in(file) == before, f"{file.name} is not whole"
    shutil.rmtree(folder)
    return Counter(kills=game.returncode != 0, migrations_cut_short=unfinished)
