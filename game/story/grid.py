"""The ground of a fight: where one can walk, and what one can see."""

from collections.abc import Mapping
from functools import lru_cache
from heapq import heappop, heappush
from itertools import pairwise

from msgspec import Struct

Square = tuple[int, int]

FLOOR, WALL, ROUGH, COVER, WATER = ".", "#", ",", "o", "~"
_COSTS = {FLOOR: 1, ROUGH: 2}
# Straight steps first, so that of two equal paths the plainer is found.
_STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1))


def distance(a: Square, b: Square) -> int:
    """Diagonals count 1."""
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


class Grid(Struct, frozen=True):
    """One character for each square. Beyond the edge is wall."""

    rows: tuple[str, ...]

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def terrain(self, square: Square) -> str:
        x, y = square
        return self.rows[y][x] if 0 <= y < len(self.rows) and 0 <= x < len(self.rows[y]) else WALL

    def touches(self, a: Square, b: Square) -> bool:
        """Side by side, and not across a wall's corner."""
        return distance(a, b) == 1 and WALL not in (self.terrain((a[0], b[1])), self.terrain((b[0], a[1])))

    def sees(self, a: Square, b: Square) -> bool:
        return _sees(self, *sorted((a, b)))

    def covers(self, defender: Square, shooter: Square) -> bool:
        """Cover counts when it is next to the defender, on the shooter's side."""
        return distance(defender, shooter) > 1 and self.terrain(_line(defender, shooter)[1]) == COVER


OPEN_GROUND = Grid((FLOOR * 16,) * 12)


def _line(a: Square, b: Square) -> list[Square]:
    count = distance(a, b) or 1
    return [
        (
            a[0] + (2 * (b[0] - a[0]) * n + count) // (2 * count),
            a[1] + (2 * (b[1] - a[1]) * n + count) // (2 * count),
        )
        for n in range(count + 1)
    ]


@lru_cache(maxsize=65536)
def _sees(grid: Grid, a: Square, b: Square) -> bool:
    line = _line(a, b)
    for here, there in pairwise(line):
        between = grid.terrain((here[0], there[1])), grid.terrain((there[0], here[1]))
        if grid.terrain(there) == WALL or between == (WALL, WALL):
            return False
    return True


@lru_cache(maxsize=16384)
def _exits(grid: Grid, square: Square) -> tuple[tuple[Square, int], ...]:
    around = ((square[0] + dx, square[1] + dy) for dx, dy in _STEPS)
    return tuple(
        (there, _COSTS[grid.terrain(there)])
        for there in around
        if grid.terrain(there) in _COSTS and grid.touches(square, there)
    )


class Reach(Struct, frozen=True):
    """Every square that a walk can come to, cheapest first, and how."""

    costs: Mapping[Square, int]
    came_from: Mapping[Square, Square]

    def path(self, square: Square) -> tuple[Square, ...]:
        path = [square]
        while path[-1] in self.came_from:
            path.append(self.came_from[path[-1]])
        return tuple(reversed(path))


@lru_cache(maxsize=512)
def reach(grid: Grid, start: Square, budget: int, blocked: frozenset[Square] = frozenset()) -> Reach:
    costs = {start: 0}
    came_from: dict[Square, Square] = {}
    frontier = [(0, 0, start)]
    while frontier:
        spent, _, here = heappop(frontier)
        for there, cost in _exits(grid, here):
            # A square costs the same from every side, so the first way found to it is the cheapest.
            if there not in costs and spent + cost <= budget and there not in blocked:
                costs[there] = spent + cost
                came_from[there] = here
                heappush(frontier, (spent + cost, len(costs), there))
    return Reach(dict(sorted(costs.items(), key=lambda entry: entry[1])), came_from)
