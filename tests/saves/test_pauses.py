"""Saves keep their place when lone choices become page breaks, and when a story starts to keep track."""

import shutil

import pytest

from game.compiler.read_scenario import read_scenario
from game.engine.commands import Faces
from game.session.loading import resume
from game.session.setup import Setup
from tests.support.games import Playing, turn
from tests.support.paths import FIXTURES

BEFORE = """
@var n = 0
# A
One.
* Go on
Two.
* Go on
  @set n += d6
  Three.
  * Next
    @check lore vs 1
    * Left
      @once
      -> A
    * Right
      Four.
      * Onward -> B
# B
@first
  Five.
@first
  Six.
* Stay -> B
* End
  @end other
"""
AFTER = """
@var n = 0
# A
@show n: Count
@goal Walk: Walk on
@image a.png: A road
One.
@pause
@music a.ogg
Two.
@pause
@set n += d6
@image a.png: A road
Three.
@pause
@check lore vs 1
* Left
  @once
  @person Sleath: A man
  -> A
* Right
  @done Walk
  Four.
  @pause
  -> B
# B
@first
  @image a.png: A gate
  Five.
@first
  @goal Gate: Open it
  Six.
* Stay -> B
* End
  @end other
"""
WAY = ("Go on", "Go on", "Next", "Left", "Go on", "Go on", "Next", "Right", "Onward", "Stay")


@pytest.fixture
def edited(play, write):
    def edited(steps, **how):
        game = play(BEFORE, keep=True, **how).choose(*WAY[:steps])
        write("", "a.png"), write("", "a.ogg"), write(AFTER)
        loaded = Playing(resume(game.game.history.autosave.file, Setup()))
        assert loaded.text == game.text
        assert len(loaded.game.history.steps) == steps + 1
        return loaded

    return edited


@pytest.mark.parametrize(("steps", "next_words"), [(0, "Two."), (1, "Three."), (2, "Success"), (8, "Five.")])
def test_a_save_at_a_replaced_choice_goes_on_from_there(edited, steps, next_words):
    game = edited(steps)
    assert game.labels == ["Go on"]
    words = [line for line in game.choose("Go on").text if not line.startswith(("Picture", "The d6"))]
    assert words[0].startswith(next_words)


def test_what_was_under_a_replaced_choice_is_found_and_remembered(edited):
    assert edited(7).labels == ["Right"]
    assert edited(10).choose("Stay").text == []


def test_a_rewind_to_a_replaced_choice_is_saved_again(edited):
    game = edited(10).game
    game.undo(9)
    game = Playing(resume(game.history.autosave.file, Setup()))
    assert "Three." in game.choose("Go on").text


def test_a_save_that_waits_for_dice_under_a_replaced_choice(edited):
    game = edited(2, ask=True).game
    game.take(Faces((4,)))
    assert game.state.variables["n"] == 4


def test_pictures_added_round_calls_that_look_alike(play, write):
    story = "# A\n_One.\n@call B\n_Two.\n@call B\n_@end other\n# B\n* Nod\n* Bow\n@return"
    game = play(story.replace("_", ""), keep=True).choose("Nod").game
    write("", "a.png"), write(story.replace("_", "@image a.png: A road\n"))
    assert Playing(resume(game.history.autosave.file, Setup())).choose("Bow").ending


def test_a_released_save_gains_what_it_is_sure_to_have_passed(write, tmp_path):
    old = FIXTURES / "format-1"
    for name in ("usr.save", "yard.tmx"):
        shutil.copy(old / name, tmp_path)
    added = "@show coins: Silver\n@goal Pass: Get past\n@goal Climb: Climb\n@if coins > 9\n  @person X: Y\n"
    story = (old / "tale.story").read_text("utf-8").replace("# Gate\n", f"# Gate\n{added}")
    story = story.replace("  @call Wall", "  @done Climb\n  @call Wall")
    now = turn(resume(tmp_path / "usr.save", Setup(), read_scenario(write(story)), keep=False))
    assert [shown["label"] for shown in now["shown"]] == ["Silver"]
    assert (now["goals"], now["people"]) == ([{"text": "Get past", "state": "open"}], [])


BRANCHES = """
@var n = 0
# A
* One
  @set n = 1
* Two
  @set n = 2
* Three
The road forks.
@if n = 1
  Left.
  {}
@elif n = 2
  Right.
  {}
@else
  Ahead.
  {}
Onward.
-> C
# B
Bridge.
@end other
# C
Church.
@end other
"""
# Each has the choices that end the three branches, and what they become.
ENDS = {
    "links": (
        ("* Go on -> B", "* Go on -> C", "* Go on -> B"),
        ("@pause\n  -> B", "@pause\n  -> C", "@pause\n  -> B"),
    ),
    "blocks": (
        ("* Wade\n    Wet.", "* Climb\n    High.\n    * Jump\n      Low.", "* Walk"),
        ("@pause\n  Wet.", "@pause\n  High.\n  @pause\n  Low.", "@pause"),
    ),
    "one stays": (
        ("* Wade -> B", "* Climb\n    High.", "* Walk -> C"),
        ("@pause\n  -> B", "@pause\n  High.", "* Walk -> C"),
    ),
}


@pytest.mark.parametrize("branch", ["One", "Two", "Three"])
@pytest.mark.parametrize("ends", ENDS)
def test_a_save_at_the_lone_choice_of_one_branch_goes_on_from_there(play, write, ends, branch):
    before, after = (BRANCHES.format(*each) for each in ENDS[ends])
    unedited = play(before).choose(branch)
    expected = unedited.choose(*unedited.labels).text
    game = play(before, keep=True).choose(branch)
    write(after)
    loaded = Playing(resume(game.game.history.autosave.file, Setup()))
    assert loaded.text == game.text and len(loaded.labels) == 1
    assert loaded.choose(*loaded.labels).text[: len(expected)] == expected


def test_a_save_that_was_offered_two_choices_is_not_put_at_either_pause(play, write):
    story = "@var n = 1\n# A\n* Start\nHere.\n@if n > 0\n  {}\n@if n < 2\n  {}\n@end other"
    game = play(story.format("* Wade", "* Climb"), keep=True).choose("Start")
    write(story.format("@pause", "@pause"))
    assert Playing(resume(game.game.history.autosave.file, Setup())).labels == ["Start"]


def test_a_released_save_gains_the_picture_and_the_music_of_its_scene(write, tmp_path):
    old = FIXTURES / "format-1"
    for name in ("usr.save", "yard.tmx"):
        shutil.copy(old / name, tmp_path)
    added = "@image lighthouse: A light\n@music calm\n@music rain\n@if coins > 99\n  @image none\n"
    story = (old / "tale.story").read_text("utf-8").replace("# Gate\n", f"# Gate\n{added}")
    now = turn(resume(tmp_path / "usr.save", Setup(), read_scenario(write(story)), keep=False))
    assert (now["picture"]["description"], now["music"], now["ambience"]) == ("A light", "calm", "rain")
