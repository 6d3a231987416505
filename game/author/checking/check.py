"""Finding everything that is wrong with a story, in one run."""

from collections.abc import Collection

from msgspec.structs import replace

from game.author.checking.findings import Finding, Report
from game.author.checking.lint import lint
from game.author.checking.media import media_problems
from game.author.proof.budget import Budget, budget_for
from game.rules.switches import Switches
from game.story.problems import Problem
from game.story.scenario import Scenario


def check(
    scenario: Scenario,
    switches: Switches,
    quick: bool,
    fixed: Collection[str] = (),
    budget: Budget | None = None,
) -> Report:
    """Return a story's problems and verdict. The proof covers every setting of the switches not `fixed`."""
    switches, budget = switches.for_story(scenario.style), budget or Budget(budget_for(len(scenario.scenes)))

    def plain_warnings() -> list[Problem]:
        return [*scenario.warnings, *lint(scenario, switches, budget), *media_problems(scenario)]

    if quick:
        report = Report(tuple(map(Finding, plain_warnings())))
    else:
        from game.author.checking.full_check import full_check  # The proof is slow to import.

        report = full_check(scenario, switches, fixed, budget, plain_warnings)
    in_order = sorted(report.findings, key=lambda finding: (finding.problem.file, finding.problem.line))
    return replace(report, findings=tuple(in_order))
