"""Decodes the files in assets/music and prints their figures. It fails if one is out of bounds.

usage: uv run --group art python -m tools.music.measure [--spectrograms FOLDER] [NAME...]

LUFS     the loudness of the whole loop, weighted and gated as in ITU-R BS.1770
loudest  the same, for its loudest 0.4 seconds
peak     the largest sample, in decibels below clipping
click    the sharpest bend in the wave where the end meets the start, as a multiple of the bend that one
         millisecond in a hundred reaches elsewhere in the file
step     the change in level between the 30 ms on either side of that seam, in decibels
melody   how many of its notes sound at their time, within 20 cents of their pitch, and more strongly than
         the half steps on either side
others   the same, for the other parts but the drum
control  the share of all notes that pass when the score is moved up by a half step, which should be small
"""

import argparse
import sys
from pathlib import Path

import numpy as np
import soundfile
from PIL import Image

from game.content.assets import ASSETS
from tools.music.loops import FILE_RATE, Samples, filtered
from tools.music.score import Score, hertz, read_scores
from tools.music.tunes import LEAD_IN

FOLDER = ASSETS / "music"
TUNE_LOUDNESS, BED_LOUDNESS = -23, -29
_TENTH = FILE_RATE // 10


def decode(name: str) -> Samples:
    return soundfile.read(FOLDER / f"{name}.ogg")[0].T


def _ear(f: Samples) -> Samples:
    """Return the gain of BS.1770's two filters, which it gives for a rate of 48 kHz."""
    z = np.exp(2j * np.pi * f / 48_000)
    shelf = np.polyval((1.53512486, -2.69169619, 1.19839281), z) / np.polyval((1, -1.69065929, 0.73248077), z)
    return np.abs(shelf * (z - 1) ** 2 / np.polyval((1, -1.99004745, 0.99007225), z))


def loudness(loop: Samples) -> tuple[float, float]:
    """Return the loudness of the whole, and of its loudest moment, in LUFS."""
    power = (filtered(loop, _ear, FILE_RATE) ** 2).sum(axis=0)
    tenths = power[: len(power) // _TENTH * _TENTH].reshape(-1, _TENTH).mean(axis=1)
    blocks = np.convolve(tenths, np.ones(4) / 4, "valid")
    whole, loudest = 10 * np.log10((blocks[blocks > blocks.mean() / 10].mean(), blocks.max())) - 0.691
    return whole, loudest


def seam(loop: Samples) -> tuple[float, float]:
    """Return the click and the step where the loop's end meets its start."""
    bends = np.abs(np.diff(np.roll(loop, 22, axis=1), 2)).max(axis=0)
    sharpest = bends[: len(bends) // 44 * 44].reshape(-1, 44).max(axis=1)
    near = round(0.03 * FILE_RATE)
    return sharpest[0] / np.percentile(sharpest[1:], 99), 20 * np.log10(
        loop[:, :near].std() / loop[:, -near:].std()
    )


def notes_heard(loop: Samples, score: Score, melody: bool, moved: int = 0) -> list[bool]:
    """Return, for each note of the melody or of the other parts, whether it is found in the sound."""
    sound, beat, heard = loop.mean(axis=0), loop.shape[1] / score.length, []
    for part in score.parts:
        if (part.plays == "melody") != melody or part.instrument == "drum":
            continue
        for note in score.notes(part):
            pitch = hertz(note.key + moved)
            # It takes about 30 cycles to tell one half step from the next.
            count = round(min(max(note.length * beat, 30 / pitch * FILE_RATE), 1.4 * FILE_RATE))
            start = round(LEAD_IN * FILE_RATE + note.start * beat)
            piece = sound.take(range(start, start + count), mode="wrap") * np.hanning(count)
            cents = np.arange(-110, 111, 2)
            spectrum = np.abs(np.fft.rfft(piece, 2**17))
            near = np.interp(
                pitch * 2 ** (cents / 1200) * 2**17 / FILE_RATE, np.arange(len(spectrum)), spectrum
            )
            heard.append(bool(abs(cents[near.argmax()]) <= 20 and near.max() > spectrum.max() / 100))
    return heard


def spectrogram(loop: Samples) -> Image.Image:
    """Draw 50 Hz to 10 kHz, evenly by octaves and over 60 dB. The seam is in the middle."""
    sound, size = np.roll(loop.mean(axis=0), loop.shape[1] // 2), 4096
    starts = np.linspace(0, len(sound) - size, 900).astype(int)
    spectra = np.abs(np.fft.rfft(sound[starts[:, None] + np.arange(size)] * np.hanning(size), 4 * size))
    rows = spectra[:, (np.geomspace(10_000, 50, 280) * 4 * size / FILE_RATE).astype(int)].T
    return Image.fromarray((255 * np.clip(1 + np.log10(rows / rows.max() + 1e-9) / 3, 0, 1)).astype(np.uint8))


def report(name: str, loop: Samples, score: Score | None) -> tuple[str, list[str]]:
    """Return a file's row of figures, and the names of those that are out of bounds."""
    (whole, loudest), (click, step), peak = loudness(loop), seam(loop), 20 * np.log10(np.abs(loop).max())
    row = f"{name:18}{loop.shape[1] / FILE_RATE:8.0f}"
    row += "".join(f"{figure:8.1f}" for figure in (whole, loudest, peak, click, step))
    sound = {
        "LUFS": abs(whole - (TUNE_LOUDNESS if score else BED_LOUDNESS)) < 1,
        "loudest": loudest < whole + 9,
        "peak": peak < -3,
        "click": click < 1,
        "step": abs(step) < 6,
    }
    if score:
        melody, others = notes_heard(loop, score, True), notes_heard(loop, score, False)
        control = np.mean(notes_heard(loop, score, True, 1) + notes_heard(loop, score, False, 1))
        row += (
            "".join(f"{sum(heard)}/{len(heard)}".rjust(8) for heard in (melody, others)) + f"{control:8.0%}"
        )
        sound |= {"melody": all(melody), "others": np.mean(others) > 0.9, "control": control < 0.1}
    return row, [figure for figure, good in sound.items() if not good]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--spectrograms", type=Path, metavar="FOLDER")
    asked, scores, failed = parser.parse_args(), read_scores(), False
    files = sorted(FOLDER.glob("*.ogg"), key=lambda file: (file.stem not in scores, file.stem))
    headings = ("seconds", "LUFS", "loudest", "peak", "click", "step", "melody", "others", "control")
    print(" " * 18 + "".join(heading.rjust(8) for heading in headings))
    for name in asked.names or [file.stem for file in files]:
        loop = decode(name)
        row, faults = report(name, loop, scores.get(name))
        print(row, *(f" {fault} is out of bounds." for fault in faults), flush=True)
        failed |= bool(faults)
        if asked.spectrograms:
            asked.spectrograms.mkdir(parents=True, exist_ok=True)
            spectrogram(loop).save(asked.spectrograms / f"{name}.png")
    print(f"{len(files)} files take {sum(file.stat().st_size for file in files) / 1e6:.2f} MB.")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
