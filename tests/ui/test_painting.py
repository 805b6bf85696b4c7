"""Repainting only what changed, and painting a new scene on another thread."""

import threading
import time

import pygame
import pytest

from game.core.house.casino import Casino
from game.core.save.ledger import Ledger
from game.ui.engine.app import TICK
from game.ui.rooms.table_select import TableSelect
from tests.plugins.test_bad_plugins import toss_game
from tests.support import HOUSE_GAMES, catalog_with, rounds_of
from tests.ui.test_keys import ready
from tools.driver import Driver, key_events


def assert_as_if_painted_whole(driver):
    patched = pygame.image.tobytes(driver.display.surface(), "RGB")
    driver.display.surface().fill(0)
    assert pygame.image.tobytes(driver.draw(), "RGB") == patched


@pytest.mark.parametrize("game", HOUSE_GAMES)
def test_patches_leave_the_same_picture_as_painting_it_whole(game):
    driver = ready(game)
    driver.app.settings.speed = "fast"
    for key in ("w", "a", "f1", "esc", "s", "enter", "tab", "w"):
        driver.draw()
        driver.press(key)
        for _ in range(14):
            driver.app.frame(0.1)
        assert_as_if_painted_whole(driver)


def frames_presented(driver, *events):
    before = driver.display.presented
    for frame in range(240):
        driver.app.frame(TICK, () if frame else events)
    return driver.display.presented - before


def test_a_table_at_rest_only_stirs_and_unfocused_or_minimised_draws_nothing():
    driver = ready("simplified-roulette")
    driver.wait(30)
    driver.draw()
    assert 0 < frames_presented(driver) <= 41
    assert frames_presented(driver, pygame.event.Event(pygame.WINDOWFOCUSLOST)) <= 1
    assert frames_presented(driver, pygame.event.Event(pygame.WINDOWFOCUSGAINED)) > 0
    assert frames_presented(driver, pygame.event.Event(pygame.WINDOWMINIMIZED), *key_events("enter")) == 0
    assert frames_presented(driver, pygame.event.Event(pygame.WINDOWRESTORED)) > 0


@pytest.mark.parametrize("game", HOUSE_GAMES)
def test_nothing_moves_under_reduced_motion(game):
    driver = Driver((800, 600), game=game, reduced_motion=True, chatter=False)
    driver.press("1")
    driver.wait(30)
    driver.draw()
    assert frames_presented(driver) == 0


@pytest.fixture
def threaded():
    drivers = []

    def start(**options):
        drivers.append(driver := Driver((800, 600), **options))
        driver.draw()
        driver.app.stagehand.start_thread()
        return driver

    yield start
    for driver in drivers:
        driver.app.stagehand.stop()


def settle(driver):
    for _ in range(6000):
        driver.app.frame(TICK)
        stagehand = driver.app.stagehand
        if not (stagehand.busy or stagehand.shutters.showing or stagehand.owes_a_frame):
            return
        time.sleep(0.002)
    pytest.fail("the scene was never painted")


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_frames_go_on_and_keys_wait_while_a_room_is_painted(threaded, monkeypatch, reduced_motion):
    release = threading.Event()
    monkeypatch.setattr(TableSelect, "prepare", lambda _, real=TableSelect.prepare: release.wait(60) and real(_))
    driver = threaded(reduced_motion=reduced_motion)
    typed_ahead = [event for key in ("3", "1", "7", "enter") for event in key_events(key)]
    presented = frames_presented(driver, *typed_ahead)
    assert (presented > 0, rounds_of(driver.casino)) == (not reduced_motion, [])
    release.set()
    settle(driver)
    assert [record.bet for record in rounds_of(driver.casino)] == [{"7": 1000}]
    assert_as_if_painted_whole(driver)


def test_a_fault_on_the_painters_thread_sets_the_game_aside(threaded):
    casino = Casino(Ledger(), catalog_with(toss_game(full_table="sys:path")))
    driver = threaded(casino=casino, game="toss")
    driver.app.frame(0, key_events("1"))
    settle(driver)
    assert driver.shows("For its author: full_table must name a subclass of Table")


def test_a_resize_while_the_doors_move_ends_in_a_whole_picture(threaded):
    driver = threaded()
    driver.app.frame(TICK, key_events("3"))
    driver.display.resize((1000, 640))
    for _ in range(30):
        settle(driver)
    assert driver.app.canvas.size == (1000, 640)
    assert_as_if_painted_whole(driver)
