"""The figures: every face and pose paints, arms reach what they are sent to, and resting costs nothing new."""

import math
from functools import partial
from itertools import pairwise, product
from typing import get_args

import pygame
import pytest

from game.core.house import lines
from game.ui.engine.assets import svg_source
from game.ui.engine.geometry import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.people import CAST, Acting, Hand, Mood, Person, Pose, draw_speech, sheet
from game.ui.kit.people.acting import Face, face_of
from game.ui.kit.people.arm import FOREARM, HAND, LONGEST, UPPER_ARM, reaching
from game.ui.kit.people.head import HEAD, paint_head
from game.ui.kit.people.speech import PORTRAIT
from tools.make_people import pictures

FOOT, HEIGHT = (480, 300), 200
FRAME = sheet.Frame.holding(HEAD, 0.65)
"""About the smallest that a head is shown."""


@pytest.fixture
def canvas():
    pygame.font.init()
    return Canvas((800, 600))


def painted(canvas, draw):
    """What `draw` leaves on a clear sheet."""
    canvas.strokes.clear()
    draw()
    surface = pygame.Surface(canvas.size, pygame.SRCALPHA)
    for stroke in canvas.strokes:
        stroke.apply(surface, surface.get_rect())
    surface.set_clip(None)
    return surface


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def test_the_files_are_what_the_tool_draws():
    for name, picture in pictures().items():
        assert svg_source(f"people/{name}") == picture.svg(), "run python -m tools.make_people"


def test_whoever_has_lines_is_drawn_and_in_every_mood_that_they_have():
    assert {name: CAST[name].title for name in lines.CAST} == lines.CAST
    assert get_args(Mood) == get_args(lines.Mood)


def test_a_stranger_is_refused_by_name():
    with pytest.raises(ValueError, match="nobody is called 'basil'"):
        Person("basil")


def test_only_ernest_has_legs():
    with pytest.raises(ValueError, match="Odile is drawn only from the waist up"):
        Person("odile", standing=True)


@pytest.mark.parametrize("name", CAST)
def test_every_face_is_different_and_none_is_clipped(name):
    faces = [Face(mood, mouth=mouth) for mood, mouth in product(get_args(Mood), range(3))]
    faces += [Face(mood, turn, nod, True) for mood, turn, nod in product(get_args(Mood), (-2, 2), (-1, 1))]
    heads = [paint_head(name, face, FRAME) for face in faces]
    assert len(set(map(pixels, heads))) == len(faces)
    assert all(head.get_rect().inflate(-2, -2).contains(head.get_bounding_rect(8)) for head in heads)


@pytest.mark.parametrize("name", CAST)
def test_they_blink_briefly_and_never_when_time_stands_still(name):
    shut = [face_of(Acting(beat / 10 + 0.01), None, CAST[name].tempo).shut for beat in range(600)]
    assert 12 <= sum(shut) <= 24
    assert face_of(Acting(0, talking=True), None, CAST[name].tempo) == Face()


def test_the_head_follows_what_it_watches():
    turns = [face_of(Acting(), (across, 150), 4).turn for across in range(-600, 601, 20)]
    assert turns == sorted(turns)
    assert set(turns) == {-2, -1, 0, 1, 2}
    assert [face_of(Acting(), (0, down), 4).nod for down in (-200, 0, 200)] == [-1, 0, 1]


@pytest.mark.parametrize("name", CAST)
def test_no_part_of_the_body_is_below_the_tables_edge(canvas, name):
    acting = Acting(2.0, right_hand=Hand("hold", (700, 330)))
    body = painted(canvas, lambda: Person(name).draw_body(canvas, FOOT, HEIGHT, acting)).get_bounding_rect()
    assert body.bottom == round(FOOT[1] * canvas.scale)
    assert body.height / canvas.scale == pytest.approx(HEIGHT - 8, abs=12)


def touches(canvas, person, acting, point):
    arms = painted(canvas, lambda: person.draw_arms(canvas, FOOT, HEIGHT, acting))
    return arms.get_at((round(point[0] * canvas.scale), round(point[1] * canvas.scale))).a > 200


@pytest.mark.parametrize(("name", "pose"), list(product(CAST, get_args(Pose))))
def test_a_hand_is_drawn_where_it_is_sent(canvas, name, pose):
    for target in ((380, 310), (480, 320), (380, 130), (340, 220)):
        assert touches(canvas, Person(name), Acting(left_hand=Hand(pose, target)), target)


@pytest.mark.parametrize(("pose", "reaches"), [("rake", True), ("hold", False)])
def test_an_arm_stops_short_and_a_rake_does_not(canvas, pose, reaches):
    far = 900, 600
    assert touches(canvas, Person("odile"), Acting(right_hand=Hand(pose, far)), far) == reaches


def test_any_point_can_be_reached_for_even_the_shoulder_itself():
    for outward, x, y in product((-1, 1), range(-200, 201, 4), range(-200, 201, 4)):
        arm = reaching(outward, "hold", (0, 0), (x, y), 1.1, 0.36)
        assert math.hypot(*arm.fingers) == pytest.approx(min(LONGEST, math.hypot(x, y)))
        assert math.hypot(*arm.elbow) <= UPPER_ARM + 0.01
        assert math.dist(arm.elbow, arm.fingers) <= FOREARM + HAND + 0.01


@pytest.mark.parametrize("target", [(0, 300), (300, 300), (300, 100), (300, 0)])
def test_the_longest_reach_shows_a_bent_elbow(target):
    arm = reaching(1, "hold", (0, 0), target, 1, 0.52)
    (x, y), (across, down) = arm.elbow, arm.fingers
    assert abs(x * down - y * across) / LONGEST > 20


@pytest.mark.parametrize("name", CAST)
def test_they_lean_and_stoop_into_a_reach(canvas, name):
    def body(acting):
        return painted(canvas, lambda: Person(name).draw_body(canvas, FOOT, HEIGHT, acting)).get_bounding_rect()

    upright, leaning = body(Acting()), body(Acting(right_hand=Hand("hold", (760, 420))))
    assert leaning.centerx > upright.centerx + 5
    assert leaning.top > upright.top + 10


@pytest.mark.parametrize("radius", [70, 110, 150])
def test_the_elbow_does_not_jump_as_the_hand_goes_round(radius):
    circle = [(radius * math.cos(math.radians(turn)), radius * math.sin(math.radians(turn))) for turn in range(361)]
    elbows = [reaching(1, "open", (0, 0), at, 1, 0.36).elbow for at in circle]
    assert max(math.dist(*pair) for pair in pairwise(elbows)) < 4


def test_once_warm_a_minute_of_resting_and_talking_paints_nothing(canvas, monkeypatch):
    mabel = Person("mabel")
    mabel.warm(canvas, HEIGHT)
    monkeypatch.setattr(sheet, "render_svg", lambda *_: pytest.fail("painted again"))
    for beat in range(600):
        mabel.draw(canvas, FOOT, HEIGHT, Acting(beat / 10, talking=beat > 400))
    assert len({stroke.arguments[0] for stroke in canvas.strokes}) > 12


@pytest.mark.parametrize("speaker", [(100, 250), (700, 250), (350, 40), (350, 500)])
@pytest.mark.parametrize("text", ["Zero.", "Seventeen, black. " * 7, "W" * 60])
def test_a_caption_keeps_to_its_box_and_points_at_the_speaker(canvas, speaker, text):
    box, cards = Box(200, 200, 340, 110), []
    ink = painted(canvas, lambda: cards.append(draw_speech(canvas, text, box, speaker, name="Odile")))
    card = cards[0]
    assert canvas.pixels(box).contains(canvas.pixels(card))
    assert not any(each.cut for each in canvas.ink)
    assert "".join(each.text for each in canvas.ink).replace(" ", "") == "ODILE" + text.replace(" ", "")
    drawn = Box(*(side / canvas.scale for side in ink.get_bounding_rect(200)))
    beyond = {
        (100, 250): card.x - drawn.x,
        (700, 250): drawn.right - card.right,
        (350, 40): card.y - drawn.y,
        (350, 500): drawn.bottom - card.bottom,
    }
    assert max(beyond, key=beyond.get) == speaker
    assert 16 < beyond[speaker] < 24


def test_a_call_has_a_line_to_itself(canvas):
    draw_speech(canvas, "All shuffled.", Box(200, 200, 300, 90), (100, 250), call="Sixteen.")
    call, remark = canvas.ink
    assert (call.text, remark.text) == ("Sixteen.", "All shuffled.")
    assert call.box.cy < remark.box.y


@pytest.mark.parametrize("words", range(1, 17))
def test_a_call_costs_a_remark_none_of_its_words(canvas, words):
    remark = " ".join(["Well"] * words)
    draw_speech(canvas, remark, Box(200, 200, 300, 90), (100, 250), name="Odile", call="Twenty-seven, red.")
    assert " ".join(each.text for each in canvas.ink) == f"ODILE Twenty-seven, red. {remark}"
    assert not any(each.cut for each in canvas.ink)


def test_someone_out_of_sight_has_a_portrait_and_no_tail(canvas):
    box, face = Box(200, 200, 300, 110), partial(Person("ernest").portrait, Acting())
    drawn = painted(canvas, lambda: draw_speech(canvas, "A royal flush!", box, (200, 600), portrait=face))
    assert canvas.pixels(box.inset(-2)).contains(drawn.get_bounding_rect(200))
    assert any(stroke.arguments[0] is face(PORTRAIT * canvas.scale) for stroke in canvas.strokes)
