"""Describes foes in words."""

from collections import Counter
from collections.abc import Sequence

from game.compiler.foe_text import archetype_of
from game.content.tables import table
from game.rules.fights.entries import Grant
from game.rules.fights.wording import describe_archetype
from game.rules.roll_plans import Action
from game.rules.ruleset import Rules
from game.rules.words import as_sentences
from game.story.foes import Encounter, Foe, Quirk, Tactic
from game.story.quirk_wording import describe_quirk
from game.views.narration.words import capital, listing


def word_quirk(quirk: Quirk, rules: Rules) -> str:
    text = describe_quirk(quirk, rules)
    return f"{capital(quirk.name)}: {text}" if quirk.name else text


def describe_foe(foe: Foe, rules: Rules) -> str:
    nature = "mindless" if foe.mindless else "", "never yields" if foe.never_yields else ""
    return as_sentences((foe.manner, *nature, word_quirk(foe.quirk, rules)))


def _archetype(foe: Foe, rules: Rules) -> Grant | None:
    """Return the rule of the foe's archetype, if it is in force and the foe has what it takes."""
    grant = rules.fights.archetypes.get(foe.tactic)
    needs = {rules.fights.ability(key).roll for key in grant.abilities} if grant else set()
    if Action.SHOOT in needs and not (foe.weapon and foe.weapon.ranged):
        return None
    return (
        None if Action.CAST in needs and not rules.has_skill(rules.foe_sheet(foe.profile), "magic") else grant
    )


def foe_rule(foe: Foe, rules: Rules) -> str:
    """Return the rule of a foe's archetype as a short sentence with no subject, or "" if none is in force."""
    rows = table("archetypes").values() if _archetype(foe, rules) else ()
    return as_sentences([row["rule"] for row in rows if row["tactic"] == foe.tactic])


def foe_answer(foe: Foe, rules: Rules) -> str:
    """Return how to beat the rule of a foe's archetype."""
    if foe.never_yields and foe.tactic is Tactic.SWARM:
        return ""  # The answer to minions is to make them run.
    return grant.answer if (grant := _archetype(foe, rules)) else ""


def foe_rules(foe: Foe, rules: Rules) -> list[tuple[str, str]]:
    """Return the name of each of a foe's own traits and abilities, and what it does, with its figures."""
    grant = _archetype(foe, rules) or Grant()
    # A save of an edited story may name entries that the story has lost.
    abilities = (key for key in foe.abilities if rules.fights.find(key))
    traits = (key for key in foe.traits if key in rules.fights.statuses)
    return describe_archetype(Grant((*abilities, *grant.abilities), (*grant.traits, *traits)), rules)


def introduce(foe: Foe, number: int, rules: Rules) -> str:
    name = foe.name if number == 1 else f"{number} × {foe.called.removeprefix('the ')}"
    gear = listing([gear.name for gear in (foe.weapon, foe.armour) if gear and gear.name])
    lines = f"{name} ({gear})" if gear else name, foe.look, foe_rule(foe, rules), word_quirk(foe.quirk, rules)
    return as_sentences(lines)


def word_band(foes: Sequence[Foe]) -> str:
    names = Counter(foe.called for foe in foes).items()
    return listing([name if n == 1 else f"{n} × {name.removeprefix('the ')}" for name, n in names])


def word_shortfall(encounter: Encounter) -> str:
    if encounter.reached:
        return ""
    wanted, share = (f"{chance:.0%}" for chance in (encounter.wanted, encounter.share))
    return f"No foes could be found that give a {wanted} chance. These are the nearest, at about {share}."


def word_archetypes(foes: Sequence[Foe]) -> str:
    """Say how each kind of foe in a band fights."""
    return " ".join(
        f"{capital(foe.called)} fights like a {archetype_of(foe)}." for foe in dict.fromkeys(foes)
    )
