"""The player's moves, and between hands the deal and the stack that is brought to it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.api import Box, Canvas, Control, Event, Fixed, Hint, Layer, Part, Phase, Refusal, TableState, dollars, plates
from game.games.holdem import BLINDS
from game.games.holdem.betting import BET, CALL, CHECK, FOLD, Betting
from game.games.holdem.scene.amount import Amount
from game.games.holdem.scene.dealing import Dealing

LATE_SKIP = 0.25
"""Seconds after the turn comes in which a click was surely meant to skip the wait for it."""
RAISE, DEAL = "raise", "deal"
FREE = "It costs nothing to check, so there is no need to fold."


class Moves(Part):
    actions = ("wager", "surrender", "stay", "insure", "double")

    def __init__(self, state: TableState, dealing: Dealing) -> None:
        super().__init__(state)
        self._dealing = dealing
        self.amount = Amount(state, BLINDS[state.table][1], self._amount_changed)
        self._take_stock()

    def _take_stock(self) -> None:
        state = self.state
        if state.phase is Phase.DECIDE:
            least, most = state.round.betting.raise_range or (0, 0)
            self.amount.offer(least, most, least, RAISE)
        else:
            self.stack = state.stack()
            self.amount.offer(self.stack.least, self.stack.most, self.stack.most, DEAL)
            if self.stack.goes_on:
                self.amount.cents = self.stack.least
            self._amount_changed()
        self.place_slider()

    def place_slider(self) -> None:
        layout = self._dealing.layout
        boxes = {Phase.DECIDE: layout.row.sizes, Phase.BET: self._buying[1]}
        self.amount.box = boxes.get(self.state.phase) if self.amount.least < self.amount.most else None

    @property
    def _buying(self) -> list[Box]:
        """For the words and the slider."""
        return self._dealing.layout.moves.columns(1, Fixed(320))

    @property
    def message_box(self) -> Box:
        layout, phase = self._dealing.layout, self.state.phase
        if phase is Phase.DECIDE:
            return layout.prompt
        if phase is Phase.REVEAL:
            return layout.whole_row
        return self._buying[0] if self.amount.box else layout.moves

    def _amount_changed(self) -> None:
        if self.state.phase is Phase.BET:
            self._dealing.show_stack(self.amount.cents)

    def reveal_began(self) -> None:
        self.amount.box = None

    def revealed(self, events: Sequence[Event]) -> None:
        self._take_stock()

    def started_over(self) -> None:
        self._take_stock()

    # Between hands.

    def _deal(self) -> None:
        self.state.deal({self.stack.spot: self.amount.chosen()})

    def _buy(self) -> None:
        self.state.start_over()
        self.amount.set(self.amount.most)

    def _between_hands(self) -> list[Control]:
        layout, settled = self._dealing.layout, self.state.phase is Phase.RESULT
        if settled and not self.stack.goes_on:
            return [Control("buy", layout.presets, self._buy, "Buy in again", "wager", "primary")]
        adding = self.amount.typed or self.amount.cents != self.stack.left
        label = f"Deal, with {self._figure}" if adding else "Deal"
        controls = [Control(DEAL, layout.row.sizes, self._deal, label, "wager", "primary")]
        if settled and self.stack.least < self.stack.most:
            controls.append(Control("buy", layout.presets.anchored("right", 130), self._buy, "Top up", "larger-chip"))
        return controls

    # In a hand.

    @property
    def _figure(self) -> str:
        return f"${self.amount.typed}_" if self.amount.typed else dollars(self.amount.cents)

    def _play(self, move: str) -> None:
        if self.state.reveal.skipped or self.state.since_reveal >= LATE_SKIP:
            self.state.move(move)

    def _control(self, name: str, box: Box, action: str, label: str, move: str, why_not: str | None) -> Control:
        control = self.state.move_control(move, box, action, label)
        return control._replace(id=name, press=partial(self._play, move), why_not=why_not or control.why_not)

    def _raise_control(self, betting: Betting, box: Box) -> Control:
        word, total, why_not = betting.raise_word, 0, betting.why_no_raise
        try:
            total = self.amount.chosen()
            betting.raise_to(total)
        except Refusal as refusal:
            why_not = why_not or str(refusal)
        verb = "All in" if total == betting.all_in_total else "Bet" if word == BET else "Raise to"
        label = f"{verb} {self._figure}" if betting.raise_range else word.capitalize()
        return self._control(RAISE, box, "double", label, self.state.round.move(word, total), why_not)

    def _sizes(self) -> dict[str, int]:
        betting = self.state.round.betting
        return {"Half pot": betting.raise_of(0.5), "Pot": betting.raise_of(1), "All in": betting.all_in_total}

    def _take_size(self, cents: int) -> None:
        """It only sets the amount. Enter on it goes on to the raise, which a click does not."""
        self.amount.set(cents)
        if self.state.focus:
            self.amount.to_confirm()

    def _next_size(self, way: int) -> None:
        sizes = [self.amount.least, *self._sizes().values()]
        beyond = [cents for cents in sizes[::way] if (cents - self.amount.cents) * way > 0]
        self.amount.set(beyond[0] if beyond else self.amount.cents)
        self.amount.to_confirm()

    def controls(self) -> list[Control]:
        state, layout = self.state, self._dealing.layout
        if state.phase is not Phase.DECIDE:
            return [] if state.phase is Phase.REVEAL else self._between_hands()
        betting, row = state.round.betting, layout.row
        owed = betting.owed
        call = f"{'Call all' if owed == betting.stacks[betting.actor] else 'Call'} {dollars(owed)}" if owed else "Call"
        cannot_check = f"You cannot check: it is {dollars(owed)} to call." if owed else None
        # None is the gold button: Enter skips the wait for a turn, and one press too many must not play it.
        controls = [
            self._control(FOLD, row.fold, "surrender", "Fold", FOLD, None if owed else FREE),
            self._control(CHECK, row.check, "stay", "Check", CHECK, cannot_check),
            self._control(CALL, row.call, "insure", call, CALL, None if owed else "There is nothing to call."),
            self._raise_control(betting, row.raise_),
        ]
        sizes = zip(self._sizes().items(), layout.presets.columns(1.2, 1, 1, gap=5), strict=True)
        return controls + [
            Control(f"size-{name}", box, partial(self._take_size, cents), name, chosen=cents == self.amount.cents)
            for (name, cents), box in sizes
            if self.amount.box
        ]

    def shortcuts(self) -> Mapping[str, Callable[[], object]]:
        if self.state.phase is Phase.DECIDE and self.amount.box:
            return {"page-back": partial(self._next_size, 1), "page-on": partial(self._next_size, -1)}
        return {}

    def hints(self) -> Sequence[Hint]:
        return [Hint("page-back page-on", "half pot, pot, all in")] if self.shortcuts() else ()

    def help(self) -> Sequence[str]:
        return (
            "Set the size of a bet with the slider, the mouse wheel or the buttons above the slider, or just type it. "
            "Nothing is staked until you press the bet or raise. Check and call have a button each, so one is never "
            "taken for the other. After you fold, skip to end the hand at once.",
        )

    def draw(self, canvas: Canvas) -> None:
        if self.state.phase is not Phase.REVEAL:
            with canvas.layer(Layer.BEHIND):
                canvas.plate(self._dealing.layout.whole_row.inset(-5, -5), plates.LEDGE)
