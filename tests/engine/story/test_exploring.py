from itertools import pairwise, product
from random import Random

import pytest

from game.engine.commands import Walk
from game.errors import NotAllowed
from game.frontends.terminal.play import text_map
from game.grid.grid import Grid, reach
from game.grid.pathfinding import connected, route, squares_by_nearness
from game.session.session import Session
from tests.support.games import WREN, answer
from tests.support.tiled import drawn_map

TOWN = """
    @....#......B
    .....#.......
    ..W..........
    #####~#######
    C............
"""
PLACES = {
    "W": {"name": "The well", "scene": "Well", "terrain": "cover"},
    "B": {"name": "The bridge", "scene": "Bridge", "only": "has Token"},
    "C": {"name": "The island", "scene": "Bridge"},
}
STORY = """
@item Token
# Town
@explore town.tmx
# Well
@give Token
* Back -> Town
* Fall in
  @explore Town.TMX at "the bridge"
# Bridge
@check action vs 5
@end victory
"""


@pytest.fixture
def town(play, tmp_path):
    drawn_map(tmp_path / "town.tmx", TOWN, PLACES)
    return play(STORY)


def trail(game):
    return game.state.trails["town.tmx"]


def test_places_are_options_and_going_finds_the_path(town):
    assert (town.state.mode, town.labels) == ("explore", ["The well", "The island"])
    assert town.option("The island").barred == "There is no way there from here"
    assert (town.choose("The well").state.mode, trail(town).square) == ("story", (1, 1))
    assert town.choose("Back").option("The bridge").chance == 0.5
    assert town.choose("The bridge").ending == "Victory"


def test_coming_back_keeps_the_position_and_what_was_seen_unless_at_names_a_place(town):
    assert [trail(town).has_seen(at) for at in ((4, 0), (5, 0), (7, 0), (12, 0))] == [
        True,
        True,
        False,
        False,
    ]
    town.game.take(Walk((6, 2)))
    seen = trail(town).seen
    assert trail(town).has_seen((7, 0))
    town.choose("The well", "Back")
    assert (trail(town).square, [a & b for a, b in zip(trail(town).seen, seen, strict=True)]) == (
        (3, 2),
        list(seen),
    )
    assert trail(town.choose("The well", "Fall in")).square == (12, 0)
    assert town.state.mode == "explore"


def test_walking_into_a_place_goes_there_and_a_wall_or_the_unseen_is_refused(town):
    for square in ((5, 0), (12, 1), (-1, 0), (0, 99)):
        with pytest.raises(NotAllowed):
            town.game.take(Walk(square))
    assert [answer(town.game, reply) for reply in ("e 2", "south", "s")] == [None] * 3
    assert town.labels == ["Back", "Fall in"]


def test_the_terminal_draws_only_what_has_been_seen(town):
    assert text_map.drawing(Session(town.game).view().map, 80)[:4] == [
        "    0         5         10",
        "  0 @ . . . . #",
        "  1 . . . . . #",
        "  2 . . 1 . . . .",
    ]


@pytest.mark.parametrize(
    ("places", "line", "cause"),
    [
        ({}, "@explore town.tmx", "no place to go"),
        (
            {"W": {"name": "Well", "scene": "Wel"}},
            "@explore town.tmx",
            "at the place 'Well': There is no scene called 'Wel'",
        ),
        (
            {"W": {"name": "Well", "scene": "A", "only": "gold > 1"}},
            "@explore town.tmx",
            "no variable called 'gold'",
        ),
        ({"W": {"name": "Well", "scene": "A"}}, "@explore town.tmx at Wall", "Did you mean 'Well'?"),
        ({}, "@explore ../town.tmx", "outside the scenario's folder"),
        ({}, "@fight 60 x minion on town.tmx", "too few squares"),
    ],
)
def test_a_map_that_does_not_fit_its_story_is_refused_on_that_line(problems, tmp_path, places, line, cause):
    drawn_map(tmp_path / "town.tmx", TOWN, places)
    (problem,) = problems(f"# A\n{line}\n")
    assert (problem.line, cause in problem.message) == (2, True)


def test_a_broken_map_is_named(problems, write):
    write("<map", "town.tmx")
    assert "In town.tmx" in problems("# A\n@explore town.tmx")[0].message


@pytest.mark.parametrize("seed", range(30))
def test_routes_agree_with_a_search_of_every_square(seed):
    luck = Random(seed)
    grid = Grid(tuple("".join(luck.choices(".,#o~", (9, 2, 4, 2, 1), k=9)) for _ in range(7)))
    squares = list(product(range(9), range(7)))
    assert sorted(squares_by_nearness(grid, (4, 3))) == [at for at in squares if grid.walkable(at)]
    start = next(squares_by_nearness(grid, (4, 3)))
    costs = reach(grid, start, 999).costs
    for goal in squares:
        path = route(grid, start, [goal])
        assert connected(grid, start, goal) == bool(path) == (goal in costs)
        assert all(grid.touches(a, b) for a, b in pairwise(path))
        assert sum(1 + (grid.terrain(at) == ",") for at in path[1:]) == costs.get(goal, 0)


def test_the_text_map_marks_only_the_places_that_have_been_seen(write, tmp_path, command):
    legend = {mark: {"name": mark, "scene": "End"} for mark in "AB"}
    drawn_map(tmp_path / "road.tmx", "@A" + "." * 12 + "B", legend)
    story = write("# A\n@explore road.tmx\n# End\n@end other")
    out = command("play", story, "--text", "--hero", WREN, replies="map\n")[1]
    assert "  0 @ 1 . . . . . . .\n" in out


@pytest.mark.parametrize(
    "step", ["@explore road.tmx", "@fight minion\n-> End", "@fight minion on road.tmx\n-> End"]
)
def test_asking_for_the_text_map_draws_it_once(write, tmp_path, command, step):
    drawn_map(tmp_path / "road.tmx", "@.........A", {"A": {"name": "A", "scene": "End"}})
    story = write(f"# A\n{step}\n# End\n@end other")
    out = command("play", story, "--text", "--hero", WREN, "--rule", "order=table", replies="map\n")[1]
    assert out.partition("> map")[2].count("\n  0 ") == 1


@pytest.mark.parametrize(
    ("picture", "at", "square"),
    [
        ("......#.. ......#.D", "", (7, 1)),
        ("..DS..... ...#.....", "", (2, 0)),
        ("@.... ##W## .....", " at Door", (2, 0)),
        ("..... ##W## @....", " at Door", (2, 2)),
    ],
)
def test_the_hero_is_put_on_the_side_that_leads_somewhere(play, tmp_path, picture, at, square):
    door = {"name": "Door", "scene": "End"}
    legend = {"D": door, "W": door | {"terrain": "wall"}, "S": {"type": "start", "terrain": "wall"}}
    drawn_map(tmp_path / "inn.tmx", picture, legend)
    assert play(f"# A\n@explore inn.tmx{at}\n# End\n@end other").state.trails["inn.tmx"].square == square
