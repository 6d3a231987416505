"""The tables in assets/data."""

import tomllib
from collections.abc import Mapping
from functools import cache
from typing import Any

import msgspec

from game.content.assets import read_asset
from game.rules.gear import Gear, read_gear
from game.rules.ruleset import FoeStats, Rules
from game.rules.rulesets import RULESETS, make_ruleset
from game.rules.switches import Switches
from game.story.foe_tables import Faction, FoeTables
from game.story.foes import PACE, Foe, Quirk, Tactic
from game.story.grounds import GENRES


@cache
def table(name: str) -> dict[str, Any]:
    """Return a table of assets/data. It is read once and shared, so it must not be changed."""
    return tomllib.loads(read_asset(f"data/{name}.toml"))


@cache
def archetypes() -> Mapping[str, Foe]:
    return {
        key: Foe(
            name=key.title(),
            profile=FoeStats(
                row["action"],
                row["wits"],
                row["ego"],
                row["hits"],
                tuple((s,) for s in row.get("skills", ())),
            ),
            tactic=Tactic(row["tactic"]),
            icon=row["icon"],
            weapon=read_gear(row["weapon"], "weapon"),
            armour=read_gear(row["armour"], "armour"),
            pace=row.get("pace", PACE),
            manner=row["manner"],
            nameless=True,
        )
        for key, row in table("archetypes").items()
    }


@cache
def quirks() -> Mapping[str, Quirk]:
    return {name: msgspec.convert({"name": name, **row}, Quirk) for name, row in table("quirks").items()}


@cache
def foe_tables() -> FoeTables:
    rows = {genre: table(f"foes/{genre.replace(' ', '-')}")["faction"] for genre in GENRES}
    factions = {genre: msgspec.convert(row, tuple[Faction, ...]) for genre, row in rows.items()}
    return FoeTables(archetypes(), tuple(quirks().values()), factions)


@cache
def starting_gear(slot: str) -> tuple[Gear, ...]:
    listed = (read_gear(kind, slot, name) for name, kind in table("gear")[slot].items())
    return tuple(gear for gear in listed if gear)


@cache
def suggestions(field: str) -> tuple[str, ...]:
    """Return suggestions for a new hero's name or a line of their bio."""
    return tuple(table("bios")[field])


def ruleset(name: str, switches: Switches | None = None) -> Rules:
    """Return the ruleset of that name. Raises RuleBroken if there is none."""
    return make_ruleset(name, switches or Switches(), table)


def health_commands() -> tuple[str, ...]:
    """Return the word that sets the hero's health at the open table, for each ruleset."""
    # No table is read, because modules call this as they are imported, before a source is in use.
    rulesets = (make_ruleset(name, Switches(), lambda _: {}) for name in RULESETS)
    return tuple(rules.health.table_words.command for rules in rulesets)
