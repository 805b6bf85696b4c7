"""Answering with a number: a row of buttons for the mouse and the arrows, or typing and Enter."""

from collections.abc import Callable
from functools import partial

from game.core.contract.drills import Question
from game.modes.school.marking import number_label
from game.ui.engine.controls import Control
from game.ui.engine.geometry import Box
from game.ui.kit.lettering import with_minus

_LONGEST, _WIDEST_BUTTON = 5, 76


class NumberLine:
    def __init__(self, answer: Callable[[str], None]) -> None:
        self._answer = answer
        self.typed = ""

    def type(self, key: str) -> bool:
        """Returns whether the key was part of a number."""
        if key == "backspace":
            self.typed = self.typed[:-1]
        elif key in ("+", "-", "−"):  # a sign starts afresh
            self.typed = key
        elif len(key) == 1 and key in "0123456789.,":
            self.typed = (self.typed + key)[:_LONGEST]
        else:
            return False
        return True

    def _enter(self) -> None:
        typed, self.typed = self.typed, ""
        self._answer(typed)

    def controls(self, question: Question, row: Box, prompt: Box) -> list[Control]:
        """The middle one is listed first, so that the arrows start there."""
        count = len(question.numbers)
        boxes = row.anchored("centre", min(row.w, _WIDEST_BUTTON * count)).grid(count, 1, 3)
        labels = (number_label(question, number) for number in question.numbers)
        controls = [
            Control(f"number{label}", box, partial(self._answer, label), with_minus(label), group="numbers")
            for label, box in zip(labels, boxes, strict=True)
        ]
        controls.insert(0, controls.pop(count // 2))
        if self.typed:
            label = f"Answer {with_minus(self.typed)}"
            controls.append(Control("enter", prompt.anchored("centre", 240), self._enter, label, look="primary"))
        return controls
