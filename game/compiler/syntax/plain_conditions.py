"""Reading the commonest conditions, such as `not warned and coins >= 2`, without the whole parser.

This is several times quicker, and gives what `expressions.py` would.
"""

import re

from game.compiler.symbols import SymbolTable
from game.story.expressions import Constant, Expression, Not, Operation, Variable

_PART = r"(not )?([a-z][a-z0-9_]{0,99})(?: (!=|[<>]=?|=) ([0-9]{1,15}))?"
_ONE_PART_OR_TWO = re.compile(rf"{_PART}(?: (and|or) {_PART})?")


def read_plain_condition(text: str, symbols: SymbolTable) -> Expression | None:
    """Return the condition if it has one or two parts, each a flag or a number's comparison, or else None."""
    if not (found := _ONE_PART_OR_TWO.fullmatch(text)):
        return None
    denied, name, sign, number, join, other_denied, other, other_sign, other_number = found.groups()
    if not (_is_plain(name, sign, symbols) and (not join or _is_plain(other, other_sign, symbols))):
        return None
    first = _part(denied, name, sign, number, symbols)
    if not join:
        return first
    return Operation(join, first, _part(other_denied, other, other_sign, other_number, symbols))


def _is_plain(name: str, sign: str | None, symbols: SymbolTable) -> bool:
    declared = symbols.variables.get(name)
    return (
        declared is not None
        and type(declared.value) is (int if sign else bool)
        and not symbols.starts_a_longer_variable(name)
    )


def _part(denied: str | None, name: str, sign: str | None, number: str, symbols: SymbolTable) -> Expression:
    part: Expression = Variable(symbols.used("variable", name))
    if sign:
        part = Operation(sign, part, Constant(int(number)))
    return Not(part) if denied else part
