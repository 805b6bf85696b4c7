import csv
import threading
import time
from pathlib import Path

import pytest

from game.api import Result
from game.core.contract.catalog import find_variant
from game.core.contract.vetting import WHEEL_SIZES
from game.core.save.history import Scope
from game.core.values.cards import with_signs
from game.core.values.money import dollars
from game.ui.engine.geometry import Box
from game.ui.kit import pieces, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.wheel import picture
from game.ui.rooms.cashier import exporting, ledger
from game.ui.rooms.cashier.round_sheet import RoundSheet, receipt_of
from game.ui.rooms.cashier.rounds import Mistakes
from tests.support import rounds_of
from tests.ui.test_layout import contrast, faults_of
from tools.driver import Driver
from tools.staging.casinos import FIRST_COPY, casino_with, catalog_of, play_some
from tools.staging.luck import stacked_deck


@pytest.fixture
def driver(tmp_path, monkeypatch):
    monkeypatch.setattr(exporting, "user_documents_path", lambda: tmp_path)
    driver = Driver(seed=4)
    play_some(driver.casino, 20)
    driver.casino.new_visit()
    play_some(driver.casino, 40, seed=1)
    driver.press("c")
    return driver


def test_an_empty_history_is_friendly_on_every_tab():
    driver = Driver()
    for key in ["c", *"234vg", "left", "enter", "end", "e"]:
        driver.press(key)
        assert driver.shows("Nothing on the books yet")


def test_every_choice_of_visit_and_game_has_its_own_sentence(driver):
    seen, games = set(), ("", *driver.casino.history.games())
    for key in ("g" * len(games) + "v") * 2:
        assert (
            driver.shows(driver.casino.history.totals(driver.scene.page.scope).explanation())
            or not driver.scene.page.totals.rounds
        )
        seen.add(driver.scene.page.scope)
        driver.press(key)
    assert seen == {Scope(visit, game) for visit in (0, 2) for game in games}


def test_the_chart_is_read_point_by_point_by_key_and_by_mouse(driver):
    records = rounds_of(driver.casino)[20:]
    for back in (1, 2, 3):
        driver.press("left")
        assert driver.shows(f"After {40 - back} rounds")
        assert driver.shows(f"balance {dollars(records[39 - back].balance)}")
    plot = driver.scene.control("plot").box
    driver.hover((plot.x + 5, plot.cy))
    assert driver.shows("After 0 rounds")


def test_the_history_scrolls_to_any_round_and_opens_it(driver):
    driver.press("v", "2", *["down"] * 59, "enter")
    first = rounds_of(driver.casino)[0]
    assert driver.shows("Round 1:")
    assert all(driver.shows(line) for line in first.story)
    driver.press("esc", "home")
    track = driver.scene.control("track").box
    driver.click((track.cx, track.bottom - 2))
    assert driver.scene.page.records[-1] == first


def test_a_mistake_opens_with_the_coachs_word_on_its_first_page():
    driver = Driver(game="video-poker", speed="instant")
    driver.press("1", "enter", *"1234", "enter", "c", "3")
    (worst,) = driver.scene.page.records[0].decisions
    driver.press("enter")
    assert driver.shows(worst.reason[:40])
    assert driver.shows(f"Coach At {with_signs(worst.position)}")


@pytest.mark.parametrize(
    ("played_at", "line"), [("2026-03-04T23:30:00Z", "5 March 2026 at 08:30, on visit 1"), ("", "On visit 1")]
)
@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the time zone cannot be changed here")
def test_a_receipt_gives_the_gamblers_own_time_if_the_round_has_one(casino, monkeypatch, played_at, line):
    play(casino, "french-roulette", "red")
    (record,) = rounds_of(casino)
    with monkeypatch.context() as abroad:
        abroad.setenv("TZ", "JST-9")
        time.tzset()
        receipt = dict(receipt_of(record._replace(played_at=played_at), casino.catalog))
    time.tzset()
    assert receipt["Played"] == line


def test_export_writes_the_chosen_rounds_and_overwrites_nothing(driver, tmp_path):
    for keys in ("e", "ve"):
        driver.press(*keys)
        while not driver.scene.finished:
            driver.wait(0.1)
        assert driver.shows("written to")
        driver.press("esc")
    lengths = {
        path.name: len(list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))) for path in tmp_path.iterdir()
    }
    assert lengths == {"ernests-casino-history.csv": 40, "ernests-casino-history-2.csv": 60}


def test_export_falls_back_from_a_protected_folder_that_claims_to_be_writable(
    driver, tmp_path, private_home, monkeypatch
):
    touch = Path.touch

    def protected(path, **options):
        if path.parent == tmp_path:
            raise PermissionError(13, "Access is denied")
        touch(path, **options)

    monkeypatch.setattr(Path, "touch", protected)
    driver.press("e")
    while not driver.scene.finished:
        driver.wait(0.1)
    assert ([*tmp_path.iterdir()], [*private_home.glob("*.csv")]) == ([], [private_home / "ernests-casino-history.csv"])


def test_the_farewell_sums_up_the_visit(driver):
    driver.press("esc", "4")
    assert driver.shows("40 rounds this visit")
    assert driver.shows(driver.casino.history.totals(Scope(2)).explanation())


def play(casino, game_id, spot, variant=None):
    game = casino.catalog.find(game_id)
    return casino.deal(casino.sit(game, find_variant(game, variant), 1), {spot: 1000})


def test_four_threes_at_bonus_poker_are_drawn_as_five_cards_dealt_and_five_final(casino, monkeypatch):
    with stacked_deck("3c 3d 3h 9s Kd 3s 7c 2d 4h 5h"):
        play(casino, "video-poker", "bet", "bonus-8-5")
    casino.move(casino.catalog.find("video-poker").read_move(casino.open_step.round, "123"))
    driver, drawn = Driver((800, 600), casino=casino), []
    driver.press("c", "2", "enter")
    monkeypatch.setattr(pieces, "lay_card", lambda _, card, *place, **pose: drawn.append(card))
    driver.draw()
    assert drawn == ["3c", "3d", "3h", "9s", "Kd", "3c", "3d", "3h", "3s", "7c"]


@pytest.mark.parametrize("old", [False, True], ids=["shown", "from 1.0.0"])
def test_a_spin_is_drawn_as_its_wheel_with_the_ball_in_its_pocket(casino, wheel, monkeypatch, old):
    wheel.next, asked = [17], []
    play(casino, "french-roulette", "red")
    (record,) = rounds_of(casino)
    still = picture.still
    monkeypatch.setattr(picture, "still", lambda *arguments: asked.append(arguments) or still(*arguments))
    driver = Driver((800, 600), casino=casino)
    with driver.app.turn():
        driver.app.push(RoundSheet(driver.app, record._replace(shown={}) if old else record))
    assert driver.shows("17 Black")
    ((pockets, label, _),) = asked
    assert (label, pockets[:3]) == ("17", (("0", theme.ZERO_GREEN), ("32", theme.OXBLOOD), ("15", theme.EBONY)))


def test_each_pockets_bar_has_its_colour(casino, wheel):
    wheel.next = [0, 1, 2]
    for _ in range(3):
        play(casino, "french-roulette", "red")
    driver = Driver((960, 720), casino=casino)
    driver.press("c", "4")
    plot = driver.scene.control("plot").box.inset(theme.GAP, 0)
    middles = [driver.draw().get_at(plot.at((place + 0.5) / 37, 0.5))[:3] for place in range(4)]
    assert middles[:3] == [theme.ZERO_GREEN, theme.OXBLOOD, theme.EBONY]
    assert middles[3] not in theme.POCKET_COLOURS.values()


def wheels(count, size, **members):
    pockets = tuple(map(str, range(size)))
    deal = lambda self, variant, bet, chance, carry: Result(1000, 0, "3")  # noqa: E731
    members = {"colours_clockwise": dict.fromkeys(pockets, "red"), **members}
    return catalog_of(
        FIRST_COPY - 1 + count, pockets=pockets, deal=deal, describe=lambda self, round: ["Three."], **members
    )


@pytest.mark.parametrize("size", [WHEEL_SIZES[0], WHEEL_SIZES[-1]])
def test_every_plugins_wheel_is_counted_and_drawn(size):
    casino = casino_with(50_000, wheels(4, size))
    numbers = range(FIRST_COPY, FIRST_COPY + 4)
    for number in numbers:
        play(casino, f"copy-{number}", "1")
    driver = Driver((800, 600), casino=casino)
    driver.press("c", "4")
    pages = []
    for _ in range(3):
        assert list(faults_of("cashier-pockets", driver)) == []
        pages.append([text.split(":")[0].split()[-1] for text in driver.texts() if "1 spin" in text])
        driver.click("more-wheels")
    copies = [str(number) for number in numbers]
    assert pages == [["Roulette", *copies[:2]], copies[2:], pages[0]]
    driver.press("2")
    driver.click("row-0")
    assert driver.shows("3 Red")


@pytest.mark.parametrize(
    ("size", "colours", "complaint"),
    [
        (6, ["red"], "must map"),
        (6, {"0": "red"}, "each of the pockets"),
        (6, dict.fromkeys("012345", "blue"), "red, black or green"),
        (5, dict.fromkeys("01234", "red"), "6 to 60"),
    ],
)
def test_a_wheel_that_cannot_be_drawn_sets_its_game_aside(size, colours, complaint):
    (said,) = wheels(1, size, colours_clockwise=colours).complaints
    assert complaint in said


def test_every_ink_reads_on_the_paper_even_in_its_darkest_corner():
    canvas, book = Canvas((960, 720)), Box(12, 96, 936, 516)
    corner, grounds = ledger.page_in(book).inset(20, 12).at(1, 1), [theme.GOLD]

    def paint():
        ledger.paint_room(canvas, book)
        grounds.append(canvas.surface.get_at(corner)[:3])

    canvas.backdrop("cage", paint)
    inks = (ledger.INK, ledger.FADED, ledger.HEADING, ledger.GAIN, ledger.LOSS)
    assert [(ink, ground) for ink in inks for ground in grounds if contrast(ink, ground) < 4.5] == []


def test_a_new_tab_is_painted_on_the_painters_thread(driver, monkeypatch):
    threads = []
    monkeypatch.setattr(Mistakes, "draw", lambda *_: threads.append(threading.current_thread().name))
    driver.draw()
    driver.app.stagehand.start_thread()
    driver.press("3")
    driver.app.stagehand._job.result()
    driver.app.stagehand.stop()
    assert [name.split("_")[0] for name in threads] == ["painter"]
