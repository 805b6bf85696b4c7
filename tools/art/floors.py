"""Floors in one-point perspective."""

from dataclasses import dataclass

from tools.art.canvas import Canvas
from tools.art.materials import MIDDLE, ROOM_HEIGHT, ROOM_WIDTH, fade
from tools.art.paths import Point, polygon, rect, symmetric


@dataclass(frozen=True)
class Floor:
    """A floor that meets the back wall at `wall`, seen from an eye level with `horizon`."""

    wall: float
    horizon: float
    # How far the eye is from the wall, in the units of the wall itself.
    distance: float

    @property
    def area(self) -> str:
        return rect(0, self.wall, ROOM_WIDTH, ROOM_HEIGHT - self.wall)

    def point(self, across: float, out: float) -> Point:
        """Where the spot `across` from the middle of the room and `out` from the wall is drawn."""
        zoom = self.distance / (self.distance - out)
        return MIDDLE + across * zoom, self.horizon + (self.wall - self.horizon) * zoom

    def shape(self, *spots: Point) -> str:
        return polygon(*(self.point(*spot) for spot in spots))

    def lozenge(self, across: float, out: float, radius: float) -> str:
        return self.shape(
            (across, out - radius), (across + radius, out), (across, out + radius), (across - radius, out)
        )

    def grid(self, pitch: float, offset: float = 0) -> list[Point]:
        """The centres of the square tiles that are in view; `offset` is in tiles."""
        depth = self.distance * (1 - (self.wall - self.horizon) / (ROOM_HEIGHT - self.horizon))
        columns = int(MIDDLE / pitch) + 1
        spots = [
            ((column + offset) * pitch, (row + 0.5 + offset) * pitch)
            for row in range(int(depth / pitch) + 1)
            for column in range(-columns, columns + 1)
        ]
        return [spot for spot in spots if -pitch < self.point(*spot)[0] < ROOM_WIDTH + pitch]

    def runner(self, half_width: float) -> str:
        """A strip from the wall to the bottom of the picture."""
        zoom = (ROOM_HEIGHT - self.horizon) / (self.wall - self.horizon)
        return symmetric(MIDDLE, (half_width, self.wall), (half_width * zoom, ROOM_HEIGHT + 2))


def reflection(canvas: Canvas, x: float, y: float, width: float, length: float, colour: str, strength: float) -> None:
    fade(canvas, rect(x, y, width, length), y, y + length, colour, strength)
