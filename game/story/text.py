"""Prose: as written, with blanks to fill, and as shown."""

from msgspec import Struct

from game.story.expressions import Expression

HERO_FIELDS = ("name", "look", "demeanour", "background", "career", "weapon", "they", "them", "their")


class Blank(Struct, frozen=True):
    """`{coins}`"""

    value: Expression


class HeroBlank(Struct, frozen=True):
    """`{hero.look}`"""

    field: str


class Either(Struct, frozen=True):
    """`{if warned: this | that}`"""

    condition: Expression
    then: "Text"
    otherwise: "Text"


class Cycle(Struct, frozen=True):
    """`{cycle: a | b}`"""

    key: str
    turns: tuple["Text", ...]


class Emphasis(Struct, frozen=True):
    text: "Text"
    bold: bool


Part = str | Blank | HeroBlank | Either | Cycle | Emphasis
Text = tuple[Part, ...]


class Span(Struct, frozen=True, gc=False):
    """Finished words in one style. Nothing reads a span as markup."""

    text: str
    italic: bool = False
    bold: bool = False


Spans = tuple[Span, ...]


def plain(spans: Spans) -> str:
    return spans[0].text if len(spans) == 1 else "".join([span.text for span in spans])
