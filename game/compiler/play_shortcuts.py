"""Finding, from the compiled steps alone, the work that play can leave out."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import force_setattr

from game.story import steps
from game.story.expressions import Expression, Not, Operation
from game.story.scenario import Scene
from game.story.spacing import is_tidy
from game.story.text import Text

_MAX_STEPS = 300  # the most steps that are looked at, over all branches
_STRAIGHT_ON = steps.EFFECTS | {steps.Say, steps.Break, steps.Offer}
_SAFE_SIGNS = frozenset(("and", "or", "=", "!=", "<", "<=", ">", ">=", "is"))
_STOPS = {steps.Goto, steps.End, steps.Ask, steps.Explore, steps.EndOfScene}


def mark_shortcuts(scenes: Mapping[str, Scene]) -> None:
    """Set `may_roll` on every choice, `surely_open` on every menu, and `is_plain` on prose and choices.

    Looking for a roll's odds is most of the cost of a choice in play, and testing conditions comes next.
    """
    for scene in scenes.values():
        for step in scene.steps:
            if type(step) is steps.Say:
                force_setattr(step, "is_plain", _is_plain(step.text))
            elif type(step) is steps.Menu:
                force_setattr(step, "surely_open", _is_surely_open(step))
                for choice in step.choices:
                    force_setattr(choice, "may_roll", _may_roll(scenes, scene.steps, choice.body))
                    force_setattr(choice, "is_plain", _is_plain(choice.label))


def _is_plain(text: Text) -> bool:
    return len(text) == 1 and type(text[0]) is str and is_tidy(text[0])


def _is_surely_open(menu: steps.Menu) -> bool:
    has_plain = False
    for choice in menu.choices:
        if not (choice.only or choice.needs):
            has_plain |= not (choice.once or choice.conditional or choice.otherwise)
        elif not all(map(_cannot_fail, (*choice.only, *(need.condition for need in choice.needs)))):
            return False
    return has_plain


def _cannot_fail(condition: Expression) -> bool:
    """Return whether the condition has no sum, which might divide by zero or pass a limit."""
    if type(condition) is Operation:
        return (
            condition.operator in _SAFE_SIGNS
            and _cannot_fail(condition.left)
            and _cannot_fail(condition.right)
        )
    return type(condition) is not Not or _cannot_fail(condition.operand)


def _may_roll(scenes: Mapping[str, Scene], run: tuple[steps.Step, ...], at: int) -> bool:
    """Return False only if no roll can come before the next choice, starting at step `at` of `run`."""
    branches: list[tuple[tuple[steps.Step, ...], int]] = []
    entered: list[str] = []
    for _ in range(_MAX_STEPS):
        step: Any = run[at]
        kind = type(step)
        if kind in _STRAIGHT_ON:
            at += 1
        elif kind is steps.Goto and step.scene not in entered:
            entered.append(step.scene)
            run, at = scenes[step.scene].steps, 0
        elif kind is steps.Jump:
            at = step.to
        elif kind in steps.FORKS:
            branches.append((run, step.otherwise))
            at += 1
        elif kind in _STOPS or (kind is steps.Menu and _always_waits(step)):
            if not branches:
                return False
            run, at = branches.pop()
        else:
            break
    return True


def _always_waits(menu: steps.Menu) -> bool:
    return menu.retest is None or not all(choice.conditional for choice in menu.choices)
