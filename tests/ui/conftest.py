import re

import pygame
import pytest

from game.ui.engine import assets, heap, showpiece
from game.ui.engine.drawing import Stroke
from game.ui.kit.wheel import picture


def blank_picture(source, size):
    """Of the size that the SVG would come out at."""
    head = re.search("<svg[^>]*>", source)[0]
    width, height = (float(re.search(rf' {side}="([\d.]+)"', head)[1]) for side in ("width", "height"))
    zoom = min(size[0] / width, size[1] / height)
    return pygame.Surface((max(1, round(width * zoom)), max(1, round(height * zoom))), pygame.SRCALPHA)


@pytest.fixture
def blank_art(monkeypatch):
    """For a test of words and controls alone, which then takes half the time."""
    monkeypatch.setattr(assets, "rasterise", blank_picture)
    monkeypatch.setattr(Stroke, "apply", lambda *_: None)
    monkeypatch.setattr(picture, "paint_bowl", lambda size: pygame.Surface(size, pygame.SRCALPHA))
    yield
    heap.forget_the_room()
    showpiece.forget()
