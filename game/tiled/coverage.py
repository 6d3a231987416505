"""Which squares an object covers: those whose centres are inside it, with no break where it is thin."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import pairwise
from math import ceil, floor

from game.grid.grid import Square
from game.tiled.limits import COLUMNS, OUTLINE, Limit
from game.tiled.shapes import Figure, Point, centre_of

Run = tuple[int, range]  # a row, and columns of it
Spend = Callable[[Limit, int], None]  # hears of the work before it is done

_LONG = 2  # a shape this many times as long as it is wide may be a wall, and a stouter one is a thing


def runs_of(figure: Figure, tile_size: tuple[int, int], squares: tuple[int, int], spend: Spend) -> list[Run]:
    """Only what is on the map."""
    outline, (width, height) = figure.outline(tile_size), squares
    short, long = sorted((abs(figure.width), abs(figure.height)))
    if figure.shape == "polyline":
        runs = _joined([], _traced(outline, spend))
    elif figure.shape not in ("polygon", "ellipse", "capsule") and not figure.turn % 90:
        runs = _upright(outline, height, spend)
    else:
        across = list(_spans(outline, height, OUTLINE, spend))
        runs = [(row, run) for row, low, high in across if (run := _centres(low, high))]
        if figure.shape == "polygon" or long >= _LONG * short:
            down = _spans([(y, x) for x, y in outline], width, COLUMNS, spend)
            # Where it passes between two centres that are side by side, the nearer of them is covered.
            thin = [((low + high) / 2, y + 0.5) for y, low, high in across if not _centres(low, high)]
            thin += [(x + 0.5, (low + high) / 2) for x, low, high in down if not _centres(low, high)]
            runs = _joined(runs, thin)
    x, y = map(floor, centre_of(outline))
    runs = runs or [(y, range(x, x + 1))]
    return [(row, part) for row, run in runs if 0 <= row < height and (part := _clipped(run, width))]


def _centres(low: float, high: float) -> range:
    return range(ceil(low - 0.5), ceil(high - 0.5))


def _clipped(run: range, size: int) -> range:
    return range(max(run.start, 0), min(run.stop, size))


def _upright(outline: list[Point], height: int, spend: Spend) -> list[Run]:
    """A rectangle that lies along the grid."""
    xs, ys = zip(*outline, strict=True)
    x, y = map(floor, centre_of(outline))
    rows = _clipped(_centres(min(ys), max(ys)) or range(y, y + 1), height)
    columns = _centres(min(xs), max(xs))
    spend(OUTLINE, len(rows) * (2 if columns and _centres(min(ys), max(ys)) else 1))  # both sides, or a line
    return [(row, columns or range(x, x + 1)) for row in rows]


def _spans(
    outline: list[Point], height: int, limit: Limit, spend: Spend
) -> Iterator[tuple[int, float, float]]:
    """Each stretch of a row's middle line that is inside the outline."""
    crossings = defaultdict(list)
    for (x, y), (next_x, next_y) in pairwise([*outline, outline[0]]):
        if rows := _clipped(_centres(min(y, next_y), max(y, next_y)), height):
            spend(limit, len(rows))
            for row in rows:
                crossings[row].append(x + (next_x - x) * (row + 0.5 - y) / (next_y - y))
    for row, xs in crossings.items():
        xs.sort()
        yield from ((row, low, high) for low, high in zip(xs[::2], xs[1::2], strict=True))


def _traced(outline: list[Point], spend: Spend) -> list[Point]:
    """Points along the line, less than a square apart."""
    points = list(outline)
    for (x, y), (next_x, next_y) in pairwise(outline):
        length = ceil(max(abs(next_x - x), abs(next_y - y)))
        spend(OUTLINE, length)
        steps = length + 1
        points += [(x + (next_x - x) * n / steps, y + (next_y - y) * n / steps) for n in range(1, steps)]
    return points


def _joined(runs: list[Run], points: list[Point]) -> list[Run]:
    """The runs and the points' squares, with one more square wherever two of them meet only at a corner.

    A step may cut between two such squares, unless they are walls, and cannot go from one to the other.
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
