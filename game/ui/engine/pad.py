"""Gamepads: finding them, and turning their sticks, triggers and buttons into named presses."""

import ctypes
import math
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

import pygame

from game.ui.engine.actions import DIRECTIONS

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller

PAD_PRESS, PAD_GONE = pygame.event.custom_type(), pygame.event.custom_type()
"""A press has a `button`, which is a name, and is `fresh` unless it is a repeat. Only the pad in use is missed."""

BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a", pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x", pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_BACK: "view", pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "ls", pygame.CONTROLLER_BUTTON_RIGHTSTICK: "rs",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "lb", pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up", pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left", pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}  # fmt: skip
TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "lt", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "rt"}
STICK = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
FULL_TRAVEL = 32767
PUSHED, LET_GO = 0.55, 0.35
"""Shares of the travel. The gap between them keeps a trembling finger from pressing twice."""
REPEAT_AFTER, REPEAT_EVERY = 0.35, 0.09
SETTLES = 0.3
"""Seconds after a pad is plugged in during which whatever is being held on it presses nothing."""
KEEPS_AWAKE = 300
"""Seconds for which a press holds off the screensaver, which does not count a pad as activity."""

_SONY = ("ps3", "ps4", "ps5", "dualshock", "dualsense", "playstation")
_CHATTER = frozenset(
    getattr(pygame, name) for name in dir(pygame) if name.startswith(("JOY", "CONTROLLER")) and "_" not in name
)


class _Pad:
    def __init__(self, device: "Controller | None" = None, plugged_at: float = -math.inf) -> None:
        self.device, self.plugged_at = device, plugged_at
        self.axes = dict.fromkeys(STICK, 0.0)
        self.pulled: set[str] = set()
        self.leaning: str | None = None

    def pull(self, trigger: str, travel: float) -> bool:
        """Whether that is a fresh press."""
        fresh = travel > PUSHED and trigger not in self.pulled
        if fresh:
            self.pulled.add(trigger)
        elif travel < LET_GO:
            self.pulled.discard(trigger)
        return fresh

    def lean(self) -> str | None:
        """The way that the stick points. Near a diagonal it keeps to the way it had."""
        x, y = self.axes.values()
        toward = {name: x * across + y * down for name, (across, down) in DIRECTIONS.items()}
        most = max(toward, key=toward.__getitem__)
        if self.leaning and toward[self.leaning] > max(LET_GO, toward[most] - 0.25):
            return self.leaning
        return most if toward[most] > PUSHED else None


class Pads:
    """Any number may be plugged in. The one last pressed is the one in use."""

    def __init__(self) -> None:
        self.started = False
        self._pads: dict[int, _Pad] = {}
        self._in_use: _Pad | None = None
        self._held: str | None = None
        self._repeats_at = 0.0
        self._awake_until: float | None = None

    def start(self) -> None:
        """SDL then announces each pad that is there, as it does any that comes later."""
        from pygame._sdl2 import controller

        self.started = True
        if sys.platform == "win32":
            with suppress(OSError):  # held for good: Wine's thread in it would crash when SDL unloads it, on leaving
                ctypes.WinDLL("xinput1_4")
        with suppress(pygame.error):
            controller.init()

    @property
    def is_sony(self) -> bool:
        device = self._in_use and self._in_use.device
        with suppress(pygame.error):
            return bool(device and any(word in (device.name or "").lower() for word in _SONY))
        return False

    def rumble(self, strength: float, seconds: float) -> None:
        if self._in_use and self._in_use.device:
            with suppress(pygame.error):
                self._in_use.device.rumble(strength, strength * 0.7, round(seconds * 1000))

    def read(self, events: Iterable[pygame.event.Event], now: float) -> Iterator[pygame.event.Event]:
        """The events, with the pads' own replaced by what they amount to: for a stick at rest, nothing."""
        for event in events:
            if event.type == pygame.WINDOWFOCUSLOST:
                self._held = None
            if event.type not in _CHATTER:
                yield event
            elif event.type == pygame.CONTROLLERDEVICEADDED:
                self._plug_in(event.device_index, now)
            elif event.type == pygame.CONTROLLERDEVICEREMOVED:
                yield from self._pull_out(event.instance_id)
            elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION):
                pad = self._pads.get(event.instance_id) or self._pads.setdefault(event.instance_id, _Pad())
                if (button := self._pressed(pad, event)) and now - pad.plugged_at >= SETTLES:
                    self._in_use, self._repeats_at = pad, now + REPEAT_AFTER
                    self._held = button if button in DIRECTIONS else None  # one that could bet never repeats
                    self._keep_awake(now + KEEPS_AWAKE)
                    yield pygame.event.Event(PAD_PRESS, button=button, fresh=True)
        if self._awake_until is not None and now > self._awake_until:
            self._keep_awake(None)

    def repeat(self, now: float) -> list[pygame.event.Event]:
        if self._held is None or now < self._repeats_at:
            return []
        self._repeats_at = now + REPEAT_EVERY
        return [pygame.event.Event(PAD_PRESS, button=self._held, fresh=False)]

    def _pressed(self, pad: _Pad, event: pygame.event.Event) -> str | None:
        released = pressed = None
        if event.type == pygame.CONTROLLERBUTTONDOWN:
            pressed = BUTTONS.get(event.button)
        elif event.type == pygame.CONTROLLERBUTTONUP:
            released = BUTTONS.get(event.button)
        elif event.axis in TRIGGERS:
            pressed = TRIGGERS[event.axis] if pad.pull(TRIGGERS[event.axis], event.value / FULL_TRAVEL) else None
        elif event.axis in STICK:
            pad.axes[event.axis] = event.value / FULL_TRAVEL
            if (leaning := pad.lean()) != pad.leaning:
                released, pressed, pad.leaning = pad.leaning, leaning, leaning
        if released == self._held:
            self._held = None
        return pressed

    def _plug_in(self, index: int, now: float) -> None:
        from pygame._sdl2 import controller

        with suppress(pygame.error):  # it may have been pulled out again already
            device = controller.Controller(index)
            self._pads[device.as_joystick().get_instance_id()] = _Pad(device, now)

    def _pull_out(self, instance: int) -> Iterator[pygame.event.Event]:
        pad = self._pads.pop(instance, None)
        if pad and pad.device:
            pad.device.quit()
        if pad and pad is self._in_use:
            self._in_use = self._held = None
            yield pygame.event.Event(PAD_GONE)

    def _keep_awake(self, until: float | None) -> None:
        if self.started and (until is None) != (self._awake_until is None):
            pygame.display.set_allow_screensaver(until is None)
        self._awake_until = until
