"""`longodds play --watch`."""

import argparse
import sys

from game.cli.flags import setup_for_playing, setup_from_flags
from game.cli.playing.window import run_window
from game.cli.streams import complain


def run(arguments: argparse.Namespace) -> int:

    from game.author.hot_reload.watch import Watch
    from game.frontends.terminal.play import hot_reload
    from game.library.installed_scenarios import find_path
    from game.session.player import find_player, guest
    from game.story.problems import ContentError, Problem

    if arguments.iron:
        arguments.refuse("A watched game can always be rewound, so --iron cannot go with --watch.")
    in_terminal = arguments.text or arguments.json
    warnings: list[Problem] = []
    setup = setup_for_playing(arguments, warnings)
    try:
        path = find_path(arguments.scenario)
        player = None if arguments.hero is None else find_player(arguments.hero, setup.switches, warnings)
        watch = Watch(path, guest(player).hero, setup, arguments.at, arguments.load, not in_terminal)
    except ContentError as error:
        return complain(error)
    complain(*warnings)
    if in_terminal:
        (hot_reload.play_json if arguments.json else hot_reload.play_text)(watch, sys.stdin, sys.stdout)
    elif failed := run_window(setup_from_flags(arguments), watch=watch):
        return failed
    return 0 if watch.game else complain(ContentError(*watch.problems))
