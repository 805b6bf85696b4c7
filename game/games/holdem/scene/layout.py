"""Where everything lies. Points are the stage's, and the table grows with the stage's width."""

from typing import NamedTuple

from game.api import Box, Camera, Fixed, Lie, Point
from game.games.holdem.cast import YOU

WIDEST = 1240
BOARD_CARD, OWN_CARD, SHOWN_CARD, HIDDEN_CARD = 72, 90, 54, 42
PERSON = 146
"""From the rail to the top of the head."""
CHAIRS = {2: (0,), 3: (-1, 1), 4: (-1.6, 0, 1.6), 5: (-2, -0.7, 0.7, 2), 6: (-2, -1, 0, 1, 2)}
"""By the number of seats: how many chairs each opponent is to the right of the middle."""


class Row(NamedTuple):
    """The buttons along the bottom. No two moves share a place, and the next deal has the place of none."""

    advice: Box
    fold: Box
    check: Box
    call: Box
    raise_: Box
    sizes: Box


class Layout(NamedTuple):
    stage: Box
    seats: int
    text_zoom: float = 1
    """The plates grow with it, mostly upwards, as cards lie before them."""

    @property
    def width(self) -> float:
        return min(self.stage.w, WIDEST)

    def at(self, across: float, down: float) -> Point:
        return self.stage.cx + across, self.stage.y + down

    @property
    def camera(self) -> Camera:
        return Camera(self.at(0, 440))

    @property
    def felt(self) -> Box:
        """In the table's plane."""
        half = self.width * 0.4 + 88
        return Box(-half, -272, 2 * half, 484)

    # The seats.

    def chair(self, seat: int) -> Point:
        """About where an opponent's waist meets the rail."""
        chair = CHAIRS[self.seats][seat - 1]
        return self.at(chair * min(self.width * 0.2, self.width * 0.14 + 58), 198 + 8.2 * abs(chair) ** 2.8)

    def plate(self, seat: int) -> Box:
        taller = round(32 * (self.text_zoom - 1))
        if seat == YOU:
            return Box(*self.at(108, 550 - taller / 2), 214, 52 + taller)
        x, y = self.chair(seat)
        return Box.around((x, y + 51 - taller / 4), min(184, self.width * 0.2 - 10), 48 + taller)

    def _front(self, seat: int) -> Point:
        """The middle of the felt that is an opponent's own."""
        plate = self.plate(seat)
        return plate.cx - (plate.cx - self.stage.cx) * 0.03, plate.bottom + 39

    def hole(self, seat: int, order: int, *, face_up: bool) -> Lie:
        side = 2 * order - 1
        if seat == YOU:
            return Lie(self.at(47 * side, 570), OWN_CARD, -2 * side)
        x, y = self._front(seat)
        if face_up:
            return Lie((x - 34 + 27.5 * side, y), SHOWN_CARD)
        return Lie((x - 34 + 11 * side, y - 4), HIDDEN_CARD, -8 * side, turn=0)

    def bet(self, seat: int) -> Point:
        if seat == YOU:
            return self.at(-138, 548)
        x, y = self._front(seat)
        return x + 56, y

    def chance(self, seat: int) -> Box:
        x, y = self.bet(seat)
        crowded = seat != YOU and self.width < 1000  # it must touch only its own cards
        return Box(x - 36, y - 21, 54, 42) if crowded else Box.around((x + 2, y), 66, 42)

    def tag(self, seat: int) -> Point:
        """Where a seat's latest action is named."""
        plate = self.plate(seat)
        return plate.cx, plate.y - 7

    def button(self, seat: int) -> Point:
        plate = self.plate(seat)
        return self.at(-122, 614) if seat == YOU else (plate.x + 12, plate.y - 14)

    # The middle.

    def board(self, order: int) -> Lie:
        return Lie(self.at((order - 2) * (BOARD_CARD + 7), 409), BOARD_CARD)

    @property
    def deck(self) -> Lie:
        return Lie(self.at(240, 418), HIDDEN_CARD + 4, -10, turn=0)

    def pot(self, number: int, pots: int) -> Box:
        """Its chips are at the left of the box, and its name and sum at the right."""
        w = 150 if pots < 3 else 122
        left = max(-w * pots / 2, -168)
        return Box(*self.at(left + number * w, 458), w, 44)

    # Around the player.

    @property
    def whole_row(self) -> Box:
        return Box.around(self.at(0, 670), min(self.stage.w - 20, 1080), 44)

    @property
    def row(self) -> Row:
        return Row(*self.whole_row.columns(Fixed(98), 1, 1.1, 1.72, 2.1, 2.9, gap=7))

    @property
    def presets(self) -> Box:
        return self.row.sizes._replace(y=self.stage.y + 608, h=33)

    @property
    def moves(self) -> Box:
        """All the moves' places together."""
        row = self.row
        return row.advice._replace(w=row.raise_.right - row.advice.x)

    @property
    def prompt(self) -> Box:
        left = self.stage.cx + 100
        return Box(left, self.stage.y + 504, self.whole_row.right - left, 38)

    @property
    def coach(self) -> Box:
        right = self.stage.cx - 176
        left = max(self.stage.x + 8, right - 364)
        return Box(left, self.stage.y + 458, right - left, 182)

    def corner(self, side: int) -> Box:
        """For a small button, high on the left or the right."""
        return Box.around(self.at(side * (self.stage.w / 2 - 62), 68), 108, 32)
