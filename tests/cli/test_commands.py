import os
import signal
import subprocess
import sys
from unittest import mock

import pytest

from game import __version__
from game.cli import terminal_table
from game.core.values.chance import Chance
from tests.core.saves import contents, lay, opened
from tests.support import CASINO, HOUSE_GAMES, ROOT, command, posix_only, process, seat_at, started

SPINS = "3\n1\n7\ns\n0\nl\n"


def test_version():
    assert process("--version") == (0, f"ernests-casino {__version__}{os.linesep}", "")


def test_games():
    games = {game["id"]: game for game in command("games", "--json").json()}
    assert list(games)[: len(HOUSE_GAMES)] == HOUSE_GAMES
    assert games["blackjack"].pop("variants")[:2] == ["s17", "h17"]
    assert games["blackjack"] == {"id": "blackjack", "title": "Blackjack"}


def test_chart_is_for_a_game_that_has_one():
    assert "Hard 16" in command("chart", "blackjack").out
    refusal = "French Roulette has no chart. Choose blackjack or video-poker.\n"
    assert command("chart", "french-roulette") == (2, "", refusal)


@pytest.mark.parametrize("asked", ["odds", "chart", "advise --hand 16 --dealer T", "simulate --rounds 10"])
def test_every_command_takes_any_rule_set_and_gives_its_id_in_order(asked):
    name, *flags = asked.split()
    assert command(name, "blackjack", *flags, "--variant", "DAS-h17-4d", "--json").json()["variant"] == "4d-h17-das"
    refused = command(name, "blackjack", *flags, "--variant", "4d-h17-s17")
    assert (refused.status, '"h17" and "s17" contradict' in refused.err) == (2, True)


def test_rules_named_without_a_game_wait_at_its_table_select_where_others_can_be_typed():
    ran = command("--text", "--seed", 1, "--variant", "s17 1d", typed="g\nblackjack\nrules\n1d-s17-6to5\n1d-7to5\n")
    for words in ("Your edge 0.04%", "1d-s17-6to5 for 6 to 5 (+1.39%)", "House edge 1.35%", '"7to5" is not a rule'):
        assert words in ran.out


def test_history_fields(tmp_path, wheel):
    wheel.next = [7, 3]
    command("--text", "--save", tmp_path / "a.db", typed=SPINS)
    same = {
        "visit": 1,
        "game": "simplified-roulette",
        "variant": "standard",
        "table": 1,
        "moves": [],
        "staked_cents": 1000,
    }
    first, second = command("history", "--save", tmp_path / "a.db", "--json").json()
    assert (
        first.items()
        >= (same | {"bet": {"7": 1000}, "outcome": "7", "payout_cents": 2000, "balance_cents": 51000}).items()
    )
    assert (
        second.items()
        >= (same | {"bet": {"0": 1000}, "outcome": "3", "payout_cents": 0, "balance_cents": 50000}).items()
    )
    assert "+$10" in command("--save", tmp_path / "a.db", "history").out
    assert len(command("history", "--csv", "--save", tmp_path / "a.db").out.splitlines()) == 3


def test_an_empty_history():
    assert command("history", "--json").json() == []
    assert "No rounds" in command("history").out


def test_a_seed_repeats_and_no_seed_does_not(tmp_path):
    typed = "3\n1\n" + "7\n\n" * 20
    assert command("--text", "--seed", 5, typed=typed) == command("--text", "--seed", 5, typed=typed)
    assert command("--text", "--seed", 5, typed=typed) != command("--text", "--seed", 2**80, typed=typed)
    assert len({command("--text", "--save", tmp_path / name, typed=typed) for name in "ab"}) == 2


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["--game", "keno", "--text"], "french-roulette"),
        (["--game", "blackjack", "--variant", "x", "--text"], "s17 or h17"),
        (["--variant", "x"], "european"),
        (["--size", "big"], "800x600"),
        (["--size", "99999x99999"], "7680x4320"),
        (["--seed", "abc"], "--seed"),
        (["--seed", "9" * 5000], "too long"),
        (["--save", ""], "--save"),
        (["--frobnicate"], "--frobnicate"),
        (["games", "--j"], "--j"),
        (["--game", "blackjack", "games"], "for playing"),
        (["dance"], "history"),
        (["history", "--json", "--csv"], "not allowed"),
        (["odds"], "GAME"),
        (["odds", "keno"], "video-poker"),
        (["advise", "french-roulette", "--hand", "A"], "blackjack, video-poker or holdem"),
        (["advise", "blackjack", "--hand", "T T T", "--dealer", "5"], "bust"),
        (["advise", "video-poker", "--hand", "As As Ks Qs Js"], "twice"),
        (["simulate", "blackjack"], "--rounds"),
        (["simulate", "keno", "--rounds", "5"], "blackjack"),
        *((["simulate", "blackjack", f"--rounds={n}"], "1 to 10,000,000,000") for n in (0, -5, "1e11", "1.25e1", "x")),
        (["simulate", "blackjack", "--visits", "0"], "1 to 10,000,000"),
        (["simulate", "blackjack", "--rounds", "5", "--jobs", "0"], "1 to 61"),
        (["simulate", "french-roulette", "--rounds", "5", "--bet", "3/4 10"], "3/4"),
        (["simulate", "french-roulette", "--visits", "5", "--bet", "red 600"], "$500"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_argument_gets_one_line_that_says_what_is_valid(private_home, arguments, named):
    ran = command(*arguments)
    assert (ran.status, ran.out, len(ran.err.splitlines())) == (2, "", 1)
    assert named in ran.err
    assert not list(private_home.iterdir())


EVERY_COMMAND = [
    ["--text", "--seed", "1"],
    ["games"],
    ["history"],
    ["odds", "french-roulette"],
    ["advise", "video-poker", "--hand", "A♠,K♠,Q♠,J♠,10h"],
    ["simulate", "blackjack", "--rounds", "10"],
]
TOUR = b"g\n1\n1\nhelp\njeu-zero 5\nt\nb\ng\n3\n1\n\nhint\n1\nt\nb\ng\n2\n1\n\nhint\nchart\ncount\n"


@pytest.mark.parametrize("arguments", EVERY_COMMAND, ids=lambda arguments: arguments[0])
def test_no_command_imports_pygame_and_all_print_cleanly_in_ascii(arguments):
    ran = process(
        *arguments, typed=TOUR, program=[sys.executable, "-X", "importtime", "-m", "game"], PYTHONIOENCODING="ascii"
    )
    imported = {line.split("|")[-1].strip() for line in ran.err.splitlines()}
    assert (ran.status, ran.out.isascii(), "game.core.house.casino" in imported) == (0, True, True)
    assert "pygame" not in imported
    assert arguments[0] != "--text" or "rich" not in imported


@posix_only
@pytest.mark.parametrize("arguments", EVERY_COMMAND, ids=lambda arguments: arguments[0])
def test_a_closed_pipe_ends_quietly(arguments):
    read, write = os.pipe()
    os.close(read)
    done = subprocess.run([*CASINO, *arguments], input=TOUR, stdout=write, stderr=subprocess.PIPE, cwd=ROOT)
    os.close(write)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize(
    "typed",
    [
        *(SPINS.replace("\n", end).encode(encoding) for end in ("\r\n", "\r") for encoding in ("utf-8-sig", "utf-16")),
        b" 03 \n\t1\n7 \nS\n00\nLEAVE",
        "\xa03\n1\n7\ns\n0\nl\n".encode("cp1252"),
        ("3" + " " * 3900 + "\n1" + " " * 3900 + "\n7" + " " * 3900 + "\n\xa0s\n0\nl\n").encode("cp1252"),
    ],
    ids=lambda typed: repr(typed[:12]),
)
def test_input_as_windows_and_people_write_it(typed):
    assert process("--text", "--seed", 1, typed=typed) == process("--text", "--seed", 1, typed=SPINS.encode())


def test_an_endless_line_or_stray_bytes_are_one_bad_answer():
    ran = process("--text", "--seed", 1, typed=b"3\n1\n" + b"7" * 3_000_000 + b"\n\xff\x00\x1b[2J\n7\n")
    assert (ran.status, ran.out.count("too long"), ran.out.count("The winning number")) == (0, 1, 1)
    assert "\x1b" not in ran.out


@posix_only
@pytest.mark.parametrize("interrupt", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_leaves_cleanly(interrupt):
    with started("--text") as game:
        next(line for line in game.stdout if "Your choice?" in line)
        game.send_signal(interrupt)
        assert (game.wait(60), game.stdout.read().splitlines()[-1], game.stderr.read()) == (
            0,
            "Your balance is $500",
            "",
        )


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_is_one_line_that_points_to_text():
    ran = process(DISPLAY=None, WAYLAND_DISPLAY=None, SDL_VIDEODRIVER=None, XDG_RUNTIME_DIR=None)
    assert (ran.status, ran.out, len(ran.err.splitlines())) == (1, "", 1)
    assert "--text" in ran.err


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_a_save_kept_aside_is_told_of_even_with_no_display(tmp_path):
    (tmp_path / "a.db").write_text("cut")
    assert (
        "a.db.kept-1"
        in process("--save", tmp_path / "a.db", DISPLAY=None, WAYLAND_DISPLAY=None, SDL_VIDEODRIVER=None).err
    )


def test_an_unexpected_error_is_logged_and_leaves_the_save_whole(tmp_path, monkeypatch, wheel):
    monkeypatch.setattr(terminal_table.TerminalTable, "_tell_result", lambda _: 1 / 0)
    ran = command("--text", "--save", tmp_path / "a.db", typed=SPINS)
    assert (ran.status, len(ran.err.splitlines()), ran.out.splitlines()[-1]) == (1, 1, "Your balance is $490")
    assert str(tmp_path / "a.db.log") in ran.err
    assert "ZeroDivisionError" in (tmp_path / "a.db.log").read_text()
    assert len(command("history", "--json", "--save", tmp_path / "a.db").json()) == 1


def test_the_terminal_remembers_a_games_variant_unless_one_is_named():
    command("--text", "--game", "video-poker", typed="jacks-8-5\n")
    for named, others in (((), "jacks-9-6"), (("--variant", "jacks-9-6"), "jacks-8-5")):
        assert others in command("--text", "--game", "video-poker", *named).out.partition("To change it")[2]


def test_the_challenges_help_does_not_call_a_seeded_run_unsaved():
    said = " ".join(process("challenge", "--help").out.split())
    assert "saved like any other" in said and "not saved" not in said


def test_a_visit_that_ran_out_of_money_ends_at_the_next_launch_and_not_before(tmp_path):
    save = tmp_path / "a.db"
    with opened(save) as casino, mock.patch.object(Chance, "below", return_value=0):
        casino.deal(seat_at(casino, "french-roulette"), {"17": 50_000})
    command("drill", "mistakes", "--questions", 1, "--save", save)
    assert "Your last visit ended with $0. A new visit" in command("--text", "--save", save).out


@pytest.mark.parametrize("damaged", [False, True])
def test_the_worksheet_of_mistakes_only_reads_the_save(tmp_path, damaged):
    lay(save := tmp_path / "saves" / "a.db", backup=False)
    if damaged:
        save.write_bytes(b"Dear Ernest,\n" * 999)
    before = contents(save.parent)
    ran = command("drill", "mistakes", "--questions", 3, "--save", save)
    assert contents(save.parent) == before
    assert (ran.status, "damaged" in ran.err, "\n3. " in ran.out) == (int(damaged), damaged, not damaged)
