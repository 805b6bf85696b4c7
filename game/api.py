"""All that a game's author needs, and the only module whose names are promised to last. See docs/adding-a-game.md.

The drawing names load pygame, so they are imported only when first used. Use them in a game's scene file alone, and
its rules stay playable in the terminal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from game.core.cards import DECK
from game.core.chance import Chance
from game.core.conformance import check_game, playthrough
from game.core.contract import Advice, Bet, Game, Limits, Result, Round
from game.core.errors import Refusal
from game.core.money import dollars

if TYPE_CHECKING:
    from game.ui.geometry import Box as Box
    from game.ui.painter import Painter as Painter
    from game.ui.painter import TableScene as TableScene

__all__ = [
    "DECK", "Advice", "Bet", "Chance", "Game", "Limits", "Refusal", "Result", "Round",
    "check_game", "dollars", "playthrough",
]  # fmt: skip

_DRAWING = {"Box": "game.ui.geometry", "Painter": "game.ui.painter", "TableScene": "game.ui.painter"}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _DRAWING:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_DRAWING[name]), name)
