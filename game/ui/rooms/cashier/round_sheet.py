"""One round of the history, opened: its cards or its wheel on the felt, and then its bets, moves and payout."""

import pkgutil
from collections.abc import Sequence
from datetime import datetime
from functools import partial
from itertools import groupby

import pygame

from game.core.contract.bets import bet_text
from game.core.contract.catalog import Catalog, has_switches, variant_text
from game.core.contract.step import Decision
from game.core.house.casino import plays_as_saved
from game.core.save.records import Record
from game.core.values.cards import with_signs
from game.core.values.money import dollars, signed
from game.core.values.typed import capitalised
from game.ui.engine.controls import Control
from game.ui.engine.geometry import Box, Fixed
from game.ui.engine.svg import hexed, radial, svg_sprite
from game.ui.kit import plates, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import LINE, Reading
from game.ui.kit.house_app import HouseApp
from game.ui.kit.pieces import draw_shown
from game.ui.kit.theme import Colour
from game.ui.rooms.cashier import ledger
from game.ui.table.replay import ReplaySheet

_FELT_LINES, _FIGURE_LINES = 8, 3
_RAIL = plates.Finish((104, 60, 34), (52, 28, 16), theme.BRASS)
_WHEEL_WIDTH = 200
_LABELS = 84
_MOST_MOVES, _LONGEST_RUN = 300, 3


def _played(record: Record) -> str:
    """By the gambler's own clock. A round that was mended after damage may have lost its time."""
    try:
        when = datetime.fromisoformat(record.played_at).astimezone()
    except ValueError:
        return f"On visit {record.visit}"
    return f"{when.day} {when:%B %Y} at {when:%H:%M}, on visit {record.visit}"


def _moves_text(moves: Sequence[str]) -> str:
    """A long run of one move is counted, and of a very long round only the end is told."""
    told = []
    for move, run in groupby(moves[-_MOST_MOVES:]):
        times = len(list(run))
        told += [f"{move} ×{times}"] if times > _LONGEST_RUN else [move] * times
    earlier = f"{len(moves) - _MOST_MOVES:,} moves, then " if len(moves) > _MOST_MOVES else ""
    return capitalised(earlier + ", ".join(told))


def _coachs_word(decision: Decision) -> list[tuple[str, str]]:
    return [("Coach", f"At {with_signs(decision.position)}. {decision.review}"), ("Why", decision.reason)]


def receipt_of(record: Record, catalog: Catalog) -> list[tuple[str, str]]:
    """Each entry's label and its words."""
    game = catalog.get(record.game)
    variants = game.variants if game else {}
    rules = variant_text(game, record.variant) if game and has_switches(game) else ""
    variant = "" if rules or len(variants) == 1 else f", {variants.get(record.variant, record.variant)}"
    mistakes = (decision for decision in record.decisions if decision.mistake)
    bet = f"A stack of {dollars(sum(record.bet.values()))}" if game and game.buys_in else bet_text(record.bet)
    entries = [
        ("Played", _played(record)),
        ("Bet", f"{bet} at table {record.table}{variant}"),
        ("Rules", rules),
        ("Moves", "" if record.contested else _moves_text(record.moves)),  # the story says whose each was
        *(entry for decision in mistakes for entry in _coachs_word(decision)),
        ("Result", " ".join(record.story)),
    ]
    return [(label, words) for label, words in entries if words]


def _felt(size: tuple[int, int], colour: Colour) -> pygame.Surface:
    lamp = radial(
        "lamp", 42, 8, 70, (0, theme.lighter(colour, 0.04), 1), (0.4, colour, 1), (1, theme.darker(colour, 0.5), 1)
    )
    small = svg_sprite(f'{lamp}<rect x="-4" y="-4" width="108" height="30" fill="url(#lamp)"/>', 100, 22, 2)
    return pygame.transform.smoothscale(small, size)


def _slip(w: float, h: float) -> str:
    """Paper, torn off along its foot."""
    teeth = round(w / 12)
    tear = f"l{-w / teeth / 2} 5l{-w / teeth / 2} -5" * teeth
    return f'<path d="M0 0H{w}V{h - 5}{tear}Z" fill="{hexed(ledger.PAPER)}"/>'


class RoundSheet(Reading):
    most_lines = 19
    size = (860.0, 560.0)

    def __init__(self, app: HouseApp, record: Record) -> None:
        self._record, catalog = record, app.casino.catalog
        game = catalog.get(record.game)
        # A round from release 1.0.0 has nothing shown, but still has its pocket.
        self._wheel = game.colours_clockwise if game and record.pocket in game.colours_clockwise else {}
        self._felt_lines = _FELT_LINES if self._wheel or any(record.shown.values()) else 0
        self.headroom = self._felt_lines + _FIGURE_LINES
        title = f"Round {record.id:,}: {catalog.title_of(record.game)}"
        self._receipt = receipt_of(record, catalog)
        super().__init__(app, title, [words for _, words in self._receipt], spaced=False)

    @property
    def text_width(self) -> float:
        return super().text_width - _LABELS - theme.WIDE

    @property
    def lines(self) -> float:
        """One more, for the slip's margins."""
        return super().lines + 1

    def list_controls(self) -> list[Control]:
        controls, game = super().list_controls(), self.casino.catalog.get(self._record.game)
        if game and game.replay:
            replay = partial(self.app.push, ReplaySheet(self.app, game, self._record))
            controls.append(
                Control("replay", self.footer.anchored("centre", 200).moved(-206, 0), replay, "Replay, face up")
            )
        return controls

    def draw_page(self, canvas: Canvas, page: int) -> None:
        slip = self.body.anchored("bottom", h=self.body.h - LINE * self.headroom)
        canvas.svg(_slip(slip.w, slip.h), slip)
        entries = zip(self._receipt, self.wrapped, strict=True)
        labels = self.paged([[label, *[""] * (len(lines) - 1)] for (label, _), lines in entries])[page]
        for place, (label, line) in enumerate(zip(labels, self.texts[page], strict=True)):
            row = slip.inset(theme.MARGIN, LINE / 2 - 2).band(place * self.line, self.line)
            left, right = row.columns(Fixed(_LABELS), 1, gap=0)
            if label:
                canvas.label(label, left, theme.Style("serif", 17), ledger.HEADING, "left")
            if label and place:
                canvas.rule(row, ledger.RULE, 0.45)
            canvas.label(line, right, theme.BODY, ledger.INK, "left")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        table, figures = self.body.rows(Fixed(LINE * self._felt_lines), Fixed(LINE * _FIGURE_LINES), gap=0)
        self._draw_figures(canvas, figures.inset(0, theme.GAP))
        if not self._felt_lines:
            return
        canvas.plate(table, _RAIL)
        felt = table.inset(theme.GAP)
        canvas.place(canvas.sprite(_felt, canvas.pixels(felt).size, theme.FELTS[self._record.table]), felt.centre)
        if self._wheel:
            self._draw_wheel(canvas, felt)
        else:
            self._draw_shown(canvas, felt.inset(theme.MARGIN, theme.GAP))

    def _draw_shown(self, canvas: Canvas, box: Box) -> None:
        """A game's own picture reads `shown` by today's rules, so it is only for a round that was played by them."""
        record, game = self._record, self.casino.catalog.get(self._record.game)
        if game and game.shown_picture and plays_as_saved(game, record):
            with self.casino.blaming(game), canvas.confined(box):
                pkgutil.resolve_name(game.shown_picture)(canvas, box, record.variant, record.shown)
        else:
            draw_shown(canvas, box, record.shown)

    def _draw_figures(self, canvas: Canvas, box: Box) -> None:
        record = self._record
        figures = (
            ("Staked", dollars(record.staked), theme.IVORY),
            ("Payout", dollars(record.payout), theme.IVORY),
            ("Net", signed(record.net), theme.money_colour(record.net)),
            ("Balance after", dollars(record.balance), theme.GOLD),
        )
        for (name, amount, colour), cell in zip(figures, box.grid(len(figures), 1), strict=True):
            canvas.plate(cell, plates.WELL)
            upper, lower = cell.inset(theme.GAP, theme.TIGHT).rows(2, 3, gap=0)
            canvas.label(name, upper, theme.SMALL, theme.MIST)
            canvas.label(amount, lower, theme.HEADING, colour)

    def _draw_wheel(self, canvas: Canvas, felt: Box) -> None:
        from game.ui.kit.wheel.picture import still  # it loads numpy, which the lobby does without

        pocket, colours = self._record.pocket, theme.POCKET_COLOURS
        pockets = tuple((label, colours[colour]) for label, colour in self._wheel.items())
        wheel, number = felt.anchored("centre", 400).columns(Fixed(_WHEEL_WIDTH), 1, gap=theme.WIDE)
        canvas.place(canvas.sprite(still, pockets, pocket, round(_WHEEL_WIDTH * canvas.scale)), wheel.centre)
        canvas.medallion(number.at(0.5, 0.42), 48, pocket, colours[self._wheel[pocket]])
        canvas.text(self._wheel[pocket].capitalize(), number.at(0.5, 0.82), theme.HEADING, theme.GOLD)
