"""Play at a game with a `bare_table`, where chips are laid and taken down alike before a round and during one."""

from typing import Any

from game.core.contract.bets import read_additions
from game.core.contract.game import Bet, Stakes
from game.core.contract.step import Step
from game.core.contract.vetting import sentence
from game.core.house.casino import Casino
from game.core.house.flow import Phase, TableFlow
from game.core.values.errors import Refusal
from game.core.values.money import dollars
from game.core.values.typed import without_courtesies


class Felt:
    """Before a round the chips cost nothing, and are not saved. During one, each change to them is a step."""

    def __init__(self, casino: Casino, flow: TableFlow) -> None:
        self._casino, self._flow, self._game = casino, flow, flow.seat.game
        with casino.blaming(self._game):
            self._bare: Any = self._game.bare_table(flow.seat.variant, flow.seat.limits)
        self._laid: Any = self._bare

    @property
    def round(self) -> Any:
        """The one that is being played, or between rounds the bare table with the chips laid on it."""
        return self._laid if self._flow.between_rounds else self._flow.step.round

    @property
    def waiting(self) -> Bet:
        """The chips that the next round will begin with."""
        return dict(self._laid.chips)

    @property
    def funds(self) -> int:
        return self._flow.balance - sum(self.waiting.values())

    def read(self, answer: str) -> str:
        with self._casino.blaming(self._game, may_refuse=True):
            read = self._game.read_at_the_felt(self.round, without_courtesies(answer))
            if isinstance(read, Stakes):
                return read_additions(self._game, self.round.offers, read.text, self.funds)
            return sentence(read, "read_at_the_felt()")

    def play(self, move: str) -> Step | None:
        """Returns the step, if one was saved. Its reveal has then begun."""
        if self._flow.phase is Phase.DECIDE:
            return self._flow.move(move)
        with self._casino.blaming(self._game, may_refuse=True):
            if move == self._game.opening_move and self.waiting:
                return self.deal(self.waiting)
            laid = self._laid.after(move)
            more = laid.on_table - self._laid.on_table
        self._flow.stand_up()
        self._casino.admit(self._flow.seat)
        if more > self.funds:
            raise Refusal(f"That takes {dollars(more)} more, and you have {dollars(self.funds)}.")
        self._flow.start_over()
        self._laid = laid
        return None

    def deal(self, bet: Bet) -> Step:
        step = self._flow.deal(bet)
        self._laid = self._bare
        return step
