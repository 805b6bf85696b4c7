"""That what is shown is what is paid, and not shown early."""

import math
import random
from functools import cache, partial
from unittest import mock

import numpy as np
import pygame
import pytest

from game.core.house.flow import Phase
from game.ui.engine.app import TICK
from game.ui.engine.assets import font
from game.ui.engine.geometry import encloses
from game.ui.kit.camera import FORESHORTENING, RISE, bounds
from game.ui.kit.wheel import flight
from tests.support import rounds_of
from tools.driver import Driver, Offscreen, key_events
from tools.staging.casinos import casino_with
from tools.staging.luck import stacked_deck, stacked_shoe

BETS = {"simplified-roulette": ["5"], "french-roulette": ["5", "enter"], "american-roulette": ["5", "enter"]}


def _thumbnail(ink):
    """A numeral, from [x, y] of its brightness, cropped and brought to one size and contrast."""
    xs, ys = np.nonzero(ink > 0.7 * ink.max())
    cropped = ink[xs.min() : xs.max() + 1, ys.min() : ys.max() + 1]
    grey = pygame.surfarray.make_surface(np.dstack([cropped] * 3))
    small = pygame.surfarray.array_red(pygame.transform.smoothscale(grey, (16, 12)))
    return (small - small.mean()) / small.std()


@cache
def _printed(label):
    """Set straight from the font, so that it owes nothing to the wheel's own painting."""
    ink = pygame.surfarray.array_alpha(font("serif", 80).render(label, True, "white"))
    if label in ("6", "9"):
        xs, ys = np.nonzero(ink > 127)
        ink[xs.min() : xs.max(), ys.max() + 4 : ys.max() + 8] = 255
    return _thumbnail(ink)


def _number_under_the_ball(driver, wheel):
    """Read from the pixels alone: find the one white thing among the pockets, and the numeral beyond it."""
    surface, scale = driver.draw(), driver.app.canvas.scale

    def blue(distances, angles, height):
        x = wheel.centre[0] + wheel.radius * distances * np.sin(angles)
        y = wheel.centre[1] - wheel.radius * (distances * np.cos(angles) * FORESHORTENING + height * RISE)
        return pygame.surfarray.pixels_blue(surface)[(x * scale).astype(int), (y * scale).astype(int)]

    around = np.linspace(-math.pi / 2, math.pi / 2, 720)
    ball = np.median(around[np.convolve(blue(flight.POCKET, around, 0.035) > 140, np.ones(13), "same") == 13])
    half = min(0.14, 0.41 * math.tau / len(wheel.pockets))
    seen = _thumbnail(blue(np.linspace(0.681, 0.562, 80), ball + np.linspace(-half, half, 120)[:, None], 0.056))
    return min(dict(wheel.pockets), key=lambda label: np.square(_printed(label) - seen).sum())


@pytest.mark.parametrize("game", BETS)
def test_the_drawn_ball_rests_under_the_paid_numeral_for_every_pocket(wheel, game):
    driver = Driver((1920, 1080), casino=casino_with(10**7), game=game)
    driver.press("1")
    part = driver.table.wheel
    for pocket in range(len(part.wheel.pockets)):
        wheel.next = [pocket]
        with mock.patch("game.ui.table.wheel_part.random", Random=partial(random.Random, pocket)):
            driver.press("s", *BETS[game], "w")
        driver.wait(driver.scene.state.reveal.timeline.length - 0.1)
        assert (driver.phase, part.closeness) == (Phase.REVEAL, 1)
        close = _number_under_the_ball(driver, part.wheel.close_up(driver.app.canvas))
        driver.press("space", "s")  # without the light that marks the result
        wide = _number_under_the_ball(driver, part.wheel)
        assert (
            close == wide == rounds_of(driver.casino)[-1].pocket == part.recent[0] == driver.scene.game.pockets[pocket]
        )


def _blue_chips(driver, number):
    """How much of a $10 chip's blue lies on a number."""
    area = driver.app.canvas.pixels(bounds(driver.table.cloth.outline(number)))
    red, green, blue = pygame.surfarray.array3d(driver.draw().subsurface(area)).astype(int).T
    return np.count_nonzero((blue > red + 90) & (blue > green + 50))


@pytest.mark.parametrize("winner", [7, 3])
def test_the_dolly_marks_the_winner_and_the_chip_is_paid_or_swept(wheel, winner):
    driver = Driver(game="simplified-roulette")
    driver.press("1", "7")
    driver.wait(1)
    staked, wheel.next = _blue_chips(driver, "7"), [winner]
    driver.press("enter")
    with mock.patch("game.ui.table.clearing.draw_dolly") as draw_dolly:
        driver.wait(11)
        driver.draw()
    assert encloses(driver.table.cloth.outline(str(winner)), draw_dolly.call_args.args[1])
    assert _blue_chips(driver, "7") > 1.2 * staked > 0 if winner == 7 else _blue_chips(driver, "7") == 0


@pytest.mark.parametrize(("keys", "settings"), [(["space"], {}), ([], {"reduced_motion": True})])
def test_a_skipped_spin_never_closes_in(keys, settings):
    driver = Driver(game="simplified-roulette", **settings)
    driver.press("1", "7", "enter", *keys)
    assert (driver.phase, driver.table.wheel.closeness) == (Phase.RESULT, 0)


@pytest.mark.parametrize(
    "frames", [[1 / 15], [1 / 60], [1 / 240], [0.5, 3600, 1 / 60]], ids=["15", "60", "240", "stalls"]
)
def test_the_result_is_the_same_at_any_frame_rate(frames):
    def played(frames):
        driver = Driver((800, 600), game="simplified-roulette", seed=2)
        driver.press("1")
        shown = []
        for pick in "35827":
            driver.press("backspace", pick, "enter")
            while driver.phase is Phase.REVEAL or driver.scene.in_motion:
                for elapsed in frames:
                    driver.app.advance(elapsed)
            shown.append((driver.scene.shown_message, driver.scene.shown_balance, driver.table.wheel.recent[0]))
        return shown, [(record.outcome, record.balance) for record in rounds_of(driver.casino)]

    assert played(frames) == played([0.1])


def test_a_stall_does_not_make_the_loop_race_to_catch_up():
    driver = Driver(game="simplified-roulette")
    driver.press("1", "7", "enter")
    driver.app.advance(3600)
    assert driver.scene.state.reveal.time <= 0.27


def _frames_of_the_reveal(balance, game, before, last):
    """All that the screen says and offers until the reveal ends, and the sounds that it plays."""
    driver = Driver((800, 600), casino=casino_with(balance), game=game)
    driver.press("1", *before)
    sounds, seen = [], set()
    driver.app.audio.play = lambda name, *_: sounds.append(name)
    driver.press(last)
    assert len(rounds_of(driver.casino)) == 2  # saved already
    while driver.phase is Phase.REVEAL:
        enabled = tuple(control.id for control in driver.scene.controls if control.why_not is None)
        seen.add((driver.scene.shown_balance, driver.scene.shown_message, enabled, *driver.texts()))
        heard = set(sounds)
        driver.wait(0.25)
    assert not any(sound.startswith("win") for sound in heard)
    return seen


@pytest.mark.parametrize("game", BETS)
def test_nothing_gives_the_result_away_during_a_spin(wheel, game):
    wheel.next = [0, 5]
    winning = _frames_of_the_reveal(1000, game, BETS[game], "w")
    wheel.next = [0, 3]
    assert _frames_of_the_reveal(1000, game, BETS[game], "w") == winning
    assert {frame[0] for frame in winning} == {0}


def test_nothing_gives_the_result_away_during_a_draw():
    with stacked_deck("As Ks Qs Js 4s Ts 2d 3d 4d 5d"):
        winning = _frames_of_the_reveal(1000, "video-poker", ["enter", "space", *"1234"], "enter")
    with stacked_deck("As Ks Qs Js 4s 7d 2d 3d 4d 5d"):
        assert _frames_of_the_reveal(1000, "video-poker", ["enter", "space", *"1234"], "enter") == winning


def test_the_hole_card_does_not_show_on_the_screen():
    def screens(hole):
        with mock.patch("secrets.token_hex", return_value="the same remarks"):
            driver = Driver((800, 600), game="blackjack")
        with stacked_shoe(f"Ts 9d 6h {hole}"):
            driver.press("1", "k", "enter")
        for _ in range(14):
            driver.wait(0.2)
            yield pygame.image.tobytes(driver.draw(), "RGB")
        driver.press("a")
        yield pygame.image.tobytes(driver.draw(), "RGB")

    assert list(screens("2c")) == list(screens("Kh"))


def test_the_balance_counts_up_only_after_the_chips_and_a_partial_return_is_not_celebrated(wheel):
    driver = Driver(game="french-roulette")
    driver.press("1")
    sounds = []
    driver.app.audio.play = lambda name, *_: sounds.append(name)
    driver.click("spot-red")
    driver.press("w", "space")
    shown = []
    for _ in range(25):
        shown.append(driver.scene.shown_balance)
        driver.wait(0.1)
    assert (shown[10], shown[-1], shown) == (49_000, 49_500, sorted(shown))
    assert driver.scene.shown_message.tone == "plain"
    assert driver.shows("0 Green: la partage. You lose $5.")
    assert "win-1" not in sounds


def test_the_moving_layer_leaves_no_trail(wheel):
    driver = Driver((800, 600), game="french-roulette")
    driver.press("1", "0", "enter", "5", "enter")
    driver.click("spot-red")
    driver.press("w")
    driver.draw()
    for frame in range(130):
        driver.app.frame(1 / 15)
        if frame % 9 == 8:
            repaired = pygame.image.tobytes(driver.display.surface(), "RGB")
            driver.display.surface().fill(0)
            assert pygame.image.tobytes(driver.draw(), "RGB") == repaired


@pytest.mark.parametrize("seconds", [0.25, 1], ids=["closing in", "close"])
def test_the_menu_over_a_closing_view_mends_its_patches_from_that_view(seconds):
    driver = Driver((800, 600), game="simplified-roulette")
    driver.press("1", "7", "enter")
    driver.wait(driver.scene.state.reveal.timeline.tracks["close in"].start + seconds)
    driver.press("esc")
    driver.wait(1)
    driver.draw()
    for _ in range(3):
        driver.press("down")
        driver.app.frame(TICK)
    assert pygame.image.tobytes(driver.display.surface(), "RGB") == pygame.image.tobytes(driver.draw(), "RGB")


@pytest.mark.parametrize(
    "pixel_format", [(pygame.SRCALPHA, 32), (0, 32, (0xFF, 0xFF00, 0xFF0000, 0)), (0, 16)], ids=str
)
def test_a_window_with_another_pixel_format_shows_the_same_picture(monkeypatch, pixel_format):
    def picture():
        with mock.patch("secrets.token_hex", return_value="the same remarks"):
            driver = Driver((800, 600), game="french-roulette")
        driver.press("1", "7", "enter")
        table = pygame.surfarray.array3d(driver.draw())
        with mock.patch("random.Random", return_value=random.Random(1)):
            driver.press("w")
        driver.wait(driver.scene.state.reveal.timeline.tracks["close in"].start + 0.3)
        return np.array([table, pygame.surfarray.array3d(driver.draw())], int)

    usual = picture()
    monkeypatch.setattr(
        Offscreen, "resize", lambda self, size: setattr(self, "_surface", pygame.Surface(size, *pixel_format))
    )
    assert abs(picture() - usual).mean() < 5


def test_little_is_drawn_at_rest_and_nothing_while_minimised():
    driver = Driver((800, 600), game="simplified-roulette")
    driver.press("1", "7")

    def presented_in_a_second(*events):
        before = driver.display.presented
        for frame in range(60):
            driver.app.frame(TICK, () if frame else events)
        return driver.display.presented - before

    assert presented_in_a_second() > 10
    assert presented_in_a_second() <= 10  # Ernest breathes
    assert presented_in_a_second(pygame.event.Event(pygame.WINDOWMINIMIZED), *key_events("enter")) == 0
    assert presented_in_a_second(pygame.event.Event(pygame.WINDOWRESTORED)) == 60
