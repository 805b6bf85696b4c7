"""The part of the table that plays the script: it knows which beat is under way, and draws it."""

from collections.abc import Callable, Sequence

from game.api import Canvas, Event, Part, Phase, Playback, TableState, Timeline
from game.games.holdem import BLINDS, FULL_STACK, seats_of
from game.games.holdem.cast import YOU, seated
from game.games.holdem.memory import Memory
from game.games.holdem.scene import script
from game.games.holdem.scene.layout import Layout
from game.games.holdem.scene.moment import Moment, moment_of
from game.games.holdem.scene.script import Beat, Spread
from game.games.holdem.scene.view import draw_moment

COUNTING = 0.4
JUST_NOW = 0.1


class Dealing(Part):
    def __init__(self, state: TableState) -> None:
        super().__init__(state)
        self.players = seated(state.table, seats_of(state.variant))
        self.memory = state.round.memory if state.round else Memory(**state.carry() or {})
        """As far as the player has seen."""
        self.beats = script.beats_of(state.round)[-1:] if state.round else [Beat("wait", self._between_hands())]
        self._clearing = state.play(Timeline())

    @property
    def layout(self) -> Layout:
        return Layout(self.state.stage, len(self.players), self.state.text_zoom)

    def _between_hands(self) -> Spread:
        memory, table = self.memory, self.state.table
        if memory.table == table:
            return script.bare(memory.stacks, memory.button)
        return script.bare([FULL_STACK * BLINDS[table][1]] * len(self.players))

    def show_stack(self, cents: int) -> None:
        """What the player is about to sit with."""
        beat = self.beats[-1]
        self.beats[-1] = beat._replace(spread=beat.spread.changed(YOU, script.Place(cents)))

    @property
    def _playback(self) -> Playback:
        state = self.state
        return {Phase.BET: self._clearing, Phase.RESULT: state.settling}.get(state.phase, state.reveal)

    @property
    def moment(self) -> Moment:
        return moment_of(self.layout, self.beats, self._playback)

    def plan_reveal(self) -> Timeline:
        before, beats = self.state.before, script.beats_of(self.state.round)
        if before:
            self.beats = beats[len(script.beats_of(before)) - 1 :]
        else:
            just_cleared = self._clearing.time < JUST_NOW  # as it is when a result is dealt over
            self.beats = [self.beats[0 if just_cleared else -1], *beats]
        self._clearing.skip()
        self.state.paint_ahead(self._rehearsal(self.beats[1:]))
        return script.timeline_of(self.beats)

    def _rehearsal(self, beats: Sequence[Beat]) -> Callable[[Canvas], None]:
        """Each beat's end is drawn unseen, so that its frame finds the sprites painted."""
        layout, memory = self.layout, self.memory

        def rehearse(canvas: Canvas) -> None:
            for beat in beats:
                draw_moment(canvas, Moment(layout, beat.spread, beat), self.players, memory)

        return rehearse

    def revealed(self, events: Sequence[Event]) -> None:
        if self.state.round.finished:
            self.memory = Memory(**self.state.carry())

    def plan_settling(self) -> Timeline:
        self.beats = script.settling_beats(self.state.round, self.beats[-1].spread)
        timeline = script.timeline_of(self.beats)
        yours = (number for number, beat in enumerate(self.beats) if beat.act == "award" and beat.seat == YOU)
        start, length = timeline.tracks[next(yours, len(self.beats) - 1)]
        timeline.add("suspense", 0, start + length / 2)
        timeline.add("count", start + length, COUNTING)
        return timeline

    def started_over(self) -> None:
        self.beats = [self.beats[-1], Beat("clear", self._between_hands())]
        self._clearing = self.state.play(script.timeline_of(self.beats))

    def draw_pieces(self, canvas: Canvas) -> None:
        draw_moment(canvas, self.moment, self.players, self.memory)
