"""Everything that is wrong with a story, in one run."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from game.author.lint import lint
from game.author.playtest.foes import StandIns
from game.author.playtest.runs import play_one
from game.author.proof import luck
from game.author.proof.atlas import Atlas
from game.author.proof.facts import Fact
from game.author.proof.knowledge import build_of
from game.author.proof.prover import MOST_SITUATIONS, Prover, Trap, Verdict
from game.author.proof.witnesses import describe
from game.content.data import ruleset
from game.content.hero_files import ready_made
from game.engine.hero import Hero
from game.engine.state import World
from game.narration.words import count, listing
from game.rules.switches import Switches
from game.story import steps
from game.story.links import linked
from game.story.problems import Problem
from game.story.scenario import Scenario
from game.story.things import MOST_COMPANIONS

_RANDOM_GAMES, _RANDOM_STEPS = 200, 20_000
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
        findings += (_trap(scenario, switches, each) for each in verdict.traps)
        if not (verdict.proved or verdict.traps):
            findings += _unproved(scenario, switches, verdict)
        if verdict.passed is not None:
            told = {(each.problem.file, each.problem.line) for each in findings}
            findings += map(Finding, _unreached(scenario, prover.reach(verdict.passed), told))
    return Report(
        tuple(sorted(findings, key=lambda each: (each.problem.file, each.problem.line))), verdict.proved
    )


def _trap(scenario: Scenario, switches: Switches, trap: Trap) -> Finding:
    played, hero = trap.playthrough, describe(trap.hero)
    ahead = [
        (scene, step)
        for key, at in trap.round
        for scene in [scenario.scenes[key]]
        for step in _run(scene.steps[at:])
    ]
    problem, spent = played.fault, " It takes a narrator point to get there." * played.points
    if problem and problem.code == "endless-loop":
        loop = [
            (scene.file, step.line) for scene, step in ahead if isinstance(step, steps.Goto | steps.Again)
        ]
        file, line = max(loop, default=(problem.file, problem.line))
        problem = Problem(
            file,
            line,
            problem.code,
            "The story goes round for ever with no choice. Add a choice, or a way out.",
        )
    elif problem is None:
        rolls = [(scene.file, step.line) for scene, step in ahead if _shuts_out(trap.hero, switches, step)]
        start = scenario.scenes[scenario.start]
        file, line = played.last or next(iter(rolls), (start.file, start.line))
        cause = (
            "After this, no ending can be reached"
            if played.last
            else "From the start, no ending can be reached"
        )
        stuck = list(dict.fromkeys(f"'{scene.name}'" for scene, _ in ahead))
        blocked = (
            f" They cannot get the roll at line {rolls[0][1]} to come out as they need." if rolls else ""
        )
        fix = f"{blocked} Add a way on from {listing(stuck[:4]) or 'here'} that is always there."
        problem = Problem(file, line, "trap", f"{cause} by {hero}.{fix}")
    who = f" It happens to {hero}." * bool(played.fault and trap.particular)
    return Finding(replace(problem, message=problem.message + who + spent), played.labels, hero)


def _shuts_out(hero: Hero, switches: Switches, step: steps.Step) -> bool:
    """Whether it is a roll with a block that this hero, hurt or not, may have no chance of."""
    if not isinstance(step, steps.Check) or step.by:
        return False
    modifiers = [(each.value, each.condition is None or None) for each in step.modifiers]
    cases = luck.chances(switches, step, [build_of(hero)], [], [0, 1], modifiers, [hero.sheet])
    return any(not step.written <= frozenset().union(*outcomes) for outcomes in cases)


def _run(steps_: tuple[steps.Step, ...]) -> Iterator[steps.Step]:
    """Up to the first that may not go on to the next."""
    for step in steps_:
        yield step
        if not isinstance(step, steps.Say | steps.Break | steps.Effect):
            return


def _name(culprit: Fact) -> str:
    return _CULPRITS[culprit[0]].format(culprit[1])


def _unproved(scenario: Scenario, switches: Switches, verdict: Verdict) -> Iterator[Finding]:
    names = listing(list(dict.fromkeys(map(_name, verdict.culprits)))[:6]) or "its scenes and calls"
    place = scenario.scenes[verdict.unsure or scenario.start]
    if verdict.large:
        cause = f"there are too many ways for it to go, mostly from {names}"
    elif verdict.crowded:
        cause = f"more than {MOST_COMPANIONS} companions can join, and only that many may be there at a time"
    elif verdict.culprits:
        cause = f"a doubt about {names} could not be settled in '{place.name}'"
    else:
        cause = f"no way on from '{place.name}' is open to every hero (not all can lose a fight, or die)"
    heroes, faults = ready_made(), dict[Problem, Finding]()
    foes, steps_left = dict[str, StandIns](), _RANDOM_STEPS
    for seed in range(_RANDOM_GAMES):
        hero = heroes[seed % len(heroes)]
        world = World(scenario, ruleset(hero.rules, switches))
        run = play_one(world, hero, seed, foes.setdefault(hero.name, StandIns(world, hero)))
        steps_left -= run.steps
        fault = run.fault
        if fault and fault.code == "no-ending":
            # Choosing by lot, and never opening the pack, is no proof that there was no way out.
            fault = replace(fault, level="warning", message=f"A random game did not end. {fault.message}")
        if fault and (fault not in faults or len(run.path) < len(faults[fault].path or ())):
            faults[fault] = Finding(fault, tuple(run.path), hero.name)
        if steps_left <= 0:
            break
    tried = f"{count(seed + 1, 'random game')} found {'the faults listed' if faults else 'no fault'}"
    yield Finding(
        Problem(place.file, place.line, "not-proved", f"Not proved: {cause}. Instead, {tried}.", "warning")
    )
    yield from faults.values()


def _unreached(
    scenario: Scenario, passed: frozenset[tuple[str, int]], told: set[tuple[str, int]]
) -> Iterator[Problem]:
    """Only the outermost: what is inside a scene or a choice that nobody reaches goes without saying."""
    reachable = linked(scenario)
    for key, scene in scenario.scenes.items():
        found = []
        if (key, -1) not in passed:
            found += [
                (scene.line, "scene", f"the scene '{scene.name}': the conditions on the way to it never hold")
            ] * (key in reachable)
        else:
            inside = range(0)
            choices = {c.body: (c, s) for s in scene.steps if isinstance(s, steps.Menu) for c in s.choices}
            for at, step in enumerate(scene.steps):
                if at in choices and at not in inside and (key, at) not in passed:
                    choice, row = choices[at]
                    inside = range(at, min((c.body for c in row.choices if c.body > at), default=row.after))
                    found.append(
                        (choice.line, "choice", "this choice: its conditions never hold when it comes up")
                    )
                if isinstance(step, steps.End) and at not in inside and (key, at) not in passed:
                    found.append(
                        (step.line, "ending", "this ending: the conditions on the way to it never hold")
                    )
        for line, kind, what in found:
            if (scene.file, line) not in told:
                yield Problem(scene.file, line, f"unreachable-{kind}", f"Nobody can reach {what}.", "warning")
