"""Values as a story file writes them, and exact arithmetic on them, though its numbers are whole."""

import math
import operator
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from game.author.importing.tree import (
    CannotImport,
    Const,
)
from game.author.importing.writing.prose import Slot, one_line
from game.author.importing.writing.variables import NOTHING, NUMBER, TEXT, TRUTH
from game.story.expressions import LARGEST_NUMBER

OR, AND, NOT, COMPARISON, SUM, PRODUCT, ATOM = range(7)
_MAX_WORDS, _LONGEST_TEXT = 300, 10_000
_WORD = re.compile(r'"[^"]*"|\w+|\S')
ORDERS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
}  # fmt: skip
_OPPOSITES = {"=": "!=", "!=": "=", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_QUOTES = str.maketrans('"“”„', "'‘’‚")


@dataclass(frozen=True)
class Value:
    kind: str
    code: str = ""
    level: int = ATOM
    known: Const | None = None
    per: int = 1  # A number is its code divided by this.
    parts: tuple[str | Slot, ...] = ()  # those of a text
    opposite: str = ""  # the code for "not" this, if there is a neat one
    is_recased: bool = False


Case = tuple[Value, Value]  # when it holds, and what the value then is


def constant(value: bool | Fraction | str | None) -> Value:
    known = Const(value)
    if isinstance(value, bool):
        return Value(TRUTH, "yes" if value else "no", known=known)
    if isinstance(value, Fraction):
        if abs(value.numerator) > LARGEST_NUMBER or value.denominator > 10**9:
            raise CannotImport("It is past the limit for numbers.")
        return Value(NUMBER, str(value.numerator), known=known, per=value.denominator)
    return Value(NOTHING, known=known) if value is None else replace(text_value((value,)), known=known)


YES, NO = constant(True), constant(False)


def text_value(parts: tuple[str | Slot, ...]) -> Value:
    texts = [one_line(part).translate(_QUOTES) if isinstance(part, str) else part for part in parts]
    is_filled = any(isinstance(part, Slot) or "{" in part for part in texts)
    code = "".join(
        part.code if isinstance(part, Slot) else re.sub(r"[\\{}*]", r"\\\g<0>", part) if is_filled else part
        for part in texts
    )
    if len(code) > _LONGEST_TEXT:
        raise CannotImport(f"A text value has more than {_LONGEST_TEXT:,} characters.")
    return Value(TEXT, f'"{code}"', parts=parts)


def bracketed(value: Value, level: int) -> str:
    return value.code if value.level >= level else f"({value.code})"


def negated(value: Value) -> Value:
    if value.known:
        return constant(not value.known.value)
    if value.opposite:
        level = value.level
        if level != COMPARISON:
            level = OR if re.search(" (?:and|or) ", value.opposite) else NOT
        return Value(TRUTH, value.opposite, level, opposite=value.code if level == COMPARISON else "")
    return Value(TRUTH, f"not {bracketed(value, COMPARISON)}", NOT, opposite=value.code)


def joined(word: str, *values: Value) -> Value:
    """Join conditions with "and" or "or"."""
    neutral, level = (YES, AND) if word == "and" else (NO, OR)
    rest = list(dict.fromkeys(value for value in values if value != neutral))
    if negated(neutral) in rest:
        return negated(neutral)
    if len(rest) < 2:
        return rest[0] if rest else neutral
    return Value(TRUTH, f" {word} ".join(bracketed(value, level) for value in rest), level)


def is_too_long(value: Value) -> bool:
    return len(value.code) > _MAX_WORDS and (
        len(_WORD.findall(value.code)) > _MAX_WORDS or len(value.code) > 15_000
    )


def compared(sign: str, left: str, right: str) -> Value:
    return Value(TRUTH, f"{left} {sign} {right}", COMPARISON, opposite=f"{left} {_OPPOSITES[sign]} {right}")


def whole(value: int) -> Value:
    return constant(Fraction(value))


def numerator(value: Value) -> Value:
    """Return a number's code as a whole number of its own, which is its numerator."""
    return whole(int(value.code)) if value.known else replace(value, per=1)


def whole_sum(sign: str, left: Value, right: Value) -> Value:
    """Write the game's own arithmetic, on whole numbers."""
    if left.known and right.known:
        by = {
            "+": operator.add,
            "-": operator.sub,
            "*": operator.mul,
            "/": operator.floordiv,
            "%": operator.mod,
        }
        return whole(by[sign](int(left.code), int(right.code)))
    if right.code == {"*": "1", "/": "1", "%": ""}.get(sign, "0"):
        return left
    if left.code == {"+": "0", "*": "1"}.get(sign):
        return right
    if sign == "+" and right.known and right.code[0] == "-":
        sign, right = "-", whole(-int(right.code))
    level = SUM if sign in "+-" else PRODUCT
    return Value(NUMBER, f"{bracketed(left, level)} {sign} {bracketed(right, level + 1)}", level)


def over(top: Value, per: int) -> Value:
    if per > 10**9:
        raise CannotImport("Its fractions are too fine.")
    return constant(Fraction(int(top.code), per)) if top.known else replace(top, per=per)


def alike(left: Value, right: Value) -> tuple[Value, Value, int]:
    per = math.lcm(left.per, right.per)
    return (
        whole_sum("*", numerator(left), whole(per // left.per)),
        whole_sum("*", numerator(right), whole(per // right.per)),
        per,
    )


def extreme(name: str, left: Value, right: Value) -> Value:
    one, other, per = alike(left, right)
    if one.known and other.known:
        return over(whole((min if name == "min" else max)(int(one.code), int(other.code))), per)
    return Value(NUMBER, f"{name}({one.code}, {other.code})", per=per)


def divided(how: str, top: Value, by: Value) -> Value:
    """Divide whole numbers, and round as JavaScript's function of that name does."""
    zero, two = whole(0), whole(2)
    if by.code == "1" or how == "floor":
        return whole_sum("/", top, by)
    if how == "ceil":
        return whole_sum("-", zero, whole_sum("/", whole_sum("-", zero, top), by))
    if how == "round":
        return whole_sum("/", whole_sum("+", whole_sum("*", top, two), by), whole_sum("*", by, two))
    return whole_sum(
        "+",
        divided("floor", extreme("max", top, zero), by),
        divided("ceil", extreme("min", top, zero), by),
    )


def absolute(value: Value) -> Value:
    return extreme("max", value, over(whole_sum("-", whole(0), numerator(value)), value.per))


def truth(value: Value) -> Value:
    if value.known:
        return constant(bool(value.known.value))
    return value if value.kind == TRUTH else compared("!=", value.code, "0" if value.kind == NUMBER else '""')


def ordered(sign: str, left: Value, right: Value) -> Value | None:
    if NOTHING in (left.kind, right.kind):
        return NO
    if (left.kind, right.kind) != (NUMBER, NUMBER):
        return None
    if left.known and right.known:
        return constant(ORDERS[sign](left.known.value, right.known.value))
    left, right, _ = alike(left, right)
    return compared(sign, left.code, right.code)


def spelled_out(value: Value) -> str:
    known = value.known.value if value.known else None
    if isinstance(known, Fraction):
        return str(known.numerator if known.denominator == 1 else float(known))
    return str(known).lower() if isinstance(known, bool) else known or ""
