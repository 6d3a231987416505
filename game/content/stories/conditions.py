"""Reading conditions and sums, and checking that their parts fit together."""

import re
from collections.abc import Callable, Container

from game.content.stories.known import Known
from game.rules.errors import did_you_mean
from game.rules.skills import skill_named
from game.story.expressions import LARGEST_NUMBER, Constant, Expression, Fact, Not, Operation, Variable
from game.story.names import STRAIGHT_QUOTES, key_of
from game.story.problems import Mistake
from game.story.scenario import DEEPEST

TYPE_NAMES = {int: "a number", bool: "yes or no", str: "text"}
TRUTHS = {"yes": True, "no": False, "true": True, "false": False}
_FACTS = ("has", "count", "visits", "visited", "with", "skilled", "remembers", "finished", "injured")
OWN_WORDS = frozenset((*TRUTHS, *_FACTS, "and", "or", "not", "hero", "if", "cycle"))

_SIGNS = {"==": "=", "<>": "!=", "≠": "!=", "≤": "<=", "≥": ">=", "−": "-", "–": "-", "×": "*"}
_COMPARISONS = ("=", "!=", "<", "<=", ">", ">=")
_TOKEN = re.compile(r'"[^"]*"|[=!<>]=|<>|[^\s"=!<>()+*/≠≤≥−–×-]+|\S')
_MOST_TOKENS = 400  # keeps the tree shallow enough to walk by recursion
_LONGEST_NAME = 16  # tokens

Typed = tuple[Expression, type]


def read_expression(text: str, known: Known) -> Typed:
    if text not in known.expressions:
        reader = _Reader(text, known)
        typed = reader.either()
        if reader.peek():
            raise reader.puzzled()
        known.expressions[text] = typed
    return known.expressions[text]


def read_condition(text: str, known: Known) -> Expression:
    if not text.strip():
        raise Mistake("syntax", "A condition is missing here, such as 'coins >= 2' or 'has Brass key'.")
    return read_expression(text, known)[0]


def read_number(text: str, known: Known) -> Expression:
    return _need(int, read_expression(text, known), f"'{text}'")


def whole_number(digits: str) -> int:
    if len(digits) > 20 or int(digits) > LARGEST_NUMBER:
        raise Mistake("limit", "This is past the limit for numbers, ±10^15.")
    return int(digits)


def _need(wanted: type, typed: Typed, what: str) -> Expression:
    if typed[1] is not wanted:
        raise Mistake("type", f"Here {what} must be {TYPE_NAMES[wanted]}, but it is {TYPE_NAMES[typed[1]]}.")
    return typed[0]


class _Reader:
    def __init__(self, text: str, known: Known) -> None:
        self.text = text
        self.known = known
        self.tokens = list(_TOKEN.finditer(text[:20_000].translate(STRAIGHT_QUOTES)))
        self.words = [_SIGNS.get(word := token[0].casefold(), word) for token in self.tokens] + [""]
        self.at = 0
        self.depth = 0
        self.name_ended = -1  # where the last undeclared name, a mark's or a scenario's, was taken to end
        if len(self.tokens) > _MOST_TOKENS or len(text) > 20_000:
            raise Mistake("limit", f"A condition or a sum may have at most {_MOST_TOKENS} words and signs.")

    def peek(self) -> str:
        return self.words[self.at]

    def take(self, *wanted: str) -> str:
        token = self.words[self.at]
        if token not in wanted:
            return ""
        self.at += 1
        return token

    def written(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].start() : self.tokens[end - 1].end()] if end > start else ""

    def puzzled(self) -> Mistake:
        if not self.peek():
            return Mistake("syntax", f"Something is missing at the end of '{self.text}'.")
        rest = self.written(self.at, len(self.tokens))
        return Mistake("syntax", f"'{rest}' makes no sense here, in '{self.text}'.")

    def either(self) -> Typed:
        left = self.both()
        while self.take("or"):
            left = Operation("or", left[0], self.both()[0]), bool
        return left

    def both(self) -> Typed:
        left = self.negation()
        while self.take("and"):
            left = Operation("and", left[0], self.negation()[0]), bool
        return left

    def nested(self, inner: Callable[[], Typed]) -> Typed:
        self.depth += 1
        if self.depth > DEEPEST:
            raise Mistake("limit", f"A condition or a sum may be nested at most {DEEPEST} deep.")
        typed = inner()
        self.depth -= 1
        return typed

    def negation(self) -> Typed:
        if self.take("not"):
            return Not(self.nested(self.negation)[0]), bool
        left = self.sum()
        if not (sign := self.take(*_COMPARISONS)):
            return left
        wanted, what = left[1] if sign in ("=", "!=") else int, f"each side of '{sign}'"
        return Operation(sign, _need(wanted, left, what), _need(wanted, self.sum(), what)), bool

    def sum(self) -> Typed:
        return self.chain(self.product, "+", "-")

    def product(self) -> Typed:
        return self.chain(self.operand, "*", "/")

    def chain(self, inner: Callable[[], Typed], *signs: str) -> Typed:
        left = inner()
        while sign := self.take(*signs):
            what = f"each side of '{sign}'"
            left = Operation(sign, _need(int, left, what), _need(int, inner(), what)), int
        return left

    def operand(self) -> Typed:
        token = self.peek()
        if self.take("("):
            typed = self.nested(self.either)
            if not self.take(")"):
                raise Mistake("syntax", f"A bracket is not closed in '{self.text}'.")
            return typed
        if self.take("-"):
            value = _need(int, self.nested(self.operand), "what follows '-'")
            negated = Constant(-int(value.value)) if isinstance(value, Constant) else None
            return negated or Operation("-", Constant(0), value), int
        if len(token) > 1 and token[0] == '"':
            self.at += 1
            return Constant(self.written(self.at - 1, self.at)[1:-1]), str
        if token.isdecimal():
            self.at += 1
            return Constant(whole_number(token)), int
        if re.fullmatch(r"\d+[.,]\d+", token):
            raise Mistake("type", f"Numbers are whole, with no point or comma, so '{token}' will not do.")
        if key := self.declared(self.known.variables):
            return Variable(key), type(self.known.variables[key].value)
        if self.take(*TRUTHS):
            return Constant(TRUTHS[token]), bool
        if self.take(*_FACTS):
            self.known.facts.add(fact := self.fact(token))
            return fact, int if token in ("count", "visits") else bool
        if not token[:1].isalnum() or token in OWN_WORDS:
            raise self.puzzled()
        after_a_name = self.at > 0 and self.at - 1 == self.name_ended
        name = self.name("+", "-", "*", "/")
        if after_a_name and not did_you_mean(name, self.known.variables):
            advice = "If it is part of the name before it, put that whole name in quotes."
            raise Mistake("unknown-variable", f"There is no variable called '{name}'. {advice}")
        return Variable(self.known.variable(name)), int

    def fact(self, kind: str) -> Fact:
        known = self.known
        match kind:
            case "has" | "count":
                return Fact(kind, self.declared(known.items) or known.item(self.name()))
            case "visited":
                return Fact(kind, self.declared(known.scenes) or known.scene(self.name()))
            case "skilled":
                return Fact(kind, skill_named(self.name()))
            case "with":
                return Fact(kind, self.declared(known.allies) or known.ally(self.name()))
            case "remembers" | "finished":
                if not (subject := key_of(self.name()).strip('"')):
                    raise self.puzzled()
                self.name_ended = self.at
                return Fact(kind, subject)
        return Fact(kind)

    def declared(self, names: Container[str]) -> str:
        """The longest declared name that starts here, so that "Salt and pepper" needs no quotes."""
        for end in range(min(len(self.tokens), self.at + _LONGEST_NAME), self.at, -1):
            following = self.words[end]
            if following[:1].isalnum() and following not in ("and", "or"):
                continue
            if (key := key_of(self.written(self.at, end))) in names:
                self.at = end
                return key
        return ""

    def name(self, *stops: str) -> str:
        """A name in quotes, or all up to the next of the format's own words."""
        start = self.at
        if self.peek().startswith('"'):
            self.at += 1
        else:
            while self.peek() not in ("", "and", "or", ")", *_COMPARISONS, *stops):
                self.at += 1
        return self.written(start, self.at)
