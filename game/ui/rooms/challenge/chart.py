"""A run's purse from room to room, and its result split into edge, luck and mistakes."""

import math
from functools import lru_cache
from itertools import groupby, pairwise
from typing import TypeAlias

from game.core.values.money import dollars, signed
from game.modes.challenge import Run, Story
from game.ui.engine.easing import between
from game.ui.engine.geometry import Box, Fixed, Point
from game.ui.kit import plates, theme
from game.ui.kit.canvas import Canvas

Lines: TypeAlias = tuple[tuple[Point, ...], ...]
_TITLE, _NOTE = theme.Style("serif", 19), theme.Style("sans", 14)
_BANDS = ((52, 30, 86), (40, 22, 68))


def draw_chart(canvas: Canvas, box: Box, story: Story, run: Run, drawn: float) -> None:
    """Heights go by the square root, so that the first rooms are not lost beside the last."""
    title, plot, foot = box.rows(Fixed(24), 1, Fixed(18), gap=theme.TIGHT)
    points, tolls = story.chart, [room.toll for room in run.rooms[: run.room + 1]]
    peak = max(point.purse for point in points)
    canvas.label("Your purse", title, _TITLE, theme.GOLD, "left")
    canvas.label(f"Peak {dollars(peak)}. Dashes mark the tolls.", title, _NOTE, theme.MIST, "right")

    def height(cents: int) -> float:
        return plot.bottom - (plot.h - 10) * math.sqrt(cents / max(peak, *tolls))

    line, dashes = [], []
    rooms = [list(points) for _, points in groupby(points, lambda point: point.room)]
    rooms += [[]] * (len(tolls) - len(rooms))
    for number, (stay, band) in enumerate(zip(rooms, plot.grid(len(rooms), 1, 0), strict=True)):
        canvas.tint(band, _BANDS[number % 2], 1)
        dashes.append(((band.x, height(tolls[number])), (band.right, height(tolls[number]))))
        canvas.dashed(dashes[-1], theme.ROSE, 4)
        canvas.label(f"Room {number + 1}", band._replace(y=foot.y, h=foot.h), _NOTE, theme.MIST)
        rounds = max(1, sum(not point.is_toll for point in stay) - (number == 0))
        for place, point in enumerate(stay, 1 if number else 0):
            line.append((band.x + band.w * min(1, place / rounds), height(point.purse)))
    shown = line[: math.ceil(drawn * len(line))]
    if len(shown) > 1:
        canvas.polyline(shown, theme.GOLD, 2.4)
    best = max(run.played, key=lambda played: played.net, default=None)
    if best and best.net > 0:
        rounds_at = [place for place, point in enumerate(points) if place and not point.is_toll]
        if (place := rounds_at[run.played.index(best)]) < len(shown):
            _mark(canvas, line[place], signed(best.net), plot, (tuple(line), *dashes))
    if shown:
        canvas.medallion(shown[-1], 5, "", theme.IVORY)


@lru_cache(maxsize=2)
def clear_of(lines: Lines, tag: Box, plot: Box) -> Box:
    """The tag, moved as little as takes it off the lines and keeps it in the plot."""
    trace = [between(start, end, step / 16) for line in lines for start, end in pairwise(line) for step in range(17)]
    near = [(x, y) for x, y in trace if abs(x - tag.cx) < 2 * tag.w]

    def fault(box: Box) -> tuple[bool, int, float]:
        outside = box.x < plot.x or box.right > plot.right or box.y < plot.y or box.bottom > plot.bottom
        return outside, sum(map(box.inset(-6).contains, near)), math.dist(box.centre, tag.centre)

    places = (tag.moved(across * (tag.w / 2 + 12), down * tag.h) for across in (-1, 0, 1) for down in range(-3, 4))
    return min(places, key=fault)


def _mark(canvas: Canvas, at: Point, text: str, plot: Box, lines: Lines) -> None:
    """The best moment."""
    canvas.glow(at, 22, theme.MINT)
    canvas.medallion(at, 6, "", theme.EMERALD)
    tag = clear_of(lines, Box.around(at, round(canvas.measure(text, theme.STRONG)) + 16, 24), plot)
    canvas.plate(tag, plates.VICTORY)
    canvas.text(text, tag.centre, theme.STRONG, theme.MINT)


def draw_split(canvas: Canvas, box: Box, story: Story, grown: float) -> None:
    totals = story.totals
    parts = (("Edge", totals.edge), ("Luck", totals.luck), ("Mistakes", totals.mistakes), ("At the tables", totals.net))
    title, *rows = box.rows(Fixed(24), *[1] * len(parts), gap=theme.TIGHT)
    canvas.label("Luck, or you?", title, _TITLE, theme.GOLD, "left")
    low, high = min(0, *(cents for _, cents in parts)), max(1, *(cents for _, cents in parts))
    for (name, cents), row in zip(parts, rows, strict=True):
        words, bar = row.inset(0, 4).rows(1, Fixed(12), gap=0)
        figure = canvas.label(
            signed(cents), words.anchored("right", words.w * 0.6), theme.STRONG, theme.money_colour(cents), "right"
        )
        room = words.anchored("left", words.w - figure.w - theme.GAP)
        canvas.label(name, room, theme.STRONG if row is rows[-1] else theme.BODY, align="left")
        zero, length = bar.x - bar.w * low / (high - low), grown * bar.w * cents / (high - low)
        canvas.tint(bar, _BANDS[0], 1)
        canvas.tint(bar._replace(x=min(zero, zero + length), w=abs(length)), theme.money_colour(cents), 1)
        canvas.tint(Box(zero - 0.7, bar.y - 2, 1.5, bar.h + 4), theme.IVORY, 1)
