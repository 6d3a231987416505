"""Arithmetic on loops of sound. What runs off a loop's end comes round to its start, so there is no seam.

A loop is an array with a row for each ear.
"""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

Samples = np.ndarray
RATE = 22_050  # Everything is soft, so it is made at half the rate of the files.
FILE_RATE = 44_100


def times(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE)) / RATE


def ramp(share: Samples) -> Samples:
    """Rise smoothly from 0 to 1 as `share` does, and stay level outside that range."""
    share = np.clip(share, 0, 1)
    return share * share * (3 - 2 * share)


def add(loop: Samples, sound: Samples, at: float, pan: float = 0) -> None:
    """Mix a sound into a loop, `at` seconds from its start."""
    angle, start = (pan + 1) * np.pi / 4, round(at * RATE) % loop.shape[1]
    both = np.outer((np.cos(angle), np.sin(angle)), sound)
    fits = min(len(sound), loop.shape[1] - start)
    loop[:, start : start + fits] += both[:, :fits]
    loop[:, : len(sound) - fits] += both[:, fits:]


def band(low: float, high: float) -> Callable[[Samples], Samples]:
    """Return the gain at each frequency of a filter that falls by 12 dB an octave outside a band."""
    return lambda f: (f / low) ** 2 / np.sqrt((1 + (f / low) ** 4) * (1 + (f / high) ** 4))


def filtered(sound: Samples, gain: Callable[[Samples], Samples], rate: int = RATE) -> Samples:
    count = sound.shape[-1]
    return np.fft.irfft(np.fft.rfft(sound) * gain(np.fft.rfftfreq(count, 1 / rate)), count)


def in_room(loop: Samples, seconds: float, wet: float, chance: Generator) -> Samples:
    """Add an echo, whose high notes die away first."""
    t, count = times(seconds), loop.shape[1]
    echo = sum(
        filtered(chance.normal(size=(2, len(t))), band(low, high)) * 1000 ** (-t / (seconds * lasts))
        for low, high, lasts in ((180, 1200, 1), (1200, 3500, 0.5))
    ) * ramp((t - 0.015) / 0.03)
    response = np.fft.rfft(echo, count)
    response /= np.sqrt(np.mean(np.abs(response[:, 200 * count // RATE : 1200 * count // RATE]) ** 2))
    return np.fft.irfft(np.fft.rfft(loop) * (1 + wet * response), count)


def at_file_rate(loop: Samples) -> Samples:
    """Raise the sample rate, and take out what is too low or too high to be wanted."""
    f = np.fft.rfftfreq(loop.shape[1], 1 / RATE)
    spectrum = np.fft.rfft(loop) * ramp((f - 20) / 25) * ramp((RATE / 2 - f) / 3000)
    return np.fft.irfft(spectrum, loop.shape[1] * FILE_RATE // RATE)
