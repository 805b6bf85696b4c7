import pytest

from game.core.house.casino import Casino
from tests.support import HOUSE_GAMES, command, in_terminal, rounds_of
from tools.driver import Driver
from tools.staging.luck import stacked_deck, stacked_shoe


@pytest.mark.parametrize("answer", ["2", "Blackjack", " BLACKJACK "])
def test_the_salon_takes_a_number_or_a_name(casino, answer):
    assert "Blackjack, table select" in in_terminal(casino, ["G", answer])[-1]


@pytest.mark.parametrize("game", HOUSE_GAMES)
def test_standalone_starts_at_table_select(game):
    ran = command("--text", "--seed", 1, "--game", game, typed="4\n")
    assert "table select" in ran.out
    assert "lobby" not in ran.out


def test_new_begins_a_visit_and_keeps_the_history(casino, wheel):
    assert "A new visit begins with $500" in in_terminal(casino, ["3", "1", "5", "t", "b", "new"])[-1]
    assert (casino.balance, casino.visit, len(rounds_of(casino))) == (50_000, 2, 1)


def test_blackjack_with_hint_review_and_refusals(casino):
    with stacked_shoe("T 6 6 K 9"):
        replies = in_terminal(
            casino, ["1", "12", "$15", "split", "transfer", "hint", "hit"], "blackjack", coach="review"
        )
    assert "multiples of $5" in replies[2]
    assert "king" not in "".join(replies[:7])
    assert "equal value" in replies[4]
    assert "Finish this round first" in replies[5]
    assert "The chart says to stand. The dealer busts from a six 42% of the time" in replies[6]
    assert "Coach: The chart says to stand. Choosing to hit cost you $" in replies[7]
    assert casino.balance == 48_500


def test_rebet_repeats_the_last_bet(casino):
    replies = in_terminal(casino, ["1", "rebet", "red 10, 17 5", "", "Rebet"], "french-roulette")
    assert "no earlier bet" in replies[2]
    assert [record.bet for record in rounds_of(casino)] == [{"red": 1000, "17": 500}] * 2


def test_video_poker_is_spoken_in_words(casino):
    with stacked_deck("As Ks Qs Js 4s Ts 2d 3d 4d 5d"):
        replies = in_terminal(casino, ["1", "", "hint", "1 1", "4, 3 2 1"], "video-poker")
    assert "hold ace of spades, king of spades, queen of spades, jack of spades" in replies[3]
    assert "You win $7,990" in replies[5]


@pytest.mark.parametrize("standalone", [None, "blackjack", "video-poker"])
def test_an_open_round_resumes_at_its_own_question(casino, standalone):
    with stacked_shoe("T 6 6 K 9"):
        question = in_terminal(casino, ["h17", "2", ""], "blackjack")[-1].splitlines()[-1]
        relaunched = Casino(casino._ledger, casino.catalog)
    first, result, after = in_terminal(relaunched, ["stand", "t"], standalone)
    assert first.splitlines()[-1] == question
    assert "You win $50" in result
    assert f"{casino.catalog.title_of(standalone or 'blackjack')}, table select" in after


@pytest.mark.parametrize(
    ("game", "answers", "keys"),
    [
        ("simplified-roulette", ["7", "s"], ["7", "enter"]),
        ("french-roulette", ["17 10", "s"], ["1", "7", "enter", "w"]),
        ("video-poker", ["", "1 2", "s"], ["enter", "1", "2", "enter"]),
    ],
)
def test_a_seed_draws_the_same_in_window_and_terminal(casino, game, answers, keys):
    in_terminal(casino, ["1", *answers * 5], game)
    driver = Driver(game=game, seed=1, speed="instant")
    for key in ("1", *keys * 5):
        driver.press(key)
        driver.wait(0.4)
    typed, clicked = ([(r.bet, r.outcome, r.balance) for r in rounds_of(each)] for each in (casino, driver.casino))
    assert typed == clicked
    assert len(typed) == 5
