"""What a hero who walks a map can see, and has seen."""

from collections.abc import Iterable
from functools import cache, lru_cache

from msgspec import Struct

from game.grid.grid import Grid, Square, barriers

SIGHT = 8  # squares
_REACH = SIGHT + 1  # with the walls that bound it
_PATCH = 2 * _REACH + 1
_IN_SIGHT = [
    (dx, dy)
    for dx in range(-SIGHT, SIGHT + 1)
    for dy in range(-SIGHT, SIGHT + 1)
    if dx * dx + dy * dy <= SIGHT * (SIGHT + 1)
]


class Trail(Struct, frozen=True):
    """Where the hero is on a map, and what they have seen: a number for each row, a bit for each square."""

    square: Square
    seen: tuple[int, ...]

    def has_seen(self, square: Square) -> bool:
        x, y = square
        return x >= 0 and 0 <= y < len(self.seen) and bool(self.seen[y] >> x & 1)


def seen_along(grid: Grid, seen: tuple[int, ...], path: Iterable[Square]) -> tuple[int, ...]:
    rows = list(seen)
    for square in path:
        for y, bits in _view(grid, square).items():
            rows[y] |= bits
    return tuple(rows)


def _bit(dx: int, dy: int) -> int:
    """The patch of squares round the hero is the bits of one number, a row after another."""
    return 1 << (dy + _REACH) * _PATCH + dx + _REACH


@cache
def _shadows() -> dict[int, int]:
    """For each wall or pair of walls in the patch, the squares that it hides."""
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
    """What is in sight, and the walls that bound it, as bits in rows."""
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
