"""Flags that several commands share."""

import argparse
import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.session.setup import Setup
    from game.story.problems import Problem


def add_scenario(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("scenario", metavar="SCENARIO", help="a path, or an installed scenario's folder name")


def add_seed_and_rules(parser: argparse.ArgumentParser, seed: str) -> None:
    parser.add_argument("--seed", type=int, metavar="N", help=seed)
    add_rules(parser)


def add_rules(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rule",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="advancement, narrator-points, injuries, resources, gear-limits, tricks, only-ones-cancel: "
        "on or off; fights: tactical or plain; order: initiative or table; style: heroic or deadly",
    )
    parser.set_defaults(refuse=parser.error, dice=(), iron=False)


def add_hero_and_dice(parser: argparse.ArgumentParser, seed: str) -> None:
    parser.add_argument(
        "--hero",
        help="a hero file, or a name in the roster or a ready-made one; with --text, 'new' makes one",
    )
    parser.add_argument(
        "--dice", type=_faces, metavar="ask|LIST", help="roll your own dice, or list faces: 6,3,1"
    )
    add_seed_and_rules(parser, seed)


def add_playing(parser: argparse.ArgumentParser, seed: str) -> None:
    add_hero_and_dice(parser, seed)
    parser.add_argument("--load", metavar="NAME", help="go on from a named save, or from 'autosave'")
    parser.add_argument("--iron", action="store_true", help="a game with no rewind and no named saves")
    front = parser.add_mutually_exclusive_group()
    front.add_argument("--text", action="store_true", help="play in the terminal")
    front.add_argument(
        "--json", action="store_true", help="write a JSON object a turn, and read a line in reply"
    )


def _faces(text: str) -> tuple[int, ...] | None:
    """Read the faces that `--dice` lists. Return None for "ask"."""
    if text.strip().casefold() == "ask":
        return None
    faces = [face for face in re.split(r"[\s,]+", text) if face]
    if not faces or not all(re.fullmatch(r"[1-9][0-9]{0,3}", face) for face in faces):
        raise argparse.ArgumentTypeError(
            f"'{text}' is not a list of faces from 1 up, such as 6,3,1, or 'ask'."
        )
    return tuple(map(int, faces))


def setup_from_flags(arguments: argparse.Namespace) -> "Setup":
    from game.errors import RuleBroken
    from game.rules.switches import read_rule_settings
    from game.session.setup import Setup

    try:
        rulings = read_rule_settings(arguments.rule)
    except RuleBroken as broken:
        arguments.refuse(str(broken))
    return Setup(rulings, arguments.seed, arguments.dice or (), arguments.dice is None, arguments.iron)


def setup_for_playing(arguments: argparse.Namespace, warnings: "list[Problem]") -> "Setup":
    """Return the player's settings, overridden by the flags."""
    from msgspec.structs import replace

    from game.session.menus import settings_file

    given = setup_from_flags(arguments)
    # A program must get the same game on any machine, so --json ignores the settings.
    setup = given if arguments.json else given.over(settings_file.load(warnings))
    # A saved game keeps its rules, and says so only if the command line asks for others.
    return setup if arguments.load is None else replace(setup, rules=given.rules)
