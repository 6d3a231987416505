"""The text of a .tmj, .tsj or .tj into the nodes that its XML twin would give."""

import json
import re
from typing import Any

from game.tiled.limits import ELEMENTS, VALUES, Allowance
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


def read_json(text: str, file: str, allowance: Allowance) -> Node:
    top = Node(file)
    cells: dict[str, str] = {}

    def set_aside(match: re.Match[str]) -> str:
        # As Python numbers, the squares of a large map would take hundreds of megabytes.
        allowance.spend(ELEMENTS, 1, top)
        key = f"#{len(cells)}"
        cells[key] = match[1]
        return f'"data":"{key}"' + "\n" * match[0].count("\n")

    text = _CELLS.sub(set_aside, text)
    allowance.spend(ELEMENTS, text.count("{") + text.count("["), top)
    allowance.spend(VALUES, text.count(","), top)
    try:
        table = json.loads(text, parse_int=str, parse_float=str)
        return _Twin(file, cells).node(_kind(table), table)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        raise Node(file, error.lineno).fault(f"The JSON is broken here: {cause.lower()}.") from None
    except RecursionError:
        raise top.fault("Its elements are nested deeper than the limit.", "limit") from None


def _kind(table: _Table) -> str:
    # Older files do not say what they are.
    tells = {"layers": "map", "object": "template", "image": "tileset", "tiles": "tileset"}
    return next((kind for key, kind in tells.items() if key in table), _text(table.get("type")))


def _text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value) if isinstance(value, bool) else ""


class _Twin:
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
                node.children += [self.node(_LISTS[key], each) for each in self._tables(node, key, value)]
            elif key == "layers":
                node.children += [self._layer(each) for each in self._tables(node, key, value)]
            elif key == "properties":
                add(self._properties(node, value))
            elif key in ("tileset", "object", "tileoffset", "text") and isinstance(value, dict):
                add(self.node(key, value))
            elif key in ("polygon", "polyline"):
                corners = self._tables(node, key, value)
                points = " ".join(f"{_text(each.get('x'))},{_text(each.get('y'))}" for each in corners)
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
        if not isinstance(value, list) or not all(isinstance(each, dict) for each in value):
            raise node.fault(f"The '{key}' of {node.title} should be a list of JSON objects.")
        return value

    def _properties(self, node: Node, value: object) -> Node:
        if isinstance(value, dict):  # before Tiled 1.2
            value = [{"name": name, "value": each} for name, each in value.items()]
        each = [self.node("property", table) for table in self._tables(node, "properties", value)]
        return Node(self.file, 0, "properties", {}, each)

    def _layer(self, table: _Table) -> Node:
        layer = self.node(_LAYER_TAGS.get(_text(table.get("type")), ""), table)
        if not layer.tag:
            raise layer.fault("One of its layers has no 'type' that Tiled knows.")
        if layer.tag == "layer":
            packing = {key: layer.get(key) for key in ("encoding", "compression")}
            data = Node(self.file, 0, "data", packing, [], self._cells(table))
            for each in self._tables(layer, "chunks", table.get("chunks")):
                data.children.append(self.node("chunk", each))
                data.children[-1].text = self._cells(each)
            layer.children.append(data)
        return layer

    def _cells(self, table: _Table) -> str:
        data = table.get("data")
        if isinstance(data, list):
            return ",".join(_text(each) or "?" for each in data)
        return self.cells.get(_text(data), _text(data))


def _old_tiles(tileset: _Table) -> list[_Table]:
    """Before Tiled 1.2, tiles and their properties were two tables, keyed by id."""
    tiles = {
        key: {**tile, "id": key} for key, tile in tileset.get("tiles", {}).items() if isinstance(tile, dict)
    }
    properties = tileset.get("tileproperties")
    for key, each in properties.items() if isinstance(properties, dict) else ():
        tiles.setdefault(key, {"id": key})["properties"] = each
    return list(tiles.values())
