"""The Challenge as it is typed, killed and reported."""

from contextlib import closing

import pytest

from game.core.house.casino import Casino
from game.core.save.ledger import Ledger
from game.modes.challenge import FAVOURS, Challenge
from game.modes.challenge.run import Toll
from tests.challenge.runs import CATALOG, holding, seated
from tests.support import command, posix_only, started


def saved_at(path, run):
    with closing(Ledger(path)) as ledger:
        holding(Casino(ledger, CATALOG), run)
    return path


def run_in(path):
    with closing(Ledger(path)) as ledger:
        return Challenge(Casino(ledger, CATALOG)).run


def typed(path, *answers):
    ran = command("challenge", "--text", "--save", path, typed="".join(f"{answer}\n" for answer in answers))
    assert (ran.status, ran.err) == (0, "")
    return ran.out


def killed_at(path, question, *answers):
    """All that it had printed when it came to this question."""
    with started("challenge", "--text", "--save", path) as game:
        game.stdin.write("".join(f"{answer}\n" for answer in answers))
        game.stdin.flush()
        said = ""
        while question not in said:
            line = game.stdout.readline()
            assert line, said
            said += line
        game.kill()
    return said


@posix_only
def test_a_killed_run_resumes_to_the_same_cards_and_the_same_offers(tmp_path):
    run = seated("video-poker")
    run = run._replace(moment=run.moment._replace(round=run.here.rounds))
    killed, steady = (saved_at(tmp_path / name, run) for name in ("killed.db", "steady.db"))
    whole = typed(steady, "50", "1 2")

    dealt = killed_at(killed, "Which cards do you hold", "50").splitlines()[-2]
    assert run_in(killed).purse == run.purse - 5000
    drawn = killed_at(killed, "Which favour do you keep?", "1 2")
    assert dealt in whole and dealt in drawn
    offers = whole[whole.index("Ernest offers:") :]
    assert typed(killed).endswith(offers)
    assert run_in(killed) == run_in(steady)


@pytest.mark.parametrize(
    ("game", "favour", "answer", "bet"),
    [
        ("craps", "field-day", "50", {"field": 5000}),
        ("craps", "field-day", "yo 10, twelve 15", {"eleven": 1000, "twelve": 1500}),
        ("baccarat", "black-tie", "max", {"tie": 10000}),
        ("baccarat", "black-tie", "player 20", {"player": 2000}),
        ("slots", "fruit-salad", "50", {"bet": 5000}),
        ("slots", "fruit-salad", "Spin", {"bet": 1000}),
        ("french-roulette", "lucky-sevens", "$31", {"7": 1100, "17": 1000, "27": 1000}),
        ("simplified-roulette", "deep-pockets", "7", {"7": 50000}),
        ("simplified-roulette", "deep-pockets", "7 1,000", {"7": 100000}),
        ("simplified-roulette", "deep-pockets", "1000", {"0": 100000}),
    ],
)
def test_a_bet_is_read_as_it_is_meant(tmp_path, game, favour, answer, bet):
    path = saved_at(tmp_path / "run.db", seated(game, favour, purse=10**6))
    typed(path, answer)
    assert [played.bet for played in run_in(path).played] == [bet]


@pytest.mark.parametrize(
    ("game", "answer", "reason"),
    [
        ("craps", "come 20", "one-roll bets only"),
        ("craps", "pass 60, field 60", "maximum of $100"),
        ("craps", "0", "not a spot here"),
        ("french-roulette", "17", "needs"),
        ("french-roulette", "$12.50", "whole dollars"),
        ("baccarat", "5", "minimum of $10"),
        ("slots", "pay", "more rounds before you pay"),
    ],
)
def test_a_bad_answer_gets_its_reason_and_changes_nothing(tmp_path, game, answer, reason):
    path = saved_at(tmp_path / "run.db", seated(game))
    assert reason in typed(path, answer)
    assert run_in(path) == seated(game)


def test_a_run_ends_with_its_story_a_score_and_one_key_to_start_again(tmp_path):
    run = seated("simplified-roulette", purse=10**9, tolls=(Toll(100, 0, 0, 0),) * 5)
    run = run._replace(moment=run.moment._replace(round=run.here.rounds))
    path = saved_at(tmp_path / "run.db", run)
    said = typed(path, "7", "b.a.d", "")
    assert "Your best moment" in said or "No round was won" in said
    assert all(words in said for words in ("luck", "At real tables", "To share: Ernest's Challenge, seed 1"))
    (score,) = command("scores", "--save", path, "--json").json()
    assert (score["initials"], score["seed"], score["daily"]) == ("BAD", 1, None)
    assert {"score", "rooms", "played_at"} <= score.keys()
    assert (run_in(path).room, run_in(path).kept) == (0, ())


def test_the_bots_report_is_repeatable():
    arguments = ("challenge", "--runs", 6, "--bot", "random", "--seed", 3, "--jobs", 1, "--json")
    report = command(*arguments).json()
    assert report == command(*arguments).json()
    assert (report["runs"], report["cleared"]) == (6, report["tolls_paid"][-1])
    assert [each["id"] for each in report["favours"]] == list(FAVOURS)
    assert (
        sum(each["offered"] for each in report["favours"]) == 3 * sum(each["taken"] for each in report["favours"]) > 0
    )


def test_every_favour_is_listed_with_its_worth(monkeypatch):
    monkeypatch.setattr("game.cli.challenge.installed_catalog", lambda: CATALOG)
    favours = command("challenge", "--favours", "--json").json()
    assert [(each["id"], each["title"], tuple(each["games"])) for each in favours] == [
        (each.id, each.title, each.games) for each in FAVOURS.values()
    ]
    assert all(" to " in each["worth"] for each in favours)


@pytest.mark.parametrize(
    "arguments",
    ["--daily --seed 1", "--runs 0", "--runs 5 --bot clever", "--favours --daily", "--level 6", "--json", "--seed=-4"],
)
def test_bad_arguments_are_refused(arguments):
    ran = command("challenge", *arguments.split())
    assert (ran.status, ran.out) == (2, "")
    assert ran.err


def test_each_bet_at_craps_is_rolled_to_its_end_and_nine_lives_is_named(tmp_path):
    path = saved_at(tmp_path / "save.db", seated("craps", "nine-lives"))
    said = typed(path, *["pass 10"] * 10)
    assert len(run_in(path).played) == 10
    assert "Nine Lives! Your point survives that seven." in said
