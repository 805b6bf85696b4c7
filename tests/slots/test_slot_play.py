import pytest

from game.api import Chance, Refusal, playthrough
from game.core.house.casino import Casino
from game.core.house.chatter import facts_in
from game.core.house.flow import TableFlow
from game.core.house.lines import topics_of
from game.core.save.ledger import Ledger
from game.core.values.errors import Denied
from game.games.slots import GAME
from game.games.slots.machines import EXPRESS
from game.installed import installed_catalog
from tests.slots import by_hand
from tests.support import ROOT, command, in_terminal, rounds_of
from tools.staging import reels as at
from tools.staging.casinos import casino_with
from tools.staging.reels import stacked_reels


@pytest.fixture
def casino():
    return Casino(Ledger(), installed_catalog(), seed=1)


def steps(*spins):
    with stacked_reels(*spins):
        rounds = [GAME.deal("classic" if len(spins[0]) == 3 else "express", {"bet": 100}, Chance(0), None)]
    while rounds[-1].moves:
        rounds.append(rounds[-1].after("spin"))
    return rounds


def test_saved_rounds_would_replay_as_recorded():
    assert playthrough(GAME, 130) == (ROOT / "tests" / "playthroughs" / "slots.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize(("table", "coin"), [(1, 100), (2, 500), (3, 1000)])
def test_a_spin_costs_a_tenth_of_the_table_times_one_to_ten(casino, table, coin):
    seat = casino.sit(GAME, "classic", table)
    for stake in range(coin, 11 * coin, coin):
        casino.check_bet(seat, {"bet": stake})
    for stake in (0, coin // 2, coin + coin // 2, 11 * coin):
        with pytest.raises(Refusal):
            casino.deal(seat, {"bet": stake})
    assert (casino.balance, rounds_of(casino)) == (50_000, [])


def test_ten_dollars_admit_to_any_machine_and_less_is_out_of_money():
    casino = casino_with(1000)
    casino.sit(GAME, "classic", 3)
    seat = casino.sit(GAME, "classic", 1)
    with stacked_reels(at.CLASSIC_MISS):
        casino.deal(seat, {"bet": 100})
    assert casino.out_of_money
    with pytest.raises(Denied, match=r"needs \$10, and you have \$9"):
        casino.deal(seat, {"bet": 100})


@pytest.mark.parametrize(
    ("typed", "stake"),
    [("", 500), ("1", 500), (" 10 ", 5000), ("three", 1500), ("3x", 1500), ("x 3", 1500), ("Spin", 500),
     ("spin 2", 1000), ("$10", 1000), ("bet 15", 1500), ("15 dollars", 1500), ("max", 5000), ("six", 3000)],
)  # fmt: skip
def test_a_typed_number_is_a_multiple_and_dollars_are_dollars(casino, typed, stake):
    in_terminal(casino, ["2", typed], "slots")
    assert [record.staked for record in rounds_of(casino)] == [stake]


@pytest.mark.parametrize("typed", ["0", "11", "25", "-1", "2.5", "$7", "$55", "lever", "x", "9" * 300])
def test_any_other_answer_is_refused_and_costs_nothing(casino, typed):
    replies = in_terminal(casino, ["2", typed], "slots")
    assert "Press Enter to spin" in replies[2]
    assert (casino.balance, rounds_of(casino)) == (50_000, [])


def test_after_a_round_spin_plays_and_a_bare_number_does_not(casino):
    in_terminal(casino, ["1", "2", "3", "spin 4", "rebet"], "slots")
    assert sorted(record.staked for record in rounds_of(casino)) == [200, 400, 400]


def test_a_pay_below_the_stake_is_told_as_a_loss():
    with stacked_reels(at.SHORT_PAY):
        out = command("--text", "--seed", 1, "--game", "slots", "--variant", "express", typed="1\n\n").out
    assert "less than the $1 that the spin cost" in out
    assert "You lose $0." in out and "You win" not in out


def test_free_spins_cost_nothing_hide_what_is_to_come_and_are_paid_at_the_end():
    rounds = steps(at.TICKETS, at.ENGINES, at.EXPRESS_MISS)
    assert [len(each.shown["stops"]) for each in rounds] == list(range(1, 10))
    assert [(each.staked, each.payout) for each in rounds[:-1]] == [(100, 0)] * 8
    assert rounds[-1].payout == 5 * (by_hand.pay(EXPRESS, at.TICKETS) + by_hand.pay(EXPRESS, at.ENGINES, free=True))


def test_free_spins_win_more_up_to_the_most():
    assert steps(at.TICKETS, at.TICKETS, at.EXPRESS_MISS)[-1].free_played == 16
    assert steps(at.TICKETS)[-1].free_played == EXPRESS.free_spins.most
    assert max(step.free_won for step in steps(at.TICKETS)) == EXPRESS.free_spins.most
    assert f"up to {EXPRESS.free_spins.most} in a round" in GAME.rules


def test_a_round_goes_on_from_any_free_spin_as_it_would_have(casino):
    seat = casino.sit(GAME, "express", 1)
    while (step := casino.deal(seat, {"bet": 100})).finished:
        pass
    before, whole = casino.balance, step.round
    while whole.moves:
        whole = whole.after("spin")
    while casino.open_step:
        seen = casino.open_step.view
        casino = Casino(casino._ledger, casino.catalog)
        assert casino.open_step.view == seen
        step = casino.move("spin")
    assert (step.round, casino.balance) == (whole, before + whole.payout)


@pytest.mark.parametrize("variant", GAME.variants)
def test_odds_gives_the_strips_the_pays_and_the_hit_rate(variant):
    data = command("odds", "slots", "--variant", variant, "--json").json()
    assert data["reels"] == [list(strip) for strip in GAME.machines[variant].reels]
    free = data["free_spins"]["return"] if data["free_spins"] else 0
    assert sum(pay["line_pays"] * pay["chance"] for pay in data["pays"]) + free == pytest.approx(data["return"])
    assert f"{data['hit_rate']:.2%}" in command("odds", "slots", "--variant", variant).out


@pytest.mark.parametrize(
    ("variant", "spins", "won"),
    [
        ("classic", [at.SEVENS], ["top-of-the-glass"]),
        ("classic", [at.FRUIT], []),
        ("express", [at.TICKETS, at.TICKETS, at.EXPRESS_MISS], ["return-ticket"]),
        ("express", [at.TICKETS, at.EXPRESS_MISS], []),
    ],
)
def test_each_trophy_is_won_by_its_sight_alone(casino, variant, spins, won):
    flow = TableFlow(casino, casino.sit(GAME, variant, 1))
    with stacked_reels(*spins):
        flow.deal({"bet": 100})
        flow.end_reveal()
        while not flow.step.finished:
            flow.move("spin")
            flow.end_reveal()
    assert list(casino.trophies.won()) == won


def test_every_event_has_lines_and_every_line_an_event_with_its_facts():
    rounds = [
        *steps(at.SEVENS),
        *steps(at.SHORT_PAY),
        *steps(at.TICKETS, at.TICKETS, at.ENGINES),
        *steps(at.TICKETS, at.EXPRESS_MISS),
    ]
    met = {event.kind: event for each in rounds for event in GAME.events_between(None, each)}
    topics = {kind: topic for kind, topic in topics_of("ernest").items() if kind.startswith("slots.")}
    assert set(met) == set(topics)
    assert all(facts_in(line) <= set(met[kind].facts) for kind, topic in topics.items() for line in topic.lines)
