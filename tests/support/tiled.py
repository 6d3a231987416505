"""Small Tiled maps, written by the tests. A square is 8 pixels."""

import base64
import gzip
import json
import struct
import zlib

import pygame
import pytest
import zstandard

from game.frontends.window.map.whole_map import draw_whole
from game.story.problems import ContentError
from game.tiled import read_map

RED, GREEN, BLUE, WHITE = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (255, 255, 255, 255)
CLEAR, MARK = (0, 0, 0, 0), (9, 9, 9, 255)
ACROSS, DOWN, DIAGONAL = 1 << 31, 1 << 30, 1 << 29
_PACKERS = {
    "": bytes,
    "zlib": zlib.compress,
    "gzip": lambda raw: gzip.compress(raw, mtime=0),
    "zstd": zstandard.compress,
}
COMPRESSIONS = list(_PACKERS)


def tag(kind, *children, **values):
    attributes = "".join(f' {name.rstrip("_")}="{value}"' for name, value in values.items())
    return f"<{kind}{attributes}>{''.join(children)}</{kind}>\n"


def properties(**values):
    return tag("properties", *(tag("property", name=name, value=value) for name, value in values.items()))


def packed(cells, compression):
    return base64.b64encode(_PACKERS[compression](struct.pack(f"<{len(cells)}I", *cells))).decode()


def layer(cells, *children, **values):
    return tag("layer", *children, tag("data", ",".join(map(str, cells)), encoding="csv"), **values)


def objects(*children, **values):
    return tag("objectgroup", *children, **values)


def thing(x, y, *children, **values):
    return tag("object", *children, x=x, y=y, **values)


def tileset(*children, image="tiles.png", **values):
    """Tile 1 is red, with a mark beside its top left pixel; 2 is green; 3 is blue water; 4 is white wall."""
    terrains = tag("tile", properties(terrain="water"), id=2), tag("tile", properties(terrain="wall"), id=3)
    values = {"firstgid": 1, "tilewidth": 8, "tileheight": 8} | values
    return tag("tileset", tag("image", source=image), *terrains, *children, **values)


def sheet():
    surface = pygame.Surface((32, 8), pygame.SRCALPHA)
    for number, colour in enumerate((RED, GREEN, BLUE, WHITE)):
        surface.fill(colour, (8 * number, 0, 8, 8))
    surface.set_at((1, 0), MARK)
    return surface


def pixels(surface):
    return surface.size, pygame.image.tobytes(surface, "RGBA")


def colours(surface):
    """At the middle of each square, row by row."""
    return [
        tuple(surface.get_at((x, y))) for y in range(4, surface.height, 8) for x in range(4, surface.width, 8)
    ]


class Studio:
    """A scenario's folder with tiles.png in it."""

    def __init__(self, folder):
        self.folder = folder
        self.save("tiles.png", sheet())

    def save(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, pygame.Surface):
            pygame.image.save(content, path)
        else:
            content = json.dumps(content, indent=1) if isinstance(content, dict) else content
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def tmx(self, *children, tiles=None, name="test.tmx", **values):
        values = {"width": 4, "height": 1, "tilewidth": 8, "tileheight": 8} | values
        return self.save(name, tag("map", tileset() if tiles is None else tiles, *children, **values))

    def read(self, *children, **values):
        return read_map(self.tmx(*children, **values), self.folder)

    def draw(self, *children, **values):
        return draw_whole(self.read(*children, **values).picture)

    def refusal(self, path):
        with pytest.raises(ContentError) as caught:
            read_map(path, self.folder)
        (problem,) = caught.value.problems
        assert problem.file == str(path)
        return problem


def drawn_map(path, picture, legend):
    """A map from characters: @ is the start, and each of the legend's is an object with those fields."""
    rows, terrains = picture.split(), {"#": "wall", ",": "rough", "o": "cover", "~": "water"}
    marks = {"@": {"type": "start"}, **{mark: {"terrain": word} for mark, word in terrains.items()}, **legend}
    things = []
    for x, y, mark in (
        (x, y, mark) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark in marks
    ):
        own = {key: value for key, value in marks[mark].items() if key in ("name", "type")}
        rest = {key: value for key, value in marks[mark].items() if key not in own}
        things.append(thing(8 * x, 8 * y, properties(**rest), width=8, height=8, **own))
        if "terrain" in rest and own:
            things.append(thing(8 * x, 8 * y, properties(terrain=rest["terrain"]), width=8, height=8))
    size = {"width": len(rows[0]), "height": len(rows)}
    Studio(path.parent).tmx(layer([2] * len("".join(rows)), **size), objects(*things), name=path.name, **size)
