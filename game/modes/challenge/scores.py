"""The high-score table, and the seeds by which runs are passed on."""

import secrets
from collections.abc import Collection, Iterable, Sequence
from datetime import date
from typing import Any, NamedTuple

from game.core.contract.reports import Report
from game.core.values.errors import Refusal
from game.core.values.money import dollars
from game.core.values.typed import quoted, tidy
from game.modes.challenge.rooms import LEVELS, ROOMS
from game.modes.challenge.run import Run

PLACES = 10
NO_INITIALS = "YOU"
LONGEST_SEED = 12
SEEDS_REMEMBERED = 1000
NOT_RANKED = "A replayed seed is not ranked. It opens no level, and cannot win the trophy Past Ernest."


class Score(NamedTuple):
    initials: str
    score: int
    """In cents."""
    rooms: int
    """Those whose toll was paid."""
    seed: int
    daily: str | None
    played_at: str
    level: int

    def is_of(self, run: Run) -> bool:
        return not run.replay and (self.played_at, self.seed, self.score) == (run.ended_at, run.seed, run.score)


def read_scores(saved: Iterable[Sequence[Any]] | None) -> list[Score]:
    return [Score(*each) for each in saved or ()]


def with_run(scores: Sequence[Score], run: Run, initials: str) -> list[Score]:
    """Best first; of two alike, the earlier. A run must have paid a toll, and be no replay."""
    new = Score(initials, run.score, run.rooms_cleared, run.seed, run.daily, run.ended_at, run.level)
    ranked = [new] if new.rooms and not run.replay else []
    return sorted([*scores, *ranked], key=lambda each: -each.score)[:PLACES]


def read_initials(text: str) -> str:
    """
    >>> [read_initials(text) for text in ("abc", "J. R. R.", "é1")]
    ['ABC', 'JRR', 'E1']
    """
    letters = "".join(letter for letter in tidy(text).upper() if letter not in " .,-")
    if not (letters.isalnum() and len(letters) <= len(NO_INITIALS)):
        raise Refusal(f"Initials are one to three letters or digits, not {quoted(text)}.")
    return letters


def new_seed(played: Collection[int]) -> int:
    """Five digits, so that it can be said aloud."""
    seed = 10_000 + secrets.randbelow(90_000)
    return new_seed(played) if seed in played else seed


def daily_seed(day: date) -> int:
    return int(day.strftime("%Y%m%d"))


def score_lines(scores: Sequence[Score], new_place: int | None = None) -> list[str]:
    line = "{}. {}, {}: {} rooms as {}, seed {}, on {}."
    rows = enumerate(scores_report(scores).rows, 1)
    lines = [line.format(*row) + (" That is this run." if place == new_place else "") for place, row in rows]
    return lines or ["There are no high scores yet."]


def scores_report(scores: Sequence[Score]) -> Report:
    rows = [
        (
            str(place), each.initials, dollars(each.score), f"{each.rooms} of {len(ROOMS)}",
            LEVELS[each.level - 1].title, f"{each.seed}{' (daily)' if each.daily else ''}", each.played_at[:10],
        )
        for place, each in enumerate(scores, 1)
    ]  # fmt: skip
    columns = ("Place", "Initials", "Score", "Rooms", "Level", "Seed", "Played")
    return Report({}, "Ernest's Challenge: high scores", columns, rows, () if scores else ("There are none yet.",))
