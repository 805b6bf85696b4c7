"""A finished hand with every card face up, an action at a time."""

from functools import cache, partial

from game.api import Box, Canvas, Slide, draw_portrait, hexed, linear, radial, theme
from game.games.holdem.betting import RIVER, STREETS
from game.games.holdem.cards.equity import Chances
from game.games.holdem.cast import YOU
from game.games.holdem.hand import Hand, signs
from game.games.holdem.scene import script
from game.games.holdem.scene.layout import Layout
from game.games.holdem.scene.moment import Moment
from game.games.holdem.scene.script import Beat, Spread
from game.games.holdem.scene.view import draw_moment
from game.games.holdem.showdown import chances_on
from game.games.holdem.words import action_line, award_lines, position

TOP = 166
"""How much of the stage is left off above the picture."""
RAIL_TOP, PORTRAIT = 34, 23
_LEATHER = (74, 22, 24)
_BRASS_EDGE = f'stroke="{hexed(theme.BRASS)}" stroke-opacity="0.5"'


def slides_of(hand: Hand) -> list[Slide]:
    @cache
    def chances(street: int, live: tuple[int, ...]) -> dict[int, Chances]:
        return chances_on(street, live, hand.holes, hand.full_board) if street < RIVER and len(live) > 1 else {}

    def slide(caption: str, spread: Spread, *, settled: bool = False) -> Slide:
        street = max(0, len(spread.board) - 2)
        live = tuple(seat for seat, place in enumerate(spread.places) if not place.out)
        spread = script.with_chances(spread, {} if settled else chances(street, live))
        places = (
            place._replace(cards=hand.holes[seat], holds=script.short_name(hand.name_of(seat, street)))
            for seat, place in enumerate(spread.places)
        )
        return Slide(caption, partial(_draw, hand, spread._replace(places=tuple(places))))

    beats = script.beats_of(hand)
    slides = [slide(caption, beat.spread) for beat in beats if (caption := _caption(hand, beat))]
    end = script.settling_beats(hand, beats[-1].spread)[-1].spread
    return [*slides, slide(" ".join(award_lines(hand)), end, settled=True)]


def _caption(hand: Hand, beat: Beat) -> str:
    board = beat.spread.board
    if beat.action:
        return action_line(hand, beat.action)
    if beat.act in ("flop", "card"):
        return f"The {STREETS[len(board) - 2]} is {signs(board if beat.act == 'flop' else board[-1:])}."
    return f"You are {position(hand, YOU)} with {signs(hand.holes[YOU])}." if beat.act == "deal" else ""


def _table(w: float, h: float, felt: theme.Colour) -> str:
    """From above: a padded rail, a band of wood, and the felt with its sunburst under the lamp."""

    def ring(inset: float, paint: str, drop: float = 0) -> str:
        box = Box(0, RAIL_TOP, w, h - RAIL_TOP).inset(inset).moved(0, drop)
        return f'<rect x="{box.x}" y="{box.y}" width="{box.w}" height="{box.h}" rx="{150 - inset}" {paint}/>'

    def stroked(colour: theme.Colour, width: float, opacity: float = 1) -> str:
        return f'fill="none" stroke="{hexed(colour)}" stroke-width="{width}" stroke-opacity="{opacity}"'

    ray = f'<path d="M0 0L{w * 0.36} -22V22Z" transform="rotate({{}})"/>'
    rays = "".join(map(ray.format, range(0, 360, 15)))
    return (
        radial(
            "lamp", w * 0.47, h * 0.52, w * 0.56, (0, theme.lighter(felt, 0.06), 1), (1, theme.darker(felt, 0.55), 1)
        )
        + linear("leather", (0, h), theme.lighter(_LEATHER, 0.1), _LEATHER, theme.darker(_LEATHER, 0.35))
        + ring(2, 'fill="url(#leather)"')
        + ring(9, stroked(theme.lighter(_LEATHER, 0.4), 5, 0.3), -2)
        + ring(20, f'fill="{hexed(theme.WALNUT)}" stroke="#1c0c08" stroke-width="2.5"')
        + ring(30, f'fill="url(#lamp)" stroke="{hexed(theme.BRASS)}" stroke-width="2"')
        + ring(35, stroked((0, 0, 0), 8, 0.18))
        + ring(48, stroked(theme.BRASS, 1.4, 0.5))
        + f'<g transform="translate({w / 2} {h * 0.54}) scale(1 0.42)" fill="#ffd66e" fill-opacity="0.05">{rays}</g>'
    )


def _draw(hand: Hand, spread: Spread, canvas: Canvas, box: Box) -> None:
    canvas.svg(_table(box.w, box.h, theme.FELTS[hand.table]), box)
    layout = Layout(Box(box.x, box.y - TOP, box.w, 720), len(hand.players))
    for order in range(len(spread.board), 5):
        place = layout.board(order).box.inset(3)
        canvas.svg(f'<rect width="{place.w}" height="{place.h}" rx="6" fill-opacity="0.16" {_BRASS_EDGE}/>', place)
    for seat, player in enumerate(hand.players):
        if seat != YOU:
            plate = layout.plate(seat)
            draw_portrait(canvas, player.id, (plate.cx, plate.y - PORTRAIT - 12), PORTRAIT)
    draw_moment(canvas, Moment(layout, spread, Beat("wait", spread)), hand.players, hand.memory)
