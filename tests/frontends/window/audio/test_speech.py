"""Self-voicing: what is said, and that the real espeak-ng says it."""

import os
import shutil
import subprocess
import sys
import wave

import pygame
import pytest

from game.frontends.window.audio import text_to_speech
from tests.support.games import FERRY
from tests.support.window import opened

real = pytest.mark.skipif(sys.platform != "linux" or not shutil.which("espeak-ng"), reason="needs espeak-ng")


@pytest.fixture(autouse=True)
def look_afresh():
    text_to_speech.program.cache_clear()
    yield
    text_to_speech.program.cache_clear()


@pytest.fixture
def said(monkeypatch):
    """Gives all that has been said since it was last asked."""
    spoken = []
    monkeypatch.setattr(shutil, "which", lambda name: name)
    monkeypatch.setattr(
        text_to_speech.Voice, "speak_next", lambda self, _: (spoken.extend(self._waiting), self.stop())
    )

    def said():
        words, spoken[:] = " ".join(spoken), []
        return words

    return said


def test_it_reads_the_prose_the_focus_with_its_odds_and_then_the_roll(write, said):
    story = "# Quay\nThe tide is out.\n* Wait -> Quay\n* Sneak\n  @check stealth vs hard"
    story += "\n  A gull objects.\n  @again"
    with opened(story=write(story), dice=(8,)) as you:
        you.key(pygame.K_v)
        assert said().endswith("Quay. The tide is out. You: 18 of 18 Hits. 1. Wait.")
        you.key(pygame.K_DOWN)
        assert said().startswith("2. Sneak. Action d8") and you.app.screen.focused_option.chance == 0.5
        you.key(pygame.K_t)
        assert "The tide is out" in (again := said()) and again.endswith("50%.")
        you.key(pygame.K_RETURN)
        you.app.frame(1)
        told = said()
        assert told.index("Success") < told.index("10") < told.index("A gull objects") and "tide" not in told


def test_it_tells_a_fight_with_the_moves_and_the_square_in_hand(write, said):
    with opened(story=write("# A\n@fight brute\n@end other"), dice=(1, 6)) as you:
        you.key(pygame.K_v)
        said()
        you.key(pygame.K_m)
        you.key(pygame.K_RIGHT)
        assert "1 square east. Move here. It takes 1 of your 6" in said()
        you.key(pygame.K_ESCAPE)
        you.press("Guard")
        you.app.frame(1)
        you.app.frame(1)
        told = said()
        assert "The brute" in told and "of 18 Hits" in told and "Will use Charge" in told


def test_it_reads_menus_and_the_paper_on_request(said):
    with opened() as you:
        you.key(pygame.K_v)
        assert "Long Odds" in said()
        you.key(pygame.K_RETURN)
        assert "Who will you be?" in (told := said()) and "Ilsa Thorne" in told
        you.key(pygame.K_l)
        assert "Specialisms" in said()


def test_it_echoes_what_is_typed_and_not_the_whole_field(said):
    with opened() as you:
        for label in ("Self-voicing, on or off", "Play", "Import a hero"):
            you.press(label)
        assert said().endswith("Text field. Empty.")
        you.type("ab c")
        you.key(pygame.K_BACKSPACE)
        assert said() == "a. b. ab. c. Erased c."


def test_without_a_voice_the_key_and_the_setting_say_what_to_install(monkeypatch, drawn):
    monkeypatch.setattr(shutil, "which", lambda name: None)
    with opened() as you:
        you.key(pygame.K_v)
        assert (you.app.screen.about, you.app.settings.voice) == (text_to_speech.TO_INSTALL, False)
        for label in ("Close", "Settings"):
            you.press(label)
        drawn.clear()
        you.app.screen.controls.go_to("voice")
        you.send(pygame.WINDOWEXPOSED)
        assert "Install espeak-ng" in " ".join(drawn)


@real
def test_espeak_speaks_the_page_and_takes_no_orders_from_it(write, tmp_path, monkeypatch):
    sound, command = tmp_path / "said.wav", text_to_speech.command
    monkeypatch.setattr(text_to_speech, "command", lambda rate: [*command(rate), "-w", str(sound)])

    numbers = iter(range(3))  # the same story again would be offered to continue

    def seconds(text):
        with opened(story=write(f"# A\n{text}\n* On -> A", f"{next(numbers)}.story")) as you:
            you.key(pygame.K_t if you.app.settings.voice else pygame.K_v)
            assert you.app.voice._process.wait(60) == 0
        with wave.open(str(sound)) as said:
            return said.getnframes() / said.getframerate()

    seconds("Hm.")
    assert seconds("--version Zażółć [[h@loU]] " + "The tide is out. " * 10) > seconds("Hm.") + 8


@real
def test_any_key_stops_espeak(monkeypatch):
    command, start = text_to_speech.command, subprocess.Popen
    monkeypatch.setattr(text_to_speech, "command", lambda rate: [*command(rate), "--stdout"])
    with opened(story=FERRY) as you:
        # Into a pipe that nobody empties, so that it is still speaking however fast the machine is.
        held = os.pipe()
        monkeypatch.setattr(
            subprocess, "Popen", lambda *given, **how: start(*given, **how | {"stdout": held[1]})
        )
        you.key(pygame.K_v)
        speaking = you.app.voice._process
        assert speaking.poll() is None
        you.key(pygame.K_q)
        assert speaking.wait(60) < 0 and not you.app.voice.speaking
    for end in held:
        os.close(end)
