"""The tables that foes are generated from."""

from collections.abc import Mapping

from msgspec import Struct

from game.story.items_and_foes import Foe, Quirk


class Kind(Struct, frozen=True, forbid_unknown_fields=True):
    """One faction's version of an archetype.

    `weapons` and `armours` name its light, medium and heavy gear.
    """

    archetype: str
    name: str
    icon: str
    looks: tuple[str, ...]
    weapons: tuple[str, str, str]
    armours: tuple[str, str, str]
    named: bool = True
    mindless: bool = False


class Faction(Struct, frozen=True, rename={"kinds": "kind"}):
    names: tuple[str, ...]
    kinds: tuple[Kind, ...]


class FoeTables(Struct, frozen=True):
    archetypes: Mapping[str, Foe]
    quirks: tuple[Quirk, ...]
    factions: Mapping[str, tuple[Faction, ...]]  # by genre
