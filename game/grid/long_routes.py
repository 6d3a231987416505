"""The way between two fighters who are far apart, asked for again after each of their moves.

Among walls, a search from scratch would cover much of the map each time. A single search from a landmark
tells every later one which way to go.
"""

from array import array
from functools import lru_cache
from heapq import heappop, heappush

from game.grid.grid import FLOOR, ROUGH, WALL, Grid, Square, distance, exits
from game.grid.pathfinding import connected, route

_LEEWAY = 2  # a plain search may try this many squares for each that the crow flies


def long_route(grid: Grid, start: Square, goal: Square, landmark: Square) -> tuple[Square, ...]:
    """A cheapest walk, or nothing if there is none. It is quickest found if it points at the landmark."""
    if not (connected(grid, start, goal) and connected(grid, start, landmark)):
        return route(grid, start, [goal])
    if straight := route(grid, start, [goal], most=_LEEWAY * distance(start, goal)):
        return straight
    costs, stride = _costs_from(grid, landmark), grid.width + 2
    near, far = sorted((start, goal), key=lambda square: costs[_place(square, stride)])
    way = _homeward(grid, far, near, costs)
    return way if far == start else way[::-1]


def _place(square: Square, stride: int) -> int:
    return (square[1] + 1) * stride + square[0] + 1


@lru_cache(maxsize=4)
def _costs_from(grid: Grid, landmark: Square) -> "array[int]":
    """As `survey` gives them, but in one row with a border of wall, since there may be a million."""
    stride = grid.width + 2
    ground = "".join([WALL * stride, *(f"{WALL}{row}{WALL}" for row in grid.rows), WALL * stride])
    unseen, costs = list(ground), array("i", [0]) * len(ground)
    steps = [(dx + dy * stride, dx, dy * stride) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
    now, soon, spent = [_place(landmark, stride)], list[int](), 0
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


def _homeward(grid: Grid, far: Square, near: Square, from_landmark: "array[int]") -> tuple[Square, ...]:
    """A* from the end farther from the landmark. No walk can beat the difference of two costs from it."""
    stride, (x, y) = grid.width + 2, near
    base = from_landmark[_place(near, stride)] - (2 if grid.terrain(near) == ROUGH else 1)
    costs, came_from = {far: 0}, dict[Square, Square]()
    frontier = [(0, 0, far)]
    while (here := heappop(frontier)[2]) != near:
        for there, cost in exits(grid, here):
            if there not in costs or costs[here] + cost < costs[there]:
                costs[there], came_from[there] = costs[here] + cost, here
                across, down = abs(there[0] - x), abs(there[1] - y)
                least = max(from_landmark[_place(there, stride)] - cost - base, across, down)
                heappush(frontier, (costs[there] + least, 2 * least + across + down, there))
    path = [near]
    while path[-1] != far:
        path.append(came_from[path[-1]])
    return tuple(reversed(path))
