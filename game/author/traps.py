"""A trap that the proof has found, as a problem on a line of the story."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.author.proof import luck
from game.author.proof.knowledge import build_of
from game.author.proof.prover import Trap
from game.author.proof.witnesses import describe
from game.engine.hero import Hero
from game.narration.words import listing
from game.rules.switches import Switches
from game.story import steps
from game.story.problems import Problem
from game.story.scenario import Scenario, Scene

_MOST_NAMED = 4  # scenes
_ENDLESS = "The story goes round for ever with no choice. Add a choice, or a way out."

_Ahead = list[tuple[Scene, steps.Step]]


def word_trap(scenario: Scenario, switches: Switches, trap: Trap) -> Problem:
    played = trap.playthrough
    starts = ((scenario.scenes[key], at) for key, at in trap.round)
    ahead = [(scene, step) for scene, at in starts for step in _run(scene.steps[at:])]
    problem = played.fault or _no_ending(scenario, switches, trap, ahead)
    if problem.code == "endless-loop":
        loop = [
            (scene.file, step.line) for scene, step in ahead if isinstance(step, steps.Goto | steps.Again)
        ]
        file, line = max(loop, default=(problem.file, problem.line))
        problem = Problem(file, line, problem.code, _ENDLESS)
    message = problem.message
    if played.fault and trap.particular:
        message += f" It happens to {describe(trap.hero)}."
    if played.points:
        message += " It takes a narrator point to get there."
    return replace(problem, message=message)


def _no_ending(scenario: Scenario, switches: Switches, trap: Trap, ahead: _Ahead) -> Problem:
    last, start = trap.playthrough.last, scenario.scenes[scenario.start]
    rolls = [(scene.file, step.line) for scene, step in ahead if _shuts_out(trap.hero, switches, step)]
    file, line = last or next(iter(rolls), (start.file, start.line))
    message = (
        f"{'After this' if last else 'From the start'}, no ending can be reached by {describe(trap.hero)}."
    )
    if rolls:
        message += f" They cannot get the roll at line {rolls[0][1]} to come out as they need."
    stuck = list(dict.fromkeys(f"'{scene.name}'" for scene, _ in ahead))
    fix = f"Add a way on from {listing(stuck[:_MOST_NAMED]) or 'here'} that is always there."
    return Problem(file, line, "trap", f"{message} {fix}")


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
