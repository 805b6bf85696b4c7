"""Cards on the felt: lying askew, lifted, in flight and turning over."""

import math

import pygame

from game.ui.engine.geometry import Point
from game.ui.engine.heap import kept_in_room
from game.ui.engine.svg import svg_sprite
from game.ui.kit import deck
from game.ui.kit.canvas import Canvas

SQUASH = 0.9
"""Cards are foreshortened less than the felt under them, which keeps their indexes easy to read."""
TURN_STEPS = 16
FINE_PIXELS = 256
"""Narrower cards are painted at up to twice their size and scaled down, or turning them would blur them."""


def lay_card(
    canvas: Canvas, card: str | None, at: Point, width: float, *, angle: float = 0, turn: float = 1, lift: float = 0
) -> None:
    """A card such as `As`, or a back for None, over the point `at` of the stage.

    It is turned anticlockwise by `angle` degrees and raised by `lift` units. `turn` runs from 0, face down, to 1.
    """
    step = round(turn * TURN_STEPS)
    tilt = math.pi * step / TURN_STEPS
    lift += math.sin(tilt) * width * 0.22
    pixels, degrees, narrowed = round(width * canvas.scale), round(angle), round(max(0.05, abs(math.cos(tilt))), 2)
    shadow = canvas.sprite(_shadow, pixels, degrees, narrowed, lift > 3)
    canvas.place(shadow, (at[0] + width * 0.016 + lift * 0.4, at[1] + width * 0.026 + lift * 0.1))
    shown = card if step > TURN_STEPS / 2 else None
    canvas.place(canvas.sprite(_posed, shown, pixels, canvas.four_colour, degrees, narrowed), (at[0], at[1] - lift))


@kept_in_room(20)
def _flat(card: str | None, width: int, four_colour: bool) -> pygame.Surface:
    """With a clear margin, which gives a turned card smooth edges."""
    face = deck.card_face(card, width, four_colour) if card else deck.card_back(width)
    flat = pygame.Surface((face.width + 4, face.height + 4), pygame.SRCALPHA)
    flat.blit(face, (2, 2))
    return flat


def _posed(card: str | None, width: int, four_colour: bool, angle: int, narrowed: float) -> pygame.Surface:
    fine = 64 * math.ceil(max(width, min(2 * width, FINE_PIXELS)) / 64)
    face = _flat(card, fine, four_colour)
    if narrowed < 1:
        face = pygame.transform.smoothscale(face, (max(2, round(face.width * narrowed)), face.height))
        face.fill([round(170 + 85 * narrowed)] * 3, special_flags=pygame.BLEND_RGB_MULT)
    face = pygame.transform.rotozoom(face, angle, 1) if angle % 90 else pygame.transform.rotate(face, angle)
    size = max(1, round(face.width * width / fine)), max(1, round(face.height * width / fine * SQUASH))
    face = pygame.transform.smoothscale(face, size)
    thickness = max(1, round(width / 90))
    edge = pygame.Surface(size, pygame.SRCALPHA)
    edge.fill((150, 140, 122, 0))
    edge.blit(face, (0, 0), special_flags=pygame.BLEND_RGBA_MAX)
    edge.fill((150, 140, 122, 255), special_flags=pygame.BLEND_RGBA_MIN)
    sprite = pygame.Surface((size[0], size[1] + thickness), pygame.SRCALPHA)
    sprite.blits([(edge, (0, thickness)), (face, (0, 0))])
    return sprite


def _shadow(width: int, angle: int, narrowed: float, lifted: bool) -> pygame.Surface:
    """Painted small and enlarged, which softens it for nothing."""
    w, h = 100 * narrowed, 100 * deck.CARD_RATIO
    cos, sin = abs(math.cos(math.radians(angle))), abs(math.sin(math.radians(angle)))
    across, down = w * cos + h * sin + 24, (w * sin + h * cos) * SQUASH + 24
    rings = "".join(
        f'<rect x="{-w / 2 - grow}" y="{-h / 2 - grow}" width="{w + 2 * grow}" height="{h + 2 * grow}" rx="{8 + grow}" '
        f'fill-opacity="{0.11 if lifted else 0.2}"/>'
        for grow in ((-2, 2, 6) if lifted else (-1, 1, 3))
    )
    body = f'<g transform="translate({across / 2} {down / 2}) scale(1 {SQUASH}) rotate({-angle})">{rings}</g>'
    small = svg_sprite(body, across, down, 0.3)
    return pygame.transform.smoothscale(small, (round(across * width / 100), round(down * width / 100)))
