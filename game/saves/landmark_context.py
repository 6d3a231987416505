"""What stands before and after each landmark. It tells apart those that are written alike."""

from collections.abc import Sequence
from itertools import pairwise
from zlib import crc32

from msgspec.structs import replace

from game.story import steps
from game.story.landmarks import Landmark
from game.story.scenario import Scene


def surrounded(scene: Scene) -> list[Landmark]:
    stops = sorted({-1, len(scene.steps), *(mark.at for mark in scene.landmarks)})
    between = [_sums(scene.steps[a + 1 : b]) for a, b in pairwise(stops)]
    places = {at: n for n, at in enumerate(stops)}
    return [
        replace(mark, around=between[places[mark.at] - 1] + between[places[mark.at]])
        for mark in scene.landmarks
    ]


def _sums(run: Sequence[steps.Step]) -> tuple[int, int]:
    """Of its prose and effects, and of its effects alone."""
    words = effects = 0
    for step in run:
        if isinstance(step, steps.Say):
            words = crc32(" ".join(part for part in step.text if isinstance(part, str)).encode(), words)
        elif isinstance(step, steps.Effect | steps.End):
            written = repr(replace(step, line=0)).encode()
            words, effects = crc32(written, words), crc32(written, effects)
    return words, effects
