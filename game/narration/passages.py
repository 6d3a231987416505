"""The kinds of thing that there are to read."""

from msgspec import Struct

from game.rules.plans import Roll
from game.story.text import Spans, plain

ENDINGS = {"victory": "Victory", "defeat": "Defeat", "other": "An ending"}


class Heading(Struct, frozen=True):
    text: str


class Prose(Struct, frozen=True):
    spans: Spans


class Divider(Struct, frozen=True):
    pass


class Chosen(Struct, frozen=True):
    """The choice taken, echoed above what came of it."""

    label: Spans


class Jotting(Struct, frozen=True):
    """The player's own note."""

    text: str


class Notice(Struct, frozen=True):
    text: str
    icon: str
    tone: str = "plain"  # good, bad, strong or plain


class Rolled(Struct, frozen=True):
    verdict: str
    working: str
    beside_dice: str  # the working, for where the dice are drawn
    roll: Roll
    mine: bool  # the player's side started it


Passage = Heading | Prose | Divider | Chosen | Jotting | Notice | Rolled


def as_text(passage: Passage) -> str:
    if isinstance(passage, (Heading, Notice, Jotting)):
        return passage.text
    if isinstance(passage, (Prose, Chosen)):
        return plain(passage.spans if isinstance(passage, Prose) else passage.label)
    return f"{passage.verdict}: {passage.working}." if isinstance(passage, Rolled) else "* * *"
