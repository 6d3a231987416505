"""Showing a game on top of the screen that it will come back to."""

from collections.abc import Callable

from game.frontends.window.playback import Playback
from game.frontends.window.screen import Screen
from game.frontends.window.screens.menus.dialogs import show_report
from game.frontends.window.screens.play.story import StoryScreen
from game.session.menus.start_game import OpenedGame, new_game
from game.session.player import Player
from game.session.session import Session
from game.session.setup import Setup
from game.story.scenario import Scenario
from game.views.menus.menu import ProblemReport


def start_game(home: Screen, scenario: Scenario, player: Player, setup: Setup) -> None:
    """Start a game that leads to nothing after its ending, such as a trial fight."""
    show_game(home, new_game(scenario, player, home.app.player_settings, setup))


def show_game(
    home: Screen, opened: OpenedGame | ProblemReport, finish: Callable[[Session], object] | None = None
) -> None:
    """Show a game, or why it could not be opened. `finish` is called when the player leaves its ending."""
    app = home.app
    app.back_to(home)
    if isinstance(opened, ProblemReport):
        show_report(app, opened)
        return
    session = opened.session

    def leave() -> None:
        session.close()
        app.back_to(home)

    def leave_ending() -> None:
        leave()
        if finish:
            finish(session)

    app.push(StoryScreen(app, Playback(session, session.resumed), leave, leave_ending))
