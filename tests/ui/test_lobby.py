"""Ernest in the lobby and on the street, and the life that goes on around him."""

from itertools import groupby

import pygame
import pytest

from game.core.house.lines import HOST, topics_of
from game.ui.engine.drawing import Layer
from game.ui.kit import theme
from game.ui.rooms import host, lobby, lobby_life, street
from tools.art.street import PARKED
from tools.driver import Driver
from tools.staging.casinos import casino_with
from tools.staging.luck import stacked_shoe

SMALL = (800, 600)
SIZES = [SMALL, (1160, 720), (1280, 720), (1720, 720), (600, 900)]


def topic_of(driver):
    """What Ernest's caption is about, judged by the words on the screen."""
    said = " ".join(driver.texts())
    return next((kind for kind, topic in topics_of(HOST).items() if any(line in said for line in topic.lines)), None)


def picture(driver):
    return pygame.image.tobytes(driver.draw(), "RGB")


def area_of(driver, layer):
    """Of all that moves on one layer, in pixels, without the clear margins of its sprites."""
    canvas = driver.app.canvas
    canvas.strokes = []
    driver.scene.draw_motion(canvas)
    sheet = pygame.Surface(canvas.size, pygame.SRCALPHA)
    for stroke in canvas.strokes:
        if stroke.layer == layer:
            stroke.apply(sheet, sheet.get_rect())
    return sheet.get_bounding_rect(200)


@pytest.fixture
def sounds(monkeypatch):
    played = []
    monkeypatch.setattr("game.ui.engine.audio_thread.AudioThread.play", lambda _, name, loudness=1: played.append(name))
    return played


def test_a_newcomer_is_greeted_and_shown_the_stairs_and_it_goes_by_itself():
    driver = Driver(SMALL)
    driver.wait(5.5)
    assert (topic_of(driver), driver.scene.host.gesture) == ("welcome-newcomer", host.THE_STAIRS)
    driver.wait(7)
    assert (topic_of(driver), driver.scene.host.gesture, driver.scene.message) == (None, host.AT_EASE, None)


def test_others_are_welcomed_back_once_and_a_new_visit_has_its_own_word():
    driver = Driver(SMALL, casino=casino_with(7000))
    driver.wait(1)
    assert topic_of(driver) == "welcome-back"
    driver.press("g", "esc")
    driver.wait(1)
    assert topic_of(driver) is None
    driver.press("esc", "n", "y")
    driver.wait(1)
    assert topic_of(driver) == "new-visit"


@pytest.mark.parametrize(("key", "scene"), [("3", "TableSelect"), ("g", "Salon"), ("4", "Farewell")])
def test_his_greeting_takes_no_key(key, scene):
    driver = Driver(SMALL)
    driver.wait(1)
    driver.press(key)
    assert type(driver.scene).__name__ == scene


@pytest.mark.parametrize("door", "12")
def test_a_closed_door_knocks_rattles_and_gets_one_joke_however_it_is_hammered(door, sounds):
    driver = Driver(SMALL)
    canvas = driver.app.canvas
    doorway = canvas.pixels(canvas.in_room(*lobby.DOORWAYS[int(door)]))

    def the_door():
        return pygame.image.tobytes(driver.draw().subsurface(doorway.inflate(-40, -80)), "RGB")

    shut = the_door()
    driver.press(door)
    driver.wait(0.1)
    joke = driver.scene.host.caption
    assert the_door() != shut
    driver.press(door, door)
    driver.wait(1)
    assert the_door() == shut
    assert (topic_of(driver), driver.scene.host.caption, sounds) == (f"door-{door}", joke, ["knock"] * 3)


def test_with_the_chatter_off_only_the_notice_answers_a_closed_door():
    driver = Driver(SMALL, chatter=False)
    driver.wait(1)
    driver.press("1")
    driver.wait(1)
    assert driver.shows("Magnificent Blackjack is not available")
    assert topic_of(driver) is None


def test_he_turns_to_the_door_that_is_pointed_at():
    driver = Driver(SMALL)
    driver.wait(13)
    for door, gesture in (("door-1", host.TO_THE_LEFT), ("salon", host.THE_STAIRS), ("door-4", host.TO_THE_RIGHT)):
        driver.hover(door)
        driver.wait(0.6)
        assert driver.scene.host.gesture == gesture


def test_a_doorway_lights_up_under_the_pointer():
    driver = Driver(SMALL)
    canvas = driver.app.canvas
    inside = canvas.pixels(canvas.in_room(*lobby.DOORWAYS[2].inset(40).anchored("bottom", h=120)))  # below its tag
    unlit = pygame.transform.average_color(driver.draw(), inside)
    driver.hover("door-2")
    assert pygame.transform.average_color(driver.draw(), inside)[0] > 1.2 * unlit[0]


def test_left_alone_he_fidgets_and_has_a_word_but_not_to_an_unwatched_window():
    driver = Driver(SMALL, casino=casino_with(7000))
    driver.wait(10)
    gestures, words = [], set()
    for _ in range(70):
        driver.wait(1)
        gestures.append(driver.scene.host.gesture)
        words.add(driver.scene.host.caption)
    assert set(host.FIDGETS) <= set(gestures)
    assert [word.text in topics_of(HOST)["lobby-idle"].lines for word in words - {None}] == [True]
    driver.send([pygame.event.Event(pygame.WINDOWFOCUSLOST)])
    driver.wait(10)
    for _ in range(50):
        driver.wait(1)
        assert (driver.scene.host.gesture, driver.scene.host.caption) == (host.AT_EASE, None)


def test_the_floor_is_crossed_three_times_an_evening_from_right_to_left():
    seen = [lobby_life.passer_by(tenth / 10) for tenth in range(lobby_life.EVENING * 10)]
    walks = [[x for x, _ in walk] for walking, walk in groupby(seen, bool) if walking]
    assert len(walks) == 3
    assert all(walk == sorted(walk, reverse=True) and walk[0] - walk[-1] > 300 for walk in walks)


@pytest.mark.parametrize("keys", [[], ["1"], ["4"]], ids=["greeting", "knock", "street"])
def test_with_reduced_motion_he_speaks_and_nothing_moves(keys):
    driver = Driver(SMALL, reduced_motion=True)
    driver.wait(0.5)
    driver.press(*keys)
    first = picture(driver)
    assert topic_of(driver)
    for _ in range(7):
        driver.wait(0.3)
        assert picture(driver) == first


@pytest.mark.parametrize("size", SIZES)
def test_he_and_his_words_keep_clear_of_the_notice_and_the_marquee_of_the_bar(size):
    driver = Driver(size)
    driver.wait(1)
    canvas = driver.app.canvas
    caption = area_of(driver, Layer.FRONT)
    assert caption.w and canvas.pixels(canvas.stage).contains(caption)
    assert area_of(driver, Layer.SCENE).top > theme.TOP_BAR * canvas.scale
    driver.press("2")
    driver.wait(10)
    figure = area_of(driver, Layer.TOP)
    doors = [canvas.pixels(canvas.in_room(*box.inset(44, 0))) for box in lobby.DOORWAYS.values()]
    assert figure.h and figure.collidelist([*doors, canvas.pixels(driver.scene.control("upstairs").box)]) == -1


@pytest.mark.parametrize(("balance", "kind"), [(50_001, "ahead"), (50_000, "even"), (49_999, "behind")])
def test_his_farewell_fits_the_visit(balance, kind):
    driver = Driver(SMALL, casino=casino_with(balance))
    driver.press("4")
    driver.wait(0.5)
    assert topic_of(driver) == f"farewell-{kind}"


def test_a_hand_left_open_is_said_to_be_kept_and_is_not_counted_as_lost():
    driver = Driver(SMALL)
    casino = driver.casino
    game = casino.catalog.find("video-poker")
    casino.deal(casino.sit(game, next(iter(game.variants)), 1), {game.spots[0]: 1000})
    driver.press("4")
    driver.wait(0.5)
    assert driver.shows("Your balance is $490 Your $10 hand of Video Poker is kept")
    assert topic_of(driver) == "farewell-even"


def test_the_window_waits_for_him_to_finish_speaking(monkeypatch):
    monkeypatch.setattr("game.ui.engine.audio_thread.AudioThread.speak", lambda *_: 4.0)
    driver = Driver(SMALL)
    driver.press("4")
    driver.wait(4)
    assert driver.app.running
    driver.wait(0.5)
    assert not driver.app.running


@pytest.mark.parametrize("size", SIZES)
def test_he_shows_out_the_penniless_and_the_panel_covers_neither_him_nor_the_car(size):
    driver = Driver(size, casino=casino_with(1500), game="simplified-roulette", speed="instant")
    driver.press("1", "0", "enter")
    driver.wait(2)
    driver.press("enter")
    driver.wait(0.5)
    assert isinstance(driver.scene, street.ShownOut)
    assert topic_of(driver) == "shown-out"
    canvas = driver.app.canvas
    car = canvas.pixels(canvas.in_room(PARKED[0] - 140, PARKED[1] - 104, 280, 104))
    covered = [car, area_of(driver, Layer.TOP), area_of(driver, Layer.FRONT)]
    assert canvas.pixels(driver.scene.panel).collidelist(covered) == -1
    assert all(canvas.pixels(canvas.window).contains(area) for area in (*covered, canvas.pixels(driver.scene.panel)))


@pytest.mark.parametrize("size", [(800, 600), (1280, 720), (1700, 720)])
def test_the_streets_panel_is_on_the_stage_and_clear_of_the_car(size):
    driver = Driver(size, casino=casino_with(1500), game="simplified-roulette")
    driver.press("1", "0", "enter", "space", "enter")
    canvas, panel = driver.app.canvas, driver.scene.panel
    assert driver.shows("Ernest's Casino") and driver.shows("You are out of money")
    assert canvas.pixels(canvas.stage).contains(canvas.pixels(panel))
    assert panel.x > canvas.in_room(*street.CAR).right
    assert panel.y > canvas.in_room(*street.ERNEST).bottom


def test_each_closed_door_has_a_tag_that_points_upstairs():
    driver = Driver(SMALL)
    assert driver.shows("Blackjack is upstairs →") and driver.shows("Video Poker Texas Hold'em are upstairs →")


@pytest.mark.parametrize(("key", "game"), [("u", "video-poker"), ("h", "holdem")])
def test_door_two_keeps_its_notice_and_leads_up_to_either_poker(key, game):
    driver = Driver(SMALL)
    driver.press("2")
    assert all(map(driver.shows, ("for age 18 and below only", "Video Poker", "Texas Hold'em")))
    driver.press(key)
    assert driver.scene.game.id == game


def test_one_who_left_by_mistake_can_go_back_in_to_the_lobby_or_to_an_open_hand():
    driver = Driver(speed="instant")
    driver.press("4", "esc")
    assert (driver.app.running, type(driver.scene).__name__) == (True, "Lobby")
    with stacked_shoe("Ts 9d 6h 8c"):
        driver.press("g", "2", "1", "enter")
    driver.wait(1)
    driver.press("l", "y")
    driver.click("go-back")
    assert (driver.app.running, driver.scene.state.round.moves[0]) == (True, "hit")
