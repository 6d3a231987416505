"""A tileset, cut from one image or collected from many."""

from msgspec import Struct

from game.story.maps import Box
from game.tiled.images import Image, Images
from game.tiled.limits import IMAGE_SIDE
from game.tiled.nodes import Node
from game.tiled.properties import class_of, properties_of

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


class Cutting(Struct, frozen=True):
    """A tile as its tileset gives it."""

    image: Image
    area: _Area
    offset: tuple[float, float] = (0, 0)
    anchor: tuple[float, float] = (0, 0)  # the point of an object at its x and y, as shares of its size
    fills_square: bool = False
    keeps_shape: bool = False
    kind: str = ""
    properties: dict[str, str] = {}

    def within(self, width: float, height: float) -> Box:
        """Where it is drawn when stretched to a frame of this size."""
        across, down = width / self.area[2], height / self.area[3]
        if self.keeps_shape:
            across = down = min(across, down)
        drawn = self.area[2] * across, self.area[3] * down
        left = (width - drawn[0]) / 2 + self.offset[0] * across
        return left, (height - drawn[1]) / 2 + self.offset[1] * down, *drawn


class Tileset:
    def __init__(self, node: Node, images: Images) -> None:
        self.node = node
        self._tiles = {tile.whole("id", None, 0, HIGHEST_ID): tile for tile in node.all("tile")}
        self._own = {
            number: images.find(image)
            for number, tile in self._tiles.items()
            if (image := tile.first("image"))
        }
        image = node.first("image")
        self._sheet = images.find(image) if image else None
        shift = node.first("tileoffset") or Node(node.file)
        self._offset = (
            shift.number("x", 0, -IMAGE_SIDE, IMAGE_SIDE),
            shift.number("y", 0, -IMAGE_SIDE, IMAGE_SIDE),
        )

    def cut(self, number: int) -> Cutting | None:
        tile = self._tiles.get(number) or Node(self.node.file)
        animation = tile.first("animation")
        frame = animation and animation.first("frame")
        own = self._place(number)
        if own is None:
            return None
        return Cutting(
            *((frame and self._place(frame.whole("tileid"))) or own),
            offset=self._offset,
            anchor=_ANCHORS.get(self.node.get("objectalignment"), (0, 1)),
            fills_square=self.node.get("tilerendersize") == "grid",
            keeps_shape=self.node.get("fillmode") == "preserve-aspect-fit",
            kind=class_of(tile),
            properties=properties_of(tile),
        )

    def _place(self, number: int) -> tuple[Image, _Area] | None:
        if image := self._own.get(number):
            tile = self._tiles[number]
            x, y = tile.whole("x", 0, 0, image.width - 1), tile.whole("y", 0, 0, image.height - 1)
            width, height = tile.whole("width") or image.width, tile.whole("height") or image.height
            return image, (x, y, min(width, image.width - x), min(height, image.height - y))
        if self._sheet is None:
            return None
        width, height = self.node.whole("tilewidth", None, 1), self.node.whole("tileheight", None, 1)
        margin, spacing = self.node.whole("margin"), self.node.whole("spacing")
        lefts = range(margin, self._sheet.width - width + 1, width + spacing)
        tops = range(margin, self._sheet.height - height + 1, height + spacing)
        if number >= len(lefts) * len(tops):
            return None
        return self._sheet, (lefts[number % len(lefts)], tops[number // len(lefts)], width, height)
