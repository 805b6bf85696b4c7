"""The mixer: effects, speech, music and ambience. With no device, every call does nothing.

A file is decoded when it is first wanted in a room, in a few milliseconds.
"""

import random
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Protocol

import pygame
from pygame.mixer import Channel, Sound

from game.ui.engine.assets import asset_path
from game.ui.engine.heap import forget_the_room, kept_in_room

RATE = 44_100
"""The rate of the files, so that nothing is resampled as it plays."""
CHANNELS = 16
_ROLLS = {0: "roll", 1: "roll-slow"}
_SPEECH, _AMBIENCE, _DETAIL = 2, 3, 4
_RESERVED = 5

FADE_OUT, FADE_IN = 0.6, 1.2
DUCKED, DUCK_DOWN, DUCK_UP = 0.45, 0.1, 1.6
"""The music's share under speech or the ball, and the seconds that a whole fall and a whole rise would take."""
CLOSEST_REPEAT = 0.025
"""Seconds. Repeats closer than this would be heard as one louder sound, and could clip."""
FANFARE = 2.0
"""Seconds. The music also makes way for an effect this long."""
CALLS_WAITING = 4
DETAIL_EVERY = (2.5, 9.0)


class Levels(Protocol):
    """The player's choices, from 0 to 100. They may change at any moment."""

    volume: int
    music: int
    voice: int
    effects: int
    muted: bool


def _towards(value: float, goal: float, fall: float, rise: float) -> float:
    return max(goal, value - fall) if goal < value else min(goal, value + rise)


def _load(path: Path) -> Sound | None:
    with suppress(pygame.error, FileNotFoundError):
        return Sound(path)
    return None


_kept = kept_in_room(128)(_load)


class _Takes:
    """The recordings of one effect: NAME.ogg, or NAME.1.ogg, NAME.2.ogg and so on, which differ in pitch and touch."""

    def __init__(self, paths: list[Path]) -> None:
        self._paths = paths
        """The one heard longest ago comes first."""
        self.played_at = -CLOSEST_REPEAT

    def next(self, dice: random.Random) -> Path:
        self._paths.append(self._paths.pop(dice.randrange((len(self._paths) + 1) // 2)))
        return self._paths[-1]


class _Fader:
    """Plays one endless thing at a time. On a change, the old one fades out and then the new one in."""

    def __init__(self, switch: Callable[[str | None], None], set_gain: Callable[[float], None]) -> None:
        self._switch, self._set_gain = switch, set_gain
        self.wanted: str | None = None
        self.playing: str | None = None
        self._level = self._gain = 0.0

    def update(self, seconds: float, gain: float) -> None:
        wanted = self.wanted if gain else None  # what nobody can hear is not decoded
        if wanted != self.playing and not (self._level and gain):
            self._set_gain(0)
            self._switch(wanted)
            self.playing, self._level, self._gain = wanted, 0.0, 0.0
        goal = 1 if wanted and wanted == self.playing else 0
        self._level = _towards(self._level, goal, seconds / FADE_OUT, seconds / FADE_IN)
        if self._gain != gain * self._level:
            self._gain = gain * self._level
            self._set_gain(self._gain)


def length_of(path: Path) -> float:
    """The seconds in an Ogg file, whose last page says how many samples have gone before its end."""
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - 65_536))
        last_page = file.read().rpartition(b"OggS")[2]
    return int.from_bytes(last_page[2:10], "little") / RATE


class _Band:
    """Streams music. A piece resumes where it was left, so that walking about does not repeat its first bars."""

    def __init__(self) -> None:
        self._piece: Path | None = None
        self._places: dict[Path, float] = {}

    def switch(self, name: str | None) -> None:
        if self._piece:
            heard = pygame.mixer.music.get_pos() / 1000
            self._places[self._piece] = (self._places[self._piece] + heard) % length_of(self._piece)
            self._piece = None
            pygame.mixer.music.stop()
        if name:
            path = asset_path(f"music/{name}.ogg")
            with suppress(pygame.error, FileNotFoundError):
                pygame.mixer.music.load(path)
                pygame.mixer.music.play(loops=-1, start=self._places.setdefault(path, 0.0))
                self._piece = path


class Audio:
    def __init__(self, levels: Levels, *, muted_now: bool = False) -> None:
        self._levels = levels
        self._muted_now = muted_now
        """`--mute`, which is not remembered."""
        self._open = False
        self._dice = random.Random()
        self._effects: dict[str, _Takes] = {}
        self._music = _Fader(_Band().switch, lambda gain: pygame.mixer.music.set_volume(gain))
        self._ambience = _Fader(self._switch_ambience, lambda gain: self._set_gain(_AMBIENCE, gain))
        self._until_detail = DETAIL_EVERY[0]
        self._calls: deque[Sound] = deque(maxlen=CALLS_WAITING)
        self._speaking = self._rolling = False
        self._duck = 1.0
        self._fanfare_left = 0.0

    def open(self) -> None:
        try:
            pygame.mixer.init(RATE, -16, 2, 1024, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            return
        forget_the_room()  # a sound does not outlast its mixer
        pygame.mixer.set_num_channels(CHANNELS)
        pygame.mixer.set_reserved(_RESERVED)
        paths: dict[str, list[Path]] = {}
        for path in sorted(asset_path("sounds").glob("*.ogg")):
            paths.setdefault(path.name.partition(".")[0], []).append(path)
        self._effects = {name: _Takes(takes) for name, takes in paths.items()}
        self._open = True

    @property
    def muted(self) -> bool:
        return self._muted_now or self._levels.muted

    def toggle_mute(self) -> None:
        self._levels.muted, self._muted_now = not self.muted, False
        if self.muted:
            self.stop_effects()

    def stop_effects(self) -> None:
        if self._open:
            for number in range(_DETAIL, CHANNELS):
                Channel(number).stop()

    def play(self, name: str, loudness: float = 1.0) -> None:
        """An effect, at a share of its full loudness. One with several takes never repeats the last."""
        gain, takes, now = self._gain(self._levels.effects), self._effects.get(name), time.monotonic()
        if not gain or not takes or now - takes.played_at < CLOSEST_REPEAT:
            return
        takes.played_at = now
        if sound := _kept(takes.next(self._dice)):
            sound.fadeout(40)  # a long sound gives way to its own repeat
            sound.set_volume(gain * min(1.0, max(0.0, loudness)))
            sound.play()
            if sound.get_length() > FANFARE:
                self._fanfare_left = sound.get_length() / 2

    def roll(self, speed: float) -> None:
        """The ball on the track, from 1 at its fastest to 0 for silence."""
        if not self._open:
            return
        self._rolling = speed > 0
        for (number, name), share in zip(_ROLLS.items(), (speed, 1 - speed), strict=True):
            if speed <= 0:
                Channel(number).stop()
                continue
            if not Channel(number).get_busy():
                self._loop(number, _kept(asset_path(f"sounds/{name}.ogg")))
            self._set_gain(number, self._gain(self._levels.effects) * max(0.0, share) * min(1.0, 4 * speed))

    def speak(self, name: str) -> float:
        """Say voices/NAME.ogg once any earlier call has ended. Returns its seconds: 0 with no such file or device."""
        call = _load(asset_path(f"voices/{name}.ogg")) if self._open else None
        if not call:
            return 0.0
        self._calls.append(call)
        self._follow_speech()
        return call.get_length()

    def hush(self) -> None:
        """Stop speaking, and forget the calls that wait."""
        self._calls.clear()
        if self._open:
            Channel(_SPEECH).fadeout(70)

    def set_music(self, name: str | None) -> None:
        self._music.wanted = name

    def set_ambience(self, name: str | None) -> None:
        """Loop sounds/NAME.wav, with a take of NAME-detail now and then so that the loop is not noticed."""
        self._ambience.wanted = name

    def update(self, seconds: float) -> None:
        """Move the fades on, start a waiting call and follow the levels. Call it at every step."""
        if not self._open:
            return
        if self._speaking:
            self._follow_speech()
        self._fanfare_left -= seconds
        spectacle = self._rolling or self._fanfare_left > 0
        make_way = (spectacle and self._levels.effects > 0) or (self._speaking and self._levels.voice > 0)
        self._duck = _towards(self._duck, DUCKED if make_way else 1, seconds / DUCK_DOWN, seconds / DUCK_UP)
        self._music.update(seconds, self._gain(self._levels.music) * self._duck)
        self._ambience.update(seconds, self._gain(self._levels.effects))
        self._until_detail -= seconds
        if self._until_detail < 0:
            self._until_detail = self._dice.uniform(*DETAIL_EVERY)
            self._add_detail()

    def _gain(self, level: int) -> float:
        return 0.0 if self.muted else self._levels.volume * level / 10_000

    @staticmethod
    def _set_gain(channel: int, gain: float) -> None:
        """On the sound, because starting a channel puts the channel's own volume back to full."""
        if sound := Channel(channel).get_sound():
            sound.set_volume(gain)

    @staticmethod
    def _loop(channel: int, sound: Sound | None) -> None:
        if sound:
            sound.set_volume(0)
            Channel(channel).play(sound, loops=-1)

    def _follow_speech(self) -> None:
        gain = self._gain(self._levels.voice)
        if self._calls and not Channel(_SPEECH).get_busy():
            self._calls[0].set_volume(gain)
            Channel(_SPEECH).play(self._calls.popleft())
        self._set_gain(_SPEECH, gain)
        self._speaking = bool(self._calls) or Channel(_SPEECH).get_busy()

    def _switch_ambience(self, name: str | None) -> None:
        Channel(_AMBIENCE).stop()
        if name:
            self._loop(_AMBIENCE, _load(asset_path(f"sounds/{name}.wav")))

    def _add_detail(self) -> None:
        takes = self._effects.get(f"{self._ambience.playing}-detail")
        if takes and not Channel(_DETAIL).get_busy() and (sound := _load(takes.next(self._dice))):
            sound.set_volume(self._gain(self._levels.effects) * self._dice.uniform(0.4, 1))
            Channel(_DETAIL).play(sound)
