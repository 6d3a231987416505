"""Plays the game's sounds and a story's. A missing sound device or an invalid file gives silence."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

import pygame

from game.frontends.shared.sounds import game_sound, loudness
from game.frontends.window.audio.mixer import FAILURES, STORY_CHANNELS, open_mixer

# The mixer is silent while it decodes a file, so a file of more bytes than this is streamed.
_MAX_DECODED_BYTES = 256 * 1024


class Sounds:
    """Plays sound effects. The sound device is opened when the first one plays."""

    def __init__(self, volume: int) -> None:
        """Start at the given volume, from 0 to 100."""
        self._volume = volume
        self._game_sounds: dict[str, pygame.mixer.Sound] = {}
        self._ready = cache(open_mixer)  # Looking for a missing device is slow, so it is done once.
        self._story: _StorySounds | None = None
        self._worker = ThreadPoolExecutor(1, "sound")

    @property
    def _loudness(self) -> float:
        return loudness(self._volume)

    def play(self, sound: str | Path) -> None:
        """Play one of the game's sounds by its name, or a story's sound by its path."""
        if not (self._volume and self._ready()):
            return
        if isinstance(sound, Path):
            self._story = self._story or _StorySounds()
            self._in_background(partial(self._story.play, sound, self._loudness))
            return
        with suppress(*FAILURES):
            if sound not in self._game_sounds:
                self._game_sounds[sound] = pygame.mixer.Sound(game_sound(sound))
            self._game_sounds[sound].set_volume(self._loudness)
            self._game_sounds[sound].play()

    def set_volume(self, volume: int) -> None:
        """Set the volume, including that of the sounds already playing."""
        self._volume = volume
        for sound in self._game_sounds.values():
            sound.set_volume(self._loudness)
        if self._story:
            self._in_background(partial(self._story.set_loudness, self._loudness))

    def stop_story_sounds(self) -> None:
        if self._story:
            self._in_background(self._story.stop)

    def leave_story(self) -> None:
        """Stop the story's sounds and release their files."""
        if story := self._story:
            story.closed, self._story = True, None
            self._in_background(story.stop)
            self._in_background(pygame.mixer.music.unload)

    def _in_background(self, work: Callable[[], object]) -> None:
        """Queue work on the sound thread, so that it cannot delay a frame. Failures are ignored."""
        self._worker.submit(work)

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)
        with suppress(*FAILURES):
            pygame.mixer.quit()


class _StorySounds:
    """A story's sounds. They have their own channels and one stream, so the dice can always be heard."""

    def __init__(self) -> None:
        self.closed = False
        # None marks a file that cannot be decoded.
        self._decoded: dict[Path, pygame.mixer.Sound | None] = {}
        self._streamed: Path | None = None
        # The most recently used channel comes last.
        self._channels = [pygame.mixer.Channel(n) for n in STORY_CHANNELS]

    def play(self, file: Path, loudness: float) -> None:
        if file not in self._decoded and file.stat().st_size > _MAX_DECODED_BYTES:
            self._stream(file, loudness)
        elif (sound := self._decode(file)) and not self.closed:
            sound.stop()  # The sound restarts instead of playing over itself.
            sound.set_volume(loudness)
            channel = min(self._channels, key=lambda candidate: candidate.get_busy())
            channel.play(sound)
            self._channels.sort(key=lambda candidate: candidate is channel)

    def _decode(self, file: Path) -> pygame.mixer.Sound | None:
        if file not in self._decoded:
            self._decoded[file] = None
            self._decoded[file] = pygame.mixer.Sound(file)
        return self._decoded[file]

    def _stream(self, file: Path, loudness: float) -> None:
        if file != self._streamed:
            pygame.mixer.music.load(file)
            self._streamed = file
        if not self.closed:
            pygame.mixer.music.set_volume(loudness)
            pygame.mixer.music.play()

    def set_loudness(self, loudness: float) -> None:
        pygame.mixer.music.set_volume(loudness)
        for sound in filter(None, self._decoded.values()):
            sound.set_volume(loudness)

    def stop(self) -> None:
        pygame.mixer.music.stop()
        for channel in self._channels:
            channel.stop()
