"""The values that a proof tells apart for each fact.

The first value is the plainest, which an example hero has if possible.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from game.author.proof.heroes.harm import worst_hurt
from game.author.proof.heroes.hero_kinds import HERO_KINDS, HERO_RANGES, RANKS
from game.author.proof.states.facts import AWAY, DEAD, HERE, Fact, facts_in, parts
from game.author.proof.states.story_index import StoryIndex, Written, is_repeated
from game.author.proof.states.sums import Cell, as_line
from game.grid.pathfinding import connected
from game.story import steps
from game.story.expressions import LARGEST_NUMBER, Constant, Operation
from game.story.names import answer_key, plain_spaces
from game.story.scenario import MAX_DEPTH

OTHER_TEXT = None  # any text that the story does not write out, and that is like none that it does
NOT_KEPT = ()  # there is no mark, or its type is not that of its variable
_LONGEST_CYCLE = 1500
_NOTE_COST = 80
_LONGEST_STRIDE = 12
_STRIDE_CYCLE = 30  # a later attempt tells large numbers apart by remainders, up to a cycle this long


class Alike(NamedTuple):
    """Any text that the story does not write out, but that `is` takes for one that it does."""

    key: str


class Precision(NamedTuple):
    slack: int  # how far counting is exact past the story's own numbers
    most: int  # with more values than this, all those between two of the story's numbers share a cell
    blind: bool = False  # nothing at all is known of a variable's number


PRECISIONS = (Precision(0, 120), Precision(12, 400), Precision(100, 3000))
BLIND = Precision(0, 120, blind=True)


class FactValues:
    def __init__(self, index: StoryIndex, precision: Precision) -> None:
        self.index, self.scenario, self.precision = index, index.scenario, precision
        self._numbers: dict[Fact, set[int]] = defaultdict(set)
        self._texts: dict[Fact, set[str]] = defaultdict(set)
        self._alike: dict[Fact, set[str]] = defaultdict(set)
        self._cycles: dict[Fact, int] = defaultdict(lambda: 1)
        self._related: list[list[Fact]] = []
        for written in index.comparisons:
            if not (precision.blind and index.compares_numbers(written[0])):
                self._note(written, [])
        for fact, values in index.sets.items():
            for written in values:
                if not (precision.blind and index.type_of(written[0]) is int):
                    self._note(written, [fact])
        for key, declared in self.scenario.variables.items():
            self._note((Constant(declared.value), ""), [("var", key)])
            if dice := declared.rolled:
                self._numbers["var", key] |= set(dice.bounds)
        self._share()

    def _note(self, written: Written, assigned: list[Fact]) -> None:
        """Record the numbers and texts that an expression compares its facts with, or assigns to them."""
        expression, scene = written
        self.index.budget.spend(_NOTE_COST)
        facts = list(dict.fromkeys([*assigned, *facts_in(expression, scene)]))
        found = list(parts(expression))
        constants = [part.value for part in found if type(part) is Constant]
        numbers = {value for value in constants if type(value) is int}
        if not assigned and isinstance(expression, Operation) and expression.operator not in ("+", "*", "/"):
            line = as_line(Operation("-", expression.left, expression.right), scene)
        else:
            line = as_line(expression, scene)
        if line and not line.slopes and not line.error:
            numbers = {int(line.number)}
        elif line and len(line.slopes) == len(facts) == 1:
            (slope,) = line.slopes.values()
            roots = ((error - line.number) / slope for error in (line.error, -line.error))
            numbers = set() if assigned else {int(root) for root in roots}
        by_fact = any(
            type(part) is Operation and part.operator == "/" and facts_in(part.right, scene) for part in found
        )
        divisors = (part.right for part in found if type(part) is Operation and part.operator == "/")
        by = [
            abs(divisor.value)
            for divisor in divisors
            if type(divisor) is Constant and type(divisor.value) is int
        ]
        operations = [part for part in found if type(part) is Operation]
        loosely = any(part.operator == "is" for part in operations)
        moduli = [
            abs(int(part.right.value))
            for part in operations
            if part.operator == "%" and type(part.right) is Constant and part.right.value
        ]
        for fact in facts:
            if loosely:
                self._alike[fact] |= {answer_key(value) for value in constants if isinstance(value, str)}
            if moduli and (cycle := math.lcm(self._cycles[fact], *moduli)) <= _LONGEST_CYCLE:
                self._cycles[fact] = cycle
            self._numbers[fact] |= {max(-LARGEST_NUMBER, min(LARGEST_NUMBER, number)) for number in numbers}
            self._texts[fact] |= {plain_spaces(value) for value in constants if isinstance(value, str)}
            if by and all(by) and is_repeated(fact, expression, scene):
                cycle = math.lcm(self._cycles[fact], math.prod(set(by)))
                self._cycles[fact] = cycle if cycle <= _LONGEST_CYCLE else self._cycles[fact]
        if len(facts) > 1 and (line or not assigned or not by_fact):
            self._related.append(facts)

    def _share(self) -> None:
        """Give the same numbers and texts to the facts that are compared with or copied to each other."""
        for facts in list(dict.fromkeys(map(tuple, self._related))) * 2:
            numbers = set().union(*(self._numbers[fact] for fact in facts))
            texts = set().union(*(self._texts[fact] for fact in facts))
            alike = set().union(*(self._alike[fact] for fact in facts))
            self.index.budget.spend(len(facts) * (len(numbers) + len(texts)) // 20)
            for fact in facts:
                self._numbers[fact], self._texts[fact], self._alike[fact] = set(numbers), texts, alike

    def of(self, fact: Fact) -> Sequence[Any]:
        """Return the values of a fact."""
        kind, key = fact
        match kind:
            case "var":
                return self._variable(fact)
            case "kept":
                return [NOT_KEPT, *self._variable(("var", key))]
            case "item" | "taken" | "visits":
                return self._count(("item" if kind == "taken" else kind, key))
            case "with":
                return AWAY, HERE, DEAD
            case "build":
                return HERO_KINDS
            case "skill":
                return RANKS
            case "hurt":
                return range(max(map(worst_hurt, HERO_RANGES)) + 1)
            case "health":
                return [Cell(number, number) for number in range(100, -1, -1)]
            case "region":
                return self._regions(key)
        return False, True

    def _regions(self, file: str) -> list[Any]:
        """Return a square in each part of the map where the hero can be put down."""
        ground = self.scenario.grounds[file]
        squares = [ground.start]
        for at in dict.fromkeys(step.at for step in self.index.explores[file]):
            if at and not any(at == square or connected(ground.grid, at, square) for square in squares):
                squares.append(at)
        return squares

    def _count(self, fact: Fact) -> list[Cell]:
        """Return the cells for the count of an item, or of the visits to a scene."""
        effects, most = self.index.effects, max([0, *self._numbers[fact]])
        if fact[0] == "visits":
            # `visited` leaves out the visits that are still going on, and a scene may call itself.
            calls = any(type(step) is steps.Call for step in self.scenario.scenes[fact[1]].steps)
            most = max(most, MAX_DEPTH + 1 if calls and (steps.Call, fact) in effects else 1)
        elif (steps.Take, fact) in effects or self.scenario.items[fact[1]].consumable or self.index.disarms:
            most += min(3, max(1, effects[steps.Give, fact])) + self.precision.slack
        elif self.scenario.items[fact[1]].ammunition or any(fact in facts for facts in self._related):
            most += 1 + self.precision.slack
        return self._cells(fact, {0, most, *(n for n in self._numbers[fact] if n > 0)}, 1, 0, (False, True))

    def _variable(self, fact: Fact) -> Sequence[Any]:
        first = self.scenario.variables[fact[1]].value
        if isinstance(first, bool):
            return False, True
        if isinstance(first, str):
            return [*sorted({"", *self._texts[fact]}), *map(Alike, sorted(self._alike[fact])), OTHER_TEXT]
        if self.precision.blind:
            return [Cell(-math.inf, math.inf)]
        if dice := self.scenario.variables[fact[1]].rolled:
            within = {number for number in self._numbers[fact] if 0 < number < dice.bounds[1]}
            return self._cells(fact, {0, *dice.bounds, *within}, 1, 0, (False, False))
        lines = [as_line(value, scene) for value, scene in self.index.sets.get(fact, ())]
        exact = [line for line in lines if line and not line.error]
        strides = [int(line.number) for line in exact if line.slopes == {fact: 1}]
        values = [first, *(int(line.number) for line in exact if not line.slopes)]
        if any(abs(value) > LARGEST_NUMBER for value in (*values, *strides)):
            strides, values = [], [first]
        if len(strides) + len(values) <= len(lines) or self.index.is_given(fact):
            spacing, open_ends = 1, (True, True)
        elif not any(strides):
            return [Cell(value, value) for value in sorted(set(values), key=abs)]
        else:
            spacing = math.gcd(*strides, *(value - first for value in values))
            open_ends = min(strides) < 0, max(strides) > 0
        if (
            self.precision.slack
            and (cycle := math.lcm(self._cycles[fact], *filter(None, strides))) <= _STRIDE_CYCLE * spacing
        ):
            self._cycles[fact] = cycle
        stride = min(max(map(abs, strides), default=1), _LONGEST_STRIDE * spacing)
        slack = stride + self.precision.slack * spacing
        numbers = {*self._numbers[fact], *values}
        low = min(numbers) - slack if open_ends[0] else min(values)
        high = max(numbers) + slack if open_ends[1] else max(values)
        numbers = {low, high, *(number for number in numbers if low < number < high)}
        return self._cells(fact, numbers, spacing, first % spacing, open_ends)

    def _cells(
        self, fact: Fact, numbers: set[int], spacing: int, rest: int, open_ends: tuple[bool, bool]
    ) -> list[Cell]:
        """Return cells that cover the numbers that leave `rest` when divided by `spacing`.

        Each of `numbers` has a cell to itself.
        """
        low, high, step = min(numbers), max(numbers), math.lcm(spacing, self._cycles[fact])
        cuts = {number + past for number in numbers for past in (0, 1)}
        if (high - low) // spacing < self.precision.most:
            cuts |= set(range(low, high, spacing))
        else:
            near = range(-2 * spacing, 3 * spacing, spacing)
            cuts |= {number + past for number in numbers for past in near if low < number + past < high}
        edges: list[float] = [*[-math.inf] * open_ends[0], *sorted(cuts), *[math.inf] * open_ends[1]]
        cells = []
        for start, stop in pairwise(edges):
            if stop - start <= step:
                first = int(start + (rest - start) % spacing)
                cells += [Cell(number, number) for number in range(first, int(stop), spacing)]
                continue
            for left in range(rest, step, spacing):
                least = start if math.isinf(start) else start + (left - start) % step
                most = stop if math.isinf(stop) else stop - 1 - (stop - 1 - left) % step
                cells.append(Cell(least, most) if least == most else Cell(least, most, step, left))
        return sorted(cells, key=lambda cell: min(abs(cell.low), abs(cell.high)))
