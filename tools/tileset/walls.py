"""Draws what blocks sight, in every shape: masonry, rock, bulkheads and thick woods."""

import math
from random import Random

from tools.tileset import pen
from tools.tileset.hatching import hatch
from tools.tileset.nature import crown
from tools.tileset.outline import NE, NW, SE, SW, E, N, S, W, border, outline
from tools.tileset.pen import box, line, wash

_SQUARE = box(0, 0, 64, 64)


def wall(rng: Random, joins: int) -> str:
    return wash(_SQUARE, pen.PAPER) + hatch(rng, joins) + wash(border(joins, 6.5), pen.INK)


def cave(rng: Random, joins: int) -> str:
    rock = outline(joins, 4.5, lambda: [0, *(rng.uniform(-2, 5.5) for _ in range(3)), 0])
    return wash(rock.area, pen.PAPER) + hatch(rng, joins, rock.holds) + line(rock.edge, 5)


def bulkhead(_: Random, joins: int) -> str:
    """Draw a bulkhead, ruled like a section in an engineering drawing."""
    ruling = "".join(f"M{x} -8l-80 80" for x in range(8, 144, 8))
    marks = wash(_SQUARE, pen.METAL) + line(ruling, 1.3, opacity=0.85)
    return marks + _outside_hull(joins) + wash(border(joins, 6.5), pen.INK)


def _outside_hull(joins: int) -> str:
    """Draw paper, with a fine outline, over whatever is more than half a square from the deck."""
    quarters = {(0, 0): W | NW | N, (32, 0): N | NE | E, (32, 32): E | SE | S, (0, 32): S | SW | W}
    bare = [corner for corner, bits in quarters.items() if joins & bits == bits]
    rim = "".join(f"M32 {y}v32" for x, y in bare if (32 - x, y) not in bare)
    rim += "".join(f"M{x} 32h32" for x, y in bare if (x, 32 - y) not in bare)
    return wash("".join(box(x, y, 32, 32) for x, y in bare), pen.PAPER) + line(rim, 2)


def wood(rng: Random, joins: int) -> str:
    """Draw the shade under dense trees. Single trees are placed on top of it."""

    def leafy() -> list[float]:
        return [-rng.uniform(4.6, 5.4) * abs(math.sin(math.pi * n / 6)) for n in range(13)]

    shade = outline(joins, 7.5, leafy)
    corners = {NW: (0, 0), NE: (64, 0), SE: (64, 64), SW: (0, 64)}
    # Leaves that cross into the next tile are drawn the same in both.
    leaves = "".join(crown(Random(1), at, 21, "#8b9d68", 1.8) for bit, at in corners.items() if joins & bit)
    ticks = "".join(
        f"M{x - 4:.1f} {y:.1f}q4 5 8 0" for x, y in pen.spots(rng, 9, 8, 13) if shade.holds((x, y))
    )
    return wash(shade.area, pen.DEEP_LEAF) + line(ticks, 1.4, opacity=0.6) + leaves + line(shade.edge, 3.6)
