"""The high scores in lights: a few in the lobby, and ten in the Challenge's foyer."""

from collections.abc import Sequence
from contextlib import nullcontext
from typing import TYPE_CHECKING

from game.core.values.money import DOLLAR
from game.ui.engine.geometry import Box, Fixed
from game.ui.kit import plates, theme
from game.ui.kit.canvas import Canvas

if TYPE_CHECKING:
    from game.modes.challenge import Score

_UNLIT = (150, 128, 184)


def draw_scores(
    canvas: Canvas, box: Box, scores: Sequence["Score"], rows: int, *, whole: bool = False, lit: int | None = None
) -> None:
    """A place that nobody holds is unlit. `whole` adds each run's level and seed. `lit` is a place, from 1."""
    heading, *lines = box.rows(1.15, *[1] * rows, gap=0)
    size = min(22, lines[0].h * 0.98)
    canvas.label("HIGH SCORES", heading, theme.Style("serif", size), theme.ORCHID)
    for place, line in enumerate(lines):
        rank, initials, about, points = line.columns(
            Fixed(size * 1.2), Fixed(size * 2.9), 1.3 if whole else 0.01, 1, gap=size / 3
        )
        score = scores[place] if place < len(scores) else None
        colour = _UNLIT if score is None else theme.IVORY if place else theme.GOLD
        if place + 1 == lit:
            canvas.plate(line.inset(-theme.GAP, 0), plates.VICTORY)
        with nullcontext() if score else canvas.unspoken():
            canvas.label(
                str(place + 1), rank, theme.Style("bold", size * 0.85), theme.ORCHID if score else _UNLIT, "right"
            )
            canvas.label(score.initials if score else "· · ·", initials, theme.Style("serif", size), colour)
            canvas.label(
                f"{score.score // DOLLAR:,}" if score else "–", points, theme.Style("serif", size), colour, "right"
            )
        if score and whole:
            run = f"Level {score.level}, {'daily' if score.daily else f'seed {score.seed}'}"
            canvas.label(run, about, theme.Style("sans", 14), theme.MIST, "left")
