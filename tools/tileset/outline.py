"""Works out the edge of a wall or a pool within one square, given which neighbours it joins."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from tools.tileset.pen import Point, through

# Bits run clockwise from north, as in Tiled's Wang ids.
N, NE, E, SE, S, SW, W, NW = (1 << n for n in range(8))
ALL = 255
CORNERS = ((NW, N, W), (NE, N, E), (SE, S, E), (SW, S, W))
SHAPES = [j for j in range(256) if all(j & a and j & b for corner, a, b in CORNERS if j & corner)]
_OFFSETS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))

# This gives how far the edge bends inwards at evenly spaced points. Both ends must be 0, so that tiles meet.
Stray = Callable[[], list[float]]


class Outline(NamedTuple):
    edges: list[list[Point]]
    quarters: list[list[Point]]

    @property
    def edge(self) -> str:
        return "".join(through(points) for points in self.edges)

    @property
    def area(self) -> str:
        return "".join(through(points) + "z" for points in self.quarters)

    def holds(self, point: Point) -> bool:
        x, y = point
        sides = (
            side for points in self.quarters for side in zip(points, points[1:] + points[:1], strict=True)
        )
        crossed = sum(
            (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay) for (ax, ay), (bx, by) in sides
        )
        return crossed % 2 == 1


def _quarter(
    above: bool, beside: bool, corner: bool, inset: float, strays: list[float]
) -> tuple[list[Point], ...]:
    """Return the edge in the north-west quarter, and the corners that close it."""
    steps = [(n / (len(strays) - 1), inset + stray) for n, stray in enumerate(strays)]
    if corner:
        return [], [(0, 0), (32, 0), (32, 32), (0, 32)]
    if above and beside:
        arc = [(math.sin(t * math.pi / 2), math.cos(t * math.pi / 2), (d + inset) / 2) for t, d in steps]
        return [(x * d, y * d) for x, y, d in arc], [(32, 0), (32, 32), (0, 32)]
    if beside:
        return [(32 * t, d) for t, d in steps], [(32, 32), (0, 32)]
    if above:
        return [(d, 32 - 32 * t) for t, d in steps], [(32, 0), (32, 32)]
    # The curve is squarer than a circle, so that the square's corner still looks filled.
    arc = [(math.cos(t * math.pi / 2), math.sin(t * math.pi / 2), 32 - d) for t, d in steps]
    fuller = [(x, y, reach / (abs(x) ** 2.7 + abs(y) ** 2.7) ** (1 / 2.7)) for x, y, reach in arc]
    return [(32 - x * reach, 32 - y * reach) for x, y, reach in fuller], [(32, 32)]


def outline(joins: int, inset: float, stray: Stray) -> Outline:
    found = Outline([], [])
    for corner, vertical, horizontal in CORNERS:
        above, beside, filled = (bool(joins & bit) for bit in (vertical, horizontal, corner))
        edge, rest = (
            [(x if horizontal == W else 64 - x, y if vertical == N else 64 - y) for x, y in points]
            for points in _quarter(above, beside, filled, inset, stray())
        )
        if edge:
            found.edges.append(edge)
        # All quarters wind the same way, so that no seam shows between them.
        found.quarters.append((edge + rest)[:: 1 if corner in (NW, SE) else -1])
    return found


def _open_squares(joins: int) -> Iterator[Point]:
    return ((64 * dx, 64 * dy) for n, (dx, dy) in enumerate(_OFFSETS) if not joins >> n & 1)


def depth(joins: int, point: Point) -> float:
    """Return how far a point is from open ground."""
    x, y = point
    gaps = (math.hypot(max(u - x, 0, x - u - 64), max(v - y, 0, y - v - 64)) for u, v in _open_squares(joins))
    return min(gaps, default=math.inf)


def border(joins: int, width: float) -> str:
    """Return a square-cornered band along every side that faces open ground."""
    side = 64 + 2 * width
    return "".join(f"M{x - width} {y - width}h{side}v{side}h{-side}z" for x, y in _open_squares(joins))
