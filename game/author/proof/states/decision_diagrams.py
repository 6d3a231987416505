"""Sets of states, held as decision diagrams, so that 30 independent flags take 30 nodes and not 2^30.

A state gives a value to each of a list of facts. Here a fact is only its `level` in that list, a value is a
number from 0, and a `mask` has a bit for each of some values. A set is the number of its diagram's top node.
Equal sets have equal numbers.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property

from game.author.proof.budget import Budget

NONE, ALL = 0, 1  # the empty set, and the set of all states
_MAX_REMEMBERED = 200_000

Arcs = tuple[tuple[int, int], ...]  # each a child, and the mask of the values that lead to it
Masks = Callable[[int], int]  # the values that each level may have


def bits(mask: int) -> Iterator[int]:
    """Yield the number of each bit that is set, the lowest first."""
    while mask:
        yield (lowest := mask & -mask).bit_length() - 1
        mask ^= lowest


class Change:
    """What a step does to one fact. For each value, `results` has the mask of those that it may become."""

    def __init__(
        self, level: int, results: Sequence[int], shifts: Sequence[tuple[float, float]] = ()
    ) -> None:
        """For a number, `shifts` holds the least and the most that is added to each value."""
        self.level, self.results, self.shifts = level, results, shifts
        self._sources: dict[int, int] = {}

    def sources(self, mask: int) -> int:
        """Return the values that may become one of these."""
        if (found := self._sources.get(mask)) is None:
            found = sum(1 << value for value, result in enumerate(self.results) if result & mask)
            self._sources[mask] = found
        return found

    @cached_property
    def inverse(self) -> "Change":
        results = [0] * len(self.results)
        for value, mask in enumerate(self.results):
            for result in bits(mask):
                results[result] |= 1 << value
        return Change(self.level, results)

    @cached_property
    def is_total(self) -> bool:
        """Whether every value has at least one result."""
        return all(self.results)


class Diagrams:
    """It makes sets of states and combines them. `sizes` gives the number of values at each level."""

    def __init__(self, sizes: Sequence[int], budget: Budget) -> None:
        self.budget, self.full = budget, [(1 << size) - 1 for size in sizes]
        self.level = [len(sizes), len(sizes)]
        self.arcs: list[Arcs] = [(), ()]
        self.support = [0, 0]  # a bit for each level that a set depends on
        self._unique: list[dict[Arcs, int]] = [{} for _ in sizes]
        self._combined: dict[int, int] = {}
        self._changed: dict[tuple[int, Change, bool], int] = {}
        self._complements = {NONE: ALL, ALL: NONE}

    def node(self, level: int, masks: dict[int, int]) -> int:
        """Return the set whose top node has these children, each with the mask of its values.

        The masks must share no value, and leave none out.
        """
        if len(masks) == 1:
            return next(iter(masks))
        arcs = tuple(sorted(masks.items()))
        if (found := self._unique[level].get(arcs)) is None:
            self.budget.spend(6 + len(arcs))
            support = 1 << level
            for child in masks:
                support |= self.support[child]
            found = self._unique[level][arcs] = len(self.arcs)
            self.level.append(level)
            self.arcs.append(arcs)
            self.support.append(support)
        return found

    def sizes(self) -> list[int]:
        """Return how many nodes have been made at each level."""
        return [len(nodes) for nodes in self._unique]

    def where(self, level: int, mask: int) -> int:
        """Return the states in which one fact has one of these values."""
        masks = {ALL: mask & self.full[level], NONE: self.full[level] & ~mask}
        return self.node(level, {child: values for child, values in masks.items() if values})

    def both(self, a: int, b: int) -> int:
        return self._combine(a, b, NONE)

    def either(self, a: int, b: int) -> int:
        return self._combine(a, b, ALL)

    def without(self, a: int, b: int) -> int:
        return a and self._combine(a, self.complement(b), NONE)

    def all_of(self, sets: Iterable[int]) -> int:
        return self._fold(sets, NONE)

    def any_of(self, sets: Iterable[int]) -> int:
        return self._fold(sets, ALL)

    def _fold(self, sets: Iterable[int], absorbing: int) -> int:
        found = 1 - absorbing
        # From the bottom up, each step adds only to the top of the diagram.
        for states in sorted(sets, key=self.level.__getitem__, reverse=True):
            found = self._combine(found, states, absorbing)
        return found

    def _combine(self, a: int, b: int, absorbing: int) -> int:
        """Return the intersection if `absorbing` is NONE, or the union if it is ALL."""
        if a > b:
            a, b = b, a
        if a <= ALL:
            return a if a == absorbing else b
        if a == b:
            return a
        key = (a << 26 | b) << 1 | absorbing
        if (found := self._combined.get(key)) is not None:
            return found
        level, other_level = self.level[a], self.level[b]
        if level > other_level:
            a, b, level, other_level = b, a, other_level, level
        arcs, others = self.arcs[a], self.arcs[b] if level == other_level else ((b, -1),)
        self.budget.spend(3 + len(arcs) + len(arcs) * len(others) // 8)
        masks: dict[int, int] = {}
        for child, mask in arcs:
            for other, other_mask in others:
                if shared := mask & other_mask:
                    result = self._combine(child, other, absorbing)
                    masks[result] = masks.get(result, 0) | shared
        if len(self._combined) > _MAX_REMEMBERED:
            self._combined.clear()
        found = self._combined[key] = self.node(level, masks)
        return found

    def complement(self, states: int) -> int:
        if (found := self._complements.get(states)) is None:
            self.budget.spend(3)
            masks = {self.complement(child): mask for child, mask in self.arcs[states]}
            found = self._complements[states] = self.node(self.level[states], masks)
            self._complements[found] = states
        return found

    def before(self, states: int, change: Change, surely: bool) -> int:
        """Return the states that the change may take into these, or that it `surely` does."""
        if not self.support[states] >> change.level & 1 and change.is_total:
            return states
        if states == NONE:
            return NONE
        key = states, change, surely
        if (found := self._changed.get(key)) is not None:
            return found
        level = self.level[states]
        if level < change.level:
            self.budget.spend(3 + len(self.arcs[states]))
            masks: dict[int, int] = {}
            for child, mask in self.arcs[states]:
                result = self.before(child, change, surely)
                masks[result] = masks.get(result, 0) | mask
            found = self.node(level, masks)
        else:
            arcs = self.arcs[states] if level == change.level else ((states, self.full[change.level]),)
            found = self._relabel(arcs, change, NONE if surely else ALL)
        if len(self._changed) > _MAX_REMEMBERED:
            self._changed.clear()
        self._changed[key] = found
        return found

    def _relabel(self, arcs: Arcs, change: Change, absorbing: int) -> int:
        masks, taken = {1 - absorbing: self.full[change.level]}, 0
        self.budget.spend(4 + len(arcs) * (1 + len(change.results) // 40))
        for child, mask in arcs:
            sources = change.sources(mask)
            # Most changes give each value one result, and then there is nothing to combine.
            olds = list(masks) if sources & taken else [1 - absorbing] * bool(sources)
            taken |= sources
            for old, moved in [(old, masks[old] & sources) for old in olds]:
                if moved and (new := self._combine(old, child, absorbing)) != old:
                    masks[old] &= ~moved
                    masks[new] = masks.get(new, 0) | moved
        return self.node(change.level, {child: mask for child, mask in masks.items() if mask})

    def after(self, states: int, change: Change) -> int:
        """Return the states that the change may take these into."""
        return self.before(states, change.inverse, surely=False)

    def projected(self, states: int, kept: int) -> int:
        """Return the set with every condition dropped, except on the levels that have a bit in `kept`."""
        done: dict[int, int] = {}

        def project(node: int) -> int:
            if not self.support[node] & ~kept:
                return node
            if node not in done:
                self.budget.spend(4)
                masks: dict[int, int] = {}
                for child, mask in self.arcs[node]:
                    result = project(child)
                    masks[result] = masks.get(result, 0) | mask
                level = self.level[node]
                done[node] = self.node(level, masks) if kept >> level & 1 else self.any_of(masks)
            return done[node]

        return project(states)

    def meets(self, states: int, masks: Masks) -> bool:
        """Return whether the set has a state in which each fact has one of its values in `masks`."""
        pending, seen = [states], {NONE}
        while pending and (node := pending.pop()) != ALL:
            if node not in seen:
                seen.add(node)
                allowed = masks(self.level[node])
                pending += [child for child, mask in self.arcs[node] if mask & allowed]
        self.budget.spend(2 * len(seen))
        return node == ALL

    def pick(self, states: int) -> dict[int, int]:
        """Return one state of a set, with the lowest values. It leaves out the facts that do not matter."""
        values = {}
        while states != ALL:
            value, child = min((next(bits(mask)), child) for child, mask in self.arcs[states] if child)
            values[self.level[states]], states = value, child
        return values
