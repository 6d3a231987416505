"""Where one fighter can get to, and what they can reach from there.

The same few positions come up again and again in rehearsed fights, so each is worked out once and kept.
"""

from functools import cached_property, lru_cache
from itertools import islice, takewhile
from math import dist

from game.grid.grid import Grid, Reach, Square, distance, reach, reachable_squares
from game.grid.long_routes import long_route
from game.grid.pathfinding import Run, squares_by_nearness
from game.grid.wavefront import cheapest_to_reach
from game.rules.plans import TRICKS, Action

TRICK_REACH = 6
_IN_LINE = 0.05  # squares by which the way past a friend may be longer than the straight one
_SEARCHES = (24, 64, 128)  # how far round a target to look for a way to it
_FARTHEST_OVERLOOK = 32
_MAX_OVERLOOKS = 16  # enough that companions cannot fill them


class Positioning:
    def __init__(
        self,
        grid: Grid,
        here: Square,
        left: int,
        pace: int,
        enemies: tuple[Square, ...],
        friends: tuple[Square, ...],
        landmark: Square,
    ) -> None:
        """Long ways are found from the `landmark`, which is the same for the whole fight."""
        self.grid, self.here, self.left, self.pace = grid, here, left, pace
        self.enemies, self.friends, self.landmark = enemies, friends, landmark
        self._found: dict[tuple[object, ...], Square | None] = {}

    def walk(self, dashing: bool = False) -> Reach:
        """Friends can be passed, but not enemies."""
        return reach(self.grid, self.here, self.left + self.pace * dashing, frozenset(self.enemies))

    @cached_property
    def moves(self) -> list[Square]:
        """Where this turn's move can end, nearest first. Staying put is the first."""
        return [square for square in self.walk().costs if square not in self.friends]

    @cached_property
    def dashes(self) -> list[Square]:
        return [square for square in self.walk(dashing=True).costs if square not in self.friends]

    def reaches(self, action: Action, square: Square, target: Square) -> bool:
        return _reaches(self.grid, action, square, target)

    def crowded(self, square: Square) -> bool:
        return any(self.grid.touches(square, enemy) for enemy in self.enemies)

    def stances(self, action: Action, target: Square) -> list[Square]:
        """Every square of the move from which the action reaches, nearest first."""
        if action is not Action.ATTACK:
            return [square for square in self.moves if self.reaches(action, square, target)]
        if distance(self.here, target) > self.left + 1:
            return []
        costs, (x, y) = self.walk().costs, target
        around = [(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if (x + dx, y + dy) in costs]
        free = [at for at in around if at not in self.friends and self.grid.touches(at, target)]
        return sorted(free, key=lambda at: (costs[at], abs(at[0] - self.here[0]) + abs(at[1] - self.here[1])))

    def approach(self, action: Action, target: Square) -> Square | None:
        """The shortest walk that allows the action. A shooter steps clear of foes if they can."""
        if (key := (action, target)) not in self._found:
            self._found[key] = self._approach(action, target)
        return self._found[key]

    def _approach(self, action: Action, target: Square) -> Square | None:
        shy = action is Action.SHOOT
        if self.reaches(action, self.here, target) and not (shy and self.crowded(self.here)):
            return self.here
        if action is Action.ATTACK:
            return next(iter(self.stances(action, target)), None)
        squares = (square for square in self.moves if self.reaches(action, square, target))
        first = next(squares, None)
        if shy and first is not None and self.crowded(first):
            return next((square for square in squares if not self.crowded(square)), first)
        return first

    def vantage(self, action: Action, target: Square, screened: bool) -> Square | None:
        """The farthest square that reaches: if it can be, in cover, or with `screened` behind a friend."""
        if (key := (action, target, screened)) not in self._found:
            ranked = (square for square in self.retreats if self.reaches(action, square, target))
            safe = self._screened if screened and self.friends else self._covered
            sheltered = (square for square in self.retreats if safe(square, target))
            found = next(
                (at for at in sheltered if self.reaches(action, at, target) and not self.crowded(at)), None
            )
            self._found[key] = found or next(ranked, None)
        return self._found[key]

    def _covered(self, square: Square, target: Square) -> bool:
        return square in self.grid.shelters and self.grid.covers(square, target)

    def _screened(self, square: Square, target: Square) -> bool:
        detours = (dist(square, at) + dist(at, target) - dist(square, target) for at in self.friends)
        return min(detours) < _IN_LINE

    @cached_property
    def retreats(self) -> list[Square]:
        """The move's squares, the farthest from any enemy first."""
        gaps = [[-max(abs(x - a), abs(y - b)) for x, y in self.moves] for a, b in self.enemies]
        nearest = gaps[0] if len(gaps) == 1 else list(map(max, *gaps))
        return [self.moves[n] for n in sorted(range(len(nearest)), key=nearest.__getitem__)]

    def hiding(self, threats: list[Square]) -> Square | None:
        """The nearest square that has cover from all of these, or is out of their sight."""
        grid = self.grid
        return next(
            (at for at in self.moves if all(grid.covers(at, t) or not grid.sees(at, t) for t in threats)),
            None,
        )

    def towards(self, target: Square, dashing: bool) -> Square:
        """The square with the shortest walk left to the target."""
        if (key := (target, dashing)) not in self._found:
            squares = self.dashes if dashing else self.moves
            least = distance(self.here, target) - self.left - self.pace
            searches = (
                cheapest_to_reach(self.grid, target, squares, far) for far in _SEARCHES if far >= least
            )
            best = next(filter(None, searches), None)
            way = () if best else _long_way(self.grid, self.here, target, self.landmark)
            onward = next(filter(set(squares).__contains__, reversed(way)), None)
            self._found[key] = onward or min(best or squares, key=lambda at: _apart(at, target))
        return self._found[key] or self.here

    def dash_along(self, target: Square) -> Square:
        """As far as a dash goes on the way to the target. One search serves for every target."""
        found = (
            _search(self.grid, self.here, target) if distance(self.here, target) <= _SEARCHES[-1] else None
        )
        way = (
            found.path(target)
            if found and target in found.costs
            else _long_way(self.grid, self.here, target, self.landmark)
        )
        return next((at for at in reversed(way) if at in self.dashes), self.here)


def _reaches(grid: Grid, action: Action, square: Square, target: Square) -> bool:
    if action is Action.ATTACK:
        return grid.touches(square, target)
    if action in TRICKS and distance(square, target) > TRICK_REACH:
        return False
    return grid.sees(square, target)


@lru_cache(maxsize=1024)
def overlooks(grid: Grid, region: Run | None, action: Action, target: Square) -> tuple[Square, ...]:
    """The nearest few squares of a region from which the action reaches a target outside it."""
    around = squares_by_nearness(grid, target, region)
    near = takewhile(lambda at: distance(at, target) <= _FARTHEST_OVERLOOK, around)
    return tuple(islice((at for at in near if _reaches(grid, action, at, target)), _MAX_OVERLOOKS))


@lru_cache(maxsize=4096)
def _long_way(grid: Grid, start: Square, goal: Square, landmark: Square) -> tuple[Square, ...]:
    """For a goal beyond every search. A dash is short, so only the first steps are kept."""
    return long_route(grid, start, goal, landmark)[: _SEARCHES[-1]]


def _search(grid: Grid, start: Square, goal: Square) -> Reach:
    for far in [far for far in _SEARCHES if far > 1.3 * distance(start, goal)] or _SEARCHES[-1:]:
        found = _surveyed(grid, start, far)
        if goal in found.costs or next(reversed(found.costs.values())) < far - 2:
            break
    return found


_surveyed = lru_cache(maxsize=64)(reachable_squares)


def _apart(a: Square, b: Square) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


footing = lru_cache(maxsize=4096)(Positioning)
