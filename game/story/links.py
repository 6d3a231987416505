"""Where each scene leads, as it is written."""

from collections.abc import Iterable, Iterator
from typing import Any

from game.story import steps
from game.story.scenario import Scenario, Scene

_LINKING = frozenset((steps.Goto, steps.Call, steps.Explore))


def links(scene: Scene) -> Iterator[str]:
    step: Any
    for step in scene.steps:
        if type(step) not in _LINKING:
            continue
        if type(step) is steps.Explore:
            yield from (place.scene for place in step.places)
        else:
            yield step.scene


def reached_from(scenario: Scenario, keys: Iterable[str]) -> Iterator[str]:
    """These scenes, and each that some line of links leads on to."""
    found = set(keys)
    pending = list(found)
    while pending:
        yield (key := pending.pop())
        for target in links(scenario.scenes[key]):
            if target not in found:
                found.add(target)
                pending.append(target)


def linked(scenario: Scenario) -> set[str]:
    return set(reached_from(scenario, [scenario.start]))
