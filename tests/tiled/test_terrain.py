"""What a map means: terrain, the start, posts and exits."""

import pytest

from game.story.maps import Exit, Post
from tests.support.tiled import ACROSS, layer, objects, properties, tag, thing, tileset

FIELD = {"width": 4, "height": 4}
GRASS = layer([2] * 16)
WALL = properties(terrain="wall")


def test_no_tile_is_wall_and_a_plain_tile_is_floor(studio):
    assert studio.read(layer([0, 1, 3, 3 | ACROSS])).grid.rows == ("#.~~",)


def test_upper_terrain_wins_but_a_plain_tile_clears_nothing(studio):
    bridge = layer([0, 0, 1, 0], properties(terrain="floor"))
    assert studio.read(layer([3] * 4), layer([1, 4, 0, 0]), bridge).grid.rows == ("~#.~",)


def test_a_tile_outranks_its_layer_and_a_layer_its_group(studio):
    inner = layer([1, 3, 0, 0]), layer([0, 0, 1, 0], properties(terrain="cover"))
    group = tag("group", properties(TERRAIN=" Rough "), tag("group", *inner))
    assert studio.read(layer([1] * 4), group).grid.rows == (",~o.",)


def test_what_is_hidden_still_counts(studio):
    hidden = tag(
        "group", layer([0, 1, 0, 0], WALL), objects(thing(16, 0, type="start", visible=0)), visible=0
    )
    loaded = studio.read(layer([1] * 4), hidden)
    assert (loaded.grid.rows, loaded.start, len(loaded.picture.layers)) == ((".#..",), (2, 0), 1)


@pytest.mark.parametrize(("offset", "row"), [(3, "~..~"), (7, ".~.."), (-8, "..~."), (800, "....")])
def test_terrain_moves_with_an_offset_layer(studio, offset, row):
    assert studio.read(layer([1] * 4), layer([3, 0, 0, 3], offsetx=offset)).grid.rows == (row,)


@pytest.mark.parametrize(
    ("shape", "rows"),
    [
        (thing(7, 7, WALL, width=18, height=10), ".... .##. .... ...."),
        (thing(0, 15, WALL, width=32, height=2), ".... .... #### ...."),
        (thing(-80, -80, WALL, width=88, height=800), "#... #... #... #..."),
        (thing(80, 80, WALL, width=8, height=8), ".... .... .... ...."),
        (thing(16, 0, WALL, width=24, height=8, rotation=90), ".#.. .#.. .#.. ...."),
        (thing(0, 0, WALL, tag("ellipse"), width=32, height=32), ".##. #### #### .##."),
        (thing(0, 0, WALL, tag("polygon", points="0,0 26,0 0,26")), "###. ##.. #... ...."),
        (thing(4, 4, WALL, tag("polyline", points="0,0 24,0 24,16")), "#### ...# ...# ...."),
        (thing(9, 9, WALL, tag("point")), ".... .#.. .... ...."),
        (thing(8, 24, gid=3, width=16, height=8), ".... .... .~~. ...."),
    ],
)
def test_an_object_gives_its_terrain_to_the_squares_it_covers(studio, shape, rows):
    assert studio.read(GRASS, objects(shape), **FIELD).grid.rows == tuple(rows.split())


def test_a_layer_of_walls_leaves_its_markers_alone(studio):
    things = (
        thing(0, 0),
        thing(8, 0, type="start"),
        thing(16, 0, type="foe"),
        thing(24, 0, properties(scene="A")),
    )
    assert studio.read(layer([1] * 4), objects(WALL, *things)).grid.rows == ("#...",)


def test_a_painted_image_can_be_the_floor(studio):
    painted = tag("imagelayer", tag("image", source="tiles.png"), properties(terrain="floor"), offsetx=8)
    assert studio.read(painted, objects(thing(16, 0, WALL, width=8, height=8))).grid.rows == ("#.#.",)


def test_start_and_posts_by_any_spelling_of_their_class(studio):
    things = objects(
        thing(8, 24, type="Foe", name=" Rat "),
        thing(0, 8, class_="START", width=24, height=24),
        thing(0, 0, type="start"),
        thing(24, 8, gid=1, name="Crow"),
        thing(24, 8, gid=1, type="statue"),
    )
    loaded = studio.read(GRASS, things, tiles=tileset(tag("tile", id=0, class_="foe")), **FIELD)
    assert (loaded.start, loaded.posts) == ((1, 2), (Post("Rat", (1, 3)), Post("Crow", (3, 0))))


def test_a_map_need_have_no_markers(studio):
    loaded = studio.read(layer([1] * 4), objects(thing(0, 0, properties(scene=""))))
    assert (loaded.start, loaded.posts, loaded.exits) == (None, (), ())


def test_an_exit_lists_its_middle_first_and_is_named_for_its_scene(studio):
    way = thing(0, 0, properties(Scene="The  Quay", Only="coins &gt; 1"), width=24, height=8)
    assert studio.read(objects(way)).exits == (
        Exit("The  Quay", "The  Quay", ((1, 0), (0, 0), (2, 0)), "coins > 1"),
    )


def test_a_marker_off_the_map_takes_the_nearest_square(studio):
    loaded = studio.read(
        objects(thing(-20, 0, type="start"), thing(32, 0, properties(scene="A"), width=8, height=8))
    )
    assert (loaded.start, loaded.exits[0].squares) == ((0, 0), ((3, 0),))
