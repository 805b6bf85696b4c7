import threading

import pygame
import pytest

from game.core.house.flow import Phase
from game.core.values.errors import SaveError
from game.ui.engine.app import RESIZE_SETTLES
from game.ui.engine.keys import key_name
from game.ui.rooms.street import FAREWELL_SECONDS
from tests.support import rounds_of
from tools.driver import Driver, click_events, key_events

READY = {
    "simplified-roulette": (["7"], "spin"),
    "french-roulette": (["7", "enter", "tab"], "deal"),
    "american-roulette": (["0", "0", "enter", "tab"], "deal"),
    "blackjack": ([], "deal"),
    "video-poker": ([], "deal"),
}


def at_table(game, **options):
    driver = Driver((800, 600), game=game, **options)
    driver.press("1", *READY[game][0])
    driver.scene.focus = None
    driver.wait(1)
    return driver


def steps_saved(driver):
    play = driver.casino.open_step
    return driver.casino._ledger.last_id(), len(play.moves) if play else sum(
        len(r.moves) for r in rounds_of(driver.casino)
    )


def name(driver):
    return type(driver.scene).__name__


@pytest.mark.parametrize("speed", ["normal", "instant"])
@pytest.mark.parametrize("game", READY)
def test_a_burst_of_clicks_places_one_bet(game, speed):
    driver = at_table(game, speed=speed)
    click = click_events(driver.position(READY[game][1]))
    for _ in range(80):  # outlasting the reveal
        driver.send(click)
        driver.wait(0.12)
    assert steps_saved(driver) == (1, 0)


@pytest.mark.parametrize("speed", ["normal", "instant"])
@pytest.mark.parametrize("game", READY)
def test_a_held_key_places_one_bet(game, speed):
    driver = at_table(game, speed=speed)
    for _ in range(200):
        driver.send(key_events("enter")[:1])
        driver.wait(0.05)
    assert steps_saved(driver) == (1, 0)


@pytest.mark.parametrize("key", ["space", "enter"])
def test_skipping_does_nothing_more(key):
    driver = at_table("simplified-roulette")
    driver.press("enter", "5", "t", key)
    assert (driver.phase, driver.table.pick.number, steps_saved(driver)) == (Phase.RESULT, "7", (1, 0))
    driver.press("enter")
    assert (driver.phase, driver.table.pick.number, steps_saved(driver)) == (Phase.BET, "7", (1, 0))


def test_a_skip_that_comes_a_moment_late_does_not_draw_the_cards():
    driver = at_table("video-poker")
    driver.press("enter")
    while driver.phase is Phase.REVEAL:
        driver.wait(0.05)
    driver.press("enter")
    assert steps_saved(driver) == (1, 0)


@pytest.mark.parametrize(
    ("speed", "keys"), [("instant", ["enter"] * 2), ("normal", ["enter", "space", "space"]), ("normal", ["enter"] * 3)]
)
def test_a_double_tap_does_not_throw_a_poker_hand_away(speed, keys):
    driver = at_table("video-poker", speed=speed)
    for key in keys:
        driver.press(key)
        driver.wait(0.12)
    assert (driver.phase, steps_saved(driver)) == (Phase.DECIDE, (1, 0))


@pytest.mark.parametrize("away", ["t", "f1", "f10"])
@pytest.mark.parametrize("game", ["blackjack", "video-poker"])
def test_a_double_tap_that_leads_to_a_table_places_no_bet(game, away):
    driver = at_table(game)
    driver.press(away)
    for _ in range(5):
        driver.press("enter")
        driver.wait(0.12)
    assert (name(driver), steps_saved(driver)) == ("WalletTable", (0, 0))
    driver.wait(0.3)
    driver.press("enter")
    assert steps_saved(driver) == (1, 0)


def test_the_result_is_still_there_after_help(wheel):
    driver = at_table("simplified-roulette", speed="instant")
    driver.press("enter", "f1", "esc")
    assert driver.shows("You lose $10.")


@pytest.mark.parametrize("game", READY)
def test_a_denial_does_not_put_leave_under_the_pointer(game):
    driver = at_table(game, speed="instant")
    betting = [
        control.box.centre
        for control in driver.scene.controls
        if control.look != "round" and not control.id.startswith(("move-", "tools"))  # these are never denied
    ]
    driver.press("t")
    assert not any(map(driver.scene.control("leave").box.contains, betting))


def test_a_click_on_the_cloth_skips_and_places_nothing():
    driver = at_table("french-roulette")
    driver.click("deal", "spot-red")
    assert (driver.phase, driver.table.wager.bet) == (Phase.RESULT, {})


def test_a_notice_may_name_any_path(casino):
    casino.notices.append("It is kept as caf\udce9\0/" + "賭" * 300)
    assert Driver(casino=casino).shows("It is kept as")


def test_a_double_click_on_a_door_does_not_fall_through_to_a_table():
    driver = Driver()
    driver.send(click_events(driver.position("door-3")) * 2)
    assert name(driver) == "TableSelect"


def test_a_double_click_is_still_one_when_its_second_half_waits_for_the_painter():
    driver, painted = Driver((800, 600)), threading.Event()
    driver.app.stagehand.start_thread()
    driver.app.stagehand.ahead(painted.wait)
    driver.send(click_events(driver.position("door-3")) * 2)
    driver.wait(1)
    painted.set()
    while driver.app.stagehand.busy:
        driver.wait(0.01)
    driver.app.stagehand.stop()
    assert name(driver) == "TableSelect"


def test_a_press_that_slides_off_a_button_does_nothing():
    driver = at_table("simplified-roulette")
    driver.send([*click_events(driver.position("spin"))[:2], click_events((5, 300))[2]])
    assert steps_saved(driver) == (0, 0)


def test_a_whole_visit_by_mouse_alone(wheel):
    driver = Driver()
    driver.click("door-1", "upstairs")
    assert driver.scene.game.id == "blackjack"
    driver.click(
        "back", "back", "door-3", "table-2", "number-0", "spin", (300, 300), "again", "number-10", "spin", (300, 300)
    )
    assert [record.net for record in rounds_of(driver.casino)] == [5000, -5000]
    driver.click("transfer", "leave")
    assert driver.shows("Your balance is $500")
    driver.wait(FAREWELL_SECONDS + 0.1)
    assert FAREWELL_SECONDS < 3 and not driver.app.running


def test_a_spin_by_tab_and_arrows_alone():
    driver = Driver()
    driver.press("tab", "right", "right", "right", "enter", "tab", "space", "up", "enter", "enter")
    assert (name(driver), steps_saved(driver)) == ("WalletTable", (1, 0))


@pytest.mark.parametrize(
    ("keys", "pause", "pick"),
    [
        ("10", 0, "10"),
        ("10", 5, "10"),
        ("07", 0, "7"),
        ("73", 2, "3"),
        ("x7", 0, "7"),
        ("73", 0, None),
        ("11", 5, None),
        ("-1", 5, None),
    ],
)
def test_typing_a_pick(keys, pause, pick):
    driver = Driver(game="simplified-roulette")
    driver.press("1")
    for key in keys:
        driver.press(key)
        driver.wait(pause)
    assert driver.table.pick.number == pick


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"key": pygame.K_KP3}, "3"),
        ({"key": pygame.K_KP_ENTER}, "enter"),
        ({"key": pygame.K_1, "scancode": pygame.KSCAN_1, "unicode": "&"}, "1"),
        ({"key": ord("é"), "scancode": pygame.KSCAN_2, "unicode": "é"}, "2"),
        ({"key": ord("п"), "scancode": pygame.KSCAN_G, "unicode": "п"}, "g"),
        ({"key": pygame.K_a, "scancode": pygame.KSCAN_Q, "unicode": "A", "mod": pygame.KMOD_CAPS}, "a"),
        ({"key": pygame.K_TAB, "mod": pygame.KMOD_LSHIFT}, "shift+tab"),
        ({"key": pygame.K_TAB, "mod": pygame.KMOD_LALT}, None),
        ({"key": pygame.K_LSHIFT, "scancode": pygame.KSCAN_LSHIFT, "unicode": ""}, None),
    ],
)
def test_keys_on_any_layout(fields, expected):
    assert key_name(pygame.event.Event(pygame.KEYDOWN, {"mod": 0, "scancode": 0, "unicode": "", **fields})) == expected


@pytest.mark.parametrize("density", [1, 1.5, 2])
def test_clicks_land_where_they_appear_to_on_hidpi(density):
    driver = Driver((1920, 1200), game="simplified-roulette", density=density)
    driver.press("1")
    driver.draw()
    drawn = {ink.text: ink.box for ink in driver.app.canvas.ink}
    for number in map(str, range(11)):
        driver.wait(1)
        driver.send(click_events([side * driver.app.canvas.scale / density for side in drawn[number].centre]))
        assert driver.table.pick.number == number


def test_resizing_mid_spin_keeps_the_picture_and_the_clicks_together():
    driver = at_table("simplified-roulette")
    driver.press("enter")
    x, y = driver.position("help")
    driver.display.resize((1600, 900))  # the old layout is shown at 1.5 times, between bars of 200
    driver.app.frame(0.01)
    assert driver.display.surface().get_at((800, 20)) != driver.display.surface().get_at((100, 20))
    driver.send(click_events((200 + 1.5 * x, 1.5 * y)))
    assert name(driver) == "Help"
    driver.wait(2 * RESIZE_SETTLES)
    driver.press("esc")
    assert (driver.app.canvas.scale, driver.phase) == (1.25, Phase.REVEAL)
    driver.wait(9)
    assert driver.shows(f"The winning number is {rounds_of(driver.casino)[0].outcome}.")


def test_the_menu_pauses_a_spin_and_offers_no_new_visit_during_it():
    driver = at_table("simplified-roulette")
    driver.press("enter", "esc", "n")
    driver.wait(30)
    assert driver.shows("Finish this round first.")
    driver.press("esc")
    assert driver.phase is Phase.REVEAL


def test_a_new_visit_asks_first(wheel):
    driver = Driver(speed="instant")
    driver.press("3", "1", "7", "enter", "esc", "esc", "esc", "n")
    assert driver.shows("Give up your $490")
    driver.press("enter")
    assert (name(driver), driver.casino.balance) == ("Lobby", 49_000)
    driver.press("esc", "n", "y")
    assert (name(driver), driver.casino.balance, driver.casino.visit) == ("Lobby", 50_000, 2)


def test_the_menu_changes_every_setting():
    driver = Driver()
    driver.click(
        "menu",
        "volume-less",
        "music-less",
        "muted-True",
        "chatter-False",
        "speed-fast",
        "coach-review",
        "reduced_motion-True",
        "four_colour_deck-True",
        "fullscreen-True",
    )
    changed = {"volume": 60, "music": 50, "chatter": False, "muted": True, "speed": "fast", "coach": "review"}
    assert (
        vars(driver.app.settings).items()
        >= (changed | dict.fromkeys(("reduced_motion", "four_colour_deck", "fullscreen"), True)).items()
    )
    driver.press("m", "f11")
    assert (driver.app.audio.muted, driver.app.fullscreen) == (False, False)


@pytest.mark.parametrize("game", READY)
def test_help_gives_the_rules_of_the_table(game):
    driver = at_table(game)
    rules = driver.scene.game.rules
    driver.press("f1")
    assert driver.shows(rules[:40])


def test_a_save_that_fails_shows_no_result(monkeypatch):
    def fail(*_):
        raise SaveError("Cannot write to the save: the disk is full.")

    driver = at_table("simplified-roulette")
    monkeypatch.setattr(driver.casino._ledger, "write", fail)
    driver.press("enter")
    assert driver.shows("the disk is full")
    driver.press("esc")
    assert (driver.phase, driver.scene.shown_balance) == (Phase.BET, 50_000)
