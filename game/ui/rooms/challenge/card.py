"""A favour's card: its frame, its picture, its line and its worth to this run."""

import math
import re
from functools import cache, partial
from typing import NamedTuple

import pygame

from game.core.values.assets import asset_path
from game.modes.challenge import Favour
from game.modes.challenge.worth import Worth, worth_text
from game.ui.engine.assets import render_svg, svg_source
from game.ui.engine.drawing import Ink
from game.ui.engine.geometry import Box, Fixed, Point
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas

CARD = Box(0, 0, 232, 400)
PICTURE = Box(16, 26, 200, 160)
RARITIES = {1: "COMMON", 2: "RARE", 3: "LEGENDARY"}
METALS = {1: (226, 170, 116), 2: (206, 220, 250), 3: (255, 214, 96)}
BECOMES = "→"
_LONGEST_FIGURES = 24
_INK = (38, 24, 20)


@cache
def picture_of(favour_id: str) -> str:
    """The name of its art."""
    name = f"challenge/{favour_id}"
    return name if asset_path(f"{name}.svg").exists() else "challenge/any-favour"


class Face(NamedTuple):
    """All that is printed on a card."""

    picture: str
    rarity: int
    title: str
    line: str
    catch: str
    worths: tuple[Worth, ...]

    @classmethod
    def of(cls, favour: Favour, worths: tuple[Worth, ...]) -> "Face":
        return cls(picture_of(favour.id), favour.rarity, favour.title, favour.line, favour.catch, worths)

    @property
    def worth(self) -> str:
        return worth_text(self.worths)


def _odds_unbroken(line: str) -> str:
    return re.sub(r"\d to \d", lambda odds: odds[0].replace(" ", "\N{NO-BREAK SPACE}"), line)


def _print(canvas: Canvas, face: Face) -> None:
    canvas.art(face.picture, PICTURE.inset(-1))
    canvas.art(f"challenge/frame-{face.rarity}", CARD)
    canvas.label(RARITIES[face.rarity], Box(68, 2, 96, 20), theme.Style("bold", 13), theme.MIDNIGHT)
    canvas.label(face.title, Box(18, 180, 196, 30), theme.Style("serif", 21), theme.GOLD)
    line = Box(24, 215, 184, 74)
    if face.catch:
        line, catch = line.rows(1, 1, gap=0)
        canvas.paragraph(face.catch, catch, theme.Style("bold", 15), theme.OXBLOOD)
    canvas.paragraph(_odds_unbroken(face.line), line, theme.Style("italic", 18), _INK)
    _print_worth(canvas, face.worths, Box(17, 298, 198, 86))


def _print_worth(canvas: Canvas, worths: tuple[Worth, ...], box: Box) -> None:
    """The figures are set large, where there is room."""
    for worth, row in zip(worths, box.grid(1, len(worths), 0), strict=True):
        about, figures = worth.about + worth.caveat, worth.figures(BECOMES)
        crowded = len(worths) > 2 or (len(worths) == 2 and len(about) > _LONGEST_FIGURES + 12)
        if len(figures) > _LONGEST_FIGURES or crowded:
            canvas.paragraph(worth.sentence(BECOMES), row, theme.Style("bold", 17))
            continue
        size = 25 if len(worths) == 1 else 19
        lines = len(canvas.wrap([about], theme.SMALL, row.w))
        upper, lower = row.anchored("centre", h=min(row.h, 20 * lines + size + 6)).rows(1, Fixed(size + 2), gap=0)
        if len(worths) == 1:
            canvas.paragraph(about, upper, theme.SMALL)
        else:
            canvas.label(about, upper, theme.Style("sans", 14))
        canvas.label(figures, lower, theme.Style("serif", size), theme.ROSE if worth.is_losing else theme.MINT)


def _flattened(canvas: Canvas, face: Face, inks: dict[Face, list[Ink]]) -> pygame.Surface:
    twin, sprite = canvas.twin(), pygame.Surface(canvas.pixels(CARD).size, pygame.SRCALPHA)
    _print(twin, face)
    for stroke in twin.strokes:
        stroke.apply(sprite, sprite.get_rect())
    sprite.set_clip(None)
    inks[face] = twin.ink
    return sprite


class Cards:
    """Cards as single sprites, which can be turned over and thrown about."""

    def __init__(self, canvas: Canvas, faces: list[Face]) -> None:
        self._inks: dict[Face, list[Ink]] = {}
        self._sprites = dict(zip(faces, map(partial(_flattened, canvas, inks=self._inks), faces), strict=True))

    def draw(self, canvas: Canvas, face: Face, at: Point, *, turn: float = 1, size: float = 1, lean: float = 0) -> None:
        """`turn` runs from 0, face down, to 1. `lean` is in degrees."""
        sprite = self._sprites[face] if turn > 0.5 else canvas.sprite(_back, canvas.pixels(CARD).size)
        if 0 < turn < 1:
            narrowed = max(2, round(sprite.width * abs(math.cos(math.pi * turn))))
            sprite = pygame.transform.smoothscale(sprite, (narrowed, sprite.height))
        if lean or size != 1:
            sprite = pygame.transform.rotozoom(sprite, lean, size)
        elif turn == 1:
            x, y = at[0] - CARD.cx, at[1] - CARD.cy
            canvas.ink += [ink._replace(box=ink.box.moved(x, y)) for ink in self._inks[face]]
        canvas.place(sprite, at)


def _back(size: tuple[int, int]) -> pygame.Surface:
    return render_svg(svg_source("challenge/back"), size)


def draw_thumbnail(canvas: Canvas, favour: Favour, box: Box) -> None:
    """Its picture alone, edged in its rarity's metal. The box is five wide to four high."""
    canvas.tint(box.inset(-1.5), METALS[favour.rarity], 1)
    canvas.art(picture_of(favour.id), box)
