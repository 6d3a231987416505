from functools import cache
from itertools import product
from xml.etree import ElementTree

import pygame
import pytest

from game.content.tileset.ink_tileset import TILESET, read_tileset, tiles_for_grid
from game.content.tileset.tile_styles import STYLES
from game.engine.battlefields.generate import generate_ground
from game.frontends.window.map.plain_ground import draw_ground
from game.grid.grid import Grid
from game.rules.dice import Dice, DiceRoller
from game.story.grounds import GENRES, OPEN_GROUND
from tests.support.paths import ROOT
from tools.sketch_map import sketch_to_tmx
from tools.sketch_reader import BadSketch, read_sketch
from tools.tileset import sheet
from tools.tileset.tsx import write_tsx

MARKS = {"floor": ".", "wall": "#", "rough": ",", "cover": "o", "water": "~"}
all_tiles = cache(sheet.all_tiles)


def jumble(seed, marks="..#,o~"):
    cup = DiceRoller(Dice(seed))
    return Grid(tuple("".join(marks[cup.draw(len(marks)) - 1] for _ in range(12)) for _ in range(12)))


def names(layer):
    return [[all_tiles()[tile].name for tile in row if tile is not None] for row in layer]


def test_the_committed_tileset_is_what_the_script_writes():
    assert TILESET.read_text(encoding="utf-8") == write_tsx(all_tiles())


def test_the_committed_picture_is_what_the_script_draws():
    # Roughly, since SVG renderers may round differently.
    pictures = pygame.image.load(read_tileset().image), sheet.draw_sheet(all_tiles())
    small = (pygame.transform.smoothscale_by(picture, 1 / 16) for picture in pictures)
    committed, drawn = (pygame.image.tobytes(picture, "RGBA") for picture in small)
    assert max(abs(a - b) for a, b in zip(committed, drawn, strict=True)) < 12


def test_wang_sets_have_every_shape():
    sets = ElementTree.parse(TILESET).findall("wangsets/wangset")
    counts = {
        (each.get("type"), len({tile.get("wangid") for tile in each.iter("wangtile")})) for each in sets
    }
    # One short of 16 and 47: Tiled cannot list a tile that has no colour.
    assert counts == {("corner", 15), ("mixed", 46)}
    assert {"wall", "cave", "water"} <= set(read_tileset().shapes)
    assert {len(shapes) for shapes in read_tileset().shapes.values()} == {47}


def test_every_tile_chosen_for_a_square_has_its_terrain():
    terrain = read_tileset().terrain
    grounds = [generate_ground(seed, genre) for seed in range(12) for genre in GENRES]
    cases = [(each.grid, each.style) for each in grounds]
    cases += [(jumble(seed), style) for seed, style in enumerate(STYLES)]
    cases += [(jumble(seed, ".,~~"), style) for seed, style in enumerate(STYLES)]
    for grid, style in cases:
        floors, *above = tiles_for_grid(grid, style)
        for x, y in product(range(grid.width), range(grid.height)):
            assert floors[y][x] not in terrain
            shown = {MARKS[terrain[layer[y][x]]] for layer in above if layer[y][x] is not None}
            assert (shown or {"."}) == {grid.terrain((x, y))}


def test_a_walls_heavy_line_runs_along_each_side_that_faces_floor_and_no_other():
    grid = jumble(1, ".##")
    picture = draw_ground(grid, "hall", 64)
    for x, y, (dx, dy) in product(range(1, 11), range(1, 11), ((1, 0), (-1, 0), (0, 1), (0, -1))):
        if grid.terrain((x, y)) == "#":
            side = [(64 * x + 32 + 30 * dx + n * dy, 64 * y + 32 + 30 * dy + n * dx) for n in range(-20, 21)]
            inked = all(picture.get_at(pixel).r < 70 for pixel in side)
            lone = not any(grid.terrain((x + a, y + b)) == "#" for a, b in ((1, 0), (-1, 0), (0, 1), (0, -1)))
            assert lone or inked == (grid.terrain((x + dx, y + dy)) == ".")


def test_floor_between_waters_is_a_bridge_only_if_it_gets_across():
    assert names(tiles_for_grid(Grid((".~~.", "....", ".~~.")), "woods")[1])[1] == ["bridge-across"] * 2
    assert names(tiles_for_grid(Grid((".~~", "..~", ".~~")), "woods")[1])[1] == ["water"]
    assert names(tiles_for_grid(Grid((".~~", "..~", ".~~")), "quay")[1])[1] == ["jetty-across", "dock"]


@pytest.mark.parametrize("side", [1, 28, 45, 100])
def test_open_ground_is_drawn_at_any_size_with_no_gaps(side):
    picture = draw_ground(OPEN_GROUND.grid, "field", side)
    assert picture.get_size() == (16 * side, 12 * side)
    assert pygame.mask.from_surface(picture, 249).count() == 16 * 12 * side**2


def test_the_sample_is_what_its_sketch_gives():
    sketch = (ROOT / "tools" / "sample_sketch.toml").read_text(encoding="utf-8")
    assert (TILESET.parent / "sample.tmx").read_text(encoding="utf-8") == sketch_to_tmx(sketch)


def test_a_sketch_turns_doors_and_furniture_to_fit():
    sketch = read_sketch("""map = '''
        ##+##
        +cc.B
        #_..B
        '''
        legend = { "+" = "door", c = "cart", B = "bed", _ = "boards" }""")
    floors, fixtures, things = map(names, sketch.layers)
    assert (fixtures[0][2], fixtures[1][0]) == ("door-across", "door-down")
    assert things == [[], ["cart-w", "cart-e", "bed-n"], ["bed-s"]]
    assert floors[2][1:3] == ["boards", "flagstones"]


def test_a_sketch_places_people_and_leaves_spaces_empty():
    root = ElementTree.fromstring(
        sketch_to_tmx('map = "@! A"\nlegend.A = { place = "Bar & grill", scene = "bar", only = "thirsty" }')
    )
    objects = [(each.get("type"), each.get("name"), each.get("x")) for each in root.iter("object")]
    assert objects == [("start", None, "0"), ("foe", None, "64"), (None, "Bar & grill", "192")]
    assert {each.get("name"): each.get("value") for each in root.iter("property")} == {
        "scene": "bar",
        "only": "thirsty",
    }
    assert [data.text.split(",")[2] for data in root.iter("data")] == ["0"] * 3


@pytest.mark.parametrize(
    ("sketch", "cause"),
    [
        ('map = ".x"', "has a 'x'"),
        ('map = " "', "empty"),
        ('map = "."\nstyle = "moon"', "style must be"),
        ('map = "b"\nlegend.b = "barel"', "Did you mean 'barrel'"),
        ('map = ".c"\nlegend.c = "cart"', "row 1, column 2"),
        ('map = "A"\nlegend.A = { place = "Bar" }', "needs a scene"),
        ('map = "A"\nlegend.A = { seen = "bar" }', "unknown field"),
    ],
)
def test_a_bad_sketch_is_told_why(sketch, cause):
    with pytest.raises(BadSketch, match=cause):
        read_sketch(sketch)


def test_the_manual_names_every_tile_and_style():
    manual = (ROOT / "docs" / "authors" / "tileset.md").read_text(encoding="utf-8")
    endings = {"across", "down", "middle", "n", "e", "s", "w", "ns", "we"}
    stems = {
        "-".join(part for part in name.split("-") if part not in endings) for name in read_tileset().named
    }
    assert [name for name in (*stems, *STYLES) if f"`{name}`" not in manual] == []
