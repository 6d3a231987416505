"""An object's shape, as an outline on the grid."""

from math import cos, floor, radians, sin, tau

from msgspec import Struct

from game.grid.grid import Square

Point = tuple[float, float]

_ROUND = [(0.5 + cos(tau * n / 32) / 2, 0.5 + sin(tau * n / 32) / 2) for n in range(32)]
_CORNERS = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)]


def turned(point: Point, degrees: float) -> Point:
    """Clockwise on the screen, about the origin."""
    if not degrees:
        return point
    along, across = cos(radians(degrees)), sin(radians(degrees))
    return point[0] * along - point[1] * across, point[0] * across + point[1] * along


class Figure(Struct, frozen=True):
    """In pixels. It is turned about (x, y)."""

    shape: str  # nothing for a rectangle or a tile
    x: float
    y: float
    width: float
    height: float
    turn: float
    corners: tuple[Point, ...] = ()

    def place(self, point: Point) -> Point:
        x, y = turned(point, self.turn)
        return self.x + x, self.y + y

    def outline(self, tile_size: tuple[int, int]) -> list[Point]:
        """In squares."""
        points = self.corners or self._own_outline()
        # Rounded, so that a quarter turn leaves an edge exactly on its line.
        return [(round(x / tile_size[0], 6), round(y / tile_size[1], 6)) for x, y in map(self.place, points)]

    def _own_outline(self) -> list[Point]:
        if self.shape != "capsule":
            shares = _ROUND if self.shape == "ellipse" else _CORNERS
            return [(x * self.width, y * self.height) for x, y in shares]
        # A circle as wide as the shorter side, with its four quarters drawn apart to the corners.
        radius = min(abs(self.width), abs(self.height)) / 2
        across, down = abs(self.width) / 2 - radius, abs(self.height) / 2 - radius
        return [
            (
                self.width / 2 + right * across + radius * cos(tau * n / 32),
                self.height / 2 + below * down + radius * sin(tau * n / 32),
            )
            for quarter, (right, below) in enumerate([(1, 1), (-1, 1), (-1, -1), (1, -1)])
            for n in range(8 * quarter, 8 * quarter + 9)
        ]


def centre_of(outline: list[Point]) -> Point:
    xs, ys = zip(*outline, strict=True)
    return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


def nearest_square(point: Point, squares: tuple[int, int]) -> Square:
    return min(max(floor(point[0]), 0), squares[0] - 1), min(max(floor(point[1]), 0), squares[1] - 1)
