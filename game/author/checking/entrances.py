"""Grouping the scenes that nobody reaches by their ways in, so that one missing link gives one warning."""

from collections.abc import Iterator

from game.author.proof.model.graph import components
from game.story.links import links
from game.story.scenario import Scenario
from game.views.narration.words import count


def entrances(scenario: Scenario, lost: set[str], first: list[str]) -> Iterator[tuple[str, int]]:
    """Yield the scenes through which all the `lost` ones are reached, each with how many lie behind it.

    Those in `first` are known to be entrances.
    """

    def onward(key: str) -> list[str]:
        return [target for target in links(scenario.scenes[key]) if target in lost]

    order = {key: number for number, key in enumerate(scenario.scenes) if key in lost}
    groups = reversed(list(components(order, onward)))
    told = set(first)
    for key in dict.fromkeys((*first, *(min(group, key=order.__getitem__) for group in groups))):
        if key in told and key not in first:
            continue
        told.add(key)
        behind = [key]
        for scene in behind:
            behind += (fresh := [target for target in dict.fromkeys(onward(scene)) if target not in told])
            told.update(fresh)
        yield key, len(behind) - 1


def word_behind(scenes: int, noun: str = "more scene") -> str:
    """Return a sentence to add to a warning, with a space before it, or nothing if there are no scenes."""
    return f" {count(scenes, noun)} {'lies' if scenes == 1 else 'lie'} behind it." if scenes else ""
