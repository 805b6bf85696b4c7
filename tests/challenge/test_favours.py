"""Each favour does what it says, and is worth what it says."""

import math
from fractions import Fraction
from itertools import product
from statistics import fmean, stdev

import pytest

from game.core.contract.game import Limits
from game.core.values.errors import Refusal
from game.games.slots.machines import CLASSIC
from game.installed import installed_catalog
from game.modes.challenge import FAVOURS, Fired, Run, Terms
from game.modes.challenge.odds import prospects
from game.modes.challenge.tables import fired_at, table_of, told
from game.modes.challenge.venues import VENUES
from game.modes.challenge.worth import best_option, worth_at_the_start
from tests.challenge.runs import CATALOG, seated
from tests.support import ROOT

BENDS = [favour for favour in FAVOURS.values() if favour.bends]


def table_with(game, *favours):
    return table_of(CATALOG, seated(game, *favours), game)


def played_out(table, run, bet):
    round, moves = table.deal(run, bet), []
    while round.moves:
        moves.append(table.game.choose(round, round.moves))
        round = round.after(moves[-1])
    return moves, round


def test_every_game_has_three_favours_and_every_favour_a_picture():
    assert all(sum(game in favour.games for favour in FAVOURS.values()) >= 3 for game in VENUES)
    assert [name for name in FAVOURS if not (ROOT / "assets" / "challenge" / f"{name}.svg").exists()] == []


def test_every_favour_and_game_comes_up():
    runs, early = (
        [Run.begin(seed) for seed in range(400)],
        {name for name, each in FAVOURS.items() if 0 in each.offered},
    )
    assert {game for run in runs for doors in run.route for game in doors} == set(VENUES)
    assert {name for run in runs for name in run.offer_ids} == early
    assert all(len(set(run.offer_ids)) == 3 and all(len(set(doors)) == 2 for doors in run.route[:5]) for run in runs)


def pass_line(survivals):
    points = sum(Fraction(2 * ways, 36) * (1 - Fraction(6, 6 + ways) ** (1 + survivals)) for ways in (3, 4, 5))
    return Fraction(8, 36) + points


@pytest.mark.parametrize(
    ("game", "favours", "spot", "returned"),
    [
        ("craps", ["hot-shooter"], "pass", Fraction(244, 495) * Fraction(11, 4)),
        ("craps", ["nine-lives"], "pass", 2 * pass_line(1)),
        ("craps", ["nine-lives", "hot-shooter"], "pass", Fraction(11, 4) * pass_line(1)),
        ("craps", ["field-day"], "field", Fraction(2 * 19 + 3 + 4, 36)),
        ("craps", ["loaded-dice"], "twelve", Fraction(4 * 31, 49)),
        ("baccarat", ["matchmaker"], "player-pair", Fraction(12 * 31, 223)),
        ("baccarat", ["bankers-bonus"], "banker", 2.75 * 0.458597422632763 + 0.095155968023640),
        ("french-roulette", ["seventeen-again"], "17", Fraction(3 * 36, 39)),
        ("american-roulette", ["zero-pays"], "red", Fraction(18 * 2 + 2 * 8, 38)),
    ],
)
def test_a_bent_return_follows_from_its_rules(game, favours, spot, returned):
    table = table_with(game, *favours)
    (odds,) = (option.odds for option in prospects(table)[""].options if option.spots == (spot,))
    assert odds.exact
    assert 1 + odds.edge() == pytest.approx(float(returned), abs=1e-12)
    assert float(table.game.spot_return(table.variant, spot)) == pytest.approx(float(returned), abs=1e-12)


@pytest.mark.parametrize("favours", [["wild-sevens"], ["fruit-salad", "cherry-orchard", "wild-sevens"]])
def test_the_reels_are_worth_what_all_their_stops_pay(favours):
    table = table_with("slots", *favours)
    machine = table.game.machines[table.variant]
    pays = [machine.spin(stops).pay for stops in product(range(20), repeat=3)]
    odds = prospects(table)[""].options[0].odds
    assert (1 + odds.edge(), odds.to_win) == pytest.approx((fmean(pays), fmean(pay > 1 for pay in pays)))


def test_the_orchard_fires_just_where_a_fan_stood():
    for stops in product(range(20), repeat=3):
        was_a_fan = any(strip[stop] == "fan" for strip, stop in zip(CLASSIC.reels, stops, strict=True))
        assert FAVOURS["cherry-orchard"].fires({"stops": [stops]}) == was_a_fan


@pytest.mark.parametrize("favour", BENDS, ids=lambda favour: favour.id)
def test_a_bend_pays_what_it_is_said_to_be_worth_and_fires(favour):
    run = seated(favour.games[0], favour.id)
    table = table_of(CATALOG, run, run.game)
    option, nets, fired = best_option(table, Terms()), [], []
    bet = dict.fromkeys(option.spots, run.here.minimum)
    for seed in range(250):
        moves, round = played_out(table, run._replace(seed=seed), bet)
        nets.append((round.payout - round.staked) / sum(bet.values()))
        fired = fired or list(fired_at(table, run._replace(seed=seed), bet, moves, round))
    assert option.odds.edge() > 0.1
    assert abs(fmean(nets) - option.odds.edge()) < 4 * stdev(nets) / math.sqrt(len(nets))
    assert [(each.favour_id, each.cents > 0) for each in fired] == [(favour.id, favour.kind == "pay")]


def test_a_worth_says_when_it_is_simulated():
    assert worth_at_the_start(CATALOG, FAVOURS["hot-shooter"]) == "Craps on pass: -1.4% to +35.6%."
    assert worth_at_the_start(CATALOG, FAVOURS["glass-shoe"]).endswith("once told (simulated).")


def test_what_is_told_is_true_whatever_is_then_staked():
    for seed in range(40):
        run = seated("baccarat", "glass-shoe", seed=seed)
        run = run._replace(moment=run.moment._replace(round=2))
        table = table_of(CATALOG, run, run.game)
        cards = table.deal(run, {"tie": 7500}).coup.player[:2]
        total = sum("A23456789".find(card[0]) + 1 for card in cards) % 10
        assert told(table, run).endswith((["5 or less."] * 6 + ["6 or 7."] * 2 + ["8 or 9."] * 2)[total])


def test_multipliers_multiply_and_refunds_share_what_is_left():
    terms = Terms({"a": 1.3, "b": 2}, {"c": 0.25, "d": 1})
    assert list(terms.tips(1001)) == [Fired("a", 300), Fired("b", 1301)]
    assert list(terms.tips(-1000)) == [Fired("c", 250), Fired("d", 750)]
    assert list(terms.tips(0)) == []


def test_in_the_alley_a_round_is_one_bet_within_the_limits():
    table = table_with("craps", "field-day")
    bare = table.game.bare_table(table.variant, Limits(1000, 10000))
    for move, reason in (("place:6 12", "only"), ("twelve 1", "minimum"), ("pass 60, field 60", "maximum of .100")):
        with pytest.raises(Refusal, match=reason):
            bare.after(move)
    assert bare.after("pass 95").offers.keys() == {"pass"}
    assert bare.after("pass 10").after("down").chips == {}
    hand = bare.after("dont-pass 10").with_roll((2, 2))
    assert (hand.moves, hand.offers) == (("roll",), {})
    for move in ("field 10", "dont-pass-odds 10", "down", "down dont-pass"):
        with pytest.raises(Refusal, match="stays as it is"):
            hand.after(move)


@pytest.mark.parametrize("favour", BENDS, ids=lambda favour: favour.id)
def test_a_bend_leaves_the_real_game_alone(favour):
    real = CATALOG.find(favour.games[0])
    before = dict(vars(real))
    assert real.bent_by(VENUES[real.id].variant, favour.bends).variants != real.variants
    assert vars(real) == before


def test_the_ball_of_a_doubled_number_is_sent_to_the_very_pocket_that_was_drawn(wheel):
    game = installed_catalog().find("french-roulette").bent_by("french", FAVOURS["seventeen-again"].bends)
    (variant,) = game.variants
    numbers = game.wheels[variant].numbers
    for place, number in enumerate(numbers):
        wheel.next = [place]
        spin = game.deal(variant, {"red": 1000}, wheel, None)
        assert (spin.number, spin.twin) == (number, numbers[:place].count(number))
    assert numbers.count(17) > 1
