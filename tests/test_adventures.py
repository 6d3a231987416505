from random import Random

import pytest

from game.content.hero_files import ready_made
from game.content.library import find_scenario, shelf
from game.play.game import Game
from game.play.player import Player
from game.play.setup import Setup
from game.story import steps

SHIPPED = ("the-goose-assize", "the-upland-names")


def test_the_shelf_has_each_sequel_after_its_story_and_a_broken_one_hides_nothing(write):
    write("Title: Second\n# A\n@end other", "home/scenarios/a/a.story")
    write("# A\n-> Nowhere", "home/scenarios/b/b.story")
    write("Title: First\nNext: second\n# A\n@end other", "home/scenarios/c.story")
    *sound, broken = shelf()
    assert [book.scenario.title for book in sound] == [
        "The Goose Assize",
        "The Upland Names",
        "First",
        "Second",
    ]
    assert (broken.path.name, broken.problems[0].line) == ("b", 2)


@pytest.mark.parametrize("name", SHIPPED)
def test_random_play_always_ends_and_finds_every_scene_and_ending(name):
    scenario, luck = find_scenario(name), Random(1)
    assert scenario.warnings == ()
    players = [Player(hero) for hero in ready_made()]
    scenes, endings = set(), set()
    for seed in range(300):
        if name != SHIPPED[0] and seed == 150:
            for player in players:
                wander(Game(find_scenario(SHIPPED[0]), player, Setup(seed=seed)), luck)
        state = wander(Game(scenario, players[seed % len(players)], Setup(seed=seed)), luck)
        scenes |= state.visits.keys()
        endings.add(state.ending)
    assert scenes == scenario.scenes.keys()
    assert len(endings) == scenario.count_endings() >= 4


def wander(game, luck):
    careful = luck.random() < 0.6  # the careless lose fights, and so see the scenes that follow
    for _ in range(1000):
        if game.state.ending:
            return game.state
        enabled = [option for option in game.options if option.enabled]
        game.take(
            (
                enabled[0]
                if game.state.mode == "roll" or (game.state.fight and careful)
                else luck.choice(enabled)
            ).command
        )
    raise AssertionError(f"no ending in 1,000 steps, at {game.state.frames}")


def test_the_sequel_asks_after_every_deed_that_the_first_adventure_remembers():
    first, second = map(find_scenario, SHIPPED)
    marks = {s.mark for scene in first.scenes.values() for s in scene.steps if isinstance(s, steps.Remember)}
    assert (first.next, first.series, len(marks)) == (second.id, second.series, 4)
    assert all(f"Fact(kind='remembers', subject='{mark}')" in repr(second.scenes) for mark in marks)
