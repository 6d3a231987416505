"""Parsing the expressions of Harlowe, and the part of JavaScript that SugarCube stories use for the same."""

import re
from fractions import Fraction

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
    text_of,
    unknown,
)

STRING = r""""(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])*+'"""
POSSESSIVE = r"""(?<=[\w)"])'s(?=[\s(])"""
_NUMBER = r"(?:\d+\.?\d*|\.\d+)(?!\w)"
_HARLOWE_TOKEN = re.compile(
    rf"{POSSESSIVE}|{STRING}|\([$_]?[\w-]+:|\.\.\.|{_NUMBER}|[$?#]?\w+|[<>+*/%-]=|\S", re.S
)
_SCRIPT_TOKEN = re.compile(
    rf"/\*.*?(?:\*/|\Z)|//[^\n]*|{STRING}|`[^`]*`|{_NUMBER}|[\w$]+|[=!]==?|&&|\|\||\+\+|--|[<>+*/%-]=|\n|\S",
    re.S,
)
_MAX_TOKENS, _MAX_DEPTH = 5000, 60
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(.))", re.S)
_CONSTANTS = {"true": Const(True), "false": Const(False)}
_UPDATES = ("+=", "-=", "*=", "/=", "%=")
_ORDERS = ("<", "<=", ">", ">=")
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
_SCRIPT_LEVELS = (("||",), ("&&",), ("===", "!==", "==", "!="), _ORDERS, ("+", "-"), ("*", "/", "%"))


def macro_key(name: str) -> str:
    """Return the name as Harlowe compares it, with no case, hyphens or underscores."""
    return re.sub("[-_]", "", name.lower())


def unquoted(string: str) -> str:
    def letter(found: re.Match[str]) -> str:
        if found[3] is None:
            return chr(int(found[1] or found[2], 16))
        return {"n": "\n", "t": " ", "\n": ""}.get(found[3], found[3])

    # Escapes may spell a character as two halves.
    return _ESCAPE.sub(letter, string[1:-1]).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def member(owner: Expr, key: Expr) -> Expr:
    """Return a field of an object, or an entry of a list counted from 0."""
    name = text_of(key)
    if name == "length":
        return op("length", owner)
    if is_op(owner, "this") and name in ("name", "tags") and not args_of(owner, "this"):
        return op("passage" if name == "name" else "tags")
    if is_op(owner, "history") and name == "last":
        return op("previous")
    if name == "random":
        return op("either", owner)
    if isinstance(owner, Var) and name is not None:
        return Var(f"{owner.name}.{name}")
    return op("index", owner, key)


class _Tokens:
    def __init__(self, words: list[str]) -> None:
        if len(words) > _MAX_TOKENS:
            raise CannotImport(f"It has more than {_MAX_TOKENS:,} words and signs.")
        self.words, self.at, self.depth = [*words, "", "", ""], 0, 0

    def peek(self, ahead: int = 0) -> str:
        return self.words[self.at + ahead]

    def next(self) -> str:
        if not (word := self.peek()):
            raise CannotImport("Something is missing at its end.")
        self.at += 1
        return word

    def take(self, *wanted: str) -> str:
        return self.next() if self.peek() in wanted else ""

    def expect(self, wanted: str) -> None:
        if not self.take(wanted):
            raise self.unexpected()

    def unexpected(self) -> CannotImport:
        word = self.peek()[:30]
        return CannotImport(
            f"The importer cannot read '{word}' here." if word else "A bracket is not closed."
        )

    def deeper(self) -> None:
        self.depth += 1
        if self.depth > _MAX_DEPTH:
            raise CannotImport("It is too long, or is nested too deeply.")

    def literal(self) -> Expr | None:
        word = self.peek()
        if len(word) > 1 and word[0] in "\"'" and word != "'s":
            return Const(unquoted(self.next()))
        if re.fullmatch(r"[0-9]{1,15}(?:\.[0-9]{0,9})?|\.[0-9]{1,9}", word):
            return Const(Fraction(self.next()))
        return _CONSTANTS[self.next()] if word in _CONSTANTS else None


def harlowe_arguments(text: str) -> tuple[Expr, ...]:
    """Parse what follows a macro's colon. If that fails, the one value that is returned says why."""
    try:
        return _Harlowe([*_HARLOWE_TOKEN.findall(text), ")"]).arguments()
    except CannotImport as why:
        return (unknown(str(why)),)


def harlowe_value(name: str, args: tuple[Expr, ...]) -> Expr:
    key = macro_key(name)
    if key == "cond" and len(args) % 2 and len(args) < _MAX_DEPTH:
        return args[0] if len(args) == 1 else op("if", *args[:2], harlowe_value(name, args[2:]))
    if key == "nth" and args[1:]:
        return op("pick", op("%", op("-", args[0], number(1)), number(len(args) - 1)), *args[1:])
    if key == "joined" and len(args) == 2:
        return op("join", args[1], args[0])
    if key in _HARLOWE_VALUES:
        return Op(_HARLOWE_VALUES[key], args)
    return op("unknown", Const(f"Long Odds has nothing like ({name}:)."), Const(key))


class _Harlowe(_Tokens):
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
        if sign := self.take("to", "=", *_UPDATES):
            self.it = left
            right = self.logic()
            return op("=", left, op(sign[0], left, right) if sign in _UPDATES else right)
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
        left = self.it if self.peek() in ("is", "contains", *_ORDERS) else self.sum()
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
            return denied + (self.take("in", *_ORDERS) or "===")
        if self.take("does"):
            self.expect("not")
            self.expect("contain")
            return "not contains"
        return self.take("contains", *_ORDERS)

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


class _Script(_Tokens):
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
        elif sign := self.take("=", *_UPDATES):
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
    if name in ("includesAll", "includesAny") and 0 < len(args) < _MAX_DEPTH:
        wanted = args_of(args[0], "list")[:_MAX_DEPTH] or args
        return Op(
            "and" if name == "includesAll" else "or", tuple(op("contains", owner, one) for one in wanted)
        )
    if name in _SCRIPT_METHODS:
        return op(_SCRIPT_METHODS[name], owner, *args)
    return owner if is_op(owner, "unknown") else unknown(f"'{name[:30]}' is JavaScript, which is never run.")
