"""What a hero who explores a map can see now, and what they have seen."""

from collections.abc import Iterable
from functools import cache, lru_cache

from msgspec import Struct

from game.grid.grid import Grid, Square
from game.grid.line_of_sight import barriers

SIGHT = 8  # squares
_REACH = SIGHT + 1  # one more, to include the walls at the edge of sight
_PATCH = 2 * _REACH + 1
_IN_SIGHT = [
    (dx, dy)
    for dx in range(-SIGHT, SIGHT + 1)
    for dy in range(-SIGHT, SIGHT + 1)
    if dx * dx + dy * dy <= SIGHT * (SIGHT + 1)
]


class Trail(Struct, frozen=True):
    """Where the hero is on a map, and what they have seen.

    `seen` has a number per row and a bit per square.
    """

    square: Square
    seen: tuple[int, ...]

    def has_seen(self, square: Square) -> bool:
        x, y = square
        return x >= 0 and 0 <= y < len(self.seen) and bool(self.seen[y] >> x & 1)


def seen_along(grid: Grid, seen: tuple[int, ...], path: Iterable[Square]) -> tuple[int, ...]:
    """Return `seen` with everything added that is visible from the squares of the path."""
    rows = list(seen)
    for square in path:
        for y, bits in _view(grid, square).items():
            rows[y] |= bits
    return tuple(rows)


def _bit(dx: int, dy: int) -> int:
    """Return the bit for a square near the hero.

    The squares around the hero are packed row by row in one number.
    """
    return 1 << (dy + _REACH) * _PATCH + dx + _REACH


@cache
def _shadows() -> dict[int, int]:
    """Return, for each wall or pair of walls near the hero, the squares that it hides."""
    shadows: dict[int, int] = {}
    for dx, dy in _IN_SIGHT:
        (x, y), (to_x, to_y) = sorted([(0, 0), (dx, dy)])
        for (x1, y1), (x2, y2) in barriers((to_x - x, to_y - y)):
            walls = _bit(x + x1, y + y1) | _bit(x + x2, y + y2)
            shadows[walls] = shadows.get(walls, 0) | _bit(dx, dy)
    return shadows


@cache
def _near() -> int:
    return sum(_bit(dx, dy) for dx, dy in _IN_SIGHT)


@lru_cache(maxsize=1024)
def _view(grid: Grid, here: Square) -> dict[int, int]:
    """Return the visible squares and the walls around them, as a number per row and a bit per square."""
    top, row_of_patch = here[1] - _REACH, (1 << _PATCH) - 1
    rows = {y: (y - top) * _PATCH for y in range(max(0, top), min(top + _PATCH, grid.height))}
    open_ = sum((grid.open_bits[y] << _REACH >> here[0] & row_of_patch) << at for y, at in rows.items())
    walls, seen = ~open_, open_ & _near()
    for barrier, shadow in _shadows().items():
        if not barrier & open_:
            seen &= ~shadow
    beside = seen | seen << 1 | seen >> 1
    seen |= (beside | beside << _PATCH | beside >> _PATCH) & walls
    on_map = (1 << grid.width) - 1
    return {y: (seen >> at & row_of_patch) << here[0] >> _REACH & on_map for y, at in rows.items()}
