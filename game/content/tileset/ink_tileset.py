"""Reads the game's own tileset, and chooses the tiles that draw a plain grid."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from msgspec import Struct

from game.content.assets import ASSETS, read_asset
from game.content.tileset import tile_shapes
from game.content.tileset.tile_styles import STYLES, TileNames, name_squares, variant_at
from game.grid.grid import Grid, Square

TILESET_NAME = "tiles/longodds-ink.tsx"
TILESET = ASSETS / TILESET_NAME

# A layer is rows of tile ids, with None where it has no tile.
Layer = tuple[tuple[int | None, ...], ...]


class Tileset(Struct, frozen=True):
    """The game's own tileset.

    Tiles that share a name are variants of one tile. Walls and water are the exception: `shapes` lists their
    tiles by the neighbours that they join.
    """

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
    root = ElementTree.fromstring(read_asset(TILESET_NAME))
    named: dict[str, list[int]] = {}
    terrain = {}
    for tile in root.iterfind("tile"):
        number = int(tile.attrib["id"])
        named.setdefault(tile.attrib["type"], []).append(number)
        for found in tile.iterfind("properties/property[@name='terrain']"):
            terrain[number] = found.attrib["value"]
    shapes: dict[str, dict[int, list[int]]] = {}
    for wang_set in root.iterfind("wangsets/wangset[@type='mixed']"):
        name = wang_set.attrib["name"]
        wang_ids = {
            int(wang.attrib["tileid"]): wang.attrib["wangid"] for wang in wang_set.iterfind("wangtile")
        }
        for number in named[name]:
            # A tile that joins nothing cannot be listed in a Wang set.
            bits = int(wang_ids.get(number, "0").replace(",", "")[::-1], 2)
            shapes.setdefault(name, {}).setdefault(bits, []).append(number)
    image = TILESET.parent / root.findall("image")[0].attrib["source"]
    return Tileset(image, int(root.attrib["tilewidth"]), int(root.attrib["columns"]), named, terrain, shapes)


def tiles_for_grid(grid: Grid, style: str) -> tuple[Layer, ...]:
    """Return three layers: the floors; the walls, water and doors; and the things on top.

    `style` is a key of `STYLES`.
    """
    names = name_squares(grid, STYLES[style])
    for (x, y), name in names.fixtures.items():
        # Trees at the map's edge get no floor, so that the paper shows around them.
        if name == "wood" and (x in (0, grid.width - 1) or y in (0, grid.height - 1)):
            del names.floors[x, y]
    return tiles_for_names(names, (grid.width, grid.height))


def tiles_for_names(names: TileNames, size: Square) -> tuple[Layer, ...]:
    """Return three layers with a tile for each name, in the shape that suits its neighbours."""
    tileset = read_tileset()

    def choose(layer: Mapping[Square, str], square: Square) -> int | None:
        name = layer.get(square)
        if name is None:
            return None
        if name in tileset.shapes:
            variants = tileset.shapes[name][tile_shapes.joined_neighbours(layer, square, size)]
        elif (shaped := tile_shapes.full_name(layer, names.fixtures, square, tileset.named)) in tileset.named:
            variants = tileset.named[shaped]
        else:
            raise NoSuchTile(name, square)
        return variants[variant_at(square, len(variants))]

    trees = {square: "treetops" for square, name in names.fixtures.items() if name == "wood"}
    return tuple(
        tuple(tuple(choose(layer, (x, y)) for x in range(size[0])) for y in range(size[1]))
        for layer in (names.floors, names.fixtures, trees | names.things)
    )
