"""Where the scenes stand in the report's graph: in rows, by how few links they are from the start."""

from collections.abc import Mapping
from math import ceil
from statistics import fmean

from msgspec import Struct

Links = Mapping[str, Mapping[str, int]]  # from each scene to others, with the games that went that way
_HOMING = 0.75  # without a pull to the middle, a long story drifts to one edge


class Layout(Struct, frozen=True):
    tiers: list[list[list[str]]]  # each is one or more rows of scenes
    parents: dict[str, str]  # the busiest way in from the tier above
    across: dict[str, float]  # in columns, from the middle


def lay_out(links: Links, start: str, columns: int) -> Layout:
    """Scenes that no link leads to from the start come last."""
    layout = Layout([], {}, {})
    tier = [start]
    wanted = {start: 0.0}
    while tier:
        _add(layout, sorted(tier, key=wanted.__getitem__), wanted, columns)
        ways_in: dict[str, list[str]] = {}
        for key in tier:
            for onward in links[key]:
                if onward not in layout.across:
                    ways_in.setdefault(onward, []).append(key)
        for key, sources in ways_in.items():
            parent = layout.parents[key] = max((links[source][key], source) for source in sources)[1]
            under = fmean([layout.across[parent], fmean(layout.across[each] for each in sources)])
            wanted[key] = under * _HOMING
        tier = list(ways_in)
    if strays := [key for key in links if key not in layout.across]:
        _add(layout, strays, dict.fromkeys(strays, 0.0), columns)
    return layout


def _add(layout: Layout, tier: list[str], wanted: Mapping[str, float], columns: int) -> None:
    # Dealt out like cards, so that every row spans the tier and each scene stays near its parent.
    count = ceil(len(tier) / columns)
    rows = [tier[first::count] for first in range(count)]
    layout.tiers.append(rows)
    for row in rows:
        layout.across.update(zip(row, _spread([wanted[key] for key in row], columns), strict=True))


def _spread(wanted: list[float], columns: int) -> list[float]:
    """The nearest places, in the same order, that are a column apart and on the page."""
    huddles: list[list[float]] = []
    for number, place in enumerate(wanted):
        huddles.append([place - number])
        while len(huddles) > 1 and fmean(huddles[-2]) > fmean(huddles[-1]):
            huddles[-2:] = [huddles[-2] + huddles[-1]]
    edge = (columns - 1) / 2
    firsts = (max(-edge, min(edge - len(wanted) + 1, fmean(huddle))) for huddle in huddles for _ in huddle)
    return [first + number for number, first in enumerate(firsts)]
