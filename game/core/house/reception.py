"""The save that a launch has open. The gambler may change it for another profile's."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.core.contract.catalog import Catalog
from game.core.house.casino import Casino
from game.core.house.settings_file import SettingsFile
from game.core.save import profiles
from game.core.save.files import beside
from game.core.save.ledger import Ledger
from game.core.values.errors import Refusal, SaveError


def _settings_of(save: Path) -> Path:
    return beside(save, ".settings.json")


def _last_chosen() -> Path:
    return profiles.save_of(profiles.FIRST).with_name("last-profile")


def last_profile() -> str:
    """The one last chosen in the window, if it is still there."""
    with suppress(OSError, ValueError):
        if (name := _last_chosen().read_text(encoding="utf-8")) in profiles.names():
            return name
    return profiles.FIRST


class Reception:
    def __init__(
        self, catalog: Catalog, save: Path, profile: str | None, seed: int | None, tell: Callable[[str], None], *,
        practice: bool = False,
    ) -> None:  # fmt: skip
        self.profile = profile
        """None on a save that was named as a file, and in a practice visit."""
        self._catalog, self._seed, self._tell = catalog, seed, tell
        self._ledger, self.casino = self._opened(None if practice else save)
        self.settings = SettingsFile(_settings_of(save), writable=not practice)
        self.casino.notices += self.settings.notices

    def _opened(self, save: Path | None) -> tuple[Ledger, Casino]:
        ledger = Ledger(save, self._tell)
        try:
            casino = Casino(ledger, self._catalog, self._seed)
            casino.renew_spent_visit()
            return ledger, casino
        except BaseException:
            self._close(ledger)
            raise

    def _close(self, ledger: Ledger) -> None:
        ledger.close()
        for notice in ledger.parting_notices:
            self._tell(notice)

    def change_to(self, typed: str) -> None:
        """Open a profile, new or old. If it cannot be opened, the present one stays open."""
        name = profiles.read_name(typed)
        if name == self.profile:
            raise Refusal(f"You are playing as {name} already.")
        save, left = profiles.save_of(name), self._ledger
        (self._ledger, self.casino), self.profile = self._opened(save), name
        self._close(left)
        self.settings.move_to(_settings_of(save))
        self.casino.notices += self.settings.notices
        with suppress(OSError):  # as with any preference
            _last_chosen().write_text(name, encoding="utf-8")

    @property
    def saved_balance(self) -> int:
        """Ctrl-C can fall between a commit and the casino's note of it."""
        with suppress(SaveError):
            return self._ledger.balance()
        return self.casino.balance

    def close(self) -> None:
        self.settings.store()
        self._close(self._ledger)
