"""The desktop that the window opens on: which of SDL's drivers reaches it, and where on it the window fits."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module

import pygame

from game.core.values.errors import NoWindow

NO_DISPLAY = "There is no display to open a window on. Play in the terminal with --text."
NO_EGL = "Cannot draw on Wayland without EGL, and there is no X11. Install Mesa, or play in the terminal with --text."
HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
}
TITLE_BAR, BORDER = 40, 8
"""Points left for the frame, whose true size most systems will not tell before the window is shown."""
USUAL_HEIGHT = 720


@contextmanager
def libraries_hushed() -> Iterator[None]:
    """ALSA and Wayland write their own complaints about missing devices straight to standard error."""
    try:
        kept = os.dup(2)
    except OSError:
        yield
        return
    nowhere = os.open(os.devnull, os.O_WRONLY)
    try:
        os.dup2(nowhere, 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
        os.close(nowhere)


def _wayland_has_frames() -> bool:
    """GNOME draws no title bar for a Wayland window, and SDL draws its own only with libdecor."""
    try:
        return "GNOME" not in os.environ.get("XDG_CURRENT_DESKTOP", "") or bool(ctypes.CDLL("libdecor-0.so.0"))
    except OSError:
        return False


def _has_egl() -> bool:
    """On Wayland SDL shows a surface through OpenGL, and where there is none it crashes for being asked."""
    for profile in (pygame.GL_CONTEXT_PROFILE_ES, pygame.GL_CONTEXT_PROFILE_COMPATIBILITY):
        with suppress(pygame.error):
            pygame.display.gl_set_attribute(pygame.GL_CONTEXT_PROFILE_MASK, profile)
            pygame.Window(size=(1, 1), hidden=True, opengl=True).destroy()
            return True
    return False


def _start_driver(excuse: str) -> str:
    try:
        pygame.display.init()
    except pygame.error:
        raise NoWindow(excuse) from None
    return pygame.display.get_driver()


def connect() -> None:
    for hint, value in HINTS.items():
        os.environ.setdefault(hint, value)
    if sys.platform == "win32":  # or the task bar shows Python's icon
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("ErnestsCasino")
    elif os.environ.get("WAYLAND_DISPLAY") and not os.environ.get("SDL_VIDEODRIVER") and _wayland_has_frames():
        os.environ["SDL_VIDEODRIVER"] = "wayland,x11"  # SDL prefers X11, which a scaled desktop stretches
    with libraries_hushed():
        driver = _start_driver(NO_DISPLAY)
        if driver == "wayland" and not _has_egl():
            pygame.display.quit()
            os.environ["SDL_VIDEODRIVER"] = "x11"
            driver = _start_driver(NO_EGL)
    if driver in ("offscreen", "dummy", "evdev") and driver not in os.environ.get("SDL_VIDEODRIVER", ""):
        raise NoWindow(NO_DISPLAY)  # SDL fell back to a driver that nobody can see
    if driver == "x11":  # presents many times faster there, and breaks Wayland
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def sdl() -> ctypes.CDLL:
    """The copy that pygame has loaded. The Windows bundle holds a second one, which loading it by name would find."""
    if sys.platform == "win32":
        loaded = ctypes.WinDLL("kernel32").GetModuleHandleW
        loaded.restype = ctypes.c_void_p
        return ctypes.CDLL("SDL2.dll", handle=loaded("SDL2.dll"))
    return ctypes.CDLL(import_module("pygame.base").__file__)  # a library answers for those that it is linked to


def work_area() -> pygame.Rect:
    """The main screen without its task bar, dock or panels, in points. pygame tells only of the whole, in pixels."""
    bounds = (ctypes.c_int * 4)(0, 0, *pygame.display.get_desktop_sizes()[0])
    sdl().SDL_GetDisplayUsableBounds(0, bounds)
    return pygame.Rect(*bounds)


def room_in(area: pygame.Rect) -> pygame.Rect:
    """Where the inside of a window may lie, for its frame to be in the area too."""
    return pygame.Rect(area.x + BORDER, area.y + TITLE_BAR, area.w - 2 * BORDER, area.h - TITLE_BAR - BORDER)


def first_size(area: pygame.Rect) -> tuple[int, int]:
    """Two thirds of a large screen's height.

    >>> first_size(pygame.Rect(0, 0, 3840, 2160)), first_size(pygame.Rect(0, 0, 1920, 1040))
    ((2560, 1440), (1280, 720))
    """
    height = max(USUAL_HEIGHT, min(area.h * 2 // 3, area.w // 2))
    return height * 16 // 9, height


def fitted(size: tuple[int, int], area: pygame.Rect) -> pygame.Rect:
    """In the middle of the area, and no larger than it has room for."""
    room = room_in(area)
    return pygame.Rect((0, 0), size).move_to(center=room.center).clip(room)
