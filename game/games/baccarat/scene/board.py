"""The board beside the dealer, with the roads and the odds of the next hand, and the sheet that explains it."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from game.api import Box, Canvas, Control, Fixed, Part, Phase, TableState, percent, plates, theme
from game.games.baccarat.odds import next_chances
from game.games.baccarat.reports import next_hand_text
from game.games.baccarat.roads import DERIVED, ROWS, Entry
from game.games.baccarat.rules import BANKER, PLAYER, TIE
from game.games.baccarat.scene.dealing import Dealing
from game.games.baccarat.scene.layout import Layout
from game.games.baccarat.scene.road_marks import draw_mark, draw_road
from game.games.baccarat.shoe import Seen
from game.games.baccarat.words import TRUTH

SHEET_SIZE = 928, 666
CELL = 15
NAMES = {PLAYER: "Player", BANKER: "Banker", TIE: "Tie", "player-pair": "A pair"}
WALNUT = plates.Finish(theme.lighter(theme.WALNUT, 0.04), theme.darker(theme.WALNUT, 0.4), theme.BRASS)
GLASS = plates.Finish((16, 24, 40), (10, 16, 28), theme.darker(theme.BRASS, 0.3))
SMALL = theme.Style("sans", 14)
KEY = (
    (Entry(BANKER), "Banker won"),
    (Entry(PLAYER), "Player won"),
    (Entry(BANKER, ties=1), "Then a tie"),
    (Entry(BANKER, banker_pair=True), "Banker pair"),
    (Entry(PLAYER, player_pair=True), "Player pair"),
)
HOW_TO_READ = (
    "The bead plate has a cell for every hand. The big road has a column for each streak, which turns right as a "
    "dragon's tail when it runs out of room. The three small roads compare each streak with the one that lies one, two "
    "or three before it: a heavy red mark where the shape repeats, and a light blue one where it breaks."
)
WHOLE_TRUTH = f"{TRUTH} Only the cards left in the shoe bear on the next hand, and the odds here count them all."


class Board(Part):
    actions = ("numbers",)

    def __init__(self, state: TableState, dealing: Dealing) -> None:
        super().__init__(state)
        self._dealing = dealing

    @property
    def seen(self) -> Seen:
        """A new shoe wipes the board as its first hand begins."""
        seen, state = self._dealing.seen, self.state
        return Seen(seen.rules) if state.phase is Phase.REVEAL and state.round.number == 1 else seen

    def _open(self) -> None:
        self.state.show_sheet("The roads", SHEET_SIZE, partial(draw_sheet, self.seen), "numbers")

    def controls(self) -> list[Control]:
        layout = Layout(self.state.stage)
        return [
            Control("roads", layout.corner_button(-1), self._open, "Roads", "numbers"),
            Control("board", layout.roads, self._open, "see the roads larger", look="area"),
        ]

    def help(self) -> Sequence[str]:
        return (HOW_TO_READ, WHOLE_TRUTH)

    def draw(self, canvas: Canvas) -> None:
        draw_board(self.seen, Layout(self.state.stage), canvas, dealing=self.state.phase is Phase.REVEAL)


def paint_frames(canvas: Canvas, layout: Layout) -> None:
    """Two panes in walnut, the larger with a fan at each lower corner."""
    for box in (layout.odds, layout.roads):
        rings = (f'<rect x="{n}" y="{n}" width="{box.w - 2 * n}" height="{box.h - 2 * n}" rx="14"/>' for n in (0, 3, 6))
        canvas.svg(f'<g fill-opacity="0.16">{"".join(rings)}</g>', box.moved(9, 9))
    for box in (layout.odds, layout.roads):
        canvas.plate(box, WALNUT)
    canvas.plate(layout.odds.inset(4), GLASS)
    canvas.tint(layout.roads.inset(7).band(0, 2 * ROWS * CELL + 4), theme.darker(theme.BRASS, 0.3), 1)
    rays = "".join(f'<path d="M0 0L-2 -17H2Z" transform="rotate({turn})"/>' for turn in range(8, 90, 18))
    for side in (1, -1):
        fan = f'<g fill="#d6b262" transform="translate({9 - 9 * side} 18) scale({side} 1)">{rays}</g>'
        canvas.svg(fan, layout.roads.inset(12, 6).anchored("bottom-left" if side > 0 else "bottom-right", 18, 18))


def draw_board(seen: Seen, layout: Layout, canvas: Canvas, *, dealing: bool = False) -> None:
    face = layout.roads.inset(8, 8)
    big, lower, foot = face.rows(Fixed(ROWS * CELL), Fixed(ROWS * CELL), 1, gap=2)
    beads, derived = lower.columns(Fixed(CELL * round(face.w * 0.42 / CELL)), 1, gap=2)
    big_eye, under = derived.rows(1, 1, gap=2)
    boxes = {"Big road": big, "Bead plate": beads, **dict(zip(DERIVED, (big_eye, *under.grid(2, 1, 2)), strict=True))}
    for name, box in boxes.items():
        draw_road(canvas, seen.coups, name, box, "Past results are marked here" if box is big else "")
    canvas.label(TRUTH, foot.moved(0, 3).inset(24, 0), theme.Style("italic", 16), theme.GOLD)
    if canvas.text_zoom > 1:
        _draw_one_column(canvas, seen, layout.odds.inset(12, 8))
    else:
        _draw_odds(canvas, seen, layout.odds.inset(10, 8), SMALL, dealing=dealing)


def _columns(seen: Seen, *, with_edges: bool) -> dict[str, list[str]]:
    """In the Challenge a table's own edge would mislead, as the rail gives the one that counts every favour."""
    odds = next_chances(seen)
    chances = {"Chance": [percent(float(odds.of(spot)), 2) for spot in NAMES]}
    edges = {"House edge": [percent(1 - float(odds.returned(seen.rules, spot)), 2) for spot in NAMES]}
    return chances | edges if with_edges else chances


def _draw_one_column(canvas: Canvas, seen: Seen, box: Box) -> None:
    """All that fits in larger text. A spot that is pointed at gives the rest, and so does the sheet."""
    heading, figures = _columns(seen, with_edges=canvas.money).popitem()
    title, *rows = box.grid(1, 1 + len(NAMES), 0)
    canvas.label(f"{heading} now", title, theme.Style("serif", 17), theme.GOLD)
    for name, figure, row in zip(NAMES.values(), figures, rows, strict=True):
        left, right = row.columns(1, 1, gap=0)
        canvas.label(name, left, theme.LABEL, align="left")
        canvas.label(figure, right, theme.SMALL, align="right")


def _draw_odds(canvas: Canvas, seen: Seen, box: Box, style: theme.Style, *, dealing: bool = False) -> None:
    (which, source), columns = next_hand_text(seen).split(", "), _columns(seen, with_edges=canvas.money)
    title, subtitle, table = box.rows(1.15, 1, 1 + len(NAMES), gap=0)
    canvas.label("This hand" if dealing else which, title, theme.Style("serif", style.size + 3), theme.GOLD)
    canvas.label(source, subtitle.moved(0, -2), style, theme.MIST)
    canvas.rule(table.moved(0, -1))
    roomy = box.w > 215
    names, *others = (
        column.grid(1, 1 + len(NAMES), 0)
        for column in table.columns(1, *(1, 1.3 if roomy else 1.12)[: len(columns)], gap=0)
    )
    for name, cell in zip(NAMES.values(), names[1:], strict=True):
        canvas.label(name, cell, style._replace(face="bold"), theme.IVORY, "left")
    for (heading, figures), (head, *cells) in zip(columns.items(), others, strict=True):
        canvas.label(heading if roomy else heading.split()[-1].capitalize(), head, style, theme.GOLD, "right")
        for figure, cell in zip(figures, cells, strict=True):
            canvas.label(figure, cell, style, theme.IVORY, "right")


def draw_sheet(seen: Seen, canvas: Canvas, body: Box) -> None:
    top, big, small, key, words = body.inset(-8, -5).rows(Fixed(150), Fixed(142), Fixed(96), Fixed(20), 1, gap=8)
    beads, tally, odds = top.columns(Fixed(17 * 128 / ROWS), 1, Fixed(250), gap=theme.MARGIN)
    boxes = {"Bead plate": beads, "Big road": big, **dict(zip(DERIVED, small.grid(3, 1), strict=True))}
    for name, box in boxes.items():
        title, grid = box.rows(Fixed(22), 1, gap=0)
        canvas.label(name, title, theme.Style("serif", 17), theme.GOLD, "left")
        canvas.tint(grid.inset(-1), theme.darker(theme.BRASS, 0.3), 1)
        draw_road(canvas, seen.coups, name, grid)
    _draw_tally(canvas, seen, tally.inset(10, 0))
    _draw_odds(canvas, seen, odds, theme.Style("sans", 16))
    for (entry, meaning), box in zip(KEY, key.inset(70, 0).grid(len(KEY), 1), strict=True):
        draw_mark(canvas, "Big road", entry, box.anchored("left", 17, 17))
        canvas.label(meaning, box.moved(26, 0)._replace(w=box.w - 26), theme.SMALL, align="left")
    how, truth = words.rows(1, Fixed(22), gap=0)
    canvas.paragraph(HOW_TO_READ, how, theme.SMALL, theme.MIST)
    canvas.label(WHOLE_TRUTH, truth, theme.Style("italic", 17), theme.GOLD)


def _draw_tally(canvas: Canvas, seen: Seen, box: Box) -> None:
    won = Counter(coup.winner for coup in seen.coups)
    counts = {NAMES[spot]: won[spot] for spot in (PLAYER, BANKER, TIE)}
    counts |= {f"{NAMES[side]} pairs": sum(coup.has_pair(side) for coup in seen.coups) for side in (PLAYER, BANKER)}
    title, *rows = box.rows(1.15, *[1] * (len(counts) + 1), gap=0)
    canvas.label("This shoe", title, theme.Style("serif", 19), theme.GOLD)
    for row, (name, count) in zip(rows, {"Hands": len(seen.coups), **counts}.items(), strict=True):
        canvas.label(name, row, theme.Style("bold", 16), align="left")
        canvas.label(str(count), row, theme.Style("sans", 16), align="right")
