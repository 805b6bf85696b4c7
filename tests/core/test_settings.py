import json

import pytest

from game.core.house.settings import SETTINGS, Settings
from game.core.house.settings_file import SettingsFile
from tests.support import ROOT, command

CHANGED = {
    "volume": 30,
    "speed": "fast",
    "reduced_motion": True,
    "four_colour_deck": True,
    "coach": "review",
    "window": "1024x768",
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "save.db.settings.json"


def test_changes_are_remembered(path):
    settings = SettingsFile(path)
    vars(settings.values).update(CHANGED, muted=True, fullscreen=True)
    settings.store()
    assert SettingsFile(path).values == settings.values != Settings()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_as_people_and_windows_save_it(path, encoding, line_end):
    untidy = {
        " Volume": "30%",
        "SPEED": " Fast ",
        "reduced motion": "Yes",
        "Four-Color-Deck": 1,
        "coach": "REVIEW",
        "window": "1024 X 768",
    }
    path.write_bytes(json.dumps(untidy, indent=1).replace("\n", line_end).encode(encoding))
    settings = SettingsFile(path)
    assert (settings.values, settings.notices) == (Settings(**CHANGED), [])


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("volume", 101),
        ("volume", -1),
        ("speed", "warp"),
        ("coach", None),
        ("window", "10x10"),
        ("muted", []),
        ("colour", 1),
    ],
)
def test_one_bad_entry_is_named_and_the_rest_kept(path, name, value):
    path.write_text(json.dumps({name: value, "fullscreen": True}))
    settings = SettingsFile(path)
    assert settings.values == Settings(fullscreen=True)
    assert len(settings.notices) == 1
    assert f'"{name}"' in settings.notices[0]


@pytest.mark.parametrize(
    "content", [b"", b'{"volume": 3', b"[1]", b"\xff\x00\xfe", b"[" * 60_000, b" " * 10**6], ids=len
)
def test_damaged_settings_cost_nothing_else(path, content, wheel):
    save = path.with_name("save.db")
    command("--text", "--save", save, typed="3\n1\n5\n")
    path.write_bytes(content)
    ran = command("--text", "--save", save)
    assert "the defaults apply" in ran.out
    assert (ran.status, ran.out.splitlines()[-1], path.read_bytes()) == (0, "Your balance is $490", content)


def test_the_manual_names_every_setting():
    table = (ROOT / "docs" / "playing.md").read_text(encoding="utf-8").partition("## Settings")[2]
    assert [name for name in SETTINGS if f"`{name}`" not in table] == []


def test_what_play_leaves_behind_is_remembered(path):
    settings = SettingsFile(path)
    settings.remembered["blackjack.count"] = "shown"
    settings.store()
    assert (SettingsFile(path).remembered, SettingsFile(path).notices) == ({"blackjack.count": "shown"}, [])


@pytest.mark.parametrize(("written", "volume"), [("{", 70), ('{"speed": "fast"}', 70), ('{"volume": 9}', 9), (None, 5)])
def test_only_a_new_profile_inherits_the_last_ones_settings(tmp_path, written, volume):
    settings = SettingsFile(tmp_path / "first.json")
    settings.values.volume, settings.values.window = 5, "900x700"
    if written:
        (tmp_path / "next.json").write_text(written)
    settings.move_to(tmp_path / "next.json")
    assert (settings.values.volume, settings.values.window) == (volume, "900x700")
