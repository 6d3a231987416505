"""A save follows a variable, an item, a companion or a foe to its new name, given a `@was`."""

import re

import pytest
from msgspec.structs import replace

from game.engine import events
from game.session.loading import resume
from game.session.setup import Setup
from tests.support.games import Playing, happened, make_hero, make_simu_hero, turn

STORY = """\
@var coins = 0
@var days = 7
@item Cudgel: medium weapon
@ally Fern: soldier
@foe Ogre: brute
  hits: 60
# Gate
@give Cudgel
@join Fern
@show coins of 50: Purse
@show days of 50: Time
-> Hall
# Hall
@first
  @set coins += 1
@first
  @set coins += 2
{sequence: First, {coins}. | Second, {coins}. | Third, {coins}.}
* Count {coins}
  @once
  @set coins += 10
  @hurt Fern 1
  -> Hall
* {visited Gate} Search
  @once
  @set coins += 20
  -> Hall
* Wait -> Hall
* Fight
  @fight Ogre
  @when round 1
    @hurt Ogre 31
  @when Ogre is at half
    @set days += 1
  @when round 3
    @hurt Ogre 99
  @won
    @end victory: Done {days}
"""
NAMES = {
    "coins": "silver",
    "days": "nights",
    "Cudgel": "Club",
    "Fern": "Moss",
    "Ogre": "Troll",
    "Gate": "Door",
}


def renamed(story):
    for old, new in NAMES.items():
        story = re.sub(rf"\b{old}\b", new, story)
        story = re.sub(rf"(?m)^@(var|item|ally|foe) {new}\b.*\n", rf"\g<0>  @was {old}\n", story)
        story = story.replace(f"# {new}\n", f"# {new}\n@was {old}\n")
    return story


@pytest.fixture(params=[make_hero, make_simu_hero])
def both(request, play, write):
    """The same game twice: saved before the names changed, and played with the new names all along."""

    def both(*choices):
        before = play(STORY, keep=True, hero=request.param()).choose(*choices)
        fresh = play(renamed(STORY), hero=request.param()).choose(*choices)
        loaded = Playing(resume(before.game.history.autosave.file, Setup()))
        assert happened(loaded, events.SaveAdjusted) == []
        return loaded, fresh

    return both


def test_all_that_a_save_holds_is_under_the_new_names(both):
    loaded, fresh = both("Count 3", "Search")
    assert replace(loaded.state, party=None) == replace(fresh.state, party=None)  # A wound keeps its words.
    health = [game.standing("ally moss") for game in (loaded, fresh)]
    assert len({(one.left, tuple(wound.who for wound in one.pool)) for one in health}) == 1
    assert loaded.state.variables == {"silver": 33, "nights": 7}
    assert (loaded.state.pack, loaded.state.companions) == ({"club": 1}, ("moss",))
    assert [(one["label"], one["value"]) for one in turn(loaded.game)["shown"]] == [
        ("Purse", 33),
        ("Time", 7),
    ]
    assert loaded.labels == ["Wait", "Fight"]
    assert "Third, 33." in loaded.choose("Wait").text


def test_a_fight_goes_on_and_its_blocks_know_the_renamed_foe(both):
    loaded, fresh = both("Fight")
    assert loaded.state.fight.ran == fresh.state.fight.ran
    assert [one.id for one in loaded.state.fight.fighters] == [one.id for one in fresh.state.fight.fighters]
    while loaded.state.fight:
        assert loaded.state.fight.round <= 3
        loaded.game.take(next(one for one in loaded.game.options if one.enabled).command)
    assert loaded.ending == "Done 8"


def test_a_new_variable_may_take_the_old_name(play, write):
    game = play(STORY, keep=True)
    write("@var coins = 99\n" + renamed(STORY))
    loaded = Playing(resume(game.game.history.autosave.file, Setup()))
    assert loaded.state.variables == {"coins": 99, "silver": 3, "nights": 7}


@pytest.mark.parametrize(
    ("declarations", "message"),
    [
        ("@var a = 1\n  @was c\n@var b = 1\n  @was c", "'c' is already a former name of 'a'."),
        ("@var a = 1\n  @was c\n  @set a = 2", "Only @was may be indented under a @var."),
        ("@item A\n  @was", "Something must follow @was on its line."),
        ("@status A: like stunned\n  @was B", "Saves cannot follow a renamed status, so it takes no @was."),
    ],
)
def test_a_was_that_cannot_hold_is_an_error(problems, declarations, message):
    assert [one.message for one in problems(f"{declarations}\n# A\n@end other")] == [message]
