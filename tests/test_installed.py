"""The wheel, built and installed, runs from any folder; and pip really finds the example plugin."""

import subprocess
import sys

import pytest

from tests.support import ROOT, process, skip_unless
from tools.staging.casinos import FIRST_COPY


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    target = tmp_path_factory.mktemp("installed here")
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-build-isolation", "--no-index"]
    done = subprocess.run(
        [*pip, "--target", target, ROOT, ROOT / "tools" / "example_plugin"], capture_output=True, text=True
    )
    skip_unless("No module named pip" not in done.stderr, "it needs pip")
    assert done.returncode == 0, done.stderr
    return target


def test_the_command_plays_from_another_folder_with_its_assets_and_the_plugin(site, tmp_path):
    keys = f"[ord(key) for key in 'g{FIRST_COPY}1']"
    script = (
        "import game, pygame; from importlib.metadata import entry_points; "
        f"assert game.__file__.startswith({str(site)!r}); "
        f"keys = iter({keys} + [pygame.K_2, pygame.K_RETURN, pygame.K_SPACE, pygame.K_l, pygame.K_SPACE]); "
        "pygame.event.get = lambda: [pygame.event.Event(kind, key=key, mod=0, scancode=0, unicode='') for key in keys "
        "for kind in (pygame.KEYDOWN, pygame.KEYUP)]; "
        "next(iter(entry_points(group='console_scripts', name='ernests-casino'))).load()()"
    )
    where = {"cwd": tmp_path, "PYTHONPATH": site, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    ran = process("--save", "a.db", program=[sys.executable, "-c", script], **where)
    assert (ran.status, ran.err) == (0, "")
    (played,) = process("history", "--json", "--save", "a.db", **where).json()
    assert (played["game"], played["bet"]) == ("chuck-a-luck", {"2": 1000})
    assert process("odds", "chuck-a-luck", "--json", **where).json()["return"] == 199 / 216
    assert {path.name for path in (site / "game" / "assets").iterdir()} == {
        path.name for path in (ROOT / "assets").iterdir()
    }
    assert (site / "game" / "py.typed").exists()
