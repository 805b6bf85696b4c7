"""The running totals are held against sums made afresh from the rounds."""

import csv
import io
from collections import Counter
from itertools import accumulate

import pytest

from game.core.house.casino import Casino
from game.core.save import history as reading
from game.core.save.export import as_text, export_file, write_csv
from game.core.save.history import EVERYTHING, Scope
from game.core.save.ledger import Ledger
from game.core.values.totals import Totals
from game.installed import installed_catalog
from tests.support import HOUSE_GAMES, rounds_of, seat_at
from tools.staging.casinos import casino_with, play_some
from tools.staging.luck import stacked_deck, stacked_shoe

SCOPES = [Scope(visit, game) for visit in (0, 1, 2) for game in ("", *HOUSE_GAMES)]


@pytest.fixture(scope="module")
def evening():
    casino = Casino(Ledger(), installed_catalog(), seed=1)
    play_some(casino, 130)
    casino.new_visit()
    play_some(casino, 260, seed=1)
    casino.deal(seat_at(casino, "video-poker"), {"bet": 1000})  # an open round counts nowhere
    return casino


def worth_of(casino, record):
    game = casino.catalog.find(record.game)
    if "expected" in game.round_extras:
        return casino.replay(record).expected
    return sum(cents * (game.spot_return(record.variant, spot) - 1) for spot, cents in record.bet.items())


def within(casino, scope):
    return [r for r in rounds_of(casino) if scope.visit in (0, r.visit) and scope.game in ("", r.game)]


@pytest.mark.parametrize("scope", SCOPES, ids=str)
def test_totals_and_the_split(evening, scope):
    records, history = within(evening, scope), evening.history
    totals, decisions = history.totals(scope), [decision for r in records for decision in r.decisions]
    assert records
    assert (totals.rounds, totals.staked) == (len(records), sum(r.staked for r in records))
    assert totals.net == sum(r.net for r in records)
    # Luck is what each round paid beyond its worth as played, by the game's own odds. Two roundings make a cent.
    with_the_house = [r for r in records if not r.contested]
    worth = [worth_of(evening, r) - sum(decision.cost for decision in r.decisions) for r in with_the_house]
    assert totals.luck == pytest.approx(sum(r.net for r in with_the_house) - float(sum(worth)), abs=1)
    assert totals.edge == round(sum(r.expected for r in records if not r.contested))
    assert totals.mistakes == -round(sum(decision.mistake for decision in decisions))
    assert totals.mistakes + totals.computer_only == -round(sum(decision.cost for decision in decisions))
    assert (totals.decisions, totals.best_decisions) == (len(decisions), sum(d.mistake == 0 for d in decisions))
    assert totals.biggest_win == max(0, *(r.net for r in records))
    assert totals.peak == max(max(r.balance, r.balance - r.net) for r in records)
    costs = sorted((r.mistake for r in records if r.mistake), reverse=True)
    assert [r.mistake for r in history.costliest(scope, 5)] == costs[:5]
    if "roulette" in scope.game:
        assert history.pockets(scope) == Counter(r.pocket for r in records)


@pytest.mark.parametrize("scope", SCOPES, ids=str)
def test_every_page_of_the_history(evening, scope):
    newest_first = within(evening, scope)[::-1]
    for skip in range(len(newest_first)):
        assert evening.history.page(scope, skip, 3) == newest_first[skip : skip + 3]


@pytest.mark.parametrize("most", [500, 40, 4])
@pytest.mark.parametrize("scope", SCOPES, ids=str)
def test_the_chart_lies_on_the_true_line_however_it_is_thinned(evening, monkeypatch, scope, most):
    monkeypatch.setattr(reading, "MOST_POINTS", most)
    records, points = within(evening, scope), evening.history.points(scope)
    nets, expected = list(accumulate(r.net for r in records)), list(accumulate(r.expected for r in records))
    assert points[-1].rounds == len(records)
    assert len(points) == len(records) if len(records) <= most else len(points) <= most + 1
    for point in points:
        at = point.rounds - 1
        assert point[1:] == (records[at].id, nets[at], pytest.approx(expected[at]), records[at].balance)


def test_one_round_split_by_hand(casino):
    with stacked_deck("As Ks Qs Js 4s 2d 3d 4d 5d 6d"):
        casino.deal(seat_at(casino, "video-poker"), {"bet": 1000})
    casino.move("hold 1 2 3 4 5")  # the flush pays 6; the royal draw is worth 866/47
    totals = casino.history.totals(EVERYTHING)
    assert (totals.net, totals.edge, totals.mistakes, totals.luck) == (5000, -5, -12426, 17431)
    assert (
        totals.explanation()
        == "You are up $50: the house edge took $0.05, mistakes cost $124.26, and luck gave you $174.31."
    )
    assert (
        Totals(1, 100, 100, 2).explanation()
        == "You are even: the odds gave you $0.02, mistakes cost nothing, and luck took $0.02."
    )


def test_a_tie_for_best_is_no_mistake(casino):
    for hold in ("hold 1 3 4 5", "hold 2 3 4 5"):
        with stacked_deck("Ts Td Jh Qc Ks 2d 3d 4d 5d 6d"):
            casino.deal(seat_at(casino, "video-poker"), {"bet": 1000})
        assert casino.move(hold).decisions[0].cost == 0


def test_going_all_in_a_move_that_cannot_be_paid_is_refused_and_not_held_against_the_gambler():
    casino = casino_with(1000)
    with stacked_shoe("6 6 5 T 2 T"):
        casino.deal(seat_at(casino, "blackjack"), {"bet": 1000})
    assert (casino.balance, casino.out_of_money) == (0, False)
    assert casino.why_not("double") == "To double takes $10 more, and you have $0."
    assert casino.move("hit").decisions[0].cost == 0
    assert casino.move("stand").balance == 2000


@pytest.mark.parametrize(
    "cell",
    [
        "=1+1",
        "+1",
        "-1",
        "@A1",
        " =x",
        "\t=x",
        "4/7",
        "1/2/3",
        "1-2",
        "1e5",
        "007",
        "3:45",
        "Mar 3",
        "TRUE",
        "1 2 3",
        "$5",
        "'x",
    ],
)
def test_text_that_a_spreadsheet_would_misread_is_guarded(cell):
    assert as_text(cell) == f"'{cell}"


@pytest.mark.parametrize(
    "cell", ["", "0", "17", "blackjack", "$10 on 4/7", "As Ks Qs Js Ts: Royal flush", "hit, stand"]
)
def test_plain_text_is_left_alone(cell):
    assert as_text(cell) == cell


def test_csv_has_dollars_as_numbers(casino, wheel):
    casino.deal(seat_at(casino, "french-roulette"), {"4/7": 500, "red": 1100})
    out = io.StringIO(newline="")
    write_csv(rounds_of(casino), out)
    (row,) = csv.DictReader(io.StringIO(out.getvalue()))
    assert [row[name] for name in ("bet", "outcome", "staked", "payout", "net", "balance")] == [
        "$5 on 4/7, $11 on red", "0", "16.00", "5.50", "-10.50", "489.50",
    ]  # fmt: skip


def test_a_stopped_export_leaves_no_file(evening, tmp_path):
    job = export_file(evening.history.rounds(), tmp_path / "history.csv")
    assert next(job) == 1
    job.close()
    assert not list(tmp_path.iterdir())
