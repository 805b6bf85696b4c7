"""The drills' answers, against the reference charts, indices and tags, through the worksheets."""

import csv
import io
from collections import defaultdict
from itertools import product
from math import floor

import pytest

from game.core.values.cards import DECK
from game.core.values.chance import Chance
from game.games.blackjack.scoring import PIPS, total_of
from game.games.video_poker.coach import ranked_holds
from game.games.video_poker.dilemmas import dilemmas
from game.games.video_poker.following import line_of, ruling
from game.games.video_poker.hold_lists import HOLD_LISTS
from game.installed import installed_catalog
from game.modes.school.courses import game_courses
from game.modes.school.marking import mark, read_answer
from game.modes.school.worksheet import worksheet
from tests.support import ROOT, command

# From the ace to the ten, as each system's author publishes them.
TAGS = {
    "hi-lo": (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1),
    "ko": (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1),
    "hi-opt-1": (0, 0, 1, 1, 1, 1, 0, 0, 0, -1),
    "omega-2": (0, 1, 1, 2, 2, 2, 1, 0, -1, -2),
    "zen": (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2),
}
MOVES = {"H": "hit", "S": "stand", "D": "double", "P": "split", "R": "surrender"}


def reference(name):
    lines = (ROOT / "tests" / "blackjack" / name).read_text().splitlines()
    return list(csv.DictReader(line for line in lines if not line.startswith("#")))


CHARTS = {(line["rules"], line["row"]): line for line in reference("reference_charts.csv")}
INDICES = reference("reference_indices.csv")


def rank(card):
    return "A23456789T"[PIPS[card] - 1]


def row_of(hand):
    total, soft = total_of(hand)
    if len(hand) == 2 and rank(hand[0]) == rank(hand[1]):
        return f"pair{rank(hand[0])}"
    return f"{'soft' if soft else 'hard'}{total}"


def sheet(kind, count, *flags):
    lines = command("drill", kind, "--questions", count, "--seed", 1, "--json", *flags).json()
    assert len(lines) == count and all(line["question"].strip() for line in lines)
    return lines


def course(kind):
    return next(each for each in game_courses(installed_catalog()) if each.kind == kind)


@pytest.mark.parametrize("rules", ["1d-h17", "2d-h17-das"])
def test_a_strategy_worksheet_asks_every_square_once_and_answers_by_the_reference_chart(rules):
    lines = sheet("strategy", 330, "--variant", rules)
    assert len({(row_of(line["hand"]), rank(line["dealer"])) for line in lines}) == 330
    for line in lines:
        assert line["answer"] == MOVES[CHARTS[rules, row_of(line["hand"])][rank(line["dealer"])][0]], line


def test_one_who_types_the_reference_chart_is_marked_right_on_10_000_hands():
    strategy = course("strategy")._replace(variant="h17")
    for question in worksheet(strategy, 10_000, Chance(2)):
        code = CHARTS["6d-h17-das-ls", row_of(question.data["hand"])][rank(question.data["dealer"])]
        assert mark(strategy.game, question, read_answer(strategy.game, question, code[0])).right


@pytest.mark.parametrize("hands", ["hard", "soft", "pairs"])
def test_one_part_of_the_chart_can_be_drilled_alone(hands):
    assert {row_of(line["hand"])[:4] for line in sheet("strategy", 150, "--hands", hands)} == {hands[:4]}


def test_three_card_hands_take_the_charts_second_choice():
    second = {"D": "hit", "Ds": "stand", "R": "hit", "Rs": "stand"}
    for line in sheet("strategy", 180, "--hands", "long", "--variant", "h17"):
        code = CHARTS["6d-h17-das-ls", row_of(line["hand"])][rank(line["dealer"])]
        assert (len(line["hand"]), line["answer"]) == (3, second.get(code) or MOVES[code])


@pytest.mark.parametrize(
    ("rules", "column", "plays"), [("s17", "index", 22), ("h17", "h17_index", 22), ("6d-s17-das", "index", 18)]
)
def test_each_deviation_is_asked_on_both_sides_of_its_reference_index(rules, column, plays):
    asked = defaultdict(set)
    for line in sheet("deviations", 12 * plays, "--variant", rules):
        hand = "insurance" if line["insurance"] else row_of(line["hand"]).replace("pair5", "hard10")
        rows = [row for row in INDICES if (row["hand"], row["dealer"]) == (hand, rank(line["dealer"]))]
        row = rows[-1] if "surrender" in line["question"] else rows[0]
        above = line["true_count"] >= int(row[column])
        assert line["answer"] == row["at_or_above" if above else "below"], line
        asked[INDICES.index(row)].add(above)
    assert list(asked.values()) == [{True, False}] * plays


@pytest.mark.parametrize("system", TAGS)
@pytest.mark.parametrize(
    ("deal", "cards"), [("singly", {5}), ("pairs", {10}), ("rounds", range(20, 70)), ("deck", {52})]
)
def test_a_count_is_the_sum_of_the_published_tags(system, deal, cards):
    lines = sheet("counting", 12, "--count", system, "--deal", deal)
    for line in lines:
        assert line["answer"] == sum(TAGS[system][PIPS[card] - 1] for card in line["cards"])
        assert len(line["cards"]) in cards
    assert len({line["answer"] for line in lines}) > 2


@pytest.mark.parametrize("decks", [1, 2, 6, 8])
def test_a_true_count_is_the_quotient_rounded_down_and_the_tray_can_be_judged(decks):
    true_count = course("true-count")._replace(variant=f"{decks}d-h17")
    for question in worksheet(true_count, 200, Chance(0)):
        data, tray = question.data, question.first
        assert data["answer"] == floor(data["running"] / data["decks_left"]) and data["answer"] in question.numbers
        nearest = min(tray.numbers, key=lambda left: abs(left - (decks - tray.data["discarded"] / 52)))
        assert float(tray.answer) == nearest == data["decks_left"]


@pytest.mark.parametrize("variant", HOLD_LISTS)
def test_every_line_of_a_list_is_drilled_on_hands_where_it_is_exactly_best(variant):
    holds = course("video-poker")._replace(variant=variant)
    for fact, line in zip(holds.facts, HOLD_LISTS[variant].lines, strict=True):
        for seed in range(3):
            question = holds.drill.ask(variant, {}, fact, Chance(seed))
            ranked = ranked_holds(variant, tuple(question.data["hand"]))
            assert ruling(variant, question.data["hand"]).rule == line.text
            assert next(hold.value for hold in ranked if list(hold.cards) == question.data["answer"]) == ranked[0].value
    assert sum(each.weight.chance for each in dilemmas(variant).values()) == pytest.approx(1)


def test_poker_questions_are_close_and_costly_more_often_than_dealt_hands():
    def is_dilemma(hand):
        """The best hold on another line of the list is worth nine tenths as much, and loses 20 cents in $10."""
        best, *others = ranked_holds("jacks-9-6", tuple(hand))
        lines = (None, line_of("jacks-9-6", best.cards))
        rival = next((hold.value for hold in others if line_of("jacks-9-6", hold.cards) not in lines), 0)
        return 0.02 < best.value - rival < 0.1 * best.value

    chance = Chance(0)
    dealt = sum(is_dilemma(chance.sample(DECK, 5)) for _ in range(300))
    asked = sum(is_dilemma(line["hand"]) for line in sheet("video-poker", 300))
    assert asked > 1.5 * dealt


def test_a_worksheet_is_the_same_for_a_seed_in_every_form():
    lines, flags = sheet("video-poker", 5), ("drill", "video poker", "--questions", "5", "--seed", 1)
    rows = list(csv.DictReader(io.StringIO(command(*flags, "--csv").out)))
    assert [(row["question"], row["answer"].split()) for row in rows] == [
        (it["question"], it["answer"]) for it in lines
    ]
    questions, answers = command(*flags).out.split("\nAnswers\n")
    assert questions.splitlines() == [f"{number}. {line['question']}" for number, line in enumerate(lines, 1)]
    assert len(answers.splitlines()) == 5


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("bridge", '"bridge". Choose strategy, counting, true-count, deviations, video-poker or mistakes'),
        ("strategy --questions 0", 'from 1 to 10,000, not "0"'),
        ("strategy --questions 10001", '"10001"'),
        ("strategy --questions -3", '"-3"'),
        ("strategy --questions many", '"many"'),
        ("strategy --count wong", '"wong". Choose hi-lo, ko, hi-opt-1, omega-2 or zen'),
        ("true-count --count ko", '"ko". An unbalanced count'),
        ("deviations --count zen", '"zen". Its indices are Hi-Lo'),
        ("strategy --hands big", '"big". Choose all, hard, soft'),
        ("counting --hands soft", "no hands to set"),
        ("mistakes --speed fast", "no speed to set"),
        ("video-poker --variant s17", '"s17"'),
        ("strategy --json", "Add --questions"),
        ("strategy --questions 3 --rush", "--rush"),
    ],
)
def test_what_makes_no_sense_is_refused_by_name(arguments, named):
    ran = command("drill", *arguments.split())
    assert (ran.status, ran.out) == (2, "") and named in ran.err


def test_the_answer_to_a_question_of_insurance_is_also_the_best_for_its_very_cards():
    game = installed_catalog().find("blackjack")
    drill, chosen = next(drill for drill in game.school_drills() if drill.kind == "deviations"), {"count": "hi-lo"}
    facts = [fact for fact in drill.facts("h17", chosen) if fact.startswith("insurance")]
    for fact, seed in product(facts, range(60)):
        question = drill.ask("h17", chosen, fact, Chance(seed))
        values = game.advise(question.round).values
        assert values[question.answer] == max(values.values())
    assert len(facts) == 2
