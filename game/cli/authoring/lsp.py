"""`longodds lsp`."""

import argparse


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    about = "Runs a language server for story files on standard input and output. An editor starts it."
    parser = commands.add_parser("lsp", help="serve an editor", description=about)
    parser.add_argument("--stdio", action="store_true", help="changes nothing; some editors always pass it")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from game.author.language_server.server import serve

    serve()
    return 0
