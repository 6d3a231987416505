"""The beds: the sounds of places, made of shaped noise and small scattered events.

Each function's docstring is the bed's description in the index.
"""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.random import Generator

from tools.music.loops import RATE, Samples, add, band, filtered, in_room, ramp, times

SECONDS = 32
_CLOCK = times(SECONDS)


def _noise(chance: Generator, low: float, high: float) -> Samples:
    """Return pink noise within a band, with a power of 1, partly the same in both ears."""
    white = chance.normal(size=(2, len(_CLOCK))) * 0.6 + chance.normal(size=len(_CLOCK))
    noise = filtered(white, lambda f: band(low, high)(f) / np.sqrt(f + 1))
    return noise / noise.std()


def _drift(chance: Generator, seconds: float) -> Samples:
    """Return a curve that wanders between 0 and 1, and turns in about the given time."""
    curve = filtered(chance.normal(size=len(_CLOCK)), lambda f: np.exp(-((f * seconds) ** 2)))
    return (curve - curve.min()) / np.ptp(curve)


def _swell(at: float, rise: float, decay: float) -> Samples:
    since = (_CLOCK - at) % SECONDS
    return ramp(since / rise) * np.exp(-np.maximum(since - rise, 0) / decay) * ramp((SECONDS - since) / 4)


def _scatter(chance: Generator, count: int, event: Callable[[Generator], Samples]) -> Samples:
    """Return events that are spread unevenly round the loop, some near and most far."""
    loop = np.zeros((2, len(_CLOCK)))
    for n in range(count):
        at, near = (n + chance.uniform(0, 1.5)) * SECONDS / count, 0.25 + 0.75 * chance.random() ** 2
        add(loop, event(chance) * near, at, chance.uniform(-0.7, 0.7))
    return loop


def _bubble(chance: Generator, low: float, high: float) -> Samples:
    """A bubble rings for a moment, and its pitch rises."""
    pitch = low * (high / low) ** chance.random()
    decay = 14 / pitch
    t = times(6 * decay)
    return np.sin(2 * np.pi * pitch * t * (1 + 0.04 * t / decay)) * np.exp(-t / decay) * ramp(t / 0.002)


def _tick(chance: Generator, low: float, high: float) -> Samples:
    t, middle = times(0.04), chance.uniform(low, high)
    noise = filtered(chance.normal(size=len(t)), band(middle / 1.5, middle * 1.5))
    return noise / noise.std() * np.exp(-t / chance.uniform(0.002, 0.007)) * ramp(t / 0.001)


def _whistle(pitch: float, bend: float, seconds: float) -> Samples:
    t = times(seconds)
    cycles = np.cumsum(pitch * (1 + bend * ramp(t / seconds))) / RATE
    return np.sin(2 * np.pi * cycles) * np.sin(np.pi * t / seconds) ** 2


def _birdsong(chance: Generator) -> Samples:
    pitch, bend, seconds = chance.uniform(2000, 3400), chance.uniform(-0.3, 0.3), chance.uniform(0.07, 0.2)
    calls = (_whistle(pitch * chance.choice((1, 1, 0.84, 1.12)), bend, seconds) for _ in range(6))
    return np.concatenate([np.pad(call, (0, RATE // 18)) for call in calls][: chance.integers(2, 7)])


def _chatter(chance: Generator) -> Samples:
    """A phrase with no words: a voice that falls in pitch through a few vowels."""
    pitch, syllables = chance.uniform(100, 230), []
    for n in range(chance.integers(4, 11)):
        t = times(chance.choice((0.12, 0.16, 0.2, 0.28)))
        cycles = np.cumsum(pitch * (chance.uniform(1, 1.2) - 0.02 * n - chance.uniform(0, 0.6) * t)) / RATE
        first, second = chance.uniform(320, 750), chance.uniform(950, 2000)
        vowel = filtered(
            cycles % 1 - 0.5 + chance.normal(0, 0.1, len(t)),
            lambda f, a=first, b=second: 1 / (1 + ((f - a) / 90) ** 2) + 0.6 / (1 + ((f - b) / 130) ** 2),
        )
        syllables.append(vowel * np.sin(np.pi * t / t[-1]))
    return np.concatenate(syllables)


def wind(chance: Generator) -> Samples:
    """Wind in slow gusts over open ground."""
    gust = _drift(chance, 5) * (0.8 + 0.2 * _drift(chance, 0.8))
    moan = sum(
        filtered(_noise(chance, pitch, pitch), lambda f, pitch=pitch: 1 / (1 + ((f - pitch) / 35) ** 2))
        * np.exp(-(((gust - at) / 0.2) ** 2))
        * 1.1
        for pitch, at in ((300, 0.3), (450, 0.6), (680, 0.9))
    )
    return _noise(chance, 90, 400) * (0.4 + gust) + _noise(chance, 500, 1800) * 0.5 * gust**2 + moan


def rain(chance: Generator) -> Samples:
    """Steady rain, with a few nearer drops."""
    hiss = _noise(chance, 600, 5000) * (0.8 + 0.3 * _drift(chance, 6)) + 0.35 * _noise(chance, 100, 500)
    patter = _scatter(chance, 2500, partial(_tick, low=1200, high=4000))
    return hiss + 2.5 * patter + 2.5 * _scatter(chance, 60, partial(_bubble, low=1100, high=2600))


def river(chance: Generator) -> Samples:
    """Shallow water running over stones."""
    rush = _noise(chance, 200, 2400) * (0.8 + 0.3 * _drift(chance, 0.5))
    return rush + 3 * _scatter(chance, 4500, partial(_bubble, low=380, high=2400))


def sea(chance: Generator) -> Samples:
    """Slow waves breaking on a shore."""
    waves = ((1, 1), (9.5, 0.7), (16.5, 0.9), (24.5, 0.75))
    roll = sum(size * _swell(at, 2.6, 1.8) for at, size in waves)
    wash = sum(size * _swell(at + 1.8, 1.5, 2.2) for at, size in waves) * (0.8 + 0.3 * _drift(chance, 0.2))
    return _noise(chance, 70, 650) * (0.3 + roll) + _noise(chance, 800, 4000) * (0.04 + 0.5 * wash)


def town(chance: Generator) -> Samples:
    """The murmur of a street, with a cart and a far bell."""
    crowd = filtered(_scatter(chance, 280, _chatter), band(180, 1400))
    street, cart, t = crowd / crowd.std() + 0.45 * _noise(chance, 90, 700), np.zeros_like(crowd), times(6)
    for step in range(36):
        hoof = _tick(chance, 600, 900) * 4 * np.sin(np.pi * step / 36) ** 2
        add(cart, hoof, 4 + 0.3 * step + 0.06 * (step % 2), step / 26 - 0.7)
    overtones = ((0.5, 0.4), (1, 1), (1.2, 0.5), (1.5, 0.2), (2, 0.5))
    bell = sum(strength * np.sin(2 * np.pi * 392 * n * t) * np.exp(-t * n) for n, strength in overtones)
    add(street, 1.5 * bell * ramp(t / 0.01) * ramp(6 - t), 22, 0.4)
    return in_room(street + cart, 1.2, 0.7, chance)


def cave(chance: Generator) -> Samples:
    """Hollow air and echoing drips."""
    air = _noise(chance, 60, 220) * (0.6 + 0.5 * _drift(chance, 6)) + 0.15 * _noise(chance, 300, 600)
    return air + in_room(11 * _scatter(chance, 22, partial(_bubble, low=650, high=1700)), 3.2, 1.1, chance)


def engine(chance: Generator) -> Samples:
    """The low throb of a ship's engine."""
    # Every frequency makes a whole number of turns in the loop.
    hum = sum(
        np.sin(2 * np.pi * 55 * n * _CLOCK + n) / n * (0.6 + 0.4 * _drift(chance, 4)) for n in range(1, 7)
    )
    throb = 1 + 0.22 * np.sin(2 * np.pi * 2.25 * _CLOCK)
    return (hum + 0.6 * _noise(chance, 70, 350)) * throb + 0.12 * _noise(chance, 600, 2200)


def fire(chance: Generator) -> Samples:
    """A small fire that crackles."""
    flame = _noise(chance, 70, 380) * (0.6 + 0.6 * _drift(chance, 0.3)) + 0.12 * _noise(chance, 1200, 5000)
    sparks = _scatter(chance, 900, partial(_tick, low=1500, high=4500)) * _drift(chance, 0.4) ** 2
    return flame + 4 * sparks + 3.5 * _scatter(chance, 36, partial(_tick, low=700, high=2200))


def forest(chance: Generator) -> Samples:
    """Leaves stirring, and birds."""
    leaves = _noise(chance, 900, 4200) * (0.15 + 0.4 * _drift(chance, 5)) * (0.8 + 0.3 * _drift(chance, 0.15))
    birds = in_room(2.8 * _scatter(chance, 13, _birdsong), 1.5, 0.8, chance)
    return leaves + 0.35 * _noise(chance, 100, 500) + birds


def night(chance: Generator) -> Samples:
    """Crickets in still air, and an owl."""
    calls = np.zeros((2, len(_CLOCK)))
    for pitch, chirps, pan in ((3900, 44, -0.6), (4300, 53, 0.5), (3600, 35, 0.1)):
        chirp = np.tile(_whistle(pitch, -0.02, 0.035), 4)
        for n in range(chirps):
            near = 0.2 + 0.6 * np.sin(np.pi * n / chirps + pitch) ** 2
            add(calls, chirp * near, (n + chance.uniform(0, 0.15)) * SECONDS / chirps, pan)
    for at, seconds in ((12, 0.6), (14, 0.2), (14.45, 0.9)):
        add(calls, 1.8 * _whistle(440, -0.08, seconds), at, -0.3)
    return in_room(calls, 1.6, 0.7, chance) + 0.5 * _noise(chance, 80, 450) * (0.7 + 0.4 * _drift(chance, 6))


def storm(chance: Generator) -> Samples:
    """Heavy rain, wind and far thunder."""
    rolls = (_swell(6, 0.7, 2.4) + 0.7 * _swell(21, 1.3, 2.8)) * (0.3 + _drift(chance, 0.2))
    return 0.6 * rain(chance) + wind(chance) + 3.5 * _noise(chance, 45, 170) * rolls


def _creak(chance: Generator) -> Samples:
    """A run of ticks that slows down, as when a stem slips against another."""
    middle, gap = chance.uniform(350, 900), chance.uniform(0.012, 0.03)
    creak = np.zeros(RATE * 2)
    for n in range(count := int(chance.integers(9, 22))):
        tick, at = _tick(chance, middle, middle * 1.1), round(RATE * gap * n * (1 + n / 25))
        creak[at : at + len(tick)] += tick * np.sin(np.pi * (n + 0.5) / count)
    return creak


def the_sheds(chance: Generator) -> Samples:
    """Slow breathing in a warm shed, where things creak and pop as they grow."""
    breath = sum(_swell(at, 2.4, 1.3) for at in (1, 9, 17, 25))
    air = _noise(chance, 50, 140) + 0.5 * _noise(chance, 250, 700) * breath
    growth = 5 * _scatter(chance, 15, _creak) + 7 * _scatter(chance, 12, partial(_bubble, low=180, high=420))
    return air + in_room(growth + 0.5 * _scatter(chance, 5, _chatter), 0.7, 0.4, chance)


# The beds that belong to one story, by the name of its folder.
STORY_BEDS = {"the-forcing-house": {"the-sheds": the_sheds}}
BEDS = {bed.__name__: bed for bed in (wind, rain, river, sea, town, cave, engine, fire, forest, night, storm)}
