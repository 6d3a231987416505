"""Reading and writing a hero's spells, learned techniques and upgrades."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from game.engine.party.hero import Hero
from game.errors import RuleBroken, did_you_mean
from game.rules import fields
from game.rules.creation import TalentChoice
from game.rules.ruleset import Rules
from game.story.names import key_of

CHOICE_FIELDS = ("spells", "techniques", "upgrades")


def read_choices(rules: Rules, hero: Hero, data: Mapping[str, object]) -> Hero:
    """Return the hero with the choices in the data. Raises RuleBroken if one is unknown or not earned."""
    if not any(field in data for field in CHOICE_FIELDS):
        return hero
    tables = rules.fights
    spells = _read_keys(data.get("spells", []), _names(rules, tables.spells), "spell", "spells")
    if spells and not rules.has_skill(hero.sheet, "magic"):
        raise RuleBroken(
            f"Only a hero with the skill magic knows spells, and {hero.name} lacks it.", "spells"
        )
    names = _names(rules, tables.techniques)
    learned = _read_keys(data.get("techniques", []), names, "technique", "techniques")
    givers = {skill: talent for talent in rules.creation.held(hero.sheet) for skill in talent.skills}
    for skill in learned:
        if skill in givers:
            raise RuleBroken(
                f"{givers[skill].name} already gives {names[skill]}. "
                "List only the techniques that were learned without their skills.",
                "techniques",
            )
    upgrades = _read_upgrades(rules, hero, data.get("upgrades", {}), givers)
    return replace(hero, spells=spells, techniques=learned, upgrades=upgrades)


def write_choices(hero: Hero) -> dict[str, object]:
    """Return only the fields that hold something."""
    upgrades: dict[str, list[str]] = {}
    for skill, upgrade in hero.upgrades:
        upgrades.setdefault(skill, []).append(upgrade)
    written = zip(CHOICE_FIELDS, (list(hero.spells), list(hero.techniques), upgrades), strict=True)
    return {field: value for field, value in written if value}


def _names(rules: Rules, keys: Sequence[str]) -> dict[str, str]:
    return {key: rules.fights.ability(key).name for key in keys}


def _read_key(word: str, names: Mapping[str, str], noun: str, *field: str) -> str:
    """Return the key of an entry that is written by its key or by its name."""
    for key, name in names.items():
        if key_of(word) in (key_of(key), key_of(name)):
            return key
    hint = did_you_mean(word, (*names.values(), *names)) or f" Choose from {', '.join(names.values())}."
    raise RuleBroken(f"There is no {noun} called '{word.strip()[:60]}'.{hint}", *field)


def _read_keys(written: object, names: Mapping[str, str], noun: str, *field: str) -> tuple[str, ...]:
    if isinstance(written, str):
        written = [word for word in written.split(",") if word.strip()]
    if not isinstance(written, list) or not all(isinstance(word, str) for word in written):
        example = next(iter(names.values()))
        raise RuleBroken(f'{field[0].title()} are a list of names, such as ["{example}"].', *field)
    keys: list[str] = []
    for word in written:
        if (key := _read_key(word, names, noun, *field)) in keys:
            raise RuleBroken(f"{names[key]} is among the {field[0]} twice.", *field)
        keys.append(key)
    return tuple(keys)


def _read_upgrades(
    rules: Rules, hero: Hero, written: object, givers: Mapping[str, TalentChoice]
) -> tuple[tuple[str, str], ...]:
    tables, creation = rules.fights, rules.creation
    if written != [] and not isinstance(written, Mapping):
        raise RuleBroken('Upgrades go under an [upgrades] heading, as in Disarm = ["sure"].', "upgrades")
    names = _names(rules, tables.techniques)
    taken: dict[tuple[TalentChoice, int], tuple[str, str]] = {}
    places: dict[str, tuple[str, str]] = {}
    for word, listed in fields.table(written or {}, "The upgrades", None, "upgrades").items():
        place = "upgrades", word
        skill = _read_key(word, names, "technique", *place)
        places[skill], pairs = place, tables.ability(skill).upgrades
        steps = {key: step for step, pair in enumerate(pairs) for key in pair}
        offered = {key: tables.upgrades[key].name for key in steps}
        for key in _read_keys(listed, offered, f"upgrade to {names[skill]}", *place):
            if (talent := givers.get(skill)) is None:
                raise RuleBroken(f"Only a hero with the skill {skill} can upgrade {names[skill]}.", *place)
            if steps[key] >= creation.open_upgrades(hero.sheet, talent):
                raise RuleBroken(
                    f"{talent.name} has not earned '{offered[key]}' yet. {creation.guide.upgrade_rule}",
                    *place,
                )
            if rival := taken.get((talent, steps[key])):
                raise RuleBroken(
                    f"{talent.name} takes only one {('first', 'second')[steps[key]]} upgrade, so it cannot "
                    f"have both '{tables.upgrades[rival[1]].name}' and '{offered[key]}'.",
                    *place,
                )
            taken[talent, steps[key]] = skill, key
    for (talent, step), (skill, key) in taken.items():
        if step and (talent, step - 1) not in taken:
            raise RuleBroken(
                f"'{tables.upgrades[key].name}' is a second upgrade, and {talent.name} has no first one.",
                *places[skill],
            )
    return tuple(sorted(taken.values()))
