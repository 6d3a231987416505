"""Every name in assets/data/fights means something, and every field is in the manual."""

from typing import get_args

from msgspec import Struct, structs

from game.content.assets import icon_names
from game.content.tables import ruleset
from game.rules.fights import entries
from game.rules.fights.entries import Ability, Creature, Effect, Grant, Status, Terrain
from game.rules.skills import ATTRIBUTE_OF, ATTRIBUTES
from game.story.foes import Tactic
from tests.support.paths import ROOT

TABLES = ruleset("usr").fights
KNOWN = {
    "ability": TABLES.written,
    "status": TABLES.statuses,
    "place": TABLES.terrains,
    "summon": TABLES.creatures,
    "upgrade": TABLES.upgrades,
    "skill": {*ATTRIBUTE_OF, *ATTRIBUTES},
    "tactic": set(Tactic),
}


def everything(thing):
    if isinstance(thing, Struct):
        yield thing
        thing = structs.astuple(thing)
    for part in thing if isinstance(thing, tuple) else ():
        yield from everything(part)


def names_in(entry):
    yield "icon", getattr(entry, "icon", "")
    match entry:
        case Effect() if entry.do in KNOWN:
            yield entry.do, entry.what or "nothing"
        case Ability():
            yield from (("skill", entry.skill), ("skill", entry.defence), ("status", entry.countered_by))
            yield from (("upgrade", key) for pair in entry.upgrades for key in pair)
        case Status():
            yield from (("ability", key) for key in entry.grants)
        case Terrain():
            yield from (("ability", entry.use), ("place", entry.becomes))
        case Creature():
            yield "tactic", entry.tactic
        case Grant():
            yield from (("ability", key) for key in entry.abilities)
            yield from (("status", key) for key in entry.traits)


def test_every_name_in_the_tables_exists():
    known = {**KNOWN, "icon": icon_names()}
    tables = (TABLES.written, TABLES.statuses, TABLES.terrains, TABLES.creatures, TABLES.upgrades)
    found = [one for table in (*tables, TABLES.archetypes, TABLES.gear) for one in table.values()]
    named = {name for entry in everything((*found, TABLES.everyone)) for name in names_in(entry) if name[1]}
    assert {kind for kind, _ in named} == set(known)
    assert {(kind, name) for kind, name in named if name not in known[kind]} == set()
    assert set(TABLES.archetypes) == set(Tactic)
    assert set(TABLES.techniques) == set(ATTRIBUTE_OF)


def test_the_manual_has_every_condition_flag_and_effect():
    page = (ROOT / "docs" / "authors" / "fight-tables.md").read_text(encoding="utf-8")
    words = (
        word for kind in (entries.Condition, entries.Flag, entries.EffectKind) for word in get_args(kind)
    )
    assert [word for word in words if f"`{word}" not in page] == []
