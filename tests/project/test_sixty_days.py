"""The flagship's promises: two in a hundred on the first day, and inches that are what the prose says."""

import re

import pytest

from game.platform.paths import SCENARIOS
from game.session.game import Game
from game.session.player import Player
from game.session.session import Session
from game.session.setup import Setup
from game.story.word_count import count_words
from tools import autoplay

TEXT = "\n".join(file.read_text("utf-8") for file in sorted((SCENARIOS / "sixty-days").glob("*.story")))


def test_it_is_as_long_as_it_claims():
    assert count_words(autoplay.story("sixty-days")) > 70_000


@pytest.mark.parametrize("hero", ["Dunstan", "Perpetua"])
def test_the_screen_says_about_two_in_a_hundred_on_the_first_day(hero):
    game = Game(autoplay.story("sixty-days"), Player(autoplay.hero_named(hero)), Setup(seed=1), patient=True)
    for _ in range(2):
        game.take(game.options[0].command)
    session = Session(game)
    session.finish_work()
    (chance,) = [each for each in session.view().shown if each.is_chance]
    assert chance.share == pytest.approx(0.02, abs=0.01)


def test_each_oath_is_worth_in_the_last_fight_what_it_was_said_to_be_worth():
    counted = {name: inches for inches, name in re.findall(r"@set hands \+= (\d): (.*)", TEXT)}
    promised = set(re.findall(r"\*\*(.*) has its hand on the iron: (\d) inches", TEXT))
    assert len(promised) == 9 and all(counted[place] == inches for place, inches in promised)
