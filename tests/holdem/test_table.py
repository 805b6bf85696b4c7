"""Hold'em in the casino: the stack, the save, the terminal, the cashier and the commands."""

import sys
from contextlib import closing
from itertools import islice

import pytest

from game.api import Refusal, playthrough
from game.core.house.casino import Casino
from game.core.house.flow import TableFlow
from game.core.save.ledger import Ledger
from game.core.values.money import dollars
from game.games.holdem import GAME, opponents
from game.installed import installed_catalog
from tests.support import ROOT, command, in_terminal, process, rounds_of, seat_at, started
from tools.soaks.holdem import disputes, refereed, wild_hands
from tools.staging.casinos import casino_with


def play_hand(casino, bot="always-call", table=1, variant=None):
    seat = seat_at(casino, "holdem", table, variant)
    step = casino.deal(seat, casino.stack_at(seat).usual)
    while not step.finished:
        step = casino.move(GAME.bot_move(bot, step.round))
    return step


def test_saved_hands_would_replay_as_recorded():
    assert playthrough(GAME, 4) == (ROOT / "tests" / "playthroughs" / "holdem.txt").read_text(encoding="utf-8")


def test_the_stack_goes_from_hand_to_hand_and_only_what_is_bet_leaves_the_balance():
    casino, stack, balance = casino_with(10**6), 10_000, 10**6
    for _ in range(30):
        step = play_hand(casino)
        assert step.round.starting_stacks[0] == stack and min(step.round.starting_stacks) >= 1000
        balance += step.net
        stack = stack + step.net if stack + step.net >= 1000 else 10_000
        assert casino.balance == balance
    assert {record.bet["stack"] > 10_000 for record in rounds_of(casino) if record.contested} == {True, False}


def test_a_stack_may_be_topped_up_to_a_hundred_blinds_but_never_taken_down(casino):
    seat = seat_at(casino, "holdem")
    for cents in (3999, 10_001):
        with pytest.raises(Refusal, match=r"\$40\.|\$100\."):
            casino.deal(seat, {"stack": cents})
    casino.deal(seat, {"stack": 4000})
    left = 4000 + casino.move("fold").net
    with pytest.raises(Refusal, match="stay on the table"):
        casino.deal(seat, {"stack": left - 1})
    assert casino.stack_at(seat)[1:] == (left, left, 10_000)
    assert casino.stack_at(seat_at(casino, "holdem", 2)).usual == {"stack": 20_000}


def test_one_sits_with_no_more_than_the_balance():
    casino = casino_with(6150)
    assert casino.stack_at(seat_at(casino, "holdem", 3)).usual == {"stack": 6150}
    assert casino.stack_at(seat_at(casino, "holdem", 3)).least == 6150


def test_a_kill_at_any_decision_resumes_to_the_same_cards_even_if_the_opponents_have_changed(tmp_path, monkeypatch):
    save, decisions = tmp_path / "a.db", 0
    with closing(Ledger(save)) as ledger:
        casino = Casino(ledger, installed_catalog())
        while decisions < 12:
            if casino.open_step:
                step = casino.move(GAME.bot_move("always-call", casino.open_step.round))
            else:
                casino.new_visit()
                step = casino.deal(seat_at(casino, "holdem"), {"stack": 10_000})
            if not step.finished:
                decisions += 1
                killed = tmp_path / f"killed-{decisions}.db"
                killed.write_bytes(save.read_bytes())
                with closing(Ledger(killed)) as left, monkeypatch.context() as later_release:
                    later_release.setattr(opponents, "opponents_move", lambda hand: hand.move("fold"))
                    resumed = Casino(left, installed_catalog())
                    assert (resumed.open_step, resumed.balance) == (step, casino.balance)


def test_a_process_killed_at_each_decision_of_a_hand_ends_it_as_one_left_alone_does(tmp_path):
    whole, killed = tmp_path / "whole.db", tmp_path / "killed.db"
    options = ("--text", "--game", "holdem", "--seed", "5", "--save")
    asked = [line for line in command(*options, whole, typed="1\n\n" + "call\n" * 6).out.split("\n") if "move:" in line]
    for place, question in enumerate(asked):
        with started(*options, killed) as game:
            game.stdin.write("call\n" if place else "1\n\n")
            game.stdin.flush()
            questions = (line.strip() for line in game.stdout if "move:" in line)
            seen = list(islice(questions, 2 if place else 1))
            game.kill()
        assert seen == asked[max(0, place - 1) : place + 1], question
    command(*options, killed, typed="call\n")
    ours, theirs = (command("history", "--json", "--save", save).json()[0] for save in (killed, whole))
    assert len(asked) >= 3 and ours | {"played_at": ""} == theirs | {"played_at": ""}


def test_pokerkit_replays_wild_hands_to_the_same_stacks_and_no_chip_is_lost():
    seen = refereed(wild_hands(150, 1))
    assert min(seen[what] for what in ("side pots", "split pots", "odd cents", "closed to a raise")) >= 3


def test_history_writes_the_hands_as_one_document_that_pokerkit_replays(tmp_path):
    save = tmp_path / "a.db"
    with closing(Ledger(save)) as ledger:
        casino = Casino(ledger, installed_catalog(), seed=2)
        casino.deal(seat_at(casino, "french-roulette"), {"red": 1000})
        steps = [play_hand(casino, variant=variant) for variant in [*GAME.variants] * 2]
    document = command("history", "--phh", "--save", save).out
    assert document.count('variant = "NT"') == len(steps) and not list(disputes(document))
    assert len(list(disputes(document.replace("finishing_stacks = [", "finishing_stacks = [1", 1)))) == 1
    entry = command("history", "--json", "--save", save).json()[1]
    assert (entry["shown"]["hand"], entry["shown"]["board"]) == ([*steps[0].round.holes[0]], [*steps[0].round.board])


def test_the_cashier_tells_all_in_luck_from_the_rest_and_blames_no_edge_or_mistake():
    casino = casino_with(10**6)
    steps = [play_hand(casino, "all-in") for _ in range(25)]
    totals, luck = casino.totals("holdem"), sum(step.round.all_in_luck for step in steps)
    assert abs(luck) > 100 and totals.decisions == 0
    assert totals.parts() == [("Other players", totals.net - round(luck)), ("All-in luck", round(luck))]
    assert "all-in luck" in totals.explanation() and "edge" not in totals.explanation()
    casino.deal(seat_at(casino, "french-roulette"), {"red": 3700})
    mixed = dict(casino.totals().parts())
    assert (mixed["All-in luck"], sum(mixed.values())) == (round(luck), casino.totals().net)


def test_in_the_terminal_an_empty_line_deals_and_each_action_is_told_once(casino):
    replies = in_terminal(casino, ["1", "", "hint", "table", "players", *["call"] * 12], "holdem")
    assert "blinds $0.50/$1" in replies[1] and "Your move:" in replies[2]
    assert all(word in replies[3] for word in ("Pot odds", "Equity: about", "estimate"))
    assert all(name in replies[4] and name in replies[5] for name in ("Agnes", "Barnaby", "Rex", "Felix", "Vivian"))
    (record,) = rounds_of(casino)
    assert "".join(replies).count("The flop is") == 1 and f"You have ${record.balance // 100}" in "".join(replies)


def test_any_finished_hand_can_be_replayed_face_up_but_never_the_open_one(casino):
    first, second = play_hand(casino, "nit"), play_hand(casino, "nit")
    answers = ["1", "", "replay", "replay 1", "replay 3", "replays"]
    *_, last, chosen, refused, listing = in_terminal(casino, answers, "holdem")[: len(answers) + 1]
    assert casino.open_step.id == 3 and "not the number of a finished hand" in refused
    for reply, step in ((last, second), (chosen, first)):
        assert f"Round {step.id}, face up" in reply and reply.count(" of ") >= 12
    assert "replay 2" in listing


@pytest.mark.parametrize(
    ("answer", "stack"), [("", 4000), ("rebet", 4000), ("top up", 10_000), ("Top-up $20", 6000), ("top up to 80", 8000)]
)
def test_topping_up_in_the_terminal(casino, answer, stack):
    in_terminal(casino, ["1", "buy in 40", "fold", "12", answer], "holdem")
    first = rounds_of(casino)[0]
    following = casino.open_step or rounds_of(casino)[1]
    assert following.bet["stack"] == stack + (first.net if stack < 8000 else 0)


@pytest.mark.parametrize("answer", ["stack", "My stack?", "stack to"])
def test_asking_for_the_stack_brings_no_chips_and_deals_nothing(casino, answer):
    reply = in_terminal(casino, ["1", "buy in 40", "fold", answer], "holdem")[4]
    (record,) = rounds_of(casino)
    told = "Say how much" if answer == "stack to" else f"Your stack is {dollars(4000 + record.net)}.\n"
    assert reply.startswith(told) and casino.open_step is None


def test_each_step_tells_what_the_story_has_gained():
    flow = TableFlow(casino := casino_with(10**6), seat_at(casino, "holdem"))
    for bot in ["always-call", "always-raise", "all-in"] * 3:
        step, told = flow.deal(flow.bet_to_repeat()), []
        while True:
            told += flow.news(reviewed=False)
            flow.end_reveal()
            if step.finished:
                break
            step = flow.move(GAME.bot_move(bot, step.round))
        assert tuple(told) == step.view.story


def test_the_cashier_counts_no_uncalled_bet_as_staked():
    casino = casino_with(10**6)
    steps = [play_hand(casino, "all-in") for _ in range(8)]
    assert any(step.round.uncalled for step in steps)
    for step, record in zip(steps, rounds_of(casino)[1:], strict=True):
        mine, *others = step.round.betting.put
        assert (record.staked, record.net, record.balance) == (min(mine, max(others)), step.net, step.balance)
        gross = record._replace(staked=step.view.staked, payout=step.view.payout)
        assert casino.replay(record) == casino.replay(gross) == step.round
    assert casino.balance == 10**6 + casino.totals("holdem").net


def test_odds_says_that_there_is_no_exact_return_and_gives_each_characters_habits():
    assert "no exact return" in command("odds", "holdem").out
    found = command("odds", "holdem", "--json").json()
    assert found["return"] is None and len(found["opponents"]) == 15


def test_simulate_counts_in_big_blinds():
    found = command("simulate", "holdem", "--rounds", 30, "--bot", "all-in", "--table", 3, "--seed", 1, "--json").json()
    assert (found["rounds"], found["bet"]) == (30, {"stack": 50_000})
    assert found["bb_per_100"] == pytest.approx((found["return"] - 1) * 100 * 100)
    assert found["bb_per_100_standard_error"] == pytest.approx(found["standard_error"] * 100 * 100)
    assert "nit" in command("simulate", "holdem", "--rounds", 5, "--bot", "fish").err
    assert "no bots" in command("simulate", "blackjack", "--rounds", 5, "--bot", "nit").err
    assert "--rounds" in command("simulate", "holdem", "--visits", 5).err


def test_a_launch_loads_nothing_of_holdem_but_its_sign():
    code = (
        "import sys; from game.installed import installed_catalog; installed_catalog();"
        "print([name for name in sys.modules if 'holdem' in name])"
    )
    assert process("-c", code, program=[sys.executable]).out.strip() == "['game.games.holdem']"


def test_a_hand_with_an_uncalled_bet_can_be_replayed():
    casino = casino_with(10**6)
    steps = [play_hand(casino, "all-in") for _ in range(12)]
    uncalled = {step.id: step.round for step in steps if step.round.uncalled}
    replayed = {record.id: casino.replay(record) for record in rounds_of(casino) if record.id in uncalled}
    assert uncalled and [hand.outcome for hand in replayed.values()] == [hand.outcome for hand in uncalled.values()]


@pytest.mark.parametrize("bet", [{}, {"stack": 10_000.0}, {"stack": 5000, "other": 5000}])
def test_only_one_stack_of_whole_cents_can_be_brought(bet):
    casino = casino_with(10**6)
    with pytest.raises(Refusal, match="one stack"):
        casino.deal(seat_at(casino, "holdem"), bet)


def test_the_cashiers_sentence_names_every_part_that_it_lists():
    casino = casino_with(10**6)
    for _ in range(25):
        play_hand(casino, "all-in")
    for totals in (casino.totals("holdem"), casino.totals()):
        assert ("house edge" in totals.causes) == (totals.rounds > totals.contested)
        assert all(dollars(abs(cents)) in totals.causes for _, cents in totals.parts() if cents)
