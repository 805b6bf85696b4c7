"""The camera, the table, and the chips and cards that lie on it."""

from itertools import product

import pygame
import pytest

from game.ui.engine.geometry import Box
from game.ui.kit import chips, theme
from game.ui.kit.camera import Camera, corners
from game.ui.kit.canvas import Canvas
from game.ui.kit.furniture import Furniture, half_moon, oblong
from game.ui.kit.marks import Patch, Words, printed

CAMERA = Camera((480, 400), zoom=0.9)

pytestmark = pytest.mark.scenery


@pytest.fixture(autouse=True)
def fonts():
    pygame.font.init()


def test_the_pointer_finds_the_point_of_the_felt_that_is_drawn_under_it():
    for point in product(range(-600, 601, 150), range(-300, 301, 100)):
        assert CAMERA.to_table(CAMERA.to_stage(point)) == pytest.approx(point, abs=1e-6)


def test_a_cell_is_narrower_at_its_far_side():
    far_left, far_right, near_right, near_left = CAMERA.quad(Box(-50, -50, 100, 100))
    assert near_left[0] < far_left[0] < far_right[0] < near_right[0]
    assert far_left[1] == far_right[1] < near_left[1] == near_right[1]


@pytest.mark.parametrize("angle", [0, 90])
def test_lettering_lies_where_it_is_put_and_within_its_width(angle):
    cell = Box.around((200, -120), 70, 70)
    [(sprite, middle)] = printed(1, CAMERA, [Words("MANQUE", cell.centre, 30, angle=angle, width=66)])
    ink = sprite.get_bounding_rect().move(middle[0] - sprite.width / 2, middle[1] - sprite.height / 2)
    assert pygame.Rect(CAMERA.bounds(cell)).inflate(2, 2).contains(ink)
    assert ink.center == pytest.approx(CAMERA.to_stage(cell.centre), abs=3)


@pytest.mark.parametrize(("size", "outline"), [((450, 700), half_moon), ((860, 360), oblong), ((1280, 360), oblong)])
def test_a_table_and_its_room_fill_any_window(size, outline):
    canvas, painted = Canvas(size), []
    camera, cell = Camera(canvas.stage.centre), Box(100, -40, 80, 80)
    table = Furniture(
        camera, outline(Box(-380, -200, 760, 420)), theme.SAPPHIRE, (Patch(corners(cell), theme.OXBLOOD),)
    )

    def paint():
        canvas.surface.fill("magenta")
        table.paint(canvas)
        painted.append(canvas.surface)

    canvas.backdrop("table", paint)
    [surface] = painted
    felt, patch = (surface.get_at([v * canvas.scale for v in camera.to_stage(at)]) for at in ((0, 0), cell.centre))
    assert felt.b > 3 * felt.r
    assert patch.r > 3 * patch.b
    assert pygame.mask.from_threshold(surface, "magenta", (130, 30, 130)).count() == 0


def test_every_sum_is_made_exactly_of_chips_that_exist():
    for cents in [*range(1, 300), *range(300, 250_000, 50), 123_456_750]:
        assert sum(chips.made_of(cents)) == cents
    assert [chips.face_value(value) for value in chips.made_of(3550)] == ["25", "10", "50¢"]


def test_a_stack_in_one_column_never_outgrows_its_place():
    for cents in (0, 50, 3500, 99_950, 123_456_750, 10**14):
        ink = chips.stack(1, 20, cents, tag=False, columns=1).get_bounding_rect(200)
        assert ink.width <= 44
        assert ink.height <= 66
