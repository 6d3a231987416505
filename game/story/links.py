"""Following the links between scenes as they are written, whatever their conditions."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import Any

from game.story import steps
from game.story.scenario import Scenario, Scene

_LINKING = frozenset((steps.Goto, steps.Call, steps.Explore))


def links(scene: Scene) -> list[str]:
    """Return the key of each scene that this scene goes to, calls, has as a place, or sends the dead to."""
    step: Any
    found = []
    for step in scene.steps:
        if type(step) in _LINKING:
            if type(step) is steps.Explore:
                found += [place.scene for place in step.places]
            else:
                found.append(step.scene)
    if scene.death:
        found.append(scene.death)
    return found


def reached_from(scenario: Scenario, keys: Iterable[str]) -> Iterator[str]:
    """Yield these scenes, and every scene that can be reached from them by links."""
    return reached_in(scenario.scenes, keys)


def reached_in(scenes: Mapping[str, Scene], keys: Iterable[str]) -> Iterator[str]:
    found = set(keys)
    pending = list(found)
    while pending:
        yield (key := pending.pop())
        for target in links(scenes[key]):
            if target not in found:
                found.add(target)
                pending.append(target)


def linked(scenario: Scenario) -> set[str]:
    """Return the keys of the scenes that can be reached by links from the start."""
    # Going through the scenes in their own order first is twice as quick, since memory is in that order.
    onward = {key: links(scene) for key, scene in scenario.scenes.items()}
    found, newest = set[str](), {scenario.start}
    while newest:
        found |= newest
        newest = set(chain.from_iterable(map(onward.__getitem__, newest))) - found
    return found
