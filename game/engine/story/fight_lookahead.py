"""Reading ahead in the story's steps, without running them: whether a fight can come, and what sways it."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import astuple

from game.engine.state import Frame, State
from game.engine.step_draft import StepPosition
from game.story import steps
from game.story.expressions import Constant, Fact, Not, Operation, Variable
from game.story.scenario import Scenario

_STOPS = (steps.End, steps.Ask, steps.Scout, steps.Explore, steps.Return, steps.EndOfScene)


def fight_may_come(scenario: Scenario, frames: tuple[Frame, ...]) -> bool:
    """Return False only if no fight can come before the next choice.

    The search starts from every frame, because a `@return` goes back to an earlier one.
    """
    pending = [(frame.scene, frame.at) for frame in frames]
    seen = set(pending)
    while pending:
        scene, at = pending.pop()
        run = scenario.scenes[scene].steps
        if type(run[at]) is steps.StartFight:
            return True
        following = set(_following(scene, run, at)) - seen
        seen |= following
        pending += following
    return False


def _following(scene: str, run: tuple[steps.Step, ...], at: int) -> Iterator[StepPosition]:
    step: Any = run[at]
    kind = type(step)
    onward = [] if kind in _STOPS else [at + 1]
    if kind in (steps.Goto, steps.Call):
        yield step.scene, 0
        onward = onward if kind is steps.Call else []
    elif kind is steps.Jump:
        onward = [step.to]
    elif kind is steps.Again:
        menus = (menu for menu in run if isinstance(menu, steps.Menu))
        onward = [step.to, *(menu.again for menu in menus if menu.again is not None)]
    elif kind in steps.FORKS:
        onward.append(step.otherwise)
    elif kind is steps.RandomBranch:
        onward = list(step.branches)
    elif kind is steps.Menu:
        onward = [step.after] if all(choice.conditional for choice in step.choices) else []
    yield from ((scene, number) for number in onward)


def what_blocks_read(scenario: Scenario, state: State) -> object:
    """Return all of the story's state that can sway the blocks of the fight at which `state` waits."""
    here = state.frames[-1]
    run = scenario.scenes[here.scene].steps
    battle: Any = run[here.at]
    pending: list[Any] = []
    for at in battle.blocks:
        block: Any = run[at]
        pending += run[at + 1 : block.otherwise]
    names = set()
    while pending:
        match part := pending.pop():
            case Variable(name):
                names.add(name)
            case Fact("with" | "has" | "count") | Constant():
                pass  # The party and the pack are part of any fight.
            case Fact() | steps.IfFirstVisit():
                return repr(state)
            case Not() | Operation() | steps.If() | steps.Set() | steps.Affect():
                pending += astuple(part)
    values = [(name, state.variables.get(name)) for name in sorted(names)]
    return here.scene, here.at, values, sorted(state.dead)
