"""`longodds play`, and `longodds` alone."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.flags import add_playing, add_scenario, setup_for_playing, setup_from_flags
from game.cli.playing import watch
from game.cli.playing.window import run_window
from game.cli.streams import complain

if TYPE_CHECKING:
    from game.session.player import Player
    from game.session.setup import Setup
    from game.story.problems import Problem
    from game.story.scenario import Scenario


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("play", help="play a scenario", description="Plays a scenario.")
    add_scenario(parser)
    add_playing(parser, seed="the same seed rolls the same dice")
    parser.add_argument("--watch", action="store_true", help="reload on each edit, and keep the place")
    parser.add_argument("--at", metavar="SCENE", help="start at this scene")
    parser.set_defaults(run=run)


def open_game(arguments: argparse.Namespace) -> int:
    from game.session.setup import Setup

    if not arguments.in_text:
        return run_window(Setup())
    from game.frontends.terminal.console import Console
    from game.frontends.terminal.menus.title import TextTitle

    TextTitle(Console(sys.stdin, sys.stdout)).visit()
    return 0


def run(arguments: argparse.Namespace) -> int:
    from game.library.installed_scenarios import find_scenario
    from game.session.modes.author_trial import start_at

    if arguments.at is not None and arguments.load is not None:
        arguments.refuse("A saved game has its own place, so --at cannot go with --load.")
    if arguments.watch:
        return watch.run(arguments)
    if arguments.at is not None:
        return play(arguments, lambda: start_at(find_scenario(arguments.scenario), arguments.at))
    return play(arguments, lambda: find_scenario(arguments.scenario))


def play(arguments: argparse.Namespace, read: Callable[[], "Scenario"]) -> int:
    from game.errors import RuleBroken
    from game.session.loading import find_save
    from game.session.player import guest
    from game.story.problems import ContentError

    flags = setup_from_flags(arguments)
    in_terminal = arguments.text or arguments.json
    try:
        scenario = read()
        warnings = list(scenario.warnings)
        setup = setup_for_playing(arguments, warnings)
        player = None if arguments.hero is None else hero_from_flags(arguments, setup, warnings)
        if arguments.hero is not None and player is None:
            return 0
        save = None if arguments.load is None else find_save(scenario, arguments.load, warnings, player)
        if save and (arguments.hero or arguments.iron):
            complain("A saved game keeps its own hero, and is iron only if it began so.")
        player = guest(player) if scenario.at else player
        complain(*warnings)
        if in_terminal:
            return _in_terminal(setup, scenario, player, save, arguments.json)
    except RuleBroken as broken:
        return complain(broken)
    except ContentError as error:
        complain(error)
        if not in_terminal:
            from game.frontends.window.launch import show_problems

            show_problems(error.problems)
        return 1
    return run_window(flags, scenario, player, save)


def hero_from_flags(
    arguments: argparse.Namespace, setup: "Setup", warnings: "list[Problem]"
) -> "Player | None":
    """Return the hero that `--hero` names, or None if the player gives up making one. Raises ContentError."""
    from game.frontends.terminal.console import Console, PlayerQuit
    from game.frontends.terminal.menus.creation import make_hero
    from game.session.player import find_player
    from game.story.problems import ContentError

    try:
        return find_player(arguments.hero, setup.switches, warnings)
    except ContentError as error:
        wanted = arguments.text and arguments.hero.casefold() == "new" and arguments.load is None
        if not (wanted and error.problems[0].code == "no-hero"):
            raise
    try:
        return make_hero(Console(sys.stdin, sys.stdout), setup)
    except PlayerQuit:
        return None


def _in_terminal(
    setup: "Setup", scenario: "Scenario", player: "Player | None", save: Path | None, as_json: bool
) -> int:
    from game.content.hero_files import ready_made
    from game.engine.events import SaveAdjusted
    from game.frontends.terminal.console import Console, PlayerQuit
    from game.frontends.terminal.menus.advancement import ask_for_choices
    from game.frontends.terminal.play import json_game
    from game.frontends.terminal.play.text_game import TextPlay
    from game.session.game import Game
    from game.session.loading import game_in_progress, resume
    from game.session.player import Player
    from game.session.session import Session

    player = player or Player(ready_made()[0])
    if not (save or as_json or scenario.heroless) and sys.stdin.isatty():
        try:
            ask_for_choices(Console(sys.stdin, sys.stdout), player, setup.switches)
        except PlayerQuit:
            return 0
    if not (save or as_json) and game_in_progress(scenario, player):
        print("This is a new game. The one in progress is kept among the saved games, in 'longodds --text'.")
    game = resume(save, setup, scenario) if save else Game(scenario, player, setup, keep=True)
    for event in game.events if as_json else ():
        if isinstance(event, SaveAdjusted):
            complain(event.text)
    if as_json:
        json_game.play(Session(game), sys.stdin, sys.stdout)
    else:
        TextPlay(Session(game), sys.stdin, sys.stdout).play()
    game.history.close()
    if game.warning:
        complain(game.warning)
    return 0
