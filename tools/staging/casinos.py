"""Casinos with a chosen balance, catalog or past."""

import runpy
from functools import partial
from pathlib import Path

from game.core.contract.catalog import Catalog, Source
from game.core.house.casino import Casino
from game.core.house.doors import salon_games
from game.core.save import rows
from game.core.save.ledger import Ledger
from game.core.values.chance import Chance
from game.installed import installed_catalog, installed_sources

FORTUNE = 123_456_750


FIRST_COPY = len(salon_games(installed_catalog())) + 1
"""The number in the Salon of the first game that `catalog_of` adds."""


def casino_with(balance: int, catalog: Catalog | None = None, seed: int = 1) -> Casino:
    """A practice casino whose one saved round left this balance."""
    casino = Casino(Ledger(), catalog or installed_catalog(), seed)
    casino.deal(casino.sit(casino.catalog.find("simplified-roulette"), "standard", 1), {"0": 1000})
    database = casino._ledger.database
    rows.put(database, "rounds", [row | {"balance": balance} for row in rows.select(database, "rounds")])
    casino._ledger._noted_balance = balance
    return Casino(casino._ledger, casino.catalog, seed)


def _example_game(number: int, **members: object) -> object:
    example = runpy.run_path(str(Path(__file__).parents[1] / "example_plugin" / "chuck_a_luck.py"))["ChuckALuck"]
    named = {"id": f"copy-{number}", "title": f"Chuck-a-Luck No. {number}", "order": 100 + number}
    return type("Copy", (example,), named | members)()


def catalog_of(count: int, *more: Source, **members: object) -> Catalog:
    """The Salon's own games, made up to `count` with copies of the example plugin that have these members."""
    numbers = range(FIRST_COPY, count + 1)
    copies = [("example", partial(_example_game, number, **members)) for number in numbers]
    return Catalog([*installed_sources(), *copies, *more])


def play_some(casino: Casino, rounds: int, seed: int = 0) -> None:
    """An evening at every game, with the odd mistake."""
    chance = Chance(seed)
    games = [*salon_games(casino.catalog) * 6, casino.catalog.find("simplified-roulette")]
    for _ in range(rounds):
        if casino.out_of_money:
            casino.new_visit()
        game = chance.choice(games)
        seat = casino.sit(game, next(iter(game.variants)), 1)
        least = casino.stack_at(seat).least if game.buys_in else 1000
        play = casino.deal(seat, {chance.choice(game.spots[-11:]): least})
        while not play.finished:
            best = game.choose(play.round, play.affordable)
            play = casino.move(best if chance.below(9) else chance.choice(play.affordable))
