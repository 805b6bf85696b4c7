"""A screen: its controls, its focus and its animations. Input and `update` change it; drawing only reads it."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Protocol

from game.core.values.errors import Refusal
from game.ui.engine.actions import DIRECTIONS, EVERYWHERE, Keymap
from game.ui.engine.audio import Audio
from game.ui.engine.controls import Control, control_at, neighbour, next_stop
from game.ui.engine.geometry import Point
from game.ui.engine.timeline import Playback, Timeline


class Host(Protocol):
    """What a scene needs of the app."""

    keymap: Keymap

    @property
    def audio(self) -> Audio: ...

    @property
    def pace(self) -> float: ...

    def ahead_of(self, scene: "Scene") -> float: ...

    def redraw(self) -> None: ...

    def cued(self, sound: str) -> None: ...

    def pop(self) -> "Scene": ...


class Scene:
    overlay = False
    """An overlay is drawn over the scene below, which stands still meanwhile."""
    place = EVERYWHERE
    """Whose keys apply."""
    takes_text = False
    """If so, a key that prints is no action, whatever it is bound to."""
    takes_any_key = False
    """If so, even the keys for mute and fullscreen come to `on_key`."""
    press_is_costly = False
    """If so, the second half of a double tap that led here is dropped."""
    dressing: str | None = None
    """The name of a kind of drawing other than the usual, for the app to make. An overlay has that of its room."""
    scenery: str | None = None
    """Scenes that have the same follow one another without the doors closing."""
    keeps_showpiece = False
    """The showpiece is let go when no scene on the stack says so."""
    music: str | None = None
    ambience: str | None = None
    idle_rate = 0
    """How often a second the moving part is drawn when nothing is `in_motion`, for things that only stir."""

    def __init__(self, app: Host) -> None:
        self._host = app
        self.clock = 0.0
        self.focus: str | None = None
        self.hover: str | None = None
        self.pressed: str | None = None
        self._playing: list[Playback] = []

    # What a screen supplies.

    def prepare(self) -> None:
        """Slow setting up, such as imports. It runs once, before all else, on the thread that paints."""

    def entered(self) -> None:
        """It has come to the top, for the first time or again."""

    def resized(self) -> None:
        self.changed()

    def labels_changed(self) -> None:
        """Keys are now printed in place of a pad's buttons, or the other way about."""
        self.changed()

    def list_controls(self) -> list[Control]:
        return []

    def shortcuts(self) -> Mapping[str, Callable[[], object]]:
        """Actions that work without a control."""
        return {"back": self.back}

    def record_still(self) -> None:
        """Draw what changes only when `changed` is called."""

    def record_motion(self) -> None:
        """Draw the rest."""

    @property
    def in_motion(self) -> bool:
        """Whether the moving part needs drawing on every frame."""
        return not all(playback.held for playback in self._playing)

    @property
    def default_focus(self) -> str | None:
        return next((control.id for control in self.controls if control.look == "primary"), None)

    def update(self, tick: float) -> None:
        self.clock += tick
        for playback in self._playing:
            was_held = playback.held
            self._sound(playback, tick)
            if playback.held and not was_held:
                self.changed()
        if not all(playback.moving for playback in self._playing):
            self._playing = [playback for playback in self._playing if playback.moving]
            self.changed()

    def back(self) -> None:
        self._host.pop()

    def interrupt(self) -> bool:
        """Asked at every key and click. Return True if that stopped something, and it then does nothing else."""
        return False

    def type_text(self, text: str) -> None:
        """What has been typed, with its capitals and accents, in a scene that `takes_text`."""

    def other_key(self, key: str) -> None:
        """A key whose action, if it has one, means nothing here."""

    def scroll(self, notches: int) -> None:
        """The mouse wheel; up is positive."""

    def pointer_moved(self, point: Point) -> None:
        """For a scene that follows the pointer within a control."""

    def hover_changed(self, control: Control | None) -> None:
        """The pointer has come to this control, or left the last one."""

    def click_elsewhere(self) -> None:
        """A click on no control."""

    # What it gets.

    @property
    def now(self) -> float:
        """The time to draw: the clock, and the part of a tick that has passed since."""
        return self.clock + self._host.ahead_of(self)

    @property
    def haste(self) -> float:
        """How much faster than the gambler's speed its next animation runs."""
        return 1.0

    def play(self, timeline: Timeline) -> Playback:
        """Start an animation, at the gambler's speed. The scene is in motion until it is over."""
        playback = Playback(timeline, self._host.pace * self.haste, lambda: self._host.ahead_of(self))
        self._playing.append(playback)
        self._sound(playback, 0)
        return playback

    def _sound(self, playback: Playback, tick: float) -> None:
        for cue in playback.advance(tick):
            self._host.audio.play(cue.sound, cue.loudness)
            self._host.cued(cue.sound)

    @cached_property
    def controls(self) -> Sequence[Control]:
        return self.list_controls()

    @property
    def focused(self) -> Control | None:
        return self.control(self.focus) or self.control(self.default_focus)

    def control(self, name: str | None) -> Control | None:
        return next((control for control in self.controls if control.id == name), None) if name else None

    def changed(self) -> None:
        self.__dict__.pop("controls", None)
        self._host.redraw()

    def attempt(self, action: Callable[[], object]) -> None:
        """Act on the gambler's input."""
        try:
            action()
        finally:
            self.changed()

    def activate(self, control: Control) -> None:
        if control.why_not is not None:
            raise Refusal(control.why_not)
        control.press()

    def take_back(self, control: Control) -> None:
        if control.take_back:
            control.take_back()

    def on_key(self, key: str) -> None:
        action = self._host.keymap.action_for(key, self.place)
        if action is None or not self.act(action):
            self.other_key(key)

    def button_actions(self, button: str) -> Sequence[str]:
        """What a pad's button means now: its first action with a control or a shortcut, or else any of them."""
        actions, focused = self._host.keymap.buttons[button], self.focused
        if len(actions) == 1:
            return actions
        live = {*(control.action for control in self.controls), *self.shortcuts()}
        live |= {"take-back"} if focused and focused.take_back else set()
        return [action for action in actions if action in live][:1] or actions

    def on_button(self, button: str) -> None:
        any(self.act(action) for action in self.button_actions(button))

    def act(self, action: str) -> bool:
        """Returns whether the action means anything here."""
        focused = self.focused
        if control := next((control for control in self.controls if control.action == action), None):
            self.activate(control)
        elif action == "press" and focused:
            self.activate(focused)
        elif action == "take-back" and focused and focused.take_back:
            self.take_back(focused)
        elif shortcut := self.shortcuts().get(action):
            shortcut()
        elif action in DIRECTIONS and focused:
            self.move_focus(neighbour(self.controls, focused, DIRECTIONS[action]))
        elif action in (*DIRECTIONS, "next", "previous") and self.controls:
            self.move_focus(next_stop(self.controls, focused, -1 if action == "previous" else 1))
        else:
            return False
        return True

    def move_focus(self, control: Control) -> None:
        self.focus, self.hover = control.id, None

    def point_at(self, point: Point) -> Control | None:
        control = control_at(self.controls, point)
        if (name := control.id if control else None) != self.hover:
            self.hover = name
            self.hover_changed(control)
            self._host.redraw()
        self.pointer_moved(point)
        return control
