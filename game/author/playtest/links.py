"""Where each scene leads, as it is written."""

from collections.abc import Iterable, Iterator

from game.story import steps
from game.story.scenario import Scenario, Scene


def links(scene: Scene) -> Iterator[tuple[str, int | None]]:
    """Each scene's key, with the number of the step that goes there, or None for a place on a map."""
    for at, step in enumerate(scene.steps):
        if isinstance(step, steps.Goto | steps.Call):
            yield step.scene, at
        elif isinstance(step, steps.Explore):
            yield from ((place.scene, None) for place in step.places)


def shut_in(scenario: Scenario, keys: Iterable[str]) -> set[str]:
    """Every scene that these lead on to, if nothing in any of them can end a game; else none."""
    waiting = list(keys)
    found = set(waiting)
    while waiting:
        scene = scenario.scenes[waiting.pop()]
        if any(isinstance(step, steps.End | steps.Battle | steps.Hurt) for step in scene.steps):
            return set()
        onward = {key for key, _ in links(scene)} - found
        found |= onward
        waiting += onward
    return found
