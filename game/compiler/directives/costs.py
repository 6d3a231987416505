"""Compiling a choice's `@costs` lines into its prices, the needs that guard them and the steps that pay."""

from collections.abc import Sequence
from typing import NamedTuple

from game.compiler.symbols import SymbolTable, unquote
from game.compiler.syntax.expressions import TYPE_NAMES, read_number
from game.compiler.syntax.lines import Line
from game.story import steps
from game.story.expressions import Constant, Expression, Fact, Operation, Variable, mentions
from game.story.problems import UnplacedError
from game.story.text import ValueSlot

_MAX_ITEMS = 100
_LONGEST_NAME = 12  # words
_ENDINGS = (
    ("", "es"), ("y", "ies"), ("f", "ves"), ("fe", "ves"), ("man", "men"), ("foot", "feet"),
    ("tooth", "teeth"), ("goose", "geese"), ("penny", "pence"), ("die", "dice"), ("ox", "oxen"),
)  # fmt: skip
_HOW = "A price is an amount and then a variable or an item: @costs 5 coins"


class Cost(NamedTuple):
    held: Variable | Fact
    price: steps.Price
    need: steps.Need
    payment: list[steps.Step]


def read_costs(lines: Sequence[Line], symbols: SymbolTable) -> list[Cost]:
    costs: list[Cost] = []
    for line in lines:
        with symbols.findings.on(line):
            cost = _cost(line, symbols)
            if any(cost.held == other.held or mentions(cost.price.amount, other.held) for other in costs):
                message = "An earlier @costs of this choice takes what this one counts. Join or swap the two."
                raise UnplacedError("syntax", message)
            costs.append(cost)
        symbols.report_warnings(line)
    return costs


def _cost(line: Line, symbols: SymbolTable) -> Cost:
    written, name = _amount_and_name(line.text, symbols)
    amount = read_number(written, symbols) if written else Constant(1)
    if isinstance(amount, Constant) and int(amount.value) < 0:
        raise UnplacedError("rule", "A price cannot be less than 0. To pay the hero, write @set.")
    held: Variable | Fact
    if key := _variable(written, name, symbols):
        if (kind := type(symbols.variables[key].value)) is not int:
            raise UnplacedError("type", f"'{name}' holds {TYPE_NAMES[kind]}, so it cannot be paid.")
        if not written:
            raise UnplacedError("syntax", _HOW)
        held = Variable(symbols.used("variable", key))
        payment: list[steps.Step] = [steps.Set(line.number, key, Operation("-", held, amount))]
    else:
        symbols.facts.add(held := Fact("count", symbols.item(name)))
        payment = [steps.Take(line.number, held.subject)] * _how_many(amount)
    reason = ("Costs ", ValueSlot(amount), f" {name}, and you have ", ValueSlot(held))
    return Cost(held, steps.Price(amount, name), steps.Need(Operation(">=", held, amount), reason), payment)


def _variable(amount: str, name: str, symbols: SymbolTable) -> str:
    """Return the key of the variable that is paid, or "". `1 shilling` is paid from `shillings`."""
    key = symbols.find("variable", name, symbols.variables)
    if key or amount != "1" or symbols.find("item", name, symbols.items):
        return key
    return next(
        filter(None, (symbols.find("variable", one, symbols.variables) for one in _plurals(name))), ""
    )


def _plurals(name: str) -> list[str]:
    """Return each way that the plural of a name may be spelt."""
    low = name.lower()
    return [name + "s", *(low.removesuffix(one) + many for one, many in _ENDINGS if low.endswith(one))]


def _how_many(amount: Expression) -> int:
    if not isinstance(amount, Constant) or int(amount.value) > _MAX_ITEMS:
        raise UnplacedError("rule", f"A price in items is a plain number, up to {_MAX_ITEMS}.")
    return int(amount.value)


def _amount_and_name(text: str, symbols: SymbolTable) -> tuple[str, str]:
    """Split the text before the longest declared name that ends it."""
    words = text.split()
    for cut in range(max(0, len(words) - _LONGEST_NAME), len(words)):
        amount, name = " ".join(words[:cut]), " ".join(words[cut:])
        if _variable(amount, name, symbols) or symbols.find("item", name, symbols.items):
            return amount, unquote(name)
    if len(words) < 2 or words[-1].isdecimal():
        raise UnplacedError("syntax", _HOW)
    name = " ".join(words[1:]) if words[0].isdecimal() else words[-1]
    (symbols.item if name[0].isupper() else symbols.variable)(name)
    raise UnplacedError("syntax", _HOW)
