"""Choosing blackjack's rules at table select, and playing by them."""

import pytest

from game.core.house.settings_file import SettingsFile
from game.games.blackjack import GAME
from tests.blackjack.shoes import reference
from tests.support import command, rounds_of
from tools.driver import Driver
from tools.staging.luck import stacked_shoe

PUBLISHED = {row["rules"]: -float(row["ev"]) for row in reference("reference_edges")}


def at_the_card(variant=None, **options):
    driver = Driver((800, 600), game="blackjack", variant=variant, speed="instant", **options)
    driver.press("r")
    return driver


def test_each_option_shows_what_it_does_and_then_does_it():
    driver = at_the_card()
    dearer = 100 * (PUBLISHED["6d-s17-das"] - PUBLISHED["6d-s17-das-ls"])
    assert driver.shows(f"Late surrender Allowed Not allowed +{dearer:.2f}%")
    driver.click("rule-3-unsaid")
    assert driver.shows(f"Late surrender Allowed −{dearer:.2f}% Not allowed")
    assert {"Your own rules", "Code: 6d-s17-das", "0.40%", f"+{dearer:.2f}% by that change"} <= set(driver.texts())
    driver.click("rule-h17", "rule-6to5")
    assert {"Party pit", f"{100 * PUBLISHED['6d-h17-das-6to5']:.2f}%"} <= set(driver.texts())


def test_every_option_leads_to_the_rules_that_it_names():
    driver = at_the_card()
    for place, switch in enumerate(GAME.switches):
        for part in switch.options:
            before = GAME.read_variant(driver.scene.variant).parts
            driver.click(f"rule-{part}" if part else f"rule-{place}-unsaid")
            assert GAME.read_variant(driver.scene.variant).parts == (*before[:place], part, *before[place + 1 :])


def test_an_edge_in_the_gamblers_favour_is_called_theirs():
    assert {"Your edge", "0.04%", "Wins $0.41 per $1,000 bet"} <= set(at_the_card("1d-s17").texts())


def test_rules_set_by_keyboard_are_played_and_remembered():
    preferences = SettingsFile()
    driver = at_the_card(preferences=preferences)
    driver.press("up", "enter", "esc")
    assert driver.shows("blackjack pays 6 to 5")
    driver = Driver(game="blackjack", speed="instant", preferences=preferences)
    with stacked_shoe("A 9 K 7"):
        driver.press("1", "enter")
    (record,) = rounds_of(driver.casino)
    assert (record.variant, record.payout) == ("6d-s17-das-ls-6to5", 2200)
    driver.press("c", "2", "enter")
    assert driver.shows("blackjack pays 6 to 5")


@pytest.mark.parametrize("kept", ["3d-h17", "DAS-2d-h17", ""])
def test_a_remembered_id_that_is_not_sound_means_the_default(kept):
    preferences = SettingsFile()
    preferences.remembered["variant:blackjack"] = kept
    assert Driver(game="blackjack", preferences=preferences).scene.variant == "s17"


def test_a_preset_says_what_it_stands_for():
    driver = Driver(game="blackjack")
    driver.hover("variant-1d-h17-d10")
    assert driver.shows("Reno: one deck, blackjack pays 3 to 2, dealer hits soft 17, double only on 10 or 11")


def test_the_table_prints_offers_and_explains_only_the_rules_in_force():
    driver = Driver(game="blackjack", variant="1d-h17-rsa-d10-6to5", speed="instant")
    with stacked_shoe("5 6 4 K"):
        driver.press("1", "enter")
    felt = "BLACKJACK PAYS 6 TO 5|Dealer hits soft 17|No surrender|Double on 10 or 11 only|No double after split"
    assert {*felt.split("|"), "Aces may be resplit", "One deck"} <= set(driver.texts())
    assert [c.id for c in driver.scene.controls if c.id.startswith("move-")] == ["move-hit", "move-stand"]
    driver.press("f")
    assert driver.shows("This table has no surrender.")
    assert "There is no surrender." in driver.scene.help()
    driver.press("b")
    assert (driver.shows("double, else hit"), driver.shows("surrender, else")) == (True, False)


def test_the_chart_says_that_r_is_not_the_key_for_surrender():
    driver = Driver(game="blackjack")
    driver.press("1", "b")
    assert driver.shows(f"its usual key is {driver.app.keymap.label('surrender')}")


def test_a_hand_left_open_in_the_terminal_resumes_in_the_window_and_is_saved_with_its_own_edge(tmp_path):
    save = tmp_path / "a.db"
    with stacked_shoe("8 6 8 K 3"):
        command("--text", "--save", save, "--variant", "H17 2D", "--game", "blackjack", typed="1\n10\nsplit\n")
        driver = Driver(save=save, speed="instant")
    assert (driver.scene.seat.variant, driver.casino.open_step.affordable) == ("2d-h17", ["hit", "stand"])
    driver.press("s", "s")
    driver.casino._ledger.close()
    (saved,) = command("history", "--json", "--save", save).json()
    assert (saved["variant"], saved["expected_net_cents"]) == ("2d-h17", pytest.approx(-1000 * PUBLISHED["2d-h17"]))
