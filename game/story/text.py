"""The data types of prose: `Text` as it is written, with parts to fill in, and `Spans` as it is shown."""

from msgspec import Struct

from game.story.expressions import Constant, Expression, Fact, Operation

BIO_FIELDS = ("look", "demeanour", "background", "career")  # A player may leave these blank.
HERO_FIELDS = ("name", *BIO_FIELDS, "weapon", "they", "them", "their")


class ValueSlot(Struct, frozen=True):
    """A value to fill in, such as `{coins}`."""

    value: Expression


class HeroSlot(Struct, frozen=True):
    """A detail of the hero to fill in, such as `{hero.look}`. The words get the capitals of `field`."""

    field: str


class Conditional(Struct, frozen=True):
    """Text that depends on a condition, such as `{if warned: this | that}`."""

    condition: Expression
    then: "Text"
    otherwise: "Text"


class Cycle(Struct, frozen=True):
    """Texts that are shown in turn, such as `{cycle: a | b}`."""

    key: str
    turns: tuple["Text", ...]
    manner: str = "cycle"  # or shuffle, sequence or once


class Emphasis(Struct, frozen=True):
    text: "Text"
    bold: bool


Part = str | ValueSlot | HeroSlot | Conditional | Cycle | Emphasis
Text = tuple[Part, ...]


class Span(Struct, frozen=True, gc=False):
    """Finished text in one style. It is never read as markup."""

    text: str
    italic: bool = False
    bold: bool = False


Spans = tuple[Span, ...]


def hero_detail(field: str) -> Expression:
    """Return an expression for a detail of the hero, such as `{hero.look}`."""
    return Operation("hero", Constant(field), Constant(""))


def turn_is(turn: int, turns: int, manner: str = "cycle") -> Expression:
    """Return the condition that a cycle which follows visits to the scene is at this turn, counted from 0."""
    if manner != "cycle":
        stays = manner == "sequence" and turn == turns - 1
        return Operation(">=" if stays else "=", Fact("visits"), Constant(turn + 1))
    before = Operation("-", Fact("visits"), Constant(1))
    rounds = Operation("*", Operation("/", before, Constant(turns)), Constant(turns))
    return Operation("=", Operation("-", before, rounds), Constant(turn))


def plain(spans: Spans) -> str:
    """Return the text of the spans, without their styles."""
    return spans[0].text if len(spans) == 1 else "".join([span.text for span in spans])
