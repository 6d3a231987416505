"""A story's sounds, through SDL's mixer with its silent driver."""

import threading
import wave
from pathlib import Path

import pygame
import pytest
from msgspec.structs import replace

from tests.support.window import opened

SHORT, LONG = 20, 60  # seconds; the first is small enough to be unpacked, and the second is streamed
either_length = pytest.mark.parametrize("seconds", [SHORT, LONG])


def write_sound(path, seconds):
    with wave.open(str(path), "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(b"\x80" * 8000 * seconds)


@pytest.fixture
def story(write, tmp_path):
    def story(seconds):
        write_sound(tmp_path / "rain.wav", seconds)
        return write("# A\n* Listen\n  @sound rain.wav\n  -> A")

    return story


def playing(you):
    """The loudness of each sound that is longer than the game's own."""
    you.app.sounds._worker.submit(int).result()
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    sounds = [(each, each.get_sound()) for each in channels if each.get_busy()]
    found = [
        channel.get_volume() * sound.get_volume() for channel, sound in sounds if sound.get_length() > 10
    ]
    return found + [pygame.mixer.music.get_volume()] * pygame.mixer.music.get_busy()


@either_length
def test_it_is_loaded_once_and_off_the_frame(story, monkeypatch, seconds):
    loads = []

    def spy(load):
        def spied(file):
            if Path(file).name == "rain.wav":
                loads.append(threading.current_thread())
            return load(file)

        return spied

    with opened(story=story(seconds)) as you:
        monkeypatch.setattr(pygame.mixer, "Sound", spy(pygame.mixer.Sound))
        monkeypatch.setattr(pygame.mixer.music, "load", spy(pygame.mixer.music.load))
        for _ in range(3):
            you.press("Listen")
        assert len(playing(you)) == 1
    assert [each is threading.main_thread() for each in loads] == [False]


@either_length
def test_it_obeys_the_volume_while_it_plays(story, seconds):
    with opened(story=story(seconds)) as you:
        you.press("Listen")
        assert playing(you) == [pytest.approx(0.36, abs=0.01)]
        for volume in (100, 0):
            you.app.change_settings(replace(you.app.settings, volume=volume))
            assert playing(you) == [volume / 100]


@either_length
@pytest.mark.parametrize("presses", [["Menu", "Leave this adventure"], ["Rewind"]])
def test_it_goes_on_under_the_sheet_and_stops_on_leaving(story, seconds, presses):
    with opened(story=story(seconds)) as you:
        for label in ("Listen", "Sheet", "Back"):
            you.press(label)
        assert playing(you)
        for label in presses:
            you.press(label)
        assert not playing(you)


def test_however_many_are_playing_the_dice_are_heard(write, tmp_path):
    for number in range(16):
        write_sound(tmp_path / f"{number}.wav", SHORT)
    with opened(story=write("# A\n" + "".join(f"@sound {n}.wav\n" for n in range(16)) + "* On -> A")) as you:
        assert len(playing(you)) == 4
        assert pygame.mixer.Sound(tmp_path / "0.wav").play()  # as the game's own are: on any free channel
