"""Finding scenes that can run off their end, and lines that are never reached."""

from collections.abc import Container, Iterator
from itertools import filterfalse, pairwise
from typing import Any

from game.rules.roll_plans import CHECK_OUTCOMES
from game.story import steps
from game.story.scenario import Scene

# This is a step's number, with the outcomes of the rolls on the way to it.
_Spot = tuple[int, tuple[tuple[int, frozenset[str]], ...]]
_MAX_SPOTS = 200_000  # beyond this, a scene that runs off its end is found only in play
_LEAVING = {steps.Goto, steps.End, steps.Return, steps.Again, steps.Explore}
_LEAVING_FOR_GOOD = _LEAVING - {steps.Again}
# With a block for one of these, every outcome of a roll may have a block that leaves the scene.
_COMPLETING_OUTCOMES = ("failure", "won")
_STOPS = {*_LEAVING, steps.EndOfScene}
_CHANGE_COURSE = {*_STOPS, *steps.FORKS, steps.Menu, steps.RandomBranch, steps.Jump}
_SILENT = {steps.Jump, steps.Break, steps.EndOfScene, steps.If, steps.Offer, steps.IfOutcome}


def _walk(scene: Scene, returning: Container[str] | None) -> Iterator[tuple[int, int]]:
    """Yield each pair of steps where the second can follow the first.

    Any condition can go either way, but the outcomes of one roll must agree with each other.
    """
    spots: list[_Spot] = [(0, ())]
    # An outcome is remembered only while a later block asks about it.
    last_asked = {step.roll: at for at, step in enumerate(scene.steps) if isinstance(step, steps.IfOutcome)}
    seen = set(spots)
    for spot in spots:
        for at, rolls in _onward(scene.steps[spot[0]], spot, returning):
            yield spot[0], at
            onward = at, tuple(roll for roll in rolls if roll[0] < at <= last_asked.get(roll[0], -1))
            if (
                onward not in seen
                and len(seen) < _MAX_SPOTS
                and not isinstance(scene.steps[at], steps.EndOfScene)
            ):
                seen.add(onward)
                spots.append(onward)


def last_line_before_the_end(scene: Scene, returning: Container[str]) -> int | None:
    """Return the line after which the scene can run off its end, or None if it cannot."""
    if isinstance(scene.steps[0], steps.EndOfScene):
        return scene.line
    last = len(scene.steps) - 1
    return next(
        (scene.steps[at].line for at, following in _walk(scene, returning) if following == last), None
    )


def is_plainly_sound(scene: Scene) -> bool:
    """Return True if one pass from the top shows that every line is reached, and that the end is not.

    That is so for most scenes, which are then spared the slower searches.
    """
    step: Any
    led_to: set[int] = set()
    is_reached = True
    for at, step in enumerate(scene.steps):
        if is_reached or (is_reached := at in led_to):
            if (kind := type(step)) not in _CHANGE_COURSE:
                continue
            if kind in _LEAVING_FOR_GOOD:
                is_reached = False
            elif kind in steps.FORKS:
                if kind is steps.IfOutcome and step.outcome in _COMPLETING_OUTCOMES:
                    return False
                led_to.add(step.otherwise)
            elif kind is steps.Menu and step.retest is None:
                for choice in step.choices:
                    led_to.add(choice.body)
                is_reached = False
            elif kind is steps.Jump and step.to > at:
                led_to.add(step.to)
                is_reached = False
            else:
                return False
        elif type(step) not in _SILENT:
            return False
    return True


def steps_led_to(scene: Scene) -> set[int]:
    """Return the steps that can be reached if every fork can go either way. It is quicker than `_walk`."""
    run: Any = scene.steps
    pending, seen = [0], set()
    while pending:
        at = pending.pop()
        while at not in seen:
            seen.add(at)
            if (kind := type(step := run[at])) not in _CHANGE_COURSE:
                at += 1
                continue
            if kind in _STOPS:
                if kind is steps.Again:
                    pending.append(step.to)
                break
            if kind is steps.Menu:
                pending += [choice.body for choice in step.choices]
                if _may_be_passed(step):
                    pending.append(step.after)
                break
            if kind is steps.RandomBranch:
                pending += step.branches
                break
            if kind is not steps.Jump:
                pending.append(at + 1)
            at = step.to if kind is steps.Jump else step.otherwise
    return seen


def _may_be_passed(menu: steps.Menu) -> bool:
    return menu.retest is not None and all(choice.conditional for choice in menu.choices)


def _skips_ahead(step: steps.Step, at: int) -> bool:
    """Return whether the step can skip forward in a way that `_walk` does not follow."""
    return (type(step) is steps.Menu and _may_be_passed(step)) or (type(step) is steps.Again and step.to > at)


def lines_never_reached(scene: Scene, led_to: set[int]) -> list[int]:
    """Return the first line of each run of steps that cannot be reached under any conditions."""
    run: Any = scene.steps
    may_all_leave = any(
        type(step) is steps.IfOutcome and step.outcome in _COMPLETING_OUTCOMES for step in run
    )
    # Only the slower walk can tell whether they do all leave.
    is_doubtful = may_all_leave and not any(map(_skips_ahead, run, range(len(run))))
    if is_doubtful and (reached := steps_reached(scene)):
        blocks = (range(at, step.otherwise) for at, step in enumerate(run) if type(step) is steps.IfOutcome)
        # An outcome block that never runs has a warning of its own.
        led_to = reached.union(*(block for block in blocks if block.start + 1 not in reached))
    others = filterfalse(led_to.__contains__, range(len(run)))
    missed = [at for at in others if type(run[at]) not in _SILENT]
    if not missed:
        return []
    pairs = pairwise([-1, *missed])
    return [run[at].line for before, at in pairs if before < 0 or not led_to.isdisjoint(range(before, at))]


def steps_reached(scene: Scene) -> set[int] | None:
    """Return the steps that can be reached, or None if there are too many paths to be sure."""
    moves = list(_walk(scene, None))
    return {0, *(following for _, following in moves)} if len(moves) < _MAX_SPOTS else None


def _onward(step: steps.Step, spot: _Spot, returning: Container[str] | None) -> Iterator[_Spot]:
    at, rolls = spot
    following: tuple[int, ...] = (at + 1,)
    match step:
        case _ if type(step) in _LEAVING:
            following = ()
        case steps.Call(_, scene) if returning is not None and scene not in returning:
            following = ()
        case steps.Jump(_, to):
            following = (to,)
        case steps.RandomBranch(_, branches):
            following = branches
        case steps.Menu(_, choices):
            following = tuple(choice.body for choice in choices)
        case steps.IfOutcome(_, asked, outcome, otherwise) if asked in dict(rolls):
            following = (at + 1 if outcome in dict(rolls)[asked] else otherwise,)
        case steps.If() | steps.IfFirstVisit() | steps.IfOutcome() | steps.When():
            following = (at + 1, step.otherwise)
        case steps.Check():
            yield from ((at + 1, (*rolls, (at, result))) for result in CHECK_OUTCOMES)
            return
        case steps.StartFight(_, _, written):
            yield from ((at + 1, (*rolls, (at, frozenset([result])))) for result in sorted({"won", *written}))
            return
    yield from ((to, rolls) for to in following)
