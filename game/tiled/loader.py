"""The plain form through pytmx, and out again as typed values. Nothing else imports pytmx."""

import os
from array import array
from functools import lru_cache
from pathlib import Path
from typing import Any

from msgspec import Struct

from game.tiled.images import unreadable_image
from game.tiled.nodes import Node
from game.tiled.plain import Plain
from game.tiled.shapes import Figure
from game.tiled.tilesets import Cutting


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


Cells = dict[int, "array[int]"]


class Loaded:
    """Layers are keyed by their places in Plain.layers. Tiles have pytmx's numbers."""

    def __init__(self, plain: Plain) -> None:
        # pytmx imports pygame, which is slow and would print a banner on standard output.
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
        import pytmx

        self._plain = plain
        self._tiled = tiled = pytmx.TiledMap(invert_y=False)
        tiled.filename = plain.root.file
        # Numbered first, so that the tileset's properties reach the tiles of layers that are read later.
        self._numbers = {
            gid: tiled.register_gid_check_flags(gid) for gid in [0, *sorted(plain.palette.admitted)]
        }
        tiled.parse_xml(plain.tree)
        self.things = {
            int(layer.name): [_thing(each, plain.root.file) for each in layer] for layer in tiled.layers
        }
        self.tiles: dict[int, UsedTile] = {}
        for number, variants in tiled.gidmap.items():
            cutting = plain.palette.cuttings[number]
            for gid, flips in variants:
                terrain = (tiled.get_tile_properties_by_gid(gid) or {}).get("terrain") or ""
                horizontal, vertical, diagonal = map(bool, flips)
                self.tiles[gid] = UsedTile(cutting, terrain, diagonal, horizontal, vertical)

    def check_images(self) -> None:
        for path, image in self._plain.palette.images.used.items():
            try:
                status = Path(path).stat()
                _unpack(path, status.st_size, status.st_mtime_ns)
            except (RuntimeError, OSError, ValueError):  # pygame.error is a RuntimeError
                raise unreadable_image(image.node, "it is damaged") from None

    def read_tile_layers(self) -> Cells:
        """One at a time, since pytmx holds each square as a Python number."""
        import pytmx

        # pytmx calls this for every square, and its own takes ten times as long.
        self._tiled.register_gid_check_flags = self._numbers.__getitem__
        cells: Cells = {}
        for number, make in self._plain.tile_layers.items():
            cells[number] = array("H")
            for row in pytmx.TiledTileLayer(self._tiled, make()).data:
                cells[number].fromlist(row)
        return cells


@lru_cache(maxsize=8192)
def _unpack(path: str, _size: int, _saved: int) -> None:
    """Raises if it is damaged. Maps share images, so a sound one is not tried again until it changes."""
    from pytmx.util_pygame import pygame_image_loader

    # This needs no display. As bytes, the path need not be UTF-8.
    pygame_image_loader(os.fsencode(path), None)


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
