"""Makes the stock tunes and beds, or those that are named, and their index, in assets/music.

A tune in scores/STORY/, or a bed in STORY_BEDS, is that story's own.
It is made when it is named, in the story's music folder.

usage: uv run --group art python -m tools.music [NAME...]
"""

import io
import sys
import zlib
from pathlib import Path

import numpy as np
import soundfile
import tomli_w

from tools.music.beds import BEDS, STORY_BEDS
from tools.music.loops import FILE_RATE, Samples, at_file_rate
from tools.music.measure import BED_LOUDNESS, FOLDER, TUNE_LOUDNESS, loudness, seam
from tools.music.score import SCORES, read_scores
from tools.music.tunes import perform

_SCENARIOS = Path(__file__).resolve().parents[2] / "scenarios"
_COMPRESSION = 0.95  # from 0, for the largest files, to 1


def make(name: str, story: str = "") -> Samples:
    """Return a tune or a bed. Its name seeds its noise, so it is the same every time."""
    chance = np.random.default_rng(zlib.crc32(name.encode()))
    bed = (BEDS | STORY_BEDS.get(story, {})).get(name)
    loop = at_file_rate(bed(chance) if bed else perform(read_scores(story)[name], chance))
    wanted = BED_LOUDNESS if bed else TUNE_LOUDNESS
    return loop * 10 ** ((wanted - loudness(loop)[0]) / 20)


def encode(loop: Samples) -> io.BytesIO:
    """Encode a loop. Its ends are rounded differently, so the cut moves until they meet with no click."""
    for moved in range(0, 1000, 37):
        encoded, frames = io.BytesIO(), np.roll(loop, moved, axis=1).T
        with soundfile.SoundFile(
            encoded, "w", FILE_RATE, 2, format="OGG", compression_level=_COMPRESSION
        ) as file:
            for start in range(0, len(frames), FILE_RATE):  # Long writes can overflow the encoder's stack.
                file.write(frames[start : start + FILE_RATE])
        encoded.seek(0)
        if seam(soundfile.read(encoded)[0].T)[0] < 1:
            encoded.seek(0)
            return encoded
    raise ValueError("The loop clicks wherever it is cut.")


def write(path: Path, loop: Samples) -> None:
    encoded = encode(loop)
    path.parent.mkdir(exist_ok=True)
    # The encoder gives each file a random serial number, so one that sounds the same is left alone.
    if not (path.exists() and np.array_equal(soundfile.read(path)[0], soundfile.read(encoded)[0])):
        path.write_bytes(encoded.getvalue())


def index() -> dict[str, dict[str, str]]:
    tunes = {
        name: {"kind": "tune", "description": score.description} for name, score in read_scores().items()
    }
    return tunes | {name: {"kind": "bed", "description": str(bed.__doc__)} for name, bed in BEDS.items()}


def main(names: list[str]) -> None:
    stock = index()
    stories = {file.stem: file.parent.name for file in SCORES.glob("*/*.toml")}
    stories |= {name: story for story, beds in STORY_BEDS.items() for name in beds}
    if unknown := [name for name in names if name not in stock and name not in stories]:
        sys.exit(f"There is no tune or bed called {unknown[0]}. There are {', '.join([*stock, *stories])}.")
    heading = "# `python -m tools.music` writes this file.\n\n"
    (FOLDER / "music.toml").write_text(heading + tomli_w.dumps(stock), encoding="utf-8")
    for name in names or stock:
        story = stories.get(name, "")
        folder = _SCENARIOS / story / "music" if story else FOLDER
        write(folder / f"{name}.ogg", make(name, story))
        print(name, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
