"""Writing Twine's expressions as a story's sums and conditions, with the same results.

An expression gives a list of cases, since it may be of one kind at one time and of another later.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import reduce

from game.author.importing.tree import (
    STYLING,
    CannotImport,
    Const,
    Expr,
    Loss,
    Op,
    Text,
    Var,
    args_of,
    number,
    op,
    text_of,
)
from game.author.importing.writing.prose import Braces, Piece, Slot
from game.author.importing.writing.values import (
    COMPARISON,
    NO,
    ORDERS,
    SUM,
    YES,
    Case,
    Value,
    absolute,
    alike,
    bracketed,
    compared,
    constant,
    divided,
    extreme,
    is_too_long,
    joined,
    negated,
    numerator,
    ordered,
    over,
    spelled_out,
    text_value,
    truth,
    whole,
    whole_sum,
)
from game.author.importing.writing.variables import NOTHING, NUMBER, TEXT, TRUTH, Variable, Variables
from game.rules.dice import MAX_SIDES

_MAX_CASES = 40
_ROUNDINGS = ("floor", "ceil", "trunc", "round")
_LISTS = "In a list or a text, only fixed things can be added, removed, looked for and counted."
_MIXED = "A value here may be of several kinds, and is not turned from one into another as in JavaScript."
_REASONS = {
    **dict.fromkeys(
        ("list", "set", "push", "push new", "delete", "index", "length", "contains", "count", "join"), _LISTS
    ),
    "=": "It sets a variable where a value is wanted.",
    "record": "An object can only be put straight into a variable.",
}


class Sums:
    """Writes the expressions of one scene. Their rolls and changes are kept until the next `start`."""

    def __init__(
        self, variables: Variables, scenes: Mapping[str, str], dialect: str, prefix: str = ""
    ) -> None:
        self.variables, self.scenes, self.dialect, self.prefix = variables, scenes, dialect, prefix
        self.helpers = 0
        self.start()

    def start(self) -> None:
        # A roll is a variable to set first, its sides, and whether it is dice.
        self.rolls: list[tuple[str, int, bool]] = []
        self.changes: list[tuple[Loss, str]] = []

    def roll(self, sides: int, is_dice: bool) -> Value:
        if sides == 1:
            return whole(1)
        self.helpers += 1
        self.rolls.append((f"{self.prefix}{'roll' if is_dice else 'lot'} {self.helpers}", sides, is_dice))
        return Value(NUMBER, self.variables.named(self.rolls[-1][0], ""))

    def condition(self, value: Expr) -> Value:
        found = joined("or", *(joined("and", guard, truth(one)) for guard, one in self.cases(value)))
        if is_too_long(found):
            raise CannotImport("It is too long.")
        return found

    def cases(self, value: Expr) -> list[Case]:
        if isinstance(value, Const):
            if isinstance(value.value, str) and re.search('["“”„\n]', value.value):
                self.changes.append(
                    ("styling", "A text value holds single quotes for double ones, and is one line.")
                )
            return [(YES, constant(value.value))]
        found = self.variable(self.variables[value.name]) if isinstance(value, Var) else self.operation(value)
        found = [case for case in found if case[0] != NO]
        if not found:
            raise CannotImport("Its values are not of kinds that go together.")
        if len(found) > _MAX_CASES or any(is_too_long(part) for case in found for part in case):
            raise CannotImport("It is too long.")
        return [(YES, found[0][1])] if len(found) == 1 and found[0][1].kind != TRUTH else found

    def variable(self, variable: Variable) -> list[Case]:
        if not variable.kinds:
            raise CannotImport(f"{variable.name} is given no value that could be imported.")
        cases = []
        for kind in variable.kinds:
            name = "" if kind == NOTHING else self.variables.slot(variable, kind)
            value = Value(
                kind,
                name,
                per=variable.per if kind == NUMBER else 1,
                parts=(Slot(f"{{{name}}}"),) * (kind == TEXT),
            )
            guard = (
                compared("=", self.variables.slot(variable, "holds"), f'"{kind}"')
                if variable.kinds[1:]
                else YES
            )
            cases.append((guard, constant(None) if kind == NOTHING else value))
        return cases

    def each(self, args: tuple[Expr, ...], combine: Callable[..., Value | None]) -> list[Case]:
        """Combine every case of each operand. A mixture that Twine would refuse gives None."""
        rows: list[tuple[Value, tuple[Value, ...]]] = [(YES, ())]
        for arg in args:
            cases = self.cases(arg)
            rows = [
                (joined("and", guard, own), (*values, one)) for guard, values in rows for own, one in cases
            ]
            if len(rows) > _MAX_CASES:
                raise CannotImport("It is too long.")
        results = [(guard, values, combine(*values)) for guard, values in rows if guard != NO]
        refused = (values for _, values, result in results if result is None)
        if self.dialect != "Harlowe" and any(all(v.kind != NOTHING for v in values) for values in refused):
            self.changes.append(("changed", _MIXED))
        return [(guard, result) for guard, _, result in results if result is not None]

    def numbers(self, args: tuple[Expr, ...], combine: Callable[..., Value]) -> list[Case]:
        return self.each(
            args, lambda *values: combine(*values) if all(v.kind == NUMBER for v in values) else None
        )

    def operation(self, value: Op) -> list[Case]:
        name, args = value.name, value.args
        if name == "unknown":
            raise CannotImport(text_of(args[0]))
        if name == "or" and self.dialect != "Harlowe" and len(args) == 2 and _is_a_fallback(args[1]):
            name, args = "if", (args[0], *args)  # as in "$name or 'you'"
        if name in ("and", "or"):
            return [(YES, joined(name, *map(self.condition, args)))]
        if name == "visits here":
            return [(YES, Value(NUMBER, "visits"))]
        if name == "chance":
            self.changes.append(("changed", f"It is rolled in steps of 1 in {MAX_SIDES:,}."))
            return [(YES, over(whole_sum("-", self.roll(MAX_SIDES, True), whole(1)), MAX_SIDES))]
        if name == "either" and args:
            lot = self.roll(len(args), False)
            return self.picked(lot, args, 1)
        if name == "pick":
            return [(joined("and", guard, own), one) for guard, index in self.numbers(args[:1], lambda n: n)
                    for own, one in self.picked(index, args[1:], 0)]  # fmt: skip
        if name == "if":
            holds = self.condition(args[0])
            halves = [(holds, args[1]), (negated(holds), args[2])]
            return [
                (joined("and", a, b), one) for a, half in halves if a != NO for b, one in self.cases(half)
            ]
        if name in ("min", "max") and args:
            return self.numbers(args, lambda *values: reduce(lambda a, b: extreme(name, a, b), values))
        if name == "clamp" and len(args) == 3:
            return self.cases(op("min", op("max", *args[:2]), args[2]))
        if name == "random" and len(args) in (1, 2):
            return self.numbers((number(0), *args)[-2:], self.between)
        if name == "text" and args:
            return self.each(
                args, lambda *values: text_value(tuple(part for v in values for part in self.parts(v)))
            )
        found = None
        if len(args) == 1:
            found = self.unary(name, args[0])
        elif len(args) == 2:
            found = self.binary(name, args)
        if found is None:
            raise CannotImport(_REASONS.get(name, "Long Odds has nothing like it."))
        return found

    def picked(self, index: Value, options: tuple[Expr, ...], first: int) -> list[Case]:
        guards = (self.equal(index, whole(at), False) for at in range(first, first + len(options)))
        rows = zip(guards, options, strict=True)
        return [
            (joined("and", guard, own), one)
            for guard, arg in rows
            if guard != NO
            for own, one in self.cases(arg)
        ]

    def unary(self, name: str, arg: Expr) -> list[Case] | None:
        if name == "not":
            return [(YES, negated(self.condition(arg)))]
        if name == "attached":  # Harlowe hides a hook after a variable only if that is false.
            kinds = self.variables[arg.name].kinds if isinstance(arg, Var) else []
            if TRUTH not in kinds:
                self.changes.append(("styling", STYLING))
            return [(YES, self.condition(arg) if TRUTH in kinds else YES)]
        if name == "seen" and (passage := text_of(arg)) is not None:
            scene = self.scenes.get(passage)
            return [(YES, Value(TRUTH, f'visited "{scene}"', COMPARISON) if scene else NO)]
        if name == "trimmed":  # The game trims what is typed.
            return self.cases(arg)
        if name == "recased":
            return self.each(
                (arg,), lambda text: replace(text, is_recased=True) if text.kind == TEXT else None
            )
        if name == "number":
            text = (text_of(arg) or "0").strip()
            if text_of(arg) is not None and re.fullmatch(r"-?[0-9]{1,15}", text):
                return [(YES, whole(int(text)))]
            return self.numbers((arg,), lambda value: value)
        if name == "abs":
            return self.numbers((arg,), absolute)
        if name not in _ROUNDINGS:
            return None
        sides = args_of(arg, "*")
        if name == "floor" and op("chance") in sides:
            return self.cases(op("random", op("-", sides[sides[0] == op("chance")], number(1))))
        if (sides := args_of(arg, "/")) and name != "trunc" and not isinstance(sides[1], Const):
            return self.numbers(sides, lambda top, by: self.quotient(name, top, by, 1))
        return self.numbers((arg,), lambda value: divided(name, numerator(value), whole(value.per)))

    def binary(self, name: str, args: tuple[Expr, ...]) -> list[Case] | None:
        if name in ("===", "=="):
            is_loose = name == "==" or self.dialect == "Twine 1"
            return self.as_one(self.each(args, lambda left, right: self.equal(left, right, is_loose)))
        if name in ORDERS:
            return self.as_one(self.each(args, lambda left, right: ordered(name, left, right)))
        if name == "+":
            return self.each(args, self.added)
        return (
            self.numbers(args, lambda a, b: self.arithmetic(name, a, b))
            if name in ("-", "*", "/", "%")
            else None
        )

    def as_one(self, cases: list[Case]) -> list[Case]:
        return [(YES, joined("or", *(joined("and", *case) for case in cases)))] if cases else []

    def equal(self, left: Value, right: Value, is_loose: bool) -> Value:
        if left.kind != right.kind:
            return self.loosely_equal(left, right) if is_loose else NO
        if left.is_recased or right.is_recased:
            self.changes.append(
                ("styling", "Accents, and punctuation at the ends, are ignored as well as case.")
            )
            return Value(TRUTH, f"{left.code} is {right.code}", COMPARISON)
        if left.known and right.known:
            return constant(left.known == right.known)
        if left.kind == TRUTH and (left.known or right.known):
            fixed, other = (left, right) if left.known else (right, left)
            return other if fixed == YES else negated(other)
        if left.kind == NUMBER:
            left, right, _ = alike(left, right)
        return compared("=", bracketed(left, SUM), bracketed(right, SUM))

    def loosely_equal(self, left: Value, right: Value) -> Value:
        """Compare values of different kinds as JavaScript's == does, which turns both into numbers."""
        first, second = sorted(
            (left, right), key=lambda value: (NOTHING, TRUTH, TEXT, NUMBER).index(value.kind)
        )
        if first.kind == NOTHING:
            return NO
        if first.kind == TRUTH:
            ones = (
                joined("and", holds, self.equal(whole(n), second, True))
                for n, holds in enumerate((negated(first), first))
            )
            return joined("or", *ones)
        spelled = self.equal(
            first,
            text_value(self.parts(second)) if not second.known else constant(spelled_out(second)),
            False,
        )
        return joined("or", spelled, joined("and", negated(truth(first)), negated(truth(second))))

    def added(self, left: Value, right: Value) -> Value | None:
        kinds = {left.kind, right.kind}
        if kinds == {NUMBER}:
            return self.arithmetic("+", left, right)
        if TEXT not in kinds or NOTHING in kinds or (self.dialect == "Harlowe" and len(kinds) > 1):
            return None
        if left.known and right.known:
            return constant(spelled_out(left) + spelled_out(right))
        return text_value((*self.parts(left), *self.parts(right)))

    def arithmetic(self, sign: str, left: Value, right: Value) -> Value:
        if sign == "*":
            return over(whole_sum("*", numerator(left), numerator(right)), left.per * right.per)
        if sign in "/%" and right.code == "0":
            raise CannotImport("It divides by zero.")
        if sign == "/" and right.known:
            return self.arithmetic("*", left, constant(Fraction(right.per, int(right.code))))
        if sign == "/":
            self.changes.append(("changed", "It is rounded to two decimal places."))
            return over(self.quotient("round", left, right, 100), 100)
        one, other, per = alike(left, right)
        if sign != "%":
            return over(whole_sum(sign, one, other), per)
        # In Twine a remainder has the sign of what is divided, and in the game that of the divisor.
        zero, by = whole(0), extreme("max", absolute(other), whole(1))
        above, below = extreme("max", one, zero), extreme("min", one, zero)
        return over(
            whole_sum("+", whole_sum("%", above, by), whole_sum("%", below, whole_sum("-", zero, by))), per
        )

    def quotient(self, how: str, left: Value, right: Value, times: int) -> Value:
        top, by, _ = alike(left, right)
        self.changes.append(("changed", "A divisor of 0 counts as 1, so that play does not stop."))
        is_zero = whole_sum("-", whole(1), extreme("min", absolute(by), whole(1)))
        return divided(how, whole_sum("*", top, whole(times)), whole_sum("+", by, is_zero))

    def between(self, low: Value, high: Value) -> Value:
        low, high = (divided("trunc", numerator(value), whole(value.per)) for value in (low, high))
        low, high = extreme("min", low, high), extreme("max", low, high)
        span, one = whole_sum("+", whole_sum("-", high, low), whole(1)), whole(1)
        if span.known and int(span.code) <= MAX_SIDES:
            return whole_sum("+", self.roll(int(span.code), True), whole_sum("-", low, one))
        if span.known and int(span.code) > MAX_SIDES**2:
            raise CannotImport(f"It has more than {MAX_SIDES**2:,} outcomes.")
        self.changes.append(
            ("changed", f"It is the remainder of a roll of two d{MAX_SIDES}, which is nearly even.")
        )
        large = whole_sum(
            "+", whole_sum("*", self.roll(MAX_SIDES, True), whole(MAX_SIDES)), self.roll(MAX_SIDES, True)
        )
        return whole_sum("+", low, whole_sum("%", large, span))

    def hundredths(self, value: Value) -> Value:
        if 100 % value.per:
            self.changes.append(("changed", "It is rounded to two decimal places."))
            return divided("round", whole_sum("*", numerator(value), whole(100)), whole(value.per))
        return whole_sum("*", numerator(value), whole(100 // value.per))

    def parts(self, value: Value) -> tuple[str | Slot, ...]:
        """Return the value as Twine shows it."""
        if value.is_recased:
            self.changes.append(("changed", "Its letter case is not changed."))
        if value.known:
            return (spelled_out(value),)
        if value.kind == TRUTH:
            if '"' in value.code:
                raise CannotImport("It shows the result of comparing texts.")
            return (Slot(f"{{if {value.code}: true | false}}"),)
        if value.kind == TEXT or value.per == 1:
            return value.parts or (Slot(f"{{{value.code}}}"),)
        size = absolute(signed := self.hundredths(value)).code
        decimals = f"{{if {size} % 100 > 0: .{{{size} % 100 / 10}}{{if {size} % 10 > 0: {{{size} % 10}}}}}}"
        return (Slot(f"{{if {signed.code} < 0: -}}{{{size} / 100}}{decimals}"),)

    def shown(self, value: Expr, style: int) -> list[Piece]:
        pieces: list[Piece] = []
        for index, (guard, one) in enumerate(self.cases(value)[::-1]):
            own: list[Piece] = [
                Text(p, style) if isinstance(p, str) else Slot(p.code, style) for p in self.parts(one)
            ]
            pieces = [Braces(f"if {guard.code}", [own, pieces])] if index else own
        return pieces


def _is_a_fallback(value: Expr) -> bool:
    return isinstance(value, Const) and not isinstance(value.value, bool)
