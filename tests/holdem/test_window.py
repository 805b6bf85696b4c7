"""The hold'em table in the window, played through its keys and mouse."""

import random
import threading
import time
from dataclasses import replace

import pygame
import pytest

from game.core.house.flow import Phase
from game.games.holdem import GAME
from game.games.holdem.scene import script
from game.games.holdem.scene.company import fortunes
from game.games.holdem.scene.replay import slides_of
from game.ui.engine.app import TICK
from tests.holdem.stacked import checked_down, play, stacked
from tests.ui.test_layout import faults_of, overlap
from tools.driver import Driver, key_events
from tools.staging.holdem import staged, until_shown

SMALL = (800, 600)
RAISED = "fold, fold, raise 4, fold, fold"
ALL_IN = ("pageup", "pageup", "pageup", "d")


def seated(speed="instant", **options):
    driver = Driver(SMALL, game="holdem", speed=speed, **options)
    driver.press("1")
    return driver


def own_moves(driver):
    step = driver.scene.state.flow.step
    return [move for move in step.moves if ":" not in move]


def random_hands(count):
    chance = random.Random(7)
    for _ in range(count):
        seats = chance.randint(2, 6)
        hand = stacked([chance.randint(1000, 6000) / 100 for _ in range(seats)], button=chance.randrange(seats))
        cards = chance.sample([rank + suit for rank in "9TJQKA" for suit in "cdhs"], 17)
        hand = replace(hand, holes=tuple(zip(cards[:seats], cards[6:12])), full_board=tuple(cards[12:]))  # noqa: B905
        while not hand.finished:
            hand = hand.after(chance.choices(hand.moves, (2, 7, 1)[: len(hand.moves)])[0])
        yield hand


def test_every_beat_keeps_the_chips_and_the_secrets_and_the_last_has_the_stacks():
    for hand in random_hands(50):
        beats = script.beats_of(hand)
        paying = script.settling_beats(hand, beats[-1].spread)
        for beat in beats + paying:
            places = beat.spread.places
            assert sum(place.stack + place.bet for place in places) + sum(beat.spread.pots) == sum(hand.starting_stacks)
            assert {seat for seat, place in enumerate(places) if any(place.cards)} <= set(hand.face_up)
            assert beat.spread.board == hand.board[: len(beat.spread.board)]
        assert tuple(place.stack for place in paying[-1].spread.places) == hand.ending.stacks
        assert len(paying[-1].spread.lit) == (5 if hand.ending.order else 0)
        assert all(seat for seat, _ in fortunes(hand))
        for earlier in (moment for moment in hand.history() if moment.betting.turn == 0):
            assert beats[: len(script.beats_of(earlier))] == script.beats_of(earlier)


def test_a_replay_shows_every_card_at_every_step():
    hand = checked_down(play(stacked([50, 50, 50]), "fold, call"))
    slides = slides_of(hand)
    assert [slide.caption for slide in slides[:3]] == [
        "You are on the button with A♠ A♦.",
        "You fold.",
        "Barnaby calls $0.50.",
    ]
    assert slides[-1].caption == "Barnaby takes the pot of $2 with a pair of kings."
    assert all(tuple(place.cards for place in slide.draw.args[1].places) == hand.holes for slide in slides)


def test_each_move_keeps_its_place_and_nothing_that_stakes_comes_where_check_was():
    driver, places = seated(), []
    with staged("fold, fold, fold, fold, check, check, bet 50"):
        for key in "wisf":
            driver.press(key)
            places.append({control.id: control.box for control in driver.scene.controls})
    assert driver.phase is Phase.RESULT
    assert all(len({boxes[name] for boxes in places[:3]}) == 1 for name in ("fold", "check", "call", "raise"))
    assert {name for boxes in places for name, box in boxes.items() if overlap(box, places[0]["check"])} == {"check"}


def test_a_second_check_by_click_key_or_enter_never_calls():
    driver = seated()
    with staged("fold, fold, fold, fold, check, check, all-in"):
        driver.press("w", "i")
        driver.click("check", "check")
        driver.press("s", "enter")
        driver.wait(1)
        driver.press("enter")
    assert own_moves(driver) == ["call", "check"] and driver.shows("Fold, or call $99.")


def test_a_click_that_was_meant_to_skip_does_not_call():
    driver = seated("normal")
    with staged(RAISED):
        driver.press("w")
        while driver.phase is Phase.REVEAL:
            driver.wait(0.05)
        driver.press("i")
        assert own_moves(driver) == []
        driver.click("call")
    assert own_moves(driver) == ["call"]


@pytest.mark.parametrize(
    ("keys", "move"),
    [
        (["d"], "raise 7"),
        ([*"12.5", "enter"], "raise 12.50"),
        ([*"$9.25", "d"], "raise 9.25"),
        ([*"199", "backspace", "enter"], "raise 19"),
        (["+", "+", "+", "-", "enter"], "raise 9"),
        (["pageup", "d"], "raise 8.75"),
        (["pageup", "pageup", "enter"], "raise 13.50"),
        (ALL_IN, "raise 100"),
        ([*["right"] * 6, "right", "right", "down", "enter"], "raise 9"),
    ],
)
def test_a_raise_is_sized_by_the_keyboard(keys, move):
    driver = seated()
    with staged(RAISED):
        driver.press("w", *keys)
    assert own_moves(driver) == [move]


@pytest.mark.parametrize(
    ("typed", "why"), [("6", "least that you can raise is to $7"), ("101", "most"), ("1/2", "1/2")]
)
def test_a_bad_amount_stakes_nothing_and_says_why(typed, why):
    driver = seated()
    with staged(RAISED):
        driver.press("w", *typed, "enter", "d")
    assert own_moves(driver) == [] and why in driver.scene.message.text


def test_a_raise_is_sized_by_the_mouse_and_staked_only_by_its_own_button():
    driver = seated()
    amount = driver.table.amount
    with staged(RAISED):
        driver.click("deal", "size-All in")
        assert amount.cents == 10000
        driver.click("size-Pot", "more")
        driver.send([pygame.event.Event(pygame.MOUSEWHEEL, x=0, y=2, flipped=False)])
        assert amount.cents == 1600
        start, seen = driver.position("slider"), []
        driver.wait(1)
        driver.send([pygame.event.Event(pygame.MOUSEBUTTONDOWN, pos=start, button=1)])
        for across in (0, 799, start[0]):
            driver.send([pygame.event.Event(pygame.MOUSEMOTION, pos=(across, start[1]), rel=(9, 0))])
            seen.append(amount.cents)
        driver.send([pygame.event.Event(pygame.MOUSEBUTTONUP, pos=start, button=1)])
        assert seen[:2] == [700, 10000] and 2800 < seen[2] < 3200 and own_moves(driver) == []
        driver.click("raise")
    assert driver.scene.state.round.betting.actions[5].total == seen[2]


def test_after_a_fold_one_key_ends_the_hand():
    driver = seated("normal")
    with staged("call, call, raise 4"):
        driver.press("w", "enter", "f")
    assert driver.phase is Phase.REVEAL and driver.shows("You have folded.")
    driver.press("enter")
    assert driver.phase is Phase.RESULT


def test_an_all_in_shows_the_chances_street_by_street_and_then_lights_the_five():
    driver, seen = seated("normal"), []
    with staged("fold, fold, fold, call, fold, fold"):
        driver.press("w", "enter", *ALL_IN)
    while driver.phase is Phase.REVEAL:
        assert driver.scene.shown_balance == 40000
        known = driver.table.dealing.moment.known
        seen.append((len(known.board), known.places[0].chance, known.places[1].chance))
        driver.wait(0.1)
    assert [step for step in dict.fromkeys(seen) if step[1]] == [
        (0, "46%", "54%"),
        (3, "26%", "74%"),
        (4, "0%", "100%"),
    ]
    driver.wait(3)
    assert {card.face for card in driver.table.dealing.moment.cards() if card.lit} == {"Qs", "Qd", "Qh", "7h", "7d"}
    assert driver.shows("Agnes takes the pot of $201 with a full house, queens full of sevens. You are $100 down.")
    driver.press("w")
    assert driver.phase is Phase.BET and driver.shows("Deal, with $100")
    driver.press("c")
    assert driver.shows("All-in luck")


def test_the_stack_is_chosen_goes_on_and_can_be_topped_up():
    driver = seated()
    with staged(RAISED, button=5):
        driver.press(*"40", "enter", "f", "w")
        assert driver.scene.state.round.starting_stacks[0] == 3950
        driver.press("f", "+", "w")
    assert driver.scene.state.round.starting_stacks[0] == 10000


def test_the_coach_gives_its_three_figures_and_calls_them_an_estimate():
    driver = seated()
    with staged("fold, fold, fold, fold, check, bet 2"):
        driver.press("w", "a", "i")
    assert all(map(driver.shows, ("Outs 15 32% next card", "Pot odds 31% $2 for $4.50", "Equity", "An estimate")))
    driver.press("a")
    assert not driver.shows("Equity")


def test_any_hand_is_replayed_from_the_table_and_from_the_cashier():
    driver = seated()
    driver.press("v")
    assert driver.shows("There is no finished hand to replay yet.")
    with staged(RAISED):
        driver.press("w", "f", "w", "f", "v")
        assert driver.shows("Round 2, face up") and driver.shows("Pair of queens")
        driver.click("earlier", "end")
        assert driver.shows("Round 1, face up") and driver.shows("Rex takes the pot")
        driver.press("esc", "c", "2", "enter")
        assert driver.shows("A stack of $") and "Moves" not in driver.texts()
        driver.click("replay")
        assert driver.shows("Round 2, face up") and driver.shows("Pair of queens")


def test_a_kill_at_a_decision_resumes_to_the_same_table(tmp_path):
    driver = seated(save=tmp_path / "a.db")
    with staged(RAISED):
        driver.press("w")
        spread = driver.table.dealing.moment.known
        driver.casino._ledger.close()
        again = Driver(SMALL, game="holdem", save=tmp_path / "a.db")
    assert again.table.dealing.moment.known == spread and again.shows("Call $4")


def test_frames_go_on_while_the_opponents_think_and_a_second_key_is_not_a_second_move(monkeypatch):
    driver, may_answer, real = seated(), threading.Event(), GAME.opponents_move

    def slowly(hand):
        assert threading.current_thread() is not threading.main_thread()
        may_answer.wait()
        return real(hand)

    monkeypatch.setattr(GAME, "opponents_move", slowly)
    for _ in range(3):
        driver.app.advance(TICK, key_events("w"))
    assert driver.phase is Phase.BET and driver.scene.in_motion
    may_answer.set()
    while not driver.scene.state.thinking.done:
        time.sleep(0.001)
    driver.wait(0.1)
    assert driver.phase is not Phase.BET and driver.scene.state.flow.step.id == 1


@pytest.mark.parametrize("variant", GAME.variants)
def test_real_hands_never_overlap_and_end_with_the_true_balance(variant):
    driver, chance = seated(variant=variant), random.Random(variant)
    for _ in range(12):
        driver.press(chance.choice("ssiiidf") if driver.phase is Phase.DECIDE else "w")
        until_shown(driver)
        assert list(faults_of("", driver)) == []
        assert driver.scene.shown_balance == driver.casino.balance


def test_enter_plays_no_move_unless_it_was_pointed_at_one():
    driver = seated()
    for _ in range(6):
        driver.press("w")
        while driver.phase is Phase.DECIDE:
            made = own_moves(driver)
            driver.wait(1)
            driver.press("enter")
            assert own_moves(driver) == made
            driver.wait(1)
            driver.press("i" if driver.scene.state.round.betting.owed else "s")
        driver.wait(1)


def test_the_size_that_the_coach_advises_is_set_ready():
    driver = seated()
    with staged(RAISED, holes="As Ad, Ks Kd, Qs Qd, Js Jd, Ts Td, 9s 9d"):
        driver.press("w", "a")
        advised = GAME.choose(driver.scene.state.round, ())
        driver.draw()
        driver.wait(0.5)
        driver.press("d")
    assert own_moves(driver) == [advised] != ["raise 7"]
