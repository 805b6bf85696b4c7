"""The trophy cabinet and the profiles."""

import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from unittest import mock

from game.core.house.reception import Reception
from game.core.house.trophies import all_trophies
from game.core.save import profiles
from game.installed import installed_catalog
from tools.driver import Driver
from tools.tours.tour import Size, Tour


@contextmanager
def _at_home() -> Iterator[Reception]:
    with (
        tempfile.TemporaryDirectory() as folder,
        mock.patch("game.core.save.files.default_save", return_value=Path(folder) / "casino.db"),
        closing(
            Reception(installed_catalog(), profiles.save_of(profiles.FIRST), profiles.FIRST, 1, print)
        ) as reception,
    ):
        yield reception


def household(size: Size) -> Tour:
    with _at_home() as reception:
        for name in ("Zoë", "Grandpa Joe", "Wilhelmina Montmorency 2"):
            reception.change_to(name)
        driver = Driver(size, reception=reception)
        driver.press("y")
        yield "profiles", driver
        driver.click("new")
        yield "profile-name", driver
        driver.press("esc", "esc", "t")
        yield "trophies-none", driver
        driver.press("esc", "3", "1")
        driver.casino.trophies.note(*(kind for trophy in all_trophies()[::-2] for kind in trophy.events))
        driver.wait(1)
        yield "trophy-won", driver
        driver.casino.trophies.untold.clear()
        driver.press("esc", "esc", "t")
        yield "trophies", driver
