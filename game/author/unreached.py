"""The scenes, choices and endings that the proof found no way to."""

from collections.abc import Iterator

from game.author.proof.model import ENTERED
from game.story import steps
from game.story.links import linked
from game.story.problems import Problem
from game.story.scenario import Scenario, Scene

_Passed = frozenset[tuple[str, int]]  # see Model.passed


def unreached(scenario: Scenario, passed: _Passed, told: set[tuple[str, int]]) -> Iterator[Problem]:
    """Only the outermost: what is inside a scene or a choice that nobody reaches goes without saying.

    `told` holds the files and lines that have a problem already.
    """
    reachable = linked(scenario)
    for key, scene in scenario.scenes.items():
        found = []
        if (key, ENTERED) in passed:
            found = list(_within(key, scene, passed))
        elif key in reachable:
            found = [
                (scene.line, "scene", f"the scene '{scene.name}': the conditions on the way to it never hold")
            ]
        for line, kind, what in found:
            if (scene.file, line) not in told:
                yield Problem(scene.file, line, f"unreachable-{kind}", f"Nobody can reach {what}.", "warning")


def _within(key: str, scene: Scene, passed: _Passed) -> Iterator[tuple[int, str, str]]:
    rows = [step for step in scene.steps if isinstance(step, steps.Menu)]
    choices = {choice.body: (choice, row) for row in rows for choice in row.choices}
    inside = range(0)
    for at, step in enumerate(scene.steps):
        if at in inside or (key, at) in passed:
            continue
        if at in choices:
            choice, row = choices[at]
            inside = range(at, min((each.body for each in row.choices if each.body > at), default=row.after))
            yield choice.line, "choice", "this choice: its conditions never hold when it comes up"
        elif isinstance(step, steps.End):
            yield step.line, "ending", "this ending: the conditions on the way to it never hold"
