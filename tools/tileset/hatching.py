"""Draws hatching: touching patches of parallel strokes, as around the walls on a hand-drawn map."""

import math
from collections.abc import Callable, Iterator
from random import Random

from tools.tileset.outline import NE, NW, SE, SW, depth
from tools.tileset.pen import Point, line, through

_GAP = 5.6


def _patches(rng: Random) -> dict[Point, float]:
    """Return the centre and angle of each patch.

    Neighbours differ clearly in angle, so that each stands out.
    """
    first = rng.uniform(0, math.pi)
    return {
        (11 + 21 * x + rng.uniform(-5, 5), 11 + 21 * y + rng.uniform(-5, 5)): (
            first + (x - y) * math.pi / 3 + rng.uniform(-0.3, 0.3)
        )
        for x in range(3)
        for y in range(3)
    }


def _strokes(rng: Random, centre: Point, slant: float, others: list[Point]) -> Iterator[list[Point]]:
    dx, dy = math.cos(slant), math.sin(slant)
    for n in range(-3, 4):
        x, y = centre[0] - dy * n * _GAP, centre[1] + dx * n * _GAP
        reach = rng.uniform(15, 18)
        points = [(x + dx * reach * t / 12, y + dy * reach * t / 12) for t in range(-12, 13)]
        yield [
            p for p in points if all(math.dist(p, centre) <= math.dist(p, other) + 0.4 for other in others)
        ]


def hatch(rng: Random, joins: int, within: Callable[[Point], bool] = lambda _: True) -> str:
    patches, shape = _patches(rng), ""
    # A wall one square thick is hatched right through, so that it cannot be mistaken for a passage.
    deep_inside = joins & (NE | SE | SW | NW)
    for centre, slant in patches.items():
        band = rng.uniform(35, 45) if deep_inside else math.inf
        if deep_inside and depth(joins, centre) > 38:
            continue
        others = [other for other in patches if 0 < math.dist(centre, other) < 42]
        for stroke in _strokes(rng, centre, slant, others):
            deepest = band + rng.uniform(-2, 2)
            kept = [point for point in stroke if within(point) and depth(joins, point) < deepest]
            if len(kept) > 3:
                shape += through((kept[0], kept[-1]))
    return line(shape, 1.6)
