"""The Challenge's part of a visit to the real window: every screen of a run, and every table with bent rules."""

import time
from collections.abc import Iterator

from game.core.house.flow import Phase
from tools.benchmarks.live import Frame, Live, rate
from tools.staging.challenge import BENT, ERNEST, FIRST_SPOTS, holding, run_at

RICH = 100_000_000


def _until_still(live: Live) -> list[Frame]:
    return [frame for frame in live.until(lambda: not live.scene.in_motion) if frame.moving]


def _play_a_round(live: Live) -> list[Frame]:
    table = live.scene
    if spot := FIRST_SPOTS.get(table.game.id):
        table.attempt(table.control(spot).press)
    elif table.game.id == ERNEST:
        live.go("7")
    frames: list[Frame] = []
    while not table.run.played:
        moves = table.state.affordable if table.state.phase is Phase.DECIDE else ()
        live.post("s" if "stand" in moves else "n" if "decline" in moves else "enter" if moves else "w")
        frames += live.until(lambda: table.state.phase is not Phase.REVEAL)
        live.run(0.4)
    return frames + _until_still(live)


def visit(live: Live) -> Iterator[tuple[str, float]]:
    """From the lobby, and back to it."""
    live.go("e", "s", "5", "enter")
    landing = _until_still(live)
    yield "rest:the challenge's landing", live.run(6)
    live.post("1")
    landing += live.until(lambda: live.scene.run.kept) + _until_still(live)
    live.go("esc", "esc")
    rounds = []
    for game, kept in BENT.items():
        holding(run_at(kept, game, RICH, rounds_left=1, trick_ids=("short-change",)), live.app.casino)
        live.go("e", "enter")
        rounds += _play_a_round(live)
        live.go("t")
        landing += _until_still(live)
        if game != ERNEST:
            live.go("esc", "esc")
    live.go("enter")
    landing += _until_still(live)
    live.go("n", "a", "enter", "esc")
    began = time.perf_counter()
    live.post("r")
    live.until(lambda: not live.app.stagehand.shutters.showing)
    yield "again", time.perf_counter() - began
    yield "fps:The Challenge's tables, with favours firing", rate(rounds)
    yield "fps:Its offers, lifts, tolls and story", rate(landing)
    live.go("esc", "esc")
