"""A grid of squares: its terrain, and where one can walk in a move."""

from collections.abc import Mapping
from functools import cached_property, lru_cache

from msgspec import Struct

Square = tuple[int, int]

FLOOR, WALL, ROUGH, COVER, WATER = ".", "#", ",", "o", "~"
_COSTS = {FLOOR: 1, ROUGH: 2}
_TERRAINS = FLOOR + WALL + ROUGH + COVER + WATER
# Straight steps come first, so that the straighter of two equal paths is found.
_STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1))


def distance(a: Square, b: Square) -> int:
    """Return the number of steps between two squares. A diagonal step counts as 1."""
    across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
    return across if across > down else down


class Grid(Struct, frozen=True, cache_hash=True, dict=True):
    """The terrain, as one character for each square. Everything beyond the edge counts as wall."""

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

    def walkable(self, square: Square) -> bool:
        return self.terrain(square) in _COSTS

    @cached_property
    def walled(self) -> bool:
        return any(WALL in row for row in self.rows)

    @cached_property
    def open_bits(self) -> tuple[int, ...]:
        """A number for each row, with a bit set for each square that is not wall."""
        return self._bits(_TERRAINS.replace(WALL, ""))

    @cached_property
    def floor_bits(self) -> tuple[int, ...]:
        return self._bits(FLOOR)

    @cached_property
    def rough_bits(self) -> tuple[int, ...]:
        return self._bits(ROUGH)

    def _bits(self, terrains: str) -> tuple[int, ...]:
        digits = str.maketrans({terrain: str(int(terrain in terrains)) for terrain in _TERRAINS})
        return tuple(int(row[::-1].translate(digits), 2) for row in self.rows)

    @cached_property
    def shelters(self) -> frozenset[Square]:
        """The squares that have cover beside them."""
        covers = [
            (x, y)
            for y, row in enumerate(self.rows)
            if COVER in row
            for x, at in enumerate(row)
            if at == COVER
        ]
        return frozenset((x + dx, y + dy) for x, y in covers for dx, dy in _STEPS)

    def touches(self, a: Square, b: Square) -> bool:
        """Return whether two squares are next to each other, and not across the corner of a wall."""
        (x, y), (to_x, to_y) = a, b
        if not (-2 < x - to_x < 2 and -2 < y - to_y < 2) or a == b:
            return False
        rows = self.rows
        if 0 < y < len(rows) - 1 and 0 < x < len(rows[0]) - 1:
            return rows[to_y][x] != WALL != rows[y][to_x]
        return self.terrain((x, to_y)) != WALL and self.terrain((to_x, y)) != WALL


@lru_cache(maxsize=16384)
def exits(grid: Grid, square: Square) -> tuple[tuple[Square, int], ...]:
    """Return the squares that are one step from this one, each with the cost of that step."""
    (x, y), rows = square, grid.rows
    if 0 < y < len(rows) - 1 and 0 < x < len(rows[y]) - 1:
        near = [rows[y - 1][x - 1 : x + 2], rows[y][x - 1 : x + 2], rows[y + 1][x - 1 : x + 2]]
    else:
        near = ["".join([grid.terrain((x + dx, y + dy)) for dx in (-1, 0, 1)]) for dy in (-1, 0, 1)]
    return tuple([((x + dx, y + dy), cost) for dx, dy, cost in _steps_from(*near)])


@lru_cache(maxsize=8192)
def _steps_from(*near: str) -> list[tuple[int, int, int]]:
    """Return the steps that can be taken from the middle of a 3 by 3 patch, as (dx, dy, cost)."""
    patch = Grid(near)
    around = ((dx, dy, (1 + dx, 1 + dy)) for dx, dy in _STEPS)
    return [
        (dx, dy, _COSTS[patch.terrain(at)])
        for dx, dy, at in around
        if patch.walkable(at) and patch.touches((1, 1), at)
    ]


class Reach(Struct, frozen=True):
    """Every square that a walk can reach, cheapest first, with its cost and the square before it."""

    costs: dict[Square, int]
    came_from: Mapping[Square, Square]

    def path(self, square: Square) -> tuple[Square, ...]:
        path = [square]
        while path[-1] in self.came_from:
            path.append(self.came_from[path[-1]])
        return tuple(reversed(path))


def reachable_squares(
    grid: Grid, start: Square, budget: int, blocked: frozenset[Square] = frozenset()
) -> Reach:
    costs: dict[Square, int] = {}
    came_from: dict[Square, Square] = {}
    # A square costs the same from every side, so the first way found to it is the cheapest.
    now, soon, later = [start], list[Square](), list[Square]()
    spent, closed = 0, {start, *blocked}
    while spent <= budget and (now or soon):
        for here in now:
            costs[here] = spent
            for there, cost in exits(grid, here) if spent < budget else ():
                if there not in closed and spent + cost <= budget:
                    closed.add(there)
                    came_from[there] = here
                    (soon if cost == 1 else later).append(there)
        now, soon, later, spent = soon, later, [], spent + 1
    return Reach(costs, came_from)


reach = lru_cache(maxsize=2048)(reachable_squares)  # cached, for the short walks that come up often
