"""Draws houses from above: tiled slopes down to the eaves, in terraces one square deep."""

from random import Random

from tools.tileset import pen
from tools.tileset.outline import ALL, CORNERS, N, W, border
from tools.tileset.pen import box, inked, line, solid, wash
from tools.tileset.tile import upright

# The light comes from the north-west.
_NORTH, _WEST, _SOUTH, _EAST = "#dcc0a0", "#d5b594", "#bd987a", "#c4a082"


def _slope(colour: str, span: tuple[int, int]) -> str:
    """Draw one quarter's slope down to the north.

    A span of (1, 0) or (0, 1) keeps half, cut at the diagonal.
    """

    def reach(y: float) -> tuple[float, float]:
        return span[0] * y, y if span[1] else 32

    (a, b), (c, d) = reach(0), reach(32)
    courses = "".join(f"M{reach(y)[0]} {y}H{reach(y)[1]}" for y in (14, 23))
    joints = "".join(
        f"M{x} {y}v9"
        for y, first in ((5, 4), (14, 0), (23, 4))
        for x in range(first, 33, 8)
        if reach(y + 9)[0] <= x <= reach(y)[1]
    )
    marks = line(courses, 1.1, opacity=0.6) + line(joints, 0.9, opacity=0.35)
    return wash(f"M{a} 0H{b}L{d} 32H{c}z", colour) + marks


def _quarter(above: bool, beside: bool, filled: bool, level: str, side: str) -> str:
    if filled:
        return _slope(level, (0, 0)) + line("M0 32H32M0 0H32", 1.8)
    if above != beside:
        slope = _slope(level if beside else side, (0, 0)) + line("M0 32H32", 1.8)
        return slope if beside else upright(slope)
    half = (0, 1) if above else (1, 0)
    ridges = "M0 0L32 32M0 32H32V0" if above else "M0 0L32 32"
    return _slope(level, half) + upright(_slope(side, half)) + line(ridges, 1.8)


def roof(rng: Random, joins: int) -> str:
    marks = ""
    for corner, vertical, horizontal in CORNERS:
        north, west = vertical == N, horizontal == W
        above, beside, filled = (bool(joins & bit) for bit in (vertical, horizontal, corner))
        quarter = _quarter(above, beside, filled, _NORTH if north else _SOUTH, _WEST if west else _EAST)
        mirror = f"{1 if west else -1} 0 0 {1 if north else -1} {0 if west else 64} {0 if north else 64}"
        marks += f'<g transform="matrix({mirror})">{quarter}</g>'
    if joins == ALL and rng.random() < 0.3:
        marks += solid(box(23, 23, 17, 17), pen.STONE, 2) + inked(pen.disc(31.5, 31.5, 3.5), pen.INK)
    return marks + wash(border(joins, 5), pen.INK)
