"""What a player keeps track of at the open table. The journal itself is the game's history."""

from collections.abc import Mapping

from msgspec import Struct

from game.story.foes import Foe
from game.story.items import Item
from game.story.names import key_of

TABLE = "long-odds-table"  # its id among scenarios
CARD_KINDS = ("person", "thread", "clock")
CLOCK_SIZES = (4, 6, 8)
TROUBLE = "Trouble"  # the clock that a complication offers to start


class Card(Struct, frozen=True):
    """A person, a thread or a clock."""

    kind: str
    name: str
    note: str = ""
    segments: int = 0  # Only a clock has segments.
    filled: int = 0


class Notebook(Struct, frozen=True):
    id: str  # This tells the table from the hero's others, so that each chapter pays only once.
    chapter: int = 1
    written: bool = False  # whether this chapter has any of the player's words
    earned: int = 0  # the advancement points from all its chapters
    cards: tuple[Card, ...] = ()
    items: Mapping[str, Item] = {}  # by key
    foes: Mapping[str, Foe] = {}  # by key
    offers_tick: bool = False  # the last check had a complication

    def card(self, name: str) -> Card | None:
        return next((card for card in self.cards if key_of(card.name) == key_of(name)), None)

    def of_kind(self, kind: str) -> list[Card]:
        return [card for card in self.cards if card.kind == kind]
