"""Lets an author try their story from any scene."""

from msgspec.structs import replace

from game.errors import did_you_mean
from game.story.names import key_of
from game.story.problems import ContentError, Problem
from game.story.scenario import Scenario


def scene_now(scenario: Scenario, key: str) -> str:
    """Return the present key of a scene, following any @was."""
    return key if key in scenario.scenes else scenario.renamed.get(key, key)


def find_scene(scenario: Scenario, name: str) -> str:
    """Return the key of the scene with that name. Raises ContentError."""
    for key in (key_of(name), key_of(name).strip('"')):
        if scene_now(scenario, key) in scenario.scenes:
            return scene_now(scenario, key)
    names = [scene.name for scene in scenario.scenes.values()]
    hint = did_you_mean(name, names) or f" The scenes are {', '.join(names[:20])}{'…' if names[20:] else '.'}"
    raise ContentError(
        Problem(scenario.path, 0, "unknown-scene", f"There is no scene called '{name}'.{hint}")
    )


def start_at(scenario: Scenario, name: str) -> Scenario:
    """Return the scenario, changed to start at the scene with that name. Raises ContentError."""
    return begun_at(scenario, find_scene(scenario, name))


def begun_at(scenario: Scenario, key: str) -> Scenario:
    """Return the scenario, changed to start at that scene if the scene still exists."""
    key = scene_now(scenario, key)
    return replace(scenario, start=key, at=key) if key in scenario.scenes else scenario
