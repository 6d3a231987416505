"""Prepares objects for pytmx, which knows neither templates nor the alignment of a tile object."""

import math
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from msgspec import Struct

from game.tiled.files import MapFiles
from game.tiled.layers import opacity_of
from game.tiled.limits import OUTLINE
from game.tiled.nodes import Node, class_of, properties_of
from game.tiled.shapes import Point, rotated
from game.tiled.tilesets import FLIP_BITS, TileSource, TileTable

_SHAPES = ("ellipse", "capsule", "point", "polygon", "polyline", "text")
_INHERITED = ("name", "width", "height", "rotation", "visible", "opacity")


class _Template(Struct, frozen=True):
    values: dict[str, str] = {}
    kind: str = ""
    gid: int = 0
    shape: Node | None = None
    properties: dict[str, str] = {}


def add_element(
    parent: Element, tag: str, properties: dict[str, str] | None = None, **values: object
) -> Element:
    """Add a child element with these custom properties and attributes, and return it."""
    element = SubElement(parent, tag, {name: str(value) for name, value in values.items()})
    if properties:
        holder = SubElement(element, "properties")
        for name, value in properties.items():
            SubElement(holder, "property", name=name, value=value)
    return element


def _gid(node: Node) -> int:
    return node.integer("gid", 0, 0, 2**32 - 1)


class ObjectElements:
    """Makes an XML element for each object, with checked values that pytmx can read."""

    def __init__(self, files: MapFiles, tile_table: TileTable) -> None:
        self._files = files
        self._tile_table = tile_table
        self._templates: dict[Path, _Template] = {}

    def add(self, group: Element, own: Node, shift: Point) -> None:
        """Add the object `own` to `group`, with its template filled in, placed by its top left corner."""
        template = self._template(own) if own.get("template") else _Template()
        node = Node(own.file, own.line, own.tag, template.values | own.values)
        gid = self._tile_table.use(_gid(own), node) or template.gid
        x, y = node.number("x") + shift[0], node.number("y") + shift[1]
        rotation = node.number("rotation") % 360
        width, height = node.number("width"), node.number("height")
        corner = 0.0, 0.0
        if gid:
            source = self._tile_table.sources[gid & ~FLIP_BITS]
            width, height = abs(width) or source.area[2], abs(height) or source.area[3]
            corner = rotated((-source.anchor[0] * width, -source.anchor[1] * height), rotation)
        shape = None if gid else own.first(*_SHAPES) or template.shape
        element = add_element(
            group,
            "object",
            template.properties | properties_of(own),
            name=node.get("name"),
            type=class_of(own) or template.kind,
            gid=gid,
            x=x + corner[0],
            y=y + corner[1],
            width=width,
            height=height,
            rotation=rotation,
            visible=node.flag("visible", True),
            opacity=opacity_of(node),
            shape=shape.tag if shape else "",
            depth=y,
            line=own.line,
        )
        if shape and shape.tag in ("polygon", "polyline"):
            SubElement(element, shape.tag, points=self._points(shape, node))

    def add_image(self, group: Element, layer: Node, shift: Point) -> None:
        """Add an image layer as a tile object, because pytmx confuses its number with a tile's."""
        node = layer.first("image")
        if node and (node.get("source") or node.children):
            image = self._tile_table.images.find(node)
            gid = self._tile_table.add(TileSource(image, (0, 0, image.width, image.height)))
            # Before Tiled 0.15, an image layer had an x and a y instead of an offset.
            x, y = (0, 0) if layer.get("offsetx") else (layer.number("x"), layer.number("y"))
            place = {"x": x + shift[0], "y": y + shift[1], "width": image.width, "height": image.height}
            add_element(
                group, "object", None, gid=gid, opacity=1, shape="", depth=0, line=layer.line, **place
            )

    def _points(self, shape: Node, owner: Node) -> str:
        text = shape.get("points")
        self._files.budget.spend(OUTLINE, max(text.count(","), len(text) // 50), owner)
        try:
            points = [(float(x), float(y)) for x, y in (pair.split(",") for pair in text.split())]
        except ValueError:
            points = [(math.nan, 0)]
        if not all(abs(x) + abs(y) < 1e8 for x, y in points):
            raise owner.error(f"The points of {owner.title} are not pairs of numbers within the limits.")
        return text

    def _template(self, instance: Node) -> _Template:
        path = self._files.find(instance.get("template"), "template", instance)
        if path not in self._templates:
            root = self._files.read(path, "template")
            node = root.first("object")
            if node is None:
                raise root.error("The template holds no object.")
            gid = _gid(node)
            self._templates[path] = _Template(
                {name: node.get(name).strip() for name in _INHERITED},
                class_of(node),
                gid and self._tile_table.use_from_template(gid, self._tile_table.numbering(root), node),
                node.first(*_SHAPES),
                properties_of(node),
            )
        return self._templates[path]
