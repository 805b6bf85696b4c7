"""Runs of the Challenge at a chosen point."""

from collections.abc import Sequence
from functools import cache
from itertools import count
from typing import Any

from game.core.house.casino import Casino
from game.core.house.flow import Phase
from game.core.save.ledger import Ledger
from game.core.values.chance import Chance
from game.installed import installed_catalog
from game.modes.challenge import Stage, saving
from game.modes.challenge.bots.measuring import steps
from game.modes.challenge.bots.players import Best
from game.modes.challenge.rooms import LAST
from game.modes.challenge.run import Run, Toll
from tools.driver import Driver

ERNEST = "simplified-roulette"


BENT = {
    "blackjack": ("butterfingers", "fives-are-gone", "marked-deck", "tie-breaker", "silver-tongue"),
    "french-roulette": ("seventeen-again", "lucky-sevens", "zero-pays", "red-carpet"),
    "american-roulette": ("green-fingers", "zero-pays"),
    "video-poker": ("any-pair", "plumber", "warm-machine"),
    "craps": ("hot-shooter", "nine-lives", "field-day", "loaded-dice"),
    "baccarat": ("bankers-bonus", "black-tie", "matchmaker", "glass-shoe", "silver-tongue"),
    "slots": ("wild-sevens", "fruit-salad", "cherry-orchard"),
    ERNEST: ("hot-streak", "devils-bargain", "nest-egg", "friend-at-the-door", "deep-pockets", "ernests-tell"),
}
"""For each table, favours that crowd it."""


FIRST_SPOTS = {
    "french-roulette": "spot-red", "american-roulette": "spot-red", "craps": "spot-pass", "baccarat": "spot-banker",
}  # fmt: skip


MOST_PRESSES = 120


def run_at(
    kept: Sequence[str], game: str, purse: int, stage: Stage = Stage.TABLE, rounds_left: int = 0, **changes: Any
) -> Run:
    """One that has kept these favours, one for each room so far, and has this game in its room."""
    run, room = Run.begin(1), len(kept) - 1
    other = "blackjack" if game == "video-poker" else "video-poker"
    route = (*run.route[:room], (game,) if room == LAST else (game, other), *run.route[room + 1 :])
    tolls = tuple(Toll(each.toll, 0, 0, purse) for each in run.rooms[:room])
    run = run._replace(route=route, kept=tuple(kept), room=room, purse=purse, tolls=tolls, stage=Stage.DOORS, **changes)
    if stage is Stage.TABLE:
        run = run.enter(game)
    return run._replace(moment=run.moment._replace(round=run.here.rounds - rounds_left + 1)) if rounds_left else run


def holding(run: Run, casino: Casino | None = None) -> Casino:
    """With this as its saved run."""
    casino = casino or Casino(Ledger(), installed_catalog(), 1)
    casino.shelf(saving.SHELF).put("run", saving.as_saved(run, ()))
    return casino


def casino_in_a_run(*facts: Any, **changes: Any) -> Casino:
    return holding(run_at(*facts, **changes))


@cache
def cleared_run() -> Run:
    """The first that the best bot clears, as it comes to the last toll."""
    catalog = installed_catalog()
    for seed in count(1):
        runs = [run for run, _ in steps(catalog, Run.begin(seed), Best(catalog, Chance(seed)))]
        if runs[-1].cleared:
            return runs[-2]
    raise AssertionError


def resumed(size: tuple[int, int], casino: Casino, **settings: object) -> Driver:
    driver = Driver(size, casino=casino, **settings)  # type: ignore[arg-type]
    driver.press("e")
    driver.wait(0.4)
    driver.press("enter")
    driver.wait(1.5)
    return driver


def play_a_round(driver: Driver) -> None:
    """At the least stake, standing on whatever is dealt. It ends as the result comes."""
    scene = driver.scene
    played, game = len(scene.run.played), scene.game
    driver.wait(0.4)
    if game.id == ERNEST and scene.table.pick.number is None:
        driver.press("7")
    elif game.id in FIRST_SPOTS and not scene.state.last_bet:
        driver.click(FIRST_SPOTS[game.id])
    for _ in range(MOST_PRESSES):
        if driver.phase is Phase.REVEAL:
            driver.press("space")
        elif len(scene.run.played) > played:
            return
        elif driver.phase is Phase.DECIDE and game.id != "craps":
            moves = scene.state.affordable
            driver.press("s" if "stand" in moves else "n" if "decline" in moves else "enter")
        else:
            driver.press("w")
        driver.wait(0.4)
    raise AssertionError(f"No round of {game.id} was finished: {scene.shown_message}")


def play_to_a_win(driver: Driver) -> None:
    play_a_round(driver)
    while driver.scene.run.played[-1].net <= 0 and not driver.scene.run.room_is_over:
        play_a_round(driver)


def roll_to_a_reprieve(driver: Driver) -> None:
    """With Nine Lives, and chips on the pass line. It ends as the point survives a seven."""
    for _ in range(MOST_PRESSES):
        if driver.phase is Phase.DECIDE and sum(driver.scene.state.round.roll) == 7:
            return
        driver.press("space" if driver.phase is Phase.REVEAL else "w")
        driver.wait(0.4)
    raise AssertionError("No point met a seven.")
