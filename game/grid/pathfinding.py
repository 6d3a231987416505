"""Finding routes and connected regions on a grid, which may have a million squares."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Collection, Iterator
from functools import lru_cache
from heapq import heappop, heappush
from math import inf

from game.grid.grid import FLOOR, ROUGH, Grid, Square, distance, exits

_WALKABLE = re.compile(f"[{FLOOR}{ROUGH}]+")
Run = tuple[int, int, int]  # a row, and the first and last column of a stretch of walkable squares


def route(grid: Grid, start: Square, goals: Collection[Square], most: float = inf) -> tuple[Square, ...]:
    """Return the cheapest route to one of the goals, or () if none is found after trying `most` squares."""
    aims = [goal for goal in goals if connected(grid, start, goal)]
    if not aims:
        return ()
    aim = min(aims, key=lambda goal: distance(start, goal))
    wanted, costs, came_from = set(aims), {start: 0}, dict[Square, Square]()
    frontier = [(0, 0, start)]
    while (here := heappop(frontier)[2]) not in wanted:
        if (most := most - 1) < 0:
            return ()
        for there, cost in exits(grid, here):
            if costs[here] + cost < costs.get(there, 10**9):
                costs[there], came_from[there] = costs[here] + cost, here
                # Of routes with equal cost, prefer the one that heads most directly to the goal.
                offset = abs(there[0] - aim[0]) + abs(there[1] - aim[1])
                heappush(frontier, (costs[there] + distance(there, aim), offset, there))
    path = [here]
    while path[-1] != start:
        path.append(came_from[path[-1]])
    return tuple(reversed(path))


def connected(grid: Grid, a: Square, b: Square) -> bool:
    region = region_of(grid, a)
    return region is not None and region == region_of(grid, b)


def region_of(grid: Grid, square: Square) -> Run | None:
    """Return an id shared by all the squares that one can walk between, or None if it is not walkable."""
    if not grid.walkable(square):
        return None
    x, y = square
    row = _runs(grid)[y]
    return _regions(grid)[row[bisect_right(row, (y, x, 10**9)) - 1]]


@lru_cache(maxsize=16)
def region_sizes(grid: Grid) -> Counter[Run]:
    sizes = Counter[Run]()
    for (_, first, last), region in _regions(grid).items():
        sizes[region] += last - first + 1
    return sizes


def is_divided(grid: Grid) -> bool:
    return len(region_sizes(grid)) > 1


def squares_by_nearness(grid: Grid, to: Square, region: Run | None = None) -> Iterator[Square]:
    """Yield every walkable square, or every one in a region, by straight distance from `to`."""
    runs = (run for row in _runs(grid) for run in row if region is None or _regions(grid)[run] == region)
    frontier: list[tuple[int, ...]] = []
    for y, first, last in runs:
        x = max(first, min(to[0], last))
        heappush(frontier, (distance((x, y), to), abs(x - to[0]) + abs(y - to[1]), x, y, first, last))
    while frontier:
        *_, x, y, first, last = heappop(frontier)
        yield x, y
        for nearby, low, high in ((x - 1, first, x - 1), (x + 1, x + 1, last)):
            if low <= high:
                apart = abs(nearby - to[0]) + abs(y - to[1])
                heappush(frontier, (distance((nearby, y), to), apart, nearby, y, low, high))


@lru_cache(maxsize=16)
def _runs(grid: Grid) -> list[list[Run]]:
    return [[(y, m.start(), m.end() - 1) for m in _WALKABLE.finditer(row)] for y, row in enumerate(grid.rows)]


@lru_cache(maxsize=16)
def _regions(grid: Grid) -> dict[Run, Run]:
    """Return, for each run, the run that identifies its region."""
    rows, regions = _runs(grid), dict[Run, Run]()
    for seed in (run for row in rows for run in row):
        pending = [] if seed in regions else [seed]
        regions.setdefault(seed, seed)
        while pending:
            y, first, last = pending.pop()
            for row in (rows[n] for n in (y - 1, y + 1) if 0 <= n < len(rows) and rows[n]):
                beside = row[0][0]
                low = max(0, bisect_right(row, (beside, first - 1, 10**9)) - 1)
                for run in row[low : bisect_right(row, (beside, last + 1, 10**9))]:
                    if run not in regions and _meet(grid, (y, first, last), run):
                        regions[run] = seed
                        pending.append(run)
    return regions


def _meet(grid: Grid, a: Run, b: Run) -> bool:
    """Return whether one can step between two runs in neighbouring rows."""
    if a[1] <= b[2] and b[1] <= a[2]:
        return True
    left, right = (a, b) if a[2] < b[1] else (b, a)
    return grid.touches((left[2], left[0]), (right[1], right[0]))
