"""The rulebook's tables. They are worked out from the rules, so that they cannot disagree with play."""

from functools import cache

from game.content.fight_rule_tables import fight_rule_tables
from game.content.tables import archetypes, quirks, ruleset
from game.rules.health import HERO
from game.rules.ruleset import Actor
from game.rules.ruleset import Table as Table
from game.rules.rulesets import DEFAULT_RULESET, RULESETS
from game.rules.skills import SKILLS
from game.rules.switches import Switches
from game.story.quirk_wording import describe_quirk


def rulebook_table(name: str) -> Table:
    return _tables()[name]


def _skills() -> Table:
    return (("attribute", "skills"), *((name.title(), ", ".join(skills)) for name, skills in SKILLS.items()))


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
    return (("quirk", f"what it does under {RULESETS[system].title}"), *rows)


def _healths(system: str) -> Table:
    columns = []
    for switches in (Switches(), Switches(fights="plain")):
        rules = ruleset(system, switches)
        foes = [Actor(foe.name, foe.name, rules.foe_sheet(foe.profile)) for foe in archetypes().values()]
        party = rules.begin_fight(rules.new_party(Actor(HERO, "", foes[0].sheet)), foes, "")
        columns.append([str(rules.health_of(party, who).full) for who in (HERO, *(foe.id for foe in foes))])
    names = ("Your side", *(foe.name for foe in archetypes().values()))
    unit = rules.health_of(party, HERO).unit
    return (("who", f"{unit} in a tactical fight", "in a plain fight"), *zip(names, *columns, strict=True))


@cache
def _tables() -> dict[str, Table]:
    """Return every table that a rule can show, by the name that `rulebook.toml` gives it."""
    tables = {"skills": _skills(), "foes": _foes()}
    tables |= fight_rule_tables(ruleset(DEFAULT_RULESET))
    for name in RULESETS:
        tables.update(ruleset(name).rulebook_tables())
        tables[f"{name}-quirks"] = _quirks(name)
        if ruleset(name).health.shared:
            tables[f"{name}-healths"] = _healths(name)
    return tables
