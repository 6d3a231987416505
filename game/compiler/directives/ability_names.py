"""Finding an ability or a status by its name: the story's own first, and then the game's."""

from collections.abc import Mapping
from functools import cache

from game.compiler.symbols import SymbolTable, split_outside, unquote
from game.compiler.syntax.lines import Line
from game.content.tables import ruleset
from game.errors import did_you_mean
from game.rules.fights.tables import FLEE, GUARD, Entries, FightTables
from game.rules.rulesets import DEFAULT_RULESET
from game.story.items import Item
from game.story.names import key_of
from game.story.problems import UnplacedError
from game.story.steps import Learn

MAX_ABILITIES = 8  # in one list


def stock_tables() -> FightTables:
    return ruleset(DEFAULT_RULESET).fights


@cache
def stock_abilities() -> Mapping[str, str]:
    """Return the key of each ability that a fighter can be given, by that key and by its name.

    A foe's ability may share its name with a hero's spell, and the name then means the spell.
    """
    written = stock_tables().written
    keys = [key for key, one in written.items() if one.target != "thing" and key not in (FLEE, GUARD)]
    return {key_of(written[key].name): key for key in keys} | {key: key for key in keys}


def _find(kind: str, name: str, own: Mapping[str, str], stock: Mapping[str, str]) -> str:
    name = unquote(name)
    if key := own.get(key_of(name)) or stock.get(key_of(name)):
        return key
    hint = did_you_mean(name, [*own, *stock]) or f" Declare it with '@{kind} {name or 'Name'}'."
    raise UnplacedError(f"unknown-{kind}", f"There is no {kind} called '{name}'.{hint}")


def ability_named(name: str, symbols: SymbolTable) -> str:
    key = _find("ability", name, symbols.ability_keys, stock_abilities())
    symbols.used("ability", symbols.keys[name])
    return key


def barrable(name: str, symbols: SymbolTable) -> str:
    """Return the key of an ability that a story takes from the hero."""
    if (key := ability_named(name, symbols)) in stock_tables().book_actions:
        raise UnplacedError("rule", f"'{name}' cannot be barred: a hero may have no other way to fight.")
    return key


def status_named(name: str, symbols: SymbolTable) -> str:
    key = _find("status", name, symbols.status_keys, {key: key for key in stock_tables().statuses})
    symbols.used("status", symbols.keys[name])
    return key


def lasting_status(name: str, line: Line, symbols: SymbolTable) -> str:
    """Return the key of a status that someone is to have for a whole fight."""
    symbols.lasting.append((key := status_named(name, symbols), line))
    return key


def _means_a_status(name: str, symbols: SymbolTable) -> bool:
    """A name that is both an ability's and a status's means the ability."""
    key = key_of(unquote(name))
    is_stock = key in stock_tables().statuses and key not in stock_abilities()
    return key not in symbols.ability_keys and (key in symbols.status_keys or is_stock)


def lesson(line: Line, symbols: SymbolTable) -> Learn:
    if _means_a_status(line.text, symbols):
        return Learn(line.number, lasting_status(line.text, line, symbols), is_status=True)
    return Learn(line.number, ability_named(line.text, symbols))


def subject_of(name: str, symbols: SymbolTable) -> Item:
    """Return the item that an `@about` names, or else a nameless one that gives that ability or status."""
    if (key := key_of(unquote(name))) in symbols.items:
        return symbols.items[symbols.used("item", key)]
    if _means_a_status(name, symbols):
        return Item("", statuses=(status_named(name, symbols),))
    try:
        return Item("", abilities=(ability_named(name, symbols),))
    except UnplacedError:
        names = [*(item.name for item in symbols.items.values()), *symbols.ability_keys, *symbols.status_keys]
        message = f"There is no item, ability or status called '{name}'.{did_you_mean(name, names)}"
        raise UnplacedError("unknown-item", message) from None


def check_lasting(own: Entries | None, symbols: SymbolTable) -> None:
    """Report each status that is given for a whole fight, and that would leave its owner unable to act."""
    if not symbols.lasting:
        return
    statuses = {**stock_tables().statuses, **(own.status if own else {})}
    for key, line in symbols.lasting:
        if key in statuses and "helpless" in statuses[key].flags:
            symbols.findings.add(line, "rule", f"Nobody can be {statuses[key].name} for a whole fight.")


def names_in(text: str, held: tuple[str, ...] = ()) -> list[str]:
    """Split a list of abilities or statuses, which is to be added to those already `held`."""
    names = split_outside(text, ",")
    if len(names) + len(held) > MAX_ABILITIES:
        raise UnplacedError("limit", f"This list may have at most {MAX_ABILITIES} names.")
    return names


def abilities_named(text: str, symbols: SymbolTable, held: tuple[str, ...] = ()) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*held, *(ability_named(name, symbols) for name in names_in(text, held)))))
