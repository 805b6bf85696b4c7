"""Dealing, drawing, and everything that is typed or said."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from game.core.values.chance import Chance
from game.core.values.errors import Refusal
from game.games.video_poker import GAME
from game.games.video_poker.holds import move_for, positions_of
from game.games.video_poker.round import PokerRound

DEALT = ("As", "Ks", "2d", "Ts", "4h")
ROUND = PokerRound("jacks-9-6", 5000, DEALT, ("Qs", "Js", "9c", "8c", "3d"), DEALT)


def test_a_seed_fixes_ten_different_cards():
    first, again, other = (GAME.deal("jacks-9-6", {"bet": 1000}, Chance(seed), None) for seed in (1, 1, 2))
    assert first == again != other
    assert len({*first.dealt, *first.to_come}) == 10
    assert (first.staked, first.payout, len(set(first.moves))) == (1000, 0, 32)


def test_a_hand_costs_exactly_the_tables_amount():
    assert GAME.limits(5000)[:2] == (5000, 5000)


def test_held_cards_keep_their_places_and_the_pay_includes_the_stake():
    final = ROUND.after("hold 1 2 4")
    assert (final.cards, final.held, final.dealt) == (("As", "Ks", "Qs", "Ts", "Js"), (0, 1, 3), DEALT)
    assert (final.staked, final.payout, final.moves) == (5000, 800 * 5000, ())
    assert final.outcome == "As Ks Qs Ts Js: Royal flush"


def test_holding_none_or_all():
    assert ROUND.after("hold none").cards == ROUND.to_come
    assert ROUND.after("hold 1 2 3 4 5").cards == DEALT


def test_a_winning_deal_pays_nothing_until_the_draw():
    rounds = (GAME.deal("deuces-wild", {"bet": 1000}, Chance(seed), None) for seed in range(100))
    assert next(round for round in rounds if round.after("hold 1 2 3 4 5").payout).payout == 0


def test_illegal_moves_are_refused():
    with pytest.raises(Refusal, match='"stand" is not a hold'):
        ROUND.after("stand")
    with pytest.raises(Refusal, match="only one draw"):
        ROUND.after("hold 1").after("hold 1")


def test_every_move_survives_being_spoken_and_read_back():
    for move in ROUND.moves:
        assert move_for(positions_of(move)) == move
        assert GAME.read_move(ROUND, move) == move
        assert GAME.read_move(ROUND, GAME.move_name(ROUND, move)) == move
    assert GAME.move_name(ROUND, "hold 1 4") == "hold A♠ 10♠"
    assert GAME.move_name(ROUND, "hold none") == "draw five new cards"


@pytest.mark.parametrize(
    "text",
    [
        *("1 3 4", "134", "1,3,4", " 4, 1  3\r", "HOLD 431", "hold134", "1, 3 and 4", "01 03 04"),
        *("as 2D 10s", "T♠,A♠,2♦", "As2dTs", "ace of spades, 2 of diamonds and ten of spades"),
    ],
)
def test_untidy_holds_mean_what_they_plainly_mean(text):
    assert GAME.read_move(ROUND, text) == "hold 1 3 4"


def test_none_and_all_are_holds():
    assert [GAME.read_move(ROUND, text) for text in ("None", "all")] == ["hold none", "hold 1 2 3 4 5"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "names no cards"),
        ("hold", "names no cards"),
        ("1 3 1", "Position 1 is given twice"),
        ("22", "Position 2 is given twice"),
        ("1 6", '"6" is not a position'),
        ("0", '"0" is not a position'),
        ("10", '"10" is not a position'),
        ("-1", '"-1" is not a position'),
        ("1-3", '"1-3" is not a position'),
        ("1 Ks", "mixes positions"),
        ("Qs", "queen of spades is not in your hand"),
        ("As A♠", "ace of spades is given twice"),
        ("A Q", "no queen in your hand"),
        ("banana", '"banana" is not a card'),
    ],
)
def test_an_unclear_hold_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        GAME.read_move(ROUND, text)


def test_an_open_hand_is_described_without_the_cards_to_come():
    wild = ROUND._replace(variant="deuces-wild")
    text = " ".join(GAME.describe(wild))
    assert "card 1, ace of spades" in text
    assert "card 3, 2 of diamonds (wild)" in text
    assert "Pair" in text
    assert "wild" not in " ".join(GAME.describe(ROUND))
    blind = wild._replace(to_come=None)
    assert (GAME.describe(blind), blind.outcome) == (GAME.describe(wild), wild.outcome)


def test_a_finished_hand_tells_what_was_dealt_held_and_drawn():
    dealt, *rest = GAME.describe(ROUND.after("hold 1 2 4"))
    assert "card 5, 4 of hearts" in dealt
    assert rest == [
        "You held the ace of spades, the king of spades and the 10 of spades.",
        "You drew the queen of spades and the jack of spades.",
        "Final hand: Royal flush, which pays 800 per coin.",
    ]


def test_consulting_gives_all_holds_best_first():
    report = GAME.advice_report("jacks-9-6", "A♠, ks QS js 4s", None, None)
    holds = json.loads(json.dumps(report.data))["holds"]
    assert len({tuple(hold["hold"]) for hold in holds}) == len(report.rows) == 32
    assert holds[0]["hold"] == ["As", "Ks", "Qs", "Js"]
    assert holds[0]["chances"]["Royal flush"] == 1 / 47
    assert [hold["ev"] for hold in holds] == sorted((hold["ev"] for hold in holds), reverse=True)


@pytest.mark.parametrize(
    ("hand", "dealer", "seen", "cause"),
    [
        ("As As Qs Js 4s", None, None, "ace of spades is given twice"),
        ("As Ks Qs Js", None, None, "five cards, not 4"),
        ("As Ks Qs Js Ts 9s", None, None, "five cards, not 6"),
        ("", None, None, "five cards, not 0"),
        ("As Ks Qs Js 1x", None, None, '"1x" is not a card'),
        ("As Ks Qs Js 4", None, None, "lacks a suit"),
        ("As Ks Qs Js 4s", "T", None, "--dealer"),
        ("As Ks Qs Js 4s", None, "5h", "--seen"),
    ],
)
def test_an_impossible_consultation_is_refused_with_its_cause(hand, dealer, seen, cause):
    with pytest.raises(Refusal, match=cause):
        GAME.advice_report("jacks-9-6", hand, dealer, seen)


def test_the_terminal_finds_the_reports_and_the_pay_table():
    assert "Four aces: 160." in GAME.aid("pays", "double-bonus-10-7", None, None)


def test_playing_and_coaching_import_neither_numpy_nor_pygame():
    script = (
        "import sys; from game.core.values.chance import Chance; from game.games.video_poker import GAME;"
        "round = GAME.deal('deuces-wild', {'bet': 1000}, Chance(1), None);"
        "GAME.advise(round); GAME.describe(round.after('hold 1'));"
        "print(sorted({'numpy', 'pygame'} & set(sys.modules)))"
    )
    run = subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert run.stdout.strip() == "[]", run.stderr


@pytest.mark.parametrize("hand", ["As Ks Qs Js", "As As Qs Js Ts", "As Ks Qs Js T", "As As Ks Qs Js Ts"])
def test_only_five_different_cards_can_be_posed(hand):
    assert GAME.pose("jacks-9-6", ["As", "Ks", "Qs", "Js", "Ts"]).moves
    with pytest.raises(Refusal, match="five different"):
        GAME.pose("jacks-9-6", hand.split())
