"""A road on its ruled glass: beads, rings, dots and strokes, in a casino's own colours."""

from collections.abc import Callable
from functools import lru_cache

from game.api import Box, Canvas, theme
from game.games.baccarat.roads import BLUE, RED, ROWS, Entry, all_roads, width_of
from game.games.baccarat.rules import BANKER, PLAYER, TIE, Coup

GLASS, RULE = "#0a101c", "#252f46"
LATEST = 'fill="#f4d48a" fill-opacity="0.18" stroke="#f4d48a" stroke-width="0.9"'
INKS = {PLAYER: "#62b0ff", BANKER: "#ff564e", TIE: "#46dc8c", BLUE: "#62b0ff", RED: "#ff564e"}
UNLIT = (138, 150, 178)
BEADS = {PLAYER: "#1f5fd0", BANKER: "#cc2630", TIE: "#0c8044"}
# Every mark is drawn in a cell ten units square.
_LETTERS = {
    PLAYER: "M3.8 7.4V2.7H5.2a1.45 1.45 0 0 1 0 2.9H3.8",
    BANKER: "M3.7 4.9H5.3a1.2 1.2 0 0 1 0 2.4H3.7V2.7H5.1a1.1 1.1 0 0 1 0 2.2",
    TIE: "M3.1 3H6.9M5 3V7.4",
}
_FIGURES = {
    2: "M3.7 4a1.3 1.3 0 1 1 2.2 .8L3.7 7.2H6.4",
    3: "M3.8 2.8H6.2L4.8 4.6a1.35 1.35 0 1 1-1.1 2.2",
    4: "M5.8 7.3V2.8L3.4 6H6.7",
    5: "M6.2 2.8H4.1L3.9 4.7H4.9a1.3 1.3 0 1 1-1.1 2.1",
    6: "M5.6 2.7L3.9 5.2a1.3 1.3 0 1 0 .1-.1",
    7: "M3.7 2.8H6.3L4.6 7.3",
    8: "M5 4.8a1 1 0 1 1 .01 0a1.25 1.25 0 1 1-.01 0",
    9: "M4.4 7.3L6.1 4.8a1.3 1.3 0 1 0-.1 .1",
}
_PEN = 'fill="none" stroke-linecap="round" stroke-linejoin="round"'


def _pair_dots(entry: Entry) -> str:
    """Banker's at the top left, and Player's at the bottom right."""
    dots = ((entry.banker_pair, 1.9, BANKER), (entry.player_pair, 8.1, PLAYER))
    return "".join(
        f'<circle cx="{at}" cy="{at}" r="1.6" fill="{INKS[side]}" stroke="{GLASS}" stroke-width="0.6"/>'
        for paired, at, side in dots
        if paired
    )


def _bead(entry: Entry) -> str:
    letter = f'<path d="{_LETTERS[entry.kind]}" {_PEN} stroke="#fff" stroke-width="1.05"/>'
    return f'<circle cx="5" cy="5" r="4.5" fill="{BEADS[entry.kind]}"/>{letter}{_pair_dots(entry)}'


def _weight(entry: Entry) -> float:
    """Red marks are heavier than blue ones, so that colour is not the only cue."""
    return 1.0 if entry.kind in (BANKER, RED) else 0.62


def _ties(count: int) -> str:
    """A stroke, and for more than one tie their number."""
    stroke = f'<path d="M1.3 8.7L8.7 1.3" {_PEN} stroke="{INKS[TIE]}" stroke-width="1.3"/>' if count else ""
    if count < 2:
        return stroke
    figure = f'<path d="{_FIGURES[min(count, 9)]}" {_PEN} stroke="#fff" stroke-width="0.95"/>'
    return f'{stroke}<circle cx="5" cy="5" r="2.8" fill="{GLASS}"/>{figure}'


def _ring(entry: Entry, weight: float = 1.8) -> str:
    pen = weight * _weight(entry)
    ring = f'<circle cx="5" cy="5" r="{4.3 - pen / 2}" {_PEN} stroke="{INKS[entry.kind]}" stroke-width="{pen}"/>'
    return ("" if entry.kind == TIE else ring) + _ties(entry.ties) + _pair_dots(entry)


def _dot(entry: Entry) -> str:
    return f'<circle cx="5" cy="5" r="{1.4 + 2.9 * _weight(entry)}" fill="{INKS[entry.kind]}"/>'


def _slash(entry: Entry) -> str:
    return f'<path d="M2 8L8 2" {_PEN} stroke="{INKS[entry.kind]}" stroke-width="{2.8 * _weight(entry)}"/>'


MARKS: dict[str, Callable[[Entry], str]] = {
    "Bead plate": _bead,
    "Big road": _ring,
    "Big eye boy": lambda entry: _ring(entry, 2.6),
    "Small road": _dot,
    "Cockroach pig": _slash,
}


def draw_mark(canvas: Canvas, road: str, entry: Entry, box: Box) -> None:
    glass = f'<rect x="-1" y="-1" width="12" height="12" rx="1.5" fill="{GLASS}"/>'
    canvas.svg(f'<g transform="scale({box.w / 10})">{glass}{MARKS[road](entry)}</g>', box)


def draw_road(canvas: Canvas, coups: tuple[Coup, ...], name: str, box: Box, until_begun: str = "") -> None:
    """As many of its latest columns as fit the box. An empty one shows the words `until_begun`.

    Each column is a picture of its own, so that a hand repaints one column and not the whole road.
    """
    road, cell = _roads(coups)[name], box.h / ROWS
    count = int(box.w / cell + 0.01)
    first, pitch = max(0, width_of(road) - count), box.w / count
    canvas.svg(_ruled(box.w, box.h, count), box)
    if road:
        column, row = next(reversed(road))
        if column >= first:
            latest = Box(box.x + (column - first) * pitch, box.y + row * cell, pitch, cell)
            canvas.svg(f'<rect width="{pitch}" height="{cell}" {LATEST}/>', latest)
    elif until_begun:
        canvas.label(until_begun, box.inset(4, 0), theme.Style("italic", 20), UNLIT)
    for column in range(first, width_of(road)):
        marks = _column(name, tuple(road.get((column, row)) for row in range(ROWS)), cell)
        canvas.svg(marks, Box.around((box.x + (column - first + 0.5) * pitch, box.cy), cell, box.h))


_roads = lru_cache(maxsize=2)(all_roads)


@lru_cache(maxsize=10)
def _ruled(w: float, h: float, columns: int) -> str:
    every = 1 if h / ROWS > 10 else 2  # a casino rules four small marks to a square
    rules = "".join(f"M0 {row * h / ROWS:.2f}H{w}" for row in range(every, ROWS, every))
    rules += "".join(f"M{column * w / columns:.2f} 0V{h}" for column in range(every, columns, every))
    return f'<rect width="{w}" height="{h}" fill="{GLASS}"/><path d="{rules}" stroke="{RULE}" stroke-width="0.7"/>'


@lru_cache(maxsize=256)
def _column(name: str, entries: tuple[Entry | None, ...], cell: float) -> str:
    return "".join(
        f'<g transform="translate(0 {row * cell:.2f}) scale({cell / 10})">{MARKS[name](entry)}</g>'
        for row, entry in enumerate(entries)
        if entry
    )
