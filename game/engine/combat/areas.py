"""What an ability reaches from a square, and the squares that it covers."""

from functools import lru_cache

from game.grid.grid import Grid, Square, distance
from game.grid.line_of_sight import along, sees
from game.rules.fights.entries import BESIDE, IN_SIGHT, Ability


def thing_id(square: Square) -> str:
    """Return what a command calls the thing on a square."""
    return f"thing {square[0]} {square[1]}"


def is_thing(target: str) -> bool:
    """Return whether a command's target is a thing on the ground, and not a fighter."""
    return target.startswith("thing ")


def reaches(grid: Grid, reach: int, square: Square, target: Square) -> bool:
    if reach == BESIDE:
        return grid.touches(square, target)
    return (reach == IN_SIGHT or distance(square, target) <= reach) and sees(grid, square, target)


def direction(start: Square, end: Square) -> Square:
    """Return the one step that leads most directly from `start` towards `end`."""
    x, y = along(start, end, 1, distance(start, end) or 1)
    return x - start[0], y - start[1]


def ray(start: Square, through: Square, length: int, skip: int = 0) -> tuple[Square, ...]:
    """Return the squares of the line from `start` through another square, whatever stands in its way."""
    apart = distance(start, through) or 1
    return tuple(along(start, through, step, apart) for step in range(skip + 1, skip + length + 1))


@lru_cache(maxsize=4096)
def open_part(grid: Grid, start: Square, squares: tuple[Square, ...]) -> tuple[Square, ...]:
    """Return the squares of a line as far as someone could go along it."""
    for number, square in enumerate(squares):
        if not (grid.walkable(square) and grid.touches(squares[number - 1] if number else start, square)):
            return squares[:number]
    return squares


@lru_cache(maxsize=4096)
def area_of(grid: Grid, ability: Ability, square: Square, target: Square) -> tuple[Square, ...]:
    """Return the squares covered by an ability that is used from `square`. A lane runs on through walls."""
    size = ability.size
    match ability.area:
        case "lane":
            return ray(square, target, max(size, distance(square, target)))
        case "line":
            return (target, *open_part(grid, target, ray(square, target, size, distance(square, target))))
        case "around":
            return within(grid, square, size)
        case "burst":
            return within(grid, target, size)
        case "spill":
            (dx, dy), (x, y) = direction(square, target), target
            return tuple(at for at in within(grid, target, size) if (at[0] - x) * dx + (at[1] - y) * dy > 0)
    return ()


def within(grid: Grid, centre: Square, size: int) -> tuple[Square, ...]:
    (x, y), offsets = centre, range(-size, size + 1)
    around = ((x + dx, y + dy) for dy in offsets for dx in offsets)
    return tuple(
        at for at in around if grid.walkable(at) and (at == centre or reaches(grid, size, centre, at))
    )


def beyond(square: Square, target: Square) -> Square:
    """Return the square on the far side of the target."""
    dx, dy = direction(square, target)
    return target[0] + dx, target[1] + dy
