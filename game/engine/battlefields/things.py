"""Putting things to use on a generated ground: doors in its doorways, and stacks, braziers and drops."""

from game.grid.grid import FLOOR, WALL, Grid, Square, distance
from game.rules.dice import DiceRoller, pick
from game.story.grounds import Thing

_INDOORS = ("hall", "inn", "ship", "hold", "tomb", "club", "warehouse")
_SCATTERED = ("stack", "brazier", "stack", "drop", "brazier", "stack", "drop")
_APART = 3
_RING = ((-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0))
_NEAR_START = 9  # things further off than this are seldom where the fighting is


def place_things(
    roller: DiceRoller, grid: Grid, style: str, start: Square, posts: tuple[Square, ...]
) -> tuple[Thing, ...]:
    """Return the things for a ground.

    Each thing that blocks a square has a way round it, so it shuts off nothing.
    """
    squares = [(x, y) for y in range(grid.height) for x in range(grid.width) if grid.terrain((x, y)) == FLOOR]
    free = [at for at in squares if at != start and at not in posts]
    things = [Thing("door", at) for at in free if style in _INDOORS and _is_doorway(grid, at)]
    for kind in _SCATTERED:
        roomy = [
            at
            for at in free
            if 2 <= distance(at, start) <= _NEAR_START
            and all(distance(at, one.square) >= _APART for one in things)
            if _has_a_way_round(grid, at)
        ]
        if roomy:
            things.append(Thing(kind, pick(roller, roomy)))
    return tuple(things)


def _is_doorway(grid: Grid, square: Square) -> bool:
    x, y = square
    between_walls = grid.terrain((x, y - 1)) == grid.terrain((x, y + 1)) == WALL
    return between_walls and all(grid.walkable((x + dx, y + dy)) for dx in (-1, 1) for dy in (-1, 0, 1))


def _has_a_way_round(grid: Grid, square: Square) -> bool:
    """Return whether most of the squares around this one are open, in one unbroken run."""
    ring = [grid.walkable((square[0] + dx, square[1] + dy)) for dx, dy in _RING]
    return sum(ring) >= 6 and sum(is_open and not ring[n - 1] for n, is_open in enumerate(ring)) <= 1
