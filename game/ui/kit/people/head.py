"""A head is flat layers that slide over each other, the nearer the further, so that it seems to turn and nod."""

import pygame

from game.ui.engine.geometry import Box
from game.ui.engine.heap import kept_in_room
from game.ui.kit.people.acting import Face, Mood
from game.ui.kit.people.cast import NECK
from game.ui.kit.people.sheet import Frame, layers, moved

HEAD = Box(-48, -54, 96, 112)
"""About the point between the eyes."""
_TILTS: dict[Mood, float] = {"neutral": 0, "pleased": -3.5, "sorry": 5, "surprised": 0, "wry": 3}


def paint_head(name: str, face: Face, frame: Frame) -> pygame.Surface:
    return frame.paint(name, _head(name, face))


@kept_in_room(6)
def paint_portrait(name: str, face: Face, radius: float) -> pygame.Surface:
    """In a brass medallion, `radius` pixels to its rim."""
    rim = '<circle r="55" fill="#681420" stroke="#523814" stroke-width="9"/>'
    rim += '<circle r="55" fill="none" stroke="#D6B262" stroke-width="6"/>'
    return Frame.holding(Box(-60, -60, 120, 120), radius / 60).paint(name, rim + moved(_head(name, face), 0, 1))


def _head(name: str, face: Face) -> str:
    sheet, mood = layers(name), face.mood
    lids = "shut" if face.shut else "low" if face.nod > 0 and mood == "neutral" else mood
    by_depth = (
        ("behind", -0.2),
        ("face", 0.35),
        (f"whites-{lids}", 1),
        ("irises", 1.75),
        (f"lids-{lids}", 1),
        ("shade", 0.35),
        (f"mouth-{mood}-{face.mouth}", 1),
        (f"moustache-{mood}", 1.2),
        ("nose", 1.3),
        ("hair", 0.45),
        (f"brows-{mood}", 1),
    )
    body = "".join(
        moved(sheet.get(layer, ""), 1.6 * face.turn * depth, 1.7 * face.nod * depth) for layer, depth in by_depth
    )
    return moved(body, 0.6 * face.turn, face.nod, f"rotate({_TILTS[mood] + face.turn} 0 {NECK})")
