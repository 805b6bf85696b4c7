"""Where the settings are kept: a file beside the save. No fault in it can cost anything else."""

import json
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from game.core.house.settings import SETTINGS, Settings
from game.core.values.errors import Refusal
from game.core.values.typed import find_name, quoted

LARGEST_FILE = 64 * 1024
REMEMBERED = "remembered"


def _read(path: Path) -> dict[str, Any]:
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
        self.remembered: dict[str, str] = {}
        """Small things that play itself leaves behind, such as the last table chosen or a tip already given."""
        self.notices: list[str] = []
        if path is not None:
            self._load(path)
        self._stored = self._entries()

    def move_to(self, path: Path) -> None:
        """Take another profile's, in place. A new one begins with the present values, and the window stays as it is."""
        self.store()
        window = self.values.window, self.values.fullscreen
        self._path, self.notices, self._stored = path, [], {**asdict(Settings()), REMEMBERED: {}}
        self.remembered.clear()
        if path.exists():
            vars(self.values).update(asdict(Settings()))
            self._load(path)
            self.values.window, self.values.fullscreen = window
            self._stored = self._entries()

    def _entries(self) -> dict[str, Any]:
        return {**asdict(self.values), REMEMBERED: dict(self.remembered)}

    def _load(self, path: Path) -> None:
        try:
            entries = _read(path)
        except (FileNotFoundError, NotADirectoryError):
            return
        except (OSError, ValueError, RecursionError) as error:
            self.notices.append(f"The settings in {path} cannot be read ({error}), so the defaults apply.")
            return
        if isinstance(remembered := entries.pop(REMEMBERED, None), dict):
            self.remembered.update({key: str(value) for key, value in remembered.items()})
        for key, value in entries.items():
            try:
                name = find_name(key.replace("olor", "olour"), SETTINGS)
                if name is None:
                    raise Refusal("there is no such setting")
                setattr(self.values, name, SETTINGS[name].read(str(value)))
            except Refusal as refusal:
                self.notices.append(f"The setting {quoted(key)} in {path} is ignored: {refusal}.")

    def store(self) -> None:
        """Write only after a change, so that a file with a typing slip in it is left for its author to mend."""
        entries = self._entries()
        changed = {name for name, value in entries.items() if value != self._stored[name]}
        if self.notices:  # what play leaves behind is not worth overwriting it for
            changed.discard(REMEMBERED)
        if self._path is None or not changed:
            return
        draft = self._path.with_name(self._path.name + ".new")
        with suppress(OSError):  # a preference that cannot be kept is not worth stopping play for
            draft.write_text(json.dumps(entries, indent=2) + "\n", encoding="utf-8")
            draft.replace(self._path)
            self._stored = entries
