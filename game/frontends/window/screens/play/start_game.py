"""Starting a game on top of the screen that it will come back to."""

from collections.abc import Callable
from functools import partial

from game.errors import RuleBroken
from game.frontends.window.playback import Playback
from game.frontends.window.screen import Screen
from game.frontends.window.screens.play.story import StoryScreen
from game.frontends.window.screens.problems import ProblemsScreen
from game.session.foes.trial_fight import TRIAL
from game.session.game import Game
from game.session.player import Player
from game.session.session import Session
from game.session.setup import Setup
from game.story.problems import ContentError, Problem
from game.story.scenario import Scenario


def start_game(
    home: Screen,
    scenario: Scenario,
    player: Player,
    setup: Setup,
    finish: Callable[[Game], object] | None = None,
) -> None:
    app, trouble = home.app, f"{scenario.title} cannot start"
    app.back_to(home)
    try:
        game = Game(scenario, player, setup, patient=True, keep=scenario.id != TRIAL)
    except ContentError as faulty:
        app.push(ProblemsScreen(app, trouble, faulty.problems))
    except RuleBroken as broken:
        app.push(ProblemsScreen(app, trouble, [Problem("--dice", 0, "dice", str(broken))]))
    else:
        show_game(home, game, finish)


def show_game(
    home: Screen, game: Game, finish: Callable[[Game], object] | None, resumed: bool = False
) -> None:
    leave = partial(close_game, home, game)
    home.app.push(
        StoryScreen(
            home.app,
            Playback(Session(game, home.app.settings.hide_odds), resumed),
            leave,
            partial(leave, finish),
        )
    )


def close_game(home: Screen, game: Game, then: Callable[[Game], object] | None = None) -> None:
    game.history.close()
    home.app.back_to(home)
    if then:
        then(game)
