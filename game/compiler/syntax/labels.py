"""The conditions that a choice's label puts on the choice. They work like an `@only`."""

import re
from collections.abc import Sequence

from game.compiler.problem_collector import FAULTS
from game.compiler.symbols import SymbolTable
from game.compiler.syntax.expressions import read_expression
from game.story.expressions import Constant, Expression, Not, Operation, Variable
from game.story.text import (
    BIO_FIELDS,
    Conditional,
    Emphasis,
    HeroSlot,
    Part,
    Text,
    ValueSlot,
    hero_detail,
    turn_is,
)

_LEADING = re.compile(r"\{\s*(?:if\s)?([^{}]*)\}\s*", re.I)
_ALWAYS, _NEVER = Constant(True), Constant(False)


def split_guards(label: str, symbols: SymbolTable) -> tuple[list[Expression], str]:
    """Return the conditions that start a label, as in `{coins >= 5} Buy`, and the rest of the label."""
    guards = []
    while (found := _LEADING.match(label)) and found.end() < len(label):
        try:
            condition, kind = read_expression(found[1].strip(), symbols)
        except FAULTS:
            break
        if kind is not bool:
            break
        guards.append(condition)
        label = label[found.end() :]
    return guards, label


def unless_empty(label: Text, symbols: SymbolTable) -> list[Expression]:
    """Return a condition that holds when the label has words, or no condition if it always has."""
    condition = _has_words(label, symbols)
    return [] if condition is _ALWAYS else [condition]


def _has_words(text: Text, symbols: SymbolTable) -> Expression:
    return _any([_part_has_words(part, symbols) for part in text])


def _part_has_words(part: Part, symbols: SymbolTable) -> Expression:
    if isinstance(part, str):
        return _ALWAYS if part.strip() else _NEVER
    if isinstance(part, Emphasis):
        return _has_words(part.text, symbols)
    if isinstance(part, HeroSlot):
        field = part.field.casefold()
        return Operation("!=", hero_detail(field), Constant("")) if field in BIO_FIELDS else _ALWAYS
    if isinstance(part, ValueSlot):
        value = part.value
        if isinstance(value, Variable) and isinstance(symbols.variables[value.name].value, str):
            return Operation("!=", value, Constant(""))
        return _NEVER if value == Constant("") else _ALWAYS
    if isinstance(part, Conditional):
        cases = [(part.condition, part.then), (Not(part.condition), part.otherwise)]
    elif part.manner == "shuffle":
        return _ALWAYS  # Chance must not decide which choices there are.
    else:
        cases = [(turn_is(n, len(part.turns), part.manner), text) for n, text in enumerate(part.turns)]
        cases += [(_ALWAYS, ())] if part.manner == "once" else []
    filled = [(case, _has_words(text, symbols)) for case, text in cases]
    if all(words is _ALWAYS for _, words in filled):
        return _ALWAYS
    return _any([c if w is _ALWAYS else Operation("and", c, w) for c, w in filled if w is not _NEVER])


def _any(conditions: Sequence[Expression]) -> Expression:
    if any(condition is _ALWAYS for condition in conditions):
        return _ALWAYS
    conditions = [condition for condition in conditions if condition is not _NEVER]
    if len(conditions) < 2:
        return conditions[0] if conditions else _NEVER
    half = len(conditions) // 2  # it is split in halves, so that a long label makes a shallow tree
    return Operation("or", _any(conditions[:half]), _any(conditions[half:]))
