"""A scene of this casino: its controls drawn in the house's style, a message, hints and help."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence

from game.core.contract.game import AnyGame
from game.core.values.errors import Refusal
from game.ui.engine.actions import DIGITS
from game.ui.engine.controls import Control
from game.ui.engine.drawing import Layer
from game.ui.engine.geometry import Box
from game.ui.engine.scene import Scene
from game.ui.kit.canvas import Canvas
from game.ui.kit.house_app import HouseApp
from game.ui.kit.widgets import Hint, Message, draw_control, draw_key_bar

_OR_THE_MOUSE = re.compile(r"^or [^:]*: ")


class Screen(Scene):
    title = ""
    telling = False
    """Whether the words that are now appearing only repeat what it has told the narrator."""

    def __init__(self, app: HouseApp) -> None:
        super().__init__(app)
        self.app = app
        self.casino = app.casino
        self.settings = app.settings
        self.message: Message | None = None
        self._refused: tuple[Message, str] | None = None

    # What a screen supplies.

    def help(self) -> Sequence[str]:
        """Paragraphs for F1. With none, F1 does nothing."""
        return ()

    @property
    def subject(self) -> AnyGame | None:
        """The game whose picture heads the help."""
        return None

    def hints(self) -> Sequence[Hint]:
        """Keys that work now. Those that a button prints, and Enter, are seen to here."""
        return ()

    def actions_here(self) -> Collection[str] | None:
        """Which of its place's keys the help lists; None for all."""
        return None

    def meanings(self) -> Mapping[str, str]:
        """What some of those do here, in place of all that they can mean."""
        return {}

    def draw(self, canvas: Canvas) -> None:
        """All that changes only when `changed` is called, as it is after any input."""

    def draw_motion(self, canvas: Canvas) -> None:
        """What moves. It is drawn on every frame while `in_motion`, and otherwise at `idle_rate`."""

    def draw_frame(self, canvas: Canvas) -> None:
        """What lies over the scene with the controls, such as a bar."""

    def introduction(self, written: Sequence[str]) -> Sequence[str]:
        """What is said on coming here, given the words that are drawn outside its controls."""
        return [self.title, *(text for text in written if text != self.title)]

    def in_words(self) -> Sequence[str]:
        """What it shows as a picture, or on its bar. Each line is said when it is new."""
        return ()

    def standing(self) -> Sequence[str]:
        """The same, for what is said only when the whole screen is read."""
        return ()

    def choices(self) -> Sequence[Control]:
        """The controls whose keys are said unasked."""
        return self.controls

    # What it gets.

    @property
    def stage(self) -> Box:
        return self.app.canvas.stage

    def shortcuts(self) -> Mapping[str, Callable[[], object]]:
        return {**super().shortcuts(), "help": self.open_help, "read": self.app.narrator.read_all}

    def open_help(self) -> None:
        if self.help():
            self.app.push(self.app.ways.help(self.app))

    def attempt(self, action: Callable[[], object]) -> None:
        """A refusal becomes the scene's message."""
        try:
            super().attempt(action)
        except Refusal as refusal:
            self.refuse(refusal)

    def refuse(self, refusal: Refusal) -> None:
        if self.message is None or self.message.text != str(refusal):
            self.message = Message(str(refusal), "refusal")
        self.app.audio.play("refuse")
        self.app.narrator.tell(str(refusal))

    def activate(self, control: Control) -> None:
        self.message = None
        self.app.narrator.touched(control, self.app.canvas.ink, self.key_on(control))
        try:
            super().activate(control)
        except Refusal as refusal:
            self.message = Message(str(refusal), "refusal")
            self._refused = self.message, control.id
            raise
        if control.look in ("button", "primary") and not control.own_look:
            self.app.audio.play("press")

    def take_back(self, control: Control) -> None:
        self.message = None
        super().take_back(control)

    def hover_changed(self, control: Control | None) -> None:
        if control and control.look != "bare" and control.why_not is None:
            self.app.audio.play("hover")

    def record_still(self) -> None:
        canvas, focused, active = self.app.canvas, self.focused, self.app.scene is self
        self.draw(canvas)
        refused = self._refused[1] if self._refused and self._refused[0] is self.message else None
        with canvas.layer(Layer.CONTROLS):
            self.draw_frame(canvas)
            for control in self.controls:
                under = active and control.id == self.hover
                draw_control(
                    canvas, control, self.key_on(control), hover=under, pressed=under and control.id == self.pressed,
                    focused=active and control is focused, refused=control.id == refused,
                )  # fmt: skip
            if active:
                draw_key_bar(canvas, list(self.hint_lines()))

    def record_motion(self) -> None:
        self.draw_motion(self.app.canvas)

    def key_on(self, control: Control) -> str:
        if control.look == "primary" and control is self.focused:
            return self.app.keymap.label("press")
        return self.label_of(control.action) if control.action else ""

    def label_of(self, action: str) -> str:
        """Its key or its button; nothing if it has none, or if that button now does something else."""
        keymap = self.app.keymap
        button = keymap.button_for(action) if keymap.pad_labels else None
        return "" if button and action not in self.button_actions(button) else keymap.label(action)

    def on_button(self, button: str) -> None:
        if "type-number" not in self.app.keymap.buttons[button]:
            super().on_button(button)
        elif any(actions[0] in DIGITS for actions, _ in self.hints()):
            self.app.push(self.app.ways.number_pad(self.app))

    @property
    def attended(self) -> Control | None:
        return self.control(self.hover) or self.focused

    def hint_lines(self) -> Iterator[tuple[str, str]]:
        """A key is printed once: on its button if it has one, and otherwise here."""
        keymap, focused = self.app.keymap, self.focused
        if focused and focused.look != "primary" and focused.why_not is None:
            words = focused.label[:1].lower() + focused.label[1:] if focused.label[1:] else focused.label
            yield keymap.label("press"), words or "choose"
        printed = {self.key_on(control) for control in self.controls if control.look in ("button", "primary")}
        for actions, meaning in self.hints():
            names = actions.split()
            if keymap.pad_labels:
                names = ["type-number"] if actions[0] == "0" else sorted(names, key=keymap.label)
                keys = " ".join(filter(None, map(self.label_of, names)))
                meaning = _OR_THE_MOUSE.sub("", meaning)
            else:
                keys = " ".join(name if name[0] in DIGITS else keymap.label(name) for name in names)
            if keys and keys not in printed:
                yield keys, meaning
