"""The spells, techniques and upgrades that a hero can choose next, whether for points or for nothing."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from game.engine.party.hero import Hero
from game.engine.party.techniques import SPELLS_KNOWN, techniques
from game.rules.creation import Advance, Learned, TalentChoice
from game.rules.fights.tables import UPGRADED
from game.rules.ruleset import Rules

TECHNIQUE_COST = SPELL_COST = 2


class Choice(Struct, frozen=True):
    """Some advances at one price, of which the player takes one. One that costs nothing is owed to them."""

    kind: str  # "spell", "technique" or "upgrade"
    title: str
    cost: int
    advances: tuple[Advance, ...]


def learned_by(hero: Hero) -> Learned:
    return Learned(hero.spells, hero.techniques, hero.upgrades)


def choices(rules: Rules, hero: Hero) -> tuple[Choice, ...]:
    """Return every choice that is open to the hero. Plain fights have none."""
    found = (*_upgrades(rules, hero), _spell(rules, hero), _technique(rules, hero))
    return tuple(choice for choice in found if choice.advances)


def owed(rules: Rules, hero: Hero) -> tuple[Choice, ...]:
    """Return the choices that the hero has earned and not yet made."""
    return tuple(choice for choice in choices(rules, hero) if not choice.cost)


def talent_advances(rules: Rules, hero: Hero) -> tuple[Advance, ...]:
    """Return the ruleset's own advances, at what they cost this hero."""
    return tuple(priced(rules, hero, advance) for advance in rules.advances(hero.sheet))


def affordable(rules: Rules, hero: Hero) -> list[Advance]:
    """Return all that the hero's points can buy."""
    chosen = (advance for choice in choices(rules, hero) if choice.cost for advance in choice.advances)
    return [advance for advance in (*talent_advances(rules, hero), *chosen) if advance.cost <= hero.points]


def priced(rules: Rules, hero: Hero, advance: Advance) -> Advance:
    """Count what the hero paid for a technique towards a talent that gives the same one."""
    before = learned_by(hero)
    kept = tuple(skill for skill in before.techniques if not rules.has_skill(advance.sheet, skill))
    cost = max(0, advance.cost - TECHNIQUE_COST * (len(before.techniques) - len(kept)))
    return replace(advance, cost=cost, learning=(before, replace(before, techniques=kept)))


def _offer(hero: Hero, label: str, cost: int, ability: str, after: Learned) -> Advance:
    return Advance(label, "", cost, hero.sheet, ability=ability, learning=(learned_by(hero), after))


def _spell(rules: Rules, hero: Hero) -> Choice:
    tables, before, known = rules.fights, learned_by(hero), len(hero.spells)
    cost = SPELL_COST if known >= SPELLS_KNOWN else 0
    title = "Learn a further spell" if cost else f"Choose a spell ({known + 1} of {SPELLS_KNOWN})"
    advances = (
        _offer(hero, tables.ability(key).name, cost, key, replace(before, spells=(*hero.spells, key)))
        for key in (tables.spells if rules.has_skill(hero.sheet, "magic") else ())
        if key not in hero.spells
    )
    return Choice("spell", title, cost, tuple(advances))


def _technique(rules: Rules, hero: Hero) -> Choice:
    tables, before = rules.fights, learned_by(hero)
    advances = (
        _offer(
            hero,
            tables.ability(skill).name,
            TECHNIQUE_COST,
            skill,
            replace(before, techniques=(*hero.techniques, skill)),
        )
        for skill in tables.techniques
        if skill not in hero.techniques and not rules.has_skill(hero.sheet, skill)
    )
    return Choice("technique", "Learn a technique without its skill", TECHNIQUE_COST, tuple(advances))


def _upgrades(rules: Rules, hero: Hero) -> Iterator[Choice]:
    creation = rules.creation
    for talent in creation.held(hero.sheet):
        step = sum(skill in talent.skills for skill, _ in hero.upgrades)
        if step < creation.open_upgrades(hero.sheet, talent):
            cost = creation.guide.upgrade_costs[step]
            title = f"Choose a {('first', 'second')[step]} upgrade for {talent.name}"
            yield Choice("upgrade", title, cost, tuple(_upgrades_of(rules, hero, talent, step, cost)))


def _upgrades_of(rules: Rules, hero: Hero, talent: TalentChoice, step: int, cost: int) -> Iterator[Advance]:
    tables, before = rules.fights, learned_by(hero)
    for key in techniques(rules, hero):
        if (skill := key.partition(UPGRADED)[0]) in talent.skills:
            ability = tables.ability(key)
            for upgrade in ability.upgrades[step]:
                after = replace(before, upgrades=tuple(sorted((*hero.upgrades, (skill, upgrade)))))
                label = f"{ability.name}: {tables.upgrades[upgrade].name}"
                yield _offer(hero, label, cost, f"{key}{UPGRADED}{upgrade}", after)
