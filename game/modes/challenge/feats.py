"""What a run has done that earns a trophy. They are looked for away from the table, when all is in plain sight."""

from collections.abc import Iterator

from game.modes.challenge.rooms import LEVELS
from game.modes.challenge.run import Run

FAVOURS_AT_ONCE = 4


def feats_of(run: Run) -> Iterator[str]:
    if any(len({fired.favour_id for fired in played.fired}) >= FAVOURS_AT_ONCE for played in run.played):
        yield "challenge.combination"
    if not run.is_a_fresh_clear:
        return
    yield "challenge.cleared"
    if run.daily:
        yield "challenge.daily"
    if not run.hinted and not any(played.cost for played in run.played):
        yield "challenge.flawless"
    if run.level >= 3:
        yield "challenge.third-level"
    if run.level == len(LEVELS):
        yield "challenge.last-level"
