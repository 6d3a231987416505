"""The rulebook's tables. They are worked out from the rules, so that they cannot disagree with play."""

from collections.abc import Callable
from functools import partial

from game.content.tables import archetypes, quirks, ruleset
from game.rules.ruleset import Actor
from game.rules.simu.sheet import COLUMNS
from game.rules.skills import DIFFICULTIES, SKILLS
from game.rules.usr.sheet import HERO_DICE, Specialism, hero_sheet
from game.story.quirks import describe_quirk

Table = tuple[tuple[str, ...], ...]  # the first row holds the headings


def rulebook_table(name: str) -> Table:
    return _TABLES[name]()


def _skills() -> Table:
    return (("attribute", "skills"), *((name.title(), ", ".join(skills)) for name, skills in SKILLS.items()))


def _chances() -> Table:
    rules = ruleset("usr")
    rows = [("chance", *(f"{name.title()} {number}" for name, number in DIFFICULTIES.items()))]
    for sides in HERO_DICE:
        for skill, bonus in (("melee", ""), ("stealth", "+2")):
            actor = Actor("", "", hero_sheet(sides, 0, 0, [Specialism("", ("stealth",))]))
            plans = (
                rules.plan_check(rules.new_party(actor), actor, [(skill,)], number, ())
                for number in DIFFICULTIES.values()
            )
            cells = ("automatic" if plan.automatic else str(rules.odds(plan).chance) for plan in plans)
            rows.append((f"d{sides}{bonus}", *cells))
    return tuple(rows)


def _traits() -> Table:
    rows = (
        (trait, name.title(), ", ".join(skills))
        for name, column in COLUMNS.items()
        for trait, skills in column.items()
    )
    return (("trait", "attribute", "skills"), *rows)


def _foes() -> Table:
    rows = (
        (
            foe.name,
            f"d{foe.profile.action} d{foe.profile.wits} d{foe.profile.ego}",
            str(foe.profile.hits),
            ", ".join(skills[0] for skills in foe.profile.specialisms),
            ", ".join(gear.kind if gear else "none" for gear in (foe.weapon, foe.armour)),
            foe.manner,
        )
        for foe in archetypes().values()
    )
    return (("archetype", "dice", "Hits", "+2 in", "weapon, armour", "how it fights"), *rows)


def _quirks(system: str) -> Table:
    rows = ((name, describe_quirk(quirk, ruleset(system))) for name, quirk in quirks().items())
    return (("quirk", f"what it does under {system.upper()}"), *rows)


_TABLES: dict[str, Callable[[], Table]] = {
    "skills": _skills,
    "chances": _chances,
    "traits": _traits,
    "foes": _foes,
    "quirks": partial(_quirks, "usr"),
    "simu-quirks": partial(_quirks, "simu"),
}
