"""Thin and slanting shapes leave no gap, and a capsule is a capsule."""

from itertools import product
from math import cos, radians, sin

import pytest

from game.grid.line_of_sight import sees
from game.grid.pathfinding import connected
from game.tiled import read_map
from tests.support.tiled import layer, objects, properties, tag, thing

SIDE = 12
FIELD = {"width": SIDE, "height": SIDE}
GRASS = layer([2] * SIDE * SIDE)
LONG = 200  # pixels, so that it runs off the map at both ends
THIN = {
    "rectangle": ((), {"width": LONG, "height": 2}),
    "rectangle of no height": ((), {"width": LONG, "height": 0}),
    "rectangle as thick as a square": ((), {"width": LONG, "height": 8}),
    "ellipse": ((tag("ellipse"),), {"width": LONG, "height": 3}),
    "capsule": ((tag("capsule"),), {"width": LONG, "height": 2}),
    "polygon": ((tag("polygon", points=f"0,0 {LONG},0 {LONG},1 0,2"),), {}),
    "polyline": ((tag("polyline", points=f"0,0 {LONG},0"),), {}),
}
CAPSULE = tuple(("#" * width).center(SIDE, ".") for width in (0, 6, 8, 10, 10, 10, 10, 8, 6, 0, 0, 0))


def grid_with(studio, *things):
    return studio.read(GRASS, objects(*things), **FIELD).grid


@pytest.mark.parametrize("terrain", ["wall", "water"])
@pytest.mark.parametrize("shape", THIN)
def test_nobody_steps_or_sees_across_a_thin_line_at_any_angle(studio, shape, terrain):
    children, size = THIN[shape]
    for angle in (0, 1, 25, 44, 45, 60, 89, 90, 135, 163, 225, 301):
        along, middle = (cos(radians(angle)), sin(radians(angle))), (48 + angle % 5, 48 - angle % 3)
        x, y = (middle[axis] - along[axis] * LONG / 2 for axis in (0, 1))
        line = thing(x, y, properties(terrain=terrain), *children, rotation=angle, **size)
        grid = grid_with(studio, line)
        offsets = {
            at: ((8 * at[1] + 4 - y) * along[0] - (8 * at[0] + 4 - x) * along[1] - size.get("height", 0) / 2)
            / 8
            for at in product(range(SIDE), repeat=2)
        }
        assert all(abs(offset) < 1.1 for at, offset in offsets.items() if not grid.walkable(at))
        sides = [[at for at in offsets if grid.walkable(at) and offsets[at] * way > 0] for way in (1, -1)]
        assert all(sides)
        for here, there in product(sides[0][::2], sides[1][::3]):
            assert not connected(grid, here, there)
            assert sees(grid, here, there) == (terrain == "water")


def test_a_room_of_thin_slanting_walls_is_shut(studio):
    wall = properties(terrain="wall")
    corners = [(47, 9, 40), (85.3, 41.1, 130), (53.2, 79.4, 220), (14.9, 47.3, 310)]
    grid = grid_with(
        studio, *(thing(x, y, wall, width=50, height=1, rotation=turn) for x, y, turn in corners)
    )
    assert grid.walkable((6, 5)) and not connected(grid, (6, 5), (0, 0))


def test_a_thin_slanting_bridge_can_be_walked(studio):
    bridge = thing(4, 4, properties(terrain="floor"), tag("polyline", points="0,0 88,88"))
    assert connected(studio.read(objects(bridge), **FIELD).grid, (0, 0), (11, 11))


def test_a_small_turned_thing_still_covers_one_square(studio):
    barrel = thing(16, 10, properties(terrain="cover"), width=7, height=7, rotation=45)
    assert "".join(grid_with(studio, barrel).rows).count("o") == 1


@pytest.mark.parametrize("form", ["tmx", "tx", "tmj", "tj", "turned"])
def test_a_capsule_has_round_ends(studio, form):
    wall, size = properties(terrain="wall"), {"width": 80, "height": 64}
    in_json = {"capsule": True, "properties": [{"name": "terrain", "value": "wall"}], **size}
    studio.save("pill.tx", tag("template", tag("object", wall, tag("capsule"), **size)))
    studio.save("pill.tj", {"type": "template", "object": in_json})
    if form == "tmj":
        floor = {"width": 96, "height": 96, "properties": [{"name": "terrain", "value": "floor"}]}
        layers = [{"type": "objectgroup", "objects": [floor, {"x": 8, "y": 8, **in_json}]}]
        path = studio.save("a.tmj", {"tilewidth": 8, "tileheight": 8, "layers": layers, **FIELD})
        grid = read_map(path, studio.folder).grid
    elif form == "turned":
        grid = grid_with(studio, thing(88, 8, wall, tag("capsule"), width=64, height=80, rotation=90))
    elif form == "tmx":
        grid = grid_with(studio, thing(8, 8, wall, tag("capsule"), **size))
    else:
        grid = grid_with(studio, thing(8, 8, template=f"pill.{form}"))
    assert grid.rows == CAPSULE
