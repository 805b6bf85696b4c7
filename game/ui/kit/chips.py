"""Chips as they are seen from a seat: in stacks of real denominations, with the total on a tag."""

import math

import pygame

from game.core.values.money import DOLLAR, dollars
from game.ui.engine.heap import kept_in_room
from game.ui.engine.svg import hexed, radial, stops, svg_sprite
from game.ui.kit import jetons, theme
from game.ui.kit.camera import FORESHORTENING
from game.ui.kit.lettering import line, width_of
from game.ui.kit.theme import IVORY, Colour, darker, lighter

COLOURS: dict[int, Colour] = {
    1_000_000 * DOLLAR: (96, 20, 36),
    100_000 * DOLLAR: (84, 100, 120),
    25_000 * DOLLAR: (20, 132, 146),
    5000 * DOLLAR: (128, 74, 40),
    1000 * DOLLAR: (226, 164, 36),
    500 * DOLLAR: (112, 54, 160),
    100 * DOLLAR: (38, 37, 45),
    50 * DOLLAR: (222, 102, 28),
    25 * DOLLAR: (26, 152, 84),
    10 * DOLLAR: (38, 102, 200),
    5 * DOLLAR: (198, 34, 44),
    DOLLAR: (230, 224, 208),
    50: (228, 128, 160),
    25: (160, 168, 178),
    5: (150, 140, 96),
    1: (176, 104, 62),
}
TALLEST, TALLEST_SNUG = 8, 3.5
MOST_OF_A_KIND = 20
THICKNESS = 0.19
"""Of the radius, as seen."""
SPOTS, TURNS = 6, 4
LEAST_TAG = 11.0
# Where the stacks of one sum stand, in radii, from the back to the front.
GROUPS = (((0, 0),), ((-0.95, -0.2), (0.95, 0.2)), ((0, -0.85), (-1.04, 0.35), (1.04, 0.35)))


def made_of(cents: int) -> list[int]:
    """The chips that make a sum, largest first."""
    chips: list[int] = []
    for value in COLOURS:
        number, cents = divmod(cents, value)
        chips += [value] * min(number, MOST_OF_A_KIND)
    return chips


def face_value(value: int) -> str:
    for size, sign in ((1_000_000 * DOLLAR, "M"), (1000 * DOLLAR, "K"), (DOLLAR, "")):
        if value >= size:
            return f"{value // size}{sign}"
    return f"{value}¢"


def stack(
    scale: float, radius: float, cents: int, tag: bool = True, columns: int = 3, money: bool = True
) -> pygame.Surface:
    """A sum, in up to `columns` stacks, centred on their foot. The largest chip of each lies on top.

    Unless one chip says it all, a tag at the front gives the total.
    """
    chips = made_of(cents)
    count = max(1, min(columns, len(GROUPS), math.ceil(len(chips) / TALLEST)))
    each = math.ceil(len(chips) / count)
    stacks = [tuple(chips[place * each : (place + 1) * each][::-1]) for place in range(count)]
    pixels = radius * scale
    parts = [
        (_column(pixels, values, min(1, TALLEST / len(values)), money), x * pixels, y * pixels)
        for values, (x, y) in zip(stacks, GROUPS[count - 1], strict=True)
        if values
    ]
    if tag and len(chips) != 1:
        label = total_tag(scale, max(LEAST_TAG, radius * 0.62), cents, money=money)
        parts.append((label, 0, pixels * (GROUPS[count - 1][-1][1] + 0.66) + label.height * 0.42))
    return _gathered(parts)


def pile(scale: float, radius: float, value: int, height: int) -> pygame.Surface:
    """`height` chips of one value, centred on their foot. A value that no one chip has is shown as its stack."""
    if value not in COLOURS:
        return stack(scale, radius, value)
    return _column(radius * scale, (value,) * height, 1)


def snug_stack(scale: float, radius: float, cents: int, money: bool = True) -> pygame.Surface:
    """A sum that takes little more room than one chip: a low stack, with its total on top in place of one chip's."""
    chips, pixels = made_of(cents), radius * scale
    squeeze = min(1, TALLEST_SNUG / len(chips))
    rise = pixels * THICKNESS * squeeze * (len(chips) - 1)
    parts = [(_column(pixels, tuple(chips[::-1]), squeeze, money), 0.0, rise / 2)]
    if len(chips) > 1:
        label = total_tag(scale, max(LEAST_TAG, radius * 0.76), cents, IVORY, theme.MIDNIGHT, money)
        parts.append((label, 0, -rise / 2 - pixels * THICKNESS))
    return _gathered(parts)


def total_tag(
    scale: float, size: float, cents: int, ground: Colour = theme.MIDNIGHT, ink: Colour = IVORY, money: bool = True
) -> pygame.Surface:
    text, pixels = dollars(cents) if money else dollars(cents).replace("$", jetons.SIGN), round(size * scale)
    w, h = width_of(text, "bold", pixels) + round(pixels * 0.6), round(pixels * 1.2)
    tag = _tag_plate(w, h, ground).copy()
    figures = line(text, "bold", pixels, ink, False)
    tag.blit(figures, figures.get_rect(center=tag.get_rect().center))
    return tag


@kept_in_room(32)
def _tag_plate(w: int, h: int, ground: Colour) -> pygame.Surface:
    pen = f'stroke="{hexed(theme.BRASS)}" stroke-width="{max(1, h / 18)}"'
    return svg_sprite(f'<rect width="{w}" height="{h}" rx="{h * 0.36}" fill="{hexed(ground)}" {pen}/>', w, h, 1, 1)


def _gathered(parts: list[tuple[pygame.Surface, float, float]]) -> pygame.Surface:
    """Sprites with their middles at these offsets, as one whose middle is the origin."""
    half_w = math.ceil(max((abs(x) + part.width / 2 for part, x, _ in parts), default=1))
    half_h = math.ceil(max((abs(y) + part.height / 2 for part, _, y in parts), default=1))
    whole = pygame.Surface((2 * half_w, 2 * half_h), pygame.SRCALPHA)
    for part, x, y in parts:
        whole.blit(part, (round(half_w + x - part.width / 2), round(half_h + y - part.height / 2)))
    return whole


def _column(radius: float, values: tuple[int, ...], squeeze: float, money: bool = True) -> pygame.Surface:
    """Bottom first, and never quite squared up."""
    step = radius * THICKNESS * squeeze
    parts = [(_shadow(radius, min(len(values), TALLEST)), 0.0, 0.0)]
    for place, value in enumerate(values):
        on_top = place == len(values) - 1
        chip = (
            _chip(radius, value, (place * 3 + place // 3) % TURNS, on_top) if money else _jeton(radius, value, on_top)
        )
        parts.append((chip, math.sin(place * 2.4) * radius * 0.04, -step * place))
    return _gathered(parts)


@kept_in_room(48)
def _shadow(radius: float, height: int) -> pygame.Surface:
    black, reach = (0, 0, 0), 10 + 6 * height
    blob = '<circle r="100" fill="url(#soft)" transform="translate({} {}) scale({} {})"/>'
    body = radial("soft", 0, 0, 100, (0.55, black, 0.42), (0.8, black, 0.17), (1, black, 0))
    body += blob.format(reach, 12 + height, 1.16 + reach / 200, 0.98) + blob.format(3, 9, 1.2, 0.98)
    return _about_origin(body, radius, 1.2 + reach / 66, 1.2)


def _about_origin(body: str, radius: float, half_w: float, half_h: float) -> pygame.Surface:
    """`body` is drawn about its origin, at 100 to the radius."""
    w, h = 2 * math.ceil(radius * half_w), 2 * math.ceil(radius * half_h)
    return svg_sprite(f'<g transform="translate({w / 2} {h / 2}) scale({radius / 100})">{body}</g>', w, h, 1)


def _side(start: float, end: float) -> str:
    """The path of the chip's edge between two angles of its near half."""
    tall, deep = 100 * THICKNESS, 100 * FORESHORTENING
    (x0, y0), (x1, y1) = ((100 * math.cos(turn), deep * math.sin(turn)) for turn in map(math.radians, (start, end)))
    return f"M{x0} {y0}A100 {deep} 0 0 1 {x1} {y1}v{-tall}A100 {deep} 0 0 0 {x0} {y0 - tall}Z"


@kept_in_room(192)
def _chip(radius: float, value: int, turn: int, on_top: bool) -> pygame.Surface:
    colour = COLOURS[value]
    spot = hexed(theme.SAPPHIRE if value == DOLLAR else IVORY)
    first, wide = 19 + turn * 360 / SPOTS / TURNS, 22
    starts = [first + place * 360 / SPOTS for place in range(-1, SPOTS // 2)]
    inserts = "".join(_side(max(0, start), min(180, start + wide)) for start in starts if -wide < start < 180)
    black, white = (0, 0, 0), (255, 250, 235)
    roundness = stops((0, black, 0.3), (0.22, black, 0.06), (0.6, black, 0.3), (1, black, 0.66))
    sheen = stops((0, white, 0.26), (0.5, white, 0), (0.52, black, 0), (1, black, 0.2))
    dash, gap = math.radians(wide) * 87, math.radians(360 / SPOTS - wide) * 87
    ring = f'<circle fill="none" transform="rotate({first})"'
    body = (
        f'<linearGradient id="round" gradientUnits="userSpaceOnUse" x1="-100" x2="100" y1="0" y2="0">{roundness}'
        f'</linearGradient><linearGradient id="sheen" gradientUnits="userSpaceOnUse" x1="-70" y1="-70" x2="70" y2="70">'
        f'{sheen}</linearGradient><path d="{_side(0, 180)}" fill="{hexed(colour)}"/><path d="{inserts}" fill="{spot}"/>'
        f'<path d="{_side(0, 180)}" fill="url(#round)" stroke="#000" stroke-opacity="0.45" stroke-width="3"/>'
        f'<g transform="translate(0 {-100 * THICKNESS}) scale(1 {FORESHORTENING})">'
        f'<circle r="100" fill="{hexed(colour)}"/>'
        f'{ring} r="87" stroke="{spot}" stroke-width="26" stroke-dasharray="{dash} {gap}"/>'
        f'<circle r="69" fill="{hexed(darker(colour, 0.3))}"/>'
        f'<circle r="64" fill="{hexed(IVORY)}" stroke="{hexed(theme.BRASS)}" stroke-width="4"/>'
        '<circle r="100" fill="url(#sheen)"/>'
        f'<circle r="98.5" fill="none" stroke="{hexed(lighter(colour, 0.5))}" stroke-opacity="0.5" stroke-width="3"/>'
        "</g>"
    )
    chip = _about_origin(body, radius, 1.04, 1.04)
    return _stamped(chip, radius, value, darker(colour, 0.82 if value <= DOLLAR else 0.55)) if on_top else chip


@kept_in_room(48)
def _jeton(radius: float, value: int, on_top: bool) -> pygame.Surface:
    rank = sorted(COLOURS).index(value) - sorted(COLOURS).index(DOLLAR)
    body = jetons.jeton(jetons.JEWELS[rank % len(jetons.JEWELS)], 100 * THICKNESS)
    chip = _about_origin(body, radius, 1.04, 1.04)
    return _stamped(chip, radius, value, IVORY) if on_top else chip


def _stamped(chip: pygame.Surface, radius: float, value: int, ink: Colour) -> pygame.Surface:
    figure = _figure(face_value(value), radius, ink)
    corner = round((chip.width - figure.width) / 2), round((chip.height - figure.height) / 2 - radius * THICKNESS)
    chip.blit(figure, corner)
    return chip


def _figure(text: str, radius: float, colour: Colour) -> pygame.Surface:
    large = line(text, "serif", 72, colour, False)
    large = large.subsurface(large.get_bounding_rect())
    zoom = radius / 72 * (1.0 if len(text) < 3 else 0.86)
    size = min(large.width * zoom, radius * 1.08), large.height * zoom * 0.88
    return pygame.transform.smoothscale(large, (max(1, round(size[0])), max(1, round(size[1]))))
