"""Text as surfaces. The fonts have no suits, no jeton and no pad's buttons, so those are set in as shapes."""

import re
from functools import lru_cache

import pygame

from game.core.values.cards import SUIT_SIGNS
from game.ui.engine.assets import Face, font
from game.ui.kit import button_faces, jetons
from game.ui.kit.deck import suit_sign
from game.ui.kit.theme import Colour

_SUIT_OF = {sign: suit for suit, sign in SUIT_SIGNS.items()}
_SUITS = re.compile(f"([{''.join(_SUIT_OF)}])")
_SHAPES = re.compile(f"([{''.join(_SUIT_OF)}{jetons.SIGN}{''.join(button_faces.FACES)}])")
_BETWEEN_CARDS = re.compile(rf"(?<={_SUITS.pattern}) (?=\w+{_SUITS.pattern})")
"""One space is no wider than the air about a suit, so cards in a row are given two."""
_SUIT_SIZE = 0.78
_ON_DARK = {"♥": (255, 128, 120), "♦": (128, 184, 255), "♣": (110, 220, 150)}
_ON_LIGHT = {"♥": (150, 16, 28), "♦": (14, 60, 150), "♣": (6, 84, 42)}


def with_minus(text: str) -> str:
    """With a true minus sign before each negative number, since a hyphen is easily missed."""
    return re.sub(r"(?<!\w)-(?=\d|$)", "−", text)


def _parts(text: str) -> list[str]:
    """Words and shapes by turns. A path that is not UTF-8 holds characters that a font would refuse."""
    safe = text.encode(errors="replace").decode().replace("\0", " ")
    return _SHAPES.split(_BETWEEN_CARDS.sub("  ", safe))


def _oversampling(pixels: int) -> int:
    """Small type is set large and scaled down: at its own size letters snap to pixels, and words run together."""
    return 3 if pixels < 20 else 2 if pixels < 34 else 1


def _true_width(text: str, face: Face, pixels: int) -> int:
    parts = _parts(text)
    shapes = sum(_side(shape, pixels) for shape in parts[1::2])
    return sum(font(face, pixels).size(part)[0] for part in parts[::2]) + shapes


def _side(shape: str, pixels: int) -> int:
    return round(pixels * (button_faces.SIZE if shape in button_faces.FACES else _SUIT_SIZE))


@lru_cache(maxsize=4096)
def width_of(text: str, face: Face, pixels: int) -> int:
    times = _oversampling(pixels)
    return -(-_true_width(text, face, pixels * times) // times)


def line(text: str, face: Face, pixels: int, colour: Colour, shadow: bool, four_colour: bool = False) -> pygame.Surface:
    """One line, in a surface whose middle is the middle of a capital letter."""
    times, size = _oversampling(pixels), (max(1, width_of(text, face, pixels)), 2 * round(pixels * 0.7))
    large = pygame.Surface((size[0] * times, size[1] * times), pygame.SRCALPHA)
    large.fill((*colour, 0))
    letters, baseline, x = font(face, pixels * times), times * round(size[1] / 2 + pixels * 0.33), 0
    suit_colours = _ON_DARK if shadow else _ON_LIGHT  # light type has a shadow, and stands on a dark ground
    if not four_colour:
        suit_colours = dict.fromkeys("♦♥", suit_colours["♥"])
    for part in _parts(text):
        if part in button_faces.FACES:
            side = _side(part, pixels * times)
            x += large.blit(button_faces.face(part, side), (x, (large.height - side) // 2)).w
        elif _SHAPES.fullmatch(part):
            side, tint = _side(part, pixels * times), suit_colours.get(part, colour)
            piece = suit_sign(_SUIT_OF[part], side, tint) if part in _SUIT_OF else jetons.sign(side, tint)
            x += large.blit(piece, (x, baseline - round(pixels * times * 0.72))).w
        elif letters.size(part)[0]:
            x += large.blit(letters.render(part, True, colour), (x, baseline - letters.get_ascent())).w
    ink = pygame.transform.smoothscale(large, size)
    if not shadow:
        return ink
    drop = max(1, pixels // 22)
    shaded = pygame.Surface((size[0] + drop, size[1]), pygame.SRCALPHA)
    shaded.blit(ink, (drop, drop))
    shaded.fill((0, 0, 0, 150), special_flags=pygame.BLEND_RGBA_MULT)
    shaded.blit(ink, (0, 0))
    return shaded


@lru_cache(maxsize=512)
def wrapped(text: str, face: Face, pixels: int, width: float) -> tuple[str, ...]:
    """Broken at spaces; a word too long for a line, such as a path, is broken anywhere."""
    lines, current = [], ""
    for word in text.split():
        joined = f"{current} {word}".lstrip()
        if current and width_of(joined, face, pixels) > width:
            lines.append(current)
            joined = word
        while len(joined) > 1 and width_of(joined, face, pixels) > width:
            fits = next(n for n in range(2, len(joined) + 1) if width_of(joined[:n], face, pixels) > width) - 1
            lines.append(joined[:fits])
            joined = joined[fits:]
        current = joined
    return (*lines, current)
