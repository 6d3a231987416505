"""What a story can ask about, and what a condition comes to when only some of it is known."""

import math
import operator
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import pairwise
from typing import Any

from msgspec import Struct, structs

from game.story.expressions import LARGEST_NUMBER, Constant, Expression, Not, Operation, Variable
from game.story.expressions import Fact as Asked

Fact = tuple[str, str]  # a kind and a key: ("item", "torch")
Range = tuple[float, float]
Known = Any  # a value; a Range for a number that is not known exactly; None for anything at all
Asker = Callable[[Variable | Asked], Known]

BUILD: Fact = ("build", "")  # the ruleset, and how the hero's dice are shared
HURT: Fact = ("hurt", "")  # 1 if injured, or the dice in the pool
GIVEN = ("build", "skill", "mark", "finished")  # the kinds that a hero brings with them
ANY: Range = (-math.inf, math.inf)
_KINDS = {
    "has": "item", "count": "item", "visited": "visits", "visits": "visits", "with": "with",
    "skilled": "skill", "remembers": "mark", "finished": "finished", "injured": "hurt",
}  # fmt: skip
_MOST_SPLIT = 300
_LEAVES = {str, int, bool, type(None)}
_EXPRESSIONS = frozenset(Expression.__args__)


def fact_of(asked: Asked, scene: str) -> Fact:
    return _KINDS[asked.kind], scene if asked.kind == "visits" else asked.subject


def parts(thing: object) -> Iterator[Expression]:
    """Every expression in a step, a choice or an expression, those inside others too."""
    pending: list[Any] = [thing]
    while pending:
        kind = type(each := pending.pop())
        if kind in _EXPRESSIONS:
            yield each
        if kind is tuple:
            pending += each[::-1]
        elif kind not in _LEAVES and isinstance(each, Struct):
            pending += structs.astuple(each)[::-1]


def facts_in(thing: object, scene: str) -> set[Fact]:
    found = (each for each in parts(thing) if isinstance(each, Variable | Asked))
    return {("var", each.name) if isinstance(each, Variable) else fact_of(each, scene) for each in found}


def range_of(known: Known) -> Range:
    if known is None:
        return ANY
    return known if isinstance(known, tuple) else (known, known)


def between(low: float, high: float) -> Known:
    # No game goes on with a number past the limit, and a float cannot hold every one.
    low = -math.inf if low < -LARGEST_NUMBER else min(low, LARGEST_NUMBER)
    high = math.inf if high > LARGEST_NUMBER else max(high, -LARGEST_NUMBER)
    return int(low) if low == high else (low, high)


def judge(expression: Expression, ask: Asker) -> Known:
    match expression:
        case Constant(value):
            return value
        case Not(operand):
            return None if (truth := holds(operand, ask)) is None else not truth
        case Operation("and" | "or" as word, left, right):
            truths, decides = (holds(left, ask), holds(right, ask)), word == "or"
            if decides in truths:
                return decides
            return None if None in truths else not decides
        case Operation(sign, left, right):
            return _operate(sign, judge(left, ask), judge(right, ask))
    assert isinstance(expression, Variable | Asked)
    return ask(expression)


def holds(condition: Expression, ask: Asker) -> bool | None:
    return truth_of(judge(condition, ask))


def truth_of(known: Known) -> bool | None:
    if isinstance(known, tuple):
        return None if known[0] <= 0 <= known[1] else True
    return None if known is None else bool(known)


def _operate(sign: str, left: Known, right: Known) -> Known:
    if isinstance(left, str) or isinstance(right, str):
        return None if None in (left, right) or sign not in ("=", "!=") else (left == right) == (sign == "=")
    if sign in (">", ">="):
        sign, left, right = sign.replace(">", "<"), right, left
    (a, b), (c, d) = range_of(left), range_of(right)
    match sign:
        case "=" | "!=":
            if a == b == c == d:
                return sign == "="
            return sign == "!=" if b < c or d < a else None
        case "<" | "<=":
            compare = operator.lt if sign == "<" else operator.le
            if compare(b, c):
                return True
            return None if compare(a, d) else False
        case "+":
            return between(a + c, b + d)
        case "-":
            return between(a - d, b - c)
        case "*":
            corners = [x * y if x and y else 0 for x in (a, b) for y in (c, d)]
            return between(min(corners), max(corners))
    if c != d or not c:
        return None
    corners = [x * math.copysign(1, c) if math.isinf(x) else x // c for x in (a, b)]
    return between(min(corners), max(corners))


def merged(known: Known, bound: int, least: float, numbers: Collection[int]) -> list[Known]:
    """The values that a number may be. No condition tells apart those past the bound, so they are one.

    If that leaves too many, so are those between one of the story's `numbers` and the next.
    """
    low, high = range_of(known)
    low = max(low, least)
    first, stop = int(min(max(low, -bound), bound + 1)), int(max(min(high, bound), -bound - 1)) + 1
    exact: Sequence[Known] = range(first, stop)
    if stop - first > _MOST_SPLIT:
        cuts = {sign * number + past for number in (0, *numbers) for sign in (1, -1) for past in (0, 1)}
        starts = sorted({first, stop, *(cut for cut in cuts if first < cut < stop)})
        exact = [between(start, following - 1) for start, following in pairwise(starts)]
    below = [(-math.inf, -bound - 1)] if low < -bound else []
    above = [(bound + 1, math.inf)] if high > bound else []
    return [*below, *exact, *above]
