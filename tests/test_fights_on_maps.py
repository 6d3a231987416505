import pytest

from game.engine.commands import Dash, Move, NotAllowed
from game.terminal import ground
from game.terminal.replies import answer
from tests.playing import MISS, POINTS
from tests.tiled import drawn_map

QUAY = """
    .@......1..
    ....o...2..
    ........3.#
"""
POSTS = {"1": {"type": "foe", "name": "Gannet"}, "2": {"type": "foe"}, "3": {"type": "foe", "name": "brute"}}
CAST = "@foe Gannet\n@foe The man on the quay\n@ally Fern\n# A\n@join Fern\n"


@pytest.fixture
def quay(play, tmp_path):
    def quay(foes, picture=QUAY, file="quay.tmx"):
        drawn_map(tmp_path / file, picture, POSTS)
        game = play(f"{CAST}@fight {foes} on {file}\n@end other", rules=["order=table"])
        return [each.square for each in game.state.fight.fighters]

    return quay


def test_foes_stand_by_name_and_else_in_order_and_companions_beside_the_hero(quay):
    assert quay("minion, brute, Gannet") == [(1, 0), (1, 1), (8, 1), (8, 2), (8, 0)]


def test_with_no_start_and_too_few_posts_the_game_picks_squares(quay):
    for picture in (QUAY, "...........  .....#.....  ..........."):
        hero, *others = squares = quay("9 x minion", picture)
        assert len(set(squares)) == 11
        assert min(max(abs(x - hero[0]), abs(y - hero[1])) for x, y in others[1:]) >= 6


def test_on_may_be_in_a_foe_s_name_and_a_file_s(quay):
    assert len(quay("The man on the quay", file="hut on stilts.tmx")) == 3


def test_the_player_may_move_after_acting(fight):
    game = fight("brute", "@1........", dice=MISS * 9, rules=POINTS)
    game.choose("Act first, and move after", "Attack the brute")
    assert game.labels == ["End the turn", "Spend a point: make your miss a hit"]
    game = fight("brute", "......@..1", dice=MISS * 9).choose("Act first, and move after", "Attack the brute")
    for command in (Move((3, 0)), Dash((3, 0))):
        with pytest.raises(NotAllowed):
            game.game.take(command)
    game.game.take(Move((4, 0)))
    assert (game.state.fight.round, game.state.fight.hero.square, game.state.fight.lingering) == (
        2,
        (4, 0),
        False,
    )


def test_taking_cover_is_offered_against_a_shooter(fight):
    game = fight("skirmisher", "@.......1  ..o......", dice=MISS).choose("Take cover", "Guard")
    assert "2 cover" in game.text[-1]


def test_the_terminal_draws_and_words_the_ground_and_takes_a_square(fight):
    game = fight("skirmisher, brute", "@..o1  .,#..  ~.#.2")
    world = game.game.world
    assert ground.drawing(world, game.state, 80)[1:] == ["  0 @ . . o a", "  1 . , # . .", "  2 ~ . # . b"]
    assert ground.fighters(world, game.state)[1:] == [
        "The skirmisher: 7 of 7 Hits; 4 squares east; in sight and behind cover.",
        "The brute: 13 of 13 Hits; 4 squares south-east; out of sight.",
    ]
    assert [answer(game.game, reply) for reply in ("move 1 1", "move 0 2")] == [
        None,
        "That square is out of reach.",
    ]
    assert (game.state.fight.hero.square, game.state.fight.moved) == ((1, 1), 2)
