"""The baccarat table: its parts, where they go, and what it says."""

from collections.abc import Hashable, Sequence
from functools import partial

from game.api import (
    NO_MORE_BETS,
    Canvas,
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
    dollars,
    draw_placard,
    draw_rack,
    theme,
)
from game.games.baccarat import Baccarat
from game.games.baccarat.events import CARD_FOR, NEW_SHOE
from game.games.baccarat.odds import chances
from game.games.baccarat.reports import spot_line
from game.games.baccarat.round import Round
from game.games.baccarat.rules import SIDES, Rules
from game.games.baccarat.scene import cloth, script
from game.games.baccarat.scene.board import Board, draw_board, paint_frames
from game.games.baccarat.scene.dealing import Dealing, draw_verdict, paint_cards
from game.games.baccarat.scene.layout import RACK, SPANS, Layout
from game.games.baccarat.scene.spots import Spots, light
from game.games.baccarat.scene.squeeze import Squeeze
from game.games.baccarat.shoe import Seen, seen_in
from game.games.baccarat.words import decks_text, pays_text, spot_name

COUNTING = "Tens and pictures count 0, and only the last digit counts: 7 and 8 make 5."
HANDS_TO_LEARN = 3
PAINTED_AHEAD = 0.5
"""Seconds before a reveal ends. The cards in flight would push anything painted sooner out of the cache."""


def _paint_result(round: Round, layout: Layout, canvas: Canvas) -> None:
    draw_board(round.seen, layout, canvas)
    for side in SIDES:
        draw_verdict(canvas, layout, round.coup, side)
    for spot in filter(round.coup.wins, SPANS):
        light(canvas, layout.camera, spot)


class BaccaratTable(Table):
    meanings = {"wager": "deal; after a hand, on the same bet", "numbers": "show the roads, larger"}

    def __init__(self, state: TableState) -> None:
        super().__init__(state)
        assert isinstance(state.game, Baccarat)
        self.rules = state.game.table_rules
        self.wager = self.add(Wager(state))
        self.wager.on_ledge = True
        self.dealing = Dealing(state, seen_in(self.rules, state.carry()))
        self.board = self.add(Board(state, self.dealing))
        self.add(self.dealing)
        self.spots = self.add(Spots(state, self.wager))
        self.croupier = self.add(Croupier(state, self.dealing.acting))
        self.squeeze = self.add(Squeeze(state))
        self._pointed: str | None = None
        self._result_is_painted, self._hands_seen = False, 0
        self._calls: dict[Hashable, str] = {}
        """What is still to be called in this reveal, each as its track begins."""

    @property
    def layout(self) -> Layout:
        return Layout(self.state.stage)

    @property
    def _furniture(self) -> Furniture:
        return Furniture(self.layout.camera, cloth.outline(), theme.FELTS[self.state.table], cloth.printing(self.rules))

    def lay_out(self) -> None:
        super().lay_out()
        layout, far_edge = self.layout, self._furniture.far_edge
        self.wager.row = self.button_row.anchored("centre", min(self.button_row.w, 980))
        self.croupier.foot, self.croupier.height = (layout.stage.cx, far_edge), far_edge - layout.stage.y - 48
        self.croupier.caption_box, self.croupier.arms_layer = layout.caption, Layer.FRONT
        self.message_box = layout.message
        self._place_the_win()

    def _place_the_win(self) -> None:
        """A large one throws coins, which would rain on the caption."""
        large = self.state.phase is Phase.RESULT and self.win_size() > 1
        self.win_at = self.layout.at(-280, 190) if large else self.layout.at(280, 246)

    @classmethod
    def paint_ahead(cls, canvas: Canvas) -> None:
        chances(Seen(Rules()).unseen)  # the first shoe that is counted walks the drawing rules
        layout = Layout(canvas.stage)
        for step in range(1, 24):
            layout.shoe.draw_shuffle(canvas, layout.at(0, 306), step / 24)
            for side in SIDES:
                if lie := layout.shoe.dealt(layout.lie(side, step % 2)._replace(turn=0), step / 24):
                    lie.draw(canvas, None)

    def paint_backdrop(self, canvas: Canvas) -> None:
        layout, limits = self.layout, self.state.limits
        self._furniture.paint(canvas)
        draw_rack(canvas, layout.camera, RACK)
        stakes = f"{dollars(limits.minimum)} to {dollars(limits.maximum)}"
        draw_placard(canvas, layout.limits_sign, decks_text(self.rules).capitalize(), stakes)
        paint_frames(canvas, layout)

    def plan_reveal(self) -> Timeline:
        round, clearing = self.state.round, self.dealing.clearing
        self._pointed, self._result_is_painted = None, False
        self._calls = {"shuffle": NEW_SHOE} if round.number == 1 else {("deal", SIDES[0], 0): NO_MORE_BETS}
        self._calls |= {("why", side): CARD_FOR[side] for side in SIDES if len(round.coup.cards(side)) == 3}
        self.state.paint_ahead(partial(paint_cards, round.coup, self.layout), keep=True)
        squeezed = script.backed(round.bet) if self.squeeze.wanted else ()
        return script.reveal(round, squeezed, max(0, clearing.timeline.length - clearing.time))

    def update(self, tick: float) -> None:
        state, reveal = self.state, self.state.reveal
        if state.phase is not Phase.REVEAL:
            return
        if begun := [self._calls.pop(track) for track in list(self._calls) if reveal.progress(track)]:
            self.croupier.call(begun[-1])
        if not self._result_is_painted and reveal.timeline.length - reveal.time < PAINTED_AHEAD:
            self._result_is_painted = True
            state.paint_ahead(partial(_paint_result, state.round, self.layout))

    def revealed(self, events: Sequence[Event]) -> None:
        self._hands_seen += 1
        self._place_the_win()

    def plan_settling(self) -> Timeline:
        return script.settling(self.state.round)

    def result(self, line: str) -> Message:
        return super().result(f"{self.state.round.outcome}. {line}")

    def pointed_at(self, control: Control | None) -> None:
        spot = control.id.removeprefix("spot-") if control else None
        self._pointed = spot if spot in SPANS and self.state.phase is not Phase.REVEAL else None

    def prompt(self) -> Message | None:
        if spot := self._pointed:
            pays = f"{spot_name(spot)} pays {pays_text(self.rules.pays(spot))}"
            caveat = " before favours" if self.state.favoured else ""
            return Message(f"{pays}: {spot_line(self.board.seen, spot)}{caveat}.")
        if self.state.phase is Phase.BET and not self.wager.bet:
            return Message("Put chips on Player or Banker, then deal.")
        squeezing = self.state.phase is Phase.REVEAL and self.squeeze.wanted  # the card is held where the words go
        if self.state.phase is not Phase.RESULT and not squeezing and self._hands_seen < HANDS_TO_LEARN:
            return Message(COUNTING)
        return None

    def other_key(self, key: str) -> None:
        raise Refusal(f"Lay chips with 1 to {len(SPANS)}, then deal.")
