"""The last screen: the run's story, its place in the high scores, a line to share, and one key to go again."""

from collections.abc import Sequence
from functools import partial

from game.core.values.money import DOLLAR, dollars
from game.modes.challenge import FAVOURS, LEVELS, Fired
from game.modes.challenge.scores import NOT_RANKED
from game.modes.challenge.story import real_tables_line, score_sum
from game.ui.engine.controls import Control
from game.ui.engine.drawing import Layer
from game.ui.engine.easing import ease_out
from game.ui.engine.geometry import Box, Fixed
from game.ui.engine.timeline import Playback, Timeline
from game.ui.kit import plates, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import NOWHERE, Message
from game.ui.rooms import host
from game.ui.rooms.challenge import sparks
from game.ui.rooms.challenge.card import draw_thumbnail
from game.ui.rooms.challenge.chart import draw_chart, draw_split
from game.ui.rooms.challenge.display import RunScreen
from game.ui.rooms.challenge.landing import Landing
from game.ui.rooms.challenge.rail import NOTE
from game.ui.rooms.challenge.signing import Initials, SignedBoard
from game.ui.rooms.challenge.usher import Usher
from game.ui.table.celebration import FANFARES, draw_coins

_CLEARED = plates.Finish((150, 24, 52), (72, 10, 34), theme.GOLD, inlay=True)
_SCORE_WIDTH = 230


class Ending(RunScreen, Landing):
    press_is_costly = True

    def __init__(self, usher: Usher) -> None:
        super().__init__(usher)
        self.follow(usher)
        self._telling = Playback(Timeline())
        self._place, self._signed = self.challenge.place, False

    def prepare(self) -> None:
        self.story = self.challenge.story()

    def greet(self) -> None:
        timeline = Timeline()
        timeline.add("chart", 0.1, 1.4)
        timeline.add("split", 1.1, 0.5, "slide")
        for tick in range(14):
            timeline.cue(0.1 + tick / 10, "tick", 0.7)
        if self.run.cleared:
            timeline.add("shower", 0, FANFARES[4].seconds)
            timeline.cue(0, "win-4", essential=True)
        self._telling = self.play(timeline)
        self.rail.show([Fired(*earned) for earned in self.story.earned.items() if earned[1]])
        self.host.remark("challenge-cleared" if self.run.cleared else "challenge-over")
        self.host.perform((host.SHRUG if self.run.cleared else host.HAND_ON_HEART, 3))

    def help(self) -> Sequence[str]:
        return (*self.story.lines, self.story.share)

    def corner_controls(self) -> list[Control]:
        return [Control("back", NOWHERE, self.back, "Foyer", "back")]

    def back(self) -> None:
        self.usher.to_the_foyer()

    def click_elsewhere(self) -> None:
        self._telling.skip()

    def _begin(self, seed: int | None, level: int) -> None:
        self.challenge.start(seed, level)
        self.app.remembered["challenge.level"] = str(level)
        self.usher.lead_on()

    def _ask_initials(self) -> None:
        self.app.push(Initials(self.app, self.challenge.initials, self._sign))

    def _sign(self, initials: str) -> None:
        self.challenge.sign(initials)
        self._signed = True
        self.app.audio.play("kept")
        self.changed()
        self.app.pop()
        self.app.push(SignedBoard(self.app, self.challenge.scores(), self._place))

    def _copy(self) -> None:
        self.app.display.copy_text(self.story.share)
        self.message = Message("Your result is copied, ready to paste.", "win")

    @property
    def _rows(self) -> list[Box]:
        """The headline, the chart and its figures, the words, the line to share and the buttons."""
        return self.main.rows(Fixed(104), 1, Fixed(112), Fixed(48), Fixed(50))

    @property
    def _next_level(self) -> int | None:
        return self.run.level + 1 if self.run.is_a_fresh_clear and self.run.level < len(LEVELS) else None

    def list_controls(self) -> list[Control]:
        *_, share, row = self._rows
        level, to_sign = self.run.level, self._place is not None and not self._signed
        again, same = partial(self._begin, None, level), partial(self._begin, self.run.seed, level)
        buttons = [
            Control("again", NOWHERE, again, "Play again", "again", "button" if to_sign else "primary"),
            Control("same-seed", NOWHERE, same, "Same seed", "seed"),
        ]
        if higher := self._next_level:
            climb = partial(self._begin, None, higher)
            buttons.append(Control("next-level", NOWHERE, climb, f"Try level {higher}", str(higher)))
        if self._place:
            label = "Sign your score" if to_sign else f"Signed {self.challenge.initials}"
            buttons.insert(
                0, Control("sign", NOWHERE, self._ask_initials, label, "sign", "primary" if to_sign else "button")
            )
        boxes = row.columns(*(1.35 if each.id in ("sign", "again") else 1 for each in buttons))
        return [
            *(each._replace(box=box) for each, box in zip(buttons, boxes, strict=True)),
            Control("copy", share.anchored("right", 110, 34, margin=7), self._copy, "Copy", "copy"),
            *self.rail.controls(),
            *self.bar_controls(),
        ]

    def _told(self, track: str) -> float:
        return self._telling.progress(track) if self._greeted else 0

    @property
    def _news(self) -> str:
        news = [f"Number {self._place} in the high scores."] if self._place else []
        news += [NOT_RANKED] if self.run.replay else []
        if higher := self._next_level:
            news.append(f"Level {higher}, {LEVELS[higher - 1].title}, is open.")
        return " ".join(news)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        head, middle, words, share, _ = self._rows
        canvas.plate(head, _CLEARED if self.run.cleared else NOTE)
        headline = head.inset(theme.MARGIN + theme.TIGHT, 10).columns(1, Fixed(_SCORE_WIDTH))[0]
        if self._news:
            headline, news = headline.rows(1, Fixed(38 if self.run.replay else 24), gap=0)
            canvas.paragraph(self._news, news, theme.STRONG, theme.MINT, "left")
        canvas.paragraph(self.story.headline, headline, theme.HEADING._replace(size=24), align="left")
        for box in (*middle.columns(1, Fixed(264)), words):
            canvas.plate(box, NOTE)
        self._draw_words(canvas, words.inset(theme.MARGIN, 12))
        canvas.plate(share, NOTE._replace(inlay=False))
        canvas.paragraph(
            self.story.share, share.inset(12, 3).anchored("left", share.w - 144), theme.SMALL, align="left"
        )

    def _draw_words(self, canvas: Canvas, box: Box) -> None:
        """Beside the picture of the favour that earned the most."""
        if star := next((FAVOURS[name] for name, cents in self.story.earned.items() if cents > 0), None):
            picture, box = box.columns(Fixed(110), 1, gap=theme.MARGIN)
            draw_thumbnail(canvas, star, picture)
        told = (self.story.best_moment, *([real_tables_line(self.story.at_real_tables)] if self.run.played else []))
        for line, row in zip(told, box.rows(*[1.7, 1][: len(told)], gap=0), strict=True):
            canvas.paragraph(line, row, theme.PRINT._replace(size=19), theme.GOLD if line is told[0] else theme.IVORY)

    def draw_motion(self, canvas: Canvas) -> None:
        super().draw_motion(canvas)
        head, middle, *_ = self._rows
        chart, split = middle.columns(1, Fixed(264))
        drawn, score = self._told("chart"), head.inset(theme.MARGIN + theme.TIGHT, 10).anchored("right", _SCORE_WIDTH)
        caption, figure, parts = score.rows(Fixed(18), 1, Fixed(18), gap=0)
        canvas.label(score_sum(self.run), parts, theme.SMALL)
        canvas.label("SCORE", caption, theme.LABEL, theme.ORCHID)
        counted = self.run.score if drawn == 1 else int(self.run.score * ease_out(drawn)) // DOLLAR * DOLLAR
        canvas.label(dollars(counted), figure, theme.Style("serif", 42), theme.GOLD)
        with canvas.unspoken():
            draw_chart(canvas, chart.inset(theme.MARGIN), self.story, self.run, drawn)
        draw_split(canvas, split.inset(theme.MARGIN), self.story, ease_out(self._told("split")))
        if self.run.cleared and 0 < (shower := self._told("shower")) < 1:
            with canvas.layer(Layer.TOP):
                draw_coins(canvas, FANFARES[4]._replace(fountain=0), figure.centre, self._telling.time)
                sparks.draw_burst(canvas, figure.centre, (190, 90), shower * 3 % 1, 20)
