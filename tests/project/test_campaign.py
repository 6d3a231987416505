"""What runs through the four parts of The Roll of the Dead."""

import json
import shutil

import pytest

from game.content.hero_files import ready_made
from game.engine.events import SaveAdjusted
from game.platform.paths import SCENARIOS
from game.session.game import Game
from game.session.loading import resume
from game.session.setup import Setup
from game.story.text import plain
from tests.support.paths import FIXTURES
from tools import autoplay, record_endings

PARTS = ("the-goose-assize", "the-upland-names", "the-long-pound", "slack-water")
MIDDLE = PARTS[1:3]
RECORDED = {name: json.loads((record_endings.FOLDER / f"{name}.json").read_bytes()) for name in MIDDLE}


def replayed(name, ending):
    way = RECORDED[name][ending]
    choices = iter(way["choices"])

    def pick(options, _):
        return {plain(each.label): each for each in reversed(options)}[next(choices)]

    hero = autoplay.after(autoplay.hero_named(way["hero"]), way["after"], way["seed"])
    return autoplay.play(autoplay.story(name), hero, way["seed"], pick, way["careless"]).game.state


@pytest.mark.parametrize("file", ["journey.tmx", "journey.png"])
def test_every_part_has_the_same_journey_map(file):
    """If not: python -m tools.journey_map"""
    assert len({(SCENARIOS / part / file).read_bytes() for part in PARTS}) == 1


@pytest.mark.parametrize(("name", "ending"), [(name, each) for name in MIDDLE for each in RECORDED[name]])
def test_an_ending_leaves_no_aim_open_and_only_the_slates_in_view(name, ending):
    state = replayed(name, ending)
    assert len(state.goals) > 2
    assert [goal.text for goal in state.goals.values() if goal.state == "open"] == []
    assert [shown.label for shown in state.shown.values()] == ["Slates"]


@pytest.mark.parametrize("seed", range(6))
def test_the_slates_that_leave_the_dale_are_those_that_come_to_staithe(seed):
    upland, pound = map(autoplay.story, MIDDLE)
    game = autoplay.play(upland, ready_made()[seed], seed, autoplay.at_random).game
    sequel = Game(pound, game.player, Setup())
    assert sequel.state.variables["slates"] == game.state.variables["slates"] >= 39


@pytest.mark.parametrize(
    ("file", "scene", "mode"),
    [
        ("upland-names-at-a-lone-choice", "the nineteenth name", "story"),
        ("upland-names-in-a-fight", "shown out", "fight"),
        ("long-pound-at-a-lone-choice", "the sump", "story"),
        ("long-pound-in-a-fight", "sugden's floor", "fight"),
    ],
)
def test_a_save_of_the_first_release_keeps_its_place_and_gains_people_and_a_journey(file, scene, mode, home):
    (home / "saves").mkdir(parents=True)
    copy = shutil.copy(FIXTURES / "format-1" / "campaign" / f"{file}.save", home / "saves" / "old.save")
    game = resume(copy, Setup())
    assert (game.state.frames[0].scene, game.state.mode) == (scene, mode)
    assert not any(isinstance(event, SaveAdjusted) for event in game.events)
    assert "sleath" in game.state.people and "top bridge" in game.state.journey
    game.take(next(option.command for option in game.options if option.enabled))
