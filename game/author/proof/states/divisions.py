"""Finding the divisions in a step whose divisor may be zero, and the condition for that."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct, structs

from game.story import steps
from game.story.expressions import Constant, Expression, Not, Operation
from game.story.text import Conditional


class Division(NamedTuple):
    choice: steps.Choice | None  # the division is worked out only while this choice is in its row
    by_zero: Expression  # this holds if the division is reached and its divisor is 0


def divisions(step: steps.Step) -> list[Division]:
    """Return the step's divisions, except those by a constant other than zero."""
    if not isinstance(step, steps.Menu):
        return [Division(None, test) for test in _by_zero(step, ())]
    found = []
    for choice in step.choices:
        # A greyed choice still shows its label; a hidden one is not worked out any further.
        tests = (*choice.only, *(need.condition for need in choice.needs))
        guarded: list[tuple[object, tuple[Expression, ...]]] = [(choice.label, choice.only)]
        guarded += [(test, tests[:n]) for n, test in enumerate(tests)]
        guarded += [(need.reason, (*choice.only, Not(need.condition))) for need in choice.needs]
        found += [
            Division(choice, by_zero) for thing, guards in guarded for by_zero in _by_zero(thing, guards)
        ]
    return found


def _by_zero(thing: object, guards: tuple[Expression, ...]) -> Iterator[Expression]:
    match thing:
        case Conditional(condition, then, otherwise):
            yield from _by_zero(condition, guards)
            yield from _by_zero(then, (*guards, condition))
            yield from _by_zero(otherwise, (*guards, Not(condition)))
        case Operation("and" | "or" as word, left, right):
            yield from _by_zero(left, guards)
            yield from _by_zero(right, (*guards, left if word == "and" else Not(left)))
        case steps.Modifier(_, condition, _, amount) if condition is not None:
            yield from _by_zero(condition, guards)
            yield from _by_zero(amount, (*guards, condition))
        case Operation("/" | "%", left, right) if not (isinstance(right, Constant) and right.value):
            yield from _by_zero((left, right), guards)
            by_zero = Operation("=", right, Constant(0))
            for guard in guards:
                by_zero = Operation("and", guard, by_zero)
            yield by_zero
        case tuple() | Struct():
            for part in thing if isinstance(thing, tuple) else structs.astuple(thing):
                if isinstance(part, tuple | Struct):
                    yield from _by_zero(part, guards)
