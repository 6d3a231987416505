"""Checksums of what comes before and after each landmark, to tell apart landmarks that are written alike."""

from collections.abc import Sequence
from itertools import pairwise
from zlib import crc32

from msgspec.structs import replace

from game.story import steps
from game.story.landmarks import Landmark
from game.story.scenario import Scene


def surrounded(scene: Scene) -> list[Landmark]:
    """Return the scene's landmarks, with `around` filled in."""
    stops = sorted({-1, len(scene.steps), *(mark.at for mark in scene.landmarks)})
    between = [_checksums(scene.steps[a + 1 : b]) for a, b in pairwise(stops)]
    places = {at: n for n, at in enumerate(stops)}
    return [
        replace(mark, around=between[places[mark.at] - 1] + between[places[mark.at]])
        for mark in scene.landmarks
    ]


def _checksums(run: Sequence[steps.Step]) -> tuple[int, int]:
    """Return a checksum of the steps' prose and effects, and one of their effects alone."""
    words = effects = 0
    for step in run:
        if isinstance(step, steps.Say):
            words = crc32(" ".join(part for part in step.text if isinstance(part, str)).encode(), words)
        elif isinstance(step, steps.Effect | steps.End):
            written = repr(replace(step, line=0)).encode()
            words, effects = crc32(written, words), crc32(written, effects)
    return words, effects
