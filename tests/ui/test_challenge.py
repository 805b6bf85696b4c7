"""Ernest's Challenge, played in the window."""

import shutil
from collections import Counter
from datetime import date
from types import SimpleNamespace

import pytest

from game.core.house.casino import Casino
from game.core.house.flow import Phase
from game.core.house.launch import Entry
from game.core.save.ledger import Ledger
from game.core.values.money import dollars, signed
from game.installed import installed_catalog
from game.modes.challenge import FAVOURS, Challenge, Stage
from game.modes.challenge.venues import VENUES
from game.ui.engine.geometry import Box
from game.ui.kit import jetons, theme
from game.ui.rooms.challenge.chart import clear_of
from game.ui.rooms.entrance import first_rooms
from tests.challenge.runs import play_round
from tests.ui.test_layout import faults_of
from tools.driver import Driver
from tools.staging.challenge import (
    BENT,
    ERNEST,
    FIRST_SPOTS,
    cleared_run,
    holding,
    play_a_round,
    play_to_a_win,
    resumed,
    roll_to_a_reprieve,
    run_at,
)

SIZE = (800, 600)


def screen(driver):
    return type(driver.scene).__name__


def saved_run(driver):
    return Challenge(driver.casino).run


def at_table(game, *kept, purse=200_000, **changes):
    return resumed(SIZE, holding(run_at(kept or BENT[game], game, purse, **changes)), speed="instant")


def in_the_foyer(**options):
    driver = Driver(SIZE, speed="instant", **options)
    driver.press("e")
    driver.wait(0.5)
    return driver


def press(driver, *keys):
    for key in keys:
        driver.press(key)
        driver.wait(0.6)


@pytest.fixture
def ending():
    driver = resumed(SIZE, holding(cleared_run()), speed="instant")
    press(driver, "t", "enter")
    return driver


def test_the_tours_have_every_table_of_the_challenge():
    assert set(BENT) == set(VENUES)


@pytest.mark.parametrize("game", BENT)
def test_a_table_shows_the_purse_the_toll_and_the_rounds_and_leaves_the_wallet_alone(game):
    driver = at_table(game)
    wallet = driver.casino.balance
    play_a_round(driver)
    driver.wait(0.5)
    run, texts = saved_run(driver), driver.texts()
    assert len(run.played) == 1
    assert {dollars(run.purse), f"Toll {dollars(run.here.toll)}", f"{run.rounds_left} rounds left"} <= {
        text.replace(_sign(driver), "$") for text in texts
    }
    lit = {each.id for each in run.favours if driver.scene.rail.firing.progress(each.id, 0)}
    assert lit == {each.favour_id for each in run.fired}
    assert driver.casino.balance == wallet


def _sign(driver):
    return driver.app.canvas._minted("$")


def test_a_whole_run_by_keyboard_and_one_key_to_begin_another():
    driver = in_the_foyer()
    press(driver, "s", "1", "9", "enter")
    seen = set()
    while screen(driver) != "Ending":
        seen.add(screen(driver))
        if screen(driver) != "ChallengeTable":
            press(driver, "enter" if screen(driver) == "Toll" else "1")
        elif driver.scene.run.why_not_pay:
            play_a_round(driver)
        else:
            press(driver, "t")
    assert seen == {"Offer", "Lifts", "ChallengeTable", "Toll"}
    assert driver.shows("seed 19")
    press(driver, "r")
    assert (screen(driver), saved_run(driver).played) == ("Offer", ())


def test_a_room_by_mouse_alone():
    driver = Driver(SIZE, speed="instant")
    driver.click("challenge", "seed", "key-7", "agree", "keep-2", "hint")
    assert (saved_run(driver).seed, saved_run(driver).hints_left, screen(driver)) == (7, 2, "Lifts")
    driver.click("lift-2")
    assert saved_run(driver).game == saved_run(driver).here.games[1]
    driver = at_table("slots", rounds_left=1)
    driver.click("stake-10", "spin", "pay", "on")
    run = saved_run(driver)
    assert (run.played[0].staked, run.stage) == (run.rooms[run.room - 1].maximum, Stage.OFFER)


def test_each_card_on_offer_shows_its_worth_to_this_run():
    driver = in_the_foyer()
    press(driver, "s", "5", "enter")
    challenge, words = Challenge(driver.casino), " ".join(driver.texts()).replace(_sign(driver), "$")
    for favour in challenge.run.offer:
        assert favour.title in words
        assert str(challenge.worth(favour)[-1].after) in words
    assert "→" in words


def test_paying_early_is_refused_with_its_reason_and_then_earns_the_bonus_on_the_button():
    driver = at_table("slots")
    press(driver, "t")
    assert driver.shows("before you pay")
    while driver.scene.run.why_not_pay:
        play_a_round(driver)
    label = driver.scene.control("pay").label
    press(driver, "t")
    bonus = saved_run(driver).tolls[-1].bonus
    assert bonus > 0
    assert label == f"Pay early, +{dollars(bonus)}"


def test_who_cannot_pay_is_shown_out_unasked_and_no_further_round_is_dealt():
    driver = at_table("baccarat", purse=20_000, rounds_left=1)
    play_a_round(driver)
    press(driver, "w")
    driver.wait(4)
    assert driver.shows("Short by")
    assert (saved_run(driver).stage, len(saved_run(driver).played)) == (Stage.OVER, 1)


def test_there_are_three_hints_and_no_other_aid():
    driver = at_table("blackjack")
    for left in (2, 1, 0):
        press(driver, "a", "a", "a")  # to hear one again costs nothing
        assert driver.shows("Coach")
        assert saved_run(driver).hints_left == left
        play_a_round(driver)
    press(driver, "a")
    assert driver.shows("You have had your 3 hints")
    press(driver, "b", "o")
    assert (screen(driver), driver.app.settings.coach) == ("ChallengeTable", Driver().app.settings.coach)


def test_a_run_killed_in_the_middle_of_a_hand_comes_back_to_the_same_cards(tmp_path):
    def opened(folder):
        return Casino(Ledger(tmp_path / folder / "save.db"), installed_catalog())

    (tmp_path / "first").mkdir()
    driver = resumed(SIZE, holding(run_at(BENT["video-poker"], "video-poker", 50_000), opened("first")))
    driver.press("enter")
    assert driver.phase is Phase.REVEAL
    shutil.copytree(tmp_path / "first", tmp_path / "second")
    again = resumed(SIZE, opened("second"))
    assert again.phase is Phase.DECIDE
    assert again.scene.casino.open_step.view == driver.scene.casino.open_step.view


def test_the_daily_run_asks_before_an_open_one_is_given_up():
    driver = in_the_foyer()
    press(driver, "s", "5", "enter", "esc", "y", "n")
    assert saved_run(driver).seed == 5
    press(driver, "y", "y")
    assert (screen(driver), saved_run(driver).daily) == ("Offer", date.today().isoformat())


@pytest.mark.parametrize("game", ["craps", "blackjack", ERNEST])
def test_a_seed_on_the_command_line_begins_that_run_unless_one_is_open(game):
    def arrive(driver):
        driver.app.launch = driver.app.launch._replace(challenge=Entry(5, False, 1))
        driver.app.replace_all(first_rooms(driver.app))
        driver.wait(0.5)
        return driver

    assert arrive(Driver(SIZE)).shows("seed 5")
    driver = arrive(Driver(SIZE, casino=holding(run_at(BENT[game], game, 200_000))))
    assert driver.shows("A run is still open")
    assert saved_run(driver).game == game


def test_the_last_screen_tells_the_story_and_copies_its_line(ending):
    story, words = Challenge(ending.casino).story(), " ".join(ending.texts()).replace(_sign(ending), "$")
    for told in (story.best_moment, "Edge", "Luck", "Mistakes", dollars(-story.at_real_tables)):
        assert told in words
    press(ending, "c")
    assert ending.display.clipboard == story.share


def test_a_score_can_be_signed_later_and_is_lit_on_the_board_and_in_the_lobby(ending):
    press(ending, "esc")
    ending.click("story", "sign")
    press(ending, *"zoe", "enter")
    assert screen(ending) == "SignedBoard"
    assert {"ZOE", "You are number 1"} <= set(ending.texts())
    press(ending, "esc", "esc", "esc")
    ending.wait(1)
    assert screen(ending) == "Lobby"
    assert "ZOE" in ending.texts()


@pytest.mark.parametrize(("key", "level", "same_seed"), [("s", 1, True), ("2", 2, False)])
def test_a_cleared_run_leads_to_the_same_seed_or_the_next_level(ending, key, level, same_seed):
    press(ending, key)
    run = saved_run(ending)
    assert (run.stage, run.level, run.seed == cleared_run().seed) == (Stage.OFFER, level, same_seed)


def test_a_level_that_is_shut_says_why():
    driver = in_the_foyer()
    press(driver, "2")
    assert driver.shows("Clear level 1 to open level 2.")


def test_help_at_a_table_gives_the_favours_in_hand_and_the_trick():
    driver = at_table("craps")
    told = " ".join(driver.scene.help())
    assert all(FAVOURS[name].line in told for name in BENT["craps"])
    assert saved_run(driver).tricks[0].line in told


def test_a_toll_that_can_be_paid_waits_for_its_key():
    driver = at_table("slots", rounds_left=1)
    play_a_round(driver)
    driver.wait(10)
    assert screen(driver) == "ChallengeTable"
    press(driver, "enter")
    assert screen(driver) == "Toll"


def test_the_figure_of_a_win_counts_up_to_what_the_favours_make_it():
    driver = resumed(SIZE, holding(run_at(("silver-tongue", "bankers-bonus"), "baccarat", 200_000)))
    play_to_a_win(driver)
    played, seen = saved_run(driver).played[-1], set()
    for _ in range(40):
        driver.wait(0.05)
        seen |= {text.replace(_sign(driver), "$") for text in driver.texts()}
    assert played.tips > 0
    assert signed(played.net) in seen


def test_a_tell_is_shown_before_the_stake_and_owns_that_its_edge_is_simulated():
    driver = at_table("blackjack", "marked-deck")
    told = driver.scene.shown_message.text
    assert told.startswith(driver.scene.challenge.whisper)
    assert "Your edge is about" in told


def test_the_figure_of_a_large_win_stays_in_the_window():
    driver = resumed(SIZE, holding(run_at(BENT[ERNEST], ERNEST, 10**8)._replace(stake=10**6)))
    play_to_a_win(driver)
    driver.wait(1.2)
    driver.draw()
    figure = max(driver.app.canvas.ink, key=lambda ink: ink.size)
    assert figure.text.replace(_sign(driver), "$") == signed(saved_run(driver).played[-1].net)
    assert figure.box.right <= driver.app.canvas.window.right - 20


def words_on(driver):
    return " ".join(driver.texts()).replace(_sign(driver), "$").replace("−", "-")


def on_a_point(speed="normal"):
    """The come-out roll of a round that takes several more has just been shown."""
    for seed in range(1, 50):
        run = run_at(("hot-shooter",), "craps", 40_000, seed=seed)
        if play_round(Challenge(holding(run))).round.rolls >= 4:
            break
    driver = resumed(SIZE, holding(run), speed=speed)
    driver.press("1", "w")
    driver.press(*["space"] * (driver.phase is Phase.REVEAL))
    return driver


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_one_press_rolls_a_round_of_craps_to_its_end_and_shows_each_roll(speed):
    driver, shown = on_a_point(speed), set()
    assert not driver.shows("take a chip off")
    while driver.phase is not Phase.RESULT and driver.scene.clock < 60:
        if driver.phase is Phase.DECIDE:
            shown.add(driver.scene.state.round.rolls)
        driver.wait(0.1)
    assert shown == set(range(1, driver.scene.state.round.rolls))
    driver.wait(3)
    assert (driver.phase, len(saved_run(driver).played)) == (Phase.RESULT, 1)


def test_a_skip_skips_one_roll_and_a_resumed_round_of_craps_waits_for_one_press():
    driver = resumed(SIZE, on_a_point().casino)
    driver.wait(3)
    assert (driver.phase, driver.scene.state.round.rolls) == (Phase.DECIDE, 1)
    driver.press("w", "space")
    assert (driver.phase, driver.scene.state.round.rolls) == (Phase.DECIDE, 2)
    driver.wait(30)
    assert driver.phase is Phase.RESULT


def test_nine_lives_says_that_it_has_saved_the_point_and_fires_on_the_rail():
    driver = at_table("craps", "nine-lives")
    driver.press("1")
    roll_to_a_reprieve(driver)
    assert driver.shows("Nine Lives! Your point survives that seven.")
    assert driver.scene.rail.firing.progress("nine-lives", 0)


def test_the_slate_counts_the_favours():
    driver = at_table("french-roulette", "early-bird", "opening-night", "red-carpet")
    driver.scene.attempt(lambda: driver.table.wager.lay(dict.fromkeys(FAVOURS["red-carpet"].backs, 2000)))
    assert all(figure in words_on(driver) for figure in ("+$1,400", "-$160", "+$394.67"))


def test_the_strip_at_craps_counts_the_favours():
    driver = at_table("craps", "opening-night")
    driver.press("1")
    assert "+$25" in words_on(driver)
    assert "+$10" not in words_on(driver)
    driver.hover("spot-pass")
    assert driver.shows("Before favours")
    assert not driver.shows("House edge")


def test_a_win_is_told_as_it_is_paid():
    driver = at_table("baccarat", "silver-tongue", "bankers-bonus")
    play_to_a_win(driver)
    assert driver.scene.result_line.startswith(f"You win {dollars(saved_run(driver).played[-1].net)},")


@pytest.mark.parametrize("game", BENT)
def test_a_hint_sets_out_its_bet_and_leaves_it_to_be_played(game):
    driver = at_table(game)
    play_a_round(driver)
    press(driver, "a")
    assert (driver.shows("Coach"), driver.phase, len(saved_run(driver).played)) == (True, Phase.BET, 1)
    bet = driver.scene.challenge.hint().bet
    press(driver, "enter")
    assert driver.scene.state.last_bet == bet


def test_the_hint_takes_the_place_of_the_panel_at_craps():
    driver = at_table("craps")
    press(driver, "a")
    assert driver.scene.hint_box == driver.table.layout.card
    assert not driver.shows("Come-out roll")
    press(driver, "a")
    assert driver.shows("Come-out roll")


def test_the_last_screen_adds_up_the_score(ending):
    run = saved_run(ending)
    assert f"{dollars(sum(toll.paid for toll in run.tolls))} tolls paid + {dollars(run.purse)} purse" in words_on(
        ending
    )


def test_a_replay_that_is_cleared_says_what_it_does_not_win():
    driver = resumed(SIZE, holding(cleared_run()._replace(replay=True)), speed="instant")
    press(driver, "t", "enter")
    assert "opens no level" in words_on(driver)
    assert driver.scene.control("next-level") is None


def test_the_figure_of_the_best_moment_keeps_off_the_line():
    line = tuple((x, 100) for x in range(0, 400, 20))
    tag = clear_of((line,), Box.around((200, 100), 70, 24), Box(0, 0, 400, 200))
    assert not any(map(tag.contains, line))


def test_a_second_pocket_is_not_written_as_a_multiplier():
    cloth = at_table("french-roulette", "red-carpet").table.cloth
    marks = list(cloth._bends())
    assert not any(hasattr(mark, "text") for mark in marks)
    assert Counter(mark.colour for mark in marks) == {theme.GOLD: 8, theme.MIDNIGHT: 16}  # a dot for each pocket


def test_a_spot_in_the_alley_that_cannot_take_its_minimum_says_why():
    driver = resumed((800, 600), holding(run_at(["hot-shooter"], "craps", 40_000)))
    limits = driver.scene.state.limits
    driver.scene.set_out({"pass": limits.maximum - 100})
    driver.scene.changed()
    driver.click("spot-field")
    assert driver.shows(f"is over this table's maximum of {dollars(limits.maximum)}".replace("$", jetons.SIGN))
    assert driver.scene.state.on_the_table.chips == {"pass": limits.maximum - 100}


@pytest.mark.parametrize(("best", "rival"), [(None, ""), (90_000, "; best $900"), (40_000, ", a new best")])
def test_between_rooms_the_bar_gives_the_score_and_the_one_to_beat(best, rival, monkeypatch):
    run = run_at(["hot-shooter", "nine-lives"], "craps", 40_000, Stage.DOORS)
    driver = resumed((800, 600), holding(run))
    monkeypatch.setattr(driver.scene.challenge, "scores", lambda: [SimpleNamespace(score=best)] if best else [])
    assert driver.scene.bar_title[0] == f"Score $500{rival}"


@pytest.mark.parametrize("game", BENT)
def test_nothing_is_clipped_at_a_tables_highest_stakes(game, blank_art):
    crowding = [name for name in BENT[game] if name != "high-roller"][:3]
    spare = [name for name in ("early-bird", "nest-egg", "overtime", "soft-landing") if name not in crowding]
    kept = ["high-roller", *crowding, *spare][: 6 if game == ERNEST else 5]
    driver = resumed(SIZE, holding(run_at(kept, game, 123_456_750)))
    scene = driver.scene
    spot = FIRST_SPOTS.get(game, "").removeprefix("spot-") or scene.game.spots[0]
    scene.set_out({spot: scene.run.here.maximum})
    scene.changed()
    assert list(faults_of(game, driver)) == []
