"""What a player, or a foe's tactic, tells the engine to do."""

from msgspec import Struct

from game.rules.plans import Action
from game.story.grid import Square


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


class Dash(Struct, frozen=True):
    square: Square
    towards: str | None = None  # whom it closes on, for the telling


class Guard(Struct, frozen=True):
    pass


class UseItem(Struct, frozen=True):
    item: str


class Flee(Struct, frozen=True):
    pass


Manoeuvre = Strike | Move | Dash | Guard | UseItem | Flee
Command = Choose | Manoeuvre


class NotAllowed(ValueError):
    """The command cannot be carried out in this state."""
