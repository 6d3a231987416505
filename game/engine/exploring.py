"""`@explore`: walking a map, seeing it, and leaving by one of its places."""

from collections.abc import Iterable
from functools import cache, lru_cache

from game.engine import events, menus
from game.engine.commands import NotAllowed
from game.engine.draft import Draft
from game.engine.state import State, Trail, World
from game.story.grid import Grid, Square, barriers
from game.story.grounds import Ground, Place
from game.story.problems import Mistake
from game.story.routes import connected, route
from game.story.steps import Explore

SIGHT = 8  # squares
_REACH = SIGHT + 1  # with the walls that bound it
_PATCH = 2 * _REACH + 1
_IN_SIGHT = [
    (dx, dy)
    for dx in range(-SIGHT, SIGHT + 1)
    for dy in range(-SIGHT, SIGHT + 1)
    if dx * dx + dy * dy <= SIGHT * (SIGHT + 1)
]


def step_of(world: World, state: State) -> Explore:
    frame = state.frames[-1]
    step = world.scenario.scenes[frame.scene].steps[frame.at]
    assert isinstance(step, Explore)
    return step


def ground_of(world: World, state: State) -> Ground:
    return world.scenario.grounds[state.exploring]


def places(world: World, state: State) -> dict[int, tuple[Place, bool]]:
    """Those that are open, by their number on the map, and whether there is a way to each."""
    step, here = step_of(world, state), state.trails[state.exploring].square
    grid = ground_of(world, state).grid
    return {
        number: (place, any(connected(grid, here, square) for square in place.approaches))
        for number, place in enumerate(step.places)
        if place.only is None or menus.value_at(world, state, step.line, place.only)
    }


def begin(draft: Draft, step: Explore) -> None:
    ground = draft.world.scenario.grounds[step.map]
    trail = draft.state.trails.get(step.map) or Trail(ground.start, (0,) * ground.grid.height)
    draft.change(exploring=step.map)
    _tread(draft, trail, [step.at or trail.square])
    if not any(way for _, way in places(draft.world, draft.state).values()):
        fix = "Give it one with no 'only', and see that there is a way to it."
        raise Mistake("no-choice-left", f"None of the places on {step.map} can be reached now. {fix}")
    draft.report(events.Explored(step.map))


def go(draft: Draft, number: int, walk: bool = True) -> str:
    """Walks to a place, and gives its scene. Without `walk` it only looks ahead."""
    place, way = places(draft.world, draft.state).get(number, (None, False))
    if place is None or not way:
        raise NotAllowed("There is no way to that place.")
    if walk:
        _walk(draft, place.approaches)
    draft.change(exploring="")
    return place.scene


def walk(draft: Draft, square: Square) -> str | None:
    """Gives the scene of the place there, if the walk has come into one."""
    world, state = draft.world, draft.state
    trail = state.trails[state.exploring]
    for number, (place, way) in places(world, state).items() if trail.has_seen(square) else ():
        if way and square in place.squares and trail.square not in place.squares:
            return go(draft, number)
    if not (trail.has_seen(square) and connected(ground_of(world, state).grid, trail.square, square)):
        raise NotAllowed("You cannot see a way there.")
    _walk(draft, [square])
    return None


def _walk(draft: Draft, goals: Iterable[Square]) -> None:
    state = draft.state
    trail = state.trails[state.exploring]
    path = route(ground_of(draft.world, state).grid, trail.square, list(goals))
    _tread(draft, trail, path)
    draft.report(events.Walked(path))


def _tread(draft: Draft, trail: Trail, path: Iterable[Square]) -> None:
    state, path = draft.state, list(path)
    seen = seen_along(ground_of(draft.world, state).grid, trail.seen, path)
    draft.change(trails={**state.trails, state.exploring: Trail(path[-1], seen)})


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
