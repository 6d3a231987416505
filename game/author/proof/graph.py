"""Every situation that a story can come to, and from which of them an ending is sure to be in reach."""

from collections import deque
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from heapq import heappop, heappush

from msgspec import Struct

from game.author.proof.facts import Fact

_WAYS_EACH = 20  # the most ways on that there is room for, to each situation that there is room for


class Node(Struct, gc=False):
    """A situation, and those that can follow. Each of them is a key to be expanded, or a Node of its own.

    Some way on through `sure` is there for certain: whichever the player likes or luck may bring, or with
    `fated`, one that they cannot pick. `maybe` are the other ways on, and `points` those that cost a
    narrator point.
    """

    sure: Sequence[object] = ()
    maybe: Sequence[object] = ()
    points: Sequence[object] = ()
    fated: bool = False
    doubts: Collection[Fact] = ()  # what is not kept track of, and would settle it
    gates: Sequence[tuple[object, Collection[Fact]]] = ()  # choices in doubt, each with its own share of that
    moves: Mapping[object, object] | None = None  # where the player chooses: each command's situation
    fault: str = ""
    ends: bool = False


ENDED = Node(ends=True)


def either(situations: Sequence[object]) -> object:
    """One of them, and the player cannot pick which."""
    return situations[0] if len(situations) == 1 else Node(situations, fated=True)


class TooLarge(Exception):
    """Its argument is the keys of the situations so far."""


class Graph:
    """Situations are numbered from 0, the start."""

    def __init__(self, start: object, expand: Callable[[Hashable], Node], most: int) -> None:
        self.keys: list[object] = []  # None for one that has no key
        self.nodes: list[Node] = []
        self.numbers: dict[object, int] = {}
        self.sure: list[list[int]] = []
        self.free: list[list[int]] = []  # every way on that needs no narrator point
        self.every: list[list[int]] = []
        self._pending: list[object] = []
        self.unsure: list[int] = []  # after `unsafe`: where a doubt parts a situation from safety
        self._number(start)
        ways = 0
        for waiting in self._pending:
            if len(self._pending) > most or ways > most * _WAYS_EACH:
                raise TooLarge(self.keys)
            node = waiting if isinstance(waiting, Node) else expand(waiting)
            self.nodes.append(node)
            self.sure.append(sure := list(dict.fromkeys(map(self._number, node.sure))))
            self.free.append(free := sure + list(map(self._number, node.maybe)) if node.maybe else sure)
            self.every.append(free + list(map(self._number, node.points)) if node.points else free)
            ways += len(self.every[-1])

    def _number(self, situation: object) -> int:
        key = None if isinstance(situation, Node) else situation
        if key is not None and (number := self.numbers.get(key)) is not None:
            return number
        if key is not None:
            self.numbers[key] = len(self.keys)
        self.keys.append(key)
        self._pending.append(situation)
        return len(self.keys) - 1

    def _before(self, edges: list[list[int]]) -> list[list[int]]:
        before: list[list[int]] = [[] for _ in edges]
        for number, onward in enumerate(edges):
            for each in onward:
                before[each].append(number)
        return before

    def unsafe(self, known: Collection[Fact]) -> tuple[bool, set[Fact]]:
        """Whether any situation is unsure of an ending, and the doubts not yet `known` that are in the way.

        Where a doubt is all that parts a situation from a safe one, it is noted and taken to come out well,
        so that one pass finds every locked door on the way back to the start. They are taken one at a time,
        the player's choices first and the latest first, since one may be all that was wrong with the others.
        """
        before, could = self._before(self.sure), self._before(self.free)
        wanted = [
            len(onward) if node.fated else 1 for node, onward in zip(self.nodes, self.sure, strict=True)
        ]
        safe = [node.ends for node in self.nodes]
        pending, edge = [n for n, ends in enumerate(safe) if ends], list[tuple[bool, int]]()
        doubts: set[Fact] = set()
        proved = None
        while pending or edge:
            while pending:
                for each in could[number := pending.pop()]:
                    if not safe[each] and self.nodes[each].doubts:
                        heappush(edge, (self.nodes[each].moves is None, -each))
                for each in before[number]:
                    wanted[each] -= 1
                    if not wanted[each] and not safe[each]:
                        safe[each] = True
                        pending.append(each)
            if proved is None:
                proved = all(safe)
                self.unsure = [
                    n for n, onward in enumerate(self.free) if not safe[n] and any(safe[to] for to in onward)
                ]
            if edge and not safe[number := -heappop(edge)[1]]:
                node = self.nodes[number]
                opened = [facts for to, facts in node.gates if isinstance(to, Node) or safe[self.numbers[to]]]
                fresh = filter(None, (set(facts).difference(known) for facts in opened or [node.doubts]))
                if least := min(fresh, key=lambda facts: len(facts - doubts), default=None):
                    doubts |= least
                    safe[number] = True
                    pending.append(number)
        return not proved, doubts

    @cached_property
    def doomed(self) -> set[int]:
        """Those from which no ending can be reached, however the doubts fall."""
        endings = [number for number, node in enumerate(self.nodes) if node.ends]
        return set(range(len(self.nodes))) - self.distances(endings, points=False).keys()

    def distances(self, goals: Iterable[int], points: bool) -> dict[int, int]:
        """How many choices each situation is from the nearest goal."""
        before = self._before(self.every if points else self.free)
        return self._walk(goals, before, backwards=True)[0]

    def paths(self, start: int, points: bool) -> dict[int, int]:
        """Each situation's last step on the way with fewest choices, the nearest first."""
        return self._walk([start], self.every if points else self.free, backwards=False)[1]

    def _walk(
        self, starts: Iterable[int], edges: list[list[int]], backwards: bool
    ) -> tuple[dict[int, int], dict[int, int]]:
        found, came_from = dict[int, int](), dict[int, int]()
        queue = deque((number, number, 0) for number in starts)
        while queue:
            number, last, far = queue.popleft()
            if number not in found:
                found[number], came_from[number] = far, last
                for each in edges[number]:
                    if self.nodes[each if backwards else number].moves is None:
                        queue.appendleft((each, number, far))
                    else:
                        queue.append((each, number, far + 1))
        return found, came_from
