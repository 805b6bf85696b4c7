"""The one place where money moves. Its order is always: check, compute, commit, then tell."""

import json
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import accumulate
from pathlib import Path
from typing import Any

from game.core.contract import bets
from game.core.contract.catalog import GAME_FAULTS, Catalog, has_variant
from game.core.contract.game import Advice, AnyGame, Bet
from game.core.contract.moves import read_move
from game.core.contract.opponents import Foresight, foresee, played_on
from game.core.contract.step import Seat, Step
from game.core.contract.teaching import CHART
from game.core.contract.vetting import (
    expected_net,
    opening_stake,
    price_of,
    require,
    sentence,
    vet_advice,
    vet_step,
    view_of,
)
from game.core.house.coach import Counsel
from game.core.house.house import House, main_house
from game.core.house.sentences import NAME, TABLE_CHOICES, new_visit_line
from game.core.house.stack import Stack
from game.core.house.trophies import SHELF, Trophies
from game.core.save.history import History, Scope
from game.core.save.ledger import Ledger
from game.core.save.records import Layout, Record
from game.core.save.schema import ALL_GAMES
from game.core.save.shelf import Shelf
from game.core.values.chance import Chance, seal
from game.core.values.errors import Ambiguous, Denied, OutOfMoney, Refusal, SaveError, SetAside
from game.core.values.money import dollars
from game.core.values.tables import OPENING_BALANCE, TABLES
from game.core.values.totals import Totals


class Casino:
    """Whatever it refuses raises Refusal, and whatever it cannot save raises SaveError. Neither changes anything."""

    def __init__(self, ledger: Ledger, catalog: Catalog, seed: int | None = None, house: House | None = None) -> None:
        self._ledger, self._house = ledger, house or main_house(seed)
        self.catalog = catalog
        self.seed = seed
        self.trophies = Trophies(ledger.shelf(SHELF), ledger.history, on_offer=self._house.gives_trophies)
        self.open_step: Step | None = None
        self.notices = [*ledger.notices, *catalog.complaints]
        """What went wrong on the way in, for the gambler to be told once."""
        if record := ledger.open_record():
            self._resume(record)
        self.greeting = (
            f"Welcome to {NAME}. You have {dollars(OPENING_BALANCE)} of play money."
            if self.is_newcomer
            else f"Welcome back. You have {dollars(self.balance)}."
        )

    def renew_spent_visit(self) -> None:
        """On arriving: if the last visit ran out of money, begin another, and say so in the greeting."""
        if self.out_of_money:
            left = self.balance
            self.new_visit()
            self.greeting = f"Welcome back. Your last visit ended with {dollars(left)}. {new_visit_line()}"

    @property
    def balance(self) -> int:
        return self._ledger.noted_balance

    @property
    def visit(self) -> int:
        return self._ledger.visit

    @property
    def history(self) -> History:
        return self._ledger.history

    @property
    def save_path(self) -> Path | None:
        """None in a practice visit."""
        return self._ledger.path

    @property
    def is_newcomer(self) -> bool:
        return not self._ledger.last_id()

    def totals(self, game_id: str = ALL_GAMES) -> Totals:
        """Of this visit."""
        return self.history.totals(Scope(self.visit, game_id))

    def latest_rounds(self, game: AnyGame, count: int) -> list[Record]:
        """Newest first, from any visit."""
        return self.history.page(Scope(game=game.id), 0, count)

    def layouts(self, game: AnyGame) -> list[Layout]:
        return self._ledger.layouts(game.id)

    def keep_layout(self, game: AnyGame, layout: Layout) -> None:
        self._ledger.keep_layout(game.id, layout)

    def shelf(self, name: str) -> Shelf:
        return self._ledger.shelf(name)

    def carry(self, seat: Seat) -> Any:
        """What the next deal at this seat will be given."""
        return json.loads(self._ledger.carry(seat))

    def stack_at(self, seat: Seat) -> Stack:
        """Between the rounds of a game that is bought into."""
        return Stack.at(seat, next(iter(self.history.page(Scope(self.visit), 0, 1)), None), self.balance)

    def replay(self, record: Record) -> Any:
        """The round of a record, to be looked at again."""
        try:
            return rebuilt(self._seat_of(record), record).round
        except GAME_FAULTS:
            raise Refusal(f"Round {record.id:,} cannot be replayed, because the game has changed.") from None

    @property
    def out_of_money(self) -> bool:
        return self.open_step is None and self.balance < self._house.least_balance

    def new_visit(self) -> None:
        self.require_no_open_round()
        self._ledger.begin_visit()

    def sit(self, game: AnyGame, variant: str, table: int) -> Seat:
        seat = Seat(game, variant, table)
        self.admit(seat)
        return seat

    def admit(self, seat: Seat) -> None:
        if seat.table not in TABLES:
            raise Refusal(TABLE_CHOICES)
        if self.catalog.get(seat.game.id) is not seat.game or not has_variant(seat.game, seat.variant):
            raise Refusal(f"{seat.game.title} is not open.")
        self._house.admit(seat, self.balance)

    def read_bet(self, seat: Seat, text: str) -> Bet:
        with self.blaming(seat.game, may_refuse=True):
            own = seat.game.read_terminal_bet(text, seat.limits)
            return bets.read_bet(seat.game, seat.limits, text, self.balance) if own is None else dict(own)

    def check_chips(self, seat: Seat, bet: Bet) -> None:
        """Could these chips lie on the table? They cost nothing until `deal`."""
        bets.check_chips(seat.game, seat.limits, bet)
        self._require_funds(sum(bet.values()))

    def check_bet(self, seat: Seat, bet: Bet) -> None:
        self.require_no_open_round()
        self.admit(seat)
        self.check_stakes(seat, bet)

    def check_stakes(self, seat: Seat, bet: Bet) -> None:
        """Is it within the table's limits and the balance?"""
        if seat.game.buys_in:
            self.stack_at(seat).check(bet)
        else:
            bets.check_bet(seat.game, seat.limits, bet)
        self._require_funds(sum(bet.values()))

    def deal_ahead(self, seat: Seat, bet: Bet) -> Callable[[], Foresight]:
        """Work for another thread, whose result spares `deal` the opponents' thinking."""
        self.check_bet(seat, bet)
        seed, carried = self._house.seed_of(self._ledger.last_id() + 1), self._ledger.carry(seat)
        return lambda: foresee(seat.game, seed, dealt(seat, bet, seed, carried))

    def move_ahead(self, move: str) -> Callable[[], Foresight]:
        """The same, for `move`."""
        step = self._require_open_round()
        return lambda: foresee(step.seat.game, step.seed, step.round.after(move))

    def deal(self, seat: Seat, bet: Bet, foreseen: Foresight | None = None) -> Step:
        self.check_bet(seat, bet)
        number = self._ledger.last_id() + 1
        seed = foreseen.seed if foreseen else self._house.seed_of(number)
        carried = self._ledger.carry(seat)
        with self.blaming(seat.game, may_refuse=True):
            round = dealt(seat, bet, seed, carried)
        with self.blaming(seat.game):
            staked = opening_stake(seat.game, round, bet)
            round, moves = foreseen.played if foreseen else played_on(seat.game, round)
            view = vet_step(seat.game, bet, None, view_of(seat.game, round, staked, len(moves)))
        balance = self.balance - view.staked + view.payout
        return self._commit(Step(number, seat, dict(bet), seed, carried, moves, (), round, view, balance))

    def read_move(self, text: str) -> str:
        step = self._require_open_round()
        with self.blaming(step.seat.game, may_refuse=True):
            return read_move(step.seat.game, step.round, step.view.prices, text)

    def why_not(self, move: str) -> str | None:
        """Why the move cannot be made now; None if it can."""
        step = self._require_open_round()
        try:
            self._price(step, move)
        except Refusal as refusal:
            return str(refusal)
        return None

    def _price(self, step: Step, move: str) -> int:
        game = step.seat.game
        with self.blaming(game, may_refuse=True):
            price = price_of(game, step.round, step.view, move)
        if price is None:
            with self.blaming(game):
                reason = sentence(game.why_not(step.round, move), "why_not()")
            raise Refusal(reason)
        if price > self.balance:
            wanted = f"To {move}" if move in step.view.prices else "That"
            raise Refusal(f"{wanted} takes {dollars(price)} more, and you have {dollars(self.balance)}.")
        return price

    def move(
        self, move: str, advice: Advice | None = None, yardstick: str = CHART, foreseen: Foresight | None = None
    ) -> Step:
        """Make a move and record what it cost. Pass `advice` if it is already at hand."""
        step = self._require_open_round()
        price, moves, decisions = self._price(step, move), (*step.moves, move), step.decisions
        with self.blaming(step.seat.game):
            if move in step.view.prices and len(step.affordable) > 1 and (advice := advice or advice_on(step)):
                decisions += (Counsel.on(step, advice, yardstick).judge(move, step.view.outcome),)
            round, answers = foreseen.played if foreseen else played_on(step.seat.game, step.round.after(move))
            moves += answers
            view = view_of(step.seat.game, round, step.view.staked + price, len(moves))
            vet_step(step.seat.game, step.bet, step.view, view)
        balance = self.balance - price + view.payout - step.view.payout
        return self._commit(step._replace(moves=moves, decisions=decisions, round=round, view=view, balance=balance))

    @contextmanager
    def blaming(self, game: AnyGame, *, may_refuse: bool = False) -> Iterator[None]:
        """Run a game's own code. If it fails, the game is set aside and its open round refunded."""
        try:
            yield
        except (SetAside, SaveError):  # from the house's own code, called by the game's table
            raise
        except GAME_FAULTS as fault:
            if may_refuse and isinstance(fault, Denied | OutOfMoney):
                raise
            if may_refuse and isinstance(fault, Refusal):
                kind = Ambiguous if isinstance(fault, Ambiguous) else Refusal
                raise kind(sentence(str(fault), "a refusal")) from None
            raise SetAside(self.set_aside(game, fault)) from fault

    def set_aside(self, game: AnyGame, fault: BaseException) -> str:
        refund = ""
        if (step := self.open_step) and step.seat.game is game:
            self._ledger.void(step.id)
            self.open_step = None
            refund = f" Your {dollars(step.view.on_table)} is refunded."
        return self.catalog.set_aside(game, fault) + refund

    def _commit(self, step: Step) -> Step:
        with self.blaming(step.seat.game):
            expected = expected_net(step.seat.game, step.seat.variant, step.bet, step.round)
        self._ledger.write(step, expected)
        self.open_step = None if step.finished else step
        return step

    def _resume(self, record: Record) -> None:
        try:
            step = rebuilt(self._seat_of(record), record)
            require(not step.finished, "the round replays differently")
            self.open_step = step
        except GAME_FAULTS:
            self._ledger.void(record.id)
            self.notices.append(
                f"Your open round of {self.catalog.title_of(record.game)} cannot go on, because the game is gone or "
                f"has changed. Your {dollars(record.on_table)} is refunded."
            )

    def _seat_of(self, record: Record) -> Seat:
        return self._house.reseat(seat_of(self.catalog.get(record.game), record))

    def _require_funds(self, total: int) -> None:
        if total > self.balance:
            raise Refusal(f"{dollars(total)} is more than your balance of {dollars(self.balance)}.")

    def require_no_open_round(self) -> None:
        if self.open_step:
            raise Refusal("Finish the open round first.")

    def _require_open_round(self) -> Step:
        if self.open_step is None:
            raise Refusal("No round is open.")
        return self.open_step


def advice_on(step: Step) -> Advice | None:
    """Touches nothing but the round, so any thread may call it."""
    return vet_advice(step.seat.game.advise(step.round), list(step.view.prices))


def move_name(step: Step, move: str) -> str:
    return sentence(step.seat.game.move_name(step.round, move), "move_name()")


def dealt(seat: Seat, bet: Bet, seed: str, carried: str) -> Any:
    chance = Chance(seed)
    round = seat.game.deal_at(seat.limits, seat.variant, dict(bet), chance, json.loads(carried))
    seal(chance)
    return round


def plays_as_saved(game: AnyGame, record: Record) -> bool:
    """Whether the game still has the rules that the round was played by."""
    return game.version == record.version and has_variant(game, record.variant)


def seat_of(game: AnyGame | None, record: Record) -> Seat:
    """Raises one of GAME_FAULTS if the game is gone or has changed."""
    if game is None or not plays_as_saved(game, record):
        raise LookupError(record.game)
    return Seat(game, record.variant, record.table)


def positions(seat: Seat, record: Record) -> Iterator[Any]:
    """The round as it was dealt, and then after each move."""
    start = dealt(seat, record.bet, record.seed, record.carried)
    return accumulate(record.moves, lambda round, move: round.after(move), initial=start)


def rebuilt(seat: Seat, record: Record) -> Step:
    """Raises one of GAME_FAULTS if the game no longer plays that round alike."""
    game, (round,) = seat.game, deque(positions(seat, record), maxlen=1)
    view = view_of(game, round, round.staked, len(record.moves))
    # Never by its prose, which may be reworded. A round saved with nothing shown has only its stake to go by.
    same = all(view.shown.get(name) == pieces for name, pieces in record.shown.items())
    money = [(view.staked - back, view.payout - back) for back in (view.uncalled, 0)]  # an older record counts it
    require(same and (record.staked, record.payout) in money, "the round replays differently")
    return Step(
        record.id, seat, record.bet, record.seed, record.carried, record.moves, record.decisions, round, view,
        record.balance,
    )  # fmt: skip
