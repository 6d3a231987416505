"""Giving a save the goals, people, counts, picture and music that its story has gained since it was made."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from msgspec.structs import replace

from game.engine.state import State, World
from game.engine.step_draft import Draft
from game.engine.story import effects
from game.engine.story.prose import tell_as_text
from game.story import steps
from game.story.names import key_of
from game.story.problems import UnplacedError

_TRACKING = (steps.Show, steps.Hide, steps.SetGoal, steps.Introduce, steps.Reach)
_STAGING = (steps.Image, steps.Music)


def caught_up(world: World, state: State) -> State:
    """Return a game that was saved before its story kept track, with what it is sure to have passed."""
    sure: list[steps.Effect] = []
    doubtful = set()
    here = state.frames[0]
    # Only the order of first visits is known, and that the present scene comes last.
    for key in sorted(state.visits.keys() & world.scenario.scenes.keys(), key=_order(state)):
        run = world.scenario.scenes[key].steps
        passed = set(_sure_steps(run[: here.at] if key == here.scene else run))
        for at, step in enumerate(run[: here.at] if key == here.scene and state.visits[key] == 1 else run):
            if isinstance(step, _TRACKING + _STAGING) and at in passed:
                sure.append(step)
            elif isinstance(step, _TRACKING):
                doubtful.add(_subject(step))
    draft = Draft(world, state, mute=True)
    for step in sure:
        if _subject(step) not in doubtful - {None}:
            with suppress(UnplacedError):
                (_show_if_lasting if isinstance(step, steps.Image) else effects.apply)(draft, step)
    return replace(draft.state, seen=state.seen, page=state.page if state.page.image else draft.state.page)


def _show_if_lasting(draft: Draft, step: steps.Effect) -> None:
    """Show a picture that lasts, and tell the player nothing."""
    if isinstance(step, steps.Image) and step.lasting:
        caption = tell_as_text(draft, step.description)
        draft.change(page=replace(draft.state.page, image=step.file, caption=caption, lasting=True))


def _order(state: State) -> Callable[[str], tuple[bool, int]]:
    first_visits = {key: number for number, key in enumerate(state.visits)}
    return lambda key: (key == state.frames[0].scene, first_visits[key])


def _subject(step: steps.Effect) -> tuple[str, str] | None:
    """Return what a step begins or ends, if another step may undo it."""
    if isinstance(step, steps.SetGoal):
        return "goal", key_of(step.name)
    return ("shown", step.subject) if isinstance(step, steps.Show | steps.Hide) else None


def _sure_steps(run: Sequence[steps.Step]) -> Iterator[int]:
    """Yield the steps that every first visit runs, as far as the first choice or way out."""
    branch_ends = 0
    for at, step in enumerate(run):
        if isinstance(step, steps.If | steps.IfOutcome):
            branch_ends = max(branch_ends, step.otherwise)
        elif isinstance(step, steps.Jump):
            branch_ends = max(branch_ends, step.to)
        elif not isinstance(step, steps.Say | steps.Break | steps.Effect | steps.IfFirstVisit | steps.Offer):
            return
        elif at >= branch_ends:
            yield at
