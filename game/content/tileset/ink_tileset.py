"""The game's own tileset, and the tiles that draw a plain grid."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from msgspec import Struct

from game.content.assets import ASSETS
from game.content.tileset import tile_shapes
from game.content.tileset.tile_styles import STYLES, Names, lot, name_squares
from game.grid.grid import Grid, Square

TILESET = ASSETS / "tiles" / "longodds-ink.tsx"

# Rows of tile ids, with None where the layer has no tile.
Layer = tuple[tuple[int | None, ...], ...]


class Tileset(Struct, frozen=True):
    """Tiles that share a name are variants, but for walls and water, whose `shapes` go by what they join."""

    image: Path
    side: int
    columns: int
    named: Mapping[str, list[int]]
    terrain: Mapping[int, str]
    shapes: Mapping[str, Mapping[int, list[int]]]


class NoSuchTile(LookupError):
    def __init__(self, name: str, square: Square) -> None:
        super().__init__(name, square)
        self.name, self.square = name, square


@cache
def read_tileset() -> Tileset:
    root = ElementTree.parse(TILESET).getroot()
    named: dict[str, list[int]] = {}
    terrain = {}
    for tile in root.iterfind("tile"):
        number = int(tile.attrib["id"])
        named.setdefault(tile.attrib["type"], []).append(number)
        for each in tile.iterfind("properties/property[@name='terrain']"):
            terrain[number] = each.attrib["value"]
    shapes: dict[str, dict[int, list[int]]] = {}
    for wang_set in root.iterfind("wangsets/wangset[@type='mixed']"):
        name = wang_set.attrib["name"]
        joins = {int(each.attrib["tileid"]): each.attrib["wangid"] for each in wang_set.iterfind("wangtile")}
        for number in named[name]:
            # A tile that joins nothing cannot be listed in a Wang set.
            bits = int(joins.get(number, "0").replace(",", "")[::-1], 2)
            shapes.setdefault(name, {}).setdefault(bits, []).append(number)
    image = TILESET.parent / root.findall("image")[0].attrib["source"]
    return Tileset(image, int(root.attrib["tilewidth"]), int(root.attrib["columns"]), named, terrain, shapes)


def ink(grid: Grid, style: str) -> tuple[Layer, ...]:
    """Floors; walls, water and doors; and things. `style` is a key of `STYLES`."""
    names = name_squares(grid, STYLES[style])
    for (x, y), name in names.fixtures.items():
        # What shows round a border of trees should be the paper.
        if name == "wood" and (x in (0, grid.width - 1) or y in (0, grid.height - 1)):
            del names.floors[x, y]
    return fit(names, (grid.width, grid.height))


def fit(names: Names, size: Square) -> tuple[Layer, ...]:
    """A tile for each name, in the shape that suits its neighbours."""
    tileset = read_tileset()

    def choose(layer: Mapping[Square, str], square: Square) -> int | None:
        name = layer.get(square)
        if name is None:
            return None
        if name in tileset.shapes:
            variants = tileset.shapes[name][tile_shapes.joins(layer, square, size)]
        elif (piece := tile_shapes.piece(layer, names.fixtures, square, tileset.named)) in tileset.named:
            variants = tileset.named[piece]
        else:
            raise NoSuchTile(name, square)
        return variants[lot(square, len(variants))]

    trees = {square: "treetops" for square, name in names.fixtures.items() if name == "wood"}
    return tuple(
        tuple(tuple(choose(layer, (x, y)) for x in range(size[0])) for y in range(size[1]))
        for layer in (names.floors, names.fixtures, trees | names.things)
    )
