import json
import shutil

import pytest

from game.content.tables import ruleset
from game.engine.party.hero import Ending
from game.errors import RuleBroken
from game.rules.switches import Switches
from game.saves import roster
from game.saves.backups import backup_of
from game.session.player import Player, find_player
from game.story.problems import ContentError
from tests.support.games import make_hero
from tests.support.paths import FIXTURES

ENDS = """
    Title: Ends
    # A
    * Win
      @end victory
    * Leave
      @end other
    * Lose
      @end defeat
    * Shine
      @award 5
      @end other
"""
ONE = """
    Title: One
    Series: Tale
    @var coins = 7
    @item Ring: keepsake, light armour
    @item Mud
    # A
    @give Mud
    * Spare him
      @give Ring
      @remember spared
      @remember coins
      {remembers spared}
    * Leave him
    @end victory
"""
TWO = """
    Title: Two
    Series: {series}
    @var coins = 0
    @item Mud
    # A
    @recall coins
    {{coins}} {{remembers spared}} {{finished one}} {{has Mud}}
    * Stop
      @end other
"""


def enrolled(hero=None):
    player = Player(hero or make_hero())
    player.enrol()
    return player


def advance(hero, label):
    return next(each for each in ruleset("usr", Switches()).advances(hero.sheet) if each.label == label)


@pytest.mark.parametrize(("choice", "points"), [("Win", 3), ("Leave", 2), ("Lose", 1), ("Shine", 5)])
def test_an_ending_pays(play, choice, points):
    assert play(ENDS).choose(choice).game.player.hero.points == points
    assert play(ENDS, rules=["advancement=off"]).choose(choice).game.player.hero.points == 0


def test_a_replay_pays_only_what_it_adds(play):
    player = Player(make_hero())
    paid = [
        play(ENDS, player=player).choose(each).game.payout.paid for each in ("Lose", "Win", "Leave", "Win")
    ]
    assert (paid, player.hero.points) == ([1, 2, 0, 0], 3)


def test_marks_and_keepsakes_travel_through_a_restart_and_nothing_else_does(play):
    assert "yes" in play(ONE, player=enrolled()).choose("Spare him").text
    game = play(TWO.format(series="tale"), player=find_player("wren", Switches(), []))
    assert (game.text, game.state.pack) == (["7 yes yes no"], {"ring": 1})
    (ring,) = game.choose("Stop").game.player.hero.keepsakes
    assert ring.armour.weight == "light"


def test_marks_belong_to_the_series_and_a_replay_replaces_them(play):
    player = Player(make_hero())
    play(ONE, player=player).choose("Spare him")
    assert play(TWO.format(series="Another"), player=player).text == ["0 no yes no"]
    play(ONE, player=player).choose("Leave him")
    assert play(TWO.format(series="Tale"), player=player).text == ["0 no yes no"]


def test_a_replay_does_not_double_a_keepsake_but_another_story_may_give_a_second(play):
    player = Player(make_hero())
    for _ in range(3):
        play(ONE, player=player).choose("Spare him")
    assert len(player.hero.keepsakes) == 1
    play("@item Ring: keepsake\n# A\n@give Ring\n@end other", player=player)
    assert len(player.hero.keepsakes) == 2


def test_a_keepsake_that_is_given_away_is_gone(play):
    player = Player(make_hero())
    play(ONE, player=player).choose("Spare him")
    play("@item Ring: keepsake\n# A\n@take Ring\n@end other", player=player)
    assert player.hero.keepsakes == ()


def test_a_raise_costs_the_bonus_reached_up_to_five_and_a_new_specialism_three():
    player = enrolled(make_hero(points=16))
    for label in ("Raise Commerce to +3", "Raise Commerce to +4", "Raise Commerce to +5", "Learn Grit"):
        player.buy(advance(player.hero, label))
    assert roster.load(player.file).points == 1
    labels = [each.label for each in ruleset("usr", Switches()).advances(player.hero.sheet)]
    assert not {"Raise Commerce to +6", "Learn Menace", "Learn Burglary"} & set(labels)
    with pytest.raises(RuleBroken, match="costs 3"):
        player.buy(advance(player.hero, "Raise Grit to +3"))


def test_a_hero_stored_in_format_1_opens_whole(home):
    (home / "heroes").mkdir(parents=True)
    file = shutil.copy(FIXTURES / "hero-format-1.json", home / "heroes")
    hero = find_player("Wren", Switches(), []).hero
    assert (hero.points, hero.weapon.kind, hero.bio.pronouns) == (3, "medium ranged", "she/her/her")
    assert hero.marks("Tale") == {"spared": True, "coins": 7}
    assert hero.adventure("One").endings == (Ending("victory", "Victory"),)
    roster.store(hero, home / "again.json")
    assert json.loads((home / "again.json").read_bytes()) == json.loads(type(home)(file).read_bytes())


@pytest.mark.parametrize("name", ["../x", "CON", "a/b", "森林", "x" * 60])
def test_a_name_stays_a_name_and_twins_are_told_apart(home, name):
    first, second = enrolled(make_hero(name=name)), enrolled(make_hero(name=name))
    assert first.file.parent == second.file.parent == home / "heroes"
    assert roster.load(first.file).name == name != roster.load(second.file).name


@pytest.mark.parametrize(
    ("content", "cause"),
    [('{"format": 1, "he', "damaged"), ('{"format": 2}', "newer version"), ("[]", "no format number")],
)
def test_a_bad_file_is_named_and_left_alone_and_hides_nobody(play, content, cause):
    spoilt, sound = enrolled(), enrolled()
    file = spoilt.file
    file.write_text(content, "utf-8")
    backup_of(file).unlink()
    heroes, (problem,) = roster.list_heroes()
    assert (list(heroes), problem.file, cause in problem.message) == ([sound.file], str(file), True)
    play(ENDS, player=spoilt).choose("Win")
    assert (file.read_text("utf-8"), roster.load(spoilt.file).points) == (content, 3)


def test_two_copies_of_the_game_keep_each_other_s_progress(play):
    file = enrolled().file
    first, second = (play(story, player=Player(roster.load(file), file)) for story in (ENDS, ONE))
    first.choose("Win")
    second.choose("Leave him")
    assert roster.load(file).points == 6


def test_when_the_hero_cannot_be_stored_play_goes_on_with_a_warning(play, home):
    home.write_text("a file, where the folder should be", "utf-8")
    player = enrolled()
    play(ENDS, player=player).choose("Win")
    assert (player.hero.points, "could not be saved" in player.warning) == (3, True)
    home.unlink()
    play(ONE, player=player).choose("Leave him")
    assert (roster.load(player.file).points, player.warning) == (6, "")


def test_an_unknown_hero_gets_a_suggestion():
    with pytest.raises(ContentError, match="Did you mean 'Osk'"):
        find_player("Osc", Switches(), [])
