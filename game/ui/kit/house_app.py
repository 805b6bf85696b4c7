"""The engine's app, with a casino in it."""

import math
import secrets
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, cast

import pygame

from game.core.contract.game import AnyGame
from game.core.house.casino import Casino
from game.core.house.chatter import Chatter
from game.core.house.count_checks import CountChecks
from game.core.house.launch import Launch
from game.core.house.settings import TEXT_SIZES
from game.core.values.chance import Chance
from game.core.values.errors import SaveError, SetAside
from game.ui.engine.app import App
from game.ui.engine.audio_thread import AudioThread
from game.ui.engine.scene import Scene
from game.ui.engine.screen_reader import ScreenReader
from game.ui.engine.stagehand import Display
from game.ui.kit.buttons import RUMBLES, SONY_LABELS, USUAL_LABELS
from game.ui.kit.canvas import FOR_JETONS, Canvas
from game.ui.kit.narrator import Narrated, Narrator
from game.ui.kit.rebinding import keymap_with, read_chosen
from game.ui.kit.seam import seam

PACES = {"normal": 1.0, "fast": 2.2, "instant": math.inf}


class Ways(NamedTuple):
    """The rooms that any screen may lead to. They are handed down, since nothing here may import a room."""

    way_in: Callable[["HouseApp"], Scene]
    salon: Callable[["HouseApp"], Scene]
    school: Callable[["HouseApp"], Scene]
    table_select: Callable[["HouseApp", AnyGame], Scene]
    challenge: Callable[["HouseApp"], Scene]
    menu: Callable[["HouseApp"], Scene]
    cashier: Callable[["HouseApp"], Scene]
    farewell: Callable[["HouseApp"], Scene]
    shown_out: Callable[["HouseApp"], Scene]
    profiles: Callable[["HouseApp"], Scene]
    trophies: Callable[["HouseApp"], Scene]
    number_pad: Callable[["HouseApp"], Scene]
    help: Callable[["HouseApp"], Scene]
    notices: Callable[["HouseApp", Sequence[str]], Scene]


class HouseApp(App):
    audio: AudioThread

    def __init__(self, launch: Launch, display: Display, ways: Ways) -> None:
        self.launch, self.ways = launch, ways
        self.casino = launch.casino
        self.settings = launch.settings.values
        self.remembered = launch.settings.remembered
        self.fullscreen = launch.fullscreen or self.settings.fullscreen
        self.chatter = Chatter(launch.settings, Chance(secrets.token_hex(8)), upstairs=launch.game is None)
        self.count_checks = CountChecks(self.settings)
        self._notice: Scene | None = None
        self._speech_setting = self.settings.speech
        self.narrator = Narrator(ScreenReader, on=launch.speak or self.settings.speech)
        self._keys = ""
        super().__init__(display, keymap_with({}), AudioThread(self.settings, muted_now=launch.mute), seam)

    def new_drawing(self, size: tuple[int, int], dressing: str | None) -> Canvas:
        self.canvas = Canvas(size, self.settings, money=dressing != FOR_JETONS)
        return self.canvas

    @property
    def pace(self) -> float:
        return math.inf if self.reduced_motion else PACES[self.settings.speed]

    @property
    def reduced_motion(self) -> bool:
        return self.settings.reduced_motion

    def toggle_fullscreen(self) -> None:
        self.fullscreen = self.settings.fullscreen = not self.fullscreen
        self.display.set_fullscreen(self.fullscreen)

    def pressed(self) -> None:
        self.narrator.pressed()

    def frame(self, elapsed: float, events: Iterable[pygame.event.Event] = ()) -> None:
        super().frame(elapsed, events)
        if self.settings.speech != self._speech_setting:  # until then, the flag holds
            self._speech_setting = self.settings.speech
            self.narrator.switch(self.settings.speech)
        if not (self.stagehand.busy or self.stagehand.compositor.stale):
            with self.turn():
                self._narrate(elapsed)

    def _narrate(self, elapsed: float) -> None:
        if trouble := self.narrator.fresh_trouble():
            print(trouble, file=sys.stderr)  # where a screen reader can still find it
            self.tell([trouble, "The casino plays on without it."])
        elif self.narrator.listening:
            still = self.stagehand.compositor.still_ink if self.scene.in_motion else None
            screen = cast(Narrated, self.scene)
            self.narrator.follow(screen, self.canvas.ink, still, elapsed, money=self.canvas.money)

    def pad_labels(self) -> Mapping[str, str]:
        return SONY_LABELS if self.pads.is_sony else USUAL_LABELS

    def cued(self, sound: str) -> None:
        if sound in RUMBLES and self.settings.rumble and self.keymap.pad_labels:
            self.pads.rumble(*RUMBLES[sound])

    def advance(self, elapsed: float, events: Iterable[pygame.event.Event] = ()) -> None:
        self._follow_settings()
        super().advance(elapsed, events)
        self._follow_settings()

    def _follow_settings(self) -> None:
        """The menu changes them, and so does a change of profile."""
        if self.settings.keys != self._keys and not self.stagehand.busy:
            with self.turn():
                self._take_keys()
        if TEXT_SIZES[self.settings.text_size] != self.canvas.text_zoom and not self.stagehand.busy:
            self.lay_out_anew(self.canvas.size)

    def _take_keys(self) -> None:
        self._keys, pad_labels = self.settings.keys, self.keymap.pad_labels
        chosen, complaints = read_chosen(self._keys)
        self.keymap = keymap_with(chosen)
        self.keymap.pad_labels = pad_labels
        for scene in self.stack:
            scene.labels_changed()
        if complaints:
            self.tell(["Some of the keys in your settings file are ignored.", *complaints])

    def paint_ahead(self, paint: Callable[[Canvas], object], *, keep: bool = False) -> None:
        """Fill the caches, on the painter's thread, for something that may come next."""
        twin = self.canvas.twin()
        if keep:
            self.stagehand.compositor.coming = twin.strokes
        self.stagehand.ahead(lambda: paint(twin))

    def close(self) -> None:
        """End its threads, before pygame quits."""
        self.stagehand.stop()
        self.audio.close()
        self.narrator.close()

    def change_casino(self, casino: Casino) -> None:
        """For another profile's. No scene made before this may stay on the stack."""
        self.launch, self.casino = self.launch._replace(casino=casino), casino
        self.count_checks = CountChecks(self.settings)

    def enter_again(self) -> Scene:
        self.replace_all([scene := self.ways.way_in(self)])
        return scene

    def tell(self, notices: Sequence[str]) -> None:
        self._notice = self.ways.notices(self, notices)
        self.push(self._notice)

    def recover(self, fault: Exception) -> bool:
        if isinstance(fault, SetAside):
            self.enter_again()
            self.tell([str(fault)])
            return True
        # Under a notice already, the scene cannot even be drawn without the save.
        if isinstance(fault, SaveError) and self.stack and self.scene is not self._notice:
            self.tell([str(fault), "Your money stands as the save last had it."])
            return True
        return False
