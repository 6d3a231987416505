import io
import os
import sys
from pathlib import Path
from textwrap import dedent
from weakref import WeakSet

import pytest
from hypothesis import settings
from msgspec.structs import replace

from game import garbage_collector
from game.cli import main
from game.compiler.read_scenario import read_scenario
from game.engine.options import options
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.render.draw_cache import clear_draw_cache
from game.grid.grid import Grid
from game.rules.health import HERO
from game.rules.switches import read_rule_settings
from game.session.game import Game
from game.session.player import Player
from game.session.setup import Setup
from game.story.problems import ContentError
from game.story.text import plain
from tests.support.games import OUTCOMES, Playing, make_hero, with_first_intents
from tests.support.tiled import Studio

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
# Otherwise every process that a test starts would compile the game and its libraries again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
garbage_collector.relax()
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """What is imported and collected stays to the end, so no garbage is looked for in it."""
    with garbage_collector.paused():
        found = yield
        garbage_collector.freeze()
    return found


def pytest_sessionfinish():
    garbage_collector.freeze()  # The last collections would take seconds.


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch) -> Path:
    monkeypatch.setenv("LONGODDS_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(os, "fsync", lambda _: None)  # No test cuts the power, so none waits for the disk.
    # A game that an earlier test could not save would be saved here when a window closes.
    monkeypatch.setattr("game.session.history._OPEN", WeakSet())
    monkeypatch.setattr("game.session.player._UNSTORED", {})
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
    """Without narrator points and usage dice, which stop for answers and use up faces, unless asked for."""

    def play(story, *, hero=None, player=None, dice=(), rules=(), seed=1, ask=False, keep=False, iron=False):
        setup = Setup(
            read_rule_settings(["narrator-points=off", "resources=off", *rules]), seed, tuple(dice), ask, iron
        )
        return Playing(
            Game(read_scenario(write(story)), player or Player(hero or make_hero()), setup, keep=keep)
        )

    return play


@pytest.fixture
def problems(write):
    def problems(story):
        with pytest.raises(ContentError) as caught:
            read_scenario(write(story))
        return caught.value.problems

    return problems


@pytest.fixture
def fight(play):
    """A fight in table order. `ground` redraws it: @ is the hero, and digits are the others."""

    def fight(foes, ground="@1", above="", blocks=OUTCOMES, rules=(), **how):
        game = play(
            f"{above}\n@fight {foes}\n{blocks}"
            if "# A" in above
            else f"{above}\n# A\n@fight {foes}\n{blocks}",
            rules=["order=table", *rules],
            **how,
        )
        if ground:
            rows, state = ground.split(), game.state
            squares = {mark: (x, y) for y, row in enumerate(rows) for x, mark in enumerate(row)}
            fighters = [
                replace(each, square=squares[mark])
                for each, mark in zip(state.fight.fighters, "@123", strict=False)
            ]
            grid = Grid(tuple(row.translate(str.maketrans("@123", "....")) for row in rows))
            game.game.state = replace(
                state,
                fight=replace(
                    state.fight, ground=replace(state.fight.ground, grid=grid), fighters=tuple(fighters)
                ),
            )
            if game.game.world.fights.intents and game.state.fight.acting.id == HERO:
                game.game.state = with_first_intents(game.game.world, game.state)
            game.game.options = options(game.game.world, game.state)
        return game

    return fight


def _of_kind(fight, kind):
    return lambda *given, rules=(), **how: fight(*given, rules=[f"fights={kind}", *rules], **how)


@pytest.fixture
def plain_fight(fight):
    return _of_kind(fight, "plain")


@pytest.fixture(params=["plain", "tactical"])
def any_fight(fight, request):
    """For a rule of the book that holds in both kinds of fight."""
    return _of_kind(fight, request.param)


@pytest.fixture
def drawn(monkeypatch):
    """Every line of text that has been drawn."""
    lines, line = [], Canvas._write

    def spy(canvas, text, *rest, **named):
        lines.append((text if isinstance(text, str) else plain(text)).strip())
        return line(canvas, text, *rest, **named)

    monkeypatch.setattr(Canvas, "_write", spy)
    monkeypatch.setattr(
        Canvas, "clear", lambda *given, clear=Canvas.clear: (clear_draw_cache(), clear(*given))
    )
    return lines


@pytest.fixture
def command(monkeypatch, capsys):
    """Gives the exit code, the output and the errors."""

    def command(*arguments, replies=""):
        monkeypatch.setattr(sys, "stdin", io.StringIO(replies))
        try:
            code = main(list(map(str, arguments)))
        except SystemExit as stop:
            code = stop.code
        return code, *capsys.readouterr()

    return command
