"""Opening the window. The game itself is imported late, so that the title comes up quickly."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.play.setup import Setup
from game.story.problems import Problem
from game.ui.app import Anywhere, App
from game.ui.display import unseen
from game.ui.screens.installing import install_dropped
from game.ui.screens.keyboard import KeyboardScreen
from game.ui.screens.keys import KeysScreen
from game.ui.screens.prompt import PromptScreen
from game.ui.screens.title import TitleScreen
from game.ui.screens.trouble import TroubleScreen
from game.ui.stills import forget_stills

if TYPE_CHECKING:
    from game.author.watching.watch import Watch
    from game.play.player import Player
    from game.story.scenario import Scenario


class Crashed(Exception):
    """It has been logged, and this is what to tell the player."""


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
        raise NoDisplay  # before SDL's drivers try, and fill the terminal with their own complaints
    app = App(setup, Anywhere(install_dropped, KeysScreen, KeyboardScreen, PromptScreen))
    try:
        try:
            app.display.open(app.settings)
        except pygame.error:
            raise NoDisplay from None
        # With no display SDL falls back to a driver that would run the game unseen.
        if unseen() and not asked_for:
            raise NoDisplay
        app.display.fill_screen(app.settings.full_screen)
        app.gamepad.listen()
        yield app
        app.remember_window()
    finally:
        from game.play.history import close_all

        close_all()
        forget_stills()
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
                _go_past_title(app, scenario, player, save, watch)
            app.run()
        except Exception as error:
            from game.play import crashes

            # Someone who opened the game from a file manager has no terminal to read this in.
            told = crashes.report(error)
            if not unseen():
                app.poll = None
                with suppress(Exception):
                    app.screens[:] = [
                        TroubleScreen(app, "The game has stopped", [Problem("Long Odds", 0, "crash", told)])
                    ]
                    app.run()
            raise Crashed(told) from error


def _go_past_title(
    app: App, scenario: "Scenario | None", player: "Player | None", save: Path | None, watch: "Watch | None"
) -> None:
    from game.play.open_table import NO_STORY
    from game.ui.desk import Desk
    from game.ui.screens.heroes import HeroesScreen
    from game.ui.screens.library import LibraryScreen, go_on

    if watch:
        Desk(app, watch).sit_down()
    elif scenario is NO_STORY and player:
        app.push(library := LibraryScreen(app, player))
        library.sit_at_table(save)
    elif save:
        go_on(app, save, scenario)
    elif scenario and player:
        app.push(library := LibraryScreen(app, player))
        library.begin(scenario)
    elif scenario:
        app.push(HeroesScreen(app, scenario))


def show_problems(problems: tuple[Problem, ...]) -> None:
    """For someone who opened a story from a file manager, and has no terminal to read them in."""
    try:
        with window(Setup()) as app:
            if not unseen():
                app.push(TroubleScreen(app, "This cannot be played yet", problems))
                app.run()
    except NoDisplay:
        pass
