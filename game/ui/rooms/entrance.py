"""Opening the doors: the window, the rooms that every screen leads to, and the scenes that a gambler walks in to."""

import pkgutil
import sys
from functools import partial
from typing import Any

import pygame

from game.core.house.launch import Launch
from game.core.house.sentences import NAME
from game.core.house.settings import FITTING, LARGEST_WINDOW, SMALLEST_WINDOW, read_size, size_text
from game.ui.engine import desktop
from game.ui.engine.assets import render_svg, svg_source
from game.ui.engine.window import RealWindow, frames, start_display
from game.ui.kit.dialog import Notices
from game.ui.kit.house_app import HouseApp, Ways
from game.ui.kit.room import Room
from game.ui.kit.widgets import Message
from game.ui.rooms.lobby import Lobby

_LATER = {
    "challenge": "challenge.usher:way_in",
    "salon": "salon:Salon", "table_select": "table_select:TableSelect", "menu": "menu:Menu", "help": "help:Help",
    "cashier": "cashier.scene:Cashier", "farewell": "street:Farewell", "shown_out": "street:ShownOut",
    "trophies": "trophies:Cabinet", "profiles": "profiles:Profiles", "school": "school.hall:Schoolroom",
    "number_pad": "number_pad:NumberPad",
}  # fmt: skip
"""The rooms past the lobby. They are imported once it is painted, so that the window opens sooner."""


def _room(way: str) -> Any:
    return pkgutil.resolve_name(f"game.ui.rooms.{_LATER[way]}")


def _enter(way: str, *arguments: object) -> Room:
    room: Room = _room(way)(*arguments)
    return room


def _way_in(app: HouseApp) -> Room:
    """The lobby, or a standalone game's table select."""
    game = app.launch.game
    return _enter("table_select", app, game) if game and app.casino.catalog.get(game.id) else Lobby(app)


WAYS = Ways(way_in=_way_in, notices=Notices, **{way: partial(_enter, way) for way in _LATER})


def first_rooms(app: HouseApp) -> list[Room]:
    """Greet the gambler, or lead them back to a round that they left open."""
    step, standalone = app.casino.open_step, app.launch.game
    if step is None and app.launch.challenge:
        from game.ui.rooms.challenge.usher import arrive

        return [arrive(app, app.launch.challenge)]
    if step is None:
        room = _way_in(app)
        room.message = Message(app.casino.greeting)
        return [room]
    from game.ui.table.wallet import WalletTable

    game, variant = step.seat.game, step.seat.variant
    before = [] if game is standalone else [_way_in(app)] if standalone else [_way_in(app), _enter("salon", app)]
    table = WalletTable(app, step.seat)
    table.message = Message(
        "Finish this round first. The Challenge is off the lobby."
        if app.launch.challenge
        else "Welcome back. Your round is as you left it."
    )
    return [*before, _enter("table_select", app, game, variant), table]


def walk_in(app: HouseApp) -> HouseApp:
    with app.turn():
        rooms = first_rooms(app)
        if lesson := app.launch.lesson:
            rooms += [*([] if rooms[1:] else [_enter("salon", app)]), *_room("school")(app).way_to(lesson)]
        app.replace_all(rooms)
        if app.casino.notices:
            app.tell(app.casino.notices)
    app.stagehand.ahead(lambda: [_room(way) for way in _LATER])
    return app


def _clamped(size: tuple[int, int]) -> tuple[int, int]:
    width, height = map(min, map(max, size, SMALLEST_WINDOW), LARGEST_WINDOW)
    return width, height


def _place(launch: Launch, area: pygame.Rect) -> pygame.Rect:
    """A size on the command line is obeyed. Any other gives way to the screen."""
    if not launch.size:
        kept = launch.settings.values.window
        return desktop.fitted(desktop.first_size(area) if kept == FITTING else read_size(kept), area)
    place = pygame.Rect((0, 0), launch.size).move_to(center=area.center)
    if pygame.display.get_driver() != "x11":  # where the window manager keeps the title bar in reach
        place.top = max(place.top, desktop.room_in(area).top)
    return place


def open_app(launch: Launch) -> tuple[HouseApp, RealWindow]:
    area = desktop.work_area()
    display = RealWindow(NAME, _place(launch, area), launch.fullscreen or launch.settings.values.fullscreen)
    display.window.minimum_size = desktop.fitted(SMALLEST_WINDOW, area).size
    display.window.set_icon(render_svg(svg_source("rooms/icon"), (128, 128)))
    app = HouseApp(launch, display, WAYS)
    app.looks_for_pads = app.settings.gamepad
    with desktop.libraries_hushed():
        app.audio.open()
    app.stagehand.start_thread(shut=not app.reduced_motion)
    return walk_in(app), display


def play(launch: Launch) -> None:
    for notice in launch.casino.notices:  # before the display, which may fail: they are told only once
        print(notice, file=sys.stderr)
    start_display()
    try:
        app, display = open_app(launch)
        # Only a size that the gambler chose is remembered, so that ours can follow a change of screen.
        known = None if launch.size else _place(launch, desktop.work_area()).size
        try:
            for _ in frames(app, display):
                if not app.fullscreen and display.window.size != known:
                    known = display.window.size
                    app.settings.window = size_text(_clamped(known))
        finally:
            app.close()
    finally:
        pygame.quit()
