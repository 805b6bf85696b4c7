"""Every screen and state, at every kind of size."""

from collections import Counter
from functools import partialmethod
from weakref import WeakKeyDictionary

import pygame
import pytest

from game.core.house.settings import TEXT_SIZES, Settings
from game.ui.engine.actions import DIRECTIONS
from game.ui.engine.controls import neighbour, next_stop
from game.ui.engine.sprites import SpriteCache
from game.ui.kit import cards, chips, plates, theme
from game.ui.kit.canvas import _shadowed_card
from tools.driver import Driver
from tools.tours import TOURS

HANDHELD, LEAST_PIXELS = (1280, 800), 13
SIZES = [(800, 600), HANDHELD, (1920, 1080), (2560, 1080), (900, 1400), (3840, 2160)]
# Larger text is tried where there is least room, and where it is most wanted.
LAYOUTS = [*((size, "normal") for size in SIZES), ((1024, 768), "largest"), (HANDHELD, "largest")]
FULLY_PAINTED = [(800, 600)]
"""At the other sizes the art is left blank, which moves no word and no control."""
WALKED_BY_KEYBOARD = [(800, 600), (1920, 1080)]
# Long rows of the history are cut short on purpose: each opens in full.
MAY_BE_CUT = ("cashier-history", "cashier-mistakes")
PIECES = (cards._posed, _shadowed_card, chips.stack, chips.snug_stack)


def overlap(a, b):
    return min(a.right, b.right) - max(a.x, b.x) > 0.5 and min(a.bottom, b.bottom) - max(a.y, b.y) > 0.5


def overlapping(things):
    boxes = [pygame.FRect(thing.box) for thing in things]
    for first, box in enumerate(boxes):
        near = (things[second] for second in box.collidelistall(boxes) if second > first)
        yield from ((things[first], other) for other in near if overlap(things[first].box, other.box))


def inside(box, outer):
    return outer.inset(-0.6).contains((box.x, box.y)) and outer.inset(-0.6).contains((box.right, box.bottom))


def reachable_by_keyboard(controls):
    found = {control.id: control for control in [next_stop(controls, None, 1)]}
    waiting = list(found.values())
    while waiting:
        here = waiting.pop()
        for there in (next_stop(controls, here, 1), *(neighbour(controls, here, way) for way in DIRECTIONS.values())):
            if there.id not in found:
                found[there.id] = there
                waiting.append(there)
    return set(found)


def faults_of(name, driver):
    driver.draw()
    canvas, controls = driver.app.canvas, driver.scene.controls
    for ink in canvas.ink:
        if not inside(ink.box, canvas.window) or (ink.cut and name not in MAY_BE_CUT):
            yield f"{ink.text!r} is clipped"
        if canvas.size == HANDHELD and ink.text.strip() and ink.size * canvas.scale < LEAST_PIXELS - 0.01:
            yield f"{ink.text!r} is too small for a handheld: {ink.size * canvas.scale:.1f}"
        for control in controls:
            if (
                control.look in ("button", "primary")
                and overlap(ink.box, control.box)
                and not inside(ink.box, control.box)
            ):
                yield f"{ink.text!r} crosses {control.id}"
    if message := getattr(driver.scene, "shown_message", None):
        lines = [ink for ink in canvas.ink if len(ink.text) > 12 and ink.text in message.text]
        under = {control.id for control in controls for ink in lines if overlap(ink.box, control.box)}
        yield from (f"the message lies over {each}" for each in under)
    yield from (f"{a.text!r} overlaps {b.text!r}" for a, b in overlapping(canvas.ink))
    yield from (f"{a.id} overlaps {b.id}" for a, b in overlapping(controls))
    yield from (
        f"two controls are named {name}" for name, count in Counter(c.id for c in controls).items() if count > 1
    )
    if controls and canvas.size in WALKED_BY_KEYBOARD:
        yield from (
            f"no key reaches {name}" for name in {each.id for each in controls} - reachable_by_keyboard(controls)
        )
    yield from (f"{control.id} is outside" for control in controls if not inside(control.box, canvas.window))
    keys = [control.action for control in controls if control.action]
    yield from (f"two controls have the key {key}" for key in set(keys) if keys.count(key) > 1)


def covered_by_plates(driver, painters):
    """The face-up cards and the chips that a message, a note or a button lies over. A card may bear a label."""
    compositor, pieces = driver.app.stagehand.compositor, []
    for stroke in sorted(compositor._still + compositor._moving, key=lambda stroke: stroke.layer):
        sprite = stroke.arguments[0]
        paint, arguments = painters.get(sprite, (None, ())) if isinstance(sprite, pygame.Surface) else (None, ())
        is_piece = paint in PIECES and arguments[0] is not None
        if is_piece or paint is plates.plate:
            solid = sprite.get_bounding_rect(200).move(stroke.arguments[1])
            if is_piece:
                pieces.append((arguments, solid.inflate(-10, -10)))
            else:
                under = (what for what, piece in pieces if piece.colliderect(solid) and not piece.contains(solid))
                yield from (f"a plate lies over {what}" for what in under)


@pytest.fixture
def painters(monkeypatch):
    """What painted each sprite, and from which arguments."""
    made, get = WeakKeyDictionary(), SpriteCache.get

    def noted(cache, paint, *arguments, **keywords):
        sprite = get(cache, paint, *arguments, **keywords)
        made[sprite] = paint, arguments
        return sprite

    monkeypatch.setattr(SpriteCache, "get", noted)
    return made


@pytest.mark.parametrize(
    ("size", "text_size"),
    [pytest.param(*each, marks=[pytest.mark.scenery] if each[0] in FULLY_PAINTED else []) for each in LAYOUTS],
    ids=str,
)
@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
def test_nothing_leaves_the_window_overlaps_or_is_out_of_reach(tour, size, text_size, monkeypatch, request):
    if size not in FULLY_PAINTED:
        request.getfixturevalue("blank_art")
    monkeypatch.setattr(Settings, "__init__", partialmethod(Settings.__init__, text_size=text_size))
    painters, faults = request.getfixturevalue("painters") if size in FULLY_PAINTED else None, []
    for name, driver in tour(size):
        faults += (f"{name}: {fault}" for fault in faults_of(name, driver))
        if painters and not driver.scene.overlay:
            faults += (f"{name}: {fault}" for fault in covered_by_plates(driver, painters))
    assert faults == []


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ([], "I'm Ernest"), ([], "mute"), ([], "Cashier"), (["f1"], "open the cashier"), (["f10"], "Reduced motion"),
        (["f10", "n"], "visit stays"), (["c"], "This visit"), (["3", "1", "f1"], "The wheel has"),
        (["g", "2", "1", "o"], "The coach will"),
        (["g", "6", "1"], "1.06%"), (["g", "8", "1"], "Agnes"),
    ],
)  # fmt: skip
def test_each_step_of_the_text_size_makes_text_larger(keys, words):
    driver, sizes = Driver(HANDHELD), []
    driver.press(*keys)
    driver.wait(1.5)
    for driver.app.settings.text_size in TEXT_SIZES:
        driver.draw()
        sizes.append(next(ink.size for ink in driver.app.canvas.ink if words in ink.text))
    assert sizes[0] < sizes[1] < sizes[2] > 1.2 * sizes[0]


def contrast(a, b):
    def luminance(colour):
        linear = [v / 255 / 12.92 if v <= 10 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in colour]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted((luminance(a), luminance(b)))
    return (lighter + 0.05) / (darker + 0.05)


def test_text_has_a_contrast_of_4_5_to_1():
    finishes = (plates.PANEL, plates.WELL, plates.ENAMEL, plates.WARNING, plates.VICTORY)
    grounds = [*(theme.lighter(felt, 0.035) for felt in theme.FELTS.values()), *(finish.top for finish in finishes)]
    pairs = [
        (ink, ground) for ink in (theme.IVORY, theme.GOLD, theme.MIST, theme.MINT, theme.ROSE) for ground in grounds
    ]
    pairs += [(theme.IVORY, colour) for colour in theme.POCKET_COLOURS.values()]
    pairs += [(ink, plates.POLISHED.bottom) for ink in (theme.MIDNIGHT, theme.WALNUT)]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []
