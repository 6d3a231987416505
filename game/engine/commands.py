"""What a player, or a foe's tactic, tells the engine to do."""

from msgspec import Struct

from game.engine.open_table.moves import TableMove
from game.engine.party.hero import HERO
from game.grid.grid import Square
from game.rules.plans import Action
from game.story.expressions import Value
from game.story.items_and_foes import Encounter


class Begin(Struct, frozen=True):
    scene: str


class Choose(Struct, frozen=True):
    key: str


class Strike(Struct, frozen=True):
    """Walk to `square`, then act on `target`."""

    action: Action
    target: str
    square: Square


class Move(Struct, frozen=True):
    """Spend some of the move. The turn goes on."""

    square: Square
    to_cover: bool = False  # for the telling


class Dash(Struct, frozen=True):
    square: Square
    towards: str | None = None  # whom it closes on, for the telling


class Guard(Struct, frozen=True):
    square: Square | None = None  # to walk to first


class ActFirst(Struct, frozen=True):
    """Keeps the turn open after its action, for what is left of the move."""


class EndTurn(Struct, frozen=True):
    pass


class UseItem(Struct, frozen=True):
    item: str
    who: str = HERO


class Flee(Struct, frozen=True):
    pass


class Go(Struct, frozen=True):
    """To a place on the map being explored, by its number there."""

    place: int


class Walk(Struct, frozen=True):
    square: Square


class MeetEncounter(Struct, frozen=True):
    """Answers a call for foes."""

    encounter: Encounter


class Equip(Struct, frozen=True):
    """`item` is a key in the pack, `pack.OWN` for the hero's own gear, or None to go without."""

    slot: str
    item: str | None


class SetOrders(Struct, frozen=True):
    """Whether companions wait for the player's orders in a fight."""

    orders: bool


class Accept(Struct, frozen=True):
    """Lets the roll just shown stand."""


class ChangeRoll(Struct, frozen=True):
    """A narrator point changes the roll just shown."""


class ChangeEarlierRoll(Struct, frozen=True):
    """A narrator point changes one of `Fight.setbacks`."""

    setback: int


class HealWithPoint(Struct, frozen=True):
    """A narrator point heals."""

    who: str = HERO


class FindItem(Struct, frozen=True):
    """A narrator point finds a common item."""

    item: str


class Faces(Struct, frozen=True):
    """What the player's own dice show. With none, the game rolls those that it asked for."""

    faces: tuple[int, ...] = ()


class SetVariable(Struct, frozen=True):
    key: str
    value: Value


class JumpTo(Struct, frozen=True):
    scene: str


class Force(Struct, frozen=True):
    """How the next check or fight comes out. With no outcome, both are left to the dice again."""

    outcome: str = ""


DebugCommand = SetVariable | JumpTo | Force  # the author's, while they try their story
CombatAction = Strike | Move | Dash | Guard | UseItem | Flee | EndTurn
FreeAction = (
    ChangeEarlierRoll | HealWithPoint | SetOrders | ActFirst
)  # what the player may do in a fight without spending the turn
SheetAction = UseItem | Equip | HealWithPoint | FindItem | SetOrders  # what they may do from the sheet
Command = (
    Begin | Choose | CombatAction | FreeAction | SheetAction | Accept | ChangeRoll | Faces | Go | Walk
    | MeetEncounter | DebugCommand | TableMove
)  # fmt: skip
