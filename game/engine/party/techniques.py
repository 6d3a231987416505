"""The techniques and spells that a hero brings to a fight."""

from game.engine.party.hero import Hero
from game.rules.creation import TalentChoice
from game.rules.fights.tables import UPGRADED
from game.rules.ruleset import Rules

SPELLS_KNOWN = 2
_PRACTISED = "practised"  # the upgrade that comes with a talent that covers only one skill


def techniques(rules: Rules, hero: Hero) -> tuple[str, ...]:
    """Return the keys of the hero's techniques, each with its upgrades."""
    held = rules.creation.held(hero.sheet)
    keys = [key for talent in held for key in talent_techniques(rules, talent)]
    given = {key.partition(UPGRADED)[0]: key for key in keys}
    learned = {skill: skill for skill in hero.techniques if skill in rules.fights.techniques}
    return tuple(
        UPGRADED.join([given.get(skill, skill), *(upgrade for of, upgrade in hero.upgrades if of == skill)])
        for skill in given | learned
    )


def talent_techniques(rules: Rules, talent: TalentChoice) -> tuple[str, ...]:
    """Return the keys of the techniques that a talent gives, before any upgrade is chosen."""
    narrow = f"{UPGRADED}{_PRACTISED}" if len(talent.skills) == 1 else ""
    return tuple(skill + narrow for skill in talent.skills if skill in rules.fights.techniques)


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
    # A talent that was given no name is called by its skills, which would add nothing.
    named = (talent for talent in invented if talent.name.casefold() != " and ".join(talent.skills))
    return next((talent.name for talent in named if skill in talent.skills), "")
