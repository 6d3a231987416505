"""Working forwards through a story's graph: what may be reached, with which values."""

from collections.abc import Callable
from heapq import heappop, heappush
from itertools import accumulate

from game.author.proof.model.graph import Edge, Mark
from game.author.proof.model.story_model import START
from game.author.proof.search.backward import Search
from game.author.proof.states.decision_diagrams import ALL, NONE, Change, Masks

_LEAST_EXACT, _EXACT_EACH = 30_000, 3  # how many edges are followed exactly: in all, or for each edge
_MAX_REPEATS = 6  # after an edge is followed this often, its change is assumed to repeat without end


def _forwards(search: Search, first: int, follow: Callable[[Edge], bool]) -> None:
    """Follow edges from a node for as long as that finds anything new at their targets."""
    order = {edge: -number for number, edge in enumerate(search.edges)}
    search.budget.spend(len(order) // 2)
    queue = sorted((0, 0, order[edge]) for edge in search.nodes[first].edges if edge in order)
    queued = {number for _, _, number in queue}
    while queue:
        part, sweep, now = heappop(queue)
        queued.remove(now)
        search.budget.spend(4)
        if follow(edge := search.edges[-now]):
            own = -search.part[edge.target]
            for number in (order[onward] for onward in search.nodes[edge.target].edges):
                if number not in queued:
                    queued.add(number)
                    heappush(queue, (own, sweep + (number <= now) if own == part else 0, number))


class Ranges:
    """The values that each fact may have at each node, with no regard to how facts go together.

    A `box` holds a mask for every level, end to end. It is 0 for a node that is not reached.
    """

    def __init__(self, search: Search, first: int, masks: Masks, points: bool = True) -> None:
        self.sets, self.budget, self._points = search.sets, search.budget, points
        self._offsets = [0, *accumulate(mask.bit_length() for mask in self.sets.full)]
        self._times: dict[Edge, int] = {}
        self._parts, self._left = search.part, max(_LEAST_EXACT, _EXACT_EACH * len(search.edges))
        self._wholes: dict[
            int, int
        ] = {}  # for each part of the story, a box of all that has been found in it
        self._waits = {number for number, node in enumerate(search.nodes) if node.waits}
        self.boxes = [0] * len(search.nodes)
        self.boxes[first] = sum(masks(level) << offset for level, offset in enumerate(self._offsets[:-1]))
        _forwards(search, first, self._follow)

    def _follow(self, edge: Edge) -> bool:
        box = self._within(edge.guard, self.boxes[edge.source], {}) if self._points or not edge.point else 0
        if box and edge.changes:
            times = self._times[edge] = self._times.get(edge, 0) + 1
            for change in edge.changes:
                box = self._changed(box, change, times > _MAX_REPEATS)
        self._left -= 1
        if box:
            part = self._parts[edge.target]
            self._wholes[part] = self._wholes.get(part, 0) | box
            # A new value can take many sweeps to go round a large story, so in the end the part shares them.
            box = (
                self._wholes[part]
                if self._left < 0 and edge.guard == ALL and edge.source in self._waits
                else box
            )
        old = self.boxes[edge.target]
        self.boxes[edge.target] |= box
        return self.boxes[edge.target] != old

    def _changed(self, box: int, change: Change, repeatedly: bool) -> int:
        offset = self._offsets[change.level]
        old = box >> offset & self.sets.full[change.level]
        new = change.inverse.sources(old)
        self.budget.spend(2)
        while repeatedly and (more := change.inverse.sources(new) & ~new):
            self.budget.spend(2)
            new |= more
        return box ^ (old ^ new) << offset

    def _within(self, states: int, box: int, done: dict[int, int]) -> int:
        """Return the smallest box that holds the states that are in both a set and a box."""
        if states <= ALL:
            return box if states else 0
        if states not in done:
            self.budget.spend(2)
            level, found = self.sets.level[states], 0
            offset = self._offsets[level]
            own = box >> offset & self.sets.full[level]
            for child, mask in self.sets.arcs[states]:
                if mask & own and (inner := self._within(child, box, done)):
                    found |= inner ^ (own & ~mask) << offset
            done[states] = found
        return done[states]

    def meets(self, node: int, states: int) -> bool:
        """Return whether a node may be reached in one of these states."""
        return bool(self.boxes[node] and self._within(states, self.boxes[node], {}))


def marks_reached(search: Search, meets: Callable[[int, int], bool]) -> dict[Mark, bool]:
    """Return whether each mark may be reached. Marks at nodes that are never reached are left out."""
    found: dict[Mark, bool] = {}
    for node, states, mark in search.model.probes:
        if not found.get(mark) and meets(node, ALL):
            found[mark] = meets(node, states)
    return found


def exactly(search: Search, start: int) -> Callable[[int, int], bool]:
    """Return a test like `Ranges.meets` that also knows how facts go together. It is slower to make."""
    sets, reached = search.sets, search.states({START: start})

    def follow(edge: Edge) -> bool:
        states, old = sets.both(reached[edge.source], edge.guard), reached[edge.target]
        for change in edge.changes:
            states = sets.after(states, change)
        reached[edge.target] = sets.either(old, states)
        return reached[edge.target] != old

    _forwards(search, START, follow)
    return lambda node, states: sets.both(reached[node], states) != NONE
