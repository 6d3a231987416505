"""Routes between two fighters who are far apart. They are needed again after every move.

Among walls, a new search would cover much of the map each time. Instead, one search from a landmark square is
cached, and guides all the later ones.
"""

from array import array
from functools import lru_cache
from heapq import heappop, heappush

from game.grid.grid import FLOOR, ROUGH, WALL, Grid, Square, distance, exits
from game.grid.pathfinding import connected, route

_LEEWAY = 2  # a plain search may try this many squares for each square of straight distance


def long_route(grid: Grid, start: Square, goal: Square, landmark: Square) -> tuple[Square, ...]:
    """Return a cheapest route, or () if there is none. It is found fastest if it points at the landmark."""
    if not (connected(grid, start, goal) and connected(grid, start, landmark)):
        return route(grid, start, [goal])
    if straight := route(grid, start, [goal], most=_LEEWAY * distance(start, goal)):
        return straight
    costs, stride = _costs_from(grid, landmark), grid.width + 2
    near, far = sorted((start, goal), key=lambda square: costs[_index(square, stride)])
    way = _guided_route(grid, far, near, costs)
    return way if far == start else way[::-1]


def _index(square: Square, stride: int) -> int:
    return (square[1] + 1) * stride + square[0] + 1


@lru_cache(maxsize=4)
def _costs_from(grid: Grid, landmark: Square) -> "array[int]":
    """Return the cost of walking to every square, as `reachable_squares` counts it.

    There may be a million squares, so the costs are one flat array, with a border of wall.
    """
    stride = grid.width + 2
    ground = "".join([WALL * stride, *(f"{WALL}{row}{WALL}" for row in grid.rows), WALL * stride])
    unseen, costs = list(ground), array("i", [0]) * len(ground)
    steps = [(dx + dy * stride, dx, dy * stride) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
    now, soon, spent = [_index(landmark, stride)], list[int](), 0
    unseen[now[0]] = ""
    while now or soon:
        later: list[int] = []
        for here in now:
            costs[here] = spent
            for step, across, down in steps:
                terrain = unseen[here + step]
                if (
                    terrain
                    and terrain in (FLOOR, ROUGH)
                    and ground[here + across] != WALL != ground[here + down]
                ):
                    unseen[here + step] = ""
                    (soon if terrain == FLOOR else later).append(here + step)
        now, soon, spent = soon, later, spent + 1
    return costs


def _guided_route(grid: Grid, far: Square, near: Square, from_landmark: "array[int]") -> tuple[Square, ...]:
    """Search with A* from the end that is farther from the landmark.

    No route between two squares costs less than the difference of their costs from the landmark.
    """
    stride, (x, y) = grid.width + 2, near
    base = from_landmark[_index(near, stride)] - (2 if grid.terrain(near) == ROUGH else 1)
    costs, came_from = {far: 0}, dict[Square, Square]()
    frontier = [(0, 0, far)]
    while (here := heappop(frontier)[2]) != near:
        for there, cost in exits(grid, here):
            if there not in costs or costs[here] + cost < costs[there]:
                costs[there], came_from[there] = costs[here] + cost, here
                across, down = abs(there[0] - x), abs(there[1] - y)
                least = max(from_landmark[_index(there, stride)] - cost - base, across, down)
                heappush(frontier, (costs[there] + least, 2 * least + across + down, there))
    path = [near]
    while path[-1] != far:
        path.append(came_from[path[-1]])
    return tuple(reversed(path))
