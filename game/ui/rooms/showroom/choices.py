"""A game's next variant, and the table that the gambler last chose for it."""

from game.core.contract.game import AnyGame
from game.core.house.launch import Launch
from game.core.values.tables import TABLES


def next_variant(game: AnyGame, variant: str) -> str:
    """Of those that are listed. After rules of the gambler's own comes the first."""
    listed = list(game.variants)
    return listed[(listed.index(variant) + 1) % len(listed)] if variant in listed else listed[0]


def last_table(launch: Launch, game: AnyGame) -> int | None:
    kept = launch.settings.remembered.get(f"table:{game.id}")
    return next((table for table in TABLES if str(table) == kept), None)


def remember_table(launch: Launch, game: AnyGame, table: int) -> None:
    launch.settings.remembered[f"table:{game.id}"] = str(table)
