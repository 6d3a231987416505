"""Advice about a name that is not declared. Often the right fix is something other than declaring it."""

import re
from typing import Protocol

from game.compiler.diagnostics.other_tools import OUR_WAYS
from game.rules.skills import ATTRIBUTES, SKILLS
from game.story.foes import Foe
from game.story.items import Item
from game.story.names import key_of
from game.story.scenario import VariableDeclaration
from game.story.text import HERO_FIELDS

EVERY_SKILL = frozenset(skill for skills in SKILLS.values() for skill in skills)
_LUCK = (
    " For luck, roll dice, as in '@set coins += 2d6',"
    " or write '@random' with a '* …' block below it for each outcome."
)
_SIGNS = {
    "isnot": "!=", "isnt": "!=", "neq": "!=", "eq": "=", "equals": "=",
    "gte": ">=", "gt": ">", "lte": "<=", "lt": "<", "&&": "and", "&": "and", "||": "or", "|": "or",
    "plus": "+", "minus": "-", "mod": "%", "modulo": "%",
}  # fmt: skip
_OTHER_SIGN = re.compile(
    r"&&?|\|\|?|(?<=\s)(?:isnot|isnt|neq|eq|equals|gte?|lte?|plus|minus|mod|modulo)(?=\s|$)"
)
_HEALTH = ("hits", "hp", "health", "hit points")
_OUTCOMES = ("success", "failure", "benefit", "complication", "won", "lost", "fled")
_HERO = ("hero", "the hero", "you", "me", "player", "the player", "self")
_SEVERAL = re.compile(r"(\d+)\s*[x×]?\s+(.+)|(.+?)\s+[x×]?\s*(\d+)")
_LIST = re.compile(r"\s*,\s*|\s+(?:and|&)\s+")


class DeclaredNames(Protocol):
    """This is the part of the symbol table that advice needs."""

    scenes: dict[str, str]
    variables: dict[str, VariableDeclaration]
    items: dict[str, Item]
    foes: dict[str, Foe]
    allies: dict[str, Foe]


def about_a_variable(name: str, symbols: DeclaredNames) -> str:
    """Return advice that is more useful than suggesting a similar name, or ""."""
    key = key_of(name)
    if re.fullmatch(r"\d*d\d+|(?:random|rand|roll|either|dice)\s*(?:\(.*)?", key):
        return _LUCK
    if sign := _OTHER_SIGN.search(key):
        return f" Write '{_SIGNS[sign[0]]}' for '{sign[0]}'."
    if key.endswith("%"):
        return f" There is no %=. Write it in full, as in '@set {(left := name[:-1].strip())} = {left} % 2'."
    if "(" in key:
        return " The only functions are min(a, b) and max(a, b)."
    if re.search("[,?:]", key):
        return " Join conditions with 'and' or 'or'. In prose, write '{if warned: this | that}'."
    if key[0] in "'`":
        return " Text goes in double quotes."
    if key.startswith("hero."):
        return " A condition cannot ask that. It can ask 'skilled stealth', 'injured' and 'has Torch'."
    if key in symbols.items:
        return f" It is an item: ask 'has {name}' or 'count {name}', and change it with @give or @take."
    if key in symbols.allies:
        return f" That is a companion: ask 'with {name}', and change it with @join or @leave."
    return ""


def declaring_a_variable(name: str, value: str, symbols: DeclaredNames) -> str:
    """Return advice for a name that is not similar to any declared variable.

    `value` is its likely first value, or "" if that is not known.
    """
    key, other = key_of(name), ""
    if key in symbols.scenes:
        other = f"To ask about the scene, write 'visited {name}'."
    elif key in EVERY_SKILL:
        other = f"To ask about the skill, write 'skilled {key}', or roll it with @check."
    elif key in ATTRIBUTES:
        other = "To test the hero's attribute, roll it with @check."
    elif key in _HEALTH:
        other = "The hero's Hits are changed by @hurt and @heal, and asked about by 'health' or 'injured'."
    elif key in _OUTCOMES:
        other = f"For how a roll or a fight came out, write '@{key}'."
    elif key in HERO_FIELDS:
        other = f"For the hero's, write '{{hero.{key}}}'."
    how = f"'@var {name} = {value}'" if value else f"'@var {name} = 0', or '= no', or '= \"\"' for text"
    return f" {other} For a variable of your own, write {how}." if other else f" Declare it with {how}."


def about_an_item(name: str, symbols: DeclaredNames) -> str:
    key = key_of(name)
    several = _SEVERAL.fullmatch(key)
    one = (several[2] or several[3]) if several else key
    if one in symbols.variables:
        return f" '{one}' is a variable: change it with '@set {one} += 1', and ask '{one} > 0'."
    if several and (
        item := symbols.items.get(one)
        or symbols.items.get(re.sub("e?s$", "", one))
        or symbols.items.get(one[:-1])
    ):
        count = several[1] or several[4]
        return f" A line gives or takes one, so repeat it. To ask, write 'count {item.name} >= {count}'."
    if (denied := re.fullmatch(r"(?:no|not)\s+(.+)", key)) and denied[1] in symbols.items:
        return f" Write 'not has {symbols.items[denied[1]].name}'."
    if key in symbols.allies:
        return f" That is a companion: write '@join {name}', '@leave {name}' or 'with {name}'."
    if len(names := _LIST.split(key)) > 1 and any(part in symbols.items for part in names):
        return " Name one item at a time."
    return ""


def about_a_companion(name: str, symbols: DeclaredNames) -> str:
    key = key_of(name)
    if key in _HERO:
        return " For the hero, leave the name out."
    if key in symbols.foes:
        return " That is a foe, whom only a fight can hurt. One who can join the hero is an @ally."
    if key in symbols.items:
        return f" It is an item: write 'has {name}', '@give {name}' or '@take {name}'."
    if len(names := _LIST.split(key)) > 1 and any(part in symbols.allies for part in names):
        return " Name one companion at a time."
    return ""


def about_a_foe(name: str) -> str:
    if re.match(r"(?:\d+x?|two|three|four|five|six)\s|.*\s[x×]?\s*\d+$|.*\s(?:and|&)\s", key_of(name)):
        return " Several foes are written as in '@fight brute, 2 x minion'."
    return ""


def about_a_scene(name: str) -> str:
    if name in ("END", "DONE"):
        return f" To finish, write {OUR_WAYS['finish']}."
    if name.endswith("->"):
        return " To go there and come back, write '@call Scene'; to come back, write '@return'."
    return ""
