"""A hero, as they are between scenarios."""

from collections.abc import Mapping
from typing import Any

from msgspec import UNSET, Struct, UnsetType

from game.rules.gear import Gear
from game.story.expressions import Value
from game.story.items import Item
from game.story.names import key_of

HERO_ICON = "hood"
BIO_LINES = ("look", "demeanour", "background", "career")  # the fields of a `Bio` that a sheet shows


class Bio(Struct, frozen=True):
    look: str = ""
    demeanour: str = ""
    background: str = ""
    career: str = ""
    pronouns: str = "they/them/their"


class Ending(Struct, frozen=True):
    kind: str
    title: str


class Adventure(Struct, frozen=True):
    """The record of a scenario that a hero has finished."""

    id: str
    title: str
    series: str
    paid: int = 0
    endings: tuple[Ending, ...] = ()
    marks: Mapping[str, Value] = {}
    gave: tuple[str, ...] | UnsetType = UNSET  # the ids of the keepsakes that its last ending gave
    words: Mapping[str, str] = {}  # for the marks that the player is shown


class GivenUp(Struct, frozen=True):
    """A keepsake that an ending took. It comes back if that playthrough is rewound and ends another way."""

    playthrough: str
    keepsake: Item


class Hero(Struct, frozen=True):
    name: str
    rules: str
    sheet: Any  # its type is defined by the ruleset
    weapon: Gear | None = None
    armour: Gear | None = None
    bio: Bio = Bio()
    icon: str = HERO_ICON
    points: int = 0
    keepsakes: tuple[Item, ...] = ()  # three of the same item are three entries
    adventures: tuple[Adventure, ...] = ()  # the latest finished comes last
    given_up: tuple[GivenUp, ...] = ()
    spells: tuple[str, ...] = ()  # those chosen so far
    techniques: tuple[str, ...] = ()  # the skills whose techniques the hero has learned without the skill
    upgrades: tuple[tuple[str, str], ...] = ()  # a technique's skill, and an upgrade chosen for it
    face: str = ""  # the name of a stock face, if one has been chosen

    def fighting_part(self) -> "Hero":
        """Return only what decides the hero's abilities in a fight. Unlike a whole hero, it can be hashed."""
        return Hero(
            "", self.rules, self.sheet, spells=self.spells, techniques=self.techniques, upgrades=self.upgrades
        )

    def adventure(self, scenario_id: str) -> Adventure | None:
        return next(
            (adventure for adventure in self.adventures if key_of(adventure.id) == key_of(scenario_id)), None
        )

    def marks(self, series: str) -> dict[str, Value]:
        parts = (adventure for adventure in self.adventures if key_of(adventure.series) == key_of(series))
        return {mark: value for part in parts for mark, value in part.marks.items()}
