"""`@explore`: walking a map, seeing it, and leaving by one of its places."""

from collections.abc import Iterable
from functools import lru_cache

from game.engine import events, menus
from game.engine.commands import NotAllowed
from game.engine.draft import Draft
from game.engine.state import State, Trail, World
from game.story.grid import WALL, Grid, Square
from game.story.grounds import Ground, Place
from game.story.problems import Mistake
from game.story.routes import connected, route
from game.story.steps import Explore

SIGHT = 8  # squares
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


@lru_cache(maxsize=1024)
def _view(grid: Grid, here: Square) -> dict[int, int]:
    """What is in sight, and the walls that bound it, as bits in rows."""
    around = ((here[0] + dx, here[1] + dy) for dx, dy in _IN_SIGHT)
    open_ = [at for at in around if grid.terrain(at) != WALL and grid.sees(here, at)]
    beside = {(x + dx, y + dy) for x, y in open_ for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
    rows: dict[int, int] = {}
    for x, y in (*open_, *(at for at in beside if grid.terrain(at) == WALL)):
        if 0 <= x < grid.width and 0 <= y < grid.height:
            rows[y] = rows.get(y, 0) | 1 << x
    return rows
