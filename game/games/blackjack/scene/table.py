"""The blackjack table: its parts, where they go, and the moves."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.api import (
    FINISHED,
    Canvas,
    CoachCard,
    Control,
    Croupier,
    Event,
    Furniture,
    Layer,
    Message,
    Phase,
    Refusal,
    Table,
    TableState,
    Timeline,
    Wager,
    Words,
    dollars,
    draw_placard,
    draw_rack,
    half_moon,
    theme,
)
from game.games.blackjack.events import SHUFFLING
from game.games.blackjack.rule_set import rules_for
from game.games.blackjack.rule_words import decks_text
from game.games.blackjack.rules import INSURANCE_MOVES, PLAYING_MOVES
from game.games.blackjack.scene.aids import Aids
from game.games.blackjack.scene.cloth import printing
from game.games.blackjack.scene.dealing import Dealing, rehearse
from game.games.blackjack.scene.layout import FELT, RACK, Layout

ACTIONS = {move: "stay" if move == "stand" else move for move in PLAYING_MOVES + INSURANCE_MOVES}
MOVE_MEANS = {
    "hit": "Hit: take another card.",
    "stand": "Stand: keep these cards, and let the dealer play.",
    "double": "Double: bet as much again, for exactly one more card.",
    "split": "Split: bet as much again, and play each card as a hand.",
    "surrender": "Surrender: give up the hand, and keep half the bet.",
    "insure": "Insurance is a side bet that the dealer has blackjack.",
}
LATE_STAND = 1.0
"""Seconds after a result in which the key for standing was surely meant for the hand, and so clears nothing."""


class BlackjackTable(Table):
    actions = tuple(ACTIONS.values())
    meanings = {
        "wager": "deal; after a hand, on the same bet", "stay": "stand; after a hand, start over",
        "double": "double down", "surrender": "surrender half the bet", "insure": "take insurance",
        "advice": "ask the coach", "chart": "show the chart",
    }  # fmt: skip

    def __init__(self, state: TableState) -> None:
        super().__init__(state)
        self.rules = rules_for(state.variant)
        self.wager = self.add(Wager(state))
        self.wager.on_ledge = True
        self.dealing = self.add(Dealing(state, self.wager))
        self.croupier = self.add(Croupier(state, self.dealing.acting))
        self.coach = self.add(CoachCard(state))
        if state.aided:
            self.aids = self.add(Aids(state))

    @property
    def layout(self) -> Layout:
        return Layout(self.state.stage)

    @property
    def _furniture(self) -> Furniture:
        state = self.state
        marks = tuple(mark for mark in printing(self.rules) if not isinstance(mark, Words))
        return Furniture(self.layout.camera, half_moon(FELT), theme.FELTS[state.table], marks)

    def lay_out(self) -> None:
        super().lay_out()
        layout, far_edge = self.layout, self._furniture.far_edge
        self.wager.row = self.button_row.anchored("centre", min(self.button_row.w, 980))
        self.croupier.foot, self.croupier.height = (layout.stage.cx, far_edge), far_edge - layout.stage.y - 48
        self.croupier.caption_box, self.croupier.arms_layer = layout.caption, Layer.FRONT
        self.coach.room, self.coach.button = layout.coach, layout.button("advice")
        self.coach.reason_room = layout.reason
        self._place_messages()

    def update(self, tick: float) -> None:
        self.croupier.captioned = self.layout.roomy or not self.coach.reason_covers.h

    def _place_messages(self) -> None:
        """Clear of the moves while there are moves to make, and of the cards however many hands there are."""
        layout, round = self.layout, self.state.round
        deciding = self.state.phase is Phase.DECIDE
        self.message_box = layout.message._replace(y=self.button_row.y) if deciding else layout.message
        if self.state.phase is Phase.RESULT:
            room_on_the_felt = len(round.hands) == 1 and len(round.hands[0].cards) < 5 and self.win_size() < 3
            elsewhere = layout.at(255, 300) if self.coach.showing else layout.at(-270, 140)
            self.win_at = layout.at(-240, 470) if room_on_the_felt else elsewhere

    @classmethod
    def paint_ahead(cls, canvas: Canvas) -> None:
        rehearse(canvas)

    def paint_backdrop(self, canvas: Canvas) -> None:
        layout, limits = self.layout, self.state.limits
        self._furniture.paint(canvas)
        draw_rack(canvas, layout.camera, RACK)
        stakes = f"{dollars(limits.minimum)} to {dollars(limits.maximum)}"
        draw_placard(canvas, layout.limits_sign, decks_text(self.rules).capitalize(), stakes)

    def plan_reveal(self) -> Timeline:
        before, round = self.state.before, self.state.round
        if round.start == 0 if before is None else round.ran_out and not before.ran_out:
            self.croupier.call(SHUFFLING)
        return self.dealing.plan_reveal()

    def revealed(self, events: Sequence[Event]) -> None:
        self._place_messages()

    def plan_settling(self) -> Timeline:
        return self.dealing.plan_settling()

    def controls(self) -> list[Control]:
        state = self.state
        if state.phase is not Phase.DECIDE:
            return []
        labels, button = {"insure": f"Insure {dollars(state.round.bet // 2)}"}, self.layout.button
        return [
            state.move_control(move, button(move), ACTIONS[move], labels.get(move, move.capitalize()))
            for move in state.round.moves
        ]

    def shortcuts(self) -> Mapping[str, Callable[[], object]]:
        """The key of a move that has no button says why."""
        if self.state.phase is Phase.RESULT and self.state.since_reveal < LATE_STAND:
            return {ACTIONS["stand"]: lambda: None}
        if self.state.phase is not Phase.DECIDE:
            return {}
        return {action: partial(self.state.move, move) for move, action in ACTIONS.items()}

    def prompt(self) -> Message | None:
        """What a move means, while it is pointed at."""
        if self.state.phase is not Phase.DECIDE:
            return None
        move = (self.state.hover or self.state.focus or "").removeprefix("move-")
        words = MOVE_MEANS.get(move) or (MOVE_MEANS["insure"] if "insure" in self.state.round.moves else None)
        return Message(words) if words else None

    def other_key(self, key: str) -> None:
        state, game = self.state, self.state.game
        if state.phase is Phase.DECIDE:
            raise Refusal(game.move_question(game.with_only(state.round, state.affordable)))
        raise Refusal("Add chips to your bet, then deal." if state.phase is Phase.BET else FINISHED)
