"""Each refusal names the map and the cause."""

import io
import re
import struct
import subprocess
import sys
import zlib
from contextlib import suppress

import pygame
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image, ImageFile

from game.frontends.window.map.whole_map import draw_squares
from game.story.problems import ContentError
from game.tiled import images, limits, read_map
from tests.support.systems import link
from tests.support.tiled import COMPRESSIONS, layer, objects, packed, properties, sheet, tag, thing, tileset

FULL = {"width": 1000, "height": 1000}
WALL = properties(terrain="wall")


def encoded(text, compression="zlib"):
    return tag("layer", tag("data", text, encoding="base64", compression=compression))


def chunks(*xs):
    return tag(
        "layer", tag("data", *(tag("chunk", "1", x=x, y=0, width=1, height=1) for x in xs), encoding="csv")
    )


FAULTS = {
    "hexagonal": ("", {"orientation": "hexagonal"}, "not-square"),
    "isometric": ("", {"orientation": "isometric"}, "not-square"),
    "'wide', which is not a number": ("", {"width": "wide"}, "bad-map"),
    "'tilewidth' of the map is missing": ("", {"tilewidth": ""}, "bad-map"),
    "not a colour": (layer([1] * 4, tintcolor="reddish"), {}, "bad-map"),
    "too short: 3 tiles": (layer([1] * 3), {}, "bad-map"),
    "too long: 5 tiles": (layer([1] * 5), {}, "bad-map"),
    "not a tile number": (layer([1, -1, 1, 1]), {}, "bad-map"),
    "damaged": (encoded(packed([1] * 4, "zlib")[:-8]), {}, "bad-map"),
    "'lzma'": (encoded("AAAA", "lzma"), {}, "bad-map"),
    "pairs of numbers": (objects(thing(0, 0, tag("polygon", points="0,0 nan,1"))), {}, "bad-map"),
    "Tile number 5, in the layer 'Roof'": (layer([1, 5, 1, 1], name="Roof"), {}, "unknown-tile"),
    "Tile number 9, in object 3": (objects(thing(0, 0, gid=9, id=3)), {}, "unknown-tile"),
    "Did you mean 'water'?": (layer([1] * 4, properties(terrain="watter")), {}, "unknown-terrain"),
    "floor, wall, rough": (objects(thing(0, 0, properties(terrain="ice"))), {}, "unknown-terrain"),
    "tileset 'gone.tsx'": (tag("tileset", firstgid=9, source="gone.tsx"), {}, "missing-file"),
    "template 'gone.tx'": (objects(thing(0, 0, template="gone.tx")), {}, "missing-file"),
    "image 'gone.png'": (tag("imagelayer", tag("image", source="gone.png")), {}, "missing-file"),
    "not a PNG": (tag("imagelayer", tag("image", source="test.tmx")), {}, "bad-image"),
    "1,001 × 1 squares": ("", {"width": 1001}, "limit"),
    "farthest tile": (chunks(0, 1000), {"infinite": 1}, "limit"),
    "'2000000000'": (chunks(2_000_000_000), {"infinite": 1}, "limit"),
    "'inf'": (layer([1] * 4, offsetx="inf"), {}, "limit"),
    "1,000 layers": (objects() * 1001, {}, "limit"),
    "10,000 objects": (objects("<object/>" * 10_001), {}, "limit"),
    "100,000 elements": ("<a/>" * 100_001, {}, "limit"),
    "groups are nested": ("<group>" * 51 + "</group>" * 51, {}, "limit"),
    "in all its tile layers": (encoded("") * 13, FULL, "limit"),
    "squares in all its": (chunks(0, 999).replace('y="0"', 'y="999"', 1) * 13, {"infinite": 1}, "limit"),
    "Stretched or turned": (objects(thing(0, 0, gid=1, width=9000, height=9000)), {}, "limit"),
    "overlap": (objects(thing(0, 8, gid=1, width=4000, height=4000) * 100), {}, "limit"),
    "outlines": (objects(thing(0, 0, WALL, width=8000, height=8000) * 101), FULL, "limit"),
    "under its places": (objects(thing(0, 0, properties(scene="A"), width=8000, height=8000)), FULL, "limit"),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_faulty_map(studio, cause):
    body, values, code = FAULTS[cause]
    problem = studio.refusal(studio.tmx(body, **values))
    assert cause in problem.message
    assert problem.code == code


FILES = {
    "it is empty": ("", 0),
    "neither XML nor JSON": ("hello", 0),
    "It is a tileset": (tileset(), 0),
    "XML is broken": ("\n<map>\n<layer>\n</map>", 4),
    "JSON is broken": ('{"layers": [{"data": [1,\n2]},\n oops', 3),
    "list of JSON objects": ('{"layers": 3}', 0),
    "nested deeper": ('{"layers":' + "[" * 50_000, 0),
    "entities": ('<!DOCTYPE map [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><map>&b;</map>', 1),
}


@pytest.mark.parametrize("cause", FILES)
def test_a_file_that_is_no_map(studio, cause):
    text, line = FILES[cause]
    problem = studio.refusal(studio.save("test.tmx", text))
    assert cause in problem.message
    assert problem.line == line


def test_a_file_past_the_limit(studio):
    assert studio.refusal(studio.save("a.tmx", b" " * (limits.BYTES.most + 1))).code == "limit"


@pytest.mark.parametrize("compression", COMPRESSIONS[1:])
def test_a_layer_that_unpacks_past_its_size(studio, compression):
    problem = studio.refusal(studio.tmx(encoded(packed([0] * 500_000, compression), compression)))
    assert (problem.code, "unpacks past" in problem.message) == ("limit", True)


def claiming(kind, width, height):
    """Return a tiny image file whose header claims another size."""
    raw = bytearray(
        image_file(kind.split()[-1], lossless=kind == "lossless webp", exif=b"x" * (kind == "extended webp"))
    )
    if kind == "png":
        raw[16:24] = struct.pack(">II", width, height)
        raw[29:33] = struct.pack(">I", zlib.crc32(raw[12:29]))
    elif kind == "bmp":
        raw[18:26] = struct.pack("<ii", width, -height)
    elif kind == "gif":
        raw = raw.replace(b",\0\0\0\0 \0\x08\0", b"," + struct.pack("<4H", 0, 0, width, height))
    elif kind == "jpeg":
        raw = raw.replace(b"\x08\0\x08\0 ", struct.pack(">BHH", 8, height, width))
    elif kind == "lossless webp":
        raw[21:25] = struct.pack("<I", width - 1 | height - 1 << 14)
    else:
        raw = raw.replace(b"\x9d\x01\x2a \0\x08\0", b"\x9d\x01\x2a" + struct.pack("<HH", width, height))
        if kind == "extended webp":
            raw[24:30] = (width - 1).to_bytes(3, "little") + (height - 1).to_bytes(3, "little")
    return bytes(raw)


def image_file(kind, **options):
    file = io.BytesIO()
    Image.new("RGB", (32, 8), "red").save(file, kind, **options)
    return file.getvalue()


@pytest.mark.parametrize(
    "kind", ["png", "bmp", "gif", "jpeg", "extended webp", "lossless webp", "lossy webp"]
)
def test_a_huge_image_is_refused_by_its_header(studio, monkeypatch, kind):
    studio.save("tiles.png", claiming(kind, 16_000, 9_000))
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda _: pytest.fail("The image was unpacked."))
    assert "'tiles.png' is 16,000 × 9,000 pixels" in studio.refusal(studio.tmx(layer([1] * 4))).message


@pytest.mark.parametrize("kind", ["png", "bmp", "gif", "jpeg", "lossless webp"])
def test_an_image_past_the_limit_of_pillow_is_refused_for_its_size(studio, kind):
    studio.save("tiles.png", claiming(kind, 16_000, 16_000))
    assert studio.refusal(studio.tmx(layer([1] * 4))).code == "limit"


def test_a_huge_image_that_is_not_used_does_no_harm(studio):
    studio.save("huge.png", claiming("png", 30_000, 30_000))
    assert (
        studio.read(layer([1] * 4), tiles=tileset() + tileset(image="huge.png", firstgid=9)).grid.width == 4
    )


@pytest.mark.parametrize(
    "content",
    [
        image_file("png")[:33] + b"\0\0\0\3tEXta\0b1234" + image_file("png")[33:],
        image_file("jpeg")[:-2],
        image_file("webp", save_all=True, lossless=True, append_images=[Image.new("RGB", (32, 8), "blue")]),
    ],
    ids=["broken metadata", "cut short", "animated"],
)
def test_an_image_that_only_pillow_or_only_pygame_can_unpack_is_drawn(studio, content):
    studio.save("tiles.png", content)
    red, _, blue, alpha = studio.draw(layer([1] * 4)).get_at((4, 4))
    assert (red > 250, blue < 5, alpha) == (True, True, 255)
    assert not ImageFile.LOAD_TRUNCATED_IMAGES


def test_reading_a_map_does_not_import_pygame(studio):
    code = (
        "import sys, pathlib, game.tiled, game.platform.desktop; game.platform.desktop.use_files();"
        "game.tiled.read_map(pathlib.Path(sys.argv[1]));"
        "assert 'pytmx' in sys.modules and 'pygame' not in sys.modules; import pygame"
    )
    done = subprocess.run([sys.executable, "-c", code, studio.tmx(layer([1] * 4))], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_damaged_image(studio):
    studio.save("tiles.png", (studio.folder / "tiles.png").read_bytes()[:50])
    assert "'tiles.png' cannot be read" in studio.refusal(studio.tmx(layer([1] * 4))).message


def test_a_fault_in_a_tileset_names_both_files(studio):
    studio.save("a.tsx", "\n" + tileset(image="gone.png"))
    problem = studio.refusal(studio.tmx(tiles=tag("tileset", firstgid=1, source="a.tsx")))
    assert "a.tsx, line 2: The image 'gone.png'" in problem.message


@pytest.mark.parametrize(
    "source",
    ["../out.png", "..\\out.png", "a/../../out.png", "{}/out.png", "C:\\out.png", "link.png", "UP/out.png"],
)
def test_no_image_outside_the_folder_is_opened(studio, source):
    outside = studio.save("../out.png", sheet())
    if source in ("link.png", "UP/out.png"):
        link(studio.folder / "link.png", outside)
        link(studio.folder / "up", studio.folder.parent)
    assert (
        studio.refusal(studio.tmx(tiles=tileset(image=source.format(studio.folder.parent)))).code == "outside"
    )


@pytest.mark.parametrize(
    "body", [tag("tileset", firstgid=9, source="../a.tsx"), objects(thing(0, 0, template="../a.tx"))]
)
def test_tilesets_and_templates_outside_open_only_with_no_folder(studio, body):
    studio.save("../a.tsx", tileset(image="scenario/tiles.png"))
    studio.save("../a.tx", tag("template", tag("object")))
    assert studio.refusal(studio.tmx(body)).code == "outside"
    assert read_map(studio.tmx(body)).grid.width == 4


def test_a_map_that_is_a_link_to_the_outside(studio):
    link(studio.folder / "a.tmx", studio.tmx(name="../out.tmx"))
    assert studio.refusal(studio.folder / "a.tmx").code == "outside"


_ODD = ["", "0", "-1", "0.5", "1e-300", "99999999", "4294967295", "nan", "x", "é" * 300, "test.tmx", "."]


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=st.data())
def test_an_odd_value_anywhere_is_drawn_or_refused(studio, data):
    way = thing(1, 2, properties(scene="A"), tag("polygon", points="0,0 9,9 0,9"), rotation=5)
    things = objects(way, thing(3, 9, gid=4, width=9, height=9, rotation=30), opacity=0.5)
    image = tag("imagelayer", tag("image", source="tiles.png"), repeatx=1, offsety=1)
    tiles = tileset(tag("tileoffset", x=1, y=1), margin=0, spacing=0)
    text = studio.tmx(tag("group", layer([1] * 4, x=0), things, image, offsetx=1), tiles=tiles).read_text(
        "utf-8"
    )
    value = data.draw(st.sampled_from(list(re.finditer(r'="([^"]*)"', text))))
    path = studio.save(
        "test.tmx", text[: value.start(1)] + data.draw(st.sampled_from(_ODD)) + text[value.end(1) :]
    )
    with suppress(ContentError):
        assert draw_squares(read_map(path).picture, pygame.Rect(0, 0, 4, 1), 5).size == (20, 5)


def test_an_image_is_unpacked_again_only_once_it_has_changed(studio, monkeypatch):
    loads, load, unpack = [], pygame.image.load, images._unpack_with_pillow
    monkeypatch.setattr(pygame.image, "load", lambda path: loads.append(path) or load(path))
    monkeypatch.setattr(images, "_unpack_with_pillow", lambda path: loads.append(path) or unpack(path))
    for name in ("a.tmx", "b.tmx"):
        studio.read(layer([1] * 4), name=name)
    assert len(loads) == 1
    for name, cells in (("c.tmx", [1, 1, 1, 2]), ("d.tmx", [2, 1, 1, 1])):
        draw_squares(studio.read(layer(cells), name=name).picture, pygame.Rect(0, 0, 4, 1), 5)
    assert len(loads) == 2
    studio.save("tiles.png", (studio.folder / "tiles.png").read_bytes()[:50])
    assert "damaged" in studio.refusal(studio.folder / "a.tmx").message
