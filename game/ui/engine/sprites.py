"""Painted surfaces, kept until the memory is wanted for newer ones. Any thread may ask for one."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import partial
from typing import ParamSpec
from weakref import WeakValueDictionary

import pygame

P = ParamSpec("P")


class SpriteCache:
    def __init__(self, most_pixels: int) -> None:
        self._room = most_pixels
        self._sprites: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._alive: WeakValueDictionary[Hashable, pygame.Surface] = WeakValueDictionary()
        """One that was let go may still be on the screen, and then need not be painted again."""
        self._lock = threading.Lock()

    def get(self, paint: Callable[P, pygame.Surface], *args: P.args, **kwargs: P.kwargs) -> pygame.Surface:
        """What `paint` makes of these arguments, which must be hashable."""
        return self.under((paint, args, *kwargs.items()), partial(paint, *args, **kwargs))

    def holds(self, paint: Callable[P, pygame.Surface], *args: P.args, **kwargs: P.kwargs) -> bool:
        """Whether `get` would have nothing to paint."""
        return (paint, args, *kwargs.items()) in self._alive

    def under(self, key: Hashable, paint: Callable[[], pygame.Surface], pixels: int = 0) -> pygame.Surface:
        """Given its size in `pixels`, room is made before it is painted, which keeps the peak of memory down."""
        with self._lock:
            if (sprite := self._sprites.get(key)) is not None:
                self._sprites.move_to_end(key)
                return sprite
            sprite = self._alive.get(key)
            self._make_room(pixels)
        if sprite is None:
            sprite = paint()
        with self._lock:
            if key not in self._sprites:
                self._make_room(_weight(sprite))
                self._room -= _weight(sprite)
                self._alive[key] = sprite
            return self._sprites.setdefault(key, sprite)

    def _make_room(self, pixels: int) -> None:
        while self._room < pixels and self._sprites:
            self._room += _weight(self._sprites.popitem(last=False)[1])


def _weight(sprite: pygame.Surface) -> int:
    return sprite.get_width() * sprite.get_height() + 200  # a tiny surface still has its overhead
