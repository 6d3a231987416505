"""Decodes a sound file round and round, a piece at a time, as 16-bit samples."""

from array import array
from collections.abc import Generator, Iterator
from itertools import pairwise
from pathlib import Path

_PIECE_SECONDS = 2
_JOIN_FRAMES = 64


def looped_pieces(file: Path, rate: int, channels: int) -> Generator["array[int]", None, None]:
    """Yield pieces of a few seconds without end, or until the file cannot be read."""
    # This is slow to import, and only the music thread needs it.
    import miniaudio  # type: ignore[import-untyped]

    frames = _PIECE_SECONDS * rate
    waiting, ending = array("h"), array("h")
    while True:
        try:
            pieces: Iterator[array[int]] = miniaudio.stream_file(
                str(file), nchannels=channels, sample_rate=rate, frames_to_read=frames
            )
            if not (piece := next(pieces, None)):
                return
            if len(piece) < frames * channels:  # A very short file is repeated, and not opened over and over.
                _smooth_join(piece, piece, channels)
                piece *= frames * channels // len(piece) + 1
                while True:
                    yield piece
            _smooth_join(ending, piece, channels)
            while piece:
                waiting += piece
                ending = waiting[-_JOIN_FRAMES * channels :]
                if len(waiting) >= frames * channels:  # The file's last scrap goes out with its start.
                    yield waiting
                    waiting = array("h")
                piece = next(pieces, None)
        except (miniaudio.MiniaudioError, OSError):
            return


def _smooth_join(ending: "array[int]", opening: "array[int]", channels: int) -> None:
    """Glide into the opening if it would click after the ending. A clean loop is left as it is."""
    size = _JOIN_FRAMES * channels
    if min(len(ending), len(opening)) < size:
        return
    for channel in range(channels):
        before = ending[channel - size :: channels]
        if abs(opening[channel] - before[-1]) > 2 * max(abs(b - a) for a, b in pairwise(before)):
            for n, at in enumerate(range(channel, size, channels)):
                opening[at] = before[-1] + (opening[at] - before[-1]) * n // _JOIN_FRAMES
