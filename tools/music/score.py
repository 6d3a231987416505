"""Reads a tune's score, from scores/NAME.toml, or for a story's own tune, scores/STORY/NAME.toml.

A score has a melody and a chord for each bar, and both are played through once in each verse.
Bars end with `|`. `F#4:1.5` is a note of a beat and a half, `F#4` lasts one beat, and `-` is a rest.

A part plays the `melody`, or else a figure of one bar, which follows the chords. In a figure, 1, 3 and 5 are
the chord's root, third and fifth, and 8, 10 and 12 are the same an octave higher. `1+5` sounds both. The root
is the first at or above the part's `lowest`. `c` is the whole chord, within the octave above `lowest`.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec

SCORES = Path(__file__).parent / "scores"
_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_CHORDS = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "sus4": (0, 5, 7), "5": (0, 7, 7)}
_MODES = {
    "major": (0, 2, 4, 5, 7, 9, 11),
    "dorian": (0, 2, 3, 5, 7, 9, 10),
    "phrygian": (0, 1, 3, 5, 7, 8, 10),
    "lydian": (0, 2, 4, 6, 7, 9, 11),
    "mixolydian": (0, 2, 4, 5, 7, 9, 10),
    "minor": (0, 2, 3, 5, 7, 8, 10),
}


class Note(NamedTuple):
    start: float  # in beats
    length: float
    key: int  # as MIDI numbers them


class Part(msgspec.Struct, forbid_unknown_fields=True):
    instrument: str
    plays: str
    lowest: str = "C3"
    octave: int = 0  # This moves the melody.
    verses: tuple[int, ...] = ()  # With none named, the part plays in all.
    level: float = 0  # in decibels
    pan: float = 0  # from -1, on the left, to 1


class Score(msgspec.Struct, forbid_unknown_fields=True):
    description: str
    mode: str  # such as "D dorian", or "A minor, with G# and C#"
    tempo: float  # beats a minute
    beats: int  # in a bar
    verses: int
    echo: float  # the seconds that the room takes to fall silent
    chords: str
    melody: str
    parts: list[Part]

    @property
    def length(self) -> int:
        """The beats in the whole loop."""
        return self.verses * len(_bars(self.chords)) * self.beats

    def scale(self) -> set[int]:
        """Return the notes of the mode, as half steps above C."""
        mode, _, extra = self.mode.partition(", with ")
        tonic, name = mode.split()
        steps = [_step(tonic) + step for step in _MODES[name]]
        return {step % 12 for step in (*steps, *map(_step, extra.split()[::2]))}

    def harmony(self) -> list[list[int]]:
        """Return each bar's chord, root first, as half steps above C."""
        names = (re.split(r"(?<=[A-G#b])(?![#b])", bar) for bar in _bars(self.chords))
        return [[_step(root) + step for step in _CHORDS[kind]] for root, kind in names]

    def notes(self, part: Part) -> Iterator[Note]:
        chords, sings = self.harmony(), part.plays == "melody"
        bars = _bars(self.melody) if sings else [part.plays] * len(chords)
        for verse in part.verses or range(1, self.verses + 1):
            for number, (bar, chord) in enumerate(zip(bars, chords, strict=True)):
                first = beat = ((verse - 1) * len(chords) + number) * self.beats
                for word in bar.split():
                    name, _, written = word.partition(":")
                    length = float(written or 1)
                    if name != "-":
                        keys = [key_of(name) + 12 * part.octave] if sings else _figure(name, chord, part)
                        yield from (Note(beat, length, key) for key in keys)
                    beat += length
                if abs(beat - first - self.beats) > 1e-6:
                    raise ValueError(f"The bar '{bar}' has {beat - first:g} beats, not {self.beats}.")


def _bars(text: str) -> list[str]:
    return [bar.strip() for bar in text.split("|") if bar.strip()]


def _step(name: str) -> int:
    return _LETTERS[name[0]] + {"": 0, "#": 1, "b": -1}[name[1:]]


def _figure(name: str, chord: list[int], part: Part) -> list[int]:
    lowest = key_of(part.lowest)
    close = [lowest + (step - lowest) % 12 for step in chord]
    if name == "c":
        return sorted(set(close))
    degrees = (divmod(int(degree) - 1, 7) for degree in name.split("+"))
    return [close[0] + 12 * octave + chord[degree // 2] - chord[0] for octave, degree in degrees]


def key_of(name: str) -> int:
    return _step(name[:-1]) + 12 * (int(name[-1]) + 1)


def hertz(key: float) -> float:
    return 440 * 2 ** ((key - 69) / 12)


def read_scores(story: str = "") -> dict[str, Score]:
    """Return the stock scores, or those of one story."""
    files = sorted((SCORES / story).glob("*.toml"))
    return {file.stem: msgspec.toml.decode(file.read_bytes(), type=Score) for file in files}
