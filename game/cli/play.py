"""`longodds play`, and `longodds` alone. The game is imported late, so that --help is quick."""

import argparse
import re
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.play.player import Player
    from game.play.setup import Setup
    from game.story.scenario import Scenario


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("play", help="play a scenario", description="Plays a scenario.")
    parser.add_argument("scenario", metavar="SCENARIO", help="a path, or an installed scenario's folder name")
    parser.add_argument("--hero", help="a hero file, or the name of a hero in the roster or a ready-made one")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed rolls the same dice")
    parser.add_argument(
        "--dice", type=_faces, default=(), metavar="ask|LIST", help="roll your own dice, or list faces: 6,3,1"
    )
    parser.add_argument(
        "--rule",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="advancement, narrator-points, injuries, resources, gear-limits, tricks, only-ones-cancel: "
        "on or off; order: initiative or table; style: heroic or deadly",
    )
    front = parser.add_mutually_exclusive_group()
    front.add_argument("--text", action="store_true", help="play in the terminal")
    front.add_argument(
        "--json", action="store_true", help="write a JSON object a turn, and read a line in reply"
    )
    parser.set_defaults(run=run, refuse=parser.error)


def _faces(text: str) -> tuple[int, ...] | None:
    """None for "ask"."""
    if text.strip().casefold() == "ask":
        return None
    faces = [face for face in re.split(r"[\s,]+", text) if face]
    if not faces or not all(re.fullmatch(r"[1-9][0-9]{0,3}", face) for face in faces):
        raise argparse.ArgumentTypeError(
            f"'{text}' is not a list of faces from 1 up, such as 6,3,1, or 'ask'."
        )
    return tuple(map(int, faces))


def _complain(message: object) -> int:
    print(message, file=sys.stderr)
    return 1


def open_game(_: argparse.Namespace) -> int:
    from game.play.setup import Setup

    return _in_window(Setup())


def run(arguments: argparse.Namespace) -> int:
    from game.content.library import find_scenario
    from game.play.player import find_player
    from game.play.setup import Setup
    from game.rules.errors import RuleBroken
    from game.rules.switches import read_rulings
    from game.saves import settings
    from game.story.problems import Faulty

    try:
        flags = Setup(
            read_rulings(arguments.rule), arguments.seed, arguments.dice or (), arguments.dice is None
        )
    except RuleBroken as broken:
        arguments.refuse(str(broken))
    in_terminal = arguments.text or arguments.json
    try:
        scenario = find_scenario(arguments.scenario)
        warnings = list(scenario.warnings)
        # A program must get the same game on any machine, so --json pays no heed to the settings.
        setup = flags if arguments.json else flags.over(settings.load(warnings))
        player = None if arguments.hero is None else find_player(arguments.hero, setup.switches, warnings)
        for warning in warnings:
            _complain(warning)
        if in_terminal:
            return _in_terminal(setup, scenario, player, arguments.json)
    except RuleBroken as broken:
        return _complain(broken)
    except Faulty as faulty:
        _complain(faulty)
        if not in_terminal:
            from game.ui.launch import show_problems

            show_problems(faulty.problems)
        return 1
    return _in_window(flags, scenario, player)


def _in_terminal(setup: "Setup", scenario: "Scenario", player: "Player | None", as_json: bool) -> int:
    from game.content.hero_files import ready_made
    from game.play.game import Game
    from game.play.player import Player
    from game.terminal import stream
    from game.terminal.text import TextPlay

    game = Game(scenario, player or Player(ready_made()[0]), setup)
    if as_json:
        stream.play(game, sys.stdin, sys.stdout)
    else:
        TextPlay(game, sys.stdin, sys.stdout).play()
    if game.player.warning:
        _complain(game.player.warning)
    return 0


def _in_window(setup: "Setup", scenario: "Scenario | None" = None, player: "Player | None" = None) -> int:
    from game.ui.launch import NoDisplay, launch

    try:
        launch(setup, scenario, player)
    except NoDisplay as error:
        return _complain(error)
    return 0
