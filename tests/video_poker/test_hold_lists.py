"""The ranked lists of holds, and the coach's reasons."""

from functools import cache, partial

import pytest

from game.api import DECK, Chance
from game.core.house.coach import Counsel, grade
from game.games.video_poker import GAME
from game.games.video_poker.best_play import solve
from game.games.video_poker.coach import ranked_holds
from game.games.video_poker.following import line_of, standing
from game.games.video_poker.hold_lists import HOLD_LISTS, example_of
from game.games.video_poker.paytables import PAY_TABLES
from game.games.video_poker.shapes import hold_name
from tests.support import command


@cache
def followed(variant):
    return solve(PAY_TABLES[variant], partial(standing, variant))


@pytest.mark.parametrize("variant", PAY_TABLES)
def test_each_list_is_short_and_its_exact_return_is_near_to_best_play(variant):
    chart = command("chart", "video-poker", "--variant", variant, "--json").json()
    assert chart["return"] == pytest.approx(float(followed(variant).best_return), abs=1e-12)
    assert 0 < PAY_TABLES[variant].best_return - chart["return"] < (0.0003 if variant == "jacks-9-6" else 0.0015)
    assert len(set(chart["rules"])) == len(chart["rules"]) <= 32
    printed = command("chart", "video-poker", "--variant", variant).out
    assert all(f"{number}. {rule}" in printed for number, rule in enumerate(chart["rules"], 1))


@pytest.mark.parametrize("variant", PAY_TABLES)
def test_the_coach_holds_what_the_return_was_worked_out_for_and_has_a_reason_against_any_other_hold(variant):
    chance = Chance(variant)
    for _ in range(200):
        round = GAME.pose(variant, chance.sample(DECK, 5))
        counsel = Counsel(GAME, round, round.moves, advice := GAME.advise(round), "chart")
        assert advice.values[counsel.right] == advice.values[followed(variant).best_move(round.dealt)]
        assert all(counsel.judge(move, "").mistake == 0 for move in counsel.ruling.moves)
        line = GAME.chart_report(variant).data["rules"].index(counsel.ruling.rule) + 1
        assert f". Line {line}, “" in counsel.reason(chance.choice(round.moves))


@pytest.mark.parametrize(
    ("variant", "dealt", "held", "rule"),
    [
        ("jacks-9-6", "As Ks Qs Js 4s", "1 2 3 4", "Four to a royal"),
        ("jacks-9-6", "7s 7h 2h 9h Kh", "2 3 4 5", "Four to a flush"),
        ("jacks-9-6", "7s 7h 8d 9h Tc", "1 2", "A low pair"),
        ("jacks-9-6", "As Kh Jd 7c 3h", "2 3", "Two high cards"),
        ("jacks-9-6", "2s 3s 4s 9d Kh", "1 2 3", "Three to a straight flush, one more gap than high cards"),
        ("jacks-9-6", "2s 3d 4h 6c 9h", "none", "Nothing, so draw five"),
        ("double-bonus-10-7", "As Ah Ad 9c 9h", "1 2 3", "Three aces, even from a full house"),
        ("double-bonus-10-7", "2s 3d 4h 6c 9h", "1 2 3 4", "Any four to an inside straight"),
        ("deuces-wild", "2s 2d 7h 8h Kc", "1 2 3 4", "Two deuces: two suited cards in a row, 6-7 or higher"),
        ("deuces-wild", "2s 2d 5h 6h Kc", "1 2", "Two deuces: the deuces alone"),
        ("deuces-wild", "9s 9d 5h 5c Kc", "3 4", "No deuce: one pair, even from two"),
    ],
)
def test_a_line_means_what_it_says(variant, dealt, held, rule):
    round = GAME.pose(variant, dealt.split())
    ruling = GAME.ruling(round, round.moves, "chart")
    assert (ruling.moves[0], ruling.rule) == (f"hold {held}", rule)


def test_a_reason_names_both_holds_what_they_draw_to_and_the_line_that_decides():
    round = GAME.pose("jacks-9-6", ["7s", "7h", "2h", "9h", "Kh"])
    assert grade(GAME, round, "hold 1 2", "count").reason == (
        "Holding four to a flush draws to a flush (19%) and pays $12.13 on average; holding a pair of sevens draws to "
        "three of a kind (11%) and pays $8.24 on average. Line 9, “Four to a flush”, "
        "comes before line 10, “A low pair”."
    )
    assert "Line" not in grade(GAME, round, "hold 1 2", "exact").reason


def test_where_the_list_is_not_best_both_holds_are_right_and_only_exact_values_fault_it():
    round = GAME.pose("jacks-9-6", ["Js", "Qh", "Kd", "3c", "7h"])
    assert ranked_holds("jacks-9-6", round.dealt)[0].move == "hold 1 2 3"
    listed, best = (grade(GAME, round, move, "chart") for move in ("hold 1 2", "hold 1 2 3"))
    assert (listed.mistake, best.cost, listed.beyond > 0) == (0, 0, True)
    assert grade(GAME, round, "hold 1 2", "exact").mistake == listed.beyond


@pytest.mark.parametrize("variant", ["jacks-9-6+any-pair", "jacks-9-6+wild"])
def test_bent_pays_have_no_list_but_still_have_reasons(variant):
    round = GAME.pose(variant, ["2s", "7h", "9d", "Jh", "Kc"])
    graded = grade(GAME, round, "hold 2", "chart")
    assert (GAME.ruling(round, round.moves, "chart"), graded.beyond) == (None, 0)
    assert "holding the lone seven draws to" in graded.reason


@pytest.mark.parametrize(
    ("cards", "name"),
    [
        ("", "nothing"), ("Ks", "the lone king"), ("Ts Js", "two to a royal"), ("6s 6h", "a pair of sixes"),
        ("Js Jh As", "a pair of jacks with a kicker"), ("5s 6d 7h 9c", "four to an inside straight"),
        ("Js Qd Kh Ac", "four to an inside straight"), ("5s 6s 8s", "three to a straight flush"),
        ("5s 6d 7h 8c 9c", "the made straight"), ("3s 9d", "two odd cards"),
    ],
)  # fmt: skip
def test_holds_have_the_names_that_players_give_them(cards, name):
    assert hold_name(PAY_TABLES["jacks-9-6"], tuple(cards.split())) == name


@pytest.mark.parametrize("variant", HOLD_LISTS)
def test_the_cards_pictured_beside_a_line_are_held_by_that_line(variant):
    lines = HOLD_LISTS[variant].lines
    assert [line_of(variant, example_of(line)) for line in lines] == list(range(len(lines)))
