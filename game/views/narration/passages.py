"""The kinds of passage that a page is made of."""

from msgspec import Struct

from game.rules.roll_plans import Roll
from game.rules.ruleset import Rules
from game.rules.words import capital
from game.story.text import Spans, plain

ENDINGS = {"victory": "Victory", "defeat": "Defeat", "other": "An ending"}


class Heading(Struct, frozen=True):
    text: str


class Prose(Struct, frozen=True):
    spans: Spans


class Divider(Struct, frozen=True):
    pass


class PageBreak(Struct, frozen=True):
    """The story pauses here. It has no words."""


class Illustration(Struct, frozen=True):
    """The picture changes here. `file` is spelt as in `PageView.picture`."""

    file: str
    description: str


class Introduction(Struct, frozen=True):
    """The story says who someone is."""

    name: str
    about: str
    face: str = ""


class Chosen(Struct, frozen=True):
    """The choice that was taken is repeated above what came of it."""

    label: Spans


class Jotting(Struct, frozen=True):
    """A note that the player has written."""

    text: str


class Notice(Struct, frozen=True, gc=False):
    text: str
    icon: str
    tone: str = "plain"  # good, bad, strong or plain
    speaker: str = ""  # the name of the fighter whose line it is


class ThrownDice(Struct, frozen=True, gc=False):
    """One side's dice. If they are counted and not summed, two fields hold their places."""

    sizes: tuple[int, ...]
    faces: tuple[int, ...]
    counted: tuple[int, ...] | None
    cancelled: tuple[tuple[int, int], ...]  # a die, and the success that it took away


class Rolled(Struct, frozen=True, gc=False):
    verdict: str
    working: str
    beside_dice: str  # the working, for where the dice are drawn
    sides: tuple[ThrownDice, ThrownDice]  # the acting side comes first
    success: bool
    automatic: bool  # it needed no dice
    in_fight: bool
    mine: bool  # the player's side started it


def rolled(rules: Rules, roll: Roll, verdict: str, mine: bool) -> Rolled:
    plan, actor, against = roll.plan, roll.actor, roll.against
    sides = (
        ThrownDice(plan.actor.dice, actor.faces, actor.counted, actor.cancelled),
        ThrownDice(plan.against.dice, against.faces, against.counted, against.cancelled),
    )
    working = rules.word_roll(roll), rules.word_roll(roll, faces=False)
    return Rolled(verdict, *working, sides, roll.success, plan.automatic, plan.action is not None, mine)


Passage = (
    Heading | Prose | Divider | PageBreak | Illustration | Introduction | Chosen | Jotting | Notice | Rolled
)


def as_text(passage: Passage) -> str:
    """Return the passage in words. A page break has none, and nor has a picture with no description."""
    # Nearly every passage is one of these, and a `match` is slow.
    if type(passage) is Prose:
        return plain(passage.spans)
    if type(passage) is Heading:
        return passage.text
    if type(passage) is Rolled:
        return f"{passage.verdict}: {passage.working}."
    match passage:
        case Notice() | Jotting():
            return passage.text
        case Chosen():
            return plain(passage.label)
        case Illustration(_, description):
            return description and f"Picture: {description}"
        case Introduction(name, about):
            return capital(f"{name}: {about}" if about else name)
        case Divider():
            return "* * *"
    return ""
