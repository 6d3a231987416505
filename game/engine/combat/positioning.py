"""Where one fighter can move to, and what they can reach from there.

The same few positions come up many times in simulated fights, so each result is cached.
"""

from functools import cached_property, lru_cache
from itertools import islice, repeat, takewhile
from math import dist

from game.engine.combat import areas
from game.grid.grid import Grid, Reach, Square, distance, reachable_squares
from game.grid.grid import reach as cached_reach
from game.grid.line_of_sight import has_cover, sees
from game.grid.long_routes import long_route
from game.grid.pathfinding import Run, squares_by_nearness
from game.grid.wavefront import cheapest_to_reach
from game.rules.fights.entries import BESIDE, Ability
from game.rules.roll_plans import Action

_IN_LINE = 0.05  # a friend is in the line of fire if the way past them is at most this much longer
_SEARCHES = (24, 64, 128)  # the distances around a target within which a way to it is looked for
_FARTHEST_OVERLOOK = 32
_MAX_OVERLOOKS = 16  # this is more than the companions can fill


class Positioning:
    """The squares that one fighter can reach this turn, and the best of them for each purpose."""

    def __init__(
        self,
        grid: Grid,
        here: Square,
        left: int,
        pace: int,
        enemies: tuple[Square, ...],
        friends: tuple[Square, ...],
        landmark: Square,
        shunned: tuple[Square, ...] = (),
    ) -> None:
        """`left` is the movement left this turn, and `pace` is what a dash would add.

        `landmark` guides long routes, and is fixed for a fight. No move ends on a `shunned` square.
        """
        self.grid, self.here, self.left, self.pace = grid, here, left, pace
        self.enemies, self.friends, self.landmark = enemies, friends, landmark
        self._blocked, self._no_stop = frozenset(enemies), frozenset(friends + shunned)
        self._found: dict[tuple[object, ...], Square | None] = {}
        self._in_reach: dict[tuple[int, Square], list[Square]] = {}

    def walk(self, dashing: bool = False) -> Reach:
        """Return the squares that the fighter can reach. They can pass through friends, but not enemies."""
        return cached_reach(self.grid, self.here, self.left + self.pace * dashing, self._blocked)

    @cached_property
    def moves(self) -> list[Square]:
        """The squares where this turn's move can end, nearest first. The first is the current square."""
        return [square for square in self.walk().costs if square not in self._no_stop]

    @cached_property
    def dashes(self) -> list[Square]:
        return [square for square in self.walk(dashing=True).costs if square not in self._no_stop]

    def works_from(self, ability: Ability, square: Square, target: Square) -> bool:
        """Return whether the ability can be used on the target from that square."""
        grid = self.grid
        if distance(square, target) < ability.nearest or not areas.reaches(
            grid, ability.reach, square, target
        ):
            return False
        if not ability.moves_user:
            return True
        others = (*self.enemies, *self.friends)
        if ability.area == "lane":
            lane = areas.open_part(grid, square, areas.area_of(grid, ability, square, target))
            return next((at for at in lane if at in others), None) == target
        far_side = areas.beyond(square, target)
        has_room = grid.walkable(far_side) and grid.touches(target, far_side) and far_side not in others
        return has_room or not ability.does("vault")

    def crowded(self, square: Square) -> bool:
        """Return whether an enemy is next to the square."""
        return any(map(self.grid.touches, repeat(square), self.enemies))

    def squares_to_act_from(self, reach: int, target: Square) -> list[Square]:
        """Return every square within the move that has the target in reach, nearest first."""
        if (key := (reach, target)) not in self._in_reach:
            self._in_reach[key] = self._squares_to_act_from(reach, target)
        return self._in_reach[key]

    def _squares_to_act_from(self, reach: int, target: Square) -> list[Square]:
        if reach != BESIDE:
            return [square for square in self.moves if areas.reaches(self.grid, reach, square, target)]
        if distance(self.here, target) > self.left + 1:
            return []
        costs, (x, y) = self.walk().costs, target
        around = [(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if (x + dx, y + dy) in costs]
        free = [at for at in around if at not in self._no_stop and self.grid.touches(at, target)]
        return sorted(free, key=lambda at: (costs[at], abs(at[0] - self.here[0]) + abs(at[1] - self.here[1])))

    def approach(self, ability: Ability, target: Square) -> Square | None:
        """Return the nearest square from which the ability works. A shooter avoids enemies if possible."""
        if (key := (ability.aiming, target)) not in self._found:
            self._found[key] = self._approach(ability, target)
        return self._found[key]

    def _approach(self, ability: Ability, target: Square) -> Square | None:
        avoids_enemies = ability.roll is Action.SHOOT
        if self.works_from(ability, self.here, target) and not (avoids_enemies and self.crowded(self.here)):
            return self.here
        if ability.reach and distance(self.here, target) > self.left + ability.reach:
            return None
        near = self.squares_to_act_from(BESIDE, target) if ability.reach == BESIDE else self.moves
        squares = (square for square in near if self.works_from(ability, square, target))
        first = next(squares, None)
        if avoids_enemies and first is not None and self.crowded(first):
            return next((square for square in squares if not self.crowded(square)), first)
        return first

    def vantage(self, reach: int, target: Square, screened: bool) -> Square | None:
        """Return the farthest square that has the target in reach.

        A square in cover is preferred or, with `screened`, a square behind a friend.
        """
        if (key := (reach, target, screened)) not in self._found:
            grid = self.grid
            ranked = (square for square in self.retreats if areas.reaches(grid, reach, square, target))
            safe = self._screened if screened and self.friends else self._covered
            sheltered = (square for square in self.retreats if safe(square, target))
            found = next(
                (at for at in sheltered if areas.reaches(grid, reach, at, target) and not self.crowded(at)),
                None,
            )
            self._found[key] = found or next(ranked, None)
        return self._found[key]

    def _covered(self, square: Square, target: Square) -> bool:
        return square in self.grid.shelters and has_cover(self.grid, square, target)

    def _screened(self, square: Square, target: Square) -> bool:
        detours = (dist(square, at) + dist(at, target) - dist(square, target) for at in self.friends)
        return min(detours) < _IN_LINE

    @cached_property
    def retreats(self) -> list[Square]:
        """The squares within the move, with the farthest from any enemy first."""
        moves = self.moves
        gaps = [list(map(distance, moves, repeat(enemy))) for enemy in self.enemies]
        nearest = gaps[0] if len(gaps) == 1 else map(min, *gaps)
        return sorted(moves, key=dict(zip(moves, nearest, strict=True)).__getitem__, reverse=True)

    def hiding(self, threats: list[Square]) -> Square | None:
        """Return the nearest square that has cover from all these threats, or is out of their sight."""
        grid = self.grid
        return next(
            (
                at
                for at in self.moves
                if all(has_cover(grid, at, t) or not sees(grid, at, t) for t in threats)
            ),
            None,
        )

    def towards(self, target: Square, dashing: bool) -> Square:
        """Return the square, within a move or a dash, that has the shortest walk left to the target."""
        if not (self.left or self.pace):
            return self.here
        if (key := (target, dashing)) not in self._found:
            squares = self.dashes if dashing else self.moves
            least = distance(self.here, target) - self.left - self.pace
            searches = (
                cheapest_to_reach(self.grid, target, squares, far) for far in _SEARCHES if far >= least
            )
            best = next(filter(None, searches), None)
            way = () if best else _long_way(self.grid, self.here, target, self.landmark)
            onward = next(filter(set(squares).__contains__, reversed(way)), None)
            self._found[key] = onward or min(best or squares, key=lambda at: _manhattan_distance(at, target))
        return self._found[key] or self.here

    def dash_along(self, target: Square) -> Square:
        """Return the square where a dash towards the target ends. One search serves for every target."""
        found = (
            _search(self.grid, self.here, target) if distance(self.here, target) <= _SEARCHES[-1] else None
        )
        way = (
            found.path(target)
            if found and target in found.costs
            else _long_way(self.grid, self.here, target, self.landmark)
        )
        return next((at for at in reversed(way) if at in self.dashes), self.here)


@lru_cache(maxsize=1024)
def squares_in_reach_of(grid: Grid, region: Run | None, reach: int, target: Square) -> tuple[Square, ...]:
    """Return the nearest few squares of a region that have a target outside it in reach."""
    around = squares_by_nearness(grid, target, region)
    near = takewhile(lambda at: distance(at, target) <= _FARTHEST_OVERLOOK, around)
    return tuple(islice((at for at in near if areas.reaches(grid, reach, at, target)), _MAX_OVERLOOKS))


@lru_cache(maxsize=4096)
def _long_way(grid: Grid, start: Square, goal: Square, landmark: Square) -> tuple[Square, ...]:
    """Return the start of the route to a goal that is beyond every search. A dash needs no more."""
    return long_route(grid, start, goal, landmark)[: _SEARCHES[-1]]


def _search(grid: Grid, start: Square, goal: Square) -> Reach:
    for far in [far for far in _SEARCHES if far > 1.3 * distance(start, goal)] or _SEARCHES[-1:]:
        found = _cached_search(grid, start, far)
        if goal in found.costs or next(reversed(found.costs.values())) < far - 2:
            break
    return found


_cached_search = lru_cache(maxsize=64)(reachable_squares)


def _manhattan_distance(a: Square, b: Square) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


cached_positioning = lru_cache(maxsize=4096)(Positioning)
