"""The searches of a check: the proof, what nobody reaches, and the points of no return."""

from collections.abc import Callable, Collection

from game.author.checking.findings import Finding, Report
from game.author.checking.traps import word_doubt, word_trap
from game.author.checking.unreached import with_unreached
from game.author.proof.budget import Budget
from game.author.proof.no_return import NoReturn, find_no_returns
from game.author.proof.prover import Prover
from game.author.proof.replay.example_heroes import describe
from game.author.proof.replay.random_games import random_games
from game.author.proof.search.backward import Search
from game.author.proof.verdict import Doubt
from game.rules.switches import Switches
from game.story.problems import Problem
from game.story.scenario import Scenario
from game.views.narration.words import count

# Each task may take at most this share of the whole budget. The last one gets whatever is left.
_RANDOM_SHARE, _REACH_SHARE, _NO_RETURN_SHARE = 0.1, 0.25, 1


def full_check(
    scenario: Scenario,
    switches: Switches,
    fixed: Collection[str],
    budget: Budget,
    plain_warnings: Callable[[], list[Problem]],
) -> Report:
    """Return the whole report. The proof has first use of the budget, before `plain_warnings`."""
    prover = Prover(scenario, switches, fixed, budget)
    verdict = prover.prove()
    findings = [
        Finding(word_trap(scenario, trap), trap.playthrough.labels, describe(trap.hero), trap.rulings)
        for trap in verdict.traps
    ]
    if verdict.doubt:
        findings += _unproved(scenario, switches, verdict.doubt, budget)
    warnings, points, all_listed = plain_warnings(), list[NoReturn](), False
    if prover.attempt:
        search = None
        with budget.share(_REACH_SHARE, "Looking for what nobody can reach"):
            # A proof that was cut short may have changed the graph since it last made its search.
            search = prover.attempt.search if verdict.proved else Search(prover.attempt.model)
            taken = {(finding.problem.file, finding.problem.line) for finding in findings}
            warnings = with_unreached(search, warnings, taken)
        with budget.share(_NO_RETURN_SHARE, "Looking for points of no return"):
            all_listed = search is not None and find_no_returns(search, switches, points, verdict.proved)
    trapping = {trap.playthrough.last for trap in verdict.traps}
    return Report(
        (*findings, *map(Finding, warnings)),
        verdict.proved,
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
