"""The scenes, choices, endings and branches that no playthrough comes to."""

from collections.abc import Iterator

from game.author.proof.model.graph import Mark, components
from game.author.proof.model.story_model import START
from game.author.proof.replay.positions import first_masks, first_states
from game.author.proof.search.backward import Search
from game.author.proof.search.forward import Ranges, exactly, marks_reached
from game.author.proof.states.facts import HURT, facts_in
from game.author.proof.states.story_index import written_by
from game.story import steps
from game.story.links import linked, links
from game.story.problems import Problem
from game.story.scenario import Scenario, Scene
from game.views.narration.words import count

_EXACT_SHARE = 0.03  # of the whole budget
_NEVER = {
    "branch": "This branch is never taken: its condition never holds when play comes to it.",
    "condition": "A condition on this line never holds when play comes to it.",
}


def entrances(scenario: Scenario, lost: set[str], first: list[str]) -> Iterator[tuple[str, str]]:
    """Yield the scenes through which all the `lost` ones are reached, each with a sentence on what is behind.

    Those in `first` are entrances for certain.
    """

    def onward(key: str) -> list[str]:
        return [target for target in links(scenario.scenes[key]) if target in lost]

    order = {key: number for number, key in enumerate(scenario.scenes) if key in lost}
    groups = reversed(list(components(order, onward)))
    told = set(first)
    for key in dict.fromkeys((*first, *(min(group, key=order.__getitem__) for group in groups))):
        if key in told and key not in first:
            continue
        told.add(key)
        behind = [key]
        for each in behind:
            behind += (fresh := [target for target in dict.fromkeys(onward(each)) if target not in told])
            told.update(fresh)
        more = len(behind) - 1
        yield key, f" {count(more, 'more scene')} {'lies' if more == 1 else 'lie'} behind it." if more else ""


def unreached(search: Search, told: set[tuple[str, int]]) -> Iterator[Problem]:
    """Only the outermost: what is inside a scene or a choice that nobody reaches goes without saying.

    `told` holds the files and lines that have a problem already.
    """
    scenario, marks = search.model.scenario, _marks(search)
    entered = {key for key in scenario.scenes if marks.get(Mark("scene", key))}
    lost = linked(scenario) - entered
    doors = {target for key in entered for target in links(scenario.scenes[key])} & lost
    found = []
    for key, behind in entrances(scenario, lost, sorted(doors)):
        scene = scenario.scenes[key]
        message = f"Nobody can reach the scene '{scene.name}': the conditions on the way to it never hold."
        found.append((scene.file, scene.line, "unreachable-scene", message + behind))
    for key, scene in scenario.scenes.items():
        for line, kind, what in _within(key, scene, marks) if key in entered else ():
            found.append((scene.file, line, f"unreachable-{kind}", f"Nobody can reach {what}."))
    for mark, reached in marks.items():
        # Prose may allow for an injury, whether or not the story can give one yet.
        if mark.kind in _NEVER and not reached and HURT not in facts_in(mark.condition, mark.scene):
            found.append((scenario.scenes[mark.scene].file, mark.at, "branch-never-taken", _NEVER[mark.kind]))
    for file, line, code, message in found:
        if (file, line) not in told:
            told.add((file, line))
            yield Problem(file, line, code, message, "warning")


def _marks(search: Search) -> dict[Mark, bool]:
    space, scenario = search.model.space, search.model.scenario
    # A missing link has its own warning, so whatever the scenes behind it would have done may have been done.
    unlinked = scenario.scenes.keys() - linked(scenario)
    unknown = {fact for key in unlinked for step in scenario.scenes[key].steps if (fact := written_by(step))}
    unknown |= {("visits", key) for key in unlinked}
    with search.budget.share(_EXACT_SHARE):
        return marks_reached(search, exactly(search, first_states(space, unknown)))
    return marks_reached(search, Ranges(search, START, first_masks(space, unknown).__getitem__).meets)


def _within(key: str, scene: Scene, marks: dict[Mark, bool]) -> Iterator[tuple[int, str, str]]:
    rows = [step for step in scene.steps if isinstance(step, steps.Menu)]
    choices = {choice.body: (choice, row) for row in rows for choice in row.choices}
    inside = range(0)
    for at, step in enumerate(scene.steps):
        if at in inside:
            continue
        if at in choices and not marks.get(Mark("choice", key, at)):
            choice, row = choices[at]
            inside = range(at, min((each.body for each in row.choices if each.body > at), default=row.after))
            yield choice.line, "choice", "this choice: its conditions never hold when it comes up"
        elif isinstance(step, steps.End) and not marks.get(Mark("ending", key, at)):
            yield step.line, "ending", "this ending: the conditions on the way to it never hold"
