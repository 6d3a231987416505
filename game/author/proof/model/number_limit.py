"""Finding the sums that may go past the limit for numbers, or the limit for text."""

import math
from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from game.author.proof.model.graph import components
from game.author.proof.model.text_limit import long_texts
from game.author.proof.states.decision_diagrams import ALL, NONE
from game.author.proof.states.facts import Fact, fact_of, facts_in
from game.author.proof.states.state_space import StateSpace, Values
from game.author.proof.states.story_index import StoryIndex
from game.author.proof.states.sums import BOUNDED, SIGNS, Cell, Line, as_line, span, work_out
from game.story import steps
from game.story.expressions import LARGEST_ANSWER, LARGEST_NUMBER, Constant, Expression, Operation, Variable
from game.story.expressions import Fact as Asked
from game.story.links import links, reached_from

# Any count passes any limit in the end. A proof covers this many additions to each number, which is more
# than eleven days of play at one a second.
ADDITIONS = 10**6
RECALLED = 10**9  # the size of a number that earlier adventures have counted up
_MAX_ROUNDS = 12
_MAX_ALTERNATIVES = 16


class _Set(NamedTuple):
    """One `@set` of a number."""

    fact: Fact
    value: Expression
    scene: str
    line: Line | None


class NumberBounds:
    """A bound for each variable: it never exceeds its base plus its rate times ADDITIONS."""

    def __init__(self, index: StoryIndex, caps: Mapping[Fact, float]) -> None:
        """`caps` holds the sizes that some variables are known never to pass."""
        self.index, scenario = index, index.scenario
        self._base: dict[Fact, float] = defaultdict(lambda: ADDITIONS)
        self._rate: dict[Fact, float] = defaultdict(float)
        for key, declared in scenario.variables.items():
            first = abs(declared.value) if type(declared.value) is int else 0
            typed = LARGEST_ANSWER * ((steps.Ask, ("var", key)) in index.effects)
            rolled = declared.rolled.bounds[1] if declared.rolled else 0
            self._base["var", key] = max(first, typed, rolled, RECALLED * index.is_recalled(("var", key)))
        self._base |= caps
        self.multiplied: set[Fact] = set()  # those that are worked out from themselves, and not only added to
        self._repeating: set[str] = set()  # the scenes whose steps may run more than once
        repeated, once = self._sets({*caps, *self._purses()})
        sources = {fact: facts_in(tuple(value for value, _ in sets), "") for fact, sets in index.sets.items()}
        # A number can keep growing only if it is worked out from itself, directly or through others.
        self._circles = {
            fact: set(circle)
            for circle in components(sources, lambda fact: sources.get(fact, ()))
            for fact in circle
        }
        self._settle(repeated)
        for assignment in once:
            self._base[assignment.fact] = max(self._base[assignment.fact], self._size_of(assignment))
            self._settle(repeated)
        self.risks = {
            place: risky
            for place, sums in index.sums.items()
            if (risky := [total for total in sums if self.size(total, place[0]) > LARGEST_NUMBER])
        }
        self.long_texts = long_texts(index, self._repeating)
        self.risks |= {place: self.risks.get(place, []) for place in self.long_texts}
        index.keep([fact for (scene, _), sums in self.risks.items() for fact in facts_in(tuple(sums), scene)])

    def _purses(self) -> set[Fact]:
        """Bound and return the variables that are only emptied into each other, like a purse and a bank.

        However often that is done, their sum grows only by what the story adds.
        """
        purses, others = set[Fact](), list[_Set]()
        for key, scene in self.index.scenario.scenes.items():
            for step, following in pairwise(scene.steps):
                if type(step) is steps.Set:
                    assignment = _Set(("var", step.variable), step.value, key, as_line(step.value, key))
                    emptied = (
                        type(following) is steps.Set
                        and following.value == Constant(0)
                        and ("var", following.variable)
                    )
                    sizes = (
                        {fact: abs(slope) for fact, slope in assignment.line.slopes.items()}
                        if assignment.line
                        else {}
                    )
                    if (
                        emptied
                        and sizes == {assignment.fact: 1, emptied: 1} != {assignment.fact: 1}
                        and assignment.line
                        and not (assignment.line.number or assignment.line.error)
                    ):
                        purses |= set(sizes)
                    else:
                        others.append(assignment)
        lines = [(assignment.fact, assignment.line) for assignment in others if assignment.fact in purses]
        if any(map(self.index.is_given, purses)) or not all(
            line and line.slopes in ({}, {fact: 1}) for fact, line in lines
        ):
            return set()
        base = sum(self._base[fact] for fact in purses)
        rate = len(purses) * max(
            (float(abs(line.number) + line.error) for _, line in lines if line), default=0
        )
        for fact in purses:
            self._base[fact], self._rate[fact] = base, rate
        return purses

    def _sets(self, sized: set[Fact]) -> tuple[list[_Set], list[_Set]]:
        """Return the assignments that may run again and again, and then, in order, those that cannot."""
        scenario, once, repeated = self.index.scenario, list[_Set](), dict[object, _Set]()
        called = set(
            reached_from(
                scenario, [fact[1] for kind, fact in self.index.effects if kind is steps.Call and fact]
            )
        )
        for keys in reversed(list(components(scenario.scenes, lambda key: links(scenario.scenes[key])))):
            for key in keys:
                scene = scenario.scenes[key]
                loops = any(type(step) is steps.Again for step in scene.steps) or key in links(scene)
                if loops or len(keys) > 1 or key in called:
                    self._repeating.add(key)
                for step in scene.steps:
                    if type(step) is not steps.Set or self.index.type_of(Variable(step.variable)) is not int:
                        continue
                    for value in _alternatives(step.value):
                        assignment = _Set(("var", step.variable), value, key, as_line(value, key))
                        if assignment.fact in sized:
                            continue
                        if key in self._repeating or _is_small_step(assignment):
                            repeated[assignment.fact, assignment.value] = assignment
                        else:
                            once.append(assignment)
        return list(repeated.values()), once

    def _settle(self, sets: list[_Set]) -> None:
        """Raise the bounds until no assignment exceeds them. One that keeps rising becomes infinite."""
        rounds = 0
        while grown := [assignment.fact for assignment in sets if self._grow(assignment)]:
            if (rounds := rounds + 1) > _MAX_ROUNDS:
                self._base |= dict.fromkeys(grown, math.inf)

    def _grow(self, assignment: _Set) -> bool:
        """Raise a variable's bound to allow for one assignment, and return whether it rose."""
        fact, line = assignment.fact, assignment.line
        if math.isinf(self._base[fact]):
            return False
        self.index.budget.spend(12)
        base, rate = before = self._base[fact], self._rate[fact]
        if (
            line
            and self._circles[fact].intersection(line.slopes)
            and sum(map(abs, line.slopes.values())) <= 1
        ):
            base = max(base, *(self._base[source] for source in line.slopes))
            rate = max(
                rate,
                self._size_of_line(line._replace(slopes={})),
                *(self._rate[source] for source in line.slopes),
            )
        elif line and fact in line.slopes and abs(line.slopes[fact]) <= 1:
            rate = max(rate, self._size_of_line(line._replace(slopes={**line.slopes, fact: 0})))  # type: ignore[dict-item]
        else:
            base = max(base, self._size_of(assignment))
            self.multiplied |= {fact}.intersection(facts_in(assignment.value, assignment.scene))
        self._base[fact], self._rate[fact] = base, rate
        return (base, rate) != before

    def _size_of(self, assignment: _Set) -> float:
        return (
            self._size_of_line(assignment.line)
            if assignment.line
            else self.size(assignment.value, assignment.scene)
        )

    def _size_of_line(self, line: Line) -> float:
        terms = (abs(slope) * self.bound(fact) for fact, slope in line.slopes.items() if slope)
        return float(min(abs(line.number) + line.error, Fraction(2 * LARGEST_NUMBER))) + sum(terms)

    def bound(self, fact: Fact) -> float:
        """Return the largest size that a fact can have, or infinity if that may be past the limit."""
        size = self._base[fact] + self._rate[fact] * ADDITIONS
        return size if size < LARGEST_NUMBER else math.inf

    def size(self, expression: Expression, scene: str) -> float:
        """Return the largest size, positive or negative, that an expression can have."""
        if isinstance(expression, Variable | Asked):
            return self.bound(fact_of(expression, scene))
        if isinstance(expression, Operation) and expression.operator in BOUNDED:
            sides = (expression.right,) if expression.operator == "%" else (expression.left, expression.right)
            return max(self.size(side, scene) for side in sides)
        if isinstance(expression, Operation) and expression.operator in SIGNS:
            left, right = self.size(expression.left, scene), self.size(expression.right, scene)
            if expression.operator == "/":
                return left / max(1, right) + 1 if isinstance(expression.right, Constant) else left
            return left + right if expression.operator != "*" else float(left and right and left * right)
        return (
            abs(expression.value) if isinstance(expression, Constant) and type(expression.value) is int else 0
        )

    def too_large(self, space: StateSpace, scene: str, at: int) -> int:
        """Return the states in which one of a step's sums may go past the limit."""

        def clipped(fact: Fact, cell: Cell) -> Cell:
            most = min(self.bound(fact), LARGEST_NUMBER)
            return cell._replace(
                low=min(cell.high, max(cell.low, -most)), high=max(cell.low, min(cell.high, most))
            )

        def where(total: Operation) -> int:
            def decide(values: Values) -> int:
                cells = {fact: clipped(fact, cell) for fact, cell in values.items()}
                return (
                    ALL
                    if max(map(abs, span(work_out(total, cells, scene), cells))) > LARGEST_NUMBER
                    else NONE
                )

            return space.by_cases(facts_in(total, scene), decide)

        return ALL if (scene, at) in self.long_texts else space.sets.any_of(map(where, self.risks[scene, at]))


def _alternatives(value: Expression) -> list[Expression]:
    """Return sums of which one is as large as the value. A `min` or a `max` is always one of its sides."""
    if not isinstance(value, Operation) or value.operator not in ("min", "max", "+", "-"):
        return [value]
    lefts, rights = _alternatives(value.left), _alternatives(value.right)
    if len(lefts) * len(rights) > _MAX_ALTERNATIVES:
        return [value]
    if value.operator in ("min", "max"):
        return [*lefts, *rights]
    return [Operation(value.operator, left, right) for left in lefts for right in rights]


def _is_small_step(assignment: _Set) -> bool:
    line = assignment.line
    return (
        line is not None and sum(map(abs, line.slopes.values())) <= 1 and abs(line.number) <= ADDITIONS // 10
    )
