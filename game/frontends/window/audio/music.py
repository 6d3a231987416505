"""Plays a tune and a bed together, looped. A missing sound device or an unreadable file gives silence.

pygame has one stream, which a story's long sounds use, and it blocks the whole mixer while it decodes a file.
So a thread decodes each file a piece at a time, queues the pieces on a channel, and runs the fades.
"""

from contextlib import suppress
from functools import cache
from math import ceil, pi, sin
from pathlib import Path
from threading import Event, Thread
from time import monotonic
from typing import NamedTuple

import pygame

from game.frontends.shared.sounds import loudness
from game.frontends.window.audio.mixer import FAILURES, MUSIC_CHANNELS, RATE, SPEAKERS, open_mixer
from game.frontends.window.audio.music_stream import looped_pieces

_FADE, _DIP, _RECOVERY = 2.0, 0.25, 1.5  # the seconds from full volume to silence, or back
_UNDER_VOICE = 0.35
_FADE_TICK, _FEED_TICK = 0.02, 0.5  # seconds
_STEPS = 128  # A channel has only so many volumes.


class _Wish(NamedTuple):
    file: Path | None = None
    loudness: float = 0
    speaking: bool = False


class MusicPlayer:
    """The window says what it wants to hear, and never waits for it. Nothing starts until that is audible."""

    def __init__(self) -> None:
        self._wishes = _Wish(), _Wish()
        self._ready = cache(open_mixer)  # Looking for a missing device is slow, so it is done once.
        self._thread: Thread | None = None
        self._wake, self._closed = Event(), False

    def update(
        self,
        tune: Path | None,
        bed: Path | None,
        tune_volume: int,
        bed_volume: int,
        *,
        muted: bool = False,
        speaking: bool = False,
    ) -> None:
        """Say what should be playing, with volumes from 0 to 100. Saying the same again costs nothing."""
        wishes = (
            _Wish(tune, loudness(tune_volume, muted), speaking),
            _Wish(bed, loudness(bed_volume, muted), speaking),
        )
        if wishes == self._wishes or self._closed:
            return
        self._wishes = wishes
        self._wake.set()
        if not self._thread and any(wish.file and wish.loudness for wish in wishes) and self._ready():
            self._thread = Thread(target=self._run, name="music", daemon=True)
            self._thread.start()

    def close(self) -> None:
        """Stop at once and release the files. Call this before the mixer is closed."""
        self._closed = True
        self._wake.set()
        if self._thread:
            self._thread.join()
            self._thread = None

    def _run(self) -> None:
        with suppress(*FAILURES):
            layers, then = (_Layer(MUSIC_CHANNELS[::2]), _Layer(MUSIC_CHANNELS[1::2])), monotonic()
            while not self._closed:
                now = monotonic()
                for layer, wish in zip(layers, self._wishes, strict=True):
                    layer.advance(wish, min(now - then, 2 * _FADE_TICK))  # Time asleep is no part of a fade.
                then = now
                self._wake.wait(min((layer.tick for layer in layers if layer.tick), default=None))
                self._wake.clear()
            for layer in layers:
                layer.stop()


class _Layer:
    """The tune or the bed: the file that is wanted, and any that are still fading out."""

    def __init__(self, channels: range) -> None:
        self.tick: float | None = None  # These are the seconds until it next has work, if it ever has.
        self._free = [pygame.mixer.Channel(n) for n in channels]
        self._tracks: dict[Path, _Track] = {}
        self._loudness, self._dip = 0.0, 1.0

    def advance(self, wish: _Wish, seconds: float) -> None:
        dip = _UNDER_VOICE if wish.speaking else 1
        self._dip = _towards(self._dip, dip, seconds / (_DIP if wish.speaking else _RECOVERY))
        self._loudness = _towards(self._loudness, wish.loudness, seconds / _DIP)
        if wish.file and wish.loudness and wish.file not in self._tracks:
            if not self._free:
                self._drop(min(self._tracks, key=lambda file: self._tracks[file].fade))
            self._tracks[wish.file] = _Track(wish.file, self._free.pop())
        changing = (self._dip, self._loudness) != (dip, wish.loudness)
        for file, track in list(self._tracks.items()):
            wanted = file == wish.file
            track.fade = _towards(track.fade, wanted, seconds / _FADE)
            changing |= track.fade != wanted
            if wanted or (track.fade and self._loudness):
                # The sine keeps the power level while one track fades into another.
                track.play(self._loudness * self._dip * sin(track.fade * pi / 2))
            else:
                self._drop(file)
        self.tick = _FADE_TICK if changing else _FEED_TICK if self._tracks and self._loudness else None

    def _drop(self, file: Path) -> None:
        track = self._tracks.pop(file)
        track.stop()
        self._free.append(track.channel)

    def stop(self) -> None:
        for file in list(self._tracks):
            self._drop(file)


class _Track:
    """One file on one channel."""

    def __init__(self, file: Path, channel: pygame.mixer.Channel) -> None:
        self.channel, self.fade = channel, 0.0
        self._pieces = looped_pieces(file, RATE, SPEAKERS)

    def play(self, loudness: float) -> None:
        """Set the volume, and keep a piece queued. A silent track is not fed, so it keeps its place."""
        self.channel.set_volume(ceil(loudness * _STEPS) / _STEPS)
        if loudness and not self.channel.get_queue() and (piece := next(self._pieces, None)):
            self.channel.queue(pygame.mixer.Sound(buffer=piece))

    def stop(self) -> None:
        self.channel.set_volume(0)
        self.channel.stop()
        self.channel.stop()  # Stopping one piece starts the piece that is queued.
        self._pieces.close()


def _towards(value: float, goal: float, step: float) -> float:
    return min(value + step, goal) if value < goal else max(value - step, goal)
