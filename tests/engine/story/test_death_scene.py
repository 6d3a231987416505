"""The header `On death`, in play and in the proof."""

import pytest

from game.author.checking.check import check
from game.compiler.read_scenario import read_scenario
from game.rules.switches import Switches
from tests.support.games import make_hero, make_simu_hero

STORY = """Style: deadly
On death: Grave
@var round = 0
# Start
* Jump
  @call Drop
  @end other: Landed
* Fight -> Ring
# Drop
@hurt 99
@return
# Ring
@fight soldier
@when round 1
  @set round = 1
  @stop lost
@end victory: Standing
# Grave
@remember died
They bury you.
@if round = 1
  @end defeat: Cut Down
@end defeat: Broken
"""


def codes(write, story):
    report = check(read_scenario(write(story)), Switches(), quick=False)
    return [finding.problem.code for finding in report.findings]


@pytest.mark.parametrize("hero", [make_hero(), make_simu_hero()], ids=["usr", "simu"])
def test_a_lost_fight_goes_to_the_scene(play, hero):
    game = play(STORY, hero=hero).choose("Fight")
    assert game.ending == "Cut Down"
    assert game.text.count("They bury you.") == 1


def test_a_fatal_hurt_leaves_a_call_and_goes_to_the_scene_once(play):
    game = play(STORY).choose("Jump")
    assert (game.ending, game.state.visits["grave"], game.state.marks) == ("Broken", 1, {"died": True})


def test_the_heroic_style_never_goes_there(play):
    assert play(STORY, rules=["style=heroic"]).choose("Jump").ending == "Landed"
    assert play(STORY, rules=["style=heroic"]).choose("Fight").ending == "Beaten"


def test_the_proof_reaches_the_scene_with_what_the_fight_has_set(write):
    assert codes(write, STORY) == []


@pytest.mark.parametrize("way", ["@hurt 99", "@fight minion"])
def test_the_proof_finds_a_fault_after_a_death(write, way):
    story = f"Style: deadly\nOn death: Grave\n# Start\n{way}\n@end other\n# Grave\n@return\n"
    report = check(read_scenario(write(story)), Switches(), quick=False)
    assert not report.proved


def test_a_story_that_cannot_kill_never_reaches_the_scene(write):
    assert codes(write, "On death: Grave\n# Start\n@end other\n# Grave\n@end defeat") == ["unreachable-scene"]


@pytest.mark.parametrize("line", ["* Get up", "@check action vs 3", "@fight minion", "@heal 2", "@rest"])
def test_the_dead_do_nothing(problems, line):
    story = f"On death: Grave\n# Start\n@hurt 9\n@end other\n# Grave\n-> Wake\n# Wake\n{line}\n@end defeat"
    (problem,) = problems(story)
    assert problem.line == 8 and "'On death' leads here" in problem.message


def test_the_scene_must_exist(problems):
    (problem,) = problems("On death: Gave\n# Start\n@end other\n# Grave\n@end defeat")
    assert problem.line == 1 and "Grave" in problem.message
