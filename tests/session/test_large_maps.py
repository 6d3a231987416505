"""A forecast on a large map. Its cost is counted in the squares that are stepped from, and never timed."""

from itertools import pairwise, product
from random import Random

import pytest

from benchmarks.large_maps import LAYOUTS
from game.content.tables import archetypes
from game.engine.simulation.simulated_fights import FightSetup
from game.grid import grid as grid_module
from game.grid import long_routes, pathfinding
from game.grid.grid import Grid, exits, reachable_squares
from game.grid.wavefront import cheapest_to_reach
from game.rules.switches import Switches
from game.session.foes.matchup import empty_game
from game.session.lookahead.forecasts import Forecast
from game.story.grounds import Ground
from tests.support.games import make_hero


def random_grid(luck, width, height):
    return Grid(tuple("".join(luck.choices(".#o,~", (55, 20, 3, 19, 3), k=width)) for _ in range(height)))


def walkable(grid):
    return [at for at in product(range(grid.width), range(grid.height)) if grid.walkable(at)]


@pytest.mark.parametrize(
    ("layout", "side"), [("open", 316), ("rooms", 316), pytest.param("open", 1000, marks=pytest.mark.slow)]
)
def test_a_forecast_steps_from_fewer_squares_than_the_map_has(monkeypatch, layout, side):
    stepped = []

    def counted(grid, square):
        stepped.append(square)
        assert len(stepped) < side * side
        return exits(grid, square)

    for module in (grid_module, pathfinding, long_routes):
        monkeypatch.setattr(module, "exits", counted)
    ground = Ground("", "", Grid(LAYOUTS[layout](side)), (1, 1), ((side - 3, side - 3),))
    world, state = empty_game(make_hero(), Switches())
    forecast = Forecast(world, FightSetup(state, (archetypes()["soldier"],), ground))
    # The largest is left early, since later fights only walk the same squares again.
    for _ in range(200 if side < 1000 else 10):
        forecast.work()
    assert len(stepped) > side


@pytest.mark.parametrize("seed", range(10))
def test_the_search_by_rings_agrees_with_the_search_by_squares(seed):
    luck = Random(seed)
    grid = random_grid(luck, 30, 22)
    squares = walkable(grid)
    for _ in range(30):
        start, goals, budget = luck.choice(squares), luck.sample(squares, 6), luck.randrange(30)
        costs = reachable_squares(grid, start, budget).costs
        least = min((costs[goal] for goal in goals if goal in costs), default=-1)
        assert cheapest_to_reach(grid, start, goals, budget) == [at for at in goals if costs.get(at) == least]


@pytest.mark.parametrize("seed", range(10))
def test_a_long_route_is_a_cheapest_walk_wherever_the_landmark_is(seed):
    luck = Random(seed)
    grid = random_grid(luck, 30, 30)
    squares = walkable(grid)
    for _ in range(20):
        start, goal, landmark = luck.sample(squares, 3)
        way = long_routes.long_route(grid, start, goal, landmark)
        cost = sum(dict(exits(grid, here))[there] for here, there in pairwise(way)) if way else None
        assert cost == reachable_squares(grid, start, 10**6).costs.get(goal)
        assert not way or (way[0], way[-1]) == (start, goal)
