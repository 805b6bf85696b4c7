"""What the Challenge says agrees with what it offers and pays."""

import pytest

from game.core.contract.game import Event
from game.games.craps.events import step_events
from game.installed import installed_catalog
from game.modes.challenge import FAVOURS, Challenge
from game.modes.challenge.feats import feats_of
from game.modes.challenge.run import Played
from game.modes.challenge.story import score_sum
from game.modes.challenge.telling import as_paid
from game.modes.challenge.worth import worth_of
from tests.challenge.runs import holding, house, play_round, seated
from tools.staging.challenge import BENT, ERNEST, cleared_run, run_at

CALL = Event("spin", {}, "Twenty-one, red.")


def test_a_remark_names_the_amount_that_is_paid():
    played = Played(0, "french-roulette", {}, 16_000, 72_000, "21", tips=84_000)
    assert as_paid([CALL, Event("win", {"amount": "$560"})], played) == [CALL, Event("win", {"amount": "$1,400"})]


def test_a_loss_that_is_handed_back_is_not_remarked_on():
    played = Played(0, "french-roulette", {}, 1000, 0, "21", tips=1000)
    assert as_paid([CALL, Event("loss", {"amount": "$10"})], played) == [CALL]


@pytest.mark.parametrize("purse", [4500, 13_500, 22_000, 40_000])
def test_a_hint_names_a_stake_that_the_machine_offers(purse):
    challenge = holding(house(), seated("slots", "cherry-orchard", "early-bird", purse=purse))
    (stake,) = challenge.hint().bet.values()
    assert stake in (1000, 2000, 3000, 4000, 5000, 6000, 8000, 10_000, 15_000, 20_000)
    assert stake <= purse


def test_a_hint_names_the_bet_whose_edge_is_quoted():
    challenge = Challenge(house())
    challenge.start(1)
    challenge.keep(challenge.run.offer_ids[0])
    challenge.enter(challenge.run.here.games[0])
    play_round(challenge, challenge.on_the_edge(1000))
    edge, where = challenge.next_edge()
    assert challenge.hint().lines[0].endswith(f"{where}. Your edge in this round is {edge}.")


@pytest.mark.parametrize("name", ["lucky-sevens", "red-carpet", "green-fingers"])
def test_a_card_gives_the_same_bet_before_and_after(name):
    (worth,) = holding(house(), seated("french-roulette", "early-bird")).worth(FAVOURS[name])
    assert str(worth.before) == "-2.7%"


def test_the_come_box_is_not_spoken_of_where_it_is_closed():
    challenge = holding(house(), seated("craps", "hot-shooter"))
    seat = challenge.seat
    hand = seat.game.bare_table(seat.variant, seat.limits).with_bet({"pass": 1000}).with_roll((2, 4))
    assert [event.kind for event in step_events(hand)] == ["craps.roll"]


def test_the_score_of_a_lost_run_is_added_up():
    run = seated("craps", "hot-shooter", purse=10_800, moment=seated("craps").moment._replace(round=16))
    assert score_sum(run.pay_toll()) == "$100 tolls paid + $8 purse"


@pytest.mark.parametrize("replay", [False, True])
def test_only_a_first_try_opens_a_level_and_gets_past_ernest(replay):
    challenge = holding(house(), cleared_run()._replace(replay=replay))
    challenge.pay_toll()
    assert challenge.open_levels == (1 if replay else 2)
    assert ("challenge.cleared" in feats_of(challenge.run)) is not replay


def test_a_card_starts_from_the_favoured_numbers_that_are_held():
    challenge = holding(house(), seated("french-roulette", "red-carpet"))
    assert str(challenge.worth(FAVOURS["seventeen-again"])[0].before) == "+60.0%"


def test_in_the_last_room_a_card_counts_on_no_more_wins():
    run = run_at(BENT[ERNEST], ERNEST, 100_000)
    (worth,) = worth_of(installed_catalog(), run._replace(moment=run.moment._replace(wins=25)), FAVOURS["snowball"])
    assert worth.about.startswith("Already") and worth.after.share > worth.before.share
