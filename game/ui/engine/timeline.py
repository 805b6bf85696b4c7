"""An animation as data, and playing it. Skipping, speed, reduced motion and sound cues exist here alone."""

import math
from collections.abc import Callable, Hashable
from typing import NamedTuple

from game.ui.engine.easing import span


class Track(NamedTuple):
    start: float
    length: float


class Cue(NamedTuple):
    time: float
    sound: str
    loudness: float = 1.0
    essential: bool = False
    """Whether it still sounds when the animation is skipped."""


class Timeline:
    """Named tracks and sound cues, in seconds at normal speed.

    >>> line = Timeline()
    >>> line.then("slide", 0.5, "card"), line.then("turn", 0.25, gap=0.25), line.length
    (0.0, 0.75, 1.0)
    """

    def __init__(self, length: float = 0.0, *, linger: float = 0.0) -> None:
        self.length = length
        """It grows to take in every track."""
        self.linger = linger
        """How long things go on moving past the end, without holding anything up."""
        self.tracks: dict[Hashable, Track] = {}
        self.cues: list[Cue] = []
        self.holds: list[float] = []

    def add(self, name: Hashable, start: float, length: float, sound: str | None = None) -> float:
        """Returns when the track ends."""
        self.tracks[name] = Track(start, length)
        self.length = max(self.length, start + length)
        if sound:
            self.cue(start, sound)
        return start + length

    def then(self, name: Hashable, length: float, sound: str | None = None, *, gap: float = 0.0) -> float:
        """A track that follows all so far. Returns when it starts."""
        start = self.length + gap
        self.add(name, start, length, sound)
        return start

    def hold(self) -> None:
        """Wait after all so far, at any speed, until the playback is released or skipped."""
        self.holds.append(self.length)

    def cue(self, time: float, sound: str, loudness: float = 1.0, *, essential: bool = False) -> None:
        self.cues.append(Cue(time, sound, loudness, essential))


class Playback:
    """A timeline under way. An infinite `pace` shows only its end; `ahead` gives the seconds since the last tick."""

    def __init__(self, timeline: Timeline, pace: float = math.inf, ahead: Callable[[], float] = lambda: 0.0) -> None:
        self.timeline = timeline
        self._pace, self._ahead = pace, ahead
        self._elapsed = 0.0
        self._waiting = sorted(timeline.cues)
        self._holds = list(timeline.holds)
        self._leap()

    def _leap(self) -> None:
        """At an infinite pace, to the next hold or the end."""
        if self._pace == math.inf and self._holds:
            self._elapsed = self._holds[0]
            self._waiting = [cue for cue in self._waiting if cue.essential or cue.time >= self._elapsed]
        elif self._pace == math.inf:
            self.skip()

    @property
    def _limit(self) -> float:
        return self._holds[0] if self._holds else math.inf

    @property
    def held(self) -> bool:
        return bool(self._holds) and self._elapsed >= self._holds[0]

    def release(self) -> None:
        if self.held:
            del self._holds[0]
            self._leap()

    @property
    def time(self) -> float:
        """For drawing. It runs on past the end, and is infinite after a skip."""
        if self.skipped or self.held:
            return self._elapsed
        return min(self._limit, self._elapsed + self._ahead() * self._pace)

    @property
    def skipped(self) -> bool:
        return self._elapsed == math.inf

    @property
    def done(self) -> bool:
        return self._elapsed >= self.timeline.length and not self._holds

    @property
    def moving(self) -> bool:
        return self._elapsed < self.timeline.length + self.timeline.linger or bool(self._holds)

    def progress(self, name: Hashable, otherwise: float = 1.0) -> float:
        """How far a track has got, from 0 to 1; `otherwise` if there is none of that name."""
        track = self.timeline.tracks.get(name)
        return otherwise if track is None else span(self.time, *track)

    def skip(self) -> None:
        self._elapsed, self._holds = math.inf, []
        self._waiting = [cue for cue in self._waiting if cue.essential]

    def advance(self, seconds: float) -> list[Cue]:
        """Returns the cues that have come due. Each is returned exactly once."""
        if not (self.skipped or self.held):
            self._elapsed = min(self._limit, self._elapsed + seconds * self._pace)
        due = [cue for cue in self._waiting if cue.time <= self._elapsed and cue.time < self._limit]
        del self._waiting[: len(due)]
        return due
