"""Starting a game on top of the screen that it will come back to."""

from collections.abc import Callable
from functools import partial

from game.play.bouts import TRIAL
from game.play.game import Game
from game.play.player import Player
from game.play.session import Session
from game.play.setup import Setup
from game.rules.errors import RuleBroken
from game.story.problems import Faulty, Problem
from game.story.scenario import Scenario
from game.ui.screen import Screen
from game.ui.screens.story import StoryScreen
from game.ui.screens.trouble import TroubleScreen
from game.ui.sitting import Sitting


def set_out(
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
    except Faulty as faulty:
        app.push(TroubleScreen(app, trouble, faulty.problems))
    except RuleBroken as broken:
        app.push(TroubleScreen(app, trouble, [Problem("--dice", 0, "dice", str(broken))]))
    else:
        sit_down(home, game, finish)


def sit_down(
    home: Screen, game: Game, finish: Callable[[Game], object] | None, resumed: bool = False
) -> None:
    leave = partial(get_up, home, game)
    home.app.push(
        StoryScreen(
            home.app,
            Sitting(Session(game, home.app.settings.hide_odds), resumed),
            leave,
            partial(leave, finish),
        )
    )


def get_up(home: Screen, game: Game, then: Callable[[Game], object] | None = None) -> None:
    game.history.close()
    home.app.back_to(home)
    if then:
        then(game)
