"""Drawing one moment of the table: the seats' plates, the cards, the chips and the pots."""

from collections.abc import Sequence

from game.api import CARD_RATIO, Box, Canvas, Point, dollars, draw_badge, hexed, percent, plates, theme
from game.games.holdem.cast import YOU, Character
from game.games.holdem.memory import Memory, Watch
from game.games.holdem.scene.moment import Card, Moment, pot_chips_at
from game.games.holdem.scene.script import Place
from game.games.holdem.words import pot_name

CHIP = 19
HANDS_TO_JUDGE = 8
SQUASH = 0.9
"""How much `lay_card` foreshortens a card."""
_IN_TURN = plates.Finish(theme.IVORY, theme.GOLD, theme.GOLD)
_OUT = plates.Finish((30, 34, 44), (18, 20, 28), (92, 86, 72))
_NOTE, _TAG = theme.Style("sans", 14), theme.Style("bold", 14)
_GREY = (170, 172, 178)
_TAG_COLOURS = {
    **dict.fromkeys(("Bet", "Raise"), ((232, 150, 52), theme.MIDNIGHT)),
    **dict.fromkeys(("Check", "Call"), ((36, 92, 160), theme.IVORY)),
    **dict.fromkeys(("Win", "Wins"), (theme.GOLD, theme.MIDNIGHT)),
    "All": (theme.OXBLOOD, theme.IVORY),
}


def draw_moment(canvas: Canvas, moment: Moment, players: Sequence[Character], memory: Memory) -> None:
    layout, known = moment.layout, moment.known
    for seat, (player, place) in enumerate(zip(players, known.places, strict=True)):
        own = "Folded" if place.out else ""
        note = place.holds or (own if seat == YOU else reading(player, memory.watch(player.id)))
        _draw_plate(canvas, layout.plate(seat), player.name, place, note, in_turn=seat == known.turn)
        if place.did:
            _draw_tag(canvas, layout.tag(seat), place.did)
        if place.chance:
            draw_badge(canvas, layout.chance(seat), place.chance, "equity")
    if button := moment.button:
        _draw_button(canvas, button)
    _draw_pots(canvas, moment)
    for card in moment.cards():
        _draw_card(canvas, card)
    for chips in sorted(moment.chips(), key=lambda chips: chips.moving):
        canvas.chips(chips.cents, chips.at, CHIP, tag=not chips.moving, columns=1)


def reading(player: Character, watch: Watch) -> str:
    """What the player has gathered of an opponent, or before that, their reputation."""
    if watch.looseness is None or watch.hands < HANDS_TO_JUDGE:
        return player.kind.capitalize()
    bold = "" if watch.aggression is None else f" · Aggr. {percent(watch.aggression, 0)}"
    return f"Plays {percent(watch.looseness, 0)}{bold}"


def _draw_plate(canvas: Canvas, box: Box, name: str, place: Place, note: str, *, in_turn: bool) -> None:
    finish = _IN_TURN if in_turn else plates.VICTORY if place.won else _OUT if place.out else plates.SIGN
    canvas.plate(box, finish)
    if in_turn or place.won:
        canvas.halo(box, theme.GOLD)
    if in_turn:
        title, figure, small = theme.CLARET, theme.MIDNIGHT, theme.WALNUT
    else:
        title, figure, small = (_GREY,) * 3 if place.out else (theme.GOLD, theme.IVORY, theme.MIST)
    inner = box.inset(10, 4)
    upper, lower = inner.rows(1.15, 1, gap=0) if note else (inner, inner)
    size = round(box.h * 0.36)
    used = canvas.label(name, upper.moved(0, 1), theme.Style("serif", size), title, "left")
    stack = upper.anchored("right", upper.w - used.w - 6).moved(0, 1)
    canvas.label(dollars(place.stack), stack, theme.Style("bold", size + 1), figure, "right")
    if place.holds:
        canvas.label(note, lower.inset(-5, 0), theme.Style("bold", size - 2), figure)
    elif note:
        canvas.label(note, lower.inset(-3, 0), _NOTE, small)


def _draw_tag(canvas: Canvas, at: Point, words: str) -> None:
    ground, ink = _TAG_COLOURS.get(words.split()[0], ((44, 50, 66), theme.IVORY))
    box = Box.around(at, round(canvas.measure(words, _TAG)) + 24, 20)
    outline = f"M0 10L8 0H{box.w - 8}L{box.w} 10l-8 10H8Z"
    canvas.svg(f'<path d="{outline}" fill="{hexed(ground)}" stroke="#d6b262" stroke-width="1.3"/>', box)
    canvas.text(words, at, _TAG, ink)


def _draw_button(canvas: Canvas, at: Point) -> None:
    canvas.svg(
        '<ellipse cx="16" cy="17" rx="15" ry="11.5" opacity=".35"/><ellipse cx="14" cy="15" rx="14" ry="11" '
        'fill="#a89878"/><ellipse cx="14" cy="11" rx="14" ry="11" fill="#faf4e4"/><ellipse cx="14" cy="11" rx="11.6" '
        'ry="9" fill="none" stroke="#b98f42"/><path d="M9.6 6h4.6a5.4 5 0 0 1 0 10H9.6zM12.4 8v6h1.4a3 3 0 0 0 0-6z" '
        'fill="#681420" fill-rule="evenodd"/>',
        Box.around(at, 30, 28),
    )


def _draw_pots(canvas: Canvas, moment: Moment) -> None:
    layout, pots = moment.layout, moment.pots
    for number, cents in enumerate(pots):
        if cents:
            box = layout.pot(number, len(pots))
            words = box.anchored("right", box.w - 46).inset(1, 2)
            draw_badge(canvas, words, dollars(cents), pot_name(number, len(pots)).removeprefix("the ").capitalize())
            canvas.chips(cents, pot_chips_at(layout, number, len(pots)), CHIP, tag=False, columns=1)


def _draw_card(canvas: Canvas, card: Card) -> None:
    lie = card.lie
    lie.draw(canvas, card.face)
    if lie.turn == 1 and (card.lit or card.dull):
        w, h = lie.width, lie.width * CARD_RATIO
        frame = Box.around((lie.at[0], lie.at[1] - lie.lift), w + 24, h + 24)
        shape = f'<rect x="{-w / 2}" y="{-h / 2}" width="{w}" height="{h + 1}" rx="{w * 0.07}"'
        rings = "".join(
            f'{shape} fill="none" stroke="#ffd66e" stroke-width="{width}" stroke-opacity="{opacity}"/>'
            for width, opacity in ((11, 0.14), (7, 0.26), (3.4, 1))
        )
        body = rings if card.lit else f'{shape} fill="#0e1420" fill-opacity=".4"/>'
        placing = f"translate({frame.w / 2} {frame.h / 2}) scale(1 {SQUASH}) rotate({-lie.angle})"
        canvas.svg(f'<g transform="{placing}">{body}</g>', frame)
