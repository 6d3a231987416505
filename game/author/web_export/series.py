"""Finds the later parts of a story's series."""

from pathlib import Path

from game.compiler.read_scenario import read_scenario
from game.library.cover import Cover
from game.library.installed_scenarios import installed_scenarios
from game.story.names import key_of
from game.story.problems import ContentError, Problem
from game.story.scenario import Scenario


def with_sequels(stories: list[Scenario]) -> list[Scenario]:
    """Add each story that a Next header names, from beside its story or else from the library."""
    found = list(stories)
    for story in found:  # The list grows on the way.
        if story.next and key_of(story.next) not in (key_of(one.id) for one in found):
            found.append(_sequel_of(story))
    return found


def _sequel_of(story: Scenario) -> Scenario:
    beside = (path for path in sorted(Path(story.path).resolve().parent.iterdir()) if _may_be_story(path))
    for path in (*beside, *(entry.path for entry in installed_scenarios())):
        if key_of(Cover(path).id) == key_of(story.next):
            return read_scenario(path)
    cause = f"Its next part, '{story.next}', is neither beside it nor installed. Name its folder too."
    raise ContentError(Problem(story.path, 0, "no-scenario", cause))


def _may_be_story(path: Path) -> bool:
    return path.suffix.casefold() == ".story" or any(path.glob("*.story"))
