"""A story's `@sound`. With no sound device, or a file that is not a sound, the game plays on in silence."""

from contextlib import suppress
from pathlib import Path

import pygame


def play_sound(file: Path) -> None:
    with suppress(pygame.error, OSError, NotImplementedError):
        if not pygame.mixer.get_init():
            pygame.mixer.init()
        pygame.mixer.Sound(file).play()
