"""The game's sounds and a story's. With no sound device, or a file that is not a sound, there is silence."""

from contextlib import suppress
from functools import cache
from pathlib import Path

import pygame

from game.content.places import ASSETS

_FAILURES = (pygame.error, OSError, NotImplementedError)


class Sounds:
    def __init__(self) -> None:
        self._own = cache(lambda name: pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wav"))
        self._tried = False

    def play(self, sound: str | Path, volume: int) -> None:
        """One of the game's own by name, or a file. `volume` is out of 100."""
        if not volume:
            return
        with suppress(*_FAILURES):
            if not self._tried:
                self._tried = True  # looking for a device that is not there is slow
                pygame.mixer.init()
            if channel := (self._own(sound) if isinstance(sound, str) else pygame.mixer.Sound(sound)).play():
                channel.set_volume((volume / 100) ** 2)

    def close(self) -> None:
        with suppress(*_FAILURES):
            pygame.mixer.quit()
