"""The careful player, and the measures of how a story reads."""

import pytest

from benchmarks import careful_player
from tools import autoplay, measure_story

HIGHLAND = """
Title: Highland
Points: 0
@var day = 0
@var edge = 0

# Camp
@show day of 16: Days
@show chance Strike: Against the worm
* Train
  @only day < 16
  @set day += 1
  @set edge = min(edge + 1, {most})
  -> Camp
* Hunt
  @only day < 16
  @set day += 1
  -> Camp
* Go to the lair -> Lair
* Run away
  @end other: Fled

# Lair
* Shout -> Strike
* Creep -> Strike

# Strike
@check athletics vs 14, +edge: training
@success
  @end victory: Slain
@end defeat: Eaten
"""


def careful_games(file, count=4):
    story = autoplay.story(str(file))
    experience, hero = careful_player.practise(story), autoplay.hero_named("Ilsa")
    return [careful_player.play(story, hero, seed, experience) for seed in range(count)]


def test_the_careful_player_prepares_until_time_is_short_and_does_not_give_up(write):
    for played in careful_games(write(HIGHLAND.format(most=1), "slow.story")):
        assert played.game.state.variables["day"] == 14
        assert played.game.state.ending.title != "Fled"


def test_the_careful_player_strikes_once_the_running_chance_is_good(write):
    story = HIGHLAND.format(most=12).replace("edge + 1", "edge + 12")
    for played in careful_games(write(story, "fast.story")):
        assert played.choices.count("Train") == 1 and played.game.state.ending.title != "Fled"


def test_the_careful_player_heals_and_keeps_its_last_point(write):
    story = "@item Pie: consumable, heals 9\n@var won = 0\n@var fed = no\n"
    story += "# A\n@give Pie\n@hurt 30\n* Left\n* Right\n"
    story += "@set fed = health > 50\n" + "@check lore vs 40\n@success\n  @set won += 1\n" * 2 + "@end other"
    state = careful_games(write("Points: 2\n" + story, "pie.story"), 1)[0].game.state
    assert state.variables["fed"] and state.variables["won"] == 1 and state.points >= 1


def test_the_careful_player_fights_under_both_rulesets(write):
    story = autoplay.story(str(write("# A\n@fight 2 x minion\n@end victory", "brawl.story")))
    for name in ("Dunstan", "Brannoch"):
        played = careful_player.play(story, autoplay.hero_named(name), 1, careful_player.Experience())
        assert played.game.state.ending.kind == "victory"


def test_lone_buttons_shared_text_and_habits_are_counted(write):
    story = "# A\nNobody came, and nobody went.\n* On\n@pause\nThen.\n"
    story += "* Left\n  One two.\n* Right\n  Three four.\n@end other"
    name = str(write(story, "short.story"))
    games = [measure_story.explore(name, seed) for seed in range(8)]
    assert measure_story.lone_buttons(games) == (0.5, {"A: On": 8})
    told = {played.choices[-1]: measure_story.sentences(played) for played in games}
    assert measure_story.shared(told["Left"], told["Right"]) == 6 / 8
    found = measure_story.habits(name)
    assert found["somebody, nobody"] == pytest.approx(2 * found['", and"']) and found['", and"'] > 0


def test_when_time_is_short_the_careful_player_still_takes_the_best_odds(write):
    story = "@var t = 4\n# A\n@show t of 4: Minutes\n* On\n* Onward\n@set t = 1\nLate.\n"
    story += "* Push\n  @check strength vs 6\n* Think\n  @check investigation vs 6\n@end other"
    scenario, experience = autoplay.story(str(write(story, "late.story"))), careful_player.Experience()
    for name, best in [("Dunstan", "Push")] * 4 + [("Ilsa", "Think")]:
        assert careful_player.play(scenario, autoplay.hero_named(name), 1, experience).choices[-1] == best
