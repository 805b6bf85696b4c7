"""A card that lies face down while one corner is bent back, to show a little of its face.

The card is rolled round a cylinder that lies along the fold. Each pixel is followed back round the roll to the point
of the card that it shows.
"""

import math

import numpy as np
import pygame

from game.ui.engine.geometry import Box, Point
from game.ui.engine.heap import kept_in_room
from game.ui.kit import deck
from game.ui.kit.canvas import Canvas

ROLL = 0.085
"""The radius of the roll, as a share of the card's width."""
FINE = 2
"""The face is enlarged so many times, so that taking its nearest pixel is as smooth as blending four."""


def bend_card(canvas: Canvas, card: str, box: Box, corner: Point, tip: Point) -> None:
    """A card as wide as `box`, whose `corner` has been drawn back to `tip`. Both are points of the stage.

    The corners at the bottom right and top left have no index under them, so they show the pips first.
    """
    width = round(box.w * canvas.scale)
    start, end = ((round((x - box.cx) * canvas.scale), round((y - box.cy) * canvas.scale)) for x, y in (corner, tip))
    back, face = canvas.sprite(_back, width), canvas.sprite(_underside, card, width, canvas.four_colour)
    if math.dist(start, end) < 3:
        canvas.place(back, box.centre)
        return
    flat, flap, (left, top) = _bent(back, face, start, end)
    canvas.place(flat, box.centre)
    # From the card's own first pixel, so that the two meet exactly.
    left += round(box.cx * canvas.scale - back.width / 2)
    top += round(box.cy * canvas.scale - back.height / 2)
    canvas.place(flap, ((left + flap.width / 2) / canvas.scale, (top + flap.height / 2) / canvas.scale))


def _back(width: int) -> pygame.Surface:
    return deck.card_back(width)


def _underside(card: str, width: int, four_colour: bool) -> pygame.Surface:
    """Mirrored, as it would be seen through the back, and with a clear margin."""
    face = pygame.transform.flip(deck.card_face(card, width, four_colour), True, False)
    sheet = pygame.Surface((face.width + 4, face.height + 4), pygame.SRCALPHA)
    sheet.fill((200, 190, 170, 0))
    sheet.blit(face, (2, 2))
    return pygame.transform.smoothscale_by(sheet, FINE)


@kept_in_room(1)
def _bent(
    back: pygame.Surface, face: pygame.Surface, corner: Point, tip: Point
) -> tuple[pygame.Surface, pygame.Surface, tuple[int, int]]:
    """What still lies flat; the flap, with its shadow; and where that begins, from the card's top left."""
    size, pulled = np.array(back.size), math.dist(corner, tip)
    outward = (np.array(corner) - tip) / pulled
    radius = min(ROLL * back.width, pulled / 5)
    fold = size / 2 + corner - outward * (pulled + math.pi * radius) / 2

    flat, along = back.copy(), np.array((-outward[1], outward[0])) * 2 * back.height
    crest = fold + outward * radius * 0.8
    lifted = (crest - along, crest + along, crest + along + outward * 2 * back.height)
    pygame.draw.polygon(flat, (0, 0, 0, 0), [*map(tuple, lifted), tuple(crest - along + outward * 2 * back.height)])

    margin = round(back.width * 0.09)
    low, high = _reach(size, fold, outward, radius)
    left, top, right, bottom = (int(edge) for edge in (*(low - margin), *(high + margin)))
    x = np.arange(left, right, dtype=np.float32)[:, None] + 0.5
    y = np.arange(top, bottom, dtype=np.float32)[None, :] + 0.5
    across, down = (np.float32(part) for part in outward)
    beyond = (x - np.float32(fold[0])) * across + (y - np.float32(fold[1])) * down
    rolled = np.arcsin((beyond / np.float32(radius)).clip(0, 1))
    unrolled = np.float32(radius) * (np.float32(math.pi) - rolled) - np.minimum(beyond, 0) - beyond
    columns = ((x + 2 + unrolled * across) * FINE).astype(np.int32).clip(0, face.width - 1)
    rows = ((y + 2 + unrolled * down) * FINE).astype(np.int32).clip(0, face.height - 1)

    flap = pygame.Surface((right - left, bottom - top), pygame.SRCALPHA, face)
    pygame.surfarray.pixels2d(flap)[:] = pygame.surfarray.pixels2d(face)[columns, rows]
    light = 1 - 0.42 * (rolled * np.float32(2 / math.pi)) ** 1.6 - (-beyond / np.float32(back.width * 5)).clip(0, 0.1)
    shade = pygame.Surface(flap.size, pygame.SRCALPHA, face)
    covered = (np.float32(radius + 0.5) - beyond).clip(0, 1)
    grey, alpha = (light * 255).astype(np.uint32), (covered * 255).astype(np.uint32)
    pygame.surfarray.pixels2d(shade)[:] = sum(grey << shift for shift in face.get_shifts()[:3]) + (
        alpha << face.get_shifts()[3]
    )
    flap.blit(shade, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return flat, _shadowed(flap, margin), (left, top)


def _reach(size: np.ndarray, fold: np.ndarray, outward: np.ndarray, radius: float) -> tuple[np.ndarray, np.ndarray]:
    """The least and greatest pixel of the flap, found by bending points along the card's edges."""
    steps = np.linspace(0, 1, 48)[:, None]
    edges = np.concatenate([steps * way + start for way in np.eye(2) for start in (0, 1 - way)]) * size
    beyond = (edges - fold) @ outward
    edges, beyond = edges[beyond >= 0], beyond[beyond >= 0]
    seen = np.where(beyond < math.pi * radius, radius * np.sin(beyond / radius), math.pi * radius - beyond)
    bent = edges + (seen - beyond)[:, None] * outward
    return bent.min(axis=0), bent.max(axis=0)


def _shadowed(flap: pygame.Surface, margin: int) -> pygame.Surface:
    small = pygame.transform.smoothscale(flap, (max(2, 3 * flap.width // margin), max(2, 3 * flap.height // margin)))
    small.fill((0, 0, 0, 170), special_flags=pygame.BLEND_RGBA_MULT)
    shadow = pygame.transform.smoothscale(pygame.transform.box_blur(small, 1), flap.size)
    shadow.blit(flap, (0, 0))
    return shadow
