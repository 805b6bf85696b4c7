"""The real program and its real loop, playing itself at random. It prints what each frame shows, until it is killed."""

import json
import os
import random
from collections.abc import Iterable, Iterator
from typing import Any
from unittest import mock

import pygame

from game.__main__ import run
from game.ui.kit.dialog import Notices
from game.ui.kit.house_app import HouseApp
from game.ui.rooms.challenge.display import RunScreen
from game.ui.rooms.school.drill import DrillScreen
from game.ui.table.screen import TableScreen
from tools.driver import click_events, key_events

KEYS = [*["enter", "w"] * 4, *"123ab"]
AIMLESS = ("menu", "help", "leave", "cashier", "transfer", "back", "door-4", "tools", "give-up", "remove")


def _input(app: HouseApp, chance: random.Random) -> list[pygame.event.Event]:
    controls = [each for each in app.scene.controls if each.why_not is None and not each.id.startswith(AIMLESS)]
    ways_out = [each for each in controls if each.id in ("profiles", "new")]
    if controls and chance.random() < 0.5:
        control = chance.choice(ways_out if ways_out and chance.random() < 0.7 else controls)
        x, y = (round(each * app.canvas.scale) for each in control.box.centre)
        return click_events((x, y))
    return key_events(chance.choice(KEYS), typing=app.scene.takes_text)


def _shown(app: HouseApp) -> Iterator[tuple[str, Any]]:
    scene = app.scene
    assert not isinstance(scene, Notices), scene.texts
    yield "save", str(app.casino.save_path)
    if isinstance(scene, RunScreen):
        yield "run", (scene.run.seed, scene.run.kept, [played.purse for played in scene.run.played])
    elif isinstance(scene, TableScreen) and (step := scene.state.flow.after):
        yield "round", (step.id, step.moves, step.balance)
    elif isinstance(scene, DrillScreen):
        kind = scene.practice.course.kind
        yield "answers", sum(batch.answers for batch in scene.practice.progress.batches(kind))


def main() -> None:
    chance, frame, last = random.Random(os.environ["DOOMED_SEED"]), HouseApp.frame, [""]

    def played(app: HouseApp, elapsed: float, events: Iterable[pygame.event.Event] = ()) -> None:
        """Time runs fast, so that a short life holds several rounds."""
        frame(app, 12 * elapsed, [*events, *(() if app.stagehand.busy else _input(app, chance))])
        if not app.stagehand.busy and (line := json.dumps(dict(_shown(app)))) != last[0]:
            last[0] = line
            print(line, flush=True)

    with mock.patch.object(HouseApp, "frame", played):
        run()


if __name__ == "__main__":
    main()
