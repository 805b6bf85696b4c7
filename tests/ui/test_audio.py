"""The mixer, on SDL's dummy device and on the one that writes what it plays to a file."""

import shutil
import subprocess
import sys
import time
from itertools import pairwise
from pathlib import Path

import numpy as np
import pygame
import pytest
from pygame.mixer import Channel, music

from game.core.house.settings import Settings
from game.ui.engine import audio as mixer
from game.ui.engine.assets import asset_path
from game.ui.engine.audio import CHANNELS, DUCKED, FADE_IN, FADE_OUT, RATE, Audio
from game.ui.engine.audio_thread import AudioThread

STEP = 1 / 128


@pytest.fixture
def levels():
    return Settings(volume=100, music=100)


@pytest.fixture
def assets(tmp_path, monkeypatch):
    """The real sounds and music, a short and a long call, and a damaged file of each kind."""
    for folder in ("sounds", "music"):
        shutil.copytree(asset_path(folder), tmp_path / folder)
    (tmp_path / "voices").mkdir()
    shutil.copy(asset_path("sounds/blip.ogg"), tmp_path / "voices/short.ogg")
    shutil.copy(asset_path("sounds/win-4.ogg"), tmp_path / "voices/long.ogg")
    for name in ("sounds/damaged.ogg", "sounds/damaged.wav", "music/damaged.ogg", "voices/damaged.ogg"):
        (tmp_path / name).write_bytes(b"not a sound")
    monkeypatch.setattr(mixer, "asset_path", tmp_path.joinpath)
    return tmp_path


@pytest.fixture
def opened(monkeypatch, levels, assets):
    def open_on(device):
        monkeypatch.setenv("SDL_AUDIODRIVER", device)
        pygame.mixer.quit()
        audio = Audio(levels)
        audio.open()
        return audio

    yield open_on
    pygame.mixer.quit()


@pytest.fixture
def audio(opened):
    return opened("dummy")


def run(audio, seconds):
    for _ in range(round(seconds * 60) + 2):
        audio.update(1 / 60)


def wait_for(condition):
    give_up = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < give_up
        time.sleep(0.005)


def sounding():
    return [Channel(number).get_sound() for number in range(CHANNELS) if Channel(number).get_busy()]


def use_everything(audio, name):
    audio.play(name)
    audio.set_music(name)
    audio.set_ambience(name)
    seconds = audio.speak(name)
    run(audio, 10)
    audio.hush()
    return seconds


def test_with_no_device_every_call_is_silent(opened):
    audio = opened("no-such-device")
    audio.roll(0.5)
    assert [use_everything(audio, name) for name in ("long", "lobby", "room", "chip")] == [0] * 4
    audio.toggle_mute()
    assert (audio.muted, pygame.mixer.get_init()) == (True, None)


@pytest.mark.parametrize("name", ["missing", "damaged"])
def test_a_missing_or_damaged_file_is_silence(audio, name):
    assert (use_everything(audio, name), sounding(), music.get_busy()) == (0, [], False)


def test_the_mixer_imports_neither_numpy_nor_the_casino():
    code = (
        "import sys; sys.modules['numpy'] = None; from game.ui.engine.audio import Audio;"
        "print([name for name in sys.modules if name.startswith(('game.core.house', 'game.games'))])"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, cwd=Path(__file__).parents[2])
    assert done.stdout.splitlines()[-1] == "[]"


def test_each_kind_of_sound_follows_its_own_level(audio, levels):
    levels.volume, levels.music, levels.voice, levels.effects = 50, 80, 0, 40
    audio.set_music("lobby")
    run(audio, FADE_IN)
    audio.speak("long")
    audio.play("shuffle", 0.5)
    audio.update(0.2)
    assert [sound.get_volume() for sound in sounding()] == pytest.approx([0, 0.1], abs=STEP)
    assert music.get_volume() == pytest.approx(0.4, abs=STEP)  # a voice that is off does not duck it
    levels.voice = 60
    audio.update(0)
    assert sounding()[0].get_volume() == pytest.approx(0.3, abs=STEP)


def test_no_take_follows_itself_and_all_are_used(audio, monkeypatch):
    monkeypatch.setattr(mixer, "CLOSEST_REPEAT", 0)
    played = []
    for _ in range(200):
        pygame.mixer.stop()
        audio.play("chips")
        played += sounding()
    assert all(one is not other for one, other in pairwise(played))
    assert len(set(played)) == len(list(asset_path("sounds").glob("chips.*")))


def test_a_burst_of_one_effect_sounds_once(audio, monkeypatch):
    monkeypatch.setattr(mixer, "CLOSEST_REPEAT", 60)
    monkeypatch.setattr(mixer.time, "monotonic", lambda: 1000)
    for _ in range(10):
        audio.play("shuffle")
    assert len(sounding()) == 1


def test_the_ball_rolls_from_one_loop_into_the_other_and_stops(audio):
    audio.roll(0.75)
    assert [sound.get_volume() for sound in sounding()] == [0.75, 0.25]
    audio.roll(0.25)
    assert [sound.get_volume() for sound in sounding()] == [0.25, 0.75]
    audio.roll(0)
    assert sounding() == []


def test_the_music_makes_way_for_the_ball(audio):
    audio.set_music("tables")
    audio.roll(0.5)
    run(audio, FADE_IN)
    assert music.get_volume() == pytest.approx(DUCKED, abs=STEP)
    audio.roll(0)
    run(audio, 1)
    assert music.get_volume() == 1


def test_a_call_waits_for_the_one_before(audio):
    short, long = audio.speak("short"), audio.speak("long")
    assert (short, long) == pytest.approx((0.14, 3.5), abs=0.01)
    wait_for(lambda: not sounding())
    audio.update(0)
    assert [sound.get_length() for sound in sounding()] == [long]


def test_speech_ducks_the_music_until_it_is_hushed(audio):
    audio.set_music("lobby")
    run(audio, FADE_IN)
    audio.speak("long")
    audio.speak("long")
    run(audio, 0.1)
    assert music.get_volume() == pytest.approx(DUCKED, abs=STEP)
    audio.hush()
    wait_for(lambda: not sounding())
    run(audio, 1)
    assert (music.get_volume(), sounding()) == (1, [])


@pytest.mark.parametrize(("effect", "level"), [("win-1", 1), ("win-4", DUCKED)])
def test_only_a_fanfare_ducks_the_music(audio, effect, level):
    audio.set_music("lobby")
    run(audio, FADE_IN)
    audio.play(effect)
    run(audio, 0.5)
    assert music.get_volume() == pytest.approx(level, abs=STEP)
    run(audio, 3)
    assert music.get_volume() == 1


def test_a_piece_fades_out_before_the_next_and_resumes_where_it_was_left(audio, monkeypatch):
    starts, play = [], music.play
    monkeypatch.setattr(music, "play", lambda loops, start: (starts.append(start), play(loops, start)))
    lobby_seconds = 192 * 60 / 108
    monkeypatch.setattr(music, "get_pos", lambda: 1000 * (lobby_seconds + 30))
    for _ in range(2):
        audio.set_music("lobby")
        run(audio, FADE_IN)
    audio.set_music("salon")
    run(audio, FADE_OUT / 2)
    assert (starts, 0.3 < music.get_volume() < 0.6) == ([0], True)
    run(audio, FADE_OUT + FADE_IN)
    audio.set_music("lobby")
    run(audio, FADE_OUT + FADE_IN)
    assert (starts, music.get_volume()) == (pytest.approx([0, 0, 30], abs=0.001), 1)


def test_muting_stops_everything_and_unmuting_brings_back_what_loops(audio, levels):
    audio.set_music("tables")
    audio.set_ambience("room")
    run(audio, FADE_IN)
    audio.play("win-4")
    audio.toggle_mute()
    audio.play("chips")
    audio.update(0)
    assert (levels.muted, sounding(), music.get_busy()) == (True, [], False)
    audio.toggle_mute()
    audio.update(0)
    assert (len(sounding()), music.get_busy()) == (1, True)


def test_mute_for_one_launch_is_not_remembered(levels):
    audio = Audio(levels, muted_now=True)
    assert (audio.muted, levels.muted) == (True, False)
    audio.toggle_mute()
    assert (audio.muted, levels.muted) == (False, False)


def test_an_ambience_gains_a_detail_now_and_then(audio):
    audio.set_ambience("street")
    run(audio, FADE_IN)
    assert len(sounding()) == 1
    run(audio, 2)
    assert len(sounding()) == 2


def test_streamed_music_goes_round_its_loop_sample_for_sample(opened, assets, monkeypatch):
    output = assets / "sdlaudio.raw"
    monkeypatch.chdir(assets)  # on Windows, SDL loses a name given in SDL_DISKAUDIOFILE on reading the delay
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "1")
    audio = opened("disk")
    piece = pygame.sndarray.array(pygame.mixer.Sound(assets / "music/parlour.ogg"))
    play = music.play
    monkeypatch.setattr(music, "play", lambda loops, start: play(loops, len(piece) / RATE - 20))
    audio.set_music("parlour")
    audio.update(FADE_IN)
    wait_for(lambda: music.get_pos() > 22_000)
    pygame.mixer.quit()
    across = np.vstack([piece[-RATE // 2 :], piece[: RATE // 2]])
    assert across.tobytes() in output.read_bytes()


def test_the_threaded_mixer_knows_a_calls_length_at_once_and_does_all_that_it_was_told(monkeypatch, levels):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    audio = AudioThread(levels)
    assert audio.speak("anything") == 0
    audio.open()
    clips = sorted(asset_path("voices").rglob("*.ogg"), key=lambda path: path.stat().st_size)
    for clip in (clips[0], clips[-1]):
        name = clip.relative_to(asset_path("voices")).with_suffix("").as_posix()
        assert audio.speak(name) == pytest.approx(pygame.mixer.Sound(clip).get_length(), abs=0.001)
    assert audio.speak("no/such-line") == 0
    audio.play("win-4")
    audio.close()
    assert sum(Channel(number).get_busy() for number in range(CHANNELS)) == 2
    pygame.mixer.quit()
