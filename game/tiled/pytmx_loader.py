"""Loads a map with pytmx.

pytmx numbers the tiles, decodes their flips, reads the tile layers and the objects, and gives each tile
object the class and properties of its tile. It cannot read JSON, infinite maps, templates or Zstandard, and
it sets no limits. So it is given checked elements, with no groups and one tileset, and never the file itself.
"""

import sys
from array import array
from functools import cache
from types import SimpleNamespace
from typing import Any
from xml.etree.ElementTree import Element

from msgspec import Struct

from game.tiled.files import MapFiles
from game.tiled.layers import Extent, Layer, chunks_of, flatten_groups, join_chunks, painted_extent, to_base64
from game.tiled.limits import CELLS, MAX_TILE_SIDE, Budget, check_size
from game.tiled.nodes import Node, quoted
from game.tiled.objects import ObjectElements, add_element
from game.tiled.shapes import Geometry
from game.tiled.tilesets import TileSource, TileTable

Cells = dict[int, "array[int]"]  # For each tile layer, this holds the tile of each square, row by row.


class FlippedTile(Struct, frozen=True):
    """A tile with one combination of flips. pytmx gives each of these its own number."""

    source: TileSource
    terrain: str
    horizontal: bool
    vertical: bool
    diagonal: bool


class MapObject(Struct, frozen=True):
    """An object, with all that it inherits from its template and its tile."""

    node: Node  # An error about the object points at this.
    name: str
    kind: str
    geometry: Geometry
    tile: int
    shown: bool
    opacity: float
    depth: float
    terrain: str
    scene: str
    only: str
    icon: str
    face: str


class LoadedMap:
    """A map that pytmx has read. Layers are keyed by their index in `layers`, and tiles by pytmx's number."""

    def __init__(self, files: MapFiles) -> None:
        self.root, self.budget = root, budget = files.map, files.budget
        self.tile_size = _tile_size(root)
        stated = None if root.flag("infinite") else _stated_extent(root)
        self.layers = list(flatten_groups(Layer(root), budget))
        encoded = [chunks_of(layer.node, root, budget) for layer in self.layers]
        table = TileTable(files)
        self.images = table.images
        self._chunks = {
            index: [(chunk.extent, chunk.cells()) for chunk in chunks]
            for index, chunks in enumerate(encoded)
            if chunks
        }
        all_chunks = (chunk for chunks in self._chunks.values() for chunk in chunks)
        self._extent = extent = stated or painted_extent(all_chunks, root) or _stated_extent(root)
        self.squares = extent.width, extent.height
        # However little a layer holds, it is laid out at the size of the map.
        Budget().spend(CELLS, extent.width * extent.height * len(self._chunks), root)
        for index, chunks in self._chunks.items():
            for gid in sorted(set[int]().union(*(cells for _, cells in chunks))):
                table.use(gid, self.layers[index].node)

        tree = self._objects_and_tileset(files, table)
        tiled = _import_pytmx().TiledMap(invert_y=False)
        # The tiles are numbered first, so that those in the tile layers get their properties too.
        self._numbers = {gid: tiled.register_gid_check_flags(gid) for gid in [0, *sorted(table.used)]}
        tiled.parse_xml(tree)
        self.objects = {
            int(group.name): [_map_object(found, root.file) for found in group] for group in tiled.layers
        }
        self.tiles: dict[int, FlippedTile] = {}
        for gid, variants in tiled.gidmap.items():
            for number, flips in variants:
                terrain = (tiled.get_tile_properties_by_gid(number) or {}).get("terrain") or ""
                self.tiles[number] = FlippedTile(table.sources[gid], terrain, *map(bool, flips))

    def _objects_and_tileset(self, files: MapFiles, table: TileTable) -> Element:
        """Return the map for pytmx, without its tile layers. Each layer is named by its index."""
        tree, objects = Element("map"), ObjectElements(files, table)
        left, top = self._extent.left * self.tile_size[0], self._extent.top * self.tile_size[1]
        for index, layer in enumerate(self.layers):
            shift = layer.x - left, layer.y - top
            if layer.node.tag == "imagelayer":
                objects.add_image(add_element(tree, "objectgroup", name=index), layer.node, shift)
            elif layer.node.tag == "objectgroup":
                group = add_element(tree, "objectgroup", name=index)
                for node in layer.node.all("object"):
                    objects.add(group, node, shift)
        tileset = add_element(tree, "tileset", firstgid=0)
        for gid, source in table.sources.items():
            if source.kind or source.properties:
                add_element(tileset, "tile", source.properties, id=gid, type=source.kind)
        return tree

    def read_tile_layers(self) -> Cells:
        """Read the tile layers one at a time, because pytmx holds each square as a Python number."""
        # A layer asks its map for the number of every square. A dict answers ten times as fast as TiledMap.
        numbering = SimpleNamespace(register_gid_check_flags=self._numbers.__getitem__)
        cells: Cells = {}
        for index, chunks in self._chunks.items():
            layer = Element("layer", width=str(self.squares[0]), height=str(self.squares[1]))
            add_element(layer, "data", encoding="base64").text = to_base64(join_chunks(chunks, self._extent))
            cells[index] = array("H")
            for row in _import_pytmx().TiledTileLayer(numbering, layer).data:
                cells[index].fromlist(row)
        return cells


@cache
def _import_pytmx() -> Any:
    """Import pytmx without its optional pygame helpers. pygame is slow to import."""
    hidden = [name for name in ("pygame", "pytmx.util_pygame") if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]  # None makes an import fail.
    try:
        import pytmx
    finally:
        for name in hidden:
            sys.modules.pop(name, None)
    return pytmx


def _tile_size(root: Node) -> tuple[int, int]:
    """Return the size of a square in pixels. A map that is not on a square grid is an error."""
    orientation = root.get("orientation") or "orthogonal"
    if orientation != "orthogonal":
        cause = f"The map is {quoted(orientation)}, and the game plays only on a square grid (orthogonal)."
        raise root.error(cause, "not-square")
    width, height = (root.integer(name, None, 1, MAX_TILE_SIDE) for name in ("tilewidth", "tileheight"))
    return width, height


def _stated_extent(root: Node) -> Extent:
    width, height = root.integer("width", None, 1), root.integer("height", None, 1)
    check_size(width, height, root)
    return Extent(0, 0, width, height)


def _map_object(found: Any, file: str) -> MapObject:
    """Return pytmx's `TiledObject` as typed values."""
    name, properties = (found.name or "").strip(), found.properties
    corners = tuple((x - found.x, y - found.y) for x, y in vars(found).get("points", ()))
    return MapObject(
        Node(file, int(found.line), "object", {"name": name}),
        name,
        found.type or properties.get("type") or "",
        Geometry(found.shape, found.x, found.y, found.width, found.height, found.rotation, corners),
        found.gid,
        bool(found.visible),
        found.opacity,
        float(found.depth),
        *(properties.get(key) or "" for key in ("terrain", "scene", "only", "icon", "face")),
    )
