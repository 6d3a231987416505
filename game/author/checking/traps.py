"""Putting a trap that the proof has found, or the reason for no verdict, into words for the author."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.author.proof.budget import Budget
from game.author.proof.heroes.hero_kinds import HERO_RANGES, kind_of
from game.author.proof.heroes.roll_outcomes import possible_outcomes
from game.author.proof.replay.example_heroes import describe
from game.author.proof.verdict import Doubt, Trap
from game.engine.party.hero import Hero
from game.engine.story.interpreter import MAX_FIGHTS, MAX_STEPS
from game.rules.switches import Switches
from game.story import steps
from game.story.problems import Problem
from game.story.scenario import Scenario, Scene
from game.views.narration.words import listing

_MAX_NAMED = 4  # scenes
_MAX_FACTS, _MAX_ROLLS = 6, 20
_FACTS = {
    "var": "the variable '{}'", "item": "the item '{}'", "visits": "visits to '{}'", "with": "companions",
    "seen": "@once and @first", "skill": "the skill {}", "build": "the hero's dice", "hurt": "injuries",
    "mark": "the mark '{}'", "finished": "whether '{}' is finished", "taken": "@disarm",
    "health": "'health'", "tactical": "'tactical'", "chose": "the choice '{}'",
}  # fmt: skip
_FAULTS = {
    "limit": "the story may go past a limit on the size of a number or a text, or on @calls or companions",
    "divide-by-zero": "a sum may divide by zero",
    "no-choice-left": "the story may run out of choices",
    "dead-end": "the scene may run off its end",
    "stray-return": "the story may @return with no @call",
}
_ENDLESS = (
    "The story goes round for ever with no choice, or for 100,000 steps or 100 fights. "
    "Add a choice, or a way out."
)

_Ahead = list[tuple[Scene, steps.Step]]


def word_trap(scenario: Scenario, trap: Trap) -> Problem:
    played = trap.playthrough
    starts = ((scenario.scenes[key], at) for key, at in trap.places)
    ahead = [(scene, step) for scene, at in starts for step in _run(scene.steps[at:])]
    problem = played.fault or _no_ending(scenario, trap, ahead)
    if problem.code == "endless-loop":
        loop = [
            (scene.file, step.line) for scene, step in ahead if isinstance(step, steps.Goto | steps.Again)
        ]
        file, line = max(loop, default=(problem.file, problem.line))
        problem = Problem(file, line, problem.code, _ENDLESS)
    message = problem.message
    if played.fault and trap.particular and not scenario.heroless:
        message += f" It happens to {describe(trap.hero)}."
    if played.points:
        message += " It takes a narrator point to get there."
    if trap.rulings:
        turned = listing([f"{name}={value}" for name, value in trap.rulings.items()])
        message += f" It happens to a player who has set {turned}."
    return replace(problem, message=message)


def word_doubt(scenario: Scenario, doubt: Doubt) -> tuple[str, int, str]:
    """Return a file, a line, and why the story is not proved."""
    scene = scenario.scenes[doubt.place[0] if doubt.place else scenario.start]
    worded = dict.fromkeys(_FACTS[kind].format(key) for kind, key in doubt.facts if kind in _FACTS)
    facts = listing(list(worded)[:_MAX_FACTS])
    since = f"; it turns on {facts}" if facts else ""
    match doubt.kind:
        case "recursion":
            calls = listing([f"a @call to '{key}' from inside itself" for key in doubt.names])
            reason = f"there are too many ways for it to go, mostly from {calls} (to go back there, use '->')"
        case "large":
            reason = f"there are too many ways for it to go, mostly from {facts or 'its scenes and calls'}"
        case "steps":
            limits = f"{MAX_STEPS:,} steps or {MAX_FIGHTS} fights"
            reason = f"from '{scene.name}' it may run for {limits} without offering a choice"
        case "fault":
            reason = f"{_FAULTS[doubt.names[0]]} here, though no game was found in which it does{since}"
        case "trap":
            reason = (
                f"a player may be trapped in '{scene.name}', though no game was found in which one is{since}"
            )
        case "fight":
            reason = f"no way on from '{scene.name}' is open to every hero (not all can lose a fight, or die)"
        case _:
            reason = f"no way on from '{scene.name}' could be shown to be always there{since}"
    return (
        scene.file,
        scene.steps[doubt.place[1]].line if doubt.kind == "fault" and doubt.place else scene.line,
        reason,
    )


def _no_ending(scenario: Scenario, trap: Trap, ahead: _Ahead) -> Problem:
    last, start = trap.playthrough.last, scenario.scenes[scenario.start]
    checks = [(scene, step) for scene, step in ahead if isinstance(step, steps.Check)][:_MAX_ROLLS]
    rolls = [(scene.file, step.line) for scene, step in checks if _shuts_out(trap.hero, trap.switches, step)]
    file, line = last or next(iter(rolls), (start.file, start.line))
    who = "" if scenario.heroless else f" by {describe(trap.hero)}"
    message = f"{'After this' if last else 'From the start'}, no ending can be reached{who}."
    if rolls:
        message += f" They cannot get the roll at line {rolls[0][1]} to come out as they need."
    stuck = list(dict.fromkeys(f"'{scene.name}'" for scene, _ in ahead))
    fix = f"Add a way on from {listing(stuck[:_MAX_NAMED]) or 'here'} that is always there."
    return Problem(file, line, "trap", f"{message} {fix}")


def _shuts_out(hero: Hero, switches: Switches, step: steps.Check) -> bool:
    """Return whether a roll has an outcome block that this hero, hurt or not, may be unable to reach."""
    if step.by or step.sums:
        return False
    modifiers = [(modifier.value, modifier.condition is None or None) for modifier in step.modifiers]
    hurts = range(HERO_RANGES[hero.rules].worst_hurt_in_rolls + 1)
    cases = possible_outcomes(switches, step, kind_of(hero), [], hurts, modifiers, hero.sheet, Budget())
    return any(not step.written <= frozenset().union(*outcomes) for outcomes in cases)


def _run(steps_: tuple[steps.Step, ...]) -> Iterator[steps.Step]:
    """Yield the steps up to and including the first that may not go on to the next."""
    for step in steps_:
        yield step
        if not isinstance(step, steps.Say | steps.Break | steps.Effect):
            return
