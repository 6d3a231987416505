"""Working backwards through a story's graph: the states from which a goal is, or may be, in reach."""

from collections.abc import Callable, Iterable
from heapq import heappop, heappush

from game.author.proof.model.graph import Edge, Node, components
from game.author.proof.model.story_model import START, Model
from game.author.proof.states.decision_diagrams import ALL, NONE
from game.story import steps

_SHORT_LOOP = 16  # a loop of this few edges is run to its end before a sweep moves on
_EDGE_COST = 6

States = list[int]  # a set for each node
Goals = dict[int, int]  # a set for some of the nodes
Gain = Callable[[Edge], int]  # gives the states that an edge adds to the set of its source


def _depth_first(nodes: list[Node]) -> tuple[list[Edge], set[Edge]]:
    """Return the edges in depth-first post-order, and the set of those that first lead to each node."""
    edges, first_ways, trail = list[Edge](), set[Edge](), list[Edge]()
    seen, path = {START}, [iter(nodes[START].edges)]
    while path:
        if (edge := next(path[-1], None)) is None:
            path.pop()
            edges += [trail.pop()] if trail else []
        elif edge.target in seen:
            edges.append(edge)
        else:
            seen.add(edge.target)
            trail.append(edge)
            first_ways.add(edge)
            path.append(iter(nodes[edge.target].edges))
    return edges, first_ways


class Search:
    """The searches of one graph. A new one must be made if the graph's edges change."""

    def __init__(self, model: Model) -> None:
        self.model, self.nodes, self.sets, self.budget = model, model.nodes, model.sets, model.budget
        self.edges, first_ways = _depth_first(self.nodes)
        groups = components([START], lambda node: [edge.target for edge in self.nodes[node].edges])
        # Each strongly connected part of the story is settled before the parts that lead to it.
        self.part = {node: number for number, group in enumerate(groups) for node in group}
        # What is learned at a row of choices is passed at once to the start of its scene, by these edges.
        # Each choice of a hub then builds on the last, and one sweep is enough for them all.
        self._urgent = {
            edge
            for edge in self.edges
            if edge.source != START
            and not (node := self.nodes[edge.source]).waits
            and (edge in first_ways or not isinstance(model.step_at(node.frames), steps.Goto | steps.Again))
        }
        self.budget.spend(12 * len(self.edges))
        self.into: list[list[int]] = [[] for _ in self.nodes]
        for number, edge in enumerate(self.edges):
            self.into[edge.target].append(number)
        self._projections: dict[tuple[int, int], int] = {}
        self._last_out = {edge.source: number for number, edge in enumerate(self.edges)}

    def before(self, edge: Edge, states: int, surely: bool) -> int:
        """Return the states from which an edge may lead into these, or surely does, whatever its guard."""
        if states > ALL:
            self.budget.spend(len(edge.changes) // 2)
            for change in reversed(edge.changes):
                states = self.sets.before(states, change, surely)
        return states

    def spread(
        self,
        found: States,
        seeds: Iterable[int],
        gain: Gain,
        whole: bool = False,
        grown: Callable[[int], None] | None = None,
    ) -> None:
        """Add each edge's gain to its source, starting with the edges into `seeds`, until nothing changes.

        With `whole`, the gain of one edge of a forced node stands for all of that node's edges.
        """
        edges, nodes = self.edges, self.nodes
        queue: list[tuple[int, int, int]] = []  # each entry is a part, a sweep through it, and an edge
        queued: dict[int, tuple[int, int, int]] = {}
        part = sweep = now = 0

        def wake(node: int) -> None:
            for number in self.into[node]:
                if found[source := (edge := edges[number]).source] != ALL:
                    number = self._last_out[source] if whole and nodes[source].forced else number
                    own = self.part[source]
                    if found[node] == ALL:  # this goes first, since it spares all other work
                        turn = -1, -1, number
                    elif edge in self._urgent:
                        turn = own, -1, number
                    else:
                        turn = own, sweep + (number < now - _SHORT_LOOP) if own == part else 0, number
                    if number not in queued or turn < queued[number]:
                        queued[number] = turn
                        heappush(queue, turn)
            self.budget.spend(1 + len(self.into[node]))

        for node in seeds:
            wake(node)
        while queue:
            turn = heappop(queue)
            if queued.get(number := turn[2]) != turn:
                continue
            del queued[number]
            if turn[1] >= 0:
                part, sweep, now = turn
            self.budget.spend(_EDGE_COST)
            if (old := found[source := edges[number].source]) != ALL:
                found[source] = self.sets.either(old, gain(edges[number]))
                if found[source] != old:
                    wake(source)
                    if grown:
                        grown(source)

    def sure_gain(self, reach: Gain, kept: int | None = None) -> Gain:
        """Return the gain of an edge that can be counted on.

        `reach` gives the states from which an edge is sure to lead where it is wanted. With `kept`, the gain
        must hold for all values of the levels that are not kept.
        """
        sets = self.sets

        def may_hold(guard: int) -> int:
            return guard if kept is None else self._projected(guard, kept)

        def gain(edge: Edge) -> int:
            if not (node := self.nodes[edge.source]).forced:
                guard = edge.guard if kept is None else sets.complement(may_hold(sets.complement(edge.guard)))
                return sets.both(guard, reach(edge)) if edge.sure and guard else NONE
            self.budget.spend(3 * len(node.edges))
            ways = [(other.guard, reach(other)) for other in node.edges if other.sure]
            if len({states for _, states in ways}) == 1:
                return ways[0][1]
            return sets.all_of([sets.either(sets.complement(may_hold(guard)), to) for guard, to in ways])

        return gain

    def _projected(self, guard: int, kept: int) -> int:
        if (found := self._projections.get((guard, kept))) is None:
            found = self._projections[guard, kept] = self.sets.projected(guard, kept)
        return found

    def make_sure(self, safe: States) -> None:
        """Add to `safe` every state from which some choices and some luck are sure to lead into it."""
        gain = self.sure_gain(lambda edge: self.before(edge, safe[edge.target], surely=True))
        self.spread(safe, [node for node, states in enumerate(safe) if states], gain, whole=True)

    def may_gain(self, found: States, points: bool, kept: int | None) -> Gain:
        """Return the gain of an edge that may be taken. Without `points`, none may cost a narrator point.

        With `kept`, a guard counts as holding if it can for some values of the levels that are not kept.
        """

        def gain(edge: Edge) -> int:
            if edge.point and not points:
                return NONE
            guard = edge.guard if kept is None else self._projected(edge.guard, kept)
            states = self.before(edge, found[edge.target], surely=False)
            return self.sets.both(guard, states)

        return gain

    def states(self, goals: Goals) -> States:
        self.budget.spend(len(self.nodes) // 8)
        return [goals.get(node, NONE) for node in range(len(self.nodes))]

    def may_reach(self, goals: Goals, points: bool, kept: int | None = None) -> States:
        """Return, for each node, the states from which a goal may be reached."""
        found = self.states(goals)
        self.spread(found, goals, self.may_gain(found, points, kept))
        return found

    def support(self, goals: Goals) -> int:
        """Return a bit for each level that the goals depend on."""
        levels = 0
        for states in goals.values():
            levels |= self.sets.support[states]
        return levels

    def endings(self, kind: str = "") -> Goals:
        return {n: ALL for n, node in enumerate(self.nodes) if node.ending and kind in ("", node.ending)}
