"""What each total from 2 to 12 would win or lose for the chips as they lie."""

from collections.abc import Callable

from game.api import DOLLAR, Box, Canvas, plates, signed, theme
from game.games.craps.hand import Hand
from game.games.craps.terms import TOTALS
from game.games.craps.words import Prospect, prospects

_WINS = plates.VICTORY._replace(edge=theme.darker(theme.MINT, 0.45))
_LOSES = plates.WARNING._replace(edge=theme.darker(theme.ROSE, 0.5))
_NEITHER = plates.WELL._replace(opacity=1.0)
_TOTAL, _AMOUNT, _CROWDED = theme.Style("serif", 19), theme.Style("bold", 16), theme.Style("bold", 13)


def _fitting(canvas: Canvas, width: float, cents: int, prefixes: tuple[str, ...]) -> str:
    """Cents, and then whole dollars, give way where there is no room for them."""
    amounts = (
        signed(cents),
        f"~{signed(round(cents / DOLLAR) * DOLLAR)}",
        f"~{signed(round(cents / 100_000) * DOLLAR)}K",
    )
    texts = [prefix + amount for amount in amounts for prefix in prefixes]
    return next((text for text in texts if canvas.measure(text, theme.Style("bold", 12.5)) < width), texts[-1])


def _draw_cell(canvas: Canvas, box: Box, prospect: Prospect, otherwise: str) -> None:
    total, net, hard_net, sets_a_point = prospect
    canvas.plate(box, _WINS if net > 0 else _LOSES if net < 0 else _NEITHER)
    inner = box.inset(2)
    amount = _fitting(canvas, inner.w, net, ("",)) if net else "point" if sets_a_point else otherwise
    colour = theme.money_colour(net) if net else theme.MIST
    if hard_net is None:
        top, middle = inner.rows(1, 1, gap=0)
        canvas.label(str(total), top, _TOTAL, theme.GOLD)
        canvas.label(amount, middle, _AMOUNT, colour)
        return
    top, middle, bottom = inner.rows(1.2, 1, 1, gap=0)
    canvas.label(str(total), top, _TOTAL._replace(size=17), theme.GOLD)
    canvas.label(amount, middle, _CROWDED, colour)
    canvas.label(_fitting(canvas, inner.w, hard_net, ("hard ", "H ")), bottom, _CROWDED, theme.money_colour(hard_net))


def cell_of(strip: Box, total: int) -> Box:
    return strip.grid(len(TOTALS), 1, 2)[total - TOTALS[0]]


def draw_strip(canvas: Canvas, title: Box, strip: Box, hand: Hand, with_favours: Callable[[int], int]) -> None:
    """With no chips on the table it gives each total's chance."""
    canvas.paragraph("Next\nroll", title, theme.LABEL, theme.GOLD)
    throws = hand.terms.throws
    for prospect in prospects(hand, with_favours):
        chance = f"{sum(sum(throw) == prospect.total for throw in throws)} in {len(throws)}"
        _draw_cell(canvas, cell_of(strip, prospect.total), prospect, "–" if hand.chips else chance)
