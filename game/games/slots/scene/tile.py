"""The machines as they stand in the Salon, at table select and behind the one being played."""

import math

from game.api import Box, Canvas, Fittings, Point
from game.games.slots.machine import MIDDLE, ROWS
from game.games.slots.machines import MACHINES
from game.games.slots.scene.symbols import picture_of

# Ordinary spins: a cabinet that always showed three sevens would be telling a tale.
SHOWING = {"classic": (2, 0, 3), "express": (0, 6, 14, 9, 20)}
BANK = (("express", 2, -0.3, 0.74, 0.89), ("express", 3, 0.3, 0.74, 0.89), ("classic", 1, 0.0, 0.94, 1.0))
"""Back to front: the machine, its table, and in shares of the box its place across, its size and its foot."""
PAIR = (("express", 0.21, 0.92, 0.96), ("classic", -0.24, 0.96, 1.0))


def draw_furniture(canvas: Canvas, box: Box, table: int | None) -> Fittings:
    standing = BANK if table is None else [(kind, table, across, share, foot) for kind, across, share, foot in PAIR]
    lamps, machines = [], {}
    for kind, rank, across, share, foot in standing:
        size = box.w * share
        frame = Box.around(box.at(0.5 + across, foot - share / 2), size, size)
        own, machines[kind] = draw_cabinet(canvas, frame, kind, rank), frame.anchored("centre", size * 0.48)
        lamps += [lamp for lamp in own if kind == "classic" or abs(lamp[0] - box.cx) > box.w * 0.3]  # others are hidden
    return Fittings(lamps=lamps, variants=machines)


def draw_cabinet(canvas: Canvas, box: Box, kind: str, table: int) -> list[Point]:
    """Returns its lamps."""
    canvas.art(f"slots/small-{kind}-{table}", box)
    classic = kind == "classic"
    step, middle, rows = (0.115, 0.4625, [MIDDLE]) if classic else (0.0785, 0.455, list(range(ROWS)))
    for reel, stop in enumerate(SHOWING[kind]):
        for row in rows:
            at = box.at(0.5 + (reel - len(SHOWING[kind]) // 2) * step, middle + (row - MIDDLE) * 0.073)
            symbol = MACHINES[kind].column(reel, stop)[row]
            canvas.art(picture_of(symbol), Box.around(at, box.w * step * 0.9, box.w * step * 0.9))
    if not classic:
        return [box.at(0.5 + side * 0.2175, 0.28 + 0.04 * lamp) for side in (-1, 1) for lamp in range(8)]
    turns = (math.radians(15 * lamp) for lamp in range(1, 12))
    return [box.at(0.5 - 0.1825 * math.cos(turn), 0.28 - 0.1825 * math.sin(turn)) for turn in turns]
