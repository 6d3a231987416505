"""Finding everything that is wrong with a story, in one run."""

from collections.abc import Collection

from msgspec import Struct

from game.author.lint import lint
from game.author.media import media_problems
from game.author.proof.budget import Budget, budget_for
from game.author.proof.no_return import NoReturn, find_no_returns
from game.author.proof.prover import Doubt, Prover
from game.author.proof.replay.example_heroes import describe
from game.author.proof.replay.random_games import random_games
from game.author.proof.search.backward import Search
from game.author.traps import word_doubt, word_trap
from game.author.unreached import with_unreached
from game.rules.switches import Rulings, Switches
from game.story.problems import Problem
from game.story.scenario import Scenario
from game.views.narration.words import count

# The most that each may take of the whole budget. The proof goes first, and has its own share.
_RANDOM_SHARE, _REACH_SHARE, _NO_RETURN_SHARE = 0.1, 0.25, 1


class Finding(Struct, frozen=True):
    problem: Problem
    path: tuple[str, ...] | None = None  # the shortest playthrough that shows it
    hero: str = ""
    rules: Rulings = {}  # the switches that it needs, where they are not the usual ones


class Report(Struct, frozen=True):
    findings: tuple[Finding, ...]
    proved: bool = False
    points_of_no_return: tuple[Finding, ...] = ()
    all_points_listed: bool = False


def check(
    scenario: Scenario,
    switches: Switches,
    quick: bool,
    fixed: Collection[str] = (),
    budget: Budget | None = None,
) -> Report:
    """Return a story's problems and verdict. The proof covers every setting of the switches not `fixed`."""
    switches, budget = switches.for_story(scenario.style), budget or Budget(budget_for(len(scenario.scenes)))
    prover = Prover(scenario, switches, fixed, budget)
    verdict = None if quick else prover.prove()
    findings = [
        Finding(word_trap(scenario, trap), trap.playthrough.labels, describe(trap.hero), trap.rulings)
        for trap in (verdict.traps if verdict else ())
    ]
    if verdict and verdict.doubt:
        findings += _unproved(scenario, switches, verdict.doubt, budget)
    warnings = [*scenario.warnings, *lint(scenario, switches, budget), *media_problems(scenario)]
    points, all_listed, proved = list[NoReturn](), False, bool(verdict and verdict.proved)
    if prover.attempt:
        search = None
        with budget.share(_REACH_SHARE, "Looking for what nobody can reach"):
            # A proof that was cut short may have changed the graph since it last made its search.
            search = prover.attempt.search if proved else Search(prover.attempt.model)
            taken = {(finding.problem.file, finding.problem.line) for finding in findings}
            warnings = with_unreached(search, warnings, taken)
        with budget.share(_NO_RETURN_SHARE, "Looking for points of no return"):
            all_listed = search is not None and find_no_returns(search, switches, points, proved)
    findings += map(Finding, warnings)
    trapping = {trap.playthrough.last for trap in (verdict.traps if verdict else ())}
    return Report(
        tuple(sorted(findings, key=lambda finding: (finding.problem.file, finding.problem.line))),
        proved,
        tuple(_no_return(point) for point in points if point.playthrough.last not in trapping),
        all_listed,
    )


def _no_return(point: NoReturn) -> Finding:
    way = point.playthrough
    file, line = way.last or ("", 0)
    message = f"After '{way.labels[-1]}', no victory can be reached."
    return Finding(
        Problem(file, line, "point-of-no-return", message, "note"), way.labels, describe(point.hero)
    )


def _unproved(scenario: Scenario, switches: Switches, doubt: Doubt, budget: Budget) -> list[Finding]:
    """Return the warning that a story is not proved, and any faults that random games meet."""
    games, faults = 0, dict[Problem, Finding]()
    with budget.share(_RANDOM_SHARE, "Playing random games"):
        for hero, way in random_games(scenario, switches, budget):
            games += 1
            if way.fault and (way.fault not in faults or len(way.labels) < len(faults[way.fault].path or ())):
                faults[way.fault] = Finding(way.fault, way.labels, hero.name)
    tried = f" Instead, {count(games, 'random game')} found {'the faults listed' if faults else 'no fault'}."
    file, line, reason = word_doubt(scenario, doubt)
    problem = Problem(file, line, "not-proved", f"Not proved: {reason}.{tried if games else ''}", "warning")
    return [Finding(problem), *faults.values()]
