"""The coach's card: the move, why, and the three figures behind it. Once opened it comes back at every turn."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.api import (
    Box,
    Canvas,
    Control,
    Event,
    Fixed,
    Layer,
    Part,
    Phase,
    Refusal,
    TableState,
    Timeline,
    dollars,
    ease_out,
    percent,
    plates,
    read_dollars,
    theme,
)  # fmt: skip
from game.games.holdem.betting import FLOP, TURN
from game.games.holdem.coach import Estimate, estimate
from game.games.holdem.hand import Hand
from game.games.holdem.scene.amount import Amount
from game.games.holdem.scene.dealing import Dealing
from game.games.holdem.scene.script import short_chance

SLIDE_IN = 0.22
CAVEAT = "An estimate, from how they have bet."
_PAPER = plates.Finish(theme.IVORY, theme.IVORY, theme.BRASS)
_SMALL = theme.Style("sans", 13)


def figures(hand: Hand, found: Estimate) -> list[tuple[str, str, str]]:
    """Each one's name, its value, and a word on it."""
    betting, outs = hand.betting, sum(map(len, found.outs.values()))
    drawing = betting.street in (FLOP, TURN)
    hitting = f"{percent(found.hits, 0)} next card" if outs else "none to hit" if drawing else "not yet"
    price = f"{dollars(betting.owed)} for {dollars(betting.pot_to_win)}" if betting.owed else "nothing to call"
    return [
        ("Outs", str(outs) if drawing else "–", "no card left" if betting.street > TURN else hitting),
        ("Pot odds", "free" if found.pot_odds is None else percent(found.pot_odds, 0), price),
        ("Equity", short_chance(found.equity), "of the pot"),
    ]


def draw_card(hand: Hand, found: Estimate, box: Box, canvas: Canvas) -> None:
    canvas.plate(box, plates.SHEET)
    title, paper, cells, foot = box.inset(11, 8).rows(Fixed(24), 1, Fixed(54), Fixed(14), gap=3)
    canvas.label("Coach", title.inset(3, 0), theme.Style("serif", 19), theme.GOLD, "left")
    play = found.play[0].upper() + found.play[1:]
    canvas.plate(paper, _PAPER)
    canvas.paragraph(f"{play}. {found.reason}", paper.inset(9, 3), theme.Style("sans", 16), theme.EBONY, "left")
    for (name, value, note), cell in zip(figures(hand, found), cells.columns(1, 1.3, 1, gap=4), strict=True):
        top, middle, bottom = cell.rows(1, 1.4, 1, gap=0)
        canvas.label(name, top.moved(0, 1), theme.Style("bold", 14), theme.GOLD)
        canvas.label(value, middle, theme.HEADING)
        canvas.label(note, bottom, _SMALL, theme.MIST)
    canvas.label(CAVEAT, foot, theme.Style("italic", 14), theme.MIST)


class Coach(Part):
    actions = ("advice",)

    def __init__(self, state: TableState, dealing: Dealing, amount: Amount) -> None:
        super().__init__(state)
        self._dealing, self._amount = dealing, amount
        self._sized: Hand | None = None
        self._found: tuple[Hand, Estimate] | None = None
        self._slide = state.play(Timeline())

    @property
    def _open(self) -> bool:
        return self.state.coach_is_on and self.state.recall("coach") == "open"

    @property
    def showing(self) -> bool:
        return self._open and self.state.phase is Phase.DECIDE

    def _draw_card(self, hand: Hand, box: Box, canvas: Canvas) -> None:
        found = self._found
        if found is None or found[0] is not hand:
            found = self._found = hand, estimate(hand)
        draw_card(*found, box, canvas)

    def update(self, tick: float) -> None:
        """The size that it advises is set ready, unless the player has set one."""
        found, amount = self._found, self._amount
        if self.showing and found and found[0] is self.state.round is not self._sized:
            self._sized, size = found[0], found[1].move.partition(" ")[2]
            if size and amount.cents == amount.least and not amount.typed:
                self.state.attempt(partial(amount.set, read_dollars(size)))

    def _slide_in(self, sound: str | None) -> None:
        timeline = Timeline()
        timeline.then("in", SLIDE_IN, sound, gap=0.04)
        self._slide = self.state.play(timeline)

    def _think_ahead(self) -> None:
        self.state.paint_ahead(partial(self._draw_card, self.state.round, self._dealing.layout.coach))

    def _toggle(self) -> None:
        if not self.state.coach_is_on:
            raise Refusal("The coach is off. The menu turns it on.")
        if self.state.phase is not Phase.DECIDE:
            raise Refusal("There is no move to advise on yet.")
        self.state.remember("coach", "" if self._open else "open")
        if self._open:
            self._think_ahead()
            self._slide_in("slide")

    def reveal_began(self) -> None:
        if self._open and not self.state.round.finished:
            self._think_ahead()

    def revealed(self, events: Sequence[Event]) -> None:
        if self.showing:
            self._slide_in(None)

    def controls(self) -> list[Control]:
        if self.state.phase is not Phase.DECIDE or not self.state.coach_is_on:
            return []
        box = self._dealing.layout.row.advice.inset(0, 3)
        return [Control("advice", box, self._toggle, "Advice", "advice", chosen=self._open)]

    def shortcuts(self) -> Mapping[str, Callable[[], object]]:
        return {"advice": self._toggle}

    def help(self) -> Sequence[str]:
        return (
            "Advice opens the coach's card, which stays until you close it. Outs are the cards that would give you top "
            "pair or better. Pot odds are the share of the pot that a call must win to break even. Equity is the "
            "share that you can expect: an estimate, because the coach guesses their cards from their betting.",
        )

    def draw_pieces(self, canvas: Canvas) -> None:
        if self.showing and (progress := self._slide.progress("in")):
            box = self._dealing.layout.coach
            with canvas.layer(Layer.FRONT):
                self._draw_card(self.state.round, box.moved(-box.right * (1 - ease_out(progress)), 0), canvas)
