"""Where the window opens, and through which driver. `tools/run.py wine` and `wayland` try the real things."""

import ctypes
import os
from itertools import product
from types import SimpleNamespace

import pygame
import pytest

from game.core.house.settings import SETTINGS, SMALLEST_WINDOW, Settings
from game.core.values.errors import NoWindow
from game.ui.engine import desktop
from tools.driver import Driver

WINDOWS_11_BAR, WINDOWS_TITLE = 48, 31
SCREENS = [(1280, 720, 100), (1366, 768, 100), (1366, 768, 125), (1920, 1080, 150), (1920, 1080, 175), (1280, 800, 100)]
SCREENS += [(2560, 1600, 100), (2560, 1600, 200), (3840, 2160, 100), (3840, 2160, 300), (1080, 1920, 100)]


@pytest.mark.parametrize(("width", "height", "percent"), SCREENS)
def test_the_whole_window_is_in_the_work_area_and_has_pixels_enough(width, height, percent):
    points = pygame.Rect(0, 0, width * 100 // percent, height * 100 // percent)
    areas = [points.move_to(h=points.h - WINDOWS_11_BAR, y=top) for top in (0, WINDOWS_11_BAR)]
    areas.append(points.move_to(w=points.w - 62, x=62))
    for area, size in product(areas, [desktop.first_size(areas[0]), SMALLEST_WINDOW, (7680, 4320)]):
        inside = desktop.fitted(size, area)
        assert area.contains(inside.inflate(2, 2).union(inside.move(0, -WINDOWS_TITLE)))
        assert all(side * percent / 100 >= least for side, least in zip(inside.size, SMALLEST_WINDOW, strict=True))


@pytest.mark.parametrize("size", [(3840, 2160), (2560, 1600), (2560, 1440), (5120, 1440), (1920, 1080)])
def test_on_a_large_screen_the_first_window_has_two_thirds_of_the_height(size):
    area = pygame.Rect((0, 0), size)
    assert desktop.fitted(desktop.first_size(area), area).h == pytest.approx(size[1] * 2 / 3, abs=1)


def test_the_size_is_left_to_the_screen_until_one_is_chosen():
    assert Settings().window == SETTINGS["window"].read(" Auto") == "auto"


@pytest.fixture
def environment(monkeypatch):
    monkeypatch.setattr(os, "environ", {})
    return os.environ


def connect(monkeypatch, *, egl, drivers=("x11", "wayland")):
    """With a stand-in for SDL, which takes the first driver that is asked for and is there."""
    started = []

    def init():
        wanted = [name for name in os.environ.get("SDL_VIDEODRIVER", "x11,wayland").split(",") if name in drivers]
        if not wanted:
            raise pygame.error
        started.append(wanted[0])

    monkeypatch.setattr(pygame, "display", SimpleNamespace(init=init, quit=started.clear, get_driver=started.pop))
    monkeypatch.setattr(pygame.display, "get_driver", lambda: started[0])
    monkeypatch.setattr(desktop, "_has_egl", lambda: egl)
    monkeypatch.setattr(desktop, "sys", SimpleNamespace(platform="linux"))
    desktop.connect()
    return started


@pytest.mark.parametrize(
    ("chosen", "egl", "driver"),
    [(None, True, "wayland"), (None, False, "x11"), ("wayland", False, "x11"), ("x11", True, "x11")],
)
def test_wayland_is_used_wherever_it_can_be(environment, monkeypatch, chosen, egl, driver):
    environment.update({"WAYLAND_DISPLAY": "wayland-1"} | ({"SDL_VIDEODRIVER": chosen} if chosen else {}))
    assert connect(monkeypatch, egl=egl) == [driver]
    assert ("SDL_FRAMEBUFFER_ACCELERATION" in environment) == (driver == "x11")


def test_wayland_without_egl_or_x11_is_one_line(environment, monkeypatch):
    environment["WAYLAND_DISPLAY"] = "wayland-1"
    with pytest.raises(NoWindow, match=r"EGL.*--text"):
        connect(monkeypatch, egl=False, drivers=["wayland"])


@pytest.mark.parametrize(("name", "driver"), [("ubuntu:GNOME", "x11"), ("KDE", "wayland")])
def test_a_window_that_would_have_no_title_bar_on_wayland_uses_x11(environment, monkeypatch, name, driver):
    def missing(library):
        raise OSError(library)

    environment.update(WAYLAND_DISPLAY="wayland-1", XDG_CURRENT_DESKTOP=name)
    monkeypatch.setattr(ctypes, "CDLL", missing)
    assert connect(monkeypatch, egl=True) == [driver]


def test_on_a_mac_ctrl_click_is_a_right_click(environment, monkeypatch):
    connect(monkeypatch, egl=True)
    assert environment["SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK"] == "1"


@pytest.mark.parametrize(
    ("key", "held", "quits"),
    [("c", pygame.KMOD_LGUI, False), ("q", pygame.KMOD_LGUI, True), ("c", pygame.KMOD_LCTRL, True)],
)
def test_cmd_c_does_nothing_and_cmd_q_quits(key, held, quits):
    driver = Driver()
    lobby = driver.scene
    driver.send([pygame.event.Event(pygame.KEYDOWN, key=ord(key), mod=held, scancode=0, unicode="")])
    assert (driver.app.running, driver.scene) == (not quits, lobby)
