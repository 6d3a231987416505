"""What a player keeps track of at the open table. The journal itself is the game's history."""

from collections.abc import Mapping

from msgspec import Struct

from game.story.items_and_foes import Foe, Item
from game.story.names import key_of

TABLE = "long-odds-table"  # its id among scenarios
CARDS = ("person", "thread", "clock")
CLOCKS = (4, 6, 8)


class Card(Struct, frozen=True):
    kind: str
    name: str
    note: str = ""
    segments: int = 0  # these two are a clock's
    filled: int = 0


class Notebook(Struct, frozen=True):
    id: str  # tells this table from the hero's others, so that each chapter pays once
    chapter: int = 1
    written: bool = False  # in this chapter
    earned: int = 0  # advancement points, by all its chapters
    cards: tuple[Card, ...] = ()
    items: Mapping[str, Item] = {}  # these two are by key
    foes: Mapping[str, Foe] = {}

    def card(self, name: str) -> Card | None:
        return next((each for each in self.cards if key_of(each.name) == key_of(name)), None)

    def of_kind(self, kind: str) -> list[Card]:
        return [each for each in self.cards if each.kind == kind]
