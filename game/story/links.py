"""Following the links between scenes as they are written, whatever their conditions."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from game.story import steps
from game.story.scenario import Scenario, Scene

_LINKING = frozenset((steps.Goto, steps.Call, steps.Explore))


def links(scene: Scene) -> Iterator[str]:
    """Yield the key of each scene that this scene goes to, calls, has as a place, or sends the dead to."""
    step: Any
    for step in scene.steps:
        if type(step) not in _LINKING:
            continue
        if type(step) is steps.Explore:
            yield from (place.scene for place in step.places)
        else:
            yield step.scene
    if scene.death:
        yield scene.death


def reached_from(scenario: Scenario, keys: Iterable[str]) -> Iterator[str]:
    """Yield these scenes, and every scene that can be reached from them by links."""
    return reached_in(scenario.scenes, keys)


def reached_in(scenes: Mapping[str, Scene], keys: Iterable[str]) -> Iterator[str]:
    return _reached(lambda key: links(scenes[key]), keys)


def _reached(onward: Callable[[str], Iterable[str]], keys: Iterable[str]) -> Iterator[str]:
    found = set(keys)
    pending = list(found)
    while pending:
        yield (key := pending.pop())
        for target in onward(key):
            if target not in found:
                found.add(target)
                pending.append(target)


def linked(scenario: Scenario) -> set[str]:
    """Return the keys of the scenes that can be reached by links from the start."""
    # Going through the scenes in their own order first is twice as quick, since memory is in that order.
    onward = {key: [*links(scene)] for key, scene in scenario.scenes.items()}
    return set(_reached(onward.__getitem__, [scenario.start]))
