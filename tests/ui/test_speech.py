"""What the window says aloud."""

import sys
import threading
import time
from unittest import mock

import pytest

from game.ui.engine import screen_reader
from game.ui.kit.narrator import Narrator
from tools.driver import Driver
from tools.listening import Listener, Notebook
from tools.staging.challenge import play_a_round
from tools.staging.luck import stacked_deck, stacked_shoe

SIZE = (800, 600)


def seated(game, **settings):
    listener = Listener(SIZE, game=game, speed="instant", chatter=False, **settings)
    listener.press("1")
    listener.wait(0.5)
    return listener


def test_the_lobby_greets_and_names_its_doors():
    heard = Listener(SIZE).heard()
    assert "You have $500" in heard
    for door in ("1: Magnificent Blackjack", "2: Fantastic Poker", "3: Simplified Roulette", "G: The Grand Salon"):
        assert door in heard


def test_moving_the_focus_says_the_control_over_whatever_was_being_said():
    listener = Listener(SIZE, game="blackjack")
    listener.heard()
    listener.press("right")
    assert listener.notebook.lines == [("Table 1, Bets $10 to $200.", True)]


def test_nothing_is_said_twice_while_nothing_changes():
    listener = seated("blackjack")
    listener.heard()
    listener.wait(3)
    assert listener.heard() == ""


def test_a_refusal_is_said_each_time():
    listener = seated("french-roulette")
    for _ in range(2):
        listener.heard()
        listener.press("w")
        assert listener.heard() == "Put some chips on the table first."


def test_a_spin_is_told_with_the_balance_and_only_once_it_is_over():
    listener = Listener(SIZE, game="simplified-roulette", chatter=False)
    listener.press("1")
    listener.wait(0.5)
    listener.heard()
    listener.press("4")
    assert listener.heard() == "Your number is 4."
    listener.wait(0.5)
    listener.press("enter")
    listener.wait(1)
    (record,) = listener.casino.latest_rounds(listener.scene.game, 1)
    listener.press("f12")
    assert "You have $490." in (early := listener.heard())
    assert "winning number" not in early
    listener.wait(10)
    heard = listener.heard()
    assert f"winning number is {record.pocket}" in heard
    assert heard.count(f"You have ${listener.casino.balance // 100}.") == 1


def test_a_hand_is_told_in_words_with_its_moves_and_the_hole_card_is_not():
    with stacked_shoe("9s 2d 8c Kh 5c 3d"):
        listener = seated("blackjack", coach="review")
        assert "Your bet is $10." in listener.heard()
        listener.press("w")
        listener.wait(1)
    heard = listener.heard()
    assert "9 of spades and 8 of clubs, hard 17. The dealer shows 2 of diamonds. H: Hit. S: Stand." in heard
    listener.press("f12")
    assert "king" not in heard + listener.heard()
    listener.press("h")
    listener.wait(1)
    assert "Coach: " in listener.heard()


def test_a_card_held_by_its_key_is_named():
    with stacked_deck("As Kd 7c 4h 2s 9d 9h 3c 5s 6d"):
        listener = seated("video-poker")
        listener.press("enter")
    listener.wait(1)
    listener.heard()
    listener.press("2")
    assert listener.heard() == "king of diamonds, held."


@pytest.mark.parametrize("game", [game.id for game in Driver(SIZE).casino.catalog.games])
def test_every_control_at_every_table_has_something_to_say(game):
    listener = seated(game)
    scene, silent = listener.scene, []
    for control in scene.controls[:: max(1, len(scene.controls) // 30)]:
        listener.heard()
        was = scene.focused
        listener.app.narrator.pressed()
        scene.attempt(lambda control=control: scene.move_focus(control))
        listener.app.frame(0)
        if not listener.heard() and control.id != (was and was.id):
            silent.append(control.id)
    assert silent == []


def test_a_sheet_is_read_whole_with_its_lines_joined():
    listener = Listener(SIZE)
    listener.press("f1")
    assert " ".join(listener.app.stack[0].help()) in listener.heard()


def test_the_read_key_works_with_speech_off_and_the_setting_switches_it():
    driver, notebook = Driver(SIZE, game="blackjack"), Notebook()
    driver.app.narrator = Narrator(lambda: notebook, on=False)

    def said_after(*keys):
        notebook.lines.clear()
        driver.press(*keys)
        driver.draw()
        return " ".join(text for text, _ in notebook.lines)

    assert said_after("right") == ""
    assert "You have $500" in said_after("f12")
    driver.app.settings.speech = True
    assert said_after().startswith("Blackjack.")
    driver.app.settings.speech = False
    assert said_after("right") == ""


def test_without_the_extra_it_says_so_once_and_plays_on(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "prism", None)
    driver = Driver(SIZE, speech=True)
    for _ in range(200):
        time.sleep(0.01)
        if driver.shows(screen_reader.NOT_INSTALLED):
            break
    assert driver.shows(screen_reader.NOT_INSTALLED)
    driver.press("3", "1", "f12")
    assert not driver.shows(screen_reader.NOT_INSTALLED)
    assert driver.scene.title == "Simplified Roulette"
    assert capsys.readouterr().err.count(screen_reader.NOT_INSTALLED) == 1


def test_a_service_that_never_answers_holds_one_thread_and_is_told_of(monkeypatch):
    asked, answers = threading.Event(), threading.Event()
    prism = mock.Mock(PrismError=OSError)
    prism.Context().create_best.side_effect = lambda: asked.set() or answers.wait()
    monkeypatch.setitem(sys.modules, "prism", prism)
    monkeypatch.setattr(screen_reader, "PATIENCE", 0)
    monkeypatch.setattr(screen_reader, "_service", threading.Lock())
    first = screen_reader.ScreenReader()
    asked.wait()
    first.close()
    second = screen_reader.ScreenReader()
    second._thread.join()
    answers.set()
    first._thread.join()
    assert (second.trouble, prism.Context().create_best.call_count) == (screen_reader.NO_SERVICE, 1)


def test_a_run_of_the_challenge_can_be_followed_by_ear():
    listener = Listener(SIZE, speed="instant", chatter=False)
    listener.press("e")
    listener.wait(0.5)
    listener.heard()
    listener.press("enter")
    listener.wait(0.5)
    run, heard = listener.scene.run, listener.heard()
    assert run.tricks[0].line in heard
    assert all(f"{key}: {favour.title}." in heard for key, favour in enumerate(run.offer, 1))
    assert heard.count("%") >= 3
    listener.press("1")
    listener.wait(0.5)
    assert "1: " + listener.casino.catalog.title_of(run.here.games[0]) in listener.heard()
    listener.press("1")
    listener.wait(0.5)
    run, heard = listener.scene.run, listener.heard()  # the favour may have changed the room
    assert f"{run.here.rounds} rounds left." in heard
    assert f"The toll is {run.here.toll // 100:,} chips" in heard
    play_a_round(listener)
    listener.wait(2)
    heard = listener.heard()
    assert f"You have {listener.scene.run.purse // 100:,}" in heard
    assert f"{run.here.rounds - 1} rounds left." in heard
    assert "$" not in heard
