"""Card faces, the card back and the suit signs."""

import re

import pygame

from game.ui.engine.assets import font, render_svg, svg_source
from game.ui.engine.heap import kept_in_room
from game.ui.kit.theme import Colour

CARD_RATIO = 1.4
CARD_CORNER = 0.064

_BLACK, _RED = (20, 22, 32), (178, 22, 34)
_TWO_COLOURS = {"s": _BLACK, "h": _RED, "d": _RED, "c": _BLACK}
_FOUR_COLOURS = {**_TWO_COLOURS, "d": (18, 78, 176), "c": (10, 106, 54)}

# Lengths are shares of the card's width. The index must end by 0.27, which is all that an overlapped card shows.
_INDEX_AXIS, _INDEX_ROOM = 0.138, 0.208
_RANK_TYPE, _RANK_BASELINE = 0.28, 0.245
_INDEX_SUIT, _INDEX_SUIT_TOP = 0.165, 0.318
_RANK_DEPTH = 0.232
_ACE_PIP, _COURT_PIP = 0.42, 0.08
_PIP_SIZES = dict(zip("23456789T", (0.26, 0.26, 0.21, 0.21, 0.21, 0.2, 0.2, 0.184, 0.184), strict=True))
_PIP_COLUMN, _PIP_ROW = 0.152, 0.47


def _pairs(*rows: float) -> list[tuple[int, float]]:
    return [(column, row) for row in rows for column in (-1, 1)]


# Columns and rows run from -1 to 1. Pips below the middle stand on their heads.
_PIPS: dict[str, list[tuple[int, float]]] = {
    "2": [(0, -0.9), (0, 0.9)],
    "3": [(0, -0.9), (0, 0), (0, 0.9)],
    "4": _pairs(-1, 1),
    "5": [*_pairs(-1, 1), (0, 0)],
    "6": _pairs(-1, 0, 1),
    "7": [*_pairs(-1, 0, 1), (0, -0.5)],
    "8": [*_pairs(-1, 0, 1), (0, -0.5), (0, 0.5)],
    "9": [*_pairs(-1, -1 / 3, 1 / 3, 1), (0, 0)],
    "T": [*_pairs(-1, -1 / 3, 1 / 3, 1), (0, -2 / 3), (0, 2 / 3)],
}


def suit_colour(suit: str, four_colour: bool) -> Colour:
    return (_FOUR_COLOURS if four_colour else _TWO_COLOURS)[suit]


def suit_sign(suit: str, size: int, colour: Colour) -> pygame.Surface:
    sign = _picture(f"suit-{suit}", size, size)
    # The colour goes under the clear pixels too, so that scaling or turning the sign leaves no fringe.
    sign.fill((*colour, 0), special_flags=pygame.BLEND_RGBA_MAX)
    return sign


def card_back(width: int) -> pygame.Surface:
    return _kept_backs("back", width).copy()


def card_face(card: str, width: int, four_colour: bool) -> pygame.Surface:
    rank, suit = card[0], card[1]
    colour = suit_colour(suit, four_colour)
    if rank in "JQK":
        face = _court(card, width, recoloured=colour != suit_colour(suit, False))
        _draw_pips(face, suit, colour, _COURT_PIP, [(0, 0)])
    elif card == "As":
        face = _card_picture("ace-of-spades", width)
    elif rank == "A":
        face = _card_picture("ace", width)
        _draw_pips(face, suit, colour, _ACE_PIP, [(0, 0)])
    else:
        face = _card_picture("stock", width)
        _draw_pips(face, suit, colour, _PIP_SIZES[rank], _PIPS[rank])
    _draw_indexes(face, rank, suit, colour)
    return face


def _court(card: str, width: int, *, recoloured: bool) -> pygame.Surface:
    """One bust, drawn once and laid both ways up. The frame's belt hides the join."""
    frame = _card_picture("court-frame", width)
    height = frame.get_height()
    bust = _picture(f"court-{card}-four" if recoloured else f"court-{card}", width, height // 2)
    face = pygame.Surface((width, height), pygame.SRCALPHA)
    face.blit(bust, (0, 0))
    face.blit(pygame.transform.flip(bust, True, True), (0, height - bust.get_height()))
    face.blit(frame, (0, 0))
    return face


def _card_picture(name: str, width: int) -> pygame.Surface:
    return _kept_blanks(name, width).copy()


def _blank(name: str, width: int) -> pygame.Surface:
    return _picture(name, width, round(width * CARD_RATIO))


# Apart, so that faces do not push out a back, whose pattern takes a whole frame to paint.
_kept_blanks, _kept_backs = kept_in_room(6)(_blank), kept_in_room(4)(_blank)


def _picture(name: str, width: int, height: int) -> pygame.Surface:
    """Stretched to whole pixels both ways; merely fitted, it could come out a pixel short."""
    size = f'width="{max(1, width)}" height="{max(1, height)}" preserveAspectRatio="none"'
    source = re.sub(r'width="\d+" height="\d+"', size, svg_source(f"cards/{name}"), count=1)
    return render_svg(source, (width, height))


def _draw_pips(face: pygame.Surface, suit: str, colour: Colour, share: float, places: list[tuple[int, float]]) -> None:
    width, height = face.get_size()
    # A pip can be centred exactly only if it is odd or even as the card is.
    size = width - 2 * round(width * (1 - share) / 2)
    upright = suit_sign(suit, size, colour)
    inverted = pygame.transform.flip(upright, True, True)
    for column, row in places:
        left = (width - size) // 2 + column * round(_PIP_COLUMN * width)
        top = round((height - size) / 2 - abs(row) * _PIP_ROW * width)
        if row > 0:
            face.blit(inverted, (left, height - size - top))
        else:
            face.blit(upright, (left, top))


def _draw_indexes(face: pygame.Surface, rank: str, suit: str, colour: Colour) -> None:
    width, height = face.get_size()
    letters, rise = _rank_letters(rank, width, colour)
    sign = suit_sign(suit, round(_INDEX_SUIT * width), colour)
    for mark, top in ((letters, round(_RANK_BASELINE * width) - rise), (sign, round(_INDEX_SUIT_TOP * width))):
        place = face.blit(mark, (round(_INDEX_AXIS * width - mark.get_width() / 2), top))
        face.blit(pygame.transform.flip(mark, True, True), (width - place.right, height - place.bottom))


def _rank_letters(rank: str, width: int, colour: Colour) -> tuple[pygame.Surface, int]:
    """The rank, squeezed to fit if it is wide or has a tail, and how far its top is above the baseline."""
    serif = font("serif", max(8, round(_RANK_TYPE * width)))
    line = serif.render(rank.replace("T", "10"), True, colour)
    ink = line.get_bounding_rect()
    size = min(ink.width, round(_INDEX_ROOM * width)), min(ink.height, round(_RANK_DEPTH * width))
    letters = pygame.transform.smoothscale(line.subsurface(ink), size)
    return letters, serif.get_ascent() - ink.top
