"""The one place where money moves. Its order is always: check, compute, commit, then tell."""

import json
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from game.core import bets
from game.core.catalog import GAME_FAULTS, Catalog
from game.core.chance import Chance, seal
from game.core.coach import judge
from game.core.contract import Advice, AnyGame, Bet
from game.core.errors import Refusal, SetAside
from game.core.house import NAME, OPENING_BALANCE, TABLE_CHOICES, TABLES, new_visit_line
from game.core.money import dollars
from game.core.play import Play, Seat
from game.core.save.ledger import Ledger
from game.core.save.records import Record
from game.core.vetting import expected_net, require, sentence, vet_advice, view_of


class Casino:
    """Whatever it refuses raises Refusal, and whatever it cannot save raises SaveError. Neither changes anything."""

    def __init__(self, ledger: Ledger, catalog: Catalog, seed: int | None = None) -> None:
        self.ledger = ledger
        self.catalog = catalog
        self._seed = seed
        self.open_play: Play | None = None
        self.notices = [*ledger.notices, *catalog.complaints]
        """What went wrong on the way in, for the gambler to be told once."""
        if record := ledger.open_record():
            self._resume(record)
        self.balance = ledger.balance()
        self.greeting = self._greet()

    def _greet(self) -> str:
        if self.out_of_money:
            left = self.balance
            self.new_visit()
            return f"Welcome back. Your last visit ended with {dollars(left)}. {new_visit_line()}"
        if self.ledger.last_id():
            return f"Welcome back. You have {dollars(self.balance)}."
        return f"Welcome to {NAME}. You have {dollars(OPENING_BALANCE)} of play money."

    @property
    def out_of_money(self) -> bool:
        return self.open_play is None and self.balance < min(TABLES.values())

    def new_visit(self) -> None:
        self.require_no_open_round()
        self.ledger.begin_visit()
        self.balance = OPENING_BALANCE

    def sit(self, game: AnyGame, variant: str, table: int) -> Seat:
        seat = Seat(game, variant, table)
        self.admit(seat)
        return seat

    def admit(self, seat: Seat) -> None:
        if seat.table not in TABLES:
            raise Refusal(TABLE_CHOICES)
        if self.catalog.get(seat.game.id) is not seat.game or seat.variant not in seat.game.variants:
            raise Refusal(f"{seat.game.title} is not open.")
        needed = TABLES[seat.table]
        if self.balance < needed:
            raise Refusal(f"Denied: table {seat.table} needs {dollars(needed)}, and you have {dollars(self.balance)}.")

    def read_bet(self, seat: Seat, text: str) -> Bet:
        with self.blaming(seat.game, may_refuse=True):
            return bets.read_bet(seat.game, seat.limits, text)

    def check_chips(self, seat: Seat, bet: Bet) -> None:
        """Could these chips lie on the table? They cost nothing until `deal`."""
        bets.check_chips(seat.game, seat.limits, bet)
        self._require_funds(sum(bet.values()))

    def check_bet(self, seat: Seat, bet: Bet) -> None:
        self.require_no_open_round()
        self.admit(seat)
        bets.check_bet(seat.game, seat.limits, bet)
        self._require_funds(sum(bet.values()))

    def deal(self, seat: Seat, bet: Bet) -> Play:
        self.check_bet(seat, bet)
        number = self.ledger.last_id() + 1
        seed = secrets.token_hex(16) if self._seed is None else f"{self._seed}:{number}"
        carried = self.ledger.carry(seat)
        with self.blaming(seat.game, may_refuse=True):
            round = _dealt(seat, bet, seed, carried)
        with self.blaming(seat.game):
            view = view_of(seat.game, round, sum(bet.values()), 0)
        balance = self.balance - view.staked + view.payout
        return self._commit(Play(number, seat, dict(bet), seed, carried, (), (), round, view, balance))

    def read_move(self, text: str) -> str:
        play = self._require_open_round()
        with self.blaming(play.seat.game, may_refuse=True):
            return sentence(play.seat.game.read_move(play.round, text), "read_move()")

    def why_not(self, move: str) -> str | None:
        """Why the move cannot be made now; None if it can."""
        play = self._require_open_round()
        price = play.view.prices.get(move)
        if price is None:
            with self.blaming(play.seat.game):
                return sentence(play.seat.game.why_not(play.round, move), "why_not()")
        if price > self.balance:
            return f"To {move} takes {dollars(price)} more, and you have {dollars(self.balance)}."
        return None

    def move(self, move: str, advice: Advice | None = None) -> Play:
        """Make a move and record what it cost. Pass `advice` if it is already at hand."""
        play = self._require_open_round()
        if reason := self.why_not(move):
            raise Refusal(reason)
        price, moves, decisions = play.view.prices[move], (*play.moves, move), play.decisions
        with self.blaming(play.seat.game):
            if len(play.affordable) > 1 and (advice := advice or advice_on(play)):
                decisions += (judge(advice, move, play.affordable, partial(move_name, play), play.view.outcome),)
            round = play.round.after(move)
            view = view_of(play.seat.game, round, play.view.staked + price, len(moves))
        balance = self.balance - price + view.payout
        return self._commit(play._replace(moves=moves, decisions=decisions, round=round, view=view, balance=balance))

    @contextmanager
    def blaming(self, game: AnyGame, *, may_refuse: bool = False) -> Iterator[None]:
        """Run a game's own code. If it fails, the game is set aside and its open round refunded."""
        try:
            yield
        except GAME_FAULTS as fault:
            if may_refuse and isinstance(fault, Refusal):
                raise Refusal(sentence(str(fault), "a refusal")) from None
            raise SetAside(self.set_aside(game, fault)) from fault

    def set_aside(self, game: AnyGame, fault: BaseException) -> str:
        refund = ""
        if (play := self.open_play) and play.seat.game is game:
            self.ledger.void(play.id)
            self.open_play, self.balance = None, self.ledger.balance()
            refund = f" Your {dollars(play.view.staked)} is refunded."
        return self.catalog.set_aside(game, fault) + refund

    def _commit(self, play: Play) -> Play:
        with self.blaming(play.seat.game):
            expected = expected_net(play.seat.game, play.seat.variant, play.bet)
        self.ledger.write(play, expected)
        self.balance = play.balance
        self.open_play = None if play.finished else play
        return play

    def _resume(self, record: Record) -> None:
        try:
            self.open_play = _replayed(self.catalog.get(record.game), record)
        except GAME_FAULTS:
            self.ledger.void(record.id)
            self.notices.append(
                f"Your open round of {self.catalog.title_of(record.game)} cannot go on, because the game is gone or "
                f"has changed. Your {dollars(record.staked)} is refunded."
            )

    def _require_funds(self, total: int) -> None:
        if total > self.balance:
            raise Refusal(f"{dollars(total)} is more than your balance of {dollars(self.balance)}.")

    def require_no_open_round(self) -> None:
        if self.open_play:
            raise Refusal("Finish the open round first.")

    def _require_open_round(self) -> Play:
        if self.open_play is None:
            raise Refusal("No round is open.")
        return self.open_play


def advice_on(play: Play) -> Advice | None:
    """Touches nothing but the round, so any thread may call it."""
    return vet_advice(play.seat.game.advise(play.round), list(play.view.prices))


def move_name(play: Play, move: str) -> str:
    return sentence(play.seat.game.move_name(play.round, move), "move_name()")


def _dealt(seat: Seat, bet: Bet, seed: str, carried: str) -> Any:
    chance = Chance(seed)
    round = seat.game.deal(seat.variant, dict(bet), chance, json.loads(carried))
    seal(chance)
    return round


def _replayed(game: AnyGame | None, record: Record) -> Play:
    if game is None or game.version != record.version or record.variant not in game.variants:
        raise LookupError(record.game)
    seat = Seat(game, record.variant, record.table)
    round = _dealt(seat, record.bet, record.seed, record.carried)
    for move in record.moves:
        round = round.after(move)
    view = view_of(game, round, record.staked, len(record.moves))
    require(view.prices and view.outcome == record.outcome, "the round replays differently")
    return Play(
        record.id, seat, record.bet, record.seed, record.carried, record.moves, record.decisions, round, view,
        record.balance,
    )  # fmt: skip
