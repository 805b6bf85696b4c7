"""A Windows Python with our libraries, and the Wine prefixes that it and the bundle run in."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tools.versions import ROOT, fetch_python, requirements
from tools.xserver import virtual_screen

PYTHON = "3.11"
"""3.12 aborts in Wine 8."""
ALSO = ("pillow", "pyinstaller", "colorama", "pefile", "pywin32-ctypes", "tzdata")
"""For the bundle, and what pip would add by itself if it were running on Windows."""
PROGRAMS = {"wine": "wine wine64", "Xvfb": "xvfb", "xdotool": "xdotool"}


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def install_programs() -> None:
    """On Debian or Ubuntu."""
    if missing := " ".join(packages for program, packages in PROGRAMS.items() if not shutil.which(program)).split():
        apt = [*(["sudo"] if os.geteuid() else []), "apt-get", "-qq"]
        subprocess.run([*apt, "update"], check=True)
        subprocess.run([*apt, "install", "--yes", "--no-install-recommends", *missing], check=True)


def install_python(folder: Path) -> None:
    wanted, stamp = [*requirements("test"), *ALSO], folder / "installed"
    if stamp.exists() and stamp.read_text() == str(wanted):
        return
    shutil.rmtree(folder, ignore_errors=True)
    fetch_python(folder, PYTHON, "--platform", "win-64")
    packages = folder / "Lib" / "site-packages"
    # micromamba puts pip where Linux would have it, in a twin of Lib that Windows cannot tell from it.
    shutil.copytree(next(folder.glob("lib/*/site-packages")), packages, dirs_exist_ok=True)
    shutil.rmtree(folder / "lib")
    target = ["--target", str(packages), "--platform", "win_amd64", "--python-version", PYTHON, "--only-binary=:all:"]
    subprocess.run([sys.executable, "-m", "pip", "install", "--quiet", "--upgrade", *target, *wanted], check=True)
    stamp.write_text(str(wanted))


@dataclass
class Wine:
    environment: Mapping[str, str]

    @contextmanager
    def start(self, *command: object) -> Iterator["subprocess.Popen[str]"]:
        """Python under Wine cannot take a file or a terminal of Linux's for its streams, so they are pipes."""
        pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        words = ["wine", *map(str, command)]
        with subprocess.Popen(words, env=self.environment, text=True, errors="replace", cwd=ROOT, **pipes) as process:
            try:
                yield process
            finally:
                process.kill()

    def ask(self, *command: object, typed: str = "") -> str:
        """What the command printed. It must succeed."""
        with self.start(*command) as process:
            printed, _ = process.communicate(typed)
        assert process.returncode == 0, f"{command} ended with {process.returncode}: {printed}"
        return printed

    def show(self, *command: object) -> int:
        """Print what the command does as it goes, and return its status."""
        with self.start(*command) as process:
            assert process.stdin and process.stdout
            process.stdin.close()
            for line in process.stdout:
                print(line, end="", flush=True)
            return process.wait()

    def quietly(self, *command: str) -> None:
        """For what starts Wine's own services, which would hold a pipe open."""
        subprocess.run(command, env=self.environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    def register(self, key: str, name: str, value: str | int) -> None:
        kind = "REG_DWORD" if isinstance(value, int) else "REG_SZ"
        self.quietly("wine", "reg", "add", f"HKCU\\{key}", "/v", name, "/t", kind, "/d", str(value), "/f")

    def shut_down(self) -> None:
        self.quietly("wineserver", "--kill")
        self.quietly("wineserver", "--wait")


@contextmanager
def desktop(prefix: Path, size: tuple[int, int], percent: int = 100, python: Path | None = None) -> Iterator[Wine]:
    """Windows 10 with a task bar, on a screen of its own, at this scale."""
    with virtual_screen(size) as screen:
        # numpy aborts on Wine's own C runtime. Without a debugger, a crash ends the program and waits for no click.
        settings = {
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winealsa.drv,winedbg.exe=;ucrtbase=n,b",
        }
        path = {"WINEPATH": ";".join(map(windows_path, (python, python / "Library" / "bin")))} if python else {}
        wine = Wine({**screen, **settings, **path, "LC_ALL": "C.UTF-8"})
        try:
            if not prefix.exists():
                wine.quietly("wine", "wineboot", "--init")
                wine.quietly("wine", "winecfg", "-v", "win10")
            wine.register("Software\\Wine\\Explorer", "Desktop", "shell")
            wine.register("Software\\Wine\\Explorer\\Desktops", "shell", f"{size[0]}x{size[1]}")
            wine.register("Control Panel\\Desktop", "LogPixels", 96 * percent // 100)
            wine.shut_down()
            wine.quietly("wineserver", "--persistent")
            wine.quietly("wine", "wineboot")
            yield wine
        finally:
            wine.shut_down()
