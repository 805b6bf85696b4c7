"""Plates with cut corners, the one shape of all buttons, panels and plaques; and glows and medallions."""

from collections.abc import Callable
from typing import NamedTuple

import pygame

from game.ui.engine.heap import kept_in_room
from game.ui.engine.svg import hexed, linear, radial, svg_sprite
from game.ui.kit import theme
from game.ui.kit.theme import BRASS, Colour, darker, lighter

PAD = 10


class Finish(NamedTuple):
    top: Colour
    bottom: Colour
    edge: Colour
    opacity: float = 1.0
    inlay: bool = False


PANEL = Finish(theme.SLATE, theme.MIDNIGHT, BRASS, 0.95, inlay=True)
SHEET = Finish(theme.SLATE, theme.MIDNIGHT, BRASS, inlay=True)
SIGN = SHEET._replace(inlay=False)
WELL = Finish(darker(theme.MIDNIGHT, 0.3), theme.MIDNIGHT, darker(BRASS, 0.45), 0.82)
ENAMEL = Finish((50, 62, 88), (22, 29, 45), BRASS)
POLISHED = Finish((250, 226, 160), (196, 154, 72), lighter(BRASS, 0.3))
CHOSEN = Finish((12, 84, 58), (6, 48, 32), lighter(BRASS, 0.2))
FAINT = Finish(theme.MIDNIGHT, theme.MIDNIGHT, theme.MIDNIGHT, 0.78)
DULL = Finish((30, 34, 44), (22, 25, 33), (92, 86, 72))
WARNING = Finish((108, 22, 30), (62, 12, 18), BRASS)
LEDGE = Finish(theme.WALNUT, darker(theme.WALNUT, 0.55), darker(BRASS, 0.25))
VICTORY = Finish((10, 74, 50), (5, 38, 26), BRASS)


def enamelled(colour: Colour) -> Finish:
    return Finish(lighter(colour, 0.07), darker(colour, 0.3), BRASS)


def _outline(w: float, h: float, inset: float = 0) -> str:
    cut = max(1.0, min(12, min(w, h) * 0.17) - inset * 0.58)
    left, top, right, bottom = inset, inset, w - inset, h - inset
    return (
        f"M{left + cut} {top}H{right - cut}L{right} {top + cut}V{bottom - cut}L{right - cut} {bottom}"
        f"H{left + cut}L{left} {bottom - cut}V{top + cut}Z"
    )


def _widened(paint: Callable[[float], pygame.Surface], scale: float, w: float, h: float) -> pygame.Surface:
    """Paint the two ends only, and stretch the column between them: rasterising a wide shape would cost a frame."""
    narrow = min(w, max(48, min(h, 72)))
    ends = paint(narrow)
    extra, (width, height) = round((w - narrow) * scale), ends.get_size()
    if extra == 0:
        return ends
    ends = ends.copy()  # it is kept for other widths
    whole, half = pygame.Surface((width + extra, height), pygame.SRCALPHA), width // 2
    pygame.transform.scale(ends.subsurface(half, 0, 1, height), whole.get_size(), whole)
    ends.set_alpha(None)
    whole.blit(ends, (0, 0), (0, 0, half, height))
    whole.blit(ends, (half + extra, 0), (half, 0, width, height))
    return whole


def plate(scale: float, w: float, h: float, finish: Finish) -> pygame.Surface:
    return _widened(lambda narrow: _plate(scale, narrow, h, finish), scale, w, h)


def halo(scale: float, w: float, h: float, colour: Colour, round_: bool) -> pygame.Surface:
    """A bright line with a glow about it."""
    if round_:
        return _halo(scale, w, h, colour, f'ellipse cx="{w / 2}" cy="{h / 2}" rx="{w / 2}" ry="{h / 2}"')
    return _widened(lambda narrow: _halo(scale, narrow, h, colour, f'path d="{_outline(narrow, h)}"'), scale, w, h)


@kept_in_room(24)
def _plate(scale: float, w: float, h: float, finish: Finish) -> pygame.Surface:
    shape, edge = _outline(w, h), finish.edge
    shadow = "".join(
        f'<path d="{shape}" transform="translate(1 2.5)" fill="none" stroke="#000" stroke-opacity="0.11" '
        f'stroke-width="{width}" stroke-linejoin="round"/>'
        for width in (11, 8, 5, 3)
    )
    body = (
        linear("face", (0, h), finish.top, finish.bottom)
        + linear("edge", (h * 0.2, h * 1.15), lighter(edge, 0.55), edge, darker(edge, 0.4))
        + f'{shadow}<path d="{shape}" fill="url(#face)" fill-opacity="{finish.opacity}"/>'
        + f'<path d="{_outline(w, h, 0.7)}" fill="none" stroke="url(#edge)" stroke-width="1.5"/>'
    )
    if finish.inlay:
        body += f'<path d="{_outline(w, h, 5)}" fill="none" stroke="{hexed(edge)}" stroke-opacity="0.35"/>'
    else:
        body += f'<path d="M9 2.4H{w - 9}" stroke="#fff" stroke-opacity="0.16"/>'
    return svg_sprite(body, w, h, scale, PAD)


@kept_in_room(8)
def _halo(scale: float, w: float, h: float, colour: Colour, shape: str) -> pygame.Surface:
    body = "".join(
        f'<{shape} fill="none" stroke="{hexed(colour)}" stroke-opacity="{opacity}" stroke-width="{width}" '
        'stroke-linejoin="round"/>'
        for width, opacity in ((12, 0.07), (8, 0.11), (5, 0.2), (2, 1))
    )
    return svg_sprite(body, w, h, scale, PAD)


def glow(scale: float, radius: float, colour: Colour, strength: float) -> pygame.Surface:
    fade = radial("g", radius, radius, radius, (0, colour, strength), (0.45, colour, strength * 0.4), (1, colour, 0))
    disc = f'<circle cx="{radius}" cy="{radius}" r="{radius}" fill="url(#g)"/>'
    return svg_sprite(fade + disc, 2 * radius, 2 * radius, scale)


def medallion(scale: float, radius: float, colour: Colour) -> pygame.Surface:
    at = f'cx="{radius}" cy="{radius}"'
    body = (
        linear("rim", (2 * radius, 2 * radius), lighter(BRASS, 0.7), BRASS, darker(BRASS, 0.5))
        + linear("face", (radius, 2 * radius), lighter(colour, 0.1), darker(colour, 0.25))
        + f'<circle {at} r="{radius + 1}" transform="translate(1 1.5)" fill="#000" fill-opacity="0.35"/>'
        + f'<circle {at} r="{radius}" fill="url(#rim)"/><circle {at} r="{radius * 0.94 - 0.8}" fill="url(#face)"/>'
    )
    return svg_sprite(body, 2 * radius, 2 * radius, scale, 4)


def bulb(scale: float, lit: bool) -> pygame.Surface:
    warm = (255, 206, 110)
    glass = (255, 252, 230) if lit else (168, 124, 62)
    aura = radial("a", 11, 11, 11, (0.2, warm, 0.85 if lit else 0), (0.55, warm, 0.25 if lit else 0), (1, warm, 0))
    body = (
        f'{aura}<circle cx="11" cy="11" r="11" fill="url(#a)"/><circle cx="11" cy="11" r="3.8" fill="{hexed(glass)}"/>'
    )
    return svg_sprite(body + '<circle cx="10" cy="9.8" r="1.1" fill="#fff" fill-opacity="0.7"/>', 22, 22, scale)
