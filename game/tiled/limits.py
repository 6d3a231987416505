"""How much a map may ask for. Each cost is counted before the work is done, so that a refusal is quick."""

from collections import Counter

from msgspec import Struct

from game.content.source import MEGABYTE
from game.tiled.nodes import Node

SIDE = 1_000  # squares
FARTHEST = 100_000  # squares from the origin of an infinite map
TILE_SIDE = 2_048  # pixels
IMAGE_SIDE = 16_384
STRETCHED = 25_000_000  # pixels in one stretched or turned object
NESTING = 50


class Limit(Struct, frozen=True):
    """A total for a map together with its tilesets and templates."""

    most: int
    of: str


BYTES = Limit(30 * MEGABYTE, "bytes of text")
LINES = Limit(5_000_000, "lines")
ELEMENTS = Limit(100_000, "elements")
VALUES = Limit(500_000, "values outside its tile layers")
FILES = Limit(5_000, "files")
LAYERS = Limit(1_000, "layers")
CELLS = Limit(12_000_000, "squares in all its tile layers")
TILES = Limit(60_000, "different tiles")
OBJECTS = Limit(10_000, "objects")
OUTLINE = Limit(200_000, "corners and squares in the outlines of its shapes")
COLUMNS = Limit(400_000, "columns crossed by the outlines of its slanting and round shapes")
EXIT_SQUARES = Limit(100_000, "squares under its places")
PIXELS = Limit(50_000_000, "pixels in its images")


class Allowance:
    def __init__(self) -> None:
        self._spent: Counter[str] = Counter()

    def spend(self, limit: Limit, amount: int, node: Node) -> None:
        self._spent[limit.of] += amount
        if self._spent[limit.of] > limit.most:
            raise node.fault(f"The map is over the limit of {limit.most:,} {limit.of}.", "limit")


def check_size(width: int, height: int, node: Node, what: str = "The map") -> None:
    if max(width, height) > SIDE:
        cause = f"{what} is {width:,} × {height:,} squares, and the limit is {SIDE:,} × {SIDE:,}."
        raise node.fault(cause, "limit")
