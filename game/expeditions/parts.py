"""The parts that expeditions are made from, as their files describe them."""

import re
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct, field

from game.content.tables import table
from game.story.foe_tables import Kind
from game.story.foes import Moment

Setting = Literal["town", "wilds", "depths"]
# A name goes into many kinds of line, so it has none of the marks that the story format reads.
Name = Annotated[str, Meta(min_length=1, max_length=48, pattern=r"\A[^\W\d_](?:[\w '’.!?&-]*[\w'’.!?])?\Z")]
OneLine = Annotated[str, Meta(pattern=r"\A[^\n]*\Z")]
ACTS = 3


class Table(Struct, frozen=True, forbid_unknown_fields=True):
    """A table in a file. A misspelt field is an error."""


class Event(Table, frozen=True, kw_only=True):
    title: Name
    genre: str
    setting: Setting
    about: str
    declarations: str = ""
    event: str
    later: str = ""
    ending: str = ""

    @property
    def declared(self) -> list[tuple[str, str]]:
        """The directive and the name of each of its declarations."""
        found = re.findall(r"^@(\w+)\s+([^:=\n]+)", self.declarations, re.M)
        return [(word.casefold(), name.strip(' "')) for word, name in found]


class Guise(Table, frozen=True, kw_only=True):
    """What an item is called in one genre."""

    name: Name
    look: OneLine = ""


class Power(Table, frozen=True, kw_only=True):
    """The lines of a status that the hero always has, and of an ability."""

    status: tuple[OneLine, ...] = ()
    ability: tuple[OneLine, ...] = ()


class ItemTable(Power, frozen=True, kw_only=True):
    fantasy: Guise | None = None
    science_fiction: Guise | None = field(default=None, name="science-fiction")
    pulp: Guise | None = None
    at_start: str = ""
    after_fight: str = ""
    at_camp: str = ""
    does: OneLine = ""

    def guise(self, genre: str) -> Guise | None:
        found: Guise | None = getattr(self, genre.replace(" ", "_"))
        return found


class Item(Struct, frozen=True):
    """An item as it is in one genre."""

    name: str
    look: str
    rules: ItemTable


class Drill(Power, frozen=True, kw_only=True):
    name: Name


class Leader(Table, frozen=True, kw_only=True):
    name: Name
    face: OneLine
    icon: OneLine
    look: OneLine
    about: OneLine
    before: str
    after: str
    says: dict[Moment, OneLine] = {}


class Lieutenant(Leader, frozen=True, kw_only=True):
    again: str


class Act(Leader, frozen=True, kw_only=True):
    setting: Setting
    opening: str
    word: str


class Reason(Table, frozen=True, kw_only=True):
    start: str
    victory: str


class Faction(Table, frozen=True, kw_only=True, rename={"own_kinds": "kind", "acts": "act"}):
    genre: str
    name: Name
    title: OneLine
    about: OneLine
    cover: OneLine
    goal: OneLine
    kinds: tuple[str, ...] = ()
    own_kinds: tuple[Kind, ...] = ()
    reasons: Annotated[tuple[Reason, ...], Meta(min_length=1)]
    defeat: str
    lieutenant: Lieutenant
    acts: Annotated[tuple[Act, ...], Meta(min_length=ACTS, max_length=ACTS)]


class Place(Table, frozen=True, kw_only=True):
    name: Name
    picture: OneLine
    text: str


class Battlefield(Place, frozen=True, kw_only=True):
    ground: OneLine


class Region(
    Table,
    frozen=True,
    kw_only=True,
    rename={"battlefields": "battlefield", "camps": "camp", "traders": "trader"},
):
    genre: str
    setting: Setting
    name: Name
    picture: OneLine
    music: OneLine
    bed: OneLine = ""
    arrival: str
    battlefields: Annotated[tuple[Battlefield, ...], Meta(min_length=5)]
    stronghold: Battlefield
    camps: Annotated[tuple[Place, ...], Meta(min_length=2)]
    traders: Annotated[tuple[Place, ...], Meta(min_length=2)]


class Keepsake(Table, frozen=True, kw_only=True):
    name: Name
    look: OneLine
    gives: str


class Genre(Table, frozen=True, kw_only=True):
    money: str
    remedy: Guise
    keepsakes: tuple[Keepsake, ...]


class Parts(Struct):
    """All that an expedition of one genre can draw on."""

    events: list[Event] = []
    items: list[Item] = []
    factions: list[Faction] = []
    regions: list[Region] = []


def genres() -> dict[str, Genre]:
    return msgspec.convert(table("expeditions/genres"), dict[str, Genre])
