"""Signing a high score, and the board with the new line lit."""

import string
from collections.abc import Sequence

from game.modes.challenge import Score
from game.modes.challenge.scores import PLACES
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import Dialog
from game.ui.kit.house_app import HouseApp
from game.ui.rooms.challenge.keypad import Keypad
from game.ui.rooms.challenge.scoreboard import draw_scores


class Initials(Keypad):
    title, verb = "Sign the high scores", "Sign"
    about = "Give up to three letters or digits."
    keys, longest = string.ascii_uppercase + string.digits, 3


class SignedBoard(Dialog):
    size = (560.0, 560.0)

    def __init__(self, app: HouseApp, scores: Sequence[Score], place: int | None) -> None:
        super().__init__(app)
        self._scores, self._place = scores, place
        self.title = f"You are number {place}"

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_scores(canvas, self.body.inset(theme.MARGIN, 0), self._scores, PLACES, whole=True, lit=self._place)
