"""The directives that keep track for the player: counts in view, goals, people and the journey."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from msgspec.structs import replace

from game.engine import events
from game.engine.state import Goal, Person, Shown, State, World
from game.engine.step_draft import Draft
from game.engine.story.prose import tell_as_text
from game.story import steps
from game.story.names import key_of
from game.story.problems import UnplacedError

LONGEST_JOURNEY = 200  # how many of the latest places are kept
_TRACKING = (steps.Show, steps.Hide, steps.SetGoal, steps.Introduce, steps.Reach)
_STAGING = (steps.Image, steps.Music)


def apply(draft: Draft, effect: steps.Effect) -> None:
    state = draft.state
    match effect:
        case steps.Show(_, subject, gauge, label):
            draft.change(shown={**state.shown, subject: Shown(gauge, tell_as_text(draft, label))})
        case steps.Hide(_, subject):
            draft.change(shown={key: shown for key, shown in state.shown.items() if key != subject})
        case steps.SetGoal():
            _set_goal(draft, effect)
        case steps.Introduce():
            _introduce(draft, effect)
        case steps.Reach(_, place) if state.journey[-1:] != (place,):
            draft.change(journey=(*state.journey, place)[-LONGEST_JOURNEY:])


def _set_goal(draft: Draft, step: steps.SetGoal) -> None:
    key, text = key_of(step.name), tell_as_text(draft, step.text)
    was = draft.state.goals.get(key)
    if step.state == "open":
        if was and was.text == text:
            return  # Coming back to a scene does not undo what has been done since.
        goal = Goal(step.name, text)
    elif was is None:
        return  # The hero never took it on.
    else:
        goal = Goal(was.name, text or was.text, step.state)
    if goal != was:
        draft.change(goals={**draft.state.goals, key: goal})
        draft.report_after_paragraph(events.GoalChanged(goal, was is None))


def _introduce(draft: Draft, step: steps.Introduce) -> None:
    key = key_of(step.name)
    was = draft.state.people.get(key)
    face = step.face or (was.face if was else draft.world.scenario.faces.get(key, ""))
    person = Person(step.name, tell_as_text(draft, step.about) or (was.about if was else ""), face)
    if person != was:
        draft.change(people={**draft.state.people, key: person})
        draft.report_after_paragraph(events.PersonMet(person))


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
                (_stage if isinstance(step, _STAGING) else apply)(draft, step)
    return replace(draft.state, seen=state.seen, page=state.page if state.page.image else draft.state.page)


def _stage(draft: Draft, step: steps.Effect) -> None:
    """Put on a picture that lasts, or music, and tell the player nothing."""
    match step:
        case steps.Image(_, file, description, lasting=True):
            caption = tell_as_text(draft, description)
            draft.change(page=replace(draft.state.page, image=file, caption=caption, lasting=True))
        case steps.Music(_, ""):
            draft.change(music="", ambience="")
        case steps.Music(_, file, is_bed):
            draft.change(**{"ambience" if is_bed else "music": file})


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
