"""The plain data that the page draws. `assets/web/types.d.ts` has the same types for its JavaScript.

A path is sent as the address of that picture or sound, and an `Act` as its key.
"""

from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec import Struct

from game.grid.grid import Square
from game.story.text import Spans

Box = tuple[int, int, int, int]  # left, top, width and height, in squares


class Act:
    """What a control does. The page sends back the key, with any arguments."""

    def __init__(self, key: str, do: Callable[..., object]) -> None:
        self.key, self.do = key, do


class Block(Struct, frozen=True, tag=str.lower):
    """Each `style` is one or more classes of the style sheet."""


class Group(Block, frozen=True):
    style: str
    blocks: Sequence[Block]
    label: str = ""  # its name for a screen reader
    key: str = ""  # A group with a new key is drawn afresh, and starts at its top.


class Heading(Block, frozen=True):
    text: str
    level: int = 2


class Text(Block, frozen=True):
    words: str | Spans
    style: str = ""
    icon: str = ""
    face: Path | None = None
    aside: str = ""
    detail: str = ""


class Picture(Block, frozen=True):
    image: Path
    description: str
    style: str = ""


class Die(Struct, frozen=True):
    sides: int
    face: str
    style: str = ""


class Dice(Block, frozen=True):
    dice: Sequence[Die]
    label: str = ""  # Without one, a screen reader passes over the dice.


class Meter(Block, frozen=True):
    label: str
    text: str
    share: float | None = None
    style: str = ""


class Button(Block, frozen=True):
    label: str | Spans
    act: Act | None  # None if it cannot be pressed
    icon: str = ""
    detail: str = ""
    note: str = ""
    face: Path | None = None
    share: float | None = None  # a chance, drawn as a bar under the note
    hotkey: str = ""
    pressed: bool | None = None
    style: str = ""
    more: Act | None = None  # for a small button at its side, which tells more of it


class Link(Block, frozen=True):
    label: str
    address: str


class Field(Block, frozen=True):
    """A line to type. What every field holds comes with each command."""

    key: str
    label: str
    longest: int
    submit: Act | None = None
    value: str = ""
    hint: str = ""


class Select(Block, frozen=True):
    """Its act is given the index of the option."""

    label: str
    options: Sequence[str]
    chosen: int
    act: Act
    help: str = ""


class Upload(Block, frozen=True):
    """Its act is given the file's name, and its content in Base64."""

    label: str
    detail: str
    act: Act


class Table(Block, frozen=True):
    caption: str
    head: Sequence[str]
    rows: Sequence[Sequence[str]]


class ChartBar(Struct, frozen=True):
    label: str
    height: float
    style: str


class Chart(Block, frozen=True):
    description: str
    bars: Sequence[ChartBar]


class Patch(Struct, frozen=True):
    """A part of a map that was drawn when the story was exported."""

    image: Path
    box: Box


class Tiles(Struct, frozen=True):
    """Generated ground, as layers of rows of tiles from the game's own sheet."""

    sheet: Path
    side: int
    columns: int
    layers: Sequence[Sequence[Sequence[int | None]]]


class Shape(Struct, frozen=True):
    style: str
    path: str  # in SVG's notation, in squares


class Piece(Struct, frozen=True):
    """A token or a thing. One that keeps its key glides to its new square."""

    key: str
    square: Square
    style: str
    icon: str = ""
    face: Path | None = None
    drawing: str = ""
    health: float | None = None
    badges: Sequence[str] = ()
    turn: int | None = None  # of its drawing or its shield, in degrees


class Tag(Struct, frozen=True):
    square: Square
    text: str
    style: str
    icon: str = ""
    key: str = ""


class Board(Block, frozen=True):
    key: str
    label: str
    box: Box
    patches: Sequence[Patch]
    tiles: Tiles | None
    shapes: Sequence[Shape]
    pieces: Sequence[Piece]
    tags: Sequence[Tag]
    in_view: Sequence[Square]  # The board scrolls to these. The last matters most.
    style: str = ""
    tap: Act | None = None  # It is given the square's column and row.
    arrow: Act | None = None  # It is given the step across and down, and 0, 0 for Enter.


class Page(Struct, frozen=True):
    """A screen or a dialog. When its key changes, the reader is taken to its top."""

    key: str
    title: str
    layout: str
    blocks: Sequence[Block]
    bar: Sequence[Block] = ()
