"""Parsing the part of JavaScript that SugarCube stories use in their expressions."""

import re

from game.author.importing.formats.tokens import (
    MAX_DEPTH,
    NUMBER,
    ORDERS,
    STRING,
    UPDATES,
    Tokens,
    member,
    unquoted,
)
from game.author.importing.tree import (
    CannotImport,
    Const,
    Expr,
    Op,
    Var,
    args_of,
    is_op,
    number,
    op,
    unknown,
)

_SCRIPT_TOKEN = re.compile(
    rf"/\*.*?(?:\*/|\Z)|//[^\n]*|{STRING}|`[^`]*`|{NUMBER}|[\w$]+|[=!]==?|&&|\|\||\+\+|--|[<>+*/%-]=|\n|\S",
    re.S,
)
_SCRIPT_FUNCTIONS = {
    **{f"Math.{name}": name for name in ("min", "max", "floor", "ceil", "round", "trunc", "abs", "clamp")},
    **{name: name for name in ("either", "random", "prompt", "previous", "passage", "turns")},
    **dict.fromkeys(("Number", "parseInt", "parseFloat"), "number"),
    **dict.fromkeys(("Engine.play", "state.display", "state.play"), "goto"),
    **dict.fromkeys(("Engine.restart", "UI.restart", "state.restart"), "restart"),
    **{"String": "text", "visited": "visits", "hasVisited": "seen", "tags": "tags", "Math.random": "chance"},
    "window.prompt": "prompt",
}
_SCRIPT_METHODS = {
    **dict.fromkeys(("includes", "contains"), "contains"),
    **dict.fromkeys(("toLowerCase", "toUpperCase", "toUpperFirst", "toLocaleLowerCase"), "recased"),
    **dict.fromkeys(("push", "unshift"), "push"),
    **dict.fromkeys(("delete", "deleteAll"), "delete"),
    **{"pushUnique": "push new", "count": "count", "clamp": "clamp", "random": "either", "trim": "trimmed"},
    **{"toString": "text", "join": "join"},
}
_SCRIPT_WORDS = {
    **{"to": "=", "is": "===", "isnot": "!==", "eq": "==", "neq": "!=", "and": "&&", "or": "||", "not": "!"},
    **{"gt": ">", "gte": ">=", "lt": "<", "lte": "<="},
}
_SCRIPT_LEVELS = (("||",), ("&&",), ("===", "!==", "==", "!="), ORDERS, ("+", "-"), ("*", "/", "%"))


def script_statements(text: str) -> tuple[Expr, ...]:
    """Parse statements between semicolons, commas or line ends. If that fails, the one returned says why."""
    try:
        parser, found = _Script(text), []
        while parser.peek():
            if not parser.take(";", ","):
                parser.depth = 0
                found.append(parser.assignment())
                if parser.peek() not in (";", ",", "") and parser.at not in parser.line_starts:
                    raise parser.unexpected()
        return tuple(found)
    except CannotImport as why:
        return (unknown(str(why)),)


def script_value(text: str) -> Expr:
    found = script_statements(text)
    return found[0] if len(found) == 1 else unknown("One value is needed here.")


class _Script(Tokens):
    def __init__(self, text: str) -> None:
        words: list[str] = []
        self.line_starts = set()
        for word in _SCRIPT_TOKEN.findall(text):
            if word == "\n":
                self.line_starts.add(len(words))
            elif word == "not" and words[-1:] == ["==="]:
                words[-1] = "!=="  # SugarCube reads "is not" as "isnot".
            elif not word.startswith(("/*", "//")):
                words.append(word if words[-1:] == ["."] else _SCRIPT_WORDS.get(word, word))
        super().__init__(words)

    def assignment(self) -> Expr:
        depth = self.depth
        self.deeper()
        left = self.binary(0)
        if self.take("?"):
            then = self.assignment()
            self.expect(":")
            left = op("if", left, then, self.assignment())
        elif sign := self.take("=", *UPDATES):
            right = self.assignment()
            left = op("=", left, right if sign == "=" else op(sign[0], left, right))
        self.depth = depth
        return left

    def binary(self, lowest: int) -> Expr:
        depth, left = self.depth, self.signed()
        while (
            level := next((n for n, row in enumerate(_SCRIPT_LEVELS) if self.peek() in row), -1)
        ) >= lowest:
            self.deeper()
            sign, right = self.next(), self.binary(level + 1)
            if sign[0] == "!":
                left = op("not", op("=" + sign[1:], left, right))
            else:
                left = op({"&&": "and", "||": "or"}.get(sign, sign), left, right)
        self.depth = depth
        return left

    def signed(self) -> Expr:
        if not (sign := self.take("!", "-", "+", "++", "--", "def", "ndef")):
            value = self.postfixed()
            sign = "" if self.at in self.line_starts else self.take("++", "--")
            return op("=", value, op(sign[0], value, number(1))) if sign else value
        self.deeper()
        inner = self.signed()
        if sign in ("++", "--"):
            return op("=", inner, op(sign[0], inner, number(1)))
        if sign in ("def", "ndef"):
            return (
                op("===", inner, Const(None)) if sign == "ndef" else op("not", op("===", inner, Const(None)))
            )
        return op("-", number(0), inner) if sign == "-" else op("not" if sign == "!" else "number", inner)

    def postfixed(self) -> Expr:
        value = self.operand()
        while sign := self.take(".", "["):
            self.deeper()
            if sign == "[":
                value = member(value, self.assignment())
                self.expect("]")
            elif (name := self.next()) and not self.take("("):
                value = member(value, Const(name))
            else:
                value = _method(value, name, self.listed(")"))
        return value

    def listed(self, closer: str, keyed: bool = False) -> tuple[Expr, ...]:
        found: list[Expr] = []
        while not self.take(closer):
            if keyed:
                key = self.next()
                found.append(Const(unquoted(key) if key[0] in "\"'" else key))
                self.expect(":")
            found.append(self.assignment())
            if self.peek() != closer:
                self.expect(",")
        return tuple(found)

    def operand(self) -> Expr:
        if (value := self.literal()) is not None:
            return value
        if sign := self.take("[", "{"):
            return Op("list", self.listed("]")) if sign == "[" else Op("record", self.listed("}", keyed=True))
        if self.take("("):
            value = self.assignment()
            self.expect(")")
            return value
        word = self.peek()
        if (word[:1] in ("$", "_") and word[1:]) or word == "setup":
            return Var(self.next())
        if word[:1] == "`" and len(word) > 1 and "${" not in word:
            return Const(unquoted(self.next()))
        if self.take("null", "undefined"):
            return Const(None)
        if not word[:1].isalpha():
            raise self.unexpected()
        name = self.next()
        if name in ("Math", "Engine", "UI", "State", "state", "window") and self.take("."):
            name += f".{self.next()}"
        if name == "State.variables" and self.take("."):
            return Var(f"${self.next()}")
        if name in ("State.passage", "State.turns"):
            return op(name[6:])
        args = self.listed(")") if self.take("(") else None
        if args is None or name not in _SCRIPT_FUNCTIONS:
            return unknown(f"'{name[:30]}' is JavaScript, which is never run.")
        return Op(_SCRIPT_FUNCTIONS[name], args)


def _method(owner: Expr, name: str, args: tuple[Expr, ...]) -> Expr:
    if name in ("includesAll", "includesAny") and 0 < len(args) < MAX_DEPTH:
        wanted = args_of(args[0], "list")[:MAX_DEPTH] or args
        return Op(
            "and" if name == "includesAll" else "or", tuple(op("contains", owner, one) for one in wanted)
        )
    if name in _SCRIPT_METHODS:
        return op(_SCRIPT_METHODS[name], owner, *args)
    return owner if is_op(owner, "unknown") else unknown(f"'{name[:30]}' is JavaScript, which is never run.")
