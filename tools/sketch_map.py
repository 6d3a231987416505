'''Turns a text sketch into a Tiled map that uses the game's tileset.

usage: python -m tools.sketch_map SKETCH.toml MAP.tmx

A sketch is TOML, with one character of `map` for each square:

    style = "inn"
    map = """
    #########
    #@.t..b!#
    #..,..A.+
    #########
    """

    [legend]
    t = "table"
    b = ["flagstones", "barrel"]
    "+" = "door"
    A = { place = "The bar", scene = "bar", only = "not barred" }

`.` `#` `,` `o` `~` are floor, wall, rough, cover and water, drawn in the `style`: a key of `STYLES` in
game/content/tileset/tile_styles.py, "hall" if none is given. `@` is the start, `!` is a foe, and a space is
left without a tile. The legend may give any character, these too, one of these meanings:

    "barrel"                     a tile, by its name in docs/authors/tileset.md
    ["water", "boat"]            up to one each of: a floor; a wall, water, door or bridge; a thing
    { start = true }             where the hero stands
    { foe = "Sergeant" }         where a foe stands; "" for any foe
    { place = "", scene = "" }   a place to go, and with `only`, its condition

A table may also have `tile`, with a name or a list. A square that names no floor takes the nearest one.
Walls and water join up. Doors, bridges and long furniture turn to fit, so `cc` makes one `cart`; to settle
it yourself, give the full name, such as "bed-n".
'''

import argparse
import os
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from game.content.tileset.ink_tileset import TILESET, read_tileset
from tools.sketch_reader import BadSketch, Key, read_sketch

_LAYERS = ("Floors", "Walls and water", "Things")


def _add(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items() if value != ""})


def _add_objects(group: Element, rows: list[str], legend: dict[str, Key]) -> None:
    side = read_tileset().side
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            key = legend.get(mark, Key())
            box = {"x": x * side, "y": y * side, "width": side, "height": side}
            if key.start:
                _add(group, "object", id=len(group) + 1, type="start", **box)
            if key.foe is not None:
                _add(group, "object", id=len(group) + 1, name=key.foe, type="foe", **box)
            if key.scene:
                properties = _add(
                    _add(group, "object", id=len(group) + 1, name=key.place, **box), "properties"
                )
                if key.only:
                    _add(properties, "property", name="only", value=key.only)
                _add(properties, "property", name="scene", value=key.scene)


def sketch_to_tmx(text: str, tileset: str = TILESET.name) -> str:
    sketch, side = read_sketch(text), read_tileset().side
    size = {"width": len(sketch.rows[0]), "height": len(sketch.rows)}
    heading = {"version": "1.8", "orientation": "orthogonal", "renderorder": "right-down", **size}
    heading |= {"tilewidth": side, "tileheight": side, "infinite": 0, "backgroundcolor": "#e8dcc0"}
    root = _add(Element(""), "map", **heading)
    _add(root, "tileset", firstgid=1, source=tileset)
    for number, (name, layer) in enumerate(zip(_LAYERS, sketch.layers, strict=True), 1):
        cells = ",\n".join(",".join("0" if tile is None else str(tile + 1) for tile in row) for row in layer)
        _add(_add(root, "layer", id=number, name=name, **size), "data", encoding="csv").text = f"\n{cells}\n"
    objects = _add(root, "objectgroup", id=len(_LAYERS) + 1, name="People and places")
    _add_objects(objects, sketch.rows, sketch.legend)
    root.attrib |= {"nextlayerid": str(len(_LAYERS) + 2), "nextobjectid": str(len(objects) + 1)}
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'


def way_to_tileset(folder: Path) -> Path:
    if (folder / TILESET.name).exists():
        return Path(TILESET.name)
    try:
        return Path(os.path.relpath(TILESET, folder))
    except ValueError:
        return TILESET  # On Windows, no relative path leads to another drive.


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("sketch", type=Path)
    parser.add_argument("map", type=Path)
    arguments = parser.parse_args()
    # Tiled needs a path that leads to the tileset. The game needs only its name.
    tileset = way_to_tileset(arguments.map.resolve().parent)
    try:
        tmx = sketch_to_tmx(arguments.sketch.read_text(encoding="utf-8"), tileset.as_posix())
        arguments.map.write_text(tmx, encoding="utf-8", newline="\n")
    except (BadSketch, OSError, UnicodeDecodeError) as error:
        parser.exit(1, f"{arguments.sketch}: {error}\n")


if __name__ == "__main__":
    main()
