"""The scenes, choices, endings and branches that no playthrough comes to, and the dead ends that one does."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from msgspec.structs import replace

from game.author.checking.entrances import entrances, word_behind
from game.author.proof.model.graph import Mark
from game.author.proof.model.story_model import START
from game.author.proof.replay.positions import first_masks, first_states
from game.author.proof.search.backward import Search
from game.author.proof.search.forward import Ranges, exactly, marks_reached
from game.author.proof.states.facts import HURT, facts_in
from game.author.proof.states.story_index import written_by
from game.story import steps
from game.story.links import linked, links
from game.story.problems import Problem
from game.story.scenario import DEAD_END, Scenario, Scene

_EXACT_SHARE = 0.03  # of the whole budget
_NEVER = {
    "branch": "This branch is never taken: its condition never holds when play comes to it.",
    "condition": "A condition on this line never holds when play comes to it.",
}
# These warnings already say why the choice or the branch on their line is shut.
_CAUSES = ("item-never-given", "companion-never-joins", "mark-never-made", "branch-never-taken")

Line = tuple[str, int]  # a file, and a line in it


class _Shut(NamedTuple):
    """What play never gets into, in a scene that it does enter."""

    warnings: list[tuple[int, str, str]]  # each holds a line, a code and a message
    doors: dict[int, int]  # for each step inside a shut choice or branch, the line of that choice or branch


def with_unreached(search: Search, warnings: list[Problem], taken: Collection[Line] = ()) -> list[Problem]:
    """Return the warnings, with one more for each outermost thing that nobody reaches.

    A line that has a warning already, or is `taken` by an error, gets no other. Scenes that lie behind a shut
    choice or branch are counted in the warning on its line.
    """
    scenario, marks = search.model.scenario, _marks(search)
    entered = [key for key in scenario.scenes if marks.get(Mark("scene", key))]
    shut = {key: _shut_within(key, scenario.scenes[key], marks) for key in entered}
    found = [
        Problem(scenario.scenes[key].file, *warning, "warning")
        for key in entered
        for warning in shut[key].warnings
    ]
    for mark, reached in marks.items():
        # Prose may allow for an injury, whether or not the story can give one yet.
        if mark.kind in _NEVER and not reached and HURT not in facts_in(mark.condition, mark.scene):
            file = scenario.scenes[mark.scene].file
            found.append(Problem(file, mark.at, "branch-never-taken", _NEVER[mark.kind], "warning"))
    problems, told = list(warnings), {*taken, *((warning.file, warning.line) for warning in warnings)}

    def tell(problem: Problem) -> None:
        if (problem.file, problem.line) not in told:
            told.add((problem.file, problem.line))
            problems.append(problem)

    for problem in found:
        tell(problem)
    causes = {
        (problem.file, problem.line): number
        for number, problem in enumerate(problems)
        if problem.code in (*_CAUSES, "unreachable-choice")
    }
    lost, behind = linked(scenario) - set(entered), Counter[int]()
    doors = _doors(scenario, shut, lost)
    for key, more in entrances(scenario, lost, sorted(doors)):
        if (door := doors.get(key)) and door in causes:
            behind[causes[door]] += 1 + more
        else:
            scene = scenario.scenes[key]
            message = (
                f"Nobody can reach the scene '{scene.name}': the conditions on the way to it never hold."
            )
            tell(Problem(scene.file, scene.line, "unreachable-scene", message + word_behind(more), "warning"))
    for number, scenes in behind.items():
        problems[number] = replace(
            problems[number], message=problems[number].message + word_behind(scenes, "scene")
        )
    return problems


def _doors(scenario: Scenario, shut: dict[str, _Shut], lost: set[str]) -> dict[str, Line | None]:
    """Return each lost scene that an entered one links to, with the shut choice or branch on the way."""
    doors: dict[str, Line | None] = {}
    for key, (_, lines) in shut.items():
        scene = scenario.scenes[key]
        for target in lost.intersection(links(scene)):
            doors.setdefault(target, None)
        for at, line in lines.items():
            if isinstance(step := scene.steps[at], steps.Goto | steps.Call) and step.scene in lost:
                doors[step.scene] = doors[step.scene] or (scene.file, line)
    return doors


def _marks(search: Search) -> dict[Mark, bool]:
    space, scenario = search.model.space, search.model.scenario
    # A missing link has its own warning, so whatever the scenes behind it would have done may have been done.
    unlinked = scenario.scenes.keys() - linked(scenario)
    unknown = {fact for key in unlinked for step in scenario.scenes[key].steps if (fact := written_by(step))}
    unknown |= {("visits", key) for key in unlinked}
    with search.budget.share(_EXACT_SHARE):
        return marks_reached(search, exactly(search, first_states(space, unknown)))
    return marks_reached(search, Ranges(search, START, first_masks(space, unknown).__getitem__).meets)


def _shut_within(key: str, scene: Scene, marks: dict[Mark, bool]) -> _Shut:
    rows = [step for step in scene.steps if isinstance(step, steps.Menu)]
    choices = {choice.body: (choice, row) for row in rows for choice in row.choices}
    shut, withheld = _Shut([], {}), dict[str, int]()  # the choices that a shut branch would have offered
    for at, step in enumerate(scene.steps):
        if at in shut.doors:
            if isinstance(step, steps.Offer):
                withheld[step.key] = shut.doors[at]
        elif at in choices and not marks.get(Mark("choice", key, at)):
            choice, row = choices[at]
            stop = min((other.body for other in row.choices if other.body > at), default=row.after)
            shut.doors.update(dict.fromkeys(range(at, stop), withheld.get(choice.key, choice.line)))
            if choice.key not in withheld:
                message = "Nobody can reach this choice: its conditions never hold when it comes up."
                shut.warnings.append((choice.line, "unreachable-choice", message))
        elif isinstance(step, steps.If) and marks.get(Mark("branch", key, step.line)) is False:
            shut.doors.update(dict.fromkeys(range(at + 1, step.otherwise), step.line))
        elif (
            isinstance(step, steps.End) and isinstance(why := step.title[0], str) and why.startswith(DEAD_END)
        ):
            if marks.get(Mark("ending", key, at)):
                fix = "Add a way on, or if it is meant as an ending, give it another title."
                message = f"Readers can get stuck here: {why.removeprefix(DEAD_END)}. {fix}"
                shut.warnings.append((step.line, "marked-dead-end", message))
        elif isinstance(step, steps.End) and not marks.get(Mark("ending", key, at)):
            message = "Nobody can reach this ending: the conditions on the way to it never hold."
            shut.warnings.append((step.line, "unreachable-ending", message))
    return shut
