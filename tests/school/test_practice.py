"""Marking, spaced repetition, the rush, saved progress and the terminal."""

from itertools import product

import pytest

from game.core.house.casino import Casino
from game.core.house.coach import cost_text
from game.core.house.launch import Launch
from game.core.house.settings_file import SettingsFile
from game.core.save.ledger import Ledger
from game.core.values.chance import Chance
from game.core.values.errors import Refusal
from game.installed import installed_catalog
from game.modes.school import progress as progress_module
from game.modes.school.courses import courses
from game.modes.school.marking import counsel_on, read_number
from game.modes.school.memory import Level, Memory, reviewed
from game.modes.school.practice import Practice, weights_of
from game.modes.school.progress import Batch, Progress, total_of
from game.modes.school.report import standing_in, what_next
from tests.support import command, in_terminal
from tools.staging.school import DAY, slip_at, wrong_answer

KINDS = ("strategy", "counting", "true-count", "deviations", "video-poker", "mistakes")


class Clock:
    now = 1_800_000_000.0

    def __call__(self):
        return self.now


def all_courses(casino):
    return {course.kind: course for course in courses(Launch(casino, SettingsFile()))}


def practise(casino, kind, clock=None, rush=False, **dials):
    course = all_courses(casino)[kind]
    for name, option in dials.items():
        course = course.turned(name, option)
    return Practice(course, Progress(casino, clock or Clock()), Chance(1), rush=rush)


def give(practice, right=True, seconds=1.0):
    fact = practice.fact
    outcome = practice.answer(practice.question.answer if right else wrong_answer(practice), seconds)
    practice.go_on()
    return fact, outcome


@pytest.mark.parametrize("kind", KINDS)
def test_every_wrong_answer_gets_its_reason_and_no_money_moves(casino, kind):
    slip_at(casino, "blackjack", 2)
    balance, practice = casino.balance, practise(casino, kind)
    for _ in range(8):
        verdict = give(practice, right=False)[1].verdict
        assert not verdict.right and verdict.correction and len(verdict.reason) > 20
        assert give(practice)[1].verdict.right
    assert (casino.balance, practice.right, practice.answered) == (balance, 8, 16)


def test_what_costs_most_comes_first_but_not_always_the_same_move(casino):
    practice = practise(casino, "strategy")
    worths = {fact: weight.cost * weight.chance for fact, weight in weights_of(practice.course).items()}
    first = [give(practice)[0] for _ in range(30)]
    ranks = sorted(sorted(worths, key=worths.get, reverse=True).index(fact) for fact in first)
    assert len(set(first)) == 30 and ranks[15] < 30 and ranks[-1] < 110
    assert {fact.rpartition(":")[2][0] for fact in first} >= set("HSDP")
    assert worths["hard11:6:D"] > 10 * worths["hard5:6:H"]


def test_a_miss_comes_back_within_five_and_what_is_known_waits_for_days(casino):
    clock = Clock()
    practice = practise(casino, "strategy", clock)
    known, missed = give(practice)[0], give(practice, right=False)[0]
    following = [give(practice) for _ in range(40)]
    facts = [fact for fact, _ in following]
    assert facts.index(missed) == 3 and following[3][1].moment == "mended"
    assert known not in facts and facts.count(missed) == 1
    assert practice.progress.memory("strategy", known).level is Level.LEARNING  # one right answer may be a guess
    clock.now += 600
    assert {missed, known} <= {give(practice)[0] for _ in range(45)}
    memories = [practice.progress.memory("strategy", fact) for fact in (missed, known)]
    assert [memory.level for memory in memories] == [Level.KNOWN] * 2
    assert memories[0].due + 2 * DAY < memories[1].due
    clock.now += 300 * DAY
    give(practice), give(practice)  # these two were drawn long ago
    assert all(practice.progress.memory("strategy", practice.fact).level and give(practice) for _ in range(30))


def test_a_slip_at_the_tray_is_not_undone_by_the_right_division(casino):
    practice = practise(casino, "true-count")
    (fact, _), (same, _) = give(practice, right=False), give(practice)
    assert same == fact and practice.progress.memory("true-count", fact).level is Level.MISSED


def test_each_answer_is_in_the_save_as_it_is_given(tmp_path):
    ledger = Ledger(tmp_path / "a.db")
    practice = practise(Casino(ledger, installed_catalog()), "strategy", rush=True)
    right, (wrong, outcome) = give(practice, seconds=2)[0], give(practice, right=False, seconds=4)
    (tmp_path / "b.db").write_bytes((tmp_path / "a.db").read_bytes())  # as a crash would leave it
    ledger.close()
    ledger = Ledger(tmp_path / "b.db")
    later, weights = Progress(Casino(ledger, installed_catalog())), weights_of(practice.course)
    ledger.close()
    assert [later.memory("strategy", fact).level for fact in (right, wrong)] == [Level.LEARNING, Level.MISSED]
    (batch,) = later.batches("strategy")
    share = weights[wrong].chance / (weights[wrong].chance + weights[right].chance)
    assert (batch.accuracy, batch.speed, later.best_rush("strategy")) == (0.5, 3, 100)
    assert batch.cost_per_hundred == pytest.approx(100 * outcome.verdict.cost * share)


def test_the_record_stays_bounded_and_loses_no_answer(casino):
    clock = Clock()
    progress = Progress(casino, clock)
    for _ in range(progress_module.MOST_BATCHES + 15):
        clock.now += DAY
        progress.note("strategy", "a", progress.memory("strategy", "a"), Batch("", 1, 1, 2.0))
    batches = Progress(casino).batches("strategy")
    assert (len(batches), total_of(batches).answers) == (progress_module.MOST_BATCHES, 75)


def test_the_combo_multiplies_the_score_and_a_slip_ends_it(casino):
    practice = practise(casino, "counting", rush=True)
    points = [give(practice, right)[1].points for right in [True] * 26 + [False, True]]
    assert points == [100] * 5 + [200] * 5 + [300] * 5 + [400] * 5 + [500] * 6 + [0, 100]
    assert (practice.end_rush(), casino.trophies.won()) == ("rush-best", {})
    again = practise(casino, "counting", rush=True)
    for _ in range(20):
        give(again)
    assert (again.end_rush(), again.progress.best_rush("counting")) == ("rush-perfect", sum(points))
    assert list(casino.trophies.won()) == ["top-of-the-class"]


def test_a_deck_is_timed_only_if_it_is_counted_right(casino):
    practice = practise(casino, "counting", deal="deck")
    for right, seconds, best, won in (
        (False, 9, None, 0),
        (True, 41, 41, 0),
        (True, 29.5, 29.5, 1),
        (True, 35, 29.5, 1),
    ):
        give(practice, right, seconds)
        assert (practice.progress.best_deck, len(casino.trophies.won())) == (best, won)


def test_the_whole_chart_known_wins_its_trophy_and_carries_to_rules_that_agree(casino):
    clock = Clock()
    practice = practise(casino, "strategy", clock)
    for _ in range(2 * 330):
        assert not casino.trophies.won()
        give(practice)
        clock.now += 3
    for _ in range(30):  # the last few come round while others are asked again
        give(practice)
        clock.now += 3
    assert list(casino.trophies.won()) == ["by-heart"]
    assert standing_in(practice.course._replace(variant="h17"), practice.progress).summary == "324 of 330 known"


def test_mistakes_are_the_tables_own_positions_and_are_advised_first(casino):
    def advice():
        return what_next([standing_in(course, Progress(casino, Clock())) for course in all_courses(casino).values()])

    with pytest.raises(Refusal, match="no mistake of yours"):
        practise(casino, "mistakes")
    assert advice()[0].course.kind == "strategy"
    slip_at(casino, "video-poker", 3)
    assert advice()[0].course.kind == "mistakes"
    made = {record.decisions[0].position: record.decisions[0] for record in casino.history.rounds()}
    practice = practise(casino, "mistakes")
    for _ in range(3):
        decision = made.pop(practice.question.data["position"])
        assert practice.question.answer == decision.best
        give(practice)
    missed = practise(casino, "deviations")
    name = missed.facts[give(missed, right=False)[0]].name
    assert (advice()[0].course.kind, advice()[1]) == ("deviations", f"Still to put right: {name}.")


@pytest.mark.parametrize(
    ("number", "spellings"),
    [
        (3, ["3", "+3", " + 3 ", "plus 3", "Three", "3.0", "３", "3.", "3 please"]),
        (-2, ["-2", "−2", "–2", "- 2", "minus two", "negative 2"]),
        (0, ["0", "-0", "+0", "zero"]),
        (2.5, ["2.5", "2,5", "2 1/2", "2½", "two and a half decks"]),
        (0.5, [".5", "1/2", "half a deck"]),
    ],
)
def test_a_number_is_read_as_people_give_it(number, spellings):
    assert [read_number(text) for text in spellings] == [number] * len(spellings)


@pytest.mark.parametrize("text", ["", "x", "+-2", "2 3", "1e9", "nan", "21/2", "²", "9" * 5000])
def test_an_unclear_number_is_refused(text):
    with pytest.raises(Refusal):
        read_number(text)


def test_in_the_terminal_an_unclear_answer_is_asked_again_and_not_marked(casino):
    replies = in_terminal(
        casino, ["g", "s", "strategy", "hmm", "insure", "Stand, please", "soft", "chart", "back", "b"]
    )
    question = replies[3].splitlines()[-1]
    assert "S. The School" in replies[1] and "Practise next: Strategy" in replies[2] and "The game:" in replies[3]
    assert [reply.splitlines()[1:] for reply in replies[4:6]] == [[question]] * 2
    assert replies[6].startswith(("Right.", "Wrong. The play is to")) and "(soft " in replies[7]
    assert "Pairs" in replies[8] and "The School:" in replies[9] and "The Grand Salon:" in replies[10]
    assert total_of(Progress(casino).batches("strategy")).answers == 1


def test_a_rush_in_the_terminal_ends_on_the_clock(casino, monkeypatch):
    ticks = iter(range(0, 10_000, 7))
    monkeypatch.setattr("game.cli.terminal_school.time.monotonic", lambda: next(ticks))
    said = "".join(in_terminal(casino, ["school", "counting", "rush", *["0"] * 9, "back"]))
    assert said.count("seconds left") == 8 and "Time. You scored" in said and "of 8 right" in said


def test_the_command_saves_progress_and_leaves_an_open_round_alone(tmp_path):
    save = tmp_path / "a.db"
    ledger = Ledger(save)
    casino = Casino(ledger, installed_catalog(), 1)
    slip_at(casino, "video-poker", 2)
    casino.deal(casino.sit(casino.catalog.find("video-poker"), "jacks-9-6", 1), {"bet": 1000})
    ledger.close()
    ran = command("drill", "video-poker", "--text", "--save", save, "--variant", "deuces", typed="all\nnone\n")
    assert "Deuces Wild" in ran.out and "of 2 right" in ran.out and "is kept" in ran.out
    assert "2 answers" in command("drill", "counting", "--text", "--save", save, typed="progress\n").out
    lines = command("drill", "mistakes", "--questions", 4, "--save", save, "--json").json()
    assert (len(lines), len({line["position"] for line in lines})) == (4, 2)


@pytest.mark.parametrize("kind", ["strategy", "true-count", "deviations"])
def test_a_rush_asks_every_fact_before_it_asks_one_again(kind):
    practice, asked = practise(Casino(Ledger(), installed_catalog()), kind, rush=True), []
    pool = len(practice.facts)
    while len(asked) < pool + 5:
        asked.append(practice.fact)
        if len(asked) < 9 and practice.question.round is not None:
            practice.answer(wrong_answer(practice), 1)
        while practice.fact == asked[-1]:
            practice.go_on()
    assert len(set(asked[:pool])) == pool


def test_the_cost_of_a_slip_is_the_difference_of_the_printed_figures():
    practice = practise(Casino(Ledger(), installed_catalog()), "strategy", rush=True)
    for _ in range(25):
        game, question, given = practice.course.game, practice.question, wrong_answer(practice)
        counsel = counsel_on(game, question)
        right, wrong = (counsel.advice.values[move] for move in (question.answer, given))
        price, verdict = cost_text(round(right) - round(wrong)), practice.answer(given, 1).verdict
        assert verdict.correction.endswith(f"costs {price} on a $10 stake.")
        assert f"{price} on average" in counsel.judge(given, "").review
        assert verdict.cost == pytest.approx(right - wrong)
        practice.go_on()


def test_a_rush_asks_the_same_whatever_has_been_missed(casino):
    def rushed():
        practice = practise(casino, "strategy", rush=True)
        return [give(practice, right=False)[0] for _ in range(12)]

    assert rushed() == rushed()


@pytest.mark.parametrize("gap", [5, 2 * DAY])
def test_any_run_of_answers_is_scheduled_and_two_right_make_it_known(gap):
    for answers in product((True, False), repeat=6):
        memory = Memory()
        for place, right in enumerate(answers):
            now = 1_800_000_000 + place * gap
            memory = reviewed(memory, right=right, seconds=2, cost=100, now=now)
            assert memory.due > now
        expected = {(True, True): Level.KNOWN, (False, True): Level.LEARNING}.get(answers[-2:], Level.MISSED)
        assert memory.level is expected
