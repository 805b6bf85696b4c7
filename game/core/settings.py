"""What the gambler prefers. It lives beside the save, and no fault in it can cost anything else."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from game.core.errors import Refusal
from game.core.typed import find_name, listed, quoted, tidy, whole_number

SPEEDS = ("normal", "fast", "instant")
COACH_MODES = ("off", "request", "review")
SMALLEST_WINDOW = (800, 600)
LARGEST_WINDOW = (7680, 4320)
LARGEST_FILE = 64 * 1024


@dataclass
class Settings:
    volume: int = 70
    muted: bool = False
    speed: str = "normal"
    reduced_motion: bool = False
    four_colour_deck: bool = False
    coach: str = "request"
    fullscreen: bool = False
    window: str = "1280x720"


def size_text(size: tuple[int, int]) -> str:
    return f"{size[0]}x{size[1]}"


def read_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,5}) ?[x×*] ?(\d{1,5})", tidy(text))
    if match:
        size = int(match[1]), int(match[2])
        if all(low <= side <= high for low, side, high in zip(SMALLEST_WINDOW, size, LARGEST_WINDOW, strict=True)):
            return size
    raise Refusal(f"{quoted(text)} is not a size from {size_text(SMALLEST_WINDOW)} to {size_text(LARGEST_WINDOW)}")


def _one_of(choices: dict[str, Any]) -> Callable[[str], Any]:
    def read(text: str) -> Any:
        name = find_name(text, choices)
        if name is None:
            raise Refusal(f"{quoted(text)} is not {listed(choices)}")
        return choices[name]

    return read


def _volume(text: str) -> int:
    volume = whole_number(text.strip().removesuffix("%"))
    if volume is None or volume > 100:
        raise Refusal(f"{quoted(text)} is not a number from 0 to 100")
    return volume


_switch = _one_of(
    {"true": True, "false": False, "on": True, "off": False, "yes": True, "no": False, "1": True, "0": False}
)
_READERS: dict[str, Callable[[str], Any]] = {
    "volume": _volume,
    "muted": _switch,
    "speed": _one_of({speed: speed for speed in SPEEDS}),
    "reduced_motion": _switch,
    "four_colour_deck": _switch,
    "coach": _one_of({mode: mode for mode in COACH_MODES} | {"on request": "request"}),
    "fullscreen": _switch,
    "window": lambda text: size_text(read_size(text)),
}


def _entries(path: Path) -> dict[str, Any]:
    with path.open("rb") as file:
        raw = file.read(LARGEST_FILE + 1)
    if len(raw) > LARGEST_FILE:
        raise ValueError(f"it is over {LARGEST_FILE // 1024} KB")
    entries = json.loads(raw)  # given bytes, it allows for a byte-order mark and UTF-16
    if not isinstance(entries, dict):
        raise ValueError("it is not a JSON object")
    return entries


class SettingsFile:
    """`values`, and where they are kept. With no path, nothing is remembered."""

    def __init__(self, path: Path | None = None, *, writable: bool = True) -> None:
        self._path = path if writable else None
        self.values = Settings()
        self.notices: list[str] = []
        if path is not None:
            self._load(path)
        self._stored = asdict(self.values)

    def _load(self, path: Path) -> None:
        try:
            entries = _entries(path)
        except (FileNotFoundError, NotADirectoryError):
            return
        except (OSError, ValueError, RecursionError) as error:
            self.notices.append(f"The settings in {path} cannot be read ({error}), so the defaults apply.")
            return
        for key, value in entries.items():
            try:
                name = find_name(key.replace("olor", "olour"), _READERS)
                if name is None:
                    raise Refusal("there is no such setting")
                setattr(self.values, name, _READERS[name](str(value)))
            except Refusal as refusal:
                self.notices.append(f"The setting {quoted(key)} in {path} is ignored: {refusal}.")

    def store(self) -> None:
        """Write only after a change, so that a file with a typing slip in it is left for its author to mend."""
        entries = asdict(self.values)
        if self._path is None or entries == self._stored:
            return
        draft = self._path.with_name(self._path.name + ".new")
        with suppress(OSError):  # a preference that cannot be kept is not worth stopping play for
            draft.write_text(json.dumps(entries, indent=2) + "\n", encoding="utf-8")
            draft.replace(self._path)
            self._stored = entries
