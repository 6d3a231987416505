"""The rulebook's tables for tactical fights, in words that are made from the fight tables."""

from game.content.tables import archetypes
from game.rules.fights import wording
from game.rules.fights.entries import Ability
from game.rules.ruleset import Rules, Table
from game.rules.words import capital, so_many


def fight_rule_tables(rules: Rules) -> dict[str, Table]:
    tables = {
        "position": _position(rules),
        "archetype-rules": _archetypes(rules),
        "answers": _answers(rules),
        "techniques": _techniques(rules),
        "upgrades": _upgrades(rules),
        "spells": _spells(rules),
        "gear": _gear(rules),
        "terrain": _terrain(rules),
        "statuses": _statuses(rules),
    }
    return {name: tuple((key, text.rstrip(".")) for key, text in rows) for name, rows in tables.items()}


def _in_full(ability: Ability, rules: Rules) -> str:
    cost = f" Costs {so_many(ability.cost, 'Hits')}." if ability.cost else ""
    return wording.describe_in_full(ability, rules) + cost


def _position(rules: Rules) -> Table:
    tables = rules.fights
    abilities = [tables.ability(key) for key in tables.everyone.abilities if key not in tables.book_actions]
    traits = [tables.statuses[key] for key in tables.everyone.traits if key not in tables.book_statuses]
    return (
        ("rule", "what it does"),
        *((one.name, _in_full(one, rules)) for one in abilities),
        *((capital(one.name), f"{wording.describe_status(one, rules, wording.YOU)}.") for one in traits),
    )


def _archetypes(rules: Rules) -> Table:
    rows = []
    for foe in archetypes().values():
        grant = rules.fights.archetypes[foe.tactic]
        rule = " ".join(f"{name}: {text}" for name, text in wording.describe_archetype(grant, rules))
        rows.append((foe.name, rule))
    return (("archetype", "rule"), *rows)


def _answers(rules: Rules) -> Table:
    rows = ((foe.name, rules.fights.archetypes[foe.tactic].answer) for foe in archetypes().values())
    return (("archetype", "an answer"), *rows)


def _techniques(rules: Rules) -> Table:
    tables, rows = rules.fights, []
    for skill in tables.techniques:
        ability = tables.ability(skill)
        pairs = (" or ".join(tables.upgrades[key].name for key in pair) for pair in ability.upgrades)
        upgrades = "; then ".join(pairs)
        rows.append((f"{ability.name} ({skill})", f"{_in_full(ability, rules)} Upgrades: {upgrades}"))
    return (("technique", "what it does"), *rows)


def _upgrades(rules: Rules) -> Table:
    rows = ((one.name, wording.describe_upgrade(one, None, rules)) for one in rules.fights.upgrades.values())
    return (("upgrade", "what it adds"), *rows)


def _spells(rules: Rules) -> Table:
    spells = map(rules.fights.ability, rules.fights.spells)
    return (("spell", "what it does"), *((spell.name, _in_full(spell, rules)) for spell in spells))


def _gear(rules: Rules) -> Table:
    rows = []
    for kind, grant in rules.fights.gear.items():
        abilities = map(rules.fights.ability, grant.abilities)
        more = "".join(f" {one.name}: {_in_full(one, rules)}" for one in abilities)
        rows.append((kind, f"{capital('; '.join(wording.describe_grant(grant, rules)))}.{more}"))
    return (("gear", "what it gives and costs"), *rows)


def _terrain(rules: Rules) -> Table:
    rows = (
        ("another fighter" if key == "crowd" else terrain.name, wording.describe_terrain(terrain, rules))
        for key, terrain in rules.fights.terrains.items()
    )
    return (("ground", "what it does"), *(row for row in rows if row[1]))


def _statuses(rules: Rules) -> Table:
    passing = (status for status in rules.fights.statuses.values() if status.icon)
    rows = ((wording.state_name(status.name), wording.describe_status(status, rules)) for status in passing)
    return (("status", "what it does to whoever has it"), *rows)
