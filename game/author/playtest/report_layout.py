"""Positions the scenes of the report's graph in tiers, downwards from the start."""

from collections import Counter
from collections.abc import Mapping
from math import ceil
from statistics import fmean

from msgspec import Struct

Links = Mapping[str, Mapping[str, int]]  # This counts the games that went from each scene to each other.
_PULL_TO_MIDDLE = 0.3
_MAX_STRETCH = 4
_HUB = 3  # A scene with this many links back to it is a hub.


class Layout(Struct, frozen=True):
    tiers: list[list[list[str]]]  # Each tier is one or more rows of scenes.
    parents: dict[str, str]  # A scene's parent is the scene above that most games came from.
    across: dict[str, float]  # Positions are in columns from the middle.


def lay_out(links: Links, start: str, columns: int) -> Layout:
    """Position every scene. Scenes that cannot be reached from the start come last."""
    nearest, furthest = _shortest_depths(links, start), _longest_depths(links, start)
    # In a maze, the longest path passes through nearly every scene, so the shortest is used.
    depths = furthest if max(furthest.values()) <= _MAX_STRETCH * max(nearest.values()) else nearest
    tiers: list[list[str]] = [[] for _ in range(max(depths.values()) + 1)]
    for key in nearest:
        tiers[depths[key]].append(key)
    layout, ways_in = Layout([], {}, {}), {key: list[str]() for key in links}
    for tier in tiers:
        wanted = dict.fromkeys(tier, 0.0)
        for key in tier:
            if sources := ways_in[key]:
                layout.parents[key] = max((links[source][key], source) for source in sources)[1]
                wanted[key] = fmean(layout.across[source] for source in sources)
        # Without a pull to the middle, a long story drifts to one edge.
        drift = fmean(wanted.values()) * min(1, _PULL_TO_MIDDLE + len(tier) / columns)
        wanted = {key: place - drift for key, place in wanted.items()}
        _add(layout, sorted(tier, key=wanted.__getitem__), wanted, columns)
        for key in tier:
            for onward in links[key]:
                ways_in[onward].append(key)
    if unreachable := [key for key in links if key not in depths]:
        _add(layout, unreachable, dict.fromkeys(unreachable, 0.0), columns)
    return layout


def _shortest_depths(links: Links, start: str) -> dict[str, int]:
    depths, waiting = {start: 0}, [start]
    for key in waiting:
        for onward in links[key]:
            if onward not in depths:
                depths[onward] = depths[key] + 1
                waiting.append(onward)
    return depths


def _longest_depths(links: Links, start: str) -> dict[str, int]:
    """Return each scene's depth by its longest path, ignoring links back, so that branches rejoin below."""
    met, finished, way = {start}, [], [(start, iter(links[start]))]
    while way:
        onward = next((key for key in way[-1][1] if key not in met), None)
        if onward is None:
            finished.append(way.pop()[0])
        else:
            met.add(onward)
            way.append((onward, iter(links[onward])))
    order = {key: number for number, key in enumerate(finished)}
    ahead = {key: [target for target in links[key] if order[target] < order[key]] for key in finished}
    awaited = Counter(target for onward in ahead.values() for target in onward)
    returns = Counter(target for key in finished for target in links[key]) - awaited
    depths, ready, hubs = {start: 0}, [start], list[str]()
    lowest = 0
    while ready or hubs:
        if not ready:
            # A hub waits until the previous hub's branches are placed, so that chapters do not mix.
            ready, hubs = hubs, []
            depths |= dict.fromkeys(ready, lowest + 1)
        key = ready.pop()
        lowest = max(lowest, depths[key])
        for later in ahead[key]:
            depths[later] = max(depths.get(later, 0), depths[key] + 1)
            awaited[later] -= 1
            if not awaited[later]:
                (hubs if returns[later] >= _HUB else ready).append(later)
    return depths


def _add(layout: Layout, tier: list[str], wanted: Mapping[str, float], columns: int) -> None:
    # Scenes go to the rows in turn, so every row spans the tier and each scene stays near its parent.
    count = ceil(len(tier) / columns)
    rows = [tier[first::count] for first in range(count)]
    layout.tiers.append(rows)
    for row in rows:
        layout.across.update(zip(row, _spread([wanted[key] for key in row], columns), strict=True))


def _spread(wanted: list[float], columns: int) -> list[float]:
    """Return the nearest positions that keep their order, are a column apart, and fit on the page."""
    groups: list[list[float]] = []
    for number, place in enumerate(wanted):
        groups.append([place - number])
        while len(groups) > 1 and fmean(groups[-2]) > fmean(groups[-1]):
            groups[-2:] = [groups[-2] + groups[-1]]
    edge = (columns - 1) / 2
    firsts = (max(-edge, min(edge - len(wanted) + 1, fmean(group))) for group in groups for _ in group)
    return [first + number for number, first in enumerate(firsts)]
