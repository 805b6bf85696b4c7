"""The video poker machine."""

from collections.abc import Sequence
from functools import partial

from game.api import (
    NOWHERE,
    Box,
    ButtonDeck,
    Canvas,
    CoachCard,
    Control,
    Croupier,
    DeckButton,
    Event,
    Message,
    Phase,
    Refusal,
    Table,
    TableState,
    Timeline,
    dollars,
    draw_chasing_lamps,
    theme,
)
from game.games.video_poker.bends import pay_table_of
from game.games.video_poker.coach import ranked_holds
from game.games.video_poker.holds import move_for, positions_of
from game.games.video_poker.scene import cabinet
from game.games.video_poker.scene.fittings import buttons_of, hold_controls, meters_of, warm_buttons
from game.games.video_poker.scene.hand import Hand, warm_cards
from game.games.video_poker.scene.list_sheet import HoldListSheet
from game.games.video_poker.scene.pay_glass import PayGlass, chance_text
from game.games.video_poker.scene.plan import Plan

COUNT_SECONDS = (0.3, 0.6, 1.1, 2.0, 3.4)
"""By the size of the win."""
BIG_HAND = 4
"""A hand that pays this many times the stake has its name put up in lights."""


class PokerMachine(Table):
    one_key_plays = True
    actions = ("wager",)
    meanings = {"wager": "deal; once a card is chosen, draw", "chart": "show which cards to hold"}

    def __init__(self, state: TableState) -> None:
        super().__init__(state)
        self.coach = self.add(CoachCard(state, lambda move: self._hold(set(positions_of(move)))))
        self.ernest = self.add(Croupier(state))
        self.deck = self.add(ButtonDeck(state, self.buttons))
        if state.aided:
            self.hold_list = self.add(HoldListSheet(state))
        self.coach.fit_button = self.deck.fitted
        self.held: set[int] = set()
        self._pays = pay_table_of(state.variant)
        self.hand = Hand(state, self._pays)

    def lay_out(self) -> None:
        super().lay_out()
        self.plan = plan = Plan(self.state.stage)
        self._price = self.state.limits.minimum
        self.glass = PayGlass(plan, self._pays, self._price)
        self.message_box, self.coach.button = plan.message, plan.advice
        self._place_overlays()

    def update(self, tick: float) -> None:
        self._place_overlays()

    def revealed(self, events: Sequence[Event]) -> None:
        self._place_overlays()

    def _place_overlays(self) -> None:
        """The win's figure keeps above Ernest's caption and, if it can, off the lit row."""
        plan, made = self.plan, self._made
        apart = self.coach.advice and not plan.roomy and self.state.text_zoom > 1
        self.coach.room = plan.coach_rows if apart else plan.coach
        self.coach.reason_room = plan.coach_reason if apart else NOWHERE
        upper, lower = plan.unplayed.inset(0, theme.TIGHT).rows(1, 1, gap=0)
        self.ernest.captioned = plan.roomy or not self.coach.advice  # his caption would cover the chances
        self.ernest.caption_box = box = plan.caption if plan.roomy else lower
        lit_above = made is not None and made < len(self._pays.rows) / 2
        self.win_at = (lower if lit_above and (plan.roomy or not self.ernest.speaking) else upper).centre
        self.ernest.foot = (box.x, box.bottom + theme.WIDE) if plan.roomy else box.centre

    def help(self) -> Sequence[str]:
        return (
            "To hold a card, click it or its button, or press its number. The glass gives the pays in dollars. As a "
            "hand is always five coins, the red column is the one that you get. With advice showing, the glass also "
            "gives your chance of each hand.",
        )

    # Playing.

    def controls(self) -> list[Control]:
        state, plan, fitted = self.state, self.plan, self.deck.fitted
        if state.phase is not Phase.DECIDE:
            deal = partial(state.deal, {"bet": self._price})
            return [fitted(Control("deal", plan.deal, deal, "Deal", "wager", "primary"))]
        key = "wager" if state.focus or self.held else None  # or a second tap of the deal's key would draw five
        draw = fitted(Control("draw", plan.draw, lambda: state.move(self._move), "Draw", key, "primary"))
        return [draw, *hold_controls(plan, state.round.cards, self.held, self._toggle)]

    def buttons(self) -> list[DeckButton]:
        latched = self.held if self.state.phase is not Phase.RESULT else ()
        return buttons_of(self.plan, latched, self.coach.advice is not None)

    @property
    def _move(self) -> str:
        return move_for(sorted(self.held))

    def _hold(self, places: set[int]) -> None:
        if not self.state.move_is_waiting:
            self.held = places
            self.coach.marked, self.coach.rival = self._move, self._move if places else None
            self.state.sound("hold")

    def _toggle(self, place: int) -> None:
        self._hold(self.held ^ {place})

    def other_key(self, key: str) -> None:
        if len(key) == 1:
            raise Refusal("Hold cards with 1 to 5, then draw." if self.state.phase is Phase.DECIDE else "Deal first.")

    def plan_reveal(self) -> Timeline:
        self.held = set(self.state.round.held)
        self.coach.marked, self.coach.rival = self._move, None
        self.state.paint_ahead(partial(warm_cards, self.state.round.cards))
        self.state.paint_ahead(warm_buttons)
        return self.hand.plan_reveal()

    def plan_settling(self) -> Timeline:
        timeline, size = Timeline(), self.win_size()
        timeline.add("banner", 0, 0.25)
        if self.state.round.payout:
            timeline.add("count", 0.1, COUNT_SECONDS[size], None if size else "tick")  # a win brings its own ticks
        return timeline

    # What it shows.

    @property
    def _made(self) -> int | None:
        seen = self.state.phase in (Phase.DECIDE, Phase.RESULT)
        return self._pays.row_of(self.state.round.cards) if seen else None

    @property
    def _chances(self) -> Sequence[float]:
        if not self.coach.advice:
            return ()
        holds = ranked_holds(self.state.variant, self.state.round.dealt)
        return next(hold.chances for hold in holds if hold.move == self._move)

    @property
    def going_off(self) -> int:
        """The size of the win that is being celebrated, if one is."""
        celebrating = self.state.phase is Phase.RESULT and not self.state.settling.done
        return self.win_size() if celebrating else 0

    @property
    def _big_hand(self) -> bool:
        return self.state.phase is Phase.RESULT and self.state.round.payout >= BIG_HAND * self.state.round.staked

    @property
    def _arch_is_covered(self) -> bool:
        return self.coach.showing and not self.plan.roomy

    def prompt(self) -> Message | None:
        if self.state.phase is Phase.BET:
            return Message(f"A hand is five coins, which is {dollars(self._price)}.")
        if self.state.phase is not Phase.DECIDE:
            return None
        name = self._pays.hand_name(self.state.round.cards)
        if chances := self._chances:
            nothing = max(0.0, round(1 - sum(chances), 12))
            hold = "this hold pays" if self.held else "five new cards pay"
            risk = f"Chance that {hold} nothing: {chance_text(nothing)}." if nothing else "This hold must pay."
            return Message(f"{name}. {risk}")
        return Message(f"{name}. Hold any cards, then draw.")

    def result(self, line: str) -> Message:
        paid, name = self.state.round.payout, self._pays.hand_name(self.state.round.cards)
        return super().result(f"{name} pays {dollars(paid)}. {line}" if paid else f"{name}. {line}")

    def _covered(self, cell: Box) -> bool:
        over = [self.plan.unplayed] if self.going_off else []
        if self.ernest.speaking:
            over.append(self.ernest.caption_box)
        if self.coach.reason_room != NOWHERE:
            over.append(self.coach.reason_covers.inset(-theme.WIDE, 0))
        return any(box.inset(-theme.GAP).contains(cell.centre) for box in over)

    def paint_backdrop(self, canvas: Canvas) -> None:
        cabinet.paint_cabinet(canvas, self.plan, self.state.table)
        for meter in meters_of(self.plan):
            meter.paint(canvas)

    def draw(self, canvas: Canvas) -> None:
        if not self._big_hand and not self._arch_is_covered:
            cabinet.draw_marquee(canvas, self.plan, self._pays)
        self.glass.draw(canvas, self._made, self._chances, self._covered)
        for number, card in enumerate(self.plan.cards, 1):
            if f"hold-{number}" in (self.state.hover, self.state.focus) and self.state.phase is Phase.DECIDE:
                for gap in (3, 5):
                    canvas.halo(card.inset(-gap), theme.GOLD)

    def draw_motion(self, canvas: Canvas) -> None:
        state = self.state
        self.hand.draw(canvas, self.plan, self.held)
        draw_chasing_lamps(canvas, self.plan.lamps, self.plan.lanterns, state.now, self.going_off)
        if self._big_hand and not self._arch_is_covered:
            name = self._pays.hand_name(state.round.cards)
            cabinet.draw_banner(canvas, self.plan, name, state.settling.progress("banner"))
        cabinet.draw_coin(canvas, self.plan, state.reveal.progress("coin"))
        amounts = self._price, state.shown_payout, state.shown_balance
        for meter, cents in zip(meters_of(self.plan), amounts, strict=True):
            meter.draw(canvas, cents)
