"""The plain form through pytmx, and out again as typed values. Nothing else imports pytmx."""

import os
from array import array
from functools import cache
from itertools import chain
from typing import Any

from msgspec import Struct

from game.content.maps.images import unreadable_image
from game.content.maps.nodes import Node
from game.content.maps.plain import Plain
from game.content.maps.shapes import Figure
from game.content.maps.tilesets import Cutting


class UsedTile(Struct, frozen=True):
    cutting: Cutting
    terrain: str
    diagonal: bool
    horizontal: bool
    vertical: bool


class Thing(Struct, frozen=True):
    """An object, with what it takes from its template and its tile."""

    node: Node  # for a fault to point at
    name: str
    kind: str
    figure: Figure
    tile: int
    shown: bool
    opacity: float
    depth: float
    terrain: str
    scene: str
    only: str


class Loaded(Struct, frozen=True):
    """`cells` and `things` are keyed by a layer's place in Plain.layers. Tiles have pytmx's numbers."""

    tiles: dict[int, UsedTile]
    cells: dict[int, "array[int]"]
    things: dict[int, list[Thing]]


def load(plain: Plain) -> Loaded:
    # pytmx imports pygame, which is slow and would print a banner on standard output.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pytmx
    from pytmx.util_pygame import pygame_image_loader

    for path, image in plain.palette.images.used.items():
        try:
            pygame_image_loader(path, None)  # unpacks it, and needs no display
        except (RuntimeError, OSError, ValueError):  # pygame.error is a RuntimeError
            raise unreadable_image(image.node, "it is damaged") from None

    tiled = pytmx.TiledMap(invert_y=False)
    tiled.filename = plain.root.file
    # It is called for every square, and is most of the time that a large map takes.
    tiled.register_gid_check_flags = cache(tiled.register_gid_check_flags)
    tiled.parse_xml(plain.tree)

    loaded = Loaded({}, {}, {})
    for number, variants in tiled.gidmap.items():
        for gid, flips in variants:
            terrain = (tiled.get_tile_properties_by_gid(gid) or {}).get("terrain") or ""
            horizontal, vertical, diagonal = map(bool, flips)
            loaded.tiles[gid] = UsedTile(
                plain.palette.cuttings[number], terrain, diagonal, horizontal, vertical
            )
    for layer in tiled.layers:
        if isinstance(layer, pytmx.TiledTileLayer):
            loaded.cells[int(layer.name)] = array("H", list(chain.from_iterable(layer.data)))
            layer.data.clear()  # the map and its layers hold each other, so they are not freed at once
        else:
            loaded.things[int(layer.name)] = [_thing(each, plain.root.file) for each in layer]
    return loaded


def _thing(source: Any, file: str) -> Thing:
    name, properties = (source.name or "").strip(), source.properties
    corners = tuple((x - source.x, y - source.y) for x, y in vars(source).get("points", ()))
    return Thing(
        Node(file, int(source.line), "object", {"name": name}),
        name,
        source.type or properties.get("type") or "",
        Figure(source.shape, source.x, source.y, source.width, source.height, source.rotation, corners),
        source.gid,
        bool(source.visible),
        source.opacity,
        float(source.depth),
        *(properties.get(key) or "" for key in ("terrain", "scene", "only")),
    )
