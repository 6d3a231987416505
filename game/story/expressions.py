"""The data types of conditions and sums. Every name in them is a key."""

from msgspec import Struct

Value = int | bool | str
LARGEST_NUMBER = 10**15
LONGEST_ANSWER = 200  # characters that a player may type for an `@ask`
LARGEST_ANSWER = 99_999_999


class Constant(Struct, frozen=True, gc=False):
    value: Value


class Variable(Struct, frozen=True, gc=False):
    name: str


class Fact(Struct, frozen=True, gc=False):
    """Something that the game keeps track of, such as `has Torch`, `visits` or `injured`."""

    kind: str
    subject: str = ""


class Not(Struct, frozen=True, gc=False):
    operand: "Expression"


class Operation(Struct, frozen=True, gc=False):
    """Two expressions and an operator.

    Besides the signs that an author writes, there are three operators that give text. `join` puts two values
    end to end. `when` gives its right side if its left side holds, and otherwise "". `hero` gives the detail
    of the hero that its left side names.
    """

    operator: str
    left: "Expression"
    right: "Expression"


Expression = Constant | Variable | Fact | Not | Operation


def mentions(expression: Expression, wanted: Variable | Fact) -> bool:
    if isinstance(expression, Operation):
        return mentions(expression.left, wanted) or mentions(expression.right, wanted)
    return mentions(expression.operand, wanted) if isinstance(expression, Not) else expression == wanted
