"""`longodds expedition`."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli import flags
from game.cli.playing import play
from game.cli.streams import complain, say

if TYPE_CHECKING:
    from game.expeditions.expedition import Order

_STORY = "expedition.story"


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    about = "Generates an adventure in three acts, and plays it. With --iron or --daily, it is scored."
    parser = commands.add_parser("expedition", help="play a generated adventure", description=about)
    flags.add_playing(parser, seed="the same seed gives the same expedition, and rolls the same dice")
    parser.add_argument("--genre", help="fantasy, science-fiction or pulp; by default, the seed picks one")
    parser.add_argument("--tier", type=int, default=1, metavar="N", help="how hard it is, from 1 to 5")
    parser.add_argument(
        "--daily", action="store_true", help="today's expedition, which is the same for everyone"
    )
    parser.add_argument("--out", type=Path, metavar="FOLDER", help="write it as a scenario, and do not play")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from game.expeditions.expedition import expedition
    from game.session.modes.expedition import ANY_EXPEDITION

    if arguments.load is not None:
        if arguments.out or arguments.daily or arguments.genre or arguments.tier != 1:
            arguments.refuse("A save has its own expedition, so --load cannot go with a flag that picks one.")
        return play.play(arguments, lambda: ANY_EXPEDITION)
    order = _order(arguments)
    if arguments.out:
        return _write(order, arguments.out)
    arguments.seed, arguments.iron = order.seed, order.scored
    return play.play(arguments, lambda: expedition(order))


def _order(arguments: argparse.Namespace) -> "Order":
    from datetime import date

    from game.errors import RuleBroken
    from game.expeditions.expedition import Order, daily_order
    from game.expeditions.foes import TIERS
    from game.session.modes.arena import new_seed
    from game.story.grounds import genre_named

    try:
        genre = "" if arguments.genre is None else genre_named(arguments.genre)
    except RuleBroken as broken:
        arguments.refuse(str(broken))
    if not 1 <= arguments.tier <= TIERS:
        arguments.refuse(f"A tier is from 1 to {TIERS}, not {arguments.tier}.")
    if not arguments.daily:
        seed = new_seed() if arguments.seed is None else arguments.seed
        return Order(seed, genre, arguments.tier, arguments.iron)
    if arguments.seed is not None:
        arguments.refuse("Today's expedition has its own seed, so --daily cannot go with --seed.")
    return daily_order(date.today(), genre, arguments.tier)


def _write(order: "Order", folder: Path) -> int:
    from game.author.packaging.new_scenario import write_new_files
    from game.author.shell_quoting import next_command
    from game.expeditions.expedition import story_text
    from game.story.problems import ContentError, Problem

    warnings: list[Problem] = []
    try:
        write_new_files(folder, {_STORY: story_text(order, warnings, for_an_author=True).encode()})
    except ContentError as error:
        return complain(error)
    complain(*warnings)
    say(f"The expedition is in {folder / _STORY}. To play it:", next_command("play", folder))
    return 0
