"""The limits on a map. Each cost is counted before the work is done, so that a refusal is quick."""

from collections import Counter

from msgspec import Struct

from game.content.source import MEGABYTE
from game.tiled.nodes import Node

MAX_SIDE = 1_000  # squares
MAX_DISTANCE = 100_000  # squares from the origin of an infinite map
MAX_TILE_SIDE = 2_048  # pixels
MAX_IMAGE_SIDE = 16_384
MAX_STRETCHED_PIXELS = 25_000_000  # pixels in one stretched or turned object
MAX_GROUP_DEPTH = 50


class Limit(Struct, frozen=True):
    """A limit on a total, counted over a map together with its tilesets and templates."""

    most: int
    unit: str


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
THINGS = Limit(500, "squares under its doors, braziers, stacks and drops")
PIXELS = Limit(50_000_000, "pixels in its images")


class Budget:
    """Counts how much of each limit a map has used, and raises an error when it passes one."""

    def __init__(self) -> None:
        self._spent: Counter[str] = Counter()

    def spend(self, limit: Limit, amount: int, node: Node) -> None:
        self._spent[limit.unit] += amount
        if self._spent[limit.unit] > limit.most:
            raise node.error(f"The map is over the limit of {limit.most:,} {limit.unit}.", "limit")


def check_size(width: int, height: int, node: Node, what: str = "The map") -> None:
    if max(width, height) > MAX_SIDE:
        cause = f"{what} is {width:,} × {height:,} squares, and the limit is {MAX_SIDE:,} × {MAX_SIDE:,}."
        raise node.error(cause, "limit")
