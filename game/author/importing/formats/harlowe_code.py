"""Parsing the expressions of Harlowe."""

import re

from game.author.importing.formats.tokens import MAX_DEPTH, NUMBER, ORDERS, STRING, UPDATES, Tokens, member
from game.author.importing.tree import (
    CannotImport,
    Const,
    Expr,
    Op,
    Var,
    number,
    op,
    text_of,
    unknown,
)

POSSESSIVE = r"""(?<=[\w)"])'s(?=[\s(])"""
_HARLOWE_TOKEN = re.compile(
    rf"{POSSESSIVE}|{STRING}|\([$_]?[\w-]+:|\.\.\.|{NUMBER}|[$?#]?\w+|[<>+*/%-]=|\S", re.S
)
_ORDINAL = re.compile(r"(\d{1,6})(?:st|nd|rd|th)")

_HARLOWE_VALUES = {
    **{name: name for name in ("either", "min", "max", "floor", "ceil", "round", "trunc", "abs", "count")},
    **dict.fromkeys(("a", "array"), "list"),
    **dict.fromkeys(("ds", "dataset"), "set"),
    **dict.fromkeys(("dm", "datamap"), "record"),
    **dict.fromkeys(("num", "number"), "number"),
    **dict.fromkeys(("str", "string", "text"), "text"),
    **dict.fromkeys(("lowercase", "uppercase", "upperfirst", "lowerfirst"), "recased"),
    **{"random": "random", "prompt": "prompt", "history": "history", "visited": "seen", "passage": "this"},
}


def macro_key(name: str) -> str:
    """Return the name as Harlowe compares it, with no case, hyphens or underscores."""
    return re.sub("[-_]", "", name.lower())


def harlowe_arguments(text: str) -> tuple[Expr, ...]:
    """Parse what follows a macro's colon. If that fails, the one value that is returned says why."""
    try:
        return _Harlowe([*_HARLOWE_TOKEN.findall(text), ")"]).arguments()
    except CannotImport as why:
        return (unknown(str(why)),)


def harlowe_value(name: str, args: tuple[Expr, ...]) -> Expr:
    key = macro_key(name)
    if key == "cond" and len(args) % 2 and len(args) < MAX_DEPTH:
        return args[0] if len(args) == 1 else op("if", *args[:2], harlowe_value(name, args[2:]))
    if key == "nth" and args[1:]:
        return op("pick", op("%", op("-", args[0], number(1)), number(len(args) - 1)), *args[1:])
    if key == "joined" and len(args) == 2:
        return op("join", args[1], args[0])
    if key in _HARLOWE_VALUES:
        return Op(_HARLOWE_VALUES[key], args)
    return op("unknown", Const(f"Long Odds has nothing like ({name}:)."), Const(key))


class _Harlowe(Tokens):
    it: Expr = unknown("It is not clear what 'it' stands for.")
    comparison = ""  # the latest, which Harlowe repeats in "$door is 1 or 2"

    def arguments(self) -> tuple[Expr, ...]:
        found, depth = [], self.depth
        while not self.take(")"):
            self.depth = depth
            found.append(self.argument())
            if self.peek() != ")":
                self.expect(",")
        self.depth = depth
        return tuple(found)

    def argument(self) -> Expr:
        self.deeper()
        if self.take("bind", "2bind"):
            return op("bind", self.logic())
        if self.take("when"):
            return self.logic()
        self.take("...")  # A list that is spread is taken apart where it is used.
        left = self.logic()
        if sign := self.take("to", "=", *UPDATES):
            self.it = left
            right = self.logic()
            return op("=", left, op(sign[0], left, right) if sign in UPDATES else right)
        return op("=", self.logic(), left) if self.take("into") else left

    def logic(self) -> Expr:
        """Harlowe gives `and` and `or` the same precedence."""
        left = self.compared()
        while word := self.take("and", "or"):
            self.deeper()
            right = self.compared()
            if isinstance(right, Const) and not isinstance(right.value, bool) and self.comparison:
                right = _comparison(self.comparison, self.it, right)
            left = op(word, left, right)
        return left

    def compared(self) -> Expr:
        left = self.it if self.peek() in ("is", "contains", *ORDERS) else self.sum()
        while sign := self.comparing():
            self.deeper()
            self.it = left
            left, self.comparison = _comparison(sign, left, self.sum()), sign
        return left

    def comparing(self) -> str:
        if self.take("is"):
            denied = "not " if self.take("not") else ""
            if self.peek() in ("a", "an"):
                raise CannotImport("A story cannot ask what type a value has.")
            return denied + (self.take("in", *ORDERS) or "===")
        if self.take("does"):
            self.expect("not")
            self.expect("contain")
            return "not contains"
        return self.take("contains", *ORDERS)

    def sum(self, signs: tuple[str, ...] = ("+", "-")) -> Expr:
        depth = self.depth
        left = self.sum(("*", "/", "%")) if "+" in signs else self.signed()
        while sign := self.take(*signs):
            self.deeper()
            left = op(sign, left, self.sum(("*", "/", "%")) if "+" in signs else self.signed())
        self.depth = depth
        return left

    def signed(self) -> Expr:
        if sign := self.take("not", "-", "+"):
            self.deeper()
            inner = self.signed()
            return op("not", inner) if sign == "not" else op("-", number(0), inner) if sign == "-" else inner
        if self.peek(1) == "of":
            self.deeper()
            key = self.key()
            self.next()
            return member(self.signed(), key)
        value = member(self.it, self.key()) if self.take("its") else self.operand()
        while self.take("'s"):
            self.deeper()
            value = member(value, self.key())
        return value

    def key(self) -> Expr:
        if found := _ORDINAL.fullmatch(self.peek()):
            self.next()
            return number(int(found[1]) - 1)
        if self.peek()[:1].isalpha():
            return Const(self.next())
        key = self.operand()
        return key if text_of(key) is not None else op("-", key, number(1))

    def operand(self) -> Expr:
        if (value := self.literal()) is not None:
            return value
        word = self.next()
        if word == "(":
            self.deeper()
            value = self.logic()
            self.expect(")")
            return value
        if word[0] == "(":
            outer = self.it, self.comparison
            value = harlowe_value(word[1:-1], self.arguments())
            self.it, self.comparison = outer
            return value
        if word[0] in "$_" and word[1:]:
            return Var(word)
        if word[0] == "?":
            return op("hook", Const(macro_key(word[1:])))
        if word in ("it", "visit", "visits", "turn", "turns"):
            return self.it if word == "it" else op(word.removesuffix("s") + "s")
        if word[-1].isalnum():
            return unknown(f"Long Odds has nothing like '{word[:30]}'.")
        self.at -= 1
        raise self.unexpected()


def _comparison(sign: str, left: Expr, right: Expr) -> Expr:
    if sign.startswith("not "):
        return op("not", _comparison(sign[4:], left, right))
    return op("contains", right, left) if sign == "in" else op(sign, left, right)
