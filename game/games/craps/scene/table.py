"""The craps table: its parts, where they go, and what a roll has won."""

from collections.abc import Callable
from functools import partial

from game.api import (
    Canvas,
    ChipRack,
    Croupier,
    Furniture,
    Layer,
    Message,
    Phase,
    Refusal,
    Table,
    TableState,
    Timeline,
    dollars,
    lay,
    plates,
    theme,
)
from game.games.craps.fate import Verdict
from game.games.craps.hand import DOWN, Hand
from game.games.craps.lesson import page_for
from game.games.craps.scene.action import Action, as_it_lay, rehearse_payout
from game.games.craps.scene.betting import Betting, highlight, shade
from game.games.craps.scene.cloth import printed_dice, printing
from game.games.craps.scene.guide import Guide, draw_news, draw_page
from game.games.craps.scene.layout import WALL, Layout, layout_for
from game.games.craps.scene.rolling_on import RollingOn
from game.games.craps.scene.strip import cell_of, draw_strip
from game.games.craps.spots import LINES


def _rehearse(layout: Layout, hand: Hand, teaching: bool, with_favours: Callable[[int], int], canvas: Canvas) -> None:
    """While the dice fly, paint all that appears when they stop."""
    draw_strip(canvas, layout.strip_title, layout.strip, hand, with_favours)
    draw_news(canvas, layout.card, hand)
    rehearse_payout(canvas, layout, hand)
    for spot in filter(hand.why_closed, LINES):
        lay(canvas, layout.camera, shade(layout, spot))
    if teaching:
        draw_page(canvas, layout.caption, page_for(hand))


class CrapsTable(Table):
    meanings = {
        "wager": "roll; after a round, on the same bet", "double": "take full odds", "clear": "take your bets down",
        "advice": "open the lesson", "chart": "list every bet with its odds",
    }  # fmt: skip
    one_key_plays = True
    settles_every_step = True

    def __init__(self, state: TableState) -> None:
        super().__init__(state)
        self.rack = ChipRack(state, with_dollar=True)
        self.betting = self.add(Betting(state, self.rack))
        self.add(self.rack)
        self.guide = self.add(Guide(state, self.betting))
        self.action = self.add(Action(state))
        self.croupier = self.add(Croupier(state, self.action.acting))
        self.add(RollingOn(state))

    @property
    def layout(self) -> Layout:
        return layout_for(self.state.stage)

    @property
    def _tub(self) -> Furniture:
        return Furniture(self.layout.camera, self.layout.outline, theme.FELTS[self.state.table], wall=WALL)

    def lay_out(self) -> None:
        super().lay_out()
        layout, far_edge = self.layout, self._tub.far_edge
        self.rack.row, self.message_box = layout.buttons, layout.message
        self.croupier.foot, self.croupier.height = (layout.stage.cx, far_edge), far_edge - layout.stage.y - 47
        self.croupier.caption_box = layout.caption
        self.panel_box = layout.card
        self.action.idle_stick = layout.stage.cx - 170, far_edge + 34
        self.win_at = layout.camera.to_stage(layout.cells["field"].box.at(0.45, 0.7))

    @classmethod
    def paint_ahead(cls, canvas: Canvas) -> None:
        layout = layout_for(canvas.stage)
        for spot in (*LINES, "field"):
            lay(canvas, layout.camera, shade(layout, spot))
            lay(canvas, layout.camera, highlight(layout, spot))

    def paint_backdrop(self, canvas: Canvas) -> None:
        layout, terms = self.layout, self.state.on_the_table.terms
        self._tub._replace(marks=printing(layout, terms)).paint(canvas)
        for dice in printed_dice(layout, terms):  # like lettering, they must read at the edge of the lamplight
            lay(canvas, layout.camera, dice)
        canvas.plate(self.layout.console, plates.LEDGE)

    def update(self, tick: float) -> None:
        self.croupier.captioned = not self.guide.teaching  # the lesson has the caption's place

    def plan_reveal(self) -> Timeline:
        state = self.state
        state.paint_ahead(partial(_rehearse, self.layout, state.round, self.guide.teaching, state.with_favours))
        return self.action.plan_reveal()

    def plan_settling(self) -> Timeline:
        return self.action.plan_settling()

    def winnings(self) -> int:
        """Each roll is celebrated by itself, and only if it wins more than it loses."""
        net: int = self.state.round.roll_net
        return net

    def at_risk(self) -> int:
        return sum(bet.stake for bet in self.state.round.settled if bet.fate.verdict in (Verdict.WINS, Verdict.LOSES))

    def prompt(self) -> Message | None:
        net = self.winnings() if self.state.phase is Phase.DECIDE else 0
        line = f"That roll {'wins' if net > 0 else 'loses'} {dollars(abs(net))}."
        return Message(line, "win" if net > 0 else "plain") if net else None

    def result(self, line: str) -> Message:
        hand = self.state.round
        said_by_the_roll = hand.just_rolled and hand.roll_net == hand.payout - hand.staked
        return super().result(line if said_by_the_roll else f"Over the round, {line[0].lower()}{line[1:]}")

    @property
    def why_stay(self) -> str:
        hand = self.state.on_the_table
        can_leave = DOWN in hand.moves and not hand.after(DOWN).moves
        return "Take your bets down first." if can_leave else super().why_stay

    def other_key(self, key: str) -> None:
        raise Refusal("Put chips on a lit spot, then roll.")

    def draw(self, canvas: Canvas) -> None:
        with canvas.layer(Layer.BEHIND):
            draw_strip(
                canvas, self.layout.strip_title, self.layout.strip, as_it_lay(self.state), self.state.with_favours
            )

    def draw_motion(self, canvas: Canvas) -> None:
        state = self.state
        if state.phase is Phase.REVEAL and state.round.just_rolled and state.reveal.progress("look"):
            canvas.halo(cell_of(self.layout.strip, sum(state.round.roll)), theme.GOLD)
