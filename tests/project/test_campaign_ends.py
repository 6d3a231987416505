"""The first part of The Roll of the Dead, which teaches the fights, and the last, which closes every aim."""

import shutil

import pytest

from game.engine.events import SaveAdjusted
from game.session.game import Game
from game.session.loading import resume
from game.session.player import Player
from game.session.setup import Setup
from game.story.text import plain
from game.views.narration.narrator import narrate
from game.views.narration.passages import Chosen, Illustration, PageBreak, Prose
from tests.support.paths import FIXTURES
from tools import autoplay

FIRST, LAST = "the-goose-assize", "slack-water"
HEROES = ("Ilsa", "Dunstan", "Nan", "Brannoch", "Tam")
ROUTES = [
    ("Take the bridge", "Hand Maud"),
    ("Take the bridge", "Set Maud"),
    ("Take the back way", "Put Maud"),
    ("Take the back way", "Have the twins"),
]
IDEAS = ("keeps to it", "shield", "free strike", "Shove", "techniques", "Topple")


def steps_to_court(hero, route, seed, fights):
    """Yield the game after each step from the start of the fight, with the prose that the step told."""
    game = Game(autoplay.story(FIRST), Player(autoplay.hero_named(hero)), Setup({"fights": fights}, seed))
    wanted = ("Give it back to him", *route)
    while "the assize" not in game.state.visits:
        open_ = [option for option in game.options if option.enabled]
        game.take(next((one for one in open_ if plain(one.label).startswith(wanted)), open_[0]).command)
        if "how to fight" in game.state.visits:
            told = (narrate(game.world.rules, event) for event in game.events)
            yield game, " ".join(plain(one.spans) for one in told if isinstance(one, Prose))


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("hero", ["Nan", "Brannoch"])
@pytest.mark.parametrize("fights", ["tactical", "plain"])
def test_every_route_teaches_each_idea_once_unless_fights_are_plain(route, hero, fights):
    told = " ".join(prose for _, prose in steps_to_court(hero, route, ROUTES.index(route), fights))
    assert "take one action" in told
    assert [told.count(idea) for idea in IDEAS] == [int(fights == "tactical")] * len(IDEAS)


@pytest.mark.parametrize("route", ROUTES)
def test_the_first_lesson_comes_while_the_hero_stands_on_a_marked_square(route):
    for seed, hero in enumerate(HEROES):
        game, prose = next(steps_to_court(hero, route, seed, "tactical"))
        fight = game.state.fight
        assert "Step off the squares" in prose and "Shove" not in prose
        assert any(one.intent and fight.hero.square in one.intent.squares for one in fight.fighters)


def plates_seen(played):
    """A page shows only the last picture that it names."""
    seen, latest = set(), None
    for passage in played.passages:
        if isinstance(passage, Illustration):
            latest = passage.file
        elif isinstance(passage, Chosen | PageBreak):
            seen.add(latest)
    return seen | {latest}


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("name", [FIRST, LAST])
def test_a_game_shows_a_dozen_plates_and_leaves_no_aim_open(name, seed):
    hero = autoplay.hero_named(HEROES[seed % len(HEROES)])
    played = autoplay.play(autoplay.story(name), hero, seed, autoplay.likelier)
    goals = played.game.state.goals.values()
    assert len(plates_seen(played)) >= 12
    assert len(goals) >= 2 and [goal.text for goal in goals if goal.state == "open"] == []


@pytest.mark.parametrize("seed", range(3))
def test_the_slates_that_leave_staithe_are_counted_into_the_sea(seed):
    hero = autoplay.after(autoplay.hero_named(HEROES[seed]), ["the-upland-names"], seed)
    before = autoplay.play(autoplay.story("the-long-pound"), hero, seed, autoplay.at_random).game
    story = autoplay.story(LAST)
    carried = before.state.variables["slates"]
    state = Game(story, before.player, Setup()).state
    assert state.variables["slates"] == carried
    state = autoplay.play(story, before.player.hero, seed, autoplay.likelier).game.state
    assert state.variables["slates"] == (state.variables["her_name"] == "kept")


@pytest.mark.parametrize(
    ("file", "scene", "mode"),
    [
        ("goose-assize-in-a-fight", "ouzel bridge", "fight"),
        ("slack-water-at-a-lone-choice", "the sands", "story"),
        ("slack-water-in-a-fight", "upset", "fight"),
    ],
)
def test_a_save_of_the_first_release_keeps_its_place_and_plays_to_an_ending(file, scene, mode, home):
    (home / "saves").mkdir(parents=True)
    copy = shutil.copy(FIXTURES / "format-1" / "campaign" / f"{file}.save", home / "saves" / "old.save")
    game = resume(copy, Setup(), keep=False)
    assert (game.state.frames[0].scene, game.state.mode) == (scene, mode)
    assert not any(isinstance(event, SaveAdjusted) for event in game.events)
    for _ in range(300):
        if not game.state.ending:
            game.take(next(option.command for option in game.options if option.enabled))
    assert game.state.ending
