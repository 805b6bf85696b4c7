import pygame

from game.ui.engine import heap
from game.ui.engine.drawing import Drawing
from game.ui.engine.sprites import SpriteCache


def test_a_sprite_that_was_let_go_is_painted_again_only_if_nothing_holds_it():
    cache, painted = SpriteCache(15_000), []

    def paint(name):
        painted.append(name)
        return pygame.Surface((100, 100))

    on_screen = cache.get(paint, "held")
    for name in ("first", "second", "first"):
        cache.get(paint, name)
    assert cache.get(paint, "held") is on_screen
    assert painted == ["held", "first", "second", "first"]


def test_a_sprite_that_may_be_late_is_stood_in_for_until_it_is_painted():
    def paint(side):
        return pygame.Surface((side, side))

    drawing, waiting = Drawing((960, 720)), []
    drawing.hand_over = waiting.append
    first = drawing.sprite_soon("head", paint, 1)
    assert (first.width, waiting) == (1, [])
    assert drawing.sprite_soon("head", paint, 2) is first
    waiting.pop()()
    assert (drawing.sprite_soon("head", paint, 2).width, waiting) == (2, [])


def test_what_is_kept_in_a_room_is_painted_anew_in_the_next():
    paint = heap.kept_in_room(2)(lambda: pygame.Surface((1, 1)))
    first = paint()
    assert paint() is first
    heap.sweep()
    assert paint() is not first
