"""The answers that an automatic game tries at an `@ask`: one of each kind that the story can tell apart."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from msgspec.structs import replace

from game.author.proof.states.facts import parts
from game.engine.state import State, World
from game.engine.story import answers
from game.engine.story.conditions import evaluate
from game.story import steps
from game.story.expressions import LARGEST_ANSWER, Expression, Operation, Variable, mentions
from game.story.problems import UnplacedError
from game.story.scenario import Scenario

_COMPARISONS = ("=", "!=", "<", "<=", ">", ">=", "is")
_LONGEST_CYCLE = 30


class LikelyAnswers:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario

    @cached_property
    def _uses(self) -> tuple[dict[str, dict[Operation, None]], dict[str, dict[tuple[str, Expression], None]]]:
        """For each variable, the comparisons that it is in, and the `@set`s that are worked out from it."""
        compared: dict[str, dict[Operation, None]] = defaultdict(dict)
        copied: dict[str, dict[tuple[str, Expression], None]] = defaultdict(dict)
        for step in (step for scene in self.scenario.scenes.values() for step in scene.steps):
            for part in parts(step):
                if type(part) is Operation and part.operator in _COMPARISONS:
                    for name in _variables(part):
                        compared[name][part] = None
            if type(step) is steps.Set:
                for name in _variables(step.value):
                    copied[name][step.variable, step.value] = None
        return compared, copied

    def to_try(self, world: World, state: State) -> list[str]:
        asked = Variable(answers.step_of(world, state).variable)
        is_number = answers.wants_number(world, state)
        found = dict.fromkeys(["0", "1"] if is_number else ["something else"])
        for comparison in self._comparisons(asked):
            with suppress(UnplacedError):
                tried = (_numbers if is_number else _texts)(world, state, asked, comparison)
                found |= dict.fromkeys(filter(answers.can_be_typed, tried))
        return list(found)

    def _comparisons(self, asked: Variable) -> Iterator[Operation]:
        """Yield what the answer is compared in, directly or by way of the variables that are set from it."""
        compared, copied = self._uses
        meanings: list[tuple[str, Expression]] = [(asked.name, asked)]
        known = {asked.name}
        for name, meaning in meanings:
            for comparison in compared.get(name, ()):
                left, right = (_with(side, name, meaning) for side in (comparison.left, comparison.right))
                yield Operation(comparison.operator, left, right)
            for other, value in copied.get(name, ()) if len(meanings) < _LONGEST_CYCLE else ():
                if other not in known:
                    known.add(other)
                    meanings.append((other, _with(value, name, meaning) if meaning == asked else meaning))


def _variables(expression: Expression) -> list[str]:
    return [part.name for part in parts(expression) if type(part) is Variable]


def _with(expression: Expression, name: str, meaning: Expression) -> Expression:
    if isinstance(expression, Operation):
        sides = (_with(side, name, meaning) for side in (expression.left, expression.right))
        return Operation(expression.operator, *sides)
    return meaning if expression == Variable(name) else expression


def _texts(world: World, state: State, asked: Variable, comparison: Operation) -> Iterator[str]:
    for side in (comparison.left, comparison.right):
        if not mentions(side, asked) and isinstance(text := evaluate(world, state, side), str):
            yield from (text, f"{text}!") if comparison.operator == "is" else (text,)


def _numbers(world: World, state: State, asked: Variable, comparison: Operation) -> Iterator[str]:
    """Yield the numbers at and beside the point where the two sides meet, and one for each remainder."""

    def gap(number: int) -> int:
        supposed = replace(state, variables={**state.variables, asked.name: number})
        left, right = (evaluate(world, supposed, side) for side in (comparison.left, comparison.right))
        return left - right if type(left) is int and type(right) is int else 0

    for part in parts(comparison):
        if type(part) is Operation and part.operator == "%" and mentions(part.left, asked):
            yield from map(str, range(min(_LONGEST_CYCLE, abs(int(evaluate(world, state, part.right))))))
    low, high = -LARGEST_ANSWER + 1, LARGEST_ANSWER - 1
    below = gap(low) < 0
    if below == (gap(high) < 0):
        low, below = 0, gap(0) < 0  # as with a square
    if below != (gap(high) < 0):
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if (gap(middle) < 0) == below else (low, middle)
        yield from map(str, (low - 1, low, high, high + 1))
