"""`longodds check`."""

import argparse
from functools import cache
from typing import TYPE_CHECKING

from game.cli import flags
from game.cli.streams import complain

if TYPE_CHECKING:
    from game.author.check import Finding

_LONGEST_SHOWN = 200


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    about = "Finds a scenario's faults, and proves that an ending can always still be reached."
    parser = commands.add_parser("check", help="find a scenario's faults", description=about)
    parser.add_argument("scenario", metavar="SCENARIO", help="a path, or an installed scenario's folder name")
    parser.add_argument("--json", action="store_true", help="write the findings as one JSON object")
    parser.add_argument("--quick", action="store_true", help="leave out the search of all playthroughs")
    flags.add_rules(parser)
    parser.set_defaults(run=run, seed=None)


def run(arguments: argparse.Namespace) -> int:
    import json

    from game.author.check import Finding, Report, check
    from game.content.library import find_scenario
    from game.narration.words import count
    from game.story.length import count_words
    from game.story.problems import Faulty

    switches, scenes, words = flags.setup_of(arguments).switches, 0, 0
    try:
        scenario = find_scenario(arguments.scenario)
    except Faulty as faulty:
        report = Report(tuple(map(Finding, faulty.problems)))
    else:
        report = check(scenario, switches, arguments.quick)
        scenes, words = len(scenario.scenes), count_words(scenario)
    errors = sum(each.problem.level == "error" for each in report.findings)
    _lines.cache_clear()
    if arguments.json:
        problems = list(map(_as_json, report.findings))
        print(json.dumps({"scenes": scenes, "words": words, "proved": report.proved, "problems": problems}))
        return int(errors > 0)
    complain(*map(_as_text, report.findings))
    size = f"{count(scenes, 'scene')}, {count(words, 'word')}: " if scenes else ""
    proof = "Proved: every hero can always still reach an ending." if report.proved else "Not proved."
    print(f"{size}{count(errors, 'error')}, {count(len(report.findings) - errors, 'warning')}. {proof}")
    return int(errors > 0)


@cache
def _lines(file: str) -> list[str]:
    from game.content.stories.sources import lines_of

    return lines_of(file)


def _source(finding: "Finding") -> str:
    line = finding.problem.line
    return "".join(_lines(finding.problem.file)[line - 1 : line]).strip()[:_LONGEST_SHOWN] if line else ""


def _as_json(finding: "Finding") -> dict[str, object]:
    problem = finding.problem
    found = {name: getattr(problem, name) for name in ("level", "code", "file", "line", "message")}
    return (
        found
        | {"text": _source(finding)}
        | ({} if finding.path is None else {"path": finding.path, "hero": finding.hero})
    )


def _as_text(finding: "Finding") -> str:
    lines = [str(finding.problem)]
    if source := _source(finding):
        lines.append(f"    {source}")
    if finding.path:
        lines.append(f"    The shortest way there: {' → '.join(finding.path)}")
    return "\n".join(lines)
