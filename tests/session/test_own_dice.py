import pytest

from game.engine.commands import Faces
from game.errors import RuleBroken
from game.story.problems import ContentError
from tests.support.games import FERRY, POINTS, make_simu_hero, turn

SLIP = "Slip aboard under the nets"


@pytest.fixture
def ferry(play):
    return lambda **how: play((FERRY / "ferry.story").read_text("utf-8"), ask=True, **how)


def asked(game):
    return turn(game.game)["dice"]["ask"]


def test_the_game_says_what_to_roll_and_takes_the_faces_one_by_one_or_together(ferry):
    game = ferry().choose(SLIP)
    assert asked(game).endswith("Roll a d8 for Wren, then a d6 for Ferryman.")
    assert game.labels == list("12345678")
    assert asked(game.choose("8")).endswith("Roll a d6 for Ferryman.")
    assert game.choose("1").ending == "Across"
    game = ferry().choose(SLIP)
    game.game.take(Faces((8, 1)))
    assert game.text[0].startswith("Success: 8 + 2 Stealth Sleight = 10, against 1")


@pytest.mark.parametrize(
    ("faces", "rule"),
    [
        ((9,), "A d8 has the faces 1 to 8"),
        ((8, 7), "A d6 has"),
        ((0,), "cannot show 0"),
        ((1, 1, 1), "takes 2 dice, not 3"),
    ],
)
def test_a_face_that_the_die_lacks_is_refused_and_nothing_changes(ferry, faces, rule):
    game = ferry().choose(SLIP)
    before = game.state
    with pytest.raises(RuleBroken, match=rule):
        game.game.take(Faces(faces))
    assert game.state == before


def test_every_kind_of_roll_is_asked_for_after_the_prose_before_it_and_nothing_is_told_twice(play):
    story = "@item Pie: consumable, heals d4\n# A\nOuch.\n@hurt 2d6\n@give Pie\n@use Pie\n"
    story += "Then.\n@fight minion\n@end other"
    game, seen = play(story, ask=True, rules=["resources=on"]), []
    while game.state.mode == "dice":
        seen += [*game.text, asked(game)]
        game.choose("2")
    assert [line for line in seen if "Roll" in line or line in ("Ouch.", "Then.")][:7] == [
        "Ouch.",
        "Roll 2d6 for the harm.",
        "Roll a d6 for the harm.",
        "Roll a d4 for the healing.",
        "Roll a d6 for the usage die of Pie.",
        "Then.",
        "Initiative. Roll a d8 and a d10 for Wren, then 2d6 for the minion.",
    ]


@pytest.mark.parametrize("hero", [None, make_simu_hero()])
@pytest.mark.parametrize("seed", range(5))
def test_leaving_every_roll_to_the_game_is_the_same_game_as_not_asking(play, hero, seed):
    def told(ask):
        game = play(
            "# A\n@hurt d6\n@check lore vs hard\n@fight brute, mystic\n@end victory",
            hero=hero,
            seed=seed,
            ask=ask,
            rules=POINTS,
        )
        text = game.text
        while not game.ending:
            game.game.take(Faces() if game.state.mode == "dice" else game.game.options[0].command)
            text += game.text
        return text

    assert told(ask=True) == told(ask=False)


@pytest.mark.parametrize("how", [{"ask": True}, {"rules": POINTS, "dice": [1]}])
def test_a_fault_after_a_roll_goes_back_to_the_choice(play, how):
    game = play("# A\n* Go\n  @check action vs 9\n  @return\n* Stay -> A", **how).choose("Go")
    with pytest.raises(ContentError):
        game.game.take(game.game.options[0].command)
    assert game.labels == ["Go", "Stay"]
