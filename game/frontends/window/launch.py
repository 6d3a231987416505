"""Opening the window. The game itself is imported late, so that the title comes up quickly."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.frontends.window.app import App, GlobalScreens
from game.frontends.window.display import is_headless
from game.frontends.window.render.draw_cache import clear_draw_cache
from game.frontends.window.screens.key_help import KeysScreen
from game.frontends.window.screens.menus.install_zip import take_dropped
from game.frontends.window.screens.menus.title import TitleScreen
from game.frontends.window.screens.on_screen_keyboard import KeyboardScreen
from game.frontends.window.screens.problems import ProblemsScreen
from game.frontends.window.screens.prompt import PromptScreen
from game.session.setup import Setup
from game.story.problems import Problem

if TYPE_CHECKING:
    from game.author.hot_reload.watch import Watch
    from game.session.player import Player
    from game.story.scenario import Scenario


class Crashed(Exception):
    """The game crashed. The error is in the log, and the message is for the player."""


class NoDisplay(Exception):
    def __str__(self) -> str:
        return (
            "There is no display to open a window on. To play in the terminal, add --text:\n"
            "  longodds play the-goose-assize --text"
        )


@contextmanager
def window(setup: Setup) -> Iterator[App]:
    asked_for = os.environ.get("SDL_VIDEODRIVER") or os.environ.get("SDL_VIDEO_DRIVER")
    if sys.platform == "linux" and not (
        asked_for or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    ):
        raise NoDisplay  # Otherwise SDL tries each driver, and fills the terminal with errors.
    app = App(setup, GlobalScreens(take_dropped, KeysScreen, KeyboardScreen, PromptScreen))
    try:
        try:
            app.display.open(app.settings)
        except pygame.error:
            raise NoDisplay from None
        # With no display SDL falls back to a driver that would run the game unseen.
        if is_headless() and not asked_for:
            raise NoDisplay
        app.display.set_full_screen(app.settings.full_screen)
        app.gamepad.listen()
        yield app
        app.remember_window()
    finally:
        from game.session.history import close_all

        close_all()
        clear_draw_cache()
        app.close()


def launch(
    setup: Setup,
    scenario: "Scenario | None" = None,
    player: "Player | None" = None,
    save: Path | None = None,
    watch: "Watch | None" = None,
) -> None:
    with window(setup) as app:
        try:
            app.push(TitleScreen(app))
            if watch or scenario or save:
                _open_requested_game(app, scenario, player, save, watch)
            app.run()
        except Exception as error:
            from game.session import crash_log

            # Someone who opened the game from a file manager has no terminal to read this in.
            message = crash_log.report(error)
            if not is_headless():
                app.poll = None
                with suppress(Exception):
                    app.screens[:] = [
                        ProblemsScreen(
                            app, "The game has stopped", [Problem("Long Odds", 0, "crash", message)]
                        )
                    ]
                    app.run()
            raise Crashed(message) from error


def _open_requested_game(
    app: App, scenario: "Scenario | None", player: "Player | None", save: Path | None, watch: "Watch | None"
) -> None:
    from game.frontends.window.hot_reload import HotReload
    from game.frontends.window.screens.hero.advancement import ask_for_choices
    from game.frontends.window.screens.hero.roster import HeroesScreen
    from game.frontends.window.screens.menus.library import LibraryScreen, show_loaded_game
    from game.session.menus.start_game import load_game
    from game.session.modes.no_hero import reader
    from game.session.open_table.game import NO_STORY

    if watch:
        HotReload(app, watch).start()
    elif scenario is NO_STORY and player:
        app.push(library := LibraryScreen(app, player))
        library.open_table(save)
    elif save:
        show_loaded_game(app, load_game(save, app.player_settings, scenario))
    elif scenario and (player or scenario.heroless):
        app.push(library := LibraryScreen(app, player or reader()))
        ask_for_choices(app, library.library.player, lambda: library.begin(scenario))
    elif scenario:
        app.push(HeroesScreen(app, scenario))


def show_problems(problems: tuple[Problem, ...]) -> None:
    """Show problems in a window, for someone who opened a story from a file manager."""
    try:
        with window(Setup()) as app:
            if not is_headless():
                app.push(ProblemsScreen(app, "This cannot be played yet", problems))
                app.run()
    except NoDisplay:
        pass
