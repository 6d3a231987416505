"""Parsing conditions and sums, and checking their types."""

import re
from collections.abc import Callable, Container

from game.compiler.diagnostics.name_advice import EVERY_SKILL
from game.compiler.problem_collector import FAULTS
from game.compiler.symbols import SymbolTable
from game.compiler.syntax.plain_conditions import read_plain_condition
from game.errors import did_you_mean
from game.rules.dice import read_amount
from game.rules.skills import skill_named
from game.story.expressions import LARGEST_NUMBER, Constant, Expression, Fact, Not, Operation, Variable
from game.story.names import INVISIBLE, STRAIGHT_QUOTES, key_of, loose_key, plain_spaces
from game.story.problems import UnplacedError
from game.story.scenario import MAX_DEPTH, VariableDeclaration
from game.story.text import BIO_FIELDS, hero_detail

TYPE_NAMES = {int: "a number", bool: "yes or no", str: "text"}
TRUTHS = {"yes": True, "no": False, "true": True, "false": False}
_FACTS = ("has", "count", "visits", "visited", "with", "skilled", "remembers", "finished", "injured")
OWN_WORDS = frozenset((*TRUTHS, *_FACTS, "and", "or", "not", "hero", "if", "cycle"))

_BIO = {f"hero.{field}": field for field in BIO_FIELDS} | {"hero.demeanor": "demeanour"}
_SIGNS = {"==": "=", "<>": "!=", "≠": "!=", "≤": "<=", "≥": ">=", "−": "-", "–": "-", "×": "*"}
_ASKS_ABOUT = {"has": "item", "count": "item", "visited": "scene", "with": "foe", "skilled": "skill"}
_COMPARISONS = ("=", "!=", "<", "<=", ">", ">=")
_SIDES_OF = {sign: f"each side of '{sign}'" for sign in (*_COMPARISONS, "is")}
_TOKEN = re.compile(r'"[^"]*"|[=!<>]=|<>|[^\s"=!<>()+*/%,≠≤≥−–×-]+|\S')
_STRAY_MARKS = re.compile(rf'("[^"]*")|(?<!\w)[{INVISIBLE}]+|[{INVISIBLE}]+(?!\w)')
_NOT_WHOLE = re.compile(r"\d+[.,]\d+")
_DICE = re.compile(r"\d*d\d+")
_ENDS = ("", ")", "and", "or")
_JOINS = ("and", "or", "is")
_MAX_TOKENS = 400  # keeps the tree shallow enough to walk by recursion
_MAX_LENGTH = 20_000
_MAX_NAME_LENGTH = 16  # tokens
_NOT_IN_A_LABEL_KEY = re.compile(r'^(?:\{[^{}:]*[=<> ][^{}:]*\}\s*)+(?=\S)|["*\\]')
_FIXES = {
    "!": " Write 'not' for '!'.",
    "$": " A variable's name needs no $.",
    "&": " Write 'and' for '&&'.",
    "|": " Write 'or' for '||'.",
    "'": " Text goes in double quotes.",
    "{": " A variable needs braces only in prose and in text.",
}

Typed = tuple[Expression, type]


def read_expression(text: str, symbols: SymbolTable) -> Typed:
    """Return the expression and its type."""
    if (typed := symbols.expressions.get(text)) is None:
        if plain := read_plain_condition(text, symbols):
            typed = plain, bool
        else:
            parser = _Parser(text, symbols)
            typed = parser.or_expression()
            if parser.words[parser.at]:
                raise parser.syntax_error()
        # Each line that has it needs its own warning or dice.
        if not (symbols.pending_warnings or symbols.dice):
            symbols.expressions[text] = typed
    return typed


def read_condition(text: str, symbols: SymbolTable) -> Expression:
    if not text.strip():
        raise UnplacedError("syntax", "A condition is missing here, such as 'coins >= 2' or 'has Brass key'.")
    condition = read_expression(text, symbols)[0]
    _warn_if_constant(condition, symbols)
    return condition


def _warn_if_constant(condition: Expression, symbols: SymbolTable) -> None:
    if type(condition) is Constant and type(value := condition.value) is not bool:
        written = f'"{value}"' if isinstance(value, str) else value
        message = (
            f"{written} alone {'always' if value else 'never'} holds. "
            f"Say in full what is compared with it, as in 'door = {written}'."
        )
        symbols.add_warning("bare-value", message)


def read_number(text: str, symbols: SymbolTable) -> Expression:
    return _require_type(int, read_expression(text, symbols), f"'{text}'")


def label_key(label: str) -> str:
    """Return the name by which `chose` knows a label: its words, with no quotes, emphasis or conditions."""
    return " ".join(_NOT_IN_A_LABEL_KEY.sub("", loose_key(label)).split())


def whole_number(digits: str) -> int:
    if len(digits) > 20 or int(digits) > LARGEST_NUMBER:
        raise UnplacedError("limit", "This is past the limit for numbers, ±10^15.")
    return int(digits)


def _require_type(wanted: type, typed: Typed, what: str) -> Expression:
    if typed[1] is not wanted:
        raise UnplacedError(
            "type", f"Here {what} must be {TYPE_NAMES[wanted]}, but it is {TYPE_NAMES[typed[1]]}."
        )
    return typed[0]


class _Parser:
    """A recursive descent parser for one expression."""

    def __init__(self, text: str, symbols: SymbolTable) -> None:
        self.text = text = text if text.isascii() else _STRAY_MARKS.sub(lambda found: found[1] or "", text)
        self.symbols = symbols
        self._tokens: list[re.Match[str]] = []
        if text.isascii() and "==" not in text and "<>" not in text:
            self.words = [*_TOKEN.findall(text.lower(), 0, _MAX_LENGTH), ""]
        else:
            self.words = [*(_SIGNS.get(word := token[0].casefold(), word) for token in self.tokens), ""]
        self.at = 0
        self.depth = 0
        self.in_pair = False  # whether this is inside min( or max(, where a comma parts two numbers
        self.name_ended = -1  # where the last undeclared name, of a mark or a scenario, seemed to end
        if len(self.words) - 1 > _MAX_TOKENS or len(text) > _MAX_LENGTH:
            raise UnplacedError(
                "limit", f"A condition or a sum may have at most {_MAX_TOKENS} words and signs."
            )

    @property
    def tokens(self) -> list[re.Match[str]]:
        """Where each word is in the text, which most expressions never need to know."""
        if not self._tokens:
            self._tokens = list(_TOKEN.finditer(self.text.translate(STRAIGHT_QUOTES), 0, _MAX_LENGTH))
        return self._tokens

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

    def syntax_error(self) -> UnplacedError:
        if not self.peek():
            return UnplacedError("syntax", f"Something is missing at the end of '{self.text}'.")
        rest = self.written(self.at, len(self.tokens))
        fix = _FIXES.get(self.peek()[0], "")
        if self.peek() in _COMPARISONS and self.at and self.words[self.at - 1] not in ("=", "-"):
            fix = " Write each comparison in full, as in 'n > 1 and n < 5'."
        return UnplacedError("syntax", f"'{rest}' makes no sense here, in '{self.text}'.{fix}")

    def or_expression(self) -> Typed:
        left = self.and_expression()
        while self.words[self.at] == "or":
            self.at += 1
            left = self.joined("or", left, self.and_expression()), bool
        return left

    def and_expression(self) -> Typed:
        left = self.negation()
        while self.words[self.at] == "and":
            self.at += 1
            left = self.joined("and", left, self.negation()), bool
        return left

    def joined(self, word: str, left: Typed, right: Typed) -> Expression:
        for (side, kind), (other, _) in ((left, right), (right, left)):
            _warn_if_constant(side, self.symbols)
            if (
                word == "or"
                and isinstance(side, Variable)
                and kind is not bool
                and self.compares(other, kind)
            ):
                name = self.symbols.variables[side.name].name
                nothing = "0" if kind is int else '""'
                message = (
                    f"'{name}' alone holds whenever it is not {nothing}. Write each comparison in full, "
                    f"or if that is what you mean, '{name} != {nothing}'."
                )
                self.symbols.add_warning("bare-value", message)
        return Operation(word, left[0], right[0])

    def compares(self, condition: Expression, kind: type) -> bool:
        if not (isinstance(condition, Operation) and condition.operator in _COMPARISONS):
            return False
        left = condition.left
        return isinstance(left, Variable) and type(self.symbols.variables[left.name].value) is kind

    def nested(self, inner: Callable[[], Typed]) -> Typed:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise UnplacedError("limit", f"A condition or a sum may be nested at most {MAX_DEPTH} deep.")
        typed = inner()
        self.depth -= 1
        return typed

    def negation(self) -> Typed:
        if self.words[start := self.at] == "not":
            self.at += 1
            denied = self.nested(self.negation)[0]
            _warn_if_constant(denied, self.symbols)
            return Not(denied), bool
        left = self.sum()
        if (sign := self.words[self.at]) not in _SIDES_OF:
            return (
                (self.more_names(left[0], start), bool) if type(left[0]) is Fact and left[1] is bool else left
            )
        self.at += 1
        if sign == "is":
            return self.likeness(left), bool
        wanted, what = left[1] if sign in ("=", "!=") else int, _SIDES_OF[sign]
        subject = _require_type(wanted, left, what)
        if wanted is str:
            self.refuse_unquoted()
        whole = Operation(sign, subject, _require_type(wanted, self.sum(), what))
        # "door = 1 or 2" means either value. "door != 1 or 2" and "door != 1 and 2" both mean neither.
        while sign in ("=", "!=") and self.bare_value(wanted, ("or",) if sign == "=" else ("or", "and")):
            self.at += 1
            whole = Operation(
                "or" if sign == "=" else "and", whole, Operation(sign, subject, self.operand()[0])
            )
        return whole, bool

    def likeness(self, left: Typed) -> Expression:
        """Read what follows `is`. It compares text loosely, and anything else as `=` does."""
        subject, kind = left
        denied, sign = self.take("not"), "is" if kind is str else "="
        if kind is str:
            self.refuse_unquoted()
        whole = Operation(sign, subject, _require_type(kind, self.sum(), "each side of 'is'"))
        while self.bare_value(kind, ("or", "and") if denied else ("or",)):
            self.at += 1
            whole = Operation("or", whole, Operation(sign, subject, self.operand()[0]))
        return Not(whole) if denied else whole

    def bare_value(self, kind: type, joins: tuple[str, ...]) -> bool:
        """Return whether one of the `joins` comes next, and then a value with no comparison of its own."""
        if self.words[self.at] not in joins:
            return False
        words = [*self.words[self.at : self.at + 4], "", "", ""]
        if words[1] == "-" and kind is int:
            del words[1]
        _, value, after = words[:3]
        fits = value.isdecimal() if kind is int else kind is str and len(value) > 1 and value[0] == '"'
        return fits and after in _ENDS

    def more_names(self, first: Expression, start: int) -> Expression:
        """Read any further names after a fact, as in "has Lamp or Torch".

        An "and" after a "not" could mean two things, so it is not read in this way.
        """
        if not (isinstance(first, Fact) and self.words[start] == first.kind):
            return first
        symbols = self.symbols
        tables: dict[str, Container[str]] = {
            "has": symbols.items,
            "visited": symbols.scenes,
            "with": symbols.allies,
            "skilled": EVERY_SKILL,
        }
        join = self.peek()
        if first.kind not in tables or (join == "and" and start and self.words[start - 1] == "not"):
            return first
        result: Expression = first
        while join in ("or", "and") and self.take(join):
            at = self.at
            taken = self.peek() in OWN_WORDS or self.declared(symbols.variables)
            self.at = at
            if taken or not (key := self.declared(tables[first.kind])):
                self.at = at - 1
                break
            symbols.facts.add(fact := Fact(first.kind, symbols.used(_ASKS_ABOUT[first.kind], key)))
            result = Operation(join, result, fact)
        return result

    def refuse_unquoted(self) -> None:
        """Raise an error if a word that is not a variable stands where text is wanted, without quotes."""
        at = self.at
        if (
            self.peek()[:1].isalpha()
            and self.peek() not in OWN_WORDS
            and not self.declared(self.symbols.variables)
        ):
            name = self.name()
            if not self.symbols.find("variable", name, self.symbols.variables):
                hint = did_you_mean(name, self.symbols.variables, 0.8)
                message = f"There is no variable called '{name}'.{hint} Text goes in quotes: \"{name}\"."
                raise UnplacedError("unknown-variable", message)
        self.at = at

    def text_value(self, text: str) -> Expression:
        if "{" in text:
            try:
                return self.symbols.read_filled(text, self.symbols)
            except FAULTS as fault:
                self.symbols.add_warning(
                    "braces-in-text", f"{fault} Until then, these braces are shown as they are."
                )
        # Texts that differ only in the kind of space are the same text.
        return Constant(self.symbols.texts.setdefault(plain_spaces(text), text))

    def sum(self) -> Typed:
        left = self.product()
        while self.words[self.at] in ("+", "-"):
            left = self.operation(left, self.product)
        return left

    def product(self) -> Typed:
        left = self.operand()
        while self.words[self.at] in ("*", "/", "%"):
            left = self.operation(left, self.operand)
        return left

    def operation(self, left: Typed, right: Callable[[], Typed]) -> Typed:
        """Read the sign that comes next, and its right side."""
        sign = self.peek()
        self.at += 1
        what = f"each side of '{sign}'"
        return Operation(sign, _require_type(int, left, what), _require_type(int, right(), what)), int

    def operand(self) -> Typed:
        token, symbols = self.words[self.at], self.symbols
        if token in symbols.variables and self.is_whole_name(token):
            self.at += 1
            return Variable(symbols.used("variable", token)), type(symbols.variables[token].value)
        if token.isdecimal() and (self.words[self.at + 1] != "," or self.in_pair):
            self.at += 1
            return Constant(whole_number(token)), int
        if token == "(":
            self.at += 1
            typed = self.nested(self.or_expression)
            if not self.take(")"):
                raise UnplacedError("syntax", f"A bracket is not closed in '{self.text}'.")
            return typed
        if token == "-":
            self.at += 1
            value = _require_type(int, self.nested(self.operand), "what follows '-'")
            negated = Constant(-int(value.value)) if isinstance(value, Constant) else None
            return negated or Operation("-", Constant(0), value), int
        if len(token) > 1 and token[0] == '"':
            self.at += 1
            return self.text_value(self.written(self.at - 1, self.at)[1:-1]), str
        if token[:1].isdecimal() and (broken := _NOT_WHOLE.match(self.text, self.tokens[self.at].start())):
            raise UnplacedError(
                "type", f"Numbers are whole, with no point or comma, so '{broken[0]}' will not do."
            )
        if token.isdecimal():
            self.at += 1
            raise self.syntax_error()
        if token in ("min", "max") and self.words[self.at + 1] == "(" and not self.is_variable():
            return self.nested(self.pair)
        if key := self.declared(self.symbols.variables):
            return Variable(self.symbols.used("variable", key)), type(self.symbols.variables[key].value)
        if self.take(*TRUTHS):
            return Constant(TRUTHS[token]), bool
        if self.take(*_FACTS):
            self.symbols.facts.add(fact := self.fact(token))
            return fact, int if token in ("count", "visits") else bool
        if own_word := self.undeclared_word():
            return own_word
        if not token[:1].isalnum() or token in OWN_WORDS:
            raise self.syntax_error()
        after_a_name = self.at > 0 and self.at - 1 == self.name_ended
        after_a_text = self.at > 1 and self.words[self.at - 2][0] == '"' and self.words[self.at - 1] == "or"
        name = self.name("+", "-", "*", "/", "%", ",", "is")
        variables = self.symbols.variables
        if after_a_name and not (
            did_you_mean(name, variables) or self.symbols.find("variable", name, variables)
        ):
            advice = (
                "If it is part of the name before it, put that whole name in quotes. "
                "If it is another, repeat 'remembers' or 'finished' before it."
            )
            raise UnplacedError("unknown-variable", f"There is no variable called '{name}'. {advice}")
        if after_a_text and not (
            did_you_mean(name, variables) or self.symbols.find("variable", name, variables)
        ):
            advice = f'If it is text, put it in quotes: "{name}". If it is a variable, declare it with @var.'
            raise UnplacedError("unknown-variable", f"There is no variable called '{name}'. {advice}")
        key = self.symbols.variable(name)
        return Variable(key), type(variables[key].value)

    def is_whole_name(self, word: str) -> bool:
        """Return whether this word, which is next, can only be the variable of that name.

        Most are, and that spares a search for the longest name.
        """
        following = self.words[self.at + 1]
        if following == "(" or (following[:1].isalnum() and following not in _JOINS):
            return False
        return word[0].isalpha() and self.text.isascii() and not self.symbols.starts_a_longer_variable(word)

    def is_variable(self) -> bool:
        """Return whether a variable starts here, other than one called just "min" or "max"."""
        at = self.at
        found = self.declared(self.symbols.variables) and self.at > at + 1
        self.at = at
        return bool(found)

    def pair(self) -> Typed:
        """Read `min(a, b)` or `max(a, b)`. More than two numbers may be given."""
        word, outer = self.peek(), self.in_pair
        self.at, self.in_pair = self.at + 2, True
        what = f"each part of {word}(…)"
        whole = first = _require_type(int, self.sum(), what)
        while self.take(","):
            whole = Operation(word, whole, _require_type(int, self.sum(), what))
        if whole is first or not self.take(")"):
            raise UnplacedError("syntax", f"Write {word} with two numbers in brackets: {word}(coins, 10).")
        self.in_pair = outer
        return whole, int

    def undeclared_word(self) -> Typed | None:
        """Read dice, or one of the format's words that a story may also use as a variable's name."""
        token, following, symbols = self.peek(), self.words[self.at + 1 :][:1], self.symbols
        if token == "chose":
            self.at += 1
            if len(label := self.peek()) < 3 or label[0] != '"':
                raise UnplacedError("syntax", 'The label goes in quotes: chose "Lie to him".')
            symbols.facts.add(fact := Fact("chose", symbols.used("choice", label_key(self.name()))))
            return fact, bool
        if following and following[0][:1].isalnum() and following[0] not in _JOINS:
            return None  # it is the first word of a longer name
        if token == "tactical":
            self.at += 1
            return Fact("tactical"), bool
        if token in _BIO:
            symbols.require_hero(f"'{token}'")
            self.at += 1
            return hero_detail(_BIO[token]), str
        if token in ("health", "hero.plural"):
            symbols.require_hero(f"'{token}'")
            self.at += 1
            if token == "hero.plural":
                return Operation("is", hero_detail("they"), Constant("they")), bool
            symbols.facts.add(Fact("health"))
            return Fact("health"), int
        if not (_DICE.fullmatch(token) and (dice := read_amount(token))):
            return None
        if symbols.dice is None:
            fix = f"Roll them on a line above, as in '@set roll = {token}', and use that variable here."
            raise UnplacedError("syntax", f"Dice cannot be rolled here. {fix}")
        self.at += 1
        symbols.dice.append(key := f"Roll {len(symbols.dice) + 1} {dice}")  # no author's key has a capital
        symbols.variables[key] = VariableDeclaration("", 0, rolled=dice)
        return Variable(key), int

    def fact(self, kind: str) -> Fact:
        symbols = self.symbols
        match kind:
            case "has" | "count":
                return Fact(kind, self.subject(kind, symbols.items) or symbols.item(self.name()))
            case "visited":
                return Fact(kind, self.subject(kind, symbols.scenes) or symbols.scene(self.name()))
            case "skilled":
                symbols.require_hero("'skilled'")
                return Fact(kind, skill_named(self.name()))
            case "with":
                return Fact(kind, self.subject(kind, symbols.allies) or symbols.ally(self.name()))
            case "remembers" | "finished":
                name = self.name()
                if not (subject := symbols.mark(name) if kind == "remembers" else key_of(name).strip('"')):
                    raise self.syntax_error()
                self.name_ended = self.at
                return Fact(kind, subject)
        return Fact(kind)

    def subject(self, fact: str, names: Container[str]) -> str:
        return (key := self.declared(names)) and self.symbols.used(_ASKS_ABOUT[fact], key)

    def declared(self, names: Container[str]) -> str:
        """Read the longest declared name that starts here, so that "Salt and pepper" needs no quotes.

        Return its key, or "" if there is none.
        """
        for end in range(min(len(self.tokens), self.at + _MAX_NAME_LENGTH), self.at, -1):
            following = self.words[end]
            if following[:1].isalnum() and following not in _JOINS:
                continue
            if (key := key_of(self.written(self.at, end))) in names:
                self.at = end
                return key
        return ""

    def name(self, *stops: str) -> str:
        """Read a name in quotes, or else everything up to the next keyword or sign."""
        start = self.at
        if self.peek().startswith('"'):
            self.at += 1
        else:
            while self.peek() not in ("", "and", "or", ")", *_COMPARISONS, *stops):
                self.at += 1
        return self.written(start, self.at)
