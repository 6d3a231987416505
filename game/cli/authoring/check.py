"""`longodds check`."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import cache
from typing import TYPE_CHECKING

from game import garbage_collector
from game.cli import flags
from game.cli.streams import complain, say

if TYPE_CHECKING:
    from game.author.checking.findings import Finding, Report
    from game.author.proof.budget import Progress

_QUIET_UNTIL = 0.08  # of the budget: a check that is over sooner shows no progress
_LONGEST_SHOWN = 200


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    about = "Finds a scenario's faults, and proves that an ending can always still be reached."
    parser = commands.add_parser("check", help="find a scenario's faults", description=about)
    flags.add_scenario(parser)
    parser.add_argument("--json", action="store_true", help="write the findings as one JSON object")
    parser.add_argument("--quick", action="store_true", help="leave out the search of all playthroughs")
    flags.add_rules(parser)
    parser.set_defaults(run=run, seed=None)


def run(arguments: argparse.Namespace) -> int:
    # Only the proof makes enough garbage to need collecting.
    with garbage_collector.paused() if arguments.quick else nullcontext():
        return _check(arguments)


def _check(arguments: argparse.Namespace) -> int:
    import json

    from game.author.checking.check import check
    from game.author.checking.findings import Finding, Report
    from game.author.proof.budget import Budget, budget_for
    from game.compiler.read_scenario import read_scenario
    from game.library.installed_scenarios import find_path
    from game.story.problems import ContentError
    from game.story.word_count import count_words
    from game.views.narration.words import count

    setup, scenes, words = flags.setup_from_flags(arguments), 0, 0
    try:
        scenario = read_scenario(find_path(arguments.scenario), for_play=not arguments.quick)
    except ContentError as error:
        report = Report(tuple(map(Finding, error.problems)))
    else:
        with _progress() as progress:
            report = check(
                scenario,
                setup.switches,
                arguments.quick,
                setup.rules,
                Budget(budget_for(len(scenario.scenes)), progress),
            )
        scenes, words = len(scenario.scenes), count_words(scenario)
        garbage_collector.leave_unfreed(scenario)
    _lines.cache_clear()
    if arguments.json:
        whole = {
            "scenes": scenes,
            "words": words,
            "proved": report.proved,
            "problems": list(map(_as_json, report.findings)),
            "points_of_no_return": list(map(_as_json, report.points_of_no_return)),
            "all_points_listed": report.all_points_listed,
        }
        print(json.dumps(whole))
        return int(report.errors > 0)
    complain(*map(_as_text, report.findings))
    say(*_points_of_no_return(report))
    size = f"{count(scenes, 'scene')}, {count(words, 'word')}: " if scenes else ""
    under = (
        f" with {', '.join(f'{name}={value}' for name, value in setup.rules.items())}" if setup.rules else ""
    )
    skipped = " --quick leaves out the proof." if arguments.quick and not report.errors else ""
    print(size + report.verdict(under) + skipped)
    return int(report.errors > 0)


@contextmanager
def _progress() -> Iterator["Progress | None"]:
    """Keep one line up to date on a terminal's standard error, and wipe it at the end."""
    width = 0

    def show(task: str, spent: float) -> None:
        nonlocal width
        if spent >= _QUIET_UNTIL:
            line = f"{task}: {spent:.0%} of the budget is spent"
            print(f"\r{line:{width}}", end="", file=sys.stderr, flush=True)
            width = max(width, len(line))

    try:
        yield show if sys.stderr and sys.stderr.isatty() else None
    finally:
        if width:
            print(f"\r{'':{width}}\r", end="", file=sys.stderr, flush=True)


def _points_of_no_return(report: "Report") -> Iterator[str]:
    if report.points_of_no_return:
        more = "" if report.all_points_listed else " There may be more."
        yield f"Points of no return, which are no fault if you mean them.{more}"
        yield from map(_as_text, report.points_of_no_return)
    elif report.proved and not report.all_points_listed:
        yield "No point of no return was found, but the search for them could not be finished."


@cache
def _lines(file: str) -> list[str]:
    from game.compiler.story_files import lines_of

    return lines_of(file)


def _source(finding: "Finding") -> str:
    line = finding.problem.line
    return "".join(_lines(finding.problem.file)[line - 1 : line]).strip()[:_LONGEST_SHOWN] if line else ""


def _as_json(finding: "Finding") -> dict[str, object]:
    problem = finding.problem
    found = {name: getattr(problem, name) for name in ("level", "code", "file", "line", "message")}
    found["text"] = _source(finding)
    if finding.path is not None:
        found |= {"path": finding.path, "hero": finding.hero, "rules": finding.rules}
    return found


def _as_text(finding: "Finding") -> str:
    lines = [str(finding.problem)]
    if source := _source(finding):
        lines.append(f"    {source}")
    if finding.path:
        lines.append(f"    The shortest way there: {' → '.join(finding.path)}")
    return "\n".join(lines)
