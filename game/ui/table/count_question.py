"""The coach asks for the count, and then shows how it comes about."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.core.contract.drills import number_text
from game.core.contract.teaching import CountCheck
from game.core.house.count_checks import CountChecks
from game.core.values.errors import Refusal
from game.ui.engine.controls import Control
from game.ui.engine.geometry import Box, Fixed
from game.ui.kit import plates, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.cards import lay_card
from game.ui.kit.dialog import Dialog
from game.ui.kit.house_app import HouseApp
from game.ui.kit.lettering import with_minus

FURTHEST = 99
_CARD = 66
_FELT = plates.Finish(theme.EMERALD, theme.darker(theme.EMERALD, 0.4), theme.BRASS, inlay=True)
_HOW = "Type it, with a minus if it is below zero, or step it with the buttons."


class CountQuestion(Dialog):
    """It covers the middle of the table, where the next round's cards may already lie."""

    title = "Count check"

    def __init__(self, app: HouseApp, checks: CountChecks, check: CountCheck) -> None:
        super().__init__(app)
        self._checks, self._check = checks, check
        self._felt_height = 140 if check.cards else 0
        self.size = 720, 416 + self._felt_height
        self._sign, self._digits, self._verdict = "", "", ""

    @property
    def _value(self) -> int:
        return int(self._sign + (self._digits or "0"))

    def _bands(self) -> list[Box]:
        """The question, the dial, the cards and the words."""
        return self.body.rows(Fixed(36), Fixed(84), Fixed(self._felt_height), 1, gap=theme.MARGIN)

    def _dial(self) -> list[Box]:
        return self._bands()[1].anchored("centre", 340).columns(Fixed(64), 1, Fixed(64), gap=theme.MARGIN)

    def list_controls(self) -> list[Control]:
        if self._verdict:
            return [Control("close", self.footer.anchored("centre", 200), self.back, "Play on", "back", "primary")]
        less, _, more = (box.anchored("centre", h=56) for box in self._dial())
        skip, answer = self.footer.anchored("centre", 400).columns(1, 1, gap=theme.MARGIN)
        return [
            Control("answer", answer, self._answer, "Answer", look="primary"),
            Control("close", skip, self.back, "Skip", "back"),
            Control("less", less, partial(self._step, -1), "−", repeatable=True),
            Control("more", more, partial(self._step, 1), "+", repeatable=True),
        ]

    def shortcuts(self) -> Mapping[str, Callable[[], object]]:
        return {**super().shortcuts(), "up": partial(self._step, 1), "down": partial(self._step, -1)}

    def _step(self, change: int) -> None:
        if not self._verdict:
            value = max(-FURTHEST, min(FURTHEST, self._value + change))
            self._sign, self._digits, self.message = "-" if value < 0 else "", str(abs(value)), None

    def other_key(self, key: str) -> None:
        if self._verdict:
            return
        self.message = self.focus = None
        if key == "backspace":
            self._sign, self._digits = self._sign if self._digits else "", self._digits[:-1]
        elif key in ("+", "-"):
            self._sign, self._digits = key, ""
        elif len(key) == 1 and key in "0123456789":
            self._digits = key if len(self._digits) == len(str(FURTHEST)) else self._digits.lstrip("0") + key
        elif len(key) == 1:
            raise Refusal("The count is a whole number, such as 3 or -2.")

    def _answer(self) -> None:
        """A press meant for the table must not count as an answer."""
        if not self._digits:
            raise Refusal("Give the count first, or skip the question.")
        self._verdict, self.focus = self._checks.mark(self._check, self._value), None
        self.app.audio.play("win-1" if self._value == self._check.answer else "refuse")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        question, dial, felt, words = self._bands()
        canvas.label(self._check.question, question, theme.PROMPT)
        if self._check.cards:
            _draw_cards(canvas, felt, self._check.cards if self._verdict else None)
        if not self._verdict:
            figure = number_text(self._value) if self._digits else f"{self._sign}?"
            _draw_figure(canvas, self._dial()[1], figure, theme.GOLD)
            text, colour = (self.message.text, theme.ROSE) if self.message else (_HOW, theme.MIST)
            canvas.paragraph(text, words, theme.BODY, colour)
            return
        _, given, true, _ = dial.columns(1, Fixed(170), Fixed(170), 1, gap=theme.MARGIN)
        right = self._value == self._check.answer
        _draw_figure(canvas, given, number_text(self._value), theme.MINT if right else theme.ROSE, "You said")
        _draw_figure(canvas, true, number_text(self._check.answer), theme.MINT if right else theme.GOLD, "It is")
        canvas.paragraph(with_minus(self._verdict), words)


def _draw_figure(canvas: Canvas, well: Box, figure: str, colour: theme.Colour, whose: str = "") -> None:
    canvas.plate(well, plates.WELL)
    if whose:
        canvas.label(whose, well.band(6, 20), theme.SMALL, theme.MIST)
        well = well.anchored("bottom", h=well.h - 22)
    canvas.label(with_minus(figure), well, theme.TITLE if whose else theme.DISPLAY, colour)


def _draw_cards(canvas: Canvas, felt: Box, counted: Sequence[tuple[str, int]] | None) -> None:
    """Until the answer is given they lie face down, and do not tell how many they are."""
    canvas.plate(felt, _FELT)
    if counted is None:
        for place in range(-2, 3):
            lay_card(canvas, None, (felt.cx + 40 * place, felt.cy - 4 + 2 * place**2), _CARD, angle=-7 * place)
        return
    pitch = min(_CARD + theme.GAP, (felt.w - _CARD - theme.WIDE) / len(counted))
    for place, (card, tag) in enumerate(counted):
        x = felt.cx + pitch * (place - (len(counted) - 1) / 2)
        lay_card(canvas, card, (x, felt.y + 56), _CARD)
        under = x - max(0, _CARD - pitch) / 2, felt.bottom - 22
        canvas.text(with_minus(number_text(tag)), under, theme.HEADING, theme.money_colour(tag), width=pitch - 2)
