"""Drawing in layout units, at a window's true resolution.

Nothing here touches the window. Each call leaves a `Stroke`, and the compositor repaints only where this frame's
strokes differ from the last one's. So a sprite that comes from the cache, and has not moved, costs next to nothing.
"""

import copy
import math
import weakref
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from enum import IntEnum
from functools import partial
from itertools import pairwise
from typing import Any, Literal, NamedTuple, Self, TypeAlias

import pygame

from game.ui.engine.assets import render_svg, svg_source
from game.ui.engine.easing import between, span
from game.ui.engine.geometry import Box, Point
from game.ui.engine.sprites import SpriteCache
from game.ui.engine.svg import Colour, svg_sprite

LEAST_WIDTH, LEAST_HEIGHT = 960, 720
WIDEST_STAGE = 1320
BACKDROP_PIXELS = 2_200_000
"""What the kept backdrops may add up to. The latest is kept whatever its size."""
_FINE_PIXELS = 4_000_000
"""In a window of this many, pixels are too small to need smoothing, and too many to afford it."""

Align: TypeAlias = Literal["left", "centre", "right"]
HandOver: TypeAlias = Callable[[Callable[[], object]], object]
ALIGN = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Layer(IntEnum):
    """Higher layers cover lower ones. Within a layer, later strokes cover earlier ones."""

    BACKDROP = 0
    BEHIND = 1
    SCENE = 2
    LENS = 3
    """Where the scene is magnified, and so all that is lower."""
    FRONT = 4
    CONTROLS = 5
    TOP = 6


class Stroke(NamedTuple):
    layer: int
    area: tuple[int, int, int, int]
    opaque: bool
    paint: Callable[..., object]
    arguments: tuple[Any, ...]

    def apply(self, target: pygame.Surface, within: pygame.Rect) -> None:
        target.set_clip(within.clip(self.area))
        self.paint(target, *self.arguments)


class Ink(NamedTuple):
    """Where a piece of text was drawn, and whether it had to be cut short."""

    text: str
    box: Box
    cut: bool
    layer: int = Layer.BACKDROP
    spoken: bool = True
    size: float = math.inf
    """Of its type, in units."""


def _blit(target: pygame.Surface, sprite: pygame.Surface, corner: Point, alpha: int, flags: int, _: Hashable) -> None:
    if alpha == 255:
        target.blit(sprite, corner, None, flags)
        return
    usual = sprite.get_alpha()
    sprite.set_alpha(alpha)
    target.blit(sprite, corner, None, flags)
    sprite.set_alpha(usual)


def _illuminate(target: pygame.Surface, mask: pygame.Surface, corner: Point, level: int) -> None:
    area = target.get_clip()
    if area:
        light = target.subsurface(area).copy()
        light.blit(mask, (corner[0] - area.x, corner[1] - area.y), None, pygame.BLEND_RGB_MULT)
        if level < 255:
            light.fill((level, level, level), None, pygame.BLEND_RGB_MULT)
        target.blit(light, area, None, pygame.BLEND_RGB_ADD)


def _fill(target: pygame.Surface, colour: Colour, flags: int) -> None:
    target.fill(colour, target.get_clip(), flags)


def _lines(target: pygame.Surface, colour: Colour, points: Sequence[Point], thick: int) -> None:
    for start, end in pairwise(points):
        pygame.draw.aaline(target, colour, start, end, thick)


def _enlarge(
    target: pygame.Surface, seen: pygame.typing.RectLike, into: pygame.Surface, smooth: bool, _: Hashable
) -> None:
    """Only when all of the window has just been repainted does it hold the scene. Until then the last result stands."""
    if target.get_clip() != target.get_rect():
        return
    part, stretch = target.subsurface(seen), pygame.transform.smoothscale if smooth else pygame.transform.scale
    if part.get_masks() != into.get_masks():
        stretch(part.convert(into), into.size, into)
    elif smooth:  # one way at a time, since both at once takes megabytes of new memory on every frame
        widened = into.subsurface(0, 0, into.width, part.height)
        stretch(part, widened.size, widened)
        into.blit(stretch(widened, target.size, target))
    else:
        stretch(part, into.size, into)


class Drawing:
    def __init__(self, size: tuple[int, int], headroom: float = 0) -> None:
        """`headroom` is kept free above the stage, and everything is drawn that much smaller to make way."""
        self.size = width, height = size
        self.scale = min(width / LEAST_WIDTH, height / (LEAST_HEIGHT + headroom))
        """Pixels to a unit."""
        self.window = Box(0, 0, width / self.scale, height / self.scale)
        middle = self.window.cx, self.window.cy + headroom / 2
        self.stage = Box.around(middle, min(self.window.w, WIDEST_STAGE), LEAST_HEIGHT)
        """The middle of the window, where everything but the backdrop and the bars is laid out."""
        self._sprites = SpriteCache(width * height * 3 // 2 + 1_500_000)
        self.sprite = self._sprites.get
        """`sprite(paint, *arguments)` is what `paint` makes of them, kept for next time."""
        self.hand_over: HandOver | None = None
        """Gives work to another thread. It is set only while a frame of the real window is being drawn."""
        self._stand_ins = weakref.WeakValueDictionary[Hashable, pygame.Surface]()
        self.strokes: list[Stroke] = []
        self.ink: list[Ink] = []
        self._backdrops = SpriteCache(BACKDROP_PIXELS)
        self._backdrop_ink: dict[Hashable, list[Ink]] = {}
        self._backdrop: pygame.Surface | None = None
        self._lenses = weakref.WeakValueDictionary[tuple[int, int], pygame.Surface]()
        self._clip, self._layer = pygame.Rect((0, 0), size), Layer.SCENE

    def twin(self) -> Self:
        """One that shares the caches and nothing else, for painting ahead on another thread."""
        twin = copy.copy(self)
        twin.strokes, twin.ink, twin.hand_over = [], [], None
        twin._stand_ins = weakref.WeakValueDictionary()
        return twin

    def sprite_soon(self, role: Hashable, paint: Callable[..., pygame.Surface], *arguments: Hashable) -> pygame.Surface:
        """For a moving part that may be a frame late: the role's last sprite stands in while a new one is painted."""
        stand_in = self._stand_ins.get(role)
        if self.hand_over and stand_in and not self._sprites.holds(paint, *arguments):
            self.hand_over(partial(self.sprite, paint, *arguments))
            return stand_in
        sprite = self._stand_ins[role] = self.sprite(paint, *arguments)
        return sprite

    @property
    def surface(self) -> pygame.Surface:
        """The pixels of the backdrop that is being painted."""
        if self._backdrop is None:
            raise RuntimeError("only a backdrop's paint may touch the surface")
        return self._backdrop

    def pixels(self, box: Box) -> pygame.Rect:
        left, top = round(box.x * self.scale), round(box.y * self.scale)
        return pygame.Rect(left, top, round(box.right * self.scale) - left, round(box.bottom * self.scale) - top)

    def _stroke(
        self, area: pygame.typing.RectLike, opaque: bool, paint: Callable[..., object], *arguments: Any
    ) -> None:
        x, y, w, h = self._clip.clip(area)
        if w and h:
            stroke = Stroke(self._layer, (x, y, w, h), opaque, paint, arguments)
            if self._backdrop is None:
                self.strokes.append(stroke)
            else:
                stroke.apply(self._backdrop, self._clip)
                self._backdrop.set_clip(None)

    def place(
        self,
        sprite: pygame.Surface,
        at: Point,
        opacity: float = 1.0,
        align: Align = "centre",
        *,
        version: Hashable = None,
        flags: int = 0,
    ) -> None:
        """Put a surface's middle, or the middle of one side, at a point.

        A sprite whose pixels change in place needs a new `version` each time. `flags` is a pygame blend mode.
        """
        alpha = round(255 * min(1.0, opacity))
        if alpha > 0:
            w, h = sprite.get_size()
            x, y = round(at[0] * self.scale - w * ALIGN[align]), round(at[1] * self.scale - h / 2)
            opaque = alpha == 255 and not (flags or sprite.get_flags() & (pygame.SRCALPHA | pygame.SRCCOLORKEY))
            self._stroke((x, y, w, h), opaque, _blit, sprite, (x, y), alpha, flags, version)

    @contextmanager
    def confined(self, box: Box) -> Iterator[None]:
        outer, self._clip = self._clip, self._clip.clip(self.pixels(box))
        try:
            yield
        finally:
            self._clip = outer

    @contextmanager
    def layer(self, layer: Layer) -> Iterator[None]:
        outer, self._layer = self._layer, layer
        try:
            yield
        finally:
            self._layer = outer

    @contextmanager
    def unspoken(self) -> Iterator[None]:
        """For words that make sense only where they stand, such as a meter's digits. No screen reader gets them."""
        first = len(self.ink)
        yield
        self.ink[first:] = [each._replace(spoken=False) for each in self.ink[first:]]

    def backdrop(self, key: Hashable, paint: Callable[[], None]) -> None:
        """Fill the window with what `paint` draws, which is drawn once and kept under `key`."""

        def painted() -> pygame.Surface:
            ink, self.ink = self.ink, []
            self._backdrop = surface = pygame.Surface(self.size, 0, 32)  # whatever the window's own format
            try:
                paint()
                self._backdrop_ink[key] = [each._replace(layer=Layer.BACKDROP) for each in self.ink]
            finally:
                self._backdrop, self.ink = None, ink
            return surface

        with self.layer(Layer.BACKDROP):
            self.place(self._backdrops.under(key, painted, self.size[0] * self.size[1]), self.window.centre)
        self.ink += self._backdrop_ink[key]

    def art(self, name: str, box: Box, opacity: float = 1.0) -> None:
        """One of the SVG files in `assets`, as large as fits."""
        size = round(box.w * self.scale), round(box.h * self.scale)
        self.place(self.sprite(render_svg, svg_source(name), size), box.centre, opacity)

    def svg(self, body: str, box: Box, opacity: float = 1.0) -> None:
        """SVG shapes, in units from the box's top left corner."""
        self.place(self.sprite(svg_sprite, body, box.w, box.h, self.scale, 4), box.centre, opacity)

    def tint(self, box: Box, colour: Colour, opacity: float) -> None:
        area = self.pixels(box)
        if opacity >= 1:
            self._stroke(area, True, _fill, colour, 0)
        elif opacity > 0:
            self._stroke(area, False, _fill, (round(255 * (1 - opacity)),) * 3, pygame.BLEND_RGB_MULT)
            self.brighten(box, colour, opacity)

    def brighten(self, box: Box, colour: Colour, strength: float) -> None:
        """Add light of a colour."""
        if any(light := tuple(round(channel * strength) for channel in colour)):
            self._stroke(self.pixels(box), False, _fill, light, pygame.BLEND_RGB_ADD)

    def illuminate(self, mask: pygame.Surface, at: Point, strength: float = 1.0) -> None:
        """Light what is there as a lamp does: black stays black, and the mask's white doubles the light."""
        if level := round(255 * strength):
            area = mask.get_rect(center=(round(at[0] * self.scale), round(at[1] * self.scale)))
            self._stroke(area, False, _illuminate, mask, area.topleft, level)

    def lens(self) -> pygame.Surface:
        """What `magnify` draws in. It is large, so it lasts only while somebody holds it."""
        lens = self._lenses.get(self.size)
        if lens is None:
            lens = self._lenses[self.size] = pygame.Surface(self.size, 0, 32)
            lens.fill(1)  # the system hands memory over at its first use, which a frame has no time for
        return lens

    def magnify(self, box: Box, foot: float, *, smooth: bool, version: Hashable) -> None:
        """Stretch a part of what is drawn so far over the window, and show that down to `foot`.

        It is taken anew when `box` or `version` changes.
        """
        frame = self.lens()
        seen = tuple(self.pixels(box).clip(frame.get_rect()))
        smooth = smooth and frame.width * frame.height < _FINE_PIXELS
        self._stroke(frame.get_rect(), False, _enlarge, seen, frame, smooth, version)
        # Being opaque, this spares what is under any patch. It stops short, so that it cannot spare the whole window.
        shown = 0, 0, frame.width, min(frame.height - 1, math.ceil(foot * self.scale))
        self._stroke(shown, True, _blit, frame, (0, 0), 255, 0, (seen, version))

    def polyline(self, points: Sequence[Point], colour: Colour, width: float = 2) -> None:
        thick = max(1, round(width * self.scale))
        pixels = tuple((x * self.scale, y * self.scale) for x, y in points)
        across, down = zip(*pixels, strict=True)
        area = pygame.Rect(min(across), min(down), max(across) - min(across), max(down) - min(down))
        self._stroke(area.inflate(2 * thick + 6, 2 * thick + 6), False, _lines, colour, pixels, thick)

    def dashed(self, points: Sequence[Point], colour: Colour, dash: float = 7) -> None:
        """A line that runs from left to right, so that it differs from a solid one by more than colour."""
        ahead = iter(pairwise(points))
        start, end = next(ahead)
        ends = []
        for step in range(int((points[-1][0] - points[0][0]) / dash) + 1):
            x = points[0][0] + step * dash
            while x > end[0] + 1e-6:
                start, end = next(ahead)
            ends.append(between(start, end, span(x, start[0], end[0] - start[0])))
        for pair in zip(ends[::2], ends[1::2], strict=False):
            self.polyline(pair, colour)
