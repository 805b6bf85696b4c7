"""What a game's furniture tells the room that it stands in."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.ui.engine.geometry import Box, Point


class Fittings(NamedTuple):
    """A `furniture_picture` may return this, and the room then brings the furniture to life."""

    croupier_at: Point | None = None
    """The place on the table's far edge where the game's croupier stands. They are 0.4 of the box high."""
    lamps: Sequence[Point] = ()
    """Bulbs, which the room lights by turns."""
    variants: Mapping[str, Box] = {}
    """If the furniture is several machines: each one's variant and box, back to front. A click on one chooses it."""
