"""Conditions and sums, as data. Every name in them is a key."""

from msgspec import Struct

Value = int | bool | str
LARGEST_NUMBER = 10**15


class Constant(Struct, frozen=True):
    value: Value


class Variable(Struct, frozen=True):
    name: str


class Fact(Struct, frozen=True):
    """Something that the game keeps track of: `has Torch`, `visits`, `injured`."""

    kind: str
    subject: str = ""


class Not(Struct, frozen=True):
    operand: "Expression"


class Operation(Struct, frozen=True):
    """Besides the signs that an author writes, three operators give text.

    `join` puts two values end to end, `when` gives its right side if its left holds and otherwise "",
    and `hero` gives the hero's detail that its left side names.
    """

    operator: str
    left: "Expression"
    right: "Expression"


Expression = Constant | Variable | Fact | Not | Operation
