"""The music player, through SDL's mixer with its silent driver, or with the one that records to disk."""

import math
import subprocess
import sys
import threading
import time
import wave
from array import array
from itertools import islice, pairwise

import pygame
import pytest

from game.content.assets import ASSETS
from game.frontends.window.audio import music
from game.frontends.window.audio.mixer import MUSIC_CHANNELS
from game.frontends.window.audio.music import MusicPlayer
from game.frontends.window.audio.music_stream import looped_pieces
from game.frontends.window.audio.sound_effects import Sounds

CALM, FIGHT, DREAD, WONDER, RAIN = (
    ASSETS / "music" / f"{name}.ogg" for name in ("calm", "fight", "dread", "wonder", "rain")
)


@pytest.fixture
def player(monkeypatch):
    for name, seconds in (("_FADE", 0.2), ("_DIP", 0.02), ("_RECOVERY", 0.02)):
        monkeypatch.setattr(music, name, seconds)
    pygame.mixer.quit()
    player = MusicPlayer()
    yield player
    player.close()
    pygame.mixer.quit()


def volumes():
    channels = map(pygame.mixer.Channel, MUSIC_CHANNELS)
    return sorted(round(channel.get_volume(), 2) for channel in channels if channel.get_busy())


def until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline, volumes()
        time.sleep(0.002)


def write_wave(path, samples, rate=44_100):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(array("h", map(round, samples)).tobytes())
    return path


def test_a_tune_and_a_bed_play_together_each_at_its_volume(player):
    player.update(CALM, RAIN, 100, 50)
    until(lambda: volumes() == [0.25, 1])
    player.update(CALM, RAIN, 1, 100)
    until(lambda: volumes() == [0.01, 1])
    player.update(None, RAIN, 1, 100)
    until(lambda: volumes() == [1])


def test_one_tune_fades_into_the_next_with_no_further_calls(player, monkeypatch):
    player.update(CALM, None, 100, 100)
    until(lambda: volumes() == [1])
    monkeypatch.setattr(music, "_FADE", 0.6)
    player.update(FIGHT, None, 100, 100)
    until(lambda: [0.4 < volume < 0.9 for volume in volumes()] == [True, True])
    until(lambda: volumes() == [1])


def test_quick_changes_end_on_the_last_tune(player, monkeypatch):
    for count, tune in enumerate((CALM, FIGHT, DREAD), 1):
        player.update(tune, None, 100, 100)
        until(lambda count=count: len(volumes()) == count and (count > 1 or volumes() == [1]))
        monkeypatch.setattr(music, "_FADE", 60)
        time.sleep(0.15 / count)
    monkeypatch.setattr(music, "_FADE", 0.2)
    player.update(WONDER, None, 50, 100)
    until(lambda: volumes() == [0.25])


def test_it_dips_under_the_voice_and_comes_back_when_that_stops(player):
    player.update(CALM, RAIN, 100, 100, speaking=True)
    until(lambda: volumes() == [0.35, 0.35])
    player.update(CALM, RAIN, 100, 100)
    until(lambda: volumes() == [1, 1])


def test_muting_silences_it_until_it_is_wanted_again(player):
    player.update(CALM, RAIN, 100, 100, muted=True)
    assert not pygame.mixer.get_init()
    for muted, heard in ((False, [1, 1]), (True, [0, 0]), (False, [1, 1])):
        player.update(CALM, RAIN, 100, 100, muted=muted)
        until(lambda heard=heard: volumes() == heard)
    player.close()
    assert volumes() == []


def test_files_are_decoded_off_the_frame(player, monkeypatch):
    threads = []

    def spied(*arguments):
        threads.append(threading.current_thread().name)
        yield from looped_pieces(*arguments)

    monkeypatch.setattr(music, "looped_pieces", spied)
    player.update(CALM, RAIN, 100, 100)
    until(lambda: volumes() == [1, 1])
    assert threads == ["music", "music"]


def test_sound_effects_leave_the_music_alone(player, tmp_path):
    player.update(CALM, RAIN, 100, 50)
    until(lambda: volumes() == [0.25, 1])
    sounds = Sounds(30)
    for sound in (*["dice"] * 20, FIGHT):
        sounds.play(sound)
    until(pygame.mixer.music.get_busy)
    sounds.leave_story()
    until(lambda: not pygame.mixer.music.get_busy())
    assert volumes() == [0.25, 1]
    player.close()
    sounds.close()


@pytest.mark.parametrize("fault", ["missing", "folder", "empty", "text", "cut off", "no samples"])
def test_an_unreadable_file_is_silent_and_the_rest_plays(player, tmp_path, fault):
    file = tmp_path / "tune.ogg"
    if fault == "folder":
        file.mkdir()
    elif fault == "no samples":
        file = write_wave(tmp_path / "tune.wav", [])
    elif fault != "missing":
        file.write_bytes({"empty": b"", "text": b"la la la", "cut off": CALM.read_bytes()[:900]}[fault])
    player.update(file, RAIN, 100, 50)
    until(lambda: volumes() == [0.25])
    player.update(CALM, RAIN, 100, 50)
    until(lambda: volumes() == [0.25, 1])


def test_with_no_device_nothing_happens(player, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    player.update(CALM, RAIN, 100, 100, speaking=True)
    assert not pygame.mixer.get_init()


def test_the_device_is_given_the_loop_with_no_gap_between_pieces(player, monkeypatch, tmp_path):
    recording, saw = tmp_path / "heard.raw", [n % 1000 + 1000 for n in range(101_000)]
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(recording))
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "6")  # This is about four times as fast as life.
    monkeypatch.setattr(music, "_FEED_TICK", 0.01)
    player.update(write_wave(tmp_path / "café tune.wav", saw), None, 100, 100)
    until(lambda: volumes() == [1])
    start = recording.stat().st_size // 4 + 20_000
    until(lambda: recording.stat().st_size > 4 * (start + 200_000))
    left = array("h", recording.read_bytes()[4 * start : 4 * (start + 200_000)])[::2]
    # The saw drops at the file's end, where the player glides down instead.
    assert {after - before for before, after in pairwise(left)} <= {1, -999, 0, *range(-16, -12)}
    assert (min(left), max(left)) == (1000, 1999)


@pytest.mark.parametrize(("rate", "seconds"), [(44_100, 2.3), (48_000, 2.3), (8000, 2.3), (22_050, 0.3)])
def test_an_authors_file_loops_without_a_click_at_any_rate(tmp_path, rate, seconds):
    tone = (9000 * math.cos(2 * math.pi * 101 * n / rate) for n in range(round(rate * seconds)))
    pieces = looped_pieces(write_wave(tmp_path / "tone.wav", tone, rate), 44_100, 2)
    left = [sample for piece in islice(pieces, 2) for sample in piece[::2]]
    assert len(left) > 44_100 * 3 and max(left) > 8500
    assert max(abs(after - before) for before, after in pairwise(left[100:])) < 500


def test_a_clean_loop_is_repeated_exactly(tmp_path):
    tone = [round(9000 * math.cos(2 * math.pi * n / 100)) for n in range(90_000)]
    pieces = looped_pieces(write_wave(tmp_path / "tone.wav", tone), 44_100, 2)
    assert [sample for piece in islice(pieces, 3) for sample in piece[::2]][:180_000] == tone * 2


def test_the_decoder_is_not_imported_until_something_plays():
    script = (
        "import sys; from game.frontends.window.audio.music import MusicPlayer; "
        "MusicPlayer().update(None, None, 50, 50); sys.exit('miniaudio' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=ASSETS.parent).returncode == 0
