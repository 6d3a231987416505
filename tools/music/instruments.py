"""The instruments. Each takes a pitch in hertz and a length in seconds, and returns one note."""

from functools import partial

import numpy as np

from tools.music.loops import RATE, Samples, ramp, times

_HIGHEST = 0.4 * RATE


def _sine(cycles: Samples) -> Samples:
    return np.sin((2 * np.pi * (cycles % 1)).astype(np.float32))


def plucked(
    pitch: float, seconds: float, *, rings: float, bright: float, place: float, stop: float = 0.15
) -> Samples:
    """A string, plucked at `place` along its length. Higher overtones die sooner.

    After its time, the hand takes `stop` seconds to silence it.
    """
    t, decay = times(seconds + stop), rings * (220 / pitch) ** 0.4
    tone = np.zeros(len(t))
    for n in range(1, min(16, int(_HIGHEST / pitch)) + 1):
        strength = np.sin(np.pi * n * place) / n**1.3 / (1 + (n * pitch / bright) ** 2)
        tone += strength * _sine(n * pitch * t) * np.exp(-t / decay * (1 + 0.45 * (n - 1)))
    return tone * ramp(t / 0.008) * ramp((seconds + stop - t) / stop)


def mandolin(pitch: float, seconds: float) -> Samples:
    """A long note is plucked over and over."""
    tone = plucked(pitch, seconds, rings=0.6 if seconds < 1 else 2, bright=3000, place=0.17)
    if seconds < 1:
        return tone
    stroke = np.arange(len(tone)) / RATE * 9 % 1
    return tone * (0.35 + 0.6 * ramp(stroke / 0.1) * (1 - stroke) ** 1.5)


def bell(pitch: float, seconds: float) -> Samples:
    """A small, softly struck bar, as in a celesta."""
    t = times(seconds + 0.8)
    tone = sum(
        strength * _sine(n * pitch * t) * np.exp(-t / decay)
        for n, strength, decay in ((1, 1, 1.1), (2, 0.2, 0.6), (3, 0.05, 0.3), (4, 0.1, 0.15))
        if n * pitch < _HIGHEST
    )
    return tone * ramp(t / 0.01) * ramp((seconds + 0.8 - t) / 0.8)


def bowed(
    pitch: float, seconds: float, *, body: tuple[float, ...], bright: float, attack: float, vibrato: float
) -> Samples:
    """A bowed string, whose body rings at some frequencies. It brightens as it swells."""
    attack = min(attack, seconds * 0.4)
    release = attack * 1.3
    t = times(seconds + release)
    swell = ramp(t / attack) * ramp((seconds + release - t) / (release * 1.3))
    swell *= 0.8 + 0.2 * np.sin(np.pi * t / t[-1])
    cents = vibrato * ramp((t - 0.2) / 0.5) * _sine(5.1 * t + 0.15 * _sine(0.7 * t))
    cycles = np.cumsum(pitch * 2 ** (cents / 1200)) / RATE
    tone = np.zeros(len(t))
    for n in range(1, min(20, int(_HIGHEST / pitch)) + 1):
        ring = 1 + sum(0.9 * np.exp(-((np.log2(n * pitch / peak) / 0.3) ** 2)) for peak in body)
        strength = ring / n**1.25 / (1 + (n * pitch / bright) ** 2)
        unsteady = 1 + 0.1 * _sine((0.9 + n * 0.61 % 2) * t + pitch * n)
        tone += strength * unsteady * _sine(n * cycles + 0.38 * n * n) * swell ** (1 + 0.12 * n)
    return tone


def strings(pitch: float, seconds: float) -> Samples:
    """Three muted players, a little out of tune with each other."""
    player = partial(bowed, seconds=seconds, body=(), bright=900, attack=0.6, vibrato=3)
    return sum(share * player(pitch * 2 ** (cents / 1200)) for cents, share in ((0, 1), (-6, 0.3), (5, 0.3)))


def brass(pitch: float, seconds: float) -> Samples:
    """A tongued horn. It scoops up to the note, and its overtones come in after the lowest."""
    t = times(seconds)
    blow = ramp(t / 0.03) * ramp((seconds - t) / 0.06) * (0.75 + 0.25 * np.exp(-t / 0.12))
    cents = 9 * ramp((t - 0.25) / 0.3) * _sine(5.6 * t) - 35 * np.exp(-t / 0.025)
    cycles = np.cumsum(pitch * 2 ** (cents / 1200)) / RATE
    tone = np.zeros(len(t))
    for n in range(1, min(16, int(_HIGHEST / pitch)) + 1):
        tone += _sine(n * cycles) * blow ** (1 + 0.3 * n) / n**0.6 / (1 + (n * pitch / 2200) ** 3)
    return tone


def drum(pitch: float, seconds: float) -> Samples:
    """A slack skin, struck with a soft beater. It rings for as long as it will."""
    t = times(0.6)
    cycles = pitch * (t + 0.012 * (1 - np.exp(-t / 0.03)))
    modes = ((1, 1, 0.13), (1.59, 0.5, 0.07), (2.3, 0.35, 0.05), (3.6, 0.15, 0.03))
    tone = sum(strength * _sine(n * cycles) * np.exp(-t / decay) for n, strength, decay in modes)
    return tone * ramp(t / 0.008) * ramp((0.6 - t) / 0.2)


INSTRUMENTS = {
    "harp": partial(plucked, rings=1.3, bright=2000, place=0.3, stop=0.7),
    "guitar": partial(plucked, rings=0.9, bright=2400, place=0.19, stop=0.2),
    "pizzicato": partial(plucked, rings=0.3, bright=1500, place=0.23, stop=0.3),
    "mandolin": mandolin,
    "bell": bell,
    "fiddle": partial(bowed, body=(290, 480, 2400), bright=1900, attack=0.14, vibrato=11),
    "cello": partial(bowed, body=(190, 400, 1400), bright=1300, attack=0.18, vibrato=9),
    "voice": partial(bowed, body=(420, 480, 760, 820), bright=950, attack=0.22, vibrato=6),
    "strings": strings,
    "brass": brass,
    "drum": drum,
}
