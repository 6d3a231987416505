"""`longodds table`: play at the open table, with no script."""

import argparse
import sys

from game.cli import flags
from game.cli.playing.play import hero_from_flags
from game.cli.playing.window import run_window
from game.cli.streams import complain


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    about = (
        "Solo play with a journal, an oracle and the rules. Goes on with the hero's table, if they have one."
    )
    parser = commands.add_parser("table", help="play with no script", description=about)
    flags.add_hero_and_dice(parser, seed="the same seed and commands roll the same dice")
    parser.add_argument("--new", action="store_true", help="start another table; the old one stays saved")
    parser.add_argument("--load", metavar="NAME", help="go on from a named save")
    parser.add_argument("--iron", action="store_true", help="a new table has no rewind and no named saves")
    parser.add_argument("--text", action="store_true", help="play in the terminal")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from msgspec.structs import replace

    from game.content.hero_files import ready_made
    from game.frontends.terminal.open_table.table import TextTable
    from game.session.loading import find_save
    from game.session.menus import settings_file
    from game.session.open_table.game import NO_STORY, latest_table
    from game.session.open_table.opening import open_table
    from game.session.player import Player
    from game.story.problems import ContentError, Problem

    if arguments.new and arguments.load is not None:
        arguments.refuse("--new starts a table and --load goes on with one, so give only one of them.")
    given = flags.setup_from_flags(arguments)
    warnings: list[Problem] = []
    try:
        setup = given.over(settings_file.load(warnings))
        player = None if arguments.hero is None else hero_from_flags(arguments, setup, warnings)
        if arguments.hero is not None and player is None:
            return 0
        save = None if arguments.load is None else find_save(NO_STORY, arguments.load, warnings, player)
        if not (save or arguments.new) and (player or arguments.text):
            save = latest_table(player, warnings)
        complain(*warnings)
        if not arguments.text:
            return run_window(given, NO_STORY, player, save)
        # A table keeps its rules, and says so only if the command line asks for others.
        setup = replace(setup, rules=given.rules) if save else setup
        table = open_table(player or Player(ready_made()[0]), setup, save)
    except ContentError as error:
        return complain(error)
    TextTable(table, sys.stdin, sys.stdout).play()
    table.close()
    if warning := table.view().warning:
        complain(warning)
    return 0
