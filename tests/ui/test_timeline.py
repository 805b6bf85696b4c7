import math

import pytest

from game.ui.engine.timeline import Playback, Timeline
from game.ui.kit.house_app import PACES
from tools.driver import Driver
from tools.staging.casinos import casino_with


def timeline():
    line = Timeline(linger=0.5)
    line.then("deal", 1, "card")
    line.then("turn", 0.5, "flip", gap=0.5)
    line.cue(2, "win-1", essential=True)
    return line


@pytest.mark.parametrize("pace", [1, 2.2])
@pytest.mark.parametrize("tick", [1 / 240, 1 / 60, 0.1, 0.25, 7])
def test_every_cue_sounds_once_and_in_order_the_one_at_time_zero_too(pace, tick):
    playback, heard = Playback(timeline(), pace), []
    while playback.moving:
        heard += [cue.sound for cue in playback.advance(tick)]
    assert heard + playback.advance(1) == ["card", "flip", "win-1"]


def test_tracks_are_sampled_at_the_pace_and_between_ticks():
    playback = Playback(timeline(), 2, ahead=lambda: 0.125)
    playback.advance(0.75)
    assert [playback.progress(name) for name in ("deal", "turn", "absent")] == [1, 0.5, 1]
    assert (playback.done, playback.moving) == (False, True)
    playback.advance(0.25)
    assert (playback.done, playback.moving) == (True, True)


@pytest.mark.parametrize("pace", [1, math.inf])
def test_a_skip_shows_the_end_and_keeps_only_essential_sounds(pace):
    playback = Playback(timeline(), pace)
    playback.skip()
    assert (playback.progress("turn"), playback.done, playback.moving) == (1, True, False)
    assert [cue.sound for cue in playback.advance(0)] == ["win-1"]


def listening(driver):
    heard = []
    driver.app.audio.play = lambda name, loudness=1: heard.append(name)
    return heard


@pytest.mark.parametrize("speed", PACES)
@pytest.mark.parametrize("offset", [0, 0.004, 0.011, 0.016])
def test_a_reveal_at_the_table_plays_every_cue_whenever_it_begins(speed, offset):
    driver = Driver(game="blackjack", speed=speed)
    driver.press("1")
    driver.wait(offset)
    heard = listening(driver)
    driver.press("enter")
    planned = [] if speed == "instant" else [cue.sound for cue in sorted(driver.scene.state.reveal.timeline.cues)]
    driver.wait(driver.scene.state.reveal.timeline.length + 0.1)
    assert [sound for sound in heard if sound != "press"][: len(planned)] == planned
    assert ("card" in heard) == (speed != "instant")


@pytest.mark.parametrize("settings", [{}, {"speed": "instant"}, {"reduced_motion": True}], ids=str)
@pytest.mark.parametrize(
    ("bet", "pocket", "sounds"),
    [
        ({"red": 1000}, 1, ["win-1"]),
        ({"dozen1": 1000}, 1, ["win-2"]),
        ({"1/2/3": 1000}, 1, ["win-3"]),
        ({"1": 1000}, 1, ["win-4"]),
        ({"red": 1000}, 0, []),
        ({"red": 1000, "black": 1000}, 1, []),
        ({"1": 100, "black": 5000}, 1, []),
    ],
)
def test_a_win_sounds_in_proportion_and_a_return_below_the_stake_not_at_all(wheel, settings, bet, pocket, sounds):
    driver = Driver(casino=casino_with(10**6), game="french-roulette", **settings)
    driver.press("1")
    wheel.next, heard = [pocket], listening(driver)
    driver.scene.state.deal(bet)
    driver.wait(15)
    assert [sound for sound in heard if sound.startswith("win")] == sounds


@pytest.mark.parametrize("pace", [1, math.inf])
def test_a_hold_waits_at_any_speed_until_it_is_released_or_skipped(pace):
    timeline = Timeline()
    for name in ("first", "second"):
        timeline.then(name, 1, name)
        timeline.hold()
    playback = Playback(timeline, pace)
    assert "second" not in [cue.sound for cue in playback.advance(50)]
    assert (playback.held, playback.done, playback.progress("first"), playback.progress("second")) == (
        True,
        False,
        1,
        0,
    )
    playback.release()
    playback.advance(50)
    assert (playback.held, playback.done, playback.moving, playback.progress("second")) == (True, False, True, 1)
    playback.skip()
    assert (playback.held, playback.done) == (False, True)
