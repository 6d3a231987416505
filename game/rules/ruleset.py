"""What the engine asks of a tabletop ruleset."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol, TypeVar

from msgspec import Struct

from game.rules.creation import Advance, CreationRules
from game.rules.dice import Amount, DiceRoller
from game.rules.gear import Gear
from game.rules.health import Health, HealthRules, Wound
from game.rules.hero_range import HeroRange
from game.rules.plans import Action, Line, Odds, Plan, Roll, Side, Term, Throw
from game.rules.skills import Way
from game.rules.switches import Switches

SheetT = TypeVar("SheetT")
PartyT = TypeVar("PartyT")

Table = tuple[tuple[str, ...], ...]  # its first row holds its headings

RETOLD_BLOW = 3  # the damage, after armour, of a miss that a narrator point turns into a hit


class Profile(Struct, frozen=True):
    """A foe's figures as stories write them. Each ruleset makes its own sheet from these."""

    action: int
    wits: int
    ego: int
    hits: int
    specialisms: tuple[Way, ...] = ()


class Actor(Struct, frozen=True, cache_hash=True):
    """Someone about to roll, with the gear that they would use for it."""

    id: str
    name: str
    sheet: Any
    weapon: Gear | None = None
    armour: Gear | None = None


class Rival(Struct, frozen=True):
    """The other side of a story's contest. With no `ways` it rolls whatever the actor does."""

    actor: Actor
    ways: tuple[Way, ...] = ()


class Attribute(Struct, frozen=True):
    name: str
    dice: tuple[int, ...]
    way: Way  # how a story asks for a bare roll of it


class Portrait(Struct, frozen=True):
    """A sheet as there is to see it."""

    attributes: tuple[Attribute, ...]
    heading: str  # what these rules call the talents
    talents: tuple[Line, ...]
    hits: int | None = None
    pooled: bool = False  # an attribute is so many dice, and not a die of some size


class Talent(Struct, frozen=True):
    """A specialism or a trait, for a player to rule on."""

    name: str
    attribute: str = ""  # the only one that it goes with, in a story's word for it
    alone: bool = False  # no other may be added to it


class Ruleset(Protocol[SheetT, PartyT]):
    """A sheet (one character's figures) and a party (everyone's wounds) are private to the ruleset.

    Both are immutable, and the engine only hands them back. The party is one value, not one for each
    character, because a ruleset may pool wounds or let an old one tell on someone else's roll.
    """

    def __hash__(self) -> int: ...

    @property
    def switches(self) -> Switches: ...

    @property
    def point_heals(self) -> Amount:
        """What one narrator point heals, as a story would write it."""

    @property
    def stored_types(self) -> Mapping[str, type]:
        """Its own Structs that can be in a sheet or a party, by the tags that saves store them under."""

    @property
    def creation(self) -> CreationRules:
        """How a hero is made under these rules."""

    @property
    def health(self) -> HealthRules:
        """How these rules read and describe health, wounds and healing."""

    @property
    def hero_range(self) -> HeroRange:
        """The legal heroes of these rules, for a proof that must hold for all of them."""

    @property
    def edge_words(self) -> tuple[str, str]:
        """What an advantage and a handicap are worth at the open table, as in "+1 each"."""

    def rulebook_tables(self) -> Mapping[str, Table]:
        """Return the tables that these rules add to the rulebook, by the names that its chapters use."""

    # Sheets

    def read_sheet(self, data: Mapping[str, object]) -> SheetT:
        """From the fields of a hero file that are this ruleset's own. Raises RuleBroken."""

    def write_sheet(self, sheet: SheetT, /) -> dict[str, object]: ...

    def foe_sheet(self, profile: Profile) -> SheetT:
        """For a companion too."""

    def portrait(self, sheet: SheetT, /) -> Portrait: ...

    def talents(self, sheet: SheetT, /) -> tuple[Talent, ...]: ...

    def skilled(self, sheet: SheetT, skill: str, /) -> bool: ...

    def bars_gear(self, sheet: SheetT, gear: Gear, /) -> str | None:
        """Why a hero may not use this gear, if they may not."""

    def word_gear(self, gear: Gear, slot: str) -> str:
        """What a weapon or armour is worth, in two words or so."""

    def advances(self, sheet: SheetT, /) -> tuple[Advance, ...]: ...

    # The party

    def new_party(self, hero: Actor) -> PartyT: ...

    def enlist(self, party: PartyT, companion: Actor) -> PartyT: ...

    def dismiss(self, party: PartyT, who: str) -> PartyT: ...

    def standing(self, party: PartyT, who: str) -> Health: ...

    def report(self, party: PartyT, who: str) -> dict[str, object]:
        """The same, as `play --json` gives it."""

    def harm(self, party: PartyT, victim: Actor, amount: int, scene: str) -> tuple[PartyT, Wound]:
        """Harm from the story, outside any fight."""

    def needs_healing(self, party: PartyT, who: str) -> bool: ...

    def heal(self, party: PartyT, who: str, amount: int) -> PartyT: ...

    def rest(self, party: PartyT) -> PartyT: ...

    # Rolls

    def plan_check(
        self,
        party: PartyT,
        actor: Actor,
        ways: Sequence[Way],
        against: int | Rival,
        modifiers: tuple[Term, ...],
    ) -> Plan:
        """A story's roll, by the best of `ways`, against a difficulty or a rival."""

    def plan_ruling(
        self,
        party: PartyT,
        actor: Actor,
        attribute: str,
        talents: Sequence[str],
        against: int | Rival,
        edges: tuple[Term, ...],
    ) -> Plan:
        """A hero's roll with just these talents. An edge counts in the rules' own unit. Raises RuleBroken."""

    def plan_action(
        self,
        party: PartyT,
        action: Action,
        actor: Actor,
        target: Actor,
        modifiers: tuple[Term, ...],
        defences: tuple[Term, ...],
    ) -> Plan: ...

    def plan_initiative(self, party: PartyT, actor: Actor) -> Side: ...

    def odds(self, plan: Plan) -> Odds: ...

    def spread(self, side: Side) -> Odds:
        """Of one side's total, thrown alone."""

    def throw(self, side: Side, cup: DiceRoller) -> Throw: ...

    def roll(self, party: PartyT, plan: Plan, cup: DiceRoller) -> tuple[PartyT, Roll]:
        """Throws the actor's dice, then the other side's. Nobody is wounded until `land`."""

    def reading(self, roll: Roll) -> int:
        """Where the roll fell in the spread of its odds."""

    # Words

    def word_plan(self, plan: Plan, *, itemised: bool) -> str: ...

    def word_roll(self, roll: Roll, *, faces: bool = True) -> str:
        """Without `faces`, for where the dice themselves are drawn."""

    def word_throw(self, side: Side, throw: Throw) -> str: ...

    def word_healing(self, amount: Amount) -> str: ...

    def word_modifier(self, value: int, own: str, opposing: str) -> str:
        """A bonus or penalty as a roll will show it, then `own` or `opposing` for the side that has it."""

    def word_aim(self, plan: Plan) -> str:
        """What decides this roll."""

    def itemise(self, side: Side) -> tuple[Line, ...]: ...

    # Fights

    def begin_fight(self, party: PartyT, foes: Sequence[Actor], scene: str) -> PartyT: ...

    def land(self, party: PartyT, roll: Roll, actor: Actor, target: Actor) -> tuple[PartyT, Wound | None]:
        """The wound that a fight's roll deals, to either side."""

    def toll(self, party: PartyT, action: Action, actor: Actor) -> tuple[PartyT, Wound | None]:
        """What an action costs whoever takes it, win or lose."""

    def undo(self, party: PartyT, wound: Wound) -> PartyT:
        """Takes back a wound of this fight that neither injured nor felled."""

    def end_fight(self, party: PartyT, foes: Sequence[str]) -> PartyT:
        """Forgets the foes and, unless the style is deadly, brings round whoever fell."""


Rules = Ruleset[Any, Any]
