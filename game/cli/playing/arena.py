"""`longodds arena`."""

import argparse

from game.cli import flags
from game.cli.playing import play


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    about = "Fights generated foes on generated ground, once or in a run."
    parser = commands.add_parser("arena", help="fight generated foes", description=about)
    flags.add_playing(parser, seed="the same seed gives the same grounds, and to the same hero the same foes")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:

    from game.session.modes.arena import arena, new_seed

    # The window picks a seed for each visit.
    if arguments.seed is None and (arguments.text or arguments.json):
        arguments.seed = new_seed()
    return play.play(arguments, lambda: arena(arguments.seed or 0))
