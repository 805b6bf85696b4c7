"""The part of the table that plays the script: it knows which beat is under way, and draws it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.api import DECK, Acting, Canvas, Event, Part, Phase, Playback, Point, TableState, Timeline, Wager, ease_out
from game.games.blackjack.rule_set import rules_for
from game.games.blackjack.scene import script, view
from game.games.blackjack.scene.layout import Layout
from game.games.blackjack.scene.lettering import draw_lettering
from game.games.blackjack.scene.moment import Moment
from game.games.blackjack.scene.script import Beat, Place, Spread
from game.games.blackjack.shoe import Shoe, cards_dealt

LIFT, LIFTING = 9, 0.12
COUNTING = 0.4


class Performance(NamedTuple):
    beats: list[Beat]
    playback: Playback
    decks: int
    shoe: Shoe = ()

    def moment(self, layout: Layout) -> Moment:
        last = len(self.beats) - 1
        number = next((number for number in range(1, last) if self.playback.progress(number) < 1), last)
        beat = self.beats[number]
        was = self.beats[max(0, number - 1)].spread
        return Moment(layout, self.shoe, beat.act, was, beat.spread, self.playback.progress(number), self.decks)


def rehearse(canvas: Canvas) -> None:
    """Draw a shuffle, a deal and a split unseen, so that the first real ones find their sprites painted."""
    empty = Spread(0, 0, (Place((), 0),))
    dealing = empty._replace(dealt=1, places=(Place((0,), 0),))
    for beat in (Beat("shuffle", empty), Beat("deal", dealing)):
        for step in range(1, 12):
            moment = Moment(Layout(canvas.stage), DECK, beat.act, empty, beat.spread, step / 12, 6)
            view.draw_fixtures(canvas, moment)
            view.draw_cards(canvas, moment, {})
    split = empty._replace(places=empty.places * 2, active=0)
    view.draw_circles(canvas, moment._replace(will_be=split))


class Dealing(Part):
    def __init__(self, state: TableState, wager: Wager) -> None:
        super().__init__(state)
        self._wager = wager
        self._rules = rules_for(state.variant)
        self._decks = self._rules.decks
        dealt = cards_dealt(state.carry(), self._decks)
        self._cleared = Spread(dealt, dealt) if state.phase is Phase.BET else script.between_rounds(state.round)
        """The shoe and the tray, once the cards that the gambler has seen are cleared away."""
        self._beats = [Beat("wait", self._bet() if state.phase is Phase.BET else script.spread_of(state.round))]
        self._betting = self._clearing = self._perform(self._beats[:1])
        self._lifted: int | None = None
        self._lifting = state.play(Timeline())

    def _bet(self) -> Spread:
        return self._cleared._replace(places=(Place((), self._wager.total),))

    def _perform(self, beats: list[Beat], shoe: Shoe = ()) -> Performance:
        return Performance(beats, self.state.play(script.timeline_of(beats)), self._decks, shoe)

    @property
    def moment(self) -> Moment:
        state, layout = self.state, Layout(self.state.stage)
        if state.phase is Phase.BET:
            return self._betting.moment(layout)
        playback = state.settling if state.phase is Phase.RESULT else state.reveal
        return Performance(self._beats, playback, self._decks, state.round.shoe).moment(layout)

    @property
    def _clearing_moment(self) -> Moment | None:
        """The last round's cards on their way to the tray, which the next bet does not wait for."""
        if self._clearing.playback.done or (self.state.phase is not Phase.BET and self.state.reveal.skipped):
            return None
        return self._clearing.moment(Layout(self.state.stage))

    def reveal_began(self) -> None:
        self._lifted = None

    def plan_reveal(self) -> Timeline:
        self._beats = script.reveal_beats(self.state.before, self.state.round, self._cleared)
        clearing = self._clearing.playback
        return script.timeline_of(self._beats, max(0, clearing.timeline.length - clearing.time))

    def revealed(self, events: Sequence[Event]) -> None:
        self._cleared = script.between_rounds(self.state.round)
        self._clearing.playback.skip()

    def plan_settling(self) -> Timeline:
        self._beats = script.settling_beats(self.state.round)
        timeline = script.timeline_of(self._beats)
        timeline.then("count", COUNTING)
        return timeline

    def started_over(self) -> None:
        self._clearing = self._perform(script.clearing_beats(self.state.round), self.state.round.shoe)
        self._betting = self._perform([Beat("wait", self._bet())])

    def update(self, tick: float) -> None:
        shown = self._betting.beats[-1].spread
        if self.state.phase is Phase.BET and shown != self._bet():
            self._betting = self._perform([Beat("wait", shown), Beat("bet", self._bet())])

    def pointer_moved(self, point: Point) -> None:
        card = self.moment.card_at(point)
        if card != self._lifted:
            timeline = Timeline()
            timeline.then("lift", LIFTING)
            self._lifted, self._lifting = card, self.state.play(timeline)

    def acting(self) -> Acting:
        moment = self._clearing_moment or self.moment
        left, right = moment.hands
        return Acting(
            look=moment.watched,
            mood="wry" if moment.act == "peek" and moment.progress < 1 else "neutral",
            left_hand=left,
            right_hand=right,
        )

    def draw_pieces(self, canvas: Canvas) -> None:
        moment, clearing = self.moment, self._clearing_moment
        draw_lettering(canvas, self._rules, clearing or moment)
        view.draw_fixtures(canvas, clearing or moment)
        if clearing:
            view.draw_chips(canvas, clearing)
            view.draw_cards(canvas, clearing, {})
        view.draw_circles(canvas, moment)
        view.draw_badges(canvas, moment)
        lifts = {}
        if self._lifted is not None and self.state.phase is not Phase.REVEAL:
            lifts[self._lifted] = LIFT * ease_out(self._lifting.progress("lift"))
        view.draw_cards(canvas, moment, lifts)
        view.draw_chips(canvas, moment)
