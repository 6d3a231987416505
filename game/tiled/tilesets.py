"""Reads tilesets, and finds the tile that each of a map's tile numbers ("gids") stands for."""

from bisect import bisect_right
from pathlib import Path

from msgspec import Struct

from game.story.maps import Box
from game.tiled.files import MapFiles
from game.tiled.images import Images, MapImage
from game.tiled.limits import MAX_IMAGE_SIDE, TILES
from game.tiled.nodes import Node, class_of, properties_of

HIGHEST_ID = 1 << 26

_Area = tuple[int, int, int, int]
_ANCHORS = {
    "topleft": (0, 0),
    "top": (0.5, 0),
    "topright": (1, 0),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottom": (0.5, 1),
    "bottomright": (1, 1),
}

FLIP_BITS = 0b111 << 29
# A map that was once hexagonal can leave this bit on a tile. pytmx reads it as part of the tile's number.
_HEX_ROTATION_BIT = 1 << 28


class TileSource(Struct, frozen=True):
    """A tile as its tileset describes it: a part of an image, how to place it, and its properties."""

    image: MapImage
    area: _Area
    offset: tuple[float, float] = (0, 0)
    anchor: tuple[float, float] = (0, 0)  # An object's x and y refer to this fraction of its size.
    fills_square: bool = False
    keeps_aspect: bool = False
    kind: str = ""
    properties: dict[str, str] = {}

    def fitted_box(self, width: float, height: float) -> Box:
        """Return where the tile is drawn when it is stretched to a frame of this size."""
        across, down = width / self.area[2], height / self.area[3]
        if self.keeps_aspect:
            across = down = min(across, down)
        drawn = self.area[2] * across, self.area[3] * down
        left = (width - drawn[0]) / 2 + self.offset[0] * across
        return left, (height - drawn[1]) / 2 + self.offset[1] * down, *drawn


class Tileset:
    """A tileset that is cut from one image or collected from many."""

    def __init__(self, node: Node, images: Images) -> None:
        self.node = node
        self._tiles = {tile.integer("id", None, 0, HIGHEST_ID): tile for tile in node.all("tile")}
        self._own = {
            number: images.find(image)
            for number, tile in self._tiles.items()
            if (image := tile.first("image"))
        }
        image = node.first("image")
        self._sheet = images.find(image) if image else None
        shift = node.first("tileoffset") or Node(node.file)
        self._offset = (
            shift.number("x", 0, -MAX_IMAGE_SIDE, MAX_IMAGE_SIDE),
            shift.number("y", 0, -MAX_IMAGE_SIDE, MAX_IMAGE_SIDE),
        )

    def tile(self, number: int) -> TileSource | None:
        """Return the tile with this id, or None. An animated tile shows its first frame."""
        tile = self._tiles.get(number) or Node(self.node.file)
        animation = tile.first("animation")
        frame = animation and animation.first("frame")
        own = self._image_area(number)
        if own is None:
            return None
        return TileSource(
            *((frame and self._image_area(frame.integer("tileid"))) or own),
            offset=self._offset,
            anchor=_ANCHORS.get(self.node.get("objectalignment"), (0, 1)),
            fills_square=self.node.get("tilerendersize") == "grid",
            keeps_aspect=self.node.get("fillmode") == "preserve-aspect-fit",
            kind=class_of(tile),
            properties=properties_of(tile),
        )

    def _image_area(self, number: int) -> tuple[MapImage, _Area] | None:
        if image := self._own.get(number):
            tile = self._tiles[number]
            x, y = tile.integer("x", 0, 0, image.width - 1), tile.integer("y", 0, 0, image.height - 1)
            width, height = tile.integer("width") or image.width, tile.integer("height") or image.height
            return image, (x, y, min(width, image.width - x), min(height, image.height - y))
        if self._sheet is None:
            return None
        width, height = self.node.integer("tilewidth", None, 1), self.node.integer("tileheight", None, 1)
        margin, spacing = self.node.integer("margin"), self.node.integer("spacing")
        lefts = range(margin, self._sheet.width - width + 1, width + spacing)
        tops = range(margin, self._sheet.height - height + 1, height + spacing)
        if number >= len(lefts) * len(tops):
            return None
        return self._sheet, (lefts[number % len(lefts)], tops[number // len(lefts)], width, height)


# Tilesets, each with the number of its first tile, from the lowest number to the highest.
Numbering = list[tuple[int, Tileset]]


class TileTable:
    """The tiles that a map uses, by the numbers that pytmx is given for them."""

    def __init__(self, files: MapFiles) -> None:
        self.sources: dict[int, TileSource] = {}
        self.used: set[int] = set()  # These numbers include their flip bits.
        self.images = Images(files)
        self._files = files
        self._tilesets: dict[Path, Tileset] = {}
        self._from_templates: dict[tuple[Tileset, int], int] = {}
        self._own = self.numbering(files.map)

    def numbering(self, root: Node) -> Numbering:
        """Return the tilesets that a map or a template lists."""
        firsts = [
            (node.integer("firstgid", 1, 1, HIGHEST_ID), self._open(node)) for node in root.all("tileset")
        ]
        return sorted(firsts, key=lambda entry: entry[0])

    def use(self, gid: int, user: Node) -> int:
        """Record that the map uses the tile with this number, and return the same number."""
        if gid and gid not in self.used:
            self.used.add(gid)
            self._files.budget.spend(TILES, 1, user)
            self._store(gid & ~FLIP_BITS, _look_up(gid, self._own, user)[1])
        return gid

    def use_from_template(self, gid: int, numbering: Numbering, user: Node) -> int:
        """Record a template's tile and return a new number for it. The map need not list its tileset."""
        place, source = _look_up(gid, numbering, user)
        if place not in self._from_templates:
            self._from_templates[place] = self.add(source)
        return self._from_templates[place] | (gid & FLIP_BITS)

    def add(self, source: TileSource) -> int:
        """Record a tile under a new number that no tileset can reach, and return the number."""
        number = 2 * HIGHEST_ID + 1 + len(self.sources)
        self._files.budget.spend(TILES, 1, source.image.node)
        self._store(number, source)
        return number

    def _store(self, number: int, source: TileSource) -> None:
        self.images.use(source.image)
        self.sources[number] = source

    def _open(self, node: Node) -> Tileset:
        if not node.get("source"):
            return Tileset(node, self.images)
        path = self._files.find(node.get("source"), "tileset", node)
        if path not in self._tilesets:
            self._tilesets[path] = Tileset(self._files.read(path, "tileset"), self.images)
        return self._tilesets[path]


def _look_up(gid: int, numbering: Numbering, user: Node) -> tuple[tuple[Tileset, int], TileSource]:
    """Return the tileset and the id that a tile number stands for, and the tile itself."""
    number = gid & ~(FLIP_BITS | _HEX_ROTATION_BIT)
    after = bisect_right(numbering, number, key=lambda entry: entry[0])
    if after and number <= 2 * HIGHEST_ID:
        first, tileset = numbering[after - 1]
        if source := tileset.tile(number - first):
            return (tileset, number - first), source
    cause = f"Tile number {number}, in {user.title}, is in none of the map's tilesets."
    raise user.error(cause, "unknown-tile")
