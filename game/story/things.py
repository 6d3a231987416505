"""What a scenario declares: items, and foes and the companions who are written like them."""

from enum import StrEnum

from msgspec import Struct

from game.rules.dice import Amount
from game.rules.gear import Gear
from game.rules.ruleset import Profile

ITEM_FLAGS = ("consumable", "ammunition", "common", "keepsake")
PACE = 6  # squares in one move
MOST_FOES = 60  # in one fight: their side of open ground has no room for more
MOST_COMPANIONS = 12  # at one time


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

    def traits(self, flags: tuple[str, ...] = ITEM_FLAGS) -> str:
        """As an `@item` line writes them."""
        slots = (("weapon", self.weapon), ("armour", self.armour))
        found = [f"{gear.kind} {slot}" for slot, gear in slots if gear]
        found += [f"heals {self.heals}"] if self.heals else []
        return ", ".join(found + [flag for flag in flags if getattr(self, flag)])


class Tactic(StrEnum):
    SWARM = "swarm"
    HOLD = "hold"
    CHARGE = "charge"
    SKIRMISH = "skirmish"
    HUNT = "hunt"
    SCHEME = "scheme"
    CAST = "cast"
    WEIGH = "weigh"


class Foe(Struct, frozen=True):
    name: str
    profile: Profile
    tactic: Tactic
    icon: str
    weapon: Gear | None = None
    armour: Gear | None = None
    pace: int = PACE
    mindless: bool = False
    manner: str = ""  # how it fights, in words
    quirk: str = ""
    nameless: bool = False  # a bare archetype: "the brute"

    @property
    def called(self) -> str:
        """As it reads in the middle of a sentence."""
        if self.nameless:
            return f"the {self.name.lower()}"
        article, _, rest = self.name.partition(" ")
        return f"{article.lower()} {rest}" if rest and article in ("The", "A", "An") else self.name
