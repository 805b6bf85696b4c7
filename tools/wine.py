"""Set Wine up, and try the casino in it: real windows, the Windows bundle and the tests. It needs micromamba."""

import argparse
import io
import json
import shutil
import sys
import tempfile
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame

from game.installed import installed_catalog
from game.ui.engine.assets import render_svg, svg_source
from tools.real_round import ARGUMENTS, PATIENCE, Visitor
from tools.versions import ROOT
from tools.windows.prefix import Wine, desktop, install_programs, install_python, windows_path

PARTS = ("window", "bundle", "tests")
FROM_SOURCE, WINDOWED, CONSOLE = ("python", "-m", "game"), "Ernest's Casino.exe", "ernests-casino.exe"
SCREENS = (((1366, 768), 125), ((1920, 1080), 150), ((2560, 1600), 100), ((2560, 1600), 150), ((3840, 2160), 100))


def _measure(wine: Wine) -> pygame.Rect:
    """The inside of the window, once it has opened."""
    boxes = json.loads(wine.ask("python", "-m", "tools.windows.measure"))
    frame, inside, area = (pygame.Rect(boxes[name]) for name in ("frame", "inside", "work"))
    assert area.contains(frame), f"the window is not all in the work area: {boxes}"
    assert inside.h > 0.6 * area.h, f"the window is small: {boxes}"
    return inside


def _round_in_a_window(wine: Wine, program: Sequence[object], inside: Callable[[], pygame.Rect], picture: Path) -> str:
    with tempfile.TemporaryDirectory() as folder:
        save = Path(folder, "my save.db")
        with wine.start(*program, *ARGUMENTS, "--save", windows_path(save)) as game:
            visitor = Visitor(wine.environment, inside(), picture)
            visitor.play_a_round(save)
            printed, _ = game.communicate(timeout=PATIENCE)
            assert (game.returncode, printed[:15]) == (0, "Your balance is"), printed
    return f"a window of {visitor.inside.w}x{visitor.inside.h}, whole, sharp and clickable"


def try_windows(work: Path) -> None:
    for size, percent in SCREENS:
        name = f"{size[0]}x{size[1]} at {percent}%"
        with desktop(work / "prefix", size, percent, work / "python") as wine:
            seen = _round_in_a_window(wine, FROM_SOURCE, partial(_measure, wine), work / f"{name}.png")
        print(f"{name}: {seen}", flush=True)


def _check_programs(folder: Path) -> None:
    """By their headers and their resources, which is how Windows knows."""
    for name, subsystem in ((WINDOWED, 2), (CONSOLE, 3)):
        program = (folder / name).read_bytes()
        assert program[int.from_bytes(program[60:64], "little") + 92] == subsystem, f"{name} is of the wrong kind"
        icon = pygame.image.load(io.BytesIO(program[program.index(b"\x89PNG") :]))
        ours = render_svg(svg_source("rooms/icon"), icon.size)
        assert pygame.image.tobytes(icon, "RGBA") == pygame.image.tobytes(ours, "RGBA"), f"{name} has not our icon"


def _try_commands(wine: Wine, program: Path, prefix: Path) -> None:
    (data,) = prefix.glob("drive_c/users/*/AppData/Local")
    (plugins := data / "ernests-casino" / "plugins").mkdir(parents=True)
    shutil.copy(ROOT / "tools" / "example_plugin" / "chuck_a_luck.py", plugins)
    found = {game["id"] for game in json.loads(wine.ask(program, "games", "--json"))}
    assert found == {game.id for game in installed_catalog().games} | {"chuck-a-luck"}, found
    for game in sorted(found):
        assert json.loads(wine.ask(program, "odds", game, "--json"))
    assert json.loads(wine.ask(program, "simulate", "chuck-a-luck", "--rounds", 9000, "--jobs", 2, "--json"))["return"]
    assert "The winning number" in wine.ask(program, "--text", typed="3\n1\n7\nl\n")
    assert len(json.loads(wine.ask(program, "history", "--json"))) == 1


def try_bundle(work: Path) -> None:
    folder, bare, screen = work / "dist" / "ernests-casino", work / "prefix without Python", SCREENS[1]
    with desktop(work / "prefix", *screen, work / "python") as wine:
        assert wine.show("python", "-m", "tools.bundle", "--out", windows_path(folder.parent)) == 0
        _check_programs(folder)
        # Windows has this C runtime built in. Wine's, on which numpy aborts, yields only to one beside the program.
        shutil.copy(folder / "_internal" / "ucrtbase.dll", folder)
        with wine.start(folder / WINDOWED, *ARGUMENTS):  # measured here, as that takes a Python
            inside = _measure(wine)
    with desktop(work / "prefix", *screen, work / "python") as wine:
        told = wine.ask("python", "-m", "tools.windows.message", windows_path(folder / WINDOWED), "--save", "C:\\")
        assert "is not a file" in told, told
    shutil.rmtree(bare, ignore_errors=True)
    with desktop(bare, *screen) as wine:
        folder = shutil.copytree(folder, bare / "drive_c" / "My Games")
        _try_commands(wine, folder / CONSOLE, bare)
        seen = _round_in_a_window(wine, [folder / WINDOWED], lambda: inside, work / "bundle.png")
    print(f"The bundle, with no Python: its commands, a plugin, and {seen}", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other arguments go to pytest.", allow_abbrev=False)
    parser.add_argument("--only", choices=PARTS, action="append")
    parser.add_argument("--work", type=Path, default=ROOT / "build", metavar="FOLDER", help="where it is installed")
    arguments, for_pytest = parser.parse_known_args()
    parts, work = arguments.only or PARTS, arguments.work.resolve() / "wine"
    work.mkdir(parents=True, exist_ok=True)
    install_programs()
    install_python(work / "python")
    if "window" in parts:
        try_windows(work)
    if "bundle" in parts:
        try_bundle(work)
    if "tests" in parts:
        with desktop(work / "prefix", (1920, 1080), python=work / "python") as wine:
            return wine.show("python", "-m", "pytest", "-n", "auto", *for_pytest)
    return 0


if __name__ == "__main__":
    sys.exit(main())
