"""The tables in assets/data."""

import tomllib
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

import msgspec

from game.errors import RuleBroken, did_you_mean
from game.platform.paths import ASSETS
from game.rules.gear import Gear, read_gear
from game.rules.ruleset import Profile, Rules
from game.rules.simu.ruleset import Simu
from game.rules.switches import Switches
from game.rules.usr.ruleset import Usr
from game.rules.usr.sheet import Specialism, read_specialism
from game.story.foe_tables import Faction, FoeTables
from game.story.grounds import GENRES
from game.story.items_and_foes import PACE, Foe, Quirk, Tactic


def table(name: str) -> dict[str, Any]:
    return tomllib.loads((ASSETS / "data" / f"{name}.toml").read_text(encoding="utf-8"))


@cache
def archetypes() -> Mapping[str, Foe]:
    return {
        key: Foe(
            name=key.title(),
            profile=Profile(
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
    factions = {genre: msgspec.convert(each, tuple[Faction, ...]) for genre, each in rows.items()}
    return FoeTables(archetypes(), tuple(quirks().values()), factions)


@cache
def specialisms() -> tuple[Specialism, ...]:
    return tuple(read_specialism({"name": name, "skills": of}) for name, of in table("specialisms").items())


@cache
def starting_gear(slot: str) -> tuple[Gear, ...]:
    listed = (read_gear(kind, slot, name) for name, kind in table("gear")[slot].items())
    return tuple(gear for gear in listed if gear)


@cache
def suggestions(field: str) -> tuple[str, ...]:
    """For a new hero's name, icon or a line of their bio."""
    return tuple(table("bios")[field])


def usr(switches: Switches) -> Usr:
    return Usr(switches, specialisms())


_RULESETS: dict[str, Callable[[Switches], Rules]] = {"usr": usr, "simu": Simu}


def ruleset(name: str, switches: Switches | None = None) -> Rules:
    if name not in _RULESETS:
        hint = did_you_mean(name, _RULESETS)
        raise RuleBroken(f"The rules are {' or '.join(map(repr, _RULESETS))}, not '{name}'.{hint}", "rules")
    return _RULESETS[name](switches or Switches())
