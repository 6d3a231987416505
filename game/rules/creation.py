"""How a ruleset describes the making of a hero.

A player shares some ratings between the attributes, and then chooses some talents. "Talent" is the word for
what USR calls a specialism and SIMU calls a trait. Every front end draws its forms from this description.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from msgspec import Struct

from game.rules.skills import Way


class Rating(Struct, frozen=True):
    """A value that an attribute can be given, and its wording in three places."""

    value: int
    label: str  # on a button: "d8", "2 dice"
    in_sentence: str  # "the d8", "2 dice"
    short: str  # beside the attribute's name: "d8", "2"


class TalentChoice(Struct, frozen=True):
    """A talent that a hero can take."""

    name: str
    attribute: str
    skills: Way


class Learned(Struct, frozen=True):
    """What a hero has chosen for fights. The fields are those of `Hero`."""

    spells: tuple[str, ...]
    techniques: tuple[str, ...]
    upgrades: tuple[tuple[str, str], ...]


class Advance(Struct, frozen=True):
    """Something that advancement points can buy. `sheet` is the hero's sheet after they have bought it."""

    label: str
    detail: str
    cost: int
    sheet: Any
    new: bool = False  # it adds a talent, and does not raise one that the hero has
    ability: str = ""  # the key of the spell or technique that it gives, with its upgrades
    learning: tuple[Learned, Learned] | None = None  # before the purchase, and after it


class CreationGuide(Struct, frozen=True):
    """The choices that make a hero under one ruleset, and the words that explain them."""

    about: str  # the ruleset in a few words
    sharing: str  # how the ratings are shared
    skills: Mapping[str, Way]  # for each attribute, the skills that it is rolled for
    ratings: tuple[Rating, ...]
    first_shares: tuple[int, ...]  # each attribute's rating at the start; the player only swaps them
    talent_count: int
    talents_in_words: str  # "three specialisms"
    talent_effect: str  # what one talent does, as a sentence
    listed: tuple[TalentChoice, ...]
    upgrade_costs: tuple[int, int]  # in points, of a talent's first and second upgrade once it is open
    pays_in_hits: bool  # whether an ability's cost is paid at all
    upgrade_rule: str  # when a talent takes its upgrades, as a sentence


class Invention(Protocol):
    """The part of a ruleset that lets a player make up a talent of their own."""

    noun: str  # "a specialism"
    max_skills: int  # all of one attribute
    max_skills_in_words: str  # "one or two skills"
    example: TalentChoice
    cost: int  # in advancement points

    def invent(self, name: str, skills: Sequence[str]) -> TalentChoice:
        """Return a new talent. Raises RuleBroken if the name or the skills are not allowed."""

    def learn(self, sheet: Any, talent: TalentChoice, /) -> Advance:
        """Return the purchase that adds the talent to a sheet. Raises RuleBroken if it cannot be added."""


class CreationRules(Protocol):
    """What the game asks a ruleset while a hero is being made."""

    @property
    def guide(self) -> CreationGuide: ...

    @property
    def invention(self) -> Invention | None:
        """None if a player may only choose from the list."""

    def new_sheet(self, shares: Mapping[str, int], talents: Sequence[TalentChoice]) -> Any:
        """Return the sheet for these choices, even if some talents are still to be chosen."""

    def shares(self, sheet: Any, /) -> Mapping[str, int]:
        """Return the rating of each attribute on a hero's sheet."""

    def held(self, sheet: Any, /) -> tuple[TalentChoice, ...]:
        """Return the talents on a hero's sheet."""

    def open_upgrades(self, sheet: Any, talent: TalentChoice, /) -> int:
        """Return how many upgrades a talent on the sheet may have by now."""

    def conflict(self, sheet: Any, talent: TalentChoice, /) -> str | None:
        """Return the reason why a talent cannot be added to a sheet, or None if it can."""

    def describe_shares(self, sheet: Any, /) -> str:
        """Say what else follows from the way that the ratings are shared."""
