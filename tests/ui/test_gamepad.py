"""The casino from the sofa, through SDL's virtual pad."""

from contextlib import closing
from itertools import islice

import pygame
import pytest

from game.core.house.flow import Phase
from game.ui.engine.actions import DIRECTIONS
from game.ui.engine.app import TICK
from game.ui.engine.pad import BUTTONS as NUMBERED
from game.ui.engine.pad import REPEAT_AFTER, REPEAT_EVERY, TRIGGERS
from game.ui.kit.buttons import BUTTONS, PAD_ONLY, SONY_LABELS, USUAL_LABELS
from game.ui.kit.rebinding import stock_actions
from tests.support import HOUSE_GAMES, rounds_of
from tools.driver import Driver
from tools.staging.casinos import casino_with
from tools.staging.luck import landing_on, stacked_shoe
from tools.tours import TOURS
from tools.virtual_pad import Sofa, routes

SMALL = (800, 600)


@pytest.fixture
def sit():
    sofas = []

    def sit(game=None, name="Virtual pad", **settings):
        sofas.append(sofa := Sofa(Driver(SMALL, game=game, **{"speed": "instant", **settings}), name))
        if game:
            sofa.choose("table-1")
            sofa.driver.wait(1)
        return sofa, sofa.driver

    yield sit
    for sofa in sofas:
        sofa.close()


def test_every_button_has_actions_that_exist_and_a_label():
    assert {*NUMBERED.values(), *TRIGGERS.values()} == set(BUTTONS) == set(USUAL_LABELS) == set(SONY_LABELS)
    actions = stock_actions() | {action.name: action for action in PAD_ONLY}
    staking = {button: names for button, names in BUTTONS.items() if any(actions[name].stakes for name in names)}
    assert staking == {"rt": ("wager",)}


def reach_and_press(sofa, name, patched):
    """The ways are found from the scene's own answers to the pad's buttons. The pad then takes the longest."""
    scene, pressed = sofa.driver.scene, []
    patched.setattr(scene, "interrupt", lambda: False)
    patched.setattr(scene, "activate", lambda control: pressed.append(control.id))
    for guard in ("table.screen.LATE_SKIP", "table.screen.DOUBLE_TAP", "engine.input.DOUBLE_TAP"):
        patched.setattr(f"game.ui.{guard}", -1)
    enabled = sorted(control.id for control in scene.controls if control.why_not is None)
    ways = routes(scene, enabled)
    assert set(enabled) - set(ways) == set(), name
    furthest = max(enabled, key=lambda target: len(ways[target]))
    sofa.press(*ways[furthest], "a")
    for scene.focus in enabled:
        scene.on_button("a")
    assert pressed == [furthest, *enabled], name


@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
def test_every_control_can_be_reached_and_pressed_by_pad_alone(tour, monkeypatch):
    seen, holder = set(), Driver(SMALL)  # the pad is open for as long as the driver that found it lasts
    with closing(Sofa(holder)) as sofa:
        for name, driver in tour((1280, 800)):
            scene, app = driver.scene, driver.app
            enabled = frozenset(control.id for control in scene.controls if control.why_not is None)
            if not enabled or (type(scene), enabled) in seen:
                continue
            seen.add((type(scene), enabled))
            focus, hover, labels = scene.focus, scene.hover, app.keymap.pad_labels
            sofa.driver = driver
            app._show_labels(USUAL_LABELS)
            with monkeypatch.context() as patched:
                if getattr(getattr(scene, "state", None), "phase", None) is Phase.REVEAL:  # the focus stands still
                    bare = [each.id for each in scene.controls if each.why_not is None and not scene.key_on(each)]
                    assert set(bare) <= {"leave"}, name  # which is in the menu too
                else:
                    reach_and_press(sofa, name, patched)
            app._show_labels(labels)
            scene.focus, scene.hover = focus, hover


def test_a_visit_from_the_lobby_to_the_street(sit):
    sofa, driver = sit()
    sofa.choose("door-3", "table-1", "number-7")
    sofa.press("rt")
    driver.wait(2)
    assert [record.bet for record in rounds_of(driver.casino)] == [{"7": 1000}]
    sofa.press("b", "b")
    sofa.choose("door-4")
    sofa.press("x")
    assert not driver.app.running


def test_the_shoulders_change_the_chip_and_x_takes_one_off(sit):
    sofa, driver = sit("french-roulette")
    sofa.press("rb", "rb", "lb")
    sofa.choose("spot-red", "spot-red")
    assert driver.table.wager.bet == {"red": 5000}
    sofa.press("x")
    assert driver.table.wager.bet == {"red": 2500}


def test_a_hand_of_blackjack(sit):
    sofa, driver = sit("blackjack")
    sofa.press("rb", "rb", "rb", "a", "a")
    with stacked_shoe("5 9 4 8 T"):
        sofa.press("rt")
    driver.wait(1)
    assert driver.shows("Hit Ⓧ") and driver.shows("Stand Ⓨ")
    sofa.press("x")
    driver.wait(1)
    sofa.press("y")
    assert [(list(record.moves), record.staked) for record in rounds_of(driver.casino)] == [(["hit", "stand"], 5000)]


def test_a_number_and_a_name_are_typed(sit):
    sofa, driver = sit("french-roulette")
    sofa.press("ls")
    sofa.choose("key-1", "key-9", "rub-out", "key-7")
    sofa.press("start", "a")
    assert driver.table.wager.bet == {"17": 1000}
    sofa.choose("tools", "save", "key-m", "key-c", "capitals", "key-d", "space", "key-x", "key-z")
    sofa.press("x", "start")
    assert driver.shows("McD X") and type(driver.scene).__name__ == "LayoutsSheet"


def test_a_held_direction_repeats_and_a_held_button_does_not(sit, monkeypatch):
    sofa, driver = sit("french-roulette")
    acts = []
    monkeypatch.setattr(driver.scene, "act", lambda action: not acts.append(action))

    def hold(button, seconds):
        sofa.pad.set(button, down=True)
        sofa.pump()
        for _ in range(round(seconds / TICK)):
            driver.wait(TICK)
        sofa.pad.set(button, down=False)
        sofa.pump()
        driver.wait(1)

    for button in ("a", "rt", "rb", "left"):
        hold(button, REPEAT_AFTER + 2.9 * REPEAT_EVERY)
    assert acts == ["press", "wager", "larger-chip", *["left"] * 4]


def test_the_stick_moves_once_for_a_push_and_not_for_a_tremble(sit, monkeypatch):
    sofa, driver = sit()
    acts = []
    monkeypatch.setattr(driver.scene, "act", lambda action: not acts.append(action))
    driver.wait(2)
    sofa.pad.lean(0.2, -0.3)
    sofa.pump()
    assert driver.app.dozing and not driver.app.keymap.pad_labels
    for across, down in DIRECTIONS.values():
        for travel in (0.6, 0.5, 0.6, 1, 0):
            sofa.pad.lean(across * travel, down * travel)
            sofa.pump()
    driver.wait(1)
    assert acts == list(DIRECTIONS)


@pytest.mark.parametrize(("name", "press", "help_"), [("Virtual pad", "Ⓐ", "View"), ("PS5 Controller", "✕", "Share")])
@pytest.mark.parametrize("way_back", ["key", "click", "mouse", "unplug"])
def test_the_labels_follow_what_is_in_use(sit, name, press, help_, way_back):
    sofa, driver = sit("blackjack", name)
    assert driver.shows(f"Deal {press}") and driver.shows(f"Help {help_}") and not driver.shows("mute")
    sofa.press("view")
    driver.send([pygame.event.Event(pygame.MOUSEMOTION, pos=(1, 1), rel=(1, 0))])
    assert driver.shows("Buttons here") and not driver.shows("transfer table")
    {
        "key": lambda: driver.press("tab"),
        "click": lambda: driver.click((1, 400)),
        "mouse": lambda: driver.send([pygame.event.Event(pygame.MOUSEMOTION, pos=(1, 1), rel=(9, 0))]),
        "unplug": sofa.close,
    }[way_back]()
    assert driver.shows("Keys here")
    driver.press("esc")
    assert driver.shows("Deal Enter") and driver.shows("Help F1")


@pytest.mark.parametrize(("spot", "rumble", "felt"), [("17", True, 1), ("17", False, 0), ("black", True, 0)])
@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_a_big_win_rumbles(sit, spot, rumble, felt, speed):
    sofa, driver = sit("french-roulette", rumble=rumble, speed=speed)
    sofa.choose(f"spot-{spot}")
    with landing_on(17):
        sofa.press("rt")
    driver.wait(14)
    assert driver.casino.balance > 50_000 and len(sofa.pad.rumbles) == felt


@pytest.mark.parametrize("game", HOUSE_GAMES)
def test_plugging_and_pulling_in_the_middle_of_a_round_changes_nothing(sit, game):
    def play(meddle):
        sofa, driver = sit(game, speed="fast")
        spots = (each.id for each in driver.scene.controls if each.id.startswith(("spot-", "number-")))
        sofa.choose(*islice(spots, 1))
        sofa.press("rt")
        assert driver.phase is Phase.REVEAL
        if meddle:
            sofa.pad.set("left", down=True)
            sofa.pump()
            sofa.close()
            sofa.pad.plug_in()
            sofa.pad.set("rt", down=True)
            sofa.pad.set("a", down=True)
            sofa.pump()
            sofa.pump()
        driver.wait(8)
        sofa.close()
        return driver.phase, driver.casino.balance, driver.scene.focus, [each.bet for each in rounds_of(driver.casino)]

    assert play(meddle=True) == play(meddle=False)


def test_a_pad_is_not_heard_while_another_program_has_the_focus(sit):
    sofa, driver = sit("blackjack")
    driver.send([pygame.event.Event(pygame.WINDOWFOCUSLOST)])
    sofa.press("rt")
    assert driver.phase is Phase.BET


def test_pads_are_looked_for_only_once_the_first_room_is_on_the_screen(monkeypatch):
    driver, shown = Driver(SMALL), []
    monkeypatch.setattr(driver.app.pads, "start", lambda: shown.append(driver.display.presented))
    driver.app.looks_for_pads = True
    driver.app.frame(0)
    assert shown == [1]


def test_the_rest_of_a_typed_number_is_dropped_once_a_digit_has_sent_the_gambler_from_the_table():
    driver = Driver(casino=casino_with(11_000), game="blackjack", speed="instant")
    with stacked_shoe("Ts Ad 6h Kc"):
        driver.press("3", "enter", "n")
    driver.wait(1)
    driver.pad("ls")
    driver.press("1", "1", "1")
    driver.pad("start")
    assert (type(driver.scene).__name__, driver.scene.message.text[:6]) == ("TableSelect", "Denied")
