"""How far each state is from a goal, which is used to steer a real game there."""

from bisect import bisect_left
from collections import defaultdict
from functools import cache
from typing import Literal

from game.author.proof.model.graph import Edge
from game.author.proof.search.backward import Goals, Search
from game.author.proof.states.decision_diagrams import NONE, Masks

Manner = Literal["shortest", "rough", "careful", "wary"]


class DistanceGuide:
    """It tells how near a state is to a goal, and looks further only when it is asked to.

    The `shortest` manner counts choices. A `rough` guide knows only which of two states is nearer. That is
    far less work where much can be done in any order, but the way that it shows may not be the shortest.
    A guide that ignores some facts may hope for a door that stays shut. A `careful` guide is a rough one that
    tries last the doors that are shut as the game begins. A `wary` guide does that too, and also goes as far
    as it can by sure ways before each step on hope.
    """

    def __init__(
        self, search: Search, goals: Goals, points: bool, kept: int | None, manner: Manner, start: Masks
    ) -> None:
        """With `kept`, it follows only the facts of those levels. `start` gives each fact's first values."""
        self._manner, rough, self._is_wary = manner, manner != "shortest", manner == "wary"
        self.search, self.points, self.rough, self.kept, self.depth = search, points, rough, kept, 0
        # A distance that ignores some facts is too hopeful to find the shortest way by.
        self.is_exact = not rough and kept is None
        self.found = search.states(goals)
        self._history: dict[int, list[tuple[int, int]]] = defaultdict(list)
        self._gain = search.may_gain(self.found, points, kept)
        self._fresh: dict[int, None] = {}
        self._sure_gain = search.sure_gain(
            lambda edge: search.before(edge, self.found[edge.target], True), kept
        )
        self._shut: dict[
            Edge, None
        ] = {}  # the edges that a wary guide has put off until nothing else is left

        def ignored_at_start(level: int) -> int:
            return search.sets.full[level] if kept is None or kept >> level & 1 else start(level)

        self._open_at_start = cache(lambda guard: search.sets.meets(guard, ignored_at_start))
        for node in goals:
            self._note(node)
        self._spread(list(goals))
        if manner == "rough":
            self._fresh.clear()

    def _is_costly(self, edge: Edge) -> bool:
        """Return whether `look_further` takes an edge."""
        if self._manner == "shortest":
            return self.search.nodes[edge.source].waits
        return self._is_wary or (self._manner == "careful" and not self._open_at_start(edge.guard))

    def _spread(self, seeds: list[int]) -> None:
        def free_gain(edge: Edge) -> int:
            return NONE if self._is_costly(edge) else self._gain(edge)

        gain = self._sure_gain if self._is_wary else free_gain
        self.search.spread(self.found, seeds, gain, whole=self._is_wary, grown=self._note)

    def _note(self, node: int) -> None:
        self.depth += self.rough
        history = self._history[node]
        if history and history[-1][0] == self.depth:
            history.pop()
        history.append((self.depth, self.found[node]))
        self._fresh[node] = None

    @property
    def is_complete(self) -> bool:
        return not (self._fresh or self._shut)

    def look_further(self) -> None:
        search, fresh, self._fresh = self.search, self._fresh, {}
        self.depth += 1
        edges = [search.edges[number] for node in fresh for number in search.into[node]]
        search.budget.spend(3 * len(edges))
        if self._is_wary and fresh:
            self._shut |= dict.fromkeys(edge for edge in edges if not self._open_at_start(edge.guard))
            edges = [edge for edge in edges if edge not in self._shut]
        elif self._is_wary:
            edges, self._shut = list(self._shut), {}
        gains = defaultdict(list)
        for edge in filter(self._is_costly, edges):
            gains[edge.source].append(self._gain(edge))
        for node, gained in gains.items():
            if (states := search.sets.any_of([self.found[node], *gained])) != self.found[node]:
                self.found[node] = states
                self._note(node)
        self._spread(list(self._fresh))

    def distance(self, node: int, masks: Masks) -> int | None:
        """Return None if the goal is out of reach, or is further than the guide has looked."""
        history, meets = self._history.get(node), self.search.sets.meets
        if not history or not meets(history[-1][1], masks):
            return None
        first = bisect_left(history, True, hi=len(history) - 1, key=lambda entry: meets(entry[1], masks))
        return history[first][0]

    def distance_by(self, edge: Edge, masks: Masks) -> int | None:
        """Return the least distance that may be left once an edge is taken."""
        if (edge.point and not self.points) or not self.search.sets.meets(edge.guard, masks):
            return None
        changed: dict[int, int] = {}
        self.search.budget.spend(8 + 2 * len(edge.changes))
        for change in edge.changes:
            changed[change.level] = change.inverse.sources(changed.get(change.level) or masks(change.level))
        return self.distance(edge.target, lambda level: changed.get(level) or masks(level))
