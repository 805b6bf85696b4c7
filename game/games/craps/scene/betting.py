"""Laying chips and taking them down: the spots, which are lit while they can be bet, and the row of buttons."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.api import (
    DOLLAR,
    NO_CHIPS,
    NO_EARLIER_BET,
    NOTHING_TO_UNDO,
    Bet,
    Box,
    Canvas,
    ChipRack,
    Control,
    Fixed,
    Hint,
    Line,
    Part,
    Patch,
    Phase,
    Point,
    Refusal,
    TableState,
    dollars,
    lay,
    theme,
)
from game.games.craps.hand import DOWN, ROLL, Hand, bet_move
from game.games.craps.scene.action import as_it_lay
from game.games.craps.scene.layout import Layout, layout_for
from game.games.craps.spots import TRAVELLED, backed_by, title
from game.games.craps.typed import full_odds, why_no_odds

SPOT = "spot-"
_DIGITS = {"pass": "1", "come": "2", "field": "3"}
_PLACE_DIGITS = {f"place:{number}": str(number % 10) for number in (4, 5, 6, 8, 9, 10)}


def is_printed(spot: str) -> bool:
    """The others are places in a number's box, which are there only while a come bet is."""
    return backed_by(spot) not in TRAVELLED


def shade(layout: Layout, spot: str) -> Patch:
    return Patch(layout.cells[spot].shape, theme.MIDNIGHT, 0.56)


def highlight(layout: Layout, spot: str) -> list[Patch | Line]:
    shape = layout.cells[spot].shape
    return [Patch(shape, theme.IVORY, 0.12), Line(shape, theme.IVORY, 3, closed=True)]


def _draw_room_for_odds(canvas: Canvas, at: Point) -> None:
    ring = '<ellipse cx="17" cy="12" rx="17" ry="12" fill="#f4d48a" fill-opacity=".14" stroke="#f4d48a"/>'
    canvas.svg(ring, Box.around(at, 34, 24))
    canvas.text("odds", at, theme.Style("bold", 13), theme.GOLD)


class Betting(Part):
    actions = ("wager", "double", "rebet", "undo", "clear", "take-back")

    def __init__(self, state: TableState, rack: ChipRack) -> None:
        super().__init__(state)
        self._rack = rack
        self._undoing: list[str] = []
        """For each change since the last roll, the move that reverses it."""

    @property
    def layout(self) -> Layout:
        return layout_for(self.state.stage)

    @property
    def pointed(self) -> str | None:
        """The spot under the pointer or the focus."""
        name = self.state.hover or self.state.focus or ""
        spot = name.removeprefix(SPOT)
        return spot if name.startswith(SPOT) and spot in self._spots(as_it_lay(self.state)) else None

    def _spots(self, hand: Hand) -> list[str]:
        return [spot for spot in self.layout.cells if is_printed(spot) or backed_by(spot) in hand.chips]

    def _why_not(self, hand: Hand, spot: str) -> str | None:
        there = hand.chips.get(spot, 0)
        least = max(DOLLAR, hand.least(spot) - there)
        if reason := hand.why_closed(spot):
            return reason
        if there >= hand.most(spot):
            return f"{dollars(there)} is the most that you can have on {title(spot)}."
        if not hand.room_on(spot):  # in the alley, what is left of the table's maximum may be under the minimum
            return hand.why_not_add(spot, least)
        short = least > self.state.funds
        return (
            f"This spot takes at least {dollars(least)}, and you have {dollars(self.state.funds)}." if short else None
        )

    # Moves.

    def _lay(self, bet: Bet) -> None:
        self.state.lay(bet_move(bet))
        self._undoing.append(f"{DOWN} {bet_move(bet)}")
        self.state.sound("chip" if len(bet) == 1 else "chips")

    def _add(self, spot: str) -> None:
        """One chip, made up to the spot's minimum or cut down to its maximum."""
        room, chip = self.state.on_the_table.room_on(spot), self._rack.chip
        self._lay({spot: min(max(chip, room.minimum), room.maximum) if room else chip})  # the rules then say why not

    def _take_down(self, move: str) -> None:
        self.state.lay(move)
        if taken := self.state.on_the_table.taken_down:
            self._undoing.append(bet_move(taken))
        self.state.sound("chip")

    def _take(self, spot: str) -> None:
        hand: Hand = self.state.on_the_table
        if spot in hand.chips:
            whole = hand.chips[spot] - self._rack.chip < hand.least(spot)
            self._take_down(f"{DOWN} {spot if whole else bet_move({spot: self._rack.chip})}")

    def _undo(self) -> None:
        if not self._undoing:
            raise Refusal(NOTHING_TO_UNDO)
        self.state.lay(self._undoing.pop())
        self.state.sound("chip")

    def _again(self) -> Bet:
        """Between rounds, the bet that began the last. In one, what the last roll took from spots that are open."""
        hand: Hand = self.state.on_the_table
        gone = {bet.spot: bet.stake for bet in hand.settled} if hand.rolls else self.state.last_bet
        return {spot: cents for spot, cents in gone.items() if spot not in hand.chips and not hand.why_closed(spot)}

    def _rebet(self) -> None:
        if not self._again():
            raise Refusal(NO_EARLIER_BET)
        self._lay(self._again())

    def _full_odds(self) -> None:
        hand: Hand = self.state.on_the_table
        odds = full_odds(hand, self.state.funds)
        if not odds:
            has_room = full_odds(hand, DOLLAR)
            raise Refusal(
                f"Odds start at $1, and you have {dollars(self.state.funds)}." if has_room else why_no_odds(hand)
            )
        self._lay(odds)

    def _roll(self) -> None:
        if self.state.phase is Phase.RESULT:
            self._rebet()
        self.state.lay(ROLL)

    def set_out(self, bet: Bet) -> None:
        if self.state.on_the_table.chips:
            self._take_down(DOWN)
        self._lay(bet)

    def reveal_began(self) -> None:
        self._undoing.clear()

    # Controls.

    def _spot_control(self, hand: Hand, spot: str) -> Control:
        box, outline = self.layout.seen[spot]
        return Control(
            f"{SPOT}{spot}", box, partial(self._add, spot), f"add a chip to {title(spot)}",
            (_DIGITS | _PLACE_DIGITS).get(spot), "bare", self._why_not(hand, spot), repeatable=True,
            take_back=partial(self._take, spot),
            group="spots", outline=outline,
        )  # fmt: skip

    def controls(self) -> list[Control]:
        hand, after_a_round = as_it_lay(self.state), self.state.phase is Phase.RESULT
        shares = Fixed(self._rack.width), 1, 1.35, 1.3, 1.7, 1.7
        _, undo, down, rebet, odds, roll = self.layout.buttons.columns(*shares, gap=theme.TIGHT + 2)
        no_chips = None if hand.chips or after_a_round else NO_CHIPS
        label = f"Roll for {dollars(sum(self._again().values()))}" if after_a_round and self._again() else "Roll"
        controls = [
            Control("roll", roll, self._roll, label, "wager", "button" if after_a_round else "primary", no_chips)
        ]
        if self._undoing:
            controls.append(Control("undo", undo, self._undo, "Undo", "undo", repeatable=True))
        if DOWN in hand.moves:
            controls.append(Control("down", down, partial(self._take_down, DOWN), "Take down", "clear"))
        if self.state.phase is not Phase.REVEAL and self._again():
            again = Control("rebet", rebet, self._rebet, "Rebet", "rebet", "primary" if after_a_round else "button")
            controls.append(again)
        if cents := sum(full_odds(hand, self.state.funds).values()):
            controls.append(Control("odds", odds, self._full_odds, f"Full odds {dollars(cents)}", "double"))
        spots = sorted(self._spots(hand), key=lambda spot: spot != "pass")  # where Tab comes in
        return controls + [self._spot_control(hand, spot) for spot in spots]

    def shortcuts(self) -> Mapping[str, Callable[[], object]]:
        """The key of a button that is not there says why."""
        return {
            "double": self._full_odds, "rebet": self._rebet, "undo": self._undo, "take-back": self._undo,
            "clear": partial(self._take_down, DOWN),
        }  # fmt: skip

    def hints(self) -> Sequence[Hint]:
        hand: Hand = self.state.on_the_table
        digits = [Hint(digit, f"bet {title(spot)}") for spot, digit in _DIGITS.items() if not self._why_not(hand, spot)]
        if hand.terms.alley and DOWN not in hand.moves:
            return digits
        return [*digits, Hint("take-back", "or a right click: take a chip off")]

    def help(self) -> Sequence[str]:
        return (
            "Keys 1, 2 and 3 bet on the pass line, come and the field. 4, 5, 6, 8, 9 and 0 place that number, or 10.",
            "The spots that can be bet now are lit. Point at one, or reach it with Tab and the arrows, to read its "
            "pay, its edge and what decides it. A chip is made up to the spot's minimum. The strip below shows "
            "what each total would win or lose for the chips as they lie, and under that what it would do "
            "the hard way (H).",
        )

    def draw(self, canvas: Canvas) -> None:
        hand, layout = as_it_lay(self.state), self.layout
        for spot in self._spots(hand):
            closed = self._why_not(hand, spot)
            if is_printed(spot) and closed:
                lay(canvas, layout.camera, shade(layout, spot), 0.6 if spot in hand.chips else 1)
            elif not is_printed(spot) and spot not in hand.chips and not closed and self.state.settling.done:
                _draw_room_for_odds(canvas, layout.chips_at(spot))
        if self.pointed and self.state.phase is not Phase.REVEAL:
            lay(canvas, layout.camera, highlight(layout, self.pointed))
