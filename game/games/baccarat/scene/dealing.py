"""The cards, the shoe and the dealer's hands. All is drawn from how far the reveal has got."""

import math
from collections.abc import Iterator, Sequence
from typing import Literal

from game.api import (
    Acting,
    Box,
    Canvas,
    Event,
    Hand,
    Lie,
    Part,
    Phase,
    Point,
    TableState,
    Timeline,
    between,
    draw_badge,
    ease,
    ease_out,
    lay,
    span,
    theme,
)
from game.games.baccarat import words
from game.games.baccarat.round import Round
from game.games.baccarat.rules import SIDES, TIE, Coup, total_of
from game.games.baccarat.scene.cloth import box_name
from game.games.baccarat.scene.layout import Layout, outward
from game.games.baccarat.shoe import BEHIND_THE_CUT, Seen, burnt_after

LIFT, LIFTING = 9, 0.12
CLEARING = 0.42
READABLE = 0.7
"""How far a card has turned when it begins to count."""
REASON = theme.Style("sans", 15)


def _cards(coup: Coup) -> Iterator[tuple[str, int, str]]:
    return ((side, place, card) for side in SIDES for place, card in enumerate(coup.cards(side)))


class Dealing(Part):
    def __init__(self, state: TableState, seen: Seen) -> None:
        super().__init__(state)
        self.seen = seen
        """The shoe as far as it has been shown."""
        self._cleared: Coup | None = None
        self.clearing = self._lifting = state.play(Timeline())
        self._lifted: tuple[str, int] | None = None

    @property
    def _layout(self) -> Layout:
        return Layout(self.state.stage)

    @property
    def _round(self) -> Round | None:
        """The one whose cards are on the table."""
        return None if self.state.phase is Phase.BET else self.state.round

    def _under_way(self, *name: object) -> float:
        """How far a track has got; 0 before it and after it."""
        return self.state.reveal.progress(name if len(name) > 1 else name[0]) % 1 if self._round else 0

    def reveal_began(self) -> None:
        self._lifted = None

    def revealed(self, events: Sequence[Event]) -> None:
        self.seen = self.state.round.seen
        self.clearing.skip()

    def started_over(self) -> None:
        timeline = Timeline()
        timeline.then("clear", CLEARING, "sweep")
        self._cleared, self.clearing = self.state.round.coup, self.state.play(timeline)

    def pointer_moved(self, point: Point) -> None:
        cards = _cards(self.state.round.coup) if self.state.phase is Phase.RESULT else ()
        under = next(((side, at) for side, at, _ in cards if self._layout.lie(side, at).box.contains(point)), None)
        if under != self._lifted:
            timeline = Timeline()
            timeline.then("lift", LIFTING)
            self._lifted, self._lifting = under, self.state.play(timeline)

    def acting(self) -> Acting:
        layout, state = self._layout, self.state
        offered = layout.at(40, 268)
        if progress := self.clearing.progress("clear") % 1:
            sweeping = between(layout.at(-20, 266), layout.shoe.mouth, round(progress * 8) / 8)
            return Acting(look=sweeping, right_hand=Hand("rest", sweeping, _swing(progress)))
        if progress := self._under_way("shuffle"):
            left, right = layout.shoe.shuffling_hands(layout.at(0, 306), progress)
            return Acting(look=layout.at(0, 306), left_hand=left, right_hand=right)
        if progress := self._under_way("first"):
            return Acting(look=layout.burn_card.at, right_hand=layout.shoe.dealing_hand(offered, progress))
        if state.phase is Phase.RESULT:
            return self._settling_acting()
        for side, place, _ in _cards(self._round.coup) if self._round else ():
            at = layout.lie(side, place).at
            if progress := self._under_way("deal", side, place):
                return Acting(look=at, right_hand=layout.shoe.dealing_hand(offered, progress))
            if state.reveal.progress(("raise", side, place), 0) and state.reveal.progress(("lower", side, place)) < 1:
                return Acting(look=layout.held.centre)
            if progress := self._under_way("turn", side, place):
                return self._gesture("hold", at, progress)
        return Acting(look=layout.burn_card.at if self._round else None)

    def _settling_acting(self) -> Acting:
        round, layout = self.state.round, self._layout
        for track, sign in (("sweep", -1), ("pay", 1)):
            if progress := self.state.settling.progress(track) % 1:
                spot = next(spot for spot, stake in round.bet.items() if sign * (round.paid_on(spot) - stake) > 0)
                return self._gesture("open" if sign > 0 else "hold", layout.stake(spot), progress)
        return Acting()

    def _gesture(self, pose: Literal["hold", "open"], toward: Point, progress: float) -> Acting:
        side = -1 if toward[0] < self.state.stage.cx else 1
        hand = Hand(pose, self._layout.at(60 * side, 262), _swing(progress))
        return Acting(look=toward, left_hand=hand) if side < 0 else Acting(look=toward, right_hand=hand)

    def draw_pieces(self, canvas: Canvas) -> None:
        layout, round, cleared = self._layout, self._round, self.clearing.progress("clear")
        self._draw_shoe(canvas)
        bare = 1 - self.state.reveal.progress("shuffle" if round.number == 1 else ("deal", SIDES[0], 0)) if round else 1
        for side in SIDES:
            lay(canvas, layout.camera, box_name(side), min(bare, cleared))
        if self._cleared and cleared < 1:
            for order, (side, place, card) in enumerate(_cards(self._cleared)):
                gone = span(cleared, 0.1 + 0.05 * order, 0.6)
                layout.shoe.cleared(layout.lie(side, place), gone, self.seen.dealt).draw(canvas, card)
        if round:
            if round.number == 1:
                self._draw_burn(canvas, round.seen.turned or "")
            for side in SIDES:
                self._draw_words(canvas, round.coup, side)
            for side, place, card in _cards(round.coup):
                if lie := self._lie(side, place):
                    lifted = LIFT * ease_out(self._lifting.progress("lift")) if self._lifted == (side, place) else 0
                    lie.draw(canvas, card, lifted)

    def _lie(self, side: str, place: int) -> Lie | None:
        """None while the card is in the shoe, or in the gambler's hands."""
        reveal, end = self.state.reveal, self._layout.lie(side, place)
        if (dealt := reveal.progress(("deal", side, place))) < 1:
            return self._layout.shoe.dealt(end._replace(turn=0), dealt)
        if reveal.progress(("raise", side, place), 0) and reveal.progress(("lower", side, place)) < 1:
            return None
        return end._replace(turn=ease(reveal.progress(("turn", side, place))))

    def _draw_shoe(self, canvas: Canvas) -> None:
        layout, round, reveal, size = self._layout, self._round, self.state.reveal, len(self.seen.rules.cards)
        out = discarded = self.seen.dealt
        if round and reveal.progress("shuffle", 1):
            discarded = round.seen.dealt - round.coup.size
            out = discarded + sum(reveal.progress(("deal", side, at)) > 0.2 for side, at, _ in _cards(round.coup))
            if reveal.progress("first away") < 1:
                out, discarded = 0 if reveal.progress("shuffle") > 0.9 else size, 0
        if self._cleared and self.clearing.progress("clear") < 0.9:
            discarded = self.seen.dealt - self._cleared.size
        to_cut = size - BEHIND_THE_CUT - out
        layout.shoe.draw(canvas, size, size - out, to_cut, discarded)
        if to_cut < 0 and out < size:
            _draw_cut_card(canvas, layout.cut_card)

    def _draw_burn(self, canvas: Canvas, turned: str) -> None:
        layout, reveal = self._layout, self.state.reveal
        if progress := self._under_way("shuffle"):
            layout.shoe.draw_shuffle(canvas, layout.at(0, 306), progress)
        if not reveal.progress("first") or (away := reveal.progress("first away")) == 1:
            return
        for card in range(burnt_after(turned)):
            if gone := reveal.progress(("burn", card)):
                at = between(layout.shoe.mouth, layout.shoe.tray_top(card), ease(gone))
                Lie(at, 62, 90, 0, 22 * math.sin(math.pi * gone)).draw(canvas, None)
        lie = layout.shoe.dealt(layout.burn_card, reveal.progress("first"))
        if lie:
            (layout.shoe.cleared(lie, away, 0) if away else lie).draw(canvas, turned)
        if reveal.progress("first") == 1:
            _draw_reason(canvas, layout.burn_words, words.burn_text(turned))

    def _draw_words(self, canvas: Canvas, coup: Coup, side: str) -> None:
        layout, reveal = self._layout, self.state.reveal
        cards = coup.cards(side)
        showing = [card for place, card in enumerate(cards) if reveal.progress(("turn", side, place)) > READABLE]
        if self.state.phase is Phase.RESULT:
            draw_verdict(canvas, layout, coup, side)
        elif showing:
            note = "Natural" if len(showing) > 1 and coup.has_natural(side) else side.capitalize()
            draw_badge(canvas, layout.badge(side), str(total_of(showing)), note)
        if shown := reveal.progress(("why", side)):
            box = layout.reason(side).moved(outward(side) * 10 * (1 - ease_out(shown)), 0)
            _draw_reason(canvas, box, *words.why(coup, side).replace(". ", ".\n").splitlines())


def paint_cards(coup: Coup, layout: Layout, canvas: Canvas) -> None:
    """As they will lie. A skip turns them all in one frame."""
    for side, place, card in _cards(coup):
        layout.lie(side, place).draw(canvas, card)


def draw_verdict(canvas: Canvas, layout: Layout, coup: Coup, side: str) -> None:
    note = {TIE: "Tie", side: f"{side.capitalize()} wins"}.get(coup.winner, side.capitalize())
    draw_badge(canvas, layout.badge(side), str(coup.total(side)), note, "won" if coup.wins(side) else "plain")


def _swing(progress: float) -> float:
    """Out and back, in few enough poses for the arm's sprites to serve again."""
    return round(8 * math.sin(math.pi * progress)) / 8


def _draw_reason(canvas: Canvas, box: Box, *lines: str) -> None:
    """What happens, and under it the rule."""
    canvas.svg(f'<rect width="{box.w}" height="{box.h}" rx="12" fill="#0e1420" fill-opacity="0.66"/>', box)
    for line, row, colour in zip(
        lines, box.inset(5, 2).grid(1, len(lines), 0), (theme.IVORY, theme.GOLD), strict=False
    ):
        canvas.label(line, row, REASON, colour)


def _draw_cut_card(canvas: Canvas, box: Box) -> None:
    card = f'd="M6 5L{box.w - 8} 0L{box.w} {box.h - 6}L10 {box.h}Z" stroke-linejoin="round" stroke-width="4"'
    shadow = f'<path {card} transform="translate(1.5 2)" stroke="#000" opacity="0.3"/>'
    canvas.svg(f'{shadow}<path {card} fill="#c42c1e" stroke="#c42c1e"/>', box)
    canvas.label("CUT", box.moved(2, 0), theme.Style("serif", 14))
