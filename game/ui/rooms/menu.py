"""The pause menu, with a row for every setting that has a title."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.core.house import sentences
from game.core.house.settings import LOUDEST, SETTINGS
from game.ui.engine.controls import Control
from game.ui.engine.geometry import Box, Fixed
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import FRAME, Dialog, Question
from game.ui.kit.house_app import HouseApp
from game.ui.kit.keys import MENU
from game.ui.kit.room import Room
from game.ui.kit.widgets import draw_message
from game.ui.rooms.key_sheet import KeySheet
from game.ui.rooms.street import begin_new_visit

NOTCH = 10
ROW = 40
_TITLED = [name for name, setting in SETTINGS.items() if setting.title]
_DOWN = -(-len(_TITLED) // 2)


class Menu(Dialog):
    title = "Menu"
    place = MENU
    size = (928.0, FRAME + (_DOWN + 1) * (ROW + theme.GAP))

    def __init__(self, app: HouseApp) -> None:
        super().__init__(app)
        assert isinstance(app.scene, Room)
        self._room = app.scene

    def help(self) -> Sequence[str]:
        return (
            "Settings are remembered. Reduced motion does away with spins, slides, showers and chasing bulbs. With "
            "chatter off, the staff say only what you need to know.",
            "The coach can be off, speak on request, or also review each move and say what a mistake cost. It "
            "grades by the chart, by the chart with the plays that the count changes, or by exact values.",
            "A new visit gives up your balance for a fresh one. Past visits stay in the history.",
        )

    @property
    def sheet(self) -> Box:
        return self.widened(super().sheet)

    def shortcuts(self) -> Mapping[str, Callable[[], object]]:
        return {**super().shortcuts(), "menu": self.back}

    def _places(self) -> dict[str, list[Box]]:
        """Each setting's title and its controls. The last row of the sheet is kept for a message."""
        left, right = (half.grid(1, _DOWN + 1)[:-1] for half in self.body.columns(9, 10, gap=theme.WIDE))
        wider = self.sheet.w / self.size[0]
        rows = [row.columns(Fixed(80 * wider), 1) for row in left[: len(_TITLED) - _DOWN]]
        rows += [row.columns(Fixed(136 * wider), 1) for row in right]
        return dict(zip(_TITLED, rows, strict=True))

    def _value(self, name: str) -> object:
        """A flag on the command line holds for one launch, so the app knows better than the settings."""
        return {"fullscreen": self.app.fullscreen, "muted": self.app.audio.muted}.get(
            name, getattr(self.settings, name)
        )

    def list_controls(self) -> list[Control]:
        resume, keys, lobby, anew, leave = self.footer.columns(5, 3, 3, 4, 5)
        busy = None if self._room.between_rounds else sentences.ROUND_OPEN
        broke = sentences.OUT_OF_MONEY if self.casino.out_of_money else None
        no_wallet = self._room.why_no_new_visit
        way_in = "Tables" if self.app.launch.game else "Lobby"
        controls = [
            Control("close", resume, self.back, "Resume", "back", "primary"),
            Control("keys", keys, lambda: self.app.push(KeySheet(self.app)), "Keys"),
            Control("lobby", lobby, self.app.enter_again, way_in, why_not=busy or broke),
            Control("new-visit", anew, self._ask_about_new_visit, "New visit", "new-visit", why_not=busy or no_wallet),
            Control("leave", leave, self._leave, "Leave casino", "leave"),
        ]
        for name, (_, box) in self._places().items():
            controls += self._row_controls(name, box)
        return controls

    def _row_controls(self, name: str, box: Box) -> list[Control]:
        title, now = SETTINGS[name].title, self._value(name)
        if choices := SETTINGS[name].choices:
            return [
                Control(
                    f"{name}-{value}", cell, partial(self._set, name, value), label, chosen=value == now,
                    spoken=f"{title}: {label}",
                )
                for (value, label), cell in zip(choices.items(), box.grid(len(choices), 1, theme.TIGHT), strict=True)
            ]  # fmt: skip
        less, _, more = _level_boxes(box)
        return [
            Control(
                f"{name}-{way}", cell, partial(self._turn, name, change), sign, repeatable=True,
                spoken=f"{title} {now}%: {way}",
            )
            for way, cell, change, sign in (("less", less, -NOTCH, "−"), ("more", more, NOTCH, "+"))
        ]  # fmt: skip

    def _set(self, name: str, value: object) -> None:
        if value != self._value(name):
            switches = {"fullscreen": self.app.toggle_fullscreen, "muted": self.app.audio.toggle_mute}
            switches.get(name, partial(setattr, self.settings, name, value))()
        self.app.launch.settings.store()

    def _turn(self, name: str, change: int) -> None:
        self._set(name, min(LOUDEST, max(0, getattr(self.settings, name) + change)))

    def _leave(self) -> None:
        self.app.pop()
        self._room.leave()

    def _ask_about_new_visit(self) -> None:
        question = f"{sentences.new_visit_question(self.casino.balance)} This visit stays in the history."
        self.app.pop()
        self.app.push(Question(self.app, "New visit", question, "Yes, begin anew", partial(begin_new_visit, self.app)))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for name, (title, box) in self._places().items():
            canvas.label(SETTINGS[name].title, title, align="left")
            if not SETTINGS[name].choices:
                _draw_level(canvas, _level_boxes(box)[1], getattr(self.settings, name))
        foot = self.body.anchored("bottom", h=ROW)
        if self.message:
            draw_message(canvas, self.message, foot)
        else:
            canvas.rule(foot.band(foot.h / 2, 1))


def _level_boxes(box: Box) -> list[Box]:
    return box.columns(Fixed(ROW), 1, Fixed(ROW))


def _draw_level(canvas: Canvas, box: Box, level: int) -> None:
    lamps, figure = box.columns(1, Fixed(44), gap=theme.TIGHT)
    for place, lamp in enumerate(lamps.grid(LOUDEST // NOTCH, 1, theme.TIGHT)):
        lit = place * NOTCH < level
        canvas.tint(lamp.inset(0, theme.GAP).anchored("bottom", h=8 + 1.6 * place), theme.BRASS, 1 if lit else 0.16)
    canvas.label(f"{level}%", figure, theme.LABEL, theme.GOLD, "right")
