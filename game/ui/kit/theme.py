"""The palette, the scale of type and the spacing grid."""

from typing import NamedTuple

from game.ui.engine.assets import Face
from game.ui.engine.svg import Colour as Colour

MIDNIGHT = (14, 20, 32)
SLATE = (32, 42, 62)
EMERALD = (15, 90, 65)
SAPPHIRE = (23, 69, 122)
CLARET = (104, 20, 32)
WALNUT = (74, 42, 24)
BRASS = (214, 178, 98)
IVORY = (250, 244, 228)
OXBLOOD = (165, 25, 35)
EBONY = (22, 21, 26)
ZERO_GREEN = (14, 118, 74)
PLUM = (36, 18, 60)

# For text: each has a contrast of 4.5 or more on every felt and panel.
GOLD = (244, 212, 138)
MIST = (206, 210, 214)
MINT = (150, 238, 184)
ROSE = (255, 190, 178)
ORCHID = (230, 200, 255)

FELTS = {1: EMERALD, 2: SAPPHIRE, 3: CLARET}
POCKET_COLOURS = {"green": ZERO_GREEN, "red": OXBLOOD, "black": EBONY}

# The spacing scale.
TIGHT = 4
GAP = 8
MARGIN = 16
WIDE = 32

TOP_BAR = 44
RAIL = 48
"""Under the bar, in the Challenge."""
KEY_BAR = 24
BUTTON = 44


class Style(NamedTuple):
    face: Face
    size: float


SMALL = Style("sans", 15)
LABEL = Style("bold", 15)
BODY = Style("sans", 18)
STRONG = Style("bold", 18)
PRINT = Style("italic", 18)
PROMPT = Style("italic", 22)
HEADING = Style("serif", 22)
FIGURE = Style("serif", 28)
TITLE = Style("serif", 40)
DISPLAY = Style("serif", 64)


def blend(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def lighter(colour: Colour, share: float) -> Colour:
    return blend(colour, (255, 250, 235), share)


def darker(colour: Colour, share: float) -> Colour:
    return blend(colour, (0, 0, 0), share)


def money_colour(cents: float) -> Colour:
    return MINT if round(cents) > 0 else ROSE if round(cents) < 0 else IVORY
