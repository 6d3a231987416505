"""The commands that only the open table takes."""

from msgspec import Struct

from game.rules.dice import Amount
from game.rules.plans import Term
from game.rules.skills import Way
from game.story.items_and_foes import Foe, Item


class Write(Struct, frozen=True):
    text: str


class Ask(Struct, frozen=True):
    likelihood: str
    question: str = ""


class Draw(Struct, frozen=True):
    """The rows come with it, since the player may add to them at any time."""

    kind: str
    rows: tuple[str, ...]


class Toss(Struct, frozen=True):
    """Free dice."""

    amount: Amount
    purpose: str = ""


class Attempt(Struct, frozen=True):
    """A check that the player has ruled on. `attribute` is a story's word for it: action, wits or ego."""

    attribute: str
    against: int | Foe
    talents: tuple[str, ...] = ()
    edges: tuple[Term, ...] = ()
    foe_way: Way = ()  # with none, an opponent rolls the same attribute
    purpose: str = ""


class Engage(Struct, frozen=True):
    foes: tuple[Foe, ...]


class Summon(Struct, frozen=True):
    """A generated band, whom the hero should beat `percent` times in 100."""

    percent: int
    genre: str = ""


class KeepFoe(Struct, frozen=True):
    foe: Foe


class Track(Struct, frozen=True):
    """Adds a person, a thread or a clock, or changes the one of that name."""

    kind: str
    name: str
    note: str = ""
    segments: int = 0


class Tick(Struct, frozen=True):
    name: str
    by: int = 1


class CrossOff(Struct, frozen=True):
    name: str


class Stow(Struct, frozen=True):
    item: Item


class Discard(Struct, frozen=True):
    item: str


class Suffer(Struct, frozen=True):
    amount: Amount


class Recover(Struct, frozen=True):
    amount: Amount


class Rest(Struct, frozen=True):
    pass


class SetHits(Struct, frozen=True):
    """Or under rules that keep a pool, the dice in it."""

    number: int


class Close(Struct, frozen=True):
    """Ends the chapter, as one of the kinds of ending."""

    kind: str
    title: str = ""


TableMove = (
    Write | Ask | Draw | Toss | Attempt | Engage | Summon | KeepFoe | Track | Tick | CrossOff
    | Stow | Discard | Suffer | Recover | Rest | SetHits | Close
)  # fmt: skip
