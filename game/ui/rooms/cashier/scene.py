"""The cage itself: the book's tabs, the choice of visits and games, and export."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.core.save.history import Scope
from game.core.save.schema import ALL_GAMES, ALL_VISITS
from game.ui.engine.controls import Control
from game.ui.engine.geometry import Box, Fixed, Point
from game.ui.kit import plates, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.house_app import HouseApp
from game.ui.kit.keys import CASHIER
from game.ui.kit.room import Room
from game.ui.kit.widgets import Hint, draw_message
from game.ui.rooms.cashier import ledger
from game.ui.rooms.cashier.exporting import Exporting
from game.ui.rooms.cashier.page import Page
from game.ui.rooms.cashier.pockets import Pockets
from game.ui.rooms.cashier.rounds import Mistakes, Rounds
from game.ui.rooms.cashier.summary import Summary

TABS: tuple[type[Page], ...] = (Summary, Rounds, Mistakes, Pockets)


class Cashier(Room):
    title = "The Cashier"
    place = CASHIER

    def __init__(self, app: HouseApp) -> None:
        super().__init__(app)
        self._visit = self.casino.visit
        self.music = app.scene.music

    def prepare(self) -> None:
        self._games = [ALL_GAMES, *self.casino.history.games()]
        self.page: Page = Summary(self.app, Scope(self._visit))

    @property
    def bar_title(self) -> tuple[str, str]:
        return self.title, "Your open round is not counted yet" if self.casino.open_step else "Luck, edge and mistakes"

    def help(self) -> Sequence[str]:
        return (
            "Your result is split into parts. The house edge is what best play loses on average on the bets you made. "
            "Mistakes are what your moves gave up, on average, against the coach's yardstick. Computer only is what "
            "exact play would have gained beyond that, and is no fault of yours. Luck is the rest.",
            "Against other players there is no house edge. All-in luck is what you won with cards still to come, less "
            "what your chances were worth. Play and cards is the rest, skill and luck together.",
            "A game that does not state its odds is unrated: all its result counts as luck.",
            "Export writes the rounds now chosen to a CSV file for a spreadsheet.",
        )

    def hints(self) -> Sequence[Hint]:
        own = self.page.hints if self.page.totals.rounds else ()
        return [*own, Hint("visits", "visits"), Hint("next-game", "game"), *super().hints()]

    @property
    def _bands(self) -> list[Box]:
        """The book's tabs, the book, the counter's edge, and the buttons on its front."""
        desk = self.stage.anchored("top", min(1000, self.stage.w - 24)).moved(0, theme.TOP_BAR + theme.MARGIN)
        return desk.rows(Fixed(36), Fixed(516), Fixed(32), Fixed(theme.BUTTON), gap=0)

    @property
    def _tabs(self) -> list[Box]:
        return self._bands[0].inset(64, 0).grid(len(TABS), 1)

    @property
    def _body(self) -> Box:
        return ledger.page_in(self._bands[1]).inset(theme.MARGIN + theme.TIGHT, theme.MARGIN - theme.TIGHT)

    @property
    def _filters(self) -> list[Box]:
        arrow = Fixed(theme.BUTTON)
        return self._bands[3].columns(3, 3, 0.4, arrow, 5.5, arrow, 0.4, 3.6)

    @property
    def default_focus(self) -> str | None:
        return "row-0"

    def list_controls(self) -> list[Control]:
        page, scope = self.page, self.page.scope
        this, every, _, previous, _, following, _, export = self._filters
        nothing = None if page.totals.rounds else "There are no rounds to export."
        controls = [
            Control(
                f"tab-{tab.title.lower()}",
                box,
                partial(self._show, tab, scope),
                tab.title,
                str(number),
                look="area",
                chosen=tab is type(page),
            )
            for number, (tab, box) in enumerate(zip(TABS, self._tabs, strict=True), 1)
        ]
        controls += [
            Control(
                "this-visit",
                this,
                partial(self._choose_visit, self._visit),
                "This visit",
                chosen=scope.visit != ALL_VISITS,
            ),
            Control(
                "all-visits",
                every,
                partial(self._choose_visit, ALL_VISITS),
                "All visits",
                chosen=scope.visit == ALL_VISITS,
            ),
            Control("previous-game", previous, partial(self._step_game, -1), "←", repeatable=True),
            Control("next-game", following, partial(self._step_game, 1), "→", repeatable=True),
            Control(
                "export",
                export,
                lambda: self.app.push(Exporting(self.app, scope)),
                "Export CSV",
                "export",
                why_not=nothing,
            ),
        ]
        return controls + (page.controls(self._body) if page.totals.rounds else []) + self.bar_controls()

    def _show(self, tab: type[Page], scope: Scope) -> None:
        self.page = tab(self.app, scope)
        self.app.redraw_slowly()

    def _choose_visit(self, visit: int) -> None:
        self._show(type(self.page), self.page.scope._replace(visit=visit))

    def _step_game(self, step: int) -> None:
        game = self._games[(self._games.index(self.page.scope.game) + step) % len(self._games)]
        self._show(type(self.page), self.page.scope._replace(game=game))

    def _switch_visits(self) -> None:
        self._choose_visit(self._visit if self.page.scope.visit == ALL_VISITS else ALL_VISITS)

    def shortcuts(self) -> Mapping[str, Callable[[], object]]:
        return {**super().shortcuts(), "visits": self._switch_visits, "next-game": partial(self._step_game, 1)}

    def act(self, action: str) -> bool:
        self.message, focused = None, self.focused
        return self.page.act(action, focused.id if focused else None) or super().act(action)

    def scroll(self, notches: int) -> None:
        self.page.scroll(notches)

    def pointer_moved(self, point: Point) -> None:
        if self.page.pointer_moved(point, self._body):
            self.changed()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop("cage", lambda: ledger.paint_room(canvas, self._bands[1]))
        for number, (tab, box) in enumerate(zip(TABS, self._tabs, strict=True), 1):
            ledger.draw_tab(canvas, box, tab.title, str(number), open_=tab is type(self.page))
        game, chosen = self.page.scope.game, self._filters[4]
        canvas.plate(chosen, plates.WELL)
        name = "All games" if game == ALL_GAMES else self.casino.catalog.title_of(game)
        canvas.label(name, chosen.inset(theme.GAP, 0), theme.STRONG)
        if self.page.totals.rounds:
            self.page.draw(canvas, self._body)
        else:
            self._draw_blank(canvas)

    def _draw_blank(self, canvas: Canvas) -> None:
        _, chips, heading, words, message, _ = self._body.rows(1, Fixed(110), *[Fixed(theme.BUTTON)] * 3, 1)
        for across, down, cents in ((0.42, 0.4, 1000), (0.58, 0.4, 5000), (0.5, 0.55, 10_000)):
            canvas.chips(cents, chips.at(across, down), 40)
        canvas.label("Nothing on the books yet", heading, theme.FIGURE, ledger.HEADING)
        advice = "Play a few rounds, and the cashier will tell you whether it was luck or you."
        canvas.paragraph(advice, words, theme.PRINT, ledger.INK)
        if self.message:
            draw_message(canvas, self.message, message)
