"""Compiling `@ability` and `@status` into entries like those of the game's own fight tables.

The limits here keep a story's entries from stalling a fight. docs/authors/fight-tables.md lists them.
"""

import re
from collections.abc import Collection, Iterator
from typing import Any, cast, get_args

from msgspec.structs import replace

from game.compiler.directives.ability_names import abilities_named, ability_named, status_named, stock_tables
from game.compiler.symbols import SymbolTable, split_outside, unquote
from game.compiler.syntax.expressions import TRUTHS
from game.compiler.syntax.lines import Line
from game.errors import did_you_mean
from game.rules import fields
from game.rules.fights.entries import (
    BESIDE,
    IN_SIGHT,
    Ability,
    Bonus,
    Condition,
    Creature,
    Effect,
    EffectKind,
    Flag,
    Status,
)
from game.rules.fights.tables import UPGRADED, Entries
from game.rules.roll_plans import Action
from game.rules.skills import ATTRIBUTES, skill_named
from game.story.foes import MAX_HITS, Foe
from game.story.names import key_of
from game.story.problems import UnplacedError

MAX_ENTRIES = 200  # of each kind, in one story
_OWN = "its own "  # starts the key of an entry whose name the stock has too, or might have
_MAX_EFFECTS = _MAX_BONUSES = 6
_MAX_SUMMONS = 5  # the uses of one ability
_FARTHEST = 20
_LONGEST_TEXT = 200
_STRIKES = tuple(action.value for action in Action if action is not Action.FLEE)
_AREAS = {"around": 6, "burst": 3, "spill": 3, "lane": 12, "line": 12}  # each with its largest size
_AMOUNTS = {"harm": MAX_HITS, "heal": MAX_HITS, "push": 8, "pull": 8}
_BARE_EFFECTS = ("swap", "clear", "interrupt", "lose track", "leap", "vault", "order")
_EFFECT_WORDS = (*_AMOUNTS, "status", "summon", "place", *_BARE_EFFECTS)
_ON_ITS_OWNER = ("harm", "heal", "status", "clear", "interrupt", "lose track")
_PLACED = ("fire", "rubble", "snare")
_ABILITY_NUMBERS = {"power": 10, "force": 10, "cost": 10, "nearest": _FARTHEST, "uses": 20, "recharge": 20}
_ABILITY_TRUTHS = ("harms", "exchange", "hits friends", "quick")
_ABILITY_FIELDS = (
    "roll", "skill", "defence", "target", "reach", "area", "effects", "bonus", "when", "broken by",
    "countered by", "counter", "icon", "text", *_ABILITY_NUMBERS, *_ABILITY_TRUTHS,
)  # fmt: skip
_STATUS_FIELDS = (
    "lasts", "until", "bonus", "pace", "flags", "spent", "bad", "grants", "each turn", "at half", "icon",
)  # fmt: skip
_GIVEN = "to its enemies'"
_BONUS = re.compile(rf"([+-]?\d+)(?: ({_GIVEN}|to|against) (.+?))?(?: if (.+))?")


def reserve(kind: str, name: str, symbols: SymbolTable) -> None:
    """Give a declared name its key in the tables. It hides a stock name, and leaves that entry as it is."""
    tables = stock_tables()
    keys, stock = (
        (symbols.ability_keys, tables.written)
        if kind == "ability"
        else (symbols.status_keys, tables.statuses)
    )
    fields.line_of_text(name, "The name", fields.MAX_NAME_LENGTH)
    if UPGRADED in name or "," in name:
        raise UnplacedError("syntax", f"The name '{name}' may not have a comma or a plus sign in it.")
    if len(keys) == MAX_ENTRIES:
        raise UnplacedError("limit", f"A story may have at most {MAX_ENTRIES} lines of @{kind}.")
    key = key_of(name)
    keys[key] = _OWN + key if key in stock else key


class TableCompiler:
    """Reads a story's entries. Every name must have been declared, since they may name each other."""

    def __init__(self, symbols: SymbolTable) -> None:
        self.symbols = symbols
        self.abilities: dict[str, Ability] = {}
        self.statuses: dict[str, Status] = {}
        self.lines: dict[tuple[str, str], Line] = {}

    def read(self, name: str, rest: str, line: Line) -> None:
        symbols, model = self.symbols, re.sub(r"(?i)^like\s", "", rest)
        if line.word == "ability":
            key, ability = symbols.ability_keys[key_of(name)], Ability(name)
            if model:
                ability = self._model(ability_named(model, symbols), self.abilities, stock_tables().written)
            self.abilities[key] = self._ability(replace(ability, name=name, upgrades=()), bool(model), line)
        else:
            key, status = symbols.status_keys[key_of(name)], Status(name)
            if model:
                status = self._model(status_named(model, symbols), self.statuses, stock_tables().statuses)
            # Its name is used in the middle of sentences, as in "is burning".
            self.statuses[key] = self._status(replace(status, name=name[0].lower() + name[1:]), line)
        self.lines[line.word, key] = line

    def _model(self, key: str, own: dict[str, Any], stock: Any) -> Any:
        if found := own.get(key) or stock.get(key.removeprefix(_OWN)):
            return found
        raise UnplacedError("syntax", f"'{key}' must be declared above this line, to be copied by it.")

    def _ability(self, ability: Ability, copied: bool, line: Line) -> Ability:
        faults, given = len(self.symbols.findings.errors), set[str]()
        for entry, field, value in _fields(line):
            with self.symbols.findings.on(entry):
                ability = replace(ability, **self._ability_field(ability, field, value, entry))
                given.add(field)
        if not (copied or ability.roll or "target" in given) and ability.effects:
            if all(effect.on == "self" for effect in ability.effects) and not ability.moves_user:
                ability = replace(ability, target="self")
            elif ability.effects[0].do == "heal":
                ability = replace(ability, target="friend")
        if ability.roll and not (copied or "reach" in given):
            ability = replace(ability, reach=stock_tables().written[ability.roll].reach)
        if ability.roll is Action.SHOVE and not (copied or "harms" in given):
            ability = replace(ability, harms=False)
        if ability.area == "around" and not (copied or "reach" in given):
            ability = replace(ability, reach=ability.size)
        if len(self.symbols.findings.errors) == faults and (fault := _fault_of(ability)):
            self.symbols.findings.add(line, "rule", fault)
        return ability

    def _ability_field(self, ability: Ability, field: str, value: str, entry: Line) -> dict[str, Any]:
        if field in _ABILITY_NUMBERS:
            return {field: number(value, f"'{field}'", 0, _ABILITY_NUMBERS[field])}
        if field in _ABILITY_TRUTHS:
            return {field.replace(" ", "_"): yes_or_no(field, value)}
        match field:
            case "roll":
                roll = _one_of(value, "A roll", (*_STRIKES, "none"))
                return {"roll": None if roll == "none" else Action(roll)}
            case "skill" | "defence":
                return {field: key_of(value) if key_of(value) in ATTRIBUTES else skill_named(value)}
            case "target":
                return {"target": _one_of(value, "A target", ("foe", "friend", "self"))}
            case "reach":
                named = {"beside": BESIDE, "sight": IN_SIGHT, "in sight": IN_SIGHT}.get(key_of(value))
                what = "A reach is 'beside', 'sight', or"
                return {"reach": number(value, what, 1, _FARTHEST, "") if named is None else named}
            case "area":
                shape, _, size = value.partition(" ")
                if (shape := _one_of(shape, "An area", (*_AREAS, "none"))) == "none":
                    return {"area": "", "size": 1}
                return {
                    "area": shape,
                    "size": number(size or "1", f"The size of '{shape}'", 1, _AREAS[shape]),
                }
            case "effects" | "effect":
                return {"effects": self._effects(value)}
            case "counter":
                return {"counter": self._owners_effects(value, field)}
            case "countered by":
                return {"countered_by": status_named(value, self.symbols)}
            case "bonus":
                if (bonus := _bonus(value)).against or bonus.on:
                    raise UnplacedError("rule", "An ability's bonus is to its own roll: 'bonus: +2 if hurt'.")
                return {"bonuses": _with_bonus(ability.bonuses, bonus)}
            case "when":
                return {"when": _one_of(value, "A condition", get_args(Condition))}
            case "broken by":
                ways = ("harm", "crowding", "outwit", "daunt")
                return {"broken_by": _some_of(value, "What breaks an ability", ways)}
            case "icon":
                return {"icon": self.symbols.icon(entry, value) or ability.icon}
            case "text":
                return {"text": fields.line_of_text(value, "An ability's text", _LONGEST_TEXT)}
        raise _no_field("An ability", field, _ABILITY_FIELDS)

    def _status(self, status: Status, line: Line) -> Status:
        faults = len(self.symbols.findings.errors)
        for entry, field, value in _fields(line):
            with self.symbols.findings.on(entry):
                status = replace(status, **self._status_field(status, field, value, entry))
        if len(self.symbols.findings.errors) == faults and "helpless" in status.flags and not status.lasts:
            message = "A status that leaves someone helpless must wear off. Add a line such as 'lasts: 1'."
            self.symbols.findings.add(line, "rule", message)
        return status

    def _status_field(self, status: Status, field: str, value: str, entry: Line) -> dict[str, Any]:
        match field:
            case "lasts":
                return {"lasts": number(re.sub(r"(?i) turns?$", "", value), "'lasts'", 0, 20)}
            case "until":
                return {"until": _one_of(value, "'until'", ("start", "end"))}
            case "bonus":
                return {"bonuses": _with_bonus(status.bonuses, _bonus(value))}
            case "pace":
                return {"pace": number(value, "'pace'", -99, 6)}
            case "flags":
                return {"flags": _some_of(value, "A flag", get_args(Flag))}
            case "spent" | "bad":
                return {field: yes_or_no(field, value)}
            case "grants":
                return {"grants": abilities_named(value, self.symbols)}
            case "each turn" | "at half":
                return {field.replace(" ", "_"): self._owners_effects(value, field)}
            case "icon":
                return {"icon": self.symbols.icon(entry, value)}
        raise _no_field("A status", field, _STATUS_FIELDS)

    def _effects(self, text: str) -> tuple[Effect, ...]:
        written = [] if key_of(text) == "none" else split_outside(text, ",")
        if len(written) > _MAX_EFFECTS:
            raise UnplacedError("limit", f"A list may have at most {_MAX_EFFECTS} effects.")
        return tuple(map(self._effect, written))

    def _owners_effects(self, text: str, field: str) -> tuple[Effect, ...]:
        effects = self._effects(text)
        if other := next((effect.do for effect in effects if effect.do not in _ON_ITS_OWNER), None):
            allowed = ", ".join(_ON_ITS_OWNER)
            raise UnplacedError(
                "rule", f"'{field}' cannot {other}, which needs a user. It may have {allowed}."
            )
        return tuple(replace(effect, on="target") for effect in effects)

    def _effect(self, written: str) -> Effect:
        text, on_self = re.subn(r"(?i)\son self$", "", " ".join(written.split()))
        word, _, rest = (text, "", "") if key_of(text) == "lose track" else text.partition(" ")
        symbols, word = self.symbols, _one_of(word, "An effect", _EFFECT_WORDS, self._as_status(text))
        effect = Effect(cast(EffectKind, "push" if word == "pull" else word))
        if word in _AMOUNTS:
            amount = number(rest, f"The amount after '{word}'", 1, _AMOUNTS[word])
            effect = replace(effect, amount=-amount if word == "pull" else amount)
        elif word == "status":
            effect = replace(effect, what=status_named(rest, symbols))
        elif word == "place":
            effect = replace(effect, what=_one_of(rest, "What is placed", _PLACED))
        elif word == "summon":
            foe = symbols.foe(rest)
            symbols.summoned[key := _OWN + key_of(foe.name)] = foe
            effect = replace(effect, what=key)
        elif rest:
            raise UnplacedError("syntax", f"Nothing follows '{word}'. Put a comma before '{rest}'.")
        if on_self and word not in (*_ON_ITS_OWNER, "leap", "vault", "summon"):
            raise UnplacedError("rule", f"'{word}' cannot be done on self.")
        return replace(effect, on="self") if on_self or word in ("leap", "vault", "summon") else effect

    def _as_status(self, text: str) -> str:
        known = key_of(text) in self.symbols.status_keys or key_of(text) in stock_tables().statuses
        return f" Did you mean 'status {text}'?" if known else ""

    def entries(self) -> Entries | None:
        """Return the story's entries, once those that would feed on each other have been reported."""
        symbols = self.symbols
        if not (self.abilities or self.statuses):
            return None
        if not symbols.findings.errors:
            self._check_chains()
        creatures = {key: _creature(foe) for key, foe in symbols.summoned.items()}
        return Entries(ability=self.abilities, status=self.statuses, creature=creatures)

    def _check_chains(self) -> None:
        statuses, findings = {**stock_tables().statuses, **self.statuses}, self.symbols.findings
        summoning = {key for key, ability in self.abilities.items() if ability.does("summon")}
        for key, status in self.statuses.items():
            line = self.lines["status", key]
            given = (statuses[one.what] for one in (*status.each_turn, *status.at_half) if one.do == "status")
            if other := next((one for one in given if _gives_a_status(one)), None):
                message = (
                    f"This gives '{other.name}', which gives a status too. Such a chain may have one link."
                )
                findings.add(line, "rule", message)
            if summoning.intersection(status.grants):
                findings.add(line, "rule", "A status cannot grant a summoning. Give it to the foe itself.")
        for key in sorted(summoning):
            for effect in self.abilities[key].effects:
                if (foe := self.symbols.summoned.get(effect.what)) and summoning.intersection(foe.abilities):
                    message = f"{foe.name} can summon, so cannot be summoned. Declare a foe who cannot."
                    findings.add(self.lines["ability", key], "rule", message)


def _gives_a_status(status: Status) -> bool:
    return any(effect.do == "status" for effect in (*status.each_turn, *status.at_half))


def _creature(foe: Foe) -> Creature:
    stats = foe.profile
    name = foe.called.capitalize() if foe.nameless else foe.name
    return Creature(name, foe.icon, stats.action, stats.wits, stats.ego, stats.hits, foe.tactic)


def _fault_of(ability: Ability) -> str:
    """Return what is wrong with an ability whose fields are each right by themselves, or ""."""
    at_foe, kinds = ability.target == "foe", {effect.do for effect in ability.effects}
    faults = (
        (
            not (ability.deals_harm or ability.effects),
            "This ability does nothing. Add a line such as 'roll: attack' or 'effects: harm 3'.",
        ),
        (ability.roll and not at_foe, "A roll is made against a foe. Take out 'roll' or 'target'."),
        (ability.bonuses and not ability.roll, "A bonus needs a roll. Add a line such as 'roll: attack'."),
        (
            not at_foe and (ability.moves_user or ability.area in ("line", "spill")),
            "A lane, a line, a spill, a leap or a vault is aimed at a foe. Write 'target: foe'.",
        ),
        (
            ability.area and kinds & {"leap", "vault", "swap"},
            "A leap, a vault or a swap needs a single target. Take out 'area'.",
        ),
        (
            ability.target == "self" and kinds & {"push", "swap", "order"},
            "A push, a pull, a swap or an order is for someone else. Write 'target: foe' or 'friend'.",
        ),
        (
            ability.reach and ability.nearest > ability.reach,
            "'nearest' is past 'reach', so nobody is in range.",
        ),
        (
            ability.does("summon") and not 0 < ability.uses <= _MAX_SUMMONS,
            f"A summoning needs 'uses', from 1 to {_MAX_SUMMONS}.",
        ),
        (
            bool(ability.countered_by) != bool(ability.counter),
            "'countered by' names a status, and 'counter' says what it does. Write both.",
        ),
    )
    return next((message for found, message in faults if found), "")


def _fields(line: Line) -> Iterator[tuple[Line, str, str]]:
    for entry in line.block:
        field, _, value = entry.text.partition(":")
        yield entry, key_of(field.replace("_", " ")).replace("defense", "defence"), value.strip()


def _no_field(what: str, field: str, known: Collection[str]) -> UnplacedError:
    start = next((one for one in known if field.startswith(f"{one} ")), "")
    hint = f" Put a colon after '{start}'." if start else did_you_mean(field, known)
    hint = hint or f" It may have {', '.join(known)}."
    return UnplacedError("syntax", f"{what} has no '{field}'.{hint}")


def number(text: str, what: str, least: int, most: int, verb: str = " is") -> int:
    written = text.strip().replace("−", "-").replace("–", "-")
    if not (re.fullmatch(r"[+-]?\d{1,9}", written) and least <= int(written) <= most):
        found = f"not '{text}'" if text else "but it is missing"
        raise UnplacedError("limit", f"{what}{verb} a whole number from {least} to {most}, {found}.")
    return int(written)


def yes_or_no(field: str, value: str) -> bool:
    """Read a field that is yes or no. One that is given with no value is yes."""
    if key_of(value or "yes") not in TRUTHS:
        raise UnplacedError("type", f"'{field}' is yes or no, not '{value}'.")
    return TRUTHS[key_of(value or "yes")]


def _one_of(text: str, what: str, words: Collection[str], hint: str = "") -> str:
    if (key := key_of(unquote(text))) not in words:
        hint = hint or did_you_mean(key, words)
        raise UnplacedError("syntax", f"{what} is one of {', '.join(words)}; not '{text}'.{hint}")
    return key


def _some_of(text: str, what: str, words: Collection[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(_one_of(one, what, words) for one in re.split(r",| and | or ", text)))


def _bonus(text: str) -> Bonus:
    if not (match := _BONUS.fullmatch(key_of(text).replace("−", "-").replace("–", "-"))):
        ways = "'+2', '-2 to shoot', '+2 against attack if hurt' or \"+2 to its enemies' attack\""
        raise UnplacedError("syntax", f"A bonus is written like {ways}; not '{text}'.")
    value, side, listed, when = match.groups()
    named = _some_of(listed, "What a bonus is for", (*_STRIKES, "all")) if side else ()
    actions = tuple(map(Action, _STRIKES if "all" in named else named))
    condition = cast(Condition, _one_of(when or "always", "A condition", get_args(Condition)))
    bonus = Bonus(number(value, "A bonus", -10, 10), condition)
    return (
        replace(bonus, on=actions) if side == "to" else replace(bonus, against=actions, given=side == _GIVEN)
    )


def _with_bonus(bonuses: tuple[Bonus, ...], bonus: Bonus) -> tuple[Bonus, ...]:
    if len(bonuses) == _MAX_BONUSES:
        raise UnplacedError("limit", f"There may be at most {_MAX_BONUSES} bonuses here.")
    return (*bonuses, bonus)
