"""Blackjack's picture in the Grand Salon."""

from game.api import Box, Painter


def draw_tile(painter: Painter, box: Box) -> None:
    width = min(box.w * 0.42, box.h * 0.54)
    painter.card("As", (box.cx - width * 0.36, box.cy - width * 0.14), width)
    painter.card("Kh", (box.cx + width * 0.24, box.cy + width * 0.06), width)
    painter.chips(5_000, (box.cx - width * 0.72, box.cy + width * 0.66), width * 0.22)
