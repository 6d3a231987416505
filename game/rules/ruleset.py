"""What the engine asks of a tabletop ruleset."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol, TypeVar

from msgspec import Struct

from game.rules.creation import Advance, CreationRules
from game.rules.dice import Amount, DiceRoller
from game.rules.fights.tables import FightTables
from game.rules.gear import Gear
from game.rules.health import Health, HealthRules, HitsUse, Wound
from game.rules.roll_plans import Contest, Line, Odds, Plan, Roll, Side, Term, Throw
from game.rules.skills import Way
from game.rules.switches import Switches

SheetT = TypeVar("SheetT")
PartyT = TypeVar("PartyT")

Table = tuple[tuple[str, ...], ...]  # its first row holds its headings

MAX_NARRATOR_POINTS = 5
NARRATOR_POINT_DAMAGE = 3  # the damage, after armour, of a miss that a narrator point turns into a hit


class FoeStats(Struct, frozen=True):
    """A foe's dice, Hits and skills as stories write them. Each ruleset makes its own sheet from these."""

    action: int
    wits: int
    ego: int
    hits: int
    specialisms: tuple[Way, ...] = ()


class Actor(Struct, frozen=True, cache_hash=True):
    """A character who is about to roll, with the gear that they would use for it."""

    id: str
    name: str
    sheet: Any
    weapon: Gear | None = None
    armour: Gear | None = None


class Rival(Struct, frozen=True):
    """The other side of a story's contest. With no `ways`, it rolls the same skills as the actor."""

    actor: Actor
    ways: tuple[Way, ...] = ()


class Attribute(Struct, frozen=True):
    name: str
    dice: tuple[int, ...]
    way: Way  # how a story asks for a roll of this attribute with no skill


class SheetSummary(Struct, frozen=True):
    """What there is to show of a sheet, in a form that is the same for every ruleset."""

    attributes: tuple[Attribute, ...]
    heading: str  # what these rules call the talents
    talents: tuple[Line, ...]
    hits: int | None = None
    pooled: bool = False  # each attribute is a number of dice, and not one die of some size


class Talent(Struct, frozen=True):
    """A specialism or a trait, which a player at the open table can add to a roll."""

    name: str
    attribute: str = ""  # the only attribute that it goes with, under the name that stories use
    alone: bool = False  # no other talent may be added to the same roll


class Ruleset(Protocol[SheetT, PartyT]):
    """The rules of one tabletop game.

    A sheet holds one character's attributes and talents, and a party holds everyone's wounds. Both are
    immutable and private to the ruleset: the engine only stores them and passes them back. The party is one
    value, and not one for each character, because a ruleset may share wounds between characters, or let
    one character's old wound affect another's roll.
    """

    def __hash__(self) -> int: ...

    @property
    def switches(self) -> Switches: ...

    @property
    def fights(self) -> FightTables:
        """The abilities, statuses and terrain that its switches put in force."""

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
    def edge_words(self) -> tuple[str, str]:
        """What an advantage and a handicap are worth at the open table, as in "+1 each"."""

    def rulebook_tables(self) -> Mapping[str, Table]:
        """Return the tables that these rules add to the rulebook, by the names that its chapters use."""

    # Sheets

    def read_sheet(self, data: Mapping[str, object]) -> SheetT:
        """Read a sheet from the fields of a hero file that belong to this ruleset. Raises RuleBroken."""

    def write_sheet(self, sheet: SheetT, /) -> dict[str, object]: ...

    def foe_sheet(self, profile: FoeStats) -> SheetT:
        """Return the sheet of a foe or a companion."""

    def summarise_sheet(self, sheet: SheetT, /) -> SheetSummary:
        """Return what there is to show of a sheet."""

    def talents(self, sheet: SheetT, /) -> tuple[Talent, ...]: ...

    def has_skill(self, sheet: SheetT, skill: str, /) -> bool: ...

    def why_gear_is_barred(self, sheet: SheetT, gear: Gear, /) -> str | None:
        """Return the reason why a hero may not use this gear, or None if they may."""

    def word_gear(self, gear: Gear, slot: str) -> str:
        """Say in about two words what a weapon or armour is worth."""

    def advances(self, sheet: SheetT, /) -> tuple[Advance, ...]:
        """Return everything listed that advancement points can buy, whatever it costs."""

    # The party

    def new_party(self, hero: Actor) -> PartyT: ...

    def add_companion(self, party: PartyT, companion: Actor) -> PartyT: ...

    def remove_companion(self, party: PartyT, who: str) -> PartyT: ...

    def health_of(self, party: PartyT, who: str) -> Health:
        """Return the health of one character."""

    def report(self, party: PartyT, who: str) -> dict[str, object]:
        """Return a character's health in the form that `play --json` prints."""

    def harm(self, party: PartyT, victim: Actor, amount: int, scene: str) -> tuple[PartyT, Wound]:
        """Apply harm that comes from the story, outside any fight."""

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
        """Plan a story's roll against a difficulty or a rival, using the best of `ways`."""

    def plan_table_check(
        self,
        party: PartyT,
        actor: Actor,
        attribute: str,
        talents: Sequence[str],
        against: int | Rival,
        edges: tuple[Term, ...],
    ) -> Plan:
        """Plan a hero's roll at the open table, with only these talents. Raises RuleBroken.

        The value of an edge is in the ruleset's own unit, such as a bonus or a number of dice.
        """

    def plan_action(
        self,
        party: PartyT,
        contest: Contest,
        actor: Actor,
        target: Actor,
        modifiers: tuple[Term, ...],
        defences: tuple[Term, ...],
    ) -> Plan: ...

    def plan_initiative(self, party: PartyT, actor: Actor) -> Side: ...

    def odds(self, plan: Plan) -> Odds: ...

    def spread(self, side: Side) -> Odds:
        """Return the odds of each total when one side throws alone."""

    def throw(self, side: Side, roller: DiceRoller) -> Throw: ...

    def roll(self, party: PartyT, plan: Plan, roller: DiceRoller) -> tuple[PartyT, Roll]:
        """Throw the actor's dice, and then the other side's. Nobody is wounded until `apply_blow`."""

    def chart_value(self, roll: Roll) -> int:
        """Return the value of the bar, in the chart of the odds, that this roll belongs to."""

    # Words

    def word_plan(self, plan: Plan, *, itemised: bool) -> str: ...

    def word_roll(self, roll: Roll, *, faces: bool = True) -> str:
        """Describe a roll. Set `faces` to False where the dice themselves are drawn."""

    def word_throw(self, side: Side, throw: Throw) -> str: ...

    def word_healing(self, amount: Amount) -> str: ...

    def word_modifier(self, value: int, own: str, opposing: str) -> str:
        """Describe a bonus or a penalty as a roll will show it.

        The text ends with `own` or `opposing`, according to the side whose dice it changes.
        """

    def word_how_roll_is_won(self, plan: Plan) -> str:
        """Explain what decides this roll."""

    def itemise(self, side: Side) -> tuple[Line, ...]:
        """Return one line for each die and each bonus of a side."""

    # Fights

    def begin_fight(self, party: PartyT, foes: Sequence[Actor], scene: str) -> PartyT: ...

    def add_fighter(self, party: PartyT, fighter: Actor) -> PartyT:
        """Add someone to the fight who has their own health, and is not a member of the party."""

    def apply_blow(
        self, party: PartyT, roll: Roll, actor: Actor, target: Actor
    ) -> tuple[PartyT, Wound | None]:
        """Apply the wound that a roll in a fight deals, which may be to either side."""

    def gives_opening(self, roll: Roll) -> bool:
        """Return whether a foe who made this roll has laid itself open."""

    def harm_in_fight(self, party: PartyT, victim: Actor, hits: int) -> tuple[PartyT, Wound]:
        """Apply harm that needs no roll, such as that of a collision."""

    def heal_in_fight(self, party: PartyT, who: str, hits: int) -> PartyT:
        """Give back some of what keeps a fighter in this fight."""

    def word_hits(self, hits: int, use: HitsUse) -> str:
        """Say what so much harm or healing in a fight comes to, as in "3 Hits" or "1 grit"."""

    def pay_cost(self, party: PartyT, hits: int, actor: Actor) -> tuple[PartyT, Wound | None]:
        """Apply the harm that an ability costs its user, whether it succeeds or fails."""

    def undo(self, party: PartyT, wound: Wound) -> PartyT:
        """Take back a wound from this fight that neither injured anyone nor made them fall."""

    def end_fight(self, party: PartyT, foes: Sequence[str]) -> PartyT:
        """Remove all but the party and, unless the style is deadly, revive whoever fell."""


Rules = Ruleset[Any, Any]
