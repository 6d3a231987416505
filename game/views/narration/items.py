"""Describes items and gear in words."""

from collections.abc import Callable

from msgspec.structs import replace

from game.engine.party.inventory import kind_in
from game.rules.fights.entries import Ability, Status
from game.rules.fights.wording import describe_grants
from game.rules.gear import Gear
from game.rules.roll_plans import Line
from game.rules.ruleset import Rules
from game.story.items import Item
from game.story.names import key_of
from game.views.narration.words import capital


def traits(rules: Rules, item: Item) -> str:
    """Return the traits of an item that make a difference to the player."""

    def names(keys: tuple[str, ...], find: Callable[[str], Ability | Status | None]) -> tuple[str, ...]:
        named = (found.name if (found := find(key)) else key for key in keys)
        # A status or an ability that is named after its item says nothing more.
        return tuple(name for name in named if key_of(name) != key_of(item.name))

    tables = rules.fights
    shown = replace(
        item, abilities=names(item.abilities, tables.find), statuses=names(item.statuses, tables.statuses.get)
    )
    written = shown.traits(("consumable", "ammunition", "keepsake"))
    return written.replace(f"heals {item.heals}", rules.word_healing(item.heals)) if item.heals else written


def with_traits(rules: Rules, item: Item) -> str:
    return f"{item.name} ({found})" if (found := traits(rules, item)) else item.name


def what_it_does(rules: Rules, item: Item) -> str:
    """Say what an item is for, in whole sentences and in the ruleset's own terms."""
    slots = (("weapon", item.weapon), ("armour", item.armour))
    parts = [f"{gear.kind} {slot}: {rules.word_gear(gear, slot)}" for slot, gear in slots if gear]
    parts += [rules.word_healing(item.heals)] if item.heals else []
    grants = describe_grants(rules, item.abilities, item.statuses)
    return " ".join((*(f"{capital(part)}." for part in parts), grants)).strip() or item.description


def icon_of(item: Item) -> str:
    if item.weapon or item.armour:
        return "broadsword" if item.weapon else "leather-vest"
    if item.heals:
        return "health-potion"
    return "quiver" if item.ammunition else "knapsack"


def gear_name(gear: Gear, slot: str) -> str:
    return gear.name or f"{gear.weight.title()} {kind_in(slot)}"


def gear_lines(rules: Rules, weapons: list[Gear | None], armour: Gear | None) -> list[Line]:
    lines = [
        Line(gear_name(gear, "weapon"), ("ranged " if gear.ranged else "") + rules.word_gear(gear, "weapon"))
        for gear in weapons
        if gear
    ]
    worn = Line(gear_name(armour, "armour"), rules.word_gear(armour, "armour")) if armour else None
    return [*(lines or [Line("Bare hands", "")]), worn or Line("No armour", "")]
