"""Reading the fight tables from assets/data/fights. Plain fights are the same engine with fewer of them."""

from collections.abc import Callable, Mapping
from functools import cache, cached_property
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.rules.fights.entries import (
    BESIDE,
    IN_SIGHT,
    Ability,
    Bonus,
    Creature,
    Grant,
    Status,
    Terrain,
    Upgrade,
)

# The rules read no files, so they are given a function that reads a table of assets/data by its name.
ReadTable = Callable[[str], Mapping[str, Any]]

GUARD, FLEE, OPENING = "guard", "flee", "open"
UPGRADED = "+"  # joins an ability's key to those of its upgrades, as in "vault+twice"
_BOOK = "book"
_TACTICAL_FILES = ("board", "archetypes", "techniques", "spells", "gear", "terrain")
_SCALED = ("harm", "heal", "push")


class Entries(Struct, frozen=True, forbid_unknown_fields=True):
    """What one file, or one story, adds to the tables."""

    everyone: Grant = Grant()
    intents: bool = False
    free_strikes: bool = False
    ability: dict[str, Ability] = {}
    technique: dict[str, Ability] = {}  # by skill
    spell: dict[str, Ability] = {}
    status: dict[str, Status] = {}
    upgrade: dict[str, Upgrade] = {}
    terrain: dict[str, Terrain] = {}
    creature: dict[str, Creature] = {}
    archetype: dict[str, Grant] = {}  # by tactic
    gear: dict[str, Grant] = {}  # by kind and slot, as in "heavy ranged weapon"


class FightTables:
    """The entries in force. They are read when they are first needed, so that the game starts quickly.

    Under plain rules only the book's file gives anything to a fighter. The others can still be looked up,
    because a story's own abilities may name their statuses.
    """

    def __init__(self, read_table: ReadTable, plain: bool, story: Entries | None = None) -> None:
        self._read_table, self.plain, self.story = read_table, plain, story
        self._last_with_story: FightTables | None = None
        self._abilities: dict[str, Ability | None] = {}

    def with_story(self, story: Entries) -> "FightTables":
        """Return these tables with a story's entries. Much is cached by tables, so the last are kept."""
        if self._last_with_story is None or self._last_with_story.story is not story:
            self._last_with_story = FightTables(self._read_table, self.plain, story)
        return self._last_with_story

    @cached_property
    def _all(self) -> tuple[Entries, ...]:
        files = tuple(_read(self._read_table, name) for name in (_BOOK, *_TACTICAL_FILES))
        return (*files, self.story) if self.story else files

    @cached_property
    def _in_force(self) -> tuple[Entries, ...]:
        return self._all[:1] if self.plain else self._all

    @cached_property
    def intents(self) -> bool:
        return any(entries.intents for entries in self._in_force)

    @cached_property
    def free_strikes(self) -> bool:
        return any(entries.free_strikes for entries in self._in_force)

    @cached_property
    def everyone(self) -> Grant:
        grants = [entries.everyone for entries in self._in_force]
        return Grant(sum((g.abilities for g in grants), ()), sum((g.traits for g in grants), ()))

    @cached_property
    def book_actions(self) -> tuple[str, ...]:
        return tuple(self._all[0].ability)

    @cached_property
    def book_statuses(self) -> tuple[str, ...]:
        return tuple(self._all[0].status)

    @cached_property
    def statuses(self) -> Mapping[str, Status]:
        return _merged(self._all, "status")

    @cached_property
    def terrains(self) -> Mapping[str, Terrain]:
        return _merged(self._all, "terrain")

    @cached_property
    def creatures(self) -> Mapping[str, Creature]:
        return _merged(self._all, "creature")

    @cached_property
    def upgrades(self) -> Mapping[str, Upgrade]:
        return _merged(self._all, "upgrade")

    @cached_property
    def archetypes(self) -> Mapping[str, Grant]:
        return _merged(self._in_force, "archetype")

    @cached_property
    def gear(self) -> Mapping[str, Grant]:
        return _merged(self._in_force, "gear")

    @cached_property
    def techniques(self) -> tuple[str, ...]:
        """The keys of the techniques in force. Each is the name of the skill that gives it."""
        return tuple(_merged(self._in_force, "technique"))

    @cached_property
    def spells(self) -> tuple[str, ...]:
        return tuple(_merged(self._in_force, "spell"))

    @cached_property
    def written(self) -> Mapping[str, Ability]:
        """Every ability, technique and spell, as its table has it."""
        return {
            key: ability
            for entries in self._all
            for table in (entries.ability, entries.technique, entries.spell)
            for key, ability in table.items()
        }

    def find(self, key: str) -> Ability | None:
        """Return the ability with its upgrades, or None if a story that declared it no longer does."""
        if key not in self._abilities:
            self._abilities[key] = self._make(str(key))
        return self._abilities[key]

    def ability(self, key: str) -> Ability:
        found = self._abilities.get(key) or self.find(key)
        assert found is not None, key
        return found

    def _make(self, key: str) -> Ability | None:
        base, *upgrades = [key] if key in self.written else key.split(UPGRADED)
        if (ability := self.written.get(base)) is None:
            return None
        if ability.roll:
            book = self._all[0].ability.get(ability.roll) or self.written[ability.roll]
            skill, defence = ability.skill or book.skill, ability.defence or book.defence
            ability = replace(ability, skill=skill, defence=defence, cost=ability.cost or book.cost)
        for name in upgrades:
            ability = _upgraded(ability, self.upgrades[name])
        return replace(ability, key=key)


@cache
def fight_tables(read_table: ReadTable, plain: bool) -> FightTables:
    return FightTables(read_table, plain)


@cache
def _read(read_table: ReadTable, name: str) -> Entries:
    return msgspec.convert(read_table(f"fights/{name}"), Entries)


def _merged(files: tuple[Entries, ...], table: str) -> dict[str, Any]:
    return {key: entry for entries in files for key, entry in getattr(entries, table).items()}


def _upgraded(ability: Ability, upgrade: Upgrade) -> Ability:
    effects = tuple(
        replace(effect, amount=effect.amount + (upgrade.amount if effect.amount > 0 else -upgrade.amount))
        if effect.do in _SCALED
        else effect
        for effect in ability.effects
    )
    if upgrade.size and ability.area:
        ability = replace(ability, size=ability.size + upgrade.size)
    elif upgrade.size:
        near = ability.reach == BESIDE or ability.target == "self"
        ability = replace(ability, area="around" if near else "burst", size=upgrade.size)
    return replace(
        ability,
        uses=ability.uses + upgrade.uses,
        reach=IN_SIGHT if ability.reach == IN_SIGHT else ability.reach + upgrade.reach,
        bonuses=ability.bonuses + ((Bonus(upgrade.bonus, name=upgrade.name),) if upgrade.bonus else ()),
        quick=ability.quick or upgrade.quick,
        effects=effects + upgrade.effects,
    )
