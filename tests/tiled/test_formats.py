"""The ways that Tiled saves, alone and together."""

import pygame
import pytest

from game.frontends.window.map.whole_map import draw_whole
from game.story.maps import Exit, Post
from game.tiled import files, read_map
from tests.support.tiled import (
    ACROSS,
    BLUE,
    CLEAR,
    COMPRESSIONS,
    GREEN,
    MARK,
    RED,
    WHITE,
    colours,
    layer,
    objects,
    packed,
    pixels,
    properties,
    sheet,
    tag,
    thing,
    tileset,
)

JSON_MAP = {"type": "map", "width": 4, "height": 1, "tilewidth": 8, "tileheight": 8}
JSON_TILES = {"firstgid": 1, "tilewidth": 8, "tileheight": 8, "image": "tiles.png"}


@pytest.mark.parametrize(
    "data",
    [
        *(
            tag("data", packed([1, 0, 3, 4], each), encoding="base64", compression=each)
            for each in COMPRESSIONS
        ),
        tag("data", "\n1, 0,\n3, 4,\n", encoding="csv"),
        tag("data", '<tile gid="1"/>\n<tile/>\n<tile gid="3"/><tile gid="4"/>'),
        tag("data", "<tile gid='1' /><tile/><tile gid='3'></tile><tile gid=\"4\"/>"),
        tag("data", f"{1 | 1 << 28},0,3,4", encoding="csv"),
    ],
)
def test_every_encoding_gives_the_same_map(studio, data):
    loaded = studio.read(tag("layer", data))
    assert loaded.grid.rows == (".#~#",)
    assert colours(draw_whole(loaded.picture)) == [RED, CLEAR, BLUE, WHITE]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_text_is_read_however_it_was_saved(studio, encoding):
    text = studio.tmx(objects(thing(0, 0, type="foe", name="Renée"))).read_text(encoding="utf-8")
    text = '\n<?xml version="1.0" encoding="UTF-8"?>\n<!DOCTYPE map SYSTEM "map.dtd">\n' + text
    path = studio.save("map.xml", text.replace("\n", "\r\n").encode(encoding))
    assert read_map(path).posts == (Post("Renée", (0, 0)),)


@pytest.mark.parametrize("compression", [*COMPRESSIONS, None])
def test_an_infinite_json_map_with_groups_and_a_json_template(studio, compression):
    def chunk(x, y, first):
        cells = [first] + [0] * 255
        data = cells if compression is None else packed(cells, compression)
        return {"x": x, "y": y, "width": 16, "height": 16, "data": data}

    water = {"id": 2, "properties": [{"name": "Terrain", "type": "string", "value": "Water"}]}
    studio.save("sets/all.tsj", JSON_TILES | {"type": "tileset", "image": "..\\TILES.png", "tiles": [water]})
    door = {"gid": 8, "name": "Door", "properties": [{"name": "scene", "value": "Hall"}]}
    theirs = {"firstgid": 7, "source": "../sets/all.tsj"}
    studio.save("parts/door.tj", {"type": "template", "tileset": theirs, "object": door})
    ground = {"type": "tilelayer", "chunks": [chunk(-16, -16, 3), chunk(0, -16, 4), chunk(4000, 0, 0)]}
    if compression is not None:
        ground |= {"encoding": "base64", "compression": compression}
    placed = {
        "template": "../parts/door.tj",
        "x": -128,
        "y": -120,
        "properties": [{"name": "only", "value": True}],
    }
    inner = {"type": "group", "offsety": 8, "layers": [{"type": "objectgroup", "objects": [placed]}]}
    layers = [ground, {"type": "group", "offsetx": 16.0, "layers": [inner]}]
    tilesets = [{"firstgid": 1, "source": "..\\Sets\\all.tsj"}]
    path = studio.save("maps/a.tmj", JSON_MAP | {"infinite": True, "tilesets": tilesets, "layers": layers})

    loaded = read_map(path, studio.folder)
    assert loaded.grid.rows[0] == "~" + "#" * 15 + "." + "#" * 15
    assert loaded.grid.height == 16
    assert loaded.exits == (Exit("Door", "Hall", ((2, 1),), "true"),)
    seen = colours(draw_whole(loaded.picture))
    assert (seen[0], seen[16], seen[32 + 2]) == (BLUE, WHITE, GREEN)


def test_an_infinite_map_is_not_refused_for_the_blank_edges_of_its_chunks(studio):
    ends = (tag("chunk", "1", x=x, y=0, width=1, height=1) for x in (-3, 996))
    assert studio.read(tag("layer", tag("data", *ends, encoding="csv")), infinite=1).grid.width == 1000


def test_an_infinite_map_with_no_tiles_has_its_stated_size(studio):
    assert studio.read(tag("layer", tag("data", encoding="csv")), infinite=1).grid.rows == ("####",)


def test_json_from_before_tiled_1_2(studio):
    tiles = JSON_TILES | {"tileproperties": {"0": {"terrain": "rough"}}}
    layers = [
        {"type": "tilelayer", "data": [1, 2, 2, 2]},
        {"type": "tilelayer", "data": [0, 0, 0, 1], "properties": {"terrain": "wall"}},
        {"type": "tilelayer", "data": [0, 0, 2, 0], "properties": {"terrain": "cover"}},
    ]
    path = studio.save("old.json", JSON_MAP | {"tilesets": [tiles], "layers": layers})
    assert read_map(path).grid.rows == (",.o,",)


def test_an_object_overrides_its_template(studio):
    gate = tag("object", properties(scene="Yard", only="key"), name="Gate", width=16, height=8)
    studio.save("gate.tx", tag("template", gate))
    placed = (
        thing(0, 0, template="gate.tx"),
        thing(16, 0, properties(only=""), template="gate.tx", name="Gap", width=8),
    )
    assert studio.read(objects(*placed)).exits == (
        Exit("Gate", "Yard", ((0, 0), (1, 0)), "key"),
        Exit("Gap", "Yard", ((2, 0),)),
    )


def test_a_template_brings_a_tileset_that_the_map_does_not_list(studio):
    studio.save("a.tsx", tileset(tag("tile", id=0, type="foe")))
    studio.save(
        "a.tx", tag("template", tag("tileset", firstgid=1, source="a.tsx"), tag("object", gid=1 | ACROSS))
    )
    loaded = studio.read(objects(thing(8, 8, template="a.tx")), tiles="")
    assert loaded.posts == (Post("", (1, 0)),)
    assert draw_whole(loaded.picture).get_at((14, 0)) == MARK


def test_properties_that_pytmx_cannot_take_do_no_harm(studio):
    odd = properties(closed="x", visible="x", type="x", image="x", source="x", width="x") + tag(
        "properties",
        tag("property", properties(terrain="lava"), name="stats", type="class", propertytype="S"),
    )
    tiles = tileset(tag("tile", odd, objects(thing(0, 0, type="foe")), id=0))
    loaded = studio.read(odd, layer([1] * 4, odd), objects(thing(8, 0, odd, type="start")), tiles=tiles)
    assert (loaded.grid.rows, loaded.start, loaded.posts) == (("....",), (1, 0), ())


@pytest.mark.parametrize("name", ["a.png", "a.bmp", "a.jpg", "été\u202f1.png"])
def test_a_sheet_is_cut_by_its_true_size(studio, name):
    studio.save(name, sheet())
    tiles = tag(
        "tileset", tag("image", source=name, width=8, height=64), firstgid=1, tilewidth=8, tileheight=8
    )
    assert [tile.area for tile in studio.read(layer([4] * 4), tiles=tiles).picture.tiles[1:]] == [
        (24, 0, 8, 8)
    ]


def test_margins_spacing_and_a_clear_colour(studio):
    spaced = pygame.Surface((34, 24))
    spaced.fill(RED, (8, 8, 8, 8))
    spaced.fill(GREEN, (18, 8, 8, 8))
    studio.save("spaced.png", spaced)
    image = tag("image", source="spaced.png", trans="ff0000")
    tiles = tag("tileset", image, firstgid=1, tilewidth=8, tileheight=8, margin=8, spacing=2)
    assert colours(studio.draw(layer([1, 2, 1, 2]), tiles=tiles)) == [CLEAR, GREEN] * 2


def test_a_flipped_part_of_an_image_in_a_collection(studio):
    tile = tag("tile", tag("image", source="tiles.png"), id=5, x=0, y=0, width=8, height=8)
    drawn = studio.draw(layer([15 | ACROSS]), tiles=tileset() + tag("tileset", tile, firstgid=10), width=1)
    assert pixels(drawn) == pixels(pygame.transform.flip(sheet().subsurface(0, 0, 8, 8), True, False))


@pytest.mark.parametrize(
    "source", ["longodds-ink.tsx", "../../game/longodds-ink.tsx", r"C:\A\LongOdds-Ink.tsx"]
)
def test_our_own_tileset_is_found_wherever_the_author_had_it(studio, monkeypatch, source):
    studio.save("../assets/tiles/longodds-ink.png", sheet())
    studio.save("../assets/tiles/longodds-ink.tsx", tileset(image="longodds-ink.png"))
    monkeypatch.setattr(files, "ASSETS", studio.folder.parent / "assets")
    drawn = studio.draw(layer([1, 2, 3, 4]), tiles=tag("tileset", firstgid=1, source=source))
    assert pixels(drawn) == pixels(sheet())
