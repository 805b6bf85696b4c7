"""A round as the save holds it."""

import json
import time
from typing import NamedTuple

from game.core.contract.game import Bet
from game.core.contract.opponents import has_opponents
from game.core.contract.step import Decision, Step
from game.core.save.schema import Row
from game.core.values.shown import Shown, pocket_in
from game.core.values.totals import Totals


class Layout(NamedTuple):
    """A bet that the gambler has named."""

    place: int
    name: str
    bet: Bet


class Record(NamedTuple):
    id: int
    visit: int
    played_at: str
    game: str
    version: int
    variant: str
    table: int
    bet: Bet
    seed: str
    carried: str
    moves: tuple[str, ...]
    decisions: tuple[Decision, ...]
    outcome: str
    story: tuple[str, ...]
    staked: int
    payout: int
    balance: int
    expected: float | None
    cost: float
    shown: Shown
    """Empty for a round from release 1.0.0, and for a game that gives none."""
    beyond: float
    """The part of `cost` that only a computer could have gained."""
    contested: bool
    """Played against opponents."""
    on_table: int

    @property
    def mistake(self) -> float:
        return self.cost - self.beyond

    @property
    def net(self) -> int:
        return self.payout - self.staked

    @property
    def totals(self) -> Totals:
        return Totals.of_round(
            staked=self.staked, payout=self.payout, balance=self.balance, expected=self.expected, cost=self.cost,
            beyond=self.beyond, mistakes=[decision.mistake for decision in self.decisions], contested=self.contested,
        )  # fmt: skip

    @property
    def pocket(self) -> str:
        """Where the ball fell, if the game has pockets."""
        return pocket_in(self.shown, self.outcome)


def now() -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())


def row_of(step: Step, visit: int, expected: float | None) -> Row:
    seat, game, view = step.seat, step.seat.game, step.view
    pocket = pocket_in(view.shown, view.outcome)
    return {
        "id": step.id,
        "visit": visit,
        "played_at": now(),
        "game": game.id,
        "version": game.version,
        "variant": seat.variant,
        "table_number": seat.table,
        "bet": json.dumps(step.bet),
        "seed": step.seed,
        "carried": step.carried,
        "moves": json.dumps(step.moves),
        "decisions": json.dumps(step.decisions),
        "state": "finished" if step.finished else "open",
        "outcome": view.outcome,
        "story": json.dumps(view.story),
        "staked": view.staked - view.uncalled,
        "payout": view.payout - view.uncalled,
        "on_table": view.on_table,
        "balance": step.balance,
        "expected": expected,
        "cost": sum(decision.cost for decision in step.decisions),
        "contested": has_opponents(game),
        "beyond": sum(decision.beyond for decision in step.decisions),
        "shown": json.dumps(view.shown),
        "pocket": pocket if pocket in game.pockets else None,
    }


def decisions_of(row: Row) -> tuple[Decision, ...]:
    return tuple(Decision(*values) for values in json.loads(row["decisions"]))


def record_of(row: Row) -> Record:
    bet, moves, story, shown = json.loads(f"[{row['bet']},{row['moves']},{row['story']},{row['shown']}]")
    decoded = {"bet": bet, "moves": tuple(moves), "story": tuple(story), "shown": shown}
    fields = row | decoded | {"table": row["table_number"], "decisions": decisions_of(row)}
    return Record._make(fields[name] for name in Record._fields)


def balance_before(row: Row) -> int:
    return int(row["balance"] - row["payout"] + row["staked"])


def balance_if_refunded(row: Row) -> int:
    return int(row["balance"] + row["on_table"])


def refunded(row: Row) -> Row:
    """An open round, with what it has at stake handed back. One that has already won or lost counts as finished."""
    back = row["payout"] + row["on_table"]
    state = "void" if back == row["staked"] else "finished"
    return row | {"state": state, "payout": back, "on_table": 0, "balance": balance_if_refunded(row)}


def leads_to(earlier: Row, later: Row) -> bool:
    """Are they one round, with `later` played at least as far?"""
    if earlier["state"] != "open":
        return earlier == later
    return balance_before(earlier) == balance_before(later) and all(
        earlier[name] == later[name] for name in ("id", "visit", "game", "bet", "seed", "carried")
    )
