"""Every released save opens whole, for play and for `history`, in this release and in those to come."""

import json
import shutil
import sys
from collections import namedtuple
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

from game.core.contract.step import Decision
from game.core.house import coach
from game.core.save import files, opening, records, rows, schema
from game.core.save.history import EVERYTHING, Scope
from game.core.save.ledger import Ledger
from game.core.save.reading import read_rounds
from game.core.save.source import format_of, is_sound
from game.modes.challenge import Challenge
from game.modes.school.progress import Progress, total_of
from tests.core.saves import RELEASED, contents, edit, lay, lay_released, opened
from tests.support import HOUSE_GAMES, command, posix_only, process, rounds_of
from tools.saves import play_at_random

NAMES = sorted(path.name for path in RELEASED.glob("release-1.0.0*.db"))


@pytest.fixture
def save(tmp_path):
    return tmp_path / "save.db"


@pytest.mark.parametrize("name", NAMES)
def test_a_released_save_opens_whole(save, name):
    expected = json.loads((RELEASED / name).with_suffix(".json").read_text(encoding="utf-8"))
    lay_released(save, name)
    before = contents(save.parent)
    history = command("history", "--save", save, "--json").json()
    assert contents(save.parent) == before
    for entry, released in zip(history, expected["history"], strict=True):
        graded = {"yardstick_cost_cents": released["mistake_cost_cents"], "computer_only_cents": 0}
        assert entry == {"shown": {}, "yardsticks": ["exact"] * bool(released["moves"]), **graded} | released
    assert {entry["game"] for entry in history} == set(HOUSE_GAMES) - {"american-roulette"}
    with opened(save) as casino:
        assert (casino.notices, casino.balance) == ([], expected["balance"])
        assert (casino.open_step.view.outcome, list(casino.open_step.moves)) == (expected["open"], expected["moves"])
        assert casino.move("stand").view.outcome == expected["after_standing"]
        assert casino.history.totals(EVERYTHING).net == sum(record.net for record in rounds_of(casino))
        spins = sum(entry["game"] == "french-roulette" for entry in history)
        assert sum(casino.history.pockets(Scope(game="french-roulette")).values()) == spins
    assert command("history", "--save", save, "--json").json()[:-1] == history
    kept = files.beside(save, ".format-1")
    assert (format_of(kept), command("history", "--save", kept, "--json").json()) == (1, history)


def test_a_save_of_release_1_1_0_opens_whole(save):
    """It holds rounds of every game, an open hand of craps, a run in mid-hand, a score, a layout and school work."""
    expected = json.loads((RELEASED / "release-1.1.0.json").read_text(encoding="utf-8"))
    lay_released(save, "release-1.1.0.db")
    assert format_of(save) == 2
    for name in ("history", "scores"):
        for entry, released in zip(command(name, "--save", save, "--json").json(), expected[name], strict=True):
            assert entry == entry | released
    with opened(save) as casino:
        assert {record.game for record in rounds_of(casino)} == set(expected["games"])
        assert (casino.notices, casino.balance, casino.open_step.view.on_table) == ([], *expected["wallet"])
        assert casino.move("roll").view.shown == expected["next_roll"]
        assert dict(casino.trophies.won()) == expected["trophies"]
        assert [layout.name for layout in casino.layouts(casino.catalog.find("french-roulette"))] == ["Birthdays"]
        assert total_of(Progress(casino).batches("strategy"))[1:3] == tuple(expected["answers"])
        challenge = Challenge(casino)
        house = challenge.open_house()
        assert (challenge.notices, house.notices, list(challenge.run.kept)) == ([], [], expected["favours"])
        house.move("stand")
        assert challenge.run.purse == expected["purse_after_standing"]


def test_a_backup_of_format_one_mends_a_save_of_either_format(save):
    lay_released(save)
    played = list(read_rounds(save))
    for version in (1, 2):
        assert format_of(save) == version
        lay_released(files.backup_for(save))
        edit(save, "UPDATE rounds SET story = '[' WHERE id = 5")
        with opened(save) as casino:
            assert (rounds_of(casino), casino.notices[1]) == (played, "The backup restored 1 round.")
            assert casino.open_step


def _graded_first(row):
    return row | {
        "decisions": json.dumps([["old", *Decision(*old)] for old in json.loads(row["decisions"])]),
        "paid": row["payout"],
    }


@pytest.mark.parametrize("version", [1, 2])
def test_a_later_format_may_change_the_shape_of_rounds_and_of_a_decision(save, monkeypatch, version):
    lay_released(save) if version == 1 else lay(save)
    played, printed = list(read_rounds(save)), command("history", "--json", "--save", save).out
    assert any(record.decisions for record in played)
    step = """
        ALTER TABLE rounds ADD COLUMN paid INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE rounds ADD COLUMN note TEXT NOT NULL DEFAULT 'none';
    """
    graded = type("Decision", (namedtuple("Decision", ("age", *Decision._fields)),), {"mistake": Decision.mistake})
    monkeypatch.setattr(schema, "STEPS", (*schema.STEPS, step))
    monkeypatch.setattr(schema, "UPGRADES", {**schema.UPGRADES, (schema.newest(), "rounds"): _graded_first})
    monkeypatch.setattr(records, "Decision", graded)
    monkeypatch.setattr(coach, "Decision", lambda *values: graded("new", *Decision(*values)))
    wanted = [old._replace(decisions=tuple(("old", *each) for each in old.decisions)) for old in played]
    assert (list(read_rounds(save)), command("history", "--json", "--save", save).out) == (wanted, printed)
    with opened(save) as casino:
        assert (rounds_of(casino), casino.notices) == (wanted, [])
        assert casino._ledger.database.execute("SELECT DISTINCT note, paid = payout FROM rounds").fetchall() == [
            ("none", 1)
        ]
        if casino.open_step:
            assert [each.age for each in casino.move("stand").decisions] == ["old", "new"]
        play_at_random(casino, 3)
    assert (format_of(save), is_sound(save), is_sound(files.backup_for(save))) == (schema.newest(), True, True)


@pytest.mark.parametrize("name", [*NAMES, "damaged"])
def test_a_kill_before_any_change_to_a_file_loses_nothing(tmp_path, monkeypatch, name):
    """The folder is copied as it stands before each rename and removal, and every copy must open whole."""
    (save := tmp_path / "live" / "save.db").parent.mkdir()
    if name == "damaged":
        lay(save)
        edit(save, "UPDATE rounds SET story = '[]' WHERE id = 5")
    else:
        lay_released(save, name)
    played, moments, number = list(read_rounds(save)), [], count()

    def watched(change):
        def watching(path, *arguments, **options):
            if path.exists():
                moments.append(shutil.copytree(save.parent, tmp_path / str(next(number))))
            return change(path, *arguments, **options)

        return watching

    with monkeypatch.context() as patched:
        for change in ("replace", "unlink"):
            patched.setattr(Path, change, watched(getattr(Path, change)))
        Ledger(save).close()
    assert len(moments) >= 3
    for folder in moments:
        with opened(folder / save.name) as casino:
            assert (rounds_of(casino), bool(casino.open_step)) == (played, name != "damaged")
        assert len([*folder.glob("*.format-*"), *folder.glob("*.kept-*")]) == 1


def test_a_new_table_is_backed_up_and_mended_with_the_rest(save, monkeypatch):
    lay(save)
    step = "CREATE TABLE scores (id INTEGER PRIMARY KEY, initials TEXT NOT NULL, seal INTEGER);"
    monkeypatch.setattr(schema, "STEPS", (*schema.STEPS, step))
    with closing(Ledger(save)) as ledger:
        rows.put(ledger.database, "scores", scores := [{"id": 1, "initials": "ERN"}])
    edit(save, "UPDATE scores SET initials = 'URN'")
    with closing(Ledger(save)) as ledger:
        assert list(rows.select(ledger.database, "scores")) == scores


@posix_only
def test_a_disk_too_full_to_migrate_on_leaves_the_old_save_as_it_was(save):
    lay_released(save)
    before = save.read_bytes()
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, 40_000))"
    ran = process(
        "--text", "--save", save, program=[sys.executable, "-c", f"{limit}; import game.__main__ as m; m.run()"]
    )
    assert (ran.status, "disk is full" in ran.err, save.read_bytes()) == (1, True, before)
    assert sorted(contents(save.parent)) == ["save.db", "save.db.lock"]


def test_a_long_wait_is_announced_and_comes_only_once(save, monkeypatch):
    lay_released(save)
    monkeypatch.setattr(opening, "WORTH_A_WORD", 0)
    assert ["takes a while" in command("--text", "--save", save).err for _ in range(2)] == [True, False]
