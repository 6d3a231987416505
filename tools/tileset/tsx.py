"""Writes the tileset's file for Tiled, with its names, terrain and Wang sets."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from tools.tileset.outline import ALL
from tools.tileset.sheet import COLUMNS, NAME, sheet_size
from tools.tileset.tile import SIDE, Tile

_COLOURS = {"wall": "#b9412e", "water": "#2c618c", "rough": "#deb463"}
_CORNERS = 0b10101010


def _fits_corners(joins: int) -> bool:
    """Return whether a tile belongs in the Wang set that is painted by corners.

    A square with any painted corner is filled completely, and joins whatever else touches that corner. The
    outline then runs along the square's side instead of through its middle, and agrees with its terrain.
    """
    corners = joins & _CORNERS
    return corners != 0 and joins == (corners | corners >> 1 | corners << 1 | corners >> 7) & ALL


def _wang_set(parent: Element, kind: str, members: dict[int, Tile]) -> None:
    first = next(iter(members.values()))
    emblem = str(next(number for number, tile in members.items() if tile.joins == 0))
    name = first.name if kind == "mixed" else f"{first.name} (corners)"
    wang_set = SubElement(parent, "wangset", name=name, type=kind, tile=emblem)
    SubElement(
        wang_set, "wangcolor", name=first.name, color=_COLOURS[first.terrain], tile=emblem, probability="1"
    )
    for number, tile in members.items():
        if tile.joins and (kind == "mixed" or _fits_corners(tile.joins)):
            bits = tile.joins if kind == "mixed" else tile.joins & _CORNERS
            wang_id = ",".join(str(bits >> n & 1) for n in range(8))
            SubElement(wang_set, "wangtile", tileid=str(number), wangid=wang_id)


def write_tsx(tiles: list[Tile]) -> str:
    width, height = sheet_size(len(tiles))
    count = width * height // SIDE**2
    sizes = {"tilewidth": SIDE, "tileheight": SIDE, "tilecount": count, "columns": COLUMNS}
    root = Element("tileset", {"version": "1.8", "name": NAME} | {key: str(n) for key, n in sizes.items()})
    root.set("backgroundcolor", "#e8dcc0")
    SubElement(root, "image", source=f"{NAME}.png", width=str(width), height=str(height))
    joining: dict[str, dict[int, Tile]] = {}
    for number, tile in enumerate(tiles):
        element = SubElement(root, "tile", id=str(number), type=tile.name)
        if tile.terrain:
            SubElement(SubElement(element, "properties"), "property", name="terrain", value=tile.terrain)
        if tile.joins is not None:
            joining.setdefault(tile.name, {})[number] = tile
    sets = SubElement(root, "wangsets")
    for members in joining.values():
        _wang_set(sets, "corner", members)
        _wang_set(sets, "mixed", members)
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'
