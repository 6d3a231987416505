"""Which squares an object covers: those whose centres are inside it, and never none."""

from collections import defaultdict
from collections.abc import Callable
from itertools import pairwise
from math import ceil, cos, floor, radians, sin, tau

from msgspec import Struct

from game.story.grid import Square

Point = tuple[float, float]
Run = tuple[int, range]  # a row, and columns of it

_ROUND = [(0.5 + cos(tau * n / 32) / 2, 0.5 + sin(tau * n / 32) / 2) for n in range(32)]
_CORNERS = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)]


def turned(point: Point, degrees: float) -> Point:
    """Clockwise on the screen, about the origin."""
    if not degrees:
        return point
    along, across = cos(radians(degrees)), sin(radians(degrees))
    return point[0] * along - point[1] * across, point[0] * across + point[1] * along


class Figure(Struct, frozen=True):
    """In pixels. It is turned about (x, y)."""

    shape: str  # nothing for a rectangle or a tile
    x: float
    y: float
    width: float
    height: float
    turn: float
    corners: tuple[Point, ...] = ()

    def place(self, point: Point) -> Point:
        x, y = turned(point, self.turn)
        return self.x + x, self.y + y

    def outline(self, tile_size: tuple[int, int]) -> list[Point]:
        """In squares."""
        shares = _ROUND if self.shape == "ellipse" else _CORNERS
        points = self.corners or [(x * self.width, y * self.height) for x, y in shares]
        # Rounded, so that a quarter turn leaves an edge exactly on its line.
        return [(round(x / tile_size[0], 6), round(y / tile_size[1], 6)) for x, y in map(self.place, points)]


def centre_of(outline: list[Point]) -> Point:
    xs, ys = zip(*outline, strict=True)
    return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


def nearest_square(point: Point, squares: tuple[int, int]) -> Square:
    return min(max(floor(point[0]), 0), squares[0] - 1), min(max(floor(point[1]), 0), squares[1] - 1)


def runs_of(
    outline: list[Point], closed: bool, squares: tuple[int, int], spend: Callable[[int], None]
) -> list[Run]:
    """Only what is on the map. `spend` hears of the work before it is done."""
    xs, ys = zip(*outline, strict=True)
    columns, rows = _centres(min(xs), max(xs)), _centres(min(ys), max(ys))
    x, y = map(floor, centre_of(outline))
    if not closed:
        runs = _traced(outline, spend)
    elif columns and rows:
        runs = _filled(outline, squares[1], spend) or [(y, range(x, x + 1))]
    else:
        # A wall drawn thinner than a square is still a wall.
        rows = _clipped(rows or range(y, y + 1), squares[1])
        spend(len(rows))
        runs = [(row, columns or range(x, x + 1)) for row in rows]
    return [(row, part) for row, run in runs if 0 <= row < squares[1] and (part := _clipped(run, squares[0]))]


def _centres(low: float, high: float) -> range:
    return range(ceil(low - 0.5), ceil(high - 0.5))


def _clipped(run: range, size: int) -> range:
    return range(max(run.start, 0), min(run.stop, size))


def _filled(outline: list[Point], height: int, spend: Callable[[int], None]) -> list[Run]:
    crossings = defaultdict(list)
    for (x, y), (next_x, next_y) in pairwise([*outline, outline[0]]):
        if rows := _clipped(_centres(min(y, next_y), max(y, next_y)), height):
            spend(len(rows))
            for row in rows:
                crossings[row].append(x + (next_x - x) * (row + 0.5 - y) / (next_y - y))
    return [
        (row, run)
        for row, xs in crossings.items()
        for xs in [sorted(xs)]
        for run in map(_centres, xs[::2], xs[1::2])
        if run
    ]


def _traced(outline: list[Point], spend: Callable[[int], None]) -> list[Run]:
    squares = {(floor(x), floor(y)) for x, y in outline}
    for (x, y), (next_x, next_y) in pairwise(outline):
        steps = ceil(max(abs(next_x - x), abs(next_y - y)))
        spend(steps)
        squares.update(
            (floor(x + (next_x - x) * n / steps), floor(y + (next_y - y) * n / steps)) for n in range(steps)
        )
    return [(y, range(x, x + 1)) for x, y in squares]
