"""How far each state is from a goal, to steer a real game by."""

from bisect import bisect_left
from collections import defaultdict

from game.author.proof.model.graph import Edge
from game.author.proof.search.backward import Goals, Search
from game.author.proof.states.decision_diagrams import NONE, Masks


class DistanceGuide:
    """It counts choices, and looks further only when asked to.

    A `rough` one knows only which of two states is nearer. That is far less work where much can be done
    in any order, but the way that it shows may not be the shortest.
    """

    def __init__(self, search: Search, goals: Goals, points: bool, kept: int | None, rough: bool) -> None:
        self.search, self.points, self.rough, self.depth = search, points, rough, 0
        # Without every guard, a distance is too hopeful to find the shortest way by.
        self.is_exact = not rough and kept is None
        self.kept = kept
        self.found = search.states(goals)
        self._history: dict[int, list[tuple[int, int]]] = defaultdict(list)
        self._gain = search.may_gain(self.found, points, kept)
        self._fresh: dict[int, None] = {}
        for node in goals:
            self._note(node)
        search.spread(self.found, goals, self._gain if rough else self._with_no_choice, grown=self._note)
        if rough:
            self._fresh.clear()

    def _with_no_choice(self, edge: Edge) -> int:
        return NONE if self.search.nodes[edge.source].waits else self._gain(edge)

    def _note(self, node: int) -> None:
        self.depth += self.rough
        history = self._history[node]
        if history and history[-1][0] == self.depth:
            history.pop()
        history.append((self.depth, self.found[node]))
        self._fresh[node] = None

    @property
    def is_complete(self) -> bool:
        return not self._fresh

    def look_further(self) -> None:
        search, fresh, self._fresh = self.search, self._fresh, {}
        self.depth += 1
        edges = [search.edges[number] for node in fresh for number in search.into[node]]
        search.budget.spend(3 * len(edges))
        gains = defaultdict(list)
        for edge in edges:
            if search.nodes[edge.source].waits:
                gains[edge.source].append(self._gain(edge))
        for node, gained in gains.items():
            if (states := search.sets.any_of([self.found[node], *gained])) != self.found[node]:
                self.found[node] = states
                self._note(node)
        search.spread(self.found, list(self._fresh), self._with_no_choice, grown=self._note)

    def distance(self, node: int, masks: Masks) -> int | None:
        """Return None if it is further than has been looked, or out of reach."""
        history, meets = self._history.get(node), self.search.sets.meets
        if not history or not meets(history[-1][1], masks):
            return None
        return history[
            bisect_left(history, True, hi=len(history) - 1, key=lambda each: meets(each[1], masks))
        ][0]

    def distance_by(self, edge: Edge, masks: Masks) -> int | None:
        """Return the distance that may be left once an edge is taken."""
        if (edge.point and not self.points) or not self.search.sets.meets(edge.guard, masks):
            return None
        changed: dict[int, int] = {}
        self.search.budget.spend(8 + 2 * len(edge.changes))
        for change in edge.changes:
            changed[change.level] = change.inverse.sources(changed.get(change.level) or masks(change.level))
        return self.distance(edge.target, lambda level: changed.get(level) or masks(level))
