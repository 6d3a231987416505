"""Plays the game's sounds and a story's. A missing sound device or an invalid file gives silence."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

import pygame

from game.platform.paths import ASSETS

_FAILURES = (pygame.error, OSError, NotImplementedError)
_STORY_CHANNELS, _OWN_CHANNELS = 4, 8
# The mixer is silent while it decodes a file, so a file of more bytes than this is streamed.
_LARGEST_UNPACKED = 256 * 1024


class Sounds:
    def __init__(self, volume: int) -> None:
        """Start at the given volume, from 0 to 100."""
        self._volume = volume
        self._own: dict[str, pygame.mixer.Sound] = {}
        self._ready = cache(_open_mixer)  # Looking for a missing device is slow, so it is done once.
        self._story: _StorySounds | None = None
        self._worker = ThreadPoolExecutor(1, "sound")

    @property
    def _loudness(self) -> float:
        return (self._volume / 100) ** 2

    def play(self, sound: str | Path) -> None:
        """Play one of the game's sounds by its name, or a story's sound by its path."""
        if not (self._volume and self._ready()):
            return
        if isinstance(sound, Path):
            self._story = self._story or _StorySounds()
            self._later(partial(self._story.play, sound, self._loudness))
            return
        with suppress(*_FAILURES):
            if sound not in self._own:
                self._own[sound] = pygame.mixer.Sound(ASSETS / "sounds" / f"{sound}.wav")
            self._own[sound].set_volume(self._loudness)
            self._own[sound].play()

    def set_volume(self, volume: int) -> None:
        """Set the volume, including that of the sounds already playing."""
        self._volume = volume
        for sound in self._own.values():
            sound.set_volume(self._loudness)
        if self._story:
            self._later(partial(self._story.set_loudness, self._loudness))

    def hush_story(self) -> None:
        if self._story:
            self._later(self._story.stop)

    def leave_story(self) -> None:
        """Stop the story's sounds and release their files."""
        if story := self._story:
            story.left, self._story = True, None
            self._later(story.stop)
            self._later(pygame.mixer.music.unload)

    def _later(self, work: Callable[[], object]) -> None:
        """Queue work on the sound thread, so that it cannot delay a frame. Failures are ignored."""
        self._worker.submit(work)

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)
        with suppress(*_FAILURES):
            pygame.mixer.quit()


def _open_mixer() -> bool:
    try:
        pygame.mixer.init()
    except _FAILURES:
        return False
    pygame.mixer.set_num_channels(_STORY_CHANNELS + _OWN_CHANNELS)
    pygame.mixer.set_reserved(_STORY_CHANNELS)
    return True


class _StorySounds:
    """A story's sounds. They have their own channels and one stream, so the dice can always be heard."""

    def __init__(self) -> None:
        self.left = False
        # None marks a file that cannot be decoded.
        self._unpacked: dict[Path, pygame.mixer.Sound | None] = {}
        self._streamed: Path | None = None
        # The most recently used channel comes last.
        self._channels = [pygame.mixer.Channel(n) for n in range(_STORY_CHANNELS)]

    def play(self, file: Path, loudness: float) -> None:
        if file not in self._unpacked and file.stat().st_size > _LARGEST_UNPACKED:
            self._stream(file, loudness)
        elif (sound := self._unpack(file)) and not self.left:
            sound.stop()  # The sound restarts instead of playing over itself.
            sound.set_volume(loudness)
            channel = min(self._channels, key=lambda candidate: candidate.get_busy())
            channel.play(sound)
            self._channels.sort(key=lambda candidate: candidate is channel)

    def _unpack(self, file: Path) -> pygame.mixer.Sound | None:
        if file not in self._unpacked:
            self._unpacked[file] = None
            self._unpacked[file] = pygame.mixer.Sound(file)
        return self._unpacked[file]

    def _stream(self, file: Path, loudness: float) -> None:
        if file != self._streamed:
            pygame.mixer.music.load(file)
            self._streamed = file
        if not self.left:
            pygame.mixer.music.set_volume(loudness)
            pygame.mixer.music.play()

    def set_loudness(self, loudness: float) -> None:
        pygame.mixer.music.set_volume(loudness)
        for sound in filter(None, self._unpacked.values()):
            sound.set_volume(loudness)

    def stop(self) -> None:
        pygame.mixer.music.stop()
        for channel in self._channels:
            channel.stop()
