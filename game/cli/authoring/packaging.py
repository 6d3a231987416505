"""`longodds new`, `pack` and `install`."""

import argparse
from pathlib import Path

from game.author.shell_quoting import next_command
from game.cli.streams import complain, say

TEMPLATES = {
    "adventure": "rolls, an item, and a fight on a map",
    "choices": "choices and variables only, with no hero and no dice",
    "mystery": "clues in any order, a clock, a journal and a typed answer",
    "battle": "a companion, a shop, and a fight with a goal and two phases",
}


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "new", help="start a scenario", description="Makes a small scenario to change."
    )
    kinds = "; ".join(f"{name} has {what}" for name, what in TEMPLATES.items())
    parser.add_argument("--template", choices=TEMPLATES, help=f"the story to start from: {kinds}")
    parser.add_argument("folder", metavar="FOLDER", type=Path, help="where to put it; it gives the title")
    parser.set_defaults(run=new)

    parser = commands.add_parser(
        "pack", help="zip a scenario, to share", description="Zips a scenario with the files that it uses."
    )
    parser.add_argument("scenario", metavar="SCENARIO", help="a folder, a story file or an installed name")
    parser.add_argument("--out", metavar="FILE.zip", type=Path, help="by default, its name, in this folder")
    parser.set_defaults(run=pack)

    parser = commands.add_parser(
        "install", help="add a zipped scenario", description="Adds a zipped scenario to the library."
    )
    parser.add_argument("file", metavar="FILE.zip", type=Path)
    parser.add_argument("--replace", action="store_true", help="replace one with the same name or id")
    parser.set_defaults(run=install)


def new(arguments: argparse.Namespace) -> int:
    from game.author.packaging.new_scenario import STORY, start_scenario
    from game.story.problems import ContentError

    try:
        start_scenario(arguments.folder, arguments.template or "adventure")
    except ContentError as error:
        return complain(error)
    say(
        f"Write your adventure in {arguments.folder / STORY}. To play it:",
        next_command("play", arguments.folder),
    )
    if not arguments.template:
        others = (f"  --template {name}: {what}" for name, what in list(TEMPLATES.items())[1:])
        say("There are other stories to start from:", *others)
    return 0


def pack(arguments: argparse.Namespace) -> int:
    from game.author.packaging import packing
    from game.library.installed_scenarios import find_scenario
    from game.story.problems import ContentError
    from game.views.narration.words import count

    try:
        scenario = find_scenario(arguments.scenario)
        packed = packing.pack(scenario, arguments.out)
    except ContentError as error:
        return complain(error)
    complain(*scenario.warnings)
    say(f"Packed {scenario.title}, {count(len(packed.names), 'file')}, as {packed.file}")
    if left := packed.left_out:
        say(f"Left out, since the story does not use them: {', '.join(left[:10])}{'…' * (len(left) > 10)}")
    return 0


def install(arguments: argparse.Namespace) -> int:
    from game.author.packaging import installing
    from game.story.problems import ContentError

    try:
        installed = installing.install(arguments.file, arguments.replace)
    except installing.AlreadyInstalled as taken:
        return complain(f"{taken} To replace it, add --replace.")
    except ContentError as error:
        return complain(f"{error}\nNothing was installed.")
    complain(*installed.warnings)
    say(
        f"{installed.title} is in the library. {installed.note}".strip(),
        next_command("play", installed.folder.name),
    )
    return 0
