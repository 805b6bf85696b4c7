"""A full disk and a damaged save in the middle of a run: a clear message, and nothing lost that was shown."""

import sqlite3
from contextlib import closing
from itertools import count

import pytest

from game.core.house.casino import Casino
from game.core.save import files, ledger
from game.core.save.ledger import Ledger
from game.core.values.errors import SaveError
from game.core.values.money import dollars
from game.modes.challenge import Challenge
from tests.challenge.runs import CATALOG, holding, house, least_bet, seated
from tests.core.saves import edit
from tests.support import command


@pytest.fixture
def save(tmp_path, monkeypatch):
    monkeypatch.setattr("game.cli.play.installed_catalog", lambda: CATALOG)
    with closing(Ledger(tmp_path / "save.db")) as opened:
        holding(Casino(opened, CATALOG), seated("french-roulette", purse=50_000))
    return tmp_path / "save.db"


def fill_the_disk(patch, after=0):
    """So many more writes to a shelf succeed. The next fails inside its transaction, as SQLite's own would."""
    put_entries, writes = ledger.put_entries, count()

    def put_or_fail(database, entries):
        put_entries(database, entries)
        if next(writes) >= after:
            error = sqlite3.OperationalError("database or disk is full")
            error.sqlite_errorcode = sqlite3.SQLITE_FULL
            raise error

    patch.setattr(ledger, "put_entries", put_or_fail)


def play(save, *answers):
    return command("challenge", "--text", "--save", save, typed="".join(f"{answer}\n" for answer in answers))


def run_in(save):
    with closing(Ledger(save)) as opened:
        return Challenge(Casino(opened, CATALOG)).run


@pytest.mark.parametrize("writes", [0, 2])
def test_a_full_disk_shows_no_round_that_it_could_not_save(save, monkeypatch, writes):
    with monkeypatch.context() as patch:
        fill_the_disk(patch, after=writes)
        ran = play(save, *["red 10"] * 4)
    assert (ran.status, ran.err) == (1, f"Cannot write to the save {save}: the disk is full.\n")
    run = run_in(save)
    assert len(run.played) == ran.out.count("Your purse holds") == writes
    assert f"You have {dollars(run.purse)}," in ran.out.splitlines()[-3]
    assert f"resumes in room 1, with {dollars(run.purse)}." in play(save).out


def test_each_step_that_a_full_disk_turns_down_can_be_taken_again(monkeypatch):
    start = seated("video-poker", purse=10**6)
    start = start._replace(moment=start.moment._replace(round=start.here.rounds))
    steps = [
        lambda it: it.set_stake(2000),
        lambda it: it.open_house().deal(it.seat, {"bet": 2000}),
        lambda it: it.open_house().move("hold none"),
        lambda it: it.pay_toll(),
        lambda it: it.keep(it.run.offer_ids[0]),
        lambda it: it.enter("video-poker"),
        lambda it: it.give_up(),
        lambda it: it.sign("abc"),
    ]
    casino = house()
    troubled, steady = holding(casino, start), holding(house(), start)
    for step in steps:
        before = troubled.run
        with monkeypatch.context() as patch, pytest.raises(SaveError, match="the disk is full"):
            fill_the_disk(patch)
            step(troubled)
        assert troubled.run == Challenge(casino).run == before
        step(troubled)
        step(steady)
        assert troubled.run._replace(ended_at="") == steady.run._replace(ended_at="")
    assert [score.initials for score in troubled.scores()] == ["ABC"]


def test_a_refund_that_a_full_disk_turns_down_leaves_the_hand_open(monkeypatch):
    challenge = holding(house(), seated("video-poker"))
    room = challenge.open_house()
    step = room.deal(challenge.seat, least_bet(challenge.run))
    with monkeypatch.context() as patch, pytest.raises(SaveError):
        fill_the_disk(patch)
        room.set_aside(step.seat.game, ValueError())
    assert room.move("hold none").finished and len(challenge.run.played) == 1


DAMAGES = {
    "emptied": lambda save: save.write_bytes(b""),
    "cut short": lambda save: save.write_bytes(save.read_bytes()[:9000]),
    "overwritten": lambda save: save.write_bytes(b"Dear Ernest,\n" * 999),
    "altered": lambda save: edit(save, "UPDATE shelves SET value = replace(value, 'red', 'odd') WHERE key = 'run'"),
}


@pytest.mark.parametrize("damage", DAMAGES)
def test_a_damaged_save_goes_on_from_the_last_round_shown(save, damage):
    play(save, "red 10", "red 20")
    run = run_in(save)
    DAMAGES[damage](save)
    ran = play(save)
    assert (ran.status, run_in(save)) == (0, run)
    assert "It is kept, untouched, as" in ran.out and f"resumes in room 1, with {dollars(run.purse)}." in ran.out
    assert "lost." not in ran.out.replace("Nothing was lost.", "")


@pytest.mark.parametrize("backup", ["stale", "gone"])
def test_a_run_that_the_backup_cannot_restore_is_said_to_be_lost(save, backup):
    stale = files.backup_for(save).read_bytes()
    play(save, "red 10")
    files.backup_for(save).unlink()
    if backup == "stale":
        files.backup_for(save).write_bytes(stale)
    DAMAGES["altered"](save)
    ran = play(save)
    assert ran.status == 0 and "The latest of your Challenge, school or trophy progress is lost." in ran.out
    assert run_in(save).played == ()
