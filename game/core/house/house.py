"""What sets one house apart from another: the casino itself, or a room of the Challenge. Its money is its ledger's."""

import secrets
from collections.abc import Callable
from typing import NamedTuple

from game.core.contract.step import Seat
from game.core.values.errors import Denied
from game.core.values.money import dollars
from game.core.values.tables import TABLES


class House(NamedTuple):
    seed_of: Callable[[int], str]
    """From the number of the round that is about to be dealt."""
    admit: Callable[[Seat, int], None]
    """Raises Denied unless a round may begin at that seat with that balance."""
    reseat: Callable[[Seat], Seat] = lambda seat: seat
    """Where a saved round goes on. The save holds no limits but a table's number."""
    least_balance: int = min(TABLES.values())
    """Under it, the visit is over."""
    gives_trophies: bool = True


def _admit_by_balance(seat: Seat, balance: int) -> None:
    if balance < seat.needs:
        raise Denied(f"Denied: table {seat.table} needs {dollars(seat.needs)}, and you have {dollars(balance)}.")


def main_house(seed: int | None) -> House:
    """With a seed, its rounds can be repeated."""
    return House(lambda round_id: secrets.token_hex(16) if seed is None else f"{seed}:{round_id}", _admit_by_balance)
