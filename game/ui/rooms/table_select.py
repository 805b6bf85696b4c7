"""A game's three tables, its variants, and the way out."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.core.contract.bets import blinds_text, is_fixed, limits_text
from game.core.contract.catalog import edge_in_dollars, edge_text, has_switches, read_variant, rules_of, variant_title
from game.core.contract.game import AnyGame
from game.core.contract.step import Seat
from game.core.house import doors, sentences
from game.core.house.lines import HOST, croupier_of
from game.core.values.errors import Refusal
from game.core.values.money import dollars
from game.core.values.tables import TABLES
from game.ui.engine.controls import Control
from game.ui.engine.drawing import Layer
from game.ui.engine.geometry import Box, Fixed, Point
from game.ui.kit import plates, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.house_app import HouseApp
from game.ui.kit.keys import TABLE_SELECT
from game.ui.kit.people import Person
from game.ui.kit.widgets import Hint, draw_heading, draw_message
from game.ui.rooms.rules_card.scene import RulesCard
from game.ui.rooms.showroom import choices, signs
from game.ui.rooms.showroom.room import Place, Showroom, Stand
from game.ui.rooms.showroom.variant_board import VariantBoard
from game.ui.table.screen import table_class
from game.ui.table.wallet import WalletTable

# Places in the parlour's picture.
_MIDDLE, _BAY, _RAIL, _LINTEL, _FOOT, _PIECE = 860, 384, 232, 258, 652, 358
_MIDDLE_TABLE = 2


class TableSelect(Showroom):
    place = TABLE_SELECT
    choosing = "sit down"
    keeps_showpiece = True

    def __init__(self, app: HouseApp, game: AnyGame, variant: str | None = None) -> None:
        super().__init__(app, Person(croupier_of(game)))
        self.game, self.title = game, game.title
        self.variant = variant or app.launch.last_variant(game)
        edges = {name: edge_text(game, name) for name in game.variants}
        if len(edges) == 1:  # which then has the whole wall
            edges = {name: ": ".join(filter(None, (edge, edge_in_dollars(game, name)))) for name, edge in edges.items()}
        self._board = VariantBoard(game.variants, edges)
        self._machine_pointed_at: str | None = None
        self._standalone = game is app.launch.game
        self._ground_floor = game.id in doors.GROUND_FLOOR_GAMES
        self.music = "parlour" if self._ground_floor else "salon"

    def entered(self) -> None:
        self.app.paint_ahead(lambda canvas: table_class(self.game).paint_ahead_for(self.game, canvas))
        self.speaker.fall_silent()
        if self._ground_floor:
            self.speaker.say(self.app.chatter.remark_once(HOST, "own-wheel"))

    @property
    def subject(self) -> AnyGame:
        return self.game

    def help(self) -> Sequence[str]:
        return (
            "Choose a table by its number. A table admits you if your balance covers its bet.",
            *rules_of(self.game, self.variant),
        )

    def hints(self) -> Sequence[Hint]:
        variants = [Hint("variant", "next variant")] if len(self.game.variants) > 1 else []
        return [Hint("1-3", "choose a table"), *variants, *super().hints()]

    def _admits(self, table: int) -> bool:
        return self.casino.balance >= self._needs(table)

    def _needs(self, table: int) -> int:
        return Seat(self.game, self.variant, table).needs

    @property
    def default_focus(self) -> str | None:
        """The table last chosen. On the ground floor an empty answer must be asked for again, so there is none."""
        table = choices.last_table(self.app.launch, self.game)
        return f"table-{table}" if table and self._admits(table) and not self._ground_floor else None

    def _bay(self, table: int, top: float, size: float) -> Box:
        return self.app.canvas.in_room(_MIDDLE + (table - _MIDDLE_TABLE) * _BAY - size / 2, top, size, size)

    def list_stands(self) -> list[Stand]:
        staffed = choices.last_table(self.app.launch, self.game) or _MIDDLE_TABLE
        stands = []
        for table, amount in TABLES.items():
            piece, limits, roped = (
                self._bay(table, _FOOT - _PIECE, _PIECE),
                self.game.limits(amount),
                not self._admits(table),
            )
            terms = f"{dollars(amount)} a round" if is_fixed(limits) else f"Bets {limits_text(limits)}"
            if blinds := blinds_text(self.game, limits):
                terms = f"Blinds {blinds}"
            stands.append(
                Stand(
                    id=f"table-{table}",
                    number=table,
                    place=Place(piece, Box(piece.cx - 120, piece.bottom - 2, 240, 62)),
                    game=self.game,
                    table=table,
                    rank=table,
                    name=f"Table {table}",
                    terms=f"Needs {dollars(self._needs(table))}" if roped else terms,
                    choose=partial(self._sit, table),
                    staffed=table == staffed,
                    roped=roped,
                )
            )
        return stands

    @property
    def _frieze(self) -> Box:
        """The wall between the bar and the alcoves."""
        top, rail = self.stage.y + theme.TOP_BAR + 5, self.app.canvas.in_room(0, _RAIL, 0, 0).y
        return self.stage.anchored("top", min(1180, self.stage.w - 24))._replace(y=top, h=rail - 6 - top)

    @property
    def _footer(self) -> list[Box]:
        """Leave is at the left, where no table has a button that a denial could turn into it."""
        row = self.stage.anchored("top", min(1240, self.stage.w - 32), theme.BUTTON).moved(0, 644)
        return row.columns(Fixed(190), 1, Fixed(190), gap=theme.GAP)

    @property
    def bar_title(self) -> tuple[str, str]:
        crowded = self._board.rows(self.app.canvas, self._frieze) > 1
        return (self.title, variant_title(self.game, self.variant)) if crowded else ("", "")

    def corner_controls(self) -> list[Control]:
        return [*([] if self._standalone else super().corner_controls()), self.cashier_control()]

    def list_controls(self) -> list[Control]:
        variants = [
            Control(
                f"variant-{name}", box, partial(self._choose_variant, name), look="area", chosen=name == self.variant
            )
            for name, box in self._board.boxes(self.app.canvas, self._frieze).items()
        ]
        leave = Control("leave", self._footer[0], self.leave, "Leave the casino", str(doors.EXIT))
        card = Control("rules", self._footer[2], self._open_card, "Rules card", "rules", chosen=self._own_rules)
        cards = [card] if has_switches(self.game) else []
        return [*self.stand_controls(), leave, *cards, *variants, *self.bar_controls()]

    @property
    def _own_rules(self) -> bool:
        return self.variant not in self.game.variants

    def _open_card(self) -> None:
        self.app.push(RulesCard(self.app, self.game, self.variant, self._choose_variant))

    def shortcuts(self) -> Mapping[str, Callable[[], object]]:
        return {**super().shortcuts(), **({"variant": self._next_variant} if len(self.game.variants) > 1 else {})}

    def _next_variant(self) -> None:
        self._choose_variant(choices.next_variant(self.game, self.variant))

    def _choose_variant(self, variant: str) -> None:
        self.variant, self.message = variant, None
        self.app.launch.remember_variant(self.game, variant)
        self.app.audio.play("press")
        self.changed()  # also while the rules card lies over the room

    def pointer_moved(self, point: Point) -> None:
        machines = (each for _, fittings in self._furnished for each in fittings.variants.items())
        under = [variant for variant, box in machines if box.contains(point) and variant in self.game.variants]
        self._machine_pointed_at = under[-1] if under else None

    def _sit(self, table: int) -> None:
        if self._machine_pointed_at and self.hover == f"table-{table}":
            self._choose_variant(self._machine_pointed_at)
        if self._ground_floor and not self._admits(table):
            self.speaker.say(self.app.chatter.remark(HOST, "denied"))
        seat = self.casino.sit(self.game, self.variant, table)
        choices.remember_table(self.app.launch, self.game, table)
        self.focus = None
        self.app.push(WalletTable(self.app, seat))

    def back(self) -> None:
        if self._standalone:
            self.open_menu()
        else:
            super().back()

    def other_key(self, key: str) -> None:
        raise Refusal(sentences.TABLE_CHOICES)

    def draw(self, canvas: Canvas) -> None:
        canvas.room("parlour")
        for table, amount in TABLES.items():
            limits = self.game.limits(amount)
            least = blinds[1] if (blinds := self.game.table_blinds(limits)) else limits.minimum
            signs.draw_crest(canvas, self._bay(table, _LINTEL - 24, 48), dollars(least), theme.FELTS[table])
        self.draw_stands(canvas)
        with canvas.layer(Layer.FRONT):
            if not self.bar_title[0]:
                draw_heading(canvas, self.title, self._frieze.anchored("top", 860, self._frieze.h - 50))
            self._board.draw(canvas, self._frieze, self.variant)
            # No plaque is lit for the gambler's own rules, so only a refusal may hide what they are.
            pointed_at, message = self._preset_pointed_at, self.message
            hidden = message is not None and (message.tone == "refusal" or not (pointed_at or self._own_rules))
            if has_switches(self.game) and not hidden:
                self._draw_summary(canvas, pointed_at or self.variant)
            elif message:
                draw_message(canvas, message, self._footer[1])

    @property
    def _preset_pointed_at(self) -> str | None:
        return next((name for name in self.game.variants if f"variant-{name}" == (self.hover or self.focus)), None)

    def _draw_summary(self, canvas: Canvas, variant: str) -> None:
        summary, box = read_variant(self.game, variant).summary, self._footer[1]
        name = self.game.variants.get(variant) or edge_text(self.game, variant)
        canvas.plate(box, plates.FAINT)
        canvas.paragraph(f"{name}: {summary[:1].lower()}{summary[1:]}.", box.inset(theme.MARGIN, 1), theme.SMALL)
