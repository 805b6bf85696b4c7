from itertools import pairwise

import pygame
import pytest

from game.core.contract.catalog import Catalog
from game.core.house.casino import Casino
from game.core.house.flow import Phase
from game.core.save.ledger import Ledger
from game.games.slots.machines import CLASSIC, EXPRESS
from game.games.slots.rules import Slots
from game.games.slots.scene import tile
from game.games.slots.scene.motion import BOUNCE, KICK, Turn
from game.ui.kit.drum import Drum
from game.ui.table.button_deck import OFF
from tests.slots import by_hand
from tests.support import rounds_of
from tools.driver import Driver
from tools.staging import reels as at
from tools.staging.casinos import casino_with
from tools.staging.reels import stacked_reels


def seated(variant="express", table="1", **options):
    driver = Driver((800, 600), game="slots", variant=variant, chatter=False, **options)
    driver.press(table)
    driver.heard = []
    driver.app.audio.play = lambda name, loudness=1: driver.heard.append(name)
    return driver


def spin(driver, *stops):
    with stacked_reels(*stops):
        driver.press("w")
    while driver.phase is Phase.REVEAL:
        driver.wait(0.1)


@pytest.mark.parametrize("seconds", [0.9, 1.95])
def test_a_reel_runs_down_its_own_strip_overshoots_and_rests_on_its_stop(seconds):
    for stop in range(25):
        turn = Turn(3, stop, 25, seconds)
        running = [turn.position(2 * KICK + (seconds - 2 * KICK) * step / 101) for step in range(101)]
        assert all(0 < earlier - later < 1 for earlier, later in pairwise(running))
        assert turn.position(seconds - 1e-9) == pytest.approx(stop + 25 * round((running[-1] - stop) / 25), abs=1e-6)
        assert turn.position(seconds + BOUNCE / 5) < stop == turn.position(seconds + BOUNCE)
        assert turn.position(0) == 3 and turn.speed(seconds / 2) > 15


def test_every_spin_takes_the_same_time_so_that_none_teases():
    driver, lengths = seated("classic"), set()
    for stops in (at.SEVENS, (0, 0, 1), at.CLASSIC_MISS):
        spin(driver, stops)
        lengths.add(driver.scene.state.reveal.timeline.length)
    assert len(lengths) == 1


@pytest.mark.parametrize(("machine", "stops"), [(CLASSIC, (0, 19, 7)), (EXPRESS, (24, 0, 3, 12, 7))])
def test_the_window_shows_the_saved_stops_between_their_true_neighbours(machine, stops, monkeypatch):
    driver, drawn = seated(machine.id), []
    spin(driver, stops)

    def draw(drum, canvas, strip, middle, **looks):
        drawn.append([strip[(middle + row) % len(strip)] for row in (-1, 0, 1)])

    monkeypatch.setattr(Drum, "draw", draw)
    driver.draw()
    assert rounds_of(driver.casino)[0].shown == {"stops": [list(stops)]}
    assert drawn == [[f"slots/{symbol}" for symbol in column] for column in by_hand.window(machine, stops)]


@pytest.mark.parametrize("machine", [CLASSIC, EXPRESS], ids=["classic", "express"])
def test_no_machine_stands_on_a_prize_that_was_not_won(machine):
    for stops in (seated(machine.id).table.reels.stops, tile.SHOWING[machine.id]):
        assert by_hand.pay(machine, stops) == by_hand.award(machine, stops) == 0


def test_lines_are_traced_one_by_one_with_what_each_pays():
    driver, tags = seated(), {}
    spin(driver, at.MANY_LINES)
    while not driver.table.reels.trace.done:
        tags |= dict.fromkeys(text for text in driver.texts() if text.startswith("Line "))
        driver.wait(0.5)
    prizes = by_hand.prizes(EXPRESS, at.MANY_LINES)
    assert {tag.rpartition(",")[0] for tag in tags} == {f"Line {n}: {p.name}" for n, p in enumerate(prizes, 1) if p}
    assert next(iter(tags)) == "Line 1: five rubies, $3"


def test_a_pay_below_the_stake_is_a_loss_without_lamps_or_chimes():
    driver = seated()
    spin(driver, at.SHORT_PAY)
    assert driver.shows("Only $0.75 of your $1 comes back. You lose $0.25.")
    assert driver.table.going_off == 0
    driver.wait(4)
    assert set(driver.heard) == {"button", "whirr", "reel-stop", "tick"}


def test_nothing_gives_a_spin_away_while_the_reels_turn():
    def turning(*stops):
        driver = seated()
        with stacked_reels(*stops):
            driver.press("w")
        driver.wait(0.6)
        return driver.texts(), driver.heard, driver.table.going_off

    assert turning(at.CATS) == turning(at.TICKETS, at.ENGINES) == turning(at.EXPRESS_MISS)


@pytest.mark.parametrize("speed", ["fast", "instant"])
def test_free_spins_wait_for_one_press_then_run_to_their_end_and_no_further(speed):
    driver = seated(speed=speed)
    spin(driver, at.TICKETS, at.MANY_LINES, at.EXPRESS_MISS)
    driver.wait(6)
    driver.press("5", "+")
    assert driver.shows("8 to play") and driver.shows("Free spins play at the stake that won them.")
    driver.press("w")
    driver.wait(30)
    (record,) = rounds_of(driver.casino)
    assert (len(record.moves), record.staked, driver.table.paid) == (8, 100, record.payout)
    assert driver.casino.balance == 50_000 - 100 + 5 * by_hand.pay(EXPRESS, at.MANY_LINES, free=True)


def test_a_relaunch_in_free_spins_shows_the_same_reels_stake_and_meter_and_waits():
    driver = seated(speed="instant")
    driver.press("3")
    while not driver.casino.open_step:
        driver.press("w")
    driver.press("w", "w", "w")
    again = Driver((800, 600), casino=Casino(driver.casino._ledger, driver.casino.catalog))
    again.wait(5)
    assert again.shows("3 of ")
    assert [(each.table.reels.stops, each.table.stake, each.table.paid) for each in (driver, again)] == [
        (driver.table.reels.stops, 300, driver.scene.state.round.so_far)
    ] * 2


def test_the_stake_is_chosen_by_number_sign_or_click_and_one_too_large_is_refused():
    driver = seated("classic", "2", casino=casino_with(4200), speed="instant")
    for keys, stake in (("3", 1500), ("+", 2000), ("--", 1000), ("--", 500), ("8", 4000), ("0", 4000)):
        driver.press(*keys)
        assert driver.table.stake == stake
    assert driver.shows("$50 is more than your balance of $42.")
    driver.click("stake-2", "lever")
    assert [record.staked for record in rounds_of(driver.casino) if record.game == "slots"] == [1000]


def test_a_stake_that_can_no_longer_be_paid_is_lowered_and_not_spun():
    driver = seated(table="3", casino=casino_with(4500))
    driver.table.stake = 10_000
    driver.press("w")
    assert driver.shows("The stake is now $40.") and driver.casino.balance == 4500
    unlit = [button.word for button in driver.table.buttons() if driver.table.deck.lamp_of(button) == OFF]
    assert unlit == ["$50", "$60", "$70", "$80", "$90", "$100"]


def test_the_cabinet_and_the_glass_follow_a_bent_machine():
    bent = Slots({"classic": CLASSIC.with_pay("three bars", 170).with_symbol(0, 1, "seven")})
    driver = seated("classic", casino=Casino(Ledger(), Catalog([("bent", lambda: bent)]), 1))
    assert "$170" in driver.texts() and driver.shows(f"Returns {bent.spot_return('classic', 'bet'):.2%}")
    driver.press("b")
    assert {"$170", "1 in 4,000"} <= set(driver.texts())


def test_patches_leave_the_same_picture_as_painting_it_whole():
    driver = seated(speed="fast")
    with stacked_reels(at.TICKETS, at.ENGINES):
        for _ in range(2):
            driver.draw()
            driver.press("w")
            for _ in range(24):
                driver.app.frame(0.1)
            driver.app.redraw()
            driver.app.frame(0)
            patched = pygame.image.tobytes(driver.display.surface(), "RGB")
            assert pygame.image.tobytes(driver.draw(), "RGB") == patched
