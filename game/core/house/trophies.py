"""Trophies, for skill and for rare sights. They are declared in `assets/trophies.toml`, and kept in the save."""

import tomllib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import chain, takewhile
from typing import NamedTuple

from game.core.save.history import History, Scope
from game.core.save.records import Record, now
from game.core.save.shelf import Shelf
from game.core.values.assets import asset_path

SHELF = "trophies"
_PAGE = 25


class Trophy(NamedTuple):
    id: str
    title: str
    line: str
    """How it is won."""
    form: str
    metal: str
    mark: str
    """An emblem's name, in lower case, or a few characters to engrave."""
    events: Sequence[str] = ()
    """Any of these kinds wins it."""
    game: str = ""
    flawless: int = 0
    """So many decisions in a row at `game`, with no mistake, win it."""


@cache
def all_trophies() -> Sequence[Trophy]:
    tables = tomllib.loads(asset_path("trophies.toml").read_text(encoding="utf-8"))
    return [Trophy(name, **table) for name, table in tables.items()]


def _flawless_run(records: Iterable[Record]) -> int:
    decisions = chain.from_iterable(reversed(record.decisions) for record in records)
    return sum(1 for _ in takewhile(lambda decision: not decision.mistake, decisions))


class Trophies:
    def __init__(self, shelf: Shelf, history: History, *, on_offer: bool = True) -> None:
        self._shelf, self._history, self._on_offer = shelf, history, on_offer
        self.untold: list[Trophy] = []
        """Won and seen, but not yet announced. Whoever announces one takes it from here."""
        self._runs: dict[str, int] = {}

    def won(self) -> Mapping[str, str]:
        """Each one's id, to when it was won."""
        return self._shelf.items()

    def note(self, *kinds: str) -> None:
        """Something has happened, in plain sight."""
        self.untold += self.award(kinds)

    def award(self, kinds: Sequence[str], finished: Record | None = None) -> list[Trophy]:
        """Save those that are newly won, and return them. They are not announced, as they may give a result away."""
        if not self._on_offer:
            return []
        earned = [trophy for trophy in all_trophies() if not set(trophy.events).isdisjoint(kinds)]
        if finished and finished.decisions:
            earned += self._for_skill(finished)
        if new := [trophy for trophy in earned if self._shelf.get(trophy.id) is None]:
            self._shelf.put_many({trophy.id: now() for trophy in new})
        return new

    def _for_skill(self, finished: Record) -> Iterator[Trophy]:
        wanted = [trophy for trophy in all_trophies() if trophy.game == finished.game]
        if not wanted:
            return
        run, last = self._runs.get(finished.game), _flawless_run([finished])
        if run is None:  # the history is read once a launch, and the run is kept up from there
            run = _flawless_run(self._newest_first(finished.game, max(trophy.flawless for trophy in wanted)))
        else:
            run = last + (run if last == len(finished.decisions) else 0)
        self._runs[finished.game] = run
        yield from (trophy for trophy in wanted if run >= trophy.flawless)

    def _newest_first(self, game_id: str, decisions: int) -> Iterator[Record]:
        """Enough rounds to hold that many decisions, though some hold none."""
        for skip in range(0, 2 * decisions, _PAGE):
            yield from self._history.page(Scope(game=game_id), skip, _PAGE)


def trophy_line(trophy: Trophy) -> str:
    return f"Trophy won: {trophy.title}. {trophy.line}"


def cabinet_lines(won: Mapping[str, str]) -> list[str]:
    held = [trophy for trophy in all_trophies() if trophy.id in won]
    lines = [f"You have {len(held)} of the {len(all_trophies())} trophies."]
    lines += [f"{trophy.title}, won on {won[trophy.id][:10]}. {trophy.line}" for trophy in held]
    return lines + [f"{trophy.title}, not yet won. {trophy.line}" for trophy in all_trophies() if trophy not in held]
