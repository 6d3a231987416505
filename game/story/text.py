"""Prose: as written, with blanks to fill, and as shown."""

from msgspec import Struct

from game.story.expressions import Constant, Expression, Fact, Operation

HERO_FIELDS = ("name", "look", "demeanour", "background", "career", "weapon", "they", "them", "their")


class Blank(Struct, frozen=True):
    """`{coins}`"""

    value: Expression


class HeroBlank(Struct, frozen=True):
    """`{hero.look}`. The field keeps its capitals, which the words take on."""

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


def hero_detail(field: str) -> Expression:
    """What `{hero.look}` and its like come to, as a value."""
    return Operation("hero", Constant(field), Constant(""))


def turn_is(turn: int, turns: int) -> Expression:
    """The condition that a cycle which goes by visits to the scene is at this turn, counted from 0."""
    before = Operation("-", Fact("visits"), Constant(1))
    rounds = Operation("*", Operation("/", before, Constant(turns)), Constant(turns))
    return Operation("=", Operation("-", before, rounds), Constant(turn))


def plain(spans: Spans) -> str:
    return spans[0].text if len(spans) == 1 else "".join([span.text for span in spans])
