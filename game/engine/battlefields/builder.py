"""The tools with which a layout builds a battlefield."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from game.grid.grid import FLOOR, WALL, Grid, Square
from game.rules.dice import DiceRoller, pick

T = TypeVar("T")

_SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))


def block(left: int, top: int, right: int, bottom: int) -> list[Square]:
    """Return the squares of a rectangle. All four bounds are included."""
    return [(x, y) for y in range(top, bottom + 1) for x in range(left, right + 1)]


class GroundBuilder:
    """A ground under construction. It starts as floor inside a border of wall.

    `right` and `bottom` are the last column and the last row of floor.
    """

    def __init__(self, roller: DiceRoller) -> None:
        self._roller = roller
        self.right, self.bottom = self.between(15, 16), self.between(11, 12)
        self.inside = block(1, 1, self.right, self.bottom)
        self.squares = dict.fromkeys(block(0, 0, self.right + 1, self.bottom + 1), WALL)
        self.squares.update(dict.fromkeys(self.inside, FLOOR))
        self.start = 3, self.between(5, self.bottom - 4)
        self._kept: set[Square] = set()

    def between(self, low: int, high: int) -> int:
        """Return a random number from `low` to `high`, including both."""
        return low - 1 + self._roller.draw(high - low + 1)

    def pick(self, choices: Sequence[T]) -> T:
        return pick(self._roller, choices)

    def lay(self, terrain: str, squares: Iterable[Square]) -> None:
        self.squares.update((square, terrain) for square in squares if square in self.squares)

    def keep_clear(self, squares: Iterable[Square]) -> None:
        """Reserve the squares, so that no obstacle or patch is put on them."""
        self._kept.update(squares)

    def is_free(self, square: Square) -> bool:
        by_start = abs(square[0] - self.start[0]) <= 1 and abs(square[1] - self.start[1]) <= 1
        return self.squares.get(square) == FLOOR and square not in self._kept and not by_start

    def place_obstacles(
        self, terrain: str, count: int, area: Sequence[Square], size: Square = (1, 1)
    ) -> None:
        """Place up to `count` obstacles, each with floor all around it, so that none blocks a passage."""
        for _ in range(count * 12):
            x, y = self.pick(area)
            right, bottom = x + size[0] - 1, y + size[1] - 1
            obstacle, margin = block(x, y, right, bottom), block(x - 1, y - 1, right + 1, bottom + 1)
            if all(map(self.is_free, obstacle)) and all(
                self.squares.get(square) == FLOOR for square in margin
            ):
                self.lay(terrain, obstacle)
                if not (count := count - 1):
                    return

    def scatter(self, terrain: str, count: int, area: Sequence[Square], most: int = 1) -> None:
        """Scatter up to `count` patches of terrain, each of at most `most` squares."""
        for _ in range(count):
            free = [square for square in area if self.is_free(square)]
            patch = [self.pick(free)] if free else []
            for _ in range(self.between(most // 2, most - 1) if patch else 0):
                beside = [(x + dx, y + dy) for x, y in patch for dx, dy in _SIDES]
                if room := [square for square in beside if self.is_free(square) and square not in patch]:
                    patch.append(self.pick(room))
            self.lay(terrain, patch)

    def beside(self, terrain: str) -> list[Square]:
        return [
            (x, y)
            for x, y in self.inside
            if any(self.squares[x + dx, y + dy] == terrain for dx, dy in _SIDES)
        ]

    def roughen_edges(self, deepest: int) -> None:
        """Round the corners, and make the walls uneven."""
        for x, y in self.inside:
            if min(x - 1, self.right - x) + min(y - 1, self.bottom - y) < deepest:
                self.squares[x, y] = WALL
        for length, far, across in ((self.right, self.bottom, True), (self.bottom, self.right, False)):
            for edge, inwards in ((1, 1), (far, -1)):
                depth = self.between(0, 1)
                for along in range(1, length + 1, 2):
                    depth = max(0, min(deepest if across else 1, depth + self.between(-1, 1)))
                    eaten = [(along + n, edge + inwards * step) for n in (0, 1) for step in range(depth)]
                    self.lay(WALL, (square if across else square[::-1] for square in eaten))

    def grid(self) -> Grid:
        columns, rows = range(self.right + 2), range(self.bottom + 2)
        return Grid(tuple("".join(self.squares[x, y] for x in columns) for y in rows))
