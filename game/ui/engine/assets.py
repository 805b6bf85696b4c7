"""Finding and loading the art and the type."""

import io
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal, TypeAlias

import pygame

from game.core.values.assets import asset_path as asset_path
from game.ui.engine.heap import kept_in_room

Face: TypeAlias = Literal["sans", "bold", "serif", "italic"]

FACES: dict[Face, tuple[str, str]] = {
    "sans": ("font_source_sans_pro", "SourceSansPro-Regular.otf"),
    "bold": ("font_source_sans_pro", "SourceSansPro-Semibold.otf"),
    "serif": ("font_source_serif_pro", "SourceSerifPro-Bold.otf"),
    "italic": ("font_source_serif_pro", "SourceSerifPro-SemiboldIt.otf"),
}


@kept_in_room(256)
def svg_source(name: str) -> str:
    return asset_path(f"{name}.svg").read_text(encoding="utf-8")


def rasterise(source: str, size: tuple[int, int]) -> pygame.Surface:
    """The picture at the largest size that fits `size` without distortion."""
    return pygame.image.load_sized_svg(io.BytesIO(source.encode()), (max(1, size[0]), max(1, size[1])))


def render_svg(source: str, size: tuple[int, int]) -> pygame.Surface:
    """Rasterised into the window's order of channels, which blends several times faster."""
    drawn = rasterise(source, size)
    sprite = pygame.Surface(drawn.get_size(), pygame.SRCALPHA)
    drawn.set_alpha(None)
    sprite.blit(drawn, (0, 0))
    return sprite


@cache
def font_path(face: Face) -> Path:
    package, name = FACES[face]
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"the font package {package} is not installed")
    return Path(spec.origin).parent / "files" / name


@kept_in_room(48)
def font(face: Face, pixels: int) -> pygame.font.Font:
    return pygame.font.Font(font_path(face), max(1, pixels))
