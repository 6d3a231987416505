"""What a front end can send to an open table, besides the commands that any session takes.

Dice, amounts and traits are given as the player typed them, and the session reads them.
"""

from msgspec import Struct

from game.story.foes import Foe


class Write(Struct, frozen=True):
    text: str


class AskOracle(Struct, frozen=True):
    likelihood: str  # likely, even or unlikely
    question: str = ""


class DrawPrompt(Struct, frozen=True):
    kind: str


class RollDice(Struct, frozen=True):
    dice: str  # as in "2d6+1"
    purpose: str = ""


class RollCheck(Struct, frozen=True):
    attribute: str  # a key of `CheckChoices.attributes`
    against: int | Foe
    talents: tuple[str, ...] = ()
    edges: tuple[tuple[str, int], ...] = ()  # advantages are above 0, and handicaps are below
    foe_rolls: tuple[str, ...] = ()  # an attribute, or skills; if it is empty, the foe rolls the same
    purpose: str = ""


class StartFight(Struct, frozen=True):
    foes: tuple[Foe, ...]


class GenerateFoes(Struct, frozen=True):
    """Fight a generated band, which the hero should beat `percent` times in 100."""

    percent: int
    genre: str = ""


class KeepFoe(Struct, frozen=True):
    """Add a foe to those that this table knows."""

    foe: Foe


class WriteCard(Struct, frozen=True):
    """Add a person, a thread or a clock. One of the same name is changed, unless this one `must_be_new`."""

    kind: str
    name: str
    note: str = ""
    segments: int = 0
    must_be_new: bool = False


class TickClock(Struct, frozen=True):
    name: str
    by: int = 1


class CrossOff(Struct, frozen=True):
    name: str


class TakeItem(Struct, frozen=True):
    name: str
    traits: str = ""  # as in "heals 4, consumable"


class DropItem(Struct, frozen=True):
    key: str  # from `ItemView.key`, since two keepsakes can have the same name


class TakeHarm(Struct, frozen=True):
    amount: str  # a number, or dice


class Heal(Struct, frozen=True):
    amount: str


class Rest(Struct, frozen=True):
    pass


class SetHealth(Struct, frozen=True):
    number: str


class CloseChapter(Struct, frozen=True):
    kind: str  # victory, defeat or other
    title: str = ""


TableCommand = (
    Write | AskOracle | DrawPrompt | RollDice | RollCheck | StartFight | GenerateFoes | KeepFoe | WriteCard
    | TickClock | CrossOff | TakeItem | DropItem | TakeHarm | Heal | Rest | SetHealth | CloseChapter
)  # fmt: skip
