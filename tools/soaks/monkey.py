"""Feed the real scenes random keys, clicks, double clicks, a pad's presses and pluggings, resizes and stalls."""

import gc
import random
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median_low
from unittest import mock

import pygame

from game.core.house.flow import Phase
from game.core.house.reception import Reception, last_profile
from game.core.save import files, profiles
from game.installed import installed_catalog
from game.modes.challenge import Challenge
from game.modes.school.progress import Progress
from game.ui.engine import heap
from game.ui.engine.app import RESIZE_SETTLES, TICK
from game.ui.engine.controls import Control
from game.ui.engine.input import DOUBLE_TAP
from game.ui.engine.scene import Scene
from game.ui.kit.buttons import BUTTONS
from game.ui.kit.dialog import Notices
from game.ui.kit.room import Room
from game.ui.rooms.cashier import exporting
from game.ui.rooms.challenge.display import RunScreen
from game.ui.rooms.challenge.table import ChallengeTable
from game.ui.rooms.lobby import Lobby
from game.ui.rooms.school.drill import DrillScreen
from game.ui.rooms.street import Farewell, ShownOut
from game.ui.table.screen import TableScreen
from tools.benchmarks.memory import megabytes
from tools.driver import KEY_CODES, Driver, click_events, key_events
from tools.soaks.kills.audit import saved_in
from tools.staging.saves import copy_of_an_old_save
from tools.virtual_pad import Sofa

HOME_SIZE = (800, 600)
KEYS = [
    *(key for key in KEY_CODES if key != "f11"),
    *"abcdefghijklmnopqrstuvwxyz0123456789+-.²é",
    *["enter", "space"] * 9,
    *"123" * 3,
]
PAD_BUTTONS = [*BUTTONS, *["a"] * 5, "rt"]
PAD_SHARE = 0.25
EXITS = ("leave", "door-4")
FINISHING = ("move-", "draw", "fold", "check", "roll", "spin")
"""How the ids begin of the controls that bring a round to its end."""
WAYS_IN = [
    "31", *(f"g{game}1" for game in range(1, 9)), "g22", *(f"gs{drill}" for drill in range(1, 7)), *["er11"] * 4,
    "c", "y", "",
]  # fmt: skip
DEPARTURES = ("back", "transfer", "menu", "help", "cashier")
STAYS = 0.85
"""The chance that a key which would lead to another screen is not pressed, so that rounds get played."""
CHECK_EVERY = 1000
DRAW_ONE_IN, IN_A_ROW = 40, 12
"""Frames are drawn in runs, since only a run tries the repainting of what has moved."""
MOST_GROWTH = 8
"""Megabytes, between the medians of the run's middle and last thirds. In the first, the games' caches are filling."""


def _waiting_chips(scene: Room) -> int:
    """At craps the bar leaves out those that are laid for the next round, though they are not yet staked."""
    felt = scene.state.on_the_table if isinstance(scene, TableScreen) and scene.between_rounds else None
    return sum(felt.chips.values()) if felt else 0


def _is_revealing(scene: Scene) -> bool:
    """After a wait, that is a squeeze or a run of free spins. The balance is held back meanwhile."""
    return isinstance(scene, TableScreen) and scene.state.phase is Phase.REVEAL


def _is_counting_out(scene: Scene) -> bool:
    return isinstance(scene, TableScreen) and not _is_revealing(scene) and scene.state.settling.progress("count") < 1


def _appeal(control: Control) -> float:
    return 0.05 if control.look == "bare" else 1 - STAYS if control.id in DEPARTURES else 1


def _unheard_of(notice: str) -> None:
    assert "up to date" in notice, notice


class Unheard:
    """In place of the machine's own speech service, which would talk for hours, or else not answer."""

    trouble = None

    def say(self, text: str, *, interrupt: bool) -> None:
        assert text.strip(), "nothing was given to be said"

    def close(self) -> None:
        """There is nothing to let go of."""


class Monkey:
    def __init__(self, seed: int) -> None:
        self._chance = random.Random(seed)
        self.tally = Counter[str]()
        self._frames_to_draw = 0
        copy_of_an_old_save(profiles.save_of(profiles.FIRST), self._chance)
        self._launch()

    def _launch(self) -> None:
        name, seed = last_profile(), self._chance.randrange(10**9)
        self._reception = Reception(installed_catalog(), profiles.save_of(name), name, seed, _unheard_of)
        self.driver = Driver(HOME_SIZE, reception=self._reception)
        self.sofa = Sofa(self.driver)

    def leave(self) -> None:
        self.sofa.close()
        self.driver.app.close()
        self._reception.settings.values.keys = ""
        self._reception.close()

    def _relaunch(self) -> None:
        self.leave()
        gc.unfreeze()  # a real launch is a new process, which inherits no frozen scenes
        self._launch()
        self.tally["launches"] += 1

    def _pad_events(self) -> list[pygame.event.Event]:
        """Buttons and the stick may be left held, and the pad pulled out meanwhile."""
        chance, pad, kind = self._chance, self.sofa.pad, self._chance.random()
        if not pad.plugged_in or kind < 0.02:
            (pad.pull_out if pad.plugged_in else pad.plug_in)()
            self.tally["pluggings"] += 1
        elif kind < 0.15:
            pad.lean(*chance.choice([(0, 0), (chance.uniform(-1, 1), chance.uniform(-1, 1))]))
        else:
            button, focused = chance.choice(PAD_BUTTONS), self.driver.scene.focused
            pad.set("b" if button == "a" and focused and focused.id in EXITS else button, down=True)
            pressed = pygame.event.get()
            for each in BUTTONS if chance.random() < 0.9 else ():
                pad.set(each, down=False)
            self.tally["pad presses"] += 1
            return pressed + pygame.event.get()
        return pygame.event.get()

    def _events(self) -> list[pygame.event.Event]:
        chance, driver = self._chance, self.driver
        # Leaving is made rare, or the run would be spent launching.
        exits = [control for control in driver.scene.controls if control.id in EXITS and chance.random() > 0.01]
        if chance.random() < PAD_SHARE:
            return self._pad_events()
        kind = chance.random()
        if kind < 0.55:
            key = chance.choice(KEYS)
            action = driver.app.keymap.action_for(key, driver.scene.place) or key
            if any(
                control.action == action or (control is driver.scene.focused and key in ("enter", "space"))
                for control in exits
            ) or (action in DEPARTURES and not driver.scene.overlay and chance.random() < STAYS):
                key = "tab"
            down, up = key_events(key)
            return [down] * chance.choice((1, 1, 1, 5)) + [up]
        if kind < 0.6:
            return [pygame.event.Event(pygame.MOUSEWHEEL, y=chance.randint(-3, 3))]
        window, controls = driver.app.canvas.window, driver.scene.controls
        anywhere = chance.uniform(-9, window.w + 9), chance.uniform(-9, window.h + 9)
        named = [each for each in controls if chance.random() < _appeal(each)]
        point = chance.choice(named).box.centre if named and chance.random() < 0.7 else anywhere
        clicks = click_events(driver.position(point), chance.choice((1, 1, 1, 1, 2, 3)))
        if kind < 0.68 or any(control.box.inset(-2).contains(point) for control in exits):
            return clicks[:1]
        return clicks * chance.choice((1, 1, 2, 4)) if kind < 0.98 else [chance.choice(clicks)]

    def step(self) -> None:
        chance, driver = self._chance, self.driver
        if chance.random() < 1 / 2500:
            driver.display.resize((chance.randint(800, 1500), chance.randint(600, 1000)))
            self.tally["resizes"] += 1
        elapsed = chance.choice((0, TICK, TICK, 0.1, 0.25, 0.5)) if chance.random() < 0.99 else chance.uniform(1, 3600)
        self._frames_to_draw = IN_A_ROW if chance.randrange(DRAW_ONE_IN * IN_A_ROW) == 0 else self._frames_to_draw - 1
        (driver.app.frame if self._frames_to_draw > 0 else driver.app.advance)(elapsed, self._events())
        self.tally.update(events=1, frames_drawn=self._frames_to_draw > 0)
        assert not driver.app.casino.catalog.complaints and not isinstance(driver.scene, Notices), driver.texts()
        if not driver.app.running:
            self._relaunch()

    def _check_against_the_save(self, scene: Scene) -> None:
        casino = self._reception.casino
        if isinstance(scene, RunScreen):
            assert scene.challenge.run == Challenge(casino).run, "the run that is being played is not the saved one"
        elif isinstance(scene, Room) and not scene.dressing and not _is_revealing(scene):
            saved = self._reception.saved_balance - _waiting_chips(scene)
            assert scene.shown_balance == saved, f"{scene.title} shows {scene.shown_balance}, and not the saved {saved}"
        if isinstance(scene, DrillScreen):
            kind = scene.practice.course.kind
            assert scene.practice.progress.batches(kind) == Progress(casino).batches(kind), "an answer is not saved"

    def check_at_rest(self) -> None:
        """The plain keys lead back to the lobby from anywhere, and each room on the way shows what is saved."""
        self.sofa.close()
        self.driver.app.settings.keys = ""
        for _ in range(200):
            driver = self.driver
            driver.send(())
            driver.wait(9 if isinstance(driver.scene, TableScreen) else 2 * DOUBLE_TAP)
            if _is_counting_out(driver.scene):  # the last free spin may have ended only just now
                continue
            scene = driver.scene
            self._check_against_the_save(scene)
            if isinstance(scene, Lobby):
                driver.display.resize(HOME_SIZE)
                driver.wait(3 * RESIZE_SETTLES)
                driver.press(*self._chance.choice(WAYS_IN))
                return
            if isinstance(scene, Farewell):
                self._relaunch()
            elif isinstance(scene, ChallengeTable):
                driver.press("esc")
                driver.click("lobby")
            elif isinstance(scene, TableScreen) and scene.state.phase is Phase.DECIDE:
                finishing = (control for control in scene.controls if control.id.startswith(FINISHING))
                ways = [control.box.centre for control in finishing if control.why_not is None]
                driver.click(*ways[:1])  # by its place, since free spins may go on by themselves meanwhile
            elif _is_revealing(scene):
                driver.press("enter")
            elif isinstance(scene, ShownOut):
                driver.click("enter")
            else:
                driver.press("esc")
        raise AssertionError(f"a dead end in {type(self.driver.scene).__name__}: {self.driver.texts()}")


@contextmanager
def _at_home(folder: Path, seed: int) -> Iterator[None]:
    """With its files in the folder, and with all that is left to chance following from the seed."""
    luck = random.Random(seed)
    with (
        mock.patch.object(exporting, "user_documents_path", lambda: folder),
        mock.patch.object(files, "default_save", lambda: folder / "casino.db"),
        mock.patch("game.ui.kit.house_app.ScreenReader", Unheard),
        mock.patch("game.ui.kit.house_app.HouseApp.recover", lambda *_: False),  # a fault comes with its traceback
        mock.patch("secrets.randbelow", luck.randrange),
        mock.patch("secrets.token_hex", lambda count: luck.randbytes(count).hex()),
    ):
        yield


def run(folder: Path, events: int, seed: int, deadline: float) -> Counter[str]:
    heap.return_large_blocks()  # as the real window does
    with _at_home(folder, seed):
        monkey, memory = Monkey(seed), []
        while monkey.tally["events"] < events and time.monotonic() < deadline:
            try:
                for _ in range(CHECK_EVERY):
                    monkey.step()
                monkey.check_at_rest()
            except Exception as fault:
                fault.add_note(f"This was after {monkey.tally['events']:,} events of seed {seed}.")
                raise
            for export in folder.glob("*.csv"):
                export.unlink()
            heap.sweep()  # as the real window does between rooms
            memory.append(round(megabytes()) if sys.platform == "linux" else 0)
        monkey.leave()
    for save in folder.rglob("*.db"):
        saved = saved_in(save)
        monkey.tally.update(profiles=1, rounds=len(saved.rounds), runs=len(saved.seeds), answers=saved.answers)
    if (third := len(memory) // 3) >= 80:
        early, late = median_low(memory[third:-third]), median_low(memory[-third:])
        assert late - early <= MOST_GROWTH, f"memory grew from {early} MB to {late} MB"
        monkey.tally.update(megabytes_midway=early, megabytes_late=late)
    return monkey.tally
