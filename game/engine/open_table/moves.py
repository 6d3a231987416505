"""The commands that only the open table takes."""

from msgspec import Struct

from game.rules.dice import Amount
from game.rules.roll_plans import Term
from game.rules.skills import Way
from game.story.foes import Foe
from game.story.items import Item


class Write(Struct, frozen=True):
    text: str


class AskOracle(Struct, frozen=True):
    """`happenings` is what doubles may bring: a kind of card, or "" for none, and a row about its {name}."""

    likelihood: str
    question: str = ""
    happenings: tuple[tuple[str, str], ...] = ()


class DrawPrompt(Struct, frozen=True):
    """The move holds the rows to draw from, since the player may add to the files at any time."""

    kind: str
    rows: tuple[str, ...]


class RollDice(Struct, frozen=True):
    """Roll any dice, outside the rules."""

    amount: Amount
    purpose: str = ""


class RollCheck(Struct, frozen=True):
    """A check that the player has set up. `attribute` is a story's word for it: action, wits or ego."""

    attribute: str
    against: int | Foe
    talents: tuple[str, ...] = ()
    edges: tuple[Term, ...] = ()
    foe_way: Way = ()  # If this is empty, a foe rolls the same attribute.
    purpose: str = ""


class StartFight(Struct, frozen=True):
    foes: tuple[Foe, ...]


class GenerateFoes(Struct, frozen=True):
    """Fight a generated band, which the hero should beat `percent` times in 100."""

    percent: int
    genre: str = ""


class KeepFoe(Struct, frozen=True):
    foe: Foe


class WriteCard(Struct, frozen=True):
    """Add a person, a thread or a clock, or change the one of that name."""

    kind: str
    name: str
    note: str = ""
    segments: int = 0


class TickClock(Struct, frozen=True):
    name: str
    by: int = 1
    twists: tuple[str, ...] = ()  # One is drawn if this fills the clock.


class CrossOff(Struct, frozen=True):
    name: str


class TakeItem(Struct, frozen=True):
    item: Item


class DropItem(Struct, frozen=True):
    item: str


class TakeHarm(Struct, frozen=True):
    amount: Amount


class Heal(Struct, frozen=True):
    amount: Amount


class Rest(Struct, frozen=True):
    pass


class SetHits(Struct, frozen=True):
    """Set the hero's Hits, or the number of dice in the pool under rules that keep one."""

    number: int


class CloseChapter(Struct, frozen=True):
    """End the chapter. `kind` is one of the kinds of ending: victory, defeat or other."""

    kind: str
    title: str = ""


TableMove = (
    Write | AskOracle | DrawPrompt | RollDice | RollCheck | StartFight | GenerateFoes | KeepFoe | WriteCard
    | TickClock | CrossOff | TakeItem | DropItem | TakeHarm | Heal | Rest | SetHits | CloseChapter
)  # fmt: skip
