"""The tables that foes are generated from."""

from collections.abc import Mapping

from msgspec import Struct

from game.story.foes import Foe, Moment, Quirk


class Kind(Struct, frozen=True, forbid_unknown_fields=True):
    """One faction's version of an archetype.

    `weapons` and `armours` name its light, medium and heavy gear. In `says`, a line in round brackets is a
    noise or a gesture, and follows the foe's name with no quotation marks. `face` is a stock face. If it is
    plainly a man's or a woman's, a foe who is dealt a name of the other sex has `womans_face` or `mans_face`.
    """

    archetype: str
    name: str
    icon: str
    face: str
    looks: tuple[str, ...]
    weapons: tuple[str, str, str]
    armours: tuple[str, str, str]
    named: bool = True
    mindless: bool = False
    says: dict[Moment, str] = {}
    womans_face: str = ""
    mans_face: str = ""

    @property
    def lines(self) -> tuple[tuple[Moment, str], ...]:
        """What it says, in the form of `Foe.lines`."""
        return tuple(self.says.items())


class Faction(Struct, frozen=True, rename={"kinds": "kind"}):
    names: tuple[str, ...]
    kinds: tuple[Kind, ...]
    women: tuple[str, ...] = ()  # those of the names that are women's


class FoeTables(Struct, frozen=True):
    archetypes: Mapping[str, Foe]
    quirks: tuple[Quirk, ...]
    factions: Mapping[str, tuple[Faction, ...]]  # by genre
