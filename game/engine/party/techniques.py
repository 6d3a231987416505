"""The techniques and spells that a hero brings to a fight."""

from game.engine.party.hero import Hero
from game.rules.fights.tables import UPGRADED
from game.rules.ruleset import Rules

SPELLS_KNOWN = 2
_PRACTISED = "practised"  # the upgrade that comes with a talent that covers only one skill


def techniques(rules: Rules, hero: Hero) -> tuple[str, ...]:
    """Return the keys of the hero's techniques, each with its upgrades."""
    tables, held = rules.fights, rules.creation.held(hero.sheet)
    skills = (*(skill for talent in held for skill in talent.skills), *hero.techniques)
    narrow = [(talent.skills[0], _PRACTISED) for talent in held if len(talent.skills) == 1]
    return tuple(
        UPGRADED.join([skill, *(upgrade for of, upgrade in (*narrow, *hero.upgrades) if of == skill)])
        for skill in dict.fromkeys(skills)
        if skill in tables.techniques
    )


def spells(rules: Rules, hero: Hero) -> tuple[str, ...]:
    """Return the hero's spells. Until they have chosen, the first in the table make up the number."""
    if not rules.has_skill(hero.sheet, "magic"):
        return ()
    known = dict.fromkeys(
        spell for spell in (*hero.spells, *rules.fights.spells) if spell in rules.fights.spells
    )
    return tuple(known)[: max(SPELLS_KNOWN, len(hero.spells))]


def lent_name(rules: Rules, hero: Hero, key: str) -> str:
    """Return the name of the invented talent that gives a technique, or "" if it is not from one."""
    listed = {talent.name for talent in rules.creation.guide.listed}
    skill = key.partition(UPGRADED)[0]
    invented = (talent for talent in rules.creation.held(hero.sheet) if talent.name not in listed)
    return next((talent.name for talent in invented if skill in talent.skills), "")
