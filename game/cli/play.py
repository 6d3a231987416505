"""`longodds play`, and `longodds` alone. The game is imported late, so that --help is quick."""

import argparse
import re
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.play.game import Setup
    from game.play.player import Player
    from game.story.scenario import Scenario

_NOT_YET = {"narrator_points": "narrator points", "resources": "usage dice"}


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("play", help="play a scenario", description="Plays a scenario.")
    parser.add_argument("scenario", metavar="SCENARIO", help="a path, or an installed scenario's folder name")
    parser.add_argument("--hero", help="a hero file, or the name of a hero in the roster or a ready-made one")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed rolls the same dice")
    parser.add_argument("--dice", type=_faces, default=(), metavar="LIST", help="faces to use first: 6,3,1")
    parser.add_argument(
        "--rule",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="advancement, injuries, gear-limits, tricks: on or off; order: initiative or table; "
        "style: heroic or deadly",
    )
    front = parser.add_mutually_exclusive_group()
    front.add_argument("--text", action="store_true", help="play in the terminal")
    front.add_argument(
        "--json", action="store_true", help="write a JSON object a turn, and read a line in reply"
    )
    parser.set_defaults(run=run, refuse=parser.error)


def _faces(text: str) -> tuple[int, ...]:
    faces = [face for face in re.split(r"[\s,]+", text) if face]
    if not faces or not all(re.fullmatch(r"[1-9][0-9]{0,3}", face) for face in faces):
        raise argparse.ArgumentTypeError(f"'{text}' is not a list of faces from 1 up, such as 6,3,1.")
    return tuple(map(int, faces))


def _complain(message: object) -> int:
    print(message, file=sys.stderr)
    return 1


def open_game(_: argparse.Namespace) -> int:
    from game.play.game import Setup

    return _in_window(Setup())


def run(arguments: argparse.Namespace) -> int:
    from game.content.library import find_scenario
    from game.play.game import Setup
    from game.play.player import find_player
    from game.rules.errors import RuleBroken
    from game.rules.switches import read_switches
    from game.story.problems import Faulty

    try:
        setup = Setup(read_switches(arguments.rule), arguments.seed, arguments.dice)
    except RuleBroken as broken:
        arguments.refuse(str(broken))
    for switch, feature in _NOT_YET.items():
        if getattr(setup.switches, switch):
            _complain(f"This version of Long Odds has no {feature}, so the game is played without them.")
    in_terminal = arguments.text or arguments.json
    try:
        scenario = find_scenario(arguments.scenario)
        warnings = list(scenario.warnings)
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
    return _in_window(setup, scenario, player)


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
