"""Testing a story's sounds with the mixer that the window plays them with. It needs no sound device."""

import io
import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pygame

_OPENING = 128 * 1024  # bytes
_STANDARD_ERROR = 2
_DRIVER = "SDL_AUDIODRIVER"


def unreadable_sounds(paths: Iterable[Path]) -> dict[Path, str]:
    """Return the sounds that cannot be loaded, each with its cause, worded to follow a colon."""
    with _silent_mixer(), _hidden_errors():
        return {path: cause for path in paths if (cause := _fault(path))}


def unreadable_music(paths: Iterable[Path]) -> dict[Path, str]:
    """Return the same for music, which has a decoder of its own."""
    import miniaudio  # type: ignore[import-untyped]

    def plays(path: Path) -> bool:
        try:
            return bool(next(miniaudio.stream_file(str(path)), None))
        except (miniaudio.MiniaudioError, OSError):
            return False

    cause = "it is damaged, or is not an Ogg Vorbis, WAV, MP3 or FLAC file"
    return {path: cause for path in paths if not plays(path)}


def _fault(path: Path) -> str:
    try:
        with path.open("rb") as file:
            opening = file.read(_OPENING)
    except OSError as error:
        return error.strerror or str(error)
    # Unpacking minutes of music is slow, and the mixer plays as much as it can of a file that begins well.
    if _loads(io.BytesIO(opening)) or _loads(path):
        return ""
    return "it is damaged, or is not a WAV, Ogg, MP3 or FLAC file"


def _loads(source: Path | io.BytesIO) -> bool:
    try:
        pygame.mixer.Sound(source)
    except (pygame.error, OSError):
        return False
    return True


@contextmanager
def _silent_mixer() -> Iterator[None]:
    if pygame.mixer.get_init():
        yield
        return
    driver = os.environ.get(_DRIVER)
    os.environ[_DRIVER] = "dummy"
    try:
        pygame.mixer.init()
        yield
    finally:
        pygame.mixer.quit()
        if driver is None:
            del os.environ[_DRIVER]
        else:
            os.environ[_DRIVER] = driver


@contextmanager
def _hidden_errors() -> Iterator[None]:
    """Hide standard error. The MP3 decoder writes straight to it whenever it is given part of a file."""
    with ExitStack() as undo:
        with suppress(OSError), Path(os.devnull).open("wb") as nowhere:  # Standard error may be closed.
            errors = os.dup(_STANDARD_ERROR)
            undo.callback(os.close, errors)
            undo.callback(os.dup2, errors, _STANDARD_ERROR)
            os.dup2(nowhere.fileno(), _STANDARD_ERROR)
        yield
