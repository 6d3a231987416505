"""A USR character's sheet, and how it is read from a hero file and written to one."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache

from msgspec import Struct

from game.errors import RuleBroken
from game.rules import fields
from game.rules.gear import Gear
from game.rules.skills import ATTRIBUTES, Way, attribute_of, of_one_attribute

HERO_DICE = (6, 8, 10)
FIRST_SPECIALISMS = 3
FIRST_BONUS = 2
HIGHEST_BONUS = 5
_HEAVIEST = {6: (1, "light"), 8: (2, "light and medium")}  # the heaviest gear that each Action die allows


class Specialism(Struct, frozen=True):
    name: str
    skills: Way
    bonus: int = FIRST_BONUS

    @property
    def attribute(self) -> str:
        return attribute_of(self.skills)


class Sheet(Struct, frozen=True, cache_hash=True):
    action: int
    wits: int
    ego: int
    hits: int
    specialisms: tuple[Specialism, ...] = ()

    def die(self, attribute: str) -> int:
        return self.action if attribute == "action" else self.wits if attribute == "wits" else self.ego

    def talents_for(self, way: Way) -> list[Specialism]:
        """Return the specialisms that add to a roll of these skills."""
        wanted = set(way)
        return [specialism for specialism in self.specialisms if not wanted.isdisjoint(specialism.skills)]


def hero_sheet(action: int, wits: int, ego: int, specialisms: Sequence[Specialism]) -> Sheet:
    return Sheet(action, wits, ego, action + wits, tuple(specialisms))


def invent(name: object, skills: Sequence[str], bonus: int = FIRST_BONUS) -> Specialism:
    called = fields.name(name, "A specialism", "name")
    if not 1 <= len(skills) <= 2:
        raise RuleBroken(
            f"A specialism covers one or two skills, but '{called}' has {len(skills)}.", "skills"
        )
    if not FIRST_BONUS <= bonus <= HIGHEST_BONUS:
        raise RuleBroken(f"A specialism is worth +{FIRST_BONUS} to +{HIGHEST_BONUS}, not {bonus:+}.", "bonus")
    try:
        return Specialism(called, of_one_attribute(tuple(skills)), bonus)
    except RuleBroken as broken:
        raise RuleBroken(str(broken), "skills") from None


def conflict_with(held: Sequence[Specialism], new: Specialism) -> str | None:
    """Return the reason why `new` cannot be added to the specialisms in `held`, or None if it can."""
    for old in held:
        if old.name.casefold() == new.name.casefold():
            return f"There is already a specialism called {old.name}."
        for skill in old.skills:
            if skill in new.skills:
                return f"No two specialisms may cover the same skill, and {old.name} already covers {skill}."
    return None


def gear_limit(sheet: Sheet, gear: Gear) -> str | None:
    grade, allowed = _HEAVIEST.get(sheet.action, (3, ""))
    if gear.grade <= grade:
        return None
    return f"Gear is limited by the Action die: a d{sheet.action} allows only {allowed} gear."


def read_sheet(data: Mapping[str, object]) -> Sheet:
    data = fields.table(data, "A USR hero", (*ATTRIBUTES, "specialisms"))
    dice: list[int] = []
    for attribute in ATTRIBUTES:
        size = fields.die(data.get(attribute), attribute.title(), HERO_DICE, attribute)
        if size in dice:
            rule = "A hero shares d6, d8 and d10 between Action, Wits and Ego, one each"
            raise RuleBroken(f"{rule}, but this one has two d{size}s.", attribute)
        dice.append(size)
    return hero_sheet(dice[0], dice[1], dice[2], _read_specialisms(data.get("specialisms", [])))


def _read_specialisms(entries: object) -> list[Specialism]:
    if not isinstance(entries, list):
        raise RuleBroken("Each specialism goes under its own [[specialisms]] heading.", "specialisms")
    held: list[Specialism] = []
    for index, entry in enumerate(entries):
        try:
            specialism = read_specialism(entry)
            if reason := conflict_with(held, specialism):
                raise RuleBroken(reason, "skills")
        except RuleBroken as broken:
            raise RuleBroken(str(broken), "specialisms", index, *broken.field) from None
        held.append(specialism)
    if len(held) < FIRST_SPECIALISMS:
        raise RuleBroken(
            f"A hero starts with three specialisms, but this one has {len(held)}.", "specialisms"
        )
    return held


def read_specialism(entry: object) -> Specialism:
    data = fields.table(entry, "A specialism", ("name", "skills", "bonus"))
    skills, bonus = data.get("skills", []), data.get("bonus", FIRST_BONUS)
    if isinstance(skills, str):
        skills = skills.split(",")
    if not isinstance(skills, list) or not all(isinstance(skill, str) for skill in skills):
        raise RuleBroken('A specialism\'s skills are a list, such as ["stealth", "sleight"].', "skills")
    if not re.fullmatch(r"[+-]?\d{1,9}", str(bonus).strip()):
        raise RuleBroken("A specialism's bonus is a whole number, such as 2.", "bonus")
    return invent(data.get("name"), skills, int(str(bonus)))


@cache
def listed_specialisms(read_table: Callable[[str], Mapping[str, object]]) -> tuple[Specialism, ...]:
    """Return the specialisms that a player can choose without inventing one."""
    rows = read_table("specialisms").items()
    return tuple(read_specialism({"name": name, "skills": skills}) for name, skills in rows)


def write_sheet(sheet: Sheet) -> dict[str, object]:
    return {
        **{attribute: f"d{sheet.die(attribute)}" for attribute in ATTRIBUTES},
        "specialisms": [
            {"name": specialism.name, "skills": list(specialism.skills), "bonus": specialism.bonus}
            for specialism in sheet.specialisms
        ],
    }
