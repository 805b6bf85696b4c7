"""What a launch hands to the window or the terminal."""

from collections.abc import Mapping
from typing import NamedTuple

from game.core.contract.catalog import has_variant
from game.core.contract.game import AnyGame
from game.core.house.casino import Casino
from game.core.house.reception import Reception
from game.core.house.settings_file import SettingsFile


class Lesson(NamedTuple):
    """A drill to go straight to."""

    kind: str
    dials: Mapping[str, str]
    rush: bool


class Entry(NamedTuple):
    """The run of the Challenge that is asked for."""

    seed: int | None = None
    daily: bool = False
    level: int = 1


class Launch(NamedTuple):
    casino: Casino
    settings: SettingsFile
    game: AnyGame | None = None
    """The one game of a standalone launch."""
    variant: str | None = None
    size: tuple[int, int] | None = None
    fullscreen: bool = False
    mute: bool = False
    reception: Reception | None = None
    challenge: Entry | None = None
    """Given, the launch opens on the Challenge."""
    lesson: Lesson | None = None
    speak: bool = False

    def last_variant(self, game: AnyGame) -> str:
        """The one that the gambler last chose, unless one was named on the command line."""
        named = (self.variant, self.settings.remembered.get(f"variant:{game.id}"))
        return next((each for each in named if each and has_variant(game, each)), next(iter(game.variants)))

    def remember_variant(self, game: AnyGame, variant: str) -> None:
        self.settings.remembered[f"variant:{game.id}"] = variant
