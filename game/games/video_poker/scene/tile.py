"""Video Poker's picture in the Grand Salon."""

from game.api import Box, Painter

ROYAL = ("Th", "Jh", "Qh", "Kh", "Ah")


def draw_tile(painter: Painter, box: Box) -> None:
    width = min(box.w * 0.36, box.h * 0.52)
    for place, card in enumerate(ROYAL, -2):
        painter.card(card, (box.cx + place * width * 0.38, box.cy + (place * place - 2) * width * 0.05), width)
