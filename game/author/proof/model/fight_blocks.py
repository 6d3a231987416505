"""What the blocks inside a fight may do to the facts. Each may run at any time, or often, or never."""

import math
from collections import defaultdict
from collections.abc import Sequence

from game.author.proof.model.graph import Frames, moved
from game.author.proof.model.story_model import Model
from game.author.proof.states.facts import Fact
from game.author.proof.states.state_space import Changes, StateSpace
from game.author.proof.states.story_index import written_by
from game.author.proof.states.sums import as_line
from game.story import steps
from game.story.expressions import Constant


def add_block(model: Model, node: int, frames: Frames, when: steps.When) -> None:
    """Go past a block. Its effects are allowed for already, so the way into it only finds its faults."""
    model.go(node, moved(frames, when.otherwise))
    model.go(node, moved(frames, frames[-1].at + 1), sure=False)


def after_blocks(model: Model, frames: Frames, battle: steps.StartFight) -> Changes:
    """Return changes that cover every number and order of runs of the fight's blocks."""
    space, scene = model.space, frames[-1].scene
    run, writers = model.scenario.scenes[scene].steps, defaultdict(list)
    for at in battle.blocks:
        when = run[at]
        assert isinstance(when, steps.When)
        for step in run[at + 1 : when.otherwise]:
            if fact := written_by(step):
                writers[fact].append(step)
    loose = [fact for fact, line in model.index.differences.items() if writers.keys() & line.slopes.keys()]
    loose += [("kept", key) for kind, key in writers if kind == "mark"]
    changes = [_anything(space, fact) for fact in loose if fact in space.levels]
    changes += [_after(space, fact, found, scene) for fact, found in writers.items() if fact in space.levels]
    return sum(changes, Changes())


def _after(space: StateSpace, fact: Fact, writers: Sequence[steps.Step], scene: str) -> Changes:
    if fact[0] == "item":
        return space.add(fact, 0, math.inf)
    if fact[0] != "var":
        return space.becomes(fact, lambda was: (was, True))
    values = [step.value for step in writers if isinstance(step, steps.Set)]
    if len(values) < len(writers):
        return _anything(space, fact)
    cells = space.values[fact]
    if constants := [value.value for value in values if isinstance(value, Constant)]:
        if len(constants) < len(values):
            return _anything(space, fact)
        given = 0
        for constant in constants:
            given |= space.mask_of(fact, constant)
        return space.change(fact, [given | 1 << number for number in range(len(cells))])
    is_number = type(space.scenario.variables[fact[1]].value) is int
    lines = [as_line(value, scene) for value in values] if is_number else []
    strides = [line.number for line in lines if line and not line.error and line.slopes == {fact: 1}]
    if len(strides) == len(values) and min(strides) >= 0:
        return space.becomes(fact, lambda was: [cell for cell in cells if cell.high >= was.low])
    if len(strides) == len(values) and max(strides) <= 0:
        return space.becomes(fact, lambda was: [cell for cell in cells if cell.low <= was.high])
    return _anything(space, fact)


def _anything(space: StateSpace, fact: Fact) -> Changes:
    count = len(space.values[fact])
    return space.change(fact, [(1 << count) - 1] * count)
