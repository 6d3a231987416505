"""Everything that is wrong with a story, in one run."""

from msgspec import Struct
from msgspec.structs import replace

from game.author.lint import lint
from game.author.playtest.foes import FoeStock
from game.author.playtest.runs import play_one
from game.author.proof.atlas import Atlas
from game.author.proof.prover import MOST_SITUATIONS, Prover, Verdict
from game.author.proof.witnesses import describe
from game.author.traps import word_trap
from game.author.unreached import unreached
from game.content.data import ruleset
from game.content.hero_files import ready_made
from game.engine.state import World
from game.narration.words import count, listing
from game.rules.switches import Switches
from game.story.problems import Problem
from game.story.scenario import Scenario, Scene
from game.story.things import MOST_COMPANIONS

_RANDOM_GAMES, _RANDOM_STEPS = 200, 20_000
_MOST_CULPRITS = 6
_CULPRITS = {
    "var": "the variable '{}'", "item": "the item '{}'", "visits": "visits to '{}'", "with": "companions",
    "seen": "@once and @first", "skill": "the skill {}", "build": "the hero's dice", "hurt": "injuries",
    "mark": "the mark '{}'", "finished": "whether '{}' is finished", "taken": "@disarm",
    "call": "a @call to '{}' from inside itself (to go back there, use '->')",
}  # fmt: skip


class Finding(Struct, frozen=True):
    problem: Problem
    path: tuple[str, ...] | None = None  # the shortest playthrough that shows it
    hero: str = ""


class Report(Struct, frozen=True):
    findings: tuple[Finding, ...]
    proved: bool = False


def check(scenario: Scenario, switches: Switches, quick: bool, most: int = MOST_SITUATIONS) -> Report:
    switches = switches.for_story(scenario.style)
    findings = [Finding(each) for each in (*scenario.warnings, *lint(scenario, switches))]
    verdict = Verdict(False)
    if not quick:
        prover = Prover(Atlas(scenario), switches, most)
        verdict = prover.prove()
        for trap in verdict.traps:
            findings.append(
                Finding(word_trap(scenario, switches, trap), trap.playthrough.labels, describe(trap.hero))
            )
        if not (verdict.proved or verdict.traps):
            findings += _unproved(scenario, switches, verdict)
        if verdict.passed is not None:
            told = {(each.problem.file, each.problem.line) for each in findings}
            findings += map(Finding, unreached(scenario, prover.reach(verdict.passed), told))
    return Report(
        tuple(sorted(findings, key=lambda each: (each.problem.file, each.problem.line))), verdict.proved
    )


def _unproved(scenario: Scenario, switches: Switches, verdict: Verdict) -> list[Finding]:
    place = scenario.scenes[verdict.unsure or scenario.start]
    games, faults = _random_games(scenario, switches)
    tried = f"{count(games, 'random game')} found {'the faults listed' if faults else 'no fault'}"
    message = f"Not proved: {_why_unproved(verdict, place)}. Instead, {tried}."
    return [Finding(Problem(place.file, place.line, "not-proved", message, "warning")), *faults]


def _why_unproved(verdict: Verdict, place: Scene) -> str:
    culprits = dict.fromkeys(_CULPRITS[kind].format(key) for kind, key in verdict.culprits)
    names = listing(list(culprits)[:_MOST_CULPRITS]) or "its scenes and calls"
    if verdict.large:
        return f"there are too many ways for it to go, mostly from {names}"
    if verdict.crowded:
        return f"more than {MOST_COMPANIONS} companions can join, and only that many may be there at a time"
    if verdict.culprits:
        return f"a doubt about {names} could not be settled in '{place.name}'"
    return f"no way on from '{place.name}' is open to every hero (not all can lose a fight, or die)"


def _random_games(scenario: Scenario, switches: Switches) -> tuple[int, list[Finding]]:
    """How many were played, and each fault that they met, with the shortest way to it."""
    heroes, faults = ready_made(), dict[Problem, Finding]()
    foes, steps_left = dict[str, FoeStock](), _RANDOM_STEPS
    for seed in range(_RANDOM_GAMES):
        hero = heroes[seed % len(heroes)]
        world = World(scenario, ruleset(hero.rules, switches))
        run = play_one(world, hero, seed, foes.setdefault(hero.name, FoeStock(world, hero)))
        steps_left -= run.steps
        fault = run.fault
        if fault and fault.code == "no-ending":
            # Choosing by lot, and never opening the pack, is no proof that there was no way out.
            fault = replace(fault, level="warning", message=f"A random game did not end. {fault.message}")
        if fault and (fault not in faults or len(run.path) < len(faults[fault].path or ())):
            faults[fault] = Finding(fault, tuple(run.path), hero.name)
        if steps_left <= 0:
            break
    return seed + 1, list(faults.values())
