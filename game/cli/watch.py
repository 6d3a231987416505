"""`longodds play --watch`. The game is imported late, so that --help is quick."""

import argparse
import sys

from game.cli.flags import complain, setup_of


def run(arguments: argparse.Namespace) -> int:
    from msgspec.structs import replace

    from game.author.watching.watch import Watch
    from game.content.library import find_path
    from game.play.player import find_player
    from game.play.starting import guest
    from game.saves import settings
    from game.story.problems import Faulty, Problem
    from game.terminal import watching

    if arguments.iron:
        arguments.refuse("A watched game can always be rewound, so --iron cannot go with --watch.")
    flags, in_terminal = setup_of(arguments), arguments.text or arguments.json
    warnings: list[Problem] = []
    setup = flags if arguments.json else flags.over(settings.load(warnings))
    setup = setup if arguments.load is None else replace(setup, rules=flags.rules)
    try:
        path = find_path(arguments.scenario)
        player = None if arguments.hero is None else find_player(arguments.hero, setup.switches, warnings)
        watch = Watch(path, guest(player).hero, setup, arguments.at, arguments.load, not in_terminal)
    except Faulty as faulty:
        return complain(faulty)
    for warning in warnings:
        complain(warning)
    if in_terminal:
        (watching.play_json if arguments.json else watching.play_text)(watch, sys.stdin, sys.stdout)
    else:
        from game.ui.launch import Crashed, NoDisplay, launch

        try:
            launch(flags, watch=watch)
        except (NoDisplay, Crashed) as error:
            return complain(error)
    return 0 if watch.game else complain(Faulty(*watch.problems))
