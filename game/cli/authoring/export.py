"""`longodds export`."""

import argparse
import sys
from collections.abc import Mapping
from pathlib import Path

from game.cli.streams import complain, say

_MAX_FILES_ON_ITCH = 1000  # in one zip


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "export",
        help="make a web site that plays a scenario",
        description="Writes a static site that plays a scenario, or a series.",
    )
    parser.add_argument(
        "scenarios", nargs="+", metavar="SCENARIO", help="a folder, a story file or an installed name"
    )
    parser.add_argument(
        "--web",
        required=True,
        type=Path,
        metavar="FOLDER|FILE.zip",
        help="where to write it; a zip suits itch.io",
    )
    parser.add_argument("--series", action="store_true", help="add the later parts, which Next headers name")
    parser.add_argument(
        "--runtime",
        choices=("copy", "cdn"),
        help="copy Python into the site (the default, if npm is installed), or load it from Pyodide's CDN",
    )
    parser.add_argument("--serve", action="store_true", help="then preview it, on this computer only")
    parser.add_argument("--port", type=int, metavar="N", help="for --serve; 0 is any that is free")
    parser.set_defaults(run=run, refuse=parser.error)


def run(arguments: argparse.Namespace) -> int:
    from game.author.web_export import runtime, series, site, writing
    from game.errors import describe_os_error
    from game.frontends.window.render.web_look import window_look
    from game.library.installed_scenarios import find_scenario
    from game.story.names import key_of
    from game.story.problems import ContentError
    from game.views.narration.words import count, listing

    if arguments.port is not None and not (arguments.serve and 0 <= arguments.port < 65536):
        arguments.refuse("--port goes with --serve, and is from 0 to 65535.")
    out: Path = arguments.web
    copy = arguments.runtime == "copy" or (arguments.runtime is None and runtime.can_copy_runtime())
    try:
        stories = [find_scenario(name) for name in arguments.scenarios]
        stories = series.with_sequels(stories) if arguments.series else stories
        # Readers keep their saves, even if the story's author is now spelt another way.
        earlier, story = writing.earlier_export(out), key_of(stories[0].id)
        key = earlier.key if earlier and earlier.story == story else site.storage_key(stories[0])
        built = site.build_site(stories, window_look(), key, copy, complain)
        writing.write_site(out, built.files, writing.Manifest(story, key))
    except ContentError as error:
        return complain(error)
    except OSError as error:
        return complain(f"{error.filename or out}: The export failed: {describe_os_error(error)}.")
    complain(*(warning for one in stories for warning in one.warnings), *built.warnings)
    size = f"{count(len(built.files) + 1, 'file')}, {sum(map(len, built.files.values())) / 1e6:.1f} MB"
    say(f"Exported {listing([one.title for one in stories])} to {out} ({size}).")
    if not copy:
        why = "" if arguments.runtime else "npm is not installed, so "
        say(f"Note: {why}the page loads Python from {runtime.CDN}, and starts more slowly than with a copy.")
    if stories[-1].next and key_of(stories[-1].next) not in (key_of(one.id) for one in stories):
        say(f"{stories[-1].title} has a next part. To export the parts together, add --series.")
    if writing.is_zip(out) and len(built.files) >= _MAX_FILES_ON_ITCH:
        say(f"Note: itch.io takes at most {_MAX_FILES_ON_ITCH:,} files in a zip.")
    if not arguments.serve:
        say("It plays from a web host, and not from a file. To try it here, add --serve.")
        return 0
    return _serve(built.files, arguments.port)


def _serve(files: Mapping[str, bytes], port: int | None) -> int:
    from game.author.web_export.preview_server import LOOPBACK, preview_server
    from game.errors import describe_os_error

    try:
        server = preview_server(files, port)
    except OSError as error:
        return complain(f"It cannot be served on port {port}: {describe_os_error(error)}.")
    with server:
        say(f"Play it at http://{LOOPBACK}:{server.server_address[1]}/ on this computer. Ctrl+C stops that.")
        sys.stdout.flush()
        try:
            server.serve_forever()
        except KeyboardInterrupt:
            return 0
    return 0
