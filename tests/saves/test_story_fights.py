"""A fight with a story's own abilities and blocks, through saves, rewinds and edits."""

import pytest

from game.engine.commands import Guard, PlayOut
from game.session.loading import resume
from game.session.setup import Setup
from tests.support.games import OUTCOMES, Playing, answer, make_hero, turn

FIRE = "@ability Fire\n  reach: sight\n  area: burst 1\n  effects: status sooty\n"
SOOTY = "@status Sooty\n  bonus: -10\n  pace: -99\n"
BLOCKS = (
    "@when each round\n  @set n += 1\n  @inflict everyone: sooty\n@when round 2\n  @change Monk into Eel\n"
)
STORY = f"""@var n = 0
{FIRE}{SOOTY}@item Scroll: consumable, keepsake, gives Fire
@foe Monk
@foe Eel
  always: Sooty
  abilities: Fire
# A
@give Scroll
@learn Gust
@fight Monk
@win by felling Monk
{BLOCKS}{OUTCOMES}"""


@pytest.fixture
def in_round_two(play):
    game = play(STORY, keep=True, rules=["order=table"])
    game.game.take(Guard())
    return game


def reopened(game):
    return Playing(resume(game.game.history.autosave.file, Setup()))


def test_a_save_holds_the_whole_fight(in_round_two):
    game = reopened(in_round_two)
    assert game.state == in_round_two.state
    game.game.take(Guard())
    assert game.state.variables["n"] == 3


def test_a_rewind_takes_back_what_a_block_did(in_round_two):
    assert answer(in_round_two.game, "undo") is None
    state = in_round_two.state
    assert (state.variables["n"], state.fight.fighter("foe 1").name) == (1, "Monk")


@pytest.mark.parametrize(("blocks", "count"), [("", 2), (f"@when round 1\n  @set n = 9\n{BLOCKS}", 3)])
def test_edited_blocks_hold_from_now_on_and_none_runs_again(in_round_two, write, blocks, count):
    write(STORY.replace(BLOCKS, blocks))
    game = reopened(in_round_two)
    game.game.take(Guard())
    assert game.state.variables["n"] == count


def test_a_fight_goes_on_once_its_abilities_and_statuses_are_gone(in_round_two, write):
    write(f"@item Scroll\n@foe Monk\n# A\n@fight Monk\n{OUTCOMES}")
    game = reopened(in_round_two)
    assert turn(game.game)["mode"] == "fight"
    game.game.take(PlayOut())
    assert turn(game.game)["mode"] == "end"


@pytest.mark.parametrize(("declared", "known"), [(FIRE + SOOTY, {"gust", "fire"}), ("", {"gust"})])
def test_a_keepsake_gives_its_abilities_in_a_story_that_has_them(play, declared, known):
    hero = make_hero(keepsakes=[{"name": "Wand", "traits": "keepsake, gives gust, gives fire"}])
    game = play(f"{declared}# A\n@fight minion\n{OUTCOMES}", hero=hero, rules=["order=table"])
    assert {"gust", "fire"}.intersection(game.state.fight.hero.actions) == known
