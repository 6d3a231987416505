"""Finding where a story may run for too many steps without offering a choice."""

from game.author.proof.model.graph import Edge, components
from game.author.proof.search.backward import Search
from game.author.proof.states.decision_diagrams import ALL, NONE
from game.engine.story.interpreter import MAX_STEPS


def _unbroken(search: Search, node: int) -> list[Edge]:
    """Return the edges that the story takes from a node without waiting for the player."""
    edges = [] if search.nodes[node].waits else search.nodes[node].edges
    return [edge for edge in edges if edge.steps or edge.target != node]


def runs(search: Search) -> list[list[int]]:
    """Return the nodes in groups, each after all that follow it. A group is one node or a choiceless loop."""
    search.budget.spend(8 * len(search.nodes))
    return list(
        components(range(len(search.nodes)), lambda node: [edge.target for edge in _unbroken(search, node)])
    )


def is_loop(search: Search, run: list[int]) -> bool:
    return len(run) > 1 or any(edge.target == run[0] for edge in _unbroken(search, run[0]))


def too_long(search: Search, groups: list[list[int]]) -> int | None:
    """Return a node from which the quickest way to a choice or an ending may take too many steps."""
    longest: dict[int, int] = {}
    for run in groups:
        edges = [edge for node in run for edge in _unbroken(search, node)]
        own = max((edge.steps for edge in edges), default=0)
        if is_loop(search, run):
            length = sum(max(edge.steps for edge in _unbroken(search, node)) for node in run)
            own = length * _rounds(search, run, MAX_STEPS // max(1, length) + 1)
        total = own + max((longest.get(edge.target, 0) for edge in edges), default=0)
        if total >= MAX_STEPS:
            return min(run)
        longest |= dict.fromkeys(run, total)
    return None


def _rounds(search: Search, loop: list[int], most: int) -> int:
    """Return how many times round a loop it may take to leave it, where it can be left."""
    out = dict.fromkeys(loop, NONE)
    gain = search.sure_gain(lambda edge: search.before(edge, out.get(edge.target, ALL), surely=True))
    for rounds in range(most):
        before = dict(out)
        for node in loop:
            edges = search.nodes[node].edges
            search.budget.spend(5 * len(edges))
            out[node] = search.sets.any_of(map(gain, edges[:1] if search.nodes[node].forced else edges))
        if out == before:
            return rounds
    return most
