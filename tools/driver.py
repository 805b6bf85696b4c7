"""Playing the real scenes without a window, through the events that a window would send."""

import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import pygame

from game.core.house.casino import Casino
from game.core.house.flow import Phase
from game.core.house.launch import Launch
from game.core.house.reception import Reception
from game.core.house.settings_file import SettingsFile
from game.core.save.ledger import Ledger
from game.installed import installed_catalog
from game.ui.engine.app import TICK
from game.ui.engine.geometry import Point
from game.ui.engine.input import DOUBLE_CLICK_SECONDS
from game.ui.engine.pad import PAD_PRESS
from game.ui.kit.house_app import HouseApp
from game.ui.rooms.entrance import WAYS, walk_in
from game.ui.table.screen import TableScreen

KEY_CODES = {
    "enter": pygame.K_RETURN, "space": pygame.K_SPACE, "esc": pygame.K_ESCAPE, "tab": pygame.K_TAB,
    "backspace": pygame.K_BACKSPACE, "left": pygame.K_LEFT, "right": pygame.K_RIGHT, "up": pygame.K_UP,
    "down": pygame.K_DOWN, "pageup": pygame.K_PAGEUP, "pagedown": pygame.K_PAGEDOWN, "home": pygame.K_HOME,
    "end": pygame.K_END, **{f"f{number}": getattr(pygame, f"K_F{number}") for number in range(1, 13)},
}  # fmt: skip


class Offscreen:
    """A display that is only a surface. `density` is pixels to a point, as on a HiDPI screen."""

    def __init__(self, size: tuple[int, int], density: float = 1) -> None:
        self.density = density
        self.presented = 0
        self.taking_text = False
        self.clipboard = ""
        self._windowed = size
        self.resize(size)

    def resize(self, size: tuple[int, int]) -> None:
        self._surface = pygame.Surface(size, 0, 32)

    def surface(self) -> pygame.Surface:
        return self._surface

    def to_pixels(self, position: Point) -> Point:
        return position[0] * self.density, position[1] * self.density

    def present(self) -> None:
        self.presented += 1

    def take_text(self, on: bool) -> None:
        self.taking_text = on

    def copy_text(self, text: str) -> None:
        self.clipboard = text

    def set_fullscreen(self, on: bool) -> None:
        self.resize((1366, 768) if on else self._windowed)


def key_events(name: str, *, typing: bool = False) -> list[pygame.event.Event]:
    """A window that is `typing` is sent the key's text as well."""
    code, text = (KEY_CODES[name], "") if name in KEY_CODES else (ord(name), name)
    down, up = (
        pygame.event.Event(kind, key=code, mod=0, scancode=0, unicode=text) for kind in (pygame.KEYDOWN, pygame.KEYUP)
    )
    return [down, *([pygame.event.Event(pygame.TEXTINPUT, text=text)] if typing and text else []), up]


def click_events(position: Point, button: int = pygame.BUTTON_LEFT) -> list[pygame.event.Event]:
    presses = [
        pygame.event.Event(kind, pos=position, button=button) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    ]
    return [pygame.event.Event(pygame.MOUSEMOTION, pos=position, rel=(0, 0)), *presses]


class Driver:
    """Time passes only when asked to, and nothing is drawn until `draw`."""

    def __init__(
        self,
        size: tuple[int, int] = (1280, 720),
        *,
        game: str | None = None,
        variant: str | None = None,
        seed: int | None = 1,
        save: Path | None = None,
        casino: Casino | None = None,
        density: float = 1,
        preferences: SettingsFile | None = None,
        reception: Reception | None = None,
        **settings: Any,
    ) -> None:
        pygame.font.init()
        if reception:
            casino, preferences = reception.casino, reception.settings
        self.casino = casino or Casino(Ledger(save), installed_catalog(), seed)
        preferences = preferences or SettingsFile()
        for name, value in settings.items():
            setattr(preferences.values, name, value)
        self.display = Offscreen(size, density)
        standalone = self.casino.catalog.find(game) if game else None
        launch = Launch(self.casino, preferences, standalone, variant, reception=reception)
        self.app = walk_in(HouseApp(launch, self.display, WAYS))

    @property
    def scene(self) -> Any:
        return self.app.scene

    @property
    def table(self) -> Any:
        return self.scene.table

    @property
    def phase(self) -> Phase:
        phase: Phase = self.scene.state.phase
        return phase

    def send(self, events: Iterable[pygame.event.Event]) -> None:
        self.app.advance(0, events)
        scene = self.scene
        if isinstance(scene, TableScreen) and scene.state.thinking:
            scene.attempt(scene.state.end_thinking)
        if isinstance(scene, TableScreen) and scene.casino.open_step:  # one step passes however quick the coach was
            while scene.state.advice.thinking:
                time.sleep(0.001)
            self.app.advance(TICK)

    def press(self, *keys: str) -> None:
        for key in keys:
            self.send(key_events(key, typing=self.display.taking_text))

    def pad(self, *buttons: str) -> None:
        """Presses as they come from a gamepad. `tools.virtual_pad` has the whole road."""
        for button in buttons:
            self.send([pygame.event.Event(PAD_PRESS, button=button, fresh=True)])

    def position(self, target: str | Point) -> Point:
        """Where the mouse must be to point at a control, or at a place in layout units."""
        x, y = self.scene.control(target).box.centre if isinstance(target, str) else target
        scale = self.app.canvas.scale / self.display.density
        return int(x * scale), int(y * scale)

    def click(self, *targets: str | Point, button: int = pygame.BUTTON_LEFT) -> None:
        """Single clicks, far enough apart not to be double ones."""
        for target in targets:
            self.wait(DOUBLE_CLICK_SECONDS + 0.05)
            self.send(click_events(self.position(target), button))

    def hover(self, target: str | Point) -> None:
        self.send(click_events(self.position(target))[:1])

    def wait(self, seconds: float) -> None:
        while seconds > 0:
            self.app.advance(min(seconds, 0.1))
            seconds -= 0.1

    def draw(self) -> pygame.Surface:
        """The screen as it is now, repainted whole."""
        self.app.repaint_all()
        self.app.frame(0)
        return self.display.surface()

    def texts(self) -> list[str]:
        self.draw()
        return [ink.text for ink in self.app.canvas.ink]

    def shows(self, words: str) -> bool:
        return words in " ".join(self.texts())
