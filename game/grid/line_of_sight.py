"""Line of sight and cover between two squares."""

from collections.abc import Iterator
from functools import lru_cache

from game.grid.grid import COVER, WALL, Grid, Square, distance

_SHORT_SIGHT = 40  # squares; the barriers of longer lines are not cached, since few are needed twice


def sees(grid: Grid, a: Square, b: Square) -> bool:
    return not grid.walled or (_sees(grid, a, b) if a < b else _sees(grid, b, a))


def has_cover(grid: Grid, defender: Square, shooter: Square) -> bool:
    """Return whether the defender has cover: it must be next to them, on the shooter's side."""
    apart = distance(defender, shooter)
    return apart > 1 and grid.terrain(along(defender, shooter, 1, apart)) == COVER


def along(a: Square, b: Square, step: int, steps: int) -> Square:
    """Return the square that is `step` of `steps` along the line from `a` to `b`, or beyond it."""
    across, down = 2 * (b[0] - a[0]) * step + steps, 2 * (b[1] - a[1]) * step + steps
    return a[0] + across // (2 * steps), a[1] + down // (2 * steps)


@lru_cache(maxsize=2048)
def barriers(far: Square) -> tuple[tuple[Square, Square], ...]:
    """Return the pairs of squares that block the line from (0, 0) if both are wall.

    A square on the line is paired with itself. The other pairs are squares that the line passes between.
    """
    return tuple(_barriers_in_turn(far))


def _barriers_in_turn(far: Square) -> Iterator[tuple[Square, Square]]:
    steps = distance((0, 0), far) or 1
    x = y = 0
    for step in range(1, steps + 1):
        to_x, to_y = square = along((0, 0), far, step, steps)
        yield square, square
        if x != to_x and y != to_y:
            yield (x, to_y), (to_x, y)
        x, y = square


@lru_cache(maxsize=65536)
def _sees(grid: Grid, a: Square, b: Square) -> bool:
    """Return whether the line is clear.

    `a` must be the lesser square, so that sight is the same both ways.
    """
    rows, (x, y), (to_x, to_y) = grid.rows, a, b
    if x < 0 or to_x >= len(rows[0]) or not (0 <= y < len(rows) and 0 <= to_y < len(rows)):
        return False
    far = to_x - x, to_y - y
    for (x1, y1), (x2, y2) in barriers(far) if distance(a, b) <= _SHORT_SIGHT else _barriers_in_turn(far):
        if rows[y + y1][x + x1] == WALL and rows[y + y2][x + x2] == WALL:
            return False
    return True
