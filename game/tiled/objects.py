"""Objects in plain form: templates filled in, and each placed by its top left corner."""

import math
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from msgspec import Struct

from game.tiled.documents import Documents
from game.tiled.layers import opacity_of
from game.tiled.limits import OUTLINE
from game.tiled.nodes import Node
from game.tiled.palette import FLIPS, Palette
from game.tiled.properties import class_of, properties_of
from game.tiled.shapes import Point, turned
from game.tiled.tilesets import Cutting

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
    element = SubElement(parent, tag, {name: str(value) for name, value in values.items()})
    if properties:
        holder = SubElement(element, "properties")
        for name, value in properties.items():
            SubElement(holder, "property", name=name, value=value)
    return element


def _gid(node: Node) -> int:
    return node.whole("gid", 0, 0, 2**32 - 1)


class Objects:
    def __init__(self, documents: Documents, palette: Palette) -> None:
        self._documents = documents
        self._palette = palette
        self._templates: dict[Path, _Template] = {}

    def add(self, group: Element, own: Node, shift: Point) -> None:
        template = self._template(own) if own.get("template") else _Template()
        node = Node(own.file, own.line, own.tag, template.values | own.values)
        gid = self._palette.admit(_gid(own), node) or template.gid
        x, y, turn = node.number("x") + shift[0], node.number("y") + shift[1], node.number("rotation") % 360
        width, height = node.number("width"), node.number("height")
        corner = 0.0, 0.0
        if gid:
            cutting = self._palette.cuttings[gid & ~FLIPS]
            width, height = abs(width) or cutting.area[2], abs(height) or cutting.area[3]
            corner = turned((-cutting.anchor[0] * width, -cutting.anchor[1] * height), turn)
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
            rotation=turn,
            visible=node.flag("visible", True),
            opacity=opacity_of(node),
            shape=shape.tag if shape else "",
            depth=y,
            line=own.line,
        )
        if shape and shape.tag in ("polygon", "polyline"):
            SubElement(element, shape.tag, points=self._points(shape, node))

    def add_image(self, group: Element, layer: Node, shift: Point) -> None:
        """An image layer goes in as one tile object, since pytmx muddles its number with a tile's."""
        node = layer.first("image")
        if node and (node.get("source") or node.children):
            image = self._palette.images.find(node)
            gid = self._palette.add(Cutting(image, (0, 0, image.width, image.height)))
            # Before Tiled 0.15 it had an x and a y, and no offset.
            x, y = (0, 0) if layer.get("offsetx") else (layer.number("x"), layer.number("y"))
            place = {"x": x + shift[0], "y": y + shift[1], "width": image.width, "height": image.height}
            add_element(
                group, "object", None, gid=gid, opacity=1, shape="", depth=0, line=layer.line, **place
            )

    def _points(self, shape: Node, owner: Node) -> str:
        text = shape.get("points")
        self._documents.allowance.spend(OUTLINE, max(text.count(","), len(text) // 50), owner)
        try:
            points = [(float(x), float(y)) for x, y in (pair.split(",") for pair in text.split())]
        except ValueError:
            points = [(math.nan, 0)]
        if not all(abs(x) + abs(y) < 1e8 for x, y in points):
            raise owner.fault(f"The points of {owner.title} are not pairs of numbers within the limits.")
        return text

    def _template(self, user: Node) -> _Template:
        path = self._documents.find(user.get("template"), "template", user)
        if path not in self._templates:
            root = self._documents.read(path, "template")
            node = root.first("object")
            if node is None:
                raise root.fault("The template holds no object.")
            gid = _gid(node)
            self._templates[path] = _Template(
                {name: node.get(name).strip() for name in _INHERITED},
                class_of(node),
                gid and self._palette.borrow(gid, self._palette.numbering(root), node),
                node.first(*_SHAPES),
                properties_of(node),
            )
        return self._templates[path]
