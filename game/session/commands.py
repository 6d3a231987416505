"""What a front end can send to a session, and what comes back."""

from msgspec import Struct

from game.engine.commands import CombatAction
from game.grid.grid import Square
from game.views.beats import Beat

MAX_NOTE_LENGTH = 2000


class PickOption(Struct, frozen=True):
    index: int  # in `PageView.options`


class PickSheetAction(Struct, frozen=True):
    index: int  # in `Session.sheet_actions()`


class GoToSquare(Struct, frozen=True):
    """Walk there on a map. In a fight, move there, or dash if it is too far for a move."""

    square: Square


class MakeMove(Struct, frozen=True):
    """Make a move that `Session.turn()` gave. It may start from a square that no option starts from."""

    move: CombatAction


class EnterFaces(Struct, frozen=True):
    """Give the faces of the player's own dice. With none, the game rolls the dice that it asked for."""

    faces: tuple[int, ...] = ()


class Answer(Struct, frozen=True):
    """Answer the question in `PageView.ask`."""

    text: str


class MeetFoes(Struct, frozen=True):
    """Begin the fight with generated foes, once `Session.work` has found them."""


class Undo(Struct, frozen=True):
    steps: int = 1


class Rewind(Struct, frozen=True):
    """Go back to a step of the game's history."""

    step: int


class SaveAs(Struct, frozen=True):
    name: str


class AddNote(Struct, frozen=True):
    text: str


class ExportJournal(Struct, frozen=True):
    form: str  # md or html


# These take a step of the game.
Action = PickOption | PickSheetAction | GoToSquare | MakeMove | EnterFaces | Answer | MeetFoes
SessionCommand = Action | Undo | Rewind | SaveAs | AddNote | ExportJournal


class Outcome(Struct, frozen=True):
    """What came of a command. One that leaves the game where it was has a `message`, and no beats."""

    beats: tuple[Beat, ...] = ()
    message: str = ""
    replaced_save: bool = False
    same_page: bool = False  # it adds to the page that is on show, and does not start a new one
