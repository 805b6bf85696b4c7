"""The table for a game that brings only its rules. A game's `TableScene` may draw the round on it."""

import pkgutil
from collections.abc import Sequence

from game.core.contract.catalog import edge_text, has_coach, rules_of
from game.core.contract.game import Event
from game.core.contract.vetting import require
from game.core.house.flow import Phase
from game.core.values.errors import Refusal
from game.core.values.typed import capitalised
from game.ui.engine.controls import Control
from game.ui.engine.drawing import Layer
from game.ui.engine.easing import between, ease, span
from game.ui.engine.geometry import Box, Fixed, Point
from game.ui.engine.timeline import Timeline
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.keycap import draw_keycap
from game.ui.kit.paging import Pages
from game.ui.kit.painter import Painter, TableScene
from game.ui.kit.people import Acting, Hand
from game.ui.kit.widgets import Hint
from game.ui.table import placard
from game.ui.table.coach_card import CoachCard
from game.ui.table.croupier import Croupier
from game.ui.table.general_cloth import CHIP_RADIUS, GeneralCloth
from game.ui.table.part import COUNT, PAUSE, Table
from game.ui.table.raking import REACHING, paid_share, paying, sweeping, swept_share
from game.ui.table.state import TableState
from game.ui.table.wager import Wager

SPOTS_A_PAGE = 8
MOVES_A_PAGE = 6
COACH = (280, 170)
LONGEST_REVEAL = 10.0


def _scene_of(name: str) -> TableScene:
    found: type[TableScene] = pkgutil.resolve_name(name)
    require(isinstance(found, type) and issubclass(found, TableScene), "scene must name a TableScene class")
    return found()


class GeneralTable(Table):
    def __init__(self, state: TableState) -> None:
        super().__init__(state)
        self._scene = _scene_of(state.game.scene) if state.game.scene else None
        self.croupier = self.add(Croupier(state, self._acting))
        self.croupier.arms_layer = Layer.LENS
        self.wager = self.add(Wager(state, "Play"))
        self.coach = self.add(CoachCard(state)) if has_coach(state.game) else None
        self._spot_pages, self._move_pages = Pages(SPOTS_A_PAGE, "spots"), Pages(MOVES_A_PAGE, "moves")
        self._edge = edge_text(state.game, state.variant)
        self._moves = list(state.round.moves) if state.round else []

    def lay_out(self) -> None:
        super().lay_out()
        stage = self.state.stage
        self.cloth = cloth = GeneralCloth(stage, self.state.table, for_scene=self._scene is not None)
        hall = stage.inset(theme.MARGIN, theme.TOP_BAR + theme.TIGHT)
        self.wager.row = self._move_row = self.button_row
        if self.coach:
            self.coach.room = hall.anchored("top-left", COACH[0], max(COACH[1], cloth.display.y - hall.y))
            self._move_row, self.coach.button = self.button_row.columns(1, Fixed(128), gap=theme.WIDE)
        self.croupier.foot, self.croupier.height = (stage.cx, cloth.far_edge), cloth.far_edge - hall.y - theme.TIGHT
        self.croupier.caption_box = Box(stage.cx + 84, hall.y + theme.TIGHT, 380, 108)
        self._place_win()

    def _place_win(self) -> None:
        beside = self.state.stage.cx - 250, self.croupier.caption_box.cy + theme.GAP
        self.win_at = self.croupier.foot if self.coach and self.coach.showing else beside

    def paint_backdrop(self, canvas: Canvas) -> None:
        self.cloth.paint(canvas)

    def help(self) -> Sequence[str]:
        return ("A spot's number puts a chip on it. During a round the number keys make the moves.",)

    def hints(self) -> Sequence[Hint]:
        spots = len(self._spots())
        return [Hint(f"1-{spots}", "bet on a spot")] if self._numbers_bet and spots > 1 else []

    def _spots(self) -> list[tuple[str, Box]]:
        """Those of this page, each with its cell of the felt."""
        spots = self.state.game.spots
        shown = self._spot_pages.shown(spots)
        return list(zip(shown, self.cloth.cells(len(shown), paged=len(spots) > SPOTS_A_PAGE), strict=True))

    @property
    def _numbers_bet(self) -> bool:
        """Not straight after a round with moves, when a number is more likely one move too many."""
        return self.state.phase is Phase.BET or (self.state.phase is Phase.RESULT and not self._moves)

    def _move_cells(self) -> list[tuple[str, Box]]:
        shown, row = self._move_pages.shown(self._moves), self._move_row
        room = row.w - (2 * (theme.BUTTON + theme.GAP) if len(self._moves) > MOVES_A_PAGE else 0)
        return list(
            zip(shown, row.anchored("centre", min(room, 220 * len(shown))).grid(max(1, len(shown)), 1), strict=False)
        )

    def controls(self) -> list[Control]:
        state, spots = self.state, self.state.game.spots
        if state.phase is Phase.DECIDE:
            moves = [
                state.move_control(move, box, str(number)) for number, (move, box) in enumerate(self._move_cells(), 1)
            ]
            return moves + self._move_pages.controls(self._move_row, len(self._moves))
        keyed = self._numbers_bet and len(spots) > 1
        controls = [
            self.wager.spot_control(spot, self.cloth.box(cell), {spot: 1})._replace(
                action=str(number) if keyed else None, outline=self.cloth.outline(cell)
            )
            for number, (spot, cell) in enumerate(self._spots(), 1)
        ]
        return controls + self._spot_pages.controls(self.cloth.spot_row.anchored("centre", h=theme.BUTTON), len(spots))

    def other_key(self, key: str) -> None:
        deciding = self.state.phase is Phase.DECIDE
        raise Refusal("Choose a move by its number." if deciding else "Put chips on a spot, then play.")

    def plan_reveal(self) -> Timeline:
        timeline = Timeline()
        seconds = min(LONGEST_REVEAL, max(0.0, float(self._scene.reveal_seconds))) if self._scene else 1.2
        timeline.then("round", seconds, "card")
        return timeline

    def plan_settling(self) -> Timeline:
        timeline = Timeline(PAUSE)
        if self._lost:
            timeline.cue(timeline.then("sweep", 0.9) + REACHING, "sweep")
        if self._won:
            timeline.cue(timeline.then("pay", 0.8, "slide") + 0.5, "chips")
        timeline.then("count", COUNT)
        return timeline

    def revealed(self, events: Sequence[Event]) -> None:
        """A move keeps its button for as long as the buttons fit on a page, so none changes under the pointer."""
        legal = list(self.state.round.moves)
        kept = list(dict.fromkeys([*self._moves, *legal]))
        self._moves = kept if len(kept) <= MOVES_A_PAGE or not legal else legal
        self._move_pages.turn(0, len(self._moves))
        self._place_win()

    def started_over(self) -> None:
        self._moves = []

    # The chips. The rules say only what the whole bet pays, so a bet on several spots is swept up and paid as one.

    @property
    def _kept(self) -> int:
        """How much of the stake stays where it lies."""
        round = self.state.round
        return int(min(round.staked, round.payout)) if len(self.state.last_bet) == 1 else 0

    @property
    def _lost(self) -> int:
        return int(self.state.round.staked) - self._kept

    @property
    def _won(self) -> int:
        return int(self.state.round.payout) - self._kept

    def _stacks(self) -> list[tuple[int, Point]]:
        bet = self.wager.on_the_felt
        raised = 0 if self.state.phase is Phase.BET else self.state.round.staked - sum(bet.values())
        stacks = [(bet[spot], self.cloth.chips_at(cell)) for spot, cell in self._spots() if spot in bet]
        if len(bet) == len(stacks) == 1:
            return [(cents + raised, at) for cents, at in stacks]
        return [*stacks, (raised, self.cloth.raised_at)] if raised else stacks

    @property
    def _paid_at(self) -> Point:
        stacks = self._stacks()
        if self._kept and stacks:
            return stacks[0][1][0] + 2.4 * CHIP_RADIUS, stacks[0][1][1]
        return self.cloth.paid_at

    def _settled(self, track: str) -> float:
        return self.state.settling.progress(track) if self.state.phase is Phase.RESULT else 0

    def _acting(self) -> Acting:
        state, foot, bank = self.state, self.croupier.foot, self.cloth.bank
        if state.phase is Phase.REVEAL:
            reach = ease(span(state.reveal.progress("round"), 0, 0.1)) - ease(
                span(state.reveal.progress("round"), 0.6, 0.4)
            )
            return Acting(look=self.cloth.display.centre, left_hand=Hand("open", self._hand, reach))
        sweep, pay = map(state.settling.progress, ("sweep", "pay"))
        if 0 < sweep < 1 and (stacks := self._stacks()):
            chips = between(stacks[len(stacks) // 2][1], bank, swept_share(sweep))
            return sweeping(foot, chips, CHIP_RADIUS, sweep)
        if 0 < pay < 1:
            chips = between(bank, self._paid_at, paid_share(pay))
            return paying(foot, chips, CHIP_RADIUS, pay)
        return Acting()

    @property
    def _hand(self) -> Point:
        """Where cards and dice leave the croupier."""
        return self.croupier.foot[0] - 40, self.cloth.bank[1] + theme.MARGIN

    def draw(self, canvas: Canvas) -> None:
        state, cloth = self.state, self.cloth
        if state.phase is Phase.BET:
            placard.draw_welcome(
                canvas, cloth.display, state.game.title, rules_of(state.game, state.variant), self._edge
            )
        for number, (spot, cell) in enumerate(self._spots(), 1):
            cloth.draw_spot(canvas, cell)
            if f"spot-{spot}" in (state.hover, state.focus) and state.flow.between_rounds:
                cloth.point_out(canvas, cell, focused=state.focus == f"spot-{spot}")
            canvas.label(capitalised(spot), cloth.name_box(cell), theme.HEADING, theme.GOLD)
            if self._numbers_bet and spot != str(number) and len(state.game.spots) > 1:
                draw_keycap(canvas, str(number), cloth.box(cell).moved(-theme.TIGHT, theme.TIGHT).at(0, 0))

    def draw_motion(self, canvas: Canvas) -> None:
        if self.state.phase is not Phase.BET:
            self._draw_round(canvas, self.state.reveal.progress("round"))
        bank, paid = self.cloth.bank, paid_share(self._settled("pay"))
        swept = swept_share(self._settled("sweep")) if self.state.phase is Phase.RESULT and self._lost else 0
        for cents, at in self._stacks():
            kept = self._kept if swept else cents
            if kept:
                canvas.chips(kept, at, CHIP_RADIUS, columns=1)
            if 0 < swept < 1:
                canvas.chips(cents - kept, between(at, bank, swept), CHIP_RADIUS, span(1 - swept, 0, 0.1), columns=1)
        if paid and self._won:
            canvas.chips(self._won, between(bank, self._paid_at, paid), CHIP_RADIUS, span(paid, 0, 0.08), columns=1)

    def _draw_round(self, canvas: Canvas, progress: float) -> None:
        flow = self.state.flow
        if self._scene:
            with canvas.confined(self.cloth.display):
                self._scene.draw_round(
                    Painter(canvas), self.cloth.display, self.state.before, self.state.round, progress
                )
        else:
            placard.draw_round(
                canvas,
                self.cloth.display,
                flow.before.view if flow.before else None,
                flow.step.view,
                progress,
                self._hand,
            )
