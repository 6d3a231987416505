"""Where each scene leads, as it is written."""

from collections.abc import Iterable, Iterator

from game.story import steps
from game.story.scenario import Scenario, Scene


def links(scene: Scene) -> Iterator[str]:
    for step in scene.steps:
        if type(step) is steps.Goto or type(step) is steps.Call:
            yield step.scene
        elif type(step) is steps.Explore:
            yield from (place.scene for place in step.places)


def reached_from(scenario: Scenario, keys: Iterable[str]) -> Iterator[str]:
    """These scenes, and each that some line of links leads on to."""
    found = set(keys)
    pending = list(found)
    while pending:
        yield (key := pending.pop())
        fresh = set(links(scenario.scenes[key])) - found
        found |= fresh
        pending += fresh


def linked(scenario: Scenario) -> set[str]:
    return set(reached_from(scenario, [scenario.start]))
