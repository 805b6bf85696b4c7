"""The table of a game that brings only its rules, and the pieces that are drawn on it."""

import pytest

from game.core.values.chance import Chance
from game.ui.engine.geometry import Box
from game.ui.kit.canvas import Canvas
from game.ui.kit.dice import faces
from game.ui.table.general_cloth import GeneralCloth
from tools.driver import Driver
from tools.staging.casinos import casino_with, catalog_of


@pytest.mark.parametrize("width", [960, 1100, 1320])
def test_a_scene_has_the_box_it_was_promised_in_the_middle_and_clear_of_the_spots(width):
    cloth = GeneralCloth(Box(0, 0, width, 720), 1, for_scene=True)
    assert (cloth.display.w >= 640, cloth.display.h >= 290, cloth.display.cx) == (True, True, width / 2)
    assert cloth.far_edge < cloth.display.y < cloth.display.bottom <= cloth.spot_row.y


@pytest.mark.parametrize("value", range(1, 7))
def test_a_die_rests_with_its_value_on_top_and_never_shows_opposite_faces(value):
    for turn in range(5, 360, 20):
        seen = faces(value, turn, 0)
        assert max(seen, key=lambda face: face.out[2]).pips == value
        assert len({min(face.pips, 7 - face.pips) for face in seen}) == len(seen) == 3


@pytest.mark.parametrize(
    ("spots", "left"),
    [("1", [1000, 3000]), ("2", []), ("12", [4000]), ("23", [])],
    ids=["one wins", "one loses", "one of two wins", "both lose"],
)
def test_the_chips_left_on_the_felt_are_the_payout(monkeypatch, spots, left):
    catalog = catalog_of(9)
    driver = Driver((800, 600), casino=casino_with(50_000, catalog), game="copy-9")
    with monkeypatch.context() as rigged:
        rigged.setattr(Chance, "choice", lambda _, options: options[0])
        driver.press("1", *spots, "enter", "space")
    driver.wait(5)
    drawn = []
    monkeypatch.setattr(Canvas, "chips", lambda _, cents, *place, **look: drawn.append(cents))
    driver.table.draw_motion(driver.app.canvas)
    assert drawn == left
    assert sum(left) == driver.scene.state.round.payout
