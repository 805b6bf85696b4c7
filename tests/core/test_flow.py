import pytest

from game.core.house.flow import Phase, TableFlow
from game.core.values.errors import Denied, OutOfMoney, Refusal
from tests.support import seat_at
from tools.staging.casinos import casino_with
from tools.staging.luck import stacked_shoe


def flow_at(casino, game="simplified-roulette", table=1):
    return TableFlow(casino, seat_at(casino, game, table))


def test_the_result_is_held_back_until_the_reveal_ends(casino, wheel):
    flow = flow_at(casino)
    flow.deal({"0": 1000})
    assert (flow.phase, flow.balance, flow.totals.rounds, casino.balance) == (Phase.REVEAL, 49_000, 0, 51_000)
    kinds = [event.kind for event in flow.end_reveal()]
    assert (flow.phase, flow.balance, flow.totals.rounds, kinds[-1]) == (Phase.RESULT, 51_000, 1, "win")


def test_being_out_of_money_is_held_back_too(wheel):
    flow = flow_at(casino_with(1000))
    flow.deal({"5": 1000})
    assert not flow.out_of_money
    flow.end_reveal()
    for going_on in (flow.start_over, flow.stand_up, lambda: flow.deal({"5": 1000})):
        with pytest.raises(OutOfMoney):
            going_on()


def test_the_table_is_checked_again_before_every_round(wheel):
    flow = flow_at(casino_with(15_000), table=3)
    flow.deal({"5": 10_000})
    flow.end_reveal()
    with pytest.raises(Denied, match=r"needs \$100"):
        flow.start_over()
    flow.stand_up()


def test_nothing_but_a_move_is_taken_in_a_round_and_no_move_during_a_reveal(casino):
    flow = flow_at(casino, "blackjack")
    with stacked_shoe("T 6 6 T 2"):
        flow.deal({"bet": 1000})
    with pytest.raises(Refusal):
        flow.move("hit")
    flow.end_reveal()
    for refused in (flow.start_over, flow.stand_up, lambda: flow.deal({"bet": 1000})):
        with pytest.raises(Refusal, match="Finish this round"):
            refused()
    dealt = flow.step
    assert (flow.move("hit").moves, flow.before, flow.phase) == (("hit",), dealt, Phase.REVEAL)


def test_the_last_bet_lasts_at_the_same_table_only(casino):
    flow_at(casino, "french-roulette").deal({"red": 1000})
    assert flow_at(casino, "french-roulette").bet_to_repeat() == {"red": 1000}
    with pytest.raises(Refusal, match="no earlier bet"):
        flow_at(casino, "french-roulette", 2).bet_to_repeat()
