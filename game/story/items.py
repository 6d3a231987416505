"""The items that a scenario declares, or that a hero keeps."""

from msgspec import Struct

from game.rules.dice import Amount
from game.rules.gear import Gear

ITEM_FLAGS = ("consumable", "ammunition", "common", "keepsake")


class Item(Struct, frozen=True):
    name: str
    description: str = ""
    weapon: Gear | None = None
    armour: Gear | None = None
    heals: Amount | None = None
    consumable: bool = False
    ammunition: bool = False
    common: bool = False
    keepsake: bool = False
    series: str = ""  # on a hero's keepsake, the series that gave it
    id: str = ""  # on a hero's keepsake, an id that no other keepsake has
    abilities: tuple[str, ...] = ()  # what its carrier can do in a fight
    statuses: tuple[str, ...] = ()  # those that its carrier has for the whole of each fight

    def traits(self, flags: tuple[str, ...] = ITEM_FLAGS) -> str:
        """Return the item's traits as they are written on an `@item` line."""
        slots = (("weapon", self.weapon), ("armour", self.armour))
        found = [f"{gear.kind} {slot}" for slot, gear in slots if gear]
        found += [f"heals {self.heals}"] if self.heals else []
        found += [f"gives {ability}" for ability in self.abilities]
        found += [f"always {status}" for status in self.statuses]
        return ", ".join(found + [flag for flag in flags if getattr(self, flag)])
