"""Compiling the `@check` directive."""

import re

from game.compiler.symbols import SymbolTable, split_outside, unquote
from game.compiler.syntax.expressions import read_condition, whole_number
from game.compiler.syntax.markup import before_colon
from game.errors import RuleBroken, did_you_mean
from game.rules.skills import ATTRIBUTES, DIFFICULTIES, Way, of_one_attribute
from game.story.items_and_foes import Foe
from game.story.names import key_of, loose_key
from game.story.problems import UnplacedError
from game.story.steps import Check, Modifier

_MODIFIER = re.compile(r"([+−–-])\s*(\d+)(?:\s+if\b(.*))?", re.I)


def read_check(number: int, text: str, symbols: SymbolTable) -> Check:
    roll, *modifiers = split_outside(text, ",")
    sides = split_outside(roll, r"\s(?:vs\.|vs\b|versus\b)", 1)
    if len(sides) < 2 and re.search(r"\svs\b", text, re.I):
        raise UnplacedError(
            "syntax", "Join skills with 'or' or 'and', not with commas: @check charm or lore vs hard"
        )
    if len(sides) < 2 or not all(sides):
        raise UnplacedError("syntax", "A check names a skill and what it is against: @check stealth vs hard")
    # "by Fern" may follow the skill or the opposition, or stand among the modifiers.
    named = [modifier[3:] for modifier in modifiers if key_of(modifier).startswith("by ")]
    modifiers = [modifier for modifier in modifiers if not key_of(modifier).startswith("by ")]
    for index, side in enumerate(sides):
        *before, last = split_outside(side, r"\sby\s")
        if before and not _names_a_foe(side, symbols):
            sides[index] = " by ".join(before)
            named.append(last)
    if len(named) > 1:
        raise UnplacedError("syntax", "Only one companion can make a roll.")
    against, foe_ways = _opposition(sides[1], symbols)
    terms = tuple(_modifier(modifier, symbols) for modifier in modifiers)
    return Check(number, _ways(sides[0]), against, foe_ways, terms, symbols.ally(named[0]) if named else "")


def _names_a_foe(text: str, symbols: SymbolTable) -> bool:
    """Return whether a "by" is part of a foe's name, as in "The man by the door with perception"."""
    name, _, skills = key_of(text).rpartition(" with ")
    return key_of(text) in symbols.foes or (name in symbols.foes and " by " not in skills)


def _ways(text: str) -> tuple[Way, ...]:
    ways = []
    for way in loose_key(text).split(" or "):
        words = tuple(way.split(" and "))
        try:
            ways.append(words if way in ATTRIBUTES else of_one_attribute(words))
        except RuleBroken as broken:
            raise UnplacedError("unknown-skill", str(broken)) from None
    return tuple(ways)


def _opposition(text: str, symbols: SymbolTable) -> tuple[int | Foe, tuple[Way, ...]]:
    key = key_of(text)
    if key.isdecimal():
        return whole_number(key), ()
    if loose_key(key) in DIFFICULTIES:
        return DIFFICULTIES[loose_key(key)], ()
    if re.fullmatch(r"(\w+)\s*[+−-]\s*\d+( if .*)?", key) and key not in symbols.foes:
        raise UnplacedError(
            "syntax", "A comma goes before each modifier: @check stealth vs hard, +2 if has Cloak"
        )
    *name, skills = [text] if key in symbols.foes else split_outside(text, r"\swith\s")
    if name:
        return symbols.foe(" with ".join(name)), _ways(skills)
    try:
        return symbols.foe(text), ()
    except UnplacedError:
        names = (*DIFFICULTIES, *(foe.name for foe in symbols.foes.values()))
        hint = did_you_mean(key, names) or f" The difficulties are {', '.join(DIFFICULTIES)}."
        raise UnplacedError(
            "unknown-foe", f"'{unquote(text)}' is neither a difficulty nor a foe.{hint}"
        ) from None


def _modifier(text: str, symbols: SymbolTable) -> Modifier:
    modifier, name = before_colon(text)
    match = _MODIFIER.fullmatch(modifier)
    if not match:
        raise UnplacedError("syntax", f"'{text}' is not a modifier. Write one as +2, -1 or +2 if has Cloak.")
    value = whole_number(match[2]) * (1 if match[1] == "+" else -1)
    return Modifier(
        value, None if match[3] is None else read_condition(match[3].strip(), symbols), unquote(name)
    )
