"""Plays a score on the instruments, and returns it as a loop."""

from functools import cache

import numpy as np
from numpy.random import Generator

from tools.music.instruments import INSTRUMENTS
from tools.music.loops import RATE, Samples, add, in_room
from tools.music.score import Part, Score, hertz

LEAD_IN = 0.04  # The seconds before the first beat keep its attack clear of the seam.


def perform(score: Score, chance: Generator) -> Samples:
    # A length with a large round factor is much quicker to transform, and changes the tempo by under 0.2%.
    count = round(score.length * 60 / score.tempo * RATE / 4096) * 4096
    mix = sum(_play_part(score, part, count, chance) for part in score.parts)
    return in_room(mix, score.echo, 0.35, chance)


def _play_part(score: Score, part: Part, count: int, chance: Generator) -> Samples:
    loop, beat, play = np.zeros((2, count)), count / RATE / score.length, cache(INSTRUMENTS[part.instrument])
    for note in score.notes(part):
        # A player leans on the first beat, swells through each four bars, and is never quite exact.
        stress = 1 if note.start % score.beats == 0 else 0.85
        swell = 0.85 + 0.15 * np.sin(np.pi * (note.start / (4 * score.beats) % 1))
        sound = play(hertz(note.key), note.length * beat)
        start = LEAD_IN + note.start * beat + chance.uniform(0, 0.014)
        add(loop, sound * stress * swell * chance.uniform(0.9, 1), start, part.pan)
    # Each part is set to its level by its power while it sounds, whatever its instrument.
    power = (loop**2).reshape(2, -1, 4096).mean(axis=(0, 2))
    return loop * 10 ** (part.level / 20) / np.sqrt(power[power > power.max() / 30].mean())
