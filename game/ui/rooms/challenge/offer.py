"""Ernest deals three favours. The one that is kept flies up to the rail."""

import math
from collections.abc import Sequence
from functools import partial

from game.core.values.errors import Refusal
from game.ui.engine.controls import Control
from game.ui.engine.drawing import Layer
from game.ui.engine.easing import between, ease, ease_out, mix, span
from game.ui.engine.geometry import Box, Fixed, Point
from game.ui.engine.timeline import Playback, Timeline
from game.ui.kit import plates, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Hint, draw_heading
from game.ui.rooms import host
from game.ui.rooms.challenge import sparks
from game.ui.rooms.challenge.card import CARD, METALS, Cards, Face
from game.ui.rooms.challenge.landing import Interval
from game.ui.rooms.challenge.rail import NOTE

LIFT = 12


class Offer(Interval):
    press_is_costly = True

    def prepare(self) -> None:
        self._faces = [Face.of(favour, self.challenge.worth(favour)) for favour in self.run.offer]
        self._cards = Cards(self.app.canvas, self._faces)
        self._dealing = self._keeping = self._lifting = Playback(Timeline())
        self._kept: int | None = None
        self._lifted: str | None = None

    def resized(self) -> None:
        self._cards = Cards(self.app.canvas, self._faces)
        super().resized()

    def greet(self) -> None:
        timeline = Timeline()
        for place in range(len(self._faces)):
            timeline.add(("deal", place), 0.11 * place, 0.34, "card")
            timeline.add(("turn", place), 0.4 + 0.13 * place, 0.24, "flip")
            timeline.add(("shine", place), 0.55 + 0.13 * place, 0.6)
        self._dealing = self.play(timeline)
        self.host.remark("challenge-offer" if self.run.room else "challenge-begins")
        self.host.perform((host.TO_THE_RIGHT, 1.6))

    @property
    def _rows(self) -> list[Box]:
        """The heading, the cards and their keys."""
        return self.below_the_path.rows(Fixed(44), Fixed(CARD.h), 1, gap=theme.GAP + theme.TIGHT)

    def _box(self, place: int) -> Box:
        return self._rows[1].grid(len(self._faces), 1)[place].anchored("centre", CARD.w)

    def corner_controls(self) -> list[Control]:
        return [*super().corner_controls(), self.hint_control()] if self._kept is None else super().corner_controls()

    def list_controls(self) -> list[Control]:
        cards = [
            Control(
                f"keep-{place + 1}",
                self._box(place),
                partial(self._keep, place),
                f"keep {face.title}",
                str(place + 1),
                "bare",
                spoken=self._in_words(place),
            )
            for place, face in enumerate(self._faces)
        ]
        return (cards if self._kept is None else []) + self.rail.controls() + self.bar_controls()

    def _in_words(self, place: int) -> str:
        face, reach = self._faces[place], self.challenge.reach(self.run.offer[place])
        return " ".join(filter(None, (f"{face.title}.", face.line, face.catch, f"{face.worth.rstrip('.')}.", reach)))

    def hints(self) -> Sequence[Hint]:
        return [Hint("1-3", "keep a favour"), Hint("left right", "move"), *super().hints()]

    def other_key(self, key: str) -> None:
        if self._kept is None:
            raise Refusal("Keep a favour with 1, 2 or 3, or click its card.")

    def _keep(self, place: int) -> None:
        if self._dealing.progress(("turn", place)) < 0.5:  # nobody means to keep a card that is face down
            self._dealing.skip()
            return
        self.challenge.keep(self.run.offer[place].id)
        self._dealing.skip()
        self._kept = place
        self.put_the_hint_away()
        timeline = Timeline()
        timeline.cue(0, "kept", essential=True)
        timeline.add("drop", 0, 0.35)
        timeline.add("burst", 0, 0.55)
        timeline.add("fly", 0.3, 0.38)
        timeline.then("land", 0.28, "dolly")
        self._keeping = self.play(timeline)
        self.host.perform((host.HAND_ON_HEART, 1))

    def interrupt(self) -> bool:
        if self._kept is not None:
            self._keeping.skip()
        return self._kept is not None

    def update(self, tick: float) -> None:
        super().update(tick)
        if self._kept is None:
            self._follow_the_pointer()
            return
        if self._keeping.progress("fly") == 1 and self.rail.favours != self.usher.run.favours:
            self.rail.favours = self.usher.run.favours
            self.changed()
        if self._keeping.done:
            self.attempt(self.usher.lead_on)

    def _follow_the_pointer(self) -> None:
        if (pointed := self.hover or self.focus) != self._lifted:
            self._lifted, timeline = pointed, Timeline()
            if pointed and pointed.startswith("keep"):
                timeline.add("lift", 0, 0.14, "hover")
            self._lifting = self.play(timeline)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        heading = self._rows[0].anchored("top", 420, 38)
        canvas.plate(heading, plates.FAINT)
        draw_heading(canvas, "Keep one favour", heading, theme.FIGURE)
        for place in range(len(self._faces) if self._kept is None else 0):
            tag = self._box(place).band(CARD.h + theme.GAP, 40)
            canvas.plate(tag, NOTE._replace(inlay=False))
            with canvas.unspoken():
                canvas.medallion((tag.x + 22, tag.cy), 16, str(place + 1))
                reach = self.challenge.reach(self.run.offer[place])
                canvas.label(reach, tag.anchored("right", tag.w - 54, margin=10), theme.Style("sans", 14))

    def draw_motion(self, canvas: Canvas) -> None:
        super().draw_motion(canvas)
        for place, face in enumerate(self._faces):
            if self._kept is None:
                self._draw_offered(canvas, place, face)
            elif place == self._kept:
                with canvas.layer(Layer.TOP):
                    self._draw_kept(canvas, self._box(place).centre, face)
            elif (drop := self._keeping.progress("drop")) < 1:
                self._cards.draw(canvas, face, self._box(place).moved(0, 560 * drop**2).centre)

    def _draw_offered(self, canvas: Canvas, place: int, face: Face) -> None:
        dealt, turn, shine = (self._dealing.progress((track, place)) for track in ("deal", "turn", "shine"))
        box = self._box(place)
        if not (self._greeted and dealt):
            return
        if dealt < 1:
            at = between((self.main.x - 40, box.bottom - 120), box.centre, ease_out(dealt))
            self._cards.draw(canvas, face, at, turn=0, size=mix(0.2, 1, dealt), lean=40 * (1 - ease_out(dealt)))
            return
        if self._lifted == f"keep-{place + 1}":
            box = box.moved(0, -round(LIFT * ease_out(self._lifting.progress("lift"))))
            canvas.halo(box.inset(-4), METALS[face.rarity])
        self._cards.draw(canvas, face, box.moved(0, -18 * math.sin(math.pi * turn)).centre, turn=turn)
        sparks.draw_burst(canvas, box.at(0.5, 0.27), (150, 130), shine, 9 * (face.rarity - 1))

    def _draw_kept(self, canvas: Canvas, start: Point, face: Face) -> None:
        slot, keeping = self.rail.slot(len(self.run.favours)), self._keeping
        flown, swell = ease(keeping.progress("fly")), math.sin(math.pi * span(keeping.time, 0, 0.3))
        if flown < 1:
            at, size = between(start, slot.centre, flown), mix(1 + 0.07 * swell, 0.12, flown)
            self._cards.draw(canvas, face, at, size=size, lean=-14 * math.sin(math.pi * flown))
        sparks.draw_burst(canvas, start, (230, 270), keeping.progress("burst"), 26)
        sparks.draw_burst(canvas, slot.centre, (110, 44), keeping.progress("land"))
