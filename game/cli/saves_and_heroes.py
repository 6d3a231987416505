"""`longodds saves` and `longodds heroes`."""

import argparse
from pathlib import Path

from game.cli.streams import complain, say

_ACTIONS = ("list", "import", "export", "sheet", "copy", "retire")


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "saves", help="list, import or export saved games", description="Keeps the saved games."
    )
    parser.add_argument("action", nargs="?", default="list", choices=("list", "import", "export"))
    parser.add_argument(
        "what", nargs="?", metavar="FILE|SCENARIO", help="a file to import, or whose save to export"
    )
    parser.add_argument(
        "name", nargs="?", metavar="NAME", help="a named save; by default, the latest autosave"
    )
    parser.add_argument("--out", type=Path, metavar="FILE", help="for export; by default, in this folder")
    parser.set_defaults(run=saves, refuse=parser.error)
    parser = commands.add_parser(
        "heroes", help="list, import, export, copy or retire heroes", description="Keeps the roster."
    )
    parser.add_argument("action", nargs="?", default="list", choices=_ACTIONS)
    parser.add_argument("hero", nargs="?", metavar="HERO", help="a name in the roster, or a file to import")
    parser.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="for export (TOML) or sheet (HTML)"
    )
    parser.set_defaults(run=heroes, refuse=parser.error)


def saves(arguments: argparse.Namespace) -> int:
    from game.errors import NotAllowed
    from game.library.installed_scenarios import find_scenario
    from game.session import exports, transfers
    from game.session.loading import AUTOSAVE, find_save
    from game.story.problems import ContentError

    action = arguments.action
    if (action == "list") != (arguments.what is None) or (
        action != "export" and (arguments.name or arguments.out)
    ):
        arguments.refuse("import takes a FILE. export takes a SCENARIO, and may take a NAME and --out.")
    if action == "list":
        return _list_saves()
    try:
        if action == "import":
            say(transfers.import_save(Path(arguments.what)).message)
        else:
            save = transfers.download_save(
                find_save(find_scenario(arguments.what), arguments.name or AUTOSAVE)
            )
            say(exports.write_export("", "", save.text, arguments.out or Path(save.name)))
    except (ContentError, NotAllowed) as refusal:
        return complain(refusal)
    return 0


def _list_saves() -> int:
    from game.saves import save_files
    from game.views.menus.saved_games import describe_save

    found, problems = save_files.list_saves()
    for saved in found:
        say(": ".join(describe_save(saved)))
    return complain(*problems) if problems else 0


def heroes(arguments: argparse.Namespace) -> int:
    from game.errors import NotAllowed
    from game.story.problems import ContentError

    if arguments.action == "list":
        return _list_heroes()
    if arguments.hero is None or (arguments.file and arguments.action not in ("export", "sheet")):
        arguments.refuse(f"{arguments.action} takes a HERO. Only export and sheet take a FILE as well.")
    try:
        say(_act_on_hero(arguments.action, arguments.hero, arguments.file))
    except (ContentError, NotAllowed) as refusal:
        return complain(refusal)
    return 0


def _list_heroes() -> int:
    from game.library.mark_words import with_mark_words
    from game.saves import roster
    from game.views.character import describe_adventure
    from game.views.narration.words import count

    stored, problems = roster.list_heroes()
    for hero in stored.values():
        print(f"{hero.name} ({hero.rules.upper()}), {count(hero.points, 'point')} to spend")
        for adventure in with_mark_words(hero).adventures:
            say(f"  {adventure.title}. {describe_adventure(adventure)}")
    complain(*problems)
    return int(any(problem.level == "error" for problem in problems))


def _act_on_hero(action: str, name: str, file: Path | None) -> str:
    from game.errors import NotAllowed
    from game.rules.switches import Switches
    from game.session import exports
    from game.session.player import find_player, import_hero

    if action == "import":
        player = import_hero(Path(name))
    else:
        player = find_player(name, Switches(gear_limits=False), [])
    if action in ("export", "sheet"):
        return (exports.export_hero if action == "export" else exports.export_sheet)(player.hero, file)
    if action == "retire":
        return player.retire()
    player = player.copy() if action == "copy" else player
    if player.warning:
        raise NotAllowed(player.warning)
    return f"{player.hero.name} is in the roster."
