import pytest

from game.compiler.read_scenario import read_scenario
from game.content.tables import archetypes
from game.engine import events
from game.engine.commands import Dash, Move
from game.errors import NotAllowed
from game.frontends.terminal.play import text_map
from game.grid.pathfinding import connected
from game.session.session import Session
from tests.support.games import MISS, OUTCOMES, POINTS, answer, happened
from tests.support.tiled import drawn_map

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


def test_the_player_may_move_after_acting(plain_fight):
    game = plain_fight("brute", "@1........", dice=MISS * 9, rules=POINTS)
    game.choose("Act first, and move after", "Attack the brute")
    assert game.labels == ["End the turn", "Spend a point: make your miss a hit", "Play the fight for me"]
    game = plain_fight("brute", "......@..1", dice=MISS * 9).choose(
        "Act first, and move after", "Attack the brute"
    )
    for command in (Move((3, 0)), Dash((3, 0))):
        with pytest.raises(NotAllowed):
            game.game.take(command)
    game.game.take(Move((4, 0)))
    assert (game.state.fight.round, game.state.fight.hero.square, game.state.fight.lingering) == (
        2,
        (4, 0),
        False,
    )


def test_taking_cover_is_offered_against_a_shooter(plain_fight):
    game = plain_fight("skirmisher", "@.......1  ..o......", dice=MISS).choose("Take cover", "Guard")
    assert "2 cover" in game.text[-1]


def test_the_terminal_draws_and_words_the_ground_and_takes_a_square(plain_fight):
    game = plain_fight("skirmisher, brute", "@..o1  .,#..  ~.#.2")
    view = Session(game.game).view().fight
    assert text_map.drawing(view, 80)[1:] == ["  0 @ . . o a", "  1 . , # . .", "  2 ~ . # . b"]
    assert text_map.fighters(view)[1:] == [
        "The skirmisher: 7 of 7 Hits; 4 squares east; in sight and behind cover.",
        "The brute: 13 of 13 Hits; 4 squares south-east; out of sight.",
    ]
    assert [answer(game.game, reply) for reply in ("move 1 1", "move 0 2")] == [
        None,
        "That square is out of reach.",
    ]
    assert (game.state.fight.hero.square, game.state.fight.moved) == ((1, 1), 2)


def drawn_fight(play, tmp_path, foes, picture, **how):
    drawn_map(
        tmp_path / "yard.tmx",
        picture,
        {mark: {"type": "foe"} for mark in "12"} | {"W": {"type": "foe", "terrain": "wall"}},
    )
    return play(f"# A\n@fight {foes} on yard.tmx\n{OUTCOMES}", rules=["order=table"], **how)


def advised(game):
    """The rounds that it lasts, and whether anyone was struck at."""
    rounds, struck = 0, False
    while not game.ending:
        rounds = game.state.fight.round
        struck |= bool(happened(game.choose(game.labels[0]), events.Struck))
    return rounds, struck


SNIPE = "#1#" + "#" * 20 + " ###" + "#" * 20 + " .@." + "." * 19 + "2"


def test_the_advice_closes_on_a_foe_that_there_is_a_way_to(play, tmp_path):
    game = drawn_fight(play, tmp_path, "soldier, skirmisher", SNIPE)
    assert game.labels[0] == "Dash towards the skirmisher"
    assert advised(game)[0] < 15


@pytest.mark.parametrize("foe", archetypes())
def test_every_foe_goes_for_an_enemy_that_there_is_a_way_to(fight, foe):
    game = fight(foe, "1#2" + "." * 30 + "@", above="@ally Fern: minion\n# A\n@join Fern", dice=MISS * 9)
    assert game.choose("Guard").state.fight.fighter("foe 1").square[0] > 2 or happened(game, events.Struck)


@pytest.mark.parametrize("foe", ["brute", "soldier", "nemesis", "2 x minion"])
@pytest.mark.parametrize("picture", ["@..#...1 ...#...2", "@..~~~~~~~.1 ...~~~~~~~.2", "@## #1. #.2"])
def test_a_fight_ends_once_nobody_can_affect_anybody(play, tmp_path, foe, picture):
    game = drawn_fight(play, tmp_path, foe, picture)
    assert [(each.line, each.code) for each in game.game.world.scenario.warnings] == [(2, "unreachable-foe")]
    assert (advised(game), game.ending) == ((1, False), "Won")


@pytest.mark.parametrize(("picture", "codes"), [("@.#.1", ["unreachable-foe"]), ("@.~.1", []), ("@...1", [])])
def test_a_random_fight_warns_of_a_post_that_is_out_of_all_reach(write, tmp_path, picture, codes):
    drawn_map(tmp_path / "yard.tmx", picture, {"1": {"type": "foe"}})
    story = read_scenario(write("# A\n@fight random hard on yard.tmx\n@end other"))
    assert [each.code for each in story.warnings] == codes


@pytest.mark.parametrize(
    ("foe", "picture"),
    [
        ("skirmisher", "@..~~~~~~~.1"),
        ("brute", "@.~~" + "." * 40 + "1"),
        ("brute", "@.......#### #######.#### 1~~~~...####"),
    ],
)
def test_a_fight_across_water_goes_on_while_someone_may_yet_strike(play, tmp_path, foe, picture):
    rounds, struck = advised(drawn_fight(play, tmp_path, foe, picture))
    assert struck and rounds < 30


def test_a_foe_more_than_128_steps_away_is_still_come_at(play, tmp_path):
    game = drawn_fight(play, tmp_path, "brute", f"@{'.' * 79} {'#' * 79}. 1{'.' * 79}")
    assert (game.labels[0], advised(game)[1]) == ("Dash towards the brute", True)


@pytest.mark.parametrize(
    ("foes", "picture"),
    [
        ("brute", "...W..@ ...#..."),
        ("brute", "######..... ##.###..... ######....."),
        ("3 x minion", "..#1@ ..#.."),
    ],
)
def test_the_game_puts_nobody_in_a_sealed_place(play, tmp_path, foes, picture):
    fight = drawn_fight(play, tmp_path, foes, picture).state.fight
    assert all(connected(fight.ground.grid, fight.hero.square, each.square) for each in fight.fighters)
    assert fight.hero.square[0] > 2


def test_a_random_fight_needs_a_square_for_a_foe(problems, tmp_path):
    drawn_map(tmp_path / "one.tmx", "@", {})
    (problem,) = problems("# A\n@fight random hard on one.tmx\n@end other")
    assert "too few squares" in problem.message


@pytest.mark.parametrize("picture", ["@.", "@#."])
@pytest.mark.parametrize("foes", ["random easy", "minion"])
def test_a_map_with_no_room_for_a_companion_is_still_fought_on(play, tmp_path, picture, foes):
    drawn_map(tmp_path / "cell.tmx", picture, {})
    game = play(f"@ally Fern: soldier\n# A\n@join Fern\n@fight {foes} on cell.tmx\n{OUTCOMES}")
    advised(game)
    assert game.ending in ("Won", "Lost")
