"""The rail under the bar, on which the favours hang. One that is pointed at says what it does; one that pays, fires."""

import math
from collections.abc import Sequence

from game.core.values.money import signed
from game.modes.challenge import Favour, Fired
from game.ui.engine.controls import Control
from game.ui.engine.drawing import Layer
from game.ui.engine.easing import ease_out, span
from game.ui.engine.geometry import Box, Fixed, Point
from game.ui.engine.timeline import Playback, Timeline
from game.ui.kit import plates, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.screen import Screen
from game.ui.rooms.challenge import sparks
from game.ui.rooms.challenge.card import METALS, draw_thumbnail

SLOTS = 6
WIDEST, BESIDE_THE_TITLE = 176, 60
FIRING, NEXT_FIRES = 1.5, 0.32
"""Seconds."""
GROUND = (22, 12, 38)
PLAQUE = plates.Finish((62, 34, 102), theme.PLUM, theme.darker(theme.BRASS, 0.15))
NOTE = plates.Finish((52, 28, 88), theme.darker(theme.PLUM, 0.3), theme.BRASS, inlay=True)
_IDLE = plates.Finish((34, 26, 50), (24, 18, 36), (84, 72, 96))
_EMPTY = plates.Finish(theme.darker(GROUND, 0.3), GROUND, (66, 48, 92))
_LIT = plates.Finish((255, 236, 170), (232, 176, 70), theme.IVORY)
_KEYHOLE = '<path d="M4.6 11.5A6 6 0 1 1 9.4 11.5L12 22H2Z" fill="#42305c"/>'
_TITLE, _SMALLEST_TITLE = theme.Style("bold", 15), theme.Style("bold", 13)


class Rail:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self.favours: Sequence[Favour] = ()
        self.game: str | None = None
        """At a table, the favours of other games are dimmed."""
        self.at_work: Sequence[str] = ()
        """The ids of those that bear on the next round."""
        self.taken = 0.0
        """The width at its right that the screen uses."""
        self._fired: dict[str, int] = {}
        self._quietly = False
        self.firing = Playback(Timeline())

    @property
    def box(self) -> Box:
        return self._screen.app.canvas.window.band(theme.TOP_BAR, theme.RAIL)

    @property
    def inside(self) -> Box:
        return self.box.inset(theme.GAP, 3).moved(0, -1)

    def slot(self, place: int) -> Box:
        """With little room, the slots that are still empty give way first."""
        room = self.inside.w - self.taken
        count = max(len(self.favours), place + 1, min(SLOTS, int(room // (WIDEST - 30))))
        width = min(WIDEST, room / count)
        left = self.inside.x + (0 if self.taken else max(0, room - count * width) / 2)
        return Box(left + place * width, self.inside.y, round(width - theme.TIGHT), self.inside.h)

    def controls(self) -> list[Control]:
        return [
            Control(
                f"favour-{each.id}",
                self.slot(place),
                self._put_away,
                "put it away",
                look="area",
                group="favours",
                spoken=f"{each.title}. {each.text}",
            )
            for place, each in enumerate(self.favours)
        ]

    def _put_away(self) -> None:
        self._screen.focus = None

    def fire(self, fired: Sequence[Fired], after: float = 0, *, quietly: bool = False) -> None:
        """One after another, from left to right. In a round that was lost all the same, they do it `quietly`."""
        self._quietly = quietly
        self._fired = {
            favour.id: sum(each.cents for each in fired if each.favour_id == favour.id)
            for favour in self.favours
            if any(each.favour_id == favour.id for each in fired)
        }
        titles = {favour.id: favour.title for favour in self.favours}
        self._screen.app.narrator.tell(*(f"{titles[name]}: {signed(cents)}" for name, cents in self._fired.items()))
        timeline = Timeline()
        for place, name in enumerate(self._fired):
            timeline.add(name, after + place * NEXT_FIRES, FIRING)
            timeline.cue(after + place * NEXT_FIRES, "chips" if quietly else "favour", essential=place == 0)
        self.firing = self._screen.play(timeline)

    def show(self, earned: Sequence[Fired]) -> None:
        """Light these at once, and without a sound."""
        self._fired, timeline = dict(earned), Timeline()
        for name in self._fired:
            timeline.add(name, 0, 0)
        self.firing = Playback(timeline)

    def draw(self, canvas: Canvas) -> None:
        canvas.tint(self.box, GROUND, 1)
        canvas.tint(self.box.anchored("bottom", h=1.5), theme.darker(theme.BRASS, 0.2), 1)
        for place in range(len(self.favours), SLOTS):
            if (slot := self.slot(place)).w == self.slot(0).w:  # there is room for it
                canvas.plate(slot, _EMPTY)
                canvas.svg(_KEYHOLE, slot.anchored("centre", 14, 22))

    def draw_motion(self, canvas: Canvas, purse: Point) -> None:
        pointed = self._screen.hover or self._screen.focus
        # Where any title would have a word broken, the plaques have only their pictures.
        words = (word for favour in self.favours for word in favour.title.split())
        titled_width = BESIDE_THE_TITLE + max((canvas.measure(word, _SMALLEST_TITLE) for word in words), default=0)
        for place, favour in enumerate(self.favours):
            slot, progress = self.slot(place), self.firing.progress(favour.id, 0)
            with canvas.layer(Layer.CONTROLS):
                self._draw_plaque(canvas, favour, slot, progress, titled=slot.w >= titled_width)
            with canvas.layer(Layer.TOP):
                if progress:
                    self._draw_firing(canvas, slot, self._fired[favour.id], progress, purse)
                if pointed == f"favour-{favour.id}":
                    self._draw_note(canvas, favour, slot)

    def _draw_plaque(self, canvas: Canvas, favour: Favour, slot: Box, firing: float, *, titled: bool) -> None:
        """One that has fired stays lit until the next round, so that nothing is lost when the animation is skipped."""
        idle = bool(self.game and favour.games and self.game not in favour.games)
        jolt = span(firing, 0, 0.35)
        slot = slot.moved(0, round(9 * math.sin(3 * math.pi * jolt) * (1 - jolt)))
        canvas.plate(slot, _LIT if firing else _IDLE if idle else PLAQUE)
        picture = slot.anchored("left" if titled else "centre", 42.5, 34, margin=6)
        draw_thumbnail(canvas, favour, picture)
        if idle:
            canvas.tint(picture.inset(-1.5), GROUND, 0.6)
        elif favour.id in self.at_work and not firing:
            canvas.halo(slot, theme.MINT)
        if titled:
            words = slot.anchored("right", slot.w - BESIDE_THE_TITLE).inset(0, 2).moved(-5, 0)
            cents = self._fired.get(favour.id) if firing == 1 else None
            colour = theme.MIDNIGHT if firing else (160, 152, 176) if idle else theme.IVORY
            if cents:
                upper, lower = words.rows(1, 1, gap=0)
                named = canvas.measure(favour.title, _TITLE) < words.w * 1.2
                canvas.label(favour.title if named else "", upper, _TITLE, colour)
                canvas.label(signed(cents), lower if named else words, theme.STRONG, colour)
            else:
                canvas.paragraph(favour.title, words, _TITLE, colour)

    def _draw_firing(self, canvas: Canvas, slot: Box, cents: int, progress: float, purse: Point) -> None:
        if not self._quietly:
            sparks.draw_burst(canvas, slot.centre, (slot.w * 0.85, 52), span(progress, 0, 0.55), 16)
        if cents > 0:
            sparks.draw_stream(canvas, slot.centre, purse, span(progress, 0.15, 0.6))
        if cents and progress < 1:
            popped = span(int(progress * 45) / 45, 0, 0.18)
            style = theme.Style("serif", round(26 * (0.5 + 0.5 * popped + 0.3 * math.sin(math.pi * popped))))
            width, leaving = round(canvas.measure(signed(cents), style) + 22), 1 - span(progress, 0.85, 0.15)
            at = max(slot.cx, width / 2 + theme.GAP), slot.cy + 8 * ease_out(popped)  # clear of the table's own figure
            canvas.plate(Box.around(at, width, round(style.size * 1.25)), NOTE._replace(inlay=False), leaving)
            canvas.text(signed(cents), at, style, theme.GOLD if cents > 0 else theme.ROSE, opacity=leaving)

    def _draw_note(self, canvas: Canvas, favour: Favour, slot: Box) -> None:
        note = Box(min(slot.x, canvas.window.right - 428), self.box.bottom + theme.TIGHT, 420, 112)
        canvas.plate(note, NOTE)
        picture, words = note.inset(12).columns(Fixed(110), 1, gap=12)
        draw_thumbnail(canvas, favour, picture)
        title, line = words.rows(Fixed(24), 1, gap=0)
        canvas.label(favour.title, title, theme.HEADING, METALS[favour.rarity], "left")
        canvas.paragraph(favour.text, line, theme.Style("sans", 17), align="left")
