from functools import cache

import pytest

from game.content.tables import ruleset
from game.content.tileset.tile_styles import STYLES
from game.engine.battlefields.generate import generate_ground
from game.engine.combat.board import grid_with
from game.grid.grid import COVER, FLOOR, ROUGH, WALL, distance, reach
from game.grid.line_of_sight import sees
from game.grid.pathfinding import is_divided
from game.story.grounds import GENRES

pytestmark = pytest.mark.parametrize("genre", GENRES)


@cache
def grounds(genre):
    return [generate_ground(seed, genre) for seed in range(60)]


def squares(grid, *terrain):
    return {(x, y) for y, row in enumerate(grid.rows) for x, mark in enumerate(row) if mark in terrain}


def test_a_ground_fits_the_board_and_can_be_drawn(genre):
    for ground in grounds(genre):
        assert ground.grid.height <= 14
        assert {len(row) for row in ground.grid.rows} in ({17}, {18})
        assert ground.style in STYLES


def test_every_open_square_can_be_walked_to_without_going_far_round(genre):
    for ground in grounds(genre):
        costs = reach(ground.grid, ground.start, 999).costs
        assert set(costs) == squares(ground.grid, FLOOR, ROUGH)
        assert all(cost <= distance(ground.start, square) + 8 for square, cost in costs.items())


def test_foes_have_eight_posts_from_seven_to_ten_steps_away(genre):
    for ground in grounds(genre):
        walk = reach(ground.grid, ground.start, 999)
        assert len(set(ground.posts)) == len(ground.posts) >= 8
        for post in ground.posts:
            assert ground.grid.terrain(post) == FLOOR
            assert 7 <= len(walk.path(post)) - 1 <= walk.costs[post] <= 10


def test_three_companions_can_stand_beside_the_hero(genre):
    for ground in grounds(genre):
        floor = squares(ground.grid, FLOOR)
        assert ground.start in floor
        assert sum(ground.grid.touches(ground.start, square) for square in floor) >= 3


def test_there_is_cover_and_rough_ground_and_somewhere_out_of_sight(genre):
    for ground in grounds(genre):
        grid = ground.grid
        assert squares(grid, COVER) and squares(grid, ROUGH) and squares(grid, WALL)
        assert any(not sees(grid, ground.start, square) for square in squares(grid, FLOOR, ROUGH))


def test_a_seed_always_gives_the_same_ground(genre):
    assert [generate_ground(seed, genre) for seed in range(5)] == grounds(genre)[:5]


def test_grounds_vary(genre):
    assert len({ground.grid for ground in grounds(genre)}) == 60
    assert len({ground.name for ground in grounds(genre)}) >= 12


def test_things_are_on_open_floor_and_shut_nothing_off(genre):
    tables = ruleset("usr").fights
    for ground in grounds(genre):
        taken = [thing.square for thing in ground.things]
        assert all(ground.grid.terrain(at) == FLOOR for at in taken)
        assert len({*taken, ground.start, *ground.posts}) == len(taken) + 1 + len(ground.posts)
        assert not is_divided(grid_with(tables, ground.grid, ground.things))
    kinds = {thing.kind for ground in grounds(genre) for thing in ground.things}
    assert kinds == {"door", "stack", "brazier", "drop"}
