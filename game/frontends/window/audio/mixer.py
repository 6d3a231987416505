"""Opens the sound device, and shares its channels between the sound effects and the music."""

import pygame

FAILURES = (pygame.error, OSError, NotImplementedError)
RATE, SPEAKERS = 44_100, 2
BUFFER = 1024  # samples
STORY_CHANNELS, MUSIC_CHANNELS = range(4), range(4, 10)
_GAME_CHANNELS = 8  # The game's own sounds take whichever of these is free.


def open_mixer() -> bool:
    """Open the device unless it is open already. Return False if there is none."""
    try:
        # The format is held to that of the stock music, and SDL converts the finished mix for the device.
        pygame.mixer.init(RATE, -16, SPEAKERS, buffer=BUFFER, allowedchanges=0)
    except FAILURES:
        return False
    pygame.mixer.set_num_channels(MUSIC_CHANNELS.stop + _GAME_CHANNELS)
    pygame.mixer.set_reserved(MUSIC_CHANNELS.stop)
    return True
