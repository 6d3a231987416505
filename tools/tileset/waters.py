"""Draws rivers, fords and docks, in every shape."""

import math
from random import Random

from tools.tileset import pen
from tools.tileset.outline import Outline, border, depth, outline
from tools.tileset.pen import box, line, wash


def _bank(seed: float, joins: int, inset: float) -> Outline:
    """Return the outline of a bank.

    The same seed gives the same bends, so that a ripple can follow the bank.
    """
    rng = Random(seed)

    def bends() -> list[float]:
        swell, twist = rng.uniform(-2.2, 3.6), rng.uniform(-1.5, 1.5)
        turns = (math.pi * n / 12 for n in range(13))
        return [math.sin(t) ** 2 * (swell + twist * math.cos(t)) for t in turns]

    return outline(joins, inset, bends)


def _waves(rng: Random, joins: int) -> str:
    middles = [(rng.uniform(19, 45), y + rng.uniform(-4, 4)) for y in (20, 44)]
    crests = (
        f"M{x - 13:.1f} {y:.1f}q3.3 -4 6.5 0t6.5 0t6.5 0t6.5 0"
        for x, y in middles
        if depth(joins, (x, y)) > 21
    )
    return line("".join(crests), 1.5, pen.BLUE_INK)


def _grid(joins: int) -> str:
    sides = {0: (12, 0, 40, 1), 2: (63, 12, 1, 40), 4: (12, 63, 40, 1), 6: (0, 12, 1, 40)}
    corners = {1: "M52 0h12v12h-1V1H52z", 3: "M64 52v12H52v-1h11V52z", 5: "M12 64H0V52h1v11h11z"}
    marks = {bit: box(*side) for bit, side in sides.items()} | corners | {7: "M0 12V0h12v1H1v11z"}
    return wash("".join(mark for bit, mark in marks.items() if joins >> bit & 1), pen.BLUE_INK, 0.22)


def water(rng: Random, joins: int) -> str:
    seed = rng.random()
    bank, ripple = _bank(seed, joins, 4), _bank(seed, joins, 11)
    return (
        wash(bank.area, "#c6d8d2")
        + wash(ripple.area, pen.WATER)
        + line(ripple.edge, 1, "#6f979d")
        + _grid(joins)
        + _waves(rng, joins)
        + line(bank.edge, 2.4)
    )


def shallows(rng: Random, joins: int) -> str:
    """Draw shallow water. It is pale and stony, to show that it can be waded."""
    bank = _bank(rng.random(), joins, 4)
    stones = "".join(
        line(f"M{x - 6:.1f} {y + 7:.1f}q6 4 12 0", 1.1, pen.BLUE_INK)
        + pen.inked(pen.puddle(rng, (x, y), rng.uniform(4.5, 7.5), 6), pen.STONE, 1.4, pen.SEPIA)
        for x, y in pen.spots(rng, 6, 13, 16)
    )
    bed = wash(bank.area, pen.SHALLOWS) + _grid(joins) + pen.specks(rng, 14)
    return bed + stones + line(bank.edge, 1.4, pen.SEPIA)


def dock(rng: Random, joins: int) -> str:
    """Draw water with a stone edge."""
    bands = (14, "#9ab8bb"), (9, pen.INK), (7, pen.STONE), (1.5, pen.INK)
    sides = {0: "M{} 0v8", 2: "M56 {}h8", 4: "M{} 56v8", 6: "M0 {}h8"}
    joints = "".join(mark.format(n) for bit, mark in sides.items() if not joins >> bit & 1 for n in (16, 48))
    kerb = "".join(wash(border(joins, width), colour) for width, colour in bands) + line(joints, 1.2)
    return wash(box(0, 0, 64, 64), pen.WATER) + _grid(joins) + _waves(rng, joins) + kerb
