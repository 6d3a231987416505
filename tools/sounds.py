"""Makes the game's four sounds, in assets/sounds.

usage: uv run python -m tools.sounds
"""

import math
import wave
from array import array
from collections.abc import Iterable
from random import Random

from game.content.assets import ASSETS

RATE = 22_050
Samples = list[float]


def ring(pitch: float, decay: float, fall: float = 0) -> Samples:
    """Return a struck tone, whose pitch may fall as it fades."""
    times = (n / RATE for n in range(int(decay * 6 * RATE)))
    return [
        math.sin(2 * math.pi * pitch * t * (1 - fall * t)) * math.exp(-t / decay) * min(1, t * 900)
        for t in times
    ]


def rustle(seconds: float, brightness: float, peak: float) -> Samples:
    """Return noise that swells until `peak`, a share of its length, and then fades."""
    noise, level, samples, count = Random(1), 0.0, [], int(seconds * RATE)
    for n in range(count):
        level += (noise.uniform(-1, 1) - level) * brightness
        part = n / count
        samples.append(level * (part / peak if part < peak else (1 - part) / (1 - peak)) ** 2)
    return samples


def mixed(parts: Iterable[tuple[float, float, Samples]]) -> Samples:
    """Mix sounds together. Each part is a start time, a loudness and its samples."""
    mix: Samples = []
    for start, loudness, samples in parts:
        first = int(start * RATE)
        mix += [0.0] * (first + len(samples) - len(mix))
        for n, sample in enumerate(samples, first):
            mix[n] += sample * loudness
    return mix


def clack(pitch: float) -> Samples:
    return mixed(
        [(0, 1, ring(pitch, 0.006)), (0, 0.6, ring(pitch * 0.23, 0.012)), (0, 1, rustle(0.012, 0.7, 0.1))]
    )


def bell(pitch: float) -> Samples:
    return mixed((0, 1 / n**2, ring(pitch * n, 0.32 / n)) for n in (1, 2, 3))


def sounds() -> dict[str, tuple[float, Samples]]:
    """Return each sound by name, with its peak as a share of full scale."""
    bounces = ((0, 1900), (0.05, 2300), (0.13, 1750), (0.2, 2150), (0.26, 1850), (0.3, 2250), (0.33, 2000))
    return {
        "dice": (0.4, mixed((at, 1 - 2.3 * at, clack(pitch)) for at, pitch in bounces)),
        "page": (0.16, mixed([(0, 1, rustle(0.2, 0.3, 0.45)), (0.13, 0.5, rustle(0.08, 0.6, 0.2))])),
        "blow": (0.5, mixed([(0, 1, ring(130, 0.04, fall=1.6)), (0, 1.6, rustle(0.07, 0.18, 0.05))])),
        "ending": (0.3, mixed((n * 0.16, 1, bell(pitch)) for n, pitch in enumerate((293.7, 440, 587.3)))),
    }


if __name__ == "__main__":
    (ASSETS / "sounds").mkdir(exist_ok=True)
    for name, (peak, samples) in sounds().items():
        gain = 32_767 * peak / max(map(abs, samples))
        with wave.open(str(ASSETS / "sounds" / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(array("h", (round(sample * gain) for sample in samples)).tobytes())
