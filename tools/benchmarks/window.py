"""Probes of the real window, through the same loop that the game runs."""

import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

import pygame

from game.core.house.casino import Casino
from game.core.house.doors import salon_games
from game.core.house.flow import Phase
from game.core.save.ledger import Ledger
from game.installed import installed_catalog
from tools.benchmarks import challenge
from tools.benchmarks.live import Frame, Live, rate
from tools.benchmarks.memory import peak_megabytes
from tools.staging.baccarat import BOTH_DRAW, dealing
from tools.staging.holdem import staged
from tools.staging.luck import fixed_dice, stacked_deck, stacked_shoe
from tools.staging.reels import ENGINES, EXPRESS_MISS, TICKETS, stacked_reels

REST_SECONDS = 6
RUSH_ANSWERS = 10
QUIET_AFTER = 5
"""Seconds for a remark to end."""


def _rotozoom_ms() -> float:
    """Paced like frames, so that it meets the same cold caches."""
    disc = pygame.Surface((594, 594), pygame.SRCALPHA)
    pygame.draw.circle(disc, (165, 25, 35), (297, 297), 297)
    clock, spent = pygame.time.Clock(), []
    for angle in range(1, 360, 3):
        clock.tick(60)
        began = time.process_time()
        pygame.transform.rotozoom(disc, angle, 1)
        spent.append(1000 * (time.process_time() - began))
    return statistics.fmean(spent)


def _reveal(live: Live, key: str) -> list[Frame]:
    live.post(key)
    return live.until(lambda: live.scene.state.phase is not Phase.REVEAL)


def _settling(live: Live) -> list[Frame]:
    return live.until(lambda: live.scene.state.settling.done)


def _at_rest(live: Live) -> float:
    if live.app.canvas.size[1] > 1080:  # it is reported at 1080p alone
        return 0
    live.run(QUIET_AFTER)
    return live.run(REST_SECONDS)


def _number_of(game_id: str, live: Live) -> str:
    return str(1 + [game.id for game in salon_games(live.app.casino.catalog)].index(game_id))


def _holdem_hand(live: Live, move: str, *before: str) -> list[Frame]:
    """With the same move at every turn, or a check where a fold would be needless."""
    state, frames, key = live.scene.state, list[Frame](), "w"
    while True:
        live.post(key)
        frames += live.until(lambda: state.phase is not Phase.REVEAL and not state.move_is_waiting)
        if state.phase is not Phase.DECIDE:
            return frames + _settling(live)
        live.run(0.4)
        live.go(*before)
        key = "s" if move == "f" and not state.round.betting.owed else move


def _away(live: Live) -> Iterator[tuple[str, float]]:
    pygame.event.post(pygame.event.Event(pygame.WINDOWFOCUSLOST))
    live.run(2)
    yield "unfocused", live.run(REST_SECONDS)
    pygame.event.post(pygame.event.Event(pygame.WINDOWFOCUSGAINED))


def _visit(live: Live) -> Iterator[tuple[str, float]]:
    live.run(0.6)
    yield "rest:lobby", live.run(3 * REST_SECONDS)
    doors = live.go("1", "f1", "esc", "esc", "esc", "3", "1", "7")
    spin = _reveal(live, "enter")
    yield "spin_cpu", statistics.fmean(frame.cpu for frame in spin)
    yield "fps:Simplified Roulette's spin and payout", rate(spin + _settling(live))
    yield "rest:Simplified Roulette", _at_rest(live)
    yield from _away(live)

    doors += live.go("t", "esc", "g")
    yield "rest:salon", live.run(REST_SECONDS)
    doors += live.go("1", "1")
    live.scene.attempt(lambda: live.scene.table.wager.add(dict.fromkeys(live.scene.game.spots, 1), 100))
    live.run(0.5)
    spin = _reveal(live, "w")
    yield "french_spin_cpu", statistics.fmean(frame.cpu for frame in spin)
    yield "fps:French Roulette's, every spot covered", rate(spin + _settling(live))
    yield "rest:French Roulette", _at_rest(live)

    doors += live.go("t", "esc", "2", "r", "up", "enter", "v", "esc", "1")
    with stacked_shoe("2s 2h 2d 9c Ts 5d Kd 3c Qh"):  # the hand that takes the coach longest
        hand = _reveal(live, "enter")
    live.go("a")
    hand += _reveal(live, "p") + _reveal(live, "s") + _reveal(live, "s")
    yield "fps:A split hand of blackjack, coach working", rate(hand + _settling(live))
    yield "rest:Blackjack", _at_rest(live)

    doors += live.go("t", "esc", _number_of("baccarat", live), "1", "2", "3", "q")
    with dealing(BOTH_DRAW):
        live.post("w")
        hand = live.until(lambda: live.scene.state.reveal.held)
    for key in "qqq":
        live.post(key)
        hand += live.until(lambda: not live.scene.in_motion)
    hand += _reveal(live, "enter")
    yield "fps:A new shoe of baccarat, and a squeeze", rate([frame for frame in hand + _settling(live) if frame.moving])
    yield "rest:Baccarat", _at_rest(live)
    live.go("q")  # or the Challenge's baccarat would wait to be squeezed

    doors += live.go("t", "esc", "3", "1")
    with stacked_deck("As Ks Qs Js 4s Ts 2d 3d 4d 5d"):
        hand = _reveal(live, "enter")
    live.go("a", *"1234")
    hand += _reveal(live, "enter")
    yield "fps:A royal flush and its shower", rate(hand + _settling(live))
    yield "rest:Video Poker", _at_rest(live)

    number = [game.id for game in salon_games(live.scene.casino.catalog)].index("craps") + 1
    doors += live.go("t", "esc", str(number), "1", "1")
    with fixed_dice("24 45 33"):
        rolls = _reveal(live, "w") + _settling(live)
        for keys in ("d23", "d"):
            live.go(*keys)
            rolls += _reveal(live, "w") + _settling(live)
        yield "fps:Three rolls of the dice, and their payouts", rate(rolls)
        yield "rest:Craps", _at_rest(live)
    with fixed_dice("34"):
        _reveal(live, "w")

    number = [game.id for game in salon_games(live.scene.casino.catalog)].index("slots") + 1
    doors += live.go("t", "esc", str(number), "v", "1")
    with stacked_reels(TICKETS, ENGINES, EXPRESS_MISS):
        spins = _reveal(live, "w") + live.until(lambda: live.scene.table.reels.trace.done)
    live.post("w")
    spins += live.until(lambda: live.scene.state.phase is Phase.RESULT)
    yield "fps:A slot machine's free spins", rate(spins + _settling(live))
    yield "rest:Slots", _at_rest(live)

    doors += live.go("t", "esc", _number_of("holdem", live), "1")
    hands = _holdem_hand(live, "f")
    with staged("all-in, all-in, call, call, call", stacks=(6150, 4325, 1075, 2250, 9000)):
        hands += _holdem_hand(live, "d", "a", "pageup", "pageup", "pageup")
    yield "fps:Two hands of hold'em, the second all in six ways", rate([frame for frame in hands if frame.moving])
    yield "rest:Texas Hold'em", _at_rest(live)

    doors += live.go("c", "2", "enter", "esc", "3", "4", "esc", "t", "esc", "s")
    yield "rest:schoolroom", _at_rest(live)
    doors += live.go("1", "r")
    live.until(lambda: live.scene.state.asking)
    rush = []
    for _ in range(RUSH_ANSWERS):
        live.post(live.app.keymap.label(live.scene.control(live.scene.practice.question.answer).action).lower())
        rush += live.until(lambda: not live.scene.in_motion)
    yield "fps:A rush at the school", rate([frame for frame in rush if frame.moving])
    doors += live.go("esc", "enter")
    yield "rest:A drill", _at_rest(live)

    doors += live.go("esc", "esc", "esc", "esc")
    yield from challenge.visit(live)
    doors += live.go("4")
    yield "fps:Going from room to room", rate(doors)
    live.until(lambda: False)


def tour(size: str) -> dict[str, Any]:
    """One visit, from the first frame to the exit, through every room and table."""
    width, height = map(int, size.split("x"))
    with tempfile.TemporaryDirectory() as folder, closing(Ledger(Path(folder, "bench.db"))) as ledger:
        live = Live(Casino(ledger, installed_catalog(), seed=1), (width, height))
        figures = dict(_visit(live))
        longest, where = live.longest
        return figures | {"megabytes": peak_megabytes(), "longest": longest, "where": where, "rotozoom": _rotozoom_ms()}


def cashier(save: str) -> dict[str, float]:
    """The slowest way into the cashier or between its views, key press to painted frame."""
    with closing(Ledger(Path(save))) as ledger:
        live = Live(Casino(ledger, installed_catalog()), (1920, 1080))
        live.run(0.5)
        seconds = []
        for key in ["c", *(key for _ in range(2) for key in ("v", *"g2341" * 5))]:
            live.post(key)
            seconds.append(sum(frame.length for frame in live.until(lambda: True)[:-1]) / 1000)
    return {"open": seconds[0], "slowest": max(seconds[1:])}


def systems_lab() -> dict[str, float]:
    """From the key to the end of the fan's unfolding, on a layout of every spot and on red."""
    live = Live(Casino(Ledger(), installed_catalog(), seed=1), (1920, 1080))
    live.go("g", "1", "1")
    table, seconds = live.scene, []
    live.longest = 0, ""

    def timed(key: str) -> None:
        live.post(key)
        seconds.append(sum(frame.length for frame in live.until(lambda: not live.scene.in_motion)) / 1000)

    for bet in (dict.fromkeys(table.game.spots, 100), {"red": 1000}):
        table.attempt(partial(table.table.wager.lay, bet))
        timed("j")
        live.scene.focus = "spins-500"
        for key in ("enter", *"13452"):
            timed(key)
        live.go("esc")
    return {"open": seconds[0], "slowest": max(seconds), "longest": live.longest[0], "megabytes": peak_megabytes()}
