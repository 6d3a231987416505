"""Which of a menu's choices are shown, and which of those can be taken."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.engine.state import State, World
from game.engine.story.conditions import evaluate
from game.story.expressions import Expression, Value
from game.story.problems import ContentError, UnplacedError
from game.story.steps import Choice, If, Jump, Menu, Need, Offer, Pause


def current(world: World, state: State) -> Menu:
    frame = state.frames[-1]
    menu = world.scenario.scenes[frame.scene].steps[frame.at]
    if type(menu) is Pause:
        # The game was saved at a lone choice, which the author has since replaced with this.
        return Menu(menu.line, (Choice(menu.line, menu.key, ("Go on",), frame.at + 1),), frame.at + 1)
    assert isinstance(menu, Menu)
    return menu


def fault(world: World, state: State, line: int, mistake: UnplacedError) -> ContentError:
    """Return the mistake as an error at a line of the current scene."""
    return ContentError(mistake.at(world.scenario.scenes[state.frames[-1].scene].file, line))


def value_at(world: World, state: State, line: int, expression: Expression) -> Value:
    try:
        return evaluate(world, state, expression)
    except UnplacedError as mistake:
        raise fault(world, state, line, mistake) from None


def present(state: State, menu: Menu) -> list[Choice]:
    """Return the menu's choices, except those inside an @if that did not hold."""
    offered = state.frames[-1].offered
    return [choice for choice in menu.choices if not choice.conditional or choice.key in offered]


def shown(world: World, state: State, choices: Sequence[Choice]) -> list[tuple[Choice, Need | None]]:
    """Return each choice that is shown, with the first of its needs that is not met, or None."""
    rows: list[tuple[Choice, Need | None]] = []
    others_open = has_fallback = False
    for choice in choices:
        if choice.conditional and choice.key not in state.frames[-1].offered:
            continue
        if choice.once and choice.key in state.seen:
            continue
        for condition in choice.only:
            if not value_at(world, state, choice.line, condition):
                break
        else:
            unmet = _first_unmet(world, state, choice) if choice.needs else None
            rows.append((choice, unmet))
            if choice.otherwise:
                has_fallback = True
            elif unmet is None:
                others_open = True
    return [row for row in rows if not row[0].otherwise] if has_fallback and others_open else rows


def is_open(world: World, state: State, menu: Menu, choice: Choice) -> bool:
    if not (choice.only or choice.needs or choice.once or choice.otherwise or choice.conditional):
        return True
    # Only an @otherwise depends on the others.
    rows = shown(world, state, menu.choices if choice.otherwise else (choice,))
    return (choice, None) in rows


def _first_unmet(world: World, state: State, choice: Choice) -> Need | None:
    unmet = (need for need in choice.needs if not value_at(world, state, choice.line, need.condition))
    return next(unmet, None)


def retested(world: World, before: State, after: State) -> State:
    """Return `after`, with its offered choices updated for each @if whose result differs from `before`."""
    was, now = offers(world, before), offers(world, after)
    frame = after.frames[-1]
    offered = (frame.offered - (was - now)) | (now - was)
    return replace(after, frames=(*after.frames[:-1], replace(frame, offered=offered)))


def offers(world: World, state: State) -> set[str]:
    """Return the keys of the choices, inside this row's @ifs, whose conditions hold now."""
    steps, at = world.scenario.scenes[state.frames[-1].scene].steps, current(world, state).retest
    offered = set()
    while at is not None and not isinstance(step := steps[at], Menu):
        at = step.to if isinstance(step, Jump) else at + 1
        if isinstance(step, Offer):
            offered.add(step.key)
        if isinstance(step, If) and not value_at(world, state, step.line, step.condition):
            at = step.otherwise
    return offered
