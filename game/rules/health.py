"""Health and wounds, and what a ruleset must say about them."""

from abc import ABC, abstractmethod
from typing import Literal

from msgspec import Struct

from game.errors import NotAllowed
from game.rules.roll_plans import OldWound
from game.rules.words import capital, so_many

HERO = "hero"  # the hero's id in a party or a fight
# What a number of Hits does in a fight: harm with no roll, more harm on a roll that lands, or healing.
HitsUse = Literal["harm", "force", "heal"]


class Health(Struct, frozen=True, gc=False):
    """A character has `left` out of `full`, counted in `unit`. At 0 they are out of the fight.

    Only the ruleset reads `pool` and `pool_holds`. Other code asks its `HealthRules`.
    """

    left: int
    full: int
    unit: str
    injured: bool = False
    pool: tuple[OldWound, ...] = ()  # the party's pool of consequences, under rules that keep one
    pool_holds: int = 0  # the size of that pool


class Wound(Struct, frozen=True, gc=False):
    """The harm that one character takes at one time."""

    who: str
    amount: int
    injures: bool = False
    cost: bool = False  # it is the price of their own action, and not a blow
    pooled: int = 0  # how many dice it put in the party's pool
    spared: int = 0  # how much more it would have taken, if the last Hit were not protected


class Track(Struct, frozen=True):
    """The row of marks that records a character's health, on the screen or on a printed sheet."""

    name: str
    value: int
    size: int
    label: str  # the name with the figures, as in "Hits 12 / 18"
    as_dice: bool = False  # each mark is a die


class TableWords(Struct, frozen=True):
    """The words for changing the hero's health by hand at the open table."""

    harm: str  # what taking harm does
    heal: str  # what healing does
    set_exactly: str  # the label of the entry that sets the track to a number
    command: str  # the word that sets the track in the terminal
    example: str
    what: str  # the thing that the command sets


class Person(Struct, frozen=True):
    """The subject of a sentence. The hero is "You", and anyone else goes by their name."""

    id: str
    name: str

    @property
    def is_hero(self) -> bool:
        return self.id == HERO

    @property
    def subject(self) -> str:
        return "You" if self.is_hero else capital(self.name)

    def verb(self, verb: str) -> str:
        """Return the form of the verb that agrees with this person, given the form that follows "you"."""
        return verb if self.is_hero else {"have": "has", "are": "is"}.get(verb, f"{verb}s")

    def does(self, verb: str) -> str:
        """Return the subject and the verb, as in "You lose" or "Odo loses"."""
        return f"{self.subject} {self.verb(verb)}"


class HealthRules(ABC):
    """How a ruleset reads and describes health.

    The methods that are written here suit a number that each character has, and that counts down to 0.
    A ruleset overrides them where its health works in another way.
    """

    shared = False  # the player's whole side has one health between them
    table_words: TableWords

    def is_shared(self, health: Health) -> bool:
        """Return whether these figures belong to a whole side, and not to one character."""
        return False

    def track(self, health: Health) -> Track:
        return Track(health.unit, health.left, health.full, f"{health.unit} {health.left} / {health.full}")

    def is_down_to(self, health: Health, who: str, part: int) -> bool:
        """Return whether a character has 1/`part` of their health left, or less."""
        return health.left * part <= health.full

    def harm_to_reach(self, health: Health, number: int) -> int:
        """Return how many single points of harm set the track to a number. Healing is negative.

        Raises NotAllowed if the track cannot show that number.
        """
        if not 1 <= number <= health.full:
            raise NotAllowed(f"{health.unit} can be set from 1 to {health.full}.")
        return health.left - number

    def describe(self, health: Health, fighting: bool) -> str:
        """Return the words that follow "You have", as in "12 of 18 Hits, injured"."""
        return f"{health.left} of {health.full} {health.unit}{', injured' if health.injured else ''}"

    def describe_penalty(self, health: Health) -> str:
        """Return what a character's injury does to their rolls, or "" if it does nothing."""
        return ""

    def describe_old_wounds(self, health: Health) -> tuple[str, ...]:
        """Return a phrase for each old wound that can still affect a roll."""
        return ()

    def describe_drawn(self, wounds: tuple[OldWound, ...], verb: str) -> str:
        """Say which old wounds affect a roll. The verb is "tells", "told" or "will tell"."""
        return ""

    def describe_blow(self, person: Person, wound: Wound, health: Health, deadly: bool) -> str:
        """Say what a blow will do if the player lets it land. `health` is from before the blow."""
        fate = f"{person.verb('are')} injured"
        if wound.amount >= health.left:
            fate = person.verb("fall") + (" for good" if deadly else "")
        return f"{person.does('lose')} {so_many(wound.amount, health.unit)}, and {fate}"

    @abstractmethod
    def describe_wound(self, person: Person, wound: Wound, health: Health, in_fight: bool) -> str:
        """Say what a wound has done, or return "" if there is nothing to add. `health` is from after it."""

    @abstractmethod
    def describe_healing(self, person: Person, before: Health, after: Health) -> str:
        """Say what healing or a rest has done."""
