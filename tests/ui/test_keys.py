"""The one table of keys, and the manners that it must keep."""

import re
from collections import defaultdict

import pytest

from game.core.house.flow import Phase
from game.ui.engine.actions import EVERYWHERE
from game.ui.kit import plates
from game.ui.kit.keys import KEYMAP, TABLES, key_list
from tests.support import HOUSE_GAMES, ROOT, rounds_of
from tools.driver import Driver
from tools.staging.luck import stacked_shoe
from tools.tours import TOURS

BINDINGS = [
    (place, key, action) for place, own in KEYMAP.places.items() for action in own for key in action.keys.split()
]


@pytest.mark.parametrize("place", KEYMAP.places)
def test_a_key_has_one_meaning_in_a_place(place):
    keys = [key for where, key, _ in BINDINGS if where in (place, EVERYWHERE)]
    assert len(keys) == len(set(keys))


def test_a_letter_that_stakes_money_means_nothing_else_anywhere():
    meanings = defaultdict(set)
    for _, key, action in BINDINGS:
        meanings[key].add(action)
    staking = {key: actions for key, actions in meanings.items() if any(action.stakes for action in actions)}
    assert {key: len(actions) for key, actions in staking.items()} == dict.fromkeys("wdpfi", 1)


def ready(game):
    driver = Driver((800, 600), game=game, speed="instant")
    driver.press(
        "1",
        *{"simplified-roulette": ["7"], "french-roulette": ["7", "enter"], "american-roulette": ["7", "enter"]}.get(
            game, []
        ),
    )
    driver.wait(2)
    return driver


def staked(driver):
    step = driver.casino.open_step
    return sum(record.staked for record in rounds_of(driver.casino)) + (step.view.staked if step else 0)


@pytest.mark.parametrize("dealt", [False, True])
@pytest.mark.parametrize("game", HOUSE_GAMES)
def test_only_the_keys_marked_as_staking_stake_money(game, dealt):
    staking = set()
    for action in KEYMAP.places[TABLES]:
        driver = ready(game)
        with stacked_shoe("8 6 8 T 3 T T T"):
            driver.press(*["w"] * dealt)
            driver.wait(2)
            before = staked(driver)
            driver.press(action.keys.split()[0])
        if staked(driver) > before:
            staking.add(action.name)
    in_a_hand = {"blackjack": {"double", "split"}, "video-poker": set()}
    assert staking == (in_a_hand.get(game, {"wager"}) if dealt else {"wager"})


def test_the_manual_lists_every_key_as_the_table_has_it():
    page = (ROOT / "docs" / "keys.md").read_text(encoding="utf-8")
    sections = dict(section.split("\n", 1) for section in page.split("\n## ")[1:])
    listed = {
        title.lower(): re.findall(r"^\| `(.*)` \| (.*) \|$", rows, re.MULTILINE) for title, rows in sections.items()
    }
    assert listed == {place: list(key_list(place)) for place in KEYMAP.places}, "run: tools/run.py make_key_list"


def test_a_changed_binding_changes_the_key_the_button_and_the_help(monkeypatch):
    rebound = [action._replace(keys="j") if action.name == "transfer" else action for action in KEYMAP.places[TABLES]]
    for name, value in vars(type(KEYMAP)({**KEYMAP.places, TABLES: rebound})).items():
        monkeypatch.setattr(KEYMAP, name, value)
    driver = ready("blackjack")
    assert driver.shows("Transfer J")
    driver.press("f1", *["pagedown"] * 9)
    pages = []
    for _ in range(9):
        pages += driver.texts()
        driver.press("pageup")
    assert "J transfer table" in " ".join(pages)
    driver.press("esc", "t")
    assert driver.phase is Phase.BET
    driver.press("j")
    assert type(driver.scene).__name__ == "TableSelect"


@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
def test_the_gold_button_the_focus_and_the_hint_agree_on_enter(tour, monkeypatch, blank_art):
    for name, driver in tour((800, 600)):
        canvas, scene, gold = driver.app.canvas, driver.scene, []
        real = canvas.plate

        def plate(box, finish=plates.PANEL, *rest, gold=gold, real=real):
            gold += [box] if finish == plates.POLISHED else []
            real(box, finish, *rest)

        with monkeypatch.context() as patched:
            patched.setattr(canvas, "plate", plate)
            texts = driver.texts()
        gilded = [control for control in scene.controls if control.box in gold]
        assert gilded in ([], [scene.focused]), name
        assert texts.count("Enter") <= 1 + (name in ("help", "keys")), name  # those list every key
        if scene.focused and scene.focused.why_not is None:
            assert driver.app.keymap.label("press") in texts, name  # Enter, or a pad's button
            assert gilded or scene.focused.look != "primary" or scene.focused.own_look, name
