"""The city at night."""

import random

from tools.art.canvas import Canvas, alpha
from tools.art.materials import LAMPLIGHT, glow
from tools.art.paths import diamond, ellipse, rect, stepped, symmetric


def stars(canvas: Canvas, x: float, y: float, width: float, height: float, count: int) -> None:
    chance = random.Random(f"stars {x}")
    sizes = [chance.uniform(0.6, 1.5) for _ in range(count)]
    sky = "".join(diamond(x + width * chance.random(), y + height * chance.random(), size, size) for size in sizes)
    canvas.fill(sky, "#DCE8FFC0")


def moon(canvas: Canvas, x: float, y: float, radius: float) -> None:
    with canvas.placed(x, y, radius / 30):
        glow(canvas, 0, 0, 120, 120, 0.45, "#B4CCFA")
        canvas.fill(ellipse(0, 0, 30), canvas.radial(-9, -9, 46, 46, "#FFFDF0", "#EFEEDF", "#B4BECE"))
        canvas.fill(
            "M-14-14q9-8 15 0q9-2 11 7q-3 8-11 3q-12 3-15-10Z" + ellipse(11, 12, 6, 5) + ellipse(-12, 9, 4), "#8494B030"
        )


def towers(
    canvas: Canvas, left: int, right: int, ground: int, heights: tuple[int, int], width: int, colour: str
) -> None:
    """A row of set-back towers, about `width` each, with some windows lit."""
    chance = random.Random(f"towers {left} {colour}")
    count = max(1, round((right - left) / width))
    span = (right - left) / count
    pitch = span / 7
    blocks = windows = ""
    for index in range(count):
        x, top = left + index * span, ground - chance.randint(*heights)
        blocks += stepped(x, top, span + 0.5, ground - top, span * 0.13)
        if chance.random() < 0.45:
            blocks += symmetric(
                x + span / 2, (0, top - span * 0.8), (span * 0.04, top - span * 0.2), (span * 0.14, top + 1)
            )
        for row in range(2, int((ground - top) / (pitch * 1.7))):
            lit = [column for column in range(5) if chance.random() < 0.2]
            y = top + row * pitch * 1.7
            windows += "".join(rect(x + pitch * (column + 1.25), y, pitch * 0.45, pitch * 0.75) for column in lit)
    canvas.fill(blocks, colour)
    canvas.fill(windows, alpha(LAMPLIGHT, min(0.8, 0.25 + width / 160)))
