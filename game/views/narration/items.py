"""Describes items and gear in words."""

from game.rules.gear import Gear
from game.rules.roll_plans import Line
from game.rules.ruleset import Rules
from game.story.items_and_foes import Item


def traits(item: Item) -> str:
    """Return the traits of an item that make a difference to the player."""
    return item.traits(("consumable", "ammunition", "keepsake"))


def with_traits(item: Item) -> str:
    return f"{item.name} ({traits(item)})" if traits(item) else item.name


def icon_of(item: Item) -> str:
    if item.weapon or item.armour:
        return "broadsword" if item.weapon else "leather-vest"
    if item.heals:
        return "health-potion"
    return "quiver" if item.ammunition else "knapsack"


def gear_name(gear: Gear, slot: str) -> str:
    return gear.name or f"{gear.weight.title()} {'armour' if slot == 'armour' else 'weapon'}"


def gear_lines(rules: Rules, weapons: list[Gear | None], armour: Gear | None) -> list[Line]:
    lines = [
        Line(gear_name(gear, "weapon"), ("ranged " if gear.ranged else "") + rules.word_gear(gear, "weapon"))
        for gear in weapons
        if gear
    ]
    worn = Line(gear_name(armour, "armour"), rules.word_gear(armour, "armour")) if armour else None
    return [*(lines or [Line("Bare hands", "")]), worn or Line("No armour", "")]
