"""The lobby: three doors, the exit and the staircase, under the marquee, and Ernest to see you in."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.core.contract.game import AnyGame
from game.core.house import doors, sentences
from game.core.values.errors import Refusal
from game.ui.engine.controls import Control
from game.ui.engine.drawing import Ink, Layer
from game.ui.engine.geometry import Box, Fixed, Point
from game.ui.engine.timeline import Playback, Timeline
from game.ui.kit import plates, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.house_app import HouseApp
from game.ui.kit.keys import LOBBY
from game.ui.kit.room import Room
from game.ui.kit.widgets import NOWHERE, Hint, Message, draw_message
from game.ui.rooms import host, lobby_life
from game.ui.rooms.challenge.scoreboard import draw_scores

if TYPE_CHECKING:
    from game.modes.challenge import Score

# Places in the lobby's picture.
DOORWAYS = {number: Box(left, 345, 190, 295) for number, left in enumerate((300, 510, 1020, 1230), 1)}
STAIRS = Box(722, 270, 276, 392)
ERNEST = Box(962, 516, 84, 252)
OVER_HIS_HEAD = Box(1006, 346, 420, 149)
"""For what he says: below the signs, and above the wheel that he speaks of."""
_WAYS_UP = ("upstairs", "upstairs-second")
NO_NUMBER, ITS_SIGN = Box(447, 130, 98, 118), Box(288, 150, 150, 60)
SCORES = Box(1204, 142, 198, 98)
FLOOR = Box(296, 682, 640, 0)
"""For notices."""
BESIDE_THE_CARPET = 440
WORDMARK, UNDER_IT = Box(610, 164, 500, 50), Box(592, 217, 536, 23)
MOTTO = "Play money only  ·  Honest odds"

# Seconds.
GREETS_AFTER = 0.4
"""By then the sound is on."""
NEWS_STAYS = 12
LOOKS_FOR = 3
FIDGETS_AFTER = 12
FIDGETS_TO_A_WORD = 3

_GREETINGS = {
    "welcome-newcomer": ((host.WELCOME, 2.0), (host.TO_THE_RIGHT, 1.9), (host.THE_STAIRS, 3.4)),
    "welcome-back": ((host.WELCOME, 2.2),),
    "new-visit": ((host.WELCOME, 2.2),),
}
_SHOWING = {
    "door-1": (DOORWAYS[1], host.TO_THE_LEFT),
    "door-2": (DOORWAYS[2], host.TO_THE_LEFT),
    "salon": (STAIRS.anchored("bottom", h=324), host.THE_STAIRS),
    "door-3": (DOORWAYS[3], host.TO_THE_RIGHT),
    "door-4": (DOORWAYS[4], host.TO_THE_RIGHT),
    "challenge": (NO_NUMBER.inset(8, 0), host.THE_STAIRS),
}
"""For each way on, what lights up when it is pointed at, and how Ernest shows it."""


class _Knock(NamedTuple):
    door: int
    time: float
    notice: Message


class Lobby(Room):
    title = sentences.NAME
    place = LOBBY
    music = "lobby"

    def __init__(self, app: HouseApp) -> None:
        super().__init__(app)
        self.host = host.Host(self, ERNEST)
        self._knock: _Knock | None = None
        self._rattle = Playback(Timeline())
        self._greeted = self._warmed = False
        self._pointed: str | None = None
        self._pointed_since = self._alone_since = 0.0
        self._fidgets = 0
        self._scores: Sequence[Score] | None = None
        self._run_waits = False

    def help(self) -> Sequence[str]:
        return (
            "Choose a door by its number or with the mouse. Door 3 is open, and 4 is the exit.",
            "The staircase leads to the Grand Salon and its games. The cashier shows where your money went.",
            "The door with no number, up on the gallery, leads to Ernest's Challenge, which never touches your money.",
            "All money is play money. Every round is saved before it is shown, so you can leave at any moment.",
        )

    def hints(self) -> Sequence[Hint]:
        return [Hint("left right", "move"), *super().hints()]

    @property
    def _upstairs(self) -> list[AnyGame]:
        """The games that the notice now showing points to."""
        if self._knock and self._knock.notice is self.message:
            return doors.DOORS[self._knock.door].upstairs(self.casino.catalog)
        return []

    @property
    def _notice(self) -> Box:
        return self.app.canvas.in_room(*FLOOR)._replace(h=86)

    def _notice_parts(self) -> list[Box]:
        """For the notice, the line about upstairs, and each game's button."""
        notice, below = self._notice.inset(theme.MARGIN, theme.GAP).rows(1, Fixed(36), gap=2)
        widths = [Fixed(140)] if len(self._upstairs) == 1 else [Fixed(156)] * len(self._upstairs)
        return [notice, *below.columns(1, *widths)]

    def corner_controls(self) -> list[Control]:
        ways, reception = self.app.ways, self.app.launch.reception
        controls = [
            self.cashier_control(),
            Control("trophies", NOWHERE, lambda: self.app.push(ways.trophies(self.app)), "Trophies", "trophies"),
        ]
        if reception and reception.profile:
            label = f"Profile: {reception.profile}"
            controls.append(
                Control("profiles", NOWHERE, lambda: self.app.push(ways.profiles(self.app)), label, "profiles")
            )
        return controls

    def list_controls(self) -> list[Control]:
        place = self.app.canvas.in_room
        controls = [
            Control(
                f"door-{number}",
                place(doorway.x + 2, 270, 186, 372),
                partial(self._choose, number),
                action=str(number),
                look="area",
            )
            for number, doorway in DOORWAYS.items()
        ]
        controls.insert(
            2,
            Control("salon", place(*STAIRS), self._go_upstairs, action="salon", look="area", spoken="The Grand Salon"),
        )
        for game, box, action in zip(self._upstairs, self._notice_parts()[2:], _WAYS_UP, strict=False):
            label = "Take me up" if len(self._upstairs) == 1 else game.title
            controls.append(Control(action, box, partial(self._go_upstairs, game), label, action))
        gallery = place(ITS_SIGN.x, NO_NUMBER.y, NO_NUMBER.right - ITS_SIGN.x, NO_NUMBER.h)
        controls.append(Control("challenge", gallery, self._take_the_challenge, action="challenge", look="area"))
        return controls + self.bar_controls()

    def _choose(self, number: int) -> None:
        if number == doors.EXIT:
            self.leave()
            return
        door = doors.DOORS[number]
        if door.notice is None:
            self.app.push(self.app.ways.table_select(self.app, self.casino.catalog.find(door.game)))
            return
        self.message = Message(door.notice, "refusal")
        again = self._knock and self._knock.door == number and self.clock < self._knock.time + LOOKS_FOR
        self._knock, self._greeted = _Knock(number, self.clock, self.message), True
        rattle = Timeline(lobby_life.RATTLE_SECONDS)
        rattle.cue(0, "knock", essential=True)
        self._rattle = self.play(rattle)
        if not again:  # hammering on the door does not cut his joke short
            self.host.remark(f"door-{number}")
            self.host.perform((host.TO_THE_LEFT, 1.1), (host.SHRUG, 2))

    def _go_upstairs(self, game: AnyGame | None = None) -> None:
        self.app.push(self.app.ways.salon(self.app))
        if game:
            self.app.push(self.app.ways.table_select(self.app, game))

    def _take_the_challenge(self) -> None:
        self.app.replace_all([self.app.ways.challenge(self.app)])

    def back(self) -> None:
        self.open_menu()

    def other_key(self, key: str) -> None:
        raise Refusal(sentences.LOBBY_CHOICES.replace(" G ", f" {self.app.keymap.label('salon')} "))

    # Ernest.

    def entered(self) -> None:
        self.host.fall_silent()
        self._warmed = False

    def resized(self) -> None:
        super().resized()
        self._warmed = False

    def _warm(self, canvas: Canvas) -> None:
        for number, door in doors.DOORS.items():
            if door.notice:
                lobby_life.draw_rattle(canvas, number, canvas.in_room(*DOORWAYS[number]), 0)

    def attempt(self, action: Callable[[], object]) -> None:
        self._alone_since = self.clock
        super().attempt(action)

    def update(self, tick: float) -> None:
        super().update(tick)
        self.host.update()
        if not self._warmed:  # only now, so that the first frame does not wait for it
            self._warmed = True
            self.app.paint_ahead(self._warm)
        if self._scores is None and self.clock >= GREETS_AFTER:
            self._light_the_scores()
        if not self._greeted and self.clock >= GREETS_AFTER:
            self._greet()
        if self.message and self.message.tone == "plain" and self.clock > NEWS_STAYS:
            self.message = None
            self.changed()
        if (pointed := self.hover or self.focus) != self._pointed:
            self._turn_to(pointed)
        if self.host.caption or not self.app.has_focus:
            self._alone_since = self.clock
        elif self.clock > self._alone_since + FIDGETS_AFTER:
            self._fidget()
        self.idle_rate = max(self.host.rate, lobby_life.rate(self.clock))

    def _light_the_scores(self) -> None:
        from game.modes.challenge import Challenge  # only now, so that the window opens no later for it

        challenge = Challenge(self.casino)
        self._scores, self._run_waits = challenge.scores(), challenge.is_open
        self.changed()

    def _greet(self) -> None:
        """Only someone who has just come in is given news of their money, and only they are greeted."""
        self._greeted = True
        if self.message and self.message.tone == "plain":
            returning = "welcome-back" if self.casino.totals().rounds else "new-visit"
            kind = "welcome-newcomer" if self.casino.is_newcomer else returning
            self.host.remark(kind)
            self.host.perform(*_GREETINGS[kind])

    def _turn_to(self, pointed: str | None) -> None:
        self._pointed = pointed
        self._pointed_since = self._alone_since = self.clock
        if pointed in _SHOWING and not self.host.caption:
            _, gesture = _SHOWING[pointed]
            self.host.perform((gesture, LOOKS_FOR / 2))

    def _fidget(self) -> None:
        self._alone_since = self.clock
        self.host.perform((host.FIDGETS[self._fidgets % len(host.FIDGETS)], 2.2))
        self._fidgets += 1
        if self._fidgets % FIDGETS_TO_A_WORD == 0:
            self.host.remark("lobby-idle")

    def _watched(self, time: float) -> Point | None:
        if time and (control := self.control(self._pointed)) and time < self._pointed_since + LOOKS_FOR:
            return control.box.centre
        passer_by = lobby_life.passer_by(time)
        return lobby_life.on_stage(self.app.canvas, passer_by) if passer_by else None

    # Drawing.

    def draw(self, canvas: Canvas) -> None:
        canvas.room("lobby")
        canvas.ink.append(Ink(sentences.NAME, canvas.in_room(*WORDMARK), False))  # the picture has it
        news = self._news(canvas)
        canvas.label(
            news or MOTTO, canvas.in_room(*UNDER_IT), theme.PRINT._replace(size=max(16, 18 * canvas.room_zoom))
        )
        for number, doorway in DOORWAYS.items():
            door, sign = doors.DOORS.get(number), canvas.in_room(doorway.x + 6, 276, 178, 60)
            closed = door is not None and door.notice is not None
            self._draw_sign(canvas, sign, str(number), door.title if door else "Exit", closed)
            if door and (games := door.upstairs(self.casino.catalog)):
                with canvas.layer(Layer.FRONT):  # so that it stays when the door is rattled
                    lobby_life.draw_tag(canvas, canvas.in_room(*doorway), [game.title for game in games])
        self._draw_sign(canvas, canvas.in_room(745, 276, 230, 60), self.app.keymap.label("salon"), "Grand Salon", False)
        title = "Your run is waiting" if self._run_waits else "Ernest's Challenge"
        self._draw_sign(canvas, canvas.in_room(*ITS_SIGN), self.app.keymap.label("challenge"), title, False)
        if self._scores is not None:
            draw_scores(canvas, canvas.in_room(*SCORES), self._scores, 4)
        with canvas.layer(Layer.FRONT):
            if self.message and (games := self._upstairs):
                notice, line, *_ = self._notice_parts()
                canvas.plate(self._notice, plates.WARNING)
                canvas.label(self.message.text, notice, theme.HEADING, align="left")
                where = sentences.upstairs_line(games[0].title) if len(games) == 1 else "Either is open upstairs:"
                canvas.label(where, line, theme.BODY, theme.GOLD, "left")
            elif self.message and not news:
                draw_message(
                    canvas, self.message, self._notice.anchored("left", BESIDE_THE_CARPET * canvas.room_zoom, 68)
                )

    def _news(self, canvas: Canvas) -> str | None:
        """The greeting goes up in lights, if it fits there."""
        if self.message is None or self.message.tone != "plain":
            return None
        fits = canvas.measure(self.message.text, theme.PRINT._replace(size=15)) <= canvas.in_room(*UNDER_IT).w
        return self.message.text if fits else None

    def _draw_sign(self, canvas: Canvas, box: Box, key: str, title: str, closed: bool) -> None:
        canvas.plate(box, plates.SIGN)
        radius = 19 * canvas.room_zoom
        canvas.medallion((box.x + radius + 7, box.cy), radius, key, theme.SLATE if closed else theme.OXBLOOD)
        words = Box(box.x + 2 * radius + 10, box.y, box.w - 2 * radius - 16, box.h)
        style = theme.Style("serif", (20 if len(title) > 12 else 26) * canvas.room_zoom)
        canvas.paragraph(title, words, style, theme.MIST if closed else theme.GOLD)

    def draw_motion(self, canvas: Canvas) -> None:
        time = 0 if self.settings.reduced_motion else self.clock
        if knock := self._knock:
            lobby_life.draw_rattle(canvas, knock.door, canvas.in_room(*DOORWAYS[knock.door]), self._rattle.time)
        if (pointed := self.hover or self.focus) in _SHOWING:
            doorway, _ = _SHOWING[pointed]
            lobby_life.light_up(canvas, canvas.in_room(*doorway))
        lobby_life.draw_life(canvas, time)
        self.host.draw(canvas, canvas.in_room(*OVER_HIS_HEAD), self._watched(time))
