"""The states of a story: their facts, the states where a condition holds, and how a fact changes."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import product
from typing import Any

from game.author.proof.budget import Budget
from game.author.proof.states.decision_diagrams import ALL, NONE, Change, Diagrams
from game.author.proof.states.fact_order import ordered
from game.author.proof.states.fact_values import OTHER_TEXT, Alike, FactValues, Precision
from game.author.proof.states.facts import (
    HARMED,
    HERE,
    HERO_KIND,
    HURT,
    REMEDY,
    SWITCHES,
    Fact,
    fact_of,
    facts_in,
)
from game.author.proof.states.long_sums import TooManyTotals, compare_total
from game.author.proof.states.story_index import COMPARISONS, StoryIndex
from game.author.proof.states.sums import Cell, Cells, Line, as_line, may_be_in, span, work_out
from game.story.expressions import Constant, Expression, Not, Operation, Variable
from game.story.expressions import Fact as Asked
from game.story.names import answer_key, plain_spaces

_MAX_CASES = 12_000  # if the values in a comparison or a sum make more cases, its result is unknown
_CASE_COST = 30

Changes = tuple[Change, ...]
Scenes = tuple[str, ...]  # the present scene, after any that called it
Values = dict[Fact, Any]


def _plain(comparison: Expression, scene: str) -> tuple[Operation, bool, str]:
    """Return a comparison as `<`, `=` or `is`, whether that is its opposite, and its scene if it matters."""
    if not isinstance(comparison, Operation) or comparison.operator not in COMPARISONS:
        comparison = Operation("!=", comparison, Constant(0))
    sign, left, right = comparison.operator, comparison.left, comparison.right
    if sign == "is":
        return comparison, False, scene if ("visits", "") in facts_in(comparison, "") else ""
    if sign in (">", "<=") or (sign in ("=", "!=") and repr(left) < repr(right)):
        left, right = right, left
    plain = Operation("=" if sign in ("=", "!=") else "<", left, right)
    return plain, sign in ("!=", "<=", ">="), scene if ("visits", "") in facts_in(plain, "") else ""


class StateSpace:
    """All the states that a proof tells apart.

    Where the values that are told apart do not settle a comparison, an extra fact does. That fact is a
    `doubt`. It may be true or false, and may change whenever one of the comparison's facts changes.
    """

    def __init__(self, index: StoryIndex, precision: Precision, budget: Budget) -> None:
        self.index, self.scenario, self.budget = index, index.scenario, budget
        self._blind = precision.blind
        self._doubts: dict[tuple[Operation, str], Fact] = {}
        self._instead: dict[tuple[Operation, str], Expression] = {}
        self._doubts_about: dict[Fact, list[Fact]] = defaultdict(list)
        budget.spend(70 * len(index.comparisons) + 150 * len(index.facts))
        for comparison, scene in index.comparisons:
            self._note_doubt(comparison, scene)
        for kind, key in list(index.facts) if self._blind else ():
            if kind == "var" and index.type_of(Variable(key)) is int:
                self._note_doubt(Variable(key), "")  # for where it is tested by itself, as in `@if coins`
        for (comparison, scene), instead in index.by_difference.items():
            plain, opposite, scene = _plain(comparison, scene)
            self._instead[plain, scene] = Not(instead) if opposite else instead
        rest = sorted(ordered(index), key=lambda fact: fact[0] != "skill")
        facts = [*SWITCHES, HERO_KIND, REMEDY, HARMED, HURT]
        facts += [member for fact in rest for member in (fact, *self._doubts_about.get(fact, ()))]
        self.facts = list(dict.fromkeys(facts))
        self.levels = {fact: level for level, fact in enumerate(self.facts)}
        domains = FactValues(index, precision)
        self.values = {fact: domains.of(fact) for fact in self.facts}
        budget.spend(4 * sum(map(len, self.values.values())))
        self.sets = Diagrams([len(self.values[fact]) for fact in self.facts], budget)
        self._known: dict[object, Any] = {}

    def _note_doubt(self, comparison: Expression, scene: str) -> None:
        plain, _, scene = _plain(comparison, scene)
        sides = {type(plain.left), type(plain.right)}
        simple = sides in ({Variable, Constant}, {Asked, Constant})
        settled = simple and not (self._blind and self.index.compares_numbers(plain))
        if (plain, scene) not in self._doubts and not settled:
            doubt = self._doubts[plain, scene] = "doubt", str(len(self._doubts))
            for fact in facts_in(plain, scene) or [HURT]:
                self._doubts_about[fact].append(doubt)
        if not facts_in(plain, scene) and (plain, scene) in self._doubts:
            self.index.facts.setdefault(HURT)

    def remembered(self, key: object, make: Callable[[], Any]) -> Any:
        """Return what `make` returns, calling it only the first time for each key."""
        if key not in self._known:
            self._known[key] = make()
        return self._known[key]

    def mask(self, fact: Fact, test: Callable[[Any], object]) -> int:
        self.budget.spend(len(self.values[fact]) // 4)
        return sum(1 << number for number, value in enumerate(self.values[fact]) if test(value))

    def mask_of(self, fact: Fact, real: object) -> int:
        """Return the mask of the value that stands for a real one."""
        real = plain_spaces(real) if isinstance(real, str) else real
        found = self.mask(
            fact,
            lambda value: value.holds(real) if type(value) is Cell and type(real) is int else value == real,
        )
        if not found and isinstance(real, str):
            found = self._mask_alike(fact, real)
        return found or self.mask(fact, lambda value: value is OTHER_TEXT) or self.mask(fact, lambda _: True)

    def _mask_alike(self, fact: Fact, text: str) -> int:
        alike = Alike(answer_key(text))
        return self.mask(fact, lambda value: value == alike)

    def where(self, fact: Fact, test: Callable[[Any], object]) -> int:
        """Return the states in which a fact's value passes a test."""
        return self.sets.where(self.levels[fact], self.mask(fact, test))

    def is_(self, fact: Fact, real: object = True) -> int:
        """Return the states in which a fact has the value that stands for a real one."""
        found: int = self.remembered(
            ("is", fact, real), lambda: self.sets.where(self.levels[fact], self.mask_of(fact, real))
        )
        return found

    def holds(self, condition: Expression, scenes: Scenes) -> int:
        """Return the states in which a condition holds."""
        sets, scene = self.sets, scenes[-1]
        self.budget.spend(8)
        match condition:
            case Constant(value):
                return ALL if value else NONE
            case Not(operand):
                return sets.complement(self.holds(operand, scenes))
            case Operation("and" | "or" as word, left, right):
                join = sets.both if word == "and" else sets.either
                return join(self.holds(left, scenes), self.holds(right, scenes))
            case Operation("=" | "!=" as sign, left, right) if self.index.type_of(left) is bool:
                one, other = self.holds(left, scenes), self.holds(right, scenes)
                differ = sets.either(sets.without(one, other), sets.without(other, one))
                return differ if sign == "!=" else sets.complement(differ)
            case Asked("visited", subject):
                return self.where(("visits", subject), lambda cell: cell.low > scenes.count(subject))
            case Asked("with", subject):
                return self.is_(("with", subject), HERE)
            case Variable() if self._blind and self.index.type_of(condition) is int:
                pass  # it is compared with 0 below
            case Variable() | Asked():
                fact = fact_of(condition, scene)
                found: int = self.remembered(("true", fact), lambda: self._truth(fact))
                return found
        plain, opposite, scene = _plain(condition, scene)
        found = self.remembered((plain, scene), lambda: self._compare(plain, scene))
        return sets.complement(found) if opposite else found

    def _truth(self, fact: Fact) -> int:
        return self.where(
            fact, lambda value: value[:2] != (0, 0) if type(value) is Cell else value or value is OTHER_TEXT
        )

    def _compare(self, comparison: Operation, scene: str) -> int:
        if (comparison, scene) in self._instead:
            unsettled = self.holds(self._instead[comparison, scene], (scene,))
        elif (comparison, scene) in self._doubts:
            unsettled = self.is_(self._doubts[comparison, scene])

        def decide(values: Values) -> int:
            truth = self._decide(comparison, values, scene)
            # A fact's values are cut at each number that it is simply compared with, so that is settled.
            return unsettled if truth is None else int(truth)

        facts = facts_in(comparison, scene)
        if len(facts) > 1 and self._count_cases(facts) > _MAX_CASES:
            with suppress(TooManyTotals):
                if line := self.exact_line(Operation("-", comparison.left, comparison.right), scene):
                    levels = {
                        self.levels[fact]: (int(n), self.values[fact]) for fact, n in line.slopes.items()
                    }
                    return compare_total(self.sets, levels, int(line.number), comparison.operator, unsettled)
        return self.by_cases(facts, decide)

    def exact_line(self, expression: Expression, scene: str) -> Line | None:
        """Return a sum as a line, if it needs no rounding and all of its facts are numbers."""
        line = as_line(expression, scene)
        exact = line and not line.error and all(type(self.values[fact][0]) is Cell for fact in line.slopes)
        return line if exact else None

    def _count_cases(self, facts: list[Fact]) -> int:
        return math.prod(len(self.values[fact]) for fact in facts)

    def by_cases(self, facts: list[Fact], decide: Callable[[Values], int]) -> int:
        """Return the set that equals `decide` for each way to give these facts values.

        If there are too many ways, `decide` is called once, with no values.
        """
        if len(facts) > 1 and self._count_cases(facts) > _MAX_CASES:
            return decide({})
        facts = sorted(facts, key=self.levels.__getitem__)

        def build(values: Values) -> int:
            if len(values) == len(facts):
                self.budget.spend(_CASE_COST)
                return decide(values)
            fact, masks = facts[len(values)], defaultdict[int, int](int)
            for number, value in enumerate(self.values[fact]):
                masks[build({**values, fact: value})] |= 1 << number
            sets, level = self.sets, self.levels[fact]
            return sets.any_of(sets.both(sets.where(level, mask), child) for child, mask in masks.items())

        return build({})

    def _decide(self, comparison: Operation, values: Values, scene: str) -> bool | None:
        """Return whether a comparison holds for these values, or None if they do not settle it."""
        sides = comparison.left, comparison.right
        if self.index.type_of(comparison.left) is str:
            texts = [self.text_of(side, values) for side in sides]
            if comparison.operator == "is" and OTHER_TEXT not in texts:
                return likeness(texts[0]) == likeness(texts[1])
            if all(type(text) is str for text in texts):
                return bool(texts[0] == texts[1])
            # A variable's values include every text that it is compared with.
            return False if values and {type(side) for side in sides} == {Variable, Constant} else None
        difference = work_out(Operation("-", *sides), values, scene)
        low, high = within = span(difference, values)
        if comparison.operator == "<":
            return None if low < 0 <= high else high < 0
        return (low == high or None) if may_be_in(difference, within, Cell(0, 0)) else False

    def text_of(self, expression: Expression, values: Values) -> Any:
        if isinstance(expression, Variable):
            return values.get(("var", expression.name))
        return plain_spaces(str(expression.value)) if isinstance(expression, Constant) else OTHER_TEXT

    def change(
        self, fact: Fact, results: Sequence[int], shifts: Sequence[tuple[float, float]] = ()
    ) -> Changes:
        """Return the change of a fact to these results, after the changes of the doubts about it."""
        key = "change", fact, tuple(results), tuple(shifts)
        self.budget.spend(3 + len(results) // 4)
        if key not in self._known:
            doubts = self.remembered(("doubts", fact), lambda: self._reopen_doubts(fact))
            self.budget.spend(len(doubts) // 20)
            self._known[key] = (*doubts, Change(self.levels[fact], results, shifts))
        found: Changes = self._known[key]
        return found

    def _reopen_doubts(self, fact: Fact) -> Changes:
        doubts = self._doubts_about.get(fact, ())
        return tuple(change for doubt in doubts for change in self.becomes(doubt, lambda _: (False, True)))

    def becomes(self, fact: Fact, results: Callable[[Any], Iterable[Any]]) -> Changes:
        """Return a change for a fact that is not a number. `results` gives what each value may become."""
        if fact not in self.levels:
            return ()
        values = self.values[fact]
        bit = {value: 1 << number for number, value in enumerate(values)}
        return self.change(fact, [sum({bit[new] for new in results(old)}) for old in values])

    def put(self, fact: Fact, real: object) -> Changes:
        """Return the change that gives a fact one value."""
        if fact not in self.levels:
            return ()
        found: Changes = self.remembered(
            ("put", fact, real),
            lambda: self.change(fact, [self.mask_of(fact, real)] * len(self.values[fact])),
        )
        return found

    def add(self, fact: Fact, least: float, most: float) -> Changes:
        """Return the change that adds from `least` to `most` to a count, which never goes below 0."""

        def make() -> Changes:
            results, cells = [], self.values[fact]
            for cell in cells:
                low, high = max(0, cell.low + least), max(0, cell.high + most)
                if least == most and cell.low + least >= 0:
                    value = Operation("+", Variable(""), Constant(int(least)))
                    results.append(self.cells_of(fact, value, {("var", ""): cell}, ""))
                else:
                    results.append(self.mask(fact, lambda to, a=low, b=high: to.high >= a and to.low <= b))  # type: ignore[misc]
            return self.change(
                fact, results, [(max(least, -cell.high), max(most, -cell.low)) for cell in cells]
            )

        found: Changes = self.remembered(("add", fact, least, most), make) if fact in self.levels else ()
        return found

    def cells_of(self, fact: Fact, value: Expression, cells: Cells, scene: str) -> int:
        """Return the mask of a fact's cells that an expression may fall in."""
        total = work_out(value, cells, scene)
        within = span(total, cells)
        exact = self.remembered(
            ("exact", fact), lambda: {cell[:2]: 1 << n for n, cell in enumerate(self.values[fact])}
        )
        self.budget.spend(_CASE_COST)
        if within[0] == within[1] and within in exact:
            return int(exact[within])
        self.budget.spend(len(self.values[fact]) // 4)
        return self.mask(fact, lambda cell: may_be_in(total, within, cell)) or self.mask(fact, lambda _: True)

    def cases(
        self, facts: list[Fact], result: Callable[[Values], Any], cost: int = 1
    ) -> Iterator[tuple[int, Any]]:
        """Yield each different result that the facts' values can give, after the states that give it."""
        if cost * self._count_cases(facts) > _MAX_CASES:
            yield ALL, result({})
            return
        found: dict[Any, list[int]] = defaultdict(list)
        for indices in product(*(range(len(self.values[fact])) for fact in facts)):
            pairs = list(zip(facts, indices, strict=True))
            self.budget.spend(_CASE_COST)
            states = self.sets.all_of(
                self.sets.where(self.levels[fact], 1 << number) for fact, number in pairs
            )
            found[result({fact: self.values[fact][number] for fact, number in pairs})].append(states)
        yield from ((self.sets.any_of(sets), outcome) for outcome, sets in found.items())


def likeness(text: str | Alike) -> str:
    return text.key if isinstance(text, Alike) else answer_key(text)
