"""The chart, the count and the exact shoe as yardsticks, and the coach's reasons."""

from collections import Counter
from functools import cache
from itertools import product

import pytest

from game.api import Advice, Refusal
from game.core.house.coach import Counsel, grade
from game.core.values.chance import Chance
from game.games.blackjack import GAME, counting
from game.games.blackjack.coach import shoe_to_draw_from
from game.games.blackjack.counting import count_of, seen_cards
from game.games.blackjack.reasons import dealers_chances, next_card
from game.games.blackjack.rule_set import every_rule_set
from tests.blackjack.shoes import greedy_steps, low_ending, reference
from tools.soaks import chart_player

# As each system's author published them, from the ace to the ten.
TAGS = {
    "hi-lo": (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1),
    "ko": (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1),
    "hi-opt-1": (0, 0, 1, 1, 1, 1, 0, 0, 0, -1),
    "omega-2": (0, 1, 1, 2, 2, 2, 1, 0, -1, -2),
    "zen": (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2),
}


def ruled(variant, hand, dealer, true_count=None, *, without=(), insurance=False):
    round = GAME.pose(variant, hand, dealer, true_count, insurance)
    moves = [move for move in round.moves if move not in without]
    return GAME.ruling(round, moves, "chart" if true_count is None else "count").moves[0]


def test_a_chart_player_is_graded_100_percent_over_10_000_hands_though_every_other_move_were_worth_more():
    rule_sets, seen, carry = list(every_rule_set()), Counter(), None
    printed = cache(lambda variant: GAME.chart_report(variant).data["chart"])
    for hand in range(10_000):
        chance, variant = Chance(hand), rule_sets[hand * len(rule_sets) // 10_000].id
        round = GAME.deal(variant, {"bet": 1000}, chance, carry if variant in seen else None)
        purse, seen[variant] = chance.choice((1000, 1500, 2000, 9000, 9000)), 1
        while round.moves:
            moves = [move for move in round.moves if round.after(move).staked <= purse]
            move = chart_player.by_the_printed_chart(printed(variant), round, moves)
            worst = Advice({each: float(each != move) for each in round.moves})
            counsel = Counsel(GAME, round, moves, worst, "chart")
            assert (counsel.right, counsel.judge(move, "").mistake) == (move, 0), (variant, round.outcome)
            seen.update(f"no money to {each}" for each in round.moves if each not in moves)
            seen.update([move, f"{len(round.hands[round.active].cards)} cards", f"{len(round.hands)} hands"])
            round = round.after(move)
        carry = GAME.carry(round)
    rare = ("no money to double", "no money to split", "no money to insure", "decline", "surrender", "5 cards")
    assert min(seen[each] for each in (*rare, "3 hands")) > 5
    assert all(rules.id in seen for rules in rule_sets)


def test_at_the_real_tables_a_computer_beats_the_chart_player_but_the_coach_finds_no_mistake():
    tally = chart_player.play(200, seed=1)
    assert tally["mistakes"] == 0 < min(tally["beaten by a computer"], tally["short of money"])


def test_the_five_counts_have_their_published_tags():
    assert {name: tuple(map(count.tags.get, "A23456789T")) for name, count in GAME.counts.items()} == TAGS
    assert all(count.of(["Js", "Qh", "Kd"]) == 3 * TAGS[name][-1] for name, count in GAME.counts.items())
    unbalanced = [name for name, count in GAME.counts.items() if not count.balanced]
    assert (unbalanced, GAME.counts["ko"].start(6), GAME.counts["zen"].start(6)) == (["ko"], 4 - 4 * 6, 0)


@pytest.mark.parametrize(("variant", "column"), [("s17", "index"), ("h17", "h17_index")])
def test_the_indices_are_the_published_ones(variant, column):
    rows = reference("reference_indices")
    published = [(row["hand"], row["dealer"], int(row[column]), row["at_or_above"], row["below"]) for row in rows]
    assert [index[:5] for index in GAME.indices(variant)] == published


@pytest.mark.parametrize("variant", [*GAME.variants, "1d-s17-ls-d9"])
def test_every_index_turns_the_play_at_its_count_and_not_before(variant):
    for index in GAME.indices(variant):
        for hand, (below, move) in product(index.hands, enumerate((index.at_or_above, index.below))):
            insurance = index.hand == "insurance"
            assert ruled(variant, hand, index.dealer, index.index - below, insurance=insurance) == move, index


def test_the_count_leaves_the_rest_to_the_chart_and_surrender_comes_first():
    assert [ruled("s17", "T6", "T", count) for count in (-4, 6)] == ["surrender"] * 2
    assert [ruled("s17", "T5", "T", count) for count in (-1, 0, 6)] == ["hit", "surrender", "surrender"]
    assert [ruled("8d-s17-das", "T5", "T", count) for count in (3, 4)] == ["hit", "stand"]
    assert (ruled("s17", "88", "T", 6), ruled("s17", "A5", "T", 6)) == ("split", "hit")
    assert ruled("s17", "64", "T", 6, without=["double"]) == "hit"
    assert ruled("s17", "TT", "6", 6, without=["split", "double"]) == "stand"
    assert ruled("s17", "T6", "A", insurance=True) == "decline"
    assert not any(index.hand == "hard9" or index.at_or_above == "surrender" for index in GAME.indices("1d-h17-d10"))


@pytest.mark.parametrize("variant", ["1d-h17", "2d-h17", "s17"])
def test_a_posed_shoe_is_whole_and_has_the_count_asked_for(variant):
    for true_count, hand in product((-15, -3, 0, 2, 15), ("T6", "AAAAT", "22223333")):
        round = GAME.pose(variant, hand, "T", true_count)
        assert set(Counter(round.shoe).values()) == {round.rules.decks}
        found = count_of(seen_cards(round), round.rules.decks).true
        assert found == pytest.approx(true_count + 0.5, abs=0.8 * 52 / round.cards_left)


@pytest.mark.parametrize(
    "given", [("T", "6"), ("TA", "6"), ("T66", "6"), ("AAAAA", "6"), ("T6", "6", 99), ("T6", None)]
)
def test_an_impossible_position_is_refused(given):
    with pytest.raises(Refusal):
        GAME.pose("1d-h17", *given)


def test_a_cost_is_shared_between_the_gambler_and_the_computer():
    """Ten and two against a four is the chart's best-known exception."""
    round = GAME.pose("s17", "T2", "4")
    worth = GAME.advise(round).values
    stand, hit, double = (grade(GAME, round, move, "chart") for move in ("stand", "hit", "double"))
    assert (stand.meets, stand.mistake, stand.beyond) == (True, 0, worth["hit"] - worth["stand"])
    assert (hit.meets, hit.cost, double.meets, double.right) == (True, 0, False, "stand")
    assert (double.mistake, double.beyond) == (pytest.approx(worth["stand"] - worth["double"]), stand.beyond)
    assert stand.reason.endswith("These very cards are an exception to the chart, worth $0.01.")
    assert grade(GAME, round, "stand", "exact")[:4] == ("hit", False, stand.cost, 0)


def test_rules_with_no_chart_are_graded_by_exact_values():
    round = GAME.pose("s17", "T2", "4")
    bent = round._replace(deal=round.deal._replace(rules=round.rules._replace(natural_pays=(5, 1))))
    assert (GAME.ruling(bent, bent.moves, "chart"), GAME.indices("s17+tie:1")) == (None, ())
    assert grade(GAME, bent, "stand", "chart")[:2] == ("hit", False)


def test_the_reasons_figures_give_the_exact_values_of_standing_and_of_a_bust():
    for dealer in "26TA":
        round = GAME.pose("h17", "T8", dealer)
        bust, *endings = dealers_chances(round, shoe := shoe_to_draw_from(round))
        assert (bust + sum(endings), next_card(round, shoe).sum()) == pytest.approx((1, 1))
        assert bust + endings[0] - sum(endings[2:]) == pytest.approx(GAME.advise(round).values["stand"] / 1000)
    # Of the 49 cards left, the hole card is one of the 34 that are no ten, and 30 bust the hand, 15 of them tens.
    round = GAME.pose("1d-h17", "T6", "A")
    assert next_card(round, shoe_to_draw_from(round))[5:].sum() == pytest.approx((30 - 15 / 34) / 48)


@pytest.mark.parametrize(
    ("position", "move", "words"),
    [
        (("T3", "6"), "hit", "The dealer busts from a six 42% of the time, and hard 13 busts on 39% of next cards"),
        (("65", "6"), "hit", "on average, doubling earns $6.83 and hitting earns $3.41."),
        (("88", "T"), "hit", "each hand of a split starts from an eight and reaches 17"),
        (("A7", "9"), "stand", "Against a nine, soft 18 wins 35% of the time as it stands"),
        (("32", "9"), "stand", "no card can bust hard 5"),
        (("T2", "3", 3), "hit", "The rule is to stand from a true count of +2 up, and it is +3."),
        (("T6", "A", None, True), "insure", "a third of the unseen cards to be tens, and 30.7% are: it loses $0.39"),
    ],
)
def test_a_reason_is_built_from_the_numbers(position, move, words):
    assert words in grade(GAME, GAME.pose("s17", *position), move, "count").reason


def test_the_coach_has_a_reason_even_as_a_shoe_runs_out():
    rounds = (GAME.deal("1d-h17-das", {"bet": 1000}, Chance(0), low_ending(number)) for number in range(2))
    for round in (round for dealt in rounds for _, round in greedy_steps(dealt, 19) if round.moves):
        reason = Counsel(GAME, round, round.moves, GAME.advise(round), "count").reason()
        assert "% of the time" in reason
        assert "nan" not in reason


def test_the_count_is_asked_for_about_one_round_in_five_and_never_before_a_shuffle():
    carry, running, asked = None, 0, 0
    for hand in range(500):
        *_, (_, round) = greedy_steps(GAME.deal("2d-h17", {"bet": 1000}, Chance(hand), carry), 15)
        shown = [card[0] for cards in round.shown.values() for card in cards]
        running = running * bool(round.start) + sum((rank in "23456") - (rank in "TJQKA") for rank in shown)
        if check := GAME.count_check(round):
            assert (check.answer, round.cut_card_is_out) == (running, False)
            asked += 1
        carry = GAME.carry(round)
    assert asked == pytest.approx(500 / counting.CHECK_ONE_ROUND_IN, rel=0.3)
