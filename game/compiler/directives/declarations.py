"""Compiling the declarations: `@var`, `@item`, `@foe` and `@ally`."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, get_args

from msgspec.structs import replace

from game.compiler.directives.ability_names import abilities_named, ability_named, lasting_status, names_in
from game.compiler.directives.fight_tables import TableCompiler, reserve, yes_or_no
from game.compiler.directives.media import face_file
from game.compiler.symbols import SymbolTable, unquote
from game.compiler.syntax.expressions import OWN_WORDS, read_expression
from game.compiler.syntax.lines import Line
from game.compiler.syntax.markup import before_colon
from game.content.items import read_item
from game.content.tables import archetypes, quirks
from game.errors import did_you_mean
from game.rules import fields
from game.rules.fights.tables import Entries
from game.rules.gear import read_gear
from game.rules.ruleset import FoeStats
from game.rules.skills import ATTRIBUTES, skill_named
from game.story.expressions import Constant
from game.story.foes import DEFAULT_FOE, FOE_DICE, MAX_SPECIALISMS, Foe, Moment, Quirk
from game.story.names import key_of, plain_spaces
from game.story.problems import UnplacedError
from game.story.scenario import VariableDeclaration

DECLARATIONS = frozenset(("var", "item", "foe", "ally", "hint", "ability", "status", "place"))
_ENTRIES = ("ability", "status")
# The kind of name that each declares. Foes and companions are looked up together.
KINDS = {
    "var": "variable",
    "item": "item",
    "foe": "foe",
    "ally": "foe",
    "ability": "ability",
    "status": "status",
}
_FOE_FIELDS = (
    "hits",
    *ATTRIBUTES,
    "weapon",
    "armour",
    "specialism",
    "fights like",
    "look",
    "quirk",
    "mindless",
    "never yields",
    "moves",
    "falls",
    "icon",
    "face",
    "abilities",
    "always",
    "says",
)
_LONGEST_SPEECH = 200
_LONGEST_VERB = 60
_MAX_SPEECHES = 30
_MOMENTS: dict[str, Moment] = {moment: moment for moment in get_args(Moment)}


def declare(lines: list[Line], symbols: SymbolTable) -> Entries | None:
    """Add each declaration to the symbols, and return the story's own entries for the fight tables."""
    first: dict[tuple[str, str], Line] = {}
    entries = []
    for line in sorted(lines, key=lambda line: line.word not in _ENTRIES):
        if line.word in ("hint", "place"):
            continue  # These are read with the endings, and with the journey.
        with symbols.findings.on(line):
            name, rest = name_and_rest(line)
            if not name:
                raise UnplacedError("syntax", f"@{line.word} needs a name.")
            key = key_of(name)
            if (other := first.setdefault((line.word, key), line)) is not line:
                where = f"{other.file}, line {other.number}"
                fix = " To change it in play, write @set." if line.word == "var" else ""
                raise UnplacedError("duplicate-name", f"'{name}' is already declared, in {where}.{fix}")
            if line.block:
                line = _without_former_names(line, key, symbols)
            # Each name is added before its details are read, so that one error is not reported at every use.
            if line.word == "var":
                symbols.variables[key] = VariableDeclaration(name, 0)
                symbols.variables[key] = _variable(name, rest, symbols)
            elif line.word in _ENTRIES:
                reserve(line.word, name, symbols)
                entries.append((name, rest, line))
            elif line.word == "item":
                symbols.items[key] = read_item(name, "", "")
                item = read_item(name, rest, " ".join(map(_as_written, _all_lines(line.block))))
                gives = tuple(ability_named(ability, symbols) for ability in item.abilities)
                always = tuple(lasting_status(status, line, symbols) for status in item.statuses)
                symbols.items[key] = replace(item, abilities=gives, statuses=always)
            else:
                table = symbols.foes if line.word == "foe" else symbols.allies
                table[key] = replace(DEFAULT_FOE, name=name)
                table[key] = _foe(name, rest, line, symbols)
    symbols.foes = symbols.allies | symbols.foes
    for old, new in symbols.renamed.get("foe", {}).items():
        if new in symbols.faces:
            symbols.faces.setdefault(old, symbols.faces[new])  # A @person may still go by the old name.
    tables = TableCompiler(symbols)
    for name, rest, line in entries:
        with symbols.findings.on(line):
            tables.read(name, rest, line)
    symbols.expressions.clear()  # they were parsed before every name was declared
    symbols.pending_warnings.clear()
    for (word, key), line in first.items():
        if word == "var" and isinstance(text := symbols.variables[key].value, str) and "{" in text:
            filled = read_expression(f'"{text}"', symbols)[0]
            if filled != Constant(text):
                symbols.variables[key] = replace(symbols.variables[key], filled=filled)
            symbols.report_warnings(line)
    return tables.entries()


def name_and_rest(line: Line) -> tuple[str, str]:
    """Return the name that a declaration gives, and what follows its colon or its equals sign."""
    name, rest = line.text.partition("=")[::2] if line.word == "var" else before_colon(line.text)
    return unquote(name), rest


def _without_former_names(line: Line, key: str, symbols: SymbolTable) -> Line:
    """Record each `@was` in the declaration's block, and return the declaration without them."""
    for entry in line.block:
        with symbols.findings.on(entry):
            if entry.word == "was":
                _add_former_name(line.word, entry.text, key, symbols)
            elif line.word == "var":
                raise UnplacedError("indent", "Only @was may be indented under a @var.")
    return replace(line, block=[entry for entry in line.block if entry.word != "was"])


def _add_former_name(word: str, name: str, key: str, symbols: SymbolTable) -> None:
    if word not in ("var", "item", "foe", "ally"):
        raise UnplacedError("syntax", f"Saves cannot follow a renamed {word}, so it takes no @was.")
    if not (old := symbols.keys[name]):
        raise UnplacedError("syntax", "Something must follow @was on its line.")
    if old != key and (other := symbols.renamed.setdefault(KINDS[word], {}).setdefault(old, key)) != key:
        raise UnplacedError("duplicate-name", f"'{unquote(name)}' is already a former name of '{other}'.")


def _all_lines(block: Sequence[Line]) -> Iterator[Line]:
    for line in block:
        yield line
        yield from _all_lines(line.block)


def _as_written(line: Line) -> str:
    return line.text.removesuffix("\\").rstrip()


def _variable(name: str, value: str, symbols: SymbolTable) -> VariableDeclaration:
    if key_of(name) in OWN_WORDS:
        raise UnplacedError(
            "syntax", f"'{name}' is one of the format's own words. Give the variable another name."
        )
    if name[0].isdigit() or re.search(r"""[(){}|:"=!<>+*/,]""", name) or not value.strip():
        raise UnplacedError(
            "syntax", "A variable is declared with a name and its first value: @var coins = 3"
        )
    if (text := re.fullmatch(r'["“„]([^"“”„]*\{[^"“”„]*)["“”]', value.strip())) is not None:
        return VariableDeclaration(name, text[1])  # its braces are read later, once every name is declared
    try:
        first = read_expression(value.strip(), symbols)[0]
    except UnplacedError as mistake:
        if mistake.code != "unknown-variable":
            raise
        first = None
    if not isinstance(first, Constant):
        raise UnplacedError("type", 'A variable starts as a whole number, yes, no, or "text" in quotes.')
    return VariableDeclaration(name, first.value)


def _archetype(name: str) -> Foe:
    if key_of(name) not in archetypes():
        hint = did_you_mean(name, archetypes()) or f" They are {', '.join(archetypes())}."
        raise UnplacedError("unknown-foe", f"There is no archetype called '{name}'.{hint}")
    return archetypes()[key_of(name)]


def _field_key(field: str) -> str:
    return key_of(field).replace("armor", "armour")


def is_foe_field(field: str) -> bool:
    """Return whether these words can stand before the colon on a line of a `@foe` block."""
    key = _field_key(field)
    if key.startswith("says "):
        return _moment_named(key) in _MOMENTS
    return key in (*_FOE_FIELDS, "ability")


def _foe(name: str, archetype: str, line: Line, symbols: SymbolTable) -> Foe:
    base = DEFAULT_FOE if key_of(archetype) in ("", "none") else _archetype(archetype)
    foe = replace(base, name=name, nameless=False)
    specialisms = 0
    for entry in line.block:
        with symbols.findings.on(entry):
            field, value = (part.strip() for part in entry.text.partition(":")[::2])
            field = _field_key(field)
            specialisms += field == "specialism" and key_of(value) != "none"
            if specialisms > MAX_SPECIALISMS and field == "specialism":
                raise UnplacedError("rule", "A foe has three specialisms at most.")
            if field in ("hits", "specialism", *ATTRIBUTES):
                foe = replace(foe, profile=replace(foe.profile, **_profile_fields(foe.profile, field, value)))
            else:
                foe = replace(foe, **_traits(foe, field, value, entry, symbols))
    return foe


def _profile_fields(profile: FoeStats, field: str, value: str) -> dict[str, Any]:
    if field == "hits":
        if not re.fullmatch(r"0*[1-9]\d?", value):
            raise UnplacedError("rule", f"A foe has 1 to 99 Hits, not '{value}'.")
        return {"hits": int(value.lstrip("0"))}
    if field in ATTRIBUTES:
        return {field: fields.die(value, f"A foe's {field.title()}", FOE_DICE)}
    if key_of(value) == "none":
        return {"specialisms": ()}
    skills = dict.fromkeys(skill_named(word) for word in re.split(r",|\band\b", value, flags=re.I))
    new = tuple(skill for skill in skills if not any(skill in held for held in profile.specialisms))
    return {"specialisms": (*profile.specialisms, new) if new else profile.specialisms}


def _moment_named(field: str) -> str:
    """Return the word that matters in a field such as "says on a hit"."""
    return " ".join(word for word in field.split()[1:] if word not in ("at", "when", "on", "a", "the"))


def _speech(foe: Foe, field: str, text: str) -> tuple[Moment, str]:
    moment = _moment_named(field)
    if moment and moment not in _MOMENTS:
        ways = "'says at start', 'says when ready', 'says on a hit', 'says at half' or 'says when out'"
        raise UnplacedError("syntax", f"A foe has no '{field}'. Write {ways}, then a colon and the words.")
    if not (text := fields.line_of_text(unquote(text), "What a foe says", _LONGEST_SPEECH)):
        raise UnplacedError("syntax", f"The words are missing: {field}: You are late.")
    if len(foe.lines) == _MAX_SPEECHES:
        raise UnplacedError("limit", f"A foe may have at most {_MAX_SPEECHES} things to say.")
    return _MOMENTS[moment or "start"], text


def _traits(foe: Foe, field: str, value: str, entry: Line, symbols: SymbolTable) -> dict[str, Any]:
    if field.partition(" ")[0] == "says":
        return {"lines": (*foe.lines, _speech(foe, field, value))}
    match field:
        case "abilities" | "ability":
            return {"abilities": abilities_named(value, symbols, foe.abilities)}
        case "always":
            keys = [lasting_status(name, entry, symbols) for name in names_in(value, foe.traits)]
            return {"traits": tuple(dict.fromkeys((*foe.traits, *keys)))}
        case "weapon" | "armour":
            kind, _, name = value.removesuffix(")").partition("(")
            return {field: read_gear(plain_spaces(unquote(kind)), field, " ".join(name.split()))}
        case "fights like":
            model = _archetype(re.sub(r"(?i)^an?\s", "", value))
            return {"tactic": model.tactic, "manner": model.manner, "pace": model.pace}
        case "quirk":
            return {"quirk": quirks().get(key_of(value).replace(" ", "-")) or Quirk(value)}
        case "look":
            return {"look": value}
        case "icon":
            return {"icon": symbols.icon(entry, value) or foe.icon}
        case "face":
            symbols.faces[key_of(foe.name)] = face_file(value, symbols)
            return {}
        case "moves" | "falls":
            if not (words := fields.line_of_text(unquote(value), f"'{field}'", _LONGEST_VERB).rstrip(".")):
                example = "creeps" if field == "moves" else "goes limp"
                raise UnplacedError(
                    "syntax", f"The words that follow its name are missing: {field}: {example}"
                )
            return {field: words}
        case "mindless" | "never yields":
            return {field.replace(" ", "_"): yes_or_no(field, value)}
    hint = did_you_mean(field, _FOE_FIELDS) or f" It may have {', '.join(_FOE_FIELDS)}."
    raise UnplacedError("syntax", f"A foe has no '{field}'.{hint}")
