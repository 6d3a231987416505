"""`longodds playtest` and `longodds graph`."""

import argparse
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.cli import flags
from game.cli.streams import complain, say

_DEFAULT_RUNS = 1000
_MAX_RUNS, _MAX_JOBS = 10**9, 256
_MAX_JOBS_ON_WINDOWS = 60  # Windows cannot wait on many more pipes at once.
_GRAPH_MARK = b'<div class="caps">Long Odds map of scenes</div>'  # Only such a page is written over.
_SEEDS = 10**6  # A seed should be short enough to type again.


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    about = "Plays a scenario many times at random, steers more games towards what those missed, and reports."
    parser = commands.add_parser("playtest", help="play a scenario many times", description=about)
    flags.add_scenario(parser)
    parser.add_argument(
        "--runs",
        type=_up_to(_MAX_RUNS),
        default=_DEFAULT_RUNS,
        metavar="N",
        help=f"how many games; {_DEFAULT_RUNS:,} if not given",
    )
    parser.add_argument(
        "--steered",
        type=_up_to(_MAX_RUNS, least=0),
        metavar="N",
        help="the most games that steer towards what is unseen; as many as --runs if not given",
    )
    parser.add_argument("--hero", help="a hero file or name; if not given, each ready-made hero in turn")
    flags.add_seed_and_rules(parser, seed="the same seed gives the same counts")
    parser.add_argument(
        "--jobs", type=_up_to(_MAX_JOBS), metavar="N", help="how many processes; one a core if not given"
    )
    parser.add_argument("--json", action="store_true", help="write the counts as one JSON object")
    parser.add_argument("--report", type=Path, metavar="FILE.html", help="also write a page about the games")
    parser.set_defaults(run=run)

    about = "Writes a page with the map of a scenario's scenes. No game is played."
    parser = commands.add_parser("graph", help="draw the map of a scenario's scenes", description=about)
    flags.add_scenario(parser)
    parser.add_argument(
        "--out", type=Path, metavar="FILE.html", help="by default, NAME-graph.html in this folder"
    )
    parser.set_defaults(run=graph)


def _up_to(most: int, least: int = 1) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"'{text}' is not a whole number from {least} to {most:,}.")
        return int(text)

    return read


def graph(arguments: argparse.Namespace) -> int:
    from game.author.playtest.report import graph_page
    from game.library.installed_scenarios import find_scenario
    from game.story.problems import ContentError

    try:
        scenario = find_scenario(arguments.scenario)
    except ContentError as error:
        return complain(error)
    file = arguments.out or Path(f"{Path(scenario.path).name.removesuffix('.story')}-graph.html")
    with suppress(OSError), file.open("rb") as old:
        if _GRAPH_MARK not in old.read(100_000):
            return complain(
                f"{file} is there already, and is not a map of scenes. Name another file with --out."
            )
    if failure := _write(file, graph_page(scenario), "map"):
        return complain(failure)
    say(f"The map of {scenario.title} is in {file}")
    return 0


def run(arguments: argparse.Namespace) -> int:
    import json
    import secrets

    from game.author.playtest.summary import Results, as_json, as_lines
    from game.author.playtest.workers import Playtest, WorkerLost, cores, play_all
    from game.content.hero_files import ready_made
    from game.library.installed_scenarios import find_scenario
    from game.session.player import find_player
    from game.story.problems import ContentError

    switches, report, named = flags.setup_from_flags(arguments).switches, arguments.report, arguments.hero
    # A bad path is refused before the games are played. Unlike Path's, these tests never raise.
    if report and (os.path.isdir(report) or not os.path.isdir(report.parent)):  # noqa: PTH112
        arguments.refuse(f"--report needs the name of a file in a folder that exists, not '{report}'.")
    try:
        scenario = find_scenario(arguments.scenario)
        warnings = list(scenario.warnings)
        heroes = ready_made() if named is None else (find_player(named, switches, warnings).hero,)
    except ContentError as error:
        return complain(error)
    complain(*warnings)
    seed = secrets.randbelow(_SEEDS) if arguments.seed is None else arguments.seed
    steered = arguments.runs if arguments.steered is None else arguments.steered
    playtest = Playtest(
        scenario, heroes[: arguments.runs], switches, seed, arguments.runs, steered, named is None
    )
    jobs = min(arguments.jobs or cores(), _MAX_JOBS_ON_WINDOWS if sys.platform == "win32" else _MAX_JOBS)
    try:
        with _progress(playtest.runs + steered) as advance:
            totals, seconds = play_all(playtest, jobs, advance)
    except WorkerLost as lost:
        return complain(lost)
    results = Results(playtest, totals, seconds, arguments.scenario, named, tuple(arguments.rule))
    failure = ""
    if report:
        from game.author.playtest.report import page

        failure = _write(report, page(results), "report")
    say(json.dumps(as_json(results)) if arguments.json else "\n".join(as_lines(results)))
    if failure:
        complain(failure)
    elif report and not arguments.json:
        say(f"\nThe report is in {report}")
    return 2 if failure else 0


def _write(file: Path, page: str, what: str) -> str:
    """Write the page, and return the reason if that fails."""
    from game.errors import describe_os_error

    try:
        file.write_text(page, encoding="utf-8", errors="replace", newline="\n")
    except OSError as error:
        return f"The {what} could not be written to {file}: {describe_os_error(error)}."
    return ""


@contextmanager
def _progress(runs: int) -> Iterator[Callable[[int], object]]:
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = ("Playing", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("", total=runs)
        yield lambda played: bar.advance(task, played)
