"""Compiling the `@check` directive."""

import re

from msgspec.structs import replace

from game.compiler.symbols import SymbolTable, split_outside, unquote
from game.compiler.syntax.expressions import read_condition, read_number, whole_number
from game.compiler.syntax.markup import before_colon
from game.content.tables import archetypes
from game.errors import RuleBroken, did_you_mean
from game.rules.skills import ATTRIBUTES, DIFFICULTIES, Way, of_one_attribute
from game.story.expressions import Expression
from game.story.foes import Foe
from game.story.names import key_of, loose_key
from game.story.problems import UnplacedError
from game.story.steps import Check, Modifier

_MODIFIER = re.compile(r"([+−–-])\s*(\d+)(?:\s+if\b(.*))?", re.I)
_PAIR = re.compile(r"\b(?:min|max)\s*\(", re.I)
_SIGN = re.compile(r"([-+*/%(−–×])")
_ONE_WORD_SUM = re.compile(r"\d*d\d+|health|visits|count .+")


def read_check(number: int, text: str, symbols: SymbolTable) -> Check:
    roll, *modifiers = _between_commas(text)
    plain = symbols.steps.get(("check", roll))
    if type(plain) is Check and all(modifier[:1] in ("+", "-") for modifier in modifiers):
        return replace(plain, line=number, modifiers=tuple([_modifier(one, symbols) for one in modifiers]))
    fixed = [modifier for modifier in modifiers if key_of(modifier) == "no points"]
    modifiers = [modifier for modifier in modifiers if modifier not in fixed]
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
    difficulty = _sum_of_difficulty(sides[1], symbols)
    against, foe_ways = _opposition(sides[1], symbols) if difficulty is None else (0, ())
    terms = tuple(_modifier(modifier, symbols) for modifier in modifiers)
    by = symbols.ally(named[0]) if named else ""
    return Check(number, _ways(sides[0]), against, foe_ways, terms, by, frozenset(), difficulty, not fixed)


def _between_commas(text: str) -> list[str]:
    """Split the text at its commas, except those inside min(…) or max(…)."""
    pieces: list[str] = []
    for piece in split_outside(text, ","):
        if pieces and pieces[-1].count("(") > pieces[-1].count(")") and _PAIR.search(pieces[-1]):
            pieces[-1] += f", {piece}"
        else:
            pieces.append(piece)
    return pieces


def _sum_of_difficulty(text: str, symbols: SymbolTable) -> Expression | None:
    """Return the sum that a roll is against, or None if it is against a plain difficulty or a foe."""
    key = key_of(text)
    if key.isdecimal() or loose_key(key) in DIFFICULTIES:
        return None
    foes = {**archetypes(), **symbols.foes}
    if any(symbols.find("foe", name, foes) for name in (text, *split_outside(text, r"\swith\s")[:-1][:1])):
        return None
    if " with " in key and key not in symbols.variables:
        return None
    first, *rest = _SIGN.split(key, 1)
    if (first := first.strip()) in DIFFICULTIES or first.isdecimal() or first in foes:
        if first not in symbols.variables and re.fullmatch(r"[+−-]\s*\d+( if .*)?", "".join(rest)):
            return None  # It is a modifier that has lost its comma.
        if first in DIFFICULTIES and first not in symbols.variables:
            return read_number(f"{DIFFICULTIES[first]} {''.join(rest)}", symbols)
    if rest or key in symbols.variables or _ONE_WORD_SUM.fullmatch(key):
        try:
            return read_number(text, symbols)
        except UnplacedError:
            if not re.fullmatch(r"[\w\s']+(-[\w\s']+)+", key) or " - " in key:
                raise
    return None  # It may be a foe's name, misspelt.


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
        names = (*DIFFICULTIES, *(foe.name for foe in symbols.foes.values()), *symbols.variables)
        hint = did_you_mean(key, names) or f" The difficulties are {', '.join(DIFFICULTIES)}."
        raise UnplacedError(
            "unknown-foe", f"'{unquote(text)}' is neither a difficulty nor a foe.{hint}"
        ) from None


def _modifier(text: str, symbols: SymbolTable) -> Modifier:
    modifier, name = before_colon(text)
    match = _MODIFIER.fullmatch(modifier)
    if not match and modifier[1:].strip() and modifier[0] in "+−–-":
        total, *condition = split_outside(modifier, r"\sif\b", 1)
        applies = read_condition(condition[0], symbols) if condition else None
        return Modifier(0, applies, unquote(name), read_number(total.removeprefix("+"), symbols))
    if not match:
        hint = did_you_mean(modifier, ["no points"]) or " Write one as +2, -1, +allies or +2 if has Cloak."
        raise UnplacedError("syntax", f"'{text}' is not a modifier.{hint}")
    value = whole_number(match[2]) * (1 if match[1] == "+" else -1)
    return Modifier(
        value, None if match[3] is None else read_condition(match[3].strip(), symbols), unquote(name)
    )
