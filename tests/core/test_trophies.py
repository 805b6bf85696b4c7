from contextlib import closing

import pytest

from game.core.house.casino import Casino
from game.core.house.flow import TableFlow
from game.core.house.trophies import all_trophies
from game.core.save.ledger import Ledger
from game.core.save.shelf import Shelf
from game.core.values.assets import asset_path
from game.core.values.errors import SaveError
from game.installed import installed_catalog
from game.ui.rooms.trophies import ACROSS, DOWN
from tests.support import in_terminal, seat_at
from tools.driver import Driver
from tools.staging.luck import stacked_shoe


def test_each_has_a_look_of_its_own_and_a_place():
    trophies = all_trophies()
    assert len({(each.form, each.metal, each.mark) for each in trophies}) == len(trophies) <= ACROSS * DOWN
    for each in trophies:
        assert asset_path(f"trophies/{each.form}-{each.metal}.svg").exists()
        assert not each.mark.islower() or asset_path(f"trophies/{each.mark}.svg").exists()
        assert bool(each.events) != bool(each.flawless)


def test_one_is_saved_with_its_step_but_told_only_after_the_reveal_and_only_once(casino, wheel):
    flow = TableFlow(casino, seat_at(casino, "simplified-roulette"))
    flow.deal({"0": 1000})
    assert (list(casino.trophies.won()), casino.trophies.untold) == (["ernests-zero"], [])
    flow.end_reveal()
    flow.deal({"0": 1000})
    flow.end_reveal()
    assert [trophy.id for trophy in casino.trophies.untold] == ["ernests-zero", "deja-vu"]


def play_twenty(casino, *moves):
    flow = TableFlow(casino, seat_at(casino, "blackjack"))
    for move in moves:
        with stacked_shoe("T 9 T T"):
            flow.deal({"bet": 1000})
        flow.end_reveal()
        while not flow.step.finished:
            flow.move(move)
            flow.end_reveal()


@pytest.mark.parametrize(
    ("before", "won"), [(["stand"] * 24, True), (["stand"] * 9 + ["surrender"] + ["stand"] * 23, False)]
)
@pytest.mark.parametrize("relaunch", [False, True])
def test_a_flawless_run_lasts_across_launches_and_a_mistake_ends_it(before, won, relaunch, monkeypatch):
    monkeypatch.setattr(Ledger, "carry", lambda *_: "null")
    casino = Casino(ledger := Ledger(), installed_catalog(), seed=1)
    play_twenty(casino, *before)
    assert not casino.trophies.won()
    casino = Casino(ledger, casino.catalog, seed=1) if relaunch else casino
    play_twenty(casino, "stand")
    assert ("by-the-book" in casino.trophies.won()) == won


def test_following_the_chart_keeps_a_run_flawless_where_exact_play_differs(casino, monkeypatch):
    monkeypatch.setattr(Ledger, "carry", lambda *_: "null")
    play_twenty(casino, *["stand"] * 24)
    flow = TableFlow(casino, seat_at(casino, "blackjack"))
    with stacked_shoe("T 4 2 T T"):
        flow.deal({"bet": 1000})
    flow.end_reveal()
    (decision,) = flow.move("stand").decisions
    assert (decision.cost > 0, decision.mistake) == (True, 0)
    assert "by-the-book" in casino.trophies.won()


def test_they_last_across_visits_and_launches(tmp_path):
    with closing(Ledger(tmp_path / "save.db")) as ledger:
        casino = Casino(ledger, installed_catalog())
        casino.trophies.note("poker.royal")
        casino.new_visit()
    with closing(Ledger(tmp_path / "save.db")) as ledger:
        assert list(Casino(ledger, installed_catalog()).trophies.won()) == ["royal-visit"]


def test_the_terminal_tells_of_one_and_lists_them(casino, wheel):
    *_, told, listed, _ = [*in_terminal(casino, ["3", "1", "0", "trophies"]), ""][:6]
    assert "Trophy won: Ernest's Zero." in told
    assert f"You have 1 of the {len(all_trophies())} trophies.\nErnest's Zero, won on" in listed


def test_the_window_announces_one_after_the_spin_and_then_shows_it_in_the_cabinet(wheel):
    driver = Driver()
    driver.press("3", "1", "0", "enter")
    driver.wait(1)
    assert not driver.shows("Trophy won")
    driver.press("space")
    driver.wait(1)
    assert driver.shows("Trophy won Ernest's Zero")
    driver.wait(7)
    assert not driver.shows("Trophy won")
    driver.press("t", "esc", "t")
    assert driver.shows("Trophies: 1 of") and driver.shows("Won on")


def test_a_trophy_that_cannot_be_saved_at_first_holds_up_no_result_and_is_saved_after_it(casino, wheel, monkeypatch):
    def fail(*_):
        raise SaveError("The disk is full.")

    flow = TableFlow(casino, seat_at(casino, "simplified-roulette"))
    with monkeypatch.context() as patched:
        patched.setattr(Shelf, "put_many", fail)
        flow.deal({"0": 1000})
    assert (flow.end_reveal()[-1].kind, list(casino.trophies.won())) == ("win", ["ernests-zero"])
