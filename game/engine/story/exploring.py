"""The `@explore` directive: walking on a map, revealing it, and leaving by one of its places."""

from collections.abc import Iterable

from game.engine import events
from game.engine.state import State, World
from game.engine.step_draft import Draft
from game.engine.story import choices
from game.engine.story.conditions import holds
from game.errors import NotAllowed
from game.grid.fog_of_war import Trail, seen_along
from game.grid.grid import Square
from game.grid.pathfinding import connected, route
from game.story.grounds import Ground, Place
from game.story.problems import UnplacedError
from game.story.scenario import Figure
from game.story.steps import Explore


def step_of(world: World, state: State) -> Explore:
    step = world.step_at(state)
    assert isinstance(step, Explore)
    return step


def ground_of(world: World, state: State) -> Ground:
    return world.scenario.grounds[state.exploring]


def places(world: World, state: State) -> dict[int, tuple[Place, bool]]:
    """Return the places that are open, by their number on the map, and whether each can be walked to."""
    step, here = step_of(world, state), state.trails[state.exploring].square
    grid = ground_of(world, state).grid
    return {
        number: (place, any(connected(grid, here, square) for square in place.approaches))
        for number, place in enumerate(step.places)
        if place.only is None or choices.value_at(world, state, step.line, place.only)
    }


def figures(world: World, state: State, file: str) -> tuple[Figure, ...]:
    """Return the people and things that stand on a map now."""

    def is_there(figure: Figure) -> bool:
        try:
            return figure.only is None or holds(world, state, figure.only)
        except UnplacedError:
            return False  # Nothing in play depends on it, so a sum that cannot be worked out stops nothing.

    return tuple(filter(is_there, world.scenario.figures.get(file, ())))


def begin(draft: Draft, step: Explore) -> None:
    ground = draft.world.scenario.grounds[step.map]
    trail = draft.state.trails.get(step.map) or Trail(ground.start, (0,) * ground.grid.height)
    draft.change(exploring=step.map)
    _extend_trail(draft, trail, [step.at or trail.square])
    if not any(way for _, way in places(draft.world, draft.state).values()):
        fix = "Give it one with no 'only', and see that there is a way to it."
        raise UnplacedError("no-choice-left", f"None of the places on {step.map} can be reached now. {fix}")
    draft.report(events.MapEntered(step.map))


def go(draft: Draft, number: int, walk: bool = True) -> str:
    """Walk to a place, and return its scene.

    Without `walk`, the hero is not moved; that is for looking ahead.
    """
    place, way = places(draft.world, draft.state).get(number, (None, False))
    if place is None or not way:
        raise NotAllowed("There is no way to that place.")
    if walk:
        _walk(draft, place.approaches)
    draft.change(exploring="")
    return place.scene


def walk(draft: Draft, square: Square) -> str | None:
    """Walk to a square. If it is part of a place, return the scene of that place."""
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
    _extend_trail(draft, trail, path)
    draft.report(events.Walked(path))


def _extend_trail(draft: Draft, trail: Trail, path: Iterable[Square]) -> None:
    state, path = draft.state, list(path)
    seen = seen_along(ground_of(draft.world, state).grid, trail.seen, path)
    draft.change(trails={**state.trails, state.exploring: Trail(path[-1], seen)})
