"""Proving that a number can be worked down, or up, however far it has to go.

All the numbers beyond the story's own are one value, so a debt that is paid off a coin at a time seems never
to shrink. Suppose that from some states the player can surely either reach safety, or come back to those
states with the number lower. If the number cannot fall for ever within those states, they are all safe.
"""

import math
from collections import defaultdict
from collections.abc import Collection

from game.author.proof.model.graph import Edge
from game.author.proof.search.backward import Search, States
from game.author.proof.states.decision_diagrams import NONE, Change
from game.author.proof.states.sums import Cell

_MAX_SETBACKS = 3  # how many steps the wrong way a longer step the right way may make up for


def count_down(search: Search, safe: States, levels: int, looping: Collection[int], closely: bool) -> bool:
    """Add to `safe` by working down the numbers of these levels, and return whether anything was added.

    A step at a `looping` node does not count, since a loop with no choice cannot go on for long. With
    `closely`, exact values count too, and a number may go the wrong way for a few steps.
    """
    space, shifts, grew = search.model.space, defaultdict[int, set[tuple[float, float]]](set), False
    for change in {change for edge in search.edges for change in edge.changes if levels >> change.level & 1}:
        shifts[change.level].update(change.shifts)
    for level, way in ((level, way) for level in sorted(shifts) for way in (1, -1)):
        # With `way` at -1 the number is to rise, so every sign is reversed.
        rises = {max(way * low, way * high) for low, high in shifts[level]}
        setbacks = sorted(int(rise) for rise in rises if 0 < rise < math.inf)[:2]
        if min(rises, default=0) >= 0 or (closely and not setbacks):
            continue

        def has_floor(cell: Cell, way: int = way) -> bool:
            return math.isfinite(cell.low if way > 0 else cell.high) and (closely or cell.low != cell.high)

        if zone := space.where(space.facts[level], has_floor):
            owed = {1 + n * rise for rise in setbacks for n in range(_MAX_SETBACKS + 1)} if closely else {1}
            found = _Countdown(search, safe, level, way, looping).safe_within(zone, sorted(owed))
            if found != safe:
                safe[:], grew = found, True
                search.make_sure(safe)
    return grew


class _Countdown:
    def __init__(self, search: Search, safe: States, level: int, way: int, looping: Collection[int]) -> None:
        self.search, self.sets, self.safe = search, search.sets, safe
        self.level, self.way, self.looping = level, way, looping
        self._rises: dict[Change, list[tuple[float, int]]] = {}
        self._changes = {
            edge: own
            for edge in search.edges
            if (own := [change for change in edge.changes if change.level == level])
        }

    def safe_within(self, zone: int, debts: list[int]) -> States:
        """Return the safe states, found by assuming that all of `zone` is safe and dropping what fails."""
        hoped = [self.sets.either(states, zone) for states in self.safe]
        while True:
            # For each amount, the states that can come to those hoped for with the number that much lower.
            lower, last = {debt: list(self.safe) for debt in debts}, None
            while last != (last := [list(found) for found in lower.values()]):
                for debt in reversed(debts):
                    self._spread(debt, lower, hoped, zone)
                if len(debts) == 1:
                    break
            confirmed = [self.sets.both(*pair) for pair in zip(lower[1], hoped, strict=True)]
            if confirmed == hoped:
                return hoped
            hoped = confirmed

    def _spread(self, debt: int, lower: dict[int, States], hoped: States, zone: int) -> None:
        search, sets, found = self.search, self.sets, lower[debt]

        def reach(edge: Edge) -> int:
            if (own := self._changes.get(edge)) is None:
                return search.before(edge, found[edge.target], surely=True)
            ways = [search.before(edge, self.safe[edge.target], surely=True)]
            for rise, states in (
                self._rises_of(own[0]) if len(own) == 1 and edge.source not in self.looping else ()
            ):
                enough = [amount for amount in lower if amount >= debt + rise]
                wanted = hoped if debt + rise <= 0 else lower[enough[0]] if enough else None
                ways.append(
                    sets.both(states, search.before(edge, wanted[edge.target], True)) if wanted else NONE
                )
            return sets.any_of(ways)

        gain = search.sure_gain(reach)
        search.spread(found, range(len(found)), lambda edge: sets.both(zone, gain(edge)), whole=True)

    def _rises_of(self, change: Change) -> list[tuple[float, int]]:
        """Return the most that a change may raise the number by, case by case, with its states."""
        if change not in self._rises:
            masks: dict[float, int] = defaultdict(int)
            for value, (low, high) in enumerate(change.shifts):
                masks[max(self.way * low, self.way * high)] |= 1 << value
            self._rises[change] = [(rise, self.sets.where(self.level, mask)) for rise, mask in masks.items()]
        return self._rises[change]
