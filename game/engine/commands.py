"""The commands that a player, or a foe's tactic, gives to the engine."""

from msgspec import Struct

from game.engine.open_table.moves import TableMove
from game.grid.grid import Square
from game.rules.health import HERO
from game.story.expressions import Value
from game.story.foes import Encounter


class Begin(Struct, frozen=True):
    """Start the story at this scene."""

    scene: str


class Choose(Struct, frozen=True):
    """Take the story's choice that has this key."""

    key: str


class Answer(Struct, frozen=True):
    """Answer the story's `Question`."""

    text: str


class UseAbility(Struct, frozen=True, gc=False):
    """Walk to `square`, then use an ability on `target`, which is the id of a fighter or of a thing."""

    action: str  # the ability's key
    target: str
    square: Square


class Move(Struct, frozen=True):
    """Use some of this turn's movement. The turn does not end."""

    square: Square
    # These are used only to describe the move.
    to_cover: bool = False
    purpose: str = ""  # clear, flank or goal
    towards: str | None = None


class Dash(Struct, frozen=True):
    """Use the turn's action to move further."""

    square: Square
    towards: str | None = None  # the fighter who is approached; used only to describe the move


class Guard(Struct, frozen=True):
    """Use the turn's action to defend until the next turn."""

    square: Square | None = None  # the square to walk to first


class ActFirst(Struct, frozen=True):
    """Keep the turn open after its action, so that the rest of the movement can be used afterwards."""


class EndTurn(Struct, frozen=True):
    pass


class PlayOut(Struct, frozen=True):
    """Leave the rest of the fight to the advised moves."""


class UseItem(Struct, frozen=True):
    item: str
    who: str = HERO


class Flee(Struct, frozen=True):
    pass


class Go(Struct, frozen=True):
    """Walk to a place on the map that is being explored. `place` is its number on that map."""

    place: int


class Walk(Struct, frozen=True):
    """Walk to a square of the map that is being explored."""

    square: Square


class MeetEncounter(Struct, frozen=True):
    """Answer a `FoeRequest` with the foes that were generated."""

    encounter: Encounter


class Equip(Struct, frozen=True):
    """Choose the gear for a slot.

    `item` is a key in the pack, `inventory.OWN` for the hero's own gear, or None to leave the slot empty.
    """

    slot: str
    item: str | None


class SetOrders(Struct, frozen=True):
    """Set whether companions wait for the player's orders in a fight."""

    orders: bool


class Accept(Struct, frozen=True):
    """Keep the result of the roll that was just shown."""


class ChangeRoll(Struct, frozen=True):
    """Spend a narrator point to change the roll that was just shown."""


class ChangeEarlierRoll(Struct, frozen=True):
    """Spend a narrator point to change one of `Fight.setbacks`."""

    setback: int


class HealWithPoint(Struct, frozen=True):
    """Spend a narrator point to heal the hero or a companion."""

    who: str = HERO


class FindItem(Struct, frozen=True):
    """Spend a narrator point to find a common item."""

    item: str


class Faces(Struct, frozen=True):
    """Report what the player's own dice show. If `faces` is empty, the game rolls them instead."""

    faces: tuple[int, ...] = ()


class SetVariable(Struct, frozen=True):
    key: str
    value: Value


class JumpTo(Struct, frozen=True):
    scene: str


class Force(Struct, frozen=True):
    """Set the outcome of the next check or fight. An empty outcome leaves both to the dice again."""

    outcome: str = ""


# An author may send these while they test their story.
DebugCommand = SetVariable | JumpTo | Force
CombatAction = UseAbility | Move | Dash | Guard | UseItem | Flee | EndTurn
# The player may do these in a fight without using the turn.
FreeAction = ChangeEarlierRoll | HealWithPoint | SetOrders | ActFirst | PlayOut
# The player may do these from the character sheet.
SheetAction = UseItem | Equip | HealWithPoint | FindItem | SetOrders
Command = (
    Begin | Choose | CombatAction | FreeAction | SheetAction | Accept | ChangeRoll | Faces | Go | Walk
    | Answer | MeetEncounter | DebugCommand | TableMove
)  # fmt: skip
