"""Works out the outline of an object's shape, and the squares that it covers.

A shape covers the squares whose centres are inside it. Where it is thin, it covers an unbroken line.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import pairwise
from math import ceil, cos, floor, radians, sin, tau

from msgspec import Struct

from game.grid.grid import Square
from game.tiled.limits import COLUMNS, OUTLINE, Limit

Point = tuple[float, float]

_CIRCLE = [(0.5 + cos(tau * n / 32) / 2, 0.5 + sin(tau * n / 32) / 2) for n in range(32)]
_CORNERS = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)]

Run = tuple[int, range]  # A run is a row and a range of columns in it.
Spend = Callable[[Limit, int], None]  # It is told the cost of some work before the work is done.

# A shape that is at least this many times as long as it is wide may be a wall, so it must leave no gap.
_WALL_RATIO = 2


def rotated(point: Point, degrees: float) -> Point:
    """Return the point rotated about the origin, clockwise on the screen."""
    if not degrees:
        return point
    along, across = cos(radians(degrees)), sin(radians(degrees))
    return point[0] * along - point[1] * across, point[0] * across + point[1] * along


class Geometry(Struct, frozen=True):
    """An object's shape and position, in pixels. It is rotated about (x, y)."""

    shape: str  # It is empty for a rectangle or a tile.
    x: float
    y: float
    width: float
    height: float
    rotation: float
    corners: tuple[Point, ...] = ()

    def place(self, point: Point) -> Point:
        """Return where a point of the unrotated shape lies on the map."""
        x, y = rotated(point, self.rotation)
        return self.x + x, self.y + y

    def outline(self, tile_size: tuple[int, int]) -> list[Point]:
        """Return the corners of the outline, measured in squares."""
        points = self.corners or self._own_outline()
        # The points are rounded, so that a quarter turn leaves an edge exactly on its grid line.
        return [(round(x / tile_size[0], 6), round(y / tile_size[1], 6)) for x, y in map(self.place, points)]

    def _own_outline(self) -> list[Point]:
        if self.shape != "capsule":
            shares = _CIRCLE if self.shape == "ellipse" else _CORNERS
            return [(x * self.width, y * self.height) for x, y in shares]
        # A capsule is a circle as wide as the shorter side, with its four quarters moved to the corners.
        radius = min(abs(self.width), abs(self.height)) / 2
        across, down = abs(self.width) / 2 - radius, abs(self.height) / 2 - radius
        return [
            (
                self.width / 2 + right * across + radius * cos(tau * n / 32),
                self.height / 2 + below * down + radius * sin(tau * n / 32),
            )
            for quarter, (right, below) in enumerate([(1, 1), (-1, 1), (-1, -1), (1, -1)])
            for n in range(8 * quarter, 8 * quarter + 9)
        ]


def centre_of(outline: list[Point]) -> Point:
    xs, ys = zip(*outline, strict=True)
    return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


def nearest_square(point: Point, squares: tuple[int, int]) -> Square:
    return min(max(floor(point[0]), 0), squares[0] - 1), min(max(floor(point[1]), 0), squares[1] - 1)


def covered_runs(
    geometry: Geometry, tile_size: tuple[int, int], squares: tuple[int, int], spend: Spend
) -> list[Run]:
    """Return the squares that a shape covers, leaving out those that are off the map."""
    outline, (width, height) = geometry.outline(tile_size), squares
    short, long = sorted((abs(geometry.width), abs(geometry.height)))
    if geometry.shape == "polyline":
        runs = _join_without_gaps([], _points_along(outline, spend))
    elif geometry.shape not in ("polygon", "ellipse", "capsule") and not geometry.rotation % 90:
        runs = _upright_runs(outline, height, spend)
    else:
        across = list(_spans(outline, height, OUTLINE, spend))
        runs = [(row, run) for row, low, high in across if (run := _centres_between(low, high))]
        if geometry.shape == "polygon" or long >= _WALL_RATIO * short:
            down = _spans([(y, x) for x, y in outline], width, COLUMNS, spend)
            # Where the shape passes between the centres of two neighbours, it covers the nearer one.
            thin = [((low + high) / 2, y + 0.5) for y, low, high in across if not _centres_between(low, high)]
            thin += [(x + 0.5, (low + high) / 2) for x, low, high in down if not _centres_between(low, high)]
            runs = _join_without_gaps(runs, thin)
    x, y = map(floor, centre_of(outline))
    runs = runs or [(y, range(x, x + 1))]
    return [(row, part) for row, run in runs if 0 <= row < height and (part := _clipped(run, width))]


def _centres_between(low: float, high: float) -> range:
    return range(ceil(low - 0.5), ceil(high - 0.5))


def _clipped(run: range, size: int) -> range:
    return range(max(run.start, 0), min(run.stop, size))


def _upright_runs(outline: list[Point], height: int, spend: Spend) -> list[Run]:
    """Return the squares under a rectangle whose sides are parallel to the grid."""
    xs, ys = zip(*outline, strict=True)
    x, y = map(floor, centre_of(outline))
    rows = _clipped(_centres_between(min(ys), max(ys)) or range(y, y + 1), height)
    columns = _centres_between(min(xs), max(xs))
    # The cost is for both sides of the rectangle, or for one if it is as thin as a line.
    spend(OUTLINE, len(rows) * (2 if columns and _centres_between(min(ys), max(ys)) else 1))
    return [(row, columns or range(x, x + 1)) for row in rows]


def _spans(
    outline: list[Point], height: int, limit: Limit, spend: Spend
) -> Iterator[tuple[int, float, float]]:
    """Yield (row, left, right) for each part of a row's middle line that is inside the outline."""
    crossings = defaultdict(list)
    for (x, y), (next_x, next_y) in pairwise([*outline, outline[0]]):
        if rows := _clipped(_centres_between(min(y, next_y), max(y, next_y)), height):
            spend(limit, len(rows))
            for row in rows:
                crossings[row].append(x + (next_x - x) * (row + 0.5 - y) / (next_y - y))
    for row, xs in crossings.items():
        xs.sort()
        yield from ((row, low, high) for low, high in zip(xs[::2], xs[1::2], strict=True))


def _points_along(outline: list[Point], spend: Spend) -> list[Point]:
    """Return points along the line, less than a square apart."""
    points = list(outline)
    for (x, y), (next_x, next_y) in pairwise(outline):
        length = ceil(max(abs(next_x - x), abs(next_y - y)))
        spend(OUTLINE, length)
        steps = length + 1
        points += [(x + (next_x - x) * n / steps, y + (next_y - y) * n / steps) for n in range(1, steps)]
    return points


def _join_without_gaps(runs: list[Run], points: list[Point]) -> list[Run]:
    """Return the runs and the points' squares, adding a square wherever two meet only at a corner.

    Without it, a diagonal step could pass between two such squares unless they were walls, and no step could
    go from one of them to the other.
    """
    passes: dict[Square, Point] = {(floor(x), floor(y)): (x, y) for x, y in points}
    rows = defaultdict(list)
    for y, run in (*runs, *((y, range(x, x + 1)) for x, y in passes)):
        rows[y].append(run)
    merged = [(y, run) for y, row in rows.items() for run in _merged(row)]
    firsts = {(run.start, y) for y, run in merged}
    lasts = {(run.stop - 1, y) for y, run in merged}
    corners = set()
    for x, y in lasts:
        for other_y in (y - 1, y + 1):
            if (x + 1, other_y) in firsts:
                here = passes.get((x, y), (x + 0.5, y + 0.5))
                there = passes.get((x + 1, other_y), (x + 1.5, other_y + 0.5))
                # The height at which the shape goes from one column to the next says which square it crosses.
                crosses = here[1] + (there[1] - here[1]) * (x + 1 - here[0]) / (there[0] - here[0])
                corners.add((x + 1, y) if floor(crosses) == y else (x, other_y))
    return merged + [(y, range(x, x + 1)) for x, y in sorted(corners)]


def _merged(row: list[range]) -> list[range]:
    merged: list[range] = []
    for run in sorted(row, key=lambda run: run.start):
        if merged and run.start <= merged[-1].stop:
            merged[-1] = range(merged[-1].start, max(merged[-1].stop, run.stop))
        else:
            merged.append(run)
    return merged
