"""Comparing a sum of many facts, as in `a + b + c + ... >= 20`, without trying every set of values."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache

from game.author.proof.states.decision_diagrams import ALL, NONE, Diagrams
from game.author.proof.states.sums import Cell
from game.story.expressions import LARGEST_NUMBER

_MAX_WORK = 12_000  # additions of a value to a running total


class TooManyTotals(Exception):
    pass


def compare_total(
    sets: Diagrams, terms: Mapping[int, tuple[int, Sequence[Cell]]], constant: int, sign: str, unsettled: int
) -> int:
    """Return the states in which a sum is `<` 0, or `=` 0. Raises TooManyTotals.

    `terms` gives the factor and the values of each level. Where those values do not settle the comparison,
    the set `unsettled` does. Values that give the same running total share the rest of the work.
    """
    levels, work = sorted(terms), 0
    if any(abs(number) > LARGEST_NUMBER for number in (constant, *(factor for factor, _ in terms.values()))):
        raise TooManyTotals
    spans = [
        [sorted((factor * cell.low, factor * cell.high)) for cell in cells]
        for factor, cells in map(terms.__getitem__, levels)
    ]
    rest: list[tuple[float, float]] = [(0, 0)]  # the least and the most that the terms from each one on add
    for own in reversed(spans):
        rest.insert(0, (rest[0][0] + min(low for low, _ in own), rest[0][1] + max(high for _, high in own)))

    @cache
    def build(done: int, low: float, high: float) -> int:
        nonlocal work
        least, most = low + rest[done][0], high + rest[done][1]
        if least > 0 or (least == 0 and sign == "<"):
            return NONE
        if most < 0:
            return ALL if sign == "<" else NONE
        if least == most:
            return ALL
        if done == len(levels):
            return unsettled
        if (work := work + len(spans[done])) > _MAX_WORK:
            raise TooManyTotals
        sets.budget.spend(4 * len(spans[done]))
        masks = defaultdict[int, int](int)
        for number, (added_low, added_high) in enumerate(spans[done]):
            masks[build(done + 1, low + added_low, high + added_high)] |= 1 << number
        return sets.any_of(sets.both(sets.where(levels[done], mask), child) for child, mask in masks.items())

    return build(0, constant, constant)
