"""What the parsers of Harlowe's expressions and of JavaScript share: tokens, strings and members."""

import re
from fractions import Fraction

from game.author.importing.tree import (
    CannotImport,
    Const,
    Expr,
    Var,
    args_of,
    is_op,
    op,
    text_of,
)

STRING = r""""(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])*+'"""
NUMBER = r"(?:\d+\.?\d*|\.\d+)(?!\w)"
_MAX_TOKENS, MAX_DEPTH = 5000, 60
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(.))", re.S)
_CONSTANTS = {"true": Const(True), "false": Const(False)}
UPDATES = ("+=", "-=", "*=", "/=", "%=")
ORDERS = ("<", "<=", ">", ">=")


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


class Tokens:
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
        if self.depth > MAX_DEPTH:
            raise CannotImport("It is too long, or is nested too deeply.")

    def literal(self) -> Expr | None:
        word = self.peek()
        if len(word) > 1 and word[0] in "\"'" and word != "'s":
            return Const(unquoted(self.next()))
        if re.fullmatch(r"[0-9]{1,15}(?:\.[0-9]{0,9})?|\.[0-9]{1,9}", word):
            return Const(Fraction(self.next()))
        return _CONSTANTS[self.next()] if word in _CONSTANTS else None
