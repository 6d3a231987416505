"""What the engine asks of a tabletop ruleset."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol, TypeVar

from msgspec import Struct

from game.rules.dice import Cup
from game.rules.gear import Gear
from game.rules.plans import Action, Odds, Plan, Roll, Term, Throw
from game.rules.skills import Way
from game.rules.switches import Switches

SheetT = TypeVar("SheetT")
PartyT = TypeVar("PartyT")


class Profile(Struct, frozen=True):
    """A foe's figures as stories write them. Each ruleset makes its own sheet from these."""

    action: int
    wits: int
    ego: int
    hits: int
    specialisms: tuple[Way, ...] = ()


class Actor(Struct, frozen=True):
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


class Standing(Struct, frozen=True):
    """How someone is bearing up: `left` out of `full`, counted in `unit`. At 0 they are out."""

    left: int
    full: int
    unit: str
    injured: bool = False


class Wound(Struct, frozen=True):
    who: str
    amount: int
    injures: bool = False
    cost: bool = False  # the price of their own action, not a blow


class Advance(Struct, frozen=True):
    """Something that advancement points can buy, and the sheet once it is bought."""

    label: str
    detail: str
    cost: int
    sheet: Any
    new: bool = False


class Ruleset(Protocol[SheetT, PartyT]):
    """A sheet (one character's figures) and a party (everyone's wounds) are private to the ruleset.

    Both are immutable, and the engine only hands them back. The party is one value, not one for each
    character, because a ruleset may pool wounds or let an old one tell on someone else's roll.
    """

    @property
    def switches(self) -> Switches: ...

    # Sheets

    def read_sheet(self, data: Mapping[str, object]) -> SheetT:
        """From the fields of a hero file that are this ruleset's own. Raises RuleBroken."""

    def write_sheet(self, sheet: SheetT, /) -> dict[str, object]: ...

    def foe_sheet(self, profile: Profile) -> SheetT: ...

    def skilled(self, sheet: SheetT, skill: str, /) -> bool: ...

    def bars_gear(self, sheet: SheetT, gear: Gear, /) -> str | None:
        """Why a hero may not use this gear, if they may not."""

    def advances(self, sheet: SheetT, /) -> tuple[Advance, ...]: ...

    # The party

    def new_party(self, hero: Actor) -> PartyT: ...

    def standing(self, party: PartyT, who: str) -> Standing: ...

    def report(self, party: PartyT, who: str) -> dict[str, object]:
        """The same, as `play --json` gives it."""

    def harm(self, party: PartyT, who: str, amount: int) -> tuple[PartyT, Wound]:
        """Harm from the story, outside any fight."""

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

    def plan_action(
        self,
        party: PartyT,
        action: Action,
        actor: Actor,
        target: Actor,
        modifiers: tuple[Term, ...],
        defences: tuple[Term, ...],
    ) -> Plan: ...

    def odds(self, plan: Plan) -> Odds: ...

    def roll(self, party: PartyT, plan: Plan, cup: Cup) -> tuple[PartyT, Roll]:
        """Throws the actor's dice, then the other side's. Nobody is wounded until `land`."""

    def word_plan(self, plan: Plan, *, itemised: bool) -> str: ...

    def word_roll(self, roll: Roll) -> str: ...

    # Fights

    def begin_fight(self, party: PartyT, foes: Sequence[Actor]) -> PartyT: ...

    def initiative(self, party: PartyT, actor: Actor, cup: Cup) -> Throw: ...

    def land(self, party: PartyT, roll: Roll, actor: Actor, target: Actor) -> tuple[PartyT, list[Wound]]:
        """The wounds that a fight's roll deals, to either side."""

    def end_fight(self, party: PartyT, foes: Sequence[str]) -> PartyT:
        """Forgets the foes and, unless the style is deadly, brings round whoever fell."""


Rules = Ruleset[Any, Any]
