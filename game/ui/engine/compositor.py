"""Putting the scenes on the window, repainting as little as will do.

A scene's still part is recorded when it changes, and its moving part on every frame. Only the rectangles in which the
strokes differ from those on the screen are repainted, each from the bottom layer up.
"""

from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter

import pygame

from game.ui.engine.drawing import Drawing, HandOver, Layer, Stroke
from game.ui.engine.geometry import Point
from game.ui.engine.scene import Scene

MOST_PATCHES = 400
_layer_of = attrgetter("layer")


def _differences(old: Sequence[Stroke], new: Sequence[Stroke]) -> list[pygame.Rect]:
    if old == new:
        return []
    common = set(old) & set(new)
    changed = [stroke for stroke in (*old, *new) if stroke not in common]
    kept, still_kept = ([stroke for stroke in strokes if stroke in common] for strokes in (old, new))
    if kept != still_kept:  # some have changed places in the pile
        changed += [stroke for pair in zip(kept, still_kept, strict=False) if pair[0] != pair[1] for stroke in pair]
        changed += kept[len(still_kept) :] + still_kept[len(kept) :]
    return [pygame.Rect(area) for area in {stroke.area for stroke in changed}]


def _joined(areas: Iterable[pygame.Rect]) -> list[pygame.Rect]:
    """Fewer rectangles that cover the same, where joining two wastes little."""
    patches: list[pygame.Rect] = []
    for area in sorted(areas, key=lambda area: -area.w * area.h):
        for place in area.inflate(16, 16).collidelistall(patches):
            patch, union = patches[place], patches[place].union(area)
            if union.w * union.h <= patch.w * patch.h + area.w * area.h + 4000:
                patches[place] = union
                break
        else:
            patches.append(area)
    return patches if len(patches) <= MOST_PATCHES else [patches[0].unionall(patches)]


class Compositor:
    def __init__(self, drawing: Drawing) -> None:
        self.drawing = drawing
        self.stale = True
        """Whether the still part must be recorded again."""
        self._still: list[Stroke] = []
        self._moving: list[Stroke] = []
        self._held: list[list[Stroke]] = []
        self.coming: list[Stroke] = []
        """Painted ahead, and held here so that their sprites last."""
        self.still_ink = 0
        """How many of the drawing's inks are of the still part. They come first."""
        self._damage: list[pygame.Rect] = []

    def hold_still(self, *, first: bool) -> None:
        """Keep the sprites of the still part from being painted again: those of the `first` call, and of the latest."""
        self._held = [self._still] if first else [*self._held[:1], self._still]

    def damage(self, area: pygame.Rect | None = None) -> None:
        """Have a part of the window, or all of it, repainted whatever the scenes do."""
        self._damage.append(area or pygame.Rect((0, 0), self.drawing.size))

    def forget(self) -> None:
        """Let go of the last scene's sprites before the next are painted."""
        self._still, self._moving, self._damage, self.stale = [], [], [], True
        self._held, self.coming = [], []

    def record(self, scenes: Sequence[Scene], hand_over: HandOver | None = None) -> None:
        """Given `hand_over`, the moving part may leave a sprite to another thread, and have it on a later frame."""
        if self.stale:
            self.stale, still = False, self._record_still(scenes)
            self._damage += _differences(self._still, still)
            self._still, self.still_ink = still, len(self.drawing.ink)
        del self.drawing.ink[self.still_ink :]
        self.drawing.hand_over = hand_over
        try:
            moving = self._recorded(scenes[-1].record_motion)
        finally:
            self.drawing.hand_over = None
        self._damage += _differences(self._moving, moving)
        self._moving = moving

    def _record_still(self, scenes: Sequence[Scene]) -> list[Stroke]:
        """Scenes under an overlay stand still, and sink to its backdrop."""
        first = max(place for place, scene in enumerate(scenes) if not scene.overlay)
        below = [
            stroke._replace(layer=Layer.BACKDROP)
            for scene in scenes[first:-1]
            for stroke in sorted(self._recorded(scene.record_still, scene.record_motion), key=_layer_of)
        ]
        self.drawing.ink.clear()
        return below + self._recorded(scenes[-1].record_still)

    def _recorded(self, *draws: Callable[[], None]) -> list[Stroke]:
        strokes = self.drawing.strokes = []
        for draw in draws:
            draw()
        return strokes

    def repaint(self, screen: pygame.Surface, within: pygame.Rect) -> bool:
        """Returns whether any pixel was touched."""
        patches, self._damage = _joined(filter(None, map(within.clip, self._damage))), []
        strokes = self._still + self._moving
        areas = [stroke.area for stroke in strokes] if patches else []
        for patch in patches:
            pile = sorted((strokes[place] for place in patch.collidelistall(areas)), key=_layer_of)
            covering = (
                n for n, stroke in enumerate(pile) if stroke.opaque and pygame.Rect(stroke.area).contains(patch)
            )
            for stroke in pile[max(covering, default=0) :]:
                stroke.apply(screen, patch)
        screen.set_clip(None)
        return bool(patches)

    def repaint_scaled(self, screen: pygame.Surface) -> None:
        """While the window is being dragged to a size, the last layout is scaled to fit it."""
        frame, area = pygame.Surface(self.drawing.size, 0, 32), self._fitted(screen)
        self.damage()
        self.repaint(frame, frame.get_rect())
        screen.fill(0)
        screen.blit(pygame.transform.smoothscale(frame, area.size), area)
        self.damage()

    def _fitted(self, screen: pygame.Surface) -> pygame.Rect:
        return pygame.Rect((0, 0), self.drawing.size).fit(screen.get_rect())

    def to_units(self, screen: pygame.Surface, pixel: Point) -> Point:
        area, window = self._fitted(screen), self.drawing.window
        return (pixel[0] - area.x) * window.w / max(1, area.w), (pixel[1] - area.y) * window.h / max(1, area.h)
