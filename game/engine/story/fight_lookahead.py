"""Finding whether a fight can come before the next choice, from the story's steps, without running them."""

from collections.abc import Iterator
from typing import Any

from game.engine.state import Frame
from game.engine.step_draft import StepPosition
from game.story import steps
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
