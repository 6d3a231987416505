import os
from pathlib import Path
from textwrap import dedent

import pytest
from hypothesis import settings

from game.content.stories.scenario import read_scenario
from game.play.game import Game, Setup
from game.play.player import Player
from game.rules.switches import read_switches
from game.story.problems import Faulty
from tests.playing import Playing, make_hero
from tests.tiled import Studio

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch) -> Path:
    monkeypatch.setenv("LONGODDS_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def write(tmp_path):
    def write(text, name="test.story"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
        return path

    return write


@pytest.fixture
def studio(tmp_path):
    return Studio(tmp_path / "scenario")


@pytest.fixture
def play(write):
    def play(story, *, hero=None, player=None, dice=(), rules=(), seed=1):
        setup = Setup(read_switches(rules), seed, tuple(dice))
        return Playing(Game(read_scenario(write(story)), player or Player(hero or make_hero()), setup))

    return play


@pytest.fixture
def problems(write):
    def problems(story):
        with pytest.raises(Faulty) as caught:
            read_scenario(write(story))
        return caught.value.problems

    return problems
