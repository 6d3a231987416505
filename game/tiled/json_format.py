"""Parses Tiled's JSON files (.tmj, .tsj and .tj) into the nodes that the same file in XML would give."""

import json
import re
from typing import Any

from game.tiled.limits import ELEMENTS, VALUES, Budget
from game.tiled.nodes import Node

_Table = dict[str, Any]

_CELLS = re.compile(r'"data"\s*+:\s*+\[([0-9,\s]*+)\]')
_LISTS = {"tilesets": "tileset", "tiles": "tile", "objects": "object", "animation": "frame"}
_LAYER_TAGS = {
    "tilelayer": "layer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}


def parse_json(text: str, file: str, budget: Budget) -> Node:
    top = Node(file)
    cells: dict[str, str] = {}

    def set_aside(match: re.Match[str]) -> str:
        # As Python numbers, the squares of a large map would take hundreds of megabytes.
        budget.spend(ELEMENTS, 1, top)
        key = f"#{len(cells)}"
        cells[key] = match[1]
        return f'"data":"{key}"' + "\n" * match[0].count("\n")

    text = _CELLS.sub(set_aside, text)
    budget.spend(ELEMENTS, text.count("{") + text.count("["), top)
    budget.spend(VALUES, text.count(","), top)
    try:
        table = json.loads(text, parse_int=str, parse_float=str)
        return _NodeBuilder(file, cells).node(_kind(table), table)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        raise Node(file, error.lineno).error(f"The JSON is broken here: {cause.lower()}.") from None
    except RecursionError:
        raise top.error("Its elements are nested deeper than the limit.", "limit") from None


def _kind(table: _Table) -> str:
    # Older files have no "type", so their keys must show what they are.
    kind_by_key = {"layers": "map", "object": "template", "image": "tileset", "tiles": "tileset"}
    return next((kind for key, kind in kind_by_key.items() if key in table), _text(table.get("type")))


def _text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value) if isinstance(value, bool) else ""


class _NodeBuilder:
    def __init__(self, file: str, cells: dict[str, str]) -> None:
        self.file = file
        self.cells = cells

    def node(self, tag: str, table: _Table) -> Node:
        values = {key: _text(value) for key, value in table.items() if isinstance(value, str | bool)}
        node = Node(self.file, 0, tag, values)
        add = node.children.append
        if tag == "tileset" and isinstance(table.get("tiles", {}), dict):
            table = {**table, "tiles": _old_tiles(table)}
        for key, value in table.items():
            if key in _LISTS:
                node.children += [self.node(_LISTS[key], item) for item in self._tables(node, key, value)]
            elif key == "layers":
                node.children += [self._layer(item) for item in self._tables(node, key, value)]
            elif key == "properties":
                add(self._properties(node, value))
            elif key in ("tileset", "object", "tileoffset", "text") and isinstance(value, dict):
                add(self.node(key, value))
            elif key in ("polygon", "polyline"):
                corners = self._tables(node, key, value)
                points = " ".join(f"{_text(point.get('x'))},{_text(point.get('y'))}" for point in corners)
                add(Node(self.file, 0, key, {"points": points}))
            elif key in ("ellipse", "point", "capsule") and value is True:
                add(Node(self.file, 0, key))
            elif key == "image" and value:
                image = {"source": _text(value), "trans": node.get("transparentcolor")}
                add(Node(self.file, 0, key, image))
        return node

    def _tables(self, node: Node, key: str, value: object) -> list[_Table]:
        if value is None:
            return []
        if not isinstance(value, list) or not all(isinstance(item, dict) for item in value):
            raise node.error(f"The '{key}' of {node.title} should be a list of JSON objects.")
        return value

    def _properties(self, node: Node, value: object) -> Node:
        if isinstance(value, dict):  # Before Tiled 1.2, the properties were one table.
            value = [{"name": name, "value": item} for name, item in value.items()]
        children = [self.node("property", table) for table in self._tables(node, "properties", value)]
        return Node(self.file, 0, "properties", {}, children)

    def _layer(self, table: _Table) -> Node:
        layer = self.node(_LAYER_TAGS.get(_text(table.get("type")), ""), table)
        if not layer.tag:
            raise layer.error("One of its layers has no 'type' that Tiled knows.")
        if layer.tag == "layer":
            packing = {key: layer.get(key) for key in ("encoding", "compression")}
            data = Node(self.file, 0, "data", packing, [], self._cells(table))
            for chunk in self._tables(layer, "chunks", table.get("chunks")):
                data.children.append(self.node("chunk", chunk))
                data.children[-1].text = self._cells(chunk)
            layer.children.append(data)
        return layer

    def _cells(self, table: _Table) -> str:
        data = table.get("data")
        if isinstance(data, list):
            return ",".join(_text(cell) or "?" for cell in data)
        return self.cells.get(_text(data), _text(data))


def _old_tiles(tileset: _Table) -> list[_Table]:
    """Return a tileset's tiles as a list. Before Tiled 1.2, tiles and properties were two tables by id."""
    tiles = {
        key: {**tile, "id": key} for key, tile in tileset.get("tiles", {}).items() if isinstance(tile, dict)
    }
    properties = tileset.get("tileproperties")
    for key, table in properties.items() if isinstance(properties, dict) else ():
        tiles.setdefault(key, {"id": key})["properties"] = table
    return list(tiles.values())
