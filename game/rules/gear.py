"""Weapons and armour."""

from msgspec import Struct

from game.errors import RuleBroken

WEIGHTS = {"light": 1, "medium": 2, "heavy": 3}


class Gear(Struct, frozen=True):
    weight: str
    ranged: bool = False
    name: str = ""

    @property
    def grade(self) -> int:
        return WEIGHTS[self.weight]

    @property
    def kind(self) -> str:
        """The weight and the range as a file writes them, as in "light ranged"."""
        return f"{self.weight} ranged" if self.ranged else self.weight

    def called(self, slot: str) -> str:
        """Return its name or, if it has none, a description such as "light weapon"."""
        return self.name or f"{self.kind} {slot}"


def read_gear(text: str, slot: str, name: str = "") -> Gear | None:
    """Read "none", "medium" or "light ranged" for the slot "weapon" or "armour"."""
    words = [word for word in text.casefold().replace("armor", "armour").split() if word != slot]
    if words == ["none"]:
        return None
    ranged = slot == "weapon" and "ranged" in words
    if ranged:
        words.remove("ranged")
    if len(words) != 1 or words[0] not in WEIGHTS:
        also = " Add 'ranged' for one that shoots." if slot == "weapon" else ""
        raise RuleBroken(f"The {slot} must be none, light, medium or heavy, not '{text}'.{also}", slot)
    return Gear(words[0], ranged, name)
