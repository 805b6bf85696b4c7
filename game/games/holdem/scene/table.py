"""The hold'em table: its parts, where they go, and what it says."""

from collections.abc import Sequence

from game.api import Canvas, Croupier, Event, Message, Phase, Refusal, Table, TableState, Timeline, dollars
from game.games.holdem import BLINDS
from game.games.holdem.cast import YOU
from game.games.holdem.hand import Hand
from game.games.holdem.opponents import warm_up
from game.games.holdem.scene.aids import Aids
from game.games.holdem.scene.cloth import furniture_of, paint_room
from game.games.holdem.scene.coach_card import Coach
from game.games.holdem.scene.company import Company
from game.games.holdem.scene.dealing import Dealing
from game.games.holdem.scene.layout import Layout
from game.games.holdem.scene.moves import Moves
from game.games.holdem.words import award_lines

WINS = (12, 40, 150)
"""The big blinds won from which a win is shown one step larger."""


def _takings(hand: Hand) -> str:
    """Of several pots: what each winner has in all, the main pot's first."""
    first, *others = dict.fromkeys(seat for _, shares in hand.ending.awards for seat in shares)
    won, lead = hand.ending.won, "You take" if first == YOU else f"{hand.players[first].name} takes"
    rest = "".join(f"; {'you' if seat == YOU else hand.players[seat].name} {dollars(won[seat])}" for seat in others)
    return f"{lead} {dollars(won[first])} with {hand.name_of(first)}{rest}."


class HoldemTable(Table):
    one_key_plays = True
    meanings = {
        "wager": "deal", "surrender": "fold", "stay": "check", "insure": "call", "double": "bet or raise",
        "advice": "ask the coach", "chart": "show what you have seen of the players",
        **dict.fromkeys(("larger-chip", "smaller-chip"), "change the size of a bet"),
    }  # fmt: skip

    def __init__(self, state: TableState) -> None:
        super().__init__(state)
        warm_up()
        self.dealing = self.add(Dealing(state))
        self.moves = self.add(Moves(state, self.dealing))
        self.amount = self.add(self.moves.amount)
        self.coach = self.add(Coach(state, self.dealing, self.amount))
        self.add(Aids(state, self.dealing))
        self.croupier = self.add(Croupier(state))
        self.company = self.add(Company(state, self.dealing, self.croupier))
        self.parts += self.company.guests.values()

    def lay_out(self) -> None:
        super().lay_out()
        layout = self.dealing.layout
        self.company.take_seats(furniture_of(layout, self.state.table))
        self.croupier.caption_box = layout.coach.anchored("bottom", h=128)
        self.croupier.foot = layout.coach.x, layout.coach.bottom
        self.win_at = layout.at(-322, 462)
        self.moves.place_slider()
        self.message_box = self.moves.message_box

    @classmethod
    def paint_ahead(cls, canvas: Canvas) -> None:
        layout = Layout(canvas.stage, 2)
        for lie in (layout.deck, layout.board(0), layout.hole(YOU, 0, face_up=False)):
            lie.draw(canvas, None)

    def paint_backdrop(self, canvas: Canvas) -> None:
        paint_room(canvas, self.dealing.layout, self.state.table)

    def update(self, tick: float) -> None:
        self.croupier.captioned = not self.coach.showing

    def reveal_began(self) -> None:
        self.message_box = self.moves.message_box

    def revealed(self, events: Sequence[Event]) -> None:
        self.message_box = self.moves.message_box

    def started_over(self) -> None:
        self.message_box = self.moves.message_box

    def plan_reveal(self) -> Timeline:
        return self.dealing.plan_reveal()

    def plan_settling(self) -> Timeline:
        return self.dealing.plan_settling()

    def win_size(self) -> int:
        """Against the blinds, since a stolen blind is many times its stake."""
        return 1 + sum(self.winnings() >= blinds * BLINDS[self.state.table][1] for blinds in WINS)

    def result(self, line: str) -> Message:
        hand = self.state.round
        told = next(award_lines(hand)) if len(hand.ending.awards) == 1 else _takings(hand)
        net = hand.payout - hand.staked
        own = f"You are {dollars(abs(net))} {'up' if net > 0 else 'down'}." if net else ""
        return super().result(f"{told} {own}".strip())

    def prompt(self) -> Message | None:
        state = self.state
        if state.phase is Phase.REVEAL:
            folded = YOU not in state.round.betting.live
            return Message("You have folded. Skip to end the hand now.") if folded else None
        if state.phase is Phase.DECIDE:
            betting = state.round.betting
            price = f"{dollars(betting.owed)} to call, to win {dollars(betting.pot_to_win)}"
            return Message(f"Your turn: {price if betting.owed else f'check or {betting.raise_word}'}.")
        if state.phase is Phase.BET:
            stack = self.moves.stack
            if not self.amount.box:
                return Message(f"Your stack is {dollars(stack.least)}.")
            return Message(f"{'Top up to as much as' if stack.goes_on else 'Sit with up to'} {dollars(stack.most)}.")
        return None

    def takes_key(self, key: str) -> bool:
        return self.amount.takes(key)

    def other_key(self, key: str) -> None:
        state = self.state
        if self.amount.takes(key):
            self.amount.type(key)
        elif state.phase is Phase.DECIDE:
            betting = state.round.betting
            options = f"Fold, or call {dollars(betting.owed)}" if betting.owed else "Check"
            raise Refusal(f"{options}{f', or {betting.raise_word}' if betting.raise_range else ''}.")
        elif state.phase is Phase.BET:  # after a hand, a key that came too late must not hide the result
            raise Refusal("Deal a hand first.")
