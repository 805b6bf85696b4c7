"""The fixed-timestep loop and the scene stack."""

import math
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from weakref import WeakSet

import pygame

from game.ui.engine import showpiece
from game.ui.engine.actions import Keymap
from game.ui.engine.audio import Audio
from game.ui.engine.compositor import Compositor
from game.ui.engine.drawing import Drawing
from game.ui.engine.geometry import Point
from game.ui.engine.input import Keyboard, Mouse
from game.ui.engine.keys import prints
from game.ui.engine.pad import PAD_GONE, PAD_PRESS, Pads
from game.ui.engine.scene import Scene
from game.ui.engine.stagehand import Display, Stagehand

TICK = 1 / 60
MOST_CATCH_UP = 0.25
DOZES_AFTER = 1.0
RESIZE_SETTLES = 0.15
"""Seconds that a new size must last before the art is painted again for it."""
NUDGE = 3
"""Points that the mouse may move at once, as when the sofa is jogged, and not take over from a pad."""


class App(ABC):
    def __init__(self, display: Display, keymap: Keymap, audio: Audio, seam: Callable[[int], pygame.Surface]) -> None:
        self.display, self.keymap, self.audio = display, keymap, audio
        self.stagehand = Stagehand(display, self.new_drawing(display.surface().get_size(), None), seam)
        self._dressing: str | None = None
        self.running = True
        self.has_focus = True
        self.stack: list[Scene] = []
        self._next_stack: list[Scene] = []
        self._prepared: WeakSet[Scene] = WeakSet()
        self._entered: Scene | None = None
        self._events: deque[tuple[pygame.event.Event, float]] = deque()
        """Each with the time at which it came, so that a double click is still one after waiting."""
        self._keyboard, self._mouse = Keyboard(), Mouse()
        self.pads = Pads()
        self.looks_for_pads = False
        self._now = self._leftover = self._stirred_at = self._resized_at = 0.0
        self._seen_size = display.surface().get_size()
        self._idle_frame = 0
        self._frame_wanted = True
        self._minimised = self._redraw_is_slow = False

    # What a program supplies.

    @abstractmethod
    def new_drawing(self, size: tuple[int, int], dressing: str | None) -> Drawing: ...

    @abstractmethod
    def toggle_fullscreen(self) -> None: ...

    @abstractmethod
    def recover(self, fault: Exception) -> bool:
        """Deal with what a scene's code raised. Returns False if it must end the program."""

    @abstractmethod
    def pad_labels(self) -> Mapping[str, str]:
        """What is written on the buttons of the pad in use."""

    @abstractmethod
    def cued(self, sound: str) -> None:
        """An animation has come to a sound, whether or not it is heard."""

    @property
    @abstractmethod
    def pace(self) -> float:
        """How fast animations run; infinite if they are not to be shown."""

    @property
    @abstractmethod
    def reduced_motion(self) -> bool: ...

    @abstractmethod
    def pressed(self) -> None:
        """A key or a button has gone down, and is about to be answered."""

    # The stack. Changes to it take effect between events.

    @property
    def scene(self) -> Scene:
        return self.stack[-1]

    def push(self, scene: Scene) -> None:
        self._next_stack.append(scene)

    def pop(self) -> Scene:
        """Returns the scene that will then be on top."""
        self._next_stack.pop()
        return self._next_stack[-1]

    def is_staying(self, scene: Scene) -> bool:
        """Whether it will still be on top once this event has been dealt with."""
        return self._next_stack[-1] is scene

    def replace_all(self, scenes: Sequence[Scene]) -> None:
        self._next_stack = list(scenes)

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Run a scene's code, recover from any fault in it, then apply any change to the stack."""
        try:
            yield
        except Exception as fault:
            self._next_stack = [scene for scene in self._next_stack if scene in self._prepared]
            if not self.recover(fault):
                raise
        if self._next_stack != self.stack:
            self._change_scene()
        elif self._redraw_is_slow and not self.stagehand.busy:
            self._redraw_is_slow = False
            self.stagehand.set_up(self.redraw, self.stack)
        elif not self.stagehand.busy and self._entered is not self.scene:
            self._entered = self.scene
            with self.turn():
                self.scene.attempt(self.scene.entered)

    def _change_scene(self) -> None:
        left, self.stack = _room_of(self.stack), list(self._next_stack)
        for scene in self.stack:
            scene.hover = scene.pressed = None
        self.display.take_text(self.scene.takes_text)
        self.audio.roll(0)
        room = _room_of(self.stack)
        same_scenery = left and room and room.scenery is not None and room.scenery == left.scenery
        if moved := left not in (None, room) and not same_scenery:
            self.stagehand.compositor.forget()
            self.audio.hush()
            self.audio.play("door")
        dressing = room.dressing if room else None
        if redressed := dressing != self._dressing:
            self._dressing = dressing
            self._draw_anew(self.stagehand.compositor.drawing.size)
        with self.turn():
            prepare = partial(self._prepare, redressed)
            self.stagehand.set_up(prepare, self.stack, moved=moved, shuttered=moved and not self.reduced_motion)

    def _draw_anew(self, size: tuple[int, int]) -> None:
        self.stagehand.compositor = Compositor(self.new_drawing(size, self._dressing))

    def _prepare(self, redressed: bool) -> None:
        if not any(scene.keeps_showpiece for scene in self.stack):
            showpiece.forget()
        for scene in self.stack:
            if scene not in self._prepared:
                scene.prepare()
                self._prepared.add(scene)
            elif redressed:
                scene.resized()
        self.scene.changed()

    # Time and input.

    @property
    def dozing(self) -> bool:
        """Whether nothing has happened for a while, so that the loop can look for input less often."""
        return self._now - self._stirred_at > DOZES_AFTER

    def ahead_of(self, scene: Scene) -> float:
        """Seconds that have passed for a scene and are not yet a whole tick."""
        return min(self._leftover, TICK) if scene is self.scene else 0.0

    def frame(self, elapsed: float, events: Iterable[pygame.event.Event] = ()) -> None:
        self.advance(elapsed, events)
        if not self._minimised:
            with self.turn():
                self._draw(elapsed)
        self.stagehand.start_errands()
        # Setting up can stall, so it waits until the first room is there to be looked at.
        if self.looks_for_pads and not self.pads.started and self._entered and not self.stagehand.shutters.showing:
            self.pads.start()

    def advance(self, elapsed: float, events: Iterable[pygame.event.Event] = ()) -> None:
        """Time first: input is answered by the scene as it stands now. Input that comes while one is painted waits."""
        self._now += elapsed
        self._events.extend((event, self._now) for event in self.pads.read(events, self._now))
        if not self._events:
            self._events.extend((event, self._now) for event in self.pads.repeat(self._now))
        if self.stagehand.busy:
            with self.turn():
                self.stagehand.collect()
        else:
            self._leftover += min(elapsed, MOST_CATCH_UP)
        while self._leftover >= TICK and not self.stagehand.busy:
            self._leftover -= TICK
            with self.turn():
                self.scene.update(TICK)
        while self._events and self.running and not self.stagehand.busy:
            self._stirred_at = self._now
            with self.turn():
                self._handle(*self._events.popleft())
        if not self.stagehand.busy:
            self._follow_size()
        self._keep_up_sound(elapsed)

    def _keep_up_sound(self, elapsed: float) -> None:
        room = _room_of(self.stack) if self.has_focus and not self._minimised else None
        self.audio.set_music(room.music if room else None)
        self.audio.set_ambience(room.ambience if room else None)
        if self._entered:  # at launch, loading the sounds would hold up the first room
            self.audio.update(elapsed)

    def _handle(self, event: pygame.event.Event, came: float) -> None:
        if event.type == PAD_PRESS:
            self._handle_pad(event.button, event.fresh, came)
            return
        if _ends_pad(event):
            self._show_labels(None)
        scene, fresh, key = self.scene, self._keyboard.is_fresh(event), self._keyboard.read(event)
        if fresh:
            self.pressed()
        if key and scene.takes_text and prints(key):
            return
        action = key and self.keymap.action_for(key, scene.place)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE) or action == "quit":
            self.running = False
        elif fresh and scene.interrupt():
            scene.changed()
        elif event.type == pygame.TEXTINPUT and scene.takes_text:
            scene.attempt(partial(scene.type_text, event.text))
        elif action == "fullscreen" and not scene.takes_any_key:
            scene.attempt(self.toggle_fullscreen)
        elif action == "mute" and not scene.takes_any_key:
            scene.attempt(self.audio.toggle_mute)
        elif key:
            if not self._keyboard.falls_through(scene, action, came):
                scene.attempt(partial(scene.on_key, key))
        elif event.type == pygame.MOUSEMOTION:
            scene.point_at(self._point(event))
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._mouse.press(scene, self._point(event), event.button, came)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._mouse.release(scene, self._point(event), event.button)
        elif event.type == pygame.MOUSEWHEEL and event.y:
            scene.attempt(partial(scene.scroll, event.y))
        else:
            self._handle_window(event.type)

    def _handle_pad(self, button: str, fresh: bool, came: float) -> None:
        if not self.has_focus:  # unlike a key, a button is heard by every program
            return
        scene = self.scene
        self._show_labels(self.pad_labels())
        self.pressed()
        if fresh and scene.interrupt():
            scene.changed()
        elif not self._keyboard.falls_through(scene, self.keymap.buttons[button][0], came):
            scene.attempt(partial(scene.on_button, button))

    def _show_labels(self, pad_labels: Mapping[str, str] | None) -> None:
        if pad_labels is not self.keymap.pad_labels:
            self.keymap.pad_labels = pad_labels
            for scene in self.stack:
                scene.hover = None
                scene.labels_changed()

    def _handle_window(self, kind: int) -> None:
        if kind == pygame.WINDOWLEAVE:
            self.scene.point_at((-1, -1))
        elif kind in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
            self.has_focus = kind == pygame.WINDOWFOCUSGAINED
        elif kind in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            self._minimised = True
        elif kind in (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN):
            self._minimised = False
            self.repaint_all()
        elif kind in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self.repaint_all()

    def _point(self, event: pygame.event.Event) -> Point:
        return self.stagehand.compositor.to_units(self.display.surface(), self.display.to_pixels(event.pos))

    # Drawing.

    def redraw(self) -> None:
        self.stagehand.compositor.stale = True

    def redraw_slowly(self) -> None:
        """For a change with much that is new to paint: it is drawn on the painter's thread, and input waits for it."""
        self._redraw_is_slow = True

    def repaint_all(self) -> None:
        self.stagehand.shutters.draw_whole()
        self.stagehand.compositor.damage()
        self.redraw()

    def _follow_size(self) -> None:
        size = self.display.surface().get_size()
        if size != self._seen_size:
            self._seen_size, self._resized_at, self._frame_wanted = size, self._now, True
        elif size != self.stagehand.compositor.drawing.size and self._now - self._resized_at > RESIZE_SETTLES:
            self.lay_out_anew(size)

    def lay_out_anew(self, size: tuple[int, int]) -> None:
        self._draw_anew(size)
        with self.turn():
            self.stagehand.set_up(self._lay_out_again, self.stack)

    def _lay_out_again(self) -> None:
        for scene in self.stack:
            scene.resized()

    def _draw(self, elapsed: float) -> None:
        stagehand = self.stagehand
        moving = stagehand.busy or stagehand.shutters.showing or self.scene.in_motion
        stirs = self.has_focus and not self.reduced_motion
        idle_frame = int(self.scene.clock * self.scene.idle_rate) if stirs else 0
        if moving or self._frame_wanted or stagehand.compositor.stale or idle_frame != self._idle_frame:
            stagehand.draw(self.stack, elapsed)
        if moving:
            self._stirred_at = self._now
        # One frame more after any animation, to show where it came to rest.
        self._frame_wanted, self._idle_frame = moving or stagehand.owes_a_frame, idle_frame


def _room_of(stack: Sequence[Scene]) -> Scene | None:
    return next((scene for scene in reversed(stack) if not scene.overlay), None)


def _ends_pad(event: pygame.event.Event) -> bool:
    if event.type == pygame.MOUSEMOTION:
        return math.hypot(*event.rel) > NUDGE
    return event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL, PAD_GONE)
