"""Working out a sum whose numbers are known only to lie in ranges."""

import math
from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from game.author.proof.states.facts import Fact, fact_of
from game.story.expressions import LARGEST_NUMBER, Constant, Expression, Operation, Variable
from game.story.expressions import Fact as Asked

SIGNS = ("+", "-", "*", "/")
BOUNDED = ("%", "min", "max")  # these never give a number that is larger in size than both sides


class Cell(NamedTuple):
    """The numbers from `low` to `high` that leave `rest` when divided by `step`."""

    low: float
    high: float
    step: int = 1
    rest: int = 0

    def holds(self, number: int) -> bool:
        return self.low <= number <= self.high and number % self.step == self.rest


class Sum(NamedTuple):
    """A number from `low` to `high`, plus a multiple of each term.

    A term is how many of its cell's steps a fact has. Keeping the terms apart lets them cancel, as they do in
    `day - day / 7 * 7`.
    """

    low: float
    high: float
    terms: Mapping[Fact, int] = {}


Cells = Mapping[Fact, Cell]
ANY_SUM = Sum(-math.inf, math.inf)


def work_out(expression: Expression, cells: Cells, scene: str) -> Sum:
    """Return what an expression comes to. A fact that is not in `cells` may be any number."""
    if type(expression) is Constant:
        return ANY_SUM if isinstance(number := expression.value, str) else Sum(number, number)
    if type(expression) is Variable or type(expression) is Asked:
        if (cell := cells.get(fact := fact_of(expression, scene))) is None:
            return ANY_SUM
        return (
            Sum(cell.low, cell.low) if cell.low == cell.high else Sum(cell.rest, cell.rest, {fact: cell.step})
        )
    if type(expression) is not Operation or expression.operator not in (*SIGNS, *BOUNDED):
        return ANY_SUM
    left, right = work_out(expression.left, cells, scene), work_out(expression.right, cells, scene)
    if expression.operator in ("+", "-"):
        return add(left, right if expression.operator == "+" else times(right, -1))
    if expression.operator == "%":
        return _remainder(left, span(right, cells), cells)
    if expression.operator == "min":
        return _least(left, right, cells)
    if expression.operator == "max":
        return times(_least(times(left, -1), times(right, -1), cells), -1)
    if expression.operator == "*":
        for one, other in ((left, right), (right, left)):
            if other.low == other.high and not other.terms:
                return times(one, int(other.low))
        corners = [x * y if x and y else 0 for x in span(left, cells) for y in span(right, cells)]
        return _between(min(corners), max(corners))
    return _divide(left, span(right, cells), cells)


def _between(low: float, high: float) -> Sum:
    # A float cannot hold every whole number, so those far past the limit for numbers become infinite.
    far = LARGEST_NUMBER * 2
    return Sum(-math.inf if low < -far else min(low, far), math.inf if high > far else max(high, -far))


def add(left: Sum, right: Sum) -> Sum:
    terms = dict(left.terms)
    for fact, count in right.terms.items():
        terms[fact] = terms.get(fact, 0) + count
    return Sum(left.low + right.low, left.high + right.high, {fact: n for fact, n in terms.items() if n})


def times(total: Sum, factor: int) -> Sum:
    if not factor:
        return Sum(0, 0)
    if any(abs(count * factor) > LARGEST_NUMBER for count in total.terms.values()):
        return ANY_SUM
    low, high, _ = _between(*sorted((total.low * factor, total.high * factor)))
    return Sum(low, high, {fact: count * factor for fact, count in total.terms.items()})


def _divide(total: Sum, divisor: tuple[float, float], cells: Cells) -> Sum:
    least, most = divisor
    if least != most or not least:
        low, high = span(total, cells)
        largest = max(-low, high)
        return Sum(0 if low >= 0 and least >= 0 else -largest, largest)
    by = int(least)
    if any(count % by for count in total.terms.values()):
        total = Sum(*span(total, cells))
    ends = [end * math.copysign(1, by) if math.isinf(end) else end // by for end in (total.low, total.high)]
    return Sum(min(ends), max(ends), {fact: count // by for fact, count in total.terms.items()})


def _remainder(total: Sum, divisor: tuple[float, float], cells: Cells) -> Sum:
    least, most = divisor
    if least == most and least:
        by = int(least)
        # Whole multiples of the divisor leave the remainder as it is.
        total = total._replace(terms={fact: count for fact, count in total.terms.items() if count % by})
        low, high = span(total, cells)
        if math.isfinite(high - low) and low // by == high // by:
            return Sum(low % by, high % by)
    return Sum(min(0, least + 1), max(0, most - 1))


def _least(left: Sum, right: Sum, cells: Cells) -> Sum:
    (low, high), (other_low, other_high) = span(left, cells), span(right, cells)
    if high <= other_low or other_high <= low:
        return left if high <= other_low else right
    return _between(min(low, other_low), min(high, other_high))


def span(total: Sum, cells: Cells) -> tuple[float, float]:
    """Return the least and the most that a sum may be."""
    low, high = total.low, total.high
    for fact, count in total.terms.items():
        cell = cells[fact]
        ends = [count * (end if math.isinf(end) else (end - cell.rest) // cell.step) for end in cell[:2]]
        low, high = low + min(ends), high + max(ends)
    return low, high


def may_be_in(total: Sum, within: tuple[float, float], cell: Cell) -> bool:
    """Return whether a sum, whose span is `within`, may be one of a cell's numbers."""
    if cell.high < within[0] or cell.low > within[1]:
        return False
    if total.low != total.high or not total.terms:
        return within[0] != within[1] or cell.holds(int(within[0]))
    step = math.gcd(*total.terms.values())
    if cell.low == cell.high:
        return (cell.low - total.low) % step == 0
    return (cell.rest - total.low) % math.gcd(step, cell.step) == 0


class Line(NamedTuple):
    """A linear sum: a multiple of each fact, plus a number. Rounding may change it by up to `error`."""

    slopes: Mapping[Fact, Fraction]
    number: Fraction
    error: Fraction = Fraction()


def as_line(expression: Expression, scene: str) -> Line | None:
    """Return an expression as a linear sum, or None if it is not one."""
    if isinstance(expression, Constant):
        return Line({}, Fraction(expression.value)) if type(expression.value) is int else None
    if isinstance(expression, Variable | Asked):
        return Line({fact_of(expression, scene): Fraction(1)}, Fraction())
    if not isinstance(expression, Operation) or (sign := expression.operator) not in SIGNS:
        return None
    left, right = as_line(expression.left, scene), as_line(expression.right, scene)
    if left is None or right is None:
        return None
    if sign in ("+", "-"):
        way = 1 if sign == "+" else -1
        facts = {**left.slopes, **right.slopes}
        slopes = {fact: left.slopes.get(fact, Fraction()) + way * right.slopes.get(fact, 0) for fact in facts}
        number = left.number + way * right.number
        return Line(
            {fact: slope for fact, slope in slopes.items() if slope}, number, left.error + right.error
        )
    if sign == "*" and not (left.slopes or left.error):
        left, right = right, left
    if right.slopes or right.error or (sign == "/" and not right.number):
        return None
    if sign == "/" and not (left.slopes or left.error):
        return Line({}, Fraction(left.number // right.number))
    factor = right.number if sign == "*" else 1 / right.number
    slopes = {fact: slope * factor for fact, slope in left.slopes.items() if factor}
    return Line(slopes, left.number * factor, left.error * abs(factor) + (sign == "/"))
