"""The Salon and table select."""

import sys
from functools import partial
from itertools import combinations

import pygame
import pytest

from game.api import Box, Fittings
from game.core.house.doors import salon_games
from game.core.house.lines import HOST
from game.core.house.settings_file import SettingsFile
from game.core.values.tables import TABLES
from game.installed import installed_catalog
from game.ui.kit.canvas import Canvas
from game.ui.rooms.showroom.furnishing import PICTURE, draw_furniture
from game.ui.rooms.showroom.seating import SEATS, seating
from tests.support import process
from tests.ui.test_layout import SIZES, faults_of, inside, overlap
from tools.driver import Driver
from tools.staging.casinos import FIRST_COPY, casino_with, catalog_of

COPY = f"copy-{FIRST_COPY}"
SMALL = (800, 600)
CALLS = []


def noting(canvas, box, table):
    CALLS.append((box, table))


def picture(painter, box):
    CALLS.append(box)
    painter.svg(f'<rect x="-99" y="-99" width="{box.w + 198}" height="{box.h + 198}" fill="#f0f"/>', box.inset(-99))


def raising(canvas, box, table):
    raise ZeroDivisionError


def nonsense(canvas, box, table):
    return "a table"


def far_off(canvas, box, table):
    return Fittings(croupier_at=(float("nan"), 0))


def bad_lamps(canvas, box, table):
    return Fittings(lamps=[1, 2])


@pytest.fixture(autouse=True)
def _no_calls():
    CALLS.clear()


def salon_with(count, size=SMALL, **members):
    driver = Driver(size, casino=casino_with(50_000, catalog_of(count, **members)))
    driver.press("g")
    return driver


def brightness(driver, box):
    return sum(pygame.transform.average_color(driver.draw(), driver.app.canvas.pixels(box))[:3])


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_any_number_of_games_stand_clear_of_each_other_on_the_stage(size):
    canvas = Canvas(size)
    for count in range(SEATS + 1):
        places = seating(canvas, count)
        assert len(places) == count
        assert all(inside(box, canvas.stage) for place in places for box in place)
        assert not any(overlap(a, b) for one, other in combinations(places, 2) for a in one for b in other)


def test_a_number_that_no_game_has_is_refused():
    driver = salon_with(12)
    driver.press("pagedown", "4")
    assert driver.shows("Choose a game from 1 to 3")


def test_each_sign_has_its_number_name_and_edge():
    texts = salon_with(3).texts()
    for sign in (["1", "French Roulette", "House edge 1.35% to 2.70%"], ["2", "Blackjack", "House edge 0.33%"]):
        assert texts[texts.index(sign[1]) - 1 :][:3] == sign


@pytest.mark.parametrize("still", [False, True], ids=["moving", "reduced motion"])
@pytest.mark.parametrize("by_key", [False, True], ids=["pointer", "keyboard"])
def test_a_lamp_comes_up_with_a_sound_over_what_is_pointed_at(by_key, still):
    driver, heard = Driver(SMALL, reduced_motion=still), []
    driver.press("g")
    driver.app.audio.play = heard.append
    felts = [stand.place.piece.inset(60, 0).band(170, 40) for stand in driver.scene.stands[:2]]
    before = [brightness(driver, felt) for felt in felts]
    if by_key:
        driver.press("tab")
    else:
        driver.hover("game-french-roulette")
    driver.wait(0.5)
    assert brightness(driver, felts[0]) > before[0] * 1.15
    assert brightness(driver, felts[1]) == pytest.approx(before[1], abs=3)
    assert heard == ["hover"]


@pytest.mark.parametrize(("still", "pictures"), [(False, 5), (True, 1)])
def test_the_salon_stirs_unless_motion_is_reduced(still, pictures):
    driver, seen = Driver(SMALL, reduced_motion=still, chatter=False), set()
    driver.press("g")
    for _ in range(5):
        driver.wait(0.4)
        seen.add(pygame.image.tobytes(driver.draw(), "RGB"))
    assert len(seen) == pictures


def test_nobody_stands_at_two_tables():
    ours = "game.games.blackjack.scene.tile:draw_furniture"
    stands = salon_with(SEATS, furniture_picture=ours, croupier="odile").scene.stands
    croupiers = [stand.game.croupier for stand in stands if stand.game.furniture_picture]
    at_work = [stand.game.croupier for stand in stands if stand.game.furniture_picture and stand.staffed]
    assert at_work == [name for name in dict.fromkeys(croupiers) if name != HOST]
    assert croupiers.count("odile") > 1


def test_a_games_furniture_is_drawn_for_the_salon_and_for_each_table():
    driver = salon_with(FIRST_COPY, furniture_picture=f"{__name__}:noting")
    driver.draw()
    driver.press(str(FIRST_COPY))
    driver.draw()
    assert list(dict.fromkeys(table for _, table in CALLS)) == [None, *TABLES]
    assert all(box.w == pytest.approx(box.h) for box, _ in CALLS)


@pytest.mark.parametrize("count", [FIRST_COPY, 9])
def test_a_picture_has_the_same_box_at_any_size_and_stays_in_its_frame(count):
    driver = salon_with(count, picture=f"{__name__}:picture")
    painted = pygame.mask.from_threshold(driver.draw(), (255, 0, 255), (9, 9, 9, 255)).get_bounding_rects()
    pieces = [driver.app.canvas.pixels(stand.place.piece) for stand in driver.scene.stands[FIRST_COPY - 1 :]]
    assert set(CALLS) == {PICTURE}
    assert [sum(piece.contains(rect) and rect.w > piece.w / 2 for rect in painted) for piece in pieces] == [1] * len(
        pieces
    )
    assert all(any(piece.contains(rect) for piece in pieces) for rect in painted)


@pytest.mark.parametrize(
    ("hook", "alone"),
    [*((hook, None) for hook in ("raising", "nonsense", "far_off", "bad_lamps", "missing")), ("raising", COPY)],
)
def test_furniture_that_fails_sets_its_game_aside(hook, alone):
    casino = casino_with(50_000, catalog_of(FIRST_COPY, furniture_picture=f"{__name__}:{hook}"))
    driver = Driver(SMALL, casino=casino, game=alone)
    driver.press(*([] if alone else ["g"]))
    driver.draw()
    assert driver.shows(f"No. {FIRST_COPY} is set aside")
    assert (len(salon_games(casino.catalog)), casino.balance) == (FIRST_COPY - 1, 50_000)


def test_the_salon_and_every_table_select_are_drawn_without_numpy():
    script = (
        "import sys; from tools.driver import Driver; d = Driver((800, 600))\n"
        "for key in '3 esc g 1 esc 2 esc 3'.split(): d.press(key); d.draw()\n"
        "print(d.scene.title, 'numpy' in sys.modules)"
    )
    assert process(program=(sys.executable, "-c", script)).out.splitlines()[-1] == "Video Poker False"


@pytest.mark.parametrize("game", installed_catalog().games, ids=lambda game: game.id)
def test_table_select_shows_every_variant_with_its_edge(game):
    driver = Driver(SMALL, game=game.id)
    texts = driver.texts()
    assert len(game.variants) == 1 or set(game.variants.values()) <= set(texts)
    assert sum(text.startswith(("House edge", "Your edge", "No house edge")) for text in texts) == len(game.variants)


@pytest.mark.parametrize("game", catalog_of(FIRST_COPY).games, ids=lambda game: game.id)
def test_the_three_tables_are_emerald_sapphire_and_claret(game, casino):
    canvas, box, colours = Canvas(SMALL), Box(0, 0, 120, 120), []

    def paint(table):
        draw_furniture(canvas, casino, game, box, table, table)
        colours.append(pygame.transform.average_color(canvas.surface, canvas.pixels(box))[:3])

    for table in TABLES:
        canvas.backdrop(table, partial(paint, table))
    shares = [[channel / sum(colour) for channel in colour] for colour in colours]
    assert [max(TABLES, key=lambda table: shares[table - 1][channel]) for channel in range(3)] == [3, 1, 2]


@pytest.mark.parametrize(("count", "size"), [(2, SMALL), (4, SMALL), (7, SMALL), (8, SMALL), (8, (1280, 720))], ids=str)
def test_variants_fit_however_many_and_however_long(count, size):
    variants = {f"v{number}": f"Six decks, dealer hits soft 17, rule {number:03}" for number in range(count)}
    driver = Driver(size, casino=casino_with(50_000, catalog_of(FIRST_COPY, variants=variants)), game=COPY)
    assert list(faults_of("table-select", driver)) == []
    assert {driver.scene.title, *variants.values()} <= set(driver.texts())


@pytest.mark.parametrize(("balance", "roped"), [(4999, [2, 3]), (5000, [3]), (9999, [3]), (10_000, [])])
def test_a_table_is_roped_off_exactly_when_it_would_deny(balance, roped):
    driver = Driver(SMALL, casino=casino_with(balance), game="blackjack")
    assert [stand.table for stand in driver.scene.stands if stand.roped] == roped
    for table in roped:
        driver.click(f"table-{table}")
        assert driver.shows(f"Denied: table {table} needs")


def launched(path, game, balance=50_000, **options):
    return Driver(SMALL, casino=casino_with(balance), game=game, preferences=SettingsFile(path), **options)


@pytest.fixture
def chosen_before(tmp_path):
    path = tmp_path / "settings.json"
    for game, keys in (("blackjack", "v2"), ("simplified-roulette", "2")):
        driver = launched(path, game)
        driver.press(*keys)
        driver.app.launch.settings.store()
    return path


def test_the_variant_and_table_are_remembered_and_enter_sits_there(chosen_before):
    driver = launched(chosen_before, "blackjack")
    driver.press("enter")
    assert driver.scene.seat[1:3] == ("h17", 2)


def test_the_salons_sign_follows_the_remembered_variant(chosen_before):
    driver = launched(chosen_before, None)
    driver.press("g")
    assert driver.shows("Blackjack House edge 0.53%")


def test_a_variant_named_at_launch_wins_over_the_remembered_one(chosen_before):
    assert launched(chosen_before, "blackjack", variant="s17").scene.variant == "s17"


@pytest.mark.parametrize(("game", "balance"), [("simplified-roulette", 50_000), ("blackjack", 4999)])
def test_enter_asks_again_on_the_ground_floor_and_before_a_rope(chosen_before, game, balance):
    driver = launched(chosen_before, game, balance)
    driver.press("enter")
    assert driver.shows("Choose table 1, 2 or 3, or 4 to leave")


def test_remembered_nonsense_is_ignored(tmp_path):
    (path := tmp_path / "settings.json").write_text(
        '{"remembered": {"variant:blackjack": "x", "table:blackjack": "²"}}'
    )
    scene = launched(path, "blackjack").scene
    assert (scene.variant, scene.focused) == ("s17", None)


def test_ernest_is_frank_about_his_wheel_once_and_sorry_about_the_rope():
    driver = Driver(SMALL, casino=casino_with(2000))
    driver.press("3")
    driver.wait(0.5)
    assert "81.8%" in driver.scene.speaker.caption.text
    assert driver.shows(driver.scene.speaker.caption.text)
    driver.press("esc", "3")
    assert driver.scene.speaker.caption is None
    driver.press("3")
    assert driver.scene.speaker.caption.mood == "sorry"


@pytest.mark.parametrize("keys", ["", "g", "3"])
@pytest.mark.scenery
def test_a_very_tall_window_is_filled_above_and_below_the_room(keys):
    driver = Driver((600, 1200))
    driver.press(*keys)
    for top in (100, 1000):
        red, _, blue, _ = pygame.transform.average_color(driver.draw(), (0, top, 600, 100))
        assert red > 1.5 * blue


@pytest.mark.parametrize(("across", "variant"), [(0.26, "classic"), (0.71, "express")])
@pytest.mark.parametrize("chosen", ["classic", "express"])
def test_a_click_on_a_slot_machine_seats_you_at_that_machine(across, variant, chosen):
    driver = Driver(game="slots", variant=chosen)
    driver.draw()
    driver.click(driver.scene.stands[0].place.piece.at(across, 0.5))
    assert driver.scene.seat.variant == variant


@pytest.mark.parametrize(
    ("game", "kept"),
    [("simplified-roulette", "$8.18"), ("american-roulette", "$0.53 to $0.79"), ("baccarat", "$0.11 to $1.44")],
)
def test_the_edge_is_also_put_in_dollars(game, kept):
    assert Driver((800, 600), game=game).shows(f"the house keeps {kept} of every $10 bet")
