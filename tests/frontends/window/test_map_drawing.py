"""Drawing a map, whole and in parts."""

import pygame
import pytest

from game.frontends.window.map.tile_sprites import Sprites
from game.frontends.window.map.whole_map import draw_squares, draw_whole
from tests.support.tiled import (
    ACROSS,
    BLUE,
    CLEAR,
    DIAGONAL,
    DOWN,
    GREEN,
    MARK,
    RED,
    WHITE,
    colours,
    layer,
    objects,
    packed,
    pixels,
    sheet,
    tag,
    thing,
    tileset,
)

WIDE = tag("tileset", tag("tile", tag("image", source="tiles.png"), id=0), firstgid=5)


@pytest.mark.parametrize(
    ("flips", "mark"),
    [(0, (1, 0)), (ACROSS, (6, 0)), (DOWN, (1, 7)), (DIAGONAL, (0, 1)), (DIAGONAL | ACROSS, (7, 1))],
)
def test_flips(studio, flips, mark):
    assert studio.draw(layer([1 | flips]), width=1).get_at(mark) == MARK


def test_a_wide_tile_on_its_side_keeps_its_bottom_left_corner(studio):
    drawn = studio.draw(layer([0, 0, 0, 5 | DIAGONAL]), tiles=tileset() + WIDE, width=1, height=4)
    assert colours(drawn) == [RED, GREEN, BLUE, WHITE]


def test_groups_multiply_tints_and_opacity_and_add_offsets(studio):
    inner = tag("group", layer([4, 0, 0, 0], offsetx=4), offsetx=4, opacity=0.5, tintcolor="#ff80ff")
    drawn = studio.draw(tag("group", inner, offsetx=8, opacity=0.5, tintcolor="#00ffff"))
    assert colours(drawn) == [CLEAR, CLEAR, (0, 128, 255, 64), CLEAR]


def test_layers_of_every_kind_keep_their_order_over_the_background(studio):
    image = tag("imagelayer", tag("image", source="tiles.png"), offsetx=8)
    drawn = studio.draw(
        image, objects(thing(16, 8, gid=4, width=16)), layer([0, 0, 0, 2]), backgroundcolor="#0000ff"
    )
    assert colours(drawn) == [BLUE, RED, WHITE, GREEN]


@pytest.mark.parametrize(("order", "top"), [("topdown", BLUE), ("index", GREEN)])
def test_the_order_of_objects(studio, order, top):
    assert colours(studio.draw(objects(thing(0, 9, gid=3), thing(0, 8, gid=2), draworder=order)))[0] == top


@pytest.mark.parametrize(("order", "seen"), [("right-down", RED), ("left-down", GREEN)])
def test_the_order_of_overlapping_tiles(studio, order, seen):
    assert colours(studio.draw(layer([5, 5, 0, 0]), tiles=WIDE, renderorder=order))[1] == seen


def test_an_object_turns_about_its_anchor(studio):
    drawn = studio.draw(objects(thing(0, 0, gid=5, rotation=90)), tiles=WIDE, width=1, height=4)
    assert colours(drawn) == [RED, GREEN, BLUE, WHITE]
    centred = studio.draw(objects(thing(12, 4, gid=2)), tiles=tileset(objectalignment="center"))
    assert centred.get_bounding_rect() == (8, 0, 8, 8)


def test_an_animated_tile_shows_its_first_frame(studio):
    tiles = tileset(tag("tile", tag("animation", tag("frame", tileid=2), tag("frame", tileid=1)), id=0))
    loaded = studio.read(layer([1]), tiles=tiles, width=1)
    assert (colours(draw_whole(loaded.picture)), loaded.grid.rows) == ([BLUE], (".",))


@pytest.mark.parametrize(("fill", "box"), [("stretch", (0, 0, 8, 8)), ("preserve-aspect-fit", (0, 3, 8, 2))])
def test_tiles_drawn_at_the_size_of_the_grid(studio, fill, box):
    tiles = WIDE.replace("<tileset", f'<tileset tilerendersize="grid" fillmode="{fill}"')
    assert studio.draw(layer([5, 0, 0, 0]), tiles=tiles).get_bounding_rect() == box


def test_a_repeated_image(studio):
    image = tag("imagelayer", tag("image", source="tiles.png"), offsetx=808, repeatx=1, repeaty=1)
    assert colours(studio.draw(image, width=5, height=3)) == [WHITE, RED, GREEN, BLUE, WHITE] * 3


@pytest.mark.parametrize(("own", "side"), [(8, 8), (8, 5), (8, 16), (8, 21), (40, 64), (40, 27)])
def test_parts_join_into_the_whole(studio, own, side):
    studio.save("tiles.png", pygame.transform.scale(sheet(), (4 * own, own)))
    overhangs = layer([0] * 13 + [5 | DIAGONAL, 0, 0], offsetx=3), objects(thing(0, own, gid=5, rotation=30))
    size = {"tilewidth": own, "tileheight": own}
    tiles = tileset(**size) + WIDE
    picture = studio.read(layer([1, 2, 3, 4] * 4), *overhangs, tiles=tiles, height=4, **size).picture
    whole = draw_squares(picture, pygame.Rect(0, 0, 4, 4), side)
    assert pygame.mask.from_surface(whole, 254).count() == (4 * side) ** 2
    for x in range(4):
        for y in range(4):
            part = pixels(draw_squares(picture, pygame.Rect(x, y, 1, 1), side))[1]
            same = pixels(whole.subsurface(x * side, y * side, side, side))[1]
            assert max(abs(a - b) for a, b in zip(part, same, strict=True)) <= 8


def test_what_is_off_the_map_is_clear(studio):
    picture = studio.read(layer([2]), width=1, backgroundcolor="#ff0000").picture
    assert colours(draw_squares(picture, pygame.Rect(-1, 0, 3, 1), 8)) == [CLEAR, GREEN, CLEAR]
    assert colours(draw_squares(picture, pygame.Rect(5, 5, 1, 1), 8)) == [CLEAR]


def test_oblong_tiles_are_drawn_as_squares(studio):
    picture = studio.read(layer([2]), tiles=tileset(tilewidth=16), tilewidth=16, width=1).picture
    assert draw_whole(picture).size == (16, 8)
    assert draw_squares(picture, pygame.Rect(0, 0, 1, 1), 12).get_bounding_rect() == (0, 0, 12, 12)


def test_a_part_of_the_largest_map_asks_only_for_its_own_tiles(studio, monkeypatch):
    data = tag("data", packed([1] * 999_999 + [2], "zstd"), encoding="base64", compression="zstd")
    picture = studio.read(tag("layer", data), objects(thing(0, 8, gid=3)), width=1000, height=1000).picture
    asked, get = [], Sprites.get
    monkeypatch.setattr(Sprites, "get", lambda self, *wanted: asked.append(wanted) or get(self, *wanted))
    assert colours(draw_squares(picture, pygame.Rect(999, 999, 1, 1), 8)) == [GREEN]
    assert len(asked) == 1


def test_an_image_deleted_during_play_leaves_a_gap(studio):
    picture = studio.read(layer([1] * 4)).picture
    (studio.folder / "tiles.png").unlink()
    assert colours(draw_whole(picture)) == [CLEAR] * 4
