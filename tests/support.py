"""What several test files share."""

import io
import json
import os
import signal
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import pytest

from game.cli.main import main
from game.cli.terminal import Terminal
from game.core.contract.catalog import Catalog, find_variant
from game.core.house.launch import Launch
from game.core.house.settings_file import SettingsFile
from game.installed import installed_sources

ROOT = Path(__file__).resolve().parents[1]
CASINO = [sys.executable, "-m", "game"]
HOUSE_GAMES = ["simplified-roulette", "french-roulette", "blackjack", "video-poker", "american-roulette"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="it needs POSIX signals or limits")


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


def command(*arguments, typed=""):
    """Run the command line in this process."""
    out, err = io.StringIO(), io.StringIO()
    with (
        redirect_stdout(out),
        redirect_stderr(err),
        mock.patch("sys.stdin", io.StringIO(typed)),
        mock.patch("signal.signal"),
    ):
        status = main([str(argument) for argument in arguments], lambda _: pytest.fail("a window was opened"))
    return Ran(status, out.getvalue(), err.getvalue())


def process(*arguments, typed=b"", program=CASINO, cwd=ROOT, **environment):
    """Run it as a process of its own. A variable set to None is removed."""
    changed = {name: str(value) for name, value in {**os.environ, **environment}.items() if value is not None}
    done = subprocess.run(
        [*program, *map(str, arguments)], input=typed, capture_output=True, cwd=cwd, env=changed, timeout=300
    )
    return Ran(done.returncode, done.stdout.decode(errors="replace"), done.stderr.decode(errors="replace"))


def started(*arguments, **options):
    """A running process that takes Ctrl-C, even if the tests were started by a shell that ignores it."""
    return subprocess.Popen(
        [*CASINO, *map(str, arguments)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        cwd=ROOT,
        text=True,
        preexec_fn=None if sys.platform == "win32" else lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **options,
    )


def in_terminal(casino, answers, game=None, **settings):
    """What is printed before the first answer, and after each."""
    out, replies = io.StringIO(), []

    def lines():
        for answer in [*answers, None]:
            replies.append(out.getvalue()[len("".join(replies)) :])
            if answer is not None:
                yield answer

    preferences = SettingsFile()
    vars(preferences.values).update(settings)
    with redirect_stdout(out):
        Terminal(Launch(casino, preferences, game and casino.catalog.find(game)), lines()).run()
    rest = out.getvalue()[len("".join(replies)) :]
    return replies + [rest] * (len(replies) <= len(answers))


def seat_at(casino, game_id, table=1, variant=None):
    game = casino.catalog.find(game_id)
    return casino.sit(game, find_variant(game, variant), table)


def rounds_of(casino):
    return list(casino.history.rounds())


def house_sources():
    """Without any game that has been added since, so that adding one breaks no test."""
    return [(name, load) for name, load in installed_sources() if name.replace("_", "-") in HOUSE_GAMES]


def catalog_with(*games):
    return Catalog(
        [*house_sources(), *((f"plugin {place}", lambda game=game: game) for place, game in enumerate(games))]
    )


def skip_unless(found, reason):
    """CI installs what the tests need, so there a missing tool is a failure."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
