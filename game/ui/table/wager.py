"""Chips on the table that are not yet played, and so cost nothing; the rack; and the row of buttons for betting."""

from collections import Counter, deque
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.core.contract.bets import is_fixed
from game.core.contract.game import Bet
from game.core.house.flow import Phase
from game.core.house.sentences import NO_CHIPS, NOTHING_TO_UNDO
from game.core.values.errors import Refusal
from game.core.values.money import dollars
from game.ui.engine.controls import Control
from game.ui.engine.drawing import Layer
from game.ui.engine.geometry import Box, Fixed
from game.ui.kit import plates, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Hint
from game.ui.table.chip_rack import ChipRack
from game.ui.table.state import TableState

MOST_UNDO = 500


class Wager(ChipRack):
    """Any change after a result starts the next round, on a cleared table.

    Where the game has one spot, pressing a chip adds it there. Elsewhere it chooses the chip that `add` lays.
    """

    actions = ("wager", "stay", "rebet", "twice", "undo", "clear", "take-back", "larger-chip", "smaller-chip")

    def __init__(self, state: TableState, verb: str = "Deal") -> None:
        super().__init__(state)
        self.on_ledge = False
        """Set it to have a walnut ledge hold them, whether rail or carpet lies under the row."""
        self._verb, limits = verb, state.limits
        self._only_spot = {state.game.spots[0]: 1} if len(state.game.spots) == 1 else None
        self._has_rack = not is_fixed(limits)
        if not self._has_rack:
            self.chip = limits.minimum
        self.bet: Bet = {}
        self.on_laid: Callable[[Bet], object] = lambda added: None
        """Told what has just been added to each spot, so that a table can let those chips fall."""
        self._earlier: deque[Bet] = deque(maxlen=MOST_UNDO)
        self._suggested = False
        """The gambler has not laid these chips, so their first chip replaces them."""
        self._suggest()

    def _suggest(self) -> None:
        """Where the game has one spot: the last bet, or else the least."""
        state = self.state
        self._suggested = self._only_spot is not None and state.phase is Phase.BET
        if self._suggested:
            covered = 0 < sum(state.last_bet.values()) <= state.flow.balance
            self.bet = state.last_bet if covered else {state.game.spots[0]: state.limits.minimum}
            if state.game.buys_in:
                self.bet = state.flow.stack.usual

    @property
    def total(self) -> int:
        return sum(self.bet.values())

    @property
    def on_the_felt(self) -> Bet:
        """The chips being laid, or once they are played, those of the round."""
        return self.bet if self.state.phase is Phase.BET else self.state.last_bet

    def in_words(self) -> Sequence[str]:
        laid = f"Your bet is {dollars(self.total)}" if self.total else "No bet yet"
        return [*([laid] if self.state.phase is Phase.BET else []), *super().in_words()]

    def add(self, chips: Mapping[str, int], value: int | None = None) -> None:
        """So many chips on each spot, of the chosen value unless one is given."""
        kept = {} if self._suggested or not self._has_rack else self.bet
        self._change(Counter(kept) + self._worth(chips, value))

    def take(self, chips: Mapping[str, int], value: int | None = None) -> None:
        if any(spot in self.bet for spot in chips):
            self._change(Counter(self.bet) - self._worth(chips, value))

    def lay(self, bet: Bet) -> None:
        """These cents on each spot, in place of all that lies there."""
        self._change(bet)

    def set_out(self, bet: Bet) -> None:
        self.lay(bet)

    def spot_control(
        self, name: str, box: Box, chips: Mapping[str, int], group: str = "spots", key: str | None = None
    ) -> Control:
        """A place on the felt that takes `chips`, such as `{"tie": 1}`. The table draws it, and any halo.

        With a `key`, a digit such as "1", it gets the house's halo and its digit should be printed by it.
        """
        return Control(
            f"spot-{name}", box, partial(self.add, chips), "add a chip", key, "area" if key else "bare",
            repeatable=True, take_back=partial(self.take, chips), group=group,
        )  # fmt: skip

    def _worth(self, chips: Mapping[str, int], value: int | None) -> Counter[str]:
        return Counter({spot: number * (value or self.chip) for spot, number in chips.items()})

    def _change(self, bet: Bet) -> None:
        flow, casino = self.state.flow, self.state.screen.casino
        flow.stand_up()
        casino.admit(flow.seat)
        casino.check_chips(flow.seat, bet)  # first, so that a refusal leaves the last result standing
        self.state.start_over()
        self._suggested = False
        if bet != self.bet:
            self.on_laid(Counter(bet) - Counter(self.bet))
            self._earlier.append(self.bet)
            self.bet = dict(bet)
        self.state.sound("chip")

    def _rebet(self) -> None:
        self._change(self.state.flow.bet_to_repeat())

    def _play(self) -> None:
        if self.state.phase is Phase.RESULT:
            self._rebet()
        self.state.deal(self.bet)

    def _start_over(self) -> None:
        """Its key also stands, so one press too many must not leave the table with no bet to deal."""
        ended = self.state.phase is Phase.RESULT
        self.state.start_over()
        if ended:
            self._suggest()

    def _twice(self) -> None:
        self._change({spot: 2 * cents for spot, cents in self.on_the_felt.items()})

    def _undo(self) -> None:
        if not self._earlier:
            raise Refusal(NOTHING_TO_UNDO)
        self.bet = self._earlier.pop()

    def reveal_began(self) -> None:
        self.bet, self._suggested = {}, False
        self._earlier.clear()

    # Controls.

    @property
    def _chooses_chips(self) -> bool:
        return self._has_rack and self._only_spot is None and self.state.flow.between_rounds

    @property
    def _in_sight(self) -> bool:
        return self._has_rack and self.state.flow.between_rounds and not self.state.autoplaying

    def _cells(self) -> list[Box]:
        return self.row.columns(Fixed(self.width), 1, 1, 1.05, 1.4, 1.7, gap=theme.GAP)

    def _chip_control(self, number: int, value: int, box: Box) -> Control:
        chip = super()._chip_control(number, value, box)
        if self._only_spot is None:
            return chip
        return chip._replace(
            press=partial(self.add, self._only_spot, value), take_back=partial(self.take, self._only_spot, value),
            label=f"add {dollars(value)}", action=str(number),
        )  # fmt: skip

    def _step(self, step: int) -> None:
        """Where pressing a chip adds it, to change the chip is to move the focus along the rack."""
        names = [f"chip-{value}" for value, _ in self._rack()]
        if self._chooses_chips or not names:
            super()._step(step)
            return
        place = names.index(self.state.focus) + step if self.state.focus in names else 0
        self.state.focus = names[min(max(0, place), len(names) - 1)]

    def controls(self) -> list[Control]:
        if not self.state.flow.between_rounds:
            return []
        betting = self.state.phase is Phase.BET
        _, undo, clear, twice, rebet, play = self._cells()
        no_chips = None if self.on_the_felt else NO_CHIPS
        verb = self._verb if betting else f"{self._verb} for {dollars(sum(self.state.last_bet.values()))}"
        controls = [
            Control("deal", play, self._play, verb, "wager", "primary" if betting else "button", no_chips),
            *super().controls(),
        ]
        if betting and self._earlier:
            controls.append(Control("undo", undo, self._undo, "Undo", "undo", repeatable=True))
        if betting and self.bet:
            controls.append(Control("clear", clear, partial(self._change, {}), "Clear", "clear"))
        if self._has_rack and self.on_the_felt:
            controls.append(Control("twice", twice, self._twice, "Bet ×2", "twice"))
        if self.state.last_bet and (not betting or self.bet != self.state.last_bet):
            controls.append(Control("rebet", rebet, self._rebet, "Rebet", "rebet", "button" if betting else "primary"))
        return controls

    def shortcuts(self) -> Mapping[str, Callable[[], object]]:
        if not self.state.flow.between_rounds:
            return {}
        return {
            "stay": self._start_over, "rebet": self._rebet, "undo": self._undo, "take-back": self._undo,
            "clear": partial(self._change, {}), **super().shortcuts(),
        }  # fmt: skip

    def hints(self) -> Sequence[Hint]:
        if self._chooses_chips:
            return super().hints()
        along = super().hints() if self.state.screen.app.keymap.pad_labels else ()
        return [Hint(f"1-{len(self._values)}", "add a chip"), *along] if self._rack() else []

    def help(self) -> Sequence[str]:
        if not self._has_rack:
            return ()
        if self._only_spot:
            return ("Click a chip, or press its number, to add it to your bet. A right click takes it off again.",)
        return super().help()

    def draw(self, canvas: Canvas) -> None:
        if self.on_ledge and self.state.flow.between_rounds:
            with canvas.layer(Layer.BEHIND):
                canvas.plate(self.row.inset(-theme.TIGHT, -6), plates.LEDGE)
        super().draw(canvas)
