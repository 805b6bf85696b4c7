import os
import signal
import statistics
import subprocess
import sys
from contextlib import contextmanager, suppress
from itertools import count
from json import loads

import pytest

from game.api import Chance, Game, Result
from game.core.house import lab
from game.installed import installed_catalog
from tests.support import CASINO, ROOT, catalog_with, command, posix_only, process, seat_at
from tools.staging.casinos import casino_with

CATALOG = installed_catalog()
EVERY_VARIANT = [(game.id, variant) for game in CATALOG.games for variant in game.variants if not game.buys_in]


def simulate(*arguments):
    return command("simulate", *arguments, "--json", "--jobs", 1).json()


@pytest.mark.parametrize(("game", "variant"), EVERY_VARIANT)
def test_it_lands_within_four_standard_errors_of_the_exact_figure(private_home, game, variant):
    result = simulate(game, "--variant", variant, "--rounds", 50_001, "--seed", 1)
    assert (result["rounds"], result["interrupted"]) == (50_001, False)
    assert 0 < result["standard_error"] < 0.05
    assert (
        result["exact_return"] is None or abs(result["return"] - result["exact_return"]) < 4 * result["standard_error"]
    )
    assert result["strategy"] and result["rounds_per_second"] > 0
    assert not list(private_home.iterdir())


def test_the_standard_error_is_that_of_the_rounds(wheel, monkeypatch):
    monkeypatch.setattr(lab, "Chance", lambda seed: wheel)
    wheel.next = [7, 7, 1, 2, 7]
    result = simulate("simplified-roulette", "--rounds", 5, "--bet", "7")
    assert result["return"] == pytest.approx(6 / 5)
    assert result["standard_error"] == pytest.approx(statistics.stdev([2, 2, 0, 0, 2]) / 5**0.5)


@pytest.mark.parametrize(
    ("game", "typed", "bet"),
    [
        ("simplified-roulette", "7", {"7": 1000}),
        ("simplified-roulette", "7 50", {"7": 5000}),
        ("french-roulette", "17 2,000", {"17": 200_000}),
        ("blackjack", "$25", {"bet": 2500}),
    ],
)
def test_the_given_bet_finds_its_table(game, typed, bet):
    assert simulate(game, "--rounds", 1, "--bet", typed)["bet"] == bet


@pytest.mark.parametrize("size", [["blackjack", "--rounds", 30_500], ["french-roulette", "--visits", 40, "--table", 3]])
def test_a_seed_gives_the_same_result_whatever_the_jobs(size):
    results = [process("simulate", *size, "--seed", 9, "--jobs", jobs, "--json").json() for jobs in (1, 2, 5)]
    for result in results:
        del result["rounds_per_second"]
    assert results[0] == results[1] == results[2]


def test_workers_that_start_afresh_as_on_windows_and_macos_agree():
    spawning = "import multiprocessing; multiprocessing.set_start_method('spawn'); from game.__main__ import run; run()"
    size = ["blackjack", "--rounds", 9000, "--seed", 9]
    spawned = process("simulate", *size, "--jobs", 2, "--json", program=[sys.executable, "-c", spawning]).json()
    assert spawned["return"] == simulate(*size)["return"]


def test_500_dollars_lasts_61_spins_at_the_little_wheel():
    result = simulate("simplified-roulette", "--visits", 8000, "--seed", 1)
    assert abs(result["mean_rounds"] - 50 / (9 / 11)) < 4 * result["mean_rounds_standard_error"] < 0.25
    assert abs(result["ever_ahead"] - 0.1) < 4 * (0.1 * 0.9 / 8000) ** 0.5  # gambler's ruin: (1/11) / (10/11)


def test_a_visit_never_spends_what_it_has_not_got():
    game = CATALOG.find("blackjack")
    experiment = lab.Experiment(game.id, "s17", {"bet": 50_000}, 1, 300, by_visit=True)
    assert min(lab.play_unit(game, experiment, unit).net for unit in range(300)) == -50_000


def test_a_visit_that_will_not_end_is_stopped_and_said_to_be(monkeypatch):
    monkeypatch.setattr(lab, "LONGEST_VISIT", 20)
    assert "at least 20.00" in command("simulate", "blackjack", "--visits", 3, "--jobs", 1, "--seed", 1).out


def test_one_round_or_visit_has_no_standard_error():
    assert simulate("blackjack", "--rounds", 1)["standard_error"] is None
    assert simulate("simplified-roulette", "--visits", 1)["mean_rounds_standard_error"] is None
    assert "±" not in command("simulate", "blackjack", "--rounds", 1).out


def test_nothing_is_written_to_a_pipe_but_the_result(monkeypatch):
    monkeypatch.setattr("time.monotonic", count(step=60).__next__)
    ran = command("simulate", "french-roulette", "--rounds", "1e4", "--jobs", 1, "--json")
    assert (ran.json()["rounds"], ran.err) == (10_000, "")


class Streak(Game):
    """It pays by the form in which its carry comes back."""

    id, title = "streak", "Streak"

    def deal(self, variant, bet, chance, carry):
        return Result(bet.pop("bet"), 100 * len(repr(carry)) + repr(carry).count("[") + chance.below(9), "paid")

    def carry(self, round):
        return [(1, {2: 3}), [1, (2,)], ["a", 1], None][round.payout % 4]


@pytest.mark.parametrize("game", [*CATALOG.games, Streak()], ids=lambda game: game.id)
def test_the_lab_plays_as_the_table_does(monkeypatch, game):
    """Given the lab's luck, the table must pay the same, round for round."""
    casino = casino_with(10**8, catalog_with(game) if isinstance(game, Streak) else CATALOG)
    seat, bet, luck = seat_at(casino, game.id), {game.spots[-1]: 1000}, Chance("lab:3:0")
    monkeypatch.setattr("game.core.house.casino.Chance", lambda seed: luck)
    monkeypatch.setattr("game.core.house.casino.seal", lambda chance: None)
    monkeypatch.setattr("game.core.house.casino.advice_on", lambda step: None)
    monkeypatch.setattr("game.core.house.stack.Stack.check", lambda stack, bet: None)  # the lab's stack never changes
    nets = []
    for _ in range(120):  # through more than two shoes
        step = casino.deal(seat, bet)
        while not step.finished:
            step = casino.move(game.choose(step.round, step.affordable))
        nets.append(step.net)
    tally = lab.play_unit(game, lab.Experiment(game.id, seat.variant, bet, 3, len(nets)), 0)
    assert (tally.net, tally.squares) == (sum(nets), sum(net * net for net in nets))


ENDLESS = ["simulate", "blackjack", "--rounds", "10,000,000,000", "--json", "--jobs"]


@contextmanager
def endless_run(jobs, program=CASINO):
    """In a process group of its own, with a terminal for its progress."""
    screen, terminal = os.openpty()
    with subprocess.Popen(
        [*program, *ENDLESS, str(jobs)],
        stdout=subprocess.PIPE,
        stderr=terminal,
        cwd=ROOT,
        env={**os.environ, "TERM": "xterm"},
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        os.close(terminal)
        try:
            yield run, screen
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(run.pid, signal.SIGKILL)
            os.close(screen)


def wait_for_progress(screen):
    """The bar is drawn as it opens, and again once there are rounds to show."""
    shown = b""
    while shown.count(b"Rounds") < 3:
        shown += os.read(screen, 4096)


def rest_of(screen):
    shown = b""
    with suppress(OSError):
        while more := os.read(screen, 4096):
            shown += more
    return shown


@posix_only
@pytest.mark.parametrize("jobs", [1, 2])
def test_it_shows_progress_and_ctrl_c_reports_what_it_has(jobs):
    with endless_run(jobs) as (run, screen):
        wait_for_progress(screen)
        os.killpg(run.pid, signal.SIGINT)  # as a terminal does, to the workers too
        assert b"Traceback" not in rest_of(screen)
        result = loads(run.communicate(timeout=60)[0])
    assert (run.returncode, result["interrupted"]) == (0, True)
    assert result["rounds"] > 0


@posix_only
def test_workers_end_when_their_parent_is_killed():
    with endless_run(3) as (run, screen):
        wait_for_progress(screen)
        run.kill()
        assert run.communicate(timeout=30)[0] == b""  # the pipe closes only once the last worker has gone


@posix_only
@pytest.mark.parametrize("job", ["simulate french-roulette --rounds 4000", "challenge --runs 2 --bot reckless"])
def test_ctrl_c_while_a_worker_is_starting_afresh_shows_no_traceback(tmp_path, job):
    """A spawned worker imports the main script, which here presses Ctrl-C."""
    script = tmp_path / "starter.py"
    script.write_text(
        f"import multiprocessing, os, signal, sys; sys.path.insert(0, {str(ROOT)!r})\n"
        "if __name__ != '__main__': os.kill(os.getpid(), signal.SIGINT)\n"
        "else: multiprocessing.set_start_method('spawn'); from game.__main__ import run; run()\n"
    )
    ran = process(*job.split(), "--jobs", 2, program=[sys.executable, script])
    assert (ran.status, ran.err) == (0, "")
