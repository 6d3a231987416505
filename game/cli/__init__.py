"""The command line. The exit code is 0 for success, 1 if the input has errors, and 2 for a wrong call.

Each command imports the game only when it runs, so that --help is quick.
"""

import argparse
from collections.abc import Sequence

from game import garbage_collector
from game.cli import saves_and_heroes, streams
from game.cli.authoring import check, export, foe, importing, lsp, packaging, playtest
from game.cli.authoring import map as map_command
from game.cli.playing import arena, expedition, open_table, play


def run_as_program() -> int:
    code = main()
    garbage_collector.freeze()
    return code


def main(arguments: Sequence[str] | None = None) -> int:
    garbage_collector.relax()
    streams.prepare()
    parser = argparse.ArgumentParser(
        prog="longodds",
        description="Solo interactive fiction with the odds in plain view. With no command, opens the game.",
    )
    parser.add_argument("--text", action="store_true", dest="in_text", help="open the game in the terminal")
    parser.set_defaults(run=play.open_game)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    play.add_to(commands)
    check.add_to(commands)
    playtest.add_to(commands)
    lsp.add_to(commands)
    map_command.add_to(commands)
    foe.add_to(commands)
    expedition.add_to(commands)
    arena.add_to(commands)
    open_table.add_to(commands)
    saves_and_heroes.add_to(commands)
    packaging.add_to(commands)
    importing.add_to(commands)
    export.add_to(commands)
    parsed = parser.parse_args(arguments)
    if parsed.in_text and hasattr(parsed, "text"):
        parsed.text = not getattr(parsed, "json", False)
    from game.platform.desktop import use_files

    use_files()
    try:
        return int(parsed.run(parsed))
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        if streams.is_closed_pipe(error):
            streams.discard_output()
            return 0
        from game.session.crash_log import report

        streams.complain(report(error))
        return 1
