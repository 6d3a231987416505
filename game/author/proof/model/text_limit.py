"""Finding the steps that may join texts into one that is past the limit."""

import math
from collections import defaultdict

from game.author.proof.model.graph import components
from game.author.proof.states.facts import parts
from game.author.proof.states.story_index import StoryIndex
from game.engine.story.conditions import LONGEST_TEXT
from game.story import steps
from game.story.expressions import Constant, Expression, Operation, Variable
from game.story.scenario import Scene

_BROUGHT = 1000  # characters in a text that comes with the hero, or that the player types
_NUMBER = 17  # characters in the longest number


def long_texts(index: StoryIndex, repeating: set[str]) -> set[tuple[str, int]]:
    """Return the scene and number of each such step. Only a `repeating` scene can run a step twice."""
    if not index.joins:
        return set()
    scenario, lengths = index.scenario, dict[str, float]()
    values: dict[str, list[tuple[Expression, bool]]] = defaultdict(list)  # each with whether it may repeat
    for key, declared in scenario.variables.items():
        if isinstance(declared.value, str):
            lengths[key] = _BROUGHT * index.is_given(("var", key))
            values[key].append((declared.filled or Constant(declared.value), False))
    for key, scene in scenario.scenes.items():
        for at, step in enumerate(scene.steps):
            if type(step) is steps.Set and step.variable in lengths:
                values[step.variable].append((step.value, key in repeating and not _runs_once(scene, at)))

    def used(value: Expression) -> list[str]:
        return [part.name for part in parts(value) if type(part) is Variable and part.name in lengths]

    def length(value: Expression) -> float:
        if isinstance(value, Operation) and value.operator in ("join", "when", "hero"):
            if value.operator == "hero":
                return _BROUGHT
            return length(value.right) + (length(value.left) if value.operator == "join" else 0)
        if isinstance(value, Constant):
            return len(str(value.value))
        return lengths.get(value.name, _NUMBER) if isinstance(value, Variable) else _NUMBER

    for circle in components(lengths, lambda key: [name for value, _ in values[key] for name in used(value)]):
        first = max(lengths[key] for key in circle)
        lengths |= dict.fromkeys(circle, 0)
        added, copies = 0.0, 1.0
        for value, repeats in (given for key in circle for given in values[key]):
            if not (own := sum(name in circle for name in used(value))):
                first = max(first, length(value))
            elif not isinstance(value, Variable):
                added, copies = added + length(value), math.inf if repeats else copies * own
        lengths |= dict.fromkeys(circle, max(1, first + added) * copies)
    return {place for place, joins in index.joins.items() if max(map(length, joins)) > LONGEST_TEXT}


def _runs_once(scene: Scene, at: int) -> bool:
    """Return whether a step is inside a `@first` block or a `@once` choice."""
    for start, step in enumerate(scene.steps[:at]):
        if type(step) is steps.IfFirstVisit and start < at < step.otherwise:
            # With a row in the block, @again could come back into it.
            if not any(type(inner) is steps.Menu for inner in scene.steps[start : step.otherwise]):
                return True
        elif type(step) is steps.Menu and at < step.after:
            taken = [choice for choice in step.choices if choice.body <= at]
            if taken and taken[-1].once:
                return True
    return False
