"""The directives that keep track for the player: counts in view, goals, people and the journey."""

from game.engine import events
from game.engine.state import Goal, Person, Shown
from game.engine.step_draft import Draft
from game.engine.story.prose import tell_as_text
from game.story import steps
from game.story.names import key_of

LONGEST_JOURNEY = 200  # how many of the latest places are kept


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
