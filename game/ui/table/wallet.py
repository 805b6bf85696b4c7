"""A table that is played at with the wallet, and the ways of getting up from it."""

from collections.abc import Collection, Mapping

from game.core.house import sentences
from game.core.house.flow import Phase
from game.core.values.errors import Denied, OutOfMoney, Refusal
from game.ui.engine.controls import Control
from game.ui.kit.dialog import Question
from game.ui.kit.screen import Screen
from game.ui.kit.widgets import NOWHERE
from game.ui.table.screen import TableScreen

SHOWN_OUT_AFTER = 3.5


class WalletTable(TableScreen):
    def update(self, tick: float) -> None:
        super().update(tick)
        if self._flow.out_of_money and self.state.since_reveal > SHOWN_OUT_AFTER:
            self.attempt(self._transfer)

    def _transfer(self) -> None:
        self._flow.stand_up()
        self.app.pop()

    def back(self) -> None:
        if self.between_rounds:
            self._transfer()
        else:
            self.open_menu()

    def leave(self) -> None:
        if self.between_rounds:
            super().leave()
            return
        kept = sentences.kept_line(self._flow.step.view.on_table, self.title, self.game.round_noun)
        question = kept if self._flow.phase is Phase.DECIDE else "This round is saved, so leaving cannot change it."
        self.app.push(Question(self.app, "Leave in the middle of a round?", question, "Yes, leave", super().leave))

    def refuse(self, refusal: Refusal) -> None:
        if isinstance(refusal, OutOfMoney):
            self.app.replace_all([self.app.ways.shown_out(self.app)])
        elif isinstance(refusal, Denied) and isinstance(below := self.app.pop(), Screen):
            below.refuse(refusal)
        else:
            super().refuse(refusal)

    def corner_controls(self) -> list[Control]:
        busy = None if self.between_rounds else sentences.ROUND_OPEN
        if self._flow.phase is Phase.DECIDE:
            with self._game_code():
                busy = self.table.why_stay
        return [
            Control("transfer", NOWHERE, self._transfer, "Transfer", "transfer", why_not=busy),
            self.cashier_control(busy if self._flow.phase is Phase.REVEAL else None),  # it would tell the result
            Control("leave", NOWHERE, self.leave, "Leave", "leave"),
        ]

    def meanings(self) -> Mapping[str, str]:
        return {**super().meanings(), "transfer": "transfer table"}

    def actions_here(self) -> Collection[str]:
        return {*super().actions_here(), "transfer", "cashier", "leave"}
