"""The card that explains the spot pointed at, or else the last roll; the lesson; and the sheet of every bet."""

from collections.abc import Sequence
from functools import partial

from game.api import (
    Box,
    Canvas,
    Control,
    Event,
    Fixed,
    Layer,
    Part,
    Patch,
    TableState,
    lay,
    percent,
    plates,
    theme,
)
from game.games.craps import lesson, words
from game.games.craps.fate import OFF, is_off
from game.games.craps.hand import Hand
from game.games.craps.reports import entries
from game.games.craps.scene.action import latest_seen
from game.games.craps.scene.betting import Betting
from game.games.craps.scene.layout import Layout, layout_for
from game.games.craps.spots import LINES, ODDS, SPOTS, heading, parts
from game.games.craps.terms import Terms

_TITLE, _TEXT = theme.Style("serif", 20), theme.Style("sans", 16)
_PAPER = plates.Finish(theme.IVORY, (236, 224, 196), theme.BRASS, inlay=True)
_MOST_BETS_TOLD = 3
_SHEET = (920, 580)
_ODDS_TITLES = {"pass-odds": "Pass, come odds", "dont-pass-odds": "Don’t odds"}


def _draw_card(canvas: Canvas, box: Box, title: str, aside: str, text: str, *, on_paper: bool = False) -> None:
    canvas.plate(box, _PAPER if on_paper else plates.PANEL)
    head, body = box.inset(14, 7).rows(Fixed(25), 1, gap=0)
    loud, plain = (theme.CLARET, theme.MIDNIGHT) if on_paper else (theme.GOLD, theme.IVORY)
    used = canvas.label(aside, head, theme.LABEL, plain, "right").w if aside else 0
    canvas.label(title, head.anchored("left", head.w - used - theme.GAP), _TITLE, loud, "left")
    canvas.rule(body, loud)
    canvas.paragraph(text, body.band(2, body.h - 2), _TEXT, plain, "left")


def _about(hand: Hand, spot: str) -> tuple[str, str, str]:
    """A line bet that is not on the table is described as a fresh one."""
    bet = hand.terms, spot, OFF if spot in LINES and spot not in hand.chips else hand.puck
    pay = f"Pays {words.pay_text(*bet)}. {words.even_stakes(*bet)}"
    return heading(spot), words.edge_text(*bet), f"{pay}\n{words.what_decides(*bet)}"


def _news(hand: Hand) -> tuple[str, str, str]:
    point, total = hand.puck.point, sum(hand.roll) if hand.rolls else 0
    title, aside = f"The point is {point}" if point else "Come-out roll", f"Last roll {total}" if total else ""
    if hand.just_rolled and hand.settled:
        largest = sorted(hand.settled, key=lambda bet: -abs(bet.net))
        told = [words.settled_line(bet, total) for bet in largest[:_MOST_BETS_TOLD]]
        more = f" And {len(largest) - len(told)} more." if len(largest) > len(told) else ""
        ended = words.puck_news(hand).rstrip(".") or "Round over"
        return ended if hand.finished else title, aside, " ".join(told) + more
    if point:
        text = f"The pass line wins if the {point} comes again before a 7. The white puck marks the point."
        return title, aside, text
    off = " Place, buy, hardways and come odds are off." if any(is_off(spot, hand.puck) for spot in hand.chips) else ""
    text = "On the pass line 7 or 11 wins, and 2, 3 or 12 loses. Any other number becomes the point."
    return title, aside, text + (off or " Point at any spot to read about it.")


def draw_news(canvas: Canvas, box: Box, hand: Hand) -> None:
    _draw_card(canvas, box, *_news(hand))


def draw_page(canvas: Canvas, box: Box, page: lesson.Page) -> None:
    _draw_card(canvas, box, page.title, f"Lesson, {page.step} of {lesson.STEPS}", page.text, on_paper=True)


def _point_out(canvas: Canvas, layout: Layout, spot: str) -> None:
    """With a tag of the lesson's paper where the chip would lie, since an outline would be taken for the focus."""
    cell = layout.cells[spot]
    lay(canvas, layout.camera, [Patch(cell.shape, theme.GOLD, 0.2)])
    tag = Box.around(layout.camera.to_stage(cell.chips), 54, 28)
    canvas.glow(tag.centre, 52)
    canvas.plate(tag, _PAPER._replace(inlay=False))
    canvas.label("Here", tag.inset(5, 0), theme.Style("serif", 18), theme.CLARET)


def draw_bets(terms: Terms, canvas: Canvas, box: Box) -> None:
    """From the smallest edge to the largest, each with a bar as long as its edge."""
    spots = tuple(spot for spot in SPOTS if not (parts(spot)[0] in ODDS and parts(spot)[1]))
    rows = sorted(entries(terms, spots), key=lambda entry: entry.edge)
    table, foot = box.rows(1, Fixed(24), gap=0)
    canvas.label("The house edge is what a bet loses on average, as a share of its stake.", foot, _TEXT, theme.MIST)
    half = (len(rows) + 1) // 2
    for column, some in zip(table.columns(1, 1, gap=24), (rows[:half], rows[half:]), strict=True):
        head, *lines = column.grid(1, half + 1, 0)
        for name, cell in zip(("Bet", "Pays", "House edge"), head.columns(2.9, 4.3, 2.5), strict=True):
            canvas.label(name, cell, theme.LABEL, theme.GOLD, "left")
        for entry, line in zip(some, lines, strict=False):
            name_cell, pay, edge = line.columns(2.9, 4.3, 2.5)
            canvas.rule(line, opacity=0.25)
            canvas.label(_ODDS_TITLES.get(entry.spots[0], entry.title), name_cell, _TEXT, align="left")
            canvas.label(entry.pay, pay, theme.SMALL, theme.MIST, "left")
            figure, track = edge.columns(Fixed(50), 1, gap=5)
            share = max(0.0, float(entry.edge / (rows[-1].edge or 1)))
            canvas.tint(track.anchored("left", track.w * share, 10), theme.ROSE, 1)
            canvas.label(percent(float(entry.edge), 2), figure, theme.LABEL, align="right")


class Guide(Part):
    actions = ("advice", "chart")

    def __init__(self, state: TableState, betting: Betting) -> None:
        super().__init__(state)
        self._betting = betting
        self.teaching = state.aided and not state.recall("lesson")
        self._taught = False
        """The last page is showing, and goes with the next chip or roll."""

    def _switch_lesson(self) -> None:
        self.teaching, self._taught = not self.teaching, False
        self.state.remember("lesson", "done")

    def revealed(self, events: Sequence[Event]) -> None:
        if self.teaching and self._page.step == lesson.STEPS:
            self._taught = True
            self.state.remember("lesson", "done")

    def update(self, tick: float) -> None:
        if self._taught and self._page.step != lesson.STEPS:
            self.state.attempt(self._switch_lesson)

    @property
    def _page(self) -> lesson.Page:
        return lesson.page_for(latest_seen(self.state))

    def controls(self) -> list[Control]:
        layout, terms = layout_for(self.state.stage), latest_seen(self.state).terms
        sheet = partial(self.state.show_sheet, "Every bet, best first", _SHEET, partial(draw_bets, terms), "chart")
        switch, odds = (box.inset(0, 5) for box in (layout.lesson_button, layout.odds_button))
        teach = Control("lesson", switch, self._switch_lesson, "Lesson", "advice", chosen=self.teaching)
        return [*([teach] if self.state.aided else []), Control("bets", odds, sheet, "Bets", "chart")]

    def draw(self, canvas: Canvas) -> None:
        hand, layout, spot = latest_seen(self.state), layout_for(self.state.stage), self._betting.pointed
        if self.state.hint_is_up():
            return
        with canvas.layer(Layer.FRONT):
            if spot:
                title, edge, text = _about(hand, spot)
                _draw_card(canvas, layout.card, title, "Before favours" if self.state.favoured else edge, text)
            else:
                draw_news(canvas, layout.card, hand)
        page = self._page
        if self.teaching and not (self._taught and page.step != lesson.STEPS):
            with canvas.layer(Layer.FRONT):
                draw_page(canvas, layout.caption, page)
            if page.shows and page.shows not in hand.chips:
                _point_out(canvas, layout, page.shows)
