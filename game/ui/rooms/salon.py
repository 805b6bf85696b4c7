"""The Grand Salon: every game in the catalog stands in it, nine at a time."""

from collections.abc import Sequence
from functools import partial

from game.core.contract.catalog import edge_text
from game.core.contract.game import AnyGame
from game.core.house.doors import salon_games
from game.core.house.lines import HOST, croupier_of
from game.core.values.errors import Refusal
from game.ui.engine.controls import Control
from game.ui.engine.drawing import Layer
from game.ui.engine.geometry import Box
from game.ui.kit import theme
from game.ui.kit.camera import corners
from game.ui.kit.canvas import Canvas
from game.ui.kit.house_app import HouseApp
from game.ui.kit.keys import SALON
from game.ui.kit.paging import Pages
from game.ui.kit.people import Acting, Person
from game.ui.kit.widgets import Hint, draw_message
from game.ui.rooms.showroom import lights, signs
from game.ui.rooms.showroom.room import Showroom, Stand
from game.ui.rooms.showroom.seating import ON_THE_FLOOR, SEATS, seating
from game.ui.rooms.table_select import TableSelect

_ON_THE_SIGNS = "The lower the house edge, the better for you"
# Places in the Salon's picture.
_CRYSTALS = [
    (chandelier + across, down)
    for chandelier in (488, 1232)
    for across, down in ((-57, 181), (57, 181), (-42, 199), (42, 199), (-27, 217), (27, 217), (-13, 234), (0, 250))
]
_SCHOOL_DOOR, _SCHOOL_SIGN = Box(1286, 196, 136, 208), Box(1278, 236, 152, 38)
_HOST_POST = Box(860, 306, 0, 144)
_UNDER_THE_ARCH = Box(560, 0, 600, 284)
"""Between the chandeliers, and over his head."""


class Salon(Showroom):
    title = "The Grand Salon"
    music = "salon"
    choosing = "go in"
    place = SALON

    def __init__(self, app: HouseApp) -> None:
        super().__init__(app, Person(HOST, standing=True))
        self._games = salon_games(self.casino.catalog)
        self._pages = Pages(SEATS)
        self._page_painted = 0
        self._greeted = False

    def entered(self) -> None:
        self.speaker.fall_silent()
        if not self._greeted:
            self._greeted = True
            self.speaker.say(self.app.chatter.remark(HOST, "salon"))

    def changed(self) -> None:
        super().changed()
        if self._page_painted != self._pages.page:
            self._page_painted = self._pages.page
            self.app.redraw_slowly()

    def help(self) -> Sequence[str]:
        return (
            "Choose a game by its number or with the mouse. One wallet serves both floors.",
            "The open door on the right leads to the school, which teaches the best play with no money.",
            "The house edge is the share of each bet that the house keeps in the long run, if you play your best. "
            "A game's sign gives it for the variant that you last chose.",
        )

    def hints(self) -> Sequence[Hint]:
        count = len(self._pages.shown(self._games))
        paging = [Hint("page-back page-on", "more games")] if len(self._games) > SEATS else []
        return [Hint(f"1-{count}" if count > 1 else "1", "choose a game"), *paging, *super().hints()]

    def list_stands(self) -> list[Stand]:
        games = self._pages.shown(self._games)
        seats = seating(self.app.canvas, min(SEATS, len(self._games)))  # a number keeps its place on every page
        stands, at_work = [], {HOST}
        for number, (game, place) in enumerate(zip(games, seats, strict=False), 1):
            with self.casino.blaming(game):
                edge = edge_text(game, self.app.launch.last_variant(game))
            rank = self._games.index(game) % len(theme.FELTS) + 1
            choose = partial(self._enter, game)
            free = croupier_of(game) not in at_work  # nobody stands at two tables
            stands.append(Stand(f"game-{game.id}", number, place, game, None, rank, game.title, edge, choose, free))
            if game.furniture_picture:
                at_work.add(croupier_of(game))
        return stands

    @property
    def _name_board(self) -> Box:
        return self.stage.anchored("top", 380, 74).moved(0, theme.TOP_BAR + 5)

    def corner_controls(self) -> list[Control]:
        return [*super().corner_controls(), self.cashier_control()]

    def list_controls(self) -> list[Control]:
        arrows = self._pages.controls(self._name_board.inset(-52, 15), len(self._games))
        return [*self.stand_controls(), *arrows, self._school_door, *self.bar_controls()]

    @property
    def _school_door(self) -> Control:
        """Its sign is the button. The rest of it answers the mouse wherever no table stands before it."""
        door, sign = (self.app.canvas.in_room(*box) for box in (_SCHOOL_DOOR, _SCHOOL_SIGN))
        return Control("school", sign, self._enter_school, "The School", "school", outline=corners(door))

    def _enter_school(self) -> None:
        self.app.push(self.app.ways.school(self.app))

    def _enter(self, game: AnyGame) -> None:
        self.app.push(TableSelect(self.app, game))

    def scroll(self, notches: int) -> None:
        self._pages.turn(-notches, len(self._games))

    def other_key(self, key: str) -> None:
        school = self.app.keymap.label("school")
        raise Refusal(f"Choose a game from 1 to {len(self.stands)}, {school} for the school, or Esc for the lobby.")

    def draw(self, canvas: Canvas) -> None:
        canvas.room("salon")
        self.draw_stands(canvas)
        board, page = self._name_board, self._pages.caption(len(self._games))
        with canvas.layer(Layer.FRONT):
            face = signs.draw_marquee(canvas, board).inset(theme.MARGIN, 2)
            name, caption = face.rows(5, 3, gap=0)
            canvas.label(self.title, name, theme.FIGURE, theme.GOLD)
            canvas.label(f"Page {page}" if page else _ON_THE_SIGNS, caption, theme.SMALL, theme.MIST)
            if self.message:
                draw_message(canvas, self.message, board.inset(-130, 0).band(board.h + theme.GAP, theme.BUTTON))

    def _host_post(self, canvas: Canvas) -> Box:
        """In the middle of the terrace, unless that would stand him on a dealer's head."""
        post, count = canvas.in_room(*_HOST_POST), len(self._games)
        if count <= ON_THE_FLOOR and count % 2:
            return post._replace(x=self.stands[count // 2].place.piece.x)
        return post

    def draw_motion(self, canvas: Canvas) -> None:
        crystals = [canvas.in_room(*crystal, 0, 0).centre for crystal in _CRYSTALS]
        lights.draw_glints(canvas, crystals, 20 * canvas.room_zoom, self.stir)
        post = self._host_post(canvas)
        host, foot = self.speaker.person, (post.x, post.bottom)
        with canvas.layer(Layer.BEHIND):
            host.draw(canvas, foot, post.h, self.speaker.acting(Acting()))
        super().draw_motion(canvas)
        if self.message is None:
            top = self._name_board.bottom + theme.TIGHT
            arch = canvas.in_room(*_UNDER_THE_ARCH)
            room = Box(max(arch.x, post.x - 200), top, 400, max(72, arch.bottom - top))
            self.speaker.draw_caption(canvas, room, (post.x, post.y - 2))
